//! Draws, shaders and copies: the right picture, and a refusal for each length that Direct3D would trust.

#![forbid(unsafe_code)]

use super::*;

const TRIANGLES: PrimitiveType = PrimitiveType::TRIANGLE_LIST;
const PS_2_0: u32 = 0xffff_0200;
const END: u32 = 0xffff;
/// `mov oC0, c0`
const CONSTANT_COLOR: [u32; 5] = [PS_2_0, 0x0200_0001, 0x800f_0800, 0xa0e4_0000, END];
/// `vs_1_1`, `dcl_position v0`, `mov oPos, v0`
const PASS_POSITION: [u32; 8] = [0xfffe_0101, 0x1f, 0x8000_0000, 0x900f_0000, 1, 0xc00f_0000, 0x90e4_0000, END];

#[test]
fn draws_from_slices_use_all_of_them() -> Result {
    let device = new_device();
    device.set_fvf(Vertex::FVF)?;
    let vertices = [cover(RED), cover(GREEN)].concat();
    device.draw_primitive_up(TRIANGLES, &vertices)?;
    assert_filled(&device, GREEN);
    device.draw_indexed_primitive_up(TRIANGLES, &[3u16, 4, 5, 0, 1, 2], &vertices)?;
    assert_filled(&device, RED);
    device.draw_indexed_primitive_up(TRIANGLES, &[3u32, 4, 5], &vertices)?;
    device.draw_primitive_up::<Vertex>(PrimitiveType::TRIANGLE_FAN, &[])?;
    assert_filled(&device, GREEN);
    Ok(())
}

#[test]
fn a_draw_never_reads_past_its_slices() -> Result {
    let device = new_device();
    let vertices = cover(RED);
    assert_refused(device.draw_primitive_up(TRIANGLES, &vertices), "no vertex declaration");
    device.set_fvf(Vertex::FVF)?;
    assert_refused(device.draw_primitive_up(TRIANGLES, &vertices[..2]), "whole primitives");
    assert_refused(device.draw_primitive_up(PrimitiveType::TRIANGLE_STRIP, &vertices[..2]), "whole primitives");
    assert_refused(device.draw_primitive_up(PrimitiveType(9), &vertices), "whole primitives");
    assert_refused(device.draw_primitive_up(TRIANGLES, &[[0f32; 4]; 3]), "COLOR ends at 20");
    assert_refused(device.draw_primitive_up_bytes(TRIANGLES, &[0; 60], 0), "whole vertices");
    assert_refused(device.draw_primitive_up_bytes(TRIANGLES, &[0; 59], 20), "whole vertices");
    assert_refused(device.draw_indexed_primitive_up(TRIANGLES, &[0u16, 1, 3], &vertices), "index 3");
    assert_refused(device.draw_indexed_primitive_up(TRIANGLES, &[0, 1, u32::MAX], &vertices), "outside");
    Ok(())
}

#[test]
fn an_indexed_draw_is_counted_by_a_query() -> Result {
    let device = new_device();
    let vertices = new_vertex_buffer(&device, 6)?;
    vertices.write(0, &[cover(RED), cover(GREEN)].concat(), LockFlags::empty())?;
    let indices = device.create_index_buffer(&IndexBufferDesc { size: 8, ..Default::default() })?;
    indices.write(1, &[0u16, 1, 2], LockFlags::empty())?;
    device.set_fvf(Vertex::FVF)?;
    device.set_stream_source(0, Some(&vertices), 0, Vertex::SIZE)?;
    device.set_indices(Some(&indices))?;

    assert!(device.supports_query(QueryType::OCCLUSION)?);
    assert!(!device.supports_query(QueryType(99))?);
    let query = device.create_query(QueryType::OCCLUSION)?;
    query.begin()?;
    let draw = IndexedDraw { base_vertex: 3, min_index: 0, vertex_count: 3, first_index: 1, primitive_count: 1 };
    device.draw_indexed_primitive(TRIANGLES, &draw)?;
    query.end()?;
    assert_filled(&device, GREEN);

    assert_refused(query.data::<u8>(), "4 bytes");
    let samples = loop {
        if let Some(samples) = query.flush_and_data::<u32>()? {
            break samples;
        }
    };
    assert_eq!(samples, SIZE * SIZE);
    Ok(())
}

