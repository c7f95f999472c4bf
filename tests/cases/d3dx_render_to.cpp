// D3DX's helpers that draw scenes into surfaces and environment maps.
#include "harness.h"

#include <d3d9_wgpu.h>
#include <d3dx9.h>

using namespace d3d9;

constexpr D3DCOLOR face_colours[] = {red, cyan, green, 0xffff00ff, blue, yellow};

// The helpers begin scenes of their own.
template <class Body> void outside_scene(Body body) {
    OK(dev->EndScene());
    body();
    OK(dev->BeginScene());
}

Pixels texels_of(IDirect3DSurface9 *surface) {
    Surface copy = plain_surface(64, D3DPOOL_SYSTEMMEM);
    D3DLOCKED_RECT locked;
    Pixels pixels(64 * 64);
    OK(D3DXLoadSurfaceFromSurface(copy, nullptr, nullptr, surface, nullptr, nullptr, D3DX_FILTER_NONE, 0));
    OK(copy->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    for (int y = 0; y < 64; y++) std::memcpy(&pixels[y * 64], (char *)locked.pBits + y * locked.Pitch, 64 * 4);
    OK(copy->UnlockRect());
    return pixels;
}

void draw_faces(ID3DXRenderToEnvMap *helper) {
    for (int face = 0; face < 6; face++) {
        OK(helper->Face(D3DCUBEMAP_FACES(face), D3DX_FILTER_LINEAR));
        clear_target(face_colours[face]);
    }
    OK(helper->End(D3DX_FILTER_LINEAR));
}

CASE(a_scene_reaches_every_level_of_a_texture_in_any_pool) {
    const std::tuple<D3DPOOL, DWORD, D3DFORMAT> homes[] = {
        {D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET, argb},
        {D3DPOOL_DEFAULT, 0, argb},
        {D3DPOOL_MANAGED, 0, argb},
        {D3DPOOL_MANAGED, 0, D3DFMT_DXT1},
        {D3DPOOL_SYSTEMMEM, 0, D3DFMT_R5G6B5},
    };
    for (auto [pool, usage, format] : homes) {
        context = text("(pool %d, usage %d, format %d)", pool, usage, format);
        Texture texture = blank_texture(32, pool, usage, 3, format);
        Com<ID3DXRenderToSurface> helper;
        OK(D3DXCreateRenderToSurface(dev, 32, 32, format, TRUE, D3DFMT_D24S8, helper.out()));
        OK(dev->EndScene());
        OK(helper->BeginScene(surface_of(texture), nullptr));
        OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, blue, 1, 0));
        draw(quad(1, red));
        OK(helper->EndScene(D3DX_DEFAULT));
        OK(dev->BeginScene());
        for (int level = 0; level < 3; level++) {
            const Pixels pixels = texels_of(surface_of(texture, level));
            expect_area(pixels, {0, 0, 16 >> level, 32 >> level}, blue);
            expect_area(pixels, {16 >> level, 0, 32 >> level, 16 >> level}, red);
        }
    }
}

CASE(the_programs_targets_come_back) {
    const D3DVIEWPORT9 own = {1, 2, 63, 62, 0, 0.5f}, part = {0, 0, 16, 32, 0, 1};
    Surface screen = current_target(), second = render_target(64), target = render_target(32), found;
    Com<ID3DXRenderToSurface> helper;
    D3DVIEWPORT9 viewport;
    OK(D3DXCreateRenderToSurface(dev, 32, 32, argb, FALSE, D3DFMT_UNKNOWN, helper.out()));
    OK(dev->ColorFill(target, nullptr, blue));
    OK(dev->SetRenderTarget(1, second));
    OK(dev->SetViewport(&own));
    INVALID(helper->BeginScene(target, nullptr));  // The program's own scene is open.
    outside_scene([&] {
        INVALID(helper->BeginScene(second, nullptr));
        CHECK(reason_has("64x64"));
        OK(helper->BeginScene(target, &part));
        RETURNS(D3DERR_NOTFOUND, dev->GetRenderTarget(1, found.out()));
        RETURNS(D3DERR_NOTFOUND, dev->GetDepthStencilSurface(found.out()));
        clear_target(green);
        OK(helper->EndScene(D3DX_FILTER_NONE));
    });
    OK(dev->GetViewport(&viewport));
    OK(dev->GetRenderTarget(1, found.out()));
    CHECK(current_target() == screen && found == second && std::memcmp(&viewport, &own, sizeof own) == 0);
    OK(dev->SetRenderTarget(1, nullptr));
    OK(dev->SetRenderTarget(0, screen));
    expect_area(texels_of(target), {0, 0, 16, 32}, green);
    expect_area(texels_of(target), {16, 0, 32, 32}, blue);
}

