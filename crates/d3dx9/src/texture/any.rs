//! The three kinds of texture as one type. Each is some faces of some levels, so most code need not know which it has.

use d3d9_wgpu_assets::image::file::Shape;
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_safe::*;

use super::Level;

/// A texture to create, exactly as the device will be asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub shape: Shape,
    pub extent: Extent,
    pub level_count: u32,
    pub usage: Usage,
    pub format: Format,
    pub pool: Pool,
}

#[derive(Clone, Debug)]
pub enum AnyTexture {
    Flat(Texture),
    Cube(CubeTexture),
    Volume(VolumeTexture),
}

impl AnyTexture {
    pub fn create(device: &Device, plan: &Plan) -> Result<Self> {
        let Plan { shape, extent: Extent { width, height, depth }, level_count: levels, usage, format, pool } = *plan;
        match shape {
            Shape::Flat => {
                device.create_texture(&TextureDesc { width, height, levels, usage, format, pool }).map(Self::Flat)
            }
            Shape::Cube => device
                .create_cube_texture(&CubeTextureDesc { edge: width, levels, usage, format, pool })
                .map(Self::Cube),
            Shape::Volume => {
                let desc = VolumeTextureDesc { width, height, depth, levels, usage, format, pool };
                device.create_volume_texture(&desc).map(Self::Volume)
            }
        }
    }

    pub fn from_base(texture: &BaseTexture) -> Result<Self> {
        match texture.resource_type() {
            ResourceType::CUBE_TEXTURE => texture.cast().map(Self::Cube),
            ResourceType::VOLUME_TEXTURE => texture.cast().map(Self::Volume),
            _ => texture.cast().map(Self::Flat),
        }
    }

    pub fn base(&self) -> &BaseTexture {
        match self {
            Self::Flat(texture) => texture,
            Self::Cube(texture) => texture,
            Self::Volume(texture) => texture,
        }
    }

    /// The pointer of its own interface, with a reference that the receiver has to release.
    pub fn into_raw(self) -> *mut std::ffi::c_void {
        self.base().clone().into_raw().cast()
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Flat(_) => Shape::Flat,
            Self::Cube(_) => Shape::Cube,
            Self::Volume(_) => Shape::Volume,
        }
    }

    /// What it was created as, but for the levels that `Usage::AUTO_MIPMAP` hides.
    pub fn plan(&self) -> Result<Plan> {
        let top = self.level(0, 0)?.desc()?;
        Ok(Plan {
            shape: self.shape(),
            extent: top.extent,
            level_count: self.base().level_count(),
            usage: top.usage,
            format: Format(top.format.id),
            pool: top.pool,
        })
    }

    /// Only a cube has faces other than 0.
    pub fn level(&self, face: u32, level: u32) -> Result<Level> {
        match self {
            Self::Flat(texture) => texture.surface_level(level).map(Level::Surface),
            Self::Cube(texture) => texture.cube_map_surface(CubeFace(face), level).map(Level::Surface),
            Self::Volume(texture) => texture.volume_level(level).map(Level::Volume),
        }
    }

    /// Marks a part of level 0, or with `None` all of a face, for the next upload.
    pub(super) fn mark_dirty(&self, face: u32, part: Option<Box3>) -> Result {
        let rect = part.map(super::level::front_of);
        match self {
            Self::Flat(texture) => texture.add_dirty_rect(rect),
            Self::Cube(texture) => texture.add_dirty_rect(CubeFace(face), rect),
            Self::Volume(texture) => texture.add_dirty_box(part),
        }
    }

    /// Lets `write` replace every level. If they cannot be locked it gets a twin in system memory, which is then copied.
    pub(super) fn rewrite(&self, write: impl FnOnce(&Self) -> Result) -> Result {
        let plan = self.plan()?;
        if plan.pool != Pool::DEFAULT || plan.usage.intersects(Usage::DYNAMIC | Usage::DEPTH_STENCIL) {
            return write(self);
        }
        let device = self.base().device()?;
        let twin = Self::create(&device, &Plan { usage: Usage::empty(), pool: Pool::SYSTEM_MEM, ..plan })?;
        write(&twin)?;
        device.update_texture(twin.base(), self.base())
    }
}
