//! DirectDraw Surface files: a header, perhaps a palette, and then each face's levels just as a lock would give them,
//! but with no padding. The header names the format by four letters, or by a mask for each channel.

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu_data::format::{FORMATS, Format, Layout, Level, four_cc};
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_sys::d3dx9::D3DXIFF_DDS;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, Shape, unwritable, with_room};
use crate::image::{Filter, Source, converted, is_convertible, known_format, palette};

pub(super) const CODEC: Codec =
    Codec { kind: D3DXIFF_DDS, name: "DDS", recognizes: |bytes| bytes.starts_with(b"DDS "), describe, decode, encode };

/// Twice as many as the largest texture has.
const MAX_LEVELS: u32 = 32;

// The flags of a header.
const HAS_BASICS: u32 = 0x1007;
const HAS_LEVELS: u32 = 0x2_0000;
const HAS_DEPTH: u32 = 0x80_0000;

// The flags of a pixel format.
const WITH_ALPHA: u32 = 0x1;
const ALPHA_ONLY: u32 = 0x2;
const FOUR_CC: u32 = 0x4;
const INDEXED: u32 = 0x20;
const RGB: u32 = 0x40;
const LUMINANCE: u32 = 0x2_0000;
const BUMP_LUMINANCE: u32 = 0x4_0000;
const BUMP: u32 = 0x8_0000;

// The first word of capabilities.
const CAPS_ALPHA: u32 = 0x2;
const CAPS_COMPLEX: u32 = 0x8;
const CAPS_PALETTE: u32 = 0x100;
const CAPS_TEXTURE: u32 = 0x1000;
const CAPS_MIPMAP: u32 = 0x40_0000;

