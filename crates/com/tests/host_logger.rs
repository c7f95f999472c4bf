//! A process has one logger, so this test has a process of its own.

use std::ffi::{CStr, c_char, c_void};
use std::sync::Mutex;

use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::logging;
use d3d9_wgpu_sys::{HRESULT, invalid};

static HOST_LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());
static HANDLER_LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct HostLogger;

impl log::Log for HostLogger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        HOST_LINES.lock().unwrap().push(record.args().to_string());
    }

    fn flush(&self) {}
}

/// # Safety
/// `message` is a string.
unsafe extern "C" fn handler(_level: u32, message: *const c_char, _user: *mut c_void) {
    // SAFETY: as above.
    let message = unsafe { CStr::from_ptr(message) };
    HANDLER_LINES.lock().unwrap().push(message.to_string_lossy().into_owned());
}

fn refuse(name: &'static str) {
    let _: HRESULT = guard(name, || Err::<(), _>(invalid!("no")));
}

#[test]
fn a_host_keeps_its_logger_and_its_level() {
    // SAFETY: this is the process's only test, so no other thread reads the environment.
    unsafe { std::env::remove_var("D3D9_WGPU_LOG") };
    refuse("Early");
    log::set_logger(&HostLogger).expect("the library has taken the logger's place unasked");
    log::set_max_level(log::LevelFilter::Info);
    refuse("ToHost");

    // SAFETY: the handler takes any pointer, on any thread.
    unsafe { logging::set_handler(Some(handler), std::ptr::null_mut()) };
    assert_eq!(log::max_level(), log::LevelFilter::Info);
    refuse("ToHandler");
    // SAFETY: there is no handler.
    unsafe { logging::set_handler(None, std::ptr::null_mut()) };
    assert_eq!(log::max_level(), log::LevelFilter::Info);

    assert_eq!(*HOST_LINES.lock().unwrap(), ["ToHost: no"]);
    assert_eq!(*HANDLER_LINES.lock().unwrap(), ["ToHandler: no"]);
}
