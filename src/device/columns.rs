//! Between interleaved vertices and the interpreter's columns.

use glam::{Mat4, Vec4};

use crate::shader::cpu::{Column, LANES};
use crate::shader::ir::{Mask, components};
use crate::vertex::{Element, ElementType};

/// The four bytes at the start of each vertex.
#[inline(always)]
fn gather(bytes: &[u8], stride: usize, column: &mut [f32], decode: impl Fn([u8; 4]) -> f32) {
    let word = |vertex: &[u8]| decode(*vertex.first_chunk().unwrap_or(&[0; 4]));
    // The last vertex may end early. With it apart, the loop checks no bounds.
    let Some((last, others)) = column.split_last_mut() else { return };
    others.iter_mut().zip(bytes.chunks_exact(stride)).for_each(|(out, vertex)| *out = word(vertex));
    *last = word(&bytes[others.len() * stride..]);
}

/// `bytes` starts at the first vertex's element.
pub fn load(
    kind: ElementType,
    bytes: &[u8],
    stride: usize,
    lanes: usize,
    places: &[Option<usize>; 4],
    columns: &mut [Column],
) {
    if kind.is_float() && lanes == LANES && bytes.len() >= (LANES - 1) * stride + size_of::<Vec4>() {
        return load_floats(kind, bytes, stride, places, columns);
    }
    for (component, column) in places.iter().enumerate().filter_map(|(component, place)| Some((component, (*place)?))) {
        let column = &mut columns[column].0[..lanes];

        match kind {
            _ if component >= kind.components() => column.fill(ElementType::DEFAULTS[component]),
            _ if kind.is_float() && stride >= 4 => gather(&bytes[component * 4..], stride, column, f32::from_le_bytes),
            ElementType::Color if stride >= 4 => {
                let shift = kind.first_bit(component);
                gather(bytes, stride, column, |word| f32::from((u32::from_le_bytes(word) >> shift) as u8) / 255.0);
            }
            _ => (0..lanes).for_each(|lane| column[lane] = kind.decode(&bytes[lane * stride..])[component]),
        }
    }
}

/// Turns four vertices at a time. `bytes` has room for four floats of every vertex.
fn load_floats(kind: ElementType, bytes: &[u8], stride: usize, places: &[Option<usize>; 4], columns: &mut [Column]) {
    let present: [_; 4] = std::array::from_fn(|component| places[component].filter(|_| component < kind.components()));
    for first in (0..LANES / 4).map(|group| group * 4) {
        let vertex = |nth: usize| bytemuck::pod_read_unaligned(&bytes[(first + nth) * stride..][..size_of::<Vec4>()]);
        let rows = Mat4::from_cols(vertex(0), vertex(1), vertex(2), vertex(3)).transpose();
        for (place, row) in present.into_iter().zip([rows.x_axis, rows.y_axis, rows.z_axis, rows.w_axis]) {
            if let Some(place) = place {
                row.write_to_slice(&mut columns[place].0[first..]);
            }
        }
    }
    for (place, default) in places.iter().zip(ElementType::DEFAULTS).skip(kind.components()) {
        place.iter().for_each(|place| columns[*place].0.fill(default));
    }
}

/// `bytes` holds whole vertices.
pub fn store(element: &Element, mask: Mask, columns: [&Column; 4], bytes: &mut [u8], stride: usize) {
    let (kind, offset) = (element.kind, usize::from(element.offset));
    let mut vertices = bytes.chunks_exact_mut(stride).map(|vertex| &mut vertex[offset..]).zip(0..LANES);
    match kind {
        ElementType::Float4 if mask == 0b1111 => {
            for first in (0..LANES / 4).map(|group| group * 4) {
                let row = |component: usize| Vec4::from_slice(&columns[component].0[first..]);
                let turned = Mat4::from_cols(row(0), row(1), row(2), row(3)).transpose().to_cols_array_2d();
                for (value, (out, _)) in turned.iter().zip(&mut vertices) {
                    out[..16].copy_from_slice(bytemuck::bytes_of(value));
                }
            }
        }
        ElementType::Color if mask == 0b1111 => {
            // Adding 2^23 rounds to a whole number, and leaves it in the low bits.
            let byte = |channel: usize, lane: usize| {
                (columns[channel].0[lane].clamp(0.0, 1.0) * 255.0 + 8_388_608.0).to_bits() & 0xff
            };
            let colors: [u32; LANES] =
                std::array::from_fn(|it| byte(3, it) << 24 | byte(0, it) << 16 | byte(1, it) << 8 | byte(2, it));
            vertices.for_each(|(out, lane)| out[..4].copy_from_slice(&colors[lane].to_le_bytes()));
        }
        _ if kind.is_float() => vertices.for_each(|(out, lane)| {
            for component in components(mask).take_while(|component| *component < kind.components()) {
                out[component * 4..][..4].copy_from_slice(&columns[component].0[lane].to_le_bytes());
            }
        }),
        _ => vertices.for_each(|(out, lane)| {
            let mut value = kind.decode(out);
            components(mask).for_each(|component| value[component] = columns[component].0[lane]);
            kind.encode(value, out);
        }),
    }
}
