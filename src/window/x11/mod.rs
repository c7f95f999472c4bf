//! X11 windows.
//!
//! A window is only a number, which the server checks in every request. So one that has been destroyed gives an error
//! and does no harm, and any thread may ask. Each question costs a round trip to the server.

mod child;
mod cursor;
mod display;
mod server;

use std::error::Error;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::num::NonZero;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

pub use child::ChildWindow;
pub use display::DISPLAY;
use server::Server;
use x11rb::NONE;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt as _, EventMask};
use x11rb::xcb_ffi::XCBConnection;

use super::loaded::{self, functions};
use super::{CursorImage, FullScreenMode, Handles, Size, WindowSystem, gone};
use crate::error::{Result, invalid};

/// The result of requests to the server, whose errors are only ever logged.
type Attempt<T = ()> = std::result::Result<T, Box<dyn Error>>;

functions! {
    struct Xlib {
        sync = "XSync": unsafe extern "C" fn(NonNull<c_void>, c_int) -> c_int,
        display_name = "XDisplayString": unsafe extern "C" fn(NonNull<c_void>) -> *const c_char,
    }
}

/// A window that existed when this was made.
#[derive(Clone)]
pub struct Drawable {
    server: Arc<Server>,
    id: NonZero<u32>,
    root: u32,
}

impl Drawable {
    /// # Safety
    /// `display` is an open Xlib `Display`.
    pub unsafe fn from_xlib(display: NonNull<c_void>, window: u32) -> Result<Self> {
        let xlib = loaded::libraries("libX11").find_map(|library| Xlib::load(&library));
        let xlib = xlib.ok_or_else(|| invalid!("the display cannot be Xlib's, which the program has not loaded"))?;
        // SAFETY: the caller's promise. Synchronising lets another connection see a window that was only just made.
        let name = unsafe {
            (xlib.sync)(display, 0);
            CStr::from_ptr((xlib.display_name)(display))
        };
        Self::on(Server::named(name), window)
    }

    /// # Safety
    /// `connection` is an open `xcb_connection_t` that outlives the result.
    pub unsafe fn from_xcb(connection: NonNull<c_void>, window: u32) -> Result<Self> {
        // SAFETY: the caller's promise.
        Self::on(unsafe { Server::borrow(connection) }, window)
    }

    fn on(server: Attempt<Arc<Server>>, window: u32) -> Result<Self> {
        let server = server.map_err(|error| invalid!("the window's X server cannot be reached: {error}"))?;
        let geometry = server.connection.get_geometry(window).ok().and_then(|cookie| cookie.reply().ok());
        match (NonZero::new(window), geometry) {
            (Some(id), Some(geometry)) => Ok(Self { server, id, root: geometry.root }),
            _ => Err(invalid!("the X server has no window {window:#x}")),
        }
    }
}

pub struct X11Window {
    drawable: Drawable,
    /// The server frees it with our connection, and earlier ones as they are replaced.
    cursor: AtomicU32,
}

impl X11Window {
    pub fn new(drawable: Drawable) -> Self {
        Self { drawable, cursor: AtomicU32::new(NONE) }
    }

    fn connection(&self) -> &XCBConnection {
        &self.drawable.server.connection
    }

    fn id(&self) -> u32 {
        self.drawable.id.get()
    }

    /// Both questions share one round trip.
    fn ask_size(&self) -> Attempt<Size> {
        const ICONIC: u32 = 3;
        let wm_state = self.drawable.server.atoms.WM_STATE;
        let state = self.connection().get_property(false, self.id(), wm_state, wm_state, 0, 1)?;
        let geometry = self.connection().get_geometry(self.id())?.reply()?;
        let is_minimised = state.reply()?.value32().and_then(|mut values| values.next()) == Some(ICONIC);
        Ok(if is_minimised { (0, 0) } else { (geometry.width.into(), geometry.height.into()) })
    }

    fn ask_position(&self) -> Attempt<(i32, i32)> {
        let corner = self.connection().translate_coordinates(self.id(), self.drawable.root, 0, 0)?.reply()?;
        Ok((corner.dst_x.into(), corner.dst_y.into()))
    }

    fn ask_focus(&self) -> Attempt<bool> {
        Ok(self.connection().get_input_focus()?.reply()?.focus == self.id())
    }

    /// The window manager covers the monitor in the desktop's mode, to which the back buffer is scaled.
    fn request_full_screen(&self, is_wanted: bool) -> Attempt {
        const FROM_APPLICATION: u32 = 1;
        let atoms = &self.drawable.server.atoms;
        let change = [is_wanted.into(), atoms._NET_WM_STATE_FULLSCREEN, NONE, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.id(), atoms._NET_WM_STATE, change);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.connection().send_event(false, self.drawable.root, to_manager, message)?.check()?)
    }

    fn replace_cursor(&self, image: &CursorImage) -> Attempt {
        let created = cursor::create(self.connection(), self.id(), image)?;
        cursor::free(self.connection(), self.cursor.swap(created, Ordering::Relaxed))
    }

    fn warp_pointer(&self, x: i32, y: i32) -> Attempt {
        let request =
            self.connection().warp_pointer(NONE, self.drawable.root, 0, 0, 0, 0, x.try_into()?, y.try_into()?);
        Ok(request?.check()?)
    }
}

fn report(action: &str, attempt: Attempt) {
    if let Err(error) = attempt {
        log::warn!("X11 could not {action}: {error}");
    }
}

impl WindowSystem for X11Window {
    fn handles(&self) -> Result<Handles> {
        self.pixel_size()?;
        Ok(self.drawable.server.handles(self.drawable.id))
    }

    fn pixel_size(&self) -> Result<Size> {
        self.ask_size().map_err(|_| gone("X11"))
    }

    fn position(&self) -> Option<(i32, i32)> {
        self.ask_position().ok()
    }

    fn has_focus(&self) -> bool {
        self.ask_focus().unwrap_or(false)
    }

    fn set_full_screen(&self, mode: Option<FullScreenMode>) {
        report("change to or from full screen", self.request_full_screen(mode.is_some()));
    }

    fn set_cursor(&self, cursor: &CursorImage) {
        report("make a cursor", self.replace_cursor(cursor));
    }

    fn show_cursor(&self, shown: bool) {
        if shown {
            report("show the cursor", cursor::show(self.connection(), self.id(), self.cursor.load(Ordering::Relaxed)));
        } else {
            report("hide the cursor", cursor::hide(self.connection(), self.id()));
        }
    }

    fn move_cursor(&self, x: i32, y: i32) {
        report("move the cursor", self.warp_pointer(x, y));
    }
}
