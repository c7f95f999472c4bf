//! Timers. One that is due gives a single `WM_TIMER` when no other message waits, however late that is.

use std::time::{Duration, Instant};

use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HWND, TRUE};

use super::Request;
use crate::edge::{Global, refusal};
use crate::input::inbox::Message;
use crate::process::clock;
use crate::window::Window;

const SHORTEST_PERIOD: u32 = 10;

struct Timer {
    window: Option<Window>,
    id: usize,
    period: Duration,
    due: Instant,
    procedure: TIMERPROC,
}

impl Timer {
    fn procedure_address(&self) -> isize {
        self.procedure.map_or(0, |procedure| procedure as usize as isize)
    }
}

static TIMERS: Global<Vec<Timer>> = Global::new(Vec::new());

fn with_living<R>(work: impl FnOnce(&mut Vec<Timer>) -> R) -> R {
    TIMERS.with(|timers| {
        timers.retain(|timer| timer.window.is_none_or(Window::exists));
        work(timers)
    })
}

pub(super) fn next(request: Request) -> Option<Message> {
    let now = Instant::now();
    let message_of = |timer: &Timer| Message::new(timer.window, WM_TIMER, timer.id, timer.procedure_address());
    with_living(|timers| {
        let due = timers.iter_mut().filter(|timer| timer.due <= now && request.accepts(&message_of(timer)));
        let timer = due.min_by_key(|timer| timer.due)?;
        if request.removes {
            let on_the_beat = timer.due + timer.period;
            timer.due = if on_the_beat > now { on_the_beat } else { now + timer.period };
        }
        Some(message_of(timer))
    })
}

pub fn time_to_next() -> Option<Duration> {
    with_living(|timers| timers.iter().map(|timer| timer.due.saturating_duration_since(Instant::now())).min())
}

/// Calls the function that a `WM_TIMER` names, if it is a timer's.
pub fn call_procedure(message: &MSG) {
    let named = |timer: &&Timer| timer.procedure_address() == message.lParam;
    if let Some(procedure) = with_living(|timers| timers.iter().find(named)?.procedure) {
        // SAFETY: the program gave this function to `SetTimer`.
        unsafe { procedure(message.hwnd, WM_TIMER, message.wParam, clock::milliseconds()) };
    }
}

fn remove(timers: &mut Vec<Timer>, window: Option<Window>, id: usize) -> bool {
    let found = timers.iter().position(|timer| timer.window == window && timer.id == id);
    found.map(|index| timers.remove(index)).is_some()
}

exports!(
    fn SetTimer(window: HWND, id: usize, milliseconds: u32, procedure: TIMERPROC) -> usize {
        let window = Window::optional(window)?;
        let period = Duration::from_millis(milliseconds.max(SHORTEST_PERIOD).into());
        Ok(with_living(|timers| {
            let replaces = remove(timers, window, id);
            // A timer without a window is given its number.
            let unused =
                timers.iter().filter(|timer| timer.window.is_none()).map(|timer| timer.id).max().unwrap_or(0) + 1;
            let id = if window.is_some() || replaces { id } else { unused };
            timers.push(Timer { window, id, period, due: Instant::now() + period, procedure });
            id.max(1)
        }))
    }

    fn KillTimer(window: HWND, id: usize) -> BOOL {
        let window = Window::optional(window)?;
        let was_set = with_living(|timers| remove(timers, window, id));
        if was_set { Ok(TRUE) } else { Err(refusal(ERROR_INVALID_PARAMETER, format!("there is no timer {id}"))) }
    }
);
