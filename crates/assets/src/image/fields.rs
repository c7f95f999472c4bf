//! Rows of texels that are runs of bit fields, to and from floats, with D3DX's rounding.
//!
//! A number is rounded by adding a threshold and dropping the fraction. The threshold is a half unless the row is
//! dithered. Dropping goes toward zero, so -1 becomes -126 in a signed byte, as in D3DX. Unused bits are written as 0.

use d3d9_wgpu_data::format::packed::{BGRA8, Field, Number, Packed, RGBA8, swap_red_and_blue};

use super::{ALPHA, Color, RED, luminance, saturate, vectorized};
use crate::math::float16;

/// The thresholds of four texels in a row, which then repeat.
pub(super) type Thresholds = [f32; 4];

pub(super) const NEAREST: Thresholds = [0.5; 4];

/// Whether each channel is a whole unsigned byte, or missing.
pub(super) fn is_bytes(packed: Packed) -> bool {
    packed.fields.iter().all(|field| field.number == Number::Unorm && matches!(field.bits, 0 | 8))
}

/// Whether it is `A8R8G8B8` or one of its three kin.
pub(super) fn is_four_bytes(packed: Packed) -> bool {
    packed.bytes == 4 && is_bytes(packed)
}

/// The largest integer of a field, which stands for 1.
fn largest(field: Field) -> f32 {
    (field.mask() >> u32::from(field.number == Number::Snorm)) as f32
}

pub(super) fn decode(packed: Packed, row: &[u8], colors: &mut [Color]) {
    if is_bytes(packed) {
        return decode_bytes(packed, row, colors);
    }
    // A missing channel reads as 1.
    colors.fill([1.0; 4]);
    for (channel, field) in packed.fields.into_iter().enumerate().filter(|(_, field)| field.bits > 0) {
        let texels = row.chunks_exact(packed.bytes).zip(colors.iter_mut());
        if field.number == Number::Float {
            let place = field.shift as usize / 8..(field.shift + field.bits) as usize / 8;
            for (texel, color) in texels {
                let raw = little_endian(&texel[place.clone()]) as u32;
                color[channel] = if field.bits == 16 { float16::widen(raw as u16) } else { f32::from_bits(raw) };
            }
            continue;
        }
        let step = 1.0 / largest(field);
        let spare_bits = if field.number == Number::Snorm { i32::BITS - field.bits } else { 0 };
        for (texel, color) in texels {
            let raw = (little_endian(texel) >> field.shift) as u32 & field.mask();
            let integer = (raw << spare_bits).cast_signed() >> spare_bits;
            color[channel] = (integer as f32 * step).max(-1.0);
        }
    }
}

#[inline(always)]
fn little_endian(bytes: &[u8]) -> u64 {
    match *bytes {
        [low, high] => u16::from_le_bytes([low, high]).into(),
        [first, second, third, fourth] => u32::from_le_bytes([first, second, third, fourth]).into(),
        _ => bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)),
    }
}

fn decode_bytes(packed: Packed, row: &[u8], colors: &mut [Color]) {
    const BATCH: usize = 256;
    let mut widened = [0; BATCH * 4];
    for (texels, colors) in row.chunks(BATCH * packed.bytes).zip(colors.chunks_mut(BATCH)) {
        let widened = &mut widened[..colors.len() * 4];
        packed.convert(texels, BGRA8, widened);
        vectorized(
            #[inline(always)]
            || {
                swap_red_and_blue(widened);
                for (value, byte) in colors.as_flattened_mut().iter_mut().zip(widened) {
                    *value = f32::from(*byte) * (1.0 / 255.0);
                }
            },
        );
    }
}

pub(super) fn encode(packed: Packed, colors: &[Color], thresholds: Thresholds, row: &mut [u8]) {
    if is_four_bytes(packed) {
        return encode_four_bytes(packed, colors, thresholds, row);
    }
    let texels = colors.iter().zip(row.chunks_exact_mut(packed.bytes));
    if packed.fields[RED].number == Number::Float {
        let bits = packed.fields[RED].bits;
        for (color, texel) in texels {
            for (value, field) in color.iter().zip(texel.chunks_exact_mut(bits as usize / 8)) {
                field.copy_from_slice(&Number::Float.encode(*value, bits).to_le_bytes()[..field.len()]);
            }
        }
        return;
    }
    let scales = packed.fields.map(largest);
    let lows = packed.fields.map(|field| if field.number == Number::Snorm { -1.0 } else { 0.0 });
    let is_luminance = packed.is_luminance();
    for (x, (color, texel)) in texels.enumerate() {
        let mut color: Color = std::array::from_fn(|channel| saturate(color[channel], lows[channel]));
        if is_luminance {
            let brightness = luminance(color).min(1.0);
            color[..ALPHA].fill(brightness);
        }
        let mut bits = 0;
        for (channel, field) in packed.fields.into_iter().enumerate() {
            let integer = (color[channel] * scales[channel] + thresholds[x % 4]) as i32;
            bits |= u64::from(integer.cast_unsigned() & field.mask()) << field.shift;
        }
        for (byte, value) in texel.iter_mut().zip(bits.to_le_bytes()) {
            *byte = value;
        }
    }
}

fn encode_four_bytes(packed: Packed, colors: &[Color], thresholds: Thresholds, row: &mut [u8]) {
    // Added to this, a number up to 255 has its whole part in the float's second byte. Unlike a cast, that vectorises.
    const SHIFTER: f32 = 32768.0;
    const BATCH: usize = 16;
    let addends: [f32; BATCH * 4] = std::array::from_fn(|index| SHIFTER + thresholds[index / 4 % 4]);
    let is_red_first = packed.fields[RED] == RGBA8.fields[RED];
    vectorized(
        #[inline(always)]
        || {
            for (colors, bytes) in colors.chunks(BATCH).zip(row.chunks_mut(BATCH * 4)) {
                for ((value, addend), byte) in colors.as_flattened().iter().zip(&addends).zip(bytes) {
                    *byte = ((saturate(*value, 0.0) * 255.0 + addend).to_bits() >> 8) as u8;
                }
            }
            if !is_red_first {
                swap_red_and_blue(row);
            }
            if !packed.has_alpha() {
                clear_fourth_bytes(row);
            }
        },
    );
}

#[inline(always)]
pub(super) fn clear_fourth_bytes(row: &mut [u8]) {
    for texel in row.as_chunks_mut::<4>().0 {
        *texel = (u32::from_le_bytes(*texel) & 0x00ff_ffff).to_le_bytes();
    }
}
