//! The primary display and its modes. These answer before any window exists, and with no display at all.

use super::Size;
use crate::sys::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DisplayMode {
    pub width: u32,
    pub height: u32,
    pub refresh_rate: u32,
}

impl DisplayMode {
    /// Virtual displays report a rate of 0, which programs divide by.
    pub(super) fn new((width, height): Size, refresh_rate: u32) -> Self {
        Self { width, height, refresh_rate: if refresh_rate > 1 { refresh_rate } else { 60 } }
    }
}

pub(super) struct Display {
    pub desktop: DisplayMode,
    pub modes: Vec<DisplayMode>,
}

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

fn primary_display() -> Display {
    let sources: &[fn() -> Option<Display>] = &[
        #[cfg(windows)]
        super::win32::display,
        #[cfg(target_os = "emscripten")]
        super::canvas::display,
        #[cfg(not(target_os = "emscripten"))]
        super::sdl::display,
        #[cfg(target_os = "linux")]
        super::x11::display,
    ];
    let found = sources.iter().filter_map(|source| source()).find(|display| display.desktop.width > 0);
    found.unwrap_or_else(|| Display { desktop: DisplayMode::new(SIZE_WITHOUT_A_DISPLAY, 0), modes: Vec::new() })
}

pub fn desktop_mode() -> DisplayMode {
    primary_display().desktop
}

/// Every mode that a full-screen device may ask for, in ascending order.
pub fn display_modes() -> Vec<DisplayMode> {
    let Display { desktop, mut modes } = primary_display();
    let fitting = CLASSIC_SIZES.into_iter().filter(|size| size.0 <= desktop.width && size.1 <= desktop.height);
    modes.extend(fitting.map(|size| DisplayMode::new(size, desktop.refresh_rate)));
    modes.push(desktop);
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
