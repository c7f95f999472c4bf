//! Everything that `Set…` calls store, as plain data, with bits that say what a draw must look at again.
//!
//! The setters here trust their indices, which the device has checked. They raise a bit only for a real change.

mod block;
mod constants;
mod lights;
mod palettes;
mod setting;
mod tables;

use std::array::from_fn;

use bitflags::bitflags;
use d3d9_wgpu_data::change::update;
use glam::Mat4;

pub use self::block::StateBlock;
pub use self::constants::{Bank, Constants, Register};
pub use self::lights::Lights;
pub use self::palettes::Palettes;
pub use self::setting::Setting;
use crate::geometry::Extent;
use crate::object::Ref;
use crate::resource::{Buffer, Shader, Texture};
use crate::shader::Stage;
use crate::sys::*;
use crate::vertex::Declaration;

pub const RENDER_STATES: usize = 256;
pub const TEXTURE_STAGES: usize = 8;
pub const STAGE_STATES: usize = 33;
/// Sixteen pixel samplers, four vertex samplers, then the displacement map's, which no draw reads.
pub const SAMPLERS: usize = 21;
pub const SAMPLER_STATES: usize = 14;
pub const WORLD_MATRICES: usize = 256;
pub const CLIP_PLANES: usize = 6;
pub const STREAMS: usize = 16;
pub const MAX_ACTIVE_LIGHTS: usize = 8;
pub const SOFTWARE_ACTIVE_LIGHTS: usize = 255;
pub const MAX_POINT_SIZE: f32 = 256.0;
pub const PIXEL_FLOAT_CONSTANTS: usize = 224;

// Drivers take these four-character codes as commands, in place of a state's value.
const AMD_COVERAGE_ON: u32 = u32::from_le_bytes(*b"A2M1");
const AMD_COVERAGE_OFF: u32 = u32::from_le_bytes(*b"A2M0");
const AMD_INSTANCING: u32 = u32::from_le_bytes(*b"INST");
const AMD_FETCH4_ON: u32 = u32::from_le_bytes(*b"GET4");
const AMD_FETCH4_OFF: u32 = u32::from_le_bytes(*b"GET1");
const NVIDIA_COVERAGE_ON: u32 = u32::from_le_bytes(*b"ATOC");

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Dirty: u32 {
        /// What the two stages compute.
        const PROGRAM = 1 << 0;
        /// Rasterisation, the alpha, depth and stencil tests, and blending. Some of these are done by the shaders.
        const PIPELINE = 1 << 1;
        /// The render targets, and whether they are written as sRGB.
        const TARGETS = 1 << 2;
        /// The viewport, and the scissor rectangle and test.
        const VIEWPORT = 1 << 3;
        /// The stencil reference and the blend factor.
        const REFERENCES = 1 << 4;
        /// Textures, sampler states and the palette.
        const TEXTURES = 1 << 5;
        /// The declaration, strides, frequencies, and which streams have a buffer.
        const LAYOUT = 1 << 6;
        /// Stream buffers, their offsets, and the index buffer.
        const STREAMS = 1 << 7;
        const VERTEX_CONSTANTS = 1 << 8;
        const PIXEL_CONSTANTS = 1 << 9;
        const TRANSFORMS = 1 << 10;
        /// The material, the lights' values and the ambient colour.
        const LIGHTING = 1 << 11;
        /// Every other uniform value.
        const SHADING = 1 << 12;
    }
}

impl Dirty {
    #[inline]
    pub fn constants(stage: Stage) -> Self {
        match stage {
            Stage::Vertex => Self::VERTEX_CONSTANTS,
            Stage::Pixel => Self::PIXEL_CONSTANTS,
        }
    }
}

#[derive(Clone)]
pub struct Stream {
    /// What draws read. The application sees [`Self::bound`].
    pub buffer: Option<Ref<Buffer>>,
    pub offset: u32,
    pub stride: u32,
    pub frequency: u32,
    /// Whether the application has bound NULL in the buffer's place.
    is_unbound: bool,
}

