/* A dynamic buffer that survives the loss of its device: it does not block Reset, and a handler fills it again. */
#include "example.h"

enum { SIDE = 16 };

typedef struct {
    float x, y, z, rhw;
    D3DCOLOR color;
} Vertex;
#define VERTEX_FVF (D3DFVF_XYZRHW | D3DFVF_DIFFUSE)

static void refill(IDirect3DVertexBuffer9 *buffer, void *vertices) {
    CHECK(SetData(buffer, 0, vertices, 3 * sizeof(Vertex), D3D9WGPU_SETDATA_DISCARD));
}

/* Reset returns every state to its default, so a frame sets what it needs. */
static DWORD draw(IDirect3DDevice9 *device, IDirect3DVertexBuffer9 *buffer) {
    DWORD pixels[SIDE * SIDE];
    CHECK(Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0));
    CHECK(BeginScene(device));
    CHECK(SetFVF(device, VERTEX_FVF));
    CHECK(SetStreamSource(device, 0, buffer, 0, sizeof(Vertex)));
    CHECK(DrawPrimitive(device, D3DPT_TRIANGLELIST, 0, 1));
    CHECK(EndScene(device));
    read_pixels(device, SIDE, SIDE, pixels);
    return pixels[SIDE + 1];
}

int main(void) {
    Vertex triangle[] = {{0, 0, 0, 1, 0xff8000}, {SIDE, 0, 0, 1, 0xff8000}, {0, SIDE, 0, 1, 0xff8000}};
    D3DPRESENT_PARAMETERS parameters = present_parameters(NULL, SIDE, SIDE);
    IDirect3DDevice9 *device = open_device(parameters);

    IDirect3DVertexBuffer9 *buffer;
    CHECK(CreateDynamicVertexBuffer(device, sizeof triangle, D3DUSAGE_WRITEONLY, VERTEX_FVF, &buffer));
    CHECK(AddContentLostHandler(buffer, refill, triangle));
    refill(buffer, triangle);
    EXPECT(draw(device, buffer) == 0xff8000);

    /* The player switches away, and comes back. */
    CHECK(SetDeviceLost(device, TRUE));
    EXPECT(Present(device, NULL, NULL, NULL, NULL) == D3DERR_DEVICELOST && IsContentLost(buffer));
    CHECK(SetDeviceLost(device, FALSE));

    if (TestCooperativeLevel(device) == D3DERR_DEVICENOTRESET) CHECK(Reset(device, &parameters));
    EXPECT(!IsContentLost(buffer) && draw(device, buffer) == 0xff8000);
    puts("The triangle is back after Reset.");

    Release(buffer);
    return (int)Release(device);
}
