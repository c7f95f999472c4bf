//! Copies between system memory and the GPU: `UpdateTexture`, `UpdateSurface` and `GetRenderTargetData`.
//!
//! A texture in `D3DPOOL_DEFAULT` usually cannot be locked, so a game fills one in `D3DPOOL_SYSTEMMEM` and copies it over.
//! An upload takes its texels at the call, so the source may change again at once. The copy back waits for the GPU.

use super::Device;
use crate::error::{Result, invalid};
use crate::format::{self, Level, Texels};
use crate::geometry::{Extent, Region};
use crate::gpu::{Gpu, Subresource};
use crate::resource::{Memory, Pool, Surface, Texture, TextureDesc};
use crate::sys::*;

/// A rectangle of a surface, or all of it.
pub fn region_of(name: &str, rect: Option<RECT>, surface: &Surface) -> Result<Region> {
    let extent = surface.extent();
    let Extent { width, height, .. } = extent;
    let Some(rect) = rect else { return Ok(Region::whole(extent)) };
    Region::from_rect(&rect, extent)
        .ok_or_else(|| invalid!("{name} {rect:?} is empty, inverted or outside the {width}x{height} surface"))
}

fn check_pools(source: &TextureDesc, target: &TextureDesc) -> Result {
    if (source.pool, target.pool) != (Pool::SystemMem, Pool::Default) {
        return Err(invalid!(
            "the copy must go from the SystemMem pool to Default, not from {:?} to {:?}",
            source.pool,
            target.pool
        ));
    }
    Ok(())
}

/// Writes `region` of `texels` to `origin` of a texture in `D3DPOOL_DEFAULT`, converting it if need be.
pub fn send(
    gpu: &mut Gpu,
    texels: &Texels,
    region: Region,
    target: &Texture,
    subresource: Subresource,
    origin: [u32; 3],
) -> Result {
    let format = target.desc.format;
    let extent = region.extent();
    if target.has_memory() {
        // Where the GPU has newer texels, the memory is read back whole before anyone sees it.
        target.write(subresource, |out| format::convert(texels, &region, out, origin));
        return target.upload_from_memory(gpu, subresource, Region::at(origin, extent));
    }
    if texels.format == format {
        return target.upload(gpu, texels, region, subresource, origin);
    }
    let mut memory = Memory::zeroed(format.level_bytes(extent))?;
    format::convert(texels, &region, &mut Level::new(format, extent, &mut memory[..]), [0; 3]);
    let converted = Level::new(format, extent, &memory[..]);
    target.upload(gpu, &converted, Region::whole(extent), subresource, origin)
}

/// `UpdateTexture` passes over the source's top levels that are larger than the destination.
fn levels_to_skip(source: &TextureDesc, target: &TextureDesc) -> u32 {
    let longest_side = |extent: Extent| extent.axes().into_iter().max();
    let is_larger = |level: &u32| longest_side(source.extent.at_level(*level)) > longest_side(target.extent);
    (0..source.levels - 1).take_while(is_larger).count() as u32
}

impl Device {
    /// Copies the source's dirty regions on every level, and clears them.
    pub fn update_texture(&mut self, source: &Texture, target: &Texture) -> Result {
        let from = &source.desc;
        let to = &target.desc;
        check_pools(from, to)?;
        if from.shape != to.shape {
            return Err(invalid!("the source is a {:?} texture and the destination a {:?} one", from.shape, to.shape));
        }
        if from.format != to.format && (from.format.is_yuv() || !from.format.converts_to(to.format)) {
            return Err(invalid!("{} is not converted to {}", from.format, to.format));
        }
        let skipped = levels_to_skip(from, to);
        self.note_texture_change(target);
        self.making_room(|device| {
            source.take_dirty(|subresource, region| {
                let Some(level) = subresource.level.checked_sub(skipped).filter(|level| *level < to.levels) else {
                    return Ok(());
                };
                let Some(region) = region.intersect(&Region::whole(to.extent.at_level(level))) else { return Ok(()) };
                source.read(subresource, |texels| {
                    send(&mut device.gpu, texels, region, target, Subresource { level, ..subresource }, region.low)
                })
            })
        })
    }

    /// Copies `rect` of the source, dirty or not, to `point`.
    pub fn update_surface(&mut self, source: &Surface, rect: Option<RECT>, target: &Surface, point: POINT) -> Result {
        let from = source.desc();
        let to = target.desc();
        check_pools(from, to)?;
        if from.format != to.format || to.format.is_depth() || to.multisample != D3DMULTISAMPLE_NONE {
            return Err(invalid!(
                "the surfaces need one colour format and no multisampling; they have {} and {}",
                from.format,
                to.format
            ));
        }
        if source.texture.is_locked(source.subresource) || target.texture.is_locked(target.subresource) {
            return Err(invalid!("one of the surfaces is locked"));
        }
        let region = region_of("pSourceRect", rect, source)?;
        let landing = Region::at([point.x.cast_unsigned(), point.y.cast_unsigned(), 0], region.extent());
        if !Region::whole(target.extent()).contains(&landing) {
            return Err(invalid!("pDestPoint {point:?} puts the rectangle outside the destination"));
        }
        if !region.is_on_blocks(to.format.block, source.extent())
            || !landing.is_on_blocks(to.format.block, target.extent())
        {
            return Err(invalid!("the rectangle is off the blocks of {}", to.format));
        }
        self.note_texture_change(&target.texture);
        self.making_room(|device| {
            source.texture.read(source.subresource, |texels| {
                send(&mut device.gpu, texels, region, &target.texture, target.subresource, landing.low)
            })
        })
    }

    pub fn render_target_data(&mut self, source: &Surface, target: &Surface) -> Result {
        let from = source.desc();
        let to = target.desc();
        if from.pool != Pool::Default || !matches!(to.pool, Pool::SystemMem | Pool::Scratch) {
            return Err(invalid!(
                "the copy must go from the Default pool to SystemMem, not from {:?} to {:?}",
                from.pool,
                to.pool
            ));
        }
        if from.format != to.format || source.extent() != target.extent() {
            let shapes = format_args!("{} {:?} and {} {:?}", from.format, source.extent(), to.format, target.extent());
            return Err(invalid!("the surfaces must have one format and size; they have {shapes}"));
        }
        if from.multisample != D3DMULTISAMPLE_NONE || from.format.is_depth() {
            return Err(invalid!("pRenderTarget is multisampled or holds depth; resolve it with StretchRect first"));
        }
        self.check_working()?;
        self.note_texture_change(&target.texture);
        let gpu = &mut self.gpu;
        if source.texture.has_memory() {
            source.texture.read_back_if_newer(gpu, source.subresource)?;
            return source.texture.read(source.subresource, |texels| {
                let whole = Region::whole(texels.extent);
                target.texture.write(target.subresource, |out| format::copy(texels, &whole, out, [0; 3]));
                Ok(())
            });
        }
        let image = source.texture.image(gpu)?;
        let storage = source.texture.stored()?.storage;
        target.texture.download(gpu, &image, source.subresource, storage, target.subresource)
    }
}
