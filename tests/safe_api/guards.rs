//! Lock guards: what they lend, and what is refused while they live.

#![forbid(unsafe_code)]

use super::*;

const NO_FLAGS: LockFlags = LockFlags::empty();

#[test]
fn a_buffer_guard_lends_exactly_its_range() -> Result {
    let buffer = new_vertex_buffer(&new_device(), 2)?;
    buffer.lock::<u32>(2..=3, NO_FLAGS)?.copy_from_slice(&[7, 8]);
    assert_eq!(*buffer.read::<u32>(..)?, [0, 0, 7, 8, 0, 0, 0, 0, 0, 0]);
    assert_eq!(buffer.read::<[u32; 3]>(..)?.len(), 3);
    assert_refused(buffer.lock::<Vertex>(1..3, NO_FLAGS), "outside");
    assert_refused(buffer.lock::<Vertex>(1..1, NO_FLAGS), "empty");
    assert_refused(buffer.lock::<u8>(..=usize::MAX, NO_FLAGS), "outside");
    assert_refused(buffer.write(usize::MAX, &[1u8], NO_FLAGS), "outside");
    assert_refused(buffer.lock::<u8>(.., LockFlags::READ_ONLY), "READ_ONLY");
    Ok(())
}

#[test]
fn a_buffer_has_one_guard_through_any_of_its_wrappers() -> Result {
    let device = new_device();
    let buffer = new_vertex_buffer(&device, 3)?;
    device.set_stream_source(0, Some(&buffer), 0, Vertex::SIZE)?;
    let bound = device.stream_source(0)?.buffer.unwrap();
    let other = new_vertex_buffer(&device, 3)?;

    let guard = buffer.lock::<u8>(..4, NO_FLAGS)?;
    assert_refused(buffer.read::<u8>(..), "guard already");
    assert_refused(bound.lock::<u8>(4.., NO_FLAGS), "guard already");
    other.write(0, &guard, NO_FLAGS)?;
    drop(guard);
    bound.write(0, &[1u8], NO_FLAGS)
}

#[test]
fn a_texture_and_its_levels_share_one_guard() -> Result {
    let device = new_device();
    let texture = new_texture(&device, Format::A8R8G8B8, Pool::MANAGED)?;
    let surface = texture.surface_level(1)?;
    let guard = surface.device_context()?;
    assert_refused(texture.lock_rect(0, None, NO_FLAGS), "guard already");
    drop(guard);
    let guard = texture.read_rect(0, None)?;
    assert_refused(surface.lock_rect(None, NO_FLAGS), "guard already");
    drop(guard);

    let cube = device.create_cube_texture(&CubeTextureDesc { edge: 4, pool: Pool::MANAGED, ..Default::default() })?;
    let _face = cube.lock_rect(CubeFace::NEGATIVE_Y, 0, None, NO_FLAGS)?;
    assert_refused(cube.cube_map_surface(CubeFace::POSITIVE_X, 0)?.read_rect(None), "guard already");

    let volume = device.create_volume_texture(&VolumeTextureDesc { pool: Pool::MANAGED, ..Default::default() })?;
    let _level = volume.lock_box(0, None, NO_FLAGS)?;
    assert_refused(volume.volume_level(0)?.read_box(None), "guard already");
    Ok(())
}

#[test]
fn calls_that_touch_content_wait_for_the_guard() -> Result {
    let device = new_device();
    let buffer = new_vertex_buffer(&device, 3)?;
    let staging = new_texture(&device, Format::A8R8G8B8, Pool::SYSTEM_MEM)?;
    let texture = new_texture(&device, Format::A8R8G8B8, Pool::DEFAULT)?;
    let source = staging.surface_level(0)?;
    let target = device.back_buffer(0, 0)?;
    device.set_stream_source(0, Some(&buffer), 0, Vertex::SIZE)?;

    let mut guard = buffer.lock(.., NO_FLAGS)?;
    guard.copy_from_slice(&cover(RED));
    device.set_fvf(Vertex::FVF)?;
    staging.add_dirty_rect(None)?;
    let triangles = PrimitiveType::TRIANGLE_LIST;
    let refusals = [
        device.draw_primitive(triangles, 0, 1),
        device.draw_indexed_primitive(triangles, &IndexedDraw::default()),
        device.draw_primitive_up(triangles, &guard),
        device.draw_indexed_primitive_up(triangles, &[0u16, 1, 2], &guard),
        device.process_vertices(&buffer, &ProcessVertices::default()),
        device.update_texture(&staging, &texture),
        device.update_surface(&source, None, &target, Point::default()),
        device.get_render_target_data(&target, &source),
        device.get_front_buffer_data(0, &source),
        device.stretch_rect(&target, None, &target, None, Filter::NONE),
        device.color_fill(&target, None, RED),
        device.clear(&Clear::color(RED)),
        device.set_cursor_properties(0, 0, &source),
        device.evict_managed_resources(),
        device.present(),
        device.reset(&parameters()),
        buffer.preload(),
        buffer.set_data(0, &[0u8], SetDataOption::None),
        buffer.get_data(0, &mut [0u8]),
    ];
    for refusal in refusals {
        assert_refused(refusal, "a lock guard is alive");
    }
    drop(guard);
    device.draw_primitive(triangles, 0, 1)?;
    assert_filled(&device, RED);
    Ok(())
}

