// Reference counts, and the order in which objects are released.
#include "harness.h"

// The declarations behind SetFVF must not keep the device alive (DXVK commit acb3cda1d).
CASE(fvf_holds_no_device_reference) {
    const ULONG before = references(dev);
    for (DWORD code : {D3DFVF_XYZ, D3DFVF_XYZ | D3DFVF_NORMAL, D3DFVF_XYZRHW | D3DFVF_TEX2}) {
        Declaration declaration;
        OK(dev->SetFVF(code));
        OK(dev->GetVertexDeclaration(declaration.out()));
        CHECK(declaration != nullptr);
    }
    CHECK(references(dev) == before);
}

// The device keeps what is bound alive, without that showing in the public count.
CASE(released_while_bound) {
    auto vertices = quad_buffer(0, 1, white, D3DUSAGE_WRITEONLY, D3DPOOL_DEFAULT);
    auto indices = index_buffer();
    auto texture = solid_texture(4, green);
    bind_stream(vertices);
    OK(dev->SetIndices(indices));
    OK(dev->SetTexture(0, texture));
    CHECK(vertices.release() == 0);
    CHECK(indices.release() == 0);
    CHECK(texture.release() == 0);
    auto other_vertices = quad_buffer(0, 1, red, D3DUSAGE_WRITEONLY, D3DPOOL_DEFAULT);  // Would reuse freed memory.
    auto other_texture = solid_texture(4, red);
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 6, 0, 2));
    expect(0, {green});
    UINT offset;
    UINT stride;
    OK(dev->GetStreamSource(0, vertices.out(), &offset, &stride));
    CHECK(vertices != nullptr && references(vertices) == 1);
}

// Children keep the device alive, and a surface keeps its texture alive.
CASE(device_released_first) {
    auto buffer = quad_buffer(0, 1, red);
    auto texture = solid_texture(4, blue);
    auto level = surface_of(texture);
    texture.release();
    CHECK(d3d->Release() > 0);
    CHECK(dev->Release() > 0);

    *lock(buffer, 0, 0, 0) = quad(0, green);
    OK(buffer->Unlock());
    OK(buffer->GetDevice(&dev));
    OK(level->GetContainer(IID_IDirect3DTexture9, (void **)texture.out()));
    draw(buffer, 0, 1);
    draw_texel(1, texture);
    expect(0, {green, blue});

    draw(buffer, 0, 1);
    OK(dev->EndScene());
    CHECK(dev->Release() > 0);
    texture.release();
    CHECK(level.release() == 0);
    CHECK(buffer.release() == 0);  // Takes the device with it.
    open_device();
}

CASE(exit_without_release) {
    expect_known_picture();
    auto buffer = quad_buffer(0, 12, green, dynamic, D3DPOOL_DEFAULT);
    for (int frame = 0; frame < 3; frame++) {
        for (int i = 0; i < 200; i++) draw(buffer, 0, 12);
        next_frame();
    }
    leave();
}
