//! The value of each uniform, and the state that it follows.
//!
//! A linked stage lists the rows that it reads. [`depends_on`] says which dirty bits make them stale, and
//! [`Values::write`] fills them in. Both name every source, so a new one does not compile until it is in both.

use glam::{Mat4, Vec3, Vec4};

use crate::format::to_floats;
use crate::gpu::TextureBinding;
use crate::resource::ViewportMap;
use crate::shader::fixed::FixedUniform;
use crate::shader::uniform::{Run, UniformSource, Uniforms};
use crate::shader::{Stage, VertexStage};
use crate::state::{Dirty, MAX_POINT_SIZE, State};
use crate::sys::*;

type Row = [f32; 4];

/// The state whose change makes these uniforms stale.
pub fn depends_on(uniforms: &Uniforms, stage: Stage) -> Dirty {
    let of_run = |run: &Run| match *run {
        Run::Rows { source, .. } => source_depends_on(source, stage),
        Run::Literal(_) => Dirty::empty(),
    };
    uniforms.runs.iter().map(of_run).collect()
}

fn source_depends_on(source: UniformSource, stage: Stage) -> Dirty {
    use FixedUniform::*;
    use UniformSource::*;
    match source {
        Floats | Ints => Dirty::constants(stage),
        PositionOffset | InverseViewport | ClipToScreen | Fixed(ScreenToClip) => Dirty::VIEWPORT,
        DepthBias => Dirty::PIPELINE | Dirty::VIEWPORT,
        AlphaTest => Dirty::SHADING | Dirty::TARGETS,
        ClipPlanes => Dirty::SHADING | Dirty::TRANSFORMS,
        FilterLimits => Dirty::TEXTURES,
        PointSize | FogColor | TableFog | BumpMatrix | BumpLuminance | LodBias | BorderColor => Dirty::SHADING,
        Fixed(VertexFog | TweenFactor | TextureFactor | StageConstant) => Dirty::SHADING,
        Fixed(PointScale) => Dirty::SHADING | Dirty::VIEWPORT,
        Fixed(WorldViewProjection | Projection | WorldView | NormalMatrix | TextureMatrix) => Dirty::TRANSFORMS,
        Fixed(Material | Ambient) => Dirty::LIGHTING,
        Fixed(LightDiffuse | LightSpecular | LightAmbient | LightAttenuation | LightCone) => Dirty::LIGHTING,
        Fixed(LightPosition | LightDirection) => Dirty::LIGHTING | Dirty::TRANSFORMS,
    }
}

/// The viewport's depth range as wgpu takes it.
///
/// Windows widens a range that is reversed or nearly empty (Wine's `test_viewport`). From 0.5 up it leaves an empty one
/// alone, with which Space Marine draws at exactly one depth.
pub fn depth_range(viewport: &D3DVIEWPORT9) -> [f32; 2] {
    let near = viewport.MinZ.clamp(0.0, 1.0);
    let is_kept = near >= 0.5 && viewport.MaxZ >= near;
    let far = if is_kept { viewport.MaxZ } else { viewport.MaxZ.max(near + 0.001) };
    [near, far.min(1.0)]
}

/// The uniforms that the draw path works out from more than the state.
#[derive(Default)]
pub struct RasterUniforms {
    pub position_offset: [f32; 2],
    pub depth_bias: f32,
    /// How many steps the alpha test rounds to.
    pub alpha_steps: f32,
}

/// Everything that one stage's uniforms come from.
pub struct Values<'a> {
    pub state: &'a State,
    pub stage: Stage,
    pub vertex: &'a VertexStage,
    pub raster: &'a RasterUniforms,
    /// By sampler slot.
    pub textures: &'a [Option<TextureBinding>],
}

