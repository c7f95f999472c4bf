//! The value of each uniform, and the state that it follows.

use glam::{Mat4, Vec3, Vec4};

use crate::format::to_floats;
use crate::resource::ViewportMap;
use crate::shader::fixed::FixedSource;
use crate::shader::uniform::{Run, Source, Uniforms};
use crate::shader::{Stage, VertexStage};
use crate::state::{Dirty, MAX_POINT_SIZE, State};
use crate::sys::*;

type Row = [f32; 4];

/// The state whose change makes these uniforms stale.
pub fn depends_on(uniforms: &Uniforms, stage: Stage) -> Dirty {
    let bits = |run: &Run| {
        let Run::Rows { source, .. } = run else { return Dirty::empty() };
        match source {
            Source::Floats | Source::Ints if stage == Stage::Vertex => Dirty::VERTEX_CONSTANTS,
            Source::Floats | Source::Ints => Dirty::PIXEL_CONSTANTS,
            Source::PositionOffset | Source::InverseViewport | Source::ClipToScreen => {
                Dirty::VIEWPORT | Dirty::PIPELINE
            }
            Source::ClipPlanes => Dirty::SHADING | Dirty::TRANSFORMS,
            Source::Fixed(FixedSource::ScreenToClip | FixedSource::PointScale) => Dirty::VIEWPORT | Dirty::SHADING,
            Source::Fixed(source) if *source <= FixedSource::TextureMatrix => Dirty::TRANSFORMS,
            Source::Fixed(source) if (FixedSource::Material..=FixedSource::LightCone).contains(source) => {
                Dirty::LIGHTING | Dirty::TRANSFORMS
            }
            _ => Dirty::SHADING,
        }
    };
    uniforms.runs.iter().map(bits).collect()
}

/// The viewport's depth range as wgpu takes it. Like Windows, it is never empty or reversed.
pub fn depth_range(viewport: &D3DVIEWPORT9) -> [f32; 2] {
    let near = viewport.MinZ.clamp(0.0, 1.0);
    [near, viewport.MaxZ.max(near + 0.001).min(1.0)]
}

pub struct Values<'a> {
    pub state: &'a State,
    pub stage: Stage,
    pub vertex: &'a VertexStage,
    pub position_offset: Row,
}

fn color(value: &D3DCOLORVALUE) -> Row {
    [value.r, value.g, value.b, value.a]
}

fn vector(value: &D3DVECTOR) -> Vec3 {
    Vec3::new(value.x, value.y, value.z)
}

/// A matrix with no inverse stands for its own, which keeps what it does to directions finite.
fn inverse(matrix: Mat4) -> Mat4 {
    Some(matrix.inverse()).filter(Mat4::is_finite).unwrap_or(matrix)
}

/// Fills `out` with rows of a list of matrices that have `height` rows each, starting at row `first`.
#[inline]
fn matrix_rows(out: &mut [Row], first: usize, height: usize, matrix: impl Fn(usize) -> Mat4) {
    let mut rows = [[0.0; 4]; 4];
    for (row, out) in (first..).zip(out) {
        if row == first || row % height == 0 {
            rows = matrix(row / height).transpose().to_cols_array_2d();
        }
        *out = rows[row % height];
    }
}

