//! The hardware cursor, which the window system draws.

use super::Device;
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::resource::Surface;
use crate::sys::D3DFMT_A8R8G8B8;
use crate::window::Window;

#[derive(Default)]
pub struct Cursor {
    has_image: bool,
    is_shown: bool,
}

impl Device {
    fn with_window(&self, action: impl FnOnce(&Window)) {
        self.swap_chain.window.borrow().as_deref().map(action);
    }

    pub fn set_cursor(&mut self, hot_x: u32, hot_y: u32, image: &Surface) -> Result {
        let (Extent { width, height, .. }, mode) = (image.extent(), self.swap_chain.display_mode());
        let fits = width.is_power_of_two() && height.is_power_of_two() && width <= mode.Width && height <= mode.Height;
        if image.desc().format.id != D3DFMT_A8R8G8B8 || !fits || !image.texture.has_memory() {
            return Err(invalid!(
                "pCursorBitmap must be lockable D3DFMT_A8R8G8B8, with sides that are powers of two and fit the display"
            ));
        }
        image.texture.catch_up(&mut self.gpu, image.subresource)?;
        self.cursor.has_image = true;
        image.texture.read(image.subresource, |texels| {
            self.with_window(|window| window.set_cursor(texels.bytes, width, height, hot_x, hot_y));
            Ok(())
        })
    }

    /// Returns whether it was shown. Without an image it never is.
    pub fn show_cursor(&mut self, shown: bool) -> bool {
        if self.cursor.has_image {
            self.with_window(|window| window.show_cursor(shown));
        }
        std::mem::replace(&mut self.cursor.is_shown, shown && self.cursor.has_image)
    }

    pub fn move_cursor(&self, x: i32, y: i32) {
        self.with_window(|window| window.move_cursor(x, y));
    }
}
