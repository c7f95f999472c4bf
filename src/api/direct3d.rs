//! `IDirect3D9` and `IDirect3D9Ex`: questions about the adapter, and creating a device.
//!
//! Nothing here changes the object, so these are the only methods that take no lock.

use std::ffi::c_void;

use d3d9_wgpu_com::args::{create, read, required, write, write_if_given};
use d3d9_wgpu_com::guard::{Answer, Plain, Status, guard};

use super::com::{interfaces, publish};
use super::display;
use crate::adapter::answers::{extended_mode, filtered_modes, nth_mode};
use crate::adapter::{Direct3D, check_device, check_ordinal, desktop_mode, display_modes};
use crate::device::Device;
use crate::error::Result;
use crate::sys::*;

/// Runs the body of a method that asks about an adapter. An `IDirect3D9` never changes, so there is no lock.
///
/// # Safety
/// `this` is null or a living object.
unsafe fn ask<Success, R: Answer<Success>>(
    name: &'static str,
    this: *mut impl Sized,
    adapter: u32,
    body: impl FnOnce(&Direct3D) -> Result<Success>,
) -> R {
    guard(name, || {
        let direct3d = interfaces::direct3d(this)?;
        check_ordinal(adapter)?;
        body(direct3d)
    })
}

/// # Safety
/// `this` is null or a living object, and `parameters` is null or points at what its type says.
unsafe fn create_device(
    this: *mut impl Sized,
    creation: D3DDEVICE_CREATION_PARAMETERS,
    parameters: *mut D3DPRESENT_PARAMETERS,
) -> Result<*mut c_void> {
    let mut given = read("pPresentationParameters", parameters)?;
    let device = Device::new(interfaces::direct3d(this)?.clone(), creation, &mut given)?;
    parameters.write_unaligned(given);
    Ok(publish::publish_new_device(required("the object", this)?.cast(), device))
}

/// Always `D3DERR_NOTAVAILABLE`: a software rasteriser comes as a Vulkan or OpenGL driver.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn RegisterSoftwareDevice(direct3d: *mut IDirect3D9, _initialize: *mut c_void) -> HRESULT {
    ask("RegisterSoftwareDevice", direct3d, 0, Direct3D::register_software_device)
}

/// There is one adapter. `WGPU_ADAPTER_NAME` chooses which.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterCount(direct3d: *mut IDirect3D9) -> UINT {
    ask("GetAdapterCount", direct3d, 0, |_| Ok(Plain(1)))
}

/// Gives the real adapter's name. Its vendor and device numbers are those of a well-known card, where games could not look
/// the real ones up. `flags` changes nothing.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterIdentifier(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    _flags: DWORD,
    identifier: *mut D3DADAPTER_IDENTIFIER9,
) -> HRESULT {
    ask("GetAdapterIdentifier", direct3d, adapter, |direct3d| {
        write("pIdentifier", identifier, || Ok(direct3d.identifier()))
    })
}

/// How many full-screen modes there are. Only `D3DFMT_X8R8G8B8` and `D3DFMT_R5G6B5` have any.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterModeCount(direct3d: *mut IDirect3D9, adapter: UINT, format: D3DFORMAT) -> UINT {
    ask("GetAdapterModeCount", direct3d, adapter, |_| Ok(Plain(display_modes(format).len() as u32)))
}

/// Gives a full-screen mode. They are sorted by size.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn EnumAdapterModes(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    format: D3DFORMAT,
    index: UINT,
    mode: *mut D3DDISPLAYMODE,
) -> HRESULT {
    ask("EnumAdapterModes", direct3d, adapter, |_| write("pMode", mode, || nth_mode(&display_modes(format), index)))
}

/// Gives the desktop's mode, or 1920x1080 without a display.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterDisplayMode(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    mode: *mut D3DDISPLAYMODE,
) -> HRESULT {
    ask("GetAdapterDisplayMode", direct3d, adapter, |_| write("pMode", mode, || Ok(desktop_mode())))
}

/// Whether a back buffer can have this format.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDeviceType(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    display: D3DFORMAT,
    back_buffer: D3DFORMAT,
    windowed: BOOL,
) -> HRESULT {
    ask("CheckDeviceType", direct3d, adapter, |direct3d| {
        check_device(adapter, kind)?;
        direct3d.check_back_buffer(display, back_buffer, windowed != FALSE)
    })
}

/// Whether a resource can have this format and `usage`, which may hold `D3DUSAGE_QUERY_*` flags.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDeviceFormat(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    display: D3DFORMAT,
    usage: DWORD,
    resource: D3DRESOURCETYPE,
    format: D3DFORMAT,
) -> HRESULT {
    ask("CheckDeviceFormat", direct3d, adapter, |direct3d| {
        let code = direct3d.check_format(display, usage, resource, format)?;
        check_device(adapter, kind)?;
        Ok(Status(code))
    })
}

/// Whether a surface can be multisampled so. `qualities` may be NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDeviceMultiSampleType(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    format: D3DFORMAT,
    _windowed: BOOL,
    samples: D3DMULTISAMPLE_TYPE,
    qualities: *mut DWORD,
) -> HRESULT {
    ask("CheckDeviceMultiSampleType", direct3d, adapter, |direct3d| {
        check_device(adapter, kind)?;
        let answer = direct3d.answer_multisampling(format, samples);
        if let Some(levels) = answer.quality_levels {
            write_if_given(qualities, levels);
        }
        answer.result
    })
}

