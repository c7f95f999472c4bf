//! Vertex layouts. An FVF code names a fixed order of common elements, and a declaration lists any.

use std::ops::BitOr;

use d3d9_wgpu_data::vertex::fvf;
use d3d9_wgpu_sys::*;

use super::{enumeration, mirror};

enumeration! {
    /// A flexible vertex format: one kind of position, joined with `|` to the other elements.
    #[derive(Default)]
    Fvf(u32) {
        XYZ = D3DFVF_XYZ,
        XYZRHW = D3DFVF_XYZRHW,
        XYZW = D3DFVF_XYZW,
        XYZB1 = D3DFVF_XYZB1,
        XYZB2 = D3DFVF_XYZB2,
        XYZB3 = D3DFVF_XYZB3,
        XYZB4 = D3DFVF_XYZB4,
        XYZB5 = D3DFVF_XYZB5,
        LAST_BETA_UBYTE4 = D3DFVF_LASTBETA_UBYTE4,
        LAST_BETA_COLOR = D3DFVF_LASTBETA_D3DCOLOR,
        NORMAL = D3DFVF_NORMAL,
        POINT_SIZE = D3DFVF_PSIZE,
        DIFFUSE = D3DFVF_DIFFUSE,
        SPECULAR = D3DFVF_SPECULAR,
        TEX1 = D3DFVF_TEX1,
        TEX2 = D3DFVF_TEX2,
        TEX3 = D3DFVF_TEX3,
        TEX4 = D3DFVF_TEX4,
        TEX5 = D3DFVF_TEX5,
        TEX6 = D3DFVF_TEX6,
        TEX7 = D3DFVF_TEX7,
        TEX8 = D3DFVF_TEX8,
    }
}

impl Fvf {
    /// No layout, for a buffer that is drawn through a declaration.
    pub const NONE: Self = Self(0);

    /// `|`, for constants.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Gives a set of texture coordinates another size than 2 floats.
    ///
    /// # Panics
    /// If `set` is above 7, or `floats` is not from 1 to 4.
    pub const fn texcoord_size(set: u32, floats: u32) -> Self {
        assert!(set < 8, "a vertex has at most 8 sets of texture coordinates");
        let code = match floats {
            1 => D3DFVF_TEXTUREFORMAT1,
            2 => D3DFVF_TEXTUREFORMAT2,
            3 => D3DFVF_TEXTUREFORMAT3,
            4 => D3DFVF_TEXTUREFORMAT4,
            _ => panic!("a set of texture coordinates has 1 to 4 floats"),
        };
        Self(code << (16 + 2 * set))
    }

    /// The bytes of one vertex.
    pub fn vertex_size(self) -> u32 {
        fvf::vertex_size(self.0)
    }
}

