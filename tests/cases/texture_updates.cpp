// How texels reach the GPU: UpdateTexture, the managed pool, locks and generated levels.
#include "marked_texture.h"

constexpr Region aligned = {16, 32, 48, 48};

// ---- UpdateTexture ----

CASE(update_goes_from_system_memory_to_the_default_pool) {
    const D3DPOOL pools[] = {D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM, D3DPOOL_SCRATCH};
    for (D3DPOOL from : pools)
        for (D3DPOOL to : pools) {
            context = text("(pool %d to pool %d)", from, to);
            const HRESULT wanted = from == D3DPOOL_SYSTEMMEM && to == D3DPOOL_DEFAULT ? D3D_OK : D3DERR_INVALIDCALL;
            RETURNS(wanted, dev->UpdateTexture(blank_texture(8, from), blank_texture(8, to)));
        }
}

CASE(update_to_another_type_is_refused_and_clears_nothing) {
    UpdatePair pair(shape_2d(8, 8));
    pair.source.add_dirty_null();
    INVALID(dev->UpdateTexture(pair.source.base, MarkedTexture(shape_cube(8), D3DPOOL_DEFAULT).base));
    pair.expect_update_copies({pair.source.whole()});
}

CASE(update_matches_levels_by_size) {
    UpdatePair smaller_target(shape_2d(64, 64, 0), shape_2d(32, 32, 2));
    smaller_target.source.add_dirty({32, 0, 64, 32});
    smaller_target.expect_update_copies({{16, 0, 32, 16}});

    UpdatePair shorter_target(shape_2d(64, 64, 0), shape_2d(64, 64, 2));
    shorter_target.mark_and_expect({aligned});
}

// Wine's tests measured each of these on Windows.
CASE(update_tolerates_some_mismatches) {
    UpdatePair shorter_source(shape_2d(16, 16, 1), shape_2d(16, 16, 3));
    shorter_source.target.expect([](TexelAddress at) { return at.level == 0 ? old_texels : any_texels; });

    UpdatePair dropping_alpha(shape_2d(16, 16, 2, D3DFMT_A8R8G8B8), shape_2d(16, 16, 2, D3DFMT_X8R8G8B8));
    dropping_alpha.target.expect(everywhere(old_texels));

    UpdatePair taller_target(shape_2d(16, 14), shape_2d(16, 16));
    taller_target.target.expect([](TexelAddress at) { return at.y < 14 ? old_texels : any_texels; });
}

PICTURE_CASE(earlier_draws_keep_their_texels) {
    UpdatePair pair(shape_2d(8, 8));
    MarkedTexture managed(shape_2d(8, 8), D3DPOOL_MANAGED);
    MarkedTexture streamed(shape_2d(8, 8), D3DPOOL_DEFAULT, D3DUSAGE_DYNAMIC);
    for (int column = 0; column < 8; column++) {
        const int generation = 3 + column;
        pair.source.paint_level(generation, 0);
        pair.update();
        pair.source.paint_level(30, 0, D3DLOCK_NO_DIRTY_UPDATE);  // The update has taken its copy.
        pair.target.draw({}, {8 * column, 0});
        managed.paint_level(generation, 0);
        managed.draw({}, {8 * column, 8});
        streamed.paint_level(generation, 0, column % 2 ? D3DLOCK_NO_DIRTY_UPDATE : D3DLOCK_DISCARD);
        streamed.draw({}, {8 * column, 16});
    }
    const Pixels pixels = read_back();
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 8; column++) {
            context = text("(row %d, column %d)", row, column);
            managed.expect_drawn(pixels, everywhere(3 + column), {}, {8 * column, 8 * row});
        }
}

// ---- The managed pool ----

// Draws with old texels while its memory holds new ones.
static MarkedTexture stale_managed_texture(Shape shape) {
    MarkedTexture texture(shape, D3DPOOL_MANAGED);
    texture.paint_all(old_texels);
    texture.expect(everywhere(old_texels));
    texture.paint_all(new_texels, D3DLOCK_NO_DIRTY_UPDATE);
    return texture;
}

PICTURE_CASE(managed_texture_uploads_its_dirty_regions) {
    auto texture = stale_managed_texture(shape_2d(64, 64, 2));
    texture.expect(everywhere(old_texels));
    texture.paint_level(new_texels, 1);
    texture.expect(everywhere(old_texels));
    texture.add_dirty(aligned);
    texture.expect(texture.new_inside({aligned}));
    texture.add_dirty_null();
    texture.expect(everywhere(new_texels));
}