impl Stream {
    pub fn bound(&self) -> Option<&Ref<Buffer>> {
        if self.is_unbound { None } else { self.buffer.as_ref() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    World(u8),
    View,
    Projection,
    Texture(u8),
}

pub struct State {
    pub dirty: Dirty,
    pub render: [u32; RENDER_STATES],
    pub stages: [[u32; STAGE_STATES]; TEXTURE_STAGES],
    pub samplers: [[u32; SAMPLER_STATES]; SAMPLERS],
    pub textures: [Option<Ref<Texture>>; SAMPLERS],
    /// Each matrix holds a `D3DMATRIX`'s bytes unchanged, so `m * v` is Direct3D's `v * M`.
    pub world: Box<[Mat4; WORLD_MATRICES]>,
    /// Every world matrix from this one on is the identity. It grows in steps, since shaders are specialised on it.
    pub worlds_in_use: u16,
    pub view: Mat4,
    pub projection: Mat4,
    pub texture_transforms: [Mat4; TEXTURE_STAGES],
    pub material: D3DMATERIAL9,
    pub lights: Lights,
    pub clip_planes: [[f32; 4]; CLIP_PLANES],
    pub viewport: D3DVIEWPORT9,
    pub scissor: RECT,
    pub streams: [Stream; STREAMS],
    /// The stride of the vertices that stand in for stream 0 during a `Draw…UP`, and 0 in other draws.
    pub user_stride: u32,
    pub indices: Option<Ref<Buffer>>,
    pub declaration: Option<Ref<Declaration>>,
    pub vertex_shader: Option<Ref<Shader>>,
    pub pixel_shader: Option<Ref<Shader>>,
    pub vertex_constants: Constants,
    pub pixel_constants: Constants,
    pub palettes: Palettes,
    pub patch_segments: f32,
    amd_coverage: bool,
    /// A bit for each sampler slot.
    fetch4_samplers: u32,
    /// A bit for each `D3DRS_WRAPn` that is not 0.
    wrapping_sets: u16,
}

/// Like [`update`], but touches the reference counts only for a change.
#[inline]
fn bind<T>(place: &mut Option<Ref<T>>, object: Option<&Ref<T>>) -> bool {
    let changed = place.as_ref() != object;
    if changed {
        *place = object.cloned();
    }
    changed
}

impl State {
    /// The viewport and scissor rectangle are empty until [`Self::cover_target`].
    pub fn new(auto_depth: bool, vertex_float_constants: usize) -> Self {
        let mut render = tables::RENDER.defaults;
        render[D3DRS_ZENABLE as usize] = auto_depth.into();

        let mut stages = [tables::STAGE.defaults; TEXTURE_STAGES];
        stages[0][D3DTSS_COLOROP as usize] = D3DTOP_MODULATE;
        stages[0][D3DTSS_ALPHAOP as usize] = D3DTOP_SELECTARG1;
        for (stage, index) in stages.iter_mut().zip(0..) {
            stage[D3DTSS_TEXCOORDINDEX as usize] = index;
        }

        Self {
            dirty: Dirty::all(),
            render,
            stages,
            samplers: [tables::SAMPLER.defaults; SAMPLERS],
            textures: Default::default(),
            world: Box::new([Mat4::IDENTITY; WORLD_MATRICES]),
            worlds_in_use: 8,
            view: Mat4::IDENTITY,
            projection: Mat4::IDENTITY,
            texture_transforms: [Mat4::IDENTITY; TEXTURE_STAGES],
            material: D3DMATERIAL9::default(),
            lights: Lights::default(),
            clip_planes: Default::default(),
            viewport: D3DVIEWPORT9::default(),
            scissor: RECT::default(),
            streams: from_fn(|_| Stream { buffer: None, offset: 0, stride: 0, frequency: 1, is_unbound: false }),
            user_stride: 0,
            indices: None,
            declaration: None,
            vertex_shader: None,
            pixel_shader: None,
            vertex_constants: Constants::new(vertex_float_constants),
            pixel_constants: Constants::new(PIXEL_FLOAT_CONSTANTS),
            palettes: Palettes::default(),
            patch_segments: 0.0,
            amd_coverage: false,
            fetch4_samplers: 0,
            wrapping_sets: 0,
        }
    }

    #[inline]
    pub fn render(&self, kind: D3DRENDERSTATETYPE) -> u32 {
        self.render[kind as usize]
    }

    #[inline]
    pub fn render_flag(&self, kind: D3DRENDERSTATETYPE) -> bool {
        self.render(kind) != 0
    }

    #[inline]
    pub fn render_float(&self, kind: D3DRENDERSTATETYPE) -> f32 {
        f32::from_bits(self.render(kind))
    }

    #[inline]
    pub fn stage(&self, stage: usize, kind: D3DTEXTURESTAGESTATETYPE) -> u32 {
        self.stages[stage][kind as usize]
    }

    #[inline]
    pub fn sampler(&self, slot: usize, kind: D3DSAMPLERSTATETYPE) -> u32 {
        self.samplers[slot][kind as usize]
    }

    /// `D3DSAMP_MIPMAPLODBIAS`, or 0 if that holds no bias.
    #[inline]
    pub fn lod_bias(&self, slot: usize) -> f32 {
        match self.sampler(slot, D3DSAMP_MIPMAPLODBIAS) {
            AMD_FETCH4_ON | AMD_FETCH4_OFF => 0.0,
            bits if f32::from_bits(bits).is_finite() => f32::from_bits(bits),
            _ => 0.0,
        }
    }

    #[inline]
    pub fn asks_for_fetch4(&self, slot: usize) -> bool {
        self.fetch4_samplers >> slot & 1 != 0
    }

    #[inline]
    pub fn wraps_coordinates(&self) -> bool {
        self.wrapping_sets != 0
    }

    /// `D3DRS_WRAPn` for a set of texture coordinates, or 0 if there is no such set.
    pub fn wrap_flags(&self, set: u32) -> u32 {
        match set {
            0..8 => self.render(D3DRS_WRAP0 + set),
            8..16 => self.render(D3DRS_WRAP8 + set - 8),
            _ => 0,
        }
    }

    /// Whether either vendor's switch asks for it. It acts only on a multisampled target.
    pub fn alpha_to_coverage(&self) -> bool {
        self.amd_coverage
            || self.render(D3DRS_ADAPTIVETESS_Y) == NVIDIA_COVERAGE_ON && self.render_flag(D3DRS_ALPHATESTENABLE)
    }

    pub fn transform(&self, which: Transform) -> &Mat4 {
        match which {
            Transform::World(index) => &self.world[usize::from(index)],
            Transform::View => &self.view,
            Transform::Projection => &self.projection,
            Transform::Texture(stage) => &self.texture_transforms[usize::from(stage)],
        }
    }

    #[inline]
    fn raise(&mut self, changed: bool, bits: Dirty) {
        if changed {
            self.dirty |= bits;
        }
    }

    #[inline]
    pub fn set_render(&mut self, kind: u8, value: u32) {
        let index = usize::from(kind);
        if self.render[index] == value {
            return;
        }
        match (kind.into(), value) {
            (D3DRS_POINTSIZE, AMD_COVERAGE_ON | AMD_COVERAGE_OFF) => {
                return self.set_amd_coverage(value == AMD_COVERAGE_ON);
            }
            (D3DRS_POINTSIZE, AMD_INSTANCING) => return,
            (kind @ D3DRS_WRAP0..=D3DRS_WRAP7, _) => self.note_wrapping(kind - D3DRS_WRAP0, value),
            (kind @ D3DRS_WRAP8..=D3DRS_WRAP15, _) => self.note_wrapping(kind - D3DRS_WRAP8 + 8, value),
            _ => {}
        }
        self.render[index] = value;
        self.dirty |= tables::RENDER.raises[index];
    }

    fn set_amd_coverage(&mut self, is_on: bool) {
        let changed = update(&mut self.amd_coverage, is_on);
        self.raise(changed, Dirty::PIPELINE);
    }

    fn note_wrapping(&mut self, set: u32, flags: u32) {
        self.wrapping_sets &= !(1 << set);
        self.wrapping_sets |= u16::from(flags != 0) << set;
    }

    #[inline]
    pub fn set_stage(&mut self, stage: usize, kind: usize, value: u32) {
        if update(&mut self.stages[stage][kind], value) {
            self.dirty |= tables::STAGE.raises[kind];
        }
    }

    #[inline]
    pub fn set_sampler(&mut self, slot: usize, kind: usize, value: u32) {
        if update(&mut self.samplers[slot][kind], value) {
            self.dirty |= tables::SAMPLER.raises[kind];
            // Fetch4 stays as it is until the other command comes, whatever bias is set between them.
            match (kind as u32, value) {
                (D3DSAMP_MIPMAPLODBIAS, AMD_FETCH4_ON) => self.fetch4_samplers |= 1 << slot,
                (D3DSAMP_MIPMAPLODBIAS, AMD_FETCH4_OFF) => self.fetch4_samplers &= !(1 << slot),
                _ => {}
            }
        }
    }

    #[inline]
    pub fn set_texture(&mut self, slot: usize, texture: Option<&Ref<Texture>>) {
        // A fixed-function stage without a texture is another program.
        self.raise(self.textures[slot].is_some() != texture.is_some(), Dirty::PROGRAM);
        let changed = bind(&mut self.textures[slot], texture);
        self.raise(changed, Dirty::TEXTURES);
    }

    #[inline]
    pub fn set_transform(&mut self, which: Transform, matrix: &Mat4) {
        let place = match which {
            Transform::World(index) => {
                if u16::from(index) + 1 >= self.worlds_in_use && *matrix != Mat4::IDENTITY {
                    let in_use = (u16::from(index) + 1).next_power_of_two();
                    self.raise(in_use != self.worlds_in_use, Dirty::PROGRAM);
                    self.worlds_in_use = in_use;
                }
                &mut self.world[usize::from(index)]
            }
            Transform::View => &mut self.view,
            Transform::Projection => {
                // How w comes about decides whether table fog uses w or z.
                self.raise(self.projection.row(3) != matrix.row(3), Dirty::PROGRAM);
                &mut self.projection
            }
            Transform::Texture(stage) => &mut self.texture_transforms[usize::from(stage)],
        };
        let changed = update(place, *matrix);
        self.raise(changed, Dirty::TRANSFORMS);
    }

    #[inline]
    pub fn set_material(&mut self, material: &D3DMATERIAL9) {
        let changed = update(&mut self.material, *material);
        self.raise(changed, Dirty::LIGHTING);
    }

    pub fn set_clip_plane(&mut self, index: usize, plane: [f32; 4]) {
        let changed = update(&mut self.clip_planes[index], plane);
        self.raise(changed, Dirty::SHADING);
    }

    pub fn set_viewport(&mut self, viewport: &D3DVIEWPORT9) {
        let changed = update(&mut self.viewport, *viewport);
        self.raise(changed, Dirty::VIEWPORT);
    }

    pub fn set_scissor(&mut self, scissor: &RECT) {
        let changed = update(&mut self.scissor, *scissor);
        self.raise(changed, Dirty::VIEWPORT);
    }

    /// Opens the viewport and the scissor rectangle to a whole render target.
    pub fn cover_target(&mut self, Extent { width, height, .. }: Extent) {
        self.set_viewport(&D3DVIEWPORT9 { X: 0, Y: 0, Width: width, Height: height, MinZ: 0.0, MaxZ: 1.0 });
        self.set_scissor(&RECT { left: 0, top: 0, right: width.cast_signed(), bottom: height.cast_signed() });
    }

    #[inline]
    pub fn set_stream(&mut self, index: usize, buffer: Option<&Ref<Buffer>>, offset: u32, stride: u32) {
        let stream = &mut self.streams[index];
        let reshaped = update(&mut stream.stride, stride) | (stream.buffer.is_some() != buffer.is_some());
        let moved = update(&mut stream.offset, offset) | bind(&mut stream.buffer, buffer);
        stream.is_unbound = false;
        self.raise(reshaped, Dirty::LAYOUT);
        self.raise(moved, Dirty::STREAMS);
    }

    /// Binds NULL as `SetStreamSource` does: the last buffer keeps feeding the stream until the scene ends. Operation
    /// Flashpoint: Red River draws from it.
    #[inline]
    pub fn unbind_stream(&mut self, index: usize) {
        self.streams[index].is_unbound = true;
    }

    /// Lets go of the buffers that feed streams which have been unbound.
    pub fn end_scene(&mut self) {
        for index in 0..STREAMS {
            if let Stream { is_unbound: true, offset, stride, .. } = self.streams[index] {
                self.set_stream(index, None, offset, stride);
            }
        }
    }

    #[inline]
    pub fn set_user_stride(&mut self, stride: u32) {
        let changed = update(&mut self.user_stride, stride);
        self.raise(changed, Dirty::LAYOUT | Dirty::STREAMS);
    }

    pub fn has_instance_data(&self) -> bool {
        let used = self.declaration.as_ref().map_or(0, |layout| layout.stream_mask());
        crate::bits::bits(used.into()).any(|index| self.streams[index].frequency & D3DSTREAMSOURCE_INSTANCEDATA != 0)
    }

    pub fn set_frequency(&mut self, index: usize, frequency: u32) {
        let changed = update(&mut self.streams[index].frequency, frequency);
        self.raise(changed, Dirty::LAYOUT);
    }

    #[inline]
    pub fn set_indices(&mut self, indices: Option<&Ref<Buffer>>) {
        let changed = bind(&mut self.indices, indices);
        self.raise(changed, Dirty::STREAMS);
    }

    #[inline]
    pub fn set_declaration(&mut self, declaration: Option<&Ref<Declaration>>) {
        let changed = bind(&mut self.declaration, declaration);
        self.raise(changed, Dirty::LAYOUT | Dirty::PROGRAM);
    }

    pub fn shader(&self, stage: Stage) -> Option<&Ref<Shader>> {
        match stage {
            Stage::Vertex => self.vertex_shader.as_ref(),
            Stage::Pixel => self.pixel_shader.as_ref(),
        }
    }

    #[inline]
    pub fn set_shader(&mut self, stage: Stage, shader: Option<&Ref<Shader>>) {
        let changed = match stage {
            Stage::Vertex => bind(&mut self.vertex_shader, shader),
            Stage::Pixel => bind(&mut self.pixel_shader, shader),
        };
        self.raise(changed, Dirty::PROGRAM);
    }
}
