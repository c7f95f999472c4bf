//! How the library says that something went wrong: a refusal for the caller's mistakes, a warning for its doubtful
//! habits, and a fault for a bug of our own.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

pub use d3d9_wgpu_sys::error::{Error, Result};
pub(crate) use d3d9_wgpu_sys::invalid;

/// Logs a doubtful or slow habit, the first time that this line meets it.
macro_rules! warn_once {
    ($($message:tt)*) => {
        if log::log_enabled!(log::Level::Warn) {
            static REPORTED: std::sync::Once = std::sync::Once::new();
            REPORTED.call_once(|| log::warn!($($message)*));
        }
    };
}

pub(crate) use warn_once;

static FAULTS: AtomicU64 = AtomicU64::new(0);

/// Reports a bug of this library: a caught panic, or a call that wgpu rejected. `D3D9_WGPU_STRICT=1` makes it fatal.
#[cold]
pub fn report_fault(fault: impl fmt::Display) {
    FAULTS.fetch_add(1, Ordering::Relaxed);
    log::error!("internal error: {fault}");
    if is_switched_on("D3D9_WGPU_STRICT") {
        eprintln!("d3d9-wgpu: internal error: {fault}");
        std::process::abort();
    }
}

pub fn fault_count() -> u64 {
    FAULTS.load(Ordering::Relaxed)
}

pub fn is_switched_on(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| value == "1")
}
