//! Copies between system memory and the GPU: `UpdateTexture`, `UpdateSurface` and `GetRenderTargetData`.

use super::Device;
use crate::error::{Result, invalid};
use crate::format::{self, Level, Texels};
use crate::geometry::{Extent, Region};
use crate::gpu::{Gpu, Subresource};
use crate::resource::{Memory, Pool, Surface, Texture, TextureDesc};
use crate::sys::*;

/// A rectangle of a surface, or all of it.
pub fn region_of(name: &str, rect: Option<RECT>, surface: &Surface) -> Result<Region> {
    let extent @ Extent { width, height, .. } = surface.extent();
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
    let (format, extent) = (target.desc.format, region.extent());
    if target.has_memory() {
        // Where the GPU has newer texels, the memory is read back whole before anyone sees it.
        target.write(subresource, |out| format::convert(texels, &region, out, origin));
        return target.upload_from_memory(gpu, subresource, Region::at(origin, extent));
    }
    if texels.format == format {
        return target.upload(gpu, texels, region, subresource, origin);
    }
    let mut memory = Memory::zeroed(format.level_bytes(extent))?;
    let (pitch, slice_pitch) =
        (format.pitch(extent.width) as usize, format.level_bytes(Extent { depth: 1, ..extent }) as usize);
    format::convert(texels, &region, &mut Level { format, bytes: &mut memory[..], pitch, slice_pitch, extent }, [0; 3]);
    target.upload(
        gpu,
        &Level { format, bytes: &memory[..], pitch, slice_pitch, extent },
        Region::whole(extent),
        subresource,
        origin,
    )
}

impl Device {
    pub fn update_texture(&mut self, source: &Texture, target: &Texture) -> Result {
        let (from, to) = (&source.desc, &target.desc);
        check_pools(from, to)?;
        if from.shape != to.shape {
            return Err(invalid!("the source is a {:?} texture and the destination a {:?} one", from.shape, to.shape));
        }
        if from.format != to.format && (from.format.is_yuv() || !from.format.converts_to(to.format)) {
            return Err(invalid!("{} is not converted to {}", from.format, to.format));
        }
        let longest = |extent: Extent| extent.axes().into_iter().max();
        let skipped = (0..from.levels - 1)
            .take_while(|level| longest(from.extent.at_level(*level)) > longest(to.extent))
            .count() as u32;
        self.note_texture_change(target);
        let gpu = &mut self.gpu;
        source.take_dirty(|subresource, region| {
            let Some(level) = subresource.level.checked_sub(skipped).filter(|level| *level < to.levels) else {
                return Ok(());
            };
            let Some(region) = region.intersect(&Region::whole(to.extent.at_level(level))) else { return Ok(()) };
            source.read(subresource, |texels| {
                send(gpu, texels, region, target, Subresource { level, ..subresource }, region.low)
            })
        })
    }

    pub fn update_surface(&mut self, source: &Surface, rect: Option<RECT>, target: &Surface, point: POINT) -> Result {
        let (from, to) = (source.desc(), target.desc());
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
        let gpu = &mut self.gpu;
        source.texture.read(source.subresource, |texels| {
            send(gpu, texels, region, &target.texture, target.subresource, landing.low)
        })
    }

    pub fn render_target_data(&mut self, source: &Surface, target: &Surface) -> Result {
        let (from, to) = (source.desc(), target.desc());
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
            source.texture.catch_up(gpu, source.subresource)?;
            return source.texture.read(source.subresource, |texels| {
                target
                    .texture
                    .write(target.subresource, |out| format::copy(texels, &Region::whole(texels.extent), out, [0; 3]));
                Ok(())
            });
        }
        let image = source.texture.image(gpu)?;
        target.texture.download(gpu, &image, source.subresource, source.texture.storage()?.0, target.subresource)
    }
}
