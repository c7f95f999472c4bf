//! Colours, regions, matrices and lights: the small structs that are passed to Direct3D as they are.

use std::fmt;

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu_sys::*;

use super::{Basis, Degree, LightType, mirror};
use crate::marshal::Mirror;

/// `D3DCOLOR`: `0xAARRGGBB`. It is also a texel of `A8R8G8B8`, and a vertex's diffuse or specular colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(pub u32);

impl Color {
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::rgba(red, green, blue, 255)
    }

    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }

    pub const fn to_rgba(self) -> [u8; 4] {
        self.0.rotate_left(8).to_be_bytes()
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Color({:#010x})", self.0)
    }
}

/// `D3DMATRIX`, row after row. A vector is a row on its left, so the translation is in the last row. That is the
/// order of glam's `to_cols_array_2d`.
pub type Matrix = [[f32; 4]; 4];

impl Mirror for Matrix {
    type Raw = D3DMATRIX;
}

mirror! {
    /// `RECT`. The right and bottom edges are outside it.
    #[derive(Default, Eq, Hash)]
    Rect = RECT {
        left: i32 = left,
        top: i32 = top,
        right: i32 = right,
        bottom: i32 = bottom,
    }
}

impl Rect {
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

mirror! {
    /// `POINT`.
    #[derive(Default, Eq, Hash)]
    Point = POINT {
        x: i32 = x,
        y: i32 = y,
    }
}

mirror! {
    /// `D3DBOX`: a part of a volume. The right, bottom and back faces are outside it.
    #[derive(Default, Eq, Hash)]
    Box3 = D3DBOX {
        left: u32 = Left,
        top: u32 = Top,
        right: u32 = Right,
        bottom: u32 = Bottom,
        front: u32 = Front,
        back: u32 = Back,
    }
}

mirror! {
    /// `D3DVIEWPORT9`. The default spans the depths from 0 to 1.
    Viewport = D3DVIEWPORT9 {
        x: u32 = X,
        y: u32 = Y,
        width: u32 = Width,
        height: u32 = Height,
        min_z: f32 = MinZ,
        max_z: f32 = MaxZ,
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { max_z: 1.0, ..Self::zeroed() }
    }
}

mirror! {
    /// `D3DMATERIAL9`. Each colour is red, green, blue and alpha.
    #[derive(Default)]
    Material = D3DMATERIAL9 {
        diffuse: [f32; 4] = Diffuse,
        ambient: [f32; 4] = Ambient,
        specular: [f32; 4] = Specular,
        emissive: [f32; 4] = Emissive,
        /// The exponent of the highlight.
        power: f32 = Power,
    }
}

mirror! {
    /// `D3DLIGHT9`. The default is Direct3D's: a white directional light along z.
    Light = D3DLIGHT9 {
        kind: LightType = Type,
        diffuse: [f32; 4] = Diffuse,
        specular: [f32; 4] = Specular,
        ambient: [f32; 4] = Ambient,
        position: [f32; 3] = Position,
        direction: [f32; 3] = Direction,
        range: f32 = Range,
        falloff: f32 = Falloff,
        constant_attenuation: f32 = Attenuation0,
        linear_attenuation: f32 = Attenuation1,
        quadratic_attenuation: f32 = Attenuation2,
        /// The angle of a spotlight's inner cone, in radians.
        theta: f32 = Theta,
        /// The angle of its outer cone.
        phi: f32 = Phi,
    }
}

impl Default for Light {
    fn default() -> Self {
        Self {
            kind: LightType::DIRECTIONAL,
            diffuse: [1.0, 1.0, 1.0, 0.0],
            direction: [0.0, 0.0, 1.0],
            ..Self::zeroed()
        }
    }
}

mirror! {
    /// `D3DCLIPSTATUS9`: the `D3DCS` bits of the planes that any, and that all, processed vertices were outside.
    #[derive(Default, Eq)]
    ClipStatus = D3DCLIPSTATUS9 {
        union: u32 = ClipUnion,
        intersection: u32 = ClipIntersection,
    }
}

mirror! {
    /// `PALETTEENTRY`.
    #[derive(Default, Eq, Hash)]
    PaletteEntry = PALETTEENTRY {
        red: u8 = peRed,
        green: u8 = peGreen,
        blue: u8 = peBlue,
        alpha: u8 = peFlags,
    }
}

mirror! {
    /// `D3DRECTPATCH_INFO`: where a rectangular patch's control points lie in the streams.
    RectPatch = D3DRECTPATCH_INFO {
        first_column: u32 = StartVertexOffsetWidth,
        first_row: u32 = StartVertexOffsetHeight,
        width: u32 = Width,
        height: u32 = Height,
        /// In vertices, from a row to the next.
        stride: u32 = Stride,
        basis: Basis = Basis,
        degree: Degree = Degree,
    }
}

mirror! {
    /// `D3DTRIPATCH_INFO`: where a triangular patch's control points lie in the streams.
    TriPatch = D3DTRIPATCH_INFO {
        first_vertex: u32 = StartVertexOffset,
        vertex_count: u32 = NumVertices,
        basis: Basis = Basis,
        degree: Degree = Degree,
    }
}
