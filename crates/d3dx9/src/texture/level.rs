//! Reading and writing a surface or a volume, in whichever way its pool allows.
//!
//! Most can be locked. A render target, or a level of a static texture in the default pool, is instead written through
//! a copy in system memory and `UpdateSurface`, and read through `GetRenderTargetData`.

use d3d9_wgpu_assets::image::{Image, Source, Target, blank_image};
use d3d9_wgpu_data::format::{self, Format as FormatRow, Palette, Texels, TexelsMut};
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_safe::*;
use d3d9_wgpu_sys::{D3DBOX, E_NOTIMPL, RECT, invalid};

use super::AnyTexture;

/// A surface or a volume.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Level {
    Surface(Surface),
    Volume(Volume),
}

#[derive(Clone, Copy, Debug)]
pub struct LevelDesc {
    pub extent: Extent,
    pub format: &'static FormatRow,
    pub usage: Usage,
    pub pool: Pool,
    pub is_multisampled: bool,
}

/// A part of a level as the application names it, not yet checked.
#[derive(Clone, Copy, Debug)]
pub enum Area {
    Whole,
    /// It lies in the first slice.
    Rect(RECT),
    Box(D3DBOX),
}

impl Area {
    /// Its low and high corners.
    pub(super) fn corners(self, bounds: Extent) -> [[i64; 3]; 2] {
        match self {
            Self::Whole => [[0; 3], bounds.axes().map(i64::from)],
            Self::Rect(rect) => [[rect.left, rect.top, 0].map(i64::from), [rect.right, rect.bottom, 1].map(i64::from)],
            Self::Box(area) => {
                [[area.Left, area.Top, area.Front].map(i64::from), [area.Right, area.Bottom, area.Back].map(i64::from)]
            }
        }
    }

    /// Refuses one that is inverted or partly outside, by `name`. It may be empty.
    pub(super) fn within(self, name: &str, bounds: Extent) -> Result<Region> {
        let [low, high] = self.corners(bounds);
        let size = bounds.axes();
        if (0..3).any(|axis| low[axis] < 0 || low[axis] > high[axis] || high[axis] > size[axis].into()) {
            return Err(invalid!(
                "the {name}'s area from {low:?} to {high:?} is inverted, or outside its size of {size:?}"
            ));
        }
        Ok(Region { low: low.map(|edge| edge as u32), high: high.map(|edge| edge as u32) })
    }
}

/// The blocks that a region touches, copied out of a level.
pub struct LevelCopy {
    pub image: Image,
    /// Where the region lies in the image.
    pub region: Region,
}

impl LevelCopy {
    pub fn source<'a>(&'a self, palette: Option<&'a Palette>) -> Source<'a> {
        Source { region: self.region, ..Source::whole(self.image.as_texels(), palette) }
    }
}

fn to_box(region: Region) -> Box3 {
    let [left, top, front] = region.low;
    let [right, bottom, back] = region.high;
    Box3 { left, top, right, bottom, front, back }
}

pub(super) fn front_of(part: Box3) -> Rect {
    Rect::new(part.left.cast_signed(), part.top.cast_signed(), part.right.cast_signed(), part.bottom.cast_signed())
}

pub(super) fn to_rect(region: Region) -> Rect {
    front_of(to_box(region))
}

impl LevelDesc {
    /// What has to be locked to reach a region.
    fn lock_region(&self, region: Region) -> Region {
        if self.format.is_ati() || self.format.is_planar() {
            return Region::whole(self.extent);
        }
        region.to_blocks(self.format.block, self.extent)
    }

    /// `None` for all of the level, since a lock of a part has stricter rules.
    fn lock_box(&self, locked: Region) -> Option<Box3> {
        (locked != Region::whole(self.extent)).then(|| to_box(locked))
    }
}

impl Level {
    pub fn desc(&self) -> Result<LevelDesc> {
        let row = |format: Format| {
            let unknown = || Error::new(E_NOTIMPL, format_args!("the layout of {format:?} is not known"));
            FormatRow::find(format.0).ok_or_else(unknown)
        };
        Ok(match self {
            Self::Surface(surface) => {
                let SurfaceDesc { width, height, usage, format, pool, multisample, .. } = surface.desc()?;
                let is_multisampled = multisample != Multisample::NONE;
                LevelDesc { extent: Extent::new_2d(width, height), format: row(format)?, usage, pool, is_multisampled }
            }
            Self::Volume(volume) => {
                let VolumeDesc { width, height, depth, usage, format, pool } = volume.desc()?;
                let extent = Extent::new(width, height, depth);
                LevelDesc { extent, format: row(format)?, usage, pool, is_multisampled: false }
            }
        })
    }

    fn texture(&self) -> Option<AnyTexture> {
        let texture: Result<BaseTexture> = match self {
            Self::Surface(surface) => surface.container(),
            Self::Volume(volume) => volume.container(),
        };
        AnyTexture::from_base(&texture.ok()?).ok()
    }

    /// The surface, if it is one that only the GPU can be relied on to reach.
    fn on_gpu(&self, desc: &LevelDesc) -> Option<&Surface> {
        let Self::Surface(surface) = self else { return None };
        let is_static = desc.pool == Pool::DEFAULT && !desc.usage.intersects(Usage::DYNAMIC | Usage::DEPTH_STENCIL);
        let is_hidden = || desc.usage.contains(Usage::RENDER_TARGET) || self.texture().is_some();
        (is_static && !desc.format.is_ati() && is_hidden()).then_some(surface)
    }

