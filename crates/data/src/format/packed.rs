//! Formats whose texel is a run of bit fields, and the conversions between them.
//!
//! Any two convert through four floats. Most traffic is to or from `A8R8G8B8` with fields of at most a byte, and that
//! has two integer loops of its own.

pub use crate::number::Number;
use crate::number::field_mask;

/// The bits of one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub shift: u32,
    /// 0 where the format lacks the channel.
    pub bits: u32,
    pub number: Number,
}

impl Field {
    #[inline]
    pub const fn mask(self) -> u32 {
        field_mask(self.bits)
    }

    fn decode(self, texel: u128) -> f32 {
        self.number.decode((texel >> self.shift) as u32, self.bits)
    }

    fn encode(self, value: f32) -> u32 {
        self.number.encode(value, self.bits)
    }
}

const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;
const ALPHA: usize = 3;

/// The layout of one texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    pub bytes: usize,
    /// Red, green, blue and alpha, as a shader sees them. Luminance is the same field three times.
    pub fields: [Field; 4],
}

pub const BGRA8: Packed = Packed::named("A8R8G8B8");
pub const RGBA8: Packed = Packed::named("A8B8G8R8");
pub const RGB10A2: Packed = Packed::named("A2B10G10R10");
pub const RGBA16F: Packed = Packed::named("A16B16G16R16F");

/// Runs a conversion with the layout as a constant where it is a common one, so that the compiler vectorises the loop.
macro_rules! specialized {
    ($packed:ident.$run:ident($source:ident, $out:ident)) => {
        specialized!($packed.$run($source, $out),
            "A8R8G8B8" "X8R8G8B8" "A8B8G8R8" "R8G8B8" "R5G6B5" "X1R5G5B5" "A1R5G5B5" "A4R4G4B4" "L8" "A8L8" "A8")
    };
    ($packed:ident.$run:ident($source:ident, $out:ident), $($name:literal)*) => {
        $(if $packed == const { Packed::named($name) } {
            const { Packed::named($name) }.$run($source, $out)
        } else)* {
            $packed.$run($source, $out)
        }
    };
}

impl Packed {
    /// A format's name is its layout: a letter and a width for each field from the highest down, then `F` for floats.
    pub const fn named(name: &str) -> Self {
        let name = name.as_bytes();
        let is_float = name[name.len() - 1] == b'F';
        let mut fields = [Field { shift: 0, bits: 0, number: Number::Unorm }; 4];
        // The name is read backwards, so the fields come from the lowest up.
        let mut end = name.len() - is_float as usize;
        let mut shift = 0;
        while end > 0 {
            let mut bits = 0;
            let mut power_of_ten = 1;
            while name[end - 1].is_ascii_digit() {
                bits += (name[end - 1] - b'0') as u32 * power_of_ten;
                power_of_ten *= 10;
                end -= 1;
            }
            end -= 1;
            let number = match name[end] {
                b'U' | b'V' | b'W' | b'Q' => Number::Snorm,
                _ if is_float => Number::Float,
                _ => Number::Unorm,
            };
            let field = Field { shift, bits, number };
            match name[end] {
                // Luminance is lowest, except in a bump map, where it is the third channel.
                b'L' if shift == 0 => fields = [field, field, field, fields[ALPHA]],
                b'R' | b'U' => fields[RED] = field,
                b'G' | b'V' => fields[GREEN] = field,
                b'B' | b'W' | b'L' => fields[BLUE] = field,
                b'A' | b'Q' => fields[ALPHA] = field,
                _ => {}
            }
            shift += bits;
        }
        Self { bytes: shift as usize / 8, fields }
    }

    #[inline]
    pub fn has_alpha(self) -> bool {
        self.fields[ALPHA].bits > 0
    }

    pub fn is_rgb(self) -> bool {
        !self.is_luminance() && self.fields[..ALPHA].iter().all(|field| field.bits > 0 && field.number != Number::Snorm)
    }

    #[inline(always)]
    pub fn is_luminance(self) -> bool {
        self.fields[RED].bits > 0 && self.fields[RED] == self.fields[GREEN]
    }

    /// Whether every field is unsigned and at most `bits` wide.
    pub fn fits_unsigned(self, bits: u32) -> bool {
        self.fields.iter().all(|field| field.number == Number::Unorm && field.bits <= bits)
    }

