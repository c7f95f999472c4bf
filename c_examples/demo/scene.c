/* Sparks stream through a DISCARD and NOOVERWRITE ring. Where one lands, a dirty rectangle updates the floor. */
#include "scene.h"

#include <math.h>

#include "../example.h"

#define TURN 6.2831853f
#define FLOOR_RADIUS 12.0f
#define NIGHT 0xff0b1026

enum { SPARKS = 2400, RING_SPARKS = 1000, BATCH = 200, FLOOR_SIDE = 1024, GLOW_SIDE = 32, SEGMENTS = 48 };

typedef struct {
    D3DVECTOR position, normal;
    float u, v;
} StoneVertex;

typedef struct {
    D3DVECTOR position;
    D3DCOLOR color;
    float u, v;
} SparkVertex;

typedef struct {
    D3DVECTOR position, velocity;
    D3DCOLOR color;
} Spark;

typedef struct {
    IDirect3DVertexBuffer9 *vertices;
    UINT triangles;
} Mesh;

static Spark sparks[SPARKS];
static Mesh floor_mesh, basin, column;
static IDirect3DTexture9 *floor_texture;
static IDirect3DTexture9 *glow;
static IDirect3DVertexBuffer9 *ring;
static UINT ring_position, steps;

/* From 0 to 1, and the same on every platform. */
static float next_random(void) {
    static uint32_t state = 9;
    state = state * 1664525 + 1013904223;
    return (float)(state >> 8) / (1 << 24);
}

static D3DCOLOR *texel(D3DLOCKED_RECT locked, int x, int y) {
    return (D3DCOLOR *)((char *)locked.pBits + y * locked.Pitch) + x;
}

/* Turns a profile of radii and heights around the y axis. */
static Mesh lathe(IDirect3DDevice9 *device, const float (*profile)[2], int points) {
    static const int corners[6][2] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};
    Mesh mesh = {NULL, (points - 1) * SEGMENTS * 2};
    StoneVertex *out;
    CHECK(CreateVertexBuffer(device, mesh.triangles * 3 * sizeof *out, D3DUSAGE_WRITEONLY, 0, D3DPOOL_MANAGED,
                             &mesh.vertices, NULL));
    CHECK(Lock(mesh.vertices, 0, 0, (void **)&out, 0));
    for (UINT vertex = 0; vertex < mesh.triangles * 3; vertex++) {
        const float(*edge)[2] = &profile[vertex / 6 / SEGMENTS];
        const float *point = edge[corners[vertex % 6][0]];
        const float angle = (vertex / 6 + corners[vertex % 6][1]) * TURN / SEGMENTS;
        const float x = cosf(angle);
        const float z = sinf(angle);
        const float outward = edge[1][1] - edge[0][1];
        const float upward = edge[0][0] - edge[1][0];
        const float reach = point[0] / FLOOR_RADIUS;
        out[vertex] = (StoneVertex){{x * point[0], point[1], z * point[0]}, {x * outward, upward, z * outward},
                                    (1 + x * reach) / 2, (1 + z * reach) / 2};
    }
    CHECK(Unlock(mesh.vertices));
    return mesh;
}

static D3DCOLOR tile_color(int x, int y) {
    const int grey = x % 64 < 2 || y % 64 < 2 ? 34 : 72 + (x / 64 + y / 64) % 2 * 18 + (int)(next_random() * 10);
    return D3DCOLOR_XRGB(grey, grey + 4, grey + 16);
}

static D3DCOLOR glow_color(int x, int y) {
    const float edge = fmaxf(0, 1 - hypotf(x + 0.5f - GLOW_SIDE / 2, y + 0.5f - GLOW_SIDE / 2) / (GLOW_SIDE / 2));
    return 0x010101 * (D3DCOLOR)(255 * edge * edge);
}

static IDirect3DTexture9 *create_texture(IDirect3DDevice9 *device, int side, D3DCOLOR (*color)(int, int)) {
    IDirect3DTexture9 *texture;
    D3DLOCKED_RECT locked;
    CHECK(CreateTexture(device, side, side, 1, D3DUSAGE_AUTOGENMIPMAP, D3DFMT_X8R8G8B8, D3DPOOL_MANAGED, &texture,
                        NULL));
    CHECK(LockRect(texture, 0, &locked, NULL, 0));
    for (int at = 0; at < side * side; at++) *texel(locked, at % side, at / side) = color(at % side, at / side);
    CHECK(UnlockRect(texture, 0));
    return texture;
}

