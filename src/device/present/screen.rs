//! The windows that a device presents to, and what each of them shows.
//!
//! Any number of swap chains may present to one window, and each may cover only a part of it. wgpu gives a window one
//! surface, whose next picture does not hold the last. So a [`Screen`] belongs to the window and not to a swap chain:
//! it owns the surface, and remembers the picture.

use std::rc::Rc;
use std::sync::{Arc, Weak};

use super::{PresentRects, opaque};
use crate::error::Result;
use crate::geometry::{Extent, Region};
use crate::gpu::{Attachment, BlitSource, Gpu, Image, ImageDesc, ImageFormat, Output, Subresource};
use crate::sys::*;
use crate::window::{Size, Window};

/// Surfaces are kept for this many windows that belong to no swap chain.
const KEPT_OVERRIDES: usize = 16;

pub struct Screen {
    window: Weak<Window>,
    /// `None` until the window has taken a surface. One that has closed stays until it is replaced.
    output: Option<Output>,
    /// The front buffer that was last presented here.
    front: Option<Rc<Image>>,
    /// What fills the window: part of a front buffer, or all of `composed`.
    picture: Option<BlitSource>,
    /// An image of the window's size, while presents cover only parts of it.
    composed: Option<Rc<Image>>,
}

impl Screen {
    pub(super) fn window(&self) -> Option<Arc<Window>> {
        self.window.upgrade()
    }

    pub(super) fn output(&self) -> Option<&Output> {
        self.output.as_ref()
    }

    pub(super) fn front(&self) -> Option<&Rc<Image>> {
        self.front.as_ref()
    }

    pub(super) fn picture(&self) -> Option<&BlitSource> {
        self.picture.as_ref()
    }

    pub(super) fn set_front(&mut self, front: &Rc<Image>) {
        self.front = Some(Rc::clone(front));
    }

    /// Makes a surface if there is no working one, and says whether there is one now.
    pub(super) fn open_output(&mut self, gpu: &Gpu, window: &Arc<Window>) -> Result<bool> {
        if self.output.as_ref().is_some_and(Output::is_open) {
            return Ok(true);
        }
        self.close_output();
        match gpu.create_output(window) {
            Ok(output) => self.output = Some(output),
            // A window that has worked will again, as an Android one does on its return to the foreground.
            Err(_) if self.output.is_some() || !window.exists() => return Ok(false),
            Err(refusal) => return Err(refusal),
        }
        Ok(true)
    }

    pub(super) fn close_output(&self) {
        if let Some(output) = &self.output {
            output.close();
        }
    }

    /// Puts the front buffer into the picture of a window of this `extent`, and returns the picture.
    pub(super) fn compose(&mut self, gpu: &mut Gpu, rects: PresentRects, extent: Extent) -> Result<Option<BlitSource>> {
        let Some(front) = &self.front else { return Ok(None) };
        let mut source = opaque(front);
        if let Some(region) = rects.source.and_then(|rect| Region::clipped(&rect, front.desc.extent)) {
            source.region = region;
        }
        let is_part = |rect: &RECT| {
            rect.left < rect.right
                && rect.top < rect.bottom
                && Region::from_rect(rect, extent) != Some(Region::whole(extent))
        };
        if let Some(destination) = rects.destination.filter(is_part) {
            let composed = self.composed_image(gpu, extent)?;
            draw_clipped(gpu, source, &composed, &destination)?;
            source = opaque(&composed);
        } else {
            self.composed = None;
        }
        self.picture = Some(source.clone());
        Ok(Some(source))
    }

    /// An image that holds what the window shows.
    fn composed_image(&mut self, gpu: &mut Gpu, extent: Extent) -> Result<Rc<Image>> {
        if let Some(image) = self.composed.as_ref().filter(|image| image.desc.extent == extent) {
            return Ok(Rc::clone(image));
        }
        let image = gpu.create_image(ImageDesc::new_2d(extent, ImageFormat::Rgba8Unorm))?;
        if let Some(picture) = &self.picture {
            gpu.stretch(picture, None, &Attachment::new(&image, Subresource::default()), Region::whole(extent))?;
        }
        self.composed = Some(Rc::clone(&image));
        Ok(image)
    }
}

#[derive(Default)]
pub struct Screens {
    /// In the order of their last `Present`.
    screens: Vec<Screen>,
    /// Holds the windows that were given as `hDestWindowOverride`, the latest last.
    overrides: Vec<Arc<Window>>,
}

impl Screens {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Screen> {
        self.screens.iter()
    }

    fn index_of(&mut self, window: &Arc<Window>) -> usize {
        let known = self.screens.iter().position(|screen| screen.window.as_ptr() == Arc::as_ptr(window));
        known.unwrap_or_else(|| {
            let window = Arc::downgrade(window);
            self.screens.push(Screen { window, output: None, front: None, picture: None, composed: None });
            self.screens.len() - 1
        })
    }

