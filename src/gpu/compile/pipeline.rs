//! Builds one shader module or pipeline. Any thread may ask: the first builds it, and the others wait.

use wgpu::{CompareFunction, StencilOperation, VertexFormat};

use crate::gpu::context::Context;
use crate::gpu::layouts::Layouts;
use crate::gpu::pipeline::{Compiled, LinkedProgram, PipelineData, StreamLayout};
use crate::shader::Stage;
use crate::shader::binding::{COUNTER_GROUP, SampleCounting, UniformAccess};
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

/// wgpu sets Vulkan's stencil reference only for a pipeline that uses it, and Vulkan wants it for every stencil test. So
/// an operation that can never happen is made to use it.
fn with_stencil_reference(mut state: wgpu::DepthStencilState) -> wgpu::DepthStencilState {
    if state.stencil.is_enabled() && !state.stencil.needs_ref_value() {
        let front = &mut state.stencil.front;
        if front.compare == CompareFunction::Never {
            front.pass_op = StencilOperation::Replace;
        } else {
            front.fail_op = StencilOperation::Replace;
        }
    }
    state
}

impl LinkedProgram {
    pub(in crate::gpu) fn compiled(&self, context: &Context) -> &Compiled {
        self.compiled.get_or_init(|| self.compile(context))
    }

    #[allow(unsafe_code)]
    fn compile(&self, context: &Context) -> Compiled {
        let Context { device, layouts, .. } = context;
        let access = context.adapter.support.tuning.uniform_access;
        let wgsl = self.take_wgsl(access);
        log::trace!("compiling\n{wgsl}");
        let source = wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Wgsl(wgsl.into()) };
        // SAFETY: the printer clamps every index, and every loop counts down from at most 255.
        let module = unsafe { device.create_shader_module_trusted(source, wgpu::ShaderRuntimeChecks::unchecked()) };

        let program = &self.program;
        let textures = Layouts::textures(device, program);
        let counter = (self.key.counting == SampleCounting::Atomic).then(|| Layouts::counter(device));
        let mut groups = [None; 4];
        groups[access.texture_group() as usize] = textures.as_ref();
        groups[COUNTER_GROUP as usize] = counter.as_ref();
        let vertex_group = access.uniform_group(Stage::Vertex) as usize;
        let pixel_group = access.uniform_group(Stage::Pixel) as usize;
        match access {
            UniformAccess::Bound => {
                groups[vertex_group] = (program.vertex_uniforms.rows > 0).then_some(&layouts.vertex_uniforms);
                groups[pixel_group] = (program.pixel_uniforms.rows > 0).then_some(&layouts.pixel_uniforms);
            }
            // Every program has it, used or not, so that a change of pipeline disturbs nothing.
            UniformAccess::Indexed => groups[vertex_group] = Some(&layouts.uniform_windows),
        }
        let used = groups.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &groups[..used],
            immediate_size: if access == UniformAccess::Indexed { 2 * size_of::<u32>() as u32 } else { 0 },
        });
        Compiled { module, layout, textures }
    }
}

impl PipelineData {
    #[inline]
    pub(in crate::gpu) fn built(&self, context: &Context) -> &wgpu::RenderPipeline {
        self.built.get_or_init(|| self.build(context))
    }

    fn build(&self, context: &Context) -> wgpu::RenderPipeline {
        let key = &self.key;
        let Compiled { module, layout, .. } = self.program.compiled(context);
        let attributes: Vec<_> = key.streams.iter().map(|stream| self.attributes(stream)).collect();
        let mut buffers = Vec::new();
        for (stream, attributes) in key.streams.iter().zip(&attributes) {
            let step_mode =
                if stream.per_instance { wgpu::VertexStepMode::Instance } else { wgpu::VertexStepMode::Vertex };
            buffers.push(Some(wgpu::VertexBufferLayout { array_stride: stream.stride.into(), step_mode, attributes }));
        }
        context.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &key.targets,
            }),
            primitive: key.primitive,
            depth_stencil: key.depth_stencil.clone().map(with_stencil_reference),
            multisample: key.multisample,
            multiview_mask: None,
            cache: None,
        })
    }

    fn attributes(&self, layout: &StreamLayout) -> Vec<wgpu::VertexAttribute> {
        let mut attributes = Vec::new();
        let mut packed_end = 0;
        for (shader_location, element) in (0..).zip(&self.program.program.attributes) {
            if element.stream == layout.stream {
                let offset = if layout.repacked { packed_end } else { element.offset.into() };
                attributes.push(wgpu::VertexAttribute { format: vertex_format(element.kind), offset, shader_location });
                packed_end += u64::from(element.kind.size());
            }
        }
        attributes
    }
}
