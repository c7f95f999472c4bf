//! `GetFrontBufferData`: what the screen shows.
//!
//! On Windows a windowed device gives a picture of the whole desktop, from which the program cuts its window. A
//! surface of the desktop's size gets that here too, as far as the device knows it: each of its windows in its place,
//! and black around them. Any other surface gets the front buffer at its top left.

use std::rc::Rc;

use super::opaque;
use super::screen::{Screen, draw_clipped};
use crate::adapter::desktop_mode;
use crate::device::{Device, SwapChain};
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::gpu::{BlitSource, Image, ImageDesc, Subresource};
use crate::resource::{Pool, Surface};
use crate::sys::*;

/// A picture, and where it lies in the screenshot.
struct Layer {
    picture: BlitSource,
    bounds: RECT,
}

impl Device {
    pub fn front_buffer_data(&mut self, chain: &SwapChain, target: &Surface) -> Result {
        let desc = target.desc();
        if !matches!(desc.pool, Pool::SystemMem | Pool::Scratch)
            || !matches!(desc.format.id, D3DFMT_A8R8G8B8 | D3DFMT_X8R8G8B8)
        {
            return Err(invalid!("pDestSurface must be of D3DFMT_A8R8G8B8, in D3DPOOL_SYSTEMMEM or SCRATCH"));
        }
        self.check_working()?;
        let storage = self.gpu.support().storage(desc.format, target.extent(), false);
        let storage = storage.ok_or_else(|| invalid!("the GPU cannot hold {}", desc.format))?;

        let layers = if wants_desktop(chain, target.extent()) {
            self.presenter.screens.iter().filter_map(window_layer).collect()
        } else {
            Vec::from_iter(self.last_front(chain).as_ref().map(top_left_layer))
        };
        self.note_texture_change(&target.texture);
        let gpu = &mut self.gpu;
        let screenshot = gpu.create_image(ImageDesc::new_2d(target.extent(), storage.format))?;
        for layer in layers {
            draw_clipped(gpu, layer.picture, &screenshot, &layer.bounds)?;
        }
        target.texture.download(gpu, &screenshot, Subresource::default(), storage, target.subresource)
    }

    /// The front buffer that the swap chain's window shows, whichever swap chain presented it. Medieval II: Total War
    /// draws through an additional one, and asks the implicit one for its screenshots.
    fn last_front(&self, chain: &SwapChain) -> Option<Rc<Image>> {
        let hwnd = chain.parameters.get().hDeviceWindow;
        let is_own = |screen: &&Screen| screen.window().is_some_and(|window| window.hwnd() == hwnd);
        let shown = self.presenter.screens.iter().filter(is_own).filter_map(Screen::front).last();
        shown.cloned().or_else(|| chain.front.borrow().clone())
    }
}

/// A surface of the back buffer's size is meant for the back buffer, even if that is as large as the desktop.
fn wants_desktop(chain: &SwapChain, extent: Extent) -> bool {
    let desktop = desktop_mode();
    !chain.is_full_screen()
        && extent == Extent::new_2d(desktop.Width, desktop.Height)
        && extent != chain.extent()
        && chain.window.borrow().as_ref().is_some_and(|window| window.position().is_some())
}

fn window_layer(screen: &Screen) -> Option<Layer> {
    let window = screen.window()?;
    let picture = screen.picture()?.clone();
    let (left, top) = window.position()?;
    let (width, height) = window.pixel_size().ok()?;
    let bounds =
        RECT { left, top, right: left.saturating_add_unsigned(width), bottom: top.saturating_add_unsigned(height) };
    Some(Layer { picture, bounds })
}

fn top_left_layer(front: &Rc<Image>) -> Layer {
    let extent = front.desc.extent;
    let bounds = RECT { left: 0, top: 0, right: extent.width.cast_signed(), bottom: extent.height.cast_signed() };
    Layer { picture: opaque(front), bounds }
}
