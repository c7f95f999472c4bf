//! The `Check…` calls.
//!
//! A use of a format is offered if the format's row in the table allows it, and the adapter can do it with the storage
//! that the format gets. Creating a resource asks the same question, so the two cannot disagree.

use super::{Direct3D, unavailable};
use crate::error::{Result, invalid};
use crate::format::{Format, Uses, four_cc};
use crate::geometry::Extent;
use crate::resource::Shape;
use crate::sys::*;

pub const DISPLAY_FORMATS: [D3DFORMAT; 2] = [D3DFMT_X8R8G8B8, D3DFMT_R5G6B5];

fn find(id: D3DFORMAT) -> Result<&'static Format> {
    Format::find(id).ok_or_else(|| unavailable(format_args!("format {id:#x} is unknown")))
}

fn check_display_format(format: D3DFORMAT) -> Result {
    match format {
        D3DFMT_UNKNOWN => Err(invalid!("AdapterFormat is D3DFMT_UNKNOWN")),
        D3DFMT_X8R8G8B8 | D3DFMT_R5G6B5 | D3DFMT_X1R5G5B5 => Ok(()),
        _ => Err(unavailable(format_args!("AdapterFormat {format} is not a display's"))),
    }
}

impl Direct3D {
    /// Whether a resource of this shape can have `format` with `usage`, which may hold query flags.
    pub(super) fn supports(&self, format: &Format, shape: Shape, usage: u32) -> bool {
        let support = self.support();
        let uses = format.uses;
        let Some(storage) = support.storage(format, Extent::new_2d(4, 4), shape == Shape::Volume) else { return false };
        let stored = storage.format;
        let is_attachment = usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL) != 0;
        let fits_shape = match shape {
            Shape::Surface => is_attachment || uses.contains(Uses::PLAIN),
            Shape::Texture2D => uses.contains(Uses::TEXTURE),
            Shape::Cube => uses.contains(Uses::CUBE_AND_VOLUME),
            Shape::Volume => uses.contains(Uses::CUBE_AND_VOLUME) && !is_attachment,
        };
        let is_target = (uses.contains(Uses::TARGET) || shape == Shape::Surface && uses.contains(Uses::BACK_BUFFER))
            && support.can_render(stored);
        let is_readable = !uses.contains(Uses::LOCKABLE) || support.can_download_depth();
        let is_sampled = shape != Shape::Surface;
        let conditions = [
            (D3DUSAGE_RENDERTARGET, is_target),
            (D3DUSAGE_DEPTHSTENCIL, uses.contains(Uses::DEPTH_STENCIL) && is_readable),
            (D3DUSAGE_DMAP, false),
            (D3DUSAGE_QUERY_LEGACYBUMPMAP, uses.contains(Uses::BUMP_MAP)),
            (D3DUSAGE_QUERY_SRGBREAD, uses.contains(Uses::SRGB_READ)),
            (D3DUSAGE_QUERY_SRGBWRITE, uses.contains(Uses::SRGB_WRITE) && (is_sampled || is_attachment)),
            (D3DUSAGE_QUERY_FILTER, format.is_depth() || support.can_filter(stored)),
            (D3DUSAGE_QUERY_POSTPIXELSHADER_BLENDING, is_target && support.can_blend(stored)),
            (D3DUSAGE_QUERY_VERTEXTEXTURE, is_sampled),
        ];
        fits_shape && conditions.into_iter().all(|(flag, holds)| usage & flag == 0 || holds)
    }

    pub fn check_format(
        &self,
        display: D3DFORMAT,
        usage: u32,
        resource: D3DRESOURCETYPE,
        id: D3DFORMAT,
    ) -> Result<HRESULT> {
        check_display_format(display)?;
        let shape = match resource {
            D3DRTYPE_SURFACE => Shape::Surface,
            D3DRTYPE_TEXTURE => Shape::Texture2D,
            D3DRTYPE_CUBETEXTURE => Shape::Cube,
            D3DRTYPE_VOLUME | D3DRTYPE_VOLUMETEXTURE => Shape::Volume,
            _ => return Err(invalid!("RType {resource} is not a surface, a volume or a texture")),
        };
        // Drivers announce their extensions as formats.
        let resolves_depth = id == four_cc(b"RESZ") && self.support().shading.reads_multisampled_depth;
        if shape == Shape::Surface && (resolves_depth || id == four_cc(b"ATOC") || id == four_cc(b"INST")) {
            return Ok(D3D_OK);
        }
        let format = find(id)?;
        if !self.supports(format, shape, usage) {
            return Err(unavailable(format_args!("{format} cannot be a {shape:?} resource with usage {usage:#x}")));
        }
        let generates = matches!(shape, Shape::Texture2D | Shape::Cube) && self.support().generates_mipmaps(format);
        Ok(if usage & D3DUSAGE_AUTOGENMIPMAP != 0 && !generates { D3DOK_NOAUTOGEN } else { D3D_OK })
    }

    pub fn check_back_buffer(&self, display: D3DFORMAT, back_buffer: D3DFORMAT, windowed: bool) -> Result {
        check_display_format(display).map_err(|refusal| unavailable(refusal.reason()))?;
        let format = find(if windowed && back_buffer == D3DFMT_UNKNOWN { display } else { back_buffer })?;
        let matches_display = format.id == display || (format.id, display) == (D3DFMT_A8R8G8B8, D3DFMT_X8R8G8B8);
        if format.uses.contains(Uses::BACK_BUFFER)
            && (windowed || matches_display && DISPLAY_FORMATS.contains(&display))
        {
            return Ok(());
        }
        Err(unavailable(format_args!("{format} cannot be a back buffer on a display of format {display}")))
    }

    /// The number of quality levels.
    pub fn check_multisampling(&self, id: D3DFORMAT, kind: D3DMULTISAMPLE_TYPE) -> Result<u32> {
        if id == D3DFMT_UNKNOWN || kind > D3DMULTISAMPLE_16_SAMPLES {
            return Err(invalid!("SurfaceFormat is D3DFMT_UNKNOWN, or MultiSampleType {kind} is past 16 samples"));
        }
        if kind == D3DMULTISAMPLE_NONE {
            return Ok(1);
        }
        let format = find(id)?;
        match (0..).take_while(|quality| self.support().sample_count(format, kind, *quality).is_some()).count() {
            0 => Err(unavailable(format_args!("{format} has no MultiSampleType {kind} on this adapter"))),
            qualities => Ok(qualities as u32),
        }
    }

    pub fn check_depth_match(&self, display: D3DFORMAT, target: D3DFORMAT, depth: D3DFORMAT) -> Result {
        self.check_format(display, D3DUSAGE_RENDERTARGET, D3DRTYPE_SURFACE, target)?;
        self.check_format(display, D3DUSAGE_DEPTHSTENCIL, D3DRTYPE_SURFACE, depth)?;
        Ok(())
    }

    pub fn check_conversion(&self, source: D3DFORMAT, target: D3DFORMAT) -> Result {
        if source == target {
            return Ok(());
        }
        let source = find(source)?;
        let target = find(target)?;
        let is_color = source.is_rgb() || source.is_yuv();
        if is_color && target.is_rgb() && self.supports(target, Shape::Surface, D3DUSAGE_RENDERTARGET) {
            return Ok(());
        }
        Err(unavailable(format_args!("{source} is not converted to {target}")))
    }
}