impl Values<'_> {
    #[inline(always)]
    pub fn write(&self, uniforms: &Uniforms, mut out: &mut [Row]) {
        for run in &uniforms.runs {
            let (rows, rest) = out.split_at_mut(run.rows());
            match *run {
                Run::Literal(bits) => rows[0] = bits.map(f32::from_bits),
                // A shader's own constants change for nearly every draw.
                Run::Rows { source: UniformSource::Floats, first, .. } => {
                    Rows { first: first.into(), out: rows }.copy_from(&self.state.constants(self.stage).floats);
                }
                Run::Rows { source, first, .. } => self.write_rows(source, Rows { first: first.into(), out: rows }),
            }
            out = rest;
        }
    }

    #[inline(never)]
    fn write_rows(&self, source: UniformSource, rows: Rows) {
        let state = self.state;
        let raster = self.raster;
        let stage_float = |stage, kind| f32::from_bits(state.stage(stage, kind));
        match source {
            UniformSource::Floats => rows.copy_from(&state.constants(self.stage).floats),
            UniformSource::Ints => {
                rows.each(|register| state.constants(self.stage).ints[register].map(|int| int as f32))
            }
            UniformSource::PositionOffset => rows.one([raster.position_offset[0], raster.position_offset[1], 0.0, 0.0]),
            UniformSource::DepthBias => rows.one([raster.depth_bias; 4]),
            UniformSource::ClipPlanes => rows.each(|plane| self.clip_plane(plane)),
            UniformSource::PointSize => rows.one([
                state.render_float(D3DRS_POINTSIZE),
                state.render_float(D3DRS_POINTSIZE_MIN),
                state.render_float(D3DRS_POINTSIZE_MAX).min(MAX_POINT_SIZE),
                0.0,
            ]),
            UniformSource::InverseViewport => {
                rows.one([1.0 / state.viewport.Width as f32, 1.0 / state.viewport.Height as f32, 0.0, 0.0]);
            }
            UniformSource::ClipToScreen => {
                let ViewportMap { scale, offset } = ViewportMap::new(&state.viewport);
                rows.each(|row| [scale, offset][row].extend(0.0).into());
            }
            UniformSource::FogColor => rows.one(to_floats(state.render(D3DRS_FOGCOLOR))),
            // With no length, table fog is a step and vertex fog hides everything (Wine's `fog_special_test`).
            UniformSource::TableFog => rows.one(self.fog(1e30)),
            UniformSource::AlphaTest => rows.one(self.alpha_test()),
            UniformSource::BumpMatrix => rows.each(|stage| {
                [D3DTSS_BUMPENVMAT00, D3DTSS_BUMPENVMAT01, D3DTSS_BUMPENVMAT10, D3DTSS_BUMPENVMAT11]
                    .map(|kind| stage_float(stage, kind))
            }),
            UniformSource::BumpLuminance => rows.each(|stage| {
                [stage_float(stage, D3DTSS_BUMPENVLSCALE), stage_float(stage, D3DTSS_BUMPENVLOFFSET), 0.0, 0.0]
            }),
            UniformSource::LodBias => rows.each(|slot| [state.lod_bias(slot).clamp(-16.0, 15.99); 4]),
            UniformSource::BorderColor => rows.each(|slot| to_floats(state.sampler(slot, D3DSAMP_BORDERCOLOR))),
            UniformSource::FilterLimits => rows.each(|slot| self.filter_limits(slot)),
            UniformSource::Fixed(source) => self.write_fixed_rows(source, rows),
        }
    }

    fn write_fixed_rows(&self, source: FixedUniform, rows: Rows) {
        let state = self.state;
        let world_view = |index: usize| state.view * state.world[index];
        let light = |index: usize| state.lights.active(index);
        match source {
            FixedUniform::WorldViewProjection => rows.matrices(4, |_| state.projection * world_view(0)),
            FixedUniform::Projection => rows.matrices(4, |_| state.projection),
            FixedUniform::WorldView => rows.matrices(3, world_view),
            // Under a matrix with no inverse, normals stay as they are. Fruit Ninja flattens z so.
            FixedUniform::NormalMatrix => {
                rows.matrices(3, |index| inverse(world_view(index)).unwrap_or(Mat4::IDENTITY).transpose());
            }
            FixedUniform::TextureMatrix => rows.matrices(4, |stage| state.texture_transforms[stage]),
            FixedUniform::ScreenToClip => {
                let [near, far] = depth_range(&state.viewport);
                let to_screen = ViewportMap::new(&D3DVIEWPORT9 { MinZ: near, MaxZ: far, ..state.viewport });
                let scale = Vec3::select(to_screen.scale.cmpeq(Vec3::ZERO), Vec3::ZERO, to_screen.scale.recip());
                rows.each(|row| [scale, -to_screen.offset * scale][row].extend(0.0).into());
            }
            FixedUniform::Material => {
                let D3DMATERIAL9 { Diffuse, Ambient, Specular, Emissive, Power } = &state.material;
                rows.copy_from(&[color(Diffuse), color(Ambient), color(Specular), color(Emissive), [*Power; 4]]);
            }
            FixedUniform::Ambient => rows.one(to_floats(state.render(D3DRS_AMBIENT))),
            FixedUniform::LightDiffuse => rows.each(|index| color(&light(index).Diffuse)),
            FixedUniform::LightSpecular => rows.each(|index| color(&light(index).Specular)),
            FixedUniform::LightAmbient => rows.each(|index| color(&light(index).Ambient)),
            FixedUniform::LightPosition => rows.each(|index| light_position(light(index), &state.view)),
            FixedUniform::LightDirection => rows.each(|index| light_direction(light(index), &state.view)),
            FixedUniform::LightAttenuation => rows.each(|index| {
                let light = light(index);
                [light.Attenuation0, light.Attenuation1, light.Attenuation2, 0.0]
            }),
            FixedUniform::LightCone => rows.each(|index| light_cone(light(index))),
            FixedUniform::VertexFog => rows.one(self.fog(0.0)),
            FixedUniform::PointScale => rows.one([
                state.render_float(D3DRS_POINTSCALE_A),
                state.render_float(D3DRS_POINTSCALE_B),
                state.render_float(D3DRS_POINTSCALE_C),
                state.viewport.Height as f32,
            ]),
            FixedUniform::TweenFactor => rows.one([state.render_float(D3DRS_TWEENFACTOR); 4]),
            FixedUniform::TextureFactor => rows.one(to_floats(state.render(D3DRS_TEXTUREFACTOR))),
            FixedUniform::StageConstant => rows.each(|stage| to_floats(state.stage(stage, D3DTSS_CONSTANT))),
        }
    }

    /// Each comparison keeps the steps in one range, or for `D3DCMP_NOTEQUAL` those outside it.
    fn alpha_test(&self) -> Row {
        let steps = self.raster.alpha_steps;
        let reference = f32::from(self.state.render(D3DRS_ALPHAREF) as u8) * (steps / 255.0);
        let (centre, sign, limit) = match self.state.render(D3DRS_ALPHAFUNC) {
            D3DCMP_LESS => (0.0, 1.0, reference - 0.5),
            D3DCMP_LESSEQUAL => (0.0, 1.0, reference + 0.5),
            D3DCMP_GREATER => (0.0, -1.0, -(reference + 0.5)),
            D3DCMP_GREATEREQUAL => (0.0, -1.0, -(reference - 0.5)),
            D3DCMP_NOTEQUAL => (reference, -1.0, -0.5),
            _ => (reference, 1.0, 0.5),
        };
        [steps, centre, sign, limit]
    }

    /// In clip space. Fixed function has its planes in world space.
    fn clip_plane(&self, index: usize) -> Row {
        let plane = self.state.clip_planes[index];
        if !matches!(self.vertex, VertexStage::Fixed(_)) {
            return plane;
        }
        let to_clip = self.state.projection * self.state.view;
        // A matrix with no inverse stands for its own, which keeps the plane finite.
        (inverse(to_clip).unwrap_or(to_clip).transpose() * Vec4::from(plane)).into()
    }

    /// `scale_of_no_length` stands for one over the fog's length where that is 0.
    fn fog(&self, scale_of_no_length: f32) -> Row {
        let start = self.state.render_float(D3DRS_FOGSTART);
        let end = self.state.render_float(D3DRS_FOGEND);
        let scale = if start == end { scale_of_no_length } else { (end - start).recip() };
        [end, scale, self.state.render_float(D3DRS_FOGDENSITY), 0.0]
    }

    fn filter_limits(&self, slot: usize) -> Row {
        let Some(Some(TextureBinding { image, view, sampling })) = self.textures.get(slot) else { return [0.0; 4] };
        let last_level = image.desc.levels.saturating_sub(u32::from(view.first_level) + 1);
        [sampling.first_level.into(), last_level as f32, sampling.anisotropy.into(), 0.0]
    }
}

