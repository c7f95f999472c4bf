//! Views, samplers and bind groups, which the encoder makes from plain descriptions and keeps.

use std::sync::atomic::Ordering;

use crate::cache::Cache;
use crate::format::Channel;
use crate::gpu::batch::{Batch, BoundTexture, PassAttachment};
use crate::gpu::context::Context;
use crate::gpu::image::Backing;
use crate::gpu::layouts::view_dimension;
use crate::gpu::{Sampling, Subresource, View};
use crate::shader::binding::Dimension;

/// The bind groups of one generation hold this many textures, and a few more for each object that the application has.
const FEWEST_GROUPED_TEXTURES: usize = 8 << 10;
const GROUPED_TEXTURES_PER_OBJECT: usize = 8;
/// Two generations must fit Direct3D 12's heap of descriptors.
const MOST_GROUPED_TEXTURES: usize = 96 << 10;
const FEWEST_VIEWS: usize = 1 << 10;

pub(super) struct Bindings {
    /// Each texture of a key is its image's id, then its view and sampling as bits.
    texture_groups: Cache<Vec<[u64; 2]>, wgpu::BindGroup>,
    group_key: Vec<[u64; 2]>,
    samplers: Cache<Sampling, wgpu::Sampler>,
    sampled_views: Cache<(u64, View), wgpu::TextureView>,
    target_views: Cache<(u64, Subresource, wgpu::TextureFormat), wgpu::TextureView>,
}

pub(super) fn create_group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// The first `size` bytes of `buffer`, which a dynamic offset then moves along it.
pub(super) fn buffer_window(buffer: &wgpu::Buffer, size: u32) -> wgpu::BindingResource<'_> {
    wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size: wgpu::BufferSize::new(size.into()) })
}

fn sampled_view(texture: &wgpu::Texture, dimension: Dimension, view: &View) -> wgpu::TextureView {
    use wgpu::ComponentSwizzle::{A, B, G, One, R, Zero};
    let [r, g, b, a] = view.swizzle.0.map(|channel: Channel| [R, G, B, A, Zero, One][channel as usize]);
    let single = view.single_face.map(|_| 1);
    let is_depth = texture.format().has_depth_aspect();
    texture.create_view(&wgpu::TextureViewDescriptor {
        format: view.srgb.then(|| texture.format().add_srgb_suffix()),
        dimension: Some(view_dimension(if single.is_some() { Dimension::D2 } else { dimension })),
        usage: Some(wgpu::TextureUsages::TEXTURE_BINDING),
        aspect: if is_depth { wgpu::TextureAspect::DepthOnly } else { wgpu::TextureAspect::All },
        base_mip_level: view.first_level.into(),
        mip_level_count: single,
        base_array_layer: view.single_face.unwrap_or(0).into(),
        array_layer_count: single,
        swizzle: wgpu::TextureComponentSwizzle { r, g, b, a },
        label: None,
    })
}

pub(super) fn create_target_view(texture: &wgpu::Texture, target: &PassAttachment) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor {
        format: Some(target.format),
        dimension: Some(wgpu::TextureViewDimension::D2),
        base_mip_level: target.subresource.level,
        mip_level_count: Some(1),
        base_array_layer: target.subresource.face,
        array_layer_count: Some(1),
        ..Default::default()
    })
}

impl Bindings {
    pub fn new() -> Self {
        Self {
            texture_groups: Cache::new(FEWEST_GROUPED_TEXTURES),
            group_key: Vec::new(),
            samplers: Cache::new(256),
            sampled_views: Cache::new(FEWEST_VIEWS),
            target_views: Cache::new(FEWEST_VIEWS),
        }
    }

    /// Makes room for all that an application with so many images, buffers and pipelines is likely to bind.
    pub fn fit(&mut self, live_objects: usize) {
        self.texture_groups.generation_size =
            MOST_GROUPED_TEXTURES.min(FEWEST_GROUPED_TEXTURES + GROUPED_TEXTURES_PER_OBJECT * live_objects);
        self.sampled_views.generation_size = FEWEST_VIEWS + 2 * live_objects;
        self.target_views.generation_size = FEWEST_VIEWS + live_objects;
    }

    pub fn texture_group(
        &mut self,
        context: &Context,
        layout: &wgpu::BindGroupLayout,
        batch: &Batch,
        textures: &[BoundTexture],
    ) -> wgpu::BindGroup {
        self.group_key.clear();
        for BoundTexture { image, view, sampling } in textures {
            let how = u64::from(view.to_bits()) << 32 | u64::from(sampling.to_bits());
            self.group_key.push([batch.images[*image as usize].id, how]);
        }
        self.texture_groups.get_or_make_weighing(&self.group_key, textures.len(), || {
            context.texture_groups_built.fetch_add(1, Ordering::Relaxed);
            let mut pairs = Vec::new();
            for BoundTexture { image, view, sampling } in textures {
                let image = &batch.images[*image as usize];
                let Backing::Texture(texture) = &image.backing else { continue };
                let create_view = || sampled_view(texture, image.desc.dimension, view);
                let view = self.sampled_views.get_or_make(&(image.id, *view), create_view);
                pairs.push((view, self.samplers.get_or_make(sampling, || sampling.create(&context.device))));
            }
            let resources = pairs.iter().flat_map(|(view, sampler)| {
                [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(sampler)]
            });
            create_group(&context.device, layout, resources)
        })
    }

    pub fn target_view(
        &mut self,
        texture: &wgpu::Texture,
        image_id: u64,
        target: &PassAttachment,
    ) -> wgpu::TextureView {
        let key = (image_id, target.subresource, target.format);
        self.target_views.get_or_make(&key, || create_target_view(texture, target))
    }
}
