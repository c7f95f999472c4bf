//! The thread's list of guards, which keeps them apart from each other and from the calls that touch content.
//!
//! Wrappers never leave their thread, so a list for each thread sees every guard that a call could meet.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

use d3d9_wgpu_sys::invalid;

use crate::{Error, Result};

thread_local! {
    /// The addresses of the resources that have a guard.
    static GUARDED: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
    /// The length of that list. It has no destructor, so it can still be read while the thread ends.
    static GUARD_COUNT: Cell<usize> = const { Cell::new(0) };
    /// The calls in progress that touch content. Such a call can run the program's logger or window handler.
    static CALL_DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// The right to lend one resource's bytes.
pub(super) struct Claim {
    resource: usize,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Claim {
    /// `resource` is an address that all doors to the same memory share.
    #[inline]
    pub fn new(resource: usize) -> Result<Self> {
        if CALL_DEPTH.get() > 0 {
            return Err(invalid!("a callback cannot lock: the call that runs it may still touch the resource"));
        }
        let enter = |guarded: &RefCell<Vec<usize>>| {
            let mut guarded = guarded.borrow_mut();
            if guarded.contains(&resource) {
                return Err(invalid!("the resource, or another of its levels, has a lock guard already"));
            }
            guarded.push(resource);
            Ok(())
        };
        GUARDED.try_with(enter).map_err(|_| invalid!("nothing can be locked while the thread ends"))??;
        GUARD_COUNT.set(GUARD_COUNT.get() + 1);
        Ok(Self { resource, stays_on_its_thread: PhantomData })
    }
}

impl Drop for Claim {
    #[inline]
    fn drop(&mut self) {
        _ = GUARDED.try_with(|guarded| guarded.borrow_mut().retain(|resource| *resource != self.resource));
        GUARD_COUNT.set(GUARD_COUNT.get() - 1);
    }
}

struct CallInProgress;

impl CallInProgress {
    #[inline]
    fn begin() -> Self {
        CALL_DEPTH.set(CALL_DEPTH.get() + 1);
        Self
    }
}

impl Drop for CallInProgress {
    #[inline]
    fn drop(&mut self) {
        CALL_DEPTH.set(CALL_DEPTH.get() - 1);
    }
}

/// Runs a call that may touch the content of resources, unless this thread has a guard. No guard can be made meanwhile.
///
/// The wrappers use it themselves. It is public for those who wrap further raw calls.
#[inline]
pub fn while_unlocked<T>(method: &str, call: impl FnOnce() -> Result<T>) -> Result<T> {
    if GUARD_COUNT.get() > 0 {
        return Err(guard_is_alive(method));
    }
    let _in_progress = CallInProgress::begin();
    call()
}

#[cold]
fn guard_is_alive(method: &str) -> Error {
    invalid!("{method}: a lock guard is alive on this thread, and the call could touch its bytes; drop the guard first")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resource_has_one_claim_at_a_time() {
        let first = Claim::new(16).unwrap();
        assert!(Claim::new(16).is_err());
        assert!(Claim::new(32).is_ok());
        drop(first);
        assert!(Claim::new(16).is_ok());
    }

    #[test]
    fn claims_and_calls_exclude_each_other() {
        let claim = Claim::new(16).unwrap();
        assert!(while_unlocked("Draw", || Ok(())).is_err());
        drop(claim);
        assert_eq!(while_unlocked("Draw", || Ok(Claim::new(16).is_err())), Ok(true));
        assert!(Claim::new(16).is_ok());
    }

    #[test]
    fn a_call_that_panics_has_ended() {
        assert!(std::panic::catch_unwind(|| while_unlocked::<()>("Draw", || panic!("a callback failed"))).is_err());
        assert!(Claim::new(16).is_ok());
    }
}
