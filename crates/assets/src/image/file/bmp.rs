//! Windows bitmaps: a header, a palette or a mask for each channel, and padded rows from the bottom up unless the
//! height is negative. Indices may instead come in runs. A DIB is a BMP file without its first 14 bytes.

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu_data::format::packed::{BGRA8, Field, Number, Packed};
use d3d9_wgpu_data::format::{FORMATS, Layout, Palette};
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::{D3DXIFF_BMP, D3DXIFF_DIB};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, rows_mut, unpack_indices, with_room};
use crate::image::fields::clear_fourth_bytes;
use crate::image::{blank_image, palette};

pub(super) const BMP: Codec = Codec {
    kind: D3DXIFF_BMP,
    name: "BMP",
    recognizes: |bytes| bytes.starts_with(b"BM"),
    describe: |bytes| Ok(Bitmap::read(bytes)?.info),
    decode,
    encode,
};

pub(super) const DIB: Codec = Codec {
    kind: D3DXIFF_DIB,
    name: "DIB",
    recognizes: |bytes| matches!(bytes, [12 | 40 | 52 | 56 | 64 | 108 | 124, 0, 0, 0, ..]),
    ..BMP
};

// The kinds of compression.
const PLAIN: u32 = 0;
const RUNS_OF_8_BITS: u32 = 1;
const RUNS_OF_4_BITS: u32 = 2;
const MASKED: u32 = 3;
const MASKED_WITH_ALPHA: u32 = 6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct FileHeader {
    signature: [u8; 2],
    file_size: u32,
    reserved: u32,
    texels_at: u32,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Header {
    size: u32,
    width: i32,
    height: i32,
    planes: u16,
    bits: u16,
    compression: u32,
    texel_bytes: u32,
    texels_per_meter: [u32; 2],
    entry_count: u32,
    important_entries: u32,
}

/// The size of OS/2's header, whose numbers have 16 bits and whose palette has entries of three bytes.
const SHORT_HEADER: u32 = 12;
const HEADER: u32 = size_of::<Header>() as u32;

/// The header, and the masks of red, green, blue and alpha if the file has any.
fn read_header(input: &mut Input) -> Result<(Header, Option<[u32; 4]>)> {
    let size: u32 = input.clone().read("the header")?;
    if size == SHORT_HEADER {
        let [_, _, width, height, planes, bits] = input.read::<[u16; 6]>("the header")?;
        return Ok((
            Header { size, width: width.into(), height: height.into(), planes, bits, ..Header::default() },
            None,
        ));
    }
    if size < HEADER {
        return Err(input.damaged(format_args!("no header has {size} bytes")));
    }
    let header: Header = input.read("the header")?;
    // The masks follow the first 40 bytes, whether or not the header counts them as its own.
    let least_mask_bytes = match header.compression {
        MASKED => 12,
        MASKED_WITH_ALPHA => 16,
        _ => 0,
    };
    let more = input.take((size - HEADER).max(least_mask_bytes).into(), "the header")?;
    let mut masks = [0; 4];
    for (mask, bytes) in masks.iter_mut().zip(more.as_chunks().0) {
        *mask = u32::from_le_bytes(*bytes);
    }
    Ok((header, (least_mask_bytes > 0).then_some(masks)))
}

fn read_palette(input: &mut Input, header: &Header) -> Result<Palette> {
    let count = if header.entry_count == 0 && header.bits <= 8 { 1 << header.bits } else { header.entry_count };
    let entry_bytes = if header.size == SHORT_HEADER { 3 } else { 4 };
    let entries = input.take(u64::from(count) * entry_bytes as u64, "the palette")?;
    let mut palette = palette::WHITE;
    for (entry, bytes) in palette.iter_mut().zip(entries.chunks_exact(entry_bytes)) {
        *entry = palette::entry([bytes[2], bytes[1], bytes[0], 255]);
    }
    Ok(palette)
}

fn masks_of(packed: Packed) -> [u32; 4] {
    packed.fields.map(|field| field.mask() << field.shift)
}

/// The format that has these masks, if one has.
fn find_masked(bits: u16, masks: [u32; 4]) -> Option<D3DFORMAT> {
    let has_them = |packed: Packed| packed.bytes * 8 == bits.into() && packed.is_rgb() && masks_of(packed) == masks;
    let format = FORMATS.iter().find(|format| matches!(format.layout, Layout::Packed(packed) if has_them(packed)));
    format.map(|format| format.id)
}

fn layout_of_masks(bits: u16, masks: [u32; 4]) -> Packed {
    let field = |mask: u32| {
        let shift = mask.trailing_zeros() % u32::BITS;
        Field { shift, bits: u32::BITS - mask.leading_zeros() - shift, number: Number::Unorm }
    };
    Packed { bytes: usize::from(bits / 8), fields: masks.map(field) }
}

struct Bitmap<'a> {
    header: Header,
    info: Info,
    palette: Palette,
    /// The layout of texels that are in no format of Direct3D's.
    odd_layout: Option<Packed>,
    texels: Input<'a>,
}