/// Any target goes with any depth format, if both exist.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDepthStencilMatch(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    display: D3DFORMAT,
    target: D3DFORMAT,
    depth: D3DFORMAT,
) -> HRESULT {
    ask("CheckDepthStencilMatch", direct3d, adapter, |direct3d| {
        check_device(adapter, kind)?;
        direct3d.check_depth_match(display, target, depth)
    })
}

/// Whether `StretchRect` converts between these formats.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDeviceFormatConversion(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    source: D3DFORMAT,
    target: D3DFORMAT,
) -> HRESULT {
    ask("CheckDeviceFormatConversion", direct3d, adapter, |direct3d| {
        check_device(adapter, kind)?;
        direct3d.check_conversion(source, target)
    })
}

/// `IDirect3D9::GetDeviceCaps`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Direct3DGetDeviceCaps(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    caps: *mut D3DCAPS9,
) -> HRESULT {
    ask("Direct3DGetDeviceCaps", direct3d, adapter, |direct3d| {
        write("pCaps", caps, || {
            check_device(adapter, kind)?;
            Ok(direct3d.caps(kind))
        })
    })
}

/// The primary monitor on Windows, and an opaque handle elsewhere.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterMonitor(direct3d: *mut IDirect3D9, adapter: UINT) -> HMONITOR {
    ask("GetAdapterMonitor", direct3d, adapter, |_| Ok(Plain(crate::window::monitor())))
}

/// Creates a device. A window is an `SDL_Window *`, a `GLFWwindow *`, a result of `WrapXlibWindow` or its kin, a real `HWND`
/// on Windows, or NULL to draw with no display. Zeros in `parameters` are replaced by what was chosen.
///
/// `behavior` has one of `D3DCREATE_HARDWARE_`, `SOFTWARE_` and `MIXED_VERTEXPROCESSING`. All three draw on the GPU; the
/// last two have 8,192 vertex shader constants. Every device is `D3DCREATE_MULTITHREADED`. On 32-bit x86 the calling
/// thread's x87 unit is left in single precision, as on Windows, unless `behavior` has `D3DCREATE_FPU_PRESERVE`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateDevice(
    direct3d: *mut IDirect3D9,
    adapter: UINT,
    kind: D3DDEVTYPE,
    focus: HWND,
    behavior: DWORD,
    parameters: *mut D3DPRESENT_PARAMETERS,
    device: *mut *mut IDirect3DDevice9,
) -> HRESULT {
    let creation = D3DDEVICE_CREATION_PARAMETERS {
        AdapterOrdinal: adapter,
        DeviceType: kind,
        hFocusWindow: focus,
        BehaviorFlags: behavior,
    };
    guard("CreateDevice", || {
        create("ppReturnedDeviceInterface", device, || create_device(direct3d, creation, parameters))
    })
}

/// `GetAdapterModeCount` with a filter. No mode is interlaced.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterModeCountEx(
    direct3d: *mut IDirect3D9Ex,
    adapter: UINT,
    filter: *const D3DDISPLAYMODEFILTER,
) -> UINT {
    ask("GetAdapterModeCountEx", direct3d, adapter, |_| {
        Ok(Plain(filtered_modes(&read("pFilter", filter)?).len() as u32))
    })
}

/// `EnumAdapterModes` with a filter.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn EnumAdapterModesEx(
    direct3d: *mut IDirect3D9Ex,
    adapter: UINT,
    filter: *const D3DDISPLAYMODEFILTER,
    index: UINT,
    mode: *mut D3DDISPLAYMODEEX,
) -> HRESULT {
    ask("EnumAdapterModesEx", direct3d, adapter, |_| {
        let modes = filtered_modes(&read("pFilter", filter)?);
        write("pMode", mode, || nth_mode(&modes, index).map(extended_mode))
    })
}

/// Gives the desktop's mode. Set `mode->Size` first; either output may be NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterDisplayModeEx(
    direct3d: *mut IDirect3D9Ex,
    adapter: UINT,
    mode: *mut D3DDISPLAYMODEEX,
    rotation: *mut D3DDISPLAYROTATION,
) -> HRESULT {
    ask("GetAdapterDisplayModeEx", direct3d, adapter, |_| display::report(desktop_mode(), mode, rotation))
}

/// `CreateDevice` for Direct3D 9Ex, which has no `D3DPOOL_MANAGED` and keeps its resources over a `Reset`. The size comes
/// from `parameters`, not from `mode`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateDeviceEx(
    direct3d: *mut IDirect3D9Ex,
    adapter: UINT,
    kind: D3DDEVTYPE,
    focus: HWND,
    behavior: DWORD,
    parameters: *mut D3DPRESENT_PARAMETERS,
    _mode: *mut D3DDISPLAYMODEEX,
    device: *mut *mut IDirect3DDevice9Ex,
) -> HRESULT {
    let creation = D3DDEVICE_CREATION_PARAMETERS {
        AdapterOrdinal: adapter,
        DeviceType: kind,
        hFocusWindow: focus,
        BehaviorFlags: behavior,
    };
    guard("CreateDeviceEx", || {
        create("ppReturnedDeviceInterface", device, || create_device(direct3d, creation, parameters))
    })
}

/// Gives a number made of the adapter's vendor and device numbers. It matches no other API's.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAdapterLUID(direct3d: *mut IDirect3D9Ex, adapter: UINT, luid: *mut LUID) -> HRESULT {
    ask("GetAdapterLUID", direct3d, adapter, |direct3d| write("pLUID", luid, || Ok(direct3d.luid())))
}
