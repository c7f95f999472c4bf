/* Windows, their messages, the keyboard and the mouse. */
#ifndef D3D9_WGPU_WIN32_WINUSER_H
#define D3D9_WGPU_WIN32_WINUSER_H

#include "windef.h"
#include "winkeys.h"
#include "winmessages.h"

#define CS_VREDRAW 0x1
#define CS_HREDRAW 0x2
#define CS_DBLCLKS 0x8
#define CS_OWNDC 0x20
#define CS_CLASSDC 0x40
#define CS_PARENTDC 0x80
#define CS_NOCLOSE 0x200
#define CS_BYTEALIGNCLIENT 0x1000
#define CS_BYTEALIGNWINDOW 0x2000
#define CS_GLOBALCLASS 0x4000

#define WS_OVERLAPPED 0x0
#define WS_MAXIMIZEBOX 0x10000
#define WS_MINIMIZEBOX 0x20000
#define WS_THICKFRAME 0x40000
#define WS_SIZEBOX WS_THICKFRAME
#define WS_SYSMENU 0x80000
#define WS_DLGFRAME 0x400000
#define WS_BORDER 0x800000
#define WS_CAPTION 0xc00000
#define WS_MAXIMIZE 0x1000000
#define WS_CLIPCHILDREN 0x2000000
#define WS_CLIPSIBLINGS 0x4000000
#define WS_VISIBLE 0x10000000
#define WS_MINIMIZE 0x20000000
#define WS_CHILD 0x40000000
#define WS_POPUP 0x80000000
#define WS_OVERLAPPEDWINDOW (WS_CAPTION | WS_SYSMENU | WS_THICKFRAME | WS_MINIMIZEBOX | WS_MAXIMIZEBOX)
#define WS_TILEDWINDOW WS_OVERLAPPEDWINDOW
#define WS_POPUPWINDOW (WS_POPUP | WS_BORDER | WS_SYSMENU)
#define WS_EX_DLGMODALFRAME 0x1
#define WS_EX_TOPMOST 0x8
#define WS_EX_ACCEPTFILES 0x10
#define WS_EX_TOOLWINDOW 0x80
#define WS_EX_WINDOWEDGE 0x100
#define WS_EX_CLIENTEDGE 0x200
#define WS_EX_OVERLAPPEDWINDOW 0x300
#define WS_EX_APPWINDOW 0x40000
#define CW_USEDEFAULT ((int)0x80000000)

#define SW_HIDE 0
#define SW_SHOWNORMAL 1
#define SW_NORMAL 1
#define SW_SHOWMINIMIZED 2
#define SW_SHOWMAXIMIZED 3
#define SW_MAXIMIZE 3
#define SW_SHOWNOACTIVATE 4
#define SW_SHOW 5
#define SW_MINIMIZE 6
#define SW_SHOWMINNOACTIVE 7
#define SW_SHOWNA 8
#define SW_RESTORE 9
#define SW_SHOWDEFAULT 10

#define SWP_NOSIZE 0x1
#define SWP_NOMOVE 0x2
#define SWP_NOZORDER 0x4
#define SWP_NOREDRAW 0x8
#define SWP_NOACTIVATE 0x10
#define SWP_FRAMECHANGED 0x20
#define SWP_DRAWFRAME 0x20
#define SWP_SHOWWINDOW 0x40
#define SWP_HIDEWINDOW 0x80
#define SWP_NOCOPYBITS 0x100
#define SWP_NOOWNERZORDER 0x200
#define SWP_NOSENDCHANGING 0x400
#define HWND_DESKTOP ((HWND)0)
#define HWND_TOP ((HWND)0)
#define HWND_BOTTOM ((HWND)1)
#define HWND_TOPMOST ((HWND)-1)
#define HWND_NOTOPMOST ((HWND)-2)

#define GWL_WNDPROC (-4)
#define GWL_HINSTANCE (-6)
#define GWL_STYLE (-16)
#define GWL_EXSTYLE (-20)
#define GWL_USERDATA (-21)
#define GWLP_WNDPROC (-4)
#define GWLP_HINSTANCE (-6)
#define GWLP_USERDATA (-21)

