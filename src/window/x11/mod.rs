//! X11 windows and displays.
//!
//! Windows made with Xlib are used over a connection of our own, which lasts as long as the process. On the program's,
//! a request for a window that has gone would end the process, and a closed display would leave the swap chain dangling.

mod child;

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::num::NonZero;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

pub use child::ChildWindow;
use raw_window_handle::{XcbDisplayHandle, XcbWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, ModeInfo};
use x11rb::protocol::render::ConnectionExt as _;
use x11rb::protocol::render::{CreatePictureAux, PictType, PictureWrapper};
use x11rb::protocol::xproto::{self, ConnectionExt as _, EventMask, GcontextWrapper, PixmapWrapper};
use x11rb::xcb_ffi::XCBConnection;
use x11rb::{NONE, atom_manager};

use super::display::{DisplayMode, DisplayQueries};
use super::loaded::{self, functions};
use super::{CursorImage, FullScreenMode, Handles, Size, WindowSystem, gone, lock};
use crate::error::{Result, invalid};

type Attempt<T = ()> = std::result::Result<T, Box<dyn Error>>;

functions! {
    struct Xlib {
        sync = "XSync": unsafe extern "C" fn(NonNull<c_void>, c_int) -> c_int,
        display_name = "XDisplayString": unsafe extern "C" fn(NonNull<c_void>) -> *const c_char,
    }
}

