//! Loading a part of a surface or a volume: from memory, from a file, or from another level.

use d3d9_wgpu_assets::image::file::Info;
use d3d9_wgpu_assets::image::{Color, Filter, Kernel, Source, to_colors, transfer};
use d3d9_wgpu_data::format::{Palette, Texels};
use d3d9_wgpu_data::geometry::Region;
use d3d9_wgpu_safe::{Error, Filter as DeviceFilter, Pool, Result, Surface, Usage};
use d3d9_wgpu_sys::d3dx9::{D3DX_DEFAULT, D3DX_FILTER_DITHER, D3DX_FILTER_TRIANGLE};
use d3d9_wgpu_sys::{D3DCOLOR, E_FAIL, invalid};

use super::level::to_rect;
use super::{Area, ImageFile, Level};

/// What a load writes, and how.
pub struct Destination {
    pub level: Level,
    pub area: Area,
    pub palette: Option<Palette>,
    /// It may be `D3DX_DEFAULT`.
    pub filter: u32,
    /// 0 for none.
    pub color_key: D3DCOLOR,
}

/// A part of a level to read.
pub struct Origin {
    pub level: Level,
    pub area: Area,
    pub palette: Option<Palette>,
}

pub(super) fn load_filter(bits: u32) -> Result<Filter> {
    Filter::from_bits(if bits == D3DX_DEFAULT { D3DX_FILTER_TRIANGLE | D3DX_FILTER_DITHER } else { bits })
}

pub(super) fn color_key(key: D3DCOLOR) -> Option<D3DCOLOR> {
    (key != 0).then_some(key)
}

/// All colours of a surface in any pool and format, row after row.
pub fn read_colors(surface: &Surface) -> Result<Vec<Color>> {
    let image = Level::Surface(surface.clone()).read_whole()?;
    to_colors(&Source::whole(image.as_texels(), None))
}

impl Destination {
    fn region(&self) -> Result<Region> {
        let region = self.area.within("destination", self.level.desc()?.extent)?;
        if region.is_empty() && matches!(self.level, Level::Volume(_)) {
            return Err(invalid!("the destination's box is empty"));
        }
        Ok(region)
    }

    /// `region` is inside the texels, and may be empty.
    pub fn load_texels(&self, texels: Texels, region: Region, palette: Option<&Palette>) -> Result {
        let filter = load_filter(self.filter)?;
        let target_region = self.region()?;
        if region.is_empty() || target_region.is_empty() {
            let is_scaled = filter.kernel != Kernel::None;
            return if is_scaled { Err(Error::new(E_FAIL, "an empty area cannot be scaled")) } else { Ok(()) };
        }
        if self.level.desc()?.is_multisampled {
            // Microsoft's D3DX also reports success.
            log::warn!("a multisampled surface can be loaded only from one in D3DPOOL_DEFAULT, so it stays as it was");
            return Ok(());
        }
        let source = Source { texels, region, palette, color_key: color_key(self.color_key) };
        self.level.write(target_region, self.palette.as_ref(), |target| transfer(&source, target, &filter))?;
        self.level.mark_dirty(target_region)
    }

    /// Loads from the largest level of the file's first face. A surface takes only its first slice.
    pub fn load_file(&self, file: &ImageFile, area: Area) -> Result<Info> {
        let picture = file.decode()?;
        let source = picture.source(0, 0);
        let mut region = area.within("source", source.texels.extent)?;
        if matches!(self.level, Level::Surface(_)) {
            region.high[2] = 1;
        }
        self.load_texels(source.texels, region, source.palette)?;
        Ok(picture.info)
    }

    /// The origin may be the destination itself, or another level of its texture.
    pub fn load_level(&self, origin: &Origin) -> Result {
        let region = origin.area.within("source", origin.level.desc()?.extent)?;
        if self.stretch_on_gpu(origin, region)? {
            return Ok(());
        }
        let copy = origin.level.read(region)?;
        self.load_texels(copy.image.as_texels(), copy.region, origin.palette.as_ref())
    }

    /// Uses `StretchRect` where it does the same, which spares a wait for the GPU. It gives whether it did.
    fn stretch_on_gpu(&self, origin: &Origin, from: Region) -> Result<bool> {
        let filter = load_filter(self.filter)?;
        let to = self.region()?;
        let (Level::Surface(source), Level::Surface(target)) = (&origin.level, &self.level) else { return Ok(false) };
        let source_desc = origin.level.desc()?;
        let target_desc = self.level.desc()?;
        let device_filter = match filter.kernel {
            _ if from.extent() == to.extent() => DeviceFilter::NONE,
            Kernel::Point => DeviceFilter::POINT,
            Kernel::Linear => DeviceFilter::LINEAR,
            _ => return Ok(false),
        };
        let device = target.device()?;
        let is_possible = source_desc.pool == Pool::DEFAULT
            && target_desc.usage.contains(Usage::RENDER_TARGET)
            && source_desc.format.is_rgb()
            && target_desc.format.is_rgb()
            && self.color_key == 0
            && !filter.srgb_in
            && !filter.srgb_out
            && !from.is_empty()
            && !to.is_empty()
            && source != target
            && source.device()? == device;
        let stretch = || device.stretch_rect(source, Some(to_rect(from)), target, Some(to_rect(to)), device_filter);
        Ok(is_possible && stretch().is_ok())
    }
}
