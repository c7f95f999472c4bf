//! Views, samplers and bind groups, which the encoder makes from plain descriptions and keeps.

use wgpu::ShaderStages;

use crate::cache::Cache;
use crate::format::Channel;
use crate::gpu::batch::{Batch, BoundTexture, Target};
use crate::gpu::image::Backing;
use crate::gpu::{Sampling, Subresource, View};
use crate::shader::binding::{Dimension, FIRST_VERTEX_SAMPLER, SampleKind};
use crate::shader::{Program, Stage};

pub(super) struct Bindings {
    /// By [`Stage`].
    pub uniform_layouts: [wgpu::BindGroupLayout; 2],
    /// By stage and size, all on the current uniform buffer.
    uniform_groups: Vec<(Stage, u64, wgpu::BindGroup)>,
    texture_layouts: Cache<Vec<(bool, SampleKind, Dimension)>, wgpu::BindGroupLayout>,
    texture_groups: Cache<Vec<(u64, View, Sampling)>, wgpu::BindGroup>,
    group_key: Vec<(u64, View, Sampling)>,
    samplers: Cache<Sampling, wgpu::Sampler>,
    sampled_views: Cache<(u64, View), wgpu::TextureView>,
    target_views: Cache<(u64, Subresource, wgpu::TextureFormat), wgpu::TextureView>,
}

fn layout(
    device: &wgpu::Device,
    entries: impl IntoIterator<Item = (bool, wgpu::BindingType)>,
) -> wgpu::BindGroupLayout {
    let entry = |(binding, (in_vertex_stage, ty))| {
        let visibility = if in_vertex_stage { ShaderStages::VERTEX } else { ShaderStages::FRAGMENT };
        wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }
    };
    let entries: Vec<_> = (0..).zip(entries).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn view_dimension(dimension: Dimension) -> wgpu::TextureViewDimension {
    [wgpu::TextureViewDimension::D2, wgpu::TextureViewDimension::Cube, wgpu::TextureViewDimension::D3]
        [dimension as usize]
}

fn sampled_view(texture: &wgpu::Texture, dimension: Dimension, view: &View) -> wgpu::TextureView {
    use wgpu::ComponentSwizzle::{A, B, G, One, R, Zero};
    let [r, g, b, a] = view.swizzle.0.map(|channel: Channel| [R, G, B, A, Zero, One][channel as usize]);
    let single = view.single_face.map(|_| 1);
    texture.create_view(&wgpu::TextureViewDescriptor {
        format: view.srgb.then(|| texture.format().add_srgb_suffix()),
        dimension: Some(view_dimension(if single.is_some() { Dimension::D2 } else { dimension })),
        usage: Some(wgpu::TextureUsages::TEXTURE_BINDING),
        aspect: if texture.format().has_depth_aspect() {
            wgpu::TextureAspect::DepthOnly
        } else {
            wgpu::TextureAspect::All
        },
        base_mip_level: view.first_level.into(),
        mip_level_count: single,
        base_array_layer: view.single_face.unwrap_or(0).into(),
        array_layer_count: single,
        swizzle: wgpu::TextureComponentSwizzle { r, g, b, a },
        label: None,
    })
}

impl Bindings {
    pub fn new(device: &wgpu::Device) -> Self {
        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        Self {
            uniform_layouts: [true, false].map(|in_vertex_stage| layout(device, [(in_vertex_stage, ty)])),
            uniform_groups: Vec::new(),
            texture_layouts: Cache::new(256),
            texture_groups: Cache::new(4096),
            group_key: Vec::new(),
            samplers: Cache::new(256),
            sampled_views: Cache::new(4096),
            target_views: Cache::new(256),
        }
    }

    pub fn forget_uniform_buffer(&mut self) {
        self.uniform_groups.clear();
    }

    pub fn uniform_group(
        &mut self,
        device: &wgpu::Device,
        buffer: &wgpu::Buffer,
        stage: Stage,
        size: u64,
    ) -> &wgpu::BindGroup {
        let known = self.uniform_groups.iter().position(|known| (known.0, known.1) == (stage, size));
        let position = known.unwrap_or_else(|| {
            let binding =
                wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size: size.try_into().ok() });
            self.uniform_groups.push((stage, size, group(device, &self.uniform_layouts[stage as usize], [binding])));
            self.uniform_groups.len() - 1
        });
        &self.uniform_groups[position].2
    }

    pub fn texture_layout(&mut self, device: &wgpu::Device, program: &Program) -> Option<wgpu::BindGroupLayout> {
        use wgpu::{SamplerBindingType as Sampler, TextureSampleType as Texture};
        let samplers = program.samplers.iter();
        let key: Vec<_> =
            samplers.map(|(slot, key)| (usize::from(*slot) >= FIRST_VERTEX_SAMPLER, key.kind, key.dimension)).collect();
        let entries = key.iter().flat_map(|&(in_vertex_stage, kind, dimension)| {
            let (sample_type, sampler) = match kind {
                SampleKind::Compared => (Texture::Depth, Sampler::Comparison),
                SampleKind::Multisampled => (Texture::Depth, Sampler::NonFiltering),
                SampleKind::Filtered => (Texture::Float { filterable: true }, Sampler::Filtering),
                _ => (Texture::Float { filterable: false }, Sampler::NonFiltering),
            };
            let (view_dimension, multisampled) = (view_dimension(dimension), kind == SampleKind::Multisampled);
            [
                wgpu::BindingType::Texture { sample_type, view_dimension, multisampled },
                wgpu::BindingType::Sampler(sampler),
            ]
            .map(|ty| (in_vertex_stage, ty))
        });
        (!key.is_empty()).then(|| self.texture_layouts.get_or_make(&key, || layout(device, entries)))
    }

    pub fn texture_group(
        &mut self,
        device: &wgpu::Device,
        layout: &wgpu::BindGroupLayout,
        batch: &Batch,
        bindings: &[BoundTexture],
    ) -> wgpu::BindGroup {
        self.group_key.clear();
        self.group_key.extend(
            bindings
                .iter()
                .map(|&BoundTexture { image, view, sampling }| (batch.images[image as usize].id, view, sampling)),
        );
        self.texture_groups.get_or_make(&self.group_key, || {
            let objects = bindings.iter().filter_map(|BoundTexture { image, view, sampling }| {
                let image = &batch.images[*image as usize];
                let Backing::Texture(texture) = &image.backing else { return None };
                let view = self
                    .sampled_views
                    .get_or_make(&(image.id, *view), || sampled_view(texture, image.desc.dimension, view));
                Some((view, self.samplers.get_or_make(sampling, || sampling.create(device))))
            });
            let objects: Vec<_> = objects.collect();
            let resources = objects.iter().flat_map(|(view, sampler)| {
                [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(sampler)]
            });
            group(device, layout, resources)
        })
    }

    /// An `id` lets the view be kept.
    pub fn target_view(&mut self, texture: &wgpu::Texture, id: Option<u64>, target: &Target) -> wgpu::TextureView {
        let create = || {
            texture.create_view(&wgpu::TextureViewDescriptor {
                format: Some(target.format),
                dimension: Some(wgpu::TextureViewDimension::D2),
                base_mip_level: target.subresource.level,
                mip_level_count: Some(1),
                base_array_layer: target.subresource.face,
                array_layer_count: Some(1),
                ..Default::default()
            })
        };
        id.map_or_else(create, |id| self.target_views.get_or_make(&(id, target.subresource, target.format), create))
    }
}
