//! Where messages go: to the standard error stream, or to the application's handler.

use std::ffi::{CString, c_char, c_void};
use std::io::Write;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, PoisonError};

use log::LevelFilter;
use once_cell::sync::Lazy;

use super::call::defer;
use super::com::HELD;
use crate::object::Kind;

type Handler = unsafe extern "C" fn(u32, *const c_char, *mut c_void);

/// With the address of its user data.
static HANDLER: Mutex<Option<(Handler, usize)>> = Mutex::new(None);

/// What `D3D9_WGPU_LOG` asks for. The first use installs the logger.
static LEVEL: Lazy<Option<LevelFilter>> = Lazy::new(|| {
    let level = std::env::var("D3D9_WGPU_LOG").ok().and_then(|name| name.parse().ok());
    // A Rust program that links the library keeps its own logger.
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(level.unwrap_or(LevelFilter::Off));
    }
    // SAFETY: the library is never unloaded on its own, and a DLL runs these handlers when it is.
    unsafe { libc::atexit(report_leaks) };
    level
});

fn handler() -> Option<(Handler, usize)> {
    *HANDLER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start() {
    Lazy::force(&LEVEL);
}

pub fn set_handler(handler: Option<Handler>, user: *mut c_void) {
    *HANDLER.lock().unwrap_or_else(PoisonError::into_inner) =
        handler.map(|handler| (handler, user.expose_provenance()));
    log::set_max_level(LEVEL.unwrap_or(if handler.is_some() { LevelFilter::Warn } else { LevelFilter::Off }));
}

fn print(level: log::Level, message: &std::fmt::Arguments) {
    _ = writeln!(std::io::stderr(), "d3d9-wgpu: {}: {message}", level.as_str().to_lowercase());
}

/// The one message that is printed unasked.
pub fn cannot_start(reason: &str) {
    if LEVEL.is_none() && handler().is_none() {
        print(log::Level::Error, &format_args!("{reason}"));
    }
}

struct Logger;

impl log::Log for Logger {
    /// wgpu's messages speak of its own concepts, so they come only with `debug`.
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("d3d9_wgpu")
            || log::max_level() >= LevelFilter::Debug && metadata.level() <= log::Level::Warn
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        if handler().is_none() {
            return print(record.level(), record.args());
        }
        let (level, message) = (record.level() as u32, CString::new(record.args().to_string()).unwrap_or_default());
        defer(move || {
            if let Some((handler, user)) = handler() {
                // SAFETY: the application keeps both valid until it sets another handler.
                unsafe { handler(level, message.as_ptr(), std::ptr::with_exposed_provenance_mut(user)) }
            }
        });
    }

    fn flush(&self) {}
}

/// It only prints, since what a handler needs may be gone by now.
extern "C" fn report_leaks() {
    let counts = Kind::ALL.iter().zip(&HELD).map(|(kind, count)| (kind, count.load(Ordering::Relaxed)));
    let leaks: Vec<_> =
        counts.filter(|(_, count)| *count > 0).map(|(kind, count)| format!("{count} {kind:?}")).collect();
    if !leaks.is_empty() && *LEVEL >= Some(LevelFilter::Warn) {
        print(log::Level::Warn, &format_args!("objects leaked at exit: {}", leaks.join(", ")));
    }
}
