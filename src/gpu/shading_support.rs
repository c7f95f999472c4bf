//! What the adapter's shaders, samplers and rasteriser can do. Where one of these is false, a shader stands in for it
//! or the caps leave it out.

use wgpu::{Backend, DownlevelFlags, Features};

use crate::shader::binding::SAMPLER_SLOTS;

/// wgpu's OpenGL backend has this many texture units for both stages together.
const OPENGL_TEXTURE_UNITS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct ShadingSupport {
    pub has_anisotropy: bool,
    pub has_clip_distances: bool,
    /// Whether clipping at the near and far planes can be switched off, which clamps depth instead.
    pub has_depth_clamp: bool,
    /// Whether a viewport may start in the middle of a pixel.
    pub has_fractional_viewport: bool,
    pub has_gather: bool,
    /// Whether each colour target has its own write mask and blend state.
    pub has_independent_blend: bool,
    pub has_line_fill: bool,
    pub has_point_fill: bool,
    /// Whether a pipeline can draw to one sample of each pixel, and interpolate at that sample.
    pub has_sample_shading: bool,
    pub has_srgb_views: bool,
    pub has_view_swizzle: bool,
    /// Whether a shader can read a multisampled depth buffer.
    pub reads_multisampled_depth: bool,
    /// Whether a flat varying comes from a primitive's last vertex, and not from its first.
    pub last_vertex_provokes: bool,
    /// Whether a line is a rectangle one pixel wide. A slanted one then covers more than one pixel of some columns.
    pub lines_are_rectangles: bool,
    /// The textures that the two stages of one program may sample together.
    pub max_textures: usize,
}

impl ShadingSupport {
    /// `features` and `downlevel` are those that the device will use.
    pub(super) fn new(adapter: &wgpu::Adapter, features: Features, downlevel: DownlevelFlags) -> Self {
        let is_opengl = adapter.get_info().backend == Backend::Gl;
        Self {
            has_anisotropy: downlevel.contains(DownlevelFlags::ANISOTROPIC_FILTERING),
            has_clip_distances: features.contains(Features::CLIP_DISTANCES),
            has_depth_clamp: features.contains(Features::DEPTH_CLIP_CONTROL),
            has_fractional_viewport: !is_opengl,
            // wgpu has no flag for it. OpenGL ES gained it with compute shaders, in version 3.1.
            has_gather: downlevel.contains(DownlevelFlags::COMPUTE_SHADERS),
            has_independent_blend: downlevel.contains(DownlevelFlags::INDEPENDENT_BLEND),
            has_line_fill: features.contains(Features::POLYGON_MODE_LINE),
            has_point_fill: features.contains(Features::POLYGON_MODE_POINT),
            // The OpenGL backend ignores a pipeline's sample mask.
            has_sample_shading: downlevel.contains(DownlevelFlags::MULTISAMPLED_SHADING) && !is_opengl,
            has_srgb_views: downlevel.contains(DownlevelFlags::VIEW_FORMATS),
            has_view_swizzle: features.contains(Features::TEXTURE_COMPONENT_SWIZZLE),
            reads_multisampled_depth: !is_opengl,
            last_vertex_provokes: is_opengl,
            lines_are_rectangles: has_strict_lines(adapter),
            max_textures: if is_opengl { OPENGL_TEXTURE_UNITS } else { SAMPLER_SLOTS },
        }
    }
}

/// Vulkan's `strictLines`, where vertices are placed finely enough for a shader to know which pixels are covered.
/// Other rasterisers cover one pixel in each column of a shallow line by themselves.
#[cfg(any(windows, target_os = "linux", target_os = "android"))]
#[allow(unsafe_code)]
fn has_strict_lines(adapter: &wgpu::Adapter) -> bool {
    // SAFETY: a limit is read, and nothing is kept or destroyed.
    let vulkan = unsafe { adapter.as_hal::<wgpu::hal::api::Vulkan>() };
    let limits = vulkan.map(|vulkan| vulkan.physical_device_capabilities().properties().limits);
    limits.is_some_and(|limits| limits.strict_lines != 0 && limits.sub_pixel_precision_bits >= 8)
}

#[cfg(not(any(windows, target_os = "linux", target_os = "android")))]
fn has_strict_lines(_: &wgpu::Adapter) -> bool {
    false
}