#[test]
fn a_refused_lock_leaves_no_guard_behind() -> Result {
    let device = new_device();
    let texture = new_texture(&device, Format::A8R8G8B8, Pool::DEFAULT)?;
    assert_refused(texture.lock_rect(0, None, NO_FLAGS), "LockRect");
    device.present()
}

#[test]
fn a_guard_keeps_working_after_its_device_is_dropped() -> Result {
    let device = new_device();
    let surface = new_texture(&device, Format::L8, Pool::MANAGED)?.surface_level(0)?;
    let mut guard = surface.lock_rect(None, NO_FLAGS)?;
    drop(device);
    guard.bytes_mut().fill(9);
    drop(guard);
    assert_eq!(surface.read_rect(None)?.to_vec::<u8>(), [9; 64]);
    Ok(())
}

#[test]
fn a_rectangle_lends_only_its_own_texels() -> Result {
    let texture = new_texture(&new_device(), Format::R5G6B5, Pool::SYSTEM_MEM)?;
    texture.lock_rect(1, Some(Rect::new(1, 2, 4, 4)), NO_FLAGS)?.copy_from_slice(&[1u16, 2, 3, 4, 5, 6]);
    assert_eq!(texture.read_rect(1, None)?.to_vec::<u16>(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 4, 5, 6]);
    assert_eq!(texture.read_rect(2, None)?.to_vec::<u16>(), [0; 4]);

    // Direct3D itself takes these, and gives a pointer outside the level.
    for rect in [Rect::new(-4, 0, 4, 4), Rect::new(0, 0, 9, 8), Rect::new(4, 4, 2, 8), Rect::new(0, 8, 8, 8)] {
        assert_refused(texture.lock_rect(0, Some(rect), NO_FLAGS), "outside the level");
    }
    Ok(())
}

#[test]
fn block_formats_have_rows_of_blocks() -> Result {
    let device = new_device();
    let shape = |texels: TexelReadLock| (texels.row_count(), texels.row::<u8>(0).len(), texels.bytes().len());

    let dxt1 = new_texture(&device, Format::DXT1, Pool::SCRATCH)?;
    assert_eq!(shape(dxt1.read_rect(0, None)?), (2, 16, 32));
    assert_eq!(shape(dxt1.read_rect(0, Some(Rect::new(4, 4, 8, 8)))?), (1, 8, 8));
    assert_eq!(shape(dxt1.read_rect(3, None)?), (1, 8, 8));
    assert_refused(dxt1.read_rect(0, Some(Rect::new(2, 0, 8, 8))), "off the blocks");

    let ati2 = new_texture(&device, Format::four_cc(b"ATI2"), Pool::SCRATCH)?;
    assert_eq!(shape(ati2.read_rect(0, None)?), (2, 32, 64));
    assert_eq!(shape(ati2.read_rect(3, None)?), (1, 16, 16));
    assert_refused(ati2.read_rect(0, Some(Rect::new(4, 4, 8, 8))), "only whole");

    let video = PlainSurfaceDesc { width: 8, height: 4, format: Format::four_cc(b"YV12"), pool: Pool::SCRATCH };
    assert_eq!(shape(device.create_offscreen_plain_surface(&video)?.read_rect(None)?), (6, 8, 48));
    Ok(())
}

#[test]
fn in_every_format_a_guard_stays_inside_its_level() -> Result {
    let device = new_device();
    // The small levels of an ATI format overlap, as they do on Windows.
    for row in d3d9_wgpu_data::format::FORMATS.iter().filter(|row| !row.is_null() && !row.is_depth() && !row.is_ati()) {
        let desc = TextureDesc {
            width: 20,
            height: 12,
            levels: 0,
            format: Format(row.id),
            pool: Pool::SCRATCH,
            ..Default::default()
        };
        let texture = device.create_texture(&desc)?;
        // From the last level back, so that a guard which is too long spoils one that was written before it.
        for level in (0..texture.level_count()).rev() {
            texture.lock_rect(level, None, NO_FLAGS)?.bytes_mut().fill(level as u8 + 1);
        }
        for level in 0..texture.level_count() {
            let texels = texture.read_rect(level, None)?;
            assert!(texels.bytes().iter().all(|byte| *byte == level as u8 + 1), "level {level} of {row}");
        }
    }
    Ok(())
}

#[test]
fn a_box_has_rows_slice_after_slice() -> Result {
    let desc = VolumeTextureDesc {
        width: 2,
        height: 2,
        depth: 3,
        format: Format::L8,
        pool: Pool::MANAGED,
        ..Default::default()
    };
    let texture = new_device().create_volume_texture(&desc)?;
    let part = Box3 { left: 1, right: 2, top: 0, bottom: 2, front: 1, back: 3 };
    texture.volume_level(0)?.lock_box(Some(part), NO_FLAGS)?.copy_from_slice(&[1u8, 2, 3, 4]);
    assert_eq!(texture.read_box(0, None)?.to_vec::<u8>(), [0, 0, 0, 0, 0, 1, 0, 2, 0, 3, 0, 4]);
    texture.add_dirty_box(Some(part))?;
    assert_refused(texture.read_box(0, Some(Box3 { back: 4, ..part })), "outside the level");
    Ok(())
}

#[test]
#[should_panic(expected = "row 8 is outside")]
fn a_row_past_the_end_panics() {
    let texture = new_texture(&new_device(), Format::L8, Pool::SCRATCH).unwrap();
    texture.read_rect(0, None).unwrap().row::<u8>(8);
}
