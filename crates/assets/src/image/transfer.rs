//! Filling a region of one level from a region of another, by the shortest way that gives the right texels.

use d3d9_wgpu_data::format::packed::BGRA8;
use d3d9_wgpu_data::format::{self, Compression, Format, Layout, Palette, Texels, TexelsMut};
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DCOLOR, D3DFMT_A8R8G8B8, D3DFMT_R5G6B5, D3DFMT_X8R8G8B8};

use super::coding::Coding;
use super::filter::apply_gamma;
use super::reader::{Preparation, Reader};
use super::resample::{self, Resampler};
use super::writer::Writer;
use super::{ALPHA, Color, Dither, Filter, Image, Kernel, blank_image, fields, known_format, palette, zeroes};

/// What is read. The region is inside the level, and not empty.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub texels: Texels<'a>,
    pub region: Region,
    pub palette: Option<&'a Palette>,
    /// Texels of this colour, or of the nearest that the format has, are read as transparent black.
    pub color_key: Option<D3DCOLOR>,
}

/// What is written. The region is inside the level, and not empty.
pub struct Target<'a> {
    pub texels: TexelsMut<'a>,
    pub region: Region,
    pub palette: Option<&'a Palette>,
}

impl<'a> Source<'a> {
    pub fn whole(texels: Texels<'a>, palette: Option<&'a Palette>) -> Self {
        Self { texels, region: Region::whole(texels.extent), palette, color_key: None }
    }
}

impl<'a> Target<'a> {
    pub fn whole(texels: TexelsMut<'a>, palette: Option<&'a Palette>) -> Self {
        Self { region: Region::whole(texels.extent), texels, palette }
    }

    fn is_on_blocks(&self) -> bool {
        self.region.is_on_blocks(self.texels.format.block, self.texels.extent)
    }
}

/// Makes the source fill the target. A refusal leaves the target as it was.
pub fn transfer(source: &Source, mut target: Target, filter: &Filter) -> Result {
    if !target.is_on_blocks() {
        return transfer_off_blocks(source, target, filter);
    }
    let extent = target.region.extent();
    let is_resized = source.region.extent() != extent;
    let keeps_colors = source.color_key.is_none() && !filter.changes_gamma();
    if !is_resized && keeps_colors && can_copy(source, &target) {
        format::copy(&source.texels, &source.region, &mut target.texels, target.region.low);
        return Ok(());
    }
    if !is_resized && keeps_colors && can_widen(source.texels.format, target.texels.format) {
        widen(source, target);
        return Ok(());
    }
    if keeps_colors && can_halve(source, &target, filter) {
        halve(source, target);
        return Ok(());
    }

    let uses_gamma = is_resized || filter.changes_gamma();
    let preparation = Preparation {
        key: source.color_key.map(|key| stored_key(key, source)).transpose()?,
        gamma: (uses_gamma && filter.srgb_in).then(|| filter.gamma()),
        numbers: Coding::of(target.texels.format)?.numbers(),
    };
    let mut reader = Reader::new(*source, preparation)?;
    let finish = |colors: &mut [Color]| {
        if uses_gamma && filter.srgb_out {
            apply_gamma(colors, filter.gamma().recip());
        }
    };
    if !is_resized {
        return generate(target, filter.dither, |y, z, colors| {
            reader.read_row(y, z, colors);
            finish(colors);
        });
    }
    let mut resampler = Resampler::new(reader, resample::axes(source.region.extent(), extent, filter))?;
    generate(target, filter.dither, |y, z, colors| {
        resampler.make_row(y, z, colors);
        finish(colors);
    })
}

/// Fills a region that lies on whole blocks with the rows that `make_row` gives for each y and z.
pub fn generate(target: Target, dither: Dither, mut make_row: impl FnMut(u32, u32, &mut [Color])) -> Result {
    let Extent { width, height, depth } = target.region.extent();
    let mut colors = zeroes(width.into())?;
    let mut writer = Writer::new(target, dither)?;
    for z in 0..depth {
        for y in 0..height {
            make_row(y, z, &mut colors);
            writer.write_row(y, z, &colors);
        }
    }
    Ok(())
}

/// A new image of the source, in a format without a palette or with the source's.
pub fn converted(source: &Source, format: &'static Format, extent: Extent, filter: &Filter) -> Result<Image> {
    let mut image = blank_image(format, extent)?;
    transfer(source, Target::whole(image.as_texels_mut(), source.palette), filter)?;
    Ok(image)
}

