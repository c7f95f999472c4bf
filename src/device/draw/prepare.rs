//! From dirty state to a program, a pipeline and bindings, and from those to the GPU.

use d3d9_wgpu_data::change::update;

use super::{Prepared, pipeline, streams, textures};
use crate::device::clear::drawable_region;
use crate::device::{Device, shading};
use crate::error::{Result, invalid, warn_once};
use crate::gpu::Viewport;
use crate::resource::{Shader, Usage};
use crate::shader::binding::Primitive;
use crate::shader::{HARDWARE_FLOAT_CONSTANTS, ProgramKey, SOFTWARE_FLOAT_CONSTANTS, Stage, VertexStage};
use crate::state::Dirty;
use crate::sys::*;
use crate::vertex::{Element, Semantic};

/// Rows of a uniform buffer that are left for everything but indexed constants.
const RESERVED_ROWS: usize = 512;
const ROW_BYTES: usize = size_of::<[f32; 4]>();

impl Device {
    /// The shader that runs. One that needs software processing fails once in hardware mode, and is then passed over,
    /// as on Windows (Wine's `test_mvp_software_vertex_shaders`).
    pub(in crate::device) fn vertex_shader(&self) -> Result<Option<&Shader>> {
        match self.state.vertex_shader.as_deref() {
            Some(shader) if !self.software_vertices && shader.code.needs.floats > HARDWARE_FLOAT_CONSTANTS => {
                match shader.was_refused.replace(true) {
                    true => Ok(None),
                    false => Err(invalid!(
                        "the vertex shader has constants past c255, which need software vertex processing"
                    )),
                }
            }
            shader => Ok(shader),
        }
    }

    fn uniform_rows(&self) -> usize {
        (self.gpu.support().limits.max_uniform_buffer_binding_size as usize).min(64 << 10) / ROW_BYTES
    }

    pub(in crate::device) fn indexable_floats(&self) -> usize {
        if self.software_vertices { SOFTWARE_FLOAT_CONSTANTS } else { HARDWARE_FLOAT_CONSTANTS }
    }

    /// On an error the state stays dirty.
    pub(super) fn work_out(&mut self, corners: u32) -> Result {
        // What is left of an attempt that failed cannot be trusted to show what changed.
        let mut is_new_program = self.draw.corners == 0;
        if std::mem::take(&mut self.draw.corners) != corners {
            self.state.dirty |= Dirty::PIPELINE;
        }
        let mut dirty = self.state.dirty;
        if dirty.intersects(Dirty::PROGRAM | Dirty::LAYOUT) {
            is_new_program |= self.work_out_stages()?;
            dirty |= Dirty::TEXTURES | Dirty::PIPELINE;
        }
        if dirty.contains(Dirty::TARGETS)
            || dirty.intersects(Dirty::PIPELINE | Dirty::TEXTURES) && self.attachments_are_conditional()
        {
            is_new_program |= self.work_out_framebuffer()?;
            dirty |= Dirty::TARGETS | Dirty::TEXTURES | Dirty::PIPELINE | Dirty::VIEWPORT;
        }
        if dirty.contains(Dirty::TEXTURES) {
            is_new_program |= textures::work_out(&mut self.draw, &self.state, &mut self.gpu)?;
        }
        let is_pretransformed = matches!(&self.draw.key.vertex, VertexStage::Fixed(key) if key.pretransformed);
        if is_pretransformed
            && dirty.contains(Dirty::STREAMS)
            && self.draw.pipeline_key.primitive.unclipped_depth == self.has_clipped_vertices()
            || corners == 1 && dirty.contains(Dirty::SHADING)
        {
            dirty |= Dirty::PIPELINE;
        }
        if dirty.intersects(Dirty::PIPELINE | Dirty::VIEWPORT) {
            is_new_program |= self.work_out_raster(corners, is_pretransformed);
        }
        if is_new_program {
            self.work_out_program()?;
            dirty = Dirty::all();
        }
        if dirty.contains(Dirty::LAYOUT) {
            streams::plan_streams(&mut self.draw, &self.state, &self.gpu);
        }
        if dirty.contains(Dirty::PIPELINE) {
            let unclipped = self.skips_depth_clipping(is_pretransformed);
            pipeline::work_out(&mut self.draw, &self.state, &self.targets, self.gpu.support(), unclipped);
        }
        if dirty.contains(Dirty::STREAMS) && self.software_vertices {
            self.report_hardware_buffers();
        }
        (self.state.dirty, self.draw.corners) = (Dirty::empty(), corners);
        self.draw.unbound |= dirty.bits();
        Ok(())
    }

