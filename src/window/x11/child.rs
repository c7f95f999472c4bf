//! A child window of 8 bits a channel, to draw to in place of a window whose pixels wgpu has no format for.
//!
//! A 30-bit desktop usually has red in its high bits, and wgpu knows only the other order. The X server converts a
//! child of another depth by itself. The child selects no events and has no cursor, so both stay its parent's.

use std::num::NonZero;
use std::sync::Arc;

use raw_window_handle::{RawDisplayHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ColormapAlloc, ConfigureWindowAux, ConnectionExt as _, CreateWindowAux, WindowClass};

use super::{Attempt, Server, report};
use crate::window::{Handles, Size};

/// Every server that can convert between depths has this one.
const DEPTH: u8 = 32;

pub struct ChildWindow {
    server: Arc<Server>,
    /// Lies between the two, with the desktop's visual. The server converts to no `DirectColor` window, as SDL2's are.
    frame: u32,
    id: NonZero<u32>,
    colormap: u32,
}

impl ChildWindow {
    /// `None` unless `parent` is an X11 window that can have one. It must be dropped before the parent's connection.
    pub fn new(parent: Handles) -> Option<Self> {
        let Handles::Raw(RawDisplayHandle::Xcb(xcb), RawWindowHandle::Xcb(parent)) = parent else {
            return None;
        };
        // SAFETY: `Handles` hold an open connection, and a window's tenant leaves before that is closed.
        let server = unsafe { Server::borrow(xcb.connection?) }.ok()?;
        Self::create(server, parent.window.get()).ok()
    }

    fn create(server: Arc<Server>, parent: u32) -> Attempt<Self> {
        let connection = &server.connection;
        let root = connection.get_geometry(parent)?.reply()?.root;
        let screen = connection.setup().roots.iter().find(|screen| screen.root == root).ok_or("no such screen")?;
        let mut visuals =
            screen.allowed_depths.iter().filter(|depth| depth.depth == DEPTH).flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.red_mask == 0xff_0000).ok_or("no visual of 8 bits")?.visual_id;

        let frame = connection.generate_id()?;
        let id = NonZero::new(connection.generate_id()?).ok_or("no identifier")?;
        let colormap = connection.generate_id()?;
        let child = Self { server: Arc::clone(&server), frame, id, colormap };
        connection.create_colormap(ColormapAlloc::NONE, colormap, root, visual)?.check()?;
        let open = |window, parent, depth, visual, colormap: u32| -> Attempt {
            // A window of another visual cannot take these two from its parent.
            let attributes = CreateWindowAux::new().colormap(colormap).border_pixel(0);
            let class = WindowClass::INPUT_OUTPUT;
            connection.create_window(depth, window, parent, 0, 0, 1, 1, 0, class, visual, &attributes)?.check()?;
            Ok(connection.map_window(window)?.check()?)
        };
        open(frame, parent, screen.root_depth, screen.root_visual, screen.default_colormap)?;
        open(id.get(), frame, DEPTH, visual, colormap)?;
        Ok(child)
    }

    pub fn handles(&self) -> Handles {
        self.server.handles(self.id)
    }

    pub fn resize(&self, (width, height): Size) {
        let size = ConfigureWindowAux::new().width(width).height(height);
        let resize = |window| Ok(self.server.connection.configure_window(window, &size)?.check()?);
        for window in [self.frame, self.id.get()] {
            report("resize a child window", resize(window));
        }
    }
}

impl Drop for ChildWindow {
    fn drop(&mut self) {
        let connection = &self.server.connection;
        // It may have gone with its parent.
        let requests = [connection.destroy_window(self.frame), connection.free_colormap(self.colormap)];
        for request in requests.into_iter().flatten() {
            _ = request.check();
        }
    }
}
