//! What the adapter can do with buffers, attachments, copies and queries. Where one of these is false, the library
//! takes a longer way to the same picture, or the caps leave it out.

use wgpu::{Backend, DownlevelFlags, Features};

use crate::shader::binding::SampleCounting;

#[derive(Clone, Copy, Debug)]
pub struct TransferSupport {
    /// Whether an indexed draw can add a number to each index.
    pub has_base_vertex: bool,
    /// Whether the highest 16-bit index ends a list too, and not only a strip.
    pub restarts_lists: bool,
    /// Whether a pass can test a depth buffer that its shaders sample.
    pub has_read_only_depth: bool,
    pub has_timestamps: bool,
    /// Whether a shader can ask which samples it covers. naga's GLSL for that does not compile.
    pub reads_sample_mask: bool,
    /// With `None`, wgpu's own query counts.
    pub(super) sample_counting: SampleCounting,
    /// Whether a buffer that the CPU writes through a mapping can hold vertices, indices and uniforms.
    pub(super) draws_from_mapped_buffers: bool,
    /// Whether images that cannot be drawn to, and depth buffers, can be copied. wgpu's OpenGL backend copies by
    /// attaching the source as a colour target, and any other source leaves the destination blank.
    pub copies_any_format: bool,
    /// Whether a single level or face of an image can be sampled, or read back, as a 2D texture.
    pub has_subresource_views: bool,
    /// Whether a pass that draws can also resolve. OpenGL resolves only inside the last draw's scissor rectangle.
    pub(super) resolves_after_draws: bool,
    /// What a row's pitch in a buffer must be a multiple of, for a copy to or from an image.
    pub(super) row_alignment: u32,
    /// What the offset of such a copy should be a multiple of. Direct3D 12 otherwise goes through a temporary buffer.
    pub(super) copy_alignment: usize,
}

impl TransferSupport {
    /// `features` and `downlevel` are those that the device will use.
    pub(super) fn new(backend: Backend, features: Features, downlevel: DownlevelFlags, has_exact_query: bool) -> Self {
        let is_opengl = backend == Backend::Gl;
        let has_free_pitch = features.contains(Features::UNRESTRICTED_BYTES_PER_ROW);
        let has_atomics = features.contains(Features::SHADER_EARLY_DEPTH_TEST)
            && downlevel.contains(DownlevelFlags::FRAGMENT_WRITABLE_STORAGE);
        let sample_counting = match (has_exact_query, has_atomics) {
            (true, _) => SampleCounting::None,
            (false, true) => SampleCounting::Atomic,
            (false, false) => SampleCounting::Additive,
        };
        Self {
            sample_counting,
            draws_from_mapped_buffers: features.contains(Features::MAPPABLE_PRIMARY_BUFFERS) && !is_opengl,
            has_base_vertex: downlevel.contains(DownlevelFlags::BASE_VERTEX),
            reads_sample_mask: !is_opengl,
            restarts_lists: is_opengl,
            has_read_only_depth: downlevel.contains(DownlevelFlags::READ_ONLY_DEPTH_STENCIL),
            has_timestamps: features.contains(Features::TIMESTAMP_QUERY | Features::TIMESTAMP_QUERY_INSIDE_ENCODERS),
            copies_any_format: !is_opengl,
            has_subresource_views: !is_opengl,
            resolves_after_draws: !is_opengl,
            row_alignment: if has_free_pitch { 4 } else { wgpu::COPY_BYTES_PER_ROW_ALIGNMENT },
            copy_alignment: if backend == Backend::Dx12 { 512 } else { 16 },
        }
    }
}
