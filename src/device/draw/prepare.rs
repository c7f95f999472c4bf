//! From dirty state to a program, a pipeline and bindings, and from those to the GPU.
//!
//! [`Device::work_out`] looks again only at what the dirty bits name, and keeps the results in [`Prepared`]. Each step
//! may change the program's key, and a new program makes everything after it dirty. [`Device::bind`] then gives the GPU
//! what has changed.

use std::mem;

use d3d9_wgpu_data::change::update;

use super::plan::Assembly;
use super::{Prepared, pipeline, streams, textures};
use crate::device::{Device, shading};
use crate::error::{Result, invalid, warn_once};
use crate::resource::{Shader, Usage};
use crate::shader::{HARDWARE_FLOAT_CONSTANTS, ProgramKey, SOFTWARE_FLOAT_CONSTANTS, Stage, VertexStage};
use crate::state::{Dirty, State, TEXTURE_STAGES};
use crate::sys::*;
use crate::vertex::Element;

/// Rows of a uniform buffer that are left for everything but indexed constants.
const RESERVED_ROWS: usize = 512;
const ROW_BYTES: usize = size_of::<[f32; 4]>();
/// A stage must fit a window of uniforms wherever in the first 256 bytes of that it starts.
const MAX_UNIFORM_BYTES: usize = (64 << 10) - 256;

/// Whether `stage` may read `element`, and some vertices hold it.
fn is_read(draw: &Prepared, state: &State, stage: &VertexStage, element: &Element) -> bool {
    let has_user_vertices = element.stream == 0 && draw.user_stride > 0;
    let is_fed = has_user_vertices || state.streams[usize::from(element.stream)].buffer.is_some();
    is_fed
        && match stage {
            VertexStage::Shader(code, _) => code.reads(element.semantic),
            _ => usize::from(element.semantic.index) < TEXTURE_STAGES,
        }
}

impl Device {
    /// The shader that runs. One that needs software processing fails once in hardware mode, and is then passed over,
    /// as on Windows (Wine's `test_mvp_software_vertex_shaders`).
    pub(in crate::device) fn vertex_shader(&self) -> Result<Option<&Shader>> {
        let Some(shader) = self.state.vertex_shader.as_deref() else { return Ok(None) };
        if self.software_vertices || shader.code.needs.floats <= HARDWARE_FLOAT_CONSTANTS {
            return Ok(Some(shader));
        }
        if shader.was_refused.replace(true) {
            return Ok(None);
        }
        Err(invalid!("the vertex shader has constants past c255, which need software vertex processing"))
    }

    fn uniform_rows(&self) -> usize {
        (self.gpu.support().limits.max_uniform_buffer_binding_size as usize).min(MAX_UNIFORM_BYTES) / ROW_BYTES
    }

    /// How many float constants a vertex shader can reach by relative addressing.
    pub(in crate::device) fn indexable_floats(&self) -> usize {
        if self.software_vertices { SOFTWARE_FLOAT_CONSTANTS } else { HARDWARE_FLOAT_CONSTANTS }
    }

    /// Prepares to draw primitives of `corners` vertices. On an error the state stays dirty.
    pub(super) fn work_out(&mut self, corners: u32) -> Result {
        let last_corners = self.draw.corners.take();
        // What is left of an attempt that failed cannot be trusted to show what changed.
        let mut is_new_program = last_corners.is_none();
        let mut dirty = self.state.dirty;
        if dirty.intersects(Dirty::PROGRAM | Dirty::LAYOUT) {
            is_new_program |= self.work_out_stages()?;
            dirty |= Dirty::TEXTURES | Dirty::PIPELINE;
        }
        if last_corners != Some(corners) {
            dirty |= Dirty::PIPELINE;
        }
        if dirty.contains(Dirty::TARGETS)
            || dirty.intersects(Dirty::PIPELINE | Dirty::TEXTURES | Dirty::VIEWPORT)
                && self.attachments_are_conditional()
        {
            is_new_program |= self.work_out_framebuffer()?;
            dirty |= Dirty::TARGETS | Dirty::TEXTURES | Dirty::PIPELINE | Dirty::VIEWPORT;
        }
        if dirty.contains(Dirty::TEXTURES) {
            is_new_program |= textures::work_out(&mut self.draw, &self.state, &mut self.gpu)?;
        }
        let clipping_changed =
            dirty.contains(Dirty::STREAMS) && self.draw.raster.skips_depth_clipping != self.skips_depth_clipping();
        let point_size_may_differ = corners == 1 && dirty.contains(Dirty::SHADING);
        if clipping_changed || point_size_may_differ {
            dirty |= Dirty::PIPELINE;
        }
        if dirty.intersects(Dirty::PIPELINE | Dirty::VIEWPORT) {
            is_new_program |= self.work_out_raster(corners);
        }
        if is_new_program {
            self.work_out_program()?;
            dirty = Dirty::all();
        }
        if dirty.contains(Dirty::LAYOUT) {
            streams::plan_streams(&mut self.draw, &self.state, &self.gpu);
        }
        if dirty.contains(Dirty::PIPELINE) {
            pipeline::work_out(&mut self.draw, &self.state, &self.targets, self.gpu.support());
        }
        if dirty.contains(Dirty::STREAMS) && self.software_vertices {
            self.report_hardware_buffers();
        }
        self.state.dirty = Dirty::empty();
        self.draw.corners = Some(corners);
        self.draw.needs_no_working_out = Dirty::constants(Stage::Vertex)
            | Dirty::constants(Stage::Pixel)
            | Dirty::TRANSFORMS
            | Dirty::LIGHTING
            | Dirty::REFERENCES;
        if !self.software_vertices && !self.draw.key.vertex.is_pretransformed() {
            self.draw.needs_no_working_out |= Dirty::STREAMS;
        }
        self.draw.is_plain = self.is_plain(corners);
        self.draw.not_yet_bound |= dirty;
        Ok(())
    }

