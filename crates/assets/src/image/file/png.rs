//! PNG files, by the `png` crate. Indices stay indices, and the file's gamma is corrected to a display's, as in D3DX.

use std::io::Cursor;

use d3d9_wgpu_data::format::Palette;
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::D3DXIFF_PNG;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;
use png::{BitDepth, ColorType, DecodingError, Transformations};

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, reverse_triples, rows, rows_mut, tight_image, unpack_indices, unwritable};
use crate::image::filter::GAMMA;
use crate::image::{Image, blank_image, palette, zeroes};

pub(super) const CODEC: Codec = Codec {
    kind: D3DXIFF_PNG,
    name: "PNG",
    recognizes: |bytes| bytes.starts_with(b"\x89PNG"),
    describe: |bytes| with_place(bytes, |file| Ok(describe(&open(file)?))),
    decode,
    encode,
};

type Reader<'a, 'b> = png::Reader<&'a mut Cursor<&'b [u8]>>;

/// Runs a decoder, and says how far it came if it fails.
fn with_place<T>(bytes: &[u8], read: impl FnOnce(&mut Cursor<&[u8]>) -> Decoded<T>) -> Result<T> {
    let mut file = Cursor::new(bytes);
    read(&mut file).map_err(|error| damaged(file.position(), error))
}

type Decoded<T> = std::result::Result<T, DecodingError>;

fn decoder<'a, 'b>(file: &'a mut Cursor<&'b [u8]>) -> png::Decoder<&'a mut Cursor<&'b [u8]>> {
    let mut options = png::DecodeOptions::default();
    // Games ship files with wrong CRCs, which D3DX ignores. The checksum of the texels themselves finds real damage.
    options.set_ignore_crc(true);
    options.set_ignore_adler32(false);
    options.set_ignore_text_chunk(true);
    options.set_ignore_iccp_chunk(true);
    png::Decoder::new_with_options(file, options)
}

/// A reader whose rows are indices, or else 8 or 16 bits for each channel of a format that Direct3D has.
fn open<'a, 'b>(file: &'a mut Cursor<&'b [u8]>) -> Decoded<Reader<'a, 'b>> {
    let mut decoder = decoder(file);
    let header = decoder.read_header_info()?;
    let transformations = match (header.color_type, header.bit_depth) {
        (ColorType::Indexed, _) => Transformations::IDENTITY,
        (ColorType::Rgb, BitDepth::Sixteen) => Transformations::ALPHA,
        _ => Transformations::EXPAND,
    };
    decoder.set_transformations(transformations);
    decoder.read_info()
}

fn describe(reader: &Reader) -> Info {
    let format = match reader.output_color_type() {
        (ColorType::Indexed, _) => D3DFMT_P8,
        (ColorType::Grayscale, BitDepth::Sixteen) => D3DFMT_L16,
        (ColorType::Grayscale, _) => D3DFMT_L8,
        (ColorType::GrayscaleAlpha, _) => D3DFMT_A8L8,
        (_, BitDepth::Sixteen) => D3DFMT_A16B16G16R16,
        (ColorType::Rgb, _) => D3DFMT_X8R8G8B8,
        (ColorType::Rgba, _) => D3DFMT_A8R8G8B8,
    };
    Info::flat(D3DXIFF_PNG, Extent::new_2d(reader.info().width, reader.info().height), format)
}

/// The file's samples as the decoder gives them.
struct Samples {
    bytes: Vec<u8>,
    layout: png::OutputInfo,
    palette: Option<Palette>,
    /// The power that takes a sample to a display's gamma, unless it is there already.
    correction: Option<f32>,
}

/// Refuses a header that is past the limits, or that claims more texels than the file could hold.
fn check_header(bytes: &[u8]) -> Result {
    /// Deflate makes at most 1032 bytes of one.
    const MOST_BITS_PER_BYTE: u64 = 1032 * 8;

    let header = with_place(bytes, |file| decoder(file).read_header_info().cloned())?;
    let mut input = Input::new(bytes);
    input.take(16, "what comes before the size")?;
    let most_texels_per_byte = MOST_BITS_PER_BYTE / header.bits_per_pixel() as u64;
    input.check_claim(Extent::new_2d(header.width, header.height), most_texels_per_byte).map(drop)
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    check_header(bytes)?;
    let (info, size) =
        with_place(bytes, |file| open(file).map(|reader| (describe(&reader), reader.output_buffer_size())))?;
    let mut room = zeroes(size.map_or(u64::MAX, |size| size as u64))?;
    let mut samples = with_place(bytes, |file| {
        let mut reader = open(file)?;
        let layout = reader.next_frame(&mut room)?;
        let exponent = reader.info().gamma().map(|gamma| 1.0 / (gamma.into_value() * GAMMA));
        let correction = exponent.filter(|exponent| exponent.is_finite() && (exponent.recip() - 1.0).abs() > 0.002);
        Ok(Samples { bytes: room, layout, palette: read_palette(reader.info()), correction })
    })?;
    if Extent::new_2d(samples.layout.width, samples.layout.height) != info.extent {
        return Err(damaged(0, "the first frame does not fill the image"));
    }
    if samples.layout.color_type == ColorType::Indexed && samples.palette.is_none() {
        return Err(damaged(0, "the image has indices, but no palette"));
    }
    samples.correct_gamma();
    let palette = samples.palette;
    Ok(Picture::new(info, vec![samples.into_image(&info)?], palette))
}

