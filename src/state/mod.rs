//! Everything that `Set…` calls store, as plain data, with [`Dirty`] bits that say what a draw must look at again.
//!
//! Nothing here reaches the GPU. A setter stores its value and raises a bit if that is a real change; it trusts its
//! indices, which the device has checked. [`State`] is one struct, whose setters are sorted by subject into this
//! folder's files. A [`StateBlock`] is a list of [`Setting`]s, each of which calls one setter when it is applied.

mod block;
mod constants;
mod dirty;
mod lights;
mod numbered;
mod palettes;
mod setting;
mod streams;
mod tables;
mod transforms;

use d3d9_wgpu_data::change::update;
use glam::Mat4;

pub use self::block::StateBlock;
pub use self::constants::{Bank, Constants, Register};
pub use self::dirty::Dirty;
pub use self::lights::Lights;
pub use self::palettes::Palettes;
pub use self::setting::Setting;
pub use self::streams::Stream;
pub use self::transforms::Transform;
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

pub struct State {
    pub dirty: Dirty,
    pub render: [u32; RENDER_STATES],
    pub stages: [[u32; STAGE_STATES]; TEXTURE_STAGES],
    pub samplers: [[u32; SAMPLER_STATES]; SAMPLERS],
    pub textures: [Option<Ref<Texture>>; SAMPLERS],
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
    pub indices: Option<Ref<Buffer>>,
    pub declaration: Option<Ref<Declaration>>,
    pub vertex_shader: Option<Ref<Shader>>,
    pub pixel_shader: Option<Ref<Shader>>,
    pub vertex_constants: Constants,
    pub pixel_constants: Constants,
    pub palettes: Palettes,
    pub patch_segments: f32,
    /// Whether AMD's command has switched alpha to coverage on.
    amd_coverage: bool,
    /// A bit for each sampler slot that has Fetch4 on.
    fetch4_samplers: u32,
    /// A bit for each `D3DRS_WRAPn` that is not 0.
    wrapping_sets: u16,
}

/// Like [`update`], but touches the reference counts only for a change.
#[inline]
fn bind<T>(bound: &mut Option<Ref<T>>, object: Option<&Ref<T>>) -> bool {
    let changed = bound.as_ref() != object;
    if changed {
        *bound = object.cloned();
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
            streams: Default::default(),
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
    fn raise(&mut self, changed: bool, bits: Dirty) {
        if changed {
            self.dirty |= bits;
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
    pub fn cover_target(&mut self, extent: Extent) {
        let Extent { width, height, .. } = extent;
        self.set_viewport(&D3DVIEWPORT9 { X: 0, Y: 0, Width: width, Height: height, MinZ: 0.0, MaxZ: 1.0 });
        self.set_scissor(&RECT { left: 0, top: 0, right: width.cast_signed(), bottom: height.cast_signed() });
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
