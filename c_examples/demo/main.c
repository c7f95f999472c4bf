/* A fountain of sparks that paint the floor where they land.
 *
 * Usage: demo [PICTURE.png]
 * It runs in a window. Given a file, or with no display, it writes one picture. In a browser any argument freezes the
 * scene at that picture.
 */
#include "../example.h"
#include "scene.h"
#include "window.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

enum { WIDTH = 960, HEIGHT = 540, STEPS_TO_PICTURE = 300 };

static IDirect3DDevice9 *device;
static HWND window;
static int is_frozen;

static void save_picture(const char *path) {
    static DWORD pixels[WIDTH * HEIGHT];
    static unsigned char bytes[WIDTH * HEIGHT * 3];
    read_pixels(device, WIDTH, HEIGHT, pixels);
    for (int at = 0; at < WIDTH * HEIGHT * 3; at++) bytes[at] = (unsigned char)(pixels[at / 3] >> (16 - at % 3 * 8));
    EXPECT(stbi_write_png(path, WIDTH, HEIGHT, 3, bytes, 0));
    printf("Wrote %s\n", path);
}

static void frame(int was_resized) {
    /* The scene's resources are managed, or dynamic buffers of the XNA layer, so none blocks a Reset. */
    if (was_resized || TestCooperativeLevel(device) == D3DERR_DEVICENOTRESET) {
        D3DPRESENT_PARAMETERS parameters = present_parameters(window, 0, 0);
        if (FAILED(Reset(device, &parameters))) return;
    }
    if (!is_frozen) scene_step();
    scene_draw(device);
    Present(device, NULL, NULL, NULL, NULL);
}

int main(int argc, char **argv) {
    is_frozen = argc > 1;
    window = is_frozen && !WINDOW_IS_CANVAS ? NULL : window_open("d3d9-wgpu", WIDTH, HEIGHT);
    device = open_device(window ? present_parameters(window, 0, 0) : present_parameters(NULL, WIDTH, HEIGHT));
    scene_create(device);
    for (int step = 0; step < STEPS_TO_PICTURE; step++) scene_step();

    if (window) {
        window_run(frame);
    } else {
        scene_draw(device);
        save_picture(argc > 1 ? argv[1] : "demo.png");
    }
    scene_destroy();
    return (int)Release(device);
}
