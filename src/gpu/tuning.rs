//! Choices that change only speed, and on which a real GPU and a CPU rasteriser disagree.
//!
//! The adapter's type decides. `D3D9_WGPU_TUNING=gpu` or `cpu` overrules it, so that a machine with no GPU can check the
//! pictures of every path that a GPU takes.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How many times a draw and its data count towards the size at which a batch is flushed.
    pub batch_weight: usize,
}

impl Tuning {
    /// Each flush ends a pass, at which a tiling GPU stores and reloads every target.
    const GPU: Self = Self { batch_weight: 1 };
    /// A CPU rasteriser is a fifth faster when a batch fits its caches.
    const CPU: Self = Self { batch_weight: 8 };

    pub(super) fn new(info: &wgpu::AdapterInfo) -> Self {
        let asked = std::env::var("D3D9_WGPU_TUNING").unwrap_or_default();
        match asked.to_ascii_lowercase().as_str() {
            "gpu" => Self::GPU,
            "cpu" => Self::CPU,
            _ if info.device_type == wgpu::DeviceType::Cpu => Self::CPU,
            _ => Self::GPU,
        }
    }
}
