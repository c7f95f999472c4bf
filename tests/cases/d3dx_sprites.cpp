// D3DX's sprites and lines: their pixels, their order, and the states that they leave.
#include "harness.h"

#include <d3d9_wgpu.h>
#include <d3dx9.h>

using namespace d3d9;

using Sprite = Com<ID3DXSprite>;
using Line = Com<ID3DXLine>;

Sprite new_sprite() {
    Sprite sprite;
    OK(D3DXCreateSprite(dev, sprite.out()));
    return sprite;
}

Line new_line(float width) {
    Line line;
    OK(D3DXCreateLine(dev, line.out()));
    OK(line->SetWidth(width));
    return line;
}

void queue(ID3DXSprite *sprite, IDirect3DTexture9 *texture, D3DXVECTOR3 position, D3DCOLOR colour = white) {
    OK(sprite->Draw(texture, nullptr, nullptr, &position, colour));
}

void stroke(ID3DXLine *line, const std::vector<D3DXVECTOR2> &points, D3DCOLOR colour = white) {
    OK(line->Draw(points.data(), points.size(), colour));
}

DWORD state_of(D3DRENDERSTATETYPE state) {
    DWORD value;
    OK(dev->GetRenderState(state, &value));
    return value;
}

// 16 x 16 texels: red, with a green top right quarter.
Texture marked() {
    Texture texture = solid_texture(16, red);
    fill_rect(texture, {8, 0, 16, 8}, green);
    return texture;
}

// ---- Sprites ----

CASE(a_sprite_puts_each_texel_on_a_pixel) {
    Sprite sprite = new_sprite();
    Texture texture = marked();
    const D3DVIEWPORT9 inset = {8, 4, 50, 40, 0, 1};
    const RECT part = {6, 6, 10, 10};
    const Pixels pixels = drawn_aside([&] {
        OK(dev->SetViewport(&inset));
        OK(sprite->Begin(0));
        queue(sprite, texture, {16, 16, 0});
        OK(sprite->Draw(texture, &part, &D3DXVECTOR3(2, 2, 0), &D3DXVECTOR3(42, 10, 0), white));
        OK(sprite->End());
    });
    expect_area(pixels, {16, 16, 24, 32}, red);
    expect_area(pixels, {24, 16, 32, 24}, green);
    expect_area(pixels, {32, 15, 33, 33}, black);
    expect_area(pixels, {15, 15, 33, 16}, black);
    expect_area(pixels, {42, 8, 44, 10}, green);
    expect_area(pixels, {40, 10, 44, 12}, red);
}

CASE(a_sprite_keeps_the_transform_that_it_was_queued_with) {
    Sprite sprite = new_sprite();
    Texture texture = solid_texture(4, white);
    OK(sprite->Begin(D3DXSPRITE_ALPHABLEND));
    OK(sprite->SetTransform(&D3DXMATRIX(scale_and_move({4, 4, 1}, {16, 0, 0}))));
    queue(sprite, texture, {0, 0, 0}, blue);
    OK(sprite->SetTransform(&D3DXMATRIX(scale_and_move({4, 4, 1}))));
    queue(sprite, texture, {8, 0, 0}, 0x80ff0000);
    OK(sprite->End());
    expect(0, {grey, blue, 0xffa02020, grey});
}

// The orders are those of Microsoft's D3DX, which on the screen takes a greater z to be nearer.
CASE(sprites_are_sorted_as_their_flags_ask) {
    Sprite sprite = new_sprite();
    Texture first = solid_texture(16, white), second = solid_texture(16, white);
    D3DXMATRIX projection;
    set_transform(D3DTS_PROJECTION, *D3DXMatrixOrthoOffCenterLH(&projection, 0.5f, 64.5f, 64.5f, 0.5f, 0, 1));
    OK(sprite->SetWorldViewLH(nullptr, nullptr));
    const std::pair<DWORD, D3DCOLOR> last_drawn[] = {
        {0, yellow},
        {D3DXSPRITE_SORT_TEXTURE, blue},
        {D3DXSPRITE_SORT_DEPTH_BACKTOFRONT, green},
        {D3DXSPRITE_SORT_DEPTH_FRONTTOBACK, red},
        {D3DXSPRITE_SORT_DEPTH_BACKTOFRONT | D3DXSPRITE_OBJECTSPACE, red},
        {D3DXSPRITE_SORT_DEPTH_FRONTTOBACK | D3DXSPRITE_OBJECTSPACE | D3DXSPRITE_SORT_TEXTURE, green},
    };
    for (auto [flags, colour] : last_drawn) {
        context = text("(flags %#x)", (unsigned)flags);
        OK(sprite->Begin(flags));
        queue(sprite, first, {0, 0, 0.1f}, red);
        queue(sprite, second, {0, 0, 0.9f}, green);
        queue(sprite, second, {0, 0, 0.5f}, blue);
        queue(sprite, first, {0, 0, 0.5f}, yellow);
        OK(sprite->End());
        expect(0, {colour});
    }
}

