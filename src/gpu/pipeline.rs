//! Programs and pipelines: looked up on the application's thread, and compiled by the encoder at their first draw.

use std::sync::Arc;

use arrayvec::ArrayVec;
use once_cell::sync::OnceCell;

use crate::shader::Program;
use crate::shader::binding::COLOR_TARGETS;

pub struct LinkedProgram {
    pub program: Program,
    pub id: u64,
    pub(super) compiled: OnceCell<Compiled>,
}

pub(super) struct Compiled {
    pub(super) module: wgpu::ShaderModule,
    pub(super) layout: wgpu::PipelineLayout,
    pub textures: Option<wgpu::BindGroupLayout>,
}

/// How the GPU reads one vertex buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct StreamLayout {
    pub stream: u8,
    pub per_instance: bool,
    /// Whether the attributes lie back to back in the program's order, whatever their declared offsets.
    pub repacked: bool,
    pub stride: u16,
}

/// Keys are normalised: state that has no effect has one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PipelineKey {
    pub program: u64,
    pub streams: ArrayVec<StreamLayout, 16>,
    pub targets: ArrayVec<Option<wgpu::ColorTargetState>, COLOR_TARGETS>,
    pub depth_stencil: Option<wgpu::DepthStencilState>,
    pub primitive: wgpu::PrimitiveState,
    pub multisample: wgpu::MultisampleState,
}

pub struct PipelineData {
    pub(super) key: PipelineKey,
    pub(super) program: Arc<LinkedProgram>,
    pub(super) built: OnceCell<wgpu::RenderPipeline>,
}
