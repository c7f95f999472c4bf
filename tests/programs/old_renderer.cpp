// A C++98 game with its own class Lock, that leans on Win32's names beside Xlib and SDL.
#include <SDL.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <assert.h>
#include <d3d9_wgpu.h>
#include <windows.h>

class Lock {
  public:
    explicit Lock(IDirect3DVertexBuffer9 *buffer) : buffer(buffer) {
        assert(d3d9::Lock(buffer, 0, 0, &bytes, 0) == D3D_OK);
    }
    ~Lock() { buffer->Unlock(); }
    IDirect3DVertexBuffer9 *buffer;
    LPVOID bytes;
};

static FORCEINLINE LRESULT CALLBACK area(WPARAM, LPARAM size) { return LOWORD(size) * HIWORD(size); }

int main() {
    TCHAR title[MAX_PATH] = TEXT("game");
    assert(title[3] == 'e' && area(0, MAKELONG(3, 4)) == 12);

    D3DPRESENT_PARAMETERS parameters;
    ZeroMemory(&parameters, sizeof parameters);
    parameters.BackBufferWidth = parameters.BackBufferHeight = 4;
    parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
    parameters.Windowed = TRUE;
    LPDIRECT3D9 direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    LPDIRECT3DDEVICE9 device;
    LPDIRECT3DVERTEXBUFFER9 buffer;
    assert(SUCCEEDED(direct3d->CreateDevice(0, D3DDEVTYPE_HAL, NULL, D3DCREATE_MIXED_VERTEXPROCESSING, &parameters,
                                            &device)));
    assert(SUCCEEDED(device->CreateVertexBuffer(4, 0, 0, D3DPOOL_MANAGED, &buffer, NULL)));
    *LPBYTE(Lock(buffer).bytes) = 7;
    assert(*LPBYTE(Lock(buffer).bytes) == 7);

    IDirect3DResource9 *resource;
    assert(__uuidof(resource) == IID_IDirect3DResource9 && __uuidof(*buffer) == __uuidof(IDirect3DVertexBuffer9));
    assert(SUCCEEDED(buffer->QueryInterface(IID_PPV_ARGS(&resource))));
    assert(resource->Release() == 1 && d3d9::Release(buffer) == 0);
    assert(device->Release() == 0 && direct3d->Release() == 0);
}
