// Reset and the lost device, through the standard interface, where a failed Reset is the one way to lose a device.
#include "marked_texture.h"

static void expect_blocks_reset(IUnknown *blocker, CALLER_LINE) {
    context = text("(from line %d)", line);
    INVALID(reset());
    RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
    blocker->Release();
    OK(reset());
    OK(dev->TestCooperativeLevel());
}

template <class T> static IUnknown *new_reference(const Com<T> &object) {
    object->AddRef();
    return object;
}

CASE(default_pool_blocks_reset) {
    OK(dev->EndScene());
    IUnknown *blocker = new_reference(blank_buffer(64, dynamic, D3DPOOL_DEFAULT));
    expect_blocks_reset(blocker);
    blocker = new_reference(blank_index_buffer(64, 0, D3DPOOL_DEFAULT));
    expect_blocks_reset(blocker);
    blocker = new_reference(blank_texture(8, D3DPOOL_DEFAULT));
    expect_blocks_reset(blocker);
    blocker = new_reference(current_target());
    expect_blocks_reset(blocker);
    begin_frame();
}

PICTURE_CASE(reset_keeps_other_pools_and_clears_state) {
    auto managed = quad_buffer(0, 1, red);
    auto system = quad_buffer(1, 1, green, 0, D3DPOOL_SYSTEMMEM);
    MarkedTexture texture(shape_2d(16, 16, 2), D3DPOOL_MANAGED);
    texture.paint_all(old_texels);
    texture.expect(everywhere(old_texels));
    bind_stream(managed);
    OK(dev->EndScene());
    OK(reset());

    VertexBuffer bound;
    UINT offset;
    UINT stride;
    DWORD lighting;
    OK(dev->GetStreamSource(0, bound.out(), &offset, &stride));
    OK(dev->GetRenderState(D3DRS_LIGHTING, &lighting));
    CHECK(bound == nullptr);
    CHECK(lighting == TRUE);

    begin_frame();
    draw(managed, 0, 1);
    draw(system, 0, 1);
    expect(0, {red, green});
    texture.expect(everywhere(old_texels));
}

// Reset fails while a default-pool resource lives. The game can still lock it, release it and try again,
// and managed resources keep their contents (Dear ImGui pull request 2520, DXVK commit 52ac271ac).
PICTURE_CASE(reset_with_live_resource) {
    auto kept_buffer = quad_buffer(0, 1, green);
    auto kept_texture = solid_texture(4, blue);
    auto forgotten = quad_buffer(0, 1, red, dynamic, D3DPOOL_DEFAULT);
    draw(kept_buffer, 0, 1);
    draw_texel(1, kept_texture);
    draw(forgotten, 0, 1);
    OK(dev->EndScene());
    INVALID(reset());

    RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
    RETURNS(D3DERR_DEVICELOST, present());
    store(forgotten, 0, quad(0, red), D3DLOCK_DISCARD);
    auto made_while_lost = quad_buffer(2, 1, yellow);
    forgotten.release();
    OK(reset());
    OK(dev->TestCooperativeLevel());

    begin_frame();
    draw(kept_buffer, 0, 1);
    draw_texel(1, kept_texture);
    draw(made_while_lost, 0, 1);
    expect(0, {green, blue, yellow});
    next_frame();
}

// The first write to a new buffer may be a NOOVERWRITE one, and a buffer that is only bound does not block Reset.
PICTURE_CASE(refill_after_reset) {
    for (int cell = 0; cell < 3; cell++) {
        auto buffer = blank_buffer(sizeof(Quad), dynamic, D3DPOOL_DEFAULT);
        store(buffer, 0, quad(cell, colour_of(cell)), D3DLOCK_NOOVERWRITE);
        draw(buffer, 0, 1);
        expect(cell, {colour_of(cell)});
        buffer.release();
        reset_between_frames();
    }
}

CASE(refusal_of_reset_names_what_is_held) {
    Com<IDirect3DStateBlock9> block;
    OK(dev->CreateStateBlock(D3DSBT_ALL, block.out()));
    auto buffer = blank_buffer(1234, 0, D3DPOOL_DEFAULT);
    bind_stream(buffer);
    OK(dev->EndScene());
    INVALID(reset());
    for (const char *words : {"Reset", "vertex buffer of 1234 bytes", "the state block"}) CHECK(reason_has(words));
    block.release();
    buffer.release();
    OK(reset());
    begin_frame();
}