/// The place for some rows of a source, from row `first` on.
struct Rows<'a> {
    first: usize,
    out: &'a mut [Row],
}

impl Rows<'_> {
    /// For a source of one row.
    #[inline]
    fn one(self, row: Row) {
        self.out[0] = row;
    }

    #[inline]
    fn each(self, value_of: impl Fn(usize) -> Row) {
        for (row, out) in (self.first..).zip(self.out) {
            *out = value_of(row);
        }
    }

    /// Rows that `source` lacks are 0.
    #[inline]
    fn copy_from(self, source: &[Row]) {
        let source = source.get(self.first..).unwrap_or_default();
        let (present, missing) = self.out.split_at_mut(source.len().min(self.out.len()));
        present.copy_from_slice(&source[..present.len()]);
        if !missing.is_empty() {
            missing.fill([0.0; 4]);
        }
    }

    /// For a source that is a list of matrices of `height` rows each.
    #[inline]
    fn matrices(self, height: usize, matrix: impl Fn(usize) -> Mat4) {
        let mut matrix_rows = [[0.0; 4]; 4];
        for (row, out) in (self.first..).zip(self.out) {
            if row == self.first || row % height == 0 {
                matrix_rows = matrix(row / height).transpose().to_cols_array_2d();
            }
            *out = matrix_rows[row % height];
        }
    }
}

fn color(value: &D3DCOLORVALUE) -> Row {
    [value.r, value.g, value.b, value.a]
}

fn vector(value: &D3DVECTOR) -> Vec3 {
    Vec3::new(value.x, value.y, value.z)
}

fn inverse(matrix: Mat4) -> Option<Mat4> {
    Some(matrix.inverse()).filter(Mat4::is_finite)
}

fn light_position(light: &D3DLIGHT9, view: &Mat4) -> Row {
    (*view * vector(&light.Position).extend(1.0)).with_w(light.Range).into()
}

fn light_direction(light: &D3DLIGHT9, view: &Mat4) -> Row {
    let to_light = *view * -vector(&light.Direction).extend(0.0);
    to_light.truncate().normalize_or_zero().extend(light.Falloff).into()
}

fn light_cone(light: &D3DLIGHT9) -> Row {
    let inner = (light.Theta / 2.0).cos();
    let outer = (light.Phi / 2.0).cos();
    [outer, (inner - outer).max(1e-20).recip(), 0.0, 0.0]
}
