//! Choosing wgpu's backend and adapter, and making a window's surface.
//!
//! `Direct3DCreate9` has to answer caps before any window exists, so the adapter is first chosen without one. Backends
//! are started one at a time, best first, until one has a GPU; a CPU rasteriser is the last resort. `CreateDevice`
//! then checks that the adapter reaches the window, and searches again if it does not.

use raw_window_handle::{DisplayHandle, HandleError, HasDisplayHandle, RawDisplayHandle, XlibDisplayHandle};
use wgpu::{Adapter, Backends, Instance, InstanceDescriptor, InstanceFlags, SurfaceTargetUnsafe, TextureFormat};

use crate::error::{Error, Result};
use crate::sys::*;
use crate::window::{self, Handles};

const REMEDY: &str = if cfg!(target_os = "emscripten") {
    "the page needs a canvas with WebGL 2"
} else if cfg!(target_os = "linux") {
    "install a Vulkan or OpenGL driver (without a GPU: Debian's mesa-vulkan-drivers and libvulkan1)"
} else {
    "install a graphics driver with Vulkan, Direct3D 12, Metal or OpenGL"
};

/// The formats in which a window shows a back buffer's values unchanged, best first. An sRGB format would encode them
/// a second time, and a float one is taken for linear light. A 30-bit desktop has no 8-bit format.
const WINDOW_FORMATS: [TextureFormat; 4] =
    [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm, TextureFormat::Rgb10a2Unorm, TextureFormat::Rgba16Unorm];

/// OpenGL does not say what kind of device it is, and wgpu's guess by name misses these.
const CPU_RASTERISERS: [&str; 4] = ["softpipe", "swrast", "software rasterizer", "microsoft basic render"];

/// An adapter, with the instance that makes its surfaces.
pub struct Opened {
    pub instance: Instance,
    pub adapter: Adapter,
}

impl Opened {
    fn is_cpu(&self) -> bool {
        let info = self.adapter.get_info();
        let name = info.name.to_lowercase();
        info.device_type == wgpu::DeviceType::Cpu || CPU_RASTERISERS.iter().any(|known| name.contains(known))
    }
}

/// The window system's connection, which EGL takes when it starts rather than with a window.
#[derive(Debug)]
struct Connection(RawDisplayHandle);

#[allow(unsafe_code)]
// SAFETY: it is a Wayland display, which any thread may use, or holds no pointer.
unsafe impl Send for Connection {}
#[allow(unsafe_code)]
// SAFETY: as for `Send`.
unsafe impl Sync for Connection {}

impl HasDisplayHandle for Connection {
    #[allow(unsafe_code)]
    fn display_handle(&self) -> std::result::Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: a program keeps its display until it has released the devices that present to it.
        Ok(unsafe { DisplayHandle::borrow_raw(self.0) })
    }
}

/// Opens the best adapter.
pub fn open() -> Result<Opened> {
    search(None).ok_or_else(no_adapter)
}

/// The adapter to use in place of `current`, if that cannot present to the window and another can.
pub fn replacement(current: &Opened, window: Handles) -> Result<Option<Opened>> {
    // These have one GPU, and a window or canvas that takes no second surface to try it with.
    if cfg!(any(target_os = "android", target_os = "emscripten")) {
        return Ok(None);
    }
    // A Wayland surface belongs to one connection, so OpenGL has to start again on it.
    if current.adapter.get_info().backend == wgpu::Backend::Gl && window.is_wayland() {
        let cause = "its EGL has no pbuffer configuration on Wayland; install a Vulkan driver, or use X11";
        return search(Some(window)).map(Some).ok_or_else(|| cannot_present(cause));
    }
    if create_surface(&current.instance, window).is_ok_and(|surface| current.adapter.is_surface_supported(&surface)) {
        return Ok(None);
    }
    Ok(search(Some(window)))
}

/// The first GPU that can present to `window`, or else the first CPU rasteriser that can.
fn search(window: Option<Handles>) -> Option<Opened> {
    let allowed = Backends::all().with_env() & Instance::enabled_backend_features();
    let is_named = std::env::var_os("WGPU_ADAPTER_NAME").is_some();
    let mut cpu = None;
    // Direct3D 12 compiles shaders slowly. OpenGL lacks features, and costs time and memory to start.
    for backends in [Backends::all() - Backends::DX12 - Backends::GL, Backends::DX12, Backends::GL] {
        // Wine's Direct3D 12 runs on the Vulkan driver that was just seen, under the name of a GPU.
        if !allowed.intersects(backends) || backends == Backends::DX12 && cpu.is_some() && window::is_wine() {
            continue;
        }
        let found = if backends == Backends::GL { open_gl(window) } else { open_on(allowed & backends, None, window) };
        match found {
            Some(opened) if is_named || !opened.is_cpu() => return Some(opened),
            _ => cpu = cpu.or(found),
        }
    }
    cpu
}

