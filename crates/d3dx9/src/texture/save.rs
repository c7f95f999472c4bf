//! The bytes of a file, from a part of a level or from a whole texture.

use d3d9_wgpu_assets::image::file::{self, Info, Picture, Shape};
use d3d9_wgpu_assets::image::{Filter, converted};
use d3d9_wgpu_data::format::Palette;
use d3d9_wgpu_safe::Result;
use d3d9_wgpu_sys::d3dx9::{D3DXIFF_DDS, D3DXIMAGE_FILEFORMAT};

use super::{AnyTexture, Level, Origin};

pub fn save_level(origin: &Origin, kind: D3DXIMAGE_FILEFORMAT) -> Result<Vec<u8>> {
    let desc = origin.level.desc()?;
    let region = origin.area.within("source", desc.extent)?;
    let extent = region.extent();
    let copy = origin.level.read(region)?;
    let image = if copy.image.extent == extent {
        copy.image
    } else {
        converted(&copy.source(None), desc.format, extent, &Filter::default())?
    };
    let shape = if matches!(origin.level, Level::Volume(_)) { Shape::Volume } else { Shape::Flat };
    let info = Info { kind, shape, extent, level_count: 1, format: desc.format };
    file::encode(&Picture::new(info, vec![image], origin.palette))
}

/// DDS takes every face and level. The other kinds take the first of each.
pub fn save_texture(texture: &AnyTexture, palette: Option<Palette>, kind: D3DXIMAGE_FILEFORMAT) -> Result<Vec<u8>> {
    let top = texture.level(0, 0)?.desc()?;
    let mut info = Info { kind, shape: Shape::Flat, extent: top.extent, level_count: 1, format: top.format };
    if kind == D3DXIFF_DDS {
        info.shape = texture.shape();
        info.level_count = texture.base().level_count();
    }
    let mut images = Vec::new();
    for face in 0..info.shape.face_count() {
        for level in 0..info.level_count {
            images.push(texture.level(face, level)?.read_whole()?);
        }
    }
    file::encode(&Picture::new(info, images, palette))
}
