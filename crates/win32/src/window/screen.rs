//! Questions about the screen, and the handles that a window class names but nothing here draws.

use std::ffi::{c_char, c_void};
use std::ptr::without_provenance_mut;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HDC, HINSTANCE, HWND, RECT, WCHAR};

use super::registry::Window;
use crate::edge::refusal;
use crate::{rectangle, sdl};

/// The one device context, which is good for `GetDeviceCaps`.
pub const SCREEN_CONTEXT: HDC = without_provenance_mut(0x1_0001);

const FIRST_STOCK_BRUSH: usize = 0x2_0000;
const FIRST_SOLID_BRUSH: usize = 0x100_0000;

/// The metrics that are the same on any screen. All others, such as the sizes of frames and menus, are 0.
const FIXED_METRICS: [(u32, i32); 9] = [
    (SM_CXICON, 32),
    (SM_CYICON, 32),
    (SM_CXSMICON, 16),
    (SM_CYSMICON, 16),
    (SM_CXCURSOR, 32),
    (SM_CYCURSOR, 32),
    (SM_MOUSEPRESENT, 1),
    (SM_MOUSEWHEELPRESENT, 1),
    (SM_CMOUSEBUTTONS, 5),
];

/// Windows gives this to every program that does not say it can scale.
const DOTS_PER_INCH: i32 = 96;

/// A program here has no resources, so only the system's icons are found.
pub fn icon(instance: HINSTANCE, name: usize) -> Result<HICON> {
    if instance.is_null() && (32512..=32517).contains(&name) {
        return Ok(without_provenance_mut(name));
    }
    Err(refusal(ERROR_RESOURCE_NAME_NOT_FOUND, "the program has no resources, and the system has no such icon"))
}

exports!(
    fn GetSystemMetrics(index: i32) -> i32 {
        Ok(match index.cast_unsigned() {
            SM_CXSCREEN | SM_CXFULLSCREEN => sdl::start()?.desktop().width,
            SM_CYSCREEN | SM_CYFULLSCREEN => sdl::start()?.desktop().height,
            SM_CMONITORS => (sdl::start()?.display_count)(),
            other => FIXED_METRICS.iter().find(|(metric, _)| *metric == other).map_or(0, |(_, value)| *value),
        })
    }

    fn SystemParametersInfoA(action: u32, _parameter: u32, value: *mut c_void, _flags: u32) -> BOOL {
        if action != SPI_GETWORKAREA {
            return Err(refusal(
                ERROR_NOT_SUPPORTED,
                format!("uiAction is {action:#x}, and only SPI_GETWORKAREA exists"),
            ));
        }
        let mut bounds = sdl::Bounds::default();
        (sdl::start()?.usable_bounds)(0, &mut bounds);
        let sdl::Bounds { x, y, width, height } = bounds;
        unsafe { rectangle::store(value.cast(), RECT { left: x, top: y, right: x + width, bottom: y + height }) }
    }

    /// The desktop is NULL, which every function here takes for it, and Direct3D for no window.
    fn GetDesktopWindow() -> HWND {
        Ok(HWND::default())
    }

    fn GetDC(window: HWND) -> HDC {
        Window::optional(window).map(|_| SCREEN_CONTEXT)
    }

    fn ReleaseDC(_window: HWND, context: HDC) -> i32 {
        Ok((context == SCREEN_CONTEXT).into())
    }

    fn GetDeviceCaps(_context: HDC, index: i32) -> i32 {
        Ok(match index.cast_unsigned() {
            LOGPIXELSX | LOGPIXELSY => DOTS_PER_INCH,
            BITSPIXEL => 32,
            PLANES => 1,
            HORZRES => sdl::start()?.desktop().width,
            VERTRES => sdl::start()?.desktop().height,
            VREFRESH => sdl::start()?.desktop().refresh_rate,
            _ => return Err(refusal(ERROR_INVALID_INDEX, format!("there is no capability {index}"))),
        })
    }

    fn GetStockObject(index: i32) -> HGDIOBJ {
        match index.cast_unsigned() {
            brush @ WHITE_BRUSH..=NULL_BRUSH => Ok(without_provenance_mut(FIRST_STOCK_BRUSH + brush as usize)),
            _ => Err(refusal(ERROR_INVALID_INDEX, format!("stock object {index} is no brush"))),
        }
    }

    /// It is good for a class's background, which Direct3D covers.
    fn CreateSolidBrush(color: u32) -> HBRUSH {
        Ok(without_provenance_mut(FIRST_SOLID_BRUSH + (color & 0xff_ffff) as usize))
    }

    /// A brush is only a number, so there is nothing to free.
    fn DeleteObject(object: HGDIOBJ) -> BOOL {
        Ok((!object.is_null()).into())
    }

    fn LoadIconA(instance: HINSTANCE, name: *const c_char) -> HICON {
        icon(instance, name.addr())
    }

    fn LoadIconW(instance: HINSTANCE, name: *const WCHAR) -> HICON {
        icon(instance, name.addr())
    }
);