impl<'a> Bitmap<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut input = Input::new(bytes);
        let file_header = bytes.starts_with(b"BM").then(|| input.read::<FileHeader>("the header")).transpose()?;
        let header_at = input.position();
        let (header, masks) = read_header(&mut input)?;
        let Header { bits, compression, .. } = header;
        let extent = Extent::new_2d(header.width.max(0).cast_unsigned(), header.height.unsigned_abs());
        input.check_extent(extent)?;

        let mut odd_layout = None;
        let mut format = match (bits, compression, masks) {
            (1 | 4 | 8, PLAIN, _) | (8, RUNS_OF_8_BITS, _) | (4, RUNS_OF_4_BITS, _) => D3DFMT_P8,
            (16, PLAIN, _) => D3DFMT_X1R5G5B5,
            (24, PLAIN, _) => D3DFMT_R8G8B8,
            (32, PLAIN, _) => D3DFMT_X8R8G8B8,
            (16 | 24 | 32, _, Some(masks)) => find_masked(bits, masks).unwrap_or_else(|| {
                odd_layout = Some(layout_of_masks(bits, masks));
                if masks[3] == 0 { D3DFMT_X8R8G8B8 } else { D3DFMT_A8R8G8B8 }
            }),
            _ => {
                let reason = format_args!("{bits} bits a texel with the compression {compression} are not supported");
                return Err(damaged(header_at, reason));
            }
        };

        let after_header = input.clone();
        let has_palette = format == D3DFMT_P8 || file_header.is_none();
        let palette = if has_palette { read_palette(&mut input, &header)? } else { palette::WHITE };
        if let Some(FileHeader { texels_at, .. }) = file_header
            && let Some(gap) = u64::from(texels_at).checked_sub(after_header.position())
        {
            input = after_header;
            input.take(gap, "what comes before the texels")?;
        }
        if !matches!(compression, RUNS_OF_8_BITS | RUNS_OF_4_BITS) {
            let texels = input.clone().take(pitch(extent.width, bits) * u64::from(extent.height), "the texels")?;
            // The fourth byte is alpha if any texel uses it.
            if bits == 32 && compression == PLAIN && texels.as_chunks().0.iter().any(|[_, _, _, alpha]| *alpha != 0) {
                format = D3DFMT_A8R8G8B8;
            }
        }
        let kind = if file_header.is_some() { D3DXIFF_BMP } else { D3DXIFF_DIB };
        Ok(Self { header, info: Info::flat(kind, extent, format), palette, odd_layout, texels: input })
    }
}

fn pitch(width: u32, bits: u16) -> u64 {
    (u64::from(width) * u64::from(bits)).div_ceil(32) * 4
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    let Bitmap { header, info, palette, odd_layout, texels: mut input } = Bitmap::read(bytes)?;
    // Two bytes can end a row of any length, but no image is mostly that.
    input.check_claim(info.extent, 4096)?;
    let mut image = blank_image(info.format, info.extent)?;
    let mut rows: Vec<_> = rows_mut(&mut image).collect();
    if header.height > 0 {
        rows.reverse();
    }
    if matches!(header.compression, RUNS_OF_8_BITS | RUNS_OF_4_BITS) {
        read_runs(&mut input, header.bits.into(), &mut rows)?;
    } else {
        for row in rows {
            let stored = input.take(pitch(info.extent.width, header.bits), "a row")?;
            match odd_layout {
                Some(layout) => layout.convert(stored, BGRA8, row),
                None if header.bits < 8 => unpack_indices(stored, header.bits.into(), row),
                None => row.copy_from_slice(&stored[..row.len()]),
            }
        }
    }
    Ok(Picture::new(info, vec![image], info.format.is_palettized().then_some(palette)))
}