impl BitOr for Fvf {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

enumeration! {
    /// `D3DDECLTYPE`: how an element's bytes hold its numbers.
    #[derive(Default)]
    DeclType(u8) {
        FLOAT1 = D3DDECLTYPE_FLOAT1,
        FLOAT2 = D3DDECLTYPE_FLOAT2,
        FLOAT3 = D3DDECLTYPE_FLOAT3,
        FLOAT4 = D3DDECLTYPE_FLOAT4,
        COLOR = D3DDECLTYPE_D3DCOLOR,
        UBYTE4 = D3DDECLTYPE_UBYTE4,
        SHORT2 = D3DDECLTYPE_SHORT2,
        SHORT4 = D3DDECLTYPE_SHORT4,
        UBYTE4N = D3DDECLTYPE_UBYTE4N,
        SHORT2N = D3DDECLTYPE_SHORT2N,
        SHORT4N = D3DDECLTYPE_SHORT4N,
        USHORT2N = D3DDECLTYPE_USHORT2N,
        USHORT4N = D3DDECLTYPE_USHORT4N,
        UDEC3 = D3DDECLTYPE_UDEC3,
        DEC3N = D3DDECLTYPE_DEC3N,
        FLOAT16_2 = D3DDECLTYPE_FLOAT16_2,
        FLOAT16_4 = D3DDECLTYPE_FLOAT16_4,
        UNUSED = D3DDECLTYPE_UNUSED,
    }
}

enumeration! {
    /// `D3DDECLMETHOD`: what the tessellator does with an element.
    #[derive(Default)]
    DeclMethod(u8) {
        DEFAULT = D3DDECLMETHOD_DEFAULT,
        PARTIAL_U = D3DDECLMETHOD_PARTIALU,
        PARTIAL_V = D3DDECLMETHOD_PARTIALV,
        CROSS_UV = D3DDECLMETHOD_CROSSUV,
        UV = D3DDECLMETHOD_UV,
        LOOKUP = D3DDECLMETHOD_LOOKUP,
        LOOKUP_PRESAMPLED = D3DDECLMETHOD_LOOKUPPRESAMPLED,
    }
}

enumeration! {
    /// `D3DDECLUSAGE`: what an element means.
    #[derive(Default)]
    DeclUsage(u8) {
        POSITION = D3DDECLUSAGE_POSITION,
        BLEND_WEIGHT = D3DDECLUSAGE_BLENDWEIGHT,
        BLEND_INDICES = D3DDECLUSAGE_BLENDINDICES,
        NORMAL = D3DDECLUSAGE_NORMAL,
        POINT_SIZE = D3DDECLUSAGE_PSIZE,
        TEXCOORD = D3DDECLUSAGE_TEXCOORD,
        TANGENT = D3DDECLUSAGE_TANGENT,
        BINORMAL = D3DDECLUSAGE_BINORMAL,
        TESS_FACTOR = D3DDECLUSAGE_TESSFACTOR,
        POSITION_T = D3DDECLUSAGE_POSITIONT,
        COLOR = D3DDECLUSAGE_COLOR,
        FOG = D3DDECLUSAGE_FOG,
        DEPTH = D3DDECLUSAGE_DEPTH,
        SAMPLE = D3DDECLUSAGE_SAMPLE,
    }
}

mirror! {
    /// `D3DVERTEXELEMENT9`. A list of these has no end marker.
    #[derive(Default, Eq, Hash)]
    VertexElement = D3DVERTEXELEMENT9 {
        stream: u16 = Stream,
        /// In bytes, from the start of the vertex.
        offset: u16 = Offset,
        kind: DeclType = Type,
        method: DeclMethod = Method,
        usage: DeclUsage = Usage,
        usage_index: u8 = UsageIndex,
    }
}

impl VertexElement {
    /// `D3DDECL_END`.
    pub(crate) const END: Self = Self { stream: 0xff, ..Self::new(0, DeclType::UNUSED, DeclUsage::POSITION) };

    /// An element of stream 0, with the usage index 0.
    pub const fn new(offset: u16, kind: DeclType, usage: DeclUsage) -> Self {
        Self { stream: 0, offset, kind, method: DeclMethod::DEFAULT, usage, usage_index: 0 }
    }
}

/// How a stream advances in an indexed draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StreamFrequency {
    /// With each vertex, and there is no instancing.
    #[default]
    PerVertex,
    /// With each vertex, and the geometry is drawn this many times.
    Geometry { instances: u32 },
    /// Once in this many instances.
    PerInstance { divisor: u32 },
    /// Once in this many vertices, without instancing.
    Divided { divisor: u32 },
}

impl StreamFrequency {
    const NUMBER_MASK: u32 = !(D3DSTREAMSOURCE_INDEXEDDATA | D3DSTREAMSOURCE_INSTANCEDATA);

    /// `None` if the number would run into the flags.
    pub(crate) fn to_raw(self) -> Option<u32> {
        let (flag, number) = match self {
            Self::PerVertex => (0, 1),
            Self::Geometry { instances } => (D3DSTREAMSOURCE_INDEXEDDATA, instances),
            Self::PerInstance { divisor } => (D3DSTREAMSOURCE_INSTANCEDATA, divisor),
            Self::Divided { divisor } => (0, divisor),
        };
        (number <= Self::NUMBER_MASK).then_some(flag | number)
    }

    pub(crate) fn from_raw(raw: u32) -> Self {
        let number = raw & Self::NUMBER_MASK;
        match raw & !Self::NUMBER_MASK {
            0 if number == 1 => Self::PerVertex,
            0 => Self::Divided { divisor: number },
            D3DSTREAMSOURCE_INDEXEDDATA => Self::Geometry { instances: number },
            _ => Self::PerInstance { divisor: number },
        }
    }
}
