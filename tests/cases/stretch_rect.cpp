// StretchRect, which is a copy, a resolve or a draw, according to its surfaces and to the adapter.
#include "harness.h"

// Red and green above, blue and yellow below.
static void paint_quarters(IDirect3DSurface9 *surface) {
    const D3DCOLOR colours[] = {red, green, blue, yellow};
    D3DSURFACE_DESC desc;
    OK(surface->GetDesc(&desc));
    const LONG half = desc.Width / 2;
    for (int i = 0; i < 4; i++) {
        const RECT quarter = {i % 2 * half, i / 2 * half, (i % 2 + 1) * half, (i / 2 + 1) * half};
        OK(dev->ColorFill(surface, &quarter, colours[i]));
    }
}

// Stretches the quarters over cells 1, 2, 5 and 6.
static void expect_quarters(IDirect3DSurface9 *source, CALLER_LINE) {
    const RECT four_cells = {16, 0, 48, 32};
    OK(dev->StretchRect(source, nullptr, current_target(), &four_cells, D3DTEXF_POINT));
    expect(0, {grey, red, green, grey, grey, blue, yellow, grey, grey}, line);
    next_frame();
}

PICTURE_CASE(copies_enlarges_and_shrinks_upright) {
    for (int size : {32, 2, 128}) {
        context = text("(size %d)", size);
        auto source = render_target(size);
        paint_quarters(source);
        expect_quarters(source);
    }
}

PICTURE_CASE(converts_between_formats) {
    for (D3DFORMAT format : {D3DFMT_X8R8G8B8, D3DFMT_R5G6B5, D3DFMT_A8B8G8R8, D3DFMT_A2R10G10B10}) {
        context = text("(format %d)", format);
        auto source = render_target(32);
        auto between = render_target(32, format);
        paint_quarters(source);
        OK(dev->StretchRect(source, nullptr, between, nullptr, D3DTEXF_NONE));
        expect_quarters(between);
    }
}

PICTURE_CASE(reads_plain_surfaces_levels_and_cube_faces) {
    Com<IDirect3DCubeTexture9> cube;
    Surface face;
    OK(dev->CreateCubeTexture(16, 1, D3DUSAGE_RENDERTARGET, argb, D3DPOOL_DEFAULT, cube.out(), nullptr));
    OK(cube->GetCubeMapSurface(D3DCUBEMAP_FACE_NEGATIVE_Y, 0, face.out()));
    auto texture = blank_texture(32, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET, 2);
    const Surface sources[] = {plain_surface(16, D3DPOOL_DEFAULT), surface_of(texture, 1), std::move(face)};
    for (const Surface &source : sources) {
        context = text("(source %d)", int(&source - sources));
        paint_quarters(source);
        expect_quarters(source);
    }
}

PICTURE_CASE(resolves_whole_and_stretched) {
    for (int size : {32, 8}) {
        context = text("(size %d)", size);
        auto source = multisampled_target(size);
        paint_quarters(source);
        expect_quarters(source);
    }
}

PICTURE_CASE(writes_to_a_multisampled_target) {
    auto source = render_target(8);
    auto between = multisampled_target(32);
    paint_quarters(source);
    OK(dev->StretchRect(source, nullptr, between, nullptr, D3DTEXF_POINT));
    expect_quarters(between);
}

PICTURE_CASE(takes_only_the_source_rectangle) {
    const RECT lower_left = {0, 4, 4, 8};
    const RECT cell = cell_rect(1);
    auto source = render_target(8);
    paint_quarters(source);
    OK(dev->StretchRect(source, &lower_left, current_target(), &cell, D3DTEXF_POINT));
    expect(0, {grey, blue, grey});
}

PICTURE_CASE(linear_filter_averages) {
    const RECT pixel = {0, 0, 1, 1};
    auto source = render_target(2);
    paint_quarters(source);
    OK(dev->StretchRect(source, nullptr, current_target(), &pixel, D3DTEXF_LINEAR));
    expect_pixel(read_back(), 0, 0, 0xff808040);
}

// The copy sees the draws before it and none after it, and no render state applies to it.
PICTURE_CASE(keeps_its_place_among_draws_and_ignores_state) {
    const RECT from = cell_rect(0);
    const RECT to = cell_rect(1);
    const RECT nowhere = {0, 0, 1, 1};
    auto between = render_target(8);
    draw(quad(0, green));
    OK(dev->SetScissorRect(&nowhere));
    set_state(D3DRS_SCISSORTESTENABLE, TRUE);
    set_state(D3DRS_COLORWRITEENABLE, 0);
    OK(dev->StretchRect(current_target(), &from, between, nullptr, D3DTEXF_POINT));
    OK(dev->StretchRect(between, nullptr, current_target(), &to, D3DTEXF_POINT));
    set_state(D3DRS_COLORWRITEENABLE, 15);
    set_state(D3DRS_SCISSORTESTENABLE, FALSE);
    draw(quad(0, blue));
    expect(0, {blue, green});
}

CASE(copies_depth_outside_a_scene) {
    auto source = depth_buffer(64, 64);
    auto copy = depth_buffer(64, 64);
    Detour detour(current_target(), source);
    OK(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, 1, 0));
    set_state(D3DRS_ZENABLE, TRUE);
    draw(at_depth(quad(0, green), 0.25f));
    INVALID(dev->StretchRect(source, nullptr, copy, nullptr, D3DTEXF_NONE));
    OK(dev->EndScene());
    OK(dev->StretchRect(source, nullptr, copy, nullptr, D3DTEXF_NONE));
    OK(dev->BeginScene());
    OK(dev->SetDepthStencilSurface(copy));
    draw(quad(0, red));
    draw(quad(1, blue));
    expect(0, {green, blue});
}

// The resolve cannot be done by the pass that draws, since that pass samples the texture.
CASE(resolves_into_a_texture_that_the_target_has_sampled) {
    auto texture = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    auto target = multisampled_target(64);
    OK(dev->ColorFill(surface_of(texture), nullptr, green));
    {
        Detour detour(target, nullptr);
        clear_target(blue);
        draw_texel(5, texture);
    }
    OK(dev->StretchRect(target, nullptr, surface_of(texture), nullptr, D3DTEXF_NONE));
    draw_texel(0, texture, 0.375f, 0.375f);
    draw_texel(1, texture, 0.875f, 0.875f);
    expect(0, {green, blue});
}

CASE(resolve_into_one_face_leaves_the_others) {
    Com<IDirect3DCubeTexture9> cube;
    OK(dev->CreateCubeTexture(64, 1, D3DUSAGE_RENDERTARGET, argb, D3DPOOL_DEFAULT, cube.out(), nullptr));
    Surface faces[6];
    for (int face = 0; face < 6; face++) {
        OK(cube->GetCubeMapSurface(D3DCUBEMAP_FACES(face), 0, faces[face].out()));
        OK(dev->ColorFill(faces[face], nullptr, blue));
    }
    auto target = multisampled_target(64);
    OK(dev->ColorFill(target, nullptr, green));
    OK(dev->StretchRect(target, nullptr, faces[2], nullptr, D3DTEXF_NONE));
    for (int face = 0; face < 6; face++) {
        const RECT cell = cell_rect(face);
        OK(dev->StretchRect(faces[face], nullptr, current_target(), &cell, D3DTEXF_POINT));
    }
    expect(0, {blue, blue, green, blue, blue, blue});
}
