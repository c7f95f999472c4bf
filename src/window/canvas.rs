//! The page's canvas, under Emscripten. Its EGL draws to `Module.canvas`, whatever window it is given.

use std::ffi::{CStr, c_char, c_int};

use raw_window_handle::{WebDisplayHandle, WebWindowHandle};

use super::mode::{DisplayMode, DisplayQueries};
use super::{Handles, Size, WindowSystem, gone, unsigned};
use crate::error::Result;

const SELECTOR: &CStr = c"#canvas";

unsafe extern "C" {
    fn emscripten_get_canvas_element_size(selector: *const c_char, width: &mut c_int, height: &mut c_int) -> c_int;
    safe fn emscripten_get_screen_size(width: &mut c_int, height: &mut c_int);
}

pub struct Canvas;

impl WindowSystem for Canvas {
    fn handles(&self) -> Result<Handles> {
        Ok(Handles::Raw(WebDisplayHandle::new().into(), WebWindowHandle::new(1).into()))
    }

    fn pixel_size(&self) -> Result<Size> {
        let mut width = 0;
        let mut height = 0;
        // SAFETY: the selector is a C string.
        let status = unsafe { emscripten_get_canvas_element_size(SELECTOR.as_ptr(), &mut width, &mut height) };
        if status == 0 { Ok(unsigned((width, height))) } else { Err(gone("#canvas")) }
    }
}

pub const DISPLAY: DisplayQueries = DisplayQueries { desktop: screen_mode, modes: Vec::new };

fn screen_mode() -> Option<DisplayMode> {
    let mut width = 0;
    let mut height = 0;
    emscripten_get_screen_size(&mut width, &mut height);
    Some(DisplayMode::new(unsigned((width, height)), 0))
}
