//! Runs the encoder on a thread of its own or, where that cannot be, on the caller's.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::Encoder;
use super::batch::Batch;
use super::context::Context;
use crate::error::{is_switched_on, report_fault};

/// How many batches may wait for the thread, or be in its hands.
const QUEUED: usize = 2;

pub(super) enum Worker {
    Inline(Box<Encoder>),
    Thread(Thread),
}

pub(super) struct Thread {
    full: Option<Sender<Box<Batch>>>,
    emptied: Receiver<Box<Batch>>,
    #[expect(clippy::vec_box, reason = "batches travel boxed")]
    idle: Vec<Box<Batch>>,
    away: usize,
    handle: Option<JoinHandle<()>>,
}

fn guarded(work: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(work)).is_err() {
        report_fault("the encoder panicked, and a batch of draws is lost");
    }
}

fn run(encoder: &mut Encoder, batch: &mut Batch) {
    guarded(|| encoder.submit(batch));
    batch.clear();
}

impl Worker {
    pub fn new(context: &Arc<Context>) -> Self {
        let inline = || Self::Inline(Box::new(Encoder::new(Arc::clone(context))));
        exit::watch(context);
        // OpenGL has one context behind one lock, so a second thread would only make the first one wait.
        if context.adapter.is_gl() || is_switched_on("D3D9_WGPU_INLINE") {
            return inline();
        }
        let ((full, to_encode), (to_return, emptied)) = (channel::<Box<Batch>>(), channel());
        let context = Arc::clone(context);
        let work = move || {
            let mut encoder = Encoder::new(context);
            let mut next = None;
            while let Some(mut batch) = next.or_else(|| to_encode.recv().ok()) {
                run(&mut encoder, &mut batch);
                _ = to_return.send(batch);
                next = to_encode.try_recv().ok();
                if next.is_none() {
                    guarded(|| encoder.present());
                }
                exit::finished();
            }
        };
        // Drivers compile shaders on this stack.
        match std::thread::Builder::new().name("d3d9-wgpu".into()).stack_size(8 << 20).spawn(work) {
            Ok(handle) => {
                Self::Thread(Thread { full: Some(full), emptied, idle: Vec::new(), away: 0, handle: Some(handle) })
            }
            Err(_) => inline(),
        }
    }

    /// Takes a full batch and leaves an empty one.
    pub fn exchange(&mut self, batch: &mut Box<Batch>) {
        match self {
            Self::Inline(encoder) => {
                run(encoder, batch);
                guarded(|| encoder.present());
            }
            Self::Thread(thread) => {
                thread.collect(QUEUED - 1);
                let full = std::mem::replace(batch, thread.idle.pop().unwrap_or_default());
                exit::queued();
                thread.away += usize::from(thread.full.as_ref().is_some_and(|sender| sender.send(full).is_ok()));
            }
        }
    }

    /// Waits until every batch has been submitted.
    pub fn drain(&mut self) {
        if let Self::Thread(thread) = self {
            thread.collect(0);
        }
    }
}

impl Thread {
    fn collect(&mut self, allowed_away: usize) {
        while self.away > allowed_away {
            self.away -= 1;
            self.idle.extend(self.emptied.recv());
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.full = None;
        _ = self.handle.take().map(JoinHandle::join);
    }
}

/// A process that exits with work in flight would tear the driver down under it. The destructors of the exiting
/// thread's locals run before any `atexit` handler, so one of them waits.
mod exit {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::{Arc, Mutex, PoisonError, Weak};
    use std::time::Duration;

    use super::Context;

    static QUEUED: AtomicUsize = AtomicUsize::new(0);
    static CONTEXTS: Mutex<Vec<Weak<Context>>> = Mutex::new(Vec::new());

    struct Guard;

    impl Drop for Guard {
        fn drop(&mut self) {
            // Another thread may go on drawing, so the wait has an end.
            for _ in (0..2000).take_while(|_| QUEUED.load(Ordering::Acquire) > 0) {
                std::thread::sleep(Duration::from_millis(1));
            }
            let contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner).clone();
            contexts.iter().filter_map(Weak::upgrade).for_each(|context| context.wait(None));
        }
    }

    pub fn watch(context: &Arc<Context>) {
        thread_local!(static GUARD: Guard = const { Guard });
        // Windows stops every other thread first, and a page never exits.
        if cfg!(any(windows, target_os = "emscripten")) {
            return;
        }
        _ = GUARD.try_with(|_| {});
        let mut contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        contexts.retain(|known| known.strong_count() > 0);
        contexts.push(Arc::downgrade(context));
    }

    pub fn queued() {
        QUEUED.fetch_add(1, Ordering::Relaxed);
    }

    pub fn finished() {
        QUEUED.fetch_sub(1, Ordering::Release);
    }
}
