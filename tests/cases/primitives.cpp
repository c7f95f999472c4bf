// Which pixels a primitive covers: fill modes, lines, points, clipping, base vertices and instances.
// Adapters lack most of these in one way or another, and the library then makes them from what there is.
#include "harness.h"

static int count_of(const Pixels &pixels, RECT area, D3DCOLOR colour) {
    int count = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) count += alike(pixels[y * 64 + x], colour);
    return count;
}

// ---- Fill modes ----

// Clockwise, with its corners on the centres of pixels.
static const Vertex triangle[] = {{4, 4, 0.5f, 1, green, 0, 0}, {28, 4, 0.5f, 1, green, 0, 0},
                                  {4, 28, 0.5f, 1, green, 0, 0}};

static void draw_triangle(DWORD fill_mode) {
    set_state(D3DRS_FILLMODE, fill_mode);
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, triangle, sizeof(Vertex)));
    set_state(D3DRS_FILLMODE, D3DFILL_SOLID);
}

PICTURE_CASE(wireframe_draws_only_the_edges) {
    draw_triangle(D3DFILL_WIREFRAME);
    const Pixels pixels = read_back();
    expect_area(pixels, {5, 4, 27, 5}, green);
    expect_area(pixels, {4, 5, 5, 27}, green);
    for (int x = 6; x < 27; x++) expect_pixel(pixels, x, 32 - x, green);
    expect_area(pixels, {6, 6, 15, 15}, grey);
}

// The quad's diagonal is an edge of both triangles, however they are joined.
PICTURE_CASE(wireframe_of_strips_fans_and_indices_matches_the_list) {
    const Vertex corners[] = {triangle[0], triangle[1], triangle[2], {28, 28, 0.5f, 1, green, 0, 0}};
    const Vertex around[] = {corners[1], corners[3], corners[2], corners[0]};
    const WORD indices[] = {0, 1, 2, 2, 1, 3};
    const std::function<HRESULT()> draws[] = {
        [&] { return dev->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, corners, sizeof(Vertex)); },
        [&] { return dev->DrawPrimitiveUP(D3DPT_TRIANGLEFAN, 2, around, sizeof(Vertex)); },
        [&] {
            return dev->DrawIndexedPrimitiveUP(D3DPT_TRIANGLELIST, 0, 4, 2, indices, D3DFMT_INDEX16, corners,
                                               sizeof(Vertex));
        },
    };
    set_state(D3DRS_FILLMODE, D3DFILL_WIREFRAME);
    for (const auto &draw_square : draws) {
        context = text("(draw %d)", int(&draw_square - draws));
        const Pixels pixels = drawn_aside([&] { OK(draw_square()); });
        for (POINT edge : {POINT{16, 4}, POINT{28, 16}, POINT{16, 28}, POINT{4, 16}, POINT{10, 22}})
            expect_pixel(pixels, edge.x, edge.y, green);
        expect_area(pixels, {6, 6, 15, 15}, black);
        expect_area(pixels, {18, 18, 27, 27}, black);
    }
    set_state(D3DRS_FILLMODE, D3DFILL_SOLID);
}

static void expect_back_face_is_culled(DWORD fill_mode) {
    set_state(D3DRS_CULLMODE, D3DCULL_CW);
    draw_triangle(fill_mode);
    set_state(D3DRS_CULLMODE, D3DCULL_CCW);
    expect_area(read_back(), {0, 0, 32, 32}, grey);
}

PICTURE_CASE(wireframe_culls_back_faces) { expect_back_face_is_culled(D3DFILL_WIREFRAME); }

PICTURE_CASE(point_fill_culls_back_faces) { expect_back_face_is_culled(D3DFILL_POINT); }

PICTURE_CASE(point_fill_draws_only_the_corners) {
    set_state(D3DRS_CULLMODE, D3DCULL_NONE);
    draw_triangle(D3DFILL_POINT);
    const Pixels pixels = read_back();
    for (const Vertex &corner : triangle) expect_pixel(pixels, corner.x, corner.y, green);
    CHECK(count_of(pixels, {0, 0, 32, 32}, green) == 3);
}

