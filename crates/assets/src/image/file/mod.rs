//! Image files. The first bytes say which kind a file is, never its name.
//!
//! [`describe`] reads a header, [`decode`] the texels too, and [`encode`] writes a file. Texels stay in the file's own
//! format, palette indices included, since D3DX reports that format and chooses the texture's by it. A file that cannot
//! be read gets `D3DXERR_INVALIDDATA` and a sentence with the place.

mod bmp;
mod dds;
mod hdr;
mod input;
mod jpeg;
mod netpbm;
mod png;
#[cfg(test)]
mod tests;
mod tga;

use std::borrow::Cow;

use d3d9_wgpu_data::format::{Format, Level, Palette};
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;

use super::{Filter, Image, Source, blank_image, choice, converted, known_format, palette};

/// The kinds of texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Flat,
    Cube,
    Volume,
}

impl Shape {
    pub fn face_count(self) -> u32 {
        if self == Self::Cube { 6 } else { 1 }
    }

    pub fn resource_type(self) -> D3DRESOURCETYPE {
        match self {
            Self::Flat => D3DRTYPE_TEXTURE,
            Self::Cube => D3DRTYPE_CUBETEXTURE,
            Self::Volume => D3DRTYPE_VOLUMETEXTURE,
        }
    }
}

/// What a file says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Info {
    pub kind: D3DXIMAGE_FILEFORMAT,
    pub shape: Shape,
    pub extent: Extent,
    pub level_count: u32,
    pub format: &'static Format,
}

impl Info {
    fn flat(kind: D3DXIMAGE_FILEFORMAT, extent: Extent, format: D3DFORMAT) -> Self {
        Self { kind, shape: Shape::Flat, extent, level_count: 1, format: known_format(format) }
    }
}

/// All that a file holds.
pub struct Picture<'a> {
    pub info: Info,
    /// The levels of each face in turn. Their format may be another than the one that `info` reports.
    pub levels: Vec<Level<Cow<'a, [u8]>>>,
    pub palette: Option<Box<Palette>>,
}

impl Picture<'_> {
    /// From images that are in the order of [`Picture::levels`].
    pub fn new(info: Info, images: Vec<Image>, palette: Option<Palette>) -> Self {
        let owned = |image: Image| {
            let Level { format, bytes, pitch, slice_pitch, extent } = image;
            Level { format, bytes: Cow::Owned(bytes), pitch, slice_pitch, extent }
        };
        Self { info, levels: images.into_iter().map(owned).collect(), palette: palette.map(Box::new) }
    }

    /// # Panics
    /// If there is no such face or level.
    pub fn source(&self, face: u32, level: u32) -> Source<'_> {
        let level = &self.levels[(face * self.info.level_count + level) as usize];
        Source::whole(level.as_texels(), self.palette.as_deref())
    }

    /// Drops up to `count` of the largest levels. The smallest always stays.
    pub fn skip_levels(&mut self, count: u32) {
        let count = count.min(self.info.level_count - 1);
        let mut levels = (0..self.info.level_count).cycle();
        self.levels.retain(|_| levels.next() >= Some(count));
        self.info.level_count -= count;
        self.info.extent = self.info.extent.at_level(count);
    }

    /// The format that a texture of it should have: one that needs no palette, and has no alpha that is unused.
    pub fn natural_format(&self) -> &'static Format {
        let stored = self.levels[0].format;
        let Some(palette) = &self.palette else {
            return if self.info.format.has_alpha() && !stored.has_alpha() { stored } else { self.info.format };
        };
        let entries = palette.map(palette::to_rgba);
        known_format(if stored.id == D3DFMT_A8P8 || entries.iter().any(|[.., alpha]| *alpha < 255) {
            D3DFMT_A8R8G8B8
        } else if (0..=255).zip(entries).all(|(index, entry)| entry == [index, index, index, 255]) {
            D3DFMT_L8
        } else {
            D3DFMT_X8R8G8B8
        })
    }

    /// The first slice of the first level, in the nearest of the formats that a kind of file can hold.
    fn front_as(&self, offers: &[D3DFORMAT]) -> Result<Image> {
        let mut source = self.source(0, 0);
        source.region.high[2] = 1;
        let keeps_indices = self.palette.is_some() && source.texels.format.id == D3DFMT_P8;
        let offers = offers.iter().copied().filter(|id| *id != D3DFMT_P8 || keeps_indices);
        let format = choice::nearest(source.texels.format, offers.map(known_format));
        let format = format.ok_or_else(|| unwritable(format_args!("it cannot hold {}", source.texels.format)))?;
        if source.region.is_empty() {
            return blank_image(format, source.region.extent());
        }
        converted(&source, format, source.region.extent(), &Filter::default())
    }
}

