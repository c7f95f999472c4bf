//! Making each level of a texture from the one above it.
//!
//! A level that is compressed or has a palette is never the source of the next, since its errors would add up down the
//! chain. The chain is then made in `A8R8G8B8`, and each level is only encoded from it.

use d3d9_wgpu_assets::image::{self, Dither, Filter, Image, Kernel, Source, Target, converted, known_format, transfer};
use d3d9_wgpu_data::format::{Format as FormatRow, Palette};
use d3d9_wgpu_safe::{Pool, Result};
use d3d9_wgpu_sys::d3dx9::D3DX_DEFAULT;
use d3d9_wgpu_sys::{D3DFMT_A8R8G8B8, invalid};

use super::AnyTexture;

/// One face of a texture, and how its smaller levels are made.
pub(super) struct Chain<'a> {
    pub texture: &'a AnyTexture,
    pub face: u32,
    pub palette: Option<&'a Palette>,
    pub mip_filter: Filter,
}

fn working_format(format: &'static FormatRow) -> &'static FormatRow {
    if image::keeps_each_texel(format) { format } else { known_format(D3DFMT_A8R8G8B8) }
}

impl Chain<'_> {
    /// Loads one level from a source, and makes all below it.
    pub fn load_from(&self, first_level: u32, source: &Source, filter: &Filter) -> Result {
        let level = self.texture.level(self.face, first_level)?;
        if first_level + 1 == self.texture.base().level_count() {
            return level.write_whole(self.palette, |target| transfer(source, target, filter));
        }
        let second = level.write_whole(self.palette, |mut target| {
            let format = target.texels.format;
            let extent = target.texels.extent;
            let is_as_given = source.region.extent() == extent && source.color_key.is_none() && !filter.changes_gamma();
            if working_format(format) == format {
                transfer(source, Target::whole(target.texels.as_texels_mut(), None), filter)?;
                self.next_level(&Source::whole(target.texels.as_texels(), None), format)
            } else if is_as_given {
                transfer(source, target, filter)?;
                self.next_level(source, format)
            } else {
                let exact = converted(source, working_format(format), extent, filter)?;
                let exact = Source::whole(exact.as_texels(), None);
                transfer(&exact, target, &only_dither(filter))?;
                self.next_level(&exact, format)
            }
        })?;
        self.write_from(first_level + 1, second)
    }

    /// Writes one level from an image of its size, and makes all below it.
    fn write_from(&self, first_level: u32, mut image: Image) -> Result {
        let level_count = self.texture.base().level_count();
        for index in first_level..level_count {
            let source = Source::whole(image.as_texels(), None);
            let level = self.texture.level(self.face, index)?;
            level.write_whole(self.palette, |target| transfer(&source, target, &only_dither(&self.mip_filter)))?;
            if index + 1 < level_count {
                image = self.next_level(&source, image.format)?;
            }
        }
        Ok(())
    }

    fn next_level(&self, above: &Source, format: &'static FormatRow) -> Result<Image> {
        converted(above, working_format(format), above.region.extent().at_level(1), &self.mip_filter)
    }
}

fn only_dither(filter: &Filter) -> Filter {
    Filter { dither: filter.dither, ..Filter::default() }
}

/// Makes the levels below `source_level` again. It and `filter` may be `D3DX_DEFAULT`.
pub fn filter_texture(texture: &AnyTexture, palette: Option<&Palette>, source_level: u32, filter: u32) -> Result {
    let plan = texture.plan()?;
    let source_level = if source_level == D3DX_DEFAULT { 0 } else { source_level };
    if source_level >= plan.level_count {
        return Err(invalid!("SrcLevel is {source_level}, but the texture has {} levels", plan.level_count));
    }
    if source_level + 1 == plan.level_count {
        return Ok(());
    }
    let mip_filter = if filter == D3DX_DEFAULT {
        let is_even = plan.extent.axes().into_iter().all(u32::is_power_of_two);
        Filter {
            kernel: Kernel::Box,
            dither: if is_even { Dither::None } else { Dither::Ordered },
            ..Filter::default()
        }
    } else {
        Filter::from_bits(filter)?
    };
    for face in 0..plan.shape.face_count() {
        let chain = Chain { texture, face, palette, mip_filter };
        let above = texture.level(face, source_level)?.read_whole()?;
        let next = chain.next_level(&Source::whole(above.as_texels(), palette), above.format)?;
        chain.write_from(source_level + 1, next)?;
        if matches!(plan.pool, Pool::MANAGED | Pool::SYSTEM_MEM) {
            texture.mark_dirty(face, None)?;
        }
    }
    Ok(())
}