#define PM_NOREMOVE 0x0
#define PM_REMOVE 0x1
#define PM_NOYIELD 0x2

#define SM_CXSCREEN 0
#define SM_CYSCREEN 1
#define SM_CYCAPTION 4
#define SM_CXBORDER 5
#define SM_CYBORDER 6
#define SM_CXDLGFRAME 7
#define SM_CYDLGFRAME 8
#define SM_CXFIXEDFRAME 7
#define SM_CYFIXEDFRAME 8
#define SM_CXICON 11
#define SM_CYICON 12
#define SM_CXCURSOR 13
#define SM_CYCURSOR 14
#define SM_CYMENU 15
#define SM_CXFULLSCREEN 16
#define SM_CYFULLSCREEN 17
#define SM_MOUSEPRESENT 19
#define SM_SWAPBUTTON 23
#define SM_CXFRAME 32
#define SM_CYFRAME 33
#define SM_CXSIZEFRAME 32
#define SM_CYSIZEFRAME 33
#define SM_CMOUSEBUTTONS 43
#define SM_CXEDGE 45
#define SM_CYEDGE 46
#define SM_CXSMICON 49
#define SM_CYSMICON 50
#define SM_MOUSEWHEELPRESENT 75
#define SM_CMONITORS 80

#define SPI_GETWORKAREA 0x30

#define COLOR_BACKGROUND 1
#define COLOR_WINDOW 5
#define COLOR_WINDOWFRAME 6
#define COLOR_APPWORKSPACE 12
#define COLOR_BTNFACE 15
#define COLOR_3DFACE 15
#define COLOR_GRAYTEXT 17

#define MB_OK 0x0
#define MB_OKCANCEL 0x1
#define MB_ABORTRETRYIGNORE 0x2
#define MB_YESNOCANCEL 0x3
#define MB_YESNO 0x4
#define MB_RETRYCANCEL 0x5
#define MB_TYPEMASK 0xf
#define MB_ICONHAND 0x10
#define MB_ICONERROR 0x10
#define MB_ICONSTOP 0x10
#define MB_ICONQUESTION 0x20
#define MB_ICONEXCLAMATION 0x30
#define MB_ICONWARNING 0x30
#define MB_ICONASTERISK 0x40
#define MB_ICONINFORMATION 0x40
#define MB_ICONMASK 0xf0
#define MB_DEFBUTTON1 0x0
#define MB_DEFBUTTON2 0x100
#define MB_DEFBUTTON3 0x200
#define MB_DEFMASK 0xf00
#define MB_APPLMODAL 0x0
#define MB_SYSTEMMODAL 0x1000
#define MB_TASKMODAL 0x2000
#define MB_SETFOREGROUND 0x10000
#define MB_TOPMOST 0x40000
#define IDOK 1
#define IDCANCEL 2
#define IDABORT 3
#define IDRETRY 4
#define IDIGNORE 5
#define IDYES 6
#define IDNO 7

/* A number in the place of a name. */
#define MAKEINTRESOURCEA(number) ((LPSTR)(ULONG_PTR)(WORD)(number))
#define MAKEINTRESOURCEW(number) ((LPWSTR)(ULONG_PTR)(WORD)(number))
#define MAKEINTRESOURCE D3D9_AW(MAKEINTRESOURCE)
#define MAKEINTATOM MAKEINTRESOURCE

