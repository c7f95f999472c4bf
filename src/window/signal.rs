//! Waiting for another thread, on a thread that may own a window.
//!
//! On Windows a driver or an overlay may send a window a message while it makes or presents a swap chain, and
//! `SendMessage` returns only once the window's thread has handled it. If that thread is waiting for the sender, both
//! stop for good. So every wait for a thread that presents goes through a [`Signal`], which handles sent messages
//! meanwhile. Posted messages, input among them, stay in the queue for the program's own loop.

pub use system::Signal;

#[cfg(not(windows))]
mod system {
    use std::sync::{Condvar, Mutex, PoisonError};

    #[derive(Default)]
    pub struct Signal {
        lock: Mutex<()>,
        changed: Condvar,
    }

    impl Signal {
        /// Call after changing what a waiter's condition reads.
        pub fn notify(&self) {
            // A waiter that holds the lock is between its check and its sleep.
            drop(self.lock.lock());
            self.changed.notify_all();
        }

        pub fn wait_until(&self, is_met: impl Fn() -> bool) {
            let guard = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
            drop(self.changed.wait_while(guard, |()| !is_met()));
        }
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::ptr::{null, null_mut};

    use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent};
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        MSG, MsgWaitForMultipleObjects, PM_NOREMOVE, PM_QS_SENDMESSAGE, PeekMessageW, QS_SENDMESSAGE,
    };

    /// The event wakes one waiter. Any other looks again after this many milliseconds.
    const LONGEST_SLEEP: u32 = 10;

    pub struct Signal {
        /// `None` if the system has no event to give, which leaves the timeout.
        event: Option<OwnedHandle>,
    }

    impl Default for Signal {
        fn default() -> Self {
            // SAFETY: the result is null, or a new handle that nobody else owns.
            let event = unsafe { HandleOrNull::from_raw_handle(CreateEventW(null(), 0, 0, null())) };
            Self { event: event.try_into().ok() }
        }
    }

    impl Signal {
        /// Call after changing what a waiter's condition reads.
        pub fn notify(&self) {
            if let Some(event) = &self.event {
                // SAFETY: the event is ours.
                unsafe { SetEvent(event.as_raw_handle()) };
            }
        }

        pub fn wait_until(&self, is_met: impl Fn() -> bool) {
            let event = self.event.as_ref().map(AsRawHandle::as_raw_handle);
            let events = event.as_slice();
            while !is_met() {
                // SAFETY: the event and the message are ours. Peeking calls the handlers of sent messages.
                unsafe {
                    PeekMessageW(&mut MSG::default(), null_mut(), 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
                    MsgWaitForMultipleObjects(events.len() as u32, events.as_ptr(), 0, LONGEST_SLEEP, QS_SENDMESSAGE);
                }
            }
        }
    }
}
