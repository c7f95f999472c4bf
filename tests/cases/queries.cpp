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

static void expect_visible_pixels(const Quad &corners, DWORD wanted, CALLER_LINE) {
    auto query = new_query(D3DQUERYTYPE_OCCLUSION);
    OK(query->Issue(D3DISSUE_BEGIN));
    draw(corners);
    OK(query->Issue(D3DISSUE_END));
    const DWORD count = result_of<DWORD>(query);
    if (count != wanted) report(line, "the count", text("is %u, expected %u", (unsigned)count, (unsigned)wanted));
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
