//! The primary display on Windows: its modes, and changing between them.

use std::ptr::null;

use windows_sys::Win32::Foundation::POINT;
use windows_sys::Win32::Graphics::Gdi::*;

use crate::window::display_modes;
use crate::window::mode::{DisplayMode, DisplayQueries, FullScreenMode};

pub const DISPLAY: DisplayQueries = DisplayQueries { desktop: current_mode, modes: || (0..).map_while(mode).collect() };

fn empty_settings() -> DEVMODEW {
    DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() }
}

fn mode(index: ENUM_DISPLAY_SETTINGS_MODE) -> Option<DisplayMode> {
    let mut settings = empty_settings();
    // SAFETY: null names the primary display, and the settings are ours.
    let is_found = unsafe { EnumDisplaySettingsW(null(), index, &mut settings) } != 0;
    is_found.then(|| DisplayMode::new((settings.dmPelsWidth, settings.dmPelsHeight), settings.dmDisplayFrequency))
}

pub fn current_mode() -> Option<DisplayMode> {
    mode(ENUM_CURRENT_SETTINGS)
}

/// If the display lacks the mode, it keeps its own.
pub fn change_mode(wanted: FullScreenMode) {
    let Some(current) = current_mode() else { return };
    let Some(chosen) = wanted.choose(current, display_modes().iter().copied()) else { return };
    let mut settings = DEVMODEW {
        dmPelsWidth: chosen.width,
        dmPelsHeight: chosen.height,
        dmDisplayFrequency: chosen.refresh_rate,
        ..empty_settings()
    };
    // The list also has the classic sizes at the desktop's rate, which the display may have only at another.
    for fields in [DM_PELSWIDTH | DM_PELSHEIGHT | DM_DISPLAYFREQUENCY, DM_PELSWIDTH | DM_PELSHEIGHT] {
        settings.dmFields = fields;
        // SAFETY: the settings are ours.
        if unsafe { ChangeDisplaySettingsW(&settings, CDS_FULLSCREEN) } == DISP_CHANGE_SUCCESSFUL {
            return;
        }
    }
}

pub fn restore_desktop_mode() {
    // SAFETY: null names the mode in the registry.
    unsafe { ChangeDisplaySettingsW(null(), 0) };
}

pub fn monitor() -> HMONITOR {
    // SAFETY: takes any point.
    unsafe { MonitorFromPoint(POINT::default(), MONITOR_DEFAULTTOPRIMARY) }
}
