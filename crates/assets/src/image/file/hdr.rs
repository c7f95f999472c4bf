//! Radiance files, by the `image` crate: a header of text, and texels of three bytes that share an exponent.

use std::io::Cursor;

use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::D3DFMT_A32B32G32R32F;
use d3d9_wgpu_sys::d3dx9::D3DXIFF_HDR;
use d3d9_wgpu_sys::error::Result;
use image::codecs::hdr::{HdrDecoder, HdrEncoder, HdrMetadata};
use image::{ImageDecoder, Rgb};

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, unwritable};
use crate::image::{Color, blank_image, zeroes};

pub(super) const CODEC: Codec = Codec {
    kind: D3DXIFF_HDR,
    name: "HDR",
    recognizes: |bytes| bytes.starts_with(b"#?"),
    describe: |bytes| Ok(describe(&read_header(bytes)?)),
    decode,
    encode,
};

fn read_header(bytes: &[u8]) -> Result<HdrMetadata> {
    let mut file = Cursor::new(bytes);
    let header = HdrDecoder::new_nonstrict(&mut file).map(|decoder| decoder.metadata());
    header.map_err(|error| damaged(file.position(), error))
}

fn describe(header: &HdrMetadata) -> Info {
    Info::flat(D3DXIFF_HDR, Extent::new_2d(header.width, header.height), D3DFMT_A32B32G32R32F)
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    let header = read_header(bytes)?;
    let info = describe(&header);
    // The longest run is 127 texels in eight bytes, or 255 in four in the oldest files.
    let texel_count = Input::new(bytes).check_claim(info.extent, 64)?;
    let mut colors: Vec<[f32; 3]> = zeroes(texel_count)?;
    let mut file = Cursor::new(bytes);
    let read = HdrDecoder::new_nonstrict(&mut file)
        .and_then(|decoder| decoder.read_image(bytemuck::cast_slice_mut(&mut colors)));
    read.map_err(|error| damaged(file.position(), error))?;

    // The header says by how much the light was scaled.
    let exposure = header.exposure.filter(|exposure| exposure.is_normal() && *exposure > 0.0).unwrap_or(1.0);
    let mut image = blank_image(info.format, info.extent)?;
    for (texel, color) in image.bytes.as_chunks_mut::<16>().0.iter_mut().zip(colors) {
        let [red, green, blue] = color.map(|value| value / exposure);
        *texel = bytemuck::cast([red, green, blue, 1.0]);
    }
    Ok(Picture::new(info, vec![image], None))
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let image = picture.front_as(&[D3DFMT_A32B32G32R32F])?;
    let color = |texel: &[u8; 16]| {
        // The largest number that the shared exponent can reach.
        let [red, green, blue, _] = bytemuck::cast::<_, Color>(*texel).map(|value| value.max(0.0).min(1e38));
        Rgb([red, green, blue])
    };
    let colors: Vec<_> = image.bytes.as_chunks().0.iter().map(color).collect();
    if colors.is_empty() {
        return Err(unwritable("HDR cannot hold an empty image"));
    }
    let mut file = Vec::new();
    let Extent { width, height, .. } = image.extent;
    HdrEncoder::new(&mut file).encode(&colors, width as usize, height as usize).map_err(unwritable)?;
    Ok(file)
}
