//! The shape of a line: its width, dashes and soft edges, as quads.

use d3d9_wgpu_sys::D3DCOLOR;
use glam::{Vec2, Vec3, vec2};

use crate::helpers::stream::{Quad, Vertex};

pub const PATTERN_BITS: u32 = u32::BITS;

pub struct Pen {
    /// In pixels.
    pub width: f32,
    /// From the lowest bit on, whether each step along the line is drawn.
    pub pattern: u32,
    /// The pixels to a step.
    pub pattern_scale: f32,
    pub is_antialiased: bool,
    /// Whether width and length are measured along the screen's axes, as OpenGL does unless it antialiases.
    pub is_like_opengl: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { width: 1.0, pattern: u32::MAX, pattern_scale: 1.0, is_antialiased: false, is_like_opengl: false }
    }
}

/// An edge that runs along the line.
#[derive(Clone, Copy)]
struct Rail {
    /// The distance to the side.
    offset: f32,
    color: D3DCOLOR,
}

impl Pen {
    /// Whether the device's own lines look the same.
    pub fn is_plain(&self) -> bool {
        self.width == 1.0 && self.pattern == u32::MAX && !self.is_antialiased
    }

    /// The line from one side to the other. A soft edge fades over one pixel, as the share of it that is covered does.
    fn rails(&self, color: D3DCOLOR) -> Vec<Rail> {
        let half = self.width / 2.0;
        if !self.is_antialiased {
            return [-half, half].map(|offset| Rail { offset, color }).into();
        }
        let rail = |offset, coverage: f32| {
            let alpha = ((color >> 24) as f32 * coverage).round() as u32;
            Rail { offset, color: alpha << 24 | color & 0xff_ffff }
        };
        let outer = half + 0.5;
        let inner = (half - 0.5).abs();
        let peak = self.width.min(1.0);
        vec![rail(-outer, 0.0), rail(-inner, peak), rail(inner, peak), rail(outer, 0.0)]
    }

    /// The length of a segment, and the way across it.
    fn measure(&self, along: Vec2) -> (f32, Vec2) {
        if self.is_antialiased || !self.is_like_opengl {
            (along.length(), along.normalize_or_zero().perp())
        } else if along.x.abs() >= along.y.abs() {
            (along.x.abs(), Vec2::Y)
        } else {
            (along.y.abs(), Vec2::X)
        }
    }

    /// The first texture coordinate counts repeats of the pattern, which runs on from one segment to the next.
    pub fn quads(&self, points: &[Vec3], color: D3DCOLOR) -> Vec<Quad> {
        let rails = self.rails(color);
        let period = PATTERN_BITS as f32 * self.pattern_scale;
        // The first point is the middle of a pixel, so half a pixel into the pattern.
        let mut phase = 0.5 / period;
        let mut quads = Vec::new();
        for segment in points.windows(2) {
            let (length, across) = self.measure((segment[1] - segment[0]).truncate());
            if length == 0.0 || !length.is_finite() {
                continue;
            }
            let phases = [phase, phase + length / period];
            let corner = |end: usize, rail: Rail| Vertex {
                position: segment[end] + (across * rail.offset).extend(0.0),
                color: rail.color,
                texcoord: vec2(phases[end], 0.5),
            };
            for sides in rails.windows(2) {
                quads.push([corner(0, sides[0]), corner(0, sides[1]), corner(1, sides[0]), corner(1, sides[1])]);
            }
            phase = phases[1].fract();
        }
        quads
    }
}
