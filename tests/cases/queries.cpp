// Queries: occlusion, events and timestamps.
#include "harness.h"

using Query = Com<IDirect3DQuery9>;

static Query new_query(D3DQUERYTYPE type) {
    Query query;
    OK(dev->CreateQuery(type, query.out()));
    return query;
}

template <class Result> static Result result_of(IDirect3DQuery9 *query) {
    Result result = {};
    HRESULT state;
    while ((state = query->GetData(&result, sizeof result, D3DGETDATA_FLUSH)) == S_FALSE) std::this_thread::yield();
    OK(state);
    return result;
}

static void expect_count(IDirect3DQuery9 *query, DWORD wanted, CALLER_LINE) {
    const DWORD count = result_of<DWORD>(query);
    if (count != wanted) report(line, "the count", text("is %u, expected %u", (unsigned)count, (unsigned)wanted));
}

static void expect_visible_pixels(const Quad &corners, DWORD wanted, CALLER_LINE) {
    auto query = new_query(D3DQUERYTYPE_OCCLUSION);
    OK(query->Issue(D3DISSUE_BEGIN));
    draw(corners);
    OK(query->Issue(D3DISSUE_END));
    expect_count(query, wanted, line);
}

// Games divide the count by an area, for lens flares and exposure. wgpu's own is 0 or 1 on OpenGL, Direct3D 12
// and Metal.
PICTURE_CASE(occlusion_count) {
    with_variable("WGPU_BACKEND", "gl");
    expect_visible_pixels(quad(0, green), 16 * 16);
}

CASE(occlusion_counts_what_passes_the_depth_test) {
    set_state(D3DRS_ZENABLE, TRUE);
    expect_visible_pixels(at_depth(square(0, 0, 8, green), 0.25f), 8 * 8);
    expect_visible_pixels(square(0, 0, 8, red), 0);
    expect_visible_pixels(quad(0, blue), 16 * 16 - 8 * 8);
}

// ---- Counting changes no draw ----

// What a draw does beside filling its pixels. The first two each drop the top half of the quad.
enum Habit { alpha_test = 1, texkill = 2, depth_write = 4, stencil_write = 8, no_colour = 16, odd_stride = 32 };

// Drops a pixel where t0 + c0 is negative, and gives the others c1.
static Tokens killing_shader() {
    return {ps_2_0,
            op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
            op(D3DSIO_ADD, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEXTURE), src(D3DSPR_CONST),
            op(D3DSIO_TEXKILL, 1), dst(D3DSPR_TEMP),
            op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_CONST, 1),
            end_token};
}

// Draws 32 x 32 pixels, of which a wall hides the left 8 columns. The picture shows the depth that is left in red, and
// the stencil in green.
static Pixels habitual_draw(int habits, D3DMULTISAMPLE_TYPE samples, IDirect3DQuery9 *query) {
    Surface target = render_target(64, argb, samples);
    Surface resolved = render_target(64);
    Detour detour(target, depth_buffer(64, 64, samples));
    OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, black, 1, 0));
    set_state(D3DRS_ZENABLE, TRUE);
    set_state(D3DRS_ZWRITEENABLE, TRUE);
    set_state(D3DRS_ALPHABLENDENABLE, TRUE);  // Adding shows a draw that ran twice.
    set_state(D3DRS_DESTBLEND, D3DBLEND_ONE);
    draw(at_depth(square(-16, 8, 32, black), 0.25f));

    set_state(D3DRS_ALPHATESTENABLE, bool(habits & alpha_test));
    set_state(D3DRS_ALPHAFUNC, D3DCMP_GREATER);
    set_state(D3DRS_ZWRITEENABLE, bool(habits & depth_write));
    set_state(D3DRS_STENCILENABLE, bool(habits & stencil_write));
    set_state(D3DRS_STENCILFUNC, D3DCMP_EQUAL);
    set_state(D3DRS_STENCILREF, 0);
    set_state(D3DRS_STENCILPASS, D3DSTENCILOP_INCR);
    set_state(D3DRS_COLORWRITEENABLE, habits & no_colour ? 0 : 15);
    if (habits & texkill) use_pixel_shader(killing_shader(), {1, -0.5f, 1, 1, 0, 0, 0.25f, 1});
    OK(dev->SetTexture(0, texture_of<D3DCOLOR>(2, argb, {0x40, 0x40, 0xff000040, 0xff000040})));
    const Quad corners = mapped(square(8, 8, 32, white));
    const UINT stride = sizeof(Vertex) + (habits & odd_stride ? 1 : 0);
    std::vector<char> bytes(6 * stride);
    for (int i = 0; i < 6; i++) std::memcpy(&bytes[i * stride], &corners[i], sizeof(Vertex));
    if (query) OK(query->Issue(D3DISSUE_BEGIN));
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, bytes.data(), stride));
    if (query) OK(query->Issue(D3DISSUE_END));

    plain_state();
    set_state(D3DRS_ALPHATESTENABLE, FALSE);
    set_state(D3DRS_COLORWRITEENABLE, 15);
    set_state(D3DRS_STENCILENABLE, TRUE);
    set_state(D3DRS_STENCILREF, 1);
    draw(square(0, 0, 64, green));
    set_state(D3DRS_STENCILENABLE, FALSE);
    set_state(D3DRS_ZENABLE, TRUE);
    draw(at_depth(square(0, 0, 64, red), 0.75f));
    set_state(D3DRS_ALPHABLENDENABLE, FALSE);
    OK(dev->StretchRect(target, nullptr, resolved, nullptr, D3DTEXF_NONE));
    Detour reading(resolved, nullptr);
    return read_back();
}

