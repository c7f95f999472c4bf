//! Targa files: a header, perhaps a palette, and rows from the bottom up unless the header says otherwise. A row is
//! plain, or packets that each hold some texels or a run of one.

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu_data::format::packed::RGBA8;
use d3d9_wgpu_data::format::{Layout, Palette};
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::D3DXIFF_TGA;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, rows, rows_mut, unwritable, with_room};
use crate::image::{Image, blank_image, known_format, palette};

pub(super) const CODEC: Codec = Codec {
    kind: D3DXIFF_TGA,
    name: "TGA",
    recognizes: |bytes| matches!(bytes, [_, 0 | 1, 1..=3 | 9..=11, ..]),
    describe: |bytes| Ok(Start::read(bytes)?.info),
    decode,
    encode,
};

// The types of image.
const INDEXED: u8 = 1;
const COLOR: u8 = 2;
const GREY: u8 = 3;
const IN_PACKETS: u8 = 8;

// The bits of the descriptor.
const EIGHT_ALPHA_BITS: u8 = 0x08;
const FROM_THE_RIGHT: u8 = 0x10;
const FROM_THE_TOP: u8 = 0x20;

/// Each type of image and count of bits, with its format.
const LAYOUTS: [(u8, u8, D3DFORMAT); 6] = [
    (INDEXED, 8, D3DFMT_P8),
    (COLOR, 15, D3DFMT_X1R5G5B5),
    (COLOR, 16, D3DFMT_A1R5G5B5),
    (COLOR, 24, D3DFMT_R8G8B8),
    (COLOR, 32, D3DFMT_A8R8G8B8),
    (GREY, 8, D3DFMT_L8),
];

fn find_format(image_type: u8, bits: u8) -> Option<D3DFORMAT> {
    LAYOUTS.iter().find(|layout| layout.0 == image_type && layout.1 == bits).map(|layout| layout.2)
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, packed)]
struct Header {
    comment_bytes: u8,
    has_palette: u8,
    image_type: u8,
    first_entry: u16,
    entry_count: u16,
    entry_bits: u8,
    origin: [u16; 2],
    width: u16,
    height: u16,
    bits: u8,
    descriptor: u8,
}

/// What comes before the texels.
struct Start<'a> {
    header: Header,
    info: Info,
    entries: &'a [u8],
    rest: Input<'a>,
}

impl<'a> Start<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut input = Input::new(bytes);
        let header: Header = input.read("the header")?;
        let Header { image_type, bits, entry_bits, .. } = header;
        let Some(format) = find_format(image_type & !IN_PACKETS, bits) else {
            return Err(damaged(16, format_args!("an image of type {image_type} cannot have {bits} bits a texel")));
        };
        let has_entries = header.entry_count > 0 && find_format(COLOR, entry_bits).is_some();
        if (header.has_palette == 1 || format == D3DFMT_P8) && !has_entries {
            return Err(damaged(5, format_args!("the palette is empty, or cannot have entries of {entry_bits} bits")));
        }
        let extent = Extent::new_2d(header.width.into(), header.height.into());
        input.check_extent(extent)?;
        input.take(header.comment_bytes.into(), "the comment")?;
        let entries = input.take(u64::from(header.entry_count) * u64::from(entry_bits.div_ceil(8)), "the palette")?;
        Ok(Self { header, info: Info::flat(D3DXIFF_TGA, extent, format), entries, rest: input })
    }

    fn palette(&self) -> Option<Palette> {
        let entry_format = find_format(COLOR, self.header.entry_bits).filter(|_| self.info.format.is_palettized())?;
        let Layout::Packed(packed) = known_format(entry_format).layout else { return None };
        let mut colors = [[255; 4]; 256];
        let given = &mut colors[usize::from(self.header.first_entry).min(256)..];
        packed.convert(self.entries, RGBA8, given.as_flattened_mut());
        let count = given.len().min(self.header.entry_count.into());
        if packed.bytes == 2 {
            // D3DX widens these five bits by repeating them, where it otherwise rounds.
            for value in given.as_flattened_mut() {
                *value = *value & 0xf8 | *value >> 5;
            }
        }
        if given[..count].iter().all(|[.., alpha]| *alpha == 0) {
            for [.., alpha] in given {
                *alpha = 255;
            }
        }
        Some(colors.map(palette::entry))
    }
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    let start = Start::read(bytes)?;
    let Start { header, info, .. } = start;
    let mut input = start.rest.clone();
    let texel_bytes = info.format.block_bytes as usize;
    let is_in_packets = header.image_type & IN_PACKETS != 0;
    // The longest run is 128 texels in two bytes.
    input.check_claim(info.extent, if is_in_packets { 64 } else { 1 })?;

    let mut image = blank_image(info.format, info.extent)?;
    let mut rows: Vec<_> = rows_mut(&mut image).collect();
    if header.descriptor & FROM_THE_TOP == 0 {
        rows.reverse();
    }
    for row in rows {
        if is_in_packets {
            read_packets(&mut input, texel_bytes, row)?;
        } else {
            row.copy_from_slice(input.take(row.len() as u64, "a row")?);
        }
        if header.descriptor & FROM_THE_RIGHT != 0 {
            row.reverse();
            row.chunks_exact_mut(texel_bytes).for_each(<[u8]>::reverse);
        }
    }
    drop_unused_alpha(&mut image);
    Ok(Picture::new(info, vec![image], start.palette()))
}

fn read_packets(input: &mut Input, texel_bytes: usize, mut row: &mut [u8]) -> Result {
    while !row.is_empty() {
        let head: u8 = input.read("a packet")?;
        let count = usize::from(head & 0x7f) + 1;
        let Some(texels) = row.split_off_mut(..count * texel_bytes) else {
            return Err(input.damaged(format_args!("a packet of {count} texels runs past the end of its row")));
        };
        if head & 0x80 == 0 {
            texels.copy_from_slice(input.take(texels.len() as u64, "a packet")?);
        } else {
            let repeated = input.take(texel_bytes as u64, "a packet")?;
            for (byte, value) in texels.iter_mut().zip(repeated.iter().cycle()) {
                *byte = *value;
            }
        }
    }
    Ok(())
}

/// Many writers leave the top bit of 16 at 0 throughout, and mean an opaque image.
fn drop_unused_alpha(image: &mut Image) {
    let is_clear = |row: &[u8]| row.as_chunks().0.iter().all(|[_, high]| high & 0x80 == 0);
    if image.format.id == D3DFMT_A1R5G5B5 && rows(image).all(is_clear) {
        image.format = known_format(D3DFMT_X1R5G5B5);
    }
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let image = picture.front_as(&[D3DFMT_R8G8B8, D3DFMT_A8R8G8B8])?;
    let side = |texels: u32| u16::try_from(texels).map_err(|_| unwritable("TGA holds 65535 texels on a side"));
    let header = Header {
        image_type: COLOR,
        width: side(image.extent.width)?,
        height: side(image.extent.height)?,
        bits: image.format.block_bytes as u8 * 8,
        descriptor: FROM_THE_TOP | if image.format.has_alpha() { EIGHT_ALPHA_BITS } else { 0 },
        ..Header::default()
    };
    let mut file = with_room((size_of::<Header>() + image.bytes.len()) as u64)?;
    file.extend(bytemuck::bytes_of(&header));
    for row in rows(&image) {
        file.extend_from_slice(row);
    }
    Ok(file)
}
