//! Adapters, the life of a device, swap chains and Direct3D 9Ex.

#![forbid(unsafe_code)]

use super::*;

#[test]
fn an_adapter_answers_no_without_an_error() -> Result {
    let direct3d = create()?;
    let display = Format::X8R8G8B8;
    let as_texture = |format| {
        direct3d.check_device_format(0, DeviceType::HAL, display, Usage::empty(), ResourceType::TEXTURE, format)
    };
    assert_eq!(as_texture(Format::A8R8G8B8)?, FormatSupport::Supported);
    assert_eq!(as_texture(Format::four_cc(b"NONE"))?, FormatSupport::Unsupported);
    assert!(direct3d.check_depth_stencil_match(0, DeviceType::HAL, display, display, Format::D24S8)?);
    assert_eq!(direct3d.check_device_multisample_type(0, DeviceType::HAL, display, true, Multisample(15))?, None);
    assert!(direct3d.adapter_modes(0, display)?.iter().any(|mode| mode.width > 0 && mode.format == display));
    assert!(!direct3d.adapter_identifier(0)?.description.is_empty());
    assert_refused(direct3d.adapter_identifier(direct3d.adapter_count()), "GetAdapterIdentifier");
    Ok(())
}

#[test]
fn a_device_reports_what_it_was_created_with() -> Result {
    let direct3d = create()?;
    let asked = PresentParameters { height: 4, depth_stencil: Some(Format::D24S8), ..parameters() };
    let device = direct3d.create_device(&DeviceDesc::default(), &asked)?;
    assert_eq!(device.swap_chain(0)?.present_parameters()?, asked);
    assert_eq!(device.depth_stencil_surface()?.unwrap().desc()?.format, Format::D24S8);
    assert_eq!(device.direct3d()?, direct3d);
    assert_eq!(device.back_buffer(0, 0)?.container::<SwapChain>()?.device()?, device);
    assert!(device.creation_parameters()?.flags.contains(CreateFlags::FPU_PRESERVE));
    assert_fails_with(device.cast::<DeviceEx>(), sys::E_NOINTERFACE);

    let flags = CreateFlags::HARDWARE_VERTEX_PROCESSING | CreateFlags::ADAPTER_GROUP_DEVICE;
    assert_refused(direct3d.create_device(&DeviceDesc { flags, ..Default::default() }, &asked), "array");
    Ok(())
}

#[test]
fn a_reset_waits_for_the_last_clone_of_a_default_resource() -> Result {
    let device = new_device();
    let texture = new_texture(&device, Format::A8R8G8B8, Pool::DEFAULT)?;
    let clone = texture.clone();
    drop(texture);

    device.set_lost(true)?;
    assert_fails_with(device.present(), sys::D3DERR_DEVICELOST);
    device.set_lost(false)?;
    assert_fails_with(device.test_cooperative_level(), sys::D3DERR_DEVICENOTRESET);
    assert_refused(device.reset(&parameters()), "Reset");
    drop(clone);
    device.reset(&parameters())?;
    device.test_cooperative_level()
}

#[test]
fn a_device_ex_keeps_its_resources_through_a_reset() -> Result {
    let direct3d = create_ex()?;
    let (mode, rotation) = direct3d.adapter_display_mode_ex(0)?;
    assert_eq!(mode.width, direct3d.adapter_display_mode(0)?.width);
    assert_eq!(rotation, DisplayRotation::IDENTITY);
    assert!(!direct3d.adapter_modes_ex(0, mode.format, ScanLineOrdering::PROGRESSIVE)?.is_empty());

    let device = direct3d.create_device_ex(&DeviceDesc::default(), &parameters(), None)?;
    let target = device.create_render_target_ex(&RenderTargetDesc::default(), Usage::empty())?;
    device.color_fill(&target, None, RED)?;
    device.reset_ex(&PresentParameters { width: 4, ..parameters() }, None)?;
    assert_eq!(device.back_buffer(0, 0)?.desc()?.width, 4);
    assert_eq!(picture_of(&target)?, [RED]);
    assert!(device.check_resource_residency(&[&target])?);

    device.set_maximum_frame_latency(2)?;
    assert_eq!(device.maximum_frame_latency()?, 2);
    let area = PresentArea { dirty: &[Rect::new(0, 0, 2, 2)], ..Default::default() };
    assert_eq!(device.present_ex(&area, PresentFlags::empty())?, PresentStatus::Shown);
    assert_eq!(device.swap_chain(0)?.cast::<SwapChainEx>()?.last_present_count()?, 1);
    assert_refused(device.set_convolution_mono_kernel(&[0.0; 8], &[0.0]), "more than the 7");
    Ok(())
}
