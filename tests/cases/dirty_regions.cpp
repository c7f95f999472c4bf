// What makes part of a texture dirty, and that UpdateTexture copies that part.
//
// Direct3D may copy more than is dirty, and this library copies nothing else. Only the cases under "Exact regions"
// need that promise; the others look for untouched texels around regions aligned to 16.
#include "marked_texture.h"

constexpr Region aligned = {16, 32, 48, 48};

PICTURE_CASE(new_texture_is_dirty) {
    for (Shape shape : {shape_2d(32, 16, 0), shape_cube(8, 0), shape_volume(8, 4, 4, 0)}) {
        context = text("(type %d)", shape.type);
        MarkedTexture source(shape, D3DPOOL_SYSTEMMEM);
        MarkedTexture target(shape, D3DPOOL_DEFAULT);
        source.paint_all(new_texels, D3DLOCK_NO_DIRTY_UPDATE);
        OK(dev->UpdateTexture(source.base, target.base));
        target.expect(everywhere(new_texels));
    }
}

PICTURE_CASE(add_dirty_rect_marks) {
    UpdatePair pair(shape_2d(64, 64, 3));
    pair.mark_and_expect({aligned});
    pair.source.add_dirty_null();
    pair.expect_update_copies({pair.source.whole()});
}

CASE(bad_rectangles_mark_nothing) {
    const RECT rects[] = {{0, 0, 65, 64}, {0, 0, 64, 65}, {40, 40, 8, 8}, {70, 0, 80, 8}, {0, 0, 0, 0}, {-8, 0, 8, 8}};
    UpdatePair pair(shape_2d(64, 64));
    for (const RECT &rect : rects) {
        context = text("(rectangle %d)", int(&rect - rects));
        INVALID(pair.source.as_2d->AddDirtyRect(&rect));
    }
    context.clear();
    pair.expect_update_copies({});
}

CASE(lock_marks_whether_or_not_it_is_written) {
    UpdatePair pair(shape_2d(64, 64, 3));
    pair.source.paint(new_texels, 0, aligned);
    pair.expect_update_copies({aligned});
    pair.source.lock(0, 0, nullptr, 0);
    pair.source.unlock(0, 0);
    pair.expect_update_copies({pair.source.whole()});
}

CASE(read_only_and_no_dirty_update_locks_do_not_mark) {
    UpdatePair pair(shape_2d(64, 64));
    pair.source.paint(new_texels, 0, aligned, D3DLOCK_NO_DIRTY_UPDATE);
    pair.source.lock(0, 0, nullptr, D3DLOCK_READONLY);
    pair.source.unlock(0, 0);
    pair.expect_update_copies({});

    // The intended use: lock all, and report what changed.
    pair.source.lock(0, 0, nullptr, D3DLOCK_NO_DIRTY_UPDATE);
    pair.source.add_dirty(aligned);
    pair.source.unlock(0, 0);
    pair.source.paint_level(new_texels, 0, D3DLOCK_NO_DIRTY_UPDATE);  // Nor does such a lock clear anything.
    pair.expect_update_copies({aligned});
}

CASE(lock_of_a_smaller_level_does_not_mark) {
    UpdatePair pair(shape_2d(64, 64, 3));
    pair.source.paint_level(new_texels, 1);
    pair.source.paint(new_texels, 2, {4, 8, 12, 12});
    pair.expect_update_copies({});
    pair.mark_and_expect({aligned});
}

CASE(update_clears_the_source) {
    UpdatePair pair(shape_2d(32, 32, 2));
    MarkedTexture other(shape_2d(32, 32, 2), D3DPOOL_DEFAULT);
    pair.source.add_dirty_null();
    OK(dev->UpdateTexture(pair.source.base, other.base));
    other.expect(everywhere(new_texels));
    pair.target.add_dirty_null();  // The destination's own regions play no part.
    pair.expect_update_copies({});
}

CASE(update_surface_neither_marks_nor_clears) {
    UpdatePair pair(shape_2d(64, 64, 2));
    pair.source.add_dirty(aligned);
    const Region copied = {3, 1, 10, 6};
    const RECT rect = copied.rect();
    const POINT point = {rect.left, rect.top};
    OK(dev->UpdateSurface(surface_of(pair.source.as_2d), &rect, surface_of(pair.target.as_2d), &point));
    auto by_surface = [&](TexelAddress at) { return at.level == 0 && copied.contains(at) ? new_texels : old_texels; };
    pair.target.expect(by_surface);

    pair.update();
    pair.target.expect([&](TexelAddress at) {
        return pair.target.scaled(aligned, at.level).contains(at) ? new_texels : by_surface(at);
    });
}

