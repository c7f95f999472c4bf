//! The video formats, in BT.601 with luma from 16 to 235.

/// Two texels in four bytes, sharing their chroma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    LumaFirst,
    ChromaFirst,
}

impl Pair {
    /// The offsets of the Y, U and V bytes of the texel in column `x`.
    pub fn places(self, x: usize) -> [usize; 3] {
        let (luma, chroma) = if self == Self::LumaFirst { (0, 1) } else { (1, 0) };
        [x * 2 + luma, x / 2 * 4 + chroma, x / 2 * 4 + chroma + 2]
    }
}

/// A plane of luma, then chroma for each 2×2 texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planes {
    /// All of V, then all of U, at half the pitch.
    Separate,
    /// U and V in turn.
    Interleaved,
}

impl Planes {
    /// The offsets of a texel's Y, U and V bytes.
    pub fn places(self, x: usize, y: usize, pitch: usize, height: usize) -> [usize; 3] {
        let (luma, chroma) = (y * pitch + x, pitch * height);
        match self {
            Self::Separate => {
                let v = chroma + y / 2 * (pitch / 2) + x / 2;
                [luma, v + height.div_ceil(2) * (pitch / 2), v]
            }
            Self::Interleaved => {
                let u = chroma + y / 2 * pitch + x / 2 * 2;
                [luma, u, u + 1]
            }
        }
    }
}

fn from_fixed_point(value: i32) -> u8 {
    ((value + 128) >> 8).clamp(0, 255) as u8
}

pub(super) fn to_bgra([y, u, v]: [u8; 3]) -> [u8; 4] {
    let (y, u, v) = (298 * (i32::from(y) - 16), i32::from(u) - 128, i32::from(v) - 128);
    [from_fixed_point(y + 516 * u), from_fixed_point(y - 100 * u - 208 * v), from_fixed_point(y + 409 * v), 255]
}

pub(super) fn from_bgra(bgra: [u8; 4]) -> [u8; 3] {
    let [b, g, r, _] = bgra.map(i32::from);
    [
        66 * r + 129 * g + 25 * b + (16 << 8),
        112 * b - 38 * r - 74 * g + (128 << 8),
        112 * r - 94 * g - 18 * b + (128 << 8),
    ]
    .map(from_fixed_point)
}
