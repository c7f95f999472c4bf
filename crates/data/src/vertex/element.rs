//! One element of a vertex: what it means, where it lies, and how its bytes hold four floats.
//!
//! A shader sees every element as four floats, whatever its type. The GPU expands most types itself; the codec here is
//! for `ProcessVertices`, and for the types that a GPU lacks.

use std::array;

use d3d9_wgpu_sys::*;
use serde::{Deserialize, Serialize};

use crate::number::Number;

/// What an element means: a `D3DDECLUSAGE` and its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Semantic {
    pub usage: u8,
    pub index: u8,
}

impl Semantic {
    pub const POSITION: Self = Self::new(D3DDECLUSAGE_POSITION, 0);
    pub const POSITION_T: Self = Self::new(D3DDECLUSAGE_POSITIONT, 0);
    pub const BLEND_WEIGHT: Self = Self::new(D3DDECLUSAGE_BLENDWEIGHT, 0);
    pub const BLEND_INDICES: Self = Self::new(D3DDECLUSAGE_BLENDINDICES, 0);
    pub const NORMAL: Self = Self::new(D3DDECLUSAGE_NORMAL, 0);
    pub const POINT_SIZE: Self = Self::new(D3DDECLUSAGE_PSIZE, 0);
    pub const DIFFUSE: Self = Self::new(D3DDECLUSAGE_COLOR, 0);
    pub const SPECULAR: Self = Self::new(D3DDECLUSAGE_COLOR, 1);
    pub const FOG: Self = Self::new(D3DDECLUSAGE_FOG, 0);

    #[inline]
    pub const fn new(usage: D3DDECLUSAGE, index: u8) -> Self {
        Self { usage: usage as u8, index }
    }

    #[inline]
    pub const fn texcoord(set: u8) -> Self {
        Self::new(D3DDECLUSAGE_TEXCOORD, set)
    }
}

/// A `D3DDECLTYPE`, other than `D3DDECLTYPE_UNUSED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(u8)]
pub enum ElementType {
    Float1 = D3DDECLTYPE_FLOAT1 as u8,
    Float2 = D3DDECLTYPE_FLOAT2 as u8,
    Float3 = D3DDECLTYPE_FLOAT3 as u8,
    Float4 = D3DDECLTYPE_FLOAT4 as u8,
    Color = D3DDECLTYPE_D3DCOLOR as u8,
    UByte4 = D3DDECLTYPE_UBYTE4 as u8,
    Short2 = D3DDECLTYPE_SHORT2 as u8,
    Short4 = D3DDECLTYPE_SHORT4 as u8,
    UByte4N = D3DDECLTYPE_UBYTE4N as u8,
    Short2N = D3DDECLTYPE_SHORT2N as u8,
    Short4N = D3DDECLTYPE_SHORT4N as u8,
    UShort2N = D3DDECLTYPE_USHORT2N as u8,
    UShort4N = D3DDECLTYPE_USHORT4N as u8,
    UDec3 = D3DDECLTYPE_UDEC3 as u8,
    Dec3N = D3DDECLTYPE_DEC3N as u8,
    Half2 = D3DDECLTYPE_FLOAT16_2 as u8,
    Half4 = D3DDECLTYPE_FLOAT16_4 as u8,
}

/// How the bytes of one type are divided.
#[derive(Clone, Copy)]
struct Row {
    kind: ElementType,
    components: usize,
    /// Of each component.
    bits: u32,
    number: Number,
}

const fn row(kind: ElementType, components: usize, bits: u32, number: Number) -> Row {
    Row { kind, components, bits, number }
}

/// In the order of `D3DDECLTYPE`.
const TYPES: [Row; 17] = [
    row(ElementType::Float1, 1, 32, Number::Float),
    row(ElementType::Float2, 2, 32, Number::Float),
    row(ElementType::Float3, 3, 32, Number::Float),
    row(ElementType::Float4, 4, 32, Number::Float),
    row(ElementType::Color, 4, 8, Number::Unorm),
    row(ElementType::UByte4, 4, 8, Number::Unsigned),
    row(ElementType::Short2, 2, 16, Number::Signed),
    row(ElementType::Short4, 4, 16, Number::Signed),
    row(ElementType::UByte4N, 4, 8, Number::Unorm),
    row(ElementType::Short2N, 2, 16, Number::Snorm),
    row(ElementType::Short4N, 4, 16, Number::Snorm),
    row(ElementType::UShort2N, 2, 16, Number::Unorm),
    row(ElementType::UShort4N, 4, 16, Number::Unorm),
    row(ElementType::UDec3, 3, 10, Number::Unsigned),
    row(ElementType::Dec3N, 3, 10, Number::Snorm),
    row(ElementType::Half2, 2, 16, Number::Float),
    row(ElementType::Half4, 4, 16, Number::Float),
];

