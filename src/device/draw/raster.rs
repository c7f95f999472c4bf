//! Rasterisation: the viewport, and which of Direct3D's rules the pipeline follows and which the shaders do.
//!
//! The choice is made for each draw from the render states, the targets and what the adapter has. It goes into the
//! program's key, and into a [`Raster`] for the pipeline and the uniforms.

use arrayvec::ArrayVec;
use d3d9_wgpu_data::change::update;

use crate::device::targets::drawable_region;
use crate::device::{Device, shading};
use crate::error::Result;
use crate::format::Layout;
use crate::gpu::{ShadingSupport, Viewport};
use crate::shader::binding::{DepthBias, Multisampling, Primitive, Surroundings};
use crate::shader::{AlphaTest, VertexStage, Wrapping};
use crate::state::Dirty;
use crate::sys::*;
use crate::vertex::Semantic;

/// The standard positions of 2, 4, 8 and 16 samples, in sixteenths of a pixel from its centre.
#[rustfmt::skip]
const SAMPLE_PATTERNS: [&[[i8; 2]]; 4] = [
    &[[4, 4], [-4, -4]],
    &[[-2, -6], [6, -2], [-6, 2], [2, 6]],
    &[[1, -3], [-1, 3], [5, 1], [-3, -5], [-5, 5], [-7, -1], [3, 7], [7, -7]],
    &[[1, 1], [-1, -3], [-3, 2], [4, -1], [-5, -2], [2, 5], [5, 3], [3, -5],
      [-2, 6], [0, -7], [-4, -6], [-6, 4], [-8, 0], [7, -4], [6, 7], [-7, -8]],
];

/// Decals and shadow maps have less bias than this. See [`DepthBias::KeptInside`].
const MAX_KEPT_INSIDE_BIAS: f32 = 1.0 / 256.0;

#[derive(Default)]
pub struct Raster {
    pub uniforms: shading::RasterUniforms,
    /// Whether the application's vertices may have any z.
    pub skips_depth_clipping: bool,
    pub alpha_to_coverage: bool,
    /// The samples that the draw may write.
    pub sample_mask: u32,
    pub slope_scales: SlopeScales,
    /// The samples' positions if each is drawn on its own, and otherwise empty.
    sample_passes: &'static [[i8; 2]],
    /// Before a sample pass moves it.
    viewport_origin: [f32; 2],
}

/// Bounds the pipelines that `D3DRS_SLOPESCALEDEPTHBIAS` makes, since it is part of their key.
///
/// A device's first values are kept as they are. Later ones are rounded by at most an eighth, which is less than GPUs
/// differ by: some take a triangle's greater slope along x or y, and some the length of both.
#[derive(Default)]
pub struct SlopeScales(ArrayVec<f32, 8>);

impl SlopeScales {
    /// A smaller scale moves a triangle by less than the rasteriser's own rounding.
    const LEAST: f32 = 1.0 / 256.0;
    const GREATEST: f32 = 65_536.0;
    /// All but the two highest bits of a float's fraction.
    const DROPPED_BITS: u32 = (1 << 21) - 1;

    #[inline]
    pub fn admit(&mut self, scale: f32) -> f32 {
        if !scale.is_normal() {
            return 0.0;
        }
        if self.0.contains(&scale) || self.0.try_push(scale).is_ok() {
            return scale;
        }
        let magnitude = scale.abs().clamp(Self::LEAST, Self::GREATEST).to_bits();
        f32::from_bits((magnitude + Self::DROPPED_BITS / 2) & !Self::DROPPED_BITS).copysign(scale)
    }
}

/// The part of a program's key that is the same for all of a device's draws.
pub fn describe_adapter(surroundings: &mut Surroundings, support: &ShadingSupport) {
    surroundings.offsets_position = !support.has_fractional_viewport;
    surroundings.clip_distances = support.has_clip_distances;
    surroundings.last_vertex_provokes = support.last_vertex_provokes;
}

impl Raster {
    pub fn has_sample_passes(&self) -> bool {
        !self.sample_passes.is_empty()
    }
}