    #[cold]
    fn report_hardware_buffers(&self) {
        let mut buffers = self.state.streams.iter().filter_map(|stream| stream.buffer.as_ref());
        if self.has_behavior(D3DCREATE_MIXED_VERTEXPROCESSING)
            && buffers.any(|buffer| !buffer.desc.usage.contains(Usage::SOFTWARE_PROCESSING))
        {
            warn_once!("a buffer without D3DUSAGE_SOFTWAREPROCESSING is drawn with software vertex processing");
        }
    }

    /// Says whether the program's key changed.
    fn work_out_stages(&mut self) -> Result<bool> {
        let state = &self.state;
        let Some(layout) = &state.declaration else { return Ok(false) };
        let indexable_floats = self.indexable_floats().min(self.uniform_rows() - RESERVED_ROWS);
        let vertex = shading::vertex_stage(state, layout, self.vertex_shader()?, indexable_floats);
        let pixel = shading::pixel_stage(state);
        let read = layout.elements().iter().filter(|element| is_read(&self.draw, state, &vertex, element));
        let elements = read.take(ProgramKey::ELEMENTS).copied().collect();
        self.draw.samplers = shading::sampler_mask(&vertex, &pixel);
        let key = &mut self.draw.key;
        Ok(update(&mut key.vertex, vertex)
            | update(&mut key.pixel, pixel)
            | update(&mut key.elements, elements)
            | update(&mut key.fog, shading::fog(state))
            | update(&mut key.clip_planes, shading::clip_planes(state, layout))
            | update(&mut key.flat_shading, state.render(D3DRS_SHADEMODE) == D3DSHADE_FLAT))
    }

    fn work_out_program(&mut self) -> Result {
        let linked = self.gpu.program(&self.draw.key);
        let program = &linked.program;
        let rows = program.vertex_uniforms.rows;
        let max_rows = self.uniform_rows();
        if rows > max_rows {
            return Err(invalid!("the vertex stage reads {rows} constants, and the adapter allows {max_rows}"));
        }
        let textures = program.samplers.len();
        let max_textures = self.gpu.support().shading.max_textures;
        if textures > max_textures {
            return Err(invalid!("the two stages sample {textures} textures, and the adapter allows {max_textures}"));
        }
        self.draw.uniform_inputs = [
            shading::depends_on(&program.vertex_uniforms, Stage::Vertex),
            shading::depends_on(&program.pixel_uniforms, Stage::Pixel),
        ];
        self.draw.program = Some(linked);
        Ok(())
    }

    /// Opens the pass that the next draw would use.
    pub(in crate::device) fn open_pass(&mut self) -> Result {
        self.draw.corners = None;
        self.work_out_framebuffer()?;
        self.gpu.begin_pass(&self.draw.framebuffer)
    }

    /// Nothing after this may close the pass before the draw is recorded.
    #[inline(always)]
    pub(super) fn bind(&mut self, assembly: Assembly) -> Result {
        if !self.draw.not_yet_bound.is_empty()
            || self.draw.epoch != self.gpu.epoch()
            || self.draw.bound_assembly != assembly
        {
            self.bind_changes(assembly)?;
        }
        self.gpu.resume_counting();
        Ok(())
    }

    fn bind_changes(&mut self, assembly: Assembly) -> Result {
        let Self { gpu, state, draw, .. } = self;
        if draw.epoch != gpu.epoch() || draw.not_yet_bound.contains(Dirty::TARGETS) {
            gpu.begin_pass(&draw.framebuffer)?;
            draw.epoch = gpu.epoch();
            draw.not_yet_bound = Dirty::all();
        }
        let to_bind = mem::take(&mut draw.not_yet_bound);
        let Prepared { program: Some(linked), viewport: Some((viewport, scissor)), .. } = draw else { return Ok(()) };
        let program = &linked.program;
        let key = &mut draw.pipeline_key;
        draw.bound_assembly = assembly;
        let pipeline = draw.pipelines[assembly as usize].get_or_insert_with(|| {
            pipeline::set_topology(&mut key.primitive, draw.key.surroundings.primitive, assembly);
            gpu.pipeline(linked, key)
        });
        gpu.set_pipeline(pipeline);
        if to_bind.contains(Dirty::TEXTURES) {
            gpu.set_textures(
                program.samplers.iter().filter_map(|(slot, _)| draw.textures[usize::from(*slot)].as_ref()),
            );
        }
        for (stage, uniforms) in [(Stage::Pixel, &program.pixel_uniforms), (Stage::Vertex, &program.vertex_uniforms)] {
            if to_bind.intersects(draw.uniform_inputs[stage as usize]) {
                let values = shading::Values {
                    state,
                    stage,
                    vertex: &draw.key.vertex,
                    raster: &draw.raster.uniforms,
                    textures: &draw.textures,
                };
                gpu.set_uniforms(stage, uniforms.rows, |rows| values.write(uniforms, rows));
            }
        }
        if to_bind.contains(Dirty::VIEWPORT) {
            gpu.set_viewport(*viewport, *scissor);
        }
        if to_bind.contains(Dirty::REFERENCES) {
            gpu.set_references(state.render(D3DRS_STENCILREF) & 0xff, state.render(D3DRS_BLENDFACTOR));
        }
        Ok(())
    }
}
