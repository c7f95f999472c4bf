//! Radiance files: lines of text up to an empty one, a line that gives the size and the order of the texels, and then
//! scanlines. A texel is three bytes that share a fourth as their exponent. Most scanlines hold each of the four as runs.

use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::D3DFMT_A32B32G32R32F;
use d3d9_wgpu_sys::d3dx9::D3DXIFF_HDR;
use d3d9_wgpu_sys::error::Result;
use image::Rgb;
use image::codecs::hdr::HdrEncoder;

use super::input::{Input, damaged};
use super::{Codec, Info, Picture, unwritable};
use crate::image::{Color, blank_image};

pub(super) const CODEC: Codec = Codec {
    kind: D3DXIFF_HDR,
    name: "HDR",
    recognizes: |bytes| bytes.starts_with(b"#?"),
    describe: |bytes| Ok(Header::read(&mut Input::new(bytes))?.info()),
    decode,
    encode,
};

/// How the file runs along one axis of the image.
#[derive(Clone, Copy)]
struct Direction {
    is_vertical: bool,
    /// Whether it runs from the right, or from the bottom.
    is_reversed: bool,
    count: u32,
}

impl Direction {
    fn parse(name: &str, count: &str) -> Option<Self> {
        let is_reversed = match name {
            "+X" | "-Y" => false,
            "-X" | "+Y" => true,
            _ => return None,
        };
        Some(Self { is_vertical: name.ends_with('Y'), is_reversed, count: count.parse().ok()? })
    }

    /// How many texels into the image a step along this axis is.
    fn offset(self, step: u32, width: u32) -> usize {
        let position = if self.is_reversed { self.count - 1 - step } else { step };
        position as usize * if self.is_vertical { width as usize } else { 1 }
    }
}

struct Header {
    /// By how much the light was scaled.
    exposure: f32,
    scanlines: Direction,
    texels: Direction,
}

/// A line without its end. One that is not text is as good as a comment.
fn read_line<'a>(input: &mut Input<'a>) -> Result<&'a str> {
    let Some(length) = input.rest.iter().position(|byte| *byte == b'\n') else {
        return Err(input.damaged("the file ends before the line feed that ends a line of its header"));
    };
    Ok(std::str::from_utf8(input.take(length as u64 + 1, "a line")?).unwrap_or("#").trim())
}

impl Header {
    fn read(input: &mut Input) -> Result<Self> {
        let mut exposure = 1.0;
        loop {
            let place = input.position();
            let line = read_line(input)?;
            match line.split_once('=').map(|(name, value)| (name, value.trim())) {
                Some(("FORMAT", "32-bit_rle_rgbe")) => {}
                Some(("FORMAT", _)) => return Err(damaged(place, "the format is not 32-bit_rle_rgbe")),
                Some(("EXPOSURE", value)) => {
                    exposure *= value.parse().ok().filter(|factor| (1e-12..1e12).contains(factor)).unwrap_or(1.0);
                }
                _ if line.is_empty() => break,
                _ => {}
            }
        }
        let place = input.position();
        let words: Vec<&str> = read_line(input)?.split_ascii_whitespace().take(5).collect();
        if let [first, first_count, second, second_count] = words[..]
            && let Some(scanlines) = Direction::parse(first, first_count)
            && let Some(texels) = Direction::parse(second, second_count)
            && scanlines.is_vertical != texels.is_vertical
        {
            return Ok(Self { exposure, scanlines, texels });
        }
        Err(damaged(place, "the line after the header is no size such as '-Y 480 +X 640'"))
    }

    fn info(&self) -> Info {
        let [across, down] =
            if self.scanlines.is_vertical { [self.texels, self.scanlines] } else { [self.scanlines, self.texels] };
        Info::flat(D3DXIFF_HDR, Extent::new_2d(across.count, down.count), D3DFMT_A32B32G32R32F)
    }
}

fn decode(bytes: &[u8]) -> Result<Picture<'_>> {
    let mut input = Input::new(bytes);
    let header = Header::read(&mut input)?;
    let info = header.info();
    // The longest run is 127 texels in eight bytes, or 255 in four in the oldest files.
    input.check_claim(info.extent, 64)?;
    let scales: [f32; 256] = std::array::from_fn(|exponent| match exponent {
        0 => 0.0,
        _ => (exponent as f32 - 136.0).exp2() / header.exposure,
    });
    let mut image = blank_image(info.format, info.extent)?;
    let texels = image.bytes.as_chunks_mut::<16>().0;
    let mut scanline = vec![[0; 4]; header.texels.count as usize];
    for line in 0..header.scanlines.count {
        read_scanline(&mut input, &mut scanline)?;
        let start = header.scanlines.offset(line, info.extent.width);
        for (step, &[red, green, blue, exponent]) in (0..).zip(&scanline) {
            // A byte stands for the middle of the range that was cut down to it.
            let value = |byte: u8| (f32::from(byte) + 0.5) * scales[usize::from(exponent)];
            let color: Color = [value(red), value(green), value(blue), 1.0];
            texels[start + header.texels.offset(step, info.extent.width)] = bytemuck::cast(color);
        }
    }
    Ok(Picture::new(info, vec![image], None))
}

fn read_scanline(input: &mut Input, scanline: &mut [[u8; 4]]) -> Result {
    let &[2, 2, high @ ..128, low, ..] = input.rest else { return read_plain_scanline(input, scanline) };
    let length = u16::from_be_bytes([high, low]);
    if usize::from(length) != scanline.len() {
        return Err(input.damaged(format_args!("a scanline has {length} texels, and not {}", scanline.len())));
    }
    input.take(4, "a scanline")?;
    for channel in 0..4 {
        let mut rest = &mut *scanline;
        while !rest.is_empty() {
            let head: u8 = input.read("a run")?;
            let is_repeat = head > 128;
            let count = if is_repeat { head - 128 } else { head };
            let Some(texels) = rest.split_off_mut(..usize::from(count)).filter(|_| count > 0) else {
                return Err(input.damaged(format_args!("a run of {count} is empty, or passes the end of its scanline")));
            };
            let values = input.take(if is_repeat { 1 } else { count.into() }, "a run")?;
            for (texel, value) in texels.iter_mut().zip(values.iter().cycle()) {
                texel[channel] = *value;
            }
        }
    }
    Ok(())
}

/// Whole texels. Three ones and a count repeat the last texel, and each such count in a row weighs 256 times more.
fn read_plain_scanline(input: &mut Input, mut rest: &mut [[u8; 4]]) -> Result {
    let mut last = [0; 4];
    let mut weight: usize = 1;
    while !rest.is_empty() {
        let mut count = 1;
        match input.read::<[u8; 4]>("a texel")? {
            [1, 1, 1, repeats] => {
                count = weight.saturating_mul(repeats.into());
                weight = weight.saturating_mul(256);
            }
            texel => {
                last = texel;
                weight = 1;
            }
        }
        rest.split_off_mut(..count).ok_or_else(|| input.damaged("a run passes the end of its scanline"))?.fill(last);
    }
    Ok(())
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    /// About the largest number that the shared exponent can reach.
    const BRIGHTEST: f32 = 1e38;
    let image = picture.front_as(&[D3DFMT_A32B32G32R32F])?;
    let color = |texel: &[u8; 16]| {
        let [red, green, blue, _] = bytemuck::cast::<_, Color>(*texel);
        Rgb([red, green, blue].map(|value| if value > 0.0 { value.min(BRIGHTEST) } else { 0.0 }))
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
