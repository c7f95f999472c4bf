//! Programs and pipelines, as both threads see them.
//!
//! A *program* is a linked vertex and pixel stage. A *pipeline* is a program with the fixed state that wgpu bakes in:
//! vertex layout, blending, depth and stencil. The application's thread makes both as descriptions, which is quick. wgpu's
//! objects are filled in later, by whichever thread first needs them.

use std::sync::{Arc, Mutex, PoisonError};

use arrayvec::ArrayVec;
use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

use crate::shader::binding::{COLOR_TARGETS, UniformAccess};
use crate::shader::{Program, ProgramKey, Stages, link};

pub struct LinkedProgram {
    pub program: Program,
    /// What stands for it in a [`PipelineKey`].
    pub id: u64,
    pub(super) key: ProgramKey,
    /// The code, until it has been printed.
    stages: Mutex<Option<Stages>>,
    pub(super) compiled: OnceCell<Compiled>,
}

impl LinkedProgram {
    pub(super) fn new(key: &ProgramKey, id: u64) -> Self {
        let (program, stages) = link(key);
        Self { program, id, key: key.clone(), stages: Mutex::new(Some(stages)), compiled: OnceCell::new() }
    }

    /// Frees the code. A second call must link it again.
    pub(super) fn take_wgsl(&self, access: UniformAccess) -> String {
        let stages = self.stages.lock().unwrap_or_else(PoisonError::into_inner).take();
        stages.unwrap_or_else(|| link(&self.key).1).to_wgsl(&self.key, &self.program, access)
    }
}

pub(super) struct Compiled {
    pub module: wgpu::ShaderModule,
    pub layout: wgpu::PipelineLayout,
    pub textures: Option<wgpu::BindGroupLayout>,
}

/// How the GPU reads one vertex buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StreamLayout {
    pub stream: u8,
    pub per_instance: bool,
    /// Whether the attributes lie back to back in the program's order, whatever their declared offsets.
    pub repacked: bool,
    pub stride: u16,
}

/// Keys are normalised: state that has no effect has one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PipelineKey {
    /// It means nothing to another process.
    #[serde(skip)]
    pub program: u64,
    pub streams: ArrayVec<StreamLayout, 16>,
    pub targets: ArrayVec<Option<wgpu::ColorTargetState>, COLOR_TARGETS>,
    pub depth_stencil: Option<wgpu::DepthStencilState>,
    pub primitive: wgpu::PrimitiveState,
    pub multisample: wgpu::MultisampleState,
}

impl PipelineKey {
    /// A key that fits attachments of these formats, and writes to none of them.
    #[inline]
    pub fn idle(
        colors: impl IntoIterator<Item = Option<wgpu::TextureFormat>>,
        depth: Option<wgpu::TextureFormat>,
        samples: u32,
    ) -> Self {
        let idle_color =
            |format| wgpu::ColorTargetState { format, blend: None, write_mask: wgpu::ColorWrites::empty() };
        Self {
            targets: colors.into_iter().map(|format| format.map(idle_color)).collect(),
            depth_stencil: depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(false),
                depth_compare: Some(wgpu::CompareFunction::Always),
                stencil: wgpu::StencilState::default(),
                bias: wgpu::DepthBiasState::default(),
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            ..Self::default()
        }
    }

    pub fn writes_color(&self) -> bool {
        self.targets.iter().flatten().any(|target| !target.write_mask.is_empty())
    }

    pub fn writes_depth(&self) -> bool {
        self.depth_stencil.as_ref().is_some_and(|state| state.depth_write_enabled == Some(true))
    }

    pub fn writes_stencil(&self) -> bool {
        self.depth_stencil.as_ref().is_some_and(|state| state.stencil.write_mask != 0)
    }

    /// Keeps every test, and takes away every write.
    pub fn write_nothing(&mut self) {
        for target in self.targets.iter_mut().flatten() {
            target.write_mask = wgpu::ColorWrites::empty();
            target.blend = None;
        }
        if let Some(state) = &mut self.depth_stencil {
            state.depth_write_enabled = Some(false);
            state.stencil.write_mask = 0;
        }
    }

    /// Replaces the colour targets by one coverage image, to whose red each draw adds.
    pub fn draw_to_coverage(&mut self) {
        let add = wgpu::BlendComponent { dst_factor: wgpu::BlendFactor::One, ..wgpu::BlendComponent::REPLACE };
        self.targets.clear();
        self.targets.push(Some(wgpu::ColorTargetState {
            format: COVERAGE_FORMAT,
            blend: Some(wgpu::BlendState { color: add, alpha: add }),
            write_mask: wgpu::ColorWrites::RED,
        }));
    }
}

pub(super) const COVERAGE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct PipelineData {
    pub(super) key: PipelineKey,
    pub(super) program: Arc<LinkedProgram>,
    pub(super) built: OnceCell<wgpu::RenderPipeline>,
}

impl PipelineData {
    pub(super) fn new(program: &Arc<LinkedProgram>, key: &PipelineKey) -> Self {
        Self { key: key.clone(), program: Arc::clone(program), built: OnceCell::new() }
    }
}