#define IDC_ARROW MAKEINTRESOURCE(32512)
#define IDC_IBEAM MAKEINTRESOURCE(32513)
#define IDC_WAIT MAKEINTRESOURCE(32514)
#define IDC_CROSS MAKEINTRESOURCE(32515)
#define IDC_SIZENWSE MAKEINTRESOURCE(32642)
#define IDC_SIZENESW MAKEINTRESOURCE(32643)
#define IDC_SIZEWE MAKEINTRESOURCE(32644)
#define IDC_SIZENS MAKEINTRESOURCE(32645)
#define IDC_SIZEALL MAKEINTRESOURCE(32646)
#define IDC_NO MAKEINTRESOURCE(32648)
#define IDC_HAND MAKEINTRESOURCE(32649)
#define IDC_APPSTARTING MAKEINTRESOURCE(32650)
#define IDI_APPLICATION MAKEINTRESOURCE(32512)
#define IDI_ERROR MAKEINTRESOURCE(32513)
#define IDI_HAND IDI_ERROR
#define IDI_EXCLAMATION IDI_WARNING
#define IDI_ASTERISK IDI_INFORMATION
#define IDI_QUESTION MAKEINTRESOURCE(32514)
#define IDI_WARNING MAKEINTRESOURCE(32515)
#define IDI_INFORMATION MAKEINTRESOURCE(32516)
#define IDI_WINLOGO MAKEINTRESOURCE(32517)

#define IMAGE_ICON 1
#define IMAGE_CURSOR 2
#define LR_DEFAULTCOLOR 0x0
#define LR_DEFAULTSIZE 0x40
#define LR_SHARED 0x8000

