//! The handles of a native window, which are all that a graphics API needs to make a surface on it.

use std::ffi::c_void;
use std::ptr::NonNull;

use raw_window_handle::{RawDisplayHandle, RawWindowHandle};

/// A pointer that is only ever handed back to the toolkit or window system that it came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Opaque(pub *mut c_void);

// SAFETY: nothing is read or written through it here. Which threads may use a window is the program's to get right.
unsafe impl Send for Opaque {}
// SAFETY: as for `Send`.
unsafe impl Sync for Opaque {}

#[derive(Clone, Copy, Debug)]
pub enum Handles {
    Raw(RawDisplayHandle, RawWindowHandle),
    /// A `CAMetalLayer`, for which raw-window-handle has no variant.
    MetalLayer(NonNull<c_void>),
}

// SAFETY: the pointers name objects that their window systems let any thread use.
unsafe impl Send for Handles {}
// SAFETY: as for `Send`.
unsafe impl Sync for Handles {}

impl Handles {
    pub fn is_wayland(&self) -> bool {
        matches!(self, Self::Raw(RawDisplayHandle::Wayland(_), _))
    }

    /// Equal for all handles of one window, whichever toolkit they came through.
    pub(super) fn native_id(&self) -> usize {
        match self {
            Self::MetalLayer(layer) => layer.addr().get(),
            Self::Raw(_, RawWindowHandle::Xcb(handle)) => handle.window.get() as usize,
            Self::Raw(_, RawWindowHandle::Win32(handle)) => handle.hwnd.get().cast_unsigned(),
            Self::Raw(_, RawWindowHandle::Wayland(handle)) => handle.surface.addr().get(),
            Self::Raw(_, RawWindowHandle::AndroidNdk(handle)) => handle.a_native_window.addr().get(),
            // A page has one canvas, and no other kind is ever made.
            Self::Raw(..) => 0,
        }
    }
}