static void expect_habits_to_be_counted(D3DMULTISAMPLE_TYPE samples, int step) {
    auto query = new_query(D3DQUERYTYPE_OCCLUSION);
    for (int habits = 0; habits < 64; habits += step) {
        context = text("(habits %#x)", habits);
        CHECK(habitual_draw(habits, samples, query) == habitual_draw(habits, samples, nullptr));
        expect_count(query, 24 * (habits & (alpha_test | texkill) ? 16 : 32) * std::max<int>(samples, 1));
    }
}

CASE(counted_draw_is_the_plain_draw) { expect_habits_to_be_counted(D3DMULTISAMPLE_NONE, 1); }
CASE(counted_draw_on_four_samples_is_the_plain_draw) { expect_habits_to_be_counted(D3DMULTISAMPLE_4_SAMPLES, 3); }

CASE(occlusion_tests_the_depth_that_a_shader_writes) {
    const Tokens shader = {ps_2_0,
                           op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_CONST),
                           op(D3DSIO_MOV, 2), dst(D3DSPR_DEPTHOUT), reg(D3DSPR_CONST, 1),
                           end_token};
    set_state(D3DRS_ZENABLE, TRUE);
    draw(quad(0, blue));
    use_pixel_shader(shader, {1, 0, 0, 1, 0.75f, 0, 0, 0});
    expect_visible_pixels(at_depth(quad(0, 0), 0.25f), 0);
    use_pixel_shader(shader, {0, 1, 0, 1, 0.25f, 0, 0, 0});
    expect_visible_pixels(at_depth(quad(0, 0), 0.75f), 16 * 16);
    expect(0, {green});
}

// Queries begin and end at random, among draws to two targets, clears, copies and flushes. Only draws count.
CASE(overlapping_queries_span_passes_and_flushes) {
    struct Count {
        Query query = new_query(D3DQUERYTYPE_OCCLUSION);
        bool is_running = false;
        DWORD wanted = 0;
    };
    std::array<Count, 5> counts;
    const Surface targets[] = {render_target(64), render_target(64)};
    const D3DRECT part = {0, 0, 9, 9};
    Detour detour(targets[0], nullptr);
    generator.seed(3);
    for (int step = 0; step < 400; step++) {
        context = text("(step %d)", step);
        Count &count = counts[below(counts.size())];
        if (one_in(3)) {
            if (!count.is_running && count.wanted) expect_count(count.query, std::exchange(count.wanted, 0));
            count.is_running = !count.is_running;
            OK(count.query->Issue(count.is_running ? D3DISSUE_BEGIN : D3DISSUE_END));
        }
        if (one_in(4)) OK(dev->SetRenderTarget(0, targets[below(2)]));
        if (one_in(8)) OK(dev->Clear(1, &part, D3DCLEAR_TARGET, red, 1, 0));
        if (one_in(8)) OK(dev->StretchRect(targets[0], (const RECT *)&part, targets[1], nullptr, D3DTEXF_POINT));
        if (one_in(40)) read_back();
        const int side = 1 + below(20);
        draw(square(3, 5, side, green));
        for (Count &each : counts) each.wanted += each.is_running * side * side;
    }
}

// More than one batch has slots for.
CASE(hundreds_of_queries_in_a_frame) {
    std::vector<Query> queries;
    for (int i = 0; i < 1200; i++) {
        OK(queries.emplace_back(new_query(D3DQUERYTYPE_OCCLUSION))->Issue(D3DISSUE_BEGIN));
        draw(square(0, 0, 1 + i % 16, colour_of(i)));
        OK(queries.back()->Issue(D3DISSUE_END));
    }
    for (int i = 0; i < 1200 && !failed; i++) expect_count(queries[i], (1 + i % 16) * (1 + i % 16));
    expect(0, {colour_of(1199)});
}

// ---- Events and timestamps ----

CASE(event_is_signalled) {
    auto query = new_query(D3DQUERYTYPE_EVENT);
    draw(quad(0, green));
    OK(query->Issue(D3DISSUE_END));
    CHECK(result_of<BOOL>(query) == TRUE);
}

CASE(timestamps_do_not_run_backwards) {
    if (FAILED(dev->CreateQuery(D3DQUERYTYPE_TIMESTAMP, nullptr))) skip("the adapter has no timestamps");
    auto before = new_query(D3DQUERYTYPE_TIMESTAMP);
    auto after = new_query(D3DQUERYTYPE_TIMESTAMP);
    auto frequency = new_query(D3DQUERYTYPE_TIMESTAMPFREQ);
    OK(before->Issue(D3DISSUE_END));
    draw(quad(0, green));
    OK(after->Issue(D3DISSUE_END));
    OK(frequency->Issue(D3DISSUE_END));
    CHECK(result_of<UINT64>(before) <= result_of<UINT64>(after));
    CHECK(result_of<UINT64>(frequency) > 0);
}