typedef LRESULT (*WNDPROC)(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
typedef void (*TIMERPROC)(HWND window, UINT message, UINT_PTR id, DWORD time);

typedef struct tagMSG {
    HWND hwnd;
    UINT message;
    WPARAM wParam;
    LPARAM lParam;
    DWORD time;
    POINT pt;
} MSG, *PMSG, *LPMSG;

typedef struct tagWNDCLASSA {
    UINT style;
    WNDPROC lpfnWndProc;
    int cbClsExtra;
    int cbWndExtra;
    HINSTANCE hInstance;
    HICON hIcon;
    HCURSOR hCursor;
    HBRUSH hbrBackground;
    LPCSTR lpszMenuName;
    LPCSTR lpszClassName;
} WNDCLASSA;

typedef struct tagWNDCLASSW {
    UINT style;
    WNDPROC lpfnWndProc;
    int cbClsExtra;
    int cbWndExtra;
    HINSTANCE hInstance;
    HICON hIcon;
    HCURSOR hCursor;
    HBRUSH hbrBackground;
    LPCWSTR lpszMenuName;
    LPCWSTR lpszClassName;
} WNDCLASSW;

typedef struct tagWNDCLASSEXA {
    UINT cbSize;
    UINT style;
    WNDPROC lpfnWndProc;
    int cbClsExtra;
    int cbWndExtra;
    HINSTANCE hInstance;
    HICON hIcon;
    HCURSOR hCursor;
    HBRUSH hbrBackground;
    LPCSTR lpszMenuName;
    LPCSTR lpszClassName;
    HICON hIconSm;
} WNDCLASSEXA;

typedef struct tagWNDCLASSEXW {
    UINT cbSize;
    UINT style;
    WNDPROC lpfnWndProc;
    int cbClsExtra;
    int cbWndExtra;
    HINSTANCE hInstance;
    HICON hIcon;
    HCURSOR hCursor;
    HBRUSH hbrBackground;
    LPCWSTR lpszMenuName;
    LPCWSTR lpszClassName;
    HICON hIconSm;
} WNDCLASSEXW;

typedef struct tagCREATESTRUCTA {
    LPVOID lpCreateParams;
    HINSTANCE hInstance;
    HMENU hMenu;
    HWND hwndParent;
    int cy;
    int cx;
    int y;
    int x;
    LONG style;
    LPCSTR lpszName;
    LPCSTR lpszClass;
    DWORD dwExStyle;
} CREATESTRUCTA;

typedef struct tagCREATESTRUCTW {
    LPVOID lpCreateParams;
    HINSTANCE hInstance;
    HMENU hMenu;
    HWND hwndParent;
    int cy;
    int cx;
    int y;
    int x;
    LONG style;
    LPCWSTR lpszName;
    LPCWSTR lpszClass;
    DWORD dwExStyle;
} CREATESTRUCTW;

typedef D3D9_AW(WNDCLASS) WNDCLASS, *LPWNDCLASS;
typedef D3D9_AW(WNDCLASSEX) WNDCLASSEX, *LPWNDCLASSEX;
typedef D3D9_AW(CREATESTRUCT) CREATESTRUCT, *LPCREATESTRUCT;

typedef struct tagMINMAXINFO {
    POINT ptReserved;
    POINT ptMaxSize;
    POINT ptMaxPosition;
    POINT ptMinTrackSize;
    POINT ptMaxTrackSize;
} MINMAXINFO, *LPMINMAXINFO;

typedef struct tagPAINTSTRUCT {
    HDC hdc;
    BOOL fErase;
    RECT rcPaint;
    BOOL fRestore;
    BOOL fIncUpdate;
    BYTE rgbReserved[32];
} PAINTSTRUCT, *LPPAINTSTRUCT;

/* Classes, and a window's life. */
D3D9_IMPORT(ATOM, RegisterClassA, (const WNDCLASSA *description));
D3D9_IMPORT(ATOM, RegisterClassExA, (const WNDCLASSEXA *description));
D3D9_IMPORT(BOOL, UnregisterClassA, (LPCSTR name, HINSTANCE instance));
D3D9_IMPORT(HWND, CreateWindowExA, (DWORD extended_style, LPCSTR class_name, LPCSTR title, DWORD style, int x, int y,
                                    int width, int height, HWND parent, HMENU menu, HINSTANCE instance, void *parameter));
#define CreateWindowA(class_name, title, style, x, y, width, height, parent, menu, instance, parameter) \
    CreateWindowExA(0, class_name, title, style, x, y, width, height, parent, menu, instance, parameter)
D3D9_IMPORT(ATOM, RegisterClassW, (const WNDCLASSW *description));
D3D9_IMPORT(ATOM, RegisterClassExW, (const WNDCLASSEXW *description));
D3D9_IMPORT(BOOL, UnregisterClassW, (LPCWSTR name, HINSTANCE instance));
D3D9_IMPORT(HWND, CreateWindowExW, (DWORD extended_style, LPCWSTR class_name, LPCWSTR title, DWORD style, int x, int y,
                                    int width, int height, HWND parent, HMENU menu, HINSTANCE instance, void *parameter));
#define CreateWindowW(class_name, title, style, x, y, width, height, parent, menu, instance, parameter) \
    CreateWindowExW(0, class_name, title, style, x, y, width, height, parent, menu, instance, parameter)
D3D9_IMPORT(BOOL, DestroyWindow, (HWND window));
D3D9_IMPORT(BOOL, IsWindow, (HWND window));
D3D9_IMPORT(HWND, FindWindowA, (LPCSTR class_name, LPCSTR title));
D3D9_IMPORT(HWND, FindWindowW, (LPCWSTR class_name, LPCWSTR title));
D3D9_IMPORT(HWND, GetDesktopWindow, (void));
D3D9_IMPORT(BOOL, SetWindowTextA, (HWND window, LPCSTR title));
D3D9_IMPORT(BOOL, SetWindowTextW, (HWND window, LPCWSTR title));
D3D9_IMPORT(int, GetWindowTextA, (HWND window, LPSTR title, int capacity));
D3D9_IMPORT(int, GetWindowTextW, (HWND window, LPWSTR title, int capacity));
D3D9_IMPORT_AW(LONG_PTR, GetWindowLongPtr, (HWND window, int index));
D3D9_IMPORT_AW(LONG_PTR, SetWindowLongPtr, (HWND window, int index, LONG_PTR value));

/* Programs of 32 bits keep pointers in these, so they are as wide as one. */
#define GetWindowLongA GetWindowLongPtrA
#define GetWindowLongW GetWindowLongPtrW
#define SetWindowLongA SetWindowLongPtrA
#define SetWindowLongW SetWindowLongPtrW

/* Showing and placing. */
D3D9_IMPORT(BOOL, ShowWindow, (HWND window, int command));
D3D9_IMPORT(BOOL, IsWindowVisible, (HWND window));
D3D9_IMPORT(BOOL, IsIconic, (HWND window));
D3D9_IMPORT(BOOL, IsZoomed, (HWND window));
D3D9_IMPORT(BOOL, SetWindowPos, (HWND window, HWND after, int x, int y, int width, int height, UINT flags));
D3D9_IMPORT(BOOL, MoveWindow, (HWND window, int x, int y, int width, int height, BOOL repaint));
D3D9_IMPORT(BOOL, GetClientRect, (HWND window, RECT *area));
D3D9_IMPORT(BOOL, GetWindowRect, (HWND window, RECT *area));
D3D9_IMPORT(BOOL, AdjustWindowRect, (RECT *area, DWORD style, BOOL has_menu));
D3D9_IMPORT(BOOL, AdjustWindowRectEx, (RECT *area, DWORD style, BOOL has_menu, DWORD extended_style));
D3D9_IMPORT(BOOL, ClientToScreen, (HWND window, POINT *point));
D3D9_IMPORT(BOOL, ScreenToClient, (HWND window, POINT *point));
D3D9_IMPORT(int, GetSystemMetrics, (int index));
D3D9_IMPORT_AW(BOOL, SystemParametersInfo, (UINT action, UINT parameter, void *value, UINT flags));

/* The focus. */
D3D9_IMPORT(HWND, GetActiveWindow, (void));
D3D9_IMPORT(HWND, GetForegroundWindow, (void));
D3D9_IMPORT(HWND, GetFocus, (void));
D3D9_IMPORT(HWND, SetActiveWindow, (HWND window));
D3D9_IMPORT(BOOL, SetForegroundWindow, (HWND window));
D3D9_IMPORT(HWND, SetFocus, (HWND window));

/* Painting. */
D3D9_IMPORT(BOOL, InvalidateRect, (HWND window, const RECT *area, BOOL erase));
D3D9_IMPORT(BOOL, ValidateRect, (HWND window, const RECT *area));
D3D9_IMPORT(BOOL, UpdateWindow, (HWND window));
D3D9_IMPORT(HDC, BeginPaint, (HWND window, PAINTSTRUCT *paint));
D3D9_IMPORT(BOOL, EndPaint, (HWND window, const PAINTSTRUCT *paint));
D3D9_IMPORT(HDC, GetDC, (HWND window));
D3D9_IMPORT(int, ReleaseDC, (HWND window, HDC context));

/* Messages. */
D3D9_IMPORT_AW(BOOL, GetMessage, (MSG *message, HWND window, UINT first, UINT last));
D3D9_IMPORT_AW(BOOL, PeekMessage, (MSG *message, HWND window, UINT first, UINT last, UINT flags));
D3D9_IMPORT(BOOL, WaitMessage, (void));
D3D9_IMPORT(BOOL, TranslateMessage, (const MSG *message));
D3D9_IMPORT_AW(LRESULT, DispatchMessage, (const MSG *message));
D3D9_IMPORT_AW(BOOL, PostMessage, (HWND window, UINT message, WPARAM wparam, LPARAM lparam));
D3D9_IMPORT_AW(LRESULT, SendMessage, (HWND window, UINT message, WPARAM wparam, LPARAM lparam));
D3D9_IMPORT_AW(LRESULT, DefWindowProc, (HWND window, UINT message, WPARAM wparam, LPARAM lparam));
D3D9_IMPORT_AW(LRESULT, CallWindowProc, (WNDPROC procedure, HWND window, UINT message, WPARAM wparam, LPARAM lparam));
D3D9_IMPORT(void, PostQuitMessage, (int code));
D3D9_IMPORT(UINT_PTR, SetTimer, (HWND window, UINT_PTR id, UINT milliseconds, TIMERPROC procedure));
D3D9_IMPORT(BOOL, KillTimer, (HWND window, UINT_PTR id));
D3D9_IMPORT(int, MessageBoxA, (HWND owner, LPCSTR text, LPCSTR title, UINT flags));
D3D9_IMPORT(int, MessageBoxW, (HWND owner, LPCWSTR text, LPCWSTR title, UINT flags));

/* The keyboard and the mouse. */
D3D9_IMPORT(SHORT, GetKeyState, (int key));
D3D9_IMPORT(SHORT, GetAsyncKeyState, (int key));
D3D9_IMPORT(BOOL, GetKeyboardState, (BYTE *states));
D3D9_IMPORT(BOOL, GetCursorPos, (POINT *position));
D3D9_IMPORT(BOOL, SetCursorPos, (int x, int y));
D3D9_IMPORT(BOOL, ClipCursor, (const RECT *area));
D3D9_IMPORT(int, ShowCursor, (BOOL show));
D3D9_IMPORT(HCURSOR, SetCursor, (HCURSOR cursor));
D3D9_IMPORT(HCURSOR, GetCursor, (void));
D3D9_IMPORT(HCURSOR, LoadCursorA, (HINSTANCE instance, LPCSTR name));
D3D9_IMPORT(HCURSOR, LoadCursorW, (HINSTANCE instance, LPCWSTR name));
D3D9_IMPORT(HICON, LoadIconA, (HINSTANCE instance, LPCSTR name));
D3D9_IMPORT(HICON, LoadIconW, (HINSTANCE instance, LPCWSTR name));
D3D9_IMPORT(HANDLE, LoadImageA, (HINSTANCE instance, LPCSTR name, UINT type, int width, int height, UINT flags));
D3D9_IMPORT(HANDLE, LoadImageW, (HINSTANCE instance, LPCWSTR name, UINT type, int width, int height, UINT flags));
D3D9_IMPORT(HWND, SetCapture, (HWND window));
D3D9_IMPORT(HWND, GetCapture, (void));
D3D9_IMPORT(BOOL, ReleaseCapture, (void));

/* Rectangles. */
D3D9_IMPORT(BOOL, SetRect, (RECT *area, int left, int top, int right, int bottom));
D3D9_IMPORT(BOOL, SetRectEmpty, (RECT *area));
D3D9_IMPORT(BOOL, CopyRect, (RECT *target, const RECT *source));
D3D9_IMPORT(BOOL, OffsetRect, (RECT *area, int x, int y));
D3D9_IMPORT(BOOL, InflateRect, (RECT *area, int x, int y));
D3D9_IMPORT(BOOL, IntersectRect, (RECT *target, const RECT *first, const RECT *second));
D3D9_IMPORT(BOOL, UnionRect, (RECT *target, const RECT *first, const RECT *second));
D3D9_IMPORT(BOOL, IsRectEmpty, (const RECT *area));
D3D9_IMPORT(BOOL, EqualRect, (const RECT *first, const RECT *second));
D3D9_IMPORT(BOOL, PtInRect, (const RECT *area, POINT point));

#define RegisterClass D3D9_AW(RegisterClass)
#define RegisterClassEx D3D9_AW(RegisterClassEx)
#define UnregisterClass D3D9_AW(UnregisterClass)
#define CreateWindow D3D9_AW(CreateWindow)
#define CreateWindowEx D3D9_AW(CreateWindowEx)
#define FindWindow D3D9_AW(FindWindow)
#define SystemParametersInfo D3D9_AW(SystemParametersInfo)
#define SetWindowText D3D9_AW(SetWindowText)
#define GetWindowText D3D9_AW(GetWindowText)
#define GetWindowLong D3D9_AW(GetWindowLong)
#define SetWindowLong D3D9_AW(SetWindowLong)
#define GetWindowLongPtr D3D9_AW(GetWindowLongPtr)
#define SetWindowLongPtr D3D9_AW(SetWindowLongPtr)
#define GetMessage D3D9_AW(GetMessage)
#define PeekMessage D3D9_AW(PeekMessage)
#define DispatchMessage D3D9_AW(DispatchMessage)
#define PostMessage D3D9_AW(PostMessage)
#define SendMessage D3D9_AW(SendMessage)
#define DefWindowProc D3D9_AW(DefWindowProc)
#define CallWindowProc D3D9_AW(CallWindowProc)
#define MessageBox D3D9_AW(MessageBox)
#define LoadCursor D3D9_AW(LoadCursor)
#define LoadIcon D3D9_AW(LoadIcon)
#define LoadImage D3D9_AW(LoadImage)

#endif