    pub(super) fn get(&mut self, window: &Arc<Window>) -> &mut Screen {
        let index = self.index_of(window);
        &mut self.screens[index]
    }

    /// Makes the window's screen the one that was presented to last.
    pub(super) fn bring_to_front(&mut self, window: &Arc<Window>) -> &mut Screen {
        let index = self.index_of(window);
        self.screens[index..].rotate_left(1);
        self.get(window)
    }

    /// Notes a swap chain's window, so that others on the same `HWND` share it.
    pub fn add(&mut self, window: &Arc<Window>) {
        self.index_of(window);
    }

    /// The window that `hwnd` names, with its size in pixels, or with none if it has been destroyed since it was used.
    pub fn find_window(&mut self, hwnd: HWND) -> Result<(Arc<Window>, Option<Size>)> {
        let known = self.screens.iter().rev().filter_map(Screen::window).find(|window| window.hwnd() == hwnd);
        if let Some(window) = &known
            && let Ok(size) = window.pixel_size()
        {
            return Ok((Arc::clone(window), Some(size)));
        }
        // A new window may have the address of one that was destroyed.
        match Window::find(hwnd) {
            Ok(window) => {
                let size = window.pixel_size().ok();
                Ok((window, size))
            }
            Err(refusal) => known.map(|destroyed| (destroyed, None)).ok_or(refusal),
        }
    }

    /// `find_window`, for a window that no swap chain may be holding.
    pub(super) fn override_window(&mut self, hwnd: HWND) -> Result<(Arc<Window>, Option<Size>)> {
        let (window, size) = self.find_window(hwnd)?;
        self.overrides.retain(|kept| kept.hwnd() != hwnd);
        if self.overrides.len() == KEPT_OVERRIDES {
            self.overrides.remove(0);
        }
        self.overrides.push(Arc::clone(&window));
        Ok((window, size))
    }

    /// Shows the last frames of windows that are no longer held, and then destroys their surfaces.
    pub(super) fn close_unused(&mut self, gpu: &mut Gpu) {
        for screen in self.screens.extract_if(.., |screen| screen.window.strong_count() == 0) {
            if screen.output.is_some() {
                gpu.finish();
                screen.close_output();
            }
        }
    }

    /// Frees every image, for a `Reset`.
    pub fn forget_pictures(&mut self) {
        for screen in &mut self.screens {
            screen.front = None;
            screen.picture = None;
            screen.composed = None;
        }
    }

    /// Destroys every surface, when the GPU is lost.
    pub fn close_outputs(&self) {
        for screen in &self.screens {
            screen.close_output();
        }
    }
}

/// Stretches `source` over a rectangle that may reach outside `target`.
pub(super) fn draw_clipped(gpu: &mut Gpu, source: BlitSource, target: &Rc<Image>, destination: &RECT) -> Result {
    let Some(visible) = Region::clipped(destination, target.desc.extent) else { return Ok(()) };
    let region = part_seen_in(source.region, destination, visible);
    let linear = region.extent() != visible.extent();
    let target = Attachment::new(target, Subresource::default());
    gpu.stretch(&BlitSource { region, linear, ..source }, None, &target, visible)
}

/// The texels of `source` that fall in `visible`, when all of them are stretched over `destination`.
fn part_seen_in(source: Region, destination: &RECT, visible: Region) -> Region {
    let spans = [(destination.left, destination.right), (destination.top, destination.bottom)];
    let mut part = source;
    for (axis, (start, end)) in spans.into_iter().enumerate() {
        let pixels = u64::from(end.abs_diff(start));
        let texels = u64::from(source.high[axis] - source.low[axis]);
        let pixels_before = |edge: u32| u64::from(edge.cast_signed().abs_diff(start));
        part.low[axis] = source.low[axis] + (pixels_before(visible.low[axis]) * texels / pixels) as u32;
        part.high[axis] = source.low[axis] + (pixels_before(visible.high[axis]) * texels).div_ceil(pixels) as u32;
    }
    part
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_the_destination_keeps_the_scale() {
        let source = Region { low: [10, 10, 0], high: [30, 30, 1] };
        let seen = |destination: RECT| {
            let visible = Region::clipped(&destination, Extent::new_2d(40, 40)).unwrap();
            part_seen_in(source, &destination, visible)
        };
        assert_eq!(seen(RECT { left: 3, top: 4, right: 10, bottom: 39 }), source);
        assert_eq!(
            seen(RECT { left: -20, top: 30, right: 20, bottom: 50 }),
            Region { low: [20, 10, 0], high: [30, 20, 1] }
        );
        assert!(!seen(RECT { left: i32::MIN, top: i32::MIN, right: i32::MAX, bottom: i32::MAX }).is_empty());
    }
}