atom_manager! {
    Atoms: AtomsCookie { WM_STATE, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

struct Server {
    connection: XCBConnection,
    screen: usize,
    atoms: Atoms,
}

impl Server {
    fn new(connection: XCBConnection, screen: usize) -> Attempt<Arc<Self>> {
        let atoms = Atoms::new(&connection)?.reply()?;
        Ok(Arc::new(Self { connection, screen, atoms }))
    }

    /// # Safety
    /// `connection` is an open `xcb_connection_t` that outlives the result.
    unsafe fn borrow(connection: NonNull<c_void>) -> Attempt<Arc<Self>> {
        x11rb::xcb_ffi::load_libxcb()?;
        // SAFETY: the caller's promise; the connection is not closed on drop.
        Self::new(unsafe { XCBConnection::from_raw_xcb_connection(connection.as_ptr(), false) }?, 0)
    }

    fn handles(&self, window: NonZero<u32>) -> Handles {
        let connection = NonNull::new(self.connection.get_raw_xcb_connection());
        let display = XcbDisplayHandle::new(connection, self.screen as c_int);
        Handles::Raw(display.into(), XcbWindowHandle::new(window).into())
    }

    fn named(name: &CStr) -> Attempt<Arc<Self>> {
        static SERVERS: Mutex<BTreeMap<CString, Arc<Server>>> = Mutex::new(BTreeMap::new());
        let mut servers = lock(&SERVERS);
        if let Some(server) = servers.get(name).filter(|server| server.connection.has_error().is_none()) {
            return Ok(server.clone());
        }
        x11rb::xcb_ffi::load_libxcb()?;
        let (connection, screen) = XCBConnection::connect(Some(name))?;
        let server = Self::new(connection, screen)?;
        // A surface may still point at the connection to an earlier server of this name.
        std::mem::forget(servers.insert(name.into(), server.clone()));
        Ok(server)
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

    fn parts(&self) -> (&XCBConnection, u32) {
        (&self.drawable.server.connection, self.drawable.id.get())
    }

    /// Both questions share one round trip.
    fn ask_size(&self) -> Attempt<Size> {
        const ICONIC: u32 = 3;
        let (connection, window) = self.parts();
        let wm_state = self.drawable.server.atoms.WM_STATE;
        let state = connection.get_property(false, window, wm_state, wm_state, 0, 1)?;
        let geometry = connection.get_geometry(window)?.reply()?;
        let is_minimised = state.reply()?.value32().and_then(|mut values| values.next()) == Some(ICONIC);
        Ok(if is_minimised { (0, 0) } else { (geometry.width.into(), geometry.height.into()) })
    }

    fn ask_focus(&self) -> Attempt<bool> {
        let (connection, window) = self.parts();
        Ok(connection.get_input_focus()?.reply()?.focus == window)
    }

    fn request_full_screen(&self, on: bool) -> Attempt {
        const FROM_APPLICATION: u32 = 1;
        let (connection, window) = self.parts();
        let atoms = &self.drawable.server.atoms;
        let change = [on.into(), atoms._NET_WM_STATE_FULLSCREEN, NONE, FROM_APPLICATION, 0];
        let message = xproto::ClientMessageEvent::new(32, window, atoms._NET_WM_STATE, change);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(connection.send_event(false, self.drawable.root, to_manager, message)?.check()?)
    }

    fn create_cursor(&self, cursor: &CursorImage) -> Attempt<u32> {
        let (connection, window) = self.parts();
        let (width, height) = (cursor.size.0.try_into()?, cursor.size.1.try_into()?);
        let formats = connection.render_query_pict_formats()?.reply()?.formats;
        let argb = formats.iter().find(|format| {
            let channels = format.direct;
            format.type_ == PictType::DIRECT
                && format.depth == 32
                && (channels.alpha_shift, channels.red_shift) == (24, 16)
        });
        let premultiplied: Vec<u8> = (cursor.pixels.as_chunks::<4>().0.iter())
            .flat_map(|&[b, g, r, a]| [b, g, r, u8::MAX].map(|value| (u16::from(value) * u16::from(a) / 255) as u8))
            .collect();

        let pixmap = PixmapWrapper::create_pixmap(connection, 32, window, width, height)?;
        let context = GcontextWrapper::create_gc(connection, pixmap.pixmap(), &xproto::CreateGCAux::new())?;
        let (layout, gc) = (xproto::ImageFormat::Z_PIXMAP, context.gcontext());
        connection.put_image(layout, pixmap.pixmap(), gc, width, height, 0, 0, 0, 32, &premultiplied)?.check()?;
        let format = argb.ok_or("the server has no ARGB picture format")?.id;
        let picture = PictureWrapper::create_picture(connection, pixmap.pixmap(), format, &CreatePictureAux::new())?;
        let (id, (hot_x, hot_y)) = (connection.generate_id()?, cursor.hot_spot);
        connection.render_create_cursor(id, picture.picture(), hot_x.try_into()?, hot_y.try_into()?)?.check()?;
        Ok(id)
    }

    fn replace_cursor(&self, cursor: &CursorImage) -> Attempt {
        let previous = self.cursor.swap(self.create_cursor(cursor)?, Ordering::Relaxed);
        if previous != NONE {
            self.parts().0.free_cursor(previous)?.ignore_error();
        }
        Ok(())
    }

    fn define_cursor(&self, shown: bool) -> Attempt {
        let (connection, window) = self.parts();
        let blank = CursorImage { pixels: vec![0; 4], size: (1, 1), hot_spot: (0, 0) };
        let cursor = if shown { self.cursor.load(Ordering::Relaxed) } else { self.create_cursor(&blank)? };
        let attributes = xproto::ChangeWindowAttributesAux::new().cursor(cursor);
        connection.change_window_attributes(window, &attributes)?.ignore_error();
        if !shown {
            connection.free_cursor(cursor)?.ignore_error();
        }
        Ok(connection.flush()?)
    }

    fn warp_pointer(&self, x: i32, y: i32) -> Attempt {
        let (x, y) = (x.try_into()?, y.try_into()?);
        Ok(self.parts().0.warp_pointer(NONE, self.drawable.root, 0, 0, 0, 0, x, y)?.check()?)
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
        let (connection, window) = self.parts();
        let corner = connection.translate_coordinates(window, self.drawable.root, 0, 0).ok()?.reply().ok()?;
        Some((corner.dst_x.into(), corner.dst_y.into()))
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
        report("show or hide the cursor", self.define_cursor(shown));
    }

    fn move_cursor(&self, x: i32, y: i32) {
        report("move the cursor", self.warp_pointer(x, y));
    }
}

pub const DISPLAY: DisplayQueries = DisplayQueries {
    desktop: || display().map(|display| display.desktop),
    modes: || display().map(|display| display.modes).unwrap_or_default(),
};

struct Display {
    desktop: DisplayMode,
    modes: Vec<DisplayMode>,
}

/// The primary monitor of the server in `DISPLAY`, or its whole screen where it names none.
fn display() -> Option<Display> {
    let server = Server::named(&CString::new(std::env::var("DISPLAY").ok()?).ok()?).ok()?;
    let screen = server.connection.setup().roots.get(server.screen)?;
    primary_monitor(&server.connection, screen.root).ok().or_else(|| {
        let size = (screen.width_in_pixels.into(), screen.height_in_pixels.into());
        Some(Display { desktop: DisplayMode::new(size, 0), modes: Vec::new() })
    })
}

fn primary_monitor(connection: &XCBConnection, root: u32) -> Attempt<Display> {
    let resources = connection.randr_get_screen_resources_current(root)?.reply()?;
    let primary = connection.randr_get_output_primary(root)?.reply()?.output;
    let output = connection.randr_get_output_info(primary, resources.config_timestamp)?.reply()?;
    let controller = connection.randr_get_crtc_info(output.crtc, resources.config_timestamp)?.reply()?;

    let rate = |mode: &ModeInfo| {
        (mode.dot_clock as f32 / (f32::from(mode.htotal) * f32::from(mode.vtotal)).max(1.0)).round() as u32
    };
    let current = resources.modes.iter().find(|mode| mode.id == controller.mode).ok_or("the monitor is off")?;
    let offered = resources.modes.iter().filter(|mode| output.modes.contains(&mode.id));
    Ok(Display {
        desktop: DisplayMode::new((controller.width.into(), controller.height.into()), rate(current)),
        modes: offered.map(|mode| DisplayMode::new((mode.width.into(), mode.height.into()), rate(mode))).collect(),
    })
}