void scene_create(IDirect3DDevice9 *device) {
    static const float basin_profile[][2] = {{1.3f, 0},    {1.3f, 0.15f}, {0.5f, 0.3f}, {0.35f, 0.8f},
                                             {0.9f, 1.2f}, {0.9f, 1.3f},  {0, 1.1f}};
    static const float column_profile[][2] = {{0.6f, 0},     {0.6f, 0.25f}, {0.42f, 0.4f}, {0.4f, 2},
                                              {0.35f, 4.2f}, {0.6f, 4.5f},  {0.6f, 4.7f},  {0, 4.7f}};
    float floor_profile[25][2];
    for (int at = 0; at < 25; at++) {
        floor_profile[at][0] = FLOOR_RADIUS * (24 - at) / 24;
        floor_profile[at][1] = 0;
    }
    floor_mesh = lathe(device, (const float(*)[2])floor_profile, 25);
    basin = lathe(device, basin_profile, 7);
    column = lathe(device, column_profile, 8);
    floor_texture = create_texture(device, FLOOR_SIDE, tile_color);
    glow = create_texture(device, GLOW_SIDE, glow_color);
    CHECK(CreateDynamicVertexBuffer(device, RING_SPARKS * 6 * sizeof(SparkVertex), D3DUSAGE_WRITEONLY, 0, &ring));
}

void scene_destroy(void) {
    void *objects[] = {floor_mesh.vertices, basin.vertices, column.vertices, floor_texture, glow, ring};
    for (size_t at = 0; at < sizeof objects / sizeof *objects; at++) Release(objects[at]);
}

/* Blends a spot into the floor, and reports just that rectangle. */
static void splash(D3DLOCKED_RECT floor_texels, const Spark *spark) {
    const int x = (int)((1 + spark->position.x / FLOOR_RADIUS) * FLOOR_SIDE / 2);
    const int y = (int)((1 + spark->position.z / FLOOR_RADIUS) * FLOOR_SIDE / 2);
    const RECT spot = {x - 4, y - 4, x + 5, y + 5};
    for (int at = 0; at < 81; at++) {
        const int across = at % 9 - 4;
        const int down = at / 9 - 4;
        const int weight = 20 - across * across - down * down;
        BYTE *channels = (BYTE *)texel(floor_texels, x + across, y + down);
        for (int channel = 0; channel < 3 && weight > 0; channel++)
            channels[channel] += ((BYTE)(spark->color >> channel * 8) - channels[channel]) * weight / 32;
    }
    CHECK(AddDirtyRect(floor_texture, &spot));
}

/* Five jets, each of one colour, turn slowly. */
static void launch(Spark *spark, int jet) {
    static const D3DCOLOR colors[] = {0xff7a1e, 0xff3d8b, 0x7a5cff, 0x22c8ff, 0x5cf08a};
    const float angle = jet * TURN / 5 + steps * 0.004f + next_random() * 0.35f;
    const float outward = 1.6f + next_random() * 1.3f;
    const float upward = 5.6f + next_random() * 1.2f;
    *spark = (Spark){{0, 1.2f, 0}, {cosf(angle) * outward, upward, sinf(angle) * outward}, colors[jet]};
}

void scene_step(void) {
    D3DLOCKED_RECT floor_texels;
    CHECK(LockRect(floor_texture, 0, &floor_texels, NULL, D3DLOCK_NO_DIRTY_UPDATE));
    steps++;
    for (UINT at = 0; at < SPARKS && at < steps * 20; at++) {
        Spark *spark = &sparks[at];
        if (spark->position.y < 0) splash(floor_texels, spark);
        if (spark->position.y <= 0) launch(spark, at % 5);
        spark->velocity.y -= 0.11f;
        spark->position.x += spark->velocity.x / 60;
        spark->position.y += spark->velocity.y / 60;
        spark->position.z += spark->velocity.z / 60;
    }
    CHECK(UnlockRect(floor_texture, 0));
}

static void place(IDirect3DDevice9 *device, float x, float z) {
    const D3DMATRIX world = {.m = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {x, 0, z, 1}}};
    CHECK(SetTransform(device, D3DTS_WORLD, &world));
}

static void draw_mesh(IDirect3DDevice9 *device, Mesh mesh) {
    CHECK(SetStreamSource(device, 0, mesh.vertices, 0, sizeof(StoneVertex)));
    CHECK(DrawPrimitive(device, D3DPT_TRIANGLELIST, 0, mesh.triangles));
}

static void draw_stone(IDirect3DDevice9 *device) {
    const D3DLIGHT9 fire = {.Type = D3DLIGHT_POINT, .Diffuse = {1.9f, 1.5f, 1.15f, 1}, .Position = {0, 3, 0},
                            .Range = 30, .Attenuation0 = 0.7f, .Attenuation2 = 0.03f};
    const D3DLIGHT9 moon = {.Type = D3DLIGHT_DIRECTIONAL, .Diffuse = {0.13f, 0.17f, 0.32f, 1}, .Direction = {1, -1, 1}};
    CHECK(SetLight(device, 0, &fire));
    CHECK(SetLight(device, 1, &moon));
    CHECK(LightEnable(device, 0, TRUE));
    CHECK(LightEnable(device, 1, TRUE));
    CHECK(SetMaterial(device, &(D3DMATERIAL9){.Diffuse = {1, 1, 1, 1}, .Emissive = {0.04f, 0.05f, 0.1f, 0}}));
    CHECK(SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1));
    CHECK(SetTexture(device, 0, NULL));
    for (int at = -5; at < 5; at++) {
        place(device, 8 * sinf((at + 0.5f) * TURN / 16), 8 * cosf((at + 0.5f) * TURN / 16));
        draw_mesh(device, column);
    }
    place(device, 0, 0);
    draw_mesh(device, basin);
    CHECK(SetTexture(device, 0, (IDirect3DBaseTexture9 *)floor_texture));
    draw_mesh(device, floor_mesh);
}

