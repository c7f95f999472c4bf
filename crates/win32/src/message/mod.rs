//! The message loop.
//!
//! `GetMessage` does not simply take the oldest message. It first tells the procedures of changes to their windows, and
//! then looks in turn for a posted message, the quit, the user's input, a window to paint and a timer that is due. There
//! is one queue, which belongs to the thread that has the windows. Any thread may post to it.

mod default_procedure;
mod posted;
mod timer;

use std::time::Duration;

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HWND, LPARAM, LRESULT, TRUE, WPARAM};

use crate::edge::{Global, pack, refusal};
use crate::input::inbox::{self, CHANGES, Change, INPUT, Input, Message};
use crate::input::key_state::AT_MESSAGE;
use crate::input::{cursor, pump};
use crate::sdl;
use crate::window::{Window, focus, paint, placement};

/// What the latest key message has typed, for `TranslateMessage`.
static TYPED: Global<String> = Global::new(String::new());

/// Which messages the program asks for, and whether it takes them.
#[derive(Clone, Copy, Default)]
struct Request {
    window: Option<Window>,
    /// Both 0 for all.
    first: u32,
    last: u32,
    removes: bool,
}

impl Request {
    fn new(hwnd: HWND, first: u32, last: u32, removes: bool) -> Result<Self> {
        Ok(Self { window: Window::optional(hwnd)?, first, last, removes })
    }

    fn accepts(&self, message: &Message) -> bool {
        let is_in_range = self.first | self.last == 0 || (self.first..=self.last).contains(&message.number);
        is_in_range && (self.window.is_none() || self.window == message.window)
    }
}

/// Tells whether there were any.
fn tell_changes() -> bool {
    let mut has_told = false;
    while let Some(change) = CHANGES.with(|changes| changes.pop_front()) {
        match change {
            Change::Placed(window) => placement::tell_of_user(window),
            Change::Focus => focus::activate(sdl::running().and_then(|sdl| Window::find((sdl.keyboard_focus)()))),
        }
        has_told = true;
    }
    has_told
}

/// Does what goes with handing the program a message from the user.
fn hand_over(input: Input) {
    let Message { window, number, .. } = input.message;
    if let Some(change) = input.key {
        AT_MESSAGE.with(|keys| keys.apply(change));
    }
    TYPED.with(|typed| *typed = input.text);
    let is_in_client_area = (WM_MOUSEFIRST..=WM_MOUSELAST).contains(&number) && cursor::capture().is_none();
    if let Some(window) = window.filter(|_| is_in_client_area) {
        window.send(WM_SETCURSOR, window.hwnd().addr(), pack(HTCLIENT as i32, number as i32) as isize);
    }
}

fn next_input(request: Request) -> Option<Message> {
    let input = INPUT.with(|waiting| {
        while waiting.pop_front_if(|input| !input.message.is_alive()).is_some() {}
        let index = waiting.iter().position(|input| request.accepts(&input.message) && input.message.is_alive())?;
        if request.removes { waiting.remove(index) } else { waiting.get(index).cloned() }
    })?;
    let message = input.message;
    if request.removes {
        hand_over(input);
    }
    Some(message)
}

fn next_paint(request: Request) -> Option<Message> {
    let due = Window::all().into_iter().filter(|window| paint::is_due(*window));
    due.map(|window| Message::new(Some(window), WM_PAINT, 0, 0)).find(|message| request.accepts(message))
}

fn next(request: Request) -> Option<Message> {
    posted::next(request)
        .or_else(|| next_input(request))
        .or_else(|| next_paint(request))
        .or_else(|| timer::next(request))
}

/// Sleeps until SDL has an event or the next timer is due.
fn wait() {
    let limit = timer::time_to_next().unwrap_or(Duration::MAX).clamp(Duration::from_millis(1), Duration::from_secs(1));
    match sdl::running() {
        Some(sdl) => _ = (sdl.wait_for_event)(None, limit.as_millis() as i32),
        None => std::thread::sleep(Duration::from_millis(1)),
    }
}

fn check_thread() -> Result {
    if sdl::is_on_other_thread() {
        return Err(refusal(ERROR_WINDOW_OF_OTHER_THREAD, "only the thread that has the windows has messages"));
    }
    Ok(())
}

fn wait_for(hwnd: HWND, first: u32, last: u32) -> Result<Message> {
    check_thread()?;
    loop {
        pump();
        tell_changes();
        // A procedure may have destroyed the window, so it is looked for each time.
        if let Some(message) = next(Request::new(hwnd, first, last, true)?) {
            return Ok(message);
        }
        wait();
    }
}

fn translate(message: &MSG) -> Result<BOOL> {
    let number = match message.message {
        WM_KEYDOWN => WM_CHAR,
        WM_SYSKEYDOWN => WM_SYSCHAR,
        other => return Ok([WM_KEYUP, WM_SYSKEYUP].contains(&other).into()),
    };
    if let Some(window) = Window::find(message.hwnd) {
        for character in inbox::characters(window, &TYPED.with(std::mem::take)) {
            posted::post(Message::new(Some(window), number, character, message.lParam))?;
        }
    }
    Ok(TRUE)
}

/// It fails with -1, and not with 0 as the other exports do.
#[unsafe(export_name = "d3d9win32_GetMessageA")]
unsafe extern "system" fn GetMessageA(output: *mut MSG, window: HWND, first: u32, last: u32) -> BOOL {
    let goes_on = crate::edge::run("GetMessageA", || {
        args::required("lpMsg", output)?;
        let message = wait_for(window, first, last)?;
        // SAFETY: the output has room for a message.
        unsafe { output.write_unaligned(message.to_raw()) };
        Ok(Some(message.number != WM_QUIT))
    });
    goes_on.map_or(-1, BOOL::from)
}

exports!(
    fn PeekMessageA(output: *mut MSG, window: HWND, first: u32, last: u32, flags: u32) -> BOOL {
        args::required("lpMsg", output)?;
        check_thread()?;
        pump();
        tell_changes();
        let Some(message) = next(Request::new(window, first, last, flags & PM_REMOVE != 0)?) else { return Ok(0) };
        unsafe { output.write_unaligned(message.to_raw()) };
        Ok(TRUE)
    }

    fn WaitMessage() -> BOOL {
        check_thread()?;
        loop {
            pump();
            if tell_changes() || next(Request::default()).is_some() {
                return Ok(TRUE);
            }
            wait();
        }
    }

    fn TranslateMessage(message: *const MSG) -> BOOL {
        translate(&unsafe { args::read("lpMsg", message) }?)
    }

    fn DispatchMessageA(message: *const MSG) -> LRESULT {
        let message = unsafe { args::read("lpMsg", message) }?;
        if message.message == WM_TIMER && message.lParam != 0 {
            timer::call_procedure(&message);
            return Ok(0);
        }
        Ok(Window::find(message.hwnd).map_or(0, |window| window.send(message.message, message.wParam, message.lParam)))
    }

    fn SendMessageA(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
        Ok(Window::owned(window)?.send(message, wparam, lparam))
    }

    fn CallWindowProcA(procedure: WNDPROC, window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
        let procedure = procedure.ok_or_else(|| args::null("lpPrevWndFunc"))?;
        Ok(unsafe { procedure(window, message, wparam, lparam) })
    }
);
