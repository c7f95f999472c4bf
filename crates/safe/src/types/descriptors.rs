//! What a resource is created as. Name the fields that matter, and end with `..Default::default()`.

use d3d9_wgpu_sys::*;

use super::{Format, Fvf, Multisample, Pool};
use crate::Usage;

/// A vertex buffer, to create or as it was created.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VertexBufferDesc {
    /// In bytes.
    pub size: u32,
    pub usage: Usage,
    /// Only `process_vertices` needs it.
    pub fvf: Fvf,
    pub pool: Pool,
}

/// An index buffer, to create or as it was created. The default has 16-bit indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IndexBufferDesc {
    /// In bytes.
    pub size: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
}

impl Default for IndexBufferDesc {
    fn default() -> Self {
        Self { size: 0, usage: Usage::empty(), format: Format::INDEX16, pool: Pool::DEFAULT }
    }
}

/// A 2D texture to create. The default has one level of `A8R8G8B8` in the default pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureDesc {
    pub width: u32,
    pub height: u32,
    /// 0 is the whole chain.
    pub levels: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
}

impl Default for TextureDesc {
    fn default() -> Self {
        Self { width: 1, height: 1, levels: 1, usage: Usage::empty(), format: Format::A8R8G8B8, pool: Pool::DEFAULT }
    }
}

/// A cube texture to create, with the defaults of [`TextureDesc`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubeTextureDesc {
    pub edge: u32,
    pub levels: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
}

impl Default for CubeTextureDesc {
    fn default() -> Self {
        let TextureDesc { width, levels, usage, format, pool, .. } = TextureDesc::default();
        Self { edge: width, levels, usage, format, pool }
    }
}

/// A volume texture to create, with the defaults of [`TextureDesc`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VolumeTextureDesc {
    pub width: u32,
    pub height: u32,
    pub depth: u32,
    pub levels: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
}

impl Default for VolumeTextureDesc {
    fn default() -> Self {
        let TextureDesc { width, height, levels, usage, format, pool } = TextureDesc::default();
        Self { width, height, depth: 1, levels, usage, format, pool }
    }
}

/// A render target to create. The default is `A8R8G8B8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RenderTargetDesc {
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub multisample: Multisample,
    pub multisample_quality: u32,
    pub lockable: bool,
}

impl Default for RenderTargetDesc {
    fn default() -> Self {
        Self {
            width: 1,
            height: 1,
            format: Format::A8R8G8B8,
            multisample: Multisample::NONE,
            multisample_quality: 0,
            lockable: false,
        }
    }
}

/// A depth buffer to create. The default is `D24S8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthStencilDesc {
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub multisample: Multisample,
    pub multisample_quality: u32,
    /// Whether its content may be lost at a present, or when another is bound.
    pub discard: bool,
}

impl Default for DepthStencilDesc {
    fn default() -> Self {
        Self {
            width: 1,
            height: 1,
            format: Format::D24S8,
            multisample: Multisample::NONE,
            multisample_quality: 0,
            discard: false,
        }
    }
}

/// An off-screen plain surface to create. The default is `A8R8G8B8` in system memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainSurfaceDesc {
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub pool: Pool,
}

impl Default for PlainSurfaceDesc {
    fn default() -> Self {
        Self { width: 1, height: 1, format: Format::A8R8G8B8, pool: Pool::SYSTEM_MEM }
    }
}

/// `D3DSURFACE_DESC`: what a surface, or a level of a 2D or cube texture, is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SurfaceDesc {
    pub width: u32,
    pub height: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
    pub multisample: Multisample,
    pub multisample_quality: u32,
}

impl SurfaceDesc {
    pub(crate) fn from_raw(raw: D3DSURFACE_DESC) -> Self {
        Self {
            width: raw.Width,
            height: raw.Height,
            usage: Usage::from_bits_retain(raw.Usage),
            format: Format(raw.Format),
            pool: Pool(raw.Pool),
            multisample: Multisample(raw.MultiSampleType),
            multisample_quality: raw.MultiSampleQuality,
        }
    }
}

/// `D3DVOLUME_DESC`: what a level of a volume texture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VolumeDesc {
    pub width: u32,
    pub height: u32,
    pub depth: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
}

impl VolumeDesc {
    pub(crate) fn from_raw(raw: D3DVOLUME_DESC) -> Self {
        Self {
            width: raw.Width,
            height: raw.Height,
            depth: raw.Depth,
            usage: Usage::from_bits_retain(raw.Usage),
            format: Format(raw.Format),
            pool: Pool(raw.Pool),
        }
    }
}