fn open_gl(window: Option<Handles>) -> Option<Opened> {
    if let Some(Handles::Raw(display @ RawDisplayHandle::Wayland(_), _)) = window {
        return open_on(Backends::GL, Some(display), window);
    }
    // X11's windows are known to every connection, so EGL can make one of its own before any window exists.
    if cfg!(target_os = "linux")
        && std::env::var_os("DISPLAY").is_some()
        && let Some(opened) = open_on(Backends::GL, Some(XlibDisplayHandle::new(None, 0).into()), window)
    {
        return Some(opened);
    }
    open_on(Backends::GL, None, window)
}

fn open_on(backends: Backends, display: Option<RawDisplayHandle>, window: Option<Handles>) -> Option<Opened> {
    let mut backend_options = wgpu::BackendOptions::default();
    if cfg!(target_os = "emscripten") {
        // WebGL cannot wait for a fence.
        backend_options.gl.fence_behavior = wgpu::GlFenceBehavior::AutoFinish;
    }
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: InstanceFlags::empty().with_env(),
        backend_options: backend_options.with_env(),
        display: display.map(|display| Box::new(Connection(display)) as _),
        ..InstanceDescriptor::new_without_display_handle()
    });
    let surface = window.map(|window| create_surface(&instance, window)).transpose().ok()?;
    let adapter = choose_adapter(&instance, surface.as_ref())?;
    if surface.is_some_and(|surface| !adapter.is_surface_supported(&surface)) {
        return None;
    }
    Some(Opened { instance, adapter })
}

/// wgpu's own helper for `WGPU_ADAPTER_NAME` panics when nothing matches.
fn choose_adapter(instance: &Instance, compatible_surface: Option<&wgpu::Surface>) -> Option<Adapter> {
    if let Ok(wanted) = std::env::var("WGPU_ADAPTER_NAME") {
        let wanted = wanted.to_lowercase();
        let adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
        return adapters.into_iter().find(|adapter| adapter.get_info().name.to_lowercase().contains(&wanted));
    }
    let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
    let options = wgpu::RequestAdapterOptions { power_preference, compatible_surface, ..Default::default() };
    pollster::block_on(instance.request_adapter(&options)).ok()
}

fn no_adapter() -> Error {
    let mut settings = String::new();
    for name in ["WGPU_BACKEND", "WGPU_ADAPTER_NAME"] {
        if let Ok(value) = std::env::var(name) {
            settings += &format!(" with {name}={value}");
        }
    }
    Error::new(D3DERR_NOTAVAILABLE, format_args!("no graphics adapter was found{settings}: {REMEDY}"))
}

/// The usable formats among those that a surface offers, best first.
pub fn window_formats(offered: &wgpu::SurfaceCapabilities) -> impl Iterator<Item = TextureFormat> {
    WINDOW_FORMATS.into_iter().filter(|format| offered.formats.contains(format))
}

#[allow(unsafe_code)]
pub fn create_surface(instance: &Instance, window: Handles) -> Result<wgpu::Surface<'static>> {
    let target = match window {
        #[cfg(target_os = "linux")]
        // SAFETY: the backend's instance is only tested for, not used.
        Handles::Raw(_, raw_window_handle::RawWindowHandle::Xcb(window))
            if unsafe { instance.as_hal::<wgpu::hal::api::Gles>() }.is_some() =>
        {
            // EGL has its own connection, on the Xlib platform.
            let window = raw_window_handle::XlibWindowHandle::new(window.window.get().into());
            let display = XlibDisplayHandle::new(None, 0);
            SurfaceTargetUnsafe::RawHandle {
                raw_display_handle: Some(display.into()),
                raw_window_handle: window.into(),
            }
        }
        Handles::Raw(display, window) => {
            SurfaceTargetUnsafe::RawHandle { raw_display_handle: Some(display), raw_window_handle: window }
        }
        #[cfg(target_vendor = "apple")]
        Handles::MetalLayer(layer) => SurfaceTargetUnsafe::CoreAnimationLayer(layer.as_ptr()),
        #[cfg(not(target_vendor = "apple"))]
        Handles::MetalLayer(layer) => return Err(cannot_present(format_args!("the layer {layer:p} needs Metal"))),
    };
    // SAFETY: the handles are those of a living window. Where they are pointers that can dangle, the window's tenant
    // is made to leave before they do, or the program keeps the window until it has released the swap chain.
    unsafe { instance.create_surface_unsafe(target) }.map_err(cannot_present)
}

pub fn cannot_present(cause: impl std::fmt::Display) -> Error {
    Error::new(D3DERR_NOTAVAILABLE, format_args!("the graphics driver cannot present to this window: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_takes_the_best_format_that_leaves_values_unchanged() {
        use TextureFormat::*;
        let best = |formats: &[TextureFormat]| {
            window_formats(&wgpu::SurfaceCapabilities { formats: formats.into(), ..Default::default() }).next()
        };
        assert_eq!(best(&[Bgra8UnormSrgb, Rgb10a2Unorm, Bgra8Unorm]), Some(Bgra8Unorm));
        assert_eq!(best(&[Rgba16Float, Rgb10a2Unorm]), Some(Rgb10a2Unorm));
        assert_eq!(best(&[Bgra8UnormSrgb, Rgba16Float]), None);
    }
}
