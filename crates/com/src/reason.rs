//! An `HRESULT` cannot say why, so each thread keeps the sentence that explains its last refusal.

use std::cell::RefCell;
use std::ffi::CString;

thread_local! {
        /// A C string, because the application is given its address.
    pub static LAST_REASON: RefCell<CString> = RefCell::default();
}

/// The reason for this thread's last refusal, which is empty if it has had none.
pub fn last_reason() -> String {
    let copy = |reason: &RefCell<CString>| reason.borrow().to_string_lossy().into_owned();
    LAST_REASON.try_with(copy).unwrap_or_default()
}

pub(crate) fn keep_reason(reason: &str) {
    // The thread's locals are gone while `atexit` handlers run.
    _ = LAST_REASON.try_with(|last| last.replace(CString::new(reason).unwrap_or_default()));
}
