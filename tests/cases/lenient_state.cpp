// State that looks wrong, which Windows accepts and games rely on.
#include "harness.h"

CASE(unbound_stream_reads_as_null_and_feeds_until_the_scene_ends) {
    bind_stream(quad_buffer(0, 3, green));
    OK(dev->SetStreamSource(0, nullptr, 0, 0));
    VertexBuffer bound;
    UINT offset;
    UINT stride;
    OK(dev->GetStreamSource(0, bound.out(), &offset, &stride));
    CHECK(bound == nullptr);
    draw_quads(0);
    Com<IDirect3DStateBlock9> block;
    OK(dev->CreateStateBlock(D3DSBT_ALL, block.out()));

    OK(dev->EndScene());
    OK(dev->BeginScene());
    SURVIVES(dev->DrawPrimitive(D3DPT_TRIANGLELIST, 6, 2));
    OK(block->Apply());
    SURVIVES(dev->DrawPrimitive(D3DPT_TRIANGLELIST, 12, 2));
    expect(0, {green, grey, grey});
}

CASE(stream_that_is_bound_again_outlasts_the_scene) {
    const VertexBuffer buffer = quad_buffer(0, 1, green);
    bind_stream(buffer);
    OK(dev->SetStreamSource(0, nullptr, 0, 0));
    bind_stream(buffer);
    OK(dev->EndScene());
    OK(dev->BeginScene());
    draw_quads(0);
    expect(0, {green});
}

CASE(stage_past_the_last_is_the_last) {
    DWORD value = 0;
    OK(dev->SetTextureStageState(0xffffffff, D3DTSS_CONSTANT, 5));
    OK(dev->GetTextureStageState(7, D3DTSS_CONSTANT, &value));
    CHECK(value == 5);
    OK(dev->SetTextureStageState(7, D3DTSS_CONSTANT, 6));
    OK(dev->GetTextureStageState(8, D3DTSS_CONSTANT, &value));
    CHECK(value == 6);
}

CASE(light_of_no_type_is_kept_and_shines_again_with_one) {
    D3DLIGHT9 light = headlight(0, 1, 0);
    light.Type = D3DLIGHTTYPE(0);
    use_light(light);
    draw(untransformed(quad(0, white)));
    D3DLIGHT9 kept;
    OK(dev->GetLight(0, &kept));
    CHECK(kept.Type == 0 && kept.Diffuse.g == 1);
    use_light(headlight(0, 1, 0));
    draw(untransformed(quad(1, white)));
    expect(0, {black, green});
}

CASE(software_processing_has_more_than_eight_lights) {
    reopen_device(D3DCREATE_MIXED_VERTEXPROCESSING);
    // A point light that is far away and does not fade, among directional ones.
    D3DLIGHT9 lamp = headlight(1, 0, 0);
    lamp.Type = D3DLIGHT_POINT;
    lamp.Position = {0, 0, -1000};
    lamp.Range = 2000;
    lamp.Attenuation0 = 1;
    for (DWORD index = 0; index < 21; index++) use_light(index == 3 ? lamp : headlight(0, 0.04f, 0), index * 10);
    for (int cell = 0; cell < 3; cell++) {
        OK(dev->SetSoftwareVertexProcessing(cell == 1));
        draw(untransformed(quad(cell, white)));
    }
    expect(0, {0xff4700, 0xffcc00, 0xff4700});
}

CASE(normals_stay_as_they_are_under_a_flat_world_that_also_scales) {
    use_light(headlight(0, 0.4f, 0));
    set_transform(D3DTS_WORLD, scale_and_move({2, 2, 0}, {0, 0, 0.5f}));
    WorldQuad corners = untransformed(quad(0, white));
    for (WorldVertex &corner : corners) {
        corner.x /= 2;
        corner.y /= 2;
    }
    draw(corners);
    expect(0, {0x006600});
}
