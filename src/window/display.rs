//! The primary display and its modes. These answer before any window exists, and with no display at all.
//!
//! Programs walk the list of modes one call at a time, and a monitor may have hundreds, which Windows reads from the
//! driver anew each time. So the list is kept for as long as the desktop's mode stays the same.

use std::sync::{Arc, Mutex};

use super::mode::{DisplayMode, DisplayQueries};
use super::{Size, lock};
use crate::sys::*;

/// The first that knows a desktop is used.
const QUERIES: &[DisplayQueries] = &[
    #[cfg(windows)]
    super::win32::DISPLAY,
    #[cfg(target_os = "emscripten")]
    super::canvas::DISPLAY,
    #[cfg(not(target_os = "emscripten"))]
    super::sdl::DISPLAY,
    #[cfg(target_os = "linux")]
    super::x11::DISPLAY,
];

const SIZE_WITHOUT_A_DISPLAY: Size = (1920, 1080);

/// Games insist on these, and a back buffer of any size is scaled to the screen.
const CLASSIC_SIZES: [Size; 9] = [
    (640, 480),
    (800, 600),
    (1024, 768),
    (1280, 720),
    (1280, 1024),
    (1366, 768),
    (1600, 900),
    (1600, 1200),
    (1920, 1080),
];

#[derive(Clone, Copy, PartialEq)]
struct Desktop {
    mode: DisplayMode,
    /// The index in [`QUERIES`] of those that told it.
    told_by: Option<usize>,
}

fn desktop() -> Desktop {
    for (index, queries) in QUERIES.iter().enumerate() {
        if let Some(mode) = (queries.desktop)().filter(|mode| mode.width > 0) {
            return Desktop { mode, told_by: Some(index) };
        }
    }
    Desktop { mode: DisplayMode::new(SIZE_WITHOUT_A_DISPLAY, 0), told_by: None }
}

pub fn desktop_mode() -> DisplayMode {
    desktop().mode
}

/// Every mode that a full-screen device may ask for, in ascending order.
pub fn display_modes() -> Arc<[DisplayMode]> {
    static KEPT: Mutex<Option<(Desktop, Arc<[DisplayMode]>)>> = Mutex::new(None);
    let desktop = desktop();
    if let Some((kept_for, modes)) = &*lock(&KEPT)
        && *kept_for == desktop
    {
        return Arc::clone(modes);
    }
    let modes: Arc<[_]> = list_modes(desktop).into();
    *lock(&KEPT) = Some((desktop, Arc::clone(&modes)));
    modes
}

fn list_modes(desktop: Desktop) -> Vec<DisplayMode> {
    let mut modes = desktop.told_by.map_or_else(Vec::new, |index| (QUERIES[index].modes)());
    for (width, height) in CLASSIC_SIZES {
        if width <= desktop.mode.width && height <= desktop.mode.height {
            modes.push(DisplayMode::new((width, height), desktop.mode.refresh_rate));
        }
    }
    modes.push(desktop.mode);
    modes.sort_unstable();
    modes.dedup();
    modes
}

/// The primary monitor: a real handle on Windows, and an opaque one elsewhere.
pub fn monitor() -> HMONITOR {
    #[cfg(windows)]
    return super::win32::monitor().cast();
    #[cfg(not(windows))]
    std::ptr::without_provenance_mut(1)
}
