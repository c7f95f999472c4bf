//! What the real adapter can do, as plain data.
//!
//! The layers above never ask which backend they run on. Each quirk has a name here, and a fallback there.

use rustc_hash::FxHashMap;
use wgpu::{DownlevelFlags, Features, TextureFormat, TextureFormatFeatureFlags as FormatFlags, TextureFormatFeatures};

use super::ShadingSupport;
use super::storage::{Storage, storage_formats};
use super::transfer_support::TransferSupport;
use super::tuning::Tuning;
use crate::format::{Format, Uses};
use crate::geometry::Extent;
use crate::shader::binding::SampleKind;
use crate::sys::*;

/// The features that are used where they exist. Each has a fallback.
const WANTED: Features = Features::CLIP_DISTANCES
    .union(Features::DEPTH_CLIP_CONTROL)
    .union(Features::FLOAT32_BLENDABLE)
    .union(Features::FLOAT32_FILTERABLE)
    .union(Features::IMMEDIATES)
    .union(Features::MAPPABLE_PRIMARY_BUFFERS)
    .union(Features::POLYGON_MODE_LINE)
    .union(Features::POLYGON_MODE_POINT)
    .union(Features::SHADER_EARLY_DEPTH_TEST)
    .union(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES)
    .union(Features::TEXTURE_COMPONENT_SWIZZLE)
    .union(Features::TEXTURE_COMPRESSION_BC)
    .union(Features::TEXTURE_COMPRESSION_BC_SLICED_3D)
    .union(Features::TEXTURE_FORMAT_16BIT_NORM)
    .union(Features::TIMESTAMP_QUERY)
    .union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS)
    .union(Features::UNRESTRICTED_BYTES_PER_ROW);

/// What is left of the downlevel flags under `D3D9_WGPU_BASELINE`.
const WEBGL2: DownlevelFlags =
    DownlevelFlags::COMPARISON_SAMPLERS.union(DownlevelFlags::NON_POWER_OF_TWO_MIPMAPPED_TEXTURES);

pub struct Support {
    /// Exactly the features to request.
    pub(super) features: Features,
    pub limits: wgpu::Limits,
    downlevel: DownlevelFlags,
    pub transfer: TransferSupport,
    pub tuning: Tuning,
    pub shading: ShadingSupport,
    /// Every usable wgpu format that some Direct3D format may be stored or viewed in.
    formats: FxHashMap<TextureFormat, TextureFormatFeatures>,
    /// The counts above 1 that colour and depth share, ascending.
    sample_counts: Vec<u32>,
}

impl Support {
    /// With `D3D9_WGPU_BASELINE=1` in the environment, no more than WebGL 2 offers.
    pub fn new(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        let baseline = crate::error::is_switched_on("D3D9_WGPU_BASELINE");
        let mut features = adapter.features() & WANTED;
        let mut downlevel = adapter.get_downlevel_capabilities().flags;
        // The backend that only validates knows nothing of formats.
        if info.backend == wgpu::Backend::Noop {
            features.remove(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES);
        }
        // OpenGL's compressed volumes sample as black.
        if info.backend == wgpu::Backend::Gl {
            features.remove(Features::TEXTURE_COMPRESSION_BC_SLICED_3D);
        }
        if baseline {
            features = Features::empty();
            downlevel &= WEBGL2;
        }
        // OpenGL ES and WebGL cannot upload or read BGRA.
        let has_bgra = !baseline && info.backend != wgpu::Backend::Gl;
        let formats = storage_formats()
            .flat_map(|format| [format, format.add_srgb_suffix()])
            .filter(|format| features.contains(format.required_features()))
            .filter(|format| has_bgra || format.remove_srgb_suffix() != TextureFormat::Bgra8Unorm)
            .map(|format| (format, format_features(adapter, features, format)))
            .filter(|(_, found)| found.allowed_usages.contains(wgpu::TextureUsages::TEXTURE_BINDING))
            .collect();
        let shading = ShadingSupport::new(adapter, features, downlevel);
        let tuning = Tuning::new(&info, features, &adapter.limits());
        let trusts_occlusion_query = tuning.trusts_occlusion_query && !baseline;
        let mut support = Self {
            transfer: TransferSupport::new(info.backend, features, downlevel, trusts_occlusion_query),
            tuning,
            features,
            limits: adapter.limits(),
            downlevel,
            shading,
            formats,
            sample_counts: Vec::new(),
        };
        let shared = support.flags(TextureFormat::Rgba8Unorm) & support.flags(TextureFormat::Depth24PlusStencil8);
        support.sample_counts =
            [2, 4, 8, 16].into_iter().filter(|&count| shared.sample_count_supported(count)).collect();
        support
    }

