//! From the texture that an application wishes for to the nearest that its device can create.

use d3d9_wgpu_assets::image::file::Shape;
use d3d9_wgpu_assets::image::{choice, known_format};
use d3d9_wgpu_data::format::{FORMATS, Format as FormatRow};
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_safe::{Caps, Device, DeviceEx, Error, Format, FormatSupport, Object, Pool, ResourceType, Result, Usage};
use d3d9_wgpu_sys::d3dx9::D3DX_DEFAULT;
use d3d9_wgpu_sys::*;

use super::{AnyTexture, Plan};

/// A texture as the application asks for it. Any number may be `D3DX_DEFAULT`.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub shape: Shape,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
    pub level_count: u32,
    pub usage: u32,
    pub format: D3DFORMAT,
    pub pool: D3DPOOL,
}

/// The usages that only buffers have.
const BUFFER_USAGES: Usage =
    Usage::WRITE_ONLY.union(Usage::DO_NOT_CLIP).union(Usage::POINTS).union(Usage::RT_PATCHES).union(Usage::N_PATCHES);

/// The usages that `CheckDeviceFormat` knows.
const FORMAT_USAGES: Usage =
    Usage::RENDER_TARGET.union(Usage::DEPTH_STENCIL).union(Usage::DYNAMIC).union(Usage::DISPLACEMENT_MAP);

/// What a device's caps say about one kind of texture.
struct Limits {
    largest: [u32; 3],
    needs_powers_of_two: bool,
    needs_square: bool,
    has_mipmaps: bool,
}

impl Limits {
    /// Those of the scratch pool, which the device never sees.
    const NONE: Self =
        Self { largest: [1 << 30; 3], needs_powers_of_two: false, needs_square: false, has_mipmaps: true };

    /// `is_simple` is whether the texture meets the conditions of `D3DPTEXTURECAPS_NONPOW2CONDITIONAL`.
    fn of(caps: &Caps, shape: Shape, is_simple: bool) -> Self {
        let has = |cap: u32| caps.TextureCaps & cap != 0;
        match shape {
            Shape::Flat => Self {
                largest: [caps.MaxTextureWidth, caps.MaxTextureHeight, 1],
                needs_powers_of_two: has(D3DPTEXTURECAPS_POW2)
                    && !(is_simple && has(D3DPTEXTURECAPS_NONPOW2CONDITIONAL)),
                needs_square: has(D3DPTEXTURECAPS_SQUAREONLY),
                has_mipmaps: has(D3DPTEXTURECAPS_MIPMAP),
            },
            Shape::Cube => Self {
                largest: [caps.MaxTextureWidth, caps.MaxTextureHeight, 1],
                needs_powers_of_two: has(D3DPTEXTURECAPS_CUBEMAP_POW2),
                needs_square: true,
                has_mipmaps: has(D3DPTEXTURECAPS_MIPCUBEMAP),
            },
            Shape::Volume => Self {
                largest: [caps.MaxVolumeExtent; 3],
                needs_powers_of_two: has(D3DPTEXTURECAPS_VOLUMEMAP_POW2),
                needs_square: false,
                has_mipmaps: has(D3DPTEXTURECAPS_MIPVOLUMEMAP),
            },
        }
    }

    fn fit(&self, mut sides: [u32; 3], [block_width, block_height]: [u32; 2]) -> Extent {
        if self.needs_square {
            let side = sides[0].max(sides[1]).min(self.largest[0]).min(self.largest[1]);
            sides[..2].fill(side);
        }
        let [width, height, depth] = std::array::from_fn(|axis| {
            let side = sides[axis].min(self.largest[axis]).max(1);
            if self.needs_powers_of_two { side.next_power_of_two() } else { side }
        });
        Extent::new(width.next_multiple_of(block_width), height.next_multiple_of(block_height), depth)
    }
}

