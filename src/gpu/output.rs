//! A window's surface, whose next picture is drawn to like any other image.
//!
//! The application's thread makes an [`Output`], since only it may ask a window for its handles, and records draws to
//! a [`WindowPicture`]. The encoder borrows the surface to acquire the real texture, and gives it back after
//! presenting. Either side may close the output: the encoder when the surface is lost, and any thread when the window
//! goes or another device takes it. A closed output skips its pictures, and the next `Present` makes a new one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wgpu::{CompositeAlphaMode, CurrentSurfaceTexture, PresentMode, TextureFormat, TextureUsages};

use super::context::{Adapter, Context};
use super::instance;
use crate::error::{Result, warn_once};
use crate::geometry::Extent;
use crate::window::{self, ChildWindow, Handles, Signal, Tenant, Window};

/// When a picture may replace the last one on the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Each picture has a vertical blank of its own.
    EachBlank,
    /// The newest picture is shown at each vertical blank, so none waits and none tears.
    NewestAtBlank,
    /// At once, even if it tears.
    Immediate,
}

/// What a swap chain is made for. A picture with other settings needs a new one.
#[derive(Clone, Copy, PartialEq)]
struct Settings {
    extent: Extent,
    mode: PresentMode,
    /// Whether only one frame may be on its way to the display.
    has_least_latency: bool,
}

/// wgpu's surface, with the settings of its swap chain. wgpu itself remembers settings that have failed.
struct ConfiguredSurface {
    surface: wgpu::Surface<'static>,
    settings: Option<Settings>,
    /// The window that the surface is on, if that is not the program's own. It is dropped after the surface.
    child: Option<ChildWindow>,
}

impl ConfiguredSurface {
    /// Also gives what the surface offers.
    fn new(adapter: &Adapter, handles: Handles) -> Result<(Self, wgpu::SurfaceCapabilities)> {
        let create = |handles, child| {
            let surface = instance::create_surface(&adapter.opened.instance, handles)?;
            let offered = surface.get_capabilities(&adapter.opened.adapter);
            Ok((Self { surface, settings: None, child }, offered))
        };
        let (surface, offered) = create(handles, None)?;
        let lacks_only_a_format =
            !offered.present_modes.is_empty() && instance::window_formats(&offered).next().is_none();
        if lacks_only_a_format && let Some(child) = ChildWindow::new(handles) {
            return create(child.handles(), Some(child));
        }
        Ok((surface, offered))
    }
}

/// Where a window's surface is.
enum Custody {
    Idle(ConfiguredSurface),
    /// In the encoder's [`Loan`].
    Lent,
    Closed,
}

/// The part of an output that both threads use.
struct WindowSurface {
    format: TextureFormat,
    usage: TextureUsages,
    alpha_mode: CompositeAlphaMode,
    is_open: AtomicBool,
    /// The window gave no picture when it was last asked, as a covered one on macOS does.
    is_occluded: AtomicBool,
    custody: Mutex<Custody>,
    returned: Signal,
}

