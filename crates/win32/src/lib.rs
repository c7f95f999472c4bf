//! Enough of Win32 for a Direct3D program to run unchanged: a window, its messages, the keyboard, the mouse and clocks.
//!
//! SDL2 does the real work, and is loaded when the first window or the screen's size is asked for. An `HWND` is the
//! `SDL_Window *` itself, so Direct3D needs to know nothing of this crate. What is left to do here is to tell the
//! program of each event in the messages, and in the order, that Windows would.
//!
//! The modules depend on each other downwards:
//!
//! | Module | Job |
//! |---|---|
//! | `direct_input`, `message` | What the program asks for: device states, and the next message |
//! | `input` | SDL's events, sorted into messages and key states |
//! | `window` | Classes and windows, and the messages that a change of one sends |
//! | `process`, `rectangle` | What needs no window |
//! | `sdl`, `edge` | SDL's functions, and what every export shares |
//!
//! Windows has all this itself, and a browser cannot wait in a message loop, so there the crate is empty.
#![cfg(all(unix, not(target_os = "emscripten")))]
// Exports have Microsoft's names and arguments.
#![allow(non_snake_case, clippy::too_many_arguments)]

#[macro_use]
mod edge;

mod direct_input;
mod input;
mod message;
mod process;
mod rectangle;
mod sdl;
mod window;
