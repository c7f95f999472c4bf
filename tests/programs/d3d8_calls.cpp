// What Wine's tests of Direct3D 8 leave out, checked by pixels where it can be. It needs no window.
// On Windows it runs on d3d8.dll, without the parts for D3DX and the reasons.
#ifdef _WIN32
#include <d3d8.h>
#else
#include <d3dx8.h>
extern "C" const char *LastErrorReason();
#endif

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

static int failures;

#define CHECK(condition) \
    if (!(condition)) failures += std::printf("line %d: %s\n", __LINE__, #condition) > 0
#define OK(call) \
    if (FAILED(call)) std::exit(std::printf("line %d: %s\n", __LINE__, #call) > 0)

static const D3DCOLOR red = 0xffff0000;
static const D3DCOLOR green = 0xff00ff00;
static const D3DCOLOR blue = 0xff0000ff;
static const DWORD fvf = D3DFVF_XYZ | D3DFVF_DIFFUSE | D3DFVF_TEX1;

static IDirect3DDevice8 *device;
static D3DPRESENT_PARAMETERS presentation;

struct Vertex {
    float x, y, z;
    D3DCOLOR color;
    float u, v;
};

struct Quad {
    Vertex corners[4];
};

static Quad quad(D3DCOLOR color, float z = 0.5f) {
    return {{{-1, 1, z, color, 0, 0}, {1, 1, z, color, 1, 0}, {-1, -1, z, color, 0, 1}, {1, -1, z, color, 1, 1}}};
}

static void draw(const Quad &quad) {
    OK(device->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, &quad, sizeof(Vertex)));
}

static D3DCOLOR texel(IDirect3DSurface8 *surface, int x, int y) {
    IDirect3DSurface8 *copy;
    RECT area = {x, y, x + 1, y + 1};
    POINT corner = {0, 0};
    D3DLOCKED_RECT locked;
    OK(device->CreateImageSurface(1, 1, D3DFMT_A8R8G8B8, &copy));
    OK(device->CopyRects(surface, &area, 1, copy, &corner));
    OK(copy->LockRect(&locked, NULL, D3DLOCK_READONLY));
    D3DCOLOR color = *(D3DCOLOR *)locked.pBits;
    OK(copy->UnlockRect());
    copy->Release();
    return color;
}

static D3DCOLOR pixel(int x = 32, int y = 32) {
    IDirect3DSurface8 *target;
    OK(device->GetRenderTarget(&target));
    D3DCOLOR color = texel(target, x, y);
    target->Release();
    return color;
}

static void start() {
    OK(device->SetRenderState(D3DRS_LIGHTING, FALSE));
    OK(device->SetVertexShader(fvf));
    OK(device->SetTexture(0, NULL));
    OK(device->Clear(0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0xff000000, 1, 0));
}

static IDirect3DVertexBuffer8 *buffer_of(std::initializer_list<Quad> quads) {
    IDirect3DVertexBuffer8 *buffer;
    OK(device->CreateVertexBuffer(quads.size() * sizeof(Quad), D3DUSAGE_DYNAMIC, fvf, D3DPOOL_DEFAULT, &buffer));
    UINT offset = 0;
    for (const Quad &quad : quads) {
        BYTE *data;
        OK(buffer->Lock(offset, sizeof quad, &data, offset ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD));
        std::memcpy(data, &quad, sizeof quad);
        OK(buffer->Unlock());
        offset += sizeof quad;
    }
    OK(device->SetStreamSource(0, buffer, sizeof(Vertex)));
    return buffer;
}

static void the_base_vertex_goes_with_the_indices_and_into_state_blocks() {
    IDirect3DVertexBuffer8 *vertices = buffer_of({quad(red), quad(green)});
    IDirect3DIndexBuffer8 *indices;
    const WORD order[] = {0, 1, 2, 3};
    BYTE *data;
    OK(device->CreateIndexBuffer(sizeof order, 0, D3DFMT_INDEX16, D3DPOOL_MANAGED, &indices));
    OK(indices->Lock(0, 0, &data, 0));
    std::memcpy(data, order, sizeof order);
    OK(indices->Unlock());

    DWORD block;
    OK(device->SetIndices(indices, 0));
    OK(device->BeginStateBlock());
    OK(device->SetIndices(indices, 4));
    OK(device->EndStateBlock(&block));
    OK(device->DrawIndexedPrimitive(D3DPT_TRIANGLESTRIP, 0, 4, 0, 2));
    CHECK(pixel() == red);
    OK(device->ApplyStateBlock(block));
    OK(device->DrawIndexedPrimitive(D3DPT_TRIANGLESTRIP, 0, 4, 0, 2));
    CHECK(pixel() == green);
    OK(device->DeleteStateBlock(block));
    CHECK(device->ApplyStateBlock(block) == D3DERR_INVALIDCALL);

    // A bound buffer outlives its last reference, and is found again as the same object.
    IDirect3DIndexBuffer8 *found;
    UINT base;
    CHECK(indices->Release() == 0);
    CHECK(SUCCEEDED(device->GetIndices(&found, &base)) && found == indices && base == 4 && found->Release() == 0);
    vertices->Release();
}

static void a_shader_takes_its_inputs_and_constants_from_its_declaration() {
    const DWORD one = 0x3f800000;
    const DWORD declaration[] = {D3DVSD_STREAM(0), D3DVSD_REG(9, D3DVSDT_FLOAT3), D3DVSD_REG(2, D3DVSDT_D3DCOLOR),
                                 D3DVSD_SKIP(2), D3DVSD_CONST(5, 1), 0, one, 0, 0, D3DVSD_END()};
    // vs.1.0; mov oPos, v9; add oD0, v2, c5
    const DWORD function[] = {0xfffe0100, 1, 0xc00f0000, 0x90e40009, 2, 0xd00f0000, 0x90e40002, 0xa0e40005, 0xffff};
    DWORD shader;
    DWORD current;
    OK(device->CreateVertexShader(declaration, function, &shader, 0));
    OK(device->SetVertexShader(shader));
    draw(quad(red));
    CHECK(pixel() == (red | green));

    const float later[] = {0, 0, 1, 0};
    OK(device->SetVertexShaderConstant(5, later, 1));
    draw(quad(red));
    CHECK(pixel() == (red | blue));
    OK(device->DeleteVertexShader(shader));
    CHECK(SUCCEEDED(device->GetVertexShader(&current)) && current == 0);
}

static void z_bias_brings_a_surface_forward() {
    OK(device->SetRenderState(D3DRS_ZFUNC, D3DCMP_LESS));
    draw(quad(red));
    draw(quad(green));
    CHECK(pixel() == red);
    OK(device->SetRenderState(D3DRS_ZBIAS, 1));
    draw(quad(green));
    CHECK(pixel() == green);
    OK(device->SetRenderState(D3DRS_ZBIAS, 16));
    draw(quad(blue, 0.51f));
    CHECK(pixel() == green);
    OK(device->SetRenderState(D3DRS_ZBIAS, 0));
    OK(device->SetRenderState(D3DRS_ZFUNC, D3DCMP_LESSEQUAL));
}

static void fill(IDirect3DSurface8 *surface, D3DCOLOR color, DWORD flags = 0) {
    D3DLOCKED_RECT locked;
    OK(surface->LockRect(&locked, NULL, flags));
    for (int at = 0; at < 16; at++) ((D3DCOLOR *)((BYTE *)locked.pBits + at / 4 * locked.Pitch))[at % 4] = color;
    OK(surface->UnlockRect());
}

static IDirect3DTexture8 *texture_in(D3DPOOL pool, DWORD usage, IDirect3DSurface8 **surface) {
    IDirect3DTexture8 *texture;
    OK(device->CreateTexture(4, 4, 1, usage, D3DFMT_A8R8G8B8, pool, &texture));
    OK(texture->GetSurfaceLevel(0, surface));
    texture->Release();
    return texture;
}

static void copy_rects_goes_between_any_two_pools() {
    const struct {
        D3DPOOL pool;
        DWORD usage;
    } places[] = {{D3DPOOL_SYSTEMMEM, 0}, {D3DPOOL_MANAGED, 0}, {D3DPOOL_DEFAULT, 0},
                  {D3DPOOL_DEFAULT, D3DUSAGE_DYNAMIC}, {D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET}};
    IDirect3DSurface8 *paint;
    OK(device->CreateImageSurface(4, 4, D3DFMT_A8R8G8B8, &paint));
    for (auto from : places) {
        for (auto to : places) {
            IDirect3DSurface8 *source;
            IDirect3DSurface8 *destination;
            texture_in(from.pool, from.usage, &source);
            texture_in(to.pool, to.usage, &destination);
            fill(paint, green);
            OK(device->CopyRects(paint, NULL, 0, source, NULL));
            fill(paint, red);
            OK(device->CopyRects(paint, NULL, 0, destination, NULL));

            const RECT areas[] = {{0, 0, 2, 1}, {3, 3, 4, 4}};
            const POINT corners[] = {{1, 2}, {4, 0}};
            CHECK(device->CopyRects(source, areas, 2, destination, corners) == D3DERR_INVALIDCALL);
            CHECK(texel(destination, 2, 2) == red);
            OK(device->CopyRects(source, areas, 1, destination, corners));
            CHECK(texel(destination, 2, 2) == green && texel(destination, 0, 2) == red && texel(destination, 1, 3) == red);

            const RECT copied = {1, 2, 3, 3};
            const POINT origin = {0, 0};
            OK(device->CopyRects(destination, &copied, 1, destination, &origin));
            CHECK(texel(destination, 1, 0) == green);
            CHECK(source->Release() + destination->Release() == 0);
        }
    }
    paint->Release();
}

static void copy_rects_takes_compressed_levels_smaller_than_a_block() {
    IDirect3DTexture8 *loaded;
    IDirect3DTexture8 *shown;
    OK(device->CreateTexture(8, 4, 0, 0, D3DFMT_DXT1, D3DPOOL_MANAGED, &loaded));
    OK(device->CreateTexture(8, 4, 0, 0, D3DFMT_DXT1, D3DPOOL_DEFAULT, &shown));
    OK(device->SetTexture(0, shown));
    OK(device->SetTextureStageState(0, D3DTSS_MIPFILTER, D3DTEXF_POINT));
    for (DWORD level = 1; level < 4; level++) {
        const WORD block[] = {WORD(level % 2 ? 0x07e0 : 0xf800), 0, 0, 0};
        IDirect3DSurface8 *source;
        IDirect3DSurface8 *destination;
        D3DLOCKED_RECT locked;
        OK(loaded->GetSurfaceLevel(level, &source));
        OK(shown->GetSurfaceLevel(level, &destination));
        OK(source->LockRect(&locked, NULL, 0));
        std::memcpy(locked.pBits, block, sizeof block);
        OK(source->UnlockRect());
        OK(device->CopyRects(source, NULL, 0, destination, NULL));
        OK(device->SetTextureStageState(0, D3DTSS_MAXMIPLEVEL, level));
        draw(quad(0xffffffff));
        CHECK(pixel() == (level % 2 ? green : red));
        source->Release();
        destination->Release();
    }
    OK(device->SetTextureStageState(0, D3DTSS_MAXMIPLEVEL, 0));
    OK(device->SetTextureStageState(0, D3DTSS_MIPFILTER, D3DTEXF_NONE));
    CHECK(loaded->Release() + shown->Release() == 0);
}

static void only_a_dirty_rectangle_is_updated() {
    IDirect3DSurface8 *staged;
    IDirect3DSurface8 *shown;
    IDirect3DTexture8 *staging = texture_in(D3DPOOL_SYSTEMMEM, 0, &staged);
    IDirect3DTexture8 *texture = texture_in(D3DPOOL_DEFAULT, 0, &shown);
    fill(staged, red);
    OK(device->UpdateTexture(staging, texture));
    fill(staged, green, D3DLOCK_NO_DIRTY_UPDATE);
    const RECT right = {2, 0, 4, 4};
    OK(staging->AddDirtyRect(&right));
    OK(device->UpdateTexture(staging, texture));

    OK(device->SetTexture(0, texture));
    draw(quad(0xffffffff));
    CHECK(pixel(30) == red && pixel(34) == green);
    OK(device->SetTextureStageState(0, D3DTSS_MAGFILTER, D3DTEXF_LINEAR));
    draw(quad(0xffffffff));
    CHECK(pixel(32) >> 16 > 0xff60 && pixel(32) >> 16 < 0xffa0);
    OK(device->SetTextureStageState(0, D3DTSS_MAGFILTER, D3DTEXF_POINT));
    staged->Release();
    shown->Release();
}

static void vertices_are_processed_into_an_fvf_buffer() {
    IDirect3DVertexBuffer8 *source = buffer_of({quad(red)});
    IDirect3DVertexBuffer8 *processed;
    float *values;
    OK(device->CreateVertexBuffer(64, D3DUSAGE_SOFTWAREPROCESSING, D3DFVF_XYZRHW, D3DPOOL_SYSTEMMEM, &processed));
    OK(device->SetRenderState(D3DRS_SOFTWAREVERTEXPROCESSING, TRUE));
    OK(device->ProcessVertices(3, 1, 1, processed, 0));
    OK(device->SetRenderState(D3DRS_SOFTWAREVERTEXPROCESSING, FALSE));
    OK(processed->Lock(16, 16, (BYTE **)&values, D3DLOCK_READONLY));
    CHECK(values[0] == 64 && values[1] == 64 && values[2] == 0.5f && values[3] == 1);
    OK(processed->Unlock());
    processed->Release();
    source->Release();
}

static void a_reset_needs_the_default_pool_empty_and_keeps_shaders() {
    const DWORD function[] = {0xffff0101, 1, 0x800f0000, 0xa0e40000, 0xffff};  // ps.1.1; mov r0, c0
    const float color[] = {0, 0, 1, 1};
    DWORD shader;
    DWORD bias;
    DWORD block;
    OK(device->CreatePixelShader(function, &shader));
    OK(device->SetRenderState(D3DRS_ZBIAS, 3));
    OK(device->CreateStateBlock(D3DSBT_PIXELSTATE, &block));
    IDirect3DVertexBuffer8 *buffer = buffer_of({quad(red)});
    OK(device->EndScene());
    CHECK(device->Reset(&presentation) == D3DERR_DEVICELOST && device->TestCooperativeLevel() == D3DERR_DEVICENOTRESET);
    buffer->Release();
    OK(device->Reset(&presentation));
    OK(device->BeginScene());
    CHECK(SUCCEEDED(device->GetRenderState(D3DRS_ZBIAS, &bias)) && bias == 0);
    CHECK(device->ApplyStateBlock(block) == D3DERR_INVALIDCALL);

    start();
    OK(device->SetPixelShader(shader));
    OK(device->SetPixelShaderConstant(0, color, 1));
    draw(quad(red));
    CHECK(pixel() == blue);
    OK(device->SetPixelShader(0));
}

#ifndef _WIN32
static void a_refusal_names_the_call_of_direct3d_8() {
    IDirect3DSurface8 *surface;
    CHECK(FAILED(device->CreateRenderTarget(0, 0, D3DFMT_A8R8G8B8, D3DMULTISAMPLE_NONE, FALSE, &surface)));
    CHECK(std::strstr(LastErrorReason(), "IDirect3DDevice8::CreateRenderTarget: ") == LastErrorReason());
    CHECK(FAILED(device->GetFrontBuffer(NULL)) && !std::strstr(LastErrorReason(), "GetFrontBufferData"));
}

static void d3dx_assembles_a_shader_and_its_constants() {
    const char text[] = "vs.1.1\ndef c3, 0, 1, 0, 1\nm4x4 oPos, v0, c4\nmov oD0, c3\n";
    ID3DXBuffer *constants;
    ID3DXBuffer *code;
    ID3DXBuffer *messages;
    OK(D3DXAssembleShader(text, sizeof text - 1, 0, &constants, &code, NULL));
    CHECK(constants->GetBufferSize() == 20 && *(DWORD *)constants->GetBufferPointer() == D3DVSD_CONST(3, 1));

    const DWORD declaration[] = {D3DVSD_STREAM(0), D3DVSD_REG(0, D3DVSDT_FLOAT3), D3DVSD_END()};
    DWORD shader;
    D3DXMATRIX half;
    OK(device->CreateVertexShader(declaration, (DWORD *)code->GetBufferPointer(), &shader, 0));
    OK(device->SetVertexShader(shader));
    OK(device->SetVertexShaderConstant(4, D3DXMatrixScaling(&half, 0.5f, 0.5f, 1), 4));
    draw(quad(red));
    CHECK(pixel() == green && pixel(8, 8) == 0xff000000);
    CHECK(constants->Release() + code->Release() == 0);

    char name[32];
    CHECK(FAILED(D3DXAssembleShader("vs.1.1\nmove", 11, 0, NULL, &code, &messages)) && !code && messages->Release() == 0);
    CHECK(SUCCEEDED(D3DXGetErrorStringA(D3DERR_DEVICELOST, name, 11)) && !std::strcmp(name, "D3DERR_DEV"));
}

static void d3dx_saves_loads_and_filters_a_texture() {
    IDirect3DSurface8 *surface;
    IDirect3DTexture8 *texture = texture_in(D3DPOOL_MANAGED, 0, &surface);
    fill(surface, blue);
    OK(D3DXSaveTextureToFileA("blue.dds", D3DXIFF_DDS, texture, NULL));
    surface->Release();

    OK(D3DXCreateTextureFromFileA(device, "BLUE.DDS", &texture));
    OK(D3DXFilterTexture(texture, NULL, 0, D3DX_DEFAULT));
    OK(device->SetTexture(0, texture));
    draw(quad(0xffffffff));
    CHECK(pixel() == blue && texture->GetLevelCount() == 3 && texture->Release() == 0);
    CHECK(D3DXCreateTextureFromFileA(device, "absent.dds", &texture) == D3DXERR_INVALIDDATA && !texture);
}
#endif

int main() {
    IDirect3D8 *direct3d = Direct3DCreate8(D3D_SDK_VERSION);
    presentation.BackBufferWidth = presentation.BackBufferHeight = 64;
    presentation.BackBufferFormat = D3DFMT_A8R8G8B8;
    presentation.SwapEffect = D3DSWAPEFFECT_DISCARD;
    presentation.Windowed = presentation.EnableAutoDepthStencil = TRUE;
    presentation.AutoDepthStencilFormat = D3DFMT_D24S8;
    OK(direct3d->CreateDevice(0, D3DDEVTYPE_HAL, NULL, D3DCREATE_MIXED_VERTEXPROCESSING, &presentation, &device));
    OK(device->BeginScene());

    for (auto rule : {
             the_base_vertex_goes_with_the_indices_and_into_state_blocks,
             a_shader_takes_its_inputs_and_constants_from_its_declaration,
             z_bias_brings_a_surface_forward,
             copy_rects_goes_between_any_two_pools,
             copy_rects_takes_compressed_levels_smaller_than_a_block,
             only_a_dirty_rectangle_is_updated,
             vertices_are_processed_into_an_fvf_buffer,
             a_reset_needs_the_default_pool_empty_and_keeps_shaders,
#ifndef _WIN32
             a_refusal_names_the_call_of_direct3d_8,
             d3dx_assembles_a_shader_and_its_constants,
             d3dx_saves_loads_and_filters_a_texture,
#endif
         }) {
        start();
        rule();
    }

    // The device goes with the last of its resources, though shaders still have handles.
    IDirect3DSurface8 *last;
    OK(device->CreateImageSurface(1, 1, D3DFMT_R8G8B8, &last));
    CHECK(device->Release() == 1 && last->Release() == 0 && direct3d->Release() == 0);
    return failures;
}
