//! How a format lives on the GPU, and the conversions on the way there and back.

use wgpu::TextureFormat;

use super::packed::{BGRA8, Packed, RGB10A2, RGBA8, RGBA16F, swap_red_and_blue};
use super::{Channel, Format, Layout, Palette, Swizzle, Texels, TexelsMut};
use crate::geometry::Region;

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
        if let Some((format, swizzle)) = format.native.filter(|(native, _)| usable(*native)) {
            return Some(Self { format, swizzle, converted: None });
        }
        let (wide, packed) = match format.layout {
            Layout::Depth { .. } | Layout::Opaque => return None,
            Layout::Packed(packed) if !packed.fits_unsigned(10) => (TextureFormat::Rgba16Float, RGBA16F),
            Layout::Packed(packed) if !packed.fits_unsigned(8) => (TextureFormat::Rgb10a2Unorm, RGB10A2),
            _ if usable(TextureFormat::Bgra8Unorm) => (TextureFormat::Bgra8Unorm, BGRA8),
            _ => (TextureFormat::Rgba8Unorm, RGBA8),
        };
        // Draws write channels that the format lacks, so a target needs its swizzle to hide them.
        let swizzle = match format.layout {
            Layout::Packed(packed) if !packed.has_alpha() => {
                let blue_is_one = format.native.is_some_and(|(_, swizzle)| swizzle.0[2] == Channel::One);
                if blue_is_one { Swizzle::spelled(b"rg11") } else { Swizzle::OPAQUE }
            }
            _ => Swizzle::IDENTITY,
        };
        Some(Self { format: wide, swizzle, converted: Some(packed) })
    }

    /// Whether a draw to it must write its alpha to the red channel.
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