CASE(a_billboard_faces_a_turned_camera) {
    Sprite sprite = new_sprite();
    D3DXMATRIX view, projection;
    set_transform(D3DTS_VIEW, *D3DXMatrixRotationY(&view, D3DX_PI / 2));
    set_transform(D3DTS_PROJECTION, *D3DXMatrixOrthoOffCenterLH(&projection, 0.5f, 64.5f, 64.5f, 0.5f, 0, 10));
    OK(sprite->SetWorldViewLH(nullptr, &view));
    OK(sprite->Begin(D3DXSPRITE_BILLBOARD | D3DXSPRITE_OBJECTSPACE));
    queue(sprite, solid_texture(16, green), {-5, 0, 16});
    OK(sprite->End());
    expect(0, {grey, green, grey});
}

CASE(more_sprites_than_the_buffer_holds_take_few_draws) {
    Sprite sprite = new_sprite();
    Texture textures[] = {solid_texture(1, white), solid_texture(1, white)};
    const uint64_t draws = growth(&Counters::DrawsAsked, [&] {
        OK(sprite->Begin(D3DXSPRITE_SORT_TEXTURE));
        for (int i = 0; i < 10 * 1024; i++)
            queue(sprite, textures[i % 2], D3DXVECTOR3(i % 64, i / 64 % 16, 0), colour_of(i / 1024));
        OK(sprite->End());
        expect(0, std::vector<D3DCOLOR>(4, colour_of(9)));
    });
    expect_at_most("draws", draws, 4);
}

CASE(a_sprite_restores_the_states_that_it_set) {
    Sprite sprite = new_sprite();
    Texture own = solid_texture(4, blue);
    set_state(D3DRS_FILLMODE, D3DFILL_WIREFRAME);
    OK(dev->SetTexture(0, own));
    OK(sprite->Begin(D3DXSPRITE_ALPHABLEND));
    queue(sprite, solid_texture(16, green), {0, 0, 0});
    OK(sprite->End());
    CHECK(state_of(D3DRS_FILLMODE) == D3DFILL_WIREFRAME && !state_of(D3DRS_ALPHABLENDENABLE));
    set_state(D3DRS_FILLMODE, D3DFILL_SOLID);
    draw(quad(1, white));
    expect(0, {green, blue});

    OK(sprite->Begin(D3DXSPRITE_ALPHABLEND | D3DXSPRITE_DONOTMODIFY_RENDERSTATE));
    CHECK(!state_of(D3DRS_ALPHABLENDENABLE));
    OK(sprite->End());
    OK(sprite->Begin(D3DXSPRITE_ALPHABLEND | D3DXSPRITE_DONOTSAVESTATE));
    OK(sprite->End());
    CHECK(state_of(D3DRS_ALPHABLENDENABLE));
}

CASE(calls_out_of_order_are_refused) {
    Sprite sprite = new_sprite();
    INVALID(sprite->Draw(solid_texture(4, red), nullptr, nullptr, nullptr, white));
    INVALID(sprite->Begin(0x1000));
    OK(sprite->Begin(0));
    INVALID(sprite->Begin(0));
    OK(sprite->End());
    INVALID(sprite->End());

    Line line = new_line(1);
    INVALID(line->SetWidth(0));
    INVALID(line->End());
    OK(line->Begin());
    INVALID(line->SetWidth(2));
    INVALID(line->Draw(&D3DXVECTOR2(0, 0), 1, white));
    OK(line->End());
    CHECK(line->GetWidth() == 1);
}

