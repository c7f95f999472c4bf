//! Properties of every row of the format table, on seeded texels.

use super::table::FORMATS;
use super::*;
use crate::geometry::Region;
use d3d9_wgpu_sys::*;

const EXTENT: Extent = Extent { width: 12, height: 8, depth: 1 };

fn level<Bytes>(format: &'static Format, bytes: Bytes) -> Level<Bytes> {
    let (pitch, slice_pitch) = (format.pitch(EXTENT.width) as usize, format.level_bytes(EXTENT) as usize);
    Level { format, bytes, pitch, slice_pitch, extent: EXTENT }
}

fn blank(format: &Format) -> Vec<u8> {
    vec![0; format.level_span(EXTENT) as usize]
}

fn converted(from: &'static Format, bytes: &[u8], to: &'static Format) -> Vec<u8> {
    let mut out = blank(to);
    convert(&level(from, bytes), &Region::whole(EXTENT), &mut level(to, &mut out[..]), [0; 3]);
    out
}

fn find(id: D3DFORMAT) -> &'static Format {
    Format::find(id).unwrap()
}

#[test]
fn each_format_has_one_row_and_rows_of_whole_words() {
    for format in FORMATS {
        assert!(std::ptr::eq(find(format.id), format), "{format}");
        assert!((1..40).all(|width| format.pitch(width) % 4 == 0), "{format}");
    }
}

#[test]
fn a_fill_decodes_to_its_colour() {
    let whole = Region::whole(EXTENT);
    let ids = [D3DFMT_R8G8B8, D3DFMT_R5G6B5, D3DFMT_A1R5G5B5, D3DFMT_A2R10G10B10, D3DFMT_A16B16G16R16F, D3DFMT_DXT1];
    for format in ids.into_iter().chain([D3DFMT_DXT5, D3DFMT_YUY2, D3DFMT_UYVY, four_cc(b"NV12")]).map(find) {
        let mut texels = blank(format);
        fill(&mut level(format, &mut texels[..]), &whole, 0xff20_80e0);
        let decoded = converted(format, &texels, find(D3DFMT_A8R8G8B8));
        let is_close = |(got, wanted): (&u8, &u8)| got.abs_diff(*wanted) <= 4;
        assert!(decoded.iter().zip([0xe0, 0x80, 0x20, 0xff].iter().cycle()).all(is_close), "{format}");
    }
}
