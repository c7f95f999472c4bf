//! Lets the library's threads finish before the process exits.
//!
//! A process that exits with work in flight would tear the driver down under it. The destructors of the exiting thread's
//! locals run before any `atexit` handler, so one of them waits. A thread that made no device has no such local, and waits
//! in an `atexit` handler, which runs before those that the driver registered as it loaded.

use std::panic::catch_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use super::context::Context;

/// Another thread may go on drawing, so the wait has an end.
const LONGEST_WAIT_IN_MILLISECONDS: u32 = 2000;

/// The batches and the running compiler jobs of every device in the process.
static UNFINISHED: AtomicUsize = AtomicUsize::new(0);

static CONTEXTS: Mutex<Vec<Weak<Context>>> = Mutex::new(Vec::new());

/// How many times a thread has begun to exit, or may have.
static EXITING_THREADS: AtomicUsize = AtomicUsize::new(0);

struct Guard;

thread_local!(static GUARD: Guard = const { Guard });

impl Drop for Guard {
    fn drop(&mut self) {
        // This thread may be the one that exits. If it is not, the dropped jobs cost only time.
        wait_for_every_device();
    }
}

extern "C" fn at_exit() {
    let has_guard_waited = GUARD.try_with(|_| {}).is_err();
    if !has_guard_waited {
        _ = catch_unwind(wait_for_every_device);
    }
}

fn wait_for_every_device() {
    EXITING_THREADS.fetch_add(1, Ordering::SeqCst);
    for _ in 0..LONGEST_WAIT_IN_MILLISECONDS {
        if UNFINISHED.load(Ordering::SeqCst) == 0 {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner).clone();
    for context in contexts.iter().filter_map(Weak::upgrade) {
        context.wait(None);
    }
}

pub fn watch(context: &Arc<Context>) {
    // Windows stops every other thread first, and a page never exits.
    if cfg!(any(windows, target_os = "emscripten")) {
        return;
    }
    _ = GUARD.try_with(|_| {});
    // Once for each device, since the driver may have been loaded again, with new handlers of its own.
    // SAFETY: the library is never unloaded on its own, and the C library runs these handlers when it is.
    #[allow(unsafe_code)]
    unsafe {
        libc::atexit(at_exit)
    };
    let mut contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    contexts.retain(|known| known.strong_count() > 0);
    contexts.push(Arc::downgrade(context));
}

pub fn queued() {
    UNFINISHED.fetch_add(1, Ordering::SeqCst);
}

pub fn finished() {
    UNFINISHED.fetch_sub(1, Ordering::Release);
}

/// A moment to compare with later, in [`unless_exiting`].
#[derive(Clone, Copy, PartialEq)]
pub struct Era(usize);

pub fn era() -> Era {
    Era(EXITING_THREADS.load(Ordering::SeqCst))
}

/// Runs a job that was queued earlier, unless the process may have begun to exit since.
pub fn unless_exiting(queued_in: Era, job: impl FnOnce()) {
    queued();
    if era() == queued_in {
        job();
    }
    finished();
}
