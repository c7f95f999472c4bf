//! What has happened and has not yet been told to the program.

use std::collections::VecDeque;

use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{LPARAM, POINT, WPARAM};

use super::key_state::KeyChange;
use crate::edge::Global;
use crate::process::clock;
use crate::window::{Window, hwnd_or_null};

/// Windows' limit on each kind of waiting message.
pub const MAX_WAITING: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Message {
    pub window: Option<Window>,
    pub number: u32,
    pub wparam: WPARAM,
    pub lparam: LPARAM,
    time: u32,
    pointer: POINT,
}

impl Message {
    pub fn new(window: Option<Window>, number: u32, wparam: WPARAM, lparam: LPARAM) -> Self {
        Self { window, number, wparam, lparam, time: clock::milliseconds(), pointer: pointer() }
    }

    /// A message dies with its window.
    pub fn is_alive(&self) -> bool {
        self.window.is_none_or(Window::exists)
    }

    pub fn to_raw(self) -> MSG {
        MSG {
            hwnd: hwnd_or_null(self.window),
            message: self.number,
            wParam: self.wparam,
            lParam: self.lparam,
            time: self.time,
            pt: self.pointer,
        }
    }
}

/// A message from the user.
#[derive(Clone)]
pub struct Input {
    pub message: Message,
    pub key: Option<KeyChange>,
    /// What `TranslateMessage` will make of it.
    pub text: String,
}

/// What is sent straight to a procedure, and never passes through `GetMessage`'s result.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Placed(Window),
    Focus,
}

pub static INPUT: Global<VecDeque<Input>> = Global::new(VecDeque::new());
pub static CHANGES: Global<VecDeque<Change>> = Global::new(VecDeque::new());
static POINTER: Global<POINT> = Global::new(POINT { x: 0, y: 0 });

/// Where on the screen the pointer was last seen.
pub fn pointer() -> POINT {
    POINTER.with(|pointer| *pointer)
}

pub fn set_pointer(position: POINT) {
    POINTER.with(|pointer| *pointer = position);
}

pub fn add_input(input: Input) {
    let is_move = |input: &Input| input.message.number == WM_MOUSEMOVE;
    INPUT.with(|waiting| {
        // Of several moves in a row only the last is told.
        waiting.pop_back_if(|last| is_move(last) && is_move(&input));
        if waiting.len() == MAX_WAITING {
            waiting.pop_front();
        }
        waiting.push_back(input);
    });
}

/// SDL reports text after the key that typed it. Text that no key typed, as an input method's, is told by itself.
pub fn add_text(window: Window, text: &str) {
    let is_press = |input: &&mut Input| [WM_KEYDOWN, WM_SYSKEYDOWN].contains(&input.message.number);
    let has_key = INPUT.with(|waiting| waiting.back_mut().filter(is_press).map(|press| press.text += text)).is_some();
    if !has_key {
        for character in characters(window, text) {
            add_input(Input {
                message: Message::new(Some(window), WM_CHAR, character, 1),
                key: None,
                text: String::new(),
            });
        }
    }
}

/// The `WPARAM`s that spell a text: its characters, or for a window of an `A` class their bytes in UTF-8.
pub fn characters(window: Window, text: &str) -> Vec<WPARAM> {
    if window.with(|record| record.class.is_wide) == Some(true) {
        text.chars().map(|character| character as WPARAM).collect()
    } else {
        text.bytes().map(WPARAM::from).collect()
    }
}

/// A change only says what to look at, so one of each is enough.
pub fn add_change(change: Change) {
    CHANGES.with(|waiting| {
        if !waiting.contains(&change) {
            waiting.push_back(change);
        }
    });
}