impl Request {
    /// A managed texture with everything left to D3DX.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            width: D3DX_DEFAULT,
            height: D3DX_DEFAULT,
            depth: D3DX_DEFAULT,
            level_count: D3DX_DEFAULT,
            usage: 0,
            format: D3DFMT_UNKNOWN,
            pool: D3DPOOL_MANAGED,
        }
    }

    /// As [`Request::new`], but in the default pool on a Direct3D 9Ex device, which has no managed one.
    pub fn with_defaults(shape: Shape, device: &Device) -> Self {
        let pool = if device.cast::<DeviceEx>().is_ok() { D3DPOOL_DEFAULT } else { D3DPOOL_MANAGED };
        Self { pool, ..Self::new(shape) }
    }

    pub fn create(&self, device: &Device) -> Result<AnyTexture> {
        AnyTexture::create(device, &self.plan(device)?)
    }

    /// The nearest texture that the device can create.
    pub fn plan(&self, device: &Device) -> Result<Plan> {
        let usage = Usage::from_bits_retain(if self.usage == D3DX_DEFAULT { 0 } else { self.usage });
        let pool = Pool(self.pool);
        if usage.intersects(BUFFER_USAGES) {
            return Err(invalid!("the usage {usage:?} is not that of a texture"));
        }
        if self.pool > D3DPOOL_SCRATCH {
            return Err(invalid!("{} is no D3DPOOL", self.pool));
        }
        let format = self.nearest_format(device, usage)?;
        let block = FormatRow::find(format.0).map_or([1, 1], |format| format.block);
        let limits = if pool == Pool::SCRATCH {
            Limits::NONE
        } else {
            Limits::of(&device.device_caps()?, self.shape, self.level_count == 1 && block[1] == 1)
        };
        let extent = limits.fit(self.sides(), block);

        let full_chain = extent.axes().into_iter().fold(1, u32::max).ilog2() + 1;
        let level_count = match self.level_count {
            1 => 1,
            _ if usage.contains(Usage::AUTO_MIPMAP) => 0,
            _ if !limits.has_mipmaps => 1,
            0 => full_chain,
            count => count.min(full_chain),
        };
        Ok(Plan { shape: self.shape, extent, level_count, usage, format, pool })
    }

    /// A width or height that is left open follows the other.
    fn sides(&self) -> [u32; 3] {
        let depth = if self.shape == Shape::Volume && self.depth != D3DX_DEFAULT { self.depth } else { 1 };
        match [self.width, self.height] {
            [D3DX_DEFAULT, D3DX_DEFAULT] => [256, 256, depth],
            [side, _] if self.shape == Shape::Cube => [side, side, depth],
            [side, D3DX_DEFAULT] | [D3DX_DEFAULT, side] => [side, side, depth],
            [width, height] => [width, height, depth],
        }
    }

    fn nearest_format(&self, device: &Device, usage: Usage) -> Result<Format> {
        let wanted = if matches!(self.format, D3DFMT_UNKNOWN | D3DX_DEFAULT) { D3DFMT_A8R8G8B8 } else { self.format };
        if self.pool == D3DPOOL_SCRATCH {
            return Ok(Format(wanted));
        }
        let direct3d = device.direct3d()?;
        let creation = device.creation_parameters()?;
        let display = device.display_mode(0)?.format;
        let resource = ResourceType(self.shape.resource_type());
        let is_offered = |id: D3DFORMAT| {
            let usage = usage & FORMAT_USAGES;
            let support = direct3d.check_device_format(
                creation.adapter,
                creation.device_type,
                display,
                usage,
                resource,
                Format(id),
            );
            // Windows' drivers have no R8G8B8 textures, so games that lock what they load count on four bytes a texel.
            id != D3DFMT_R8G8B8 && support.is_ok_and(|support| support != FormatSupport::Unsupported)
        };
        if is_offered(wanted) {
            return Ok(Format(wanted));
        }
        let offers: Vec<_> = FORMATS.iter().filter(|format| is_offered(format.id)).collect();
        let row = FormatRow::find(wanted).unwrap_or(known_format(D3DFMT_A8R8G8B8));
        let nearest = choice::nearest(row, offers.iter().copied());
        nearest.map(|format| Format(format.id)).ok_or_else(|| {
            let wanted = Format(wanted);
            Error::new(
                D3DERR_NOTAVAILABLE,
                format_args!("no format like {wanted:?} serves a {resource:?} of {usage:?}"),
            )
        })
    }
}
