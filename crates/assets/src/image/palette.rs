//! Palettes: 256 colours, with alpha in each entry's flags, and the search for the entry nearest to a colour.

use d3d9_wgpu_data::format::Palette;
use d3d9_wgpu_sys::{D3DCOLOR, PALETTEENTRY};
use glam::Vec4;

use super::{ALPHA, Color, from_bgra, to_bgra};

/// What an entry is until a file or a caller says otherwise.
pub const WHITE: Palette = [entry([255; 4]); 256];

/// From red, green, blue and alpha.
pub const fn entry([red, green, blue, alpha]: [u8; 4]) -> PALETTEENTRY {
    PALETTEENTRY { peRed: red, peGreen: green, peBlue: blue, peFlags: alpha }
}

/// The reverse of [`entry`].
pub const fn to_rgba(entry: PALETTEENTRY) -> [u8; 4] {
    [entry.peRed, entry.peGreen, entry.peBlue, entry.peFlags]
}

/// The palette with transparent black in place of the colour that is nearest to a key.
pub fn keyed(palette: &Palette, key: D3DCOLOR) -> Palette {
    let mut index = [0];
    Search::new(Some(palette)).store(from_bgra(key.to_le_bytes()), &mut index);
    let nearest = to_rgba(palette[usize::from(index[0])]);
    palette.map(|old| if to_rgba(old) == nearest { entry([0; 4]) } else { old })
}

pub(super) fn are_equal(first: &Palette, second: &Palette) -> bool {
    first.map(to_rgba) == second.map(to_rgba)
}

pub(super) struct Search {
    entries: Vec<Vec4>,
    /// Earlier answers, by a hash of their colour. An image that suits a palette has few colours.
    answers: Vec<Option<([u8; 4], u8)>>,
}

impl Search {
    const HASH_BITS: u32 = 12;

    pub fn new(palette: Option<&Palette>) -> Self {
        let color = |entry: &PALETTEENTRY| from_bgra([entry.peBlue, entry.peGreen, entry.peRed, entry.peFlags]).into();
        Self {
            entries: palette.unwrap_or(&WHITE).iter().map(color).collect(),
            answers: vec![None; 1 << Self::HASH_BITS],
        }
    }

    /// Writes a texel of `P8` or `A8P8`, and gives by how much it falls short of the colour.
    pub fn store(&mut self, color: Color, texel: &mut [u8]) -> Vec4 {
        let bgra = to_bgra(color);
        let wanted = Vec4::from_array(from_bgra(bgra));
        let mut weights = Vec4::ONE;
        if let Some(own_alpha) = texel.get_mut(1) {
            *own_alpha = bgra[ALPHA];
            weights.w = 0.0;
        }
        let error = |entry: &Vec4| (wanted - *entry) * weights;
        let hash = u32::from_le_bytes(bgra).wrapping_mul(0x9e37_79b1) >> (u32::BITS - Self::HASH_BITS);
        let answer = &mut self.answers[hash as usize];
        let index = match *answer {
            Some((known, index)) if known == bgra => index,
            _ => {
                // The bits of floats that are not negative sort as the floats do.
                let distance = |index: &u8| error(&self.entries[usize::from(*index)]).length_squared().to_bits();
                (0..=255).min_by_key(distance).unwrap_or(0)
            }
        };
        *answer = Some((bgra, index));
        texel[0] = index;
        error(&self.entries[usize::from(index)])
    }
}
