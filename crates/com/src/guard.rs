//! What happens around every entry point.
//!
//! Inside the library a call ends in a `Result`, or in a panic if the library has a bug. C knows neither. [`guard`]
//! turns both into the function's return value, keeps the reason for a refusal, and ends the call by giving the log's
//! waiting lines to the application.

use std::panic::{AssertUnwindSafe, catch_unwind};

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{
    D3D_OK, D3DERR_DRIVERINTERNALERROR, D3DERR_MOREDATA, D3DERR_NOTAVAILABLE, D3DERR_NOTFOUND, E_NOINTERFACE, HRESULT,
};

use crate::fault::report_fault;
use crate::logging;
use crate::reason::keep_reason;

/// A C return type, for a body that succeeds with `Success`.
pub trait Answer<Success> {
    /// What the function returns when its body succeeds.
    fn success(value: Success) -> Self;
    /// What it returns when its body is refused.
    fn refusal(code: HRESULT) -> Self;
}

/// A success that has its own code, such as `S_FALSE`.
pub struct Status(pub HRESULT);

/// A value that is no `HRESULT`. A refusal gives 0.
pub struct Plain<T>(pub T);

impl Answer<()> for HRESULT {
    #[inline]
    fn success((): ()) -> Self {
        D3D_OK
    }

    #[inline]
    fn refusal(code: HRESULT) -> Self {
        code
    }
}

impl Answer<Status> for HRESULT {
    #[inline]
    fn success(status: Status) -> Self {
        status.0
    }

    #[inline]
    fn refusal(code: HRESULT) -> Self {
        code
    }
}

impl Answer<()> for () {
    #[inline]
    fn success((): ()) {}

    #[inline]
    fn refusal(_: HRESULT) {}
}

impl<T: Default> Answer<Plain<T>> for T {
    #[inline]
    fn success(value: Plain<T>) -> Self {
        value.0
    }

    #[inline]
    fn refusal(_: HRESULT) -> Self {
        T::default()
    }
}

/// Runs the body of the entry point `name`. On success that costs one load beyond the body.
#[inline(always)]
pub fn guard<Success, R: Answer<Success>>(name: &'static str, body: impl FnOnce() -> Result<Success>) -> R {
    let answer = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(value)) => R::success(value),
        Ok(Err(refusal)) => R::refusal(record(name, refusal)),
        Err(payload) => R::refusal(record_panic(name, payload)),
    };
    logging::deliver_waiting_lines();
    answer
}

/// These codes answer a question, and are no mistake of the caller.
const ANSWERS: [HRESULT; 4] = [D3DERR_NOTAVAILABLE, D3DERR_NOTFOUND, D3DERR_MOREDATA, E_NOINTERFACE];

#[cold]
#[inline(never)]
fn record(name: &str, refusal: Error) -> HRESULT {
    let reason = format!("{name}: {}", refusal.reason());
    let is_answer = ANSWERS.contains(&refusal.code()) && !name.contains("Create");

    keep_reason(&reason);
    logging::report(if is_answer { log::Level::Debug } else { log::Level::Warn }, &reason);
    refusal.code()
}

#[cold]
#[inline(never)]
fn record_panic(name: &str, _payload: Box<dyn std::any::Any + Send>) -> HRESULT {
    report_fault(format_args!("{name} panicked"));
    record(name, Error::new(D3DERR_DRIVERINTERNALERROR, "this library has a bug; its panic was caught"))
}

#[cfg(test)]
mod tests {
    use d3d9_wgpu_sys::{D3DERR_INVALIDCALL, invalid};

    use super::*;
    use crate::reason::last_reason;

    #[test]
    fn a_refusal_gives_its_code_and_keeps_its_reason() {
        let code: HRESULT = guard("Open", || Err::<(), _>(invalid!("the door is locked")));
        assert_eq!(code, D3DERR_INVALIDCALL);
        assert_eq!(last_reason(), "Open: the door is locked");
    }

    #[test]
    fn a_refused_function_without_a_code_gives_zero() {
        let count: u32 = guard("Count", || Err::<Plain<u32>, _>(invalid!("there is nothing to count")));
        assert_eq!(count, 0);
    }
}
