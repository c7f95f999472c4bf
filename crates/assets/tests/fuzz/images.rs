//! Image files of every kind: what is described agrees with what is decoded, and every level can be converted.

use d3d9_wgpu_assets::image::file::{self, Info, Picture, Shape};
use d3d9_wgpu_assets::image::{Filter, Kernel, blank_image, converted, known_format, palette};
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::*;

pub fn play(bytes: &[u8]) {
    let described = file::describe(bytes);
    let picture = match file::decode(bytes) {
        Ok(picture) => picture,
        Err(refusal) => {
            assert_eq!(refusal.code(), D3DXERR_INVALIDDATA, "{refusal}");
            assert!(refusal.reason().contains("at byte "), "{refusal}");
            return;
        }
    };
    let info = picture.info;
    assert_eq!(described, Ok(info));
    assert_eq!(picture.levels.len() as u32, info.shape.face_count() * info.level_count);
    let filter = Filter { kernel: Kernel::Point, ..Filter::default() };
    for level in 0..info.level_count {
        let mut source = picture.source(info.shape.face_count() - 1, level);
        assert_eq!(source.texels.extent, info.extent.at_level(level));
        // The far corner is where a wrong size would show.
        source.region.low = source.region.high.map(|edge| edge.saturating_sub(5));
        converted(&source, picture.natural_format(), Extent::new(4, 4, 2), &filter).unwrap();
    }
}

fn written(kind: D3DXIMAGE_FILEFORMAT, format: D3DFORMAT, shape: Shape) -> Vec<u8> {
    let format = known_format(format);
    let extent = Extent::new(9, 3, if shape == Shape::Volume { 2 } else { 1 });
    let level_count = if kind == D3DXIFF_DDS { 2 } else { 1 };
    let level = |index: u32| {
        let mut image = blank_image(format, extent.at_level(index % level_count)).unwrap();
        fastrand::Rng::with_seed(index.into()).fill(&mut image.bytes);
        image
    };
    let levels = (0..shape.face_count() * level_count).map(level).collect();
    let info = Info { kind, shape, extent, level_count, format };
    file::encode(&Picture::new(info, levels, format.is_palettized().then_some(palette::WHITE))).unwrap()
}

/// A DIB of 4×2 texels.
fn dib(bits: u32, compression: u32, table: &[u32], texels: &[u8]) -> Vec<u8> {
    let entry_count = if bits <= 8 { table.len() as u32 } else { 0 };
    let header = [40, 4, 2, bits << 16 | 1, compression, 0, 0, 0, entry_count, 0];
    [bytemuck::cast_slice(&header), bytemuck::cast_slice(table), texels].concat()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = vec![
        written(D3DXIFF_DDS, D3DFMT_DXT4, Shape::Cube),
        written(D3DXIFF_DDS, D3DFMT_R8G8B8, Shape::Volume),
        b"\0\x01\x09\0\0\x02\0\x10\0\0\0\0\x03\0\x02\0\x08\x10abcd\x82\x01\x01\0\x01\x80\0".to_vec(),
        b"\x01\0\x0a\0\0\0\0\0\0\0\0\0\x02\0\x01\0\x10\x20c\x81ab".to_vec(),
        dib(1, 0, &[0xff, 0xff00], b"\x50\0\0\0\xa0\0\0\0"),
        dib(8, 1, &[0xff, 0xff00], b"\x01\x01\0\x03\x01\0\x01\0\0\0\0\x02\x01\0\x02\x01\0\x01"),
        dib(4, 2, &[0xff, 0xff00], b"\x04\x10\0\0\0\x03\x01\x10\0\x01"),
        dib(16, 3, &[0x7f, 0x180, 0xfe00], &[0x5a; 16]),
        b"#?RADIANCE\nEXPOSURE=2\n\n+X 2 +Y 3\nabc\x80\x01\x01\x01\x02\x02\x02\0\x03\x83a\x03bcd\x83e\x83\x80".to_vec(),
        b"P3 # two texels\n2 1\n15\n1 2 3 15 14 7\n".to_vec(),
        b"P6 1 1 1023\n\x01\x02\x03\x04\0\0".to_vec(),
        b"Pf 1 1 1.0\n\x3f\x80\0\0".to_vec(),
    ];
    for format in [D3DFMT_A8P8, D3DFMT_DXT1, D3DFMT_L6V5U5, D3DFMT_YUY2, D3DFMT_R8G8_B8G8, D3DFMT_G16R16F] {
        seeds.push(written(D3DXIFF_DDS, format, Shape::Flat));
    }
    for kind in [D3DXIFF_BMP, D3DXIFF_JPG, D3DXIFF_TGA, D3DXIFF_PNG, D3DXIFF_PPM, D3DXIFF_HDR, D3DXIFF_PFM] {
        seeds.push(written(kind, D3DFMT_A4R4G4B4, Shape::Flat));
    }
    seeds
}
