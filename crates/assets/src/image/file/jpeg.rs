//! JPEG files, read by `zune-jpeg` and written by `image`. As in D3DX, a camera's note of rotation is ignored.

use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::D3DXIFF_JPG;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;
use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, reverse_triples, rows, tight_image, unwritable};
use crate::image::zeroes;

pub(super) const CODEC: Codec = Codec {
    kind: D3DXIFF_JPG,
    name: "JPEG",
    recognizes: |bytes| bytes.starts_with(b"\xff\xd8"),
    describe: |bytes| Ok(open(bytes)?.0),
    decode,
    encode,
};

const QUALITY: u8 = 95;

type Decoder<'a> = zune_jpeg::JpegDecoder<ZCursor<&'a [u8]>>;

fn refusal(decoder: &mut Decoder, error: &DecodeErrors) -> Error {
    let place = decoder.inner_reader().position().unwrap_or(0);
    if error.is_recoverable_eof() {
        return damaged(place, "the file ends before the image does");
    }
    damaged(place, error.to_string().trim())
}

fn open(bytes: &[u8]) -> Result<(Info, Decoder<'_>)> {
    let any_side = u16::MAX.into();
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(any_side).set_max_height(any_side);
    let mut decoder = Decoder::new_with_options(ZCursor::new(bytes), options);
    // This makes a file that is cut short an error, while the small faults of careless writers are still forgiven.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(|error| refusal(&mut decoder, &error))?;
    let header = decoder.info().unwrap_or_default();
    let format = if header.components == 1 { D3DFMT_L8 } else { D3DFMT_X8R8G8B8 };
    Ok((Info::flat(D3DXIFF_JPG, Extent::new_2d(header.width.into(), header.height.into()), format), decoder))
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    let (info, mut decoder) = open(bytes)?;
    // Each block of 8×8 takes at least a bit.
    Input::new(bytes).check_claim(info.extent, 64 * 8)?;
    let (colorspace, format) = match decoder.input_colorspace() {
        _ if info.format.id == D3DFMT_L8 => (ColorSpace::Luma, D3DFMT_L8),
        Some(ColorSpace::YCbCr) => (ColorSpace::BGRA, D3DFMT_X8R8G8B8),
        _ => (ColorSpace::RGB, D3DFMT_R8G8B8),
    };
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(colorspace));
    let texel_count = u64::from(info.extent.width) * u64::from(info.extent.height);
    let mut texels = zeroes(texel_count * colorspace.num_components() as u64)?;
    decoder.decode_into(&mut texels).map_err(|error| refusal(&mut decoder, &error))?;
    if colorspace == ColorSpace::RGB {
        reverse_triples(&mut texels);
    }
    Ok(Picture::new(info, vec![tight_image(format, info.extent, texels)], None))
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let image = picture.front_as(&[D3DFMT_R8G8B8])?;
    let mut samples = rows(&image).collect::<Vec<_>>().concat();
    reverse_triples(&mut samples);
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, QUALITY);
    encoder.encode(&samples, image.extent.width, image.extent.height, ExtendedColorType::Rgb8).map_err(unwritable)?;
    Ok(file)
}