    #[cold]
    fn report_hardware_buffers(&self) {
        let mut buffers = self.state.streams.iter().filter_map(|stream| stream.buffer.as_ref());
        if self.has_behavior(D3DCREATE_MIXED_VERTEXPROCESSING)
            && buffers.any(|it| !it.desc.usage.contains(Usage::SOFTWARE_PROCESSING))
        {
            warn_once!("a buffer without D3DUSAGE_SOFTWAREPROCESSING is drawn with software vertex processing");
        }
    }

    /// Says whether the program's key changed.
    fn work_out_stages(&mut self) -> Result<bool> {
        let (state, Some(layout)) = (&self.state, &self.state.declaration) else { return Ok(false) };
        let floats = self.indexable_floats().min(self.uniform_rows() - RESERVED_ROWS);
        let (vertex, pixel) =
            (shading::vertex_stage(state, layout, self.vertex_shader()?, floats), shading::pixel_stage(state));
        let is_read = |element: &&Element| {
            let is_fed = state.streams[usize::from(element.stream)].buffer.is_some()
                || element.stream == 0 && state.user_stride > 0;
            is_fed
                && if let VertexStage::Shader(code, _) = &vertex {
                    code.reads(element.semantic)
                } else {
                    element.semantic.index < 8
                }
        };
        let elements = layout.elements().iter().filter(is_read).take(ProgramKey::ELEMENTS).copied().collect();
        self.draw.samplers = shading::sampler_mask(&vertex, &pixel);
        let key = &mut self.draw.key;
        Ok(update(&mut key.vertex, vertex)
            | update(&mut key.pixel, pixel)
            | update(&mut key.elements, elements)
            | update(&mut key.fog, shading::fog(state))
            | update(&mut key.alpha_test, shading::alpha_test(state))
            | update(&mut key.clip_planes, shading::clip_planes(state, layout))
            | update(&mut key.flat_shading, state.render(D3DRS_SHADEMODE) == D3DSHADE_FLAT))
    }

    fn has_clipped_vertices(&self) -> bool {
        let position = self.state.declaration.as_ref().and_then(|layout| layout.find(Semantic::POSITION_T));
        let buffer = position.and_then(|element| self.state.streams[usize::from(element.stream)].buffer.as_ref());
        buffer.is_some_and(|buffer| !buffer.clipped.borrow().is_empty())
    }

    /// Pre-transformed vertices that are not depth tested may have any z (Wine's `zenable_test`).
    fn skips_depth_clipping(&self, is_pretransformed: bool) -> bool {
        is_pretransformed
            && !(self.state.render_flag(D3DRS_ZENABLE) && self.targets.depth.is_some())
            && !self.has_clipped_vertices()
    }

    fn has_sized_points(&self) -> bool {
        let state = &self.state;
        let varies = match &self.draw.key.vertex {
            VertexStage::Fixed(key) => key.has_point_size || key.scales_points,
            VertexStage::Shader(code, _) => code.needs.writes_point_size,
            VertexStage::Quad => false,
        };
        let size = state.render_float(D3DRS_POINTSIZE).max(state.render_float(D3DRS_POINTSIZE_MIN));
        varies || state.render_flag(D3DRS_POINTSPRITEENABLE) || size.min(state.render_float(D3DRS_POINTSIZE_MAX)) != 1.0
    }

    /// The viewport, and what the shader does in the rasteriser's place. Says whether the program's key changed.
    fn work_out_raster(&mut self, corners: u32, is_pretransformed: bool) -> bool {
        let state = &self.state;
        let support = self.gpu.support().shading;
        let primitive = match (corners, state.render(D3DRS_FILLMODE)) {
            (1, _) if self.has_sized_points() => Primitive::PointQuads,
            (1, _) => Primitive::Points,
            (2, _) => Primitive::Lines,
            (_, D3DFILL_WIREFRAME) if !support.has_line_fill => Primitive::Lines,
            (_, D3DFILL_POINT) if !support.has_point_fill => Primitive::Points,
            _ => Primitive::Triangles,
        };
        let clamps_depth = self.skips_depth_clipping(is_pretransformed) && !support.has_depth_clamp;

        // Direct3D has its pixel centres on whole numbers. OpenGL's viewport cannot move by a half, so its vertices do.
        let (side, D3DVIEWPORT9 { X, Y, Width, Height, .. }) = (self.direct3d.largest_side(), state.viewport);
        let (size, shift) =
            ([Width, Height].map(|it| it.min(side) as f32), if !support.has_fractional_viewport { 0.0 } else { 0.5 });
        let viewport =
            Viewport { origin: [X, Y].map(|it| it as f32 + shift), size, depth: shading::depth_range(&state.viewport) };
        let region = self.targets.extent().and_then(|extent| drawable_region(state, extent));
        self.draw.viewport = region.map(|it| (viewport, [it.low[0], it.low[1], it.extent().width, it.extent().height]));
        // wgpu biases only triangles.
        let bias = Some(state.render_float(D3DRS_DEPTHBIAS))
            .filter(|bias| bias.is_finite() && primitive != Primitive::Triangles);
        let [x, y] =
            if !support.has_fractional_viewport { [63.0 / 64.0 / size[0], -63.0 / 64.0 / size[1]] } else { [0.0; 2] };
        self.draw.position_offset = [x, y, bias.unwrap_or(0.0), 0.0];

        let key = &mut self.draw.key;
        update(&mut key.point_sprites, primitive == Primitive::PointQuads && state.render_flag(D3DRS_POINTSPRITEENABLE))
            | update(&mut key.surroundings.primitive, primitive)
            | update(&mut key.surroundings.clamps_depth, clamps_depth)
            | update(&mut key.surroundings.offsets_position, self.draw.position_offset != [0.0; 4])
            | update(&mut key.surroundings.clip_distances, support.has_clip_distances)
            | update(&mut key.surroundings.last_vertex_provokes, support.last_vertex_provokes)
    }

