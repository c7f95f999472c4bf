//! Windows: their classes, their lives, and the messages that each change of one sends to its procedure.
//!
//! The window system draws a window's frame, and does not tell its size. So a window here is all client area: the size
//! that `CreateWindow` takes is the size to draw in, and `AdjustWindowRect` adds nothing.

mod attributes;
mod class;
pub mod focus;
pub mod life;
mod message_box;
pub mod paint;
pub mod placement;
mod registry;
pub mod screen;

pub use registry::{Window, hwnd_or_null};
