//! Choices that change only speed, and on which kinds of adapter disagree.
//!
//! The adapter's type decides. `D3D9_WGPU_TUNING=gpu` or `cpu` overrules it, so that a machine with no GPU can check the
//! pictures of every path that a GPU takes.

use wgpu::{Backend, DeviceType, Features};

use crate::shader::binding::UniformAccess;

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How many times a draw and its data count towards the size at which a batch is flushed.
    pub batch_weight: usize,
    pub uniform_access: UniformAccess,
    /// Whether pipelines are remembered between runs, unless `D3D9_WGPU_CACHE` says otherwise.
    pub builds_ahead: bool,
    /// Whether wgpu's occlusion query is known to count every sample.
    pub trusts_occlusion_query: bool,
}

impl Tuning {
    /// An old game leaves such a GPU idle, and is held back by the CPU.
    const DISCRETE_GPU: Self = Self {
        // Each flush ends a pass, at which a tiling GPU stores and reloads every target.
        batch_weight: 1,
        uniform_access: UniformAccess::Indexed,
        builds_ahead: true,
        trusts_occlusion_query: false,
    };
    /// Its driver keeps uniforms in registers only if their addresses are fixed.
    const INTEGRATED_GPU: Self = Self { uniform_access: UniformAccess::Bound, ..Self::DISCRETE_GPU };
    const CPU: Self = Self {
        // A CPU rasteriser is a fifth faster when a batch fits its caches.
        batch_weight: 8,
        // lavapipe copies its whole pixel state for each change of immediates.
        uniform_access: UniformAccess::Bound,
        // It compiles at the first draw in any case, and needs the cores.
        builds_ahead: false,
        trusts_occlusion_query: true,
    };

    /// `features` are those that the device will use.
    pub(super) fn new(info: &wgpu::AdapterInfo, features: Features, limits: &wgpu::Limits) -> Self {
        let asked = std::env::var("D3D9_WGPU_TUNING").unwrap_or_default();
        let mut tuning = match (asked.to_ascii_lowercase().as_str(), info.device_type) {
            ("gpu", _) => Self::DISCRETE_GPU,
            ("cpu", _) => Self { trusts_occlusion_query: info.device_type == DeviceType::Cpu, ..Self::CPU },
            (_, DeviceType::Cpu) => Self::CPU,
            (_, DeviceType::DiscreteGpu) => Self::DISCRETE_GPU,
            _ => Self::INTEGRATED_GPU,
        };
        let has_room = limits.max_uniform_buffer_binding_size as usize >= 16 * UniformAccess::WINDOW_ROWS;
        if !features.contains(Features::IMMEDIATES) || !has_room || info.backend == Backend::Gl {
            tuning.uniform_access = UniformAccess::Bound;
        }
        tuning.trusts_occlusion_query &= info.backend == Backend::Vulkan;
        tuning
    }
}
