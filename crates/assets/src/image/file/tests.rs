use d3d9_wgpu_data::format::FORMATS;

use super::*;
use crate::image::{Color, is_convertible, to_colors};

const RED: u32 = 0xffff_0000;
const GREEN: u32 = 0xff00_ff00;
const BLUE: u32 = 0xff00_00ff;
const WHITE: u32 = 0xffff_ffff;

/// The format that a file reports, and its texels as `A8R8G8B8`.
fn read(file: &[u8]) -> (D3DFORMAT, Vec<u32>) {
    let picture = decode(file).unwrap();
    assert_eq!(describe(file), Ok(picture.info));
    let image =
        converted(&picture.source(0, 0), known_format(D3DFMT_A8R8G8B8), picture.info.extent, &Filter::default());
    (picture.info.format.id, bytemuck::pod_collect_to_vec(&image.unwrap().bytes))
}

fn read_floats(file: &[u8]) -> Vec<Color> {
    to_colors(&decode(file).unwrap().source(0, 0)).unwrap()
}

fn refusal(file: &[u8]) -> String {
    let refusal = decode(file).err().expect("the file is refused");
    assert_eq!(refusal.code(), D3DXERR_INVALIDDATA);
    refusal.reason().to_owned()
}

fn written(kind: D3DXIMAGE_FILEFORMAT, width: u32, texels: &[u32]) -> Vec<u8> {
    let extent = Extent::new_2d(width, texels.len() as u32 / width);
    let image = tight_image(D3DFMT_A8R8G8B8, extent, bytemuck::cast_slice(texels).to_vec());
    encode(&Picture::new(Info::flat(kind, extent, D3DFMT_A8R8G8B8), vec![image], None)).unwrap()
}

#[test]
fn each_lossless_kind_gives_back_what_was_saved() {
    let texels = [RED, GREEN, BLUE, WHITE, 0xff12_3456, 0xff00_0000];
    for kind in [D3DXIFF_BMP, D3DXIFF_DIB, D3DXIFF_TGA, D3DXIFF_PNG, D3DXIFF_DDS, D3DXIFF_PPM, D3DXIFF_PFM] {
        assert_eq!(read(&written(kind, 3, &texels)).1, texels, "{kind}");
    }
}

