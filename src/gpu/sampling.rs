//! How a shader sees a texture, as plain descriptions: a [`View`] picks the texels, and a [`Sampling`] filters them.
//!
//! Being plain data, they cost the application's thread nothing to make, and are the keys under which the encoder keeps
//! wgpu's views, samplers and bind groups.

use wgpu::{AddressMode, FilterMode};

use crate::format::Swizzle;
use crate::shader::binding::SampleKind;

const PAST_EVERY_LEVEL: f32 = 32.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct View {
    /// The view has this level of the image and those below it.
    pub first_level: u8,
    /// With `Some`, it has only `first_level` of this face, as a 2D texture.
    pub single_face: Option<u8>,
    pub srgb: bool,
    pub swizzle: Swizzle,
    /// This and the stage decide the bind group's layout.
    pub kind: SampleKind,
    pub in_vertex_stage: bool,
}

impl View {
    /// Differs for every view, and is quicker to hash and compare.
    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        let Self { first_level, single_face, srgb, swizzle, kind, in_vertex_stage } = self;
        let channels = swizzle.0.iter().fold(0, |bits, channel| bits << 3 | *channel as u32);
        let face = single_face.map_or(7, u32::from);
        let flags = u32::from(srgb) << 1 | u32::from(in_vertex_stage);
        u32::from(first_level) << 24 | channels << 12 | face << 8 | (kind as u32) << 4 | flags
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sampling {
    /// For u, v and w: [`Sampling::CLAMP`], [`Sampling::REPEAT`] or [`Sampling::MIRROR`].
    pub address: [u8; 3],
    pub linear_magnification: bool,
    pub linear_minification: bool,
    /// `None` stays on `first_level`.
    pub linear_between_levels: Option<bool>,
    /// The most detailed level that is sampled, counted from the view's first.
    pub first_level: u8,
    /// 0 or 1 for none.
    pub anisotropy: u8,
    /// Whether it compares depths, for a shadow map.
    pub compares: bool,
}

impl Sampling {
    const ADDRESS_MODES: [AddressMode; 3] = [AddressMode::ClampToEdge, AddressMode::Repeat, AddressMode::MirrorRepeat];
    pub const CLAMP: u8 = 0;
    pub const REPEAT: u8 = 1;
    pub const MIRROR: u8 = 2;

    /// Differs for every sampling, and is quicker to hash and compare.
    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        let Self {
            address,
            linear_magnification,
            linear_minification,
            linear_between_levels,
            first_level,
            anisotropy,
            compares,
        } = self;
        let modes = address.iter().fold(0, |bits, mode| bits << 2 | u32::from(*mode));
        let levels = linear_between_levels.map_or(2, u32::from);
        let flags = u32::from(linear_magnification) << 2 | u32::from(linear_minification) << 1 | u32::from(compares);
        u32::from(first_level) << 24 | u32::from(anisotropy) << 16 | modes << 8 | levels << 4 | flags
    }

    pub(super) fn create(&self, device: &wgpu::Device) -> wgpu::Sampler {
        let [address_mode_u, address_mode_v, address_mode_w] =
            self.address.map(|mode| Self::ADDRESS_MODES[usize::from(mode)]);
        let filter = |linear| if linear { FilterMode::Linear } else { FilterMode::Nearest };
        // wgpu takes anisotropy only with three linear filters.
        let is_anisotropic = self.anisotropy > 1;
        let linear_levels = self.linear_between_levels == Some(true) || is_anisotropic;
        let first_level = f32::from(self.first_level);
        let last_level = match self.linear_between_levels {
            Some(_) => PAST_EVERY_LEVEL,
            None if is_anisotropic => first_level,
            // A quarter of a level still tells minification from magnification.
            None => first_level + 0.25,
        };
        device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            address_mode_w,
            mag_filter: filter(self.linear_magnification),
            min_filter: filter(self.linear_minification),
            mipmap_filter: if linear_levels { wgpu::MipmapFilterMode::Linear } else { wgpu::MipmapFilterMode::Nearest },
            lod_min_clamp: first_level,
            lod_max_clamp: last_level,
            compare: self.compares.then_some(wgpu::CompareFunction::LessEqual),
            anisotropy_clamp: self.anisotropy.max(1).into(),
            ..Default::default()
        })
    }
}
