//! The living windows, and how a message reaches one's procedure.
//!
//! A procedure may destroy any window, its own too. So nothing keeps a window's record across a message: each step
//! looks its [`Window`] up again, and does nothing if it has gone.

use std::ptr::with_exposed_provenance_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::{ERROR_INVALID_WINDOW_HANDLE, ERROR_WINDOW_OF_OTHER_THREAD, WNDPROC};
use d3d9_wgpu_sys::{HWND, LPARAM, LRESULT, POINT, SIZE, WPARAM};

use super::class::Class;
use crate::edge::{Global, refusal};
use crate::sdl::{self, Sdl};

/// A window that is one of ours, or was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    /// That of its `SDL_Window`.
    address: usize,
    /// A later window may get the same address, but must not get this one's messages.
    serial: u32,
}

/// Where a window is, and whether it is minimised or maximised.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Placement {
    pub position: POINT,
    pub size: SIZE,
    /// One of `WM_SIZE`'s kinds.
    pub kind: u32,
}

pub struct Record {
    pub class: Arc<Class>,
    pub procedure: WNDPROC,
    pub title: String,
    pub style: u32,
    pub extended_style: u32,
    pub instance: isize,
    pub user_data: isize,
    /// A value for every four bytes that the class asks for with `cbWndExtra`.
    pub extra: Vec<isize>,
    /// What the procedure has last been told, if anything.
    pub told: Option<Placement>,
    pub needs_paint: bool,
    pub is_being_destroyed: bool,
}

static WINDOWS: Global<Vec<(Window, Record)>> = Global::new(Vec::new());

impl Window {
    pub fn add(hwnd: HWND, record: Record) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let window = Self { address: hwnd.expose_provenance(), serial: COUNT.fetch_add(1, Ordering::Relaxed) };
        WINDOWS.with(|windows| windows.push((window, record)));
        window
    }

    pub fn remove(self) {
        WINDOWS.with(|windows| windows.retain(|(window, _)| *window != self));
    }

    pub fn all() -> Vec<Self> {
        WINDOWS.with(|windows| windows.iter().map(|(window, _)| *window).collect())
    }

    pub fn find(hwnd: HWND) -> Option<Self> {
        WINDOWS.with(|windows| windows.iter().map(|(window, _)| *window).find(|window| window.address == hwnd.addr()))
    }

    /// An argument that must be a window.
    pub fn required(hwnd: HWND) -> Result<Self> {
        Self::find(hwnd).ok_or_else(|| refusal(ERROR_INVALID_WINDOW_HANDLE, format!("{hwnd:p} is no living window")))
    }

    /// An argument that must be a window, in a call that changes it. SDL allows that on one thread only.
    pub fn owned(hwnd: HWND) -> Result<Self> {
        if sdl::is_on_other_thread() {
            return Err(refusal(ERROR_WINDOW_OF_OTHER_THREAD, "the windows belong to another thread; use PostMessage"));
        }
        Self::required(hwnd)
    }

    /// An argument that is a window or NULL.
    pub fn optional(hwnd: HWND) -> Result<Option<Self>> {
        if hwnd.is_null() { Ok(None) } else { Self::required(hwnd).map(Some) }
    }

    pub fn hwnd(self) -> HWND {
        with_exposed_provenance_mut(self.address)
    }

    pub fn exists(self) -> bool {
        self.with(|_| ()).is_some()
    }

    /// Borrows the record, unless the window has gone.
    pub fn with<R>(self, work: impl FnOnce(&mut Record) -> R) -> Option<R> {
        WINDOWS.with(|windows| windows.iter_mut().find(|(window, _)| *window == self).map(|(_, record)| work(record)))
    }

    pub fn has_style(self, style: u32) -> bool {
        self.with(|record| record.style & style == style).unwrap_or(false)
    }

    /// Calls SDL with a pointer that is one of its living windows, unless the window has gone.
    pub fn with_sdl<R>(self, work: impl FnOnce(&Sdl, HWND) -> R) -> Option<R> {
        sdl::running().filter(|_| self.exists()).map(|sdl| work(sdl, self.hwnd()))
    }

    /// Calls the procedure, and gives its answer. A window that has gone answers 0.
    pub fn send(self, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
        let Some(procedure) = self.with(|record| record.procedure).flatten() else { return 0 };
        // SAFETY: the program gave this function as the window's procedure.
        unsafe { procedure(self.hwnd(), message, wparam, lparam) }
    }

    /// Sends a message whose `LPARAM` points at a struct.
    pub fn send_struct<T>(self, message: u32, value: &mut T) -> LRESULT {
        self.send(message, 0, std::ptr::from_mut(value).expose_provenance().cast_signed())
    }
}

pub fn hwnd_or_null(window: Option<Window>) -> HWND {
    window.map(Window::hwnd).unwrap_or_default()
}
