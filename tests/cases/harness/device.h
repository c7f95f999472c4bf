// The device that every case starts with, owning pointers, and setters that stop the case if they are refused.
#pragma once

#include "checks.h"

// Owns one reference.
template <class T> class Com {
    T *object = nullptr;

public:
    Com() = default;
    Com(Com &&other) : object(std::exchange(other.object, nullptr)) {}
    ~Com() { release(); }

    Com &operator=(Com &&other) {
        std::swap(object, other.object);
        return *this;
    }

    // Returns the count that is left.
    ULONG release() { return object ? std::exchange(object, nullptr)->Release() : 0; }

    // For a call that gives a new reference.
    T **out() {
        release();
        return &object;
    }

    T *operator->() const { return object; }
    operator T *() const { return object; }
};

using VertexBuffer = Com<IDirect3DVertexBuffer9>;
using IndexBuffer = Com<IDirect3DIndexBuffer9>;
using Texture = Com<IDirect3DTexture9>;
using Surface = Com<IDirect3DSurface9>;
using Declaration = Com<IDirect3DVertexDeclaration9>;
using VertexShader = Com<IDirect3DVertexShader9>;
using PixelShader = Com<IDirect3DPixelShader9>;

inline HWND window;
inline IDirect3D9 *d3d;
inline IDirect3DDevice9 *dev;

inline ULONG references(IUnknown *object) {
    object->AddRef();
    return object->Release();
}

// A function of the implementation under test, or null if it has none of that name.
template <class Function> Function *exported(const char *name) {
    const char *path = std::getenv("D3D9_LIB");
#ifdef _WIN32
    return (Function *)(void *)GetProcAddress(GetModuleHandleA(path ? path : "d3d9.dll"), name);
#else
    return (Function *)dlsym(dlopen(path, RTLD_NOW), name);
#endif
}

inline D3DCAPS9 device_caps() {
    D3DCAPS9 caps;
    OK(dev->GetDeviceCaps(&caps));
    return caps;
}

inline bool offers_format(D3DFORMAT format, DWORD usage = 0, D3DRESOURCETYPE type = D3DRTYPE_TEXTURE) {
    return d3d->CheckDeviceFormat(0, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8, usage, type, format) == D3D_OK;
}

// The format that a vendor named with four letters, such as "INTZ".
constexpr D3DFORMAT vendor_format(const char (&name)[5]) {
    return D3DFORMAT(MAKEFOURCC(name[0], name[1], name[2], name[3]));
}

inline DWORD float_bits(float value) {
    DWORD word;
    std::memcpy(&word, &value, sizeof word);
    return word;
}

inline void set_state(D3DRENDERSTATETYPE state, DWORD value) { OK(dev->SetRenderState(state, value)); }
inline void set_float_state(D3DRENDERSTATETYPE state, float value) { set_state(state, float_bits(value)); }

// Sets a state of sampler 0.
inline void set_sampler(D3DSAMPLERSTATETYPE state, DWORD value) { OK(dev->SetSamplerState(0, state, value)); }

inline void set_colour_stage(DWORD stage, D3DTEXTUREOP operation, DWORD first, DWORD second = D3DTA_CURRENT) {
    OK(dev->SetTextureStageState(stage, D3DTSS_COLOROP, operation));
    OK(dev->SetTextureStageState(stage, D3DTSS_COLORARG1, first));
    OK(dev->SetTextureStageState(stage, D3DTSS_COLORARG2, second));
}

inline void set_transform(D3DTRANSFORMSTATETYPE which, const D3DMATRIX &matrix) {
    OK(dev->SetTransform(which, &matrix));
}

inline D3DMATRIX scale_and_move(D3DVECTOR scale, D3DVECTOR move = {}) {
    return {{{scale.x, 0, 0, 0,
              0, scale.y, 0, 0,
              0, 0, scale.z, 0,
              move.x, move.y, move.z, 1}}};
}

// Depth runs from 1 to 5, with a 90 degree field of view: (x, y, z) becomes (x, y, 1.25 z - 1.25, z).
inline D3DMATRIX perspective() {
    return {{{1, 0, 0, 0,
              0, 1, 0, 0,
              0, 0, 1.25f, 1,
              0, 0, -1.25f, 0}}};
}

// A directional light that shines away from the eye.
inline D3DLIGHT9 headlight(float r, float g, float b) {
    D3DLIGHT9 light = {};
    light.Type = D3DLIGHT_DIRECTIONAL;
    light.Diffuse = {r, g, b, 1};
    light.Direction = {0, 0, 1};
    return light;
}

// Switches lighting and this light on, with a white material.
inline void use_light(const D3DLIGHT9 &light, DWORD index = 0) {
    D3DMATERIAL9 material = {};
    material.Diffuse = {1, 1, 1, 1};
    OK(dev->SetMaterial(&material));
    OK(dev->SetLight(index, &light));
    OK(dev->LightEnable(index, TRUE));
    set_state(D3DRS_LIGHTING, TRUE);
}