    fn work_out_program(&mut self) -> Result {
        let linked = self.gpu.program(&self.draw.key);
        let (vertex, pixel) = (&linked.program.vertex_uniforms, &linked.program.pixel_uniforms);
        if vertex.rows > self.uniform_rows() {
            return Err(invalid!(
                "the vertex stage reads {} constants, and the adapter allows {}",
                vertex.rows,
                self.uniform_rows()
            ));
        }
        self.draw.uniform_inputs =
            [(vertex, Stage::Vertex), (pixel, Stage::Pixel)].map(|(it, stage)| shading::depends_on(it, stage).bits());
        self.draw.program = Some(linked);
        Ok(())
    }

    /// Opens the pass that the next draw would use.
    pub(in crate::device) fn open_pass(&mut self) -> Result {
        self.draw.corners = 0;
        self.work_out_framebuffer()?;
        self.gpu.begin_pass(&self.draw.framebuffer)
    }

    /// Nothing after this may close the pass before the draw is recorded. `variant` picks from `Prepared::pipelines`.
    #[inline]
    pub(super) fn bind(&mut self, variant: usize) -> Result {
        if self.draw.unbound != 0 || self.draw.epoch != self.gpu.epoch() || self.draw.bound_variant != variant {
            self.bind_changes(variant)?;
        }
        self.gpu.resume_counting();
        Ok(())
    }

    fn bind_changes(&mut self, variant: usize) -> Result {
        let (gpu, state, draw) = (&mut self.gpu, &self.state, &mut self.draw);
        if draw.epoch != gpu.epoch() || draw.unbound & Dirty::TARGETS.bits() != 0 {
            gpu.begin_pass(&draw.framebuffer)?;
            (draw.epoch, draw.unbound) = (gpu.epoch(), Dirty::all().bits());
        }
        let unbound = Dirty::from_bits_retain(std::mem::take(&mut draw.unbound));
        let Prepared { program: Some(linked), viewport: Some((viewport, scissor)), .. } = draw else { return Ok(()) };
        let (program, key) = (&linked.program, &mut draw.pipeline_key);
        draw.bound_variant = variant;
        let pipeline = draw.pipelines[variant].get_or_insert_with(|| {
            pipeline::set_topology(&mut key.primitive, draw.key.surroundings.primitive, variant);
            gpu.pipeline(linked, key)
        });
        gpu.set_pipeline(pipeline);
        if unbound.contains(Dirty::TEXTURES) {
            gpu.set_textures(
                program.samplers.iter().filter_map(|(slot, _)| draw.textures[usize::from(*slot)].as_ref()),
            );
        }
        for (stage, uniforms) in [(Stage::Pixel, &program.pixel_uniforms), (Stage::Vertex, &program.vertex_uniforms)] {
            if unbound.bits() & draw.uniform_inputs[stage as usize] != 0 {
                let values =
                    shading::Values { state, stage, vertex: &draw.key.vertex, position_offset: draw.position_offset };
                gpu.set_uniforms(stage, uniforms.rows, |rows| values.write(uniforms, rows));
            }
        }
        if unbound.contains(Dirty::VIEWPORT) {
            gpu.set_viewport(*viewport, *scissor);
        }
        if unbound.contains(Dirty::REFERENCES) {
            gpu.set_references(state.render(D3DRS_STENCILREF) & 0xff, state.render(D3DRS_BLENDFACTOR));
        }
        Ok(())
    }
}
