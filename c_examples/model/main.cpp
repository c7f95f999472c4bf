// An animated, skinned, textured octopus under a line of text.
//
// Usage: model [PICTURE.png]
// It writes its model and textures into the current folder, and loads them as a game would. Then it runs in a window.
// Given a file, or with no display, it writes one picture. In a browser any argument freezes the scene at that picture.
#include "assets.h"
#include "scene.h"

extern "C" {
#include "../demo/window.h"
}

namespace {

constexpr int WIDTH = 960;
constexpr int HEIGHT = 540;
constexpr int STEPS_TO_PICTURE = 100;

// In a browser `window_run` leaves `main` for good, so what the frames need is not on its stack.
IDirect3DDevice9 *device;
Scene *scene;
D3DPRESENT_PARAMETERS presenting;
bool is_frozen;

void open_device(HWND window) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    CHECK(direct3d ? D3D_OK : E_FAIL);
    presenting.BackBufferWidth = WIDTH;
    presenting.BackBufferHeight = HEIGHT;
    presenting.BackBufferFormat = D3DFMT_X8R8G8B8;
    presenting.SwapEffect = D3DSWAPEFFECT_DISCARD;
    presenting.hDeviceWindow = window;
    presenting.Windowed = TRUE;
    presenting.EnableAutoDepthStencil = TRUE;
    presenting.AutoDepthStencilFormat = D3DFMT_D24S8;
    if (SUCCEEDED(direct3d->CheckDeviceMultiSampleType(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8, TRUE,
                                                       D3DMULTISAMPLE_4_SAMPLES, nullptr)))
        presenting.MultiSampleType = D3DMULTISAMPLE_4_SAMPLES;
    CHECK(direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING,
                                 &presenting, &device));
    direct3d->Release();
}

void save_picture(const char *path) {
    Owned<IDirect3DSurface9> target;
    CHECK(device->GetRenderTarget(0, &target));
    CHECK(D3DXSaveSurfaceToFileA(path, D3DXIFF_PNG, target, nullptr, nullptr));
    std::printf("Wrote %s\n", path);
}

void frame(int was_resized) {
    if (was_resized || device->TestCooperativeLevel() == D3DERR_DEVICENOTRESET) {
        // A size of 0 is the window's.
        presenting.BackBufferWidth = 0;
        presenting.BackBufferHeight = 0;
        if (FAILED(scene->reset_device(presenting))) return;
    }
    if (!is_frozen) scene->step();
    scene->draw();
    device->Present(nullptr, nullptr, nullptr, nullptr);
}

}  // namespace

int main(int argc, char **argv) {
    is_frozen = argc > 1;
    // DXVK needs a window even for one picture.
    const HWND window = window_open("d3d9-wgpu", WIDTH, HEIGHT);
    open_device(window);
    save_textures(device);
    save_octopus(device);
    scene = new Scene(device);
    for (int step = 0; step < STEPS_TO_PICTURE; step++) scene->step();

    if (window && (WINDOW_IS_CANVAS || !is_frozen)) {
        window_run(frame);
    } else {
        scene->draw();
        save_picture(is_frozen ? argv[1] : "model.png");
    }
    delete scene;
    return static_cast<int>(device->Release());
}