impl Device {
    /// Says whether the program's key changed.
    pub(super) fn work_out_raster(&mut self, corners: u32) -> bool {
        let support = self.gpu.support().shading;
        let primitive = self.primitive(corners);
        let multisampling = self.work_out_samples();
        let depth_bias = self.work_out_viewport();
        let skips_depth_clipping = self.skips_depth_clipping();
        let alpha_to_coverage = multisampling == Multisampling::PerPixel && self.state.alpha_to_coverage();
        // Coverage takes the alpha test's place.
        let alpha_test = if alpha_to_coverage { AlphaTest::Always } else { shading::alpha_test(&self.state) };
        if alpha_test == AlphaTest::Compare {
            self.draw.raster.uniforms.alpha_steps = self.alpha_steps();
        }
        self.draw.raster.skips_depth_clipping = skips_depth_clipping;
        self.draw.raster.alpha_to_coverage = alpha_to_coverage;

        let is_quads = primitive == Primitive::PointQuads;
        let point_sprites = is_quads && self.state.render_flag(D3DRS_POINTSPRITEENABLE);
        let wrapping =
            if is_quads { Wrapping::default() } else { shading::wrapping(&self.state, &self.draw.key.vertex) };
        let thins_lines =
            primitive == Primitive::Lines && support.lines_are_rectangles && multisampling != Multisampling::PerPixel;

        let key = &mut self.draw.key;
        let surroundings = &mut key.surroundings;
        describe_adapter(surroundings, &support);
        update(&mut key.alpha_test, alpha_test)
            | update(&mut key.point_sprites, point_sprites)
            | update(&mut key.wrapping, wrapping)
            | update(&mut surroundings.primitive, primitive)
            | update(&mut surroundings.multisampling, multisampling)
            | update(&mut surroundings.depth_bias, depth_bias)
            | update(&mut surroundings.thins_lines, thins_lines)
            | update(&mut surroundings.clamps_depth, skips_depth_clipping && !support.has_depth_clamp)
    }

    /// What the GPU draws for primitives of `corners` vertices.
    fn primitive(&self, corners: u32) -> Primitive {
        let support = &self.gpu.support().shading;
        match (corners, self.state.render(D3DRS_FILLMODE)) {
            (1, _) if self.has_sized_points() => Primitive::PointQuads,
            (1, _) => Primitive::Points,
            (2, _) => Primitive::Lines,
            (_, D3DFILL_WIREFRAME) if !support.has_line_fill => Primitive::Lines,
            (_, D3DFILL_POINT) if !support.has_point_fill => Primitive::Points,
            _ => Primitive::Triangles,
        }
    }

    fn has_sized_points(&self) -> bool {
        let state = &self.state;
        let size_varies = match &self.draw.key.vertex {
            VertexStage::Fixed(key) => key.has_point_size || key.scales_points,
            VertexStage::Shader(code, _) => code.needs.writes_point_size,
            VertexStage::Quad => false,
        };
        let size = state.render_float(D3DRS_POINTSIZE).max(state.render_float(D3DRS_POINTSIZE_MIN));
        let size = size.min(state.render_float(D3DRS_POINTSIZE_MAX));
        size_varies || size != 1.0 || state.render_flag(D3DRS_POINTSPRITEENABLE)
    }

    /// Pre-transformed vertices that are not depth tested may have any z (Wine's `zenable_test`).
    #[inline]
    pub(super) fn skips_depth_clipping(&self) -> bool {
        let is_depth_tested = self.state.render_flag(D3DRS_ZENABLE) && self.targets.depth.is_some();
        self.draw.key.vertex.is_pretransformed() && !is_depth_tested && !self.has_clipped_vertices()
    }

    /// Whether the positions come from `ProcessVertices`, which found some of them outside the frustum.
    pub(super) fn has_clipped_vertices(&self) -> bool {
        let position = self.state.declaration.as_ref().and_then(|layout| layout.find(Semantic::POSITION_T));
        let buffer = position.and_then(|element| self.state.streams[usize::from(element.stream)].buffer.as_ref());
        buffer.is_some_and(|buffer| !buffer.clipped.borrow().is_empty())
    }

    /// The alpha test rounds to 8 bits, as NVIDIA's does, unless the target holds more. It then keeps four more bits,
    /// which still hides the rounding of interpolation.
    fn alpha_steps(&self) -> f32 {
        let layout = self.targets.colors[0].as_ref().map(|target| target.desc().format.layout);
        let is_wide = matches!(layout, Some(Layout::Packed(packed)) if !packed.fits_unsigned(8));
        if is_wide { 255.0 * 16.0 } else { 255.0 }
    }

    fn work_out_samples(&mut self) -> Multisampling {
        let samples = self.draw.framebuffer.samples();
        let raster = &mut self.draw.raster;
        raster.sample_passes = &[];
        if samples == 1 {
            return Multisampling::None;
        }
        let target = self.targets.colors[0].as_ref();
        let is_maskable = target.is_some_and(|target| target.desc().multisample != D3DMULTISAMPLE_NONMASKABLE);
        raster.sample_mask = if is_maskable { self.state.render(D3DRS_MULTISAMPLEMASK) } else { u32::MAX };
        if self.state.render_flag(D3DRS_MULTISAMPLEANTIALIAS) || !self.gpu.support().shading.has_sample_shading {
            return Multisampling::PerPixel;
        }
        raster.sample_passes = SAMPLE_PATTERNS[samples.ilog2() as usize - 1];
        Multisampling::PerSample
    }