fn read_palette(info: &png::Info) -> Option<Palette> {
    let colors = info.palette.as_deref().filter(|_| info.color_type == ColorType::Indexed)?;
    let alphas = info.trns.as_deref().unwrap_or_default().iter().copied().chain(std::iter::repeat(255));
    let mut palette = palette::WHITE;
    for ((entry, &[red, green, blue]), alpha) in palette.iter_mut().zip(colors.as_chunks().0).zip(alphas) {
        *entry = palette::entry([red, green, blue, alpha]);
    }
    Some(palette)
}

impl Samples {
    fn correct_gamma(&mut self) {
        let Some(exponent) = self.correction else { return };
        let corrected = |sample: f32, largest: f32| (sample / largest).powf(exponent) * largest + 0.5;
        let bytes: [u8; 256] = std::array::from_fn(|byte| corrected(byte as f32, 255.0) as u8);
        if let Some(palette) = &mut self.palette {
            for channel in
                palette.iter_mut().flat_map(|entry| [&mut entry.peRed, &mut entry.peGreen, &mut entry.peBlue])
            {
                *channel = bytes[usize::from(*channel)];
            }
            return;
        }
        let channels = self.layout.color_type.samples();
        let color_channels = if channels >= 3 { 3 } else { 1 };
        if self.layout.bit_depth == BitDepth::Sixteen {
            let texels = self.bytes.as_chunks_mut::<2>().0.chunks_exact_mut(channels);
            for sample in texels.flat_map(|texel| &mut texel[..color_channels]) {
                *sample = (corrected(u16::from_be_bytes(*sample).into(), 65535.0) as u16).to_be_bytes();
            }
        } else {
            for sample in self.bytes.chunks_exact_mut(channels).flat_map(|texel| &mut texel[..color_channels]) {
                *sample = bytes[usize::from(*sample)];
            }
        }
    }

    fn into_image(mut self, info: &Info) -> Result<Image> {
        let mut format = info.format.id;
        match (self.layout.color_type, self.layout.bit_depth) {
            (ColorType::Indexed, bits) if bits != BitDepth::Eight => {
                let mut image = blank_image(info.format, info.extent)?;
                for (row, packed) in rows_mut(&mut image).zip(self.bytes.chunks(self.layout.line_size)) {
                    unpack_indices(packed, bits as usize, row);
                }
                return Ok(image);
            }
            (ColorType::GrayscaleAlpha, BitDepth::Sixteen) => {
                let mut is_high_byte = [true, false].into_iter().cycle();
                self.bytes.retain(|_| is_high_byte.next() == Some(true));
            }
            (_, BitDepth::Sixteen) => swap_byte_pairs(&mut self.bytes),
            (ColorType::Rgb, _) => {
                reverse_triples(&mut self.bytes);
                format = D3DFMT_R8G8B8;
            }
            (ColorType::Rgba, _) => format = D3DFMT_A8B8G8R8,
            _ => {}
        }
        Ok(tight_image(format, info.extent, self.bytes))
    }
}

fn swap_byte_pairs(bytes: &mut [u8]) {
    for pair in bytes.as_chunks_mut::<2>().0 {
        pair.reverse();
    }
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let image = picture.front_as(&[D3DFMT_R8G8B8, D3DFMT_A8B8G8R8, D3DFMT_A16B16G16R16])?;
    let color_type = if image.format.has_alpha() { ColorType::Rgba } else { ColorType::Rgb };
    let bit_depth = if image.format.id == D3DFMT_A16B16G16R16 { BitDepth::Sixteen } else { BitDepth::Eight };
    let mut samples = rows(&image).collect::<Vec<_>>().concat();
    if bit_depth == BitDepth::Sixteen {
        swap_byte_pairs(&mut samples);
    } else if color_type == ColorType::Rgb {
        reverse_triples(&mut samples);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.extent.width, image.extent.height);
    encoder.set_color(color_type);
    encoder.set_depth(bit_depth);
    let mut writer = encoder.write_header().map_err(unwritable)?;
    writer.write_image_data(&samples).map_err(unwritable)?;
    writer.finish().map_err(unwritable)?;
    Ok(file)
}
