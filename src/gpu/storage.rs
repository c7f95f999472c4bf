//! How a format lives on the GPU, and the conversions on the way there and back.
//!
//! A format is *native* where wgpu has one with the same bytes. Its texels are then copied as they are, and a swizzle
//! puts the channels in Direct3D's places. Any other format is *converted*, on the CPU, to a wider one that every
//! adapter has. The texture's memory always keeps Direct3D's own bytes.

use wgpu::TextureFormat::{self, *};

use crate::format::packed::{BGRA8, Packed, RGB10A2, RGBA8, RGBA16F, swap_red_and_blue};
use crate::format::{Channel, Format, Layout, Palette, Swizzle, Texels, TexelsMut, four_cc};
use crate::geometry::Region;
use crate::sys::*;

/// The wgpu format that holds a Direct3D format's bytes as they are, and where a shader's red, green, blue and alpha
/// come from. A format with no row is converted.
#[rustfmt::skip]
const NATIVE: &[(D3DFORMAT, TextureFormat, &[u8; 4])] = &[
    (D3DFMT_A8R8G8B8, Bgra8Unorm, b"rgba"),
    (D3DFMT_X8R8G8B8, Bgra8Unorm, b"rgb1"),
    (D3DFMT_A8B8G8R8, Rgba8Unorm, b"rgba"),
    (D3DFMT_X8B8G8R8, Rgba8Unorm, b"rgb1"),
    (D3DFMT_A2B10G10R10, Rgb10a2Unorm, b"rgba"),
    (D3DFMT_G16R16, Rg16Unorm, b"rg11"),
    (D3DFMT_A16B16G16R16, Rgba16Unorm, b"rgba"),
    (D3DFMT_A8, R8Unorm, b"000r"),
    (D3DFMT_L8, R8Unorm, b"rrr1"),
    (D3DFMT_A8L8, Rg8Unorm, b"rrrg"),
    (D3DFMT_L16, R16Unorm, b"rrr1"),
    (D3DFMT_V8U8, Rg8Snorm, b"rg11"),
    (D3DFMT_Q8W8V8U8, Rgba8Snorm, b"rgba"),
    (D3DFMT_V16U16, Rg16Snorm, b"rg11"),
    (D3DFMT_Q16W16V16U16, Rgba16Snorm, b"rgba"),
    (D3DFMT_R16F, R16Float, b"r111"),
    (D3DFMT_G16R16F, Rg16Float, b"rg11"),
    (D3DFMT_A16B16G16R16F, Rgba16Float, b"rgba"),
    (D3DFMT_R32F, R32Float, b"r111"),
    (D3DFMT_G32R32F, Rg32Float, b"rg11"),
    (D3DFMT_A32B32G32R32F, Rgba32Float, b"rgba"),
    (D3DFMT_DXT1, Bc1RgbaUnorm, b"rgba"),
    (D3DFMT_DXT2, Bc2RgbaUnorm, b"rgba"),
    (D3DFMT_DXT3, Bc2RgbaUnorm, b"rgba"),
    (D3DFMT_DXT4, Bc3RgbaUnorm, b"rgba"),
    (D3DFMT_DXT5, Bc3RgbaUnorm, b"rgba"),
    (four_cc(b"ATI1"), Bc4RUnorm, b"rrrr"),
    (four_cc(b"ATI2"), Bc5RgUnorm, b"gr11"),
    (D3DFMT_D16, Depth16Unorm, b"rrrr"),
    (D3DFMT_D24X8, Depth24Plus, b"rrrr"),
    (D3DFMT_D24S8, Depth24PlusStencil8, b"rrrr"),
    (D3DFMT_D24FS8, Depth24PlusStencil8, b"rrrr"),
    (D3DFMT_D16_LOCKABLE, Depth16Unorm, b"rrrr"),
    (D3DFMT_D32F_LOCKABLE, Depth32Float, b"rrrr"),
    (four_cc(b"INTZ"), Depth24PlusStencil8, b"rrrr"),
    (four_cc(b"DF16"), Depth16Unorm, b"r001"),
    (four_cc(b"DF24"), Depth24Plus, b"r001"),
    (four_cc(b"NULL"), Rgba8Unorm, b"rgba"),
];

fn native(format: &Format) -> Option<(TextureFormat, Swizzle)> {
    let (_, stored, swizzle) = NATIVE.iter().find(|(id, ..)| *id == format.id)?;
    Some((*stored, Swizzle::spelled(swizzle)))
}