CASE(a_scene_that_the_program_has_ended_still_reaches_its_surface) {
    const Texture texture = blank_texture(32, D3DPOOL_MANAGED, 0, 1);
    Com<ID3DXRenderToSurface> helper;
    OK(D3DXCreateRenderToSurface(dev, 32, 32, argb, FALSE, D3DFMT_UNKNOWN, helper.out()));
    outside_scene([&] {
        OK(helper->BeginScene(surface_of(texture), nullptr));
        clear_target(green);
        OK(dev->EndScene());
        OK(helper->EndScene(D3DX_FILTER_NONE));
    });
    expect_area(texels_of(surface_of(texture)), {0, 0, 32, 32}, green);
}

CASE(each_face_of_a_cube_gets_its_scene) {
    for (DWORD usage : {0, D3DUSAGE_RENDERTARGET}) {
        Com<IDirect3DCubeTexture9> cube;
        Com<ID3DXRenderToEnvMap> helper;
        OK(dev->CreateCubeTexture(16, 0, usage, argb, usage ? D3DPOOL_DEFAULT : D3DPOOL_MANAGED, cube.out(), nullptr));
        OK(D3DXCreateRenderToEnvMap(dev, 16, 0, argb, TRUE, D3DFMT_D16, helper.out()));
        outside_scene([&] {
            OK(helper->BeginCube(cube));
            draw_faces(helper);
        });
        for (int face = 0; face < 6; face++) {
            Surface level;
            OK(cube->GetCubeMapSurface(D3DCUBEMAP_FACES(face), 2, level.out()));
            expect_area(texels_of(level), {0, 0, 4, 4}, face_colours[face]);
        }
    }
}

// The distances are those in the pictures of Microsoft's D3DX.
CASE(flat_maps_hold_the_faces_where_windows_puts_them) {
    Texture first = blank_texture(64, D3DPOOL_MANAGED), second = blank_texture(64, D3DPOOL_MANAGED);
    Com<ID3DXRenderToEnvMap> helper;
    auto expect_map = [](IDirect3DTexture9 *texture, D3DCOLOR middle, int reach, CALLER_LINE) {
        const Pixels pixels = texels_of(surface_of(texture));
        expect_area(pixels, {33 - reach, 31, 31 + reach, 33}, middle, line);
        expect_pixel(pixels, 33 + reach, 32, face_colours[D3DCUBEMAP_FACE_POSITIVE_X], line);
        expect_pixel(pixels, 32, 30 - reach, face_colours[D3DCUBEMAP_FACE_POSITIVE_Y], line);
    };
    OK(D3DXCreateRenderToEnvMap(dev, 64, 1, argb, FALSE, D3DFMT_UNKNOWN, helper.out()));
    OK(dev->EndScene());

    OK(helper->BeginSphere(first));
    draw_faces(helper);
    expect_map(first, yellow, 12);
    expect_pixel(texels_of(surface_of(first)), 1, 1, blue);

    OK(helper->BeginHemisphere(first, second));
    draw_faces(helper);
    expect_map(first, yellow, 23);
    expect_map(second, blue, 23);

    OK(helper->BeginParabolic(first, second));
    draw_faces(helper);
    expect_map(first, yellow, 13);
    expect_map(second, blue, 13);

    OK(helper->OnLostDevice());
    OK(reset());
    begin_frame();
}

CASE(the_version_and_the_driver_are_direct3d_9s) {
    CHECK(D3DXCheckVersion(D3D_SDK_VERSION, D3DX_SDK_VERSION) && !D3DXCheckVersion(D3D_SDK_VERSION, 42));
    CHECK(D3DXGetDriverLevel(dev) == 900 && D3DXGetDriverLevel(nullptr) == 0);
    CHECK(!D3DXDebugMute(TRUE) && D3DXDebugMute(FALSE));
}
