//! Connections to X servers.
//!
//! Windows made with Xlib are used over a connection of our own, which lasts as long as the process. On the program's,
//! a request for a window that has gone would end the process, and a closed display would leave the swap chain dangling.
//! An XCB connection has no such handler of errors, and no name to connect by, so it is borrowed.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_int, c_void};
use std::num::NonZero;
use std::ptr::NonNull;
use std::sync::{Arc, Mutex};

use raw_window_handle::{XcbDisplayHandle, XcbWindowHandle};
use x11rb::atom_manager;
use x11rb::xcb_ffi::XCBConnection;

use super::Attempt;
use crate::window::{Handles, lock};

atom_manager! {
    pub Atoms: AtomsCookie { WM_STATE, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

pub struct Server {
    pub connection: XCBConnection,
    pub screen: usize,
    pub atoms: Atoms,
}

impl Server {
    fn new(connection: XCBConnection, screen: usize) -> Attempt<Arc<Self>> {
        let atoms = Atoms::new(&connection)?.reply()?;
        Ok(Arc::new(Self { connection, screen, atoms }))
    }

    /// # Safety
    /// `connection` is an open `xcb_connection_t` that outlives the result.
    pub unsafe fn borrow(connection: NonNull<c_void>) -> Attempt<Arc<Self>> {
        x11rb::xcb_ffi::load_libxcb()?;
        // SAFETY: the caller's promise; the connection is not closed on drop.
        Self::new(unsafe { XCBConnection::from_raw_xcb_connection(connection.as_ptr(), false) }?, 0)
    }

    pub fn handles(&self, window: NonZero<u32>) -> Handles {
        let connection = NonNull::new(self.connection.get_raw_xcb_connection());
        let display = XcbDisplayHandle::new(connection, self.screen as c_int);
        Handles::Raw(display.into(), XcbWindowHandle::new(window).into())
    }

    /// Our own connection to the display of this name.
    pub fn named(name: &CStr) -> Attempt<Arc<Self>> {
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
