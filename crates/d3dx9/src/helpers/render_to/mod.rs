//! Drawing a scene into a surface of any kind, and putting the program's targets back afterwards.
//!
//! A surface that is no render target gets a stand-in that is, which is copied to it when the scene ends.

mod environment;
mod surface;
mod warp;

use d3d9_wgpu_safe::{
    BaseTexture, DepthStencilDesc, Device, Format, Rect, RenderTargetDesc, Result, Surface, SurfaceDesc, Usage,
    Viewport,
};
use d3d9_wgpu_sys::d3dx9::{D3DX_DEFAULT, D3DX_FILTER_BOX, D3DX_FILTER_LINEAR, D3DX_FILTER_NONE};
use d3d9_wgpu_sys::invalid;

use super::made;
use crate::texture::{AnyTexture, Area, Destination, Level, Origin};

/// Where the device draws.
struct Targets {
    colors: Vec<Option<Surface>>,
    depth: Option<Surface>,
    viewport: Viewport,
    scissor: Rect,
}

impl Targets {
    fn current(device: &Device) -> Result<Self> {
        let count = device.device_caps()?.NumSimultaneousRTs;
        Ok(Self {
            colors: (0..count).map(|index| device.render_target(index)).collect::<Result<_>>()?,
            depth: device.depth_stencil_surface()?,
            viewport: device.viewport()?,
            scissor: device.scissor_rect()?,
        })
    }

    fn bind(&self, device: &Device) -> Result {
        for (index, color) in (0..).zip(&self.colors) {
            device.set_render_target(index, color.as_ref())?;
        }
        device.set_depth_stencil_surface(self.depth.as_ref())?;
        device.set_viewport(&self.viewport)?;
        device.set_scissor_rect(self.scissor)
    }
}

struct Scene {
    destination: Surface,
    uses_stand_in: bool,
    earlier: Targets,
}

/// What scenes of one size and format need.
struct Stage {
    size: [u32; 2],
    format: Format,
    depth_format: Option<Format>,
    stand_in: Option<Surface>,
    depth: Option<(DepthStencilDesc, Surface)>,
    scene: Option<Scene>,
}

/// Makes a render target in `format`, or in `A8R8G8B8` if the device cannot draw in that.
fn or_plain_format<T>(format: Format, make: impl Fn(Format) -> Result<T>) -> Result<T> {
    make(format).or_else(|_| make(Format::A8R8G8B8))
}

fn copy(source: Level, target: Level, filter: u32) -> Result {
    let destination = Destination { level: target, area: Area::Whole, palette: None, filter, color_key: 0 };
    destination.load_level(&Origin { level: source, area: Area::Whole, palette: None })
}

/// Makes the levels below a surface again, if it is part of a texture. The filter 0 leaves them.
fn filter_levels_below(surface: Surface, filter: u32) -> Result {
    let Ok(texture) = surface.container::<BaseTexture>() else { return Ok(()) };
    let texture = AnyTexture::from_base(&texture)?;
    let plan = texture.plan()?;
    let filter = match filter {
        0 => return Ok(()),
        // For halving these two are the same, and the GPU can do the second without a wait.
        D3DX_DEFAULT | D3DX_FILTER_BOX if plan.usage.contains(Usage::RENDER_TARGET) => D3DX_FILTER_LINEAR,
        D3DX_DEFAULT => D3DX_FILTER_BOX,
        _ => filter,
    };
    let mut above = Level::Surface(surface);
    for face in 0..plan.shape.face_count() {
        for level in 1..plan.level_count {
            if texture.level(face, level - 1)? == above {
                let below = texture.level(face, level)?;
                copy(above, below.clone(), filter)?;
                above = below;
            }
        }
    }
    Ok(())
}

impl Stage {
    fn new(size: [u32; 2], format: Format, depth_format: Option<Format>) -> Self {
        Self { size, format, depth_format, stand_in: None, depth: None, scene: None }
    }

    fn has_begun(&self) -> bool {
        self.scene.is_some()
    }

    fn check(&self, desc: &SurfaceDesc) -> Result {
        let [width, height] = self.size;
        if [desc.width, desc.height] != self.size || desc.format != self.format {
            let found = format_args!("{}x{} of {:?}", desc.width, desc.height, desc.format);
            return Err(invalid!("the surface is {found}, and not {width}x{height} of {:?}", self.format));
        }
        Ok(())
    }

    fn depth_for(&mut self, device: &Device, target: &SurfaceDesc) -> Result<Option<Surface>> {
        let Some(format) = self.depth_format else { return Ok(None) };
        let SurfaceDesc { width, height, multisample, multisample_quality, .. } = *target;
        let desc = DepthStencilDesc { width, height, format, multisample, multisample_quality, discard: false };
        self.depth.take_if(|(kept, _)| *kept != desc);
        let (_, depth) = made(&mut self.depth, || Ok((desc, device.create_depth_stencil_surface(&desc)?)))?;
        Ok(Some(depth.clone()))
    }

    fn begin(&mut self, device: &Device, destination: Surface, viewport: Option<Viewport>) -> Result {
        if self.has_begun() {
            return Err(invalid!("a scene has begun already"));
        }
        let desc = destination.desc()?;
        self.check(&desc)?;
        let [width, height] = self.size;
        let viewport = viewport.unwrap_or(Viewport { width, height, ..Viewport::default() });
        if viewport.x.saturating_add(viewport.width) > width || viewport.y.saturating_add(viewport.height) > height {
            return Err(invalid!("the viewport reaches outside the surface"));
        }
        let uses_stand_in = !desc.usage.contains(Usage::RENDER_TARGET);
        if uses_stand_in && [viewport.width, viewport.height] != self.size {
            return Err(invalid!("only a render target can be drawn in part"));
        }

        let depth = self.depth_for(device, &desc)?;
        let earlier = Targets::current(device)?;
        let mut colors = vec![None; earlier.colors.len().max(1)];
        colors[0] = Some(if uses_stand_in {
            let make =
                |format| device.create_render_target(&RenderTargetDesc { width, height, format, ..Default::default() });
            made(&mut self.stand_in, || or_plain_format(self.format, make))?.clone()
        } else {
            destination.clone()
        });
        let targets = Targets { colors, depth, viewport, scissor: Rect::new(0, 0, width as i32, height as i32) };

        device.begin_scene()?;
        if let Err(refusal) = targets.bind(device) {
            device.end_scene()?;
            earlier.bind(device)?;
            return Err(refusal);
        }
        self.scene = Some(Scene { destination, uses_stand_in, earlier });
        Ok(())
    }

    fn end(&mut self, device: &Device, mip_filter: u32) -> Result {
        let scene = self.scene.take().ok_or_else(|| invalid!("no scene has begun"))?;
        // A program's own drawing code may have ended the scene already, which Microsoft's forgives.
        _ = device.end_scene();
        scene.earlier.bind(device)?;
        if let Some(stand_in) = self.stand_in.clone().filter(|_| scene.uses_stand_in) {
            copy(Level::Surface(stand_in), Level::Surface(scene.destination.clone()), D3DX_FILTER_NONE)?;
        }
        filter_levels_below(scene.destination, mip_filter)
    }

    /// Drops all that would stop a reset. A scene that has begun is forgotten.
    fn release(&mut self) {
        *self = Self::new(self.size, self.format, self.depth_format);
    }
}