/// Texels that are skipped keep index 0, and those past the end of a row are dropped.
fn read_runs(input: &mut Input, bits: usize, rows: &mut [&mut [u8]]) -> Result {
    let mut x: usize = 0;
    let mut y = 0;
    while let Some(row) = rows.get_mut(y) {
        let width = row.len();
        let part = |x: usize, count: u8| x.min(width)..x.saturating_add(count.into()).min(width);
        match input.read::<[u8; 2]>("a run")? {
            [0, 0] => {
                x = 0;
                y += 1;
            }
            [0, 1] => break,
            [0, 2] => {
                let [right, up]: [u8; 2] = input.read("a skip")?;
                x = part(x, right).end;
                y += usize::from(up);
            }
            [0, count] => {
                let indices = input.take((u64::from(count) * bits as u64).div_ceil(16) * 2, "a run")?;
                unpack_indices(indices, bits, &mut row[part(x, count)]);
                x = part(x, count).end;
            }
            [count, repeated] => {
                unpack_indices(&[repeated; 255], bits, &mut row[part(x, count)]);
                x = part(x, count).end;
            }
        }
        // Some writers end with the last texel.
        if input.rest.is_empty() && x == width && y + 1 == rows.len() {
            break;
        }
    }
    Ok(())
}

/// The formats that are written with no masks, and those that are written with them.
const PLAIN_FORMATS: [D3DFORMAT; 6] =
    [D3DFMT_R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_A8R8G8B8, D3DFMT_X1R5G5B5, D3DFMT_P8, D3DFMT_L8];
const MASKED_FORMATS: [D3DFORMAT; 6] =
    [D3DFMT_R5G6B5, D3DFMT_A1R5G5B5, D3DFMT_A4R4G4B4, D3DFMT_X4R4G4B4, D3DFMT_A8B8G8R8, D3DFMT_X8B8G8R8];

/// D3DX writes the first 14 bytes even when it is asked for a DIB.
fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let mut image = picture.front_as(&[PLAIN_FORMATS, MASKED_FORMATS].concat())?;
    if image.format.id == D3DFMT_X8R8G8B8 {
        // Whatever a back buffer has there would be read back as alpha.
        clear_fourth_bytes(&mut image.bytes);
    }
    let mut header = Header {
        size: HEADER,
        width: image.extent.width.cast_signed(),
        height: image.extent.height.cast_signed(),
        planes: 1,
        bits: image.format.block_bytes as u16 * 8,
        ..Header::default()
    };
    // What comes between the header and the texels.
    let words: Vec<u32> = match (image.format.layout, &picture.palette) {
        (Layout::Indexed, Some(palette)) => {
            palette.iter().map(|entry| u32::from_le_bytes([entry.peBlue, entry.peGreen, entry.peRed, 0])).collect()
        }
        _ if image.format.id == D3DFMT_L8 => (0..256).map(|grey| grey * 0x01_0101).collect(),
        (Layout::Packed(packed), _) if MASKED_FORMATS.contains(&image.format.id) => {
            let masks = &masks_of(packed)[..if packed.has_alpha() { 4 } else { 3 }];
            header.compression = MASKED;
            header.size += size_of_val(masks) as u32;
            masks.to_vec()
        }
        _ => Vec::new(),
    };
    let texels_at = size_of::<FileHeader>() + size_of::<Header>() + size_of_val(words.as_slice());
    let file_size = texels_at + image.bytes.len();
    let start = FileHeader { signature: *b"BM", file_size: file_size as u32, reserved: 0, texels_at: texels_at as u32 };
    let mut file = with_room(file_size as u64)?;
    file.extend(bytemuck::bytes_of(&start));
    file.extend(bytemuck::bytes_of(&header));
    file.extend(bytemuck::cast_slice::<u32, u8>(&words));
    // A level's rows are padded just as a bitmap's are.
    for row in image.bytes.chunks(image.pitch.max(1)).rev() {
        file.extend_from_slice(row);
    }
    Ok(file)
}
