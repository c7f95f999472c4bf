use d3d9_wgpu_data::format::{FORMATS, Format, Texels};
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::*;

use super::*;

fn flat(width: u32, height: u32) -> Extent {
    Extent::new_2d(width, height)
}

fn source<T: bytemuck::Pod>(format: D3DFORMAT, extent: Extent, texels: &[T]) -> Source<'_> {
    Source::whole(Texels::new(known_format(format), extent, bytemuck::cast_slice(texels)), None)
}

fn load<T: bytemuck::Pod>(source: &Source, format: D3DFORMAT, extent: Extent, filter: u32) -> Vec<T> {
    let image = converted(source, known_format(format), extent, &Filter::from_bits(filter).unwrap()).unwrap();
    bytemuck::pod_collect_to_vec(&image.bytes)
}

fn colors_of(image: &Image) -> Vec<Color> {
    to_colors(&Source::whole(image.as_texels(), None)).unwrap()
}

fn largest_error(first: &[Color], second: &[Color], channels: usize) -> f32 {
    let errors = first.iter().zip(second).flat_map(|(first, second)| (0..channels).map(|at| first[at] - second[at]));
    errors.map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn each_kernel_weighs_a_row_as_microsofts_does() {
    let cases: [(u32, &[f32]); 9] = [
        (D3DX_FILTER_NONE, &[16.0, 0.0, 0.0, 32.0, 0.0]),
        (D3DX_FILTER_POINT, &[16.0, 0.0]),
        (D3DX_FILTER_BOX, &[8.0, 16.0]),
        (D3DX_FILTER_LINEAR, &[8.0, 16.0]),
        (D3DX_FILTER_TRIANGLE, &[9.0, 15.0]),
        (D3DX_FILTER_TRIANGLE | D3DX_FILTER_MIRROR_U, &[8.0, 16.0]),
        (D3DX_FILTER_LINEAR, &[20.0, 12.0, 4.0, 0.0, 0.0, 8.0, 24.0, 28.0]),
        (D3DX_FILTER_LINEAR | D3DX_FILTER_MIRROR_U, &[16.0, 12.0, 4.0, 0.0, 0.0, 8.0, 24.0, 32.0]),
        // A box only halves.
        (D3DX_FILTER_BOX, &[12.0]),
    ];
    let row = source(D3DFMT_R32F, flat(4, 1), &[16.0_f32, 0.0, 0.0, 32.0]);
    for (filter, expected) in cases {
        assert_eq!(load::<f32>(&row, D3DFMT_R32F, flat(expected.len() as u32, 1), filter), expected, "{filter:#x}");
    }
}

#[test]
fn any_change_of_size_keeps_a_plain_colour() {
    let mut random = fastrand::Rng::with_seed(1);
    let texels = [0x80c0_4020_u32; 9 * 9 * 9];
    for _ in 0..200 {
        let mut extent = || Extent::new(random.u32(1..10), random.u32(1..10), random.u32(1..4));
        let from = extent();
        let to = extent();
        let filter = random.u32(D3DX_FILTER_POINT..=D3DX_FILTER_BOX)
            | random.u32(..) & (D3DX_FILTER_MIRROR | D3DX_FILTER_DITHER);
        let loaded: Vec<u32> = load(&source(D3DFMT_A8R8G8B8, from, &texels), D3DFMT_A8R8G8B8, to, filter);
        assert!(loaded.iter().all(|texel| *texel == texels[0]), "{from:?} to {to:?} by {filter:#x}");
    }
}

#[test]
fn the_short_ways_give_what_the_way_through_floats_does() {
    let mut bytes = [0_u8; 7 * 6 * 4];
    fastrand::Rng::with_seed(2).fill(&mut bytes);
    let through_floats = |source: &Source, extent, filter| {
        let floats: Vec<Color> = load(source, D3DFMT_A32B32G32R32F, extent, filter);
        load::<u32>(&self::source(D3DFMT_A32B32G32R32F, extent, &floats), D3DFMT_A8R8G8B8, extent, D3DX_FILTER_NONE)
    };
    for format in [D3DFMT_A8R8G8B8, D3DFMT_X8B8G8R8, D3DFMT_R8G8B8, D3DFMT_R5G6B5, D3DFMT_A4L4, D3DFMT_A8, D3DFMT_YUY2]
    {
        let source = source(format, flat(7, 6), &bytes);
        for extent in [flat(7, 6), flat(3, 3)] {
            let direct: Vec<u32> = load(&source, D3DFMT_A8R8G8B8, extent, D3DX_FILTER_BOX);
            assert_eq!(direct, through_floats(&source, extent, D3DX_FILTER_BOX), "{format} to {extent:?}");
        }
    }
}

#[test]
fn every_format_with_colours_converts_to_every_other() {
    let extent = flat(6, 6);
    let formats = || FORMATS.iter().filter(|format| is_convertible(format));
    let convert = |source: &Source, format: &'static Format| converted(source, format, extent, &Filter::default());
    let white = source(D3DFMT_A8R8G8B8, extent, &[u32::MAX; 36]);
    // These two hold no white.
    for first in formats().filter(|format| !matches!(format.id, D3DFMT_A8 | D3DFMT_CxV8U8)) {
        let image = convert(&white, first).unwrap();
        for second in formats().filter(|format| !matches!(format.id, D3DFMT_A8 | D3DFMT_CxV8U8)) {
            let result = convert(&Source::whole(image.as_texels(), None), second).unwrap();
            assert!(largest_error(&colors_of(&result), &[[1.0; 4]; 36], 4) < 0.005, "{first} to {second}");
        }
    }
    assert_eq!(convert(&white, known_format(D3DFMT_D24S8)).err().map(|refusal| refusal.code()), Some(E_NOTIMPL));
}

#[test]
fn signed_and_unsigned_ranges_map_end_to_end() {
    let signed = source(D3DFMT_Q8W8V8U8, flat(1, 1), &[0x7f00_8180_u32]);
    assert_eq!(load::<u32>(&signed, D3DFMT_A8B8G8R8, flat(1, 1), D3DX_FILTER_NONE), [0xff80_0000]);
    assert_eq!(load::<f32>(&signed, D3DFMT_A32B32G32R32F, flat(1, 1), D3DX_FILTER_NONE), [-1.0, -1.0, 0.0, 1.0]);
}

#[test]
fn a_key_is_the_nearest_colour_that_the_source_can_hold() {
    let keyed = |source: Source, key| {
        load::<u32>(&Source { color_key: Some(key), ..source }, D3DFMT_A8R8G8B8, flat(2, 1), D3DX_FILTER_NONE)
    };
    let magentas = [0xffff_00ff_u32, 0x80ff_00ff];
    assert_eq!(keyed(source(D3DFMT_A8R8G8B8, flat(2, 1), &magentas), 0xffff_00ff), [0, 0x80ff_00ff]);
    assert_eq!(keyed(source(D3DFMT_X8R8G8B8, flat(2, 1), &magentas), 0x00ff_00ff), [0, 0]);
    assert_eq!(keyed(source(D3DFMT_R5G6B5, flat(2, 1), &[0x8410_u16, 0xffff]), 0xff80_8080), [0, u32::MAX]);
    let mut entries = palette::WHITE;
    entries[1] = palette::entry([252, 0, 252, 255]);
    let indexed = Source { palette: Some(&entries), ..source(D3DFMT_P8, flat(2, 1), &[1_u8, 0, 0, 0]) };
    assert_eq!(keyed(indexed, 0xffff_00ff), [0, u32::MAX]);
}

#[test]
fn dithering_keeps_the_mean_that_rounding_loses() {
    let faint = source(D3DFMT_R32F, flat(16, 16), &[0.25_f32 / 7.0; 256]);
    let raised = |filter| {
        let texels: Vec<u8> = load(&faint, D3DFMT_R3G3B2, flat(16, 16), D3DX_FILTER_NONE | filter);
        texels.into_iter().filter(|texel| texel >> 5 == 1).count()
    };
    assert_eq!(raised(0), 0);
    assert_eq!(raised(D3DX_FILTER_DITHER), 64);
    assert!((58..=66).contains(&raised(D3DX_FILTER_DITHER_DIFFUSION)));
}

#[test]
fn srgb_texels_are_averaged_as_light() {
    let pair = source(D3DFMT_A8R8G8B8, flat(2, 1), &[0, u32::MAX]);
    let mean = |options| load::<u32>(&pair, D3DFMT_A8R8G8B8, flat(1, 1), D3DX_FILTER_BOX | options)[0];
    assert_eq!(mean(0), 0x8080_8080);
    assert_eq!(mean(D3DX_FILTER_SRGB), 0x80b4_b4b4);
    assert_eq!(mean(D3DX_FILTER_SRGB_OUT), 0x80ba_baba);
}

fn through(format: D3DFORMAT, block: &[Color; 16]) -> Vec<Color> {
    let source = source(D3DFMT_A32B32G32R32F, flat(4, 4), block);
    colors_of(&converted(&source, known_format(format), flat(4, 4), &Filter::default()).unwrap())
}

#[test]
fn compression_follows_a_line_of_colours_in_any_direction() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let [first, second] = [(); 2].map(|()| glam::Vec4::from_array([(); 4].map(|()| random.f32())));
        let ramp = std::array::from_fn(|index| first.lerp(second, (index % 4) as f32 / 3.0).to_array());
        assert!(largest_error(&through(D3DFMT_DXT5, &ramp), &ramp, 3) < 0.04, "{first} to {second}");
        assert!(largest_error(&through(D3DFMT_DXT5, &ramp), &ramp, 4) < 0.06, "{first} to {second}");
        // One colour comes closer than the half step of an end point.
        let plain = [first.to_array(); 16];
        assert!(largest_error(&through(D3DFMT_DXT3, &plain), &plain, 3) < 0.007, "{first}");
    }
}

