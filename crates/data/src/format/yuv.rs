//! The video formats, in BT.601 with luma from 16 to 235.
//!
//! Each texel has its own luma (Y), and shares its chroma (U and V) with its neighbours. The formats differ only in
//! where those three bytes lie.

/// Two texels in four bytes, sharing their chroma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    LumaFirst,
    ChromaFirst,
}

impl Pair {
    /// The offsets of the Y, U and V bytes of the texel in column `x`.
    pub fn offsets(self, x: usize) -> [usize; 3] {
        let pair = x / 2 * 4;
        match self {
            Self::LumaFirst => [x * 2, pair + 1, pair + 3],
            Self::ChromaFirst => [x * 2 + 1, pair, pair + 2],
        }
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
    pub fn offsets(self, x: usize, y: usize, pitch: usize, height: usize) -> [usize; 3] {
        let luma = y * pitch + x;
        let chroma = pitch * height;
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

/// Rounds a number of 256ths to a byte.
fn from_fixed_point(value: i32) -> u8 {
    ((value + 128) >> 8).clamp(0, 255) as u8
}

pub(super) fn to_bgra([y, u, v]: [u8; 3]) -> [u8; 4] {
    let luma = 298 * (i32::from(y) - 16);
    let u = i32::from(u) - 128;
    let v = i32::from(v) - 128;
    let red = from_fixed_point(luma + 409 * v);
    let green = from_fixed_point(luma - 100 * u - 208 * v);
    let blue = from_fixed_point(luma + 516 * u);
    [blue, green, red, 255]
}

pub(super) fn from_bgra(bgra: [u8; 4]) -> [u8; 3] {
    let [blue, green, red, _] = bgra.map(i32::from);
    let y = from_fixed_point(66 * red + 129 * green + 25 * blue + (16 << 8));
    let u = from_fixed_point(112 * blue - 38 * red - 74 * green + (128 << 8));
    let v = from_fixed_point(112 * red - 94 * green - 18 * blue + (128 << 8));
    [y, u, v]
}
