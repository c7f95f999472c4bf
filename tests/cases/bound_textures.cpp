// A texture that changes while it stays bound. No SetTexture tells the next draw to look at it again.
#include "harness.h"

static void draw_bound(int cell) { draw(quad(cell, white, 0.5f, 0.5f)); }

PICTURE_CASE(lock_of_a_bound_texture_shows_in_the_next_draw) {
    int cell = 0;
    for (D3DPOOL pool : {D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM, D3DPOOL_DEFAULT}) {
        Texture texture = blank_texture(4, pool, pool == D3DPOOL_DEFAULT ? D3DUSAGE_DYNAMIC : 0);
        fill(texture, 4, red);
        OK(dev->SetTexture(0, texture));
        draw_bound(cell++);
        fill(texture, 4, green);
        draw_bound(cell++);

        D3DLOCKED_RECT locked;
        OK(surface_of(texture)->LockRect(&locked, nullptr, 0));
        paint(locked, 4, 4, blue);
        OK(surface_of(texture)->UnlockRect());
        draw_bound(cell++);
    }
    expect(0, {red, green, blue, red, green, blue, red, green, blue});
}

PICTURE_CASE(copy_to_a_bound_texture_shows_in_the_next_draw) {
    Texture texture = blank_texture(4, D3DPOOL_DEFAULT);
    OK(dev->SetTexture(0, texture));
    OK(dev->UpdateTexture(solid_texture(4, red, D3DPOOL_SYSTEMMEM), texture));
    draw_bound(0);
    OK(dev->UpdateTexture(solid_texture(4, green, D3DPOOL_SYSTEMMEM), texture));
    draw_bound(1);
    Texture source = solid_texture(4, blue, D3DPOOL_SYSTEMMEM);
    OK(dev->UpdateSurface(surface_of(source), nullptr, surface_of(texture), nullptr));
    draw_bound(2);
    expect(0, {red, green, blue});
}

PICTURE_CASE(dirty_rect_and_lod_of_a_bound_texture_show_in_the_next_draw) {
    Texture texture = blank_texture(4, D3DPOOL_MANAGED, 0, 2);
    D3DLOCKED_RECT locked;
    fill_rect(texture, {0, 0, 2, 2}, blue, 0, 1);
    OK(texture->LockRect(0, &locked, nullptr, 0));
    paint(locked, 4, 4, red);
    OK(texture->UnlockRect(0));
    OK(dev->SetTexture(0, texture));
    draw_bound(0);
    paint(locked, 4, 4, green);
    OK(texture->AddDirtyRect(nullptr));
    draw_bound(1);
    texture->SetLOD(1);
    draw_bound(2);
    expect(0, {red, green, blue});
}