// The second.
const CAPS_CUBE: u32 = 0x200;
const CAPS_ALL_FACES: u32 = 0xfc00;
const CAPS_VOLUME: u32 = 0x20_0000;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct PixelFormat {
    size: u32,
    flags: u32,
    four_cc: u32,
    bits: u32,
    /// Red, green, blue and alpha.
    masks: [u32; 4],
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Header {
    signature: [u8; 4],
    size: u32,
    flags: u32,
    height: u32,
    width: u32,
    /// Writers disagree on it, so it is ignored.
    pitch: u32,
    depth: u32,
    level_count: u32,
    reserved: [u32; 11],
    pixel_format: PixelFormat,
    caps: [u32; 4],
    last_reserved: u32,
}

impl PixelFormat {
    /// How D3DX spells a format, if a file can hold it.
    fn of(format: &Format) -> Option<Self> {
        let named = Self { size: size_of::<Self>() as u32, flags: FOUR_CC, four_cc: format.id, ..Self::default() };
        let masked = |flags, masks| Self { flags, four_cc: 0, bits: format.block_bytes * 8, masks, ..named };
        let packed = match format.layout {
            Layout::Indexed if format.id == D3DFMT_A8P8 => {
                return Some(masked(INDEXED | WITH_ALPHA, [0, 0, 0, 0xff00]));
            }
            Layout::Indexed => return Some(masked(INDEXED, [0; 4])),
            Layout::Packed(packed) if packed.bytes <= 4 && !format.name.ends_with('F') => packed,
            _ => return (is_convertible(format) && !format.is_planar()).then_some(named),
        };
        let mut masks = packed.fields.map(|field| field.mask() << field.shift);
        let alpha = if packed.has_alpha() { WITH_ALPHA } else { 0 };
        if packed.fields[0].bits == 10 {
            // D3DX has always had these the wrong way round, and so has every file that is meant for it.
            masks.swap(0, 2);
        }
        Some(match format.id {
            D3DFMT_A8 => masked(ALPHA_ONLY, masks),
            D3DFMT_L6V5U5 | D3DFMT_X8L8V8U8 => masked(BUMP_LUMINANCE, masks),
            D3DFMT_V8U8 | D3DFMT_V16U16 | D3DFMT_Q8W8V8U8 => masked(BUMP, masks),
            D3DFMT_A2W10V10U10 => masked(BUMP | alpha, masks),
            _ if packed.is_luminance() => masked(LUMINANCE | alpha, [masks[0], 0, 0, masks[3]]),
            _ => masked(RGB | alpha, masks),
        })
    }

    /// Whether a file's spelling means this one. Fields that its flags leave unused may hold anything.
    fn is_meant_by(&self, file: &Self) -> bool {
        let kind = self.flags & !WITH_ALPHA;
        let has_alpha = file.flags & WITH_ALPHA != 0;
        let same_mask = |channel: usize| file.masks[channel] == self.masks[channel];
        let same_colors = file.bits == self.bits && (0..3).all(same_mask);
        let same_alpha = if has_alpha { same_mask(3) } else { self.masks[3] == 0 };
        file.flags & kind != 0
            && match kind {
                RGB => same_colors && same_alpha,
                // Some writers leave alpha out of the count of bits.
                LUMINANCE => (file.bits == self.bits || has_alpha) && same_mask(0) && same_alpha,
                ALPHA_ONLY => file.bits == self.bits && same_mask(3),
                INDEXED => file.bits == self.bits,
                BUMP => same_colors && same_mask(3),
                BUMP_LUMINANCE => same_colors,
                _ => false,
            }
    }

    fn format(&self) -> Result<&'static Format> {
        let Self { flags, bits, masks, .. } = *self;
        let is_meant = |format: &&Format| match Self::of(format) {
            Some(_) if flags & FOUR_CC != 0 => format.id == self.four_cc,
            spelling => spelling.is_some_and(|spelling| spelling.is_meant_by(self)),
        };
        FORMATS.iter().find(is_meant).ok_or_else(|| {
            let reason = if flags & FOUR_CC == 0 {
                format!("no format has the flags {flags:#x}, {bits} bits and the masks {masks:x?}")
            } else if self.four_cc == four_cc(b"DX10") {
                "the header is Direct3D 10's; save the file with the legacy one".to_owned()
            } else {
                format!("the format '{}' is not known", self.four_cc.to_le_bytes().escape_ascii())
            };
            damaged(std::mem::offset_of!(Header, pixel_format) as u64, reason)
        })
    }
}

/// The info, and the input after the header.
fn read_header(bytes: &[u8]) -> Result<(Info, Input<'_>)> {
    let mut input = Input::new(bytes);
    let header: Header = input.read("the header")?;
    let shape = match header.caps[1] & CAPS_ALL_FACES {
        _ if header.flags & HAS_DEPTH != 0 => Shape::Volume,
        0 => Shape::Flat,
        CAPS_ALL_FACES => Shape::Cube,
        _ => return Err(damaged(std::mem::offset_of!(Header, caps) as u64, "the cube lacks some of its faces")),
    };
    if header.level_count > MAX_LEVELS {
        let reason = format_args!("{} levels are past the limit of {MAX_LEVELS}", header.level_count);
        return Err(damaged(std::mem::offset_of!(Header, level_count) as u64, reason));
    }
    let depth = if shape == Shape::Volume { header.depth } else { 1 };
    let info = Info {
        kind: D3DXIFF_DDS,
        shape,
        extent: Extent::new(header.width, header.height, depth).at_level(0),
        level_count: header.level_count.max(1),
        format: header.pixel_format.format()?,
    };
    Ok((info, input))
}

/// The size of each level of each face.
fn extents(info: Info) -> impl Iterator<Item = Extent> {
    (0..info.shape.face_count() * info.level_count).map(move |index| info.extent.at_level(index % info.level_count))
}

/// The bytes of a row of blocks, of a slice and of a level. Like D3DX's, these sums wrap.
fn sizes(format: &Format, extent: Extent) -> [u64; 3] {
    let row = u64::from(extent.width.div_ceil(format.block[0])) * u64::from(format.block_bytes);
    let slice = row.wrapping_mul(extent.height.div_ceil(format.block[1]).into());
    [row, slice, slice.wrapping_mul(extent.depth.into())]
}

