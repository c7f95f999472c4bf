//! Choosing wgpu's backend and adapter, and making a window's surface.

use raw_window_handle::{DisplayHandle, HandleError, HasDisplayHandle, RawDisplayHandle, XlibDisplayHandle};
use wgpu::{Adapter, Backends, Instance, InstanceDescriptor, InstanceFlags, SurfaceTargetUnsafe};

use crate::error::{Error, Result};
use crate::sys::*;
use crate::window::{Handles, Window};

const REMEDY: &str = if cfg!(target_os = "emscripten") {
    "the page needs a canvas with WebGL 2"
} else if cfg!(target_os = "linux") {
    "install a Vulkan or OpenGL driver (without a GPU: Debian's mesa-vulkan-drivers and libvulkan1)"
} else {
    "install a graphics driver with Vulkan, Direct3D 12, Metal or OpenGL"
};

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

/// Opens the best adapter. OpenGL is started only if no other backend has one, as it costs time and memory.
pub fn open() -> Result<(Instance, Adapter)> {
    let allowed = Backends::all().with_env() & Instance::enabled_backend_features();
    let open_gl = |display| open_backends(allowed & Backends::GL, display);
    // No window exists yet, but X11's are known to every connection, so EGL can make one of its own.
    let has_x11 = cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_some();
    // Direct3D 12 compiles shaders slowly, and Wine's cannot compile them at all.
    open_backends(allowed - Backends::GL - Backends::DX12, None)
        .or_else(|| open_backends(allowed & Backends::DX12, None))
        .or_else(|| has_x11.then(|| open_gl(Some(XlibDisplayHandle::new(None, 0).into()))).flatten())
        .or_else(|| open_gl(None))
        .ok_or_else(no_adapter)
}

/// The instance and adapter to use in place of `adapter`, if that cannot present to `window`.
/// A Wayland surface belongs to one connection, so OpenGL has to start again on it.
pub fn reopen_for(adapter: &Adapter, window: &Window) -> Result<Option<(Instance, Adapter)>> {
    if adapter.get_info().backend == wgpu::Backend::Gl
        && let Handles::Window(display @ RawDisplayHandle::Wayland(_), _) = window.raw_handles()?
    {
        let refusal =
            || cannot_present("its EGL has no pbuffer configuration on Wayland; install a Vulkan driver, or use X11");
        return open_backends(Backends::GL, Some(display)).map(Some).ok_or_else(refusal);
    }
    Ok(None)
}

fn open_backends(backends: Backends, display: Option<RawDisplayHandle>) -> Option<(Instance, Adapter)> {
    if backends.is_empty() {
        return None;
    }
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
    let adapter = choose_adapter(&instance)?;
    Some((instance, adapter))
}

/// wgpu's own helper for `WGPU_ADAPTER_NAME` panics when nothing matches.
fn choose_adapter(instance: &Instance) -> Option<Adapter> {
    if let Ok(wanted) = std::env::var("WGPU_ADAPTER_NAME") {
        let adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
        return adapters.into_iter().find(|it| it.get_info().name.to_lowercase().contains(&wanted.to_lowercase()));
    }
    let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
    let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
    pollster::block_on(instance.request_adapter(&options)).ok()
}

fn no_adapter() -> Error {
    let setting = |name| Some(format!(" with {name}={}", std::env::var(name).ok()?));
    let settings: String = ["WGPU_BACKEND", "WGPU_ADAPTER_NAME"].into_iter().filter_map(setting).collect();
    Error::new(D3DERR_NOTAVAILABLE, format_args!("no graphics adapter was found{settings}: {REMEDY}"))
}

#[allow(unsafe_code)]
pub fn create_surface(instance: &Instance, window: &Window) -> Result<wgpu::Surface<'static>> {
    let target = match window.raw_handles()? {
        #[cfg(target_os = "linux")]
        // SAFETY: the backend's instance is only tested for, not used.
        Handles::Window(_, raw_window_handle::RawWindowHandle::Xcb(window))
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
        Handles::Window(display, window) => {
            SurfaceTargetUnsafe::RawHandle { raw_display_handle: Some(display), raw_window_handle: window }
        }
        #[cfg(target_vendor = "apple")]
        Handles::MetalLayer(layer) => SurfaceTargetUnsafe::CoreAnimationLayer(layer.as_ptr()),
        #[cfg(not(target_vendor = "apple"))]
        Handles::MetalLayer(layer) => return Err(cannot_present(format_args!("the layer {layer:p} needs Metal"))),
    };
    // SAFETY: the handles are those of a living window, which a program keeps until it has released the swap chain.
    unsafe { instance.create_surface_unsafe(target) }.map_err(cannot_present)
}

fn cannot_present(cause: impl std::fmt::Display) -> Error {
    Error::new(D3DERR_NOTAVAILABLE, format_args!("the graphics driver cannot present to this window: {cause}"))
}
