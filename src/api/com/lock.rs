//! The lock of a device: a mutex that knows its owner, and costs one atomic exchange for each call.
//!
//! A window system can run the application's code from inside our calls, and that code may call the device. An ordinary
//! mutex would have the thread wait for itself. This one holds the owner's identity, so it can tell.
//!
//! Games make a hundred thousand calls a frame from one thread, so unlocking is a plain store. The price is that an
//! owner can miss a thread that lies down to sleep at that very moment. A sleeper therefore wakes by itself after
//! [`LONGEST_SLEEP`].

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

/// The owner of a lock that is free. No thread has this identity.
const NOBODY: usize = 0;
/// How often a thread looks at a taken lock before its next step towards sleep. Most calls end within that time.
const SPINS: u32 = 100;
const LONGEST_SLEEP: Duration = Duration::from_millis(2);

// All locks share these, so that `unlock` never touches a lock that it has freed: the next owner may destroy it.
static SLEEPERS: Mutex<()> = Mutex::new(());
static UNLOCKED: Condvar = Condvar::new();

/// The calling thread holds the lock already.
#[derive(Debug, PartialEq)]
pub struct Reentry;

#[derive(Default)]
pub struct OwnedLock {
    owner: AtomicUsize,
    has_sleepers: AtomicBool,
}

impl OwnedLock {
    /// Waits for any other owner. The caller then owes an [`unlock`](Self::unlock).
    #[inline]
    pub fn lock(&self) -> Result<(), Reentry> {
        let thread = current_thread();
        if self.try_take(thread) { Ok(()) } else { self.wait(thread) }
    }

    /// Only the owner calls this.
    #[inline]
    pub fn unlock(&self) {
        if self.has_sleepers.load(Ordering::Relaxed) {
            self.unlock_and_wake();
        } else {
            self.owner.store(NOBODY, Ordering::Release);
        }
    }

    pub fn is_held_by_this_thread(&self) -> bool {
        self.owner.load(Ordering::Relaxed) == current_thread()
    }

    #[inline]
    fn try_take(&self, thread: usize) -> bool {
        self.owner.compare_exchange(NOBODY, thread, Ordering::Acquire, Ordering::Relaxed).is_ok()
    }

    fn is_free(&self) -> bool {
        self.owner.load(Ordering::Relaxed) == NOBODY
    }

    fn take_by_spinning(&self, thread: usize) -> bool {
        for _ in 0..SPINS {
            if self.is_free() && self.try_take(thread) {
                return true;
            }
            std::hint::spin_loop();
        }
        false
    }

    #[cold]
    #[inline(never)]
    fn wait(&self, thread: usize) -> Result<(), Reentry> {
        if self.is_held_by_this_thread() {
            return Err(Reentry);
        }
        while !self.take_by_spinning(thread) {
            self.has_sleepers.store(true, Ordering::SeqCst);
            // An owner that has just missed the flag is about to unlock.
            if self.take_by_spinning(thread) {
                break;
            }
            let sleepers = SLEEPERS.lock().unwrap_or_else(PoisonError::into_inner);
            if self.has_sleepers.load(Ordering::Relaxed) && !self.is_free() {
                drop(UNLOCKED.wait_timeout(sleepers, LONGEST_SLEEP));
            }
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn unlock_and_wake(&self) {
        self.has_sleepers.store(false, Ordering::Relaxed);
        self.owner.store(NOBODY, Ordering::Release);
        // A thread that saw the flag still set holds this mutex until it sleeps.
        drop(SLEEPERS.lock());
        UNLOCKED.notify_all();
    }
}

/// A number that no other living thread has. A `thread_local!` would cost a call of the dynamic linker.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[inline]
fn current_thread() -> usize {
    let control_block: usize;
    // SAFETY: the ABI keeps the address of the thread's control block in that block's first word.
    unsafe {
        std::arch::asm!("mov {}, fs:0", out(reg) control_block, options(nostack, preserves_flags, pure, readonly));
    }
    control_block
}

/// A number that no other living thread has.
#[cfg(all(unix, not(all(target_os = "linux", target_arch = "x86_64"))))]
#[inline]
fn current_thread() -> usize {
    // SAFETY: it has no preconditions.
    let thread = unsafe { libc::pthread_self() } as usize;
    // A system without threads may call its only one 0.
    thread.max(1)
}

/// A number that no other living thread has.
#[cfg(windows)]
#[inline]
fn current_thread() -> usize {
    // SAFETY: it has no preconditions.
    unsafe { windows_sys::Win32::System::Threading::GetCurrentThreadId() as usize }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_owner_is_told_when_it_locks_again() {
        let lock = OwnedLock::default();
        assert_eq!(lock.lock(), Ok(()));
        assert_eq!(lock.lock(), Err(Reentry));
        assert!(lock.is_held_by_this_thread());
        std::thread::scope(|scope| {
            scope.spawn(|| assert!(!lock.is_held_by_this_thread()));
        });
        lock.unlock();
        assert!(!lock.is_held_by_this_thread());
        assert_eq!(lock.lock(), Ok(()));
    }

    #[test]
    fn threads_take_turns() {
        const THREADS: usize = 4;
        const ROUNDS: usize = 20_000;
        let lock = OwnedLock::default();
        let total = AtomicUsize::new(0);
        let add_in_two_steps = || {
            for round in 0..ROUNDS {
                lock.lock().unwrap();
                let before = total.load(Ordering::Relaxed);
                if round % 1000 == 0 {
                    // Long enough for the others to fall asleep.
                    std::thread::sleep(Duration::from_micros(200));
                }
                total.store(before + 1, Ordering::Relaxed);
                lock.unlock();
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..THREADS {
                scope.spawn(add_in_two_steps);
            }
        });
        assert_eq!(total.into_inner(), THREADS * ROUNDS);
    }
}