/// Every wgpu format that a [`Storage`] may name, some more than once.
pub(super) fn storage_formats() -> impl Iterator<Item = TextureFormat> {
    NATIVE.iter().map(|(_, stored, _)| *stored)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Storage {
    pub format: TextureFormat,
    pub swizzle: Swizzle,
    /// The layout that texels are converted to, unless the GPU takes Direct3D's bytes as they are.
    converted: Option<Packed>,
}

impl Storage {
    /// The best of the wgpu formats that are `usable`. A converted format holds all four channels, each in its place.
    pub fn new(format: &Format, usable: impl Fn(TextureFormat) -> bool) -> Option<Self> {
        if let Some((format, swizzle)) = native(format).filter(|(native, _)| usable(*native)) {
            return Some(Self { format, swizzle, converted: None });
        }
        let (wide_format, wide_layout) = match format.layout {
            Layout::Depth { .. } | Layout::Opaque => return None,
            Layout::Packed(packed) if !packed.fits_unsigned(10) => (TextureFormat::Rgba16Float, RGBA16F),
            Layout::Packed(packed) if !packed.fits_unsigned(8) => (TextureFormat::Rgb10a2Unorm, RGB10A2),
            _ if usable(TextureFormat::Bgra8Unorm) => (TextureFormat::Bgra8Unorm, BGRA8),
            _ => (TextureFormat::Rgba8Unorm, RGBA8),
        };
        // Draws write channels that the format lacks, so a target needs its swizzle to hide them.
        let swizzle = match format.layout {
            Layout::Packed(packed) if !packed.has_alpha() => {
                let blue_is_one = native(format).is_some_and(|(_, swizzle)| swizzle.0[2] == Channel::One);
                if blue_is_one { Swizzle::spelled(b"rg11") } else { Swizzle::OPAQUE }
            }
            _ => Swizzle::IDENTITY,
        };
        Some(Self { format: wide_format, swizzle, converted: Some(wide_layout) })
    }

    /// Whether a draw to it must write its alpha to the red channel, as for `D3DFMT_A8`.
    pub fn has_alpha_in_red(&self) -> bool {
        self.swizzle.0[0] == Channel::Zero
    }

    /// Writes a region's rows in the wgpu format, slice after slice. A compressed row is a row of blocks.
    pub fn upload(
        &self,
        source: &Texels,
        region: &Region,
        palette: Option<&Palette>,
        out: &mut [u8],
        out_pitch: usize,
    ) {
        let mut out_rows = out.chunks_mut(out_pitch);
        let Some(to) = self.converted else {
            for (row, out) in source.rows(region).zip(out_rows) {
                out[..row.len()].copy_from_slice(&source.bytes[row]);
            }
            return;
        };
        let row_bytes = region.extent().width as usize * to.bytes;
        source.read(region, palette, |from, row| {
            let Some(out) = out_rows.next().map(|out| &mut out[..row_bytes]) else { return };
            if to == RGBA8 {
                from.convert(row, BGRA8, out);
                swap_red_and_blue(out);
            } else {
                from.convert(row, to, out);
            }
        });
    }

    /// The reverse of `upload`. Texels that were decoded (palettes, YUV, blocks) have no way back and stay as they are.
    pub fn download(&self, rows: &[u8], rows_pitch: usize, target: &mut TexelsMut, region: &Region) {
        let mut swapped = Vec::new();
        for (row, out) in rows.chunks(rows_pitch).zip(target.rows(region)) {
            match (self.converted, target.format.layout) {
                (None, _) => target.bytes[out.clone()].copy_from_slice(&row[..out.len()]),
                (Some(RGBA8), Layout::Packed(to)) => {
                    row.clone_into(&mut swapped);
                    swap_red_and_blue(&mut swapped);
                    BGRA8.convert(&swapped, to, &mut target.bytes[out]);
                }
                (Some(from), Layout::Packed(to)) => from.convert(row, to, &mut target.bytes[out]),
                (Some(_), _) => return,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{FORMATS, Level, convert};
    use crate::geometry::Extent;

    const EXTENT: Extent = Extent { width: 12, height: 8, depth: 1 };
    const GPU_PITCH: usize = 256;

    fn blank(format: &Format) -> Vec<u8> {
        vec![0; format.level_span(EXTENT) as usize]
    }

    fn converted(from: &'static Format, bytes: &[u8], to: &'static Format) -> Vec<u8> {
        let mut out = blank(to);
        convert(
            &Level::new(from, EXTENT, bytes),
            &Region::whole(EXTENT),
            &mut Level::new(to, EXTENT, &mut out[..]),
            [0; 3],
        );
        out
    }

    #[test]
    fn colours_survive_the_way_to_the_gpu_and_back() {
        let mut random = fastrand::Rng::with_seed(5);
        let whole = Region::whole(EXTENT);
        let argb = Format::find(D3DFMT_A8R8G8B8).unwrap();
        for format in FORMATS.iter().filter(|format| format.is_rgb()) {
            for has_bgra in [false, true] {
                let mut colors = blank(argb);
                random.fill(&mut colors);
                let texels = converted(argb, &colors, format);
                let storage = Storage::new(format, |stored| has_bgra || stored != Bgra8Unorm).unwrap();
                let mut on_gpu = [0; GPU_PITCH * EXTENT.height as usize];
                storage.upload(&Level::new(format, EXTENT, &texels[..]), &whole, None, &mut on_gpu, GPU_PITCH);
                let mut back = blank(format);
                storage.download(&on_gpu, GPU_PITCH, &mut Level::new(format, EXTENT, &mut back[..]), &whole);
                assert_eq!(converted(format, &back, argb), converted(format, &texels, argb), "{format}");
            }
        }
    }
}
