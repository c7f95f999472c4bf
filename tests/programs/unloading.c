/* Loads the library, works on a thread, unloads it before that thread ends, and starts again. */
#include <assert.h>
#include <d3d9.h>
#include <dlfcn.h>
#include <threads.h>

static int use_library(void *path) {
    void *library = dlopen(path, RTLD_NOW);
    IDirect3D9 *(*create)(UINT);
    *(void **)&create = dlsym(library, "Direct3DCreate9");
    IDirect3D9 *direct3d = create(D3D_SDK_VERSION);
    D3DPRESENT_PARAMETERS parameters = {.BackBufferWidth = 4, .BackBufferHeight = 4, .SwapEffect = D3DSWAPEFFECT_COPY,
                                        .Windowed = TRUE};
    IDirect3DDevice9 *device;
    assert(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, NULL, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters,
                                   &device) == D3D_OK);
    assert(IDirect3DDevice9_EndScene(device) == D3DERR_INVALIDCALL);
    assert(IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL) == D3D_OK);
    IDirect3DDevice9_Release(device);
    IDirect3D9_Release(direct3d);
    return dlclose(library);
}

int main(int argc, char **argv) {
    for (int round = 0; round < 2; round++) {
        thrd_t thread;
        int status = 1;
        assert(argc == 2 && thrd_create(&thread, use_library, argv[1]) == thrd_success);
        assert(thrd_join(thread, &status) == thrd_success && status == 0);
    }
    return 0;
}
