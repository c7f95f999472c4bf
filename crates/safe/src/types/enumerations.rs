//! The enumerations that choose a kind of object or of call.

use d3d9_wgpu_sys::*;

use super::enumeration;

enumeration! {
    /// `D3DDEVTYPE`. `HAL` is the GPU.
    DeviceType(u32) {
        HAL = D3DDEVTYPE_HAL,
        REFERENCE = D3DDEVTYPE_REF,
        SOFTWARE = D3DDEVTYPE_SW,
        NULL_REFERENCE = D3DDEVTYPE_NULLREF,
    }
}

enumeration! {
    /// `D3DPOOL`: where a resource lives. `DEFAULT` is the GPU, `MANAGED` keeps a copy that can be locked and
    /// survives a reset, and `SYSTEM_MEM` is the source of updates and the target of read-backs.
    #[derive(Default)]
    Pool(u32) {
        DEFAULT = D3DPOOL_DEFAULT,
        MANAGED = D3DPOOL_MANAGED,
        SYSTEM_MEM = D3DPOOL_SYSTEMMEM,
        SCRATCH = D3DPOOL_SCRATCH,
    }
}

enumeration! {
    /// `D3DRESOURCETYPE`.
    ResourceType(u32) {
        SURFACE = D3DRTYPE_SURFACE,
        VOLUME = D3DRTYPE_VOLUME,
        TEXTURE = D3DRTYPE_TEXTURE,
        VOLUME_TEXTURE = D3DRTYPE_VOLUMETEXTURE,
        CUBE_TEXTURE = D3DRTYPE_CUBETEXTURE,
        VERTEX_BUFFER = D3DRTYPE_VERTEXBUFFER,
        INDEX_BUFFER = D3DRTYPE_INDEXBUFFER,
    }
}

enumeration! {
    /// `D3DCUBEMAP_FACES`.
    CubeFace(u32) {
        POSITIVE_X = D3DCUBEMAP_FACE_POSITIVE_X,
        NEGATIVE_X = D3DCUBEMAP_FACE_NEGATIVE_X,
        POSITIVE_Y = D3DCUBEMAP_FACE_POSITIVE_Y,
        NEGATIVE_Y = D3DCUBEMAP_FACE_NEGATIVE_Y,
        POSITIVE_Z = D3DCUBEMAP_FACE_POSITIVE_Z,
        NEGATIVE_Z = D3DCUBEMAP_FACE_NEGATIVE_Z,
    }
}

impl CubeFace {
    pub const ALL: [Self; 6] =
        [Self::POSITIVE_X, Self::NEGATIVE_X, Self::POSITIVE_Y, Self::NEGATIVE_Y, Self::POSITIVE_Z, Self::NEGATIVE_Z];
}

enumeration! {
    /// `D3DMULTISAMPLE_TYPE`. From 2 to 16, the number is the count of samples.
    #[derive(Default)]
    Multisample(u32) {
        NONE = D3DMULTISAMPLE_NONE,
        NON_MASKABLE = D3DMULTISAMPLE_NONMASKABLE,
        X2 = D3DMULTISAMPLE_2_SAMPLES,
        X4 = D3DMULTISAMPLE_4_SAMPLES,
        X8 = D3DMULTISAMPLE_8_SAMPLES,
        X16 = D3DMULTISAMPLE_16_SAMPLES,
    }
}

enumeration! {
    /// `D3DPRIMITIVETYPE`.
    PrimitiveType(u32) {
        POINT_LIST = D3DPT_POINTLIST,
        LINE_LIST = D3DPT_LINELIST,
        LINE_STRIP = D3DPT_LINESTRIP,
        TRIANGLE_LIST = D3DPT_TRIANGLELIST,
        TRIANGLE_STRIP = D3DPT_TRIANGLESTRIP,
        TRIANGLE_FAN = D3DPT_TRIANGLEFAN,
    }
}

impl PrimitiveType {
    /// The primitives that exactly this many vertices make, or `None` if some would be left over.
    pub fn primitive_count(self, vertices: usize) -> Option<usize> {
        let (shared, added) = match self {
            Self::POINT_LIST => (0, 1),
            Self::LINE_LIST => (0, 2),
            Self::TRIANGLE_LIST => (0, 3),
            Self::LINE_STRIP => (1, 1),
            Self::TRIANGLE_STRIP | Self::TRIANGLE_FAN => (2, 1),
            _ => return None,
        };
        if vertices == 0 {
            return Some(0);
        }
        (vertices > shared && vertices.is_multiple_of(added)).then(|| (vertices - shared) / added)
    }
}

