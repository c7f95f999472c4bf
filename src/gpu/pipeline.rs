//! Programs and pipelines: looked up on the application's thread, and compiled by the encoder at their first draw.

use std::rc::Rc;
use std::sync::Arc;

use arrayvec::ArrayVec;
use once_cell::sync::OnceCell;
use wgpu::VertexFormat;

use super::Gpu;
use super::bindings::Bindings;
use super::handle::{Handle, unique_id};
use crate::shader::binding::COLOR_TARGETS;
use crate::shader::{Program, ProgramKey, link};
use crate::vertex::ElementType;

pub struct LinkedProgram {
    pub program: Program,
    pub id: u64,
    compiled: OnceCell<Compiled>,
}

pub(super) struct Compiled {
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    pub textures: Option<wgpu::BindGroupLayout>,
}

/// How the GPU reads one vertex buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct StreamLayout {
    pub stream: u8,
    pub per_instance: bool,
    /// Whether the attributes lie back to back in the program's order, whatever their declared offsets.
    pub repacked: bool,
    pub stride: u16,
}

/// Keys are normalised: state that has no effect has one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PipelineKey {
    pub program: u64,
    pub streams: ArrayVec<StreamLayout, 16>,
    pub targets: ArrayVec<Option<wgpu::ColorTargetState>, COLOR_TARGETS>,
    pub depth_stencil: Option<wgpu::DepthStencilState>,
    pub primitive: wgpu::PrimitiveState,
    pub multisample: wgpu::MultisampleState,
}

pub struct PipelineData {
    key: PipelineKey,
    program: Arc<LinkedProgram>,
    built: OnceCell<wgpu::RenderPipeline>,
}

pub type Pipeline = Handle<PipelineData>;

impl Gpu {
    pub fn program(&mut self, key: &ProgramKey) -> Arc<LinkedProgram> {
        let make = || Arc::new(LinkedProgram { program: link(key), id: unique_id(), compiled: OnceCell::new() });
        self.programs.get_or_make(key, make)
    }

    pub fn pipeline(&mut self, program: &Arc<LinkedProgram>, key: &PipelineKey) -> Rc<Pipeline> {
        let retired = &self.retired;
        self.pipelines.get_or_make(key, || {
            self.statistics.pipelines_built += 1;
            let data = PipelineData { key: key.clone(), program: Arc::clone(program), built: OnceCell::new() };
            Rc::new(Handle::new(data, 0, retired))
        })
    }
}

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
