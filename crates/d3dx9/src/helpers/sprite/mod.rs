//! `ID3DXSprite`: textured rectangles, which wait in a queue and are drawn with one call for each run of a texture.
//!
//! A sprite's corners are placed when it is queued, so the transform may change from one to the next.

mod exports;
mod placement;

use std::mem::ManuallyDrop;

use bitflags::bitflags;
use d3d9_wgpu_assets::math::camera::{self, Hand, Window};
use d3d9_wgpu_safe::{Device, Filter, Object, Result, SamplerState, Texture, Transform};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::{D3DPTFILTERCAPS_MAGFANISOTROPIC, D3DPTFILTERCAPS_MINFANISOTROPIC, invalid};
pub use exports::new_sprite;
use glam::{Vec2, vec2};
use placement::{Picture, Placement};
use rustc_hash::FxHashMap;

use super::made;
use super::states::{self, Overrides};
use super::stream::{MAX_QUADS, Quad, Stream, draw_quads};

bitflags! {
    #[derive(Clone, Copy, Debug)]
    struct Flags: u32 {
        const DO_NOT_SAVE_STATE = D3DXSPRITE_DONOTSAVESTATE;
        const DO_NOT_MODIFY_STATE = D3DXSPRITE_DONOTMODIFY_RENDERSTATE;
        const OBJECT_SPACE = D3DXSPRITE_OBJECTSPACE;
        const BILLBOARD = D3DXSPRITE_BILLBOARD;
        const ALPHA_BLEND = D3DXSPRITE_ALPHABLEND;
        const SORT_TEXTURE = D3DXSPRITE_SORT_TEXTURE;
        const FRONT_TO_BACK = D3DXSPRITE_SORT_DEPTH_FRONTTOBACK;
        const BACK_TO_FRONT = D3DXSPRITE_SORT_DEPTH_BACKTOFRONT;
        const DO_NOT_ADD_REF = D3DXSPRITE_DO_NOT_ADDREF_TEXTURE;
    }
}

impl Flags {
    /// Whether positions are pixels.
    fn is_on_screen(self) -> bool {
        !self.intersects(Self::OBJECT_SPACE | Self::BILLBOARD)
    }
}

/// The texture of a sprite that waits.
struct Held {
    texture: ManuallyDrop<Texture>,
    /// The same again, unless the program has promised to keep it alive itself.
    _reference: Option<Texture>,
}

impl Held {
    /// `texture` stands for no reference. Without `is_counted`, it has to outlive the result.
    fn new(texture: ManuallyDrop<Texture>, is_counted: bool) -> Self {
        Self { _reference: is_counted.then(|| Texture::clone(&texture)), texture }
    }
}

struct Queued {
    held: Held,
    texture_size: Vec2,
    quad: Quad,
    depth: f32,
    may_be_squeezed: bool,
}

struct Resources {
    stream: Stream,
    pipeline: Overrides,
    blending: Overrides,
    transforms: Overrides,
    max_anisotropy: u32,
}

impl Resources {
    fn new(device: &Device) -> Result<Self> {
        let stream = Stream::new(device)?;
        let caps = device.device_caps()?;
        let pipeline = Overrides::record(device, || {
            states::set_tinted_texture(device)?;
            states::set_render_states(device, states::UNMASKED)?;
            device.set_vertex_declaration(Some(&stream.declaration))?;
            for (filter, cap) in [
                (SamplerState::MIN_FILTER, D3DPTFILTERCAPS_MINFANISOTROPIC),
                (SamplerState::MAG_FILTER, D3DPTFILTERCAPS_MAGFANISOTROPIC),
            ] {
                if caps.TextureFilterCaps & cap != 0 {
                    device.set_sampler_state(0, filter, Filter::ANISOTROPIC)?;
                }
            }
            device.set_sampler_state(0, SamplerState::MAX_ANISOTROPY, caps.MaxAnisotropy)
        })?;
        let blending = Overrides::record(device, || states::set_render_states(device, states::BLENDED))?;
        let transforms = Overrides::record(device, || states::set_identity_transforms(device))?;
        Ok(Self { stream, pipeline, blending, transforms, max_anisotropy: caps.MaxAnisotropy })
    }

    /// The states that these flags change.
    fn overrides(&self, flags: Flags) -> impl Iterator<Item = &Overrides> {
        let modifies = !flags.contains(Flags::DO_NOT_MODIFY_STATE);
        [
            modifies.then_some(&self.pipeline),
            (modifies && flags.contains(Flags::ALPHA_BLEND)).then_some(&self.blending),
            (flags.is_on_screen() || flags.contains(Flags::BILLBOARD)).then_some(&self.transforms),
        ]
        .into_iter()
        .flatten()
    }
}