#[test]
fn shaders_draw_with_their_constants() -> Result {
    let device = new_device();
    let elements = [VertexElement::new(0, DeclType::FLOAT2, DeclUsage::POSITION)];
    let declaration = device.create_vertex_declaration(&elements)?;
    let vertex_shader = device.create_vertex_shader(&PASS_POSITION)?;
    let pixel_shader = device.create_pixel_shader(&[&CONSTANT_COLOR[..], &[1, 2, 3]].concat())?;
    assert_eq!(declaration.elements()?, elements);
    assert_eq!(vertex_shader.function()?, PASS_POSITION);
    assert_eq!(pixel_shader.function()?, CONSTANT_COLOR);

    device.set_vertex_declaration(Some(&declaration))?;
    device.set_vertex_shader(Some(&vertex_shader))?;
    device.set_pixel_shader(Some(&pixel_shader))?;
    device.set_pixel_shader_constant_f(0, &[[0.0, 1.0, 0.0, 1.0]])?;
    device.draw_primitive_up(TRIANGLES, &[[-2f32, 2.0], [8.0, 2.0], [-2.0, -8.0]])?;
    assert_filled(&device, GREEN);
    assert_eq!(device.vertex_shader()?, Some(vertex_shader));
    assert_eq!(device.pixel_shader()?, Some(pixel_shader));
    Ok(())
}

#[test]
fn bytecode_without_a_reachable_end_is_refused() {
    let device = new_device();
    assert_refused(device.create_pixel_shader(&CONSTANT_COLOR[..4]), "no end token");
    let longest_comment = 0x7fff_fffe;
    let end_in_a_comment = [&CONSTANT_COLOR[..4], &[longest_comment, END]].concat();
    assert_refused(device.create_pixel_shader(&end_in_a_comment), "no end token");
    let def_c0 = [0x0500_0051, 0xa00f_0000];
    let end_in_a_constant = [&CONSTANT_COLOR[..4], &def_c0, &[END]].concat();
    assert_refused(device.create_pixel_shader(&end_in_a_constant), "no end token");
    for length in 0..PASS_POSITION.len() {
        assert!(device.create_vertex_shader(&PASS_POSITION[..length]).is_err(), "{length} tokens");
    }
}

#[test]
fn a_declaration_is_ended_for_the_caller() {
    let device = new_device();
    let element = VertexElement::new(0, DeclType::FLOAT3, DeclUsage::POSITION);
    assert_eq!(device.create_vertex_declaration(&[]).unwrap().elements().unwrap(), []);
    assert_refused(device.create_vertex_declaration(&[element; 65]), "more than the 64");
    assert_refused(device.create_vertex_declaration(&[VertexElement { stream: 0xff, ..element }]), "end marker");
}

#[test]
fn processed_vertices_are_in_pixels() -> Result {
    let device = new_device();
    let source = new_vertex_buffer(&device, 2)?;
    source.write(1, &[[0.5f32, 0.5, 0.25]], LockFlags::empty())?;
    let desc = VertexBufferDesc { size: 48, fvf: Fvf::XYZRHW, pool: Pool::SYSTEM_MEM, ..Default::default() };
    let target = device.create_vertex_buffer(&desc)?;
    assert_eq!(target.desc()?, desc);
    device.set_fvf(Fvf::XYZ)?;
    device.set_stream_source(0, Some(&source), 0, 12)?;
    let range =
        ProcessVertices { first_source_vertex: 1, first_target_vertex: 2, vertex_count: 1, ..Default::default() };
    device.process_vertices(&target, &range)?;
    assert_eq!(target.read::<[f32; 4]>(2..)?[0], [6.0, 2.0, 0.25, 1.0]);
    Ok(())
}

#[test]
fn clears_fills_and_copies_land_where_they_are_asked() -> Result {
    let device = new_device();
    let target = device.create_render_target(&RenderTargetDesc { width: 4, height: 1, ..Default::default() })?;
    let column = |x| Rect::new(x, 0, x + 1, 1);
    device.set_render_target(0, Some(&target))?;
    device.clear(&Clear::color(Color::BLACK))?;
    device.clear(&Clear { rects: &[column(0)], ..Clear::color(RED) })?;
    device.color_fill(&target, Some(column(1)), GREEN)?;

    let staging = device.create_offscreen_plain_surface(&PlainSurfaceDesc::default())?;
    staging.lock_rect(None, LockFlags::empty())?.row_mut(0)[0] = Color::WHITE;
    device.update_surface(&staging, None, &target, Point { x: 3, y: 0 })?;
    assert_eq!(picture_of(&target)?, [RED, GREEN, Color::BLACK, Color::WHITE]);

    device.stretch_rect(&target, Some(column(1)), &device.back_buffer(0, 0)?, None, Filter::POINT)?;
    assert_filled(&device, GREEN);
    Ok(())
}