// OpenGL would take the colour of the last vertex.
PICTURE_CASE(flat_shading_takes_the_first_vertex) {
    const Quad shape = quad(1, red);
    Quad list = quad(0, red);
    list[0].colour = green;
    list[3].colour = green;
    Vertex strip[] = {shape[0], shape[1], shape[2], shape[5]};
    strip[0].colour = blue;
    strip[1].colour = blue;
    set_state(D3DRS_SHADEMODE, D3DSHADE_FLAT);
    draw(list);
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, strip, sizeof(Vertex)));
    set_state(D3DRS_SHADEMODE, D3DSHADE_GOURAUD);
    expect(0, {green, blue});
}

// ---- Lines and points ----

// A shallow line lights one pixel in each column: Direct3D 9's lines follow GDI's diamond rule ("Rasterization Rules"
// in Microsoft's documentation). Vulkan's default line is a rectangle one pixel wide.
PICTURE_CASE(slanted_line_is_one_pixel_thick) {
    const Vertex line[] = {{2, 3, 0.5f, 1, white, 0, 0}, {61, 44, 0.5f, 1, white, 0, 0}};
    OK(dev->DrawPrimitiveUP(D3DPT_LINELIST, 1, line, sizeof(Vertex)));
    const Pixels pixels = read_back();
    int wrong_columns = 0;
    for (LONG x = 4; x < 60; x++) wrong_columns += count_of(pixels, {x, 0, x + 1, 48}, white) != 1;
    expect_at_most("columns with more or less than one pixel", wrong_columns, 0);
}

PICTURE_CASE(line_in_any_direction_has_one_pixel_at_each_step) {
    const POINT steps[] = {{28, 0}, {28, 7}, {28, 14}, {28, 23}, {28, 28}, {28, -28}, {-28, 14}, {-28, -19}};
    for (bool is_steep : {false, true})
        for (POINT step : steps) {
            context = text("(by %d,%d%s)", int(step.x), int(step.y), is_steep ? ", turned" : "");
            Vertex line[] = {{32, 32, 0.5f, 1, white, 0, 0}, {32.0f + step.x, 32.0f + step.y, 0.5f, 1, white, 0, 0}};
            if (is_steep) std::swap(line[1].x, line[1].y);
            auto draw_line = [&] { OK(dev->DrawPrimitiveUP(D3DPT_LINELIST, 1, line, sizeof(Vertex))); };
            const Pixels pixels = drawn_aside(draw_line);
            int wrong_steps = 0;
            for (int distance = 1; distance < 27; distance++) {
                const int major = 32 + (step.x > 0 ? distance : -distance);
                int lit = 0;
                for (int minor = 0; minor < 64; minor++)
                    lit += alike(pixels[is_steep ? major * 64 + minor : minor * 64 + major], white);
                wrong_steps += lit != 1;
            }
            CHECK(wrong_steps == 0);
        }
}

static Vertex middle_of(int cell, D3DCOLOR colour) {
    const RECT area = cell_rect(cell);
    return {area.left + 7.5f, area.top + 7.5f, 0.5f, 1, colour, 0.25f, 0.25f};
}

PICTURE_CASE(points_take_their_size_from_the_state_within_its_limits) {
    const Vertex points[] = {middle_of(0, green), middle_of(2, blue)};
    const Vertex limited = middle_of(4, red);
    set_float_state(D3DRS_POINTSIZE, 16);
    OK(dev->DrawPrimitiveUP(D3DPT_POINTLIST, 2, points, sizeof(Vertex)));
    set_float_state(D3DRS_POINTSIZE_MAX, 4);
    OK(dev->DrawPrimitiveUP(D3DPT_POINTLIST, 1, &limited, sizeof(Vertex)));
    expect(0, {green, grey, blue, grey});
    CHECK(count_of(read_back(), cell_rect(4), red) == 4 * 4);
}

