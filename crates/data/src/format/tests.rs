//! Properties of every row of the format table, on seeded texels.

use d3d9_wgpu_sys::*;

use super::table::FORMATS;
use super::*;
use crate::geometry::Region;

const EXTENT: Extent = Extent { width: 12, height: 8, depth: 1 };

fn level<Bytes>(format: &'static Format, bytes: Bytes) -> Level<Bytes> {
    Level::new(format, EXTENT, bytes)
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

#[test]
fn the_integer_conversions_agree_with_those_through_floats() {
    let mut random = fastrand::Rng::with_seed(3);
    let bgra = find(D3DFMT_A8R8G8B8);
    let floats = find(D3DFMT_A32B32G32R32F);
    let is_narrow = |format: &&Format| matches!(format.layout, Layout::Packed(packed) if packed.fits_unsigned(8));
    for format in FORMATS.iter().filter(is_narrow) {
        let mut texels = blank(format);
        random.fill(&mut texels);
        let widened = converted(format, &texels, bgra);
        assert_eq!(widened, converted(floats, &converted(format, &texels, floats), bgra), "{format}");
        let narrowed = converted(bgra, &widened, format);
        assert_eq!(converted(format, &narrowed, bgra), widened, "{format}");
    }
}

#[test]
fn a_region_of_blocks_decodes_to_its_part_of_the_level() {
    let bgra = find(D3DFMT_A8R8G8B8);
    let region = Region { low: [5, 3, 0], high: [10, 6, 1] };
    for format in FORMATS.iter().filter(|format| format.is_compressed()) {
        let mut blocks = blank(format);
        fastrand::Rng::with_seed(4).fill(&mut blocks);
        let whole = converted(format, &blocks, bgra);
        let mut expected = blank(bgra);
        copy(&level(bgra, &whole[..]), &region, &mut level(bgra, &mut expected[..]), [1, 2, 0]);
        let mut part = blank(bgra);
        convert(&level(format, &blocks[..]), &region, &mut level(bgra, &mut part[..]), [1, 2, 0]);
        assert_eq!(part, expected, "{format}");
    }
}
