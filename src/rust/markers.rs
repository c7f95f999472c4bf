//! `D3DPERF`: names for parts of a frame, which a graphics debugger shows when `WGPU_DEBUG=1` is set.

use d3d9_wgpu_safe::Color;
use widestring::WideCString;

use crate::api;

/// Opens a named part of the frame, until [`end_event`]. It gives the number of events around it.
pub fn begin_event(color: Color, name: &str) -> i32 {
    let name = WideCString::from_str_truncate(name);
    // SAFETY: the name ends with a zero.
    unsafe { api::D3DPERF_BeginEvent(color.0, name.as_ptr().cast()) }
}

/// Closes the innermost event. It gives the number of events around that, or -1 if none was open.
pub fn end_event() -> i32 {
    // SAFETY: it takes no pointer.
    unsafe { api::D3DPERF_EndEvent() }
}

/// Names one moment of the frame.
pub fn set_marker(color: Color, name: &str) {
    let name = WideCString::from_str_truncate(name);
    // SAFETY: the name ends with a zero.
    unsafe { api::D3DPERF_SetMarker(color.0, name.as_ptr().cast()) }
}