PICTURE_CASE(points_take_their_size_from_the_vertex) {
    const struct { float x, y, z, rhw, size; D3DCOLOR colour; } points[] = {{7.5f, 7.5f, 0.5f, 1, 16, green},
                                                                            {23.5f, 7.5f, 0.5f, 1, 6, blue}};
    OK(dev->SetFVF(D3DFVF_XYZRHW | D3DFVF_PSIZE | D3DFVF_DIFFUSE));
    OK(dev->SetStreamSource(0, buffer_of(points), 0, sizeof *points));
    OK(dev->DrawPrimitive(D3DPT_POINTLIST, 0, 2));
    expect(0, {green});
    CHECK(count_of(read_back(), cell_rect(1), blue) == 6 * 6);
}

// Without the state, the whole point has its vertex's coordinate.
PICTURE_CASE(point_sprite_shows_the_whole_texture_upright) {
    OK(dev->SetTexture(0, texture_of<D3DCOLOR>(2, argb, {red, green, blue, yellow})));
    set_float_state(D3DRS_POINTSIZE, 16);
    for (int cell : {0, 1}) {
        const Vertex point = middle_of(cell, white);
        set_state(D3DRS_POINTSPRITEENABLE, cell == 0);
        OK(dev->DrawPrimitiveUP(D3DPT_POINTLIST, 1, &point, sizeof point));
    }
    const Pixels pixels = read_back();
    expect_area(pixels, {0, 0, 8, 8}, red);
    expect_area(pixels, {8, 0, 16, 8}, green);
    expect_area(pixels, {0, 8, 8, 16}, blue);
    expect_area(pixels, {8, 8, 16, 16}, yellow);
    expect(1, {red});
}

// ---- Clipping ----

using Plane = std::array<float, 4>;

static void set_plane(DWORD index, Plane plane) { OK(dev->SetClipPlane(index, plane.data())); }

// The planes that keep the pixels from `x` on, and from `y` on, under identity matrices.
static Plane right_of(float x) { return {1, 0, 0, 1 - (x - 0.5f) / 32}; }
static Plane lower_than(float y) { return {0, -1, 0, 1 - (y - 0.5f) / 32}; }
static Plane opposite(Plane plane) { return {-plane[0], -plane[1], -plane[2], -plane[3]}; }

static const WorldQuad nine_cells = untransformed(square(0, 0, 48, green));

PICTURE_CASE(only_the_enabled_clip_planes_cut) {
    set_plane(0, right_of(16));
    set_plane(1, right_of(64));
    set_plane(2, opposite(right_of(32)));
    set_plane(4, lower_than(16));
    set_plane(5, opposite(lower_than(32)));
    set_state(D3DRS_CLIPPLANEENABLE, D3DCLIPPLANE0 | D3DCLIPPLANE2 | D3DCLIPPLANE4 | D3DCLIPPLANE5);
    draw(nine_cells);
    set_state(D3DRS_CLIPPLANEENABLE, 0);
    expect(0, {grey, grey, grey, grey, grey, green, grey, grey, grey, grey, grey, grey});
}

// The view moves the picture one cell to the right, and the cut with it.
PICTURE_CASE(fixed_function_clip_plane_is_in_world_space) {
    set_plane(0, right_of(16));
    set_transform(D3DTS_VIEW, scale_and_move({1, 1, 1}, {0.5f, 0, 0}));
    set_state(D3DRS_CLIPPLANEENABLE, D3DCLIPPLANE0);
    draw(nine_cells);
    set_state(D3DRS_CLIPPLANEENABLE, 0);
    expect(0, {grey, grey, green, green});
}

// The shader moves the picture one cell to the right, and the cut stays.
PICTURE_CASE(clip_plane_of_a_vertex_shader_is_in_clip_space) {
    set_plane(0, right_of(32));
    use_vertex_shader(move_and_tint_shader(), {0.5f, 0, 0, 0, 1, 1, 1, 1});
    set_state(D3DRS_CLIPPLANEENABLE, D3DCLIPPLANE0);
    draw(nine_cells);
    set_state(D3DRS_CLIPPLANEENABLE, 0);
    expect(0, {grey, grey, green, green});
}

