// Calls each method of Direct3D 8 with usual arguments, and then with each argument in turn NULL or extreme, while the
// memory that the pointers lead to holds several kinds of garbage. methods.h lists the methods, from the header.
#include <d3d8.h>

#include <cmath>
#include <cstdio>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <vector>

static std::tuple<IDirect3D8 *, IDirect3DDevice8 *, IDirect3DSwapChain8 *, IDirect3DResource8 *, IDirect3DBaseTexture8 *,
                  IDirect3DTexture8 *, IDirect3DCubeTexture8 *, IDirect3DVolumeTexture8 *, IDirect3DVertexBuffer8 *,
                  IDirect3DIndexBuffer8 *, IDirect3DSurface8 *, IDirect3DVolume8 *>
    objects;
static IDirect3DSurface8 *foreign;
static D3DPRESENT_PARAMETERS presentation;
static long calls;

// Enough for any count below that is not refused. It ends in what ends a shader and a declaration.
static std::vector<DWORD> plenty(1 << 22);

template <class T> static T *&object() {
    return std::get<T *>(objects);
}

static IDirect3DDevice8 *make_device() {
    IDirect3DDevice8 *device;
    presentation = {};
    presentation.BackBufferWidth = presentation.BackBufferHeight = 16;
    presentation.BackBufferFormat = D3DFMT_X8R8G8B8;
    presentation.SwapEffect = D3DSWAPEFFECT_COPY;
    presentation.Windowed = TRUE;
    object<IDirect3D8>()->CreateDevice(0, D3DDEVTYPE_HAL, NULL, D3DCREATE_MIXED_VERTEXPROCESSING, &presentation, &device);
    return device;
}

// With a state block and a shader of each stage, so that the usual number, 1, is a handle.
static void make_objects() {
    IDirect3DDevice8 *device = object<IDirect3DDevice8>() = make_device();
    device->CreateAdditionalSwapChain(&presentation, &object<IDirect3DSwapChain8>());
    device->CreateTexture(4, 4, 0, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &object<IDirect3DTexture8>());
    device->CreateCubeTexture(4, 0, 0, D3DFMT_DXT1, D3DPOOL_SYSTEMMEM, &object<IDirect3DCubeTexture8>());
    device->CreateVolumeTexture(4, 4, 4, 0, 0, D3DFMT_L8, D3DPOOL_MANAGED, &object<IDirect3DVolumeTexture8>());
    device->CreateVertexBuffer(256, 0, D3DFVF_XYZRHW, D3DPOOL_MANAGED, &object<IDirect3DVertexBuffer8>());
    device->CreateIndexBuffer(256, 0, D3DFMT_INDEX16, D3DPOOL_MANAGED, &object<IDirect3DIndexBuffer8>());
    object<IDirect3DTexture8>()->GetSurfaceLevel(0, &object<IDirect3DSurface8>());
    object<IDirect3DVolumeTexture8>()->GetVolumeLevel(0, &object<IDirect3DVolume8>());
    object<IDirect3DResource8>() = object<IDirect3DBaseTexture8>() = object<IDirect3DTexture8>();

    const DWORD declaration[] = {D3DVSD_STREAM(0), D3DVSD_REG(0, D3DVSDT_FLOAT3), D3DVSD_END()};
    const DWORD function[] = {0xffff0101, 1, 0x800f0000, 0xa0e40000, 0xffff};
    DWORD handle;
    device->CreateVertexShader(declaration, NULL, &handle, 0);
    device->SetVertexShader(handle);
    device->CreatePixelShader(function, &handle);
    device->CreateStateBlock(D3DSBT_ALL, &handle);
    device->SetStreamSource(0, object<IDirect3DVertexBuffer8>(), 16);
    device->SetIndices(object<IDirect3DIndexBuffer8>(), 0);
    device->BeginScene();
}

template <class T> constexpr bool is_object = std::is_base_of_v<IUnknown, std::remove_pointer_t<T>>;

template <class T> static T usual() {
    if constexpr (is_object<T>) return std::get<T>(objects);
    else if constexpr (std::is_same_v<T, D3DFORMAT>) return D3DFMT_A8R8G8B8;
    else if constexpr (std::is_pointer_v<T>) return (T)plenty.data();
    else return T(1);
}

// A reference travels as a pointer, so that it can be NULL too.
template <class T> using Passed = std::conditional_t<std::is_reference_v<T>, const void *, T>;

template <class T> static std::vector<T> unusual() {
    if constexpr (is_object<T>) return {nullptr, (T)foreign, (T)object<IDirect3DIndexBuffer8>()};
    else if constexpr (std::is_pointer_v<T>) return {nullptr, (T)((BYTE *)plenty.data() + 1)};
    else if constexpr (std::is_floating_point_v<T>) return {NAN, INFINITY, -1};
    else return {T(0), T(2), T(0x100), T(0x7fffffff), T(0x80000000), T(0xffffffff)};
}

template <size_t position, class Call, class... Arguments> static void vary(Call call, std::tuple<Arguments...> usuals) {
    if constexpr (position < sizeof...(Arguments)) {
        auto arguments = usuals;
        for (auto value : unusual<std::tuple_element_t<position, decltype(usuals)>>()) {
            std::get<position>(arguments) = value;
            std::apply(call, arguments);
        }
        vary<position + 1>(call, usuals);
    }
}

template <class Interface, class Result, class Base, class... Arguments>
static void sweep(const char *name, Result (Base::*method)(Arguments...)) {
    std::puts(name);
    std::fflush(stdout);
    auto loose = (Result(Base::*)(Passed<Arguments>...))method;
    // The device is large, and what it hands out here is never released, so one serves several methods.
    if (std::strstr(name, "::Delete") || std::strstr(name, "StateBlock") || !object<IDirect3DDevice8>()) make_objects();

    for (DWORD garbage : {0u, 0xffffffffu, 0x7fffffffu, 0x7fc00000u, 1u, 0xfffe0101u}) {
        auto call = [&](auto... arguments) {
            // A size that lies about its memory, and an object made of garbage, are beyond any library.
            bool has_own_size = std::strstr(name, "PrivateData") || std::strstr(name, "UP");
            if (has_own_size && (((uintptr_t)arguments > 0x100 && (uintptr_t)arguments <= 0xffffffff) || ...)) return;
            std::fill_n(plenty.begin(), 4096, std::strstr(name, "SetPrivateData") ? 0 : garbage);
            plenty[4096] = 0xffff;
            plenty[4097] = 0xffffffff;
            (object<Interface>()->*loose)(arguments...);
            calls++;
        };
        std::tuple<Passed<Arguments>...> usuals{usual<Passed<Arguments>>()...};
        std::apply(call, usuals);
        vary<0>(call, usuals);
    }
    object<IDirect3DDevice8>()->DrawPrimitive(D3DPT_TRIANGLELIST, 0, 1);
    object<IDirect3DDevice8>()->Present(NULL, NULL, NULL, NULL);
    if (std::strstr(name, "::Reset") || std::strstr(name, "BeginStateBlock")) make_objects();
}

int main() {
    object<IDirect3D8>() = Direct3DCreate8(D3D_SDK_VERSION);
    make_device()->CreateRenderTarget(16, 16, D3DFMT_A8R8G8B8, D3DMULTISAMPLE_NONE, FALSE, &foreign);
#define METHOD(type, name) sweep<type>(#type "::" #name, &type::name);
#include "methods.h"
    std::printf("%ld\n", calls);
}
