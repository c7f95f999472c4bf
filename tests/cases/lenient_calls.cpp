// What a call does with arguments that a careful program would not pass.
#include "harness.h"

// An empty std::vector has a NULL array. Nothing is read, so nothing goes wrong on Windows.
CASE(user_draw_of_nothing_takes_null_arrays) {
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 0, nullptr, sizeof(Vertex)));
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 0, nullptr, sizeof(Vertex)));
    OK(dev->DrawIndexedPrimitiveUP(D3DPT_TRIANGLESTRIP, 0, 0, 0, nullptr, D3DFMT_INDEX16, nullptr, sizeof(Vertex)));
    expect(0, {grey});
}

// A program that tests the pointer and not the result finds NULL (Wine's test_volume_locking).
CASE(refused_volume_lock_gives_a_null_pointer) {
    Com<IDirect3DVolumeTexture9> texture;
    Com<IDirect3DVolume9> volume;
    OK(dev->CreateVolumeTexture(4, 4, 4, 1, 0, argb, D3DPOOL_DEFAULT, texture.out(), nullptr));
    OK(texture->GetVolumeLevel(0, volume.out()));
    D3DLOCKED_BOX locked = {0, 0, &locked};
    INVALID(texture->LockBox(0, &locked, nullptr, 0));
    CHECK(locked.pBits == nullptr);
    locked.pBits = &locked;
    INVALID(volume->LockBox(&locked, nullptr, 0));
    CHECK(locked.pBits == nullptr);
}

// With both flags the content is kept, even content that only the GPU has.
CASE(no_overwrite_cancels_the_discard_of_a_surface) {
    Surface surface = plain_surface(4, D3DPOOL_DEFAULT);
    D3DLOCKED_RECT locked;
    OK(dev->ColorFill(surface, nullptr, green));
    OK(surface->LockRect(&locked, nullptr, D3DLOCK_DISCARD | D3DLOCK_NOOVERWRITE));
    CHECK(*(D3DCOLOR *)locked.pBits == green);
    OK(surface->UnlockRect());
}
