//! Guesses how a new shader will be drawn with, so that its pipeline can be built while the game is still loading.
//!
//! wgpu compiles only whole pipelines, and a shader is created alone. So a pixel shader is paired with the nearest vertex
//! shader that suits it, and given the closest of the latest vertex layouts and the plainest state, with and without
//! the alpha test. Where only blending or
//! depth then turn out otherwise, drivers find the compiled stages in their own cache. A wrong guess costs only time on
//! another thread.

use std::collections::VecDeque;

use crate::bits::bits;
use crate::device::Device;
use crate::gpu::render_state::{ColorWrites, CompareFunction, Face, FrontFace};
use crate::gpu::{ImageFormat, PipelineKey, StreamLayout};
use crate::object::{Ref, WeakRef};
use crate::resource::{Shader, Surface};
use crate::shader::binding::{Multisampling, SampleKind, SamplerKey, TargetKey};
use crate::shader::{AlphaTest, Bytecode, PixelStage, ProgramKey, Stage, Variant, VertexStage};
use crate::vertex::Declaration;

const REMEMBERED_LAYOUTS: usize = 64;
const MOST_UNPAIRED: usize = 256;

/// What the application has created lately.
#[derive(Default)]
pub struct Newcomers {
    /// Newest first.
    layouts: VecDeque<WeakRef<Declaration>>,
    vertex_shader: Option<WeakRef<Shader>>,
    /// Pixel shaders that wait for a vertex shader.
    unpaired: VecDeque<WeakRef<Shader>>,
}

impl Newcomers {
    pub fn add_layout(&mut self, layout: &Ref<Declaration>) {
        self.layouts.truncate(REMEMBERED_LAYOUTS - 1);
        self.layouts.push_front(Ref::downgrade(layout));
    }
}

fn format_of(surface: &Surface) -> Option<ImageFormat> {
    Some(surface.texture.stored?.image.format)
}

impl Device {
    /// Call for each shader that the application creates.
    pub(in crate::device) fn guess_pipelines(&mut self, shader: &Ref<Shader>) {
        if !self.gpu.takes_guesses() {
            return;
        }
        let newcomers = &mut self.newcomers;
        let candidates = match shader.code.stage {
            Stage::Vertex => {
                newcomers.vertex_shader = Some(Ref::downgrade(shader));
                std::mem::take(&mut newcomers.unpaired)
            }
            Stage::Pixel => VecDeque::from([Ref::downgrade(shader)]),
        };
        let vertex = newcomers.vertex_shader.as_ref().and_then(WeakRef::upgrade);
        for pixel in candidates.iter().filter_map(WeakRef::upgrade) {
            if let Some(vertex) = vertex.as_ref().filter(|vertex| vertex.code.suits(&pixel.code)) {
                if let Some((program, pipeline)) = self.plainest_keys(vertex, &pixel) {
                    let cut_out = ProgramKey { alpha_test: AlphaTest::Compare, ..program.clone() };
                    self.gpu.add_guess(&pixel.ticket, program, pipeline.clone());
                    self.gpu.add_guess(&pixel.ticket, cut_out, pipeline);
                }
            } else {
                self.newcomers.unpaired.truncate(MOST_UNPAIRED - 1);
                self.newcomers.unpaired.push_back(Ref::downgrade(&pixel));
            }
        }
    }

    /// The layout that has all of the shader's inputs, and the least beside them.
    fn closest_layout(&self, vertex: &Bytecode) -> Option<Ref<Declaration>> {
        let created = self.newcomers.layouts.iter().filter_map(WeakRef::upgrade);
        let candidates = self.state.declaration.clone().into_iter().chain(created);
        let feeding = candidates.filter(|layout| vertex.inputs().all(|input| layout.find(input).is_some()));
        feeding.min_by_key(|layout| layout.elements().len())
    }

    /// For opaque triangles with filtered textures, on the targets that are bound now.
    fn plainest_keys(&self, vertex: &Shader, pixel: &Shader) -> Option<(ProgramKey, PipelineKey)> {
        // These are specialised on constants and textures that have not been set yet.
        let needs = &vertex.code.needs;
        if needs.indexes_floats || needs.samplers != 0 || pixel.code.needs.targets > 1 {
            return None;
        }
        let layout = self.closest_layout(&vertex.code)?;
        let (_, target) = self.targets.real_colors().next()?;
        let samples = target.texture.stored?.image.samples;
        let depth_format = self.targets.usable_depth().and_then(format_of);

        let read = layout.elements().iter().filter(|element| vertex.code.reads(element.semantic));
        let mut program = ProgramKey {
            vertex: VertexStage::Shader(vertex.code.clone(), Variant::default()),
            pixel: PixelStage::Shader(pixel.code.clone(), Variant::default()),
            elements: read.take(ProgramKey::ELEMENTS).copied().collect(),
            ..ProgramKey::default()
        };
        let surroundings = &mut program.surroundings;
        for slot in bits(pixel.code.needs.samplers.into()) {
            let dimension = pixel.code.declared_dimension(slot);
            surroundings.samplers[slot] = SamplerKey { kind: SampleKind::Filtered, dimension, ..SamplerKey::default() };
        }
        surroundings.targets[0] = TargetKey::Color;
        surroundings.has_depth = depth_format.is_some();
        surroundings.multisampling = if samples > 1 { Multisampling::PerPixel } else { Multisampling::None };
        super::raster::describe_adapter(surroundings, &self.gpu.support().shading);

        let mut pipeline = PipelineKey::idle([Some(format_of(target)?)], depth_format, samples);
        for stream in bits(program.elements.iter().fold(0, |mask, element| mask | 1 << element.stream)) {
            let stride = layout.stream_span(stream) as u16;
            pipeline.streams.push(StreamLayout { stream: stream as u8, stride, ..StreamLayout::default() });
        }
        pipeline.targets[0].as_mut()?.write_mask = ColorWrites::ALL;
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_write_enabled = Some(true);
            depth.depth_compare = Some(CompareFunction::LessEqual);
        }
        pipeline.primitive.front_face = FrontFace::Cw;
        pipeline.primitive.cull_mode = Some(Face::Back);
        Some((program, pipeline))
    }
}
