//! The hardware cursor, which the window system draws.
//!
//! It is no part of any frame, so it moves while the game does not present. The device only checks the image and
//! remembers whether it is shown.

use super::Device;
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::resource::Surface;
use crate::sys::D3DFMT_A8R8G8B8;
use crate::window::{CursorImage, Window};

#[derive(Default)]
pub struct Cursor {
    has_image: bool,
    is_shown: bool,
}

impl Device {
    /// A toolkit may report a change of the cursor to the application's handlers, so it waits for the unlock.
    fn change_cursor(&mut self, change: impl FnOnce(&Window) + Send + 'static) {
        if let Some(window) = self.swap_chain.window.borrow().clone() {
            self.deferred.push(Box::new(move || change(&window)));
        }
    }

    pub fn set_cursor(&mut self, hot_x: u32, hot_y: u32, image: &Surface) -> Result {
        let Extent { width, height, .. } = image.extent();
        let mode = self.swap_chain.display_mode();
        let fits = width.is_power_of_two() && height.is_power_of_two() && width <= mode.Width && height <= mode.Height;
        if image.desc().format.id != D3DFMT_A8R8G8B8 || !fits || !image.texture.has_memory() {
            return Err(invalid!(
                "pCursorBitmap must be lockable D3DFMT_A8R8G8B8, with sides that are powers of two and fit the display"
            ));
        }
        image.texture.read_back_if_newer(&mut self.gpu, image.subresource)?;
        self.cursor.has_image = true;
        image.texture.read(image.subresource, |texels| {
            if let Some(cursor) = CursorImage::new(texels.bytes, (width, height), (hot_x, hot_y)) {
                self.change_cursor(move |window| window.set_cursor(&cursor));
            }
            Ok(())
        })
    }

    /// Returns whether it was shown. Without an image it never is.
    pub fn show_cursor(&mut self, shown: bool) -> bool {
        if self.cursor.has_image {
            self.change_cursor(move |window| window.show_cursor(shown));
        }
        std::mem::replace(&mut self.cursor.is_shown, shown && self.cursor.has_image)
    }

    pub fn move_cursor(&mut self, x: i32, y: i32) {
        self.change_cursor(move |window| window.move_cursor(x, y));
    }
}
