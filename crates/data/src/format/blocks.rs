//! The formats that are compressed in blocks of 4×4 texels.

use super::packed::{BGRA8, Packed, swap_red_and_blue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Bc1,
    Bc2,
    Bc3,
    Ati1,
    Ati2,
}

impl Compression {
    pub const fn bytes(self) -> usize {
        if matches!(self, Self::Bc1 | Self::Ati1) { 8 } else { 16 }
    }

    /// A block's texels as BGRA, row by row.
    pub fn decode(self, block: &[u8]) -> [[u8; 4]; 16] {
        let channel = |block| {
            let mut values = [0; 16];
            bcdec_rs::bc4(block, &mut values, 4, false);
            values
        };
        let decode = match self {
            Self::Bc1 => bcdec_rs::bc1,
            Self::Bc2 => bcdec_rs::bc2,
            Self::Bc3 => bcdec_rs::bc3,
            Self::Ati1 => return channel(block).map(|value| [value; 4]),
            Self::Ati2 => {
                let (green, red) = (channel(block), channel(&block[8..]));
                return std::array::from_fn(|i| [255, green[i], red[i], 255]);
            }
        };
        let mut texels = [[0; 4]; 16];
        decode(block, texels.as_flattened_mut(), 16);
        swap_red_and_blue(texels.as_flattened_mut());
        texels
    }

    /// Writes a block that is one colour all over.
    pub fn encode_solid(self, bgra: [u8; 4], block: &mut [u8]) {
        let [_, green, red, alpha] = bgra;
        let channel = |value| [value, value, 0, 0, 0, 0, 0, 0];
        let mut color = [0; 8];
        BGRA8.convert([bgra; 2].as_flattened(), const { Packed::named("R5G6B5") }, &mut color);
        let halves = match self {
            Self::Bc1 if alpha < 128 => [[0, 0, 0, 0, 255, 255, 255, 255]; 2],
            Self::Bc1 => [color; 2],
            Self::Bc2 => [[(alpha >> 4) * 17; 8], color],
            Self::Bc3 => [channel(alpha), color],
            Self::Ati1 => [channel(red); 2],
            Self::Ati2 => [channel(green), channel(red)],
        };
        block.copy_from_slice(&halves.as_flattened()[..self.bytes()]);
    }
}