/* Each batch is appended to the ring with NOOVERWRITE. When the ring is full, DISCARD starts it again. */
static void draw_sparks(IDirect3DDevice9 *device, const D3DMATRIX *view) {
    static const float corners[6][2] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};
    CHECK(SetFVF(device, D3DFVF_XYZ | D3DFVF_DIFFUSE | D3DFVF_TEX1));
    CHECK(SetStreamSource(device, 0, ring, 0, sizeof(SparkVertex)));
    CHECK(SetTexture(device, 0, (IDirect3DBaseTexture9 *)glow));
    for (int first = 0; first < SPARKS; first += BATCH) {
        SparkVertex *out;
        if (ring_position + BATCH > RING_SPARKS) ring_position = 0;
        CHECK(Lock(ring, ring_position * 6 * sizeof *out, BATCH * 6 * sizeof *out, (void **)&out,
                   ring_position ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD));
        for (int vertex = 0; vertex < BATCH * 6; vertex++) {
            const Spark *spark = &sparks[first + vertex / 6];
            const float u = corners[vertex % 6][0];
            const float v = corners[vertex % 6][1];
            const float right = (u - 0.5f) * 0.24f;
            const float up = (0.5f - v) * 0.24f;
            const D3DVECTOR position = {spark->position.x + right, spark->position.y + up * view->_22,
                                        spark->position.z + up * view->_32};
            out[vertex] = (SparkVertex){position, spark->color, u, v};
        }
        CHECK(Unlock(ring));
        CHECK(DrawPrimitive(device, D3DPT_TRIANGLELIST, ring_position * 6, BATCH * 2));
        ring_position += BATCH;
    }
}

static void set_states(IDirect3DDevice9 *device, BOOL for_sparks) {
    const union {
        float value;
        DWORD bits;
    } fog_density = {0.045f};
    const DWORD states[][2] = {
        {D3DRS_LIGHTING, !for_sparks},     {D3DRS_NORMALIZENORMALS, TRUE},       {D3DRS_ZWRITEENABLE, !for_sparks},
        {D3DRS_FOGENABLE, !for_sparks},    {D3DRS_FOGTABLEMODE, D3DFOG_EXP2},    {D3DRS_FOGDENSITY, fog_density.bits},
        {D3DRS_FOGCOLOR, NIGHT},           {D3DRS_ALPHABLENDENABLE, for_sparks}, {D3DRS_SRCBLEND, D3DBLEND_ONE},
        {D3DRS_DESTBLEND, D3DBLEND_ONE},
    };
    for (size_t at = 0; at < sizeof states / sizeof *states; at++)
        CHECK(SetRenderState(device, (D3DRENDERSTATETYPE)states[at][0], states[at][1]));
    CHECK(SetSamplerState(device, 0, D3DSAMP_MINFILTER, D3DTEXF_LINEAR));
    CHECK(SetSamplerState(device, 0, D3DSAMP_MAGFILTER, D3DTEXF_LINEAR));
    CHECK(SetSamplerState(device, 0, D3DSAMP_MIPFILTER, D3DTEXF_LINEAR));
}

void scene_draw(IDirect3DDevice9 *device) {
    D3DVIEWPORT9 viewport;
    CHECK(GetViewport(device, &viewport));
    const float zoom = 1.9f;
    const float across = zoom * viewport.Height / viewport.Width;
    const float c = cosf(0.3f);
    const float s = sinf(0.3f);
    const D3DMATRIX view = {.m = {{1, 0, 0, 0}, {0, c, -s, 0}, {0, s, c, 0}, {0, -1.2f, 11.5f, 1}}};
    const D3DMATRIX projection = {.m = {{across, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, 1.01f, 1}, {0, 0, -0.505f, 0}}};
    CHECK(SetTransform(device, D3DTS_VIEW, &view));
    CHECK(SetTransform(device, D3DTS_PROJECTION, &projection));

    CHECK(Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, NIGHT, 1, 0));
    CHECK(BeginScene(device));
    set_states(device, FALSE);
    draw_stone(device);
    set_states(device, TRUE);
    draw_sparks(device, &view);
    CHECK(EndScene(device));
}