impl ElementType {
    /// The components that an element lacks read as these.
    pub const DEFAULTS: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

    /// `None` for `D3DDECLTYPE_UNUSED`, and for a number that is no `D3DDECLTYPE`.
    #[inline]
    pub fn new(declared: u8) -> Option<Self> {
        Some(TYPES.get(usize::from(declared))?.kind)
    }

    /// The type of so many 32-bit floats, from 1 to 4.
    #[inline]
    pub const fn floats(count: usize) -> Self {
        [Self::Float1, Self::Float2, Self::Float3, Self::Float4][count - 1]
    }

    #[inline]
    const fn row(self) -> Row {
        TYPES[self as usize]
    }

    #[inline]
    pub const fn components(self) -> usize {
        self.row().components
    }

    /// In bytes; always a multiple of 4.
    #[inline]
    pub const fn size(self) -> u32 {
        let Row { components, bits, .. } = self.row();
        (components as u32 * bits).next_multiple_of(32) / 8
    }

    /// Whether the components are 32-bit floats.
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self.row(), Row { bits: 32, number: Number::Float, .. })
    }

    /// The first bit of a component. A `D3DCOLOR` has blue first.
    #[inline]
    pub fn first_bit(self, component: usize) -> u32 {
        let field = if self == Self::Color { [2, 1, 0, 3][component] } else { component };
        field as u32 * self.row().bits
    }

    /// Reads the element at the start of `bytes`. Bytes that are missing read as zero.
    #[inline]
    pub fn decode(self, bytes: &[u8]) -> [f32; 4] {
        let Row { components, bits, number, .. } = self.row();
        let mut padded = [0; 16];
        let present = bytes.len().min(self.size() as usize);
        padded[..present].copy_from_slice(&bytes[..present]);
        let fields = u128::from_le_bytes(padded);
        array::from_fn(|component| {
            if component < components {
                number.decode((fields >> self.first_bit(component)) as u32, bits)
            } else {
                Self::DEFAULTS[component]
            }
        })
    }

    /// Writes the nearest value that the type holds over the first [`size`](Self::size) of `bytes`.
    #[inline]
    pub fn encode(self, value: [f32; 4], bytes: &mut [u8]) {
        let Row { components, bits, number, .. } = self.row();
        let mut fields = 0u128;
        for (component, value) in value.into_iter().enumerate().take(components) {
            fields |= u128::from(number.encode(value, bits)) << self.first_bit(component);
        }
        let size = self.size() as usize;
        bytes[..size].copy_from_slice(&fields.to_le_bytes()[..size]);
    }
}

/// A `D3DVERTEXELEMENT9` that has been checked, and that reads a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Element {
    pub stream: u8,
    pub offset: u16,
    pub kind: ElementType,
    pub semantic: Semantic,
}

impl Element {
    /// The offset of the byte after the element.
    #[inline]
    pub fn end(&self) -> u32 {
        u32::from(self.offset) + self.kind.size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_d3ddecltype() {
        for (index, row) in TYPES.iter().enumerate() {
            assert_eq!(row.kind as usize, index);
        }
        assert_eq!(ElementType::new(D3DDECLTYPE_UNUSED as u8), None);
    }

    #[test]
    fn elements_expand_to_four_floats() {
        let cases: [(ElementType, &[u8], [f32; 4]); 7] = [
            (ElementType::Float1, &2.5f32.to_le_bytes(), [2.5, 0.0, 0.0, 1.0]),
            (ElementType::Color, &0x33ff0000u32.to_le_bytes(), [1.0, 0.0, 0.0, 0.2]),
            (ElementType::UByte4, &[1, 2, 3, 255], [1.0, 2.0, 3.0, 255.0]),
            (ElementType::Short2, &[0xfe, 0xff, 7, 0], [-2.0, 7.0, 0.0, 1.0]),
            (ElementType::Short2N, &[0, 0x80, 0xff, 0x7f], [-1.0, 1.0, 0.0, 1.0]),
            (ElementType::Dec3N, &(511u32 | 513 << 20).to_le_bytes(), [1.0, 0.0, -1.0, 1.0]),
            (ElementType::Half2, &[0, 0x3c, 0, 0xc0], [1.0, -2.0, 0.0, 1.0]),
        ];
        for (kind, bytes, expected) in cases {
            assert_eq!(kind.decode(bytes), expected, "{kind:?}");
        }
    }

    #[test]
    fn encoding_keeps_every_value_that_decoding_gives() {
        let mut random = fastrand::Rng::with_seed(1);
        for Row { kind, .. } in TYPES {
            for _ in 0..200 {
                let mut bytes = random.u128(..).to_le_bytes();
                let value = kind.decode(&bytes);
                if !value.iter().any(|component| component.is_nan()) {
                    kind.encode(value, &mut bytes);
                    assert_eq!(kind.decode(&bytes), value, "{kind:?}");
                }
            }
        }
    }
}
