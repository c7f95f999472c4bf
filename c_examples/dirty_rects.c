/* Dirty rectangles: of a large texture, UpdateTexture sends only what was reported as changed. */
#include "example.h"

enum { SIDE = 2048, PATCH = 8 };

typedef struct {
    float x, y, z, rhw, u, v;
} Vertex;

static uint64_t texture_bytes_uploaded(IDirect3DDevice9 *device) {
    D3D9WGPU_STATISTICS statistics = {.Size = sizeof statistics};
    CHECK(GetStatistics(device, &statistics));
    return statistics.TextureBytesUploaded;
}

static void paint(D3DLOCKED_RECT locked, RECT area, D3DCOLOR color) {
    for (LONG y = area.top; y < area.bottom; y++) {
        D3DCOLOR *row = (D3DCOLOR *)((char *)locked.pBits + y * locked.Pitch);
        for (LONG x = area.left; x < area.right; x++) row[x] = color;
    }
}

/* Draws one texel over the whole target, and reads it back. */
static DWORD texel(IDirect3DDevice9 *device, int x, int y) {
    const float u = (x + 0.5f) / SIDE;
    const float v = (y + 0.5f) / SIDE;
    const Vertex triangle[] = {{-1, -1, 0, 1, u, v}, {4, -1, 0, 1, u, v}, {-1, 4, 0, 1, u, v}};
    IDirect3DVertexBuffer9 *buffer;
    void *memory;
    DWORD pixel;
    CHECK(CreateVertexBuffer(device, sizeof triangle, D3DUSAGE_WRITEONLY, 0, D3DPOOL_MANAGED, &buffer, NULL));
    CHECK(Lock(buffer, 0, 0, &memory, 0));
    memcpy(memory, triangle, sizeof triangle);
    CHECK(Unlock(buffer));

    CHECK(BeginScene(device));
    CHECK(SetRenderState(device, D3DRS_ZENABLE, D3DZB_FALSE));
    CHECK(SetFVF(device, D3DFVF_XYZRHW | D3DFVF_TEX1));
    CHECK(SetStreamSource(device, 0, buffer, 0, sizeof(Vertex)));
    CHECK(DrawPrimitive(device, D3DPT_TRIANGLELIST, 0, 1));
    CHECK(EndScene(device));
    Release(buffer);
    read_pixels(device, 1, 1, &pixel);
    return pixel;
}

int main(void) {
    IDirect3DDevice9 *device = open_device(present_parameters(NULL, 1, 1));
    IDirect3DTexture9 *source;
    IDirect3DTexture9 *shown;
    CHECK(CreateTexture(device, SIDE, SIDE, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_SYSTEMMEM, &source, NULL));
    CHECK(CreateTexture(device, SIDE, SIDE, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &shown, NULL));
    CHECK(SetTexture(device, 0, (IDirect3DBaseTexture9 *)shown));

    /* A new texture is dirty all over. */
    CHECK(UpdateTexture(device, (IDirect3DBaseTexture9 *)source, (IDirect3DBaseTexture9 *)shown));
    const uint64_t before = texture_bytes_uploaded(device);

    /* One lock for all the writes, which marks nothing. Only the two corners are reported. */
    const RECT first = {0, 0, PATCH, PATCH};
    const RECT last = {SIDE - PATCH, SIDE - PATCH, SIDE, SIDE};
    D3DLOCKED_RECT locked;
    CHECK(LockRect(source, 0, &locked, NULL, D3DLOCK_NO_DIRTY_UPDATE));
    paint(locked, first, 0xffff0000);
    paint(locked, last, 0xff00ff00);
    paint(locked, (RECT){100, 100, 101, 101}, 0xff0000ff);
    CHECK(UnlockRect(source, 0));
    CHECK(AddDirtyRect(source, &first));
    CHECK(AddDirtyRect(source, &last));
    CHECK(UpdateTexture(device, (IDirect3DBaseTexture9 *)source, (IDirect3DBaseTexture9 *)shown));

    const int uploaded = (int)(texture_bytes_uploaded(device) - before);
    printf("%d of the texture's %d bytes were uploaded.\n", uploaded, SIDE * SIDE * 4);
    EXPECT(uploaded == 512);
    EXPECT(texel(device, 3, 3) == 0xff0000 && texel(device, SIDE - 1, SIDE - 1) == 0x00ff00);
    EXPECT(texel(device, 100, 100) == 0);

    Release(shown);
    Release(source);
    return (int)Release(device);
}
