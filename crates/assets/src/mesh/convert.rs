//! Vertices from one layout into another.
//!
//! An element goes through four floats. On the way back to integers D3DX adds a half and cuts towards zero, so it
//! rounds negative numbers up, and a plain integer that is too large wraps round. Wine's `test_clone_mesh` measured it.

use d3d9_wgpu_data::vertex::{ElementType, Semantic};
use glam::Vec4;

use super::Layout;
use super::geometry::{read, span, write};

pub(super) fn vertices(vertices: &[u8], source: &Layout, target: &Layout) -> Vec<u8> {
    if source.stride() == 0 || target.stride() == 0 {
        return Vec::new();
    }
    let mut converted = vec![0; vertices.len() / source.stride() * target.stride()];
    for to in target.elements() {
        let Some(from) = source.find(to.semantic) else { continue };
        let pairs = vertices.chunks_exact(source.stride()).zip(converted.chunks_exact_mut(target.stride()));
        for (old, new) in pairs {
            if from.kind == to.kind {
                new[span(to)].copy_from_slice(&old[span(from)]);
            } else if to.semantic == Semantic::BLEND_WEIGHT {
                write(new, to, with_implied_weight(read(old, from), from.kind.components()));
            } else {
                write(new, to, read(old, from));
            }
        }
    }
    converted
}

/// A vertex's last blend weight is not stored, but is what the others leave of 1. A wider element has to state it.
pub(super) fn with_implied_weight(stored: Vec4, stored_count: usize) -> Vec4 {
    let mut weights = [0.0; 5];
    weights[..stored_count].copy_from_slice(&stored.to_array()[..stored_count]);
    weights[stored_count] = 1.0 - weights.iter().sum::<f32>();
    Vec4::from_slice(&weights)
}

/// Writes an element at the start of `bytes`.
#[inline]
pub(super) fn encode(kind: ElementType, value: [f32; 4], bytes: &mut [u8]) {
    let size = kind.size() as usize;
    let integer = |number: f32| (number + 0.5) as i32;
    let mut store = |all: &[u8]| bytes[..size].copy_from_slice(&all[..size]);
    match kind {
        _ if kind.is_float() => store(bytemuck::bytes_of(&value)),
        ElementType::UByte4 => store(&value.map(|number| integer(number.max(0.0)) as u8)),
        ElementType::Short2 | ElementType::Short4 => {
            store(bytemuck::bytes_of(&value.map(|number| integer(number) as i16)));
        }
        ElementType::Short2N | ElementType::Short4N => {
            store(bytemuck::bytes_of(&value.map(|number| integer(number.clamp(-1.0, 1.0) * 32767.0) as i16)));
        }
        ElementType::UDec3 => store(&ten_bits_each(value.map(|number| integer(number.max(0.0))))),
        ElementType::Dec3N => store(&ten_bits_each(value.map(|number| integer(number.clamp(-1.0, 1.0) * 511.0)))),
        _ => kind.encode(value, bytes),
    }
}

fn ten_bits_each([x, y, z, _]: [i32; 4]) -> [u8; 4] {
    (x & 0x3ff | (y & 0x3ff) << 10 | (z & 0x3ff) << 20).to_le_bytes()
}
