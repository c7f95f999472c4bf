//! Blocks of 4×4 texels, to and from floats.
//!
//! A block is one or two halves of 8 bytes. [`color`] makes a half for red, green and blue, and [`channel`] one for a
//! single channel. `DXT2` and `DXT4` store each colour multiplied by its alpha.

mod channel;
mod color;

use d3d9_wgpu_data::format::Compression;
use glam::{Vec3A, Vec4};

use super::{ALPHA, Color, GREEN, RED, from_bgra};

pub(super) fn decode(compression: Compression, premultiplied: bool, block: &[u8]) -> [Color; 16] {
    let mut texels = compression.decode(block).map(from_bgra);
    let Some(half) = block.last_chunk().filter(|_| !matches!(compression, Compression::Ati1 | Compression::Ati2))
    else {
        return texels.map(|[red, green, blue, _]| [red, green, blue, 1.0]);
    };
    // The format table's colours are rounded to bytes, and a division by alpha would magnify that.
    for (texel, exact) in texels.iter_mut().zip(color::decode(half)) {
        let alpha = texel[ALPHA];
        let plain = match premultiplied {
            false => exact,
            true if alpha > 0.0 => (exact / alpha).min(Vec3A::ONE),
            true => Vec3A::ZERO,
        };
        *texel = plain.extend(alpha).to_array();
    }
    texels
}

pub(super) fn encode(compression: Compression, premultiplied: bool, texels: [Color; 16], block: &mut [u8]) {
    let mut texels = texels.map(|texel| Vec4::from_array(texel).min(Vec4::ONE).max(Vec4::ZERO));
    if premultiplied {
        for texel in &mut texels {
            *texel = (*texel * texel.w).with_w(texel.w);
        }
    }
    let values = |channel: usize| texels.map(|texel| texel[channel]);
    let halves = match compression {
        Compression::Bc1 => [color::encode_with_holes(&texels), [0; 8]],
        Compression::Bc2 => [channel::encode_explicit(values(ALPHA)), color::encode_opaque(&texels)],
        Compression::Bc3 => [channel::encode(values(ALPHA)), color::encode_opaque(&texels)],
        Compression::Ati1 => [channel::encode(values(RED)), [0; 8]],
        Compression::Ati2 => [channel::encode(values(GREEN)), channel::encode(values(RED))],
    };
    block.copy_from_slice(&halves.as_flattened()[..compression.bytes()]);
}
