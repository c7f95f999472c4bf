//! What a `D3DX_FILTER` word asks for: a kernel, what lies past the edges, dithering and gamma.

use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

/// How a texel is made from those of an image of another size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kernel {
    /// No scaling: the source is cropped, or padded with transparent black.
    #[default]
    None,
    Point,
    /// From the nearest two texels on each axis.
    Linear,
    /// The mean of the linearly interpolated source over the texel's area.
    Triangle,
    /// The mean of two texels on each axis. It serves only to halve; any other change of size takes the triangle.
    Box,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dither {
    #[default]
    None,
    Ordered,
    Diffusion,
}

/// The default changes nothing but the format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub kernel: Kernel,
    /// For x, y and z: whether the image is mirrored past its edges. Otherwise it repeats.
    pub mirror: [bool; 3],
    pub dither: Dither,
    /// Whether the source is gamma-encoded, and has to be made linear.
    pub srgb_in: bool,
    /// Whether the result is to be gamma-encoded.
    pub srgb_out: bool,
}

const KERNELS: [(u32, Kernel); 5] = [
    (D3DX_FILTER_NONE, Kernel::None),
    (D3DX_FILTER_POINT, Kernel::Point),
    (D3DX_FILTER_LINEAR, Kernel::Linear),
    (D3DX_FILTER_TRIANGLE, Kernel::Triangle),
    (D3DX_FILTER_BOX, Kernel::Box),
];

const OPTIONS: u32 = D3DX_FILTER_MIRROR | D3DX_FILTER_DITHER | D3DX_FILTER_DITHER_DIFFUSION | D3DX_FILTER_SRGB;

impl Filter {
    /// From one `D3DX_FILTER` kernel and any options. What `D3DX_DEFAULT` means is for the caller to say.
    pub fn from_bits(bits: u32) -> Result<Self> {
        let Some(&(_, kernel)) = KERNELS.iter().find(|(number, _)| *number == bits & !OPTIONS) else {
            return Err(invalid!("the filter {bits:#x} is not one D3DX_FILTER kernel with known options"));
        };
        let has = |flag| bits & flag != 0;
        let dither = if has(D3DX_FILTER_DITHER_DIFFUSION) {
            Dither::Diffusion
        } else if has(D3DX_FILTER_DITHER) {
            Dither::Ordered
        } else {
            Dither::None
        };
        Ok(Self {
            kernel,
            mirror: [D3DX_FILTER_MIRROR_U, D3DX_FILTER_MIRROR_V, D3DX_FILTER_MIRROR_W].map(has),
            dither,
            srgb_in: has(D3DX_FILTER_SRGB_IN),
            srgb_out: has(D3DX_FILTER_SRGB_OUT),
        })
    }

    /// Whether colours come out with another gamma than they went in with.
    pub fn changes_gamma(&self) -> bool {
        self.srgb_in != self.srgb_out
    }

    /// The power that makes the source linear. Where it is undone again, D3DX settles for squares.
    pub(super) fn gamma(&self) -> f32 {
        if self.changes_gamma() { GAMMA } else { 2.0 }
    }
}

/// What D3DX calls sRGB is a plain power curve.
pub(super) const GAMMA: f32 = 2.2;

/// Raises red, green and blue to a power.
pub(super) fn apply_gamma(colors: &mut [super::Color], exponent: f32) {
    for value in colors.iter_mut().flat_map(|color| &mut color[..super::ALPHA]) {
        let base = value.max(0.0);
        *value = match exponent {
            2.0 => base * base,
            0.5 => base.sqrt(),
            _ => base.powf(exponent),
        };
    }
}