// Wine's zenable_test measured the first row on Windows.
PICTURE_CASE(screen_vertices_with_no_depth_test_are_not_clipped_in_depth) {
    draw(at_depth(quad(0, green), -0.5f));
    draw(at_depth(quad(1, green), 1.5f));
    draw(untransformed(at_depth(quad(4, red), -0.5f)));
    draw(untransformed(at_depth(quad(5, red), 1.5f)));
    expect(0, {green, green, grey, grey, grey, grey});
}

// ---- Base vertices and instances ----

// It runs for some frames, because buffers move to the GPU once they have stopped changing.
PICTURE_CASE(base_vertex_may_be_positive_or_negative) {
    auto vertices = quad_buffer(0, 400, green, D3DUSAGE_WRITEONLY, D3DPOOL_DEFAULT);
    auto indices = index_buffer({6, 7, 8, 9, 10, 11});
    for (int frame = 0; frame < 4; frame++) {
        context = text("(frame %d)", frame);
        bind_stream(vertices);
        OK(dev->SetIndices(indices));
        for (int base : {-6, 12}) OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, base, 6, 6, 0, 2));
        expect(0, {green, grey, grey, green});
        next_frame();
    }
}

// Stream 0 has a quad in cell 0. Stream 1 has a move for each instance, and stream 2 a colour for each `run` instances.
static void draw_instances(const Placement &placement, UINT run) {
    const float moves[] = {0, 0.5f, 1, 1.5f};
    const D3DCOLOR colours[] = {red, green, blue, yellow};
    use_vertex_shader({vs_2_0,
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_TEXCOORD, dst(D3DSPR_INPUT, 1),
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_COLOR, dst(D3DSPR_INPUT, 2),
                       op(D3DSIO_MOV, 2), dst(D3DSPR_TEMP), src(D3DSPR_INPUT),
                       op(D3DSIO_MAD, 4), dst(D3DSPR_RASTOUT), src(D3DSPR_INPUT, 1), src(D3DSPR_CONST),
                       src(D3DSPR_TEMP),
                       op(D3DSIO_MOV, 2), dst(D3DSPR_ATTROUT), src(D3DSPR_INPUT, 2),
                       end_token},
                      {1, 0, 0, 0});
    OK(dev->SetVertexDeclaration(declare({{0, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                                          {1, 0, D3DDECLTYPE_FLOAT1, 0, D3DDECLUSAGE_TEXCOORD, 0},
                                          {2, 0, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0}})));
    const WorldQuad shapes[] = {untransformed(quad(4, white)), untransformed(quad(0, white))};
    OK(dev->SetStreamSource(0, buffer_of(shapes), 0, sizeof(WorldVertex)));
    OK(dev->SetStreamSource(1, buffer_of(moves, placement.usage, placement.pool), 0, sizeof(float)));
    OK(dev->SetStreamSource(2, buffer_of(colours, placement.usage, placement.pool), 0, sizeof(D3DCOLOR)));
    OK(dev->SetIndices(index_buffer()));
    OK(dev->SetStreamSourceFreq(0, D3DSTREAMSOURCE_INDEXEDDATA | 4));
    OK(dev->SetStreamSourceFreq(1, D3DSTREAMSOURCE_INSTANCEDATA | 1));
    OK(dev->SetStreamSourceFreq(2, D3DSTREAMSOURCE_INSTANCEDATA | run));
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 6, 0, 6, 0, 2));  // The base vertex moves only stream 0.
    for (UINT stream : {0, 1, 2}) OK(dev->SetStreamSourceFreq(stream, 1));
}

PICTURE_CASE(instances_step_their_streams_at_their_own_rates) {
    for (const Placement &placement : placements) {
        context = text("(%s)", placement.name);
        draw_instances(placement, 1);
        expect(0, {red, green, blue, yellow, grey});
        draw_instances(placement, 3);
        expect(0, {red, red, red, green, grey});
        next_frame();
    }
}
