//! The formats that are compressed in blocks of 4×4 texels.
//!
//! A block is one or two halves of 8 bytes. A colour half has two `R5G6B5` end points and a choice between them for
//! each texel, and a channel half does the same for one 8-bit channel. Blocks are decoded here only where the GPU
//! cannot and for D3DX, and encoded only for `ColorFill`.

use super::packed::{BGRA8, Packed, swap_red_and_blue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Bc1,
    Bc2,
    Bc3,
    Ati1,
    Ati2,
}

/// With equal end points, the last of the four choices is transparent black.
const TRANSPARENT_BC1: [u8; 8] = [0, 0, 0, 0, 255, 255, 255, 255];

/// `decode` takes a block, the RGBA texels to fill, and their pitch.
fn decode_color(decode: fn(&[u8], &mut [u8], usize), block: &[u8]) -> [[u8; 4]; 16] {
    let mut texels = [[0; 4]; 16];
    decode(block, texels.as_flattened_mut(), 16);
    swap_red_and_blue(texels.as_flattened_mut());
    texels
}

fn decode_channel(half: &[u8]) -> [u8; 16] {
    let mut values = [0; 16];
    bcdec_rs::bc4(half, &mut values, 4, false);
    values
}

impl Compression {
    /// Of one block.
    #[inline]
    pub const fn bytes(self) -> usize {
        if matches!(self, Self::Bc1 | Self::Ati1) { 8 } else { 16 }
    }

    /// A block's texels as BGRA, row by row.
    pub fn decode(self, block: &[u8]) -> [[u8; 4]; 16] {
        match self {
            Self::Bc1 => decode_color(bcdec_rs::bc1, block),
            Self::Bc2 => decode_color(bcdec_rs::bc2, block),
            Self::Bc3 => decode_color(bcdec_rs::bc3, block),
            Self::Ati1 => decode_channel(block).map(|value| [value; 4]),
            Self::Ati2 => {
                let green = decode_channel(&block[..8]);
                let red = decode_channel(&block[8..]);
                std::array::from_fn(|texel| [255, green[texel], red[texel], 255])
            }
        }
    }

    /// Writes a block that is one colour all over.
    pub fn encode_solid(self, bgra: [u8; 4], block: &mut [u8]) {
        let [_, green, red, alpha] = bgra;
        let channel = |value| [value, value, 0, 0, 0, 0, 0, 0];
        let mut color = [0; 8];
        BGRA8.convert([bgra; 2].as_flattened(), const { Packed::named("R5G6B5") }, &mut color);
        let halves = match self {
            Self::Bc1 if alpha < 128 => [TRANSPARENT_BC1; 2],
            Self::Bc1 => [color; 2],
            Self::Bc2 => [[(alpha >> 4) * 17; 8], color],
            Self::Bc3 => [channel(alpha), color],
            Self::Ati1 => [channel(red); 2],
            Self::Ati2 => [channel(green), channel(red)],
        };
        block.copy_from_slice(&halves.as_flattened()[..self.bytes()]);
    }
}
