//! The only caller of wgpu. It knows nothing of COM, pools or render states.
//!
//! Its folders are its threads, and the files beside them are the plain data that passes between those.
//!
//! | Folder | Runs on | Job |
//! |---|---|---|
//! | `record` | The application's thread | A [`Gpu`] appends draws and copies to a batch |
//! | `encode` | The worker thread | Replays each batch as wgpu's calls, submits it, and presents |
//! | `compile` | The compiler threads | Builds pipelines, and remembers them between runs |
//!
//! OpenGL and browsers have no threads to spare, and there all three run on the application's.

mod batch;
mod compile;
mod context;
mod encode;
mod exit;
mod image;
mod instance;
mod layouts;
mod output;
mod pipeline;
mod prefetch;
mod query;
mod record;
pub mod render_state;
mod sampling;
mod shading_support;
mod staging;
mod storage;
mod support;
mod transfer_support;
mod tuning;
mod worker;

pub use batch::{Clear, Viewport};
pub use context::Adapter;
pub use image::{ImageDesc, Subresource};
pub use output::{Output, Timing};
pub use pipeline::{LinkedProgram, PipelineKey, StreamLayout};
pub use query::QueryResult;
pub use record::{
    Attachment, BlitSource, Buffer, BufferKind, BufferSource, Draw, Framebuffer, Gpu, Image, Pipeline, Placement,
    ShaderTicket, Statistics, TextureBinding,
};
pub use sampling::{Sampling, View};
pub use shading_support::ShadingSupport;
pub use storage::Storage;
pub use support::Support;
pub use wgpu::TextureFormat as ImageFormat;
pub use worker::QueuedBatch;

use encode::Encoder;
