//! How long `Present` keeps its caller: for the frame latency, and for the presentation interval.
//!
//! Frames that queue up between the game and the display are input lag, so `Present` waits for the worker to take an
//! older frame. The interval is normally the display's job, but a clock keeps it wherever the display does not. Both
//! waits run after the device has been unlocked.

use std::time::{Duration, Instant};

use crate::device::SwapChain;
use crate::gpu::QueuedBatch;

/// How many frames may wait for the display and the GPU once the worker has submitted the last of them.
const FRAMES_PAST_THE_WORKER: u32 = 2;

/// A frame that has just been flushed.
pub struct Frame {
    pub batch: Option<QueuedBatch>,
    /// How many vertical blanks it should last. 0 is `D3DPRESENT_INTERVAL_IMMEDIATE`.
    pub blanks: u32,
    /// Whether the display holds it back until the next vertical blank. wgpu never waits for a second one.
    pub display_waits: bool,
    pub max_latency: u32,
}

/// In hertz.
#[derive(Clone, Copy)]
pub struct RefreshRates {
    pub desktop: u32,
    /// What a full-screen swap chain has asked for, if anything.
    pub requested: Option<u32>,
}

pub struct Wait {
    batch: Option<QueuedBatch>,
    deadline: Option<Instant>,
}

impl Wait {
    pub fn run(self) {
        if let Some(batch) = self.batch {
            batch.wait_until_submitted();
        }
        if let Some(deadline) = self.deadline {
            std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
        }
    }
}

pub struct Pacer {
    last_batch: Option<QueuedBatch>,
    /// When the clock let the last frame end.
    last_deadline: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        Self { last_batch: None, last_deadline: Instant::now() }
    }

    /// `None` if the caller can go on at once.
    pub fn after_present(&mut self, chain: &SwapChain, frame: Frame) -> Option<Wait> {
        let last_batch = std::mem::replace(&mut self.last_batch, frame.batch);
        let batch = if frame.max_latency <= FRAMES_PAST_THE_WORKER {
            self.last_batch.clone()
        } else if frame.max_latency == FRAMES_PAST_THE_WORKER + 1 && frame.display_waits {
            last_batch
        } else {
            // The worker's queue is short enough by itself.
            None
        };
        let batch = batch.filter(|batch| !batch.is_submitted());

        let mut deadline = None;
        // A page must not sleep. The browser paces it.
        if frame.blanks > 0
            && !cfg!(target_os = "emscripten")
            && let Some(period) = clock_period(frame.blanks, frame.display_waits, chain.refresh_rates())
        {
            self.last_deadline = (self.last_deadline + period).max(Instant::now());
            deadline = Some(self.last_deadline);
        }
        (batch.is_some() || deadline.is_some()).then_some(Wait { batch, deadline })
    }
}

/// The least time between two frames that the clock has to keep, or `None` if the display keeps it alone.
fn clock_period(blanks: u32, display_waits: bool, rates: RefreshRates) -> Option<Duration> {
    let rate = match rates.requested {
        _ if blanks > 1 || !display_waits => rates.requested.unwrap_or(rates.desktop),
        None => return None,
        // The display seems to have the rate, but drivers can be told to ignore it. Two pacers of nearly one rate would
        // beat against each other, so the clock runs just fast enough to leave a working display in charge.
        Some(requested) if requested.abs_diff(rates.desktop) <= 1 => requested + 1,
        // Old games time themselves by the rate that they asked for, whatever the monitor's is.
        Some(requested) => requested,
    };
    Some(Duration::from_secs(blanks.into()) / rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_a_second(blanks: u32, display_waits: bool, desktop: u32, requested: Option<u32>) -> Option<u32> {
        let period = clock_period(blanks, display_waits, RefreshRates { desktop, requested })?;
        Some(period.as_secs_f64().recip().round() as u32)
    }

    #[test]
    fn the_display_alone_paces_an_ordinary_frame() {
        assert_eq!(frames_a_second(1, true, 144, None), None);
    }

    #[test]
    fn the_clock_keeps_what_the_display_does_not() {
        assert_eq!(frames_a_second(1, false, 144, None), Some(144));
        assert_eq!(frames_a_second(2, true, 60, None), Some(30));
        assert_eq!(frames_a_second(2, true, 144, Some(60)), Some(30));
    }

    #[test]
    fn a_requested_rate_is_kept_on_a_faster_monitor_and_left_to_a_matching_one() {
        assert_eq!(frames_a_second(1, true, 144, Some(60)), Some(60));
        assert_eq!(frames_a_second(1, true, 60, Some(60)), Some(61));
        assert_eq!(frames_a_second(1, true, 59, Some(60)), Some(61));
    }
}
