//! The primary monitor of the X server in `DISPLAY`, through RandR. Where none is named, the whole screen stands in.

use std::ffi::CString;

use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, ModeInfo};
use x11rb::xcb_ffi::XCBConnection;

use super::{Attempt, Server};
use crate::window::mode::{DisplayMode, DisplayQueries};

pub const DISPLAY: DisplayQueries = DisplayQueries {
    desktop: || monitor().map(|monitor| monitor.desktop),
    modes: || monitor().map(|monitor| monitor.modes).unwrap_or_default(),
};

struct Monitor {
    desktop: DisplayMode,
    modes: Vec<DisplayMode>,
}

fn monitor() -> Option<Monitor> {
    let name = CString::new(std::env::var("DISPLAY").ok()?).ok()?;
    let server = Server::named(&name).ok()?;
    let screen = server.connection.setup().roots.get(server.screen)?;
    let whole_screen = |_| {
        let size = (screen.width_in_pixels.into(), screen.height_in_pixels.into());
        Monitor { desktop: DisplayMode::new(size, 0), modes: Vec::new() }
    };
    Some(primary_monitor(&server.connection, screen.root).unwrap_or_else(whole_screen))
}

fn refresh_rate(mode: &ModeInfo) -> u32 {
    let dots_per_refresh = f32::from(mode.htotal) * f32::from(mode.vtotal);
    (mode.dot_clock as f32 / dots_per_refresh.max(1.0)).round() as u32
}

fn primary_monitor(connection: &XCBConnection, root: u32) -> Attempt<Monitor> {
    let resources = connection.randr_get_screen_resources_current(root)?.reply()?;
    let primary = connection.randr_get_output_primary(root)?.reply()?.output;
    let output = connection.randr_get_output_info(primary, resources.config_timestamp)?.reply()?;
    let controller = connection.randr_get_crtc_info(output.crtc, resources.config_timestamp)?.reply()?;

    let current = resources.modes.iter().find(|mode| mode.id == controller.mode).ok_or("the monitor is off")?;
    let offered = resources.modes.iter().filter(|mode| output.modes.contains(&mode.id));
    Ok(Monitor {
        desktop: DisplayMode::new((controller.width.into(), controller.height.into()), refresh_rate(current)),
        modes: offered
            .map(|mode| DisplayMode::new((mode.width.into(), mode.height.into()), refresh_rate(mode)))
            .collect(),
    })
}
