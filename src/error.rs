//! A refusal: the HRESULT that the caller gets, and a sentence that names the cause.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::sys::HRESULT;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Boxed, so that a successful call returns one word.
#[derive(Debug)]
pub struct Error(Box<(HRESULT, String)>);

impl Error {
    #[cold]
    pub fn new(code: HRESULT, reason: impl fmt::Display) -> Self {
        Self(Box::new((code, reason.to_string())))
    }

    pub fn code(&self) -> HRESULT {
        self.0.0
    }

    pub fn reason(&self) -> &str {
        &self.0.1
    }
}

/// `D3DERR_INVALIDCALL`, with a formatted reason that names the argument and the rule.
macro_rules! invalid {
    ($($reason:tt)*) => {
        $crate::error::Error::new($crate::sys::D3DERR_INVALIDCALL, format_args!($($reason)*))
    };
}

/// Logs a doubtful or slow habit, the first time that this line meets it.
macro_rules! warn_once {
    ($($message:tt)*) => {
        if log::log_enabled!(log::Level::Warn) {
            static REPORTED: std::sync::Once = std::sync::Once::new();
            REPORTED.call_once(|| log::warn!($($message)*));
        }
    };
}

pub(crate) use {invalid, warn_once};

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
