//! The threads that build pipelines, and their queue.
//!
//! A thread is started only when a job finds the others busy, so a program with few shaders has few threads.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use crate::error::report_fault;
use crate::gpu::context::Context;
use crate::gpu::exit;
use crate::gpu::worker::{STACK_BYTES, may_use_threads};

const MOST_THREADS: usize = 8;

struct Job {
    work: Box<dyn FnOnce(&Context) + Send>,
    era: exit::Era,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gpu) enum Urgency {
    /// A draw that is recorded already needs it.
    Now,
    /// A draw may need it some day. Such work leaves half of the threads free.
    Ahead,
}

#[derive(Default)]
struct Queue {
    urgent: VecDeque<Job>,
    ahead: VecDeque<Job>,
    idle_threads: usize,
    threads_working_ahead: usize,
    is_closed: bool,
}

struct Shared {
    context: Arc<Context>,
    queue: Mutex<Queue>,
    changed: Condvar,
    /// 0 where no thread may be used.
    most_threads: usize,
}

pub(in crate::gpu) struct CompilerThreads {
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a job. `None` when the device has gone.
    fn next_job(&self) -> Option<(Job, Urgency)> {
        let mut queue = self.lock();
        while !queue.is_closed {
            if let Some(job) = queue.urgent.pop_front() {
                return Some((job, Urgency::Now));
            }
            if queue.threads_working_ahead < self.most_threads / 2
                && let Some(job) = queue.ahead.pop_front()
            {
                queue.threads_working_ahead += 1;
                return Some((job, Urgency::Ahead));
            }
            queue.idle_threads += 1;
            queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.idle_threads -= 1;
        }
        None
    }

    fn work(&self) {
        while let Some((job, urgency)) = self.next_job() {
            exit::unless_exiting(job.era, || {
                if catch_unwind(AssertUnwindSafe(|| (job.work)(&self.context))).is_err() {
                    report_fault("building a pipeline panicked");
                }
            });
            if urgency == Urgency::Ahead {
                self.lock().threads_working_ahead -= 1;
            }
        }
    }
}

impl CompilerThreads {
    pub fn new(context: &Arc<Context>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let most_threads = if may_use_threads(context) { cores.clamp(2, MOST_THREADS) } else { 0 };
        let shared =
            Shared { context: Arc::clone(context), queue: Mutex::default(), changed: Condvar::new(), most_threads };
        Self { shared: Arc::new(shared), threads: Vec::new() }
    }

    pub fn is_available(&self) -> bool {
        self.shared.most_threads > 0
    }

    /// A job only saves time. It is dropped where there are no threads, and when the device goes.
    pub fn add(&mut self, urgency: Urgency, work: impl FnOnce(&Context) + Send + 'static) {
        if !self.is_available() {
            return;
        }
        let job = Job { work: Box::new(work), era: exit::era() };
        let mut queue = self.shared.lock();
        match urgency {
            Urgency::Now => queue.urgent.push_back(job),
            Urgency::Ahead => queue.ahead.push_back(job),
        }
        let needs_thread = queue.urgent.len() + queue.ahead.len() > queue.idle_threads;
        drop(queue);
        self.shared.changed.notify_one();
        if needs_thread && self.threads.len() < self.shared.most_threads {
            let shared = Arc::clone(&self.shared);
            let builder = std::thread::Builder::new().name("d3d9-compiler".into()).stack_size(STACK_BYTES);
            self.threads.extend(builder.spawn(move || shared.work()));
        }
    }
}

impl Drop for CompilerThreads {
    fn drop(&mut self) {
        self.shared.lock().is_closed = true;
        self.shared.changed.notify_all();
        for thread in self.threads.drain(..) {
            _ = thread.join();
        }
    }
}
