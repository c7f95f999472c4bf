// The depth and stencil tests, and reading depth.
#include "harness.h"

PICTURE_CASE(depth_test_needs_a_depth_buffer) {
    set_state(D3DRS_ZENABLE, TRUE);
    draw(at_depth(quad(0, green), 0.25f));
    draw(at_depth(quad(0, red), 0.75f));
    expect(0, {has_depth_buffer ? green : red});
}

// A viewport with MinZ = MaxZ from 0.5 up gives exactly that depth (Space Marine; measured on Windows for DXVK
// commit d11878e79).
CASE(viewport_of_one_depth) {
    const D3DVIEWPORT9 flat = {0, 0, 64, 64, 0.75f, 0.75f};
    const D3DVIEWPORT9 whole = {0, 0, 64, 64, 0, 1};
    OK(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, 0.7502f, 0));
    OK(dev->SetViewport(&flat));
    set_state(D3DRS_ZENABLE, TRUE);
    draw(untransformed(at_depth(quad(0, white), 0.9f)));
    OK(dev->SetViewport(&whole));
    expect(0, {white});
}

// A 1 x 1 target that is not written does not limit depth drawing. Dead Space draws its shadow maps so wherever
// DF24 is offered (DXVK pull request 2573; measured on Windows for commit 9466f4394).
CASE(depth_pass_with_tiny_target) {
    const D3DVIEWPORT9 whole = {0, 0, 64, 64, 0, 1};
    auto back_buffer = current_target();
    OK(dev->SetRenderTarget(0, render_target(1)));
    OK(dev->SetViewport(&whole));
    set_state(D3DRS_ZENABLE, TRUE);
    set_state(D3DRS_COLORWRITEENABLE, 0);
    draw(at_depth(quad(1, red), 0.25f));
    set_state(D3DRS_COLORWRITEENABLE, 15);
    OK(dev->SetRenderTarget(0, back_buffer));
    draw(quad(0, green));
    draw(quad(1, red));
    expect(0, {green, grey});
}

// ---- Stencil ----

static void clear_stencil(DWORD value) { OK(dev->Clear(0, nullptr, D3DCLEAR_STENCIL, 0, 1, value)); }

// Fills a cell in green where its stencil has `value`. Call it with a stencil test that changes nothing.
static void show_stencil(int cell, DWORD value) {
    set_state(D3DRS_STENCILFUNC, D3DCMP_EQUAL);
    set_state(D3DRS_STENCILREF, value);
    draw(at_depth(quad(cell, green), 0));
    set_state(D3DRS_STENCILFUNC, D3DCMP_ALWAYS);
}

CASE(each_stencil_operation_gives_its_value) {
    const struct { D3DSTENCILOP operation; DWORD before, after; } rows[] = {
        {D3DSTENCILOP_KEEP, 5, 5},        {D3DSTENCILOP_ZERO, 5, 0},    {D3DSTENCILOP_REPLACE, 5, 0x33},
        {D3DSTENCILOP_INCRSAT, 255, 255}, {D3DSTENCILOP_INCRSAT, 5, 6}, {D3DSTENCILOP_DECRSAT, 0, 0},
        {D3DSTENCILOP_INVERT, 5, 0xfa},   {D3DSTENCILOP_INCR, 255, 0},  {D3DSTENCILOP_DECR, 0, 255},
    };
    set_state(D3DRS_STENCILENABLE, TRUE);
    int cell = 0;
    for (auto [operation, before, after] : rows) {
        clear_stencil(before);
        set_state(D3DRS_STENCILREF, 0x33);
        set_state(D3DRS_STENCILPASS, operation);
        draw(quad(cell, red));
        set_state(D3DRS_STENCILPASS, D3DSTENCILOP_KEEP);
        show_stencil(cell++, after);
    }
    set_state(D3DRS_STENCILENABLE, FALSE);
    expect(0, std::vector(cell, green));
}

