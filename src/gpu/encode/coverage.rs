//! Adds up a coverage image, for an adapter that has no atomics to count samples with.
//!
//! Each texel of such an image says how many samples of its pixel have passed. One quad folds the image onto a small
//! grid of partial sums, and the CPU adds those up when they have been read back.

use super::bindings::create_group;

const GRID_SIDE: u32 = 64;
pub(super) const PARTIAL_SUM_BYTES: u32 = GRID_SIDE * GRID_SIDE * 4;

pub(super) struct CoverageSummer {
    pipeline: wgpu::RenderPipeline,
    grid: wgpu::Texture,
}

impl CoverageSummer {
    pub fn new(device: &wgpu::Device) -> Self {
        let source = format!("const GRID_SIDE = {GRID_SIDE}u;\n{}", include_str!("coverage.wgsl"));
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let format = wgpu::TextureFormat::Rgba8Unorm;
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let grid = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: GRID_SIDE, height: GRID_SIDE, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Self { pipeline, grid }
    }

    /// Writes [`PARTIAL_SUM_BYTES`] of 32-bit sums to `buffer` at `offset`.
    pub fn sum(
        &self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        coverage: &wgpu::Texture,
        buffer: &wgpu::Buffer,
        offset: u64,
    ) {
        let source = coverage.create_view(&Default::default());
        let layout = self.pipeline.get_bind_group_layout(0);
        let group = create_group(device, &layout, [wgpu::BindingResource::TextureView(&source)]);
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.grid.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);

        let layout = wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(GRID_SIDE * 4), rows_per_image: None };
        let target = wgpu::TexelCopyBufferInfo { buffer, layout };
        encoder.copy_texture_to_buffer(self.grid.as_image_copy(), target, self.grid.size());
    }
}
