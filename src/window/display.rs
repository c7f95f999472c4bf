//! The primary display and its modes. These answer before any window exists, and with no display at all.
//!
//! Programs walk the list of modes one call at a time, and a monitor may have hundreds, which Windows reads from the
//! driver anew each time. So the list is kept for as long as the desktop's mode stays the same.

use std::sync::{Arc, Mutex};

use super::{Size, lock};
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

    #[cfg(not(target_os = "emscripten"))]
    pub(super) fn size(&self) -> Size {
        (self.width, self.height)
    }
}

/// What a full-screen device asks of the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FullScreenMode {
    pub size: Size,
    /// `None` leaves it to the display.
    pub refresh_rate: Option<u32>,
}

#[cfg(not(target_os = "emscripten"))]
impl FullScreenMode {
    /// The offered mode of this size whose rate is nearest, or `None` if the desktop's is as good as any.
    pub(super) fn choose<Mode: Copy + Into<DisplayMode>>(
        &self,
        desktop: DisplayMode,
        offered: impl IntoIterator<Item = Mode>,
    ) -> Option<Mode> {
        let rate = self.refresh_rate.unwrap_or(desktop.refresh_rate);
        let miss = |mode: DisplayMode| mode.refresh_rate.abs_diff(rate);
        let fitting = offered.into_iter().filter(|&mode| mode.into().size() == self.size);
        let best = fitting.min_by_key(|&mode| miss(mode.into()))?;
        (desktop.size() != self.size || miss(best.into()) < miss(desktop)).then_some(best)
    }
}

/// One way to ask about the primary display.
pub(super) struct DisplayQueries {
    pub desktop: fn() -> Option<DisplayMode>,
    pub modes: fn() -> Vec<DisplayMode>,
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_display_changes_only_for_another_size_or_a_nearer_rate() {
        let desktop = DisplayMode::new((1920, 1080), 144);
        let offered = [
            desktop,
            DisplayMode::new((1920, 1080), 59),
            DisplayMode::new((640, 480), 60),
            DisplayMode::new((640, 480), 75),
        ];
        let choose = |size, refresh_rate| FullScreenMode { size, refresh_rate }.choose(desktop, offered);
        assert_eq!(choose((1920, 1080), None), None);
        assert_eq!(choose((1920, 1080), Some(144)), None);
        assert_eq!(choose((1920, 1080), Some(60)), Some(offered[1]));
        assert_eq!(choose((640, 480), Some(60)), Some(offered[2]));
        assert_eq!(choose((640, 480), None), Some(offered[3]));
        assert_eq!(choose((800, 600), Some(60)), None);
    }
}