#[test]
fn compression_keeps_cut_outs_exact() {
    let texels = [[1.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0], [0.0; 4], [0.0; 4]];
    let block = std::array::from_fn(|index| texels[index % 4]);
    assert_eq!(through(D3DFMT_DXT1, &block), block);
    let edge = std::array::from_fn(|index| [1.0, 1.0, 1.0, [0.0, 0.4, 0.6, 1.0][index % 4]]);
    assert!(largest_error(&through(D3DFMT_DXT5, &edge), &edge, 4) < 1e-6);
}

#[test]
fn a_region_off_the_blocks_leaves_its_neighbours() {
    let extent = flat(8, 4);
    let mut image = converted(
        &source(D3DFMT_A8R8G8B8, extent, &[u32::MAX; 32]),
        known_format(D3DFMT_DXT1),
        extent,
        &Filter::default(),
    )
    .unwrap();
    let part = Target { texels: image.as_texels_mut(), region: Region::at([3, 1, 0], flat(2, 1)), palette: None };
    transfer(&source(D3DFMT_A8R8G8B8, flat(2, 1), &[0xff00_0000_u32; 2]), part, &Filter::default()).unwrap();
    let black: Vec<usize> = (0..32).filter(|index| colors_of(&image)[*index] != [1.0; 4]).collect();
    assert_eq!(black, [11, 12]);
}

#[test]
fn a_stand_in_has_every_channel_and_wastes_least() {
    let stand_in = |format: D3DFORMAT| {
        choice::nearest(known_format(format), FORMATS.iter().filter(|offer| offer.id != format)).unwrap().id
    };
    assert_eq!(stand_in(D3DFMT_R3G3B2), D3DFMT_X4R4G4B4);
    assert_eq!(stand_in(D3DFMT_DXT5), D3DFMT_A8R8G8B8);
    assert_eq!(stand_in(D3DFMT_R16F), D3DFMT_G16R16F);
    assert_eq!(stand_in(D3DFMT_A2W10V10U10), D3DFMT_Q16W16V16U16);
    assert_eq!(stand_in(D3DFMT_D15S1), D3DFMT_D24S8);
    assert_eq!(choice::with_alpha(known_format(D3DFMT_L8)).id, D3DFMT_A8L8);
    assert_eq!(choice::with_alpha(known_format(D3DFMT_X1R5G5B5)).id, D3DFMT_A1R5G5B5);
}
