//! The layouts of the bind groups that `shader::binding` describes. wgpu merges equal ones, so none is looked up here.

use wgpu::{BindingType, SamplerBindingType, ShaderStages, TextureSampleType};

use crate::shader::Program;
use crate::shader::binding::{Dimension, FIRST_VERTEX_SAMPLER, SampleKind, UniformAccess};

/// With [`UniformAccess::Indexed`], how much of the batch's uniforms a stage can reach at once.
pub(super) const UNIFORM_WINDOW_BYTES: u32 = 16 * UniformAccess::WINDOW_ROWS as u32;

const UNIFORMS: BindingType =
    BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: true, min_binding_size: None };
const COUNTER: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Storage { read_only: false },
    has_dynamic_offset: true,
    min_binding_size: None,
};

/// Those that do not depend on a program.
pub(super) struct Layouts {
    pub vertex_uniforms: wgpu::BindGroupLayout,
    pub pixel_uniforms: wgpu::BindGroupLayout,
    pub uniform_windows: wgpu::BindGroupLayout,
}

fn layout(device: &wgpu::Device, bindings: &[(ShaderStages, BindingType)]) -> wgpu::BindGroupLayout {
    let entry = |(binding, &(visibility, ty))| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

impl Layouts {
    pub fn new(device: &wgpu::Device) -> Self {
        let vertex = (ShaderStages::VERTEX, UNIFORMS);
        let pixel = (ShaderStages::FRAGMENT, UNIFORMS);
        Self {
            vertex_uniforms: layout(device, &[vertex]),
            pixel_uniforms: layout(device, &[pixel]),
            uniform_windows: layout(device, &[vertex, pixel]),
        }
    }

    /// Only an adapter that counts samples with atomics can make this one.
    pub fn counter(device: &wgpu::Device) -> wgpu::BindGroupLayout {
        layout(device, &[(ShaderStages::FRAGMENT, COUNTER)])
    }

    /// `None` if the program samples nothing.
    pub fn textures(device: &wgpu::Device, program: &Program) -> Option<wgpu::BindGroupLayout> {
        let mut bindings = Vec::new();
        for (slot, key) in &program.samplers {
            let stage =
                if usize::from(*slot) >= FIRST_VERTEX_SAMPLER { ShaderStages::VERTEX } else { ShaderStages::FRAGMENT };
            let (sample_type, sampler) = match key.kind {
                SampleKind::Compared => (TextureSampleType::Depth, SamplerBindingType::Comparison),
                SampleKind::Multisampled => (TextureSampleType::Depth, SamplerBindingType::NonFiltering),
                SampleKind::Filtered => (TextureSampleType::Float { filterable: true }, SamplerBindingType::Filtering),
                SampleKind::Unfiltered | SampleKind::Unbound => {
                    (TextureSampleType::Float { filterable: false }, SamplerBindingType::NonFiltering)
                }
            };
            let texture = BindingType::Texture {
                sample_type,
                view_dimension: view_dimension(key.dimension),
                multisampled: key.kind == SampleKind::Multisampled,
            };
            bindings.extend([(stage, texture), (stage, BindingType::Sampler(sampler))]);
        }
        (!bindings.is_empty()).then(|| layout(device, &bindings))
    }
}

pub(super) fn view_dimension(dimension: Dimension) -> wgpu::TextureViewDimension {
    match dimension {
        Dimension::D2 => wgpu::TextureViewDimension::D2,
        Dimension::Cube => wgpu::TextureViewDimension::Cube,
        Dimension::Volume => wgpu::TextureViewDimension::D3,
    }
}
