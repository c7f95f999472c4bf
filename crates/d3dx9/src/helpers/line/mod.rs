//! `ID3DXLine`: strips of lines on the screen, of any width, dashed or antialiased.
//!
//! A plain line one pixel wide is the device's own. Any other is a quad for each segment, with no joins between them.

mod exports;
mod pen;

use d3d9_wgpu_assets::math::camera::{self, Hand, Projection, Window};
use d3d9_wgpu_safe::{
    Address, Device, Filter, LockFlags, PrimitiveType, RenderState, Result, SamplerState, Texture, Transform, Viewport,
};
use d3d9_wgpu_sys::{D3DCOLOR, D3DVIEWPORT9, invalid};
use glam::{Mat4, Vec2, Vec3};
use pen::{PATTERN_BITS, Pen};

use super::states::{self, Overrides};
use super::stream::{MAX_QUADS, MAX_VERTICES, Stream, Vertex, draw_quads};
use super::{lasting_texture, made};

/// With two, a filtered dash keeps a solid middle.
const TEXELS_PER_BIT: u32 = 2;

struct Resources {
    stream: Stream,
    overrides: Overrides,
    /// White where the pattern has a 1, and clear elsewhere.
    dashes: Texture,
    /// What `dashes` holds.
    pattern: Option<u32>,
}

impl Resources {
    fn new(device: &Device) -> Result<Self> {
        let stream = Stream::new(device)?;
        let overrides = Overrides::record(device, || {
            states::set_tinted_texture(device)?;
            states::set_render_states(device, states::BLENDED)?;
            states::set_identity_transforms(device)?;
            device.set_render_state(RenderState::ANTIALIASED_LINE_ENABLE, false)?;
            device.set_sampler_state(0, SamplerState::ADDRESS_U, Address::WRAP)?;
            device.set_vertex_declaration(Some(&stream.declaration))
        })?;
        let dashes = lasting_texture(device, PATTERN_BITS * TEXELS_PER_BIT, 1, 1)?;
        Ok(Self { stream, overrides, dashes, pattern: None })
    }

    fn load_pattern(&mut self, pattern: u32) -> Result {
        if self.pattern != Some(pattern) {
            let texel = |x: u32| if pattern >> (x / TEXELS_PER_BIT) & 1 == 0 { 0x00ff_ffff } else { u32::MAX };
            let texels: Vec<D3DCOLOR> = (0..PATTERN_BITS * TEXELS_PER_BIT).map(texel).collect();
            self.dashes.lock_rect(0, None, LockFlags::empty())?.copy_from_slice(&texels);
            self.pattern = Some(pattern);
        }
        Ok(())
    }
}

#[derive(Default)]
struct Line {
    pen: Pen,
    has_begun: bool,
    resources: Option<Resources>,
}

impl Line {
    fn pen_mut(&mut self) -> Result<&mut Pen> {
        if self.has_begun { Err(invalid!("a line cannot change between Begin and End")) } else { Ok(&mut self.pen) }
    }

    /// Whole numbers become the middles of pixels, counted from the viewport's corner.
    fn begin(&mut self, device: &Device) -> Result {
        if self.has_begun {
            return Err(invalid!("the line has begun already"));
        }
        let resources = made(&mut self.resources, || Resources::new(device))?;
        resources.load_pattern(self.pen.pattern)?;
        let viewport = device.viewport()?;
        let window = Window::between(0.0, viewport.width as f32, viewport.height as f32, 0.0);
        let projection = camera::orthographic(Hand::Left, window, 0.0, 1.0);

        resources.overrides.save()?;
        resources.overrides.apply()?;
        self.has_begun = true;
        device.set_transform(Transform::PROJECTION, &projection.to_cols_array_2d())?;
        if !self.pen.is_antialiased {
            device.set_sampler_state(0, SamplerState::MIN_FILTER, Filter::POINT)?;
            device.set_sampler_state(0, SamplerState::MAG_FILTER, Filter::POINT)?;
        }
        Ok(())
    }

    fn end(&mut self) -> Result {
        match &self.resources {
            Some(resources) if std::mem::take(&mut self.has_begun) => resources.overrides.restore(),
            _ => Err(invalid!("the line has not begun")),
        }
    }

    /// Outside `Begin` and `End` it does both itself.
    fn draw(&mut self, device: &Device, points: &[Vec3], color: D3DCOLOR) -> Result {
        if points.len() < 2 {
            return Err(invalid!("a line needs 2 points, and has {}", points.len()));
        }
        if !self.has_begun {
            self.begin(device)?;
            let outcome = self.draw(device, points, color);
            return self.end().and(outcome);
        }
        let Resources { stream, dashes, .. } = made(&mut self.resources, || Resources::new(device))?;
        stream.bind(device)?;
        device.set_texture(0, Some(dashes))?;
        if self.pen.is_plain() {
            let vertices: Vec<_> =
                points.iter().map(|&position| Vertex { position, color, texcoord: Vec2::ZERO }).collect();
            for start in (0..vertices.len() - 1).step_by(MAX_VERTICES - 1) {
                let strip = &vertices[start..vertices.len().min(start + MAX_VERTICES)];
                device.draw_primitive(PrimitiveType::LINE_STRIP, stream.write(strip)?, strip.len() as u32 - 1)?;
            }
        } else {
            for quads in self.pen.quads(points, color).chunks(MAX_QUADS) {
                draw_quads(device, stream.write(quads.as_flattened())?, quads.len() as u32)?;
            }
        }
        Ok(())
    }

    /// As `D3DXVec3Project` sends the points to the screen.
    fn draw_transformed(&mut self, device: &Device, points: &[Vec3], to_clip_space: Mat4, color: D3DCOLOR) -> Result {
        let Viewport { x, y, width, height, min_z, max_z } = device.viewport()?;
        let viewport = D3DVIEWPORT9 { X: x, Y: y, Width: width, Height: height, MinZ: min_z, MaxZ: max_z };
        let to_screen = Projection { to_clip_space, viewport: Some(viewport) }.to_screen();
        let points: Vec<Vec3> = points.iter().copied().map(to_screen).collect();
        self.draw(device, &points, color)
    }
}
