//! Display modes, in the one form that every window system's are turned into.
//!
//! Each system tells its modes through [`DisplayQueries`], and picks among them by [`FullScreenMode`]'s one rule.

use super::Size;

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