impl Values<'_> {
    pub fn write(&self, uniforms: &Uniforms, mut out: &mut [Row]) {
        for run in &uniforms.runs {
            let (rows, rest) = out.split_at_mut(run.rows());
            match *run {
                Run::Literal(bits) => rows[0] = bits.map(f32::from_bits),
                Run::Rows { source, first, .. } => self.write_rows(source, first.into(), rows),
            }
            out = rest;
        }
    }

    fn write_rows(&self, source: Source, first: usize, out: &mut [Row]) {
        let state = self.state;
        match source {
            Source::Floats => {
                let floats = state.constants(self.stage).floats.get(first..).unwrap_or_default();
                let (present, missing) = out.split_at_mut(floats.len().min(out.len()));
                present.copy_from_slice(&floats[..present.len()]);
                missing.fill([0.0; 4]);
            }
            Source::Fixed(FixedSource::WorldViewProjection) => {
                matrix_rows(out, first, 4, |_| state.projection * (state.view * state.world[0]))
            }
            Source::Fixed(FixedSource::Projection) => matrix_rows(out, first, 4, |_| state.projection),
            Source::Fixed(FixedSource::WorldView) => {
                matrix_rows(out, first, 3, |index| state.view * state.world[index])
            }
            Source::Fixed(FixedSource::NormalMatrix) => {
                matrix_rows(out, first, 3, |index| inverse(state.view * state.world[index]).transpose())
            }
            Source::Fixed(FixedSource::TextureMatrix) => {
                matrix_rows(out, first, 4, |stage| state.texture_transforms[stage])
            }
            Source::Fixed(source) => (first..).zip(out).for_each(|(row, out)| *out = self.fixed_row(source, row)),
            _ => (first..).zip(out).for_each(|(row, out)| *out = self.row(source, row)),
        }
    }

    fn fog(&self, scale_of_no_length: f32) -> Row {
        let [start, end, density] =
            [D3DRS_FOGSTART, D3DRS_FOGEND, D3DRS_FOGDENSITY].map(|kind| self.state.render_float(kind));
        [end, if start == end { scale_of_no_length } else { (end - start).recip() }, density, 0.0]
    }

    fn row(&self, source: Source, row: usize) -> Row {
        let state = self.state;
        let stage_float = |kind: u32| f32::from_bits(state.stages[row][kind as usize]);
        match source {
            Source::Ints => state.constants(self.stage).ints[row].map(|int| int as f32),
            Source::PositionOffset => self.position_offset,
            // Fixed function has its planes in world space.
            Source::ClipPlanes if matches!(self.vertex, VertexStage::Fixed(_)) => {
                (inverse(state.projection * state.view).transpose() * Vec4::from(state.clip_planes[row])).into()
            }
            Source::ClipPlanes => state.clip_planes[row],
            Source::PointSize => {
                let [size, least, most] =
                    [D3DRS_POINTSIZE, D3DRS_POINTSIZE_MIN, D3DRS_POINTSIZE_MAX].map(|it| state.render_float(it));
                [size, least, most.min(MAX_POINT_SIZE), 0.0]
            }
            Source::InverseViewport => {
                [1.0 / state.viewport.Width as f32, 1.0 / state.viewport.Height as f32, 0.0, 0.0]
            }
            Source::ClipToScreen => {
                let ViewportMap { scale, offset } = ViewportMap::new(&state.viewport);
                [scale, offset][row].extend(0.0).into()
            }
            Source::FogColor => to_floats(state.render(D3DRS_FOGCOLOR)),
            // With no length, table fog is a step and vertex fog hides everything (Wine's `fog_special_test`).
            Source::TableFog => self.fog(1e30),
            Source::AlphaReference => [f32::from(state.render(D3DRS_ALPHAREF) as u8); 4],
            Source::BumpMatrix => {
                [D3DTSS_BUMPENVMAT00, D3DTSS_BUMPENVMAT01, D3DTSS_BUMPENVMAT10, D3DTSS_BUMPENVMAT11].map(stage_float)
            }
            Source::BumpLuminance => [stage_float(D3DTSS_BUMPENVLSCALE), stage_float(D3DTSS_BUMPENVLOFFSET), 0.0, 0.0],
            Source::LodBias => {
                [f32::from_bits(state.samplers[row][D3DSAMP_MIPMAPLODBIAS as usize]).clamp(-16.0, 15.99); 4]
            }
            Source::BorderColor => to_floats(state.samplers[row][D3DSAMP_BORDERCOLOR as usize]),
            Source::Floats | Source::Fixed(_) => [0.0; 4],
        }
    }

    fn fixed_row(&self, source: FixedSource, row: usize) -> Row {
        let (state, material) = (self.state, &self.state.material);
        match source {
            FixedSource::ScreenToClip => {
                let [near, far] = depth_range(&state.viewport);
                let ViewportMap { scale, offset } =
                    ViewportMap::new(&D3DVIEWPORT9 { MinZ: near, MaxZ: far, ..state.viewport });
                let scale = Vec3::select(scale.cmpeq(Vec3::ZERO), Vec3::ZERO, scale.recip());
                [scale, -offset * scale][row].extend(0.0).into()
            }
            FixedSource::Material => [&material.Diffuse, &material.Ambient, &material.Specular, &material.Emissive]
                .get(row)
                .map_or([material.Power; 4], |value| color(value)),
            FixedSource::Ambient => to_floats(state.render(D3DRS_AMBIENT)),
            FixedSource::VertexFog => self.fog(0.0),
            FixedSource::PointScale => {
                let [a, b, c] =
                    [D3DRS_POINTSCALE_A, D3DRS_POINTSCALE_B, D3DRS_POINTSCALE_C].map(|kind| state.render_float(kind));
                [a, b, c, state.viewport.Height as f32]
            }
            FixedSource::TweenFactor => [state.render_float(D3DRS_TWEENFACTOR); 4],
            FixedSource::TextureFactor => to_floats(state.render(D3DRS_TEXTUREFACTOR)),
            FixedSource::StageConstant => to_floats(state.stages[row][D3DTSS_CONSTANT as usize]),
            _ => state.lights.active().nth(row).map_or([0.0; 4], |light| light_row(source, light, &state.view)),
        }
    }
}

fn light_row(source: FixedSource, light: &D3DLIGHT9, view: &Mat4) -> Row {
    match source {
        FixedSource::LightDiffuse => color(&light.Diffuse),
        FixedSource::LightSpecular => color(&light.Specular),
        FixedSource::LightAmbient => color(&light.Ambient),
        FixedSource::LightPosition => (*view * vector(&light.Position).extend(1.0)).with_w(light.Range).into(),
        FixedSource::LightDirection => {
            (*view * -vector(&light.Direction).extend(0.0)).truncate().normalize_or_zero().extend(light.Falloff).into()
        }
        FixedSource::LightAttenuation => [light.Attenuation0, light.Attenuation1, light.Attenuation2, 0.0],
        _ => {
            let [inner, outer] = [light.Theta, light.Phi].map(|angle| (angle / 2.0).cos());
            [outer, (inner - outer).max(1e-20).recip(), 0.0, 0.0]
        }
    }
}
