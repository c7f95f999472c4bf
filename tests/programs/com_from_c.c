/* COM from C, by lpVtbl and by macro, in a game whose own functions have the names of flat ones. */
#include <assert.h>
#include <d3d9.h>

static int own_calls;
void Clear(void) { own_calls++; }
void EndScene(void) { own_calls++; }

int main(void) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DPRESENT_PARAMETERS parameters = {.BackBufferWidth = 4, .BackBufferHeight = 4, .SwapEffect = D3DSWAPEFFECT_COPY,
                                        .Windowed = TRUE, .Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER};
    IDirect3DDevice9 *device;
    IDirect3DSurface9 *target;
    D3DLOCKED_RECT locked;
    void *unknown;
    assert(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, NULL, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters,
                                   &device) == D3D_OK);
    assert(device->lpVtbl->BeginScene(device) == D3D_OK);
    assert(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, D3DCOLOR_XRGB(1, 2, 3), 1, 0) == D3D_OK);
    assert(device->lpVtbl->EndScene(device) == D3D_OK);
    assert(IDirect3DDevice9_GetRenderTarget(device, 0, &target) == D3D_OK);
    assert(IDirect3DSurface9_LockRect(target, &locked, NULL, D3DLOCK_READONLY) == D3D_OK);
    assert((*(DWORD *)locked.pBits & 0xffffff) == 0x010203 && own_calls == 0);
    assert(IDirect3DSurface9_QueryInterface(target, &IID_IDirect3DTexture9, &unknown) == E_NOINTERFACE);
    IDirect3DSurface9_Release(target);
    assert(IDirect3DDevice9_Release(device) == 0 && IDirect3D9_Release(direct3d) == 0);
    return 0;
}