    /// Returns how the depth bias is added, which depends on the viewport's range.
    fn work_out_viewport(&mut self) -> DepthBias {
        let state = &self.state;
        let support = &self.gpu.support().shading;
        let raster = &mut self.draw.raster;
        let largest_side = self.direct3d.largest_side();
        let mut viewport = Viewport {
            origin: [state.viewport.X as f32, state.viewport.Y as f32],
            size: [state.viewport.Width, state.viewport.Height].map(|side| side.min(largest_side) as f32),
            depth: shading::depth_range(&state.viewport),
        };
        // Direct3D has its pixel centres on whole numbers, and wgpu half a pixel further on.
        if support.has_fractional_viewport {
            viewport.origin = viewport.origin.map(|start| start + 0.5);
        } else {
            // Exactly half, in clip space. wgpu draws OpenGL's images top row first, so edges are filled as in Direct3D
            // with no nudge, and one would blur filtered sprites.
            raster.uniforms.position_offset = [1.0 / viewport.size[0], -1.0 / viewport.size[1]];
        }
        raster.viewport_origin = viewport.origin;

        let bias = state.render_float(D3DRS_DEPTHBIAS);
        let is_biased = bias.is_normal() && state.render_flag(D3DRS_ZENABLE) && self.draw.framebuffer.depth.is_some();
        let clips_first = support.has_depth_clamp && support.has_clip_distances;
        let [near, far] = viewport.depth;
        let depth_bias = if !is_biased {
            DepthBias::None
        } else if near == far {
            viewport.depth = [(near + bias).clamp(0.0, 1.0); 2];
            DepthBias::None
        } else if !clips_first && bias.abs() > MAX_KEPT_INSIDE_BIAS && self.draw.key.surroundings.has_depth {
            raster.uniforms.depth_bias = bias;
            DepthBias::PerPixel
        } else {
            raster.uniforms.depth_bias = (bias / (far - near)).clamp(-1.0, 1.0);
            if clips_first { DepthBias::AfterClipping } else { DepthBias::KeptInside }
        };

        let region = self.draw.framebuffer.extent().and_then(|extent| drawable_region(state, extent));
        let with_scissor = region.map(|region| {
            let extent = region.extent();
            (viewport, [region.low[0], region.low[1], extent.width, extent.height])
        });
        if update(&mut self.draw.viewport, with_scissor) {
            self.draw.not_yet_bound |= Dirty::VIEWPORT;
        }
        depth_bias
    }

    /// Calls `draw` once, or once for each sample if `D3DRS_MULTISAMPLEANTIALIAS` is off on a multisampled target.
    ///
    /// A pixel's centre then decides for all its samples, which no pipeline of wgpu's does. So each sample is drawn
    /// alone, with the viewport moved until that sample is where the centre was.
    #[inline]
    pub(super) fn for_each_sample_pass(&mut self, mut draw: impl FnMut(&mut Self) -> Result) -> Result {
        let passes = self.draw.raster.sample_passes.len();
        for sample in 0..passes.max(1) {
            if passes == 0 || self.select_sample(sample) {
                draw(self)?;
            }
        }
        Ok(())
    }

    /// Says whether the sample mask lets the sample be drawn.
    #[cold]
    fn select_sample(&mut self, sample: usize) -> bool {
        let draw = &mut self.draw;
        let offset = draw.raster.sample_passes[sample];
        if let Some((viewport, _)) = &mut draw.viewport {
            viewport.origin = [0, 1].map(|axis| draw.raster.viewport_origin[axis] + f32::from(offset[axis]) / 16.0);
        }
        draw.pipeline_key.multisample.mask = 1 << sample;
        draw.pipelines = Default::default();
        draw.not_yet_bound |= Dirty::VIEWPORT;
        draw.raster.sample_mask >> sample & 1 != 0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::SlopeScales;

    #[test]
    fn the_first_slope_scales_stay_exact() {
        let mut scales = SlopeScales::default();
        assert_eq!(scales.admit(1.1), 1.1);
        for step in 1..100 {
            scales.admit(step as f32 * 0.37);
        }
        assert_eq!(scales.admit(1.1), 1.1);
        assert_eq!([0.0, f32::NAN, f32::INFINITY].map(|scale| scales.admit(scale)), [0.0; 3]);
    }

    #[test]
    fn later_slope_scales_are_few_and_near() {
        let mut scales = SlopeScales::default();
        let mut admitted = BTreeSet::new();
        for step in 0..10_000 {
            let scale = -1.0 - step as f32 * 0.0003;
            let rounded = scales.admit(scale);
            assert!((rounded / scale - 1.0).abs() <= 0.125, "{scale} became {rounded}");
            admitted.insert(rounded.to_bits());
        }
        assert!(admitted.len() <= 8 + 9);
    }
}