fn describe(bytes: &[u8]) -> Result<Info> {
    let (info, mut input) = read_header(bytes)?;
    if info.format.is_palettized() {
        input.take(1024, "the palette")?;
    }
    for extent in extents(info) {
        // D3DX counts in 32 bits, and so describes some files that nothing can load.
        let [.., level_bytes] = sizes(info.format, extent);
        input.take(level_bytes & u64::from(u32::MAX), "a level")?;
    }
    Ok(info)
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    let (info, mut input) = read_header(bytes)?;
    input.check_extent(info.extent)?;
    let mut palette = None;
    if info.format.is_palettized() {
        palette = Some(Box::new(input.read::<[[u8; 4]; 256]>("the palette")?.map(palette::entry)));
    }
    let level = |extent| {
        let [pitch, slice_pitch, level_bytes] = sizes(info.format, extent);
        let bytes = Cow::Borrowed(input.take(level_bytes, "a level")?);
        Ok(Level { format: info.format, bytes, pitch: pitch as usize, slice_pitch: slice_pitch as usize, extent })
    };
    Ok(Picture { info, levels: extents(info).map(level).collect::<Result<_>>()?, palette })
}

fn make_header(info: &Info, pixel_format: PixelFormat) -> Header {
    let mut header = Header {
        signature: *b"DDS ",
        size: size_of::<Header>() as u32 - 4,
        flags: HAS_BASICS,
        height: info.extent.height,
        width: info.extent.width,
        pixel_format,
        caps: [CAPS_TEXTURE, 0, 0, 0],
        ..Header::default()
    };
    if pixel_format.flags & (WITH_ALPHA | ALPHA_ONLY) != 0 {
        header.caps[0] |= CAPS_ALPHA;
    }
    if pixel_format.flags & INDEXED != 0 {
        header.caps[0] |= CAPS_PALETTE;
    }
    if info.level_count > 1 {
        header.flags |= HAS_LEVELS;
        header.level_count = info.level_count;
        header.caps[0] |= CAPS_COMPLEX | CAPS_MIPMAP;
    }
    match info.shape {
        Shape::Flat => {}
        Shape::Cube => {
            header.caps[0] |= CAPS_COMPLEX;
            header.caps[1] = CAPS_CUBE | CAPS_ALL_FACES;
        }
        Shape::Volume => {
            header.flags |= HAS_DEPTH;
            header.depth = info.extent.depth;
            header.caps[1] = CAPS_VOLUME;
        }
    }
    header
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let mut format = picture.info.format;
    if format.is_palettized() && picture.palette.is_none() || format.is_planar() {
        format = known_format(D3DFMT_A8R8G8B8);
    }
    let pixel_format = PixelFormat::of(format).ok_or_else(|| unwritable(format_args!("DDS cannot hold {format}")))?;
    let texel_bytes: u64 = picture.levels.iter().map(|level| sizes(format, level.extent)[2]).sum();
    let mut file = with_room(size_of::<Header>() as u64 + 1024 + texel_bytes)?;
    file.extend(bytemuck::bytes_of(&make_header(&picture.info, pixel_format)));
    if let Some(palette) = picture.palette.as_ref().filter(|_| format.is_palettized()) {
        file.extend(palette.map(palette::to_rgba).as_flattened());
    }
    for level in picture.levels.iter().filter(|level| !level.bytes.is_empty()) {
        let other;
        let mut texels = level.as_texels();
        if texels.format != format {
            other = converted(&Source::whole(texels, None), format, level.extent, &Filter::default())?;
            texels = other.as_texels();
        }
        for row in texels.rows(&Region::whole(level.extent)) {
            file.extend_from_slice(&texels.bytes[row]);
        }
    }
    Ok(file)
}
