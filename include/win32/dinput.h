/* DirectInput 8's keyboard and mouse. The interfaces have only the methods that those two need, and no text, so their
 * A and W forms are one.
 */
#ifndef D3D9_WGPU_WIN32_DINPUT_H
#define D3D9_WGPU_WIN32_DINPUT_H

#include "dinputkeys.h"
#include "objbase.h"

#ifndef DIRECTINPUT_VERSION
#define DIRECTINPUT_VERSION 0x0800
#endif

#define DI_OK S_OK
#define DI_NOEFFECT S_FALSE
#define DI_BUFFEROVERFLOW S_FALSE
#define DIERR_INVALIDPARAM E_INVALIDARG
#define DIERR_NOINTERFACE E_NOINTERFACE
#define DIERR_UNSUPPORTED E_NOTIMPL
#define DIERR_OUTOFMEMORY E_OUTOFMEMORY
#define DIERR_OTHERAPPHASPRIO E_ACCESSDENIED
#define DIERR_NOTACQUIRED ((HRESULT)0x8007000c)
#define DIERR_NOTINITIALIZED ((HRESULT)0x80070015)
#define DIERR_INPUTLOST ((HRESULT)0x8007001e)
#define DIERR_ACQUIRED ((HRESULT)0x800700aa)
#define DIERR_OLDDIRECTINPUTVERSION ((HRESULT)0x8007047e)
#define DIERR_DEVICENOTREG ((HRESULT)0x80040154)
#define DIERR_NOTBUFFERED ((HRESULT)0x80040207)

#define DISCL_EXCLUSIVE 0x1
#define DISCL_NONEXCLUSIVE 0x2
#define DISCL_FOREGROUND 0x4
#define DISCL_BACKGROUND 0x8
#define DISCL_NOWINKEY 0x10

#define DIGDD_PEEK 0x1
#define DIPH_DEVICE 0
#define DIDC_ATTACHED 0x1
#define DI8DEVTYPE_MOUSE 0x12
#define DI8DEVTYPE_KEYBOARD 0x13
#define DIPROPAXISMODE_ABS 0
#define DIPROPAXISMODE_REL 1

#define DIMOFS_X 0
#define DIMOFS_Y 4
#define DIMOFS_Z 8
#define DIMOFS_BUTTON0 12
#define DIMOFS_BUTTON1 13
#define DIMOFS_BUTTON2 14
#define DIMOFS_BUTTON3 15
#define DIMOFS_BUTTON4 16
#define DIMOFS_BUTTON5 17
#define DIMOFS_BUTTON6 18
#define DIMOFS_BUTTON7 19

typedef struct _DIMOUSESTATE {
    LONG lX;
    LONG lY;
    LONG lZ;
    BYTE rgbButtons[4];
} DIMOUSESTATE, *LPDIMOUSESTATE;

typedef struct _DIMOUSESTATE2 {
    LONG lX;
    LONG lY;
    LONG lZ;
    BYTE rgbButtons[8];
} DIMOUSESTATE2, *LPDIMOUSESTATE2;

typedef struct DIDEVICEOBJECTDATA {
    DWORD dwOfs;
    DWORD dwData;
    DWORD dwTimeStamp;
    DWORD dwSequence;
    UINT_PTR uAppData;
} DIDEVICEOBJECTDATA, *LPDIDEVICEOBJECTDATA;

typedef struct DIPROPHEADER {
    DWORD dwSize;
    DWORD dwHeaderSize;
    DWORD dwObj;
    DWORD dwHow;
} DIPROPHEADER, *LPDIPROPHEADER;

typedef struct DIPROPDWORD {
    DIPROPHEADER diph;
    DWORD dwData;
} DIPROPDWORD, *LPDIPROPDWORD;

typedef struct DIDEVCAPS {
    DWORD dwSize;
    DWORD dwFlags;
    DWORD dwDevType;
    DWORD dwAxes;
    DWORD dwButtons;
    DWORD dwPOVs;
} DIDEVCAPS, *LPDIDEVCAPS;

/* Only the three standard formats exist, and each is known by the size of its data. */
typedef struct _DIDATAFORMAT {
    DWORD dwDataSize;
} DIDATAFORMAT;
typedef const DIDATAFORMAT *LPCDIDATAFORMAT;

#ifndef D3D9_WGPU_BINDGEN
static const DIDATAFORMAT c_dfDIKeyboard __attribute__((unused)) = {256};
static const DIDATAFORMAT c_dfDIMouse __attribute__((unused)) = {sizeof(DIMOUSESTATE)};
static const DIDATAFORMAT c_dfDIMouse2 __attribute__((unused)) = {sizeof(DIMOUSESTATE2)};

