//! Between interleaved vertices and the interpreter's columns.
//!
//! A buffer has each vertex's floats side by side, and the interpreter wants each float of all vertices side by side.
//! Floats and colours have fast paths for that transposition. Other types are converted one vertex at a time.

use glam::{Mat4, Vec4};

use crate::shader::cpu::{Column, LANES};
use crate::shader::ir::{Mask, XYZW, components};
use crate::vertex::{Element, ElementType};

/// The four bytes at the start of each vertex.
#[inline(always)]
fn gather(bytes: &[u8], stride: usize, column: &mut [f32], decode: impl Fn([u8; 4]) -> f32) {
    let word = |vertex: &[u8]| decode(*vertex.first_chunk().unwrap_or(&[0; 4]));
    // The last vertex may end early. With it apart, the loop checks no bounds.
    let Some((last, others)) = column.split_last_mut() else { return };
    for (out, vertex) in others.iter_mut().zip(bytes.chunks_exact(stride)) {
        *out = word(vertex);
    }
    *last = word(&bytes[others.len() * stride..]);
}

/// `bytes` starts at the first vertex's element. There is a column for each component, and `mask` names those needed.
pub fn load(kind: ElementType, mask: Mask, bytes: &[u8], stride: u32, lanes: usize, columns: &mut [Column; 4]) {
    let step = stride as usize;
    let transposes = kind.is_float() && lanes == LANES && bytes.len() >= (LANES - 1) * step + size_of::<Vec4>();
    if transposes {
        load_floats(bytes, stride, columns);
    }
    for component in components(mask) {
        let column = &mut columns[component].0[..lanes];
        match kind {
            _ if component >= kind.components() => column.fill(ElementType::DEFAULTS[component]),
            _ if transposes => {}
            _ if kind.is_float() && step >= 4 => gather(&bytes[component * 4..], step, column, f32::from_le_bytes),
            ElementType::Color if step >= 4 => {
                let shift = kind.first_bit(component);
                gather(bytes, step, column, |word| f32::from((u32::from_le_bytes(word) >> shift) as u8) / 255.0);
            }
            _ => {
                for (lane, out) in column.iter_mut().enumerate() {
                    *out = kind.decode(&bytes[lane * step..])[component];
                }
            }
        }
    }
}

/// Transposes four vertices at a time. `bytes` has room for four floats of every vertex.
/// A 32-bit stride cannot overflow the offsets, which spares the loop a check.
fn load_floats(bytes: &[u8], stride: u32, columns: &mut [Column; 4]) {
    for first in (0..LANES / 4).map(|group| group * 4) {
        let vertex = |index: usize| {
            let start = (first + index) * stride as usize;
            bytemuck::pod_read_unaligned(&bytes[start..start + size_of::<Vec4>()])
        };
        let rows = Mat4::from_cols(vertex(0), vertex(1), vertex(2), vertex(3)).transpose();
        for (column, row) in columns.iter_mut().zip([rows.x_axis, rows.y_axis, rows.z_axis, rows.w_axis]) {
            row.write_to_slice(&mut column.0[first..]);
        }
    }
}

/// Writes one value into each vertex. The bounds are the same for all, so the loop checks none.
#[inline(always)]
fn scatter<T: bytemuck::Pod>(values: &[T], bytes: &mut [u8], offset: usize, stride: usize) {
    for (vertex, value) in bytes.chunks_exact_mut(stride).zip(values) {
        vertex[offset..][..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(value));
    }
}

/// Packs red, green, blue and alpha into `D3DCOLOR`s, with the widest instructions that the processor has.
struct Colors<'a>([&'a Column; 4]);

impl pulp::WithSimd for Colors<'_> {
    type Output = [u32; LANES];

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> Self::Output {
        let mut colors = [0; LANES];
        for (channel, shift) in self.0.into_iter().zip([16, 8, 0, 24]) {
            for (color, value) in colors.iter_mut().zip(&channel.0) {
                // Adding 2^23 rounds to a whole number, and leaves it in the low bits.
                *color |= ((value.clamp(0.0, 1.0) * 255.0 + 8_388_608.0).to_bits() & 0xff) << shift;
            }
        }
        colors
    }
}

/// `bytes` holds whole vertices.
pub fn store(element: &Element, mask: Mask, columns: [&Column; 4], bytes: &mut [u8], stride: usize) {
    let kind = element.kind;
    let offset = usize::from(element.offset);
    match kind {
        ElementType::Float4 if mask == XYZW => {
            let vertices: [Mat4; LANES / 4] = std::array::from_fn(|group| {
                let row = |component: usize| Vec4::from_slice(&columns[component].0[group * 4..]);
                Mat4::from_cols(row(0), row(1), row(2), row(3)).transpose()
            });
            scatter::<Vec4>(bytemuck::cast_slice(&vertices), bytes, offset, stride);
        }
        ElementType::Color if mask == XYZW => {
            scatter(&pulp::Arch::new().dispatch(Colors(columns)), bytes, offset, stride);
        }
        _ if kind.is_float() => {
            for component in components(mask).take_while(|component| *component < kind.components()) {
                scatter(&columns[component].0, bytes, offset + component * 4, stride);
            }
        }
        _ => {
            for (vertex, lane) in bytes.chunks_exact_mut(stride).zip(0..LANES) {
                let mut value = kind.decode(&vertex[offset..]);
                for component in components(mask) {
                    value[component] = columns[component].0[lane];
                }
                kind.encode(value, &mut vertex[offset..]);
            }
        }
    }
}