impl WindowSurface {
    fn custody(&self) -> MutexGuard<'_, Custody> {
        self.custody.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` once it is closed.
    fn lend(self: &Arc<Self>) -> Option<Loan> {
        let mut custody = self.custody();
        if !self.is_open.load(Ordering::Relaxed) {
            return None;
        }
        match std::mem::replace(&mut *custody, Custody::Lent) {
            Custody::Idle(surface) => Some(Loan { surface: Some(surface), lender: Arc::clone(self) }),
            absent => {
                *custody = absent;
                None
            }
        }
    }

    /// Takes the surface out for good, once the encoder has given it back.
    fn close(&self) -> Custody {
        self.is_open.store(false, Ordering::Relaxed);
        self.returned.wait_until(|| !matches!(*self.custody(), Custody::Lent));
        std::mem::replace(&mut *self.custody(), Custody::Closed)
    }

    /// Makes a swap chain, and says whether that worked.
    fn configure(&self, context: &Context, configured: &ConfiguredSurface, settings: Settings) -> bool {
        if let Some(child) = &configured.child {
            child.resize((settings.extent.width, settings.extent.height));
        }
        let configuration = wgpu::SurfaceConfiguration {
            usage: self.usage,
            format: self.format,
            color_space: wgpu::SurfaceColorSpace::Auto,
            width: settings.extent.width,
            height: settings.extent.height,
            present_mode: settings.mode,
            // The swap chain gets one image more than this.
            desired_maximum_frame_latency: if settings.has_least_latency { 1 } else { 2 },
            alpha_mode: self.alpha_mode,
            view_formats: Vec::new(),
        };
        context
            .without_polls(|| context.call_window(|| configured.surface.configure(&context.device, &configuration)))
            .is_some()
    }

    fn acquire(
        &self,
        context: &Context,
        configured: &mut ConfiguredSurface,
        settings: Settings,
    ) -> Option<wgpu::SurfaceTexture> {
        // A swap chain can fail or go out of date while its window changes, so it gets a second try.
        for _ in 0..2 {
            if configured.settings != Some(settings) {
                configured.settings = self.configure(context, configured, settings).then_some(settings);
                if configured.settings.is_none() {
                    continue;
                }
            }
            match context.call_window(|| configured.surface.get_current_texture()) {
                Some(CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame)) => {
                    return Some(frame);
                }
                Some(CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded) => return None,
                Some(CurrentSurfaceTexture::Outdated) => configured.settings = None,
                Some(CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation) | None => break,
            }
        }
        warn_once!("a window took no picture; the next Present makes a new surface for it");
        self.is_open.store(false, Ordering::Relaxed);
        None
    }
}

impl Tenant for WindowSurface {
    fn leave(&self) {
        drop(self.close());
    }

    fn abandon(&self) {
        std::mem::forget(self.close());
    }
}

/// The encoder's hold on a surface, which must not be destroyed between acquiring and presenting.
struct Loan {
    /// `None` only while this is dropped.
    surface: Option<ConfiguredSurface>,
    lender: Arc<WindowSurface>,
}

impl Drop for Loan {
    fn drop(&mut self) {
        *self.lender.custody() = self.surface.take().map_or(Custody::Closed, Custody::Idle);
        self.lender.returned.notify();
    }
}

/// One picture of a window. It has no texture until the encoder acquires it.
pub(super) struct WindowPicture {
    surface: Arc<WindowSurface>,
    settings: Settings,
}

/// The picture that the encoder has acquired, from the batch that draws to it until it is presented.
#[derive(Default)]
pub(super) struct AcquiredPicture(Option<(wgpu::SurfaceTexture, Loan)>);

impl AcquiredPicture {
    /// Call after presenting the last picture, and before submitting the batch that draws this one.
    pub fn acquire(&mut self, context: &Context, picture: &WindowPicture) {
        if picture.settings.has_least_latency {
            context.wait(None);
        }
        self.0 = picture.surface.lend().and_then(|mut loan| {
            let frame = picture.surface.acquire(context, loan.surface.as_mut()?, picture.settings)?;
            Some((frame, loan))
        });
        picture.surface.is_occluded.store(self.0.is_none(), Ordering::Relaxed);
    }

    /// `None` if the window had no picture to give.
    pub fn texture(&self) -> Option<&wgpu::Texture> {
        self.0.as_ref().map(|(frame, _)| &frame.texture)
    }

    pub fn present(&mut self, context: &Context) {
        if let Some((frame, loan)) = self.0.take()
            && context.without_polls(|| context.call_window(|| context.queue.present(frame))).is_none()
        {
            loan.lender.is_open.store(false, Ordering::Relaxed);
        }
    }
}

/// The application thread's handle on a window's surface.
pub struct Output {
    surface: Arc<WindowSurface>,
    offered_modes: Vec<PresentMode>,
    is_wayland: bool,
}

impl Output {
    /// Takes `window` over from whichever device drew to it last.
    pub(super) fn new(adapter: &Adapter, window: &Arc<Window>) -> Result<Self> {
        let handles = window.handles()?;
        window::vacate(handles);
        let (surface, offered) = ConfiguredSurface::new(adapter, handles)?;
        let format = instance::window_formats(&offered).min_by_key(|format| !adapter.support.can_render(*format));
        let format = format.ok_or_else(|| {
            instance::cannot_present(format_args!("{} has no plain colour format for it", adapter.name()))
        })?;
        let can_be_opaque = offered.alpha_modes.contains(&CompositeAlphaMode::Opaque);
        let surface = Arc::new(WindowSurface {
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | offered.usages & TextureUsages::COPY_DST,
            alpha_mode: if can_be_opaque { CompositeAlphaMode::Opaque } else { CompositeAlphaMode::Auto },
            is_open: AtomicBool::new(true),
            is_occluded: AtomicBool::new(false),
            custody: Mutex::new(Custody::Idle(surface)),
            returned: Signal::default(),
        });
        window::occupy(window, handles, Arc::<WindowSurface>::downgrade(&surface));
        Ok(Self { surface, offered_modes: offered.present_modes, is_wayland: handles.is_wayland() })
    }

    pub(super) fn format(&self) -> TextureFormat {
        self.surface.format
    }

    pub(super) fn next_picture(&self, extent: Extent, timing: Timing, max_latency: u32) -> WindowPicture {
        let settings = Settings { extent, mode: self.mode(timing), has_least_latency: max_latency == 1 };
        WindowPicture { surface: Arc::clone(&self.surface), settings }
    }

    /// Whether an image of the window's size and format can be copied to it, whatever its alpha.
    pub fn takes_copies(&self) -> bool {
        self.surface.usage.contains(TextureUsages::COPY_DST) && self.surface.alpha_mode == CompositeAlphaMode::Opaque
    }

    /// False once the surface is lost, or the window has gone or been taken over.
    pub fn is_open(&self) -> bool {
        self.surface.is_open.load(Ordering::Relaxed)
    }

    /// Destroys the surface. Pictures that are still queued are skipped.
    pub fn close(&self) {
        self.surface.leave();
    }

    /// Whether the display holds pictures of this timing back until their vertical blank.
    pub fn waits_for_blank(&self, timing: Timing) -> bool {
        self.mode(timing) == PresentMode::Fifo && !self.surface.is_occluded.load(Ordering::Relaxed)
    }

    fn mode(&self, timing: Timing) -> PresentMode {
        choose_mode(timing, &self.offered_modes, self.is_wayland)
    }
}

fn choose_mode(timing: Timing, offered: &[PresentMode], is_wayland: bool) -> PresentMode {
    let wanted: &[PresentMode] = match timing {
        // Wayland sends no vertical blank to a window that cannot be seen, and drivers would wait for it without end.
        Timing::EachBlank if is_wayland => &[PresentMode::Mailbox],
        Timing::EachBlank => &[],
        Timing::NewestAtBlank => &[PresentMode::Mailbox, PresentMode::Immediate],
        Timing::Immediate => &[PresentMode::Immediate, PresentMode::Mailbox],
    };
    wanted.iter().copied().find(|mode| offered.contains(mode)).unwrap_or(PresentMode::Fifo)
}

#[cfg(test)]
mod tests {
    use PresentMode::{Fifo, Immediate, Mailbox};

    use super::*;

    #[test]
    fn vertical_sync_never_tears() {
        assert_eq!(choose_mode(Timing::EachBlank, &[Immediate, Mailbox, Fifo], false), Fifo);
        assert_eq!(choose_mode(Timing::EachBlank, &[Immediate, Mailbox, Fifo], true), Mailbox);
        assert_eq!(choose_mode(Timing::EachBlank, &[Immediate, Fifo], true), Fifo);
    }

    #[test]
    fn the_other_timings_wait_only_where_nothing_else_is_offered() {
        assert_eq!(choose_mode(Timing::Immediate, &[Fifo, Mailbox, Immediate], false), Immediate);
        assert_eq!(choose_mode(Timing::NewestAtBlank, &[Fifo, Mailbox, Immediate], false), Mailbox);
        assert_eq!(choose_mode(Timing::NewestAtBlank, &[Fifo, Immediate], false), Immediate);
        assert_eq!(choose_mode(Timing::Immediate, &[Fifo], false), Fifo);
    }
}
