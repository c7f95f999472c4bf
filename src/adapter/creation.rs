//! The rules for creating textures and surfaces.
//!
//! Every `Create…` call of an image becomes a [`TextureRequest`]. One that passes the rules becomes a [`TextureDesc`],
//! which is what the application sees, and an [`ImageDesc`], which is what the GPU holds.

use super::Direct3D;
use crate::error::{Error, Result, invalid};
use crate::format::{Format, Uses};
use crate::geometry::Extent;
use crate::gpu::ImageDesc;
use crate::resource::{Pool, Shape, Stored, TextureDesc, Usage};
use crate::shader::binding::Dimension;
use crate::sys::*;

const MAX_LEVEL_BYTES: u64 = 1 << 30;
const ATTACHMENT: Usage = Usage::RENDER_TARGET.union(Usage::DEPTH_STENCIL);

/// The arguments of any call that creates a texture or a surface.
#[derive(Clone, Copy)]
pub struct TextureRequest {
    pub shape: Shape,
    pub extent: Extent,
    pub levels: u32,
    pub usage: u32,
    pub format: D3DFORMAT,
    pub pool: D3DPOOL,
    pub multisample: (D3DMULTISAMPLE_TYPE, u32),
    /// For a render target.
    pub lockable: bool,
}

impl TextureRequest {
    pub fn new(shape: Shape, extent: Extent, levels: u32, usage: u32, format: D3DFORMAT, pool: D3DPOOL) -> Self {
        Self { shape, extent, levels, usage, format, pool, multisample: (D3DMULTISAMPLE_NONE, 0), lockable: false }
    }

    pub fn target(
        extent: Extent,
        usage: u32,
        format: D3DFORMAT,
        multisample: (D3DMULTISAMPLE_TYPE, u32),
        lockable: bool,
    ) -> Self {
        Self { multisample, lockable, ..Self::new(Shape::Surface, extent, 1, usage, format, D3DPOOL_DEFAULT) }
    }
}

/// The number of levels down to one texel.
fn full_chain(extent: Extent) -> u32 {
    extent.axes().into_iter().fold(1, u32::max).ilog2() + 1
}

/// The combinations of arguments that Direct3D refuses on any adapter.
fn check_rules(request: &TextureRequest, format: &Format, pool: Pool) -> Result {
    let TextureRequest { shape, extent, levels, multisample: (multisample, _), .. } = *request;
    let Extent { width, height, .. } = extent;
    let usage = Usage::from_bits_retain(request.usage);
    let is_target = usage.intersects(ATTACHMENT);
    let is_dynamic = usage.contains(Usage::DYNAMIC);
    let generates = usage.contains(Usage::AUTO_MIPMAP);
    let is_on_blocks = width.is_multiple_of(format.block[0]) && height.is_multiple_of(format.block[1]);
    let rules = [
        (usage.contains(Usage::WRITE_ONLY), "D3DUSAGE_WRITEONLY is for buffers"),
        (is_target && pool != Pool::Default, "a render target or depth buffer must be in D3DPOOL_DEFAULT"),
        (is_target && is_dynamic, "a render target or depth buffer cannot be dynamic"),
        (
            is_dynamic && matches!(pool, Pool::Managed | Pool::Scratch),
            "D3DUSAGE_DYNAMIC needs D3DPOOL_DEFAULT or SYSTEMMEM",
        ),
        (shape == Shape::Surface && pool == Pool::Managed, "a surface cannot be in D3DPOOL_MANAGED"),
        (
            generates && !matches!(pool, Pool::Default | Pool::Managed),
            "D3DUSAGE_AUTOGENMIPMAP needs D3DPOOL_DEFAULT or MANAGED",
        ),
        (
            generates && (levels > 1 || shape == Shape::Volume),
            "D3DUSAGE_AUTOGENMIPMAP needs a 2D or cube texture of 0 or 1 levels",
        ),
        (levels > full_chain(extent), "Levels is more than the size allows"),
        (
            format.is_compressed() && !format.is_ati() && !is_on_blocks,
            "the width and height of a DXT format must be multiples of 4",
        ),
        (format.is_depth() && pool != Pool::Default, "a depth format must be in D3DPOOL_DEFAULT"),
        (request.lockable && multisample != D3DMULTISAMPLE_NONE, "a multisampled surface cannot be lockable"),
    ];
    if let Some((_, rule)) = rules.iter().find(|(is_broken, _)| *is_broken) {
        return Err(invalid!("{rule} ({width}x{height}, {format}, Usage {:#x}, {pool:?} pool)", request.usage));
    }
    Ok(())
}