CASE(sprites_and_lines_outlive_a_reset) {
    Sprite sprite = new_sprite();
    Line line = new_line(16);
    Texture texture = solid_texture(16, green);
    for (int round = 0; round < 2; round++) {
        OK(sprite->Begin(0));
        queue(sprite, texture, {0, 0, 0});
        OK(sprite->End());
        stroke(line, {{15.5f, 7.5f}, {31.5f, 7.5f}}, red);
        expect(0, {green, red, grey});
        OK(sprite->OnLostDevice());
        OK(line->OnLostDevice());
        reset_between_frames();
        OK(sprite->OnResetDevice());
        OK(line->OnResetDevice());
    }
}

// ---- Lines ----

CASE(a_line_has_its_width_about_its_points) {
    const Pixels pixels = drawn_aside([] {
        stroke(new_line(1), {{4, 4}, {30, 4}, {30, 20}}, red);
        stroke(new_line(5), {{4, 30}, {30, 30}}, 0x8000ff00);
    });
    expect_area(pixels, {4, 4, 30, 5}, red);
    expect_area(pixels, {30, 5, 31, 20}, red);
    expect_area(pixels, {4, 5, 30, 28}, black);
    expect_area(pixels, {5, 28, 30, 33}, 0xff008000);
    expect_area(pixels, {0, 33, 64, 34}, black);
}

CASE(a_pattern_runs_from_its_lowest_bit_and_round_corners) {
    constexpr DWORD pattern = 0x0f0f00f3;
    for (int scale : {1, 2}) {
        Line line = new_line(3);
        OK(line->SetPattern(pattern));
        OK(line->SetPatternScale(scale));
        const Pixels pixels = drawn_aside([&] { stroke(line, {{4, 4}, {44, 4}, {44, 60}}); });
        auto colour_at = [&](int distance) { return pattern >> distance / scale % 32 & 1 ? white : black; };
        for (int x = 5; x < 42; x++) expect_pixel(pixels, x, 4, colour_at(x - 4));
        for (int y = 7; y < 59; y++) expect_pixel(pixels, 44, y, colour_at(40 + y - 4));
    }
}

CASE(an_antialiased_line_covers_pixels_in_part) {
    Line line = new_line(2);
    OK(line->SetAntialias(TRUE));
    const Pixels pixels = drawn_aside([&] { stroke(line, {{4, 10}, {60, 10}}); });
    int y = 8;
    for (D3DCOLOR colour : {black, 0xff808080, white, 0xff808080, black}) expect_pixel(pixels, 30, y++, colour);
}

CASE(a_line_like_opengls_measures_its_width_along_an_axis) {
    for (BOOL like_opengl : {FALSE, TRUE}) {
        Line line = new_line(5);
        OK(line->SetGLLines(like_opengl));
        const Pixels pixels = drawn_aside([&] { stroke(line, {{8, 8}, {56, 56}}); });
        CHECK(std::count_if(&pixels[32 * 64], &pixels[33 * 64], [](D3DCOLOR colour) { return alike(colour, white); }) ==
              (like_opengl ? 5 : 7));
    }
}

CASE(a_transformed_line_is_projected) {
    const D3DXVECTOR3 points[] = {{-2, 1, 2}, {2, 2, 4}};
    const Pixels pixels = drawn_aside([&] { OK(new_line(3)->DrawTransform(points, 2, &D3DXMATRIX(perspective()), red)); });
    expect_area(pixels, {1, 15, 48, 18}, red);
    expect_area(pixels, {49, 15, 64, 18}, black);
}

CASE(a_strip_longer_than_the_buffer_has_no_gap) {
    std::vector<D3DXVECTOR2> points(16384, D3DXVECTOR2(4, 4));
    points.insert(points.end(), 20000, D3DXVECTOR2(60, 4));
    for (float width : {1.0f, 3.0f})
        expect_area(drawn_aside([&] { stroke(new_line(width), points); }), {5, 4, 60, 5}, white);
}
