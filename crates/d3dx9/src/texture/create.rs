//! A new texture from a file. What the application leaves open follows from the file, the levels that the file has are
//! loaded, and the rest are made from the last of those.

use d3d9_wgpu_assets::image::file::{Info, Picture, Shape};
use d3d9_wgpu_assets::image::{Filter, Kernel, Source, choice, palette, transfer};
use d3d9_wgpu_data::format::Palette;
use d3d9_wgpu_safe::{Device, Error, Result};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::*;

use super::load::{color_key, load_filter};
use super::mipmaps::Chain;
use super::{AnyTexture, ImageFile, Plan, Request};

/// How a file's texels get into the texture. The filters may be `D3DX_DEFAULT`.
#[derive(Clone, Copy, Debug)]
pub struct Loading {
    pub filter: u32,
    /// It also holds `D3DX_SKIP_DDS_MIP_LEVELS`.
    pub mip_filter: u32,
    /// 0 for none.
    pub color_key: D3DCOLOR,
    /// Whether the application takes a palette. Without one it could not use a texture of indices.
    pub takes_palette: bool,
}

impl Default for Loading {
    fn default() -> Self {
        Self { filter: D3DX_DEFAULT, mip_filter: D3DX_DEFAULT, color_key: 0, takes_palette: false }
    }
}

impl Loading {
    fn skipped_levels(&self) -> u32 {
        match self.mip_filter {
            D3DX_DEFAULT => 0,
            bits => bits >> D3DX_SKIP_DDS_MIP_LEVELS_SHIFT & D3DX_SKIP_DDS_MIP_LEVELS_MASK,
        }
    }

    /// D3DX never refuses this one.
    fn mip_filter(&self) -> Filter {
        let bits = self.mip_filter % (D3DX_FILTER_SRGB_OUT << 1);
        Filter::from_bits(bits).unwrap_or(Filter { kernel: Kernel::Box, ..Filter::default() })
    }
}

pub struct Loaded {
    pub texture: AnyTexture,
    /// Of the file, less the levels that were skipped.
    pub info: Info,
    /// The file's, or all white.
    pub palette: Palette,
}

/// The request's sizes may also be 0, `D3DX_DEFAULT_NONPOW2` or `D3DX_FROM_FILE`, and its format `D3DFMT_FROM_FILE`.
pub fn create_from_file(device: &Device, file: &ImageFile, request: &Request, loading: &Loading) -> Result<Loaded> {
    let filter = load_filter(loading.filter)?;
    let mut picture = file.decode()?;
    if request.shape == Shape::Cube && picture.info.shape != Shape::Cube {
        return Err(file.named(&Error::new(E_FAIL, "it holds no cube texture")));
    }
    picture.skip_levels(loading.skipped_levels());
    let plan = filled_in(request, &picture, loading)?.plan(device)?;
    check_exact(request, &plan, &picture.info).map_err(|refusal| file.named(&refusal))?;

    let mut palette = picture.palette.as_deref().copied();
    if let Some(palette) = &mut palette
        && let Some(key) = color_key(loading.color_key)
    {
        *palette = palette::keyed(palette, key);
    }
    let texture = AnyTexture::create(device, &plan)?;
    texture.rewrite(|texture| {
        let last_given = picture.info.level_count.min(texture.base().level_count()) - 1;
        for face in 0..plan.shape.face_count() {
            let source = |level| {
                let mut source = Source { color_key: color_key(loading.color_key), ..picture.source(face, level) };
                if plan.shape != Shape::Volume {
                    source.region.high[2] = 1;
                }
                source
            };
            let palette = palette.as_ref();
            for level in 0..last_given {
                texture.level(face, level)?.write_whole(palette, |target| transfer(&source(level), target, &filter))?;
            }
            let chain = Chain { texture, face, palette, mip_filter: loading.mip_filter() };
            chain.load_from(last_given, &source(last_given), &filter)?;
        }
        Ok(())
    })?;
    Ok(Loaded { texture, info: picture.info, palette: palette.unwrap_or(palette::WHITE) })
}

/// The request with what it leaves to the file.
fn filled_in(request: &Request, picture: &Picture, loading: &Loading) -> Result<Request> {
    let info = &picture.info;
    let side = |asked: u32, given: u32| match asked {
        0 | D3DX_DEFAULT => given.next_power_of_two(),
        D3DX_DEFAULT_NONPOW2 | D3DX_FROM_FILE => given,
        _ => asked,
    };
    Ok(Request {
        width: side(request.width, info.extent.width),
        height: side(request.height, info.extent.height),
        depth: side(request.depth, info.extent.depth),
        level_count: if request.level_count == D3DX_FROM_FILE { info.level_count } else { request.level_count },
        format: wanted_format(request, picture, loading)?,
        ..*request
    })
}

fn wanted_format(request: &Request, picture: &Picture, loading: &Loading) -> Result<D3DFORMAT> {
    let own = picture.info.format;
    let can_keep_indices = own.is_palettized() && loading.takes_palette;
    Ok(match request.format {
        D3DFMT_FROM_FILE if own.is_palettized() && !can_keep_indices => {
            return Err(invalid!("the file's own format has a palette, but pPalette is NULL"));
        }
        D3DFMT_FROM_FILE => own.id,
        D3DFMT_P8 | D3DFMT_A8P8 if can_keep_indices => request.format,
        // Windows' drivers have no textures of indices, so a game that does not ask for one sets no palette.
        D3DFMT_UNKNOWN | D3DX_DEFAULT if can_keep_indices && request.pool != D3DPOOL_SCRATCH => D3DFMT_A8R8G8B8,
        D3DFMT_UNKNOWN | D3DX_DEFAULT if can_keep_indices => own.id,
        D3DFMT_UNKNOWN | D3DX_DEFAULT | D3DFMT_P8 | D3DFMT_A8P8 => {
            let natural = picture.natural_format();
            if loading.color_key == 0 { natural.id } else { choice::with_alpha(natural).id }
        }
        asked => asked,
    })
}

/// Refuses a plan that departs from the file where the application asked for the file's own value.
fn check_exact(request: &Request, plan: &Plan, info: &Info) -> Result {
    let padded = |format| if format == D3DFMT_R8G8B8 { D3DFMT_X8R8G8B8 } else { format };
    let values = [
        ("width", request.width, plan.extent.width, info.extent.width),
        ("height", request.height, plan.extent.height, info.extent.height),
        ("depth", request.depth, plan.extent.depth, info.extent.depth),
        ("count of levels", request.level_count, plan.level_count, info.level_count),
        ("format", request.format, padded(plan.format.0), padded(info.format.id)),
    ];
    match values.into_iter().find(|&(_, asked, planned, given)| asked == D3DX_FROM_FILE && planned != given) {
        Some((what, ..)) => {
            Err(Error::new(D3DERR_NOTAVAILABLE, format_args!("no texture can have the file's own {what}")))
        }
        None => Ok(()),
    }
}
