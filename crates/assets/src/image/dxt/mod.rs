//! Blocks of 4×4 texels, to and from floats.
//!
//! A block is one or two halves of 8 bytes. [`color`] makes a half for red, green and blue, and [`channel`] one for a
//! single channel. `DXT2` and `DXT4` store each colour multiplied by its alpha.

mod channel;
mod color;

use d3d9_wgpu_data::format::Compression;
use glam::Vec4;

use super::{ALPHA, Color, GREEN, RED, from_bgra};

pub(super) fn decode(compression: Compression, premultiplied: bool, block: &[u8]) -> [Color; 16] {
    let mut texels = compression.decode(block).map(from_bgra);
    if compression == Compression::Ati1 {
        for texel in &mut texels {
            texel[ALPHA] = 1.0;
        }
    }
    if premultiplied && let Some(half) = block.last_chunk() {
        // Dividing would magnify the error of colours that are rounded to bytes.
        for (texel, exact) in texels.iter_mut().zip(color::decode(half)) {
            let alpha = texel[ALPHA];
            let plain = if alpha > 0.0 { (exact.extend(0.0) / alpha).min(Vec4::ONE) } else { Vec4::ZERO };
            *texel = plain.with_w(alpha).to_array();
        }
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