    /// Copies a region that is inside the level.
    pub fn read(&self, region: Region) -> Result<LevelCopy> {
        let desc = self.desc()?;
        if region.is_empty() {
            return Ok(LevelCopy {
                image: blank_image(desc.format, region.extent())?,
                region: region.relative_to(&region),
            });
        }
        if let Some(surface) = self.on_gpu(&desc) {
            return Self::Surface(download(surface, &desc)?).read(region);
        }
        let locked = desc.lock_region(region);
        let lock = match self {
            Self::Surface(surface) => surface.read_rect(desc.lock_box(locked).map(front_of))?,
            Self::Volume(volume) => volume.read_box(desc.lock_box(locked))?,
        };
        let extent = locked.extent();
        let texels = Texels {
            format: desc.format,
            bytes: lock.bytes(),
            pitch: lock.pitch(),
            slice_pitch: lock.slice_pitch(),
            extent,
        };
        let mut image = blank_image(desc.format, extent)?;
        format::copy(&texels, &Region::whole(extent), &mut image.as_texels_mut(), [0; 3]);
        Ok(LevelCopy { image, region: region.relative_to(&locked) })
    }

    pub fn read_whole(&self) -> Result<Image> {
        Ok(self.read(Region::whole(self.desc()?.extent))?.image)
    }

    /// Lets `write` fill a region that is inside the level and not empty. It must not call the application.
    pub fn write<T>(
        &self,
        region: Region,
        palette: Option<&Palette>,
        write: impl FnOnce(Target) -> Result<T>,
    ) -> Result<T> {
        let desc = self.desc()?;
        let locked = desc.lock_region(region);
        if let Some(surface) = self.on_gpu(&desc) {
            if !region.is_on_blocks(desc.format.block, desc.extent) {
                return Err(invalid!(
                    "the area is off the blocks of {}, whose other texels cannot be read in this pool",
                    desc.format
                ));
            }
            let device = surface.device()?;
            let staging = staging_surface(&device, desc.format, locked.extent())?;
            let result = Self::Surface(staging.clone()).write(region.relative_to(&locked), palette, write)?;
            let corner = Point { x: locked.low[0].cast_signed(), y: locked.low[1].cast_signed() };
            device.update_surface(&staging, None, surface, corner)?;
            return Ok(result);
        }
        let mut lock = match self {
            Self::Surface(surface) => surface.lock_rect(desc.lock_box(locked).map(front_of), LockFlags::empty())?,
            Self::Volume(volume) => volume.lock_box(desc.lock_box(locked), LockFlags::empty())?,
        };
        let pitch = lock.pitch();
        let slice_pitch = lock.slice_pitch();
        let texels =
            TexelsMut { format: desc.format, bytes: lock.bytes_mut(), pitch, slice_pitch, extent: locked.extent() };
        write(Target { texels, region: region.relative_to(&locked), palette })
    }

    pub fn write_whole<T>(&self, palette: Option<&Palette>, write: impl FnOnce(Target) -> Result<T>) -> Result<T> {
        self.write(Region::whole(self.desc()?.extent), palette, write)
    }

    /// A lock marks its region only on level 0. For a smaller level, this marks what lies over the region.
    pub(super) fn mark_dirty(&self, region: Region) -> Result {
        let desc = self.desc()?;
        if !matches!(desc.pool, Pool::MANAGED | Pool::SYSTEM_MEM) {
            return Ok(());
        }
        let Some(texture) = self.texture() else { return Ok(()) };
        let top = texture.plan()?;
        let Some(level) = (1..top.level_count).find(|level| top.extent.at_level(*level) == desc.extent) else {
            return Ok(());
        };
        let region = desc.lock_region(region);
        let above = Region { low: region.low.map(|edge| edge << level), high: region.high.map(|edge| edge << level) };
        for face in 0..top.shape.face_count() {
            if texture.level(face, level)? == *self {
                texture.mark_dirty(face, above.intersect(&Region::whole(top.extent)).map(to_box))?;
            }
        }
        Ok(())
    }
}

/// A surface in system memory that `UpdateSurface` takes for one of this format.
fn staging_surface(device: &Device, format: &FormatRow, extent: Extent) -> Result<Surface> {
    let Extent { width, height, .. } = extent;
    let [block_width, block_height] = format.block;
    let format = Format(format.id);
    if width.is_multiple_of(block_width) && height.is_multiple_of(block_height) {
        return device.create_offscreen_plain_surface(&PlainSurfaceDesc {
            width,
            height,
            format,
            pool: Pool::SYSTEM_MEM,
        });
    }
    // Only the smaller levels of a texture can end in partial blocks.
    let desc = TextureDesc { width: width * 4, height: height * 4, levels: 3, format, ..TextureDesc::default() };
    device.create_texture(&TextureDesc { pool: Pool::SYSTEM_MEM, ..desc })?.surface_level(2)
}

/// A copy in system memory of a surface that is on the GPU.
fn download(surface: &Surface, desc: &LevelDesc) -> Result<Surface> {
    let device = surface.device()?;
    let Extent { width, height, .. } = desc.extent;
    let format = desc.format;
    let mut target = surface.clone();
    if desc.is_multisampled || !desc.usage.contains(Usage::RENDER_TARGET) {
        let resolved = RenderTargetDesc { width, height, format: Format(format.id), ..RenderTargetDesc::default() };
        let unreadable =
            |refusal: Error| invalid!("{format} in D3DPOOL_DEFAULT cannot be read back: {}", refusal.reason());
        target = device.create_render_target(&resolved).map_err(unreadable)?;
        device.stretch_rect(surface, None, &target, None, Filter::NONE).map_err(unreadable)?;
    }
    let copy = staging_surface(&device, format, desc.extent)?;
    device.get_render_target_data(&target, &copy)?;
    Ok(copy)
}
