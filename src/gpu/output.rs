//! A window's surface, whose next picture is drawn to like any other image.

use std::rc::Rc;
use std::sync::Arc;

use raw_window_handle::RawDisplayHandle;
use wgpu::{CompositeAlphaMode, CurrentSurfaceTexture as Acquired, PresentMode, TextureFormat, TextureUsages};

use super::context::Context;
use super::{Backing, Gpu, Image, ImageDesc, instance};
use crate::error::{Error, Result};
use crate::geometry::Extent;
use crate::sys::D3DERR_NOTAVAILABLE;
use crate::window::{Handles, Window};

/// One picture of a window. It has no texture until the encoder acquires it.
pub(super) struct WindowPicture {
    surface: Arc<WindowSurface>,
    extent: Extent,
    mode: PresentMode,
}

/// The picture that the encoder has acquired, from the batch that draws to it until it is presented.
#[derive(Default)]
pub(super) struct AcquiredPicture(Option<(wgpu::SurfaceTexture, Arc<WindowSurface>)>);

impl AcquiredPicture {
    pub fn acquire(&mut self, context: &Context, picture: &WindowPicture) {
        let frame = picture.surface.acquire(context, picture.extent, picture.mode);
        self.0 = frame.map(|frame| (frame, Arc::clone(&picture.surface)));
    }

    /// `None` if the window had no picture to give.
    pub fn texture(&self) -> Option<&wgpu::Texture> {
        self.0.as_ref().map(|(frame, _)| &frame.texture)
    }

    pub fn present(&mut self, context: &Context) {
        if let Some((frame, _surface)) = self.0.take() {
            context.queue.present(frame);
        }
    }
}

struct WindowSurface {
    surface: wgpu::Surface<'static>,
    format: TextureFormat,
    usage: TextureUsages,
    alpha_mode: CompositeAlphaMode,
}

impl WindowSurface {
    pub fn acquire(
        &self,
        context: &Context,
        extent: Extent,
        present_mode: PresentMode,
    ) -> Option<wgpu::SurfaceTexture> {
        let configuration = wgpu::SurfaceConfiguration {
            usage: self.usage,
            format: self.format,
            color_space: wgpu::SurfaceColorSpace::Auto,
            width: extent.width,
            height: extent.height,
            present_mode,
            desired_maximum_frame_latency: 2,
            alpha_mode: self.alpha_mode,
            view_formats: Vec::new(),
        };
        // A window can go away at any moment, and wgpu calls that a validation error.
        let scope = context.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let is_current = self.surface.get_configuration().as_ref() == Some(&configuration);
        let frame = [!is_current, true].into_iter().find_map(|reconfigures| {
            if reconfigures {
                self.surface.configure(&context.device, &configuration);
            }
            match self.surface.get_current_texture() {
                Acquired::Success(frame) | Acquired::Suboptimal(frame) => Some(Some(frame)),
                Acquired::Outdated | Acquired::Lost => None,
                _ => Some(None),
            }
        });
        if let Some(error) = pollster::block_on(scope.pop()) {
            log::warn!("the window takes no picture: {error}");
        }
        frame.flatten()
    }
}

pub struct Output {
    surface: Arc<WindowSurface>,
    /// The best that the driver has for `D3DPRESENT_INTERVAL_IMMEDIATE`.
    fastest_mode: PresentMode,
    /// Wayland sends no vertical blank to a window that cannot be seen, and drivers would wait for it without end.
    pub can_wait_for_blank: bool,
}

impl Output {
    /// Whether an image of the window's size and format can be copied to it, whatever its alpha.
    pub fn takes_copies(&self) -> bool {
        self.surface.usage.contains(TextureUsages::COPY_DST) && self.surface.alpha_mode == CompositeAlphaMode::Opaque
    }
}

impl Gpu {
    pub fn create_output(&self, window: &Window) -> Result<Output> {
        let surface = instance::create_surface(&self.adapter.instance, window)?;
        let offered = surface.get_capabilities(&self.adapter.adapter);
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm]
            .into_iter()
            .filter(|it| offered.formats.contains(it));
        let Some(format) = plain.min_by_key(|format| !self.support().can_render(*format)) else {
            let reason = format_args!("{} cannot present 8-bit colour to this window", self.adapter.info.name);
            return Err(Error::new(D3DERR_NOTAVAILABLE, reason));
        };
        let usage = TextureUsages::RENDER_ATTACHMENT | offered.usages & TextureUsages::COPY_DST;
        let alpha_mode =
            Some(CompositeAlphaMode::Opaque).filter(|mode| offered.alpha_modes.contains(mode)).unwrap_or_default();
        let fastest = [PresentMode::Immediate, PresentMode::Mailbox]
            .into_iter()
            .find(|mode| offered.present_modes.contains(mode));
        Ok(Output {
            surface: Arc::new(WindowSurface { surface, format, usage, alpha_mode }),
            fastest_mode: fastest.unwrap_or_default(),
            can_wait_for_blank: fastest.is_none()
                || !matches!(window.raw_handles()?, Handles::Window(RawDisplayHandle::Wayland(_), _)),
        })
    }

    /// The window's next picture. The flush after it has been drawn to shows it.
    pub fn next_picture(&self, output: &Output, extent: Extent, waits_for_blank: bool) -> Rc<Image> {
        let mode = if waits_for_blank && output.can_wait_for_blank { PresentMode::Fifo } else { output.fastest_mode };
        let backing = Backing::Window(WindowPicture { surface: Arc::clone(&output.surface), extent, mode });
        self.wrap_image(ImageDesc::new_2d(extent, output.surface.format), backing)
    }
}
