//! Where messages go: to the application's handler, to the standard error stream, or to a Rust host's logger.
//!
//! The library writes its messages with the `log` crate, which takes one logger for the whole process. That place
//! belongs to a Rust program that links the library, so ours is installed only when `D3D9_WGPU_LOG` or
//! [`set_handler`] asks for it, and the process's level is touched only if ours got the place.
//!
//! A handler may call the library, so it cannot run where most messages arise: under a lock, or on a worker thread.
//! Those lines wait in a queue until a call ends. A refusal is known only when its call ends, and goes straight to
//! the handler on the thread that was refused.

use std::cell::Cell;
use std::ffi::{CString, c_char, c_void};
use std::fmt;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use log::{Level, LevelFilter};
use once_cell::sync::Lazy;

use crate::reason::{keep_reason, last_reason};

/// Takes a level from 1 for an error to 5 for a trace, the message, and the application's own pointer.
pub type HandlerFunction = unsafe extern "C" fn(level: u32, message: *const c_char, user: *mut c_void);

#[derive(Clone, Copy)]
struct Handler {
    function: HandlerFunction,
    user_address: usize,
}

static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);

static WAITING_LINES: Mutex<Vec<(Level, String)>> = Mutex::new(Vec::new());
/// Spares the end of every call the mutex of [`WAITING_LINES`].
static HAS_WAITING_LINES: AtomicBool = AtomicBool::new(false);

static HOLDS_LOCK: OnceLock<fn() -> bool> = OnceLock::new();

/// The level in `D3D9_WGPU_LOG`.
static ASKED_LEVEL: Lazy<Option<LevelFilter>> = Lazy::new(|| std::env::var("D3D9_WGPU_LOG").ok()?.parse().ok());

/// Whether [`Logger`] is the process's logger.
static IS_INSTALLED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Set while the handler runs, so that a handler whose own call is refused does not recurse without end.
    static IS_IN_HANDLER: Cell<bool> = const { Cell::new(false) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn handler() -> Option<Handler> {
    *lock(&HANDLER)
}

/// The most detailed level that anyone has asked this library for.
fn wanted_level(handler: Option<Handler>) -> LevelFilter {
    let default = if handler.is_some() { LevelFilter::Warn } else { LevelFilter::Off };
    ASKED_LEVEL.unwrap_or(default)
}

fn apply_level(level: LevelFilter) {
    if level != LevelFilter::Off && log::set_logger(&Logger).is_ok() {
        IS_INSTALLED.store(true, Ordering::Relaxed);
    }
    if IS_INSTALLED.load(Ordering::Relaxed) {
        log::set_max_level(level);
    }
}

/// Starts the log if `D3D9_WGPU_LOG` asks for it. A library calls this before it first has something to say.
pub fn start() {
    static STARTED: std::sync::Once = std::sync::Once::new();
    STARTED.call_once(|| {
        let handler = lock(&HANDLER);
        apply_level(wanted_level(*handler));
    });
}

/// Whether `D3D9_WGPU_LOG` asks for messages of this level.
pub fn is_asked_for(level: Level) -> bool {
    ASKED_LEVEL.is_some_and(|asked| level <= asked)
}

/// Sends messages to `function`, or with `None` to the standard error stream again.
///
/// # Safety
/// Until another handler is set, any thread may call `function` with `user`.
pub unsafe fn set_handler(function: Option<HandlerFunction>, user: *mut c_void) {
    let mut handler = lock(&HANDLER);
    *handler = function.map(|function| Handler { function, user_address: user.expose_provenance() });
    apply_level(wanted_level(*handler));
}

/// Names a function that tells whether this thread holds one of the library's locks, as it does in a call that a
/// window's handler makes from inside another call. The log's handler waits for the end of the outer call.
pub fn set_lock_test(holds_lock: fn() -> bool) {
    _ = HOLDS_LOCK.set(holds_lock);
}

/// Writes a line to the standard error stream, whatever the level and the handler.
pub fn print(level: Level, message: impl fmt::Display) {
    _ = writeln!(std::io::stderr(), "d3d9-wgpu: {}: {message}", level.as_str().to_lowercase());
}

/// Prints why the library cannot start, unless the log is on and has it anyway. Nothing else is printed unasked.
pub fn cannot_start(reason: &str) {
    if ASKED_LEVEL.is_none() && handler().is_none() {
        print(Level::Error, reason);
    }
}

/// Logs a message at the end of a call.
pub(crate) fn report(level: Level, message: &str) {
    start();
    let handler = handler();
    if handler.is_none() {
        log::log!(level, "{message}");
    } else if level <= wanted_level(handler) {
        if may_call_handler() {
            deliver_waiting_lines();
            call_handler(level, message);
        } else {
            enqueue(level, message.to_owned());
        }
    }
}

fn enqueue(level: Level, message: String) {
    let mut lines = lock(&WAITING_LINES);
    lines.push((level, message));
    HAS_WAITING_LINES.store(true, Ordering::Relaxed);
}

/// Gives the handler what has been logged since a call last ended.
#[inline]
pub(crate) fn deliver_waiting_lines() {
    if HAS_WAITING_LINES.load(Ordering::Relaxed) {
        empty_queue();
    }
}

#[cold]
#[inline(never)]
fn empty_queue() {
    if !may_call_handler() {
        return;
    }
    let mut waiting = lock(&WAITING_LINES);
    let lines = std::mem::take(&mut *waiting);
    HAS_WAITING_LINES.store(false, Ordering::Relaxed);
    drop(waiting);
    for (level, message) in lines {
        call_handler(level, &message);
    }
}

fn may_call_handler() -> bool {
    let is_in_handler = IS_IN_HANDLER.try_with(Cell::get).unwrap_or(false);
    !is_in_handler && !HOLDS_LOCK.get().is_some_and(|holds_lock| holds_lock())
}

fn call_handler(level: Level, message: &str) {
    let Some(Handler { function, user_address }) = handler() else { return };
    let message = CString::new(message).unwrap_or_default();
    let reason = last_reason();
    _ = IS_IN_HANDLER.try_with(|flag| flag.set(true));
    // SAFETY: `set_handler` was promised that this call is valid.
    unsafe { function(level as u32, message.as_ptr(), std::ptr::with_exposed_provenance_mut(user_address)) };
    _ = IS_IN_HANDLER.try_with(|flag| flag.set(false));
    // A refusal inside the handler must not hide that of the call that is about to return.
    if last_reason() != reason {
        keep_reason(&reason);
    }
}

struct Logger;

impl log::Log for Logger {
    /// wgpu's messages speak of its own concepts, so they come only with `debug`.
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        let is_ours = metadata.target().starts_with("d3d9_wgpu");
        is_ours || log::max_level() >= LevelFilter::Debug && metadata.level() <= Level::Warn
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        if handler().is_some() {
            enqueue(record.level(), record.args().to_string());
        } else {
            print(record.level(), record.args());
        }
    }

    fn flush(&self) {}
}