impl Direct3D {
    pub fn check_pool(&self, pool: D3DPOOL) -> Result<Pool> {
        match Pool::new(pool)? {
            Pool::Managed if self.extended => Err(invalid!("Direct3D 9Ex has no D3DPOOL_MANAGED")),
            pool => Ok(pool),
        }
    }

    fn check_size(&self, request: &TextureRequest, format: &Format) -> Result {
        let Extent { width, height, depth } = request.extent;
        let side = if request.shape == Shape::Volume { self.largest_volume_side() } else { self.largest_side() };
        if request.extent.axes().iter().any(|size| !(1..=side).contains(size)) {
            return Err(invalid!("the size {width}x{height}x{depth} has a side of 0 or past the limit of {side}"));
        }
        if format.level_bytes(request.extent) > MAX_LEVEL_BYTES {
            let reason =
                format_args!("{width}x{height}x{depth} texels of {format} are past the limit of 1 GiB for a level");
            return Err(Error::new(D3DERR_OUTOFVIDEOMEMORY, reason));
        }
        Ok(())
    }

    pub fn texture_desc(&self, request: &TextureRequest) -> Result<TextureDesc> {
        let TextureRequest { shape, extent, multisample: (multisample, multisample_quality), .. } = *request;
        let pool = self.check_pool(request.pool)?;
        let usage = Usage::from_bits_retain(request.usage);
        let format = Format::find(request.format).ok_or_else(|| invalid!("Format {:#x} is unknown", request.format))?;
        self.check_size(request, format)?;
        check_rules(request, format, pool)?;
        if pool != Pool::Scratch && !self.supports(format, shape, request.usage) {
            return Err(invalid!(
                "{format} cannot be a {shape:?} resource with Usage {:#x}; see CheckDeviceFormat",
                request.usage
            ));
        }
        if self.support().sample_count(format, multisample, multisample_quality).is_none() {
            return Err(invalid!("{format} has no MultiSample {multisample} of quality {multisample_quality}"));
        }
        let is_plain_surface = shape == Shape::Surface && !usage.intersects(ATTACHMENT);
        let lockable = pool != Pool::Default
            || usage.contains(Usage::DYNAMIC)
            || is_plain_surface
            || request.lockable
            || format.uses.contains(Uses::LOCKABLE);
        let levels = match request.levels {
            // The generated levels are hidden from the application.
            _ if usage.contains(Usage::AUTO_MIPMAP) => 1,
            0 => full_chain(extent),
            levels => levels,
        };
        Ok(TextureDesc { shape, extent, levels, format, usage, pool, multisample, multisample_quality, lockable })
    }

    /// How the GPU holds a texture, if it does.
    pub fn stored(&self, desc: &TextureDesc) -> Option<Stored> {
        if desc.pool == Pool::Scratch {
            return None;
        }
        let support = self.support();
        let format = desc.format;
        let storage = support.storage(format, desc.extent, desc.shape == Shape::Volume)?;
        let generates = desc.usage.contains(Usage::AUTO_MIPMAP) && support.generates_mipmaps(format);
        let is_drawn = generates || desc.shape == Shape::Surface || desc.usage.intersects(ATTACHMENT);
        let image = ImageDesc {
            dimension: match desc.shape {
                Shape::Cube => Dimension::Cube,
                Shape::Volume => Dimension::Volume,
                Shape::Texture2D | Shape::Surface => Dimension::D2,
            },
            extent: desc.extent,
            levels: if generates { full_chain(desc.extent) } else { desc.levels },
            samples: support.sample_count(format, desc.multisample, desc.multisample_quality)?,
            format: storage.format,
            renderable: is_drawn && support.can_render(storage.format),
            srgb_view: format.uses.contains(Uses::SRGB_READ) && support.srgb_view(storage.format).is_some(),
        };
        Some(Stored { storage, image })
    }
}
