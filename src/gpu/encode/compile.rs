//! Makes wgpu's shader modules and pipelines.

use wgpu::VertexFormat;

use super::bindings::Bindings;
use crate::gpu::pipeline::{Compiled, PipelineData, StreamLayout};
use crate::vertex::ElementType;

/// What the attribute types of `shader::wgsl` expect.
fn vertex_format(kind: ElementType) -> VertexFormat {
    match kind {
        ElementType::Float1 => VertexFormat::Float32,
        ElementType::Float2 => VertexFormat::Float32x2,
        ElementType::Float3 => VertexFormat::Float32x3,
        ElementType::Float4 => VertexFormat::Float32x4,
        ElementType::Color | ElementType::UByte4N => VertexFormat::Unorm8x4,
        ElementType::UByte4 => VertexFormat::Uint8x4,
        ElementType::Short2 => VertexFormat::Sint16x2,
        ElementType::Short4 => VertexFormat::Sint16x4,
        ElementType::Short2N => VertexFormat::Snorm16x2,
        ElementType::Short4N => VertexFormat::Snorm16x4,
        ElementType::UShort2N => VertexFormat::Unorm16x2,
        ElementType::UShort4N => VertexFormat::Unorm16x4,
        ElementType::UDec3 => VertexFormat::Uint32,
        ElementType::Dec3N => VertexFormat::Sint32,
        ElementType::Half2 => VertexFormat::Float16x2,
        ElementType::Half4 => VertexFormat::Float16x4,
    }
}

impl PipelineData {
    #[allow(unsafe_code)]
    pub(super) fn compiled(&self, device: &wgpu::Device, bindings: &mut Bindings) -> &Compiled {
        self.program.compiled.get_or_init(|| {
            let program = &self.program.program;
            log::trace!("compiling\n{}", program.wgsl);
            let source = wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(program.wgsl.as_str().into()),
            };
            // SAFETY: the printer clamps every index, and every loop counts down from at most 255.
            let module = unsafe { device.create_shader_module_trusted(source, wgpu::ShaderRuntimeChecks::unchecked()) };
            let textures = bindings.texture_layout(device, program);
            let [vertex, pixel] = &bindings.uniform_layouts;
            let groups = [
                textures.as_ref(),
                (program.pixel_uniforms.rows > 0).then_some(pixel),
                (program.vertex_uniforms.rows > 0).then_some(vertex),
            ];
            let layout = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: &groups, immediate_size: 0 };
            Compiled { module, layout: device.create_pipeline_layout(&layout), textures }
        })
    }

    pub(super) fn built(&self, device: &wgpu::Device, bindings: &mut Bindings) -> &wgpu::RenderPipeline {
        self.built.get_or_init(|| {
            let (key, Compiled { module, layout, .. }) = (&self.key, self.compiled(device, bindings));
            let attributes: Vec<_> = key.streams.iter().map(|stream| self.attributes(stream)).collect();
            let buffer = |(stream, attributes): (&StreamLayout, _)| {
                let step_mode =
                    if stream.per_instance { wgpu::VertexStepMode::Instance } else { wgpu::VertexStepMode::Vertex };
                Some(wgpu::VertexBufferLayout { array_stride: stream.stride.into(), step_mode, attributes })
            };
            let buffers: Vec<_> = key.streams.iter().zip(attributes.iter().map(Vec::as_slice)).map(buffer).collect();
            let compilation_options = wgpu::PipelineCompilationOptions::default;
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: Some(layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: compilation_options(),
                    buffers: &buffers,
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: None,
                    compilation_options: compilation_options(),
                    targets: &key.targets,
                }),
                primitive: key.primitive,
                depth_stencil: key.depth_stencil.clone(),
                multisample: key.multisample,
                multiview_mask: None,
                cache: None,
            })
        })
    }

    fn attributes(&self, layout: &StreamLayout) -> Vec<wgpu::VertexAttribute> {
        let mut packed_end = 0;
        let elements =
            (0..).zip(&self.program.program.attributes).filter(|(_, element)| element.stream == layout.stream);
        let attribute = |(shader_location, element): (u32, &crate::vertex::Element)| {
            let offset = if layout.repacked { packed_end } else { element.offset.into() };
            packed_end += u64::from(element.kind.size());
            wgpu::VertexAttribute { format: vertex_format(element.kind), offset, shader_location }
        };
        elements.map(attribute).collect()
    }
}