/// All of the source's colours, row after row and with no key. Signed channels run from -1 to 1.
pub fn to_colors(source: &Source) -> Result<Vec<Color>> {
    let Extent { width, height, depth } = source.region.extent();
    let mut reader = Reader::new(*source, Preparation::NONE)?;
    let mut colors = zeroes(u64::from(width) * u64::from(height) * u64::from(depth))?;
    for (index, row) in (0..).zip(colors.chunks_exact_mut(width as usize)) {
        reader.read_row(index % height, index / height, row);
    }
    Ok(colors)
}

/// The colour nearest to a key that the source can hold. So a format without alpha ignores the key's.
fn stored_key(key: D3DCOLOR, source: &Source) -> Result<Color> {
    let has_end_points = source.texels.format.is_compressed() && !source.texels.format.is_ati();
    let format = if has_end_points { known_format(D3DFMT_R5G6B5) } else { source.texels.format };
    let bytes = key.to_le_bytes();
    let texel = Texels::new(known_format(D3DFMT_A8R8G8B8), Extent::new_2d(1, 1), &bytes);
    let stored = converted(&Source::whole(texel, source.palette), format, texel.extent, &Filter::default())?;
    let mut color = to_colors(&Source::whole(stored.as_texels(), source.palette))?[0];
    if has_end_points {
        color[ALPHA] = format::to_floats(key)[ALPHA];
    }
    Ok(color)
}

/// Decodes the blocks that the region touches, changes its part of them, and encodes them again.
fn transfer_off_blocks(source: &Source, target: Target, filter: &Filter) -> Result {
    let blocks = target.region.to_blocks(target.texels.format.block, target.texels.extent);
    let old = Source { region: blocks, ..Source::whole(target.texels.as_texels(), None) };
    let mut decoded = converted(&old, known_format(D3DFMT_A8R8G8B8), blocks.extent(), &Filter::default())?;
    let part = Target { texels: decoded.as_texels_mut(), region: target.region.relative_to(&blocks), palette: None };
    transfer(source, part, filter)?;
    transfer(&Source::whole(decoded.as_texels(), None), Target { region: blocks, ..target }, &Filter::default())
}

fn can_copy(source: &Source, target: &Target) -> bool {
    let format = source.texels.format;
    let starts_on_block = (0..2).all(|axis| source.region.low[axis].is_multiple_of(format.block[axis]));
    let keeps_indices = match (source.palette, target.palette) {
        (Some(old), Some(new)) if format.is_palettized() => palette::are_equal(old, new),
        _ => true,
    };
    format == target.texels.format && starts_on_block && keeps_indices
}

/// Whether the format table's integer conversions give what the way through floats would.
fn can_widen(source: &Format, target: &Format) -> bool {
    let has_bytes = match (Coding::find(source), source.layout) {
        (_, Layout::Packed(packed)) => packed.fits_unsigned(8),
        (_, Layout::Compressed(compression)) => compression == Compression::Bc1,
        (coding, _) => matches!(coding, Some(Coding::Indexed | Coding::Yuv)),
    };
    has_bytes && matches!(target.id, D3DFMT_A8R8G8B8 | D3DFMT_X8R8G8B8)
}

fn widen(source: &Source, target: Target) {
    let has_alpha = target.texels.format.has_alpha();
    let mut places = target.texels.rows(&target.region);
    source.texels.read(&source.region, source.palette, |packed, row| {
        let Some(place) = places.next() else { return };
        let bytes = &mut target.texels.bytes[place];
        packed.convert(row, BGRA8, bytes);
        if !has_alpha {
            fields::clear_fourth_bytes(bytes);
        }
    });
}

fn can_halve(source: &Source, target: &Target, filter: &Filter) -> bool {
    let format = source.texels.format;
    let from = source.region.extent();
    filter.kernel == Kernel::Box
        && filter.dither == Dither::None
        && !filter.srgb_in
        && format == target.texels.format
        && matches!(format.layout, Layout::Packed(packed) if fields::is_four_bytes(packed))
        && from.depth == 1
        && target.region.extent() == Extent::new_2d(from.width / 2, from.height / 2)
}

fn halve(source: &Source, target: Target) {
    let source_row = |y| &source.texels.bytes[source.texels.row(&source.region.row(y, 0))];
    for (y, place) in (0..).zip(target.texels.rows(&target.region)) {
        resample::halve_rows(source_row(y * 2), source_row(y * 2 + 1), &mut target.texels.bytes[place]);
    }
}
