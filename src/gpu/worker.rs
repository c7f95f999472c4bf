//! The worker thread, which turns batches into wgpu's calls while the application records the next.
//!
//! Full batches go to the thread through one channel, and come back empty through another, so that their memory is
//! used again. The thread counts the batches that it has submitted, and the application's thread waits on that count:
//! for room in the queue, for a frame's latency, or for everything. Where a thread cannot help, the encoder runs
//! inline instead.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::Encoder;
use super::batch::Batch;
use super::context::Context;
use super::exit;
use crate::error::{is_switched_on, report_fault};
use crate::window::Signal;

/// How many batches may wait for the thread, or be in its hands.
const QUEUED: u64 = 2;
/// Drivers compile shaders on the thread's stack.
pub(super) const STACK_BYTES: usize = 8 << 20;

pub(super) enum Worker {
    Inline(Box<Encoder>),
    Thread(Thread),
}

pub(super) struct Thread {
    /// Dropping it tells the thread to end.
    full: Option<Sender<Box<Batch>>>,
    emptied: Receiver<Box<Batch>>,
    sent: u64,
    progress: Arc<Progress>,
    handle: Option<JoinHandle<()>>,
}

/// How far the thread has come, in batches.
#[derive(Default)]
struct Progress {
    submitted: AtomicU64,
    /// The count of `submitted` when the thread last had nothing left to do, presenting included.
    idle_at: AtomicU64,
    signal: Signal,
}

impl Progress {
    fn report(&self, counter: &AtomicU64, count: u64) {
        counter.store(count, Ordering::Release);
        self.signal.notify();
    }

    fn wait_for(&self, counter: &AtomicU64, count: u64) {
        let is_reached = || counter.load(Ordering::Acquire) >= count;
        if !is_reached() {
            self.signal.wait_until(is_reached);
        }
    }
}

/// Ends every wait when the thread ends, even by a panic.
struct LastReport(Arc<Progress>);

impl Drop for LastReport {
    fn drop(&mut self) {
        self.0.report(&self.0.submitted, u64::MAX);
        self.0.report(&self.0.idle_at, u64::MAX);
    }
}

/// A batch that was handed to the thread. It can be waited for without the device's lock.
#[derive(Clone)]
pub struct QueuedBatch {
    progress: Arc<Progress>,
    number: u64,
}

impl QueuedBatch {
    pub fn is_submitted(&self) -> bool {
        self.progress.submitted.load(Ordering::Acquire) >= self.number
    }

    pub fn wait_until_submitted(&self) {
        self.progress.wait_for(&self.progress.submitted, self.number);
    }
}

/// OpenGL has one context behind one lock, so a second thread would only make the first one wait.
pub(super) fn may_use_threads(context: &Context) -> bool {
    !context.adapter.is_gl() && !is_switched_on("D3D9_WGPU_INLINE")
}

fn guarded(work: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(work)).is_err() {
        report_fault("the encoder panicked, and a batch of draws is lost");
    }
}

fn submit(encoder: &mut Encoder, batch: &mut Batch) {
    guarded(|| encoder.submit(batch));
    batch.clear();
}

/// The thread's whole life.
fn work(context: Arc<Context>, full: &Receiver<Box<Batch>>, emptied: &Sender<Box<Batch>>, progress: &Progress) {
    let mut encoder = Encoder::new(context);
    let mut count = 0;
    let mut next = None;
    while let Some(mut batch) = next.or_else(|| full.recv().ok()) {
        submit(&mut encoder, &mut batch);
        _ = emptied.send(batch);
        count += 1;
        progress.report(&progress.submitted, count);

        // With a batch waiting, the encoder presents only after it has encoded that one.
        next = full.try_recv().ok();
        if next.is_none() {
            guarded(|| encoder.present());
            progress.report(&progress.idle_at, count);
        }
        exit::finished();
    }
}

impl Worker {
    pub fn new(context: &Arc<Context>) -> Self {
        exit::watch(context);
        if may_use_threads(context)
            && let Ok(thread) = Thread::spawn(Arc::clone(context))
        {
            return Self::Thread(thread);
        }
        Self::Inline(Box::new(Encoder::new(Arc::clone(context))))
    }

    /// Takes a full batch and leaves an empty one.
    pub fn exchange(&mut self, batch: &mut Box<Batch>) {
        match self {
            Self::Inline(encoder) => {
                submit(encoder, batch);
                guarded(|| encoder.present());
            }
            Self::Thread(thread) => thread.exchange(batch),
        }
    }

    /// The batch that was last taken, or `None` inline, where it has been submitted already.
    pub fn last_batch(&self) -> Option<QueuedBatch> {
        match self {
            Self::Inline(_) => None,
            Self::Thread(thread) => Some(QueuedBatch { progress: Arc::clone(&thread.progress), number: thread.sent }),
        }
    }

    /// Waits until every batch has been submitted, and every picture presented.
    pub fn drain(&mut self) {
        if let Self::Thread(thread) = self {
            thread.progress.wait_for(&thread.progress.idle_at, thread.sent);
        }
    }
}

impl Thread {
    fn spawn(context: Arc<Context>) -> std::io::Result<Self> {
        let (full_sender, full_receiver) = channel();
        let (emptied_sender, emptied_receiver) = channel();
        let progress = Arc::new(Progress::default());
        let last_report = LastReport(Arc::clone(&progress));
        let builder = std::thread::Builder::new().name("d3d9-wgpu".into()).stack_size(STACK_BYTES);
        let handle = builder.spawn(move || {
            work(context, &full_receiver, &emptied_sender, &last_report.0);
            drop(last_report);
        })?;
        Ok(Self { full: Some(full_sender), emptied: emptied_receiver, sent: 0, progress, handle: Some(handle) })
    }

    fn exchange(&mut self, batch: &mut Box<Batch>) {
        self.progress.wait_for(&self.progress.submitted, (self.sent + 1).saturating_sub(QUEUED));
        let empty = self.emptied.try_recv().unwrap_or_default();
        let full = std::mem::replace(batch, empty);
        self.sent += 1;
        exit::queued();
        if let Some(sender) = &self.full {
            _ = sender.send(full);
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.full = None;
        // `join` would handle no window messages while the thread destroys a swap chain.
        self.progress.wait_for(&self.progress.idle_at, u64::MAX);
        if let Some(handle) = self.handle.take() {
            _ = handle.join();
        }
    }
}