#[test]
fn each_lossy_kind_comes_close() {
    for kind in [D3DXIFF_JPG, D3DXIFF_HDR] {
        for [red, green, blue, _] in read_floats(&written(kind, 9, &[0xffcc_6633; 27])) {
            assert!((red - 0.8).abs() + (green - 0.4).abs() + (blue - 0.2).abs() < 0.02, "{kind}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_with_its_place() {
    let texels: Vec<u32> = (0..64).map(|index| 0xff00_0000 | (index * 0x03_0507)).collect();
    for kind in 0..=D3DXIFF_PFM {
        let file = written(kind, 8, &texels);
        // The last bytes of these two kinds come after the texels.
        let spare = if matches!(kind, D3DXIFF_PNG | D3DXIFF_JPG) { 16 } else { 0 };
        for length in 0..file.len() - spare {
            assert!(refusal(&file[..length]).contains("at byte "), "{kind}, {length} bytes");
        }
    }
}

#[test]
fn a_size_that_the_file_cannot_hold_is_refused_before_it_is_allocated() {
    let lying = |kind, place: usize, size: &[u8]| {
        let mut file = written(kind, 2, &[RED; 4]);
        file[place..][..size.len()].copy_from_slice(size);
        refusal(&file)
    };
    let words = |side: u32| [side.to_le_bytes(); 2].concat();
    assert_eq!(
        lying(D3DXIFF_DDS, 12, &words(16384)),
        "DDS, at byte 128: the file ends after 16 of the 1073741824 bytes of a level"
    );
    assert!(lying(D3DXIFF_DDS, 12, &words(1 << 31)).contains("past the limit"));
    assert!(lying(D3DXIFF_BMP, 18, &words(16384)).contains("the file ends after 16 of"));
    assert!(lying(D3DXIFF_TGA, 12, &[0, 64, 0, 64]).contains("cannot hold 16384x16384"));
    assert!(lying(D3DXIFF_PNG, 16, &[0, 0, 64, 0, 0, 0, 64, 0]).contains("cannot hold 16384x16384"));
    assert!(lying(D3DXIFF_PNG, 16, &[0, 0, 1, 0, 0, 0, 1, 0]).contains("cannot hold 256x256"));
    assert!(lying(D3DXIFF_PNG, 16, &[127; 8]).contains("past the limit"));
    let frame = written(D3DXIFF_JPG, 2, &[RED; 4]).windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    assert!(lying(D3DXIFF_JPG, frame + 5, &[64, 0, 64, 0]).contains("cannot hold 16384x16384"));
    assert!(refusal(b"#?RADIANCE\n\n-Y 16384 +X 16384\nabcd").contains("cannot hold 16384x16384"));
    assert!(refusal(b"P3 16384 16384 255 1 2 3").contains("cannot hold 16384x16384"));
}

#[test]
fn dds_keeps_each_format_with_its_faces_slices_and_levels() {
    let mut random = fastrand::Rng::with_seed(1);
    for format in FORMATS.iter().filter(|format| is_convertible(format) && !format.is_planar()) {
        for shape in [Shape::Flat, Shape::Cube, Shape::Volume] {
            let extent = Extent::new(6, 6, if shape == Shape::Volume { 3 } else { 1 });
            let info = Info { kind: D3DXIFF_DDS, shape, extent, level_count: 3, format };
            let level = |index| {
                let mut image = blank_image(format, extent.at_level(index % 3)).unwrap();
                random.fill(&mut image.bytes);
                image
            };
            let saved = Picture::new(info, (0..shape.face_count() * 3).map(level).collect(), Some(palette::WHITE));
            let file = encode(&saved).unwrap();
            let mut loaded = decode(&file).unwrap();
            assert_eq!(loaded.info, info);
            loaded.skip_levels(1);
            let face = shape.face_count() - 1;
            let bits = |source: Source| bytemuck::pod_collect_to_vec::<_, u32>(&to_colors(&source).unwrap());
            assert_eq!(bits(loaded.source(face, 0)), bits(saved.source(face, 1)), "{format}, {shape:?}");
        }
    }
}

fn targa(image_type: u8, bits: u8, descriptor: u8, texels: &[u8]) -> Vec<u8> {
    [&[0, 0, image_type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, bits, descriptor], texels].concat()
}

#[test]
fn targa_rows_run_as_the_header_says() {
    let packets = b"\x81\0\0\xff\x01\0\xff\0\xff\0\0";
    assert_eq!(read(&targa(10, 24, 0, packets)), (D3DFMT_R8G8B8, vec![GREEN, BLUE, RED, RED]));
    assert_eq!(read(&targa(10, 24, 0x30, packets)).1, [RED, RED, BLUE, GREEN]);
    assert!(refusal(&targa(10, 24, 0, b"\x83abc")).contains("past the end of its row"));
}

#[test]
fn a_targa_of_16_bits_is_opaque_unless_it_uses_its_alpha() {
    let unused = targa(2, 16, 0, &[0x1f, 0].repeat(4));
    assert_eq!(read(&unused), (D3DFMT_A1R5G5B5, vec![BLUE; 4]));
    assert_eq!(decode(&unused).unwrap().natural_format().id, D3DFMT_X1R5G5B5);
    assert_eq!(read(&targa(2, 16, 0x20, b"\x1f\x80\x1f\0\x1f\0\x1f\0")).1, [BLUE, 0xff, 0xff, 0xff]);
}

fn dib(height: i32, bits: u32, compression: u32, table: &[u32], texels: &[u8]) -> Vec<u8> {
    let entry_count = if bits <= 8 { table.len() as u32 } else { 0 };
    let header = [40, 3, height.cast_unsigned(), bits << 16 | 1, compression, 0, 0, 0, entry_count, 0];
    [bytemuck::cast_slice(&header), bytemuck::cast_slice(table), texels].concat()
}

#[test]
fn bitmap_indices_come_packed_or_in_runs() {
    let colors = [RED, GREEN];
    let expected = (D3DFMT_P8, vec![GREEN, GREEN, GREEN, RED, GREEN, RED]);
    assert_eq!(read(&dib(2, 1, 0, &colors, b"\x40\0\0\0\xe0\0\0\0")), expected);
    assert_eq!(read(&dib(-2, 4, 0, &colors, b"\x11\x10\0\0\x01\0\0\0")), expected);
    assert_eq!(read(&dib(2, 8, 1, &colors, b"\0\x02\x01\0\x01\x01\0\0\0\x03\x01\x01\x01\0\0\x01")), expected);
    assert_eq!(read(&dib(2, 4, 2, &colors, b"\x03\x01\0\0\x09\x11\0\x01")), expected);
}

#[test]
fn a_bitmap_may_have_any_masks() {
    assert_eq!(
        read(&dib(1, 16, 3, &[0xf800, 0x7e0, 0x1f], b"\0\xf8\xe0\x07\x1f\0\0\0")),
        (D3DFMT_R5G6B5, vec![RED, GREEN, BLUE])
    );
    let high_first = dib(1, 32, 3, &[0xff00_0000, 0xff_0000, 0xff00], b"\0\0\0\xff\0\0\xff\0\0\xff\0\0");
    assert_eq!(read(&high_first), (D3DFMT_X8R8G8B8, vec![RED, GREEN, BLUE]));
}

#[test]
fn only_a_whole_ramp_of_greys_is_luminance() {
    let natural = |table: &[u32]| decode(&dib(1, 8, 0, table, &[0; 4])).unwrap().natural_format().id;
    let ramp: Vec<u32> = (0..256).map(|grey| grey * 0x01_0101).collect();
    assert_eq!(natural(&ramp), D3DFMT_L8);
    assert_eq!(natural(&ramp[..2]), D3DFMT_X8R8G8B8);
}

type PngEncoder<'a> = ::png::Encoder<'a, &'a mut Vec<u8>>;

fn png_of(color: ::png::ColorType, bits: u8, row: &[u8], adjust: impl FnOnce(&mut PngEncoder)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(::png::BitDepth::from_u8(bits).unwrap());
    adjust(&mut encoder);
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    file
}

#[test]
fn png_keeps_its_depth_and_its_transparency() {
    use ::png::ColorType::*;

    assert_eq!(read(&png_of(Grayscale, 2, &[0x70], |_| {})), (D3DFMT_L8, vec![0xff55_5555, WHITE]));
    assert_eq!(read(&png_of(Grayscale, 16, &[0x80, 0x80, 255, 255], |_| {})), (D3DFMT_L16, vec![0xff80_8080, WHITE]));
    let grey_and_alpha = png_of(GrayscaleAlpha, 16, &[1, 9, 2, 9, 3, 9, 4, 9], |_| {});
    assert_eq!(read(&grey_and_alpha), (D3DFMT_A8L8, vec![0x0201_0101, 0x0403_0303]));
    let keyed = png_of(Rgb, 8, &[255, 0, 0, 0, 0, 255], |encoder| encoder.set_trns(vec![0, 0, 0, 0, 0, 255]));
    assert_eq!(read(&keyed), (D3DFMT_A8R8G8B8, vec![RED, 0xff]));
    let indexed = png_of(Indexed, 4, &[0x10], |encoder| {
        encoder.set_palette(vec![255, 0, 0, 0, 255, 0]);
        encoder.set_trns(vec![0x80]);
    });
    assert_eq!(read(&indexed), (D3DFMT_P8, vec![GREEN, 0x80ff_0000]));
}

#[test]
fn png_is_corrected_to_the_gamma_of_a_display() {
    let with_gamma = |gamma| {
        let set = |encoder: &mut PngEncoder| encoder.set_source_gamma(::png::ScaledFloat::new(gamma));
        read(&png_of(::png::ColorType::GrayscaleAlpha, 8, &[0x80; 4], set)).1[0]
    };
    assert_eq!(with_gamma(1.0), 0x80ba_baba);
    assert_eq!(with_gamma(0.45455), 0x8080_8080);
}

#[test]
fn radiance_texels_run_as_the_header_says() {
    let reds = |header: &str| {
        let texels = b"\x01\0\0\x88\x02\0\0\x88\x03\0\0\x88\x01\x01\x01\x01";
        let file = [b"#?RADIANCE\n", header.as_bytes(), b"\n", texels].concat();
        read_floats(&file).into_iter().map(|[red, ..]| red).collect::<Vec<_>>()
    };
    assert_eq!(reds("\n-Y 1 +X 4"), [1.5, 2.5, 3.5, 3.5]);
    assert_eq!(reds("EXPOSURE=0.5\r\n\r\n-Y 1 -X 4\r"), [7.0, 7.0, 5.0, 3.0]);
    assert_eq!(reds("\n+X 1 +Y 4"), [3.5, 3.5, 2.5, 1.5]);
}

#[test]
fn a_pixmap_is_the_same_however_its_text_is_saved() {
    let files: [&[u8]; 7] = [
        b"P3\n2 1\n15\n15 0 0 0 0 15\n",
        b"\xef\xbb\xbfP3\r\n# caf\xe9\r\n2 1\r\n15\r\n15 0 0\r\n0 0 15\x1a",
        b"P3\r# old\r2\t1\r15\r15 0 0 0 0 15\0",
        b"P6 2 1 255\n\xff\0\0\0\0\xff",
        b"P6\r\n2 1\r\n255\r\n\xff\0\0\0\0\xff",
        b"P6 \n2 1 \n255  \n\xff\0\0\0\0\xff",
        b"P6 2 1 1023\n\x03\xff\0\0\0\0\0\0\0\0\x03\xff",
    ];
    for file in files {
        assert_eq!(read(file), (D3DFMT_X8R8G8B8, vec![RED, BLUE]), "{}", file.escape_ascii());
    }
}

#[test]
fn the_first_texel_of_a_pixmap_may_look_like_the_end_of_a_line() {
    assert_eq!(read(b"P6 1 1 255\r \n\x01").1, [0xff20_0a01]);
}

#[test]
fn a_float_map_runs_from_the_bottom_in_either_byte_order() {
    assert_eq!(read_floats(b"Pf 1 2 1.0\n\x40\0\0\0\x3f\0\0\0"), [[0.5, 0.5, 0.5, 1.0], [2.0, 2.0, 2.0, 1.0]]);
    assert_eq!(read_floats(b"PF 1 1 -1\n\0\0\0\x40\0\0\0\x3f\0\0\0\0"), [[2.0, 0.5, 0.0, 1.0]]);
}
