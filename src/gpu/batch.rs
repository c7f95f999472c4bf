//! What is recorded between two flushes. Objects are named by their index in the batch's lists.

use std::ops::Range;
use std::sync::Arc;

use super::image::ImageData;
use super::pipeline::PipelineData;
use super::{QueryResult, Sampling, Subresource, View};
use crate::geometry::Region;
use crate::shader::Stage;
use crate::shader::binding::COLOR_TARGETS;

/// Of one query set.
pub(super) const QUERY_SLOTS: u32 = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    /// As stored, whatever the view's format.
    pub color: Option<[f32; 4]>,
    pub depth: Option<f32>,
    pub stencil: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub origin: [f32; 2],
    pub size: [f32; 2],
    pub depth: [f32; 2],
}

/// Data that the draws of one batch read, and that is uploaded in one piece.
#[derive(Default)]
pub struct Arena {
    pub vertices: Vec<u8>,
    pub indices: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ImageRegion {
    pub image: u32,
    pub subresource: Subresource,
    pub region: Region,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct BoundTexture {
    pub image: u32,
    pub view: View,
    pub sampling: Sampling,
}

/// Where uploaded bytes wait.
#[derive(Clone, Copy, Debug)]
pub(super) enum Upload {
    Vertices(u64),
    Indices(u64),
    Staging(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub image: u32,
    pub subresource: Subresource,
    pub format: wgpu::TextureFormat,
    pub clear: Clear,
}

#[derive(Debug, Default)]
pub(super) struct Pass {
    pub colors: [Option<Target>; COLOR_TARGETS],
    pub depth: Option<Target>,
    pub depth_is_read_only: bool,
    /// Where the first colour target is resolved to.
    pub resolve: Option<Target>,
    pub commands: Range<usize>,
    pub counts_samples: bool,
}

#[expect(clippy::large_enum_variant, reason = "a box would cost the caller an allocation for each pass")]
pub(super) enum Step {
    UploadBuffer { from: Upload, buffer: u32, range: Range<u64> },
    UploadTexels { from: Upload, pitch: u32, to: ImageRegion },
    Download { from: ImageRegion, buffer: wgpu::Buffer, pitch: u32 },
    Copy { from: ImageRegion, to: ImageRegion },
    Pass(Pass),
    Timestamp(u32),
    Marker(String),
}

impl Step {
    /// Whether it copies to `image`, or has it as its first colour target.
    pub fn draws_to(&self, image: u32) -> bool {
        match self {
            Self::Copy { to, .. } => to.image == image,
            Self::Pass(pass) => pass.colors[0].is_some_and(|target| target.image == image),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Pipeline(u32),
    /// A range of [`Batch::bindings`].
    Textures(Range<u32>),
    Uniforms {
        stage: Stage,
        first_row: u32,
        rows: u32,
    },
    /// `None` is the arena.
    Vertices {
        slot: u32,
        buffer: Option<u32>,
        offset: u64,
    },
    Indices {
        buffer: Option<u32>,
        format: wgpu::IndexFormat,
    },
    Viewport(Viewport),
    Scissor([u32; 4]),
    References {
        stencil: u32,
        blend: u32,
    },
    /// The elements are indices if there is a base vertex, and vertices otherwise.
    Draw {
        elements: Range<u32>,
        base_vertex: Option<i32>,
        instances: u32,
    },
    BeginCounting(u32),
    EndCounting,
}

/// The slots of one query set that a batch fills, and who wants each.
#[derive(Default)]
pub(super) struct Queries {
    pub slots: u32,
    pub results: Vec<(u32, Arc<QueryResult>)>,
}

#[derive(Default)]
pub(super) struct Batch {
    pub serial: u64,
    pub images: Vec<Arc<ImageData>>,
    pub buffers: Vec<Arc<wgpu::Buffer>>,
    pub pipelines: Vec<Arc<PipelineData>>,
    pub steps: Vec<Step>,
    pub commands: Vec<Command>,
    pub bindings: Vec<BoundTexture>,
    pub arena: Arena,
    pub uniforms: Vec<[f32; 4]>,
    /// Still mapped.
    pub staging: Vec<wgpu::Buffer>,
    /// The size of the staging buffers, and of the images that renaming took.
    pub held_bytes: u64,
    pub occlusion: Queries,
    pub timestamps: Queries,
    pub retired: Vec<Arc<dyn Send + Sync>>,
}

impl Batch {
    /// Draws and their data count `weight` times.
    #[inline]
    pub fn is_large(&self, weight: usize) -> bool {
        let arenas = self.arena.vertices.len() + size_of_val(&self.arena.indices[..]) + size_of_val(&self.uniforms[..]);
        arenas * weight > 4 << 20
            || self.commands.len() * weight + 32 * self.steps.len() > 16384
            || self.held_bytes > 8 << 20
            || self.occlusion.slots.max(self.timestamps.slots) > QUERY_SLOTS / 2
    }

    /// Empties the batch, and keeps the room that ordinary frames need.
    pub fn clear(&mut self) {
        fn empty<T>(list: &mut Vec<T>) {
            list.clear();
            list.shrink_to((4 << 20) / size_of::<T>());
        }
        empty(&mut self.steps);
        empty(&mut self.images);
        empty(&mut self.buffers);
        empty(&mut self.pipelines);
        empty(&mut self.commands);
        empty(&mut self.bindings);
        empty(&mut self.arena.vertices);
        empty(&mut self.arena.indices);
        empty(&mut self.uniforms);
        empty(&mut self.staging);
        empty(&mut self.retired);
        [&mut self.occlusion, &mut self.timestamps].map(std::mem::take).into_iter().for_each(Queries::abandon);
        self.held_bytes = 0;
    }
}
