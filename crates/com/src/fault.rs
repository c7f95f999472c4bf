//! Bugs of the library itself, as opposed to mistakes of its caller.
//!
//! A game should outlive one, so a fault is only counted and logged. Tests set `D3D9_WGPU_STRICT=1`, which makes it
//! fatal.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

static FAULTS: AtomicU64 = AtomicU64::new(0);

/// Reports a caught panic, or a call that a lower layer rejected.
#[cold]
pub fn report_fault(fault: impl fmt::Display) {
    FAULTS.fetch_add(1, Ordering::Relaxed);
    log::error!("internal error: {fault}");
    if is_switched_on("D3D9_WGPU_STRICT") {
        eprintln!("d3d9-wgpu: internal error: {fault}");
        std::process::abort();
    }
}

/// How many faults the process has had.
pub fn fault_count() -> u64 {
    FAULTS.load(Ordering::Relaxed)
}

/// Whether an environment variable is `1`.
pub fn is_switched_on(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| value == "1")
}
