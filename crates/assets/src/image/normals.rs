//! A normal map from a height map.
//!
//! As in D3DX, each normal leans away from the slope between the four texels at its corners.

use d3d9_wgpu_data::format::packed::Number;
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use glam::Vec3;

use super::coding::Coding;
use super::taps::fold_inside;
use super::{ALPHA, BLUE, Color, Dither, GREEN, RED, Source, Target, generate, luminance, to_colors};

/// Where a texel's height is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Height {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,
}

impl Height {
    fn of(self, color: Color) -> f32 {
        match self {
            Self::Red => color[RED],
            Self::Green => color[GREEN],
            Self::Blue => color[BLUE],
            Self::Alpha => color[ALPHA],
            Self::Luminance => luminance(color),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NormalMap {
    pub height: Height,
    /// How many texels high a height of 1 is.
    pub amplitude: f32,
    /// For x and y: whether the heights are mirrored past the edges. Otherwise they repeat.
    pub mirror: [bool; 2],
    /// Whether the normals point into the surface.
    pub inverts: bool,
    /// Whether alpha says how open each texel is to the sky. Otherwise it is 1.
    pub has_occlusion: bool,
}

impl NormalMap {
    /// From `D3DX_NORMALMAP` flags and one `D3DX_CHANNEL`.
    pub fn from_bits(flags: u32, channel: u32, amplitude: f32) -> Result<Self> {
        let height = match channel {
            D3DX_CHANNEL_RED => Height::Red,
            D3DX_CHANNEL_GREEN => Height::Green,
            D3DX_CHANNEL_BLUE => Height::Blue,
            D3DX_CHANNEL_ALPHA => Height::Alpha,
            D3DX_CHANNEL_LUMINANCE => Height::Luminance,
            _ => return Err(invalid!("{channel:#x} is not one D3DX_CHANNEL")),
        };
        if flags & !(D3DX_NORMALMAP_MIRROR | D3DX_NORMALMAP_INVERTSIGN | D3DX_NORMALMAP_COMPUTE_OCCLUSION) != 0 {
            return Err(invalid!("the flags {flags:#x} are not all of D3DX_NORMALMAP"));
        }
        let has = |flag| flags & flag != 0;
        Ok(Self {
            height,
            amplitude,
            mirror: [D3DX_NORMALMAP_MIRROR_U, D3DX_NORMALMAP_MIRROR_V].map(has),
            inverts: has(D3DX_NORMALMAP_INVERTSIGN),
            has_occlusion: has(D3DX_NORMALMAP_COMPUTE_OCCLUSION),
        })
    }

    /// Fills a target of the source's size. An unsigned format gets each normal scaled to the range from 0 to 1.
    pub fn compute(&self, source: &Source, target: Target) -> Result {
        let Extent { width, height, .. } = source.region.extent();
        let is_unsigned = Coding::of(target.texels.format)?.numbers()[RED] == Number::Unorm;
        let colors = to_colors(source)?;
        let height_at = |x: i64, y: i64| {
            let x = fold_inside(x, width, self.mirror[0]) as usize;
            let y = fold_inside(y, height, self.mirror[1]) as usize;
            self.height.of(colors[y * width as usize + x]) * self.amplitude
        };
        generate(target, Dither::None, |y, _, row| {
            let column = |x| [-1, 0, 1].map(|offset| height_at(x, i64::from(y) + offset));
            let mut around = [[0.0; 3], column(-1), column(0)];
            for (x, color) in (0..).zip(row) {
                around = [around[1], around[2], column(x + 1)];
                let normal = self.normal(&around);
                let stored = if is_unsigned { normal * 0.5 + 0.5 } else { normal };
                *color = stored.extend(if self.has_occlusion { openness(&around) } else { 1.0 }).to_array();
            }
        })
    }

    /// `around` holds three columns of heights.
    fn normal(&self, around: &[[f32; 3]; 3]) -> Vec3 {
        let [[top_left, _, bottom_left], _, [top_right, _, bottom_right]] = *around;
        let fall_rightward = (top_left + bottom_left - top_right - bottom_right) / 4.0;
        let fall_downward = (top_left + top_right - bottom_left - bottom_right) / 4.0;
        let normal = Vec3::new(fall_rightward, fall_downward, 1.0).normalize();
        if self.inverts { -normal } else { normal }
    }
}

/// 1 less the sine of the angle at which the neighbours rise above the middle, on average.
fn openness(around: &[[f32; 3]; 3]) -> f32 {
    let middle = around[1][1];
    let rise = around.as_flattened().iter().map(|height| (height - middle).max(0.0)).sum::<f32>() / 8.0;
    1.0 - rise / rise.hypot(1.0)
}