    /// How a texture whose top level is `extent` is stored, or `None` if the GPU cannot hold the format.
    pub fn storage(&self, format: &Format, extent: Extent, is_volume: bool) -> Option<Storage> {
        // wgpu takes a compressed image only in whole blocks. Any other is decoded on upload.
        let blocks_fit = extent.width.is_multiple_of(4)
            && extent.height.is_multiple_of(4)
            && (!is_volume || self.features.contains(Features::TEXTURE_COMPRESSION_BC_SLICED_3D));
        Storage::new(format, |stored| self.formats.contains_key(&stored) && (blocks_fit || !stored.is_compressed()))
    }

    /// The wgpu format of a 2D texture of whole blocks.
    pub fn stored_as(&self, format: &Format) -> Option<TextureFormat> {
        self.storage(format, Extent::new_2d(4, 4), false).map(|storage| storage.format)
    }

    fn flags(&self, format: TextureFormat) -> FormatFlags {
        self.formats.get(&format).map_or(FormatFlags::empty(), |found| found.flags)
    }

    pub fn can_render(&self, format: TextureFormat) -> bool {
        self.formats
            .get(&format)
            .is_some_and(|found| found.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT))
    }

    /// Whether a copy from image to image keeps the texels.
    pub fn can_copy(&self, format: TextureFormat) -> bool {
        self.transfer.copies_any_format || self.can_render(format) && !format.is_depth_stencil_format()
    }

    pub fn can_blend(&self, format: TextureFormat) -> bool {
        self.flags(format).contains(FormatFlags::BLENDABLE)
    }

    pub fn can_filter(&self, format: TextureFormat) -> bool {
        self.flags(format).contains(FormatFlags::FILTERABLE)
    }

    pub fn sample_kind(&self, format: TextureFormat) -> SampleKind {
        if !format.has_depth_aspect() && self.can_filter(format) {
            SampleKind::Filtered
        } else {
            SampleKind::Unfiltered
        }
    }

    pub fn can_download_depth(&self) -> bool {
        self.downlevel.contains(DownlevelFlags::DEPTH_TEXTURE_AND_BUFFER_COPIES)
    }

    pub fn can_upload_depth(&self, format: TextureFormat) -> bool {
        self.can_download_depth() && format == TextureFormat::Depth16Unorm
    }

    pub fn can_resolve(&self, format: TextureFormat) -> bool {
        self.flags(format).contains(FormatFlags::MULTISAMPLE_RESOLVE)
    }

    /// The format of an sRGB view of a texture, where the adapter has such views.
    pub fn srgb_view(&self, format: TextureFormat) -> Option<TextureFormat> {
        let view = format.add_srgb_suffix();
        (view != format && self.downlevel.contains(DownlevelFlags::VIEW_FORMATS) && self.formats.contains_key(&view))
            .then_some(view)
    }

    /// Whether `D3DUSAGE_AUTOGENMIPMAP` has any effect on the format. If not, such a texture has level 0 alone.
    pub fn generates_mipmaps(&self, format: &Format) -> bool {
        format.uses.contains(Uses::TARGET)
            && !format.is_null()
            && self.stored_as(format).is_some_and(|stored| self.can_render(stored) && self.can_filter(stored))
    }

    /// The samples that a surface gets, or `None` if it cannot be multisampled so. A count that the adapter lacks gets
    /// the next higher, the same for every format.
    pub fn sample_count(&self, format: &Format, kind: D3DMULTISAMPLE_TYPE, quality: u32) -> Option<u32> {
        let count = *match kind {
            D3DMULTISAMPLE_NONE => return Some(1),
            D3DMULTISAMPLE_NONMASKABLE => self.sample_counts.get(quality as usize)?,
            _ if quality == 0 && kind.is_power_of_two() => self.sample_counts.iter().find(|&&count| count >= kind)?,
            _ => return None,
        };
        let stored = self.stored_as(format)?;
        let may_be_multisampled = if format.is_depth() {
            !format.uses.contains(Uses::LOCKABLE)
        } else {
            format.uses.intersects(Uses::TARGET | Uses::BACK_BUFFER) && self.can_resolve(stored)
        };
        (may_be_multisampled && self.can_render(stored) && self.flags(stored).sample_count_supported(count))
            .then_some(count)
    }
}

/// What a device with `features` may do with a format.
fn format_features(adapter: &wgpu::Adapter, features: Features, format: TextureFormat) -> TextureFormatFeatures {
    let mut found = adapter.get_texture_format_features(format);
    let guaranteed = format.guaranteed_format_features(features);
    if adapter.get_info().backend == wgpu::Backend::Noop {
        return guaranteed;
    }
    if !features.contains(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES) {
        found.allowed_usages &= guaranteed.allowed_usages;
        found.flags &= guaranteed.flags;
    }
    // These two follow the device's features, whatever the adapter says.
    found.flags &= guaranteed.flags | !(FormatFlags::FILTERABLE | FormatFlags::BLENDABLE);
    found
}
