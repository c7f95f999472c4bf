//! How D3DX finds colours in each format. It mostly follows from the format's layout, but D3DX also reads some formats
//! that a GPU cannot sample, and a few in its own way.

use d3d9_wgpu_data::format::packed::{Number, Packed};
use d3d9_wgpu_data::format::{Compression, Format, Layout};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;

use super::{ALPHA, BLUE, RED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coding {
    /// Each texel is a run of bit fields.
    Fields(Packed),
    /// Two signed fields, and a blue that makes them a unit vector.
    UnitVector,
    Indexed,
    Blocks {
        compression: Compression,
        premultiplied: bool,
    },
    Yuv,
    /// Two texels in four bytes, each with its own green. The offsets are those of their channels.
    SharedRedAndBlue([[usize; 3]; 2]),
}

/// The fields of a [`Coding::UnitVector`].
pub(super) const UNIT_VECTOR: Packed = Packed::named("V8U8");

/// The formats that are not read as their layout says.
const EXCEPTIONS: [(D3DFORMAT, Coding); 9] = [
    (D3DFMT_X8L8V8U8, Coding::Fields(Packed::named("X8A8V8U8"))),
    (D3DFMT_L6V5U5, Coding::Fields(Packed::named("A6V5U5"))),
    (D3DFMT_D16_LOCKABLE, Coding::Fields(Packed::named("L16"))),
    (D3DFMT_D32F_LOCKABLE, Coding::Fields(Packed::named("R32F"))),
    (D3DFMT_CxV8U8, Coding::UnitVector),
    (D3DFMT_DXT2, Coding::Blocks { compression: Compression::Bc2, premultiplied: true }),
    (D3DFMT_DXT4, Coding::Blocks { compression: Compression::Bc3, premultiplied: true }),
    (D3DFMT_R8G8_B8G8, Coding::SharedRedAndBlue([[1, 0, 3], [1, 2, 3]])),
    (D3DFMT_G8R8_G8B8, Coding::SharedRedAndBlue([[0, 1, 2], [0, 3, 2]])),
];

impl Coding {
    pub fn find(format: &Format) -> Option<Self> {
        if let Some((_, coding)) = EXCEPTIONS.iter().find(|(id, _)| *id == format.id) {
            return Some(*coding);
        }
        match format.layout {
            Layout::Packed(packed) => Some(Self::Fields(packed)),
            Layout::Indexed => Some(Self::Indexed),
            Layout::Compressed(compression) => Some(Self::Blocks { compression, premultiplied: false }),
            Layout::Pair(_) | Layout::Planar(_) => Some(Self::Yuv),
            Layout::Depth { .. } | Layout::Opaque => None,
        }
    }

    pub fn of(format: &Format) -> Result<Self> {
        Self::find(format).ok_or_else(|| Error::new(E_NOTIMPL, format_args!("{format} holds no colours to convert")))
    }

    /// The kind of number in each channel. A missing channel is of red's kind.
    pub fn numbers(self) -> [Number; 4] {
        match self {
            Self::Fields(Packed { fields, .. }) => {
                fields.map(|field| if field.bits > 0 { field.number } else { fields[RED].number })
            }
            Self::UnitVector => [Number::Snorm; 4],
            _ => [Number::Unorm; 4],
        }
    }

    /// The bits that each channel needs if none is to be lost.
    pub fn bits(self) -> [u32; 4] {
        let mut bits = [8; 4];
        match self {
            Self::Fields(packed) => bits = packed.fields.map(|field| field.bits),
            Self::Blocks { compression: Compression::Ati2, .. } => bits[BLUE..].fill(0),
            Self::Blocks { compression: Compression::Ati1, .. }
            | Self::UnitVector
            | Self::Yuv
            | Self::SharedRedAndBlue(_) => bits[ALPHA] = 0,
            Self::Indexed | Self::Blocks { .. } => {}
        }
        bits
    }

    pub fn is_luminance(self) -> bool {
        matches!(self, Self::Fields(packed) if packed.is_luminance())
    }
}

/// Whether colours can be read from a format and written to it.
pub fn is_convertible(format: &Format) -> bool {
    Coding::find(format).is_some()
}

/// Whether each texel is stored for itself, and not approximated with its neighbours or by a palette.
pub fn keeps_each_texel(format: &Format) -> bool {
    matches!(Coding::find(format), Some(Coding::Fields(_) | Coding::UnitVector))
}
