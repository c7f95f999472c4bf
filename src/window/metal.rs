//! The Metal layer of an AppKit view.
//!
//! Asking a view for a layer adds one above those that it has, and only the main thread may do so. So a view gets one
//! layer, which every device on it shares, and on which any thread can then make a surface.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::{Arc, Mutex, Weak};

use super::{Handles, lock};

pub struct ViewLayer {
    view: usize,
    layer: raw_window_metal::Layer,
}

impl ViewLayer {
    /// `None` if the view has no layer yet, and this is not the main thread.
    ///
    /// # Safety
    /// `view` is a living `NSView`.
    pub unsafe fn of(view: NonNull<c_void>) -> Option<Arc<Self>> {
        static LAYERS: Mutex<Vec<Weak<ViewLayer>>> = Mutex::new(Vec::new());
        let mut layers = lock(&LAYERS);
        layers.retain(|layer| layer.strong_count() > 0);
        if let Some(known) = layers.iter().filter_map(Weak::upgrade).find(|layer| layer.view == view.addr().get()) {
            return Some(known);
        }
        if !is_main_thread() {
            return None;
        }
        // SAFETY: the caller's promise, and this is the main thread.
        let layer =
            Arc::new(Self { view: view.addr().get(), layer: unsafe { raw_window_metal::Layer::from_ns_view(view) } });
        layers.push(Arc::downgrade(&layer));
        Some(layer)
    }

    pub fn handles(&self) -> Handles {
        Handles::MetalLayer(self.layer.as_ptr())
    }
}

pub fn is_main_thread() -> bool {
    // SAFETY: it has no arguments, and only reads the thread's own state.
    unsafe { libc::pthread_main_np() != 0 }
}
