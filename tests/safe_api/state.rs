//! Each kind of state goes to the device in Direct3D's own encoding, and comes back as it was.

use super::*;

#[test]
fn typed_states_have_direct3d_s_bits() -> Result {
    let device = new_device();
    assert_eq!(device.render_state(RenderState::CULL_MODE)?, Cull::COUNTERCLOCKWISE);
    assert_eq!(device.render_state(RenderState::COLOR_WRITE_ENABLE)?, ColorWrite::all());
    assert!(device.render_state(RenderState::LIGHTING)?);
    device.set_render_state(RenderState::FOG_END, 2.5)?;
    assert_eq!(device.render_state(RenderState::<u32>::from_raw(sys::D3DRS_FOGEND))?, 2.5f32.to_bits());

    device.set_sampler_state(VERTEX_SAMPLER_0, SamplerState::ADDRESS_V, Address::MIRROR)?;
    assert_eq!(device.sampler_state(VERTEX_SAMPLER_0, SamplerState::ADDRESS_V)?, Address::MIRROR);
    device.set_texture_stage_state(1, StageState::COLOR_ARG1, TextureArg::TEXTURE | TextureArg::COMPLEMENT)?;
    assert_eq!(device.texture_stage_state(1, StageState::COLOR_ARG1)?, TextureArg(0x12));
    Ok(())
}

#[test]
fn structs_come_back_as_they_were_set() -> Result {
    let device = new_device();
    let viewport = Viewport { x: 1, y: 2, width: 3, height: 4, ..Default::default() };
    device.set_viewport(&viewport)?;
    assert_eq!(device.viewport()?, viewport);
    device.set_scissor_rect(Rect::new(1, 2, 3, 4))?;
    assert_eq!(device.scissor_rect()?, Rect::new(1, 2, 3, 4));
    device.set_clip_plane(1, [1.0, 2.0, 3.0, 4.0])?;
    assert_eq!(device.clip_plane(1)?, [1.0, 2.0, 3.0, 4.0]);
    let material = Material { emissive: [0.5; 4], power: 8.0, ..Default::default() };
    device.set_material(&material)?;
    assert_eq!(device.material()?, material);

    device.light_enable(3, true)?;
    assert!(device.is_light_enabled(3)?);
    assert_eq!(device.light(3)?, Light::default());

    let mut palette = [PaletteEntry { alpha: 255, ..Default::default() }; 256];
    palette[255].green = 7;
    device.set_palette_entries(2, &palette)?;
    assert_eq!(device.palette_entries(2)?, palette);
    Ok(())
}

#[test]
fn a_multiplied_matrix_acts_first() -> Result {
    let device = new_device();
    let mut scale = device.transform(Transform::world(1))?;
    let mut shift = scale;
    scale[0][0] = 2.0;
    shift[3][0] = 5.0;
    device.set_transform(Transform::world(1), &scale)?;
    device.multiply_transform(Transform::world(1), &shift)?;
    assert_eq!(device.transform(Transform::world(1))?[3], [10.0, 0.0, 0.0, 1.0]);
    Ok(())
}

#[test]
fn constants_are_counted_in_registers() -> Result {
    let device = new_device();
    device.set_vertex_shader_constant_f(4, &[[1.0; 4], [2.0; 4]])?;
    let mut floats = [[9.0; 4]; 2];
    device.get_vertex_shader_constant_f(5, &mut floats)?;
    assert_eq!(floats, [[2.0; 4], [0.0; 4]]);

    device.set_pixel_shader_constant_i(1, &[[1, 2, 3, 4]])?;
    let mut integers = [[9; 4]; 2];
    device.get_pixel_shader_constant_i(0, &mut integers)?;
    assert_eq!(integers, [[0; 4], [1, 2, 3, 4]]);

    device.set_vertex_shader_constant_b(1, &[true, false, true])?;
    let mut booleans = [true; 4];
    device.get_vertex_shader_constant_b(0, &mut booleans)?;
    assert_eq!(booleans, [false, true, false, true]);
    assert_refused(device.set_pixel_shader_constant_f(u32::MAX, &floats), "past the last");
    Ok(())
}

#[test]
fn an_empty_binding_is_none() -> Result {
    let device = new_device();
    assert_eq!(device.texture(0)?, None);
    assert_eq!(device.indices()?, None);
    assert_eq!(device.render_target(1)?, None);
    assert_eq!(device.depth_stencil_surface()?, None);
    assert_eq!(device.stream_source(2)?.buffer, None);

    let texture = new_texture(&device, Format::A8R8G8B8, Pool::MANAGED)?;
    device.set_texture(0, Some(&texture))?;
    let bound = device.texture(0)?.unwrap();
    assert_eq!(bound.cast::<Texture>()?, texture);
    assert_fails_with(bound.cast::<CubeTexture>(), sys::E_NOINTERFACE);
    Ok(())
}

#[test]
fn stream_frequencies_keep_their_meaning() -> Result {
    let device = new_device();
    assert_eq!(device.stream_source_freq(1)?, StreamFrequency::PerVertex);
    for frequency in [StreamFrequency::Geometry { instances: 5 }, StreamFrequency::PerInstance { divisor: 2 }] {
        device.set_stream_source_freq(1, frequency)?;
        assert_eq!(device.stream_source_freq(1)?, frequency);
    }
    assert_refused(device.set_stream_source_freq(0, StreamFrequency::Geometry { instances: 1 << 31 }), "30 bits");
    Ok(())
}

#[test]
fn a_recorded_block_applies_its_states() -> Result {
    let device = new_device();
    device.begin_state_block()?;
    device.set_render_state(RenderState::SRC_BLEND, Blend::SRC_ALPHA)?;
    let block = device.end_state_block()?;
    assert_eq!(device.render_state(RenderState::SRC_BLEND)?, Blend::ONE);
    block.apply()?;
    assert_eq!(device.render_state(RenderState::SRC_BLEND)?, Blend::SRC_ALPHA);
    Ok(())
}

#[test]
fn private_data_holds_bytes_or_an_object() -> Result {
    const KEY: sys::GUID = sys::guid(0x1234);
    let device = new_device();
    let buffer = new_vertex_buffer(&device, 1)?;
    assert_eq!(buffer.private_data(&KEY)?, None);
    buffer.set_private_data(&KEY, b"name")?;
    assert_eq!(buffer.private_data(&KEY)?.unwrap(), b"name");

    let texture = new_texture(&device, Format::L8, Pool::DEFAULT)?;
    buffer.set_private_object(&KEY, &texture)?;
    // SAFETY: the entry is an object's.
    let held = unsafe { buffer.private_object(&KEY) }?;
    assert_eq!(held.unwrap().cast::<Texture>()?, texture);
    drop(texture);
    assert_refused(device.reset(&parameters()), "Reset");
    buffer.free_private_data(&KEY)?;
    device.reset(&parameters())
}