CASE(stencil_masks_limit_what_is_compared_and_written) {
    clear_stencil(0x0f);
    set_state(D3DRS_STENCILENABLE, TRUE);
    set_state(D3DRS_STENCILWRITEMASK, 0x3c);
    set_state(D3DRS_STENCILPASS, D3DSTENCILOP_INVERT);
    draw(square(0, 0, 48, red));
    set_state(D3DRS_STENCILPASS, D3DSTENCILOP_KEEP);
    show_stencil(0, 0x33);
    show_stencil(1, 0xf3);
    set_state(D3DRS_STENCILMASK, 0x0f);
    show_stencil(2, 0xf3);
    set_state(D3DRS_STENCILENABLE, FALSE);
    expect(0, {green, red, green});
}

// A shadow volume counts the faces that fail the depth test: up for one side, and down for the other.
CASE(two_sided_stencil_tells_the_faces_apart) {
    Quad counterclockwise = quad(1, red);
    std::reverse(counterclockwise.begin(), counterclockwise.end());
    OK(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, 0, 0.25f, 8));
    set_state(D3DRS_ZENABLE, TRUE);
    set_state(D3DRS_CULLMODE, D3DCULL_NONE);
    set_state(D3DRS_STENCILENABLE, TRUE);
    set_state(D3DRS_TWOSIDEDSTENCILMODE, TRUE);
    set_state(D3DRS_STENCILZFAIL, D3DSTENCILOP_INCR);
    set_state(D3DRS_CCW_STENCILZFAIL, D3DSTENCILOP_DECR);
    draw(quad(0, red));
    draw(counterclockwise);
    show_stencil(0, 9);
    show_stencil(1, 7);
    show_stencil(2, 9);
    set_state(D3DRS_STENCILENABLE, FALSE);
    expect(0, {green, green, grey});
}

CASE(clear_of_a_rectangle_keeps_the_rest_and_the_other_buffers) {
    const D3DRECT second_cell = {16, 0, 32, 16};
    clear_stencil(1);
    OK(dev->Clear(1, &second_cell, D3DCLEAR_STENCIL, red, 0, 2));
    set_state(D3DRS_STENCILENABLE, TRUE);
    for (int cell : {0, 1}) show_stencil(cell, 2);
    set_state(D3DRS_STENCILENABLE, FALSE);
    expect(0, {grey, green});
    set_state(D3DRS_ZENABLE, TRUE);
    draw(quad(1, blue));
    expect(1, {blue});
}

PICTURE_CASE(stencil_test_needs_a_stencil_buffer) {
    set_state(D3DRS_STENCILENABLE, TRUE);
    set_state(D3DRS_STENCILFUNC, D3DCMP_NEVER);
    draw(quad(0, green));
    set_state(D3DRS_STENCILENABLE, FALSE);
    expect(0, {has_depth_buffer ? grey : green});
}

// ---- Reading depth ----

// Soft particles and deferred lights test against the depth buffer while they sample it.
CASE(depth_texture_is_sampled_while_it_is_tested) {
    auto texture = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_DEPTHSTENCIL, 1, vendor_format("INTZ"));
    Detour detour(current_target(), surface_of(texture));
    OK(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, 0.75f, 0));
    set_state(D3DRS_ZENABLE, TRUE);
    draw(at_depth(quad(0, red), 0.25f));
    set_state(D3DRS_ZWRITEENABLE, FALSE);
    draw_texel(0, texture, 0.9f, 0.9f);
    draw_texel(1, texture, 0.1f, 0.1f);
    draw_texel(2, texture, 0.9f, 0.9f);
    expect(0, {red, 0xff404040, 0xffbfbfbf});
}

CASE(lockable_depth_holds_what_was_drawn) {
    if (!offers_format(D3DFMT_D16_LOCKABLE, D3DUSAGE_DEPTHSTENCIL, D3DRTYPE_SURFACE)) skip("depth cannot be locked");
    Surface depth;
    OK(dev->CreateDepthStencilSurface(64, 64, D3DFMT_D16_LOCKABLE, D3DMULTISAMPLE_NONE, 0, FALSE, depth.out(),
                                      nullptr));
    Detour detour(current_target(), depth);
    OK(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, 1, 0));
    set_state(D3DRS_ZENABLE, TRUE);
    draw(at_depth(quad(0, green), 0.25f));
    D3DLOCKED_RECT locked;
    OK(depth->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    const WORD *first_row = (WORD *)locked.pBits;
    CHECK(std::abs(first_row[8] - 0x4000) <= 1);
    CHECK(first_row[24] == 0xffff);
    OK(depth->UnlockRect());
}
