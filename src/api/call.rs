//! What happens around every call: the device's lock, the panic guard, the reason for a refusal, and the application's
//! own code, which runs only once the lock is free.

use std::ffi::CString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use super::com::{self, Interface, Session};
use crate::error::{Error, Result, report_fault};
use crate::sys::*;

pub use d3d9_wgpu_com::reason::LAST_REASON;

/// What a function returns, with and without a refusal.
pub trait Answer<Success> {
    fn success(value: Success) -> Self;
    fn refusal(code: HRESULT) -> Self;
}

/// A success that has its own code.
pub struct Status(pub HRESULT);

/// A value that is no `HRESULT`. A refusal gives 0.
pub struct Plain<T>(pub T);

impl Answer<()> for HRESULT {
    fn success((): ()) -> Self {
        D3D_OK
    }

    fn refusal(code: HRESULT) -> Self {
        code
    }
}

impl Answer<Status> for HRESULT {
    fn success(status: Status) -> Self {
        status.0
    }

    fn refusal(code: HRESULT) -> Self {
        code
    }
}

impl Answer<()> for () {
    fn success((): ()) {}

    fn refusal(_: HRESULT) {}
}

impl<T: Default> Answer<Plain<T>> for T {
    fn success(value: Plain<T>) -> Self {
        value.0
    }

    fn refusal(_: HRESULT) -> Self {
        T::default()
    }
}

/// For a function that has no device.
#[inline(always)]
pub fn guard<Success, R: Answer<Success>>(name: &'static str, body: impl FnOnce() -> Result<Success>) -> R {
    let answer = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(value)) => R::success(value),
        Ok(Err(refusal)) => R::refusal(record(name, refusal)),
        Err(_) => R::refusal(record_panic(name)),
    };
    if HAS_ERRANDS.load(Ordering::Relaxed) {
        run_errands();
    }
    answer
}

/// For a method: locks the object's device, and hands `body` the device and the object.
#[inline(always)]
pub unsafe fn call<I: Interface, Success, R: Answer<Success>>(
    name: &'static str,
    this: *mut I,
    body: impl FnOnce(&mut Session, &I::Object) -> Result<Success>,
) -> R {
    guard(
        name,
        #[inline(always)]
        || {
            let (mut session, object) = com::enter(this)?;
            body(&mut session, &object)
        },
    )
}

#[cold]
fn record(name: &str, refusal: Error) -> HRESULT {
    super::logging::start();
    let reason = format!("{name}: {}", refusal.reason());
    // These answer a question, and are no mistake of the caller.
    let is_answer = [D3DERR_NOTAVAILABLE, D3DERR_NOTFOUND, D3DERR_MOREDATA, E_NOINTERFACE].contains(&refusal.code())
        && !name.contains("Create");
    log::log!(if is_answer { log::Level::Debug } else { log::Level::Warn }, "{reason}");
    // The thread's locals are gone while `atexit` handlers run.
    _ = LAST_REASON.try_with(|last| last.replace(CString::new(reason).unwrap_or_default()));
    refusal.code()
}

#[cold]
fn record_panic(name: &str) -> HRESULT {
    report_fault(format_args!("{name} panicked"));
    record(name, Error::new(D3DERR_DRIVERINTERNALERROR, "this library has a bug; its panic was caught"))
}

struct Errand(Box<dyn FnOnce()>);

// SAFETY: an errand holds only the application's pointers, whose callbacks the documentation lets run on any thread.
unsafe impl Send for Errand {}

static ERRANDS: Mutex<Vec<Errand>> = Mutex::new(Vec::new());
static HAS_ERRANDS: AtomicBool = AtomicBool::new(false);

/// Runs the application's code when a call ends, since it may call back in.
pub fn defer(errand: impl FnOnce() + 'static) {
    ERRANDS.lock().unwrap_or_else(PoisonError::into_inner).push(Errand(Box::new(errand)));
    HAS_ERRANDS.store(true, Ordering::Relaxed);
}

#[cold]
fn run_errands() {
    HAS_ERRANDS.store(false, Ordering::Relaxed);
    let errands = std::mem::take(&mut *ERRANDS.lock().unwrap_or_else(PoisonError::into_inner));
    errands.into_iter().for_each(|errand| errand.0());
}