D3D9_GUID(GUID_SysMouse, 0x6f1d2b60, 0xd5a0, 0x11cf, 0xbf, 0xc7, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00);
D3D9_GUID(GUID_SysKeyboard, 0x6f1d2b61, 0xd5a0, 0x11cf, 0xbf, 0xc7, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00);
#endif

#define DIPROP_BUFFERSIZE 1
#define DIPROP_AXISMODE 2

typedef struct IDirectInputDevice8 IDirectInputDevice8, IDirectInputDevice8A, IDirectInputDevice8W;
typedef IDirectInputDevice8 *LPDIRECTINPUTDEVICE8, *LPDIRECTINPUTDEVICE8A, *LPDIRECTINPUTDEVICE8W;
D3D9_INTERFACE_ID(IDirectInputDevice8, 0x54d41080, 0xdc15, 0x4833, 0xa4, 0x1b, 0x74, 0x8f, 0x73, 0xa3, 0x81, 0x79)

typedef struct IDirectInput8 IDirectInput8, IDirectInput8A, IDirectInput8W;
typedef IDirectInput8 *LPDIRECTINPUT8, *LPDIRECTINPUT8A, *LPDIRECTINPUT8W;
D3D9_INTERFACE_ID(IDirectInput8, 0xbf798030, 0x483a, 0x4da2, 0xaa, 0x99, 0x5d, 0x64, 0xed, 0x36, 0x97, 0x00)
#define IID_IDirectInput8A IID_IDirectInput8
#define IID_IDirectInput8W IID_IDirectInput8

#define INTERFACE IDirectInputDevice8
DECLARE_INTERFACE_(IDirectInputDevice8, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetCapabilities)(THIS_ DIDEVCAPS *capabilities) PURE;
    STDMETHOD(GetProperty)(THIS_ DWORD property, DIPROPHEADER *value) PURE;
    STDMETHOD(SetProperty)(THIS_ DWORD property, const DIPROPHEADER *value) PURE;
    STDMETHOD(Acquire)(THIS) PURE;
    STDMETHOD(Unacquire)(THIS) PURE;
    STDMETHOD(GetDeviceState)(THIS_ DWORD size, void *state) PURE;
    STDMETHOD(GetDeviceData)(THIS_ DWORD item_size, DIDEVICEOBJECTDATA *items, DWORD *count, DWORD flags) PURE;
    STDMETHOD(SetDataFormat)(THIS_ const DIDATAFORMAT *format) PURE;
    STDMETHOD(SetCooperativeLevel)(THIS_ HWND window, DWORD flags) PURE;
    STDMETHOD(Poll)(THIS) PURE;
};
#undef INTERFACE

#define INTERFACE IDirectInput8
DECLARE_INTERFACE_(IDirectInput8, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(CreateDevice)(THIS_ REFGUID id, IDirectInputDevice8 **device, IUnknown *outer) PURE;
};
#undef INTERFACE

#define IDirectInput8_Release IUnknown_Release
#define IDirectInput8_CreateDevice(p, a, b, c) D3D9_CALL(p)->CreateDevice(D3D9_SELF_(p) a, b, c)
#define IDirectInputDevice8_Release IUnknown_Release
#define IDirectInputDevice8_GetCapabilities(p, a) D3D9_CALL(p)->GetCapabilities(D3D9_SELF_(p) a)
#define IDirectInputDevice8_GetProperty(p, a, b) D3D9_CALL(p)->GetProperty(D3D9_SELF_(p) a, b)
#define IDirectInputDevice8_SetProperty(p, a, b) D3D9_CALL(p)->SetProperty(D3D9_SELF_(p) a, b)
#define IDirectInputDevice8_Acquire(p) D3D9_CALL(p)->Acquire(D3D9_SELF(p))
#define IDirectInputDevice8_Unacquire(p) D3D9_CALL(p)->Unacquire(D3D9_SELF(p))
#define IDirectInputDevice8_GetDeviceState(p, a, b) D3D9_CALL(p)->GetDeviceState(D3D9_SELF_(p) a, b)
#define IDirectInputDevice8_GetDeviceData(p, a, b, c, d) D3D9_CALL(p)->GetDeviceData(D3D9_SELF_(p) a, b, c, d)
#define IDirectInputDevice8_SetDataFormat(p, a) D3D9_CALL(p)->SetDataFormat(D3D9_SELF_(p) a)
#define IDirectInputDevice8_SetCooperativeLevel(p, a, b) D3D9_CALL(p)->SetCooperativeLevel(D3D9_SELF_(p) a, b)
#define IDirectInputDevice8_Poll(p) D3D9_CALL(p)->Poll(D3D9_SELF(p))

D3D9_IMPORT(HRESULT, DirectInput8Create, (HINSTANCE instance, DWORD version, REFIID id, void **object, IUnknown *outer));

#endif
