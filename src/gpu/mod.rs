//! The only caller of wgpu. It knows nothing of COM, pools or render states.
//!
//! A [`Gpu`] records into a [`Batch`](batch::Batch) of plain data on the application's thread. At a flush the batch
//! goes to the [`Encoder`](encode::Encoder), on a worker thread or in place, which makes wgpu's calls.

mod batch;
mod context;
mod encode;
mod image;
mod instance;
mod output;
mod pipeline;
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
    Statistics, TextureBinding,
};
pub use sampling::{Sampling, View};
pub use shading_support::ShadingSupport;
pub use storage::Storage;
pub use support::Support;
pub use wgpu::TextureFormat as ImageFormat;
pub use worker::QueuedBatch;

use encode::Encoder;