CASE(eviction_uploads_everything_again) {
    auto texture = stale_managed_texture(shape_2d(16, 16, 2));
    OK(dev->EvictManagedResources());
    texture.expect(everywhere(new_texels));
}

// ---- Locks ----

static void fill_dxt1(IDirect3DTexture9 *texture, const RECT *area, int size, WORD colour) {
    const WORD block[] = {colour, colour, 0, 0};
    D3DLOCKED_RECT locked;
    OK(texture->LockRect(0, &locked, area, 0));
    for (int y = 0; y < size / 4; y++)
        for (int x = 0; x < size / 4; x++)
            std::memcpy((char *)locked.pBits + y * locked.Pitch + x * sizeof block, block, sizeof block);
    OK(texture->UnlockRect(0));
}

// A lock of one part keeps the rest: in a block format too, and after a draw has sampled it.
PICTURE_CASE(patch_of_drawn_dxt_texture_on_opengl) {
    with_variable("WGPU_BACKEND", "gl");
    const RECT corner = {0, 0, 8, 8};
    auto texture = blank_texture(32, D3DPOOL_MANAGED, 0, 1, D3DFMT_DXT1);
    fill_dxt1(texture, nullptr, 32, 0x07e0);
    draw_texel(0, texture, 0.1f, 0.1f);
    fill_dxt1(texture, &corner, 8, 0x001f);
    draw_texel(1, texture, 0.1f, 0.1f);
    draw_texel(2, texture, 0.9f, 0.9f);
    expect(0, {green, blue, green});
}

// A texel written just before the locked pointer harms nothing (Railroad Tycoon 2, for which Wine 10's
// wined3d/resource.c pads every resource).
CASE(write_before_locked_texture) {
    auto texture = blank_texture(16, D3DPOOL_MANAGED);
    D3DLOCKED_RECT locked;
    OK(texture->LockRect(0, &locked, nullptr, 0));
    std::fill_n((D3DCOLOR *)locked.pBits - 1, 1 + 16 * 16, green);
    OK(texture->UnlockRect(0));
    draw_texel(0, texture);
    expect(0, {green});
    texture.release();
    next_frame();
}

// ---- Generated levels ----

static void paint_halves(IDirect3DTexture9 *texture, D3DCOLOR right) {
    fill_rect(texture, {0, 0, 8, 16}, red);
    fill_rect(texture, {8, 0, 16, 16}, right);
}

// The level that is two texels wide shows both halves. A stale one has the previous colour on the right.
static void expect_small_level(IDirect3DTexture9 *texture, D3DCOLOR right, CALLER_LINE) {
    set_sampler(D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    draw_textured(mapped(square(0, 0, 2, white)), texture);
    const Pixels pixels = read_back();
    expect_pixel(pixels, 0, 0, red, line);
    expect_pixel(pixels, 1, 1, right, line);
}

PICTURE_CASE(updates_regenerate_the_levels) {
    auto source = blank_texture(16, D3DPOOL_SYSTEMMEM);
    auto target = blank_texture(16, D3DPOOL_DEFAULT, D3DUSAGE_AUTOGENMIPMAP, 0);
    CHECK(target->GetLevelCount() == 1);
    paint_halves(source, green);
    OK(dev->UpdateTexture(source, target));
    expect_small_level(target, green);
    paint_halves(source, blue);
    OK(dev->UpdateSurface(surface_of(source), nullptr, surface_of(target), nullptr));
    expect_small_level(target, blue);
}

PICTURE_CASE(locks_regenerate_the_levels) {
    auto texture = blank_texture(16, D3DPOOL_MANAGED, D3DUSAGE_AUTOGENMIPMAP, 0, D3DFMT_X8R8G8B8);
    for (D3DCOLOR colour : {green, blue}) {
        paint_halves(texture, colour);
        expect_small_level(texture, colour);
    }

    // Stripes of one texel, whose mean only a generated level holds.
    for (LONG x = 8; x < 16; x++) fill_rect(texture, {x, 0, x + 1, 16}, x % 2 ? white : black);
    texture->GenerateMipSubLevels();
    expect_small_level(texture, 0xff808080);
    CHECK(texture->GetAutoGenFilterType() == D3DTEXF_LINEAR);
    INVALID(texture->SetAutoGenFilterType(D3DTEXF_NONE));
}