    /// A missing channel reads as 1, except that a format with no colour at all is black.
    #[inline(always)]
    fn missing(self) -> u8 {
        u8::from(self.fields[RED].bits > 0)
    }

    /// Converts a row of texels. It stops at the end of the shorter row.
    pub fn convert(self, source: &[u8], to: Self, out: &mut [u8]) {
        if to == BGRA8 && self.fits_unsigned(8) {
            specialized!(self.widen(source, out));
        } else if self == BGRA8 && to.fits_unsigned(8) {
            specialized!(to.narrow(source, out));
        } else {
            for (source, out) in source.chunks_exact(self.bytes).zip(out.chunks_exact_mut(to.bytes)) {
                to.encode(self.decode(source), out);
            }
        }
    }

    /// Converts from this layout to `A8R8G8B8`.
    #[inline(always)]
    fn widen(self, source: &[u8], out: &mut [u8]) {
        for (source, out) in source.chunks_exact(self.bytes).zip(out.as_chunks_mut::<4>().0) {
            let texel = source.iter().rev().fold(0, |texel, &byte| texel << 8 | u32::from(byte));
            let byte = |channel: usize| {
                let field = self.fields[channel];
                let largest = field.mask() as u16;
                let raw = (texel >> field.shift) as u16 & largest;
                let rounded = (raw * 255 + largest / 2).checked_div(largest);
                u32::from(rounded.unwrap_or(u16::from(self.missing()) * 255))
            };
            *out = (byte(ALPHA) << 24 | byte(RED) << 16 | byte(GREEN) << 8 | byte(BLUE)).to_le_bytes();
        }
    }

    /// Converts from `A8R8G8B8` to this layout. The bits of no channel are set.
    #[inline(always)]
    fn narrow(self, source: &[u8], out: &mut [u8]) {
        let padding = !self.fields.iter().fold(0, |used, field| used | field.mask() << field.shift);
        for (source, out) in source.as_chunks::<4>().0.iter().zip(out.chunks_exact_mut(self.bytes)) {
            let mut blue = u16::from(source[0]);
            let mut green = u16::from(source[1]);
            let mut red = u16::from(source[2]);
            let alpha = u16::from(source[3]);
            if self.is_luminance() {
                let luma = (red * LUMA[RED] + green * LUMA[GREEN] + blue * LUMA[BLUE] + 128) >> 8;
                red = luma;
                green = luma;
                blue = luma;
            }
            let bits = |channel: usize, value: u16| {
                let field = self.fields[channel];
                u32::from((value * field.mask() as u16 + 127) / 255) << field.shift
            };
            let texel = padding | bits(RED, red) | bits(GREEN, green) | bits(BLUE, blue) | bits(ALPHA, alpha);
            out.copy_from_slice(&texel.to_le_bytes()[..self.bytes]);
        }
    }

    fn decode(self, source: &[u8]) -> [f32; 4] {
        let texel = source.iter().rev().fold(0, |texel, &byte| texel << 8 | u128::from(byte));
        self.fields.map(|field| if field.bits > 0 { field.decode(texel) } else { self.missing().into() })
    }

    /// The bits of no channel are set.
    fn encode(self, mut color: [f32; 4], out: &mut [u8]) {
        if self.is_luminance() {
            let luma = color.iter().zip(LUMA).map(|(value, weight)| value * f32::from(weight) / 256.0).sum();
            color[..ALPHA].fill(luma);
        }
        let mut texel = u128::MAX;
        for (field, value) in self.fields.iter().zip(color) {
            texel &= !(u128::from(field.mask()) << field.shift);
            texel |= u128::from(field.encode(value)) << field.shift;
        }
        out.copy_from_slice(&texel.to_le_bytes()[..self.bytes]);
    }
}

/// The BT.709 weights of red, green and blue, in 256ths.
const LUMA: [u16; 3] = [54, 183, 19];

/// Turns BGRA into RGBA, or back.
#[inline(always)]
pub fn swap_red_and_blue(row: &mut [u8]) {
    for texel in row.as_chunks_mut::<4>().0 {
        let value = u32::from_le_bytes(*texel);
        *texel = (value & 0xff00_ff00 | (value & 0x00ff_00ff).rotate_left(16)).to_le_bytes();
    }
}