/// The projection under which a unit is a pixel, and whole numbers are the corners of pixels.
fn screen_projection(device: &Device) -> Result<d3d9_wgpu_safe::Matrix> {
    let viewport = device.viewport()?;
    let left = viewport.x as f32 + 0.5;
    let top = viewport.y as f32 + 0.5;
    let window = Window::between(left, left + viewport.width as f32, top + viewport.height as f32, top);
    // A viewport may have no range of depth, as when it keeps a HUD in front of everything.
    let far = if viewport.max_z == viewport.min_z { viewport.min_z + 1.0 } else { viewport.max_z };
    Ok(camera::orthographic(Hand::Left, window, viewport.min_z, far).to_cols_array_2d())
}

#[derive(Default)]
struct Sprite {
    placement: Placement,
    /// Those of `Begin`, until `End`.
    flags: Option<Flags>,
    queue: Vec<Queued>,
    /// Room in which a flush lays its quads side by side.
    quads: Vec<Quad>,
    resources: Option<Resources>,
}

impl Sprite {
    fn flags(&self) -> Result<Flags> {
        self.flags.ok_or_else(|| invalid!("the sprite has not begun"))
    }

    fn begin(&mut self, device: &Device, flags: Flags) -> Result {
        if self.flags.is_some() {
            return Err(invalid!("the sprite has begun already"));
        }
        let resources = made(&mut self.resources, || Resources::new(device))?;
        let projection = if flags.is_on_screen() {
            Some(screen_projection(device)?)
        } else {
            flags.contains(Flags::BILLBOARD).then(|| device.transform(Transform::PROJECTION)).transpose()?
        };
        for overrides in resources.overrides(flags) {
            if !flags.contains(Flags::DO_NOT_SAVE_STATE) {
                overrides.save()?;
            }
            overrides.apply()?;
        }
        if let Some(projection) = projection {
            device.set_transform(Transform::PROJECTION, &projection)?;
        }
        self.flags = Some(flags);
        Ok(())
    }

    fn draw(&mut self, held: Held, picture: &Picture) -> Result {
        let flags = self.flags()?;
        let texture_size = match self.queue.last() {
            Some(last) if last.held.texture == held.texture => last.texture_size,
            _ => held.texture.level_desc(0).map(|desc| vec2(desc.width as f32, desc.height as f32))?,
        };
        let quad = self.placement.quad(picture, texture_size, flags);
        let is_sorted = flags.intersects(Flags::FRONT_TO_BACK | Flags::BACK_TO_FRONT);
        let depth = if is_sorted { self.placement.depth(&quad, flags) } else { 0.0 };
        let may_be_squeezed = !flags.is_on_screen() || !self.placement.keeps_shape();
        self.queue.push(Queued { held, texture_size, quad, depth, may_be_squeezed });
        Ok(())
    }

    /// Depth comes before texture. Sprites that tie stay in their order, and textures are in the order of first use.
    fn sort(&mut self, flags: Flags) {
        if flags.contains(Flags::SORT_TEXTURE) {
            let mut ranks = FxHashMap::default();
            self.queue.sort_by_cached_key(|queued| {
                let next = ranks.len();
                *ranks.entry(queued.held.texture.as_raw()).or_insert(next)
            });
        }
        if flags.contains(Flags::FRONT_TO_BACK) {
            self.queue.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        } else if flags.contains(Flags::BACK_TO_FRONT) {
            self.queue.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        }
    }

    fn draw_queue(&mut self, device: &Device, flags: Flags) -> Result {
        let Resources { stream, max_anisotropy, .. } = made(&mut self.resources, || Resources::new(device))?;
        if !flags.contains(Flags::DO_NOT_MODIFY_STATE) && !self.queue.is_empty() {
            // Anisotropy gains nothing on a picture that keeps its shape, and Mesa's CPU drivers blur with it.
            let is_useful = self.queue.iter().any(|queued| queued.may_be_squeezed);
            device.set_sampler_state(0, SamplerState::MAX_ANISOTROPY, if is_useful { *max_anisotropy } else { 1 })?;
        }
        for part in self.queue.chunks(MAX_QUADS) {
            self.quads.clear();
            self.quads.extend(part.iter().map(|queued| queued.quad));
            stream.bind(device)?;
            let mut first_vertex = stream.write(self.quads.as_flattened())?;
            for run in part.chunk_by(|a, b| a.held.texture == b.held.texture) {
                device.set_texture(0, Some(&run[0].held.texture))?;
                draw_quads(device, first_vertex, run.len() as u32)?;
                first_vertex += 4 * run.len() as u32;
            }
        }
        Ok(())
    }

    fn flush(&mut self, device: &Device) -> Result {
        let flags = self.flags()?;
        self.sort(flags);
        let outcome = self.draw_queue(device, flags);
        self.queue.clear();
        outcome
    }

    /// The states are put back even if the drawing fails.
    fn end(&mut self, device: &Device) -> Result {
        let flags = self.flags()?;
        let outcome = self.flush(device);
        self.flags = None;
        if let Some(resources) = self.resources.as_ref().filter(|_| !flags.contains(Flags::DO_NOT_SAVE_STATE)) {
            resources.overrides(flags).try_for_each(Overrides::restore)?;
        }
        outcome
    }

    /// Forgets `Begin` and what waits.
    fn abandon(&mut self) {
        self.flags = None;
        self.queue.clear();
    }
}