CASE(get_dc_marks_everything) {
    UpdatePair pair(shape_2d(32, 32, 2));
    auto surface = surface_of(pair.source.as_2d);
    HDC dc = nullptr;
    D3DLOCKED_RECT locked;
    OK(surface->GetDC(&dc));
    CHECK(dc != nullptr);
    INVALID(surface->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    OK(surface->ReleaseDC(dc));
    pair.expect_update_copies({pair.source.whole()});
}

CASE(mipmap_calls_mark_everything) {
    UpdatePair generated(shape_2d(32, 32, 2));
    generated.source.base->GenerateMipSubLevels();  // Generates nothing here: level 1 stays as it was painted.
    generated.expect_update_copies({generated.source.whole()});

    UpdatePair filtered(shape_2d(32, 32, 2));
    OK(filtered.source.base->SetAutoGenFilterType(D3DTEXF_POINT));
    filtered.expect_update_copies({filtered.source.whole()});
}

CASE(region_rounds_outward_on_smaller_levels) {
    UpdatePair pair(shape_2d(64, 64, 0));
    const Region region = {15, 7, 33, 18};  // Level 1: 7,3 to 17,9. Level 4: 0,0 to 3,2.
    pair.source.add_dirty(region);
    pair.update();
    pair.target.expect(pair.target.new_inside({region}, any_texels));
}

CASE(each_cube_face_has_its_own_regions) {
    UpdatePair pair(shape_cube(64, 2));
    const Region added = aligned.on_face(D3DCUBEMAP_FACE_NEGATIVE_X);
    const Region locked = Region{0, 0, 16, 32}.on_face(D3DCUBEMAP_FACE_POSITIVE_Z);
    pair.source.add_dirty(added);
    pair.source.paint(new_texels, 0, locked);
    pair.source.add_dirty_null(D3DCUBEMAP_FACE_NEGATIVE_Y);
    pair.expect_update_copies({added, locked, pair.source.whole(0, D3DCUBEMAP_FACE_NEGATIVE_Y)});
}

CASE(add_dirty_box_marks) {
    UpdatePair pair(shape_volume(32, 32, 32));
    pair.mark_and_expect({{16, 0, 32, 16, 16, 32}});
    pair.source.add_dirty_null();
    pair.expect_update_copies({pair.source.whole()});
}

// A game keeps junk outside its dirty region, which must stay behind (DXVK pull request 1759).
PICTURE_CASE(update_texture_copies_only_dirty) {
    const RECT top_left = {0, 0, 32, 32};
    const RECT bottom_right = {32, 32, 64, 64};
    auto source = solid_texture(64, red, D3DPOOL_SYSTEMMEM);
    auto target = blank_texture(64, D3DPOOL_DEFAULT);
    auto update_and_show = [&](int cell) {
        OK(dev->UpdateTexture(source, target));
        for (int i = 0; i < 4; i++) draw_texel(cell + i, target, 0.25f + i % 2 * 0.5f, 0.25f + i / 2 * 0.5f);
    };
    update_and_show(0);
    fill(source, 64, blue, D3DLOCK_NO_DIRTY_UPDATE);
    fill_rect(source, top_left, green);
    update_and_show(4);
    OK(source->AddDirtyRect(&bottom_right));
    update_and_show(8);
    expect(0, {red, red, red, red, green, red, red, red, green, red, red, blue});
}

// ---- Exact regions ----

CASE(exact_at_odd_sizes) {
    UpdatePair(shape_2d(45, 27, 0)).mark_and_expect({{9, 5, 23, 12}});
    // The last column and row. Halving 44 gives 22, which is past the end of a level 22 wide.
    UpdatePair(shape_2d(45, 27, 0)).mark_and_expect({{44, 26, 45, 27}});
}

CASE(exact_for_one_texel) { UpdatePair(shape_2d(64, 64, 0)).mark_and_expect({{37, 21, 38, 22}}); }

CASE(exact_for_disjoint_and_overlapping_regions) {
    UpdatePair pair(shape_2d(64, 64, 3));
    const Region locked = {50, 3, 61, 9};
    const Region first = {1, 2, 9, 7};
    const Region distant = {40, 51, 63, 64};
    const Region overlapping = {5, 5, 14, 20};
    pair.source.paint(new_texels, 0, locked);
    for (Region region : {first, distant, overlapping}) pair.source.add_dirty(region);
    pair.expect_update_copies({locked, first, distant, overlapping});
}

CASE(exact_for_many_regions) {
    std::vector<Region> regions;
    for (UINT i = 0; i < 100; i++) {
        const UINT left = i % 10 * 6;
        const UINT top = i / 10 * 6;
        regions.push_back({left, top, left + 1 + i % 3, top + 2});
    }
    UpdatePair(shape_2d(64, 64, 2)).mark_and_expect(regions);
}

CASE(exact_to_whole_blocks) {
    // Level 1: 2,10 to 10,14, which grows to 0,8 to 12,16. Levels 5 and 6 are part of a block.
    UpdatePair(shape_2d(64, 64, 0, D3DFMT_DXT1)).mark_and_expect({{4, 20, 20, 28}});
    UpdatePair(shape_2d(64, 32, 0, D3DFMT_DXT5)).mark_and_expect({{7, 9, 18, 11}});
}

CASE(exact_for_boxes_down_the_chain) {
    UpdatePair pair(shape_volume(16, 16, 8, 0));
    const Region added = {3, 1, 6, 5, 1, 4};
    const Region locked = {11, 9, 16, 12, 5, 7};
    pair.source.add_dirty(added);
    pair.source.paint(new_texels, 0, locked);
    pair.expect_update_copies({added, locked});
}