enumeration! {
    /// `D3DSTATEBLOCKTYPE`: the states that a new block captures.
    StateBlockType(u32) {
        ALL = D3DSBT_ALL,
        PIXEL_STATE = D3DSBT_PIXELSTATE,
        VERTEX_STATE = D3DSBT_VERTEXSTATE,
    }
}

enumeration! {
    /// `D3DQUERYTYPE`.
    QueryType(u32) {
        VERTEX_CACHE = D3DQUERYTYPE_VCACHE,
        RESOURCE_MANAGER = D3DQUERYTYPE_RESOURCEMANAGER,
        VERTEX_STATS = D3DQUERYTYPE_VERTEXSTATS,
        EVENT = D3DQUERYTYPE_EVENT,
        OCCLUSION = D3DQUERYTYPE_OCCLUSION,
        TIMESTAMP = D3DQUERYTYPE_TIMESTAMP,
        TIMESTAMP_DISJOINT = D3DQUERYTYPE_TIMESTAMPDISJOINT,
        TIMESTAMP_FREQUENCY = D3DQUERYTYPE_TIMESTAMPFREQ,
        PIPELINE_TIMINGS = D3DQUERYTYPE_PIPELINETIMINGS,
        INTERFACE_TIMINGS = D3DQUERYTYPE_INTERFACETIMINGS,
        VERTEX_TIMINGS = D3DQUERYTYPE_VERTEXTIMINGS,
        PIXEL_TIMINGS = D3DQUERYTYPE_PIXELTIMINGS,
        BANDWIDTH_TIMINGS = D3DQUERYTYPE_BANDWIDTHTIMINGS,
        CACHE_UTILIZATION = D3DQUERYTYPE_CACHEUTILIZATION,
        MEMORY_PRESSURE = D3DQUERYTYPE_MEMORYPRESSURE,
    }
}

enumeration! {
    /// `D3DLIGHTTYPE`.
    LightType(u32) {
        POINT = D3DLIGHT_POINT,
        SPOT = D3DLIGHT_SPOT,
        DIRECTIONAL = D3DLIGHT_DIRECTIONAL,
    }
}

enumeration! {
    /// `D3DTRANSFORMSTATETYPE`: one of the device's matrices.
    Transform(u32) {
        WORLD = D3DTS_WORLD,
        VIEW = D3DTS_VIEW,
        PROJECTION = D3DTS_PROJECTION,
    }
}

impl Transform {
    /// One of the matrices for vertex blending. The first is `WORLD`.
    pub const fn world(index: u8) -> Self {
        Self(D3DTS_WORLD + index as u32)
    }

    /// The matrix for a texture stage's coordinates.
    pub const fn texture(stage: u8) -> Self {
        Self(D3DTS_TEXTURE0 + stage as u32)
    }
}

enumeration! {
    /// `D3DBASISTYPE`: the curve of a patch.
    Basis(u32) {
        BEZIER = D3DBASIS_BEZIER,
        B_SPLINE = D3DBASIS_BSPLINE,
        CATMULL_ROM = D3DBASIS_CATMULL_ROM,
    }
}

enumeration! {
    /// `D3DCOMPOSERECTSOP`.
    ComposeOp(u32) {
        COPY = D3DCOMPOSERECTS_COPY,
        OR = D3DCOMPOSERECTS_OR,
        AND = D3DCOMPOSERECTS_AND,
        NEGATE = D3DCOMPOSERECTS_NEG,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vertices_make_whole_primitives_or_none() {
        let counts = |kind: PrimitiveType| [0, 1, 2, 3, 4].map(|vertices| kind.primitive_count(vertices));
        assert_eq!(counts(PrimitiveType::POINT_LIST), [0, 1, 2, 3, 4].map(Some));
        assert_eq!(counts(PrimitiveType::LINE_LIST), [Some(0), None, Some(1), None, Some(2)]);
        assert_eq!(counts(PrimitiveType::LINE_STRIP), [Some(0), None, Some(1), Some(2), Some(3)]);
        assert_eq!(counts(PrimitiveType::TRIANGLE_LIST), [Some(0), None, None, Some(1), None]);
        assert_eq!(counts(PrimitiveType::TRIANGLE_FAN), [Some(0), None, None, Some(1), Some(2)]);
        assert_eq!(counts(PrimitiveType(7)), [None; 5]);
    }
}
