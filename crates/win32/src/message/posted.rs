//! The messages that the program posts to itself, and its wish to quit, which waits until those have been read.

use std::collections::VecDeque;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::{ERROR_NOT_ENOUGH_QUOTA, WM_QUIT};
use d3d9_wgpu_sys::{BOOL, HWND, LPARAM, TRUE, WPARAM};

use super::Request;
use crate::edge::{Global, refusal};
use crate::input::inbox::{MAX_WAITING, Message};
use crate::sdl;
use crate::window::Window;

static POSTED: Global<VecDeque<Message>> = Global::new(VecDeque::new());
static EXIT_CODE: Global<Option<i32>> = Global::new(None);

fn wake_the_loop() {
    if let Some(sdl) = sdl::running().filter(|_| sdl::is_on_other_thread()) {
        sdl.wake();
    }
}

pub fn post(message: Message) -> Result {
    POSTED.with(|waiting| {
        if waiting.len() == MAX_WAITING {
            return Err(refusal(ERROR_NOT_ENOUGH_QUOTA, format!("{MAX_WAITING} messages are waiting already")));
        }
        waiting.push_back(message);
        Ok(())
    })?;
    wake_the_loop();
    Ok(())
}

pub(super) fn next(request: Request) -> Option<Message> {
    let posted = POSTED.with(|waiting| {
        while waiting.pop_front_if(|message| !message.is_alive()).is_some() {}
        let index = waiting.iter().position(|message| request.accepts(message) && message.is_alive())?;
        if request.removes { waiting.remove(index) } else { waiting.get(index).copied() }
    });
    posted.or_else(|| {
        // The quit passes any filter.
        let code = EXIT_CODE.with(|code| if request.removes { code.take() } else { *code });
        code.map(|code| Message::new(None, WM_QUIT, code as WPARAM, 0))
    })
}

exports!(
    fn PostMessageA(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> BOOL {
        post(Message::new(Window::optional(window)?, message, wparam, lparam))?;
        Ok(TRUE)
    }

    fn PostQuitMessage(code: i32) {
        EXIT_CODE.with(|exit_code| *exit_code = Some(code));
        wake_the_loop();
        Ok(())
    }
);
