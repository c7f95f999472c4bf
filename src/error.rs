//! How the library says that something went wrong.
//!
//! | Whose mistake | It is | Made by |
//! |---|---|---|
//! | The caller's, and the call cannot go on | A refusal: an `HRESULT` and a sentence | [`invalid!`], [`Error::new`] |
//! | The caller's, but the call works | A warning about a doubtful or slow habit | [`warn_once!`] |
//! | Ours | A fault, which is counted and fails the tests | [`report_fault`] |

pub use d3d9_wgpu_com::fault::{is_switched_on, report_fault};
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
