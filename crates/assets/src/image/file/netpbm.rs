//! Portable pixmaps and float maps. Both start with four words of text: a signature, the width, the height and a scale.
//!
//! A pixmap's rows run from the top down, as text (`P3`) or bytes (`P6`), and its scale is the brightest value. A float
//! map's run from the bottom up, in colour (`PF`) or grey (`Pf`), and a negative scale says that they are little-endian.

use std::str::FromStr;

use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::{D3DXIFF_PFM, D3DXIFF_PPM};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, rows, rows_mut, with_room};
use crate::image::{Image, blank_image};

pub(super) const PPM: Codec = Codec {
    kind: D3DXIFF_PPM,
    name: "PPM",
    recognizes: |bytes| matches!(without_mark(bytes), [b'P', b'3' | b'6', ..]),
    describe: |bytes| Ok(Header::read(bytes)?.info),
    decode: decode_pixmap,
    encode: encode_pixmap,
};

pub(super) const PFM: Codec = Codec {
    kind: D3DXIFF_PFM,
    name: "PFM",
    recognizes: |bytes| matches!(bytes, [b'P', b'F' | b'f', ..]),
    decode: decode_float_map,
    encode: encode_float_map,
    ..PPM
};

/// Skips the byte-order mark that a text editor may add.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn skip_while(input: &mut Input, is_skipped: impl Fn(u8) -> bool) {
    let count = input.rest.iter().take_while(|byte| is_skipped(**byte)).count();
    input.rest = &input.rest[count..];
}

/// The next number, after any spaces and comments.
fn read_number<T: FromStr>(input: &mut Input, what: &str) -> Result<T> {
    skip_while(input, |byte| byte.is_ascii_whitespace());
    while input.rest.starts_with(b"#") {
        skip_while(input, |byte| !matches!(byte, b'\n' | b'\r'));
        skip_while(input, |byte| byte.is_ascii_whitespace());
    }
    let start = input.clone();
    skip_while(input, |byte| byte.is_ascii_graphic() && byte != b'#');
    let word = &start.rest[..start.rest.len() - input.rest.len()];
    let number = std::str::from_utf8(word).ok().and_then(|word| word.parse().ok());
    number.ok_or_else(|| damaged(start.position(), format_args!("{what} is missing, or is no fitting number")))
}

struct Header<'a> {
    /// The second letter of the signature.
    variant: u8,
    info: Info,
    scale: f32,
    rest: Input<'a>,
}

impl<'a> Header<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut input = Input::new(bytes);
        input.rest = without_mark(bytes);
        let [_, variant]: [u8; 2] = input.read("the signature")?;
        let width = read_number(&mut input, "the width")?;
        let height = read_number(&mut input, "the height")?;
        let extent = Extent::new_2d(width, height);
        input.check_extent(extent)?;
        if variant.is_ascii_digit() {
            let scale = read_number::<std::num::NonZeroU16>(&mut input, "the brightest value")?.get().into();
            return Ok(Self { variant, info: Info::flat(D3DXIFF_PPM, extent, D3DFMT_X8R8G8B8), scale, rest: input });
        }
        let scale = read_number(&mut input, "the scale")?;
        Ok(Self { variant, info: Info::flat(D3DXIFF_PFM, extent, D3DFMT_A32B32G32R32F), scale, rest: input })
    }

    /// The bytes of the texels, which follow the end of the header's line.
    fn binary_texels(&self, texel_bytes: u64) -> Result<&'a [u8]> {
        let mut input = self.rest.clone();
        let size = u64::from(self.info.extent.width) * u64::from(self.info.extent.height) * texel_bytes;
        // The format has one blank there. More of them could also be the first texels, so the size of the file decides.
        let mut line_end = input.clone();
        skip_while(&mut line_end, |byte| matches!(byte, b' ' | b'\t' | b'\r'));
        if line_end.rest.starts_with(b"\n") && line_end.rest.len() as u64 > size {
            input = line_end;
        }
        input.take(1, "the end of the header")?;
        input.take(size, "the texels")
    }
}

fn decode_pixmap(bytes: &[u8]) -> Result<Picture<'_>> {
    let header = Header::read(bytes)?;
    let sample_bytes = if header.scale > 255.0 { 2 } else { 1 };
    let image = if header.variant == b'3' {
        let mut input = header.rest.clone();
        input.check_claim(header.info.extent, 1)?;
        pixmap_of(&header, || read_number(&mut input, "a sample"))?
    } else {
        let mut samples = header.binary_texels(3 * sample_bytes as u64)?.chunks_exact(sample_bytes);
        pixmap_of(&header, || {
            Ok(samples.next().into_iter().flatten().fold(0, |sum, byte| sum << 8 | u16::from(*byte)))
        })?
    };
    Ok(Picture::new(header.info, vec![image], None))
}

fn pixmap_of(header: &Header, mut next_sample: impl FnMut() -> Result<u16>) -> Result<Image> {
    let mut image = blank_image(header.info.format, header.info.extent)?;
    let scale = 255.0 / header.scale;
    for [blue, green, red, _] in image.bytes.as_chunks_mut().0 {
        for channel in [red, green, blue] {
            *channel = (f32::from(next_sample()?) * scale + 0.5) as u8;
        }
    }
    Ok(image)
}

fn decode_float_map(bytes: &[u8]) -> Result<Picture<'_>> {
    let header = Header::read(bytes)?;
    let channels = if header.variant == b'F' { 3 } else { 1 };
    let stored = header.binary_texels(4 * channels as u64)?.as_chunks::<4>().0.chunks_exact(channels);
    let read = if header.scale < 0.0 { f32::from_le_bytes } else { f32::from_be_bytes };
    let mut image = blank_image(header.info.format, header.info.extent)?;
    for (texel, samples) in rows_mut(&mut image).rev().flat_map(|row| row.as_chunks_mut::<16>().0).zip(stored) {
        let sample = |channel: usize| read(samples[channel % channels]);
        *texel = bytemuck::cast([sample(0), sample(1), sample(2), 1.0]);
    }
    Ok(Picture::new(header.info, vec![image], None))
}

fn start_file(signature: &str, image: &Image, scale: &str) -> Result<Vec<u8>> {
    let header = format!("{signature}\n{} {}\n{scale}\n", image.extent.width, image.extent.height);
    let mut file = with_room((header.len() + image.bytes.len()) as u64)?;
    file.extend(header.as_bytes());
    Ok(file)
}

fn encode_pixmap(picture: &Picture) -> Result<Vec<u8>> {
    let image = picture.front_as(&[D3DFMT_R8G8B8])?;
    let mut file = start_file("P6", &image, "255")?;
    file.extend(rows(&image).flat_map(|row| row.as_chunks().0).flat_map(|&[blue, green, red]| [red, green, blue]));
    Ok(file)
}

fn encode_float_map(picture: &Picture) -> Result<Vec<u8>> {
    let image = picture.front_as(&[D3DFMT_A32B32G32R32F])?;
    let mut file = start_file("PF", &image, "-1.0")?;
    for texel in rows(&image).rev().flat_map(|row| row.as_chunks::<16>().0) {
        file.extend_from_slice(&texel[..12]);
    }
    Ok(file)
}
