//! One element of a vertex: what it means, where it lies, and how its bytes hold four floats.

use std::array;

use d3d9_wgpu_sys::*;

use crate::number::Number;

/// What an element means: a `D3DDECLUSAGE` and its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

    pub const fn new(usage: D3DDECLUSAGE, index: u8) -> Self {
        Self { usage: usage as u8, index }
    }

    pub const fn texcoord(set: u8) -> Self {
        Self::new(D3DDECLUSAGE_TEXCOORD, set)
    }
}

/// A `D3DDECLTYPE`, other than `D3DDECLTYPE_UNUSED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// In the order of `D3DDECLTYPE`: the type, its components, the bits of each, and what they hold.
const TYPES: [(ElementType, usize, u32, Number); 17] = [
    (ElementType::Float1, 1, 32, Number::Float),
    (ElementType::Float2, 2, 32, Number::Float),
    (ElementType::Float3, 3, 32, Number::Float),
    (ElementType::Float4, 4, 32, Number::Float),
    (ElementType::Color, 4, 8, Number::Unorm),
    (ElementType::UByte4, 4, 8, Number::Unsigned),
    (ElementType::Short2, 2, 16, Number::Signed),
    (ElementType::Short4, 4, 16, Number::Signed),
    (ElementType::UByte4N, 4, 8, Number::Unorm),
    (ElementType::Short2N, 2, 16, Number::Snorm),
    (ElementType::Short4N, 4, 16, Number::Snorm),
    (ElementType::UShort2N, 2, 16, Number::Unorm),
    (ElementType::UShort4N, 4, 16, Number::Unorm),
    (ElementType::UDec3, 3, 10, Number::Unsigned),
    (ElementType::Dec3N, 3, 10, Number::Snorm),
    (ElementType::Half2, 2, 16, Number::Float),
    (ElementType::Half4, 4, 16, Number::Float),
];

impl ElementType {
    /// The components that an element lacks read as these.
    pub const DEFAULTS: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

    pub fn new(declared: u8) -> Option<Self> {
        TYPES.get(usize::from(declared)).map(|row| row.0)
    }

    pub const fn components(self) -> usize {
        TYPES[self as usize].1
    }

    /// In bytes; always a multiple of 4.
    pub const fn size(self) -> u32 {
        let (_, components, bits, _) = TYPES[self as usize];
        (components as u32 * bits).next_multiple_of(32) / 8
    }

    /// Whether the components are 32-bit floats.
    pub const fn is_float(self) -> bool {
        matches!(TYPES[self as usize], (_, _, 32, Number::Float))
    }

    /// The first bit of a component. A `D3DCOLOR` has blue first.
    pub fn first_bit(self, component: usize) -> u32 {
        let field = if self == Self::Color { [2, 1, 0, 3][component] } else { component };
        field as u32 * TYPES[self as usize].2
    }

    /// Reads the element at the start of `bytes`. Bytes that are missing read as zero.
    pub fn decode(self, bytes: &[u8]) -> [f32; 4] {
        let (_, components, bits, number) = TYPES[self as usize];
        let mut whole = [0; 16];
        let present = bytes.len().min(self.size() as usize);
        whole[..present].copy_from_slice(&bytes[..present]);
        let whole = u128::from_le_bytes(whole);
        array::from_fn(|component| {
            let field = (whole >> self.first_bit(component)) as u32;
            if component < components { number.decode(field, bits) } else { Self::DEFAULTS[component] }
        })
    }

    /// Writes the nearest value that the type holds over the first [`size`](Self::size) of `bytes`.
    pub fn encode(self, value: [f32; 4], bytes: &mut [u8]) {
        let (_, components, bits, number) = TYPES[self as usize];
        let field = |component| u128::from(number.encode(value[component], bits)) << self.first_bit(component);
        let whole: u128 = (0..components).map(field).sum();
        let size = self.size() as usize;
        bytes[..size].copy_from_slice(&whole.to_le_bytes()[..size]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Element {
    pub stream: u8,
    pub offset: u16,
    pub kind: ElementType,
    pub semantic: Semantic,
}

impl Element {
    /// The offset of the byte after the element.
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
            assert_eq!(row.0 as usize, index);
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
        for (kind, ..) in TYPES {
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
