//! Textures on the GPU, which this layer calls *images* to tell them from Direct3D's textures.
//!
//! One Direct3D texture moves between several images in its life, and a window's picture is an image too.

use std::sync::atomic::{AtomicU64, Ordering};

use wgpu::TextureFormat;

use super::output::WindowPicture;
use crate::geometry::{Extent, Region};
use crate::shader::binding::{Dimension, SampleKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageDesc {
    pub dimension: Dimension,
    pub extent: Extent,
    pub levels: u32,
    pub samples: u32,
    pub format: TextureFormat,
    /// Whether a pass can draw to it.
    pub renderable: bool,
    /// Whether it can also be viewed in the sRGB twin of its format.
    pub srgb_view: bool,
}

impl ImageDesc {
    pub fn new_2d(extent: Extent, format: TextureFormat) -> Self {
        Self { dimension: Dimension::D2, extent, levels: 1, samples: 1, format, renderable: true, srgb_view: false }
    }

    pub fn faces(&self) -> u32 {
        if self.dimension == Dimension::Cube { 6 } else { 1 }
    }

    /// About how much of the GPU's memory it takes.
    pub fn bytes(&self) -> u64 {
        let texels_in_level = |level| self.extent.at_level(level).axes().map(u64::from).iter().product::<u64>();
        let texels_in_face: u64 = (0..self.levels).map(texels_in_level).sum();
        let samples = texels_in_face * u64::from(self.faces() * self.samples);
        let (block_width, block_height) = self.format.block_dimensions();
        // wgpu tells no size for a 24-bit depth format.
        let block_bytes = self.format.block_copy_size(None).unwrap_or(4);
        samples * u64::from(block_bytes) / u64::from(block_width * block_height)
    }
}

/// One level of one face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Subresource {
    pub face: u32,
    pub level: u32,
}

pub(super) enum Backing {
    Texture(wgpu::Texture),
    /// The next picture of a window, which is acquired and presented by the batch that uses it.
    Window(WindowPicture),
}

/// What both threads know of an image. The application's thread holds it through an [`Image`](super::Image).
pub struct ImageData {
    pub desc: ImageDesc,
    pub sample_kind: SampleKind,
    /// Never used again, so it can be a key of caches that outlive the image.
    pub(super) id: u64,
    pub(super) backing: Backing,
}

impl ImageData {
    pub fn whole(&self, subresource: Subresource) -> Region {
        Region::whole(self.desc.extent.at_level(subresource.level))
    }
}

impl Drop for ImageData {
    fn drop(&mut self) {
        // Cached views and bind groups would keep its memory.
        if let Backing::Texture(texture) = &self.backing {
            texture.destroy();
        }
    }
}

pub(super) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