/// One kind of file.
struct Codec {
    kind: D3DXIMAGE_FILEFORMAT,
    name: &'static str,
    recognizes: fn(&[u8]) -> bool,
    describe: fn(&[u8]) -> Result<Info>,
    decode: fn(&[u8]) -> Result<Picture<'_>>,
    encode: fn(&Picture) -> Result<Vec<u8>>,
}

/// TGA comes last, since it has no signature.
const CODECS: [Codec; 9] =
    [dds::CODEC, png::CODEC, jpeg::CODEC, bmp::BMP, bmp::DIB, hdr::CODEC, netpbm::PPM, netpbm::PFM, tga::CODEC];

fn with_codec<T>(bytes: &[u8], read: impl FnOnce(&Codec) -> Result<T>) -> Result<T> {
    let Some(codec) = CODECS.iter().find(|codec| (codec.recognizes)(bytes)) else {
        return Err(input::damaged(0, "this is no DDS, PNG, JPEG, BMP, DIB, HDR, PPM, PFM or TGA file"));
    };
    read(codec).map_err(|refusal| Error::new(refusal.code(), format_args!("{}, {}", codec.name, refusal.reason())))
}

pub fn describe(bytes: &[u8]) -> Result<Info> {
    with_codec(bytes, |codec| (codec.describe)(bytes))
}

/// The levels of a DDS file are borrowed, not copied.
pub fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    with_codec(bytes, |codec| (codec.decode)(bytes))
}

/// A file of the picture's kind. Only DDS holds more than the first slice of the first level.
pub fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let kind = picture.info.kind;
    let codec = CODECS.iter().find(|codec| codec.kind == kind);
    (codec.ok_or_else(|| invalid!("{kind} is no D3DXIMAGE_FILEFORMAT"))?.encode)(picture)
}

fn unwritable(reason: impl std::fmt::Display) -> Error {
    Error::new(E_FAIL, format_args!("the file cannot be made: {reason}"))
}

/// An empty file with room for its bytes, or `E_OUTOFMEMORY`.
fn with_room(size: u64) -> Result<Vec<u8>> {
    let mut file = super::zeroes(size)?;
    file.clear();
    Ok(file)
}

/// The bytes of each row of a flat image from the top down, without their padding.
fn rows(image: &Image) -> impl DoubleEndedIterator<Item = &[u8]> {
    let row_bytes = (image.extent.width * image.format.block_bytes) as usize;
    image.bytes.chunks(image.pitch.max(1)).map(move |row| &row[..row_bytes])
}

/// As [`rows`], to write.
fn rows_mut(image: &mut Image) -> impl DoubleEndedIterator<Item = &mut [u8]> {
    let row_bytes = (image.extent.width * image.format.block_bytes) as usize;
    image.bytes.chunks_mut(image.pitch.max(1)).map(move |row| &mut row[..row_bytes])
}

/// A flat image over rows that have nothing between them.
fn tight_image(format: D3DFORMAT, extent: Extent, bytes: Vec<u8>) -> Image {
    let format = known_format(format);
    let pitch = (extent.width * format.block_bytes) as usize;
    Level { format, pitch, slice_pitch: bytes.len(), extent, bytes }
}

/// Gives each index of 1, 2, 4 or 8 bits a byte. The first is in the highest bits.
fn unpack_indices(packed: &[u8], bits: usize, indices: &mut [u8]) {
    for (indices, byte) in indices.chunks_mut(8 / bits).zip(packed) {
        for (place, index) in indices.iter_mut().enumerate() {
            *index = byte << (place * bits) >> (8 - bits);
        }
    }
}

/// Turns texels of three bytes from RGB to BGR, or back.
fn reverse_triples(bytes: &mut [u8]) {
    for texel in bytes.as_chunks_mut::<3>().0 {
        texel.swap(0, 2);
    }
}
