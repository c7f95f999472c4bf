//! Turns programs and pipeline keys into wgpu's objects, on threads of its own.
//!
//! A driver takes milliseconds over each pipeline. The application's thread therefore only asks for one, and goes on
//! recording. By the time that the encoder reaches the draw, the pipeline is usually there. If not, the encoder waits for
//! it or builds it itself, so no draw is ever skipped.
//!
//! That still stalls the first frame with a new shader. A [`History`] on disk spares later runs even that.

mod ahead;
mod history;
mod journal;
mod pipeline;
mod threads;

pub(super) use ahead::Expected;
pub(super) use history::{Due, History};
pub(super) use threads::{CompilerThreads, Urgency};
