//! The kinds of argument that many of these functions share.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_assets::image::file::Info;
use d3d9_wgpu_com::args;
use d3d9_wgpu_data::format::Palette;
use d3d9_wgpu_safe::{Object, Result};
use d3d9_wgpu_sys::d3dx9::D3DXIMAGE_INFO;
use d3d9_wgpu_sys::*;

use crate::text;
use crate::texture::{Area, ImageFile, Level, Origin};

/// # Safety
/// `pointer` is NULL or a living object.
pub unsafe fn object<T: Object>(name: &str, pointer: *mut T::Interface) -> Result<T> {
    // SAFETY: the caller's promise.
    unsafe { T::from_borrowed(pointer) }.ok_or_else(|| args::null(name))
}

/// # Safety
/// `entries` is NULL or points at 256 of them.
pub unsafe fn palette(entries: *const PALETTEENTRY) -> Option<Palette> {
    // SAFETY: the caller's promise.
    unsafe { args::optional(entries.cast()) }
}

/// The three ways to give a file.
#[derive(Clone, Copy)]
pub enum RawFile {
    Narrow(*const c_char),
    Wide(*const WCHAR),
    Memory { data: *const c_void, size: u32 },
}

impl RawFile {
    /// # Safety
    /// The pointer is NULL, or points at a string or at bytes that stay unchanged during `'a`.
    pub unsafe fn open<'a>(self) -> Result<ImageFile<'a>> {
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                Self::Narrow(path) => ImageFile::open(&text::path("pSrcFile", path)?),
                Self::Wide(path) => ImageFile::open(&text::path("pSrcFile", path)?),
                Self::Memory { size: 0, .. } => Err(invalid!("SrcDataSize is 0")),
                Self::Memory { data, size } => {
                    Ok(ImageFile::in_memory(args::slice("pSrcData", data.cast::<u8>(), size as usize)?))
                }
            }
        }
    }
}

/// A rectangle or a box, or NULL for all of a level.
#[derive(Clone, Copy)]
pub enum RawArea {
    Rect(*const RECT),
    Box(*const D3DBOX),
}

impl RawArea {
    /// # Safety
    /// The pointer is NULL or points at its type.
    pub unsafe fn read(self) -> Area {
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                Self::Rect(rect) => args::optional(rect).map_or(Area::Whole, Area::Rect),
                Self::Box(area) => args::optional(area).map_or(Area::Whole, Area::Box),
            }
        }
    }
}

/// A level with its palette and a part of it, which the functions take in this order.
#[derive(Clone, Copy)]
pub enum RawPart {
    Surface(*mut IDirect3DSurface9, *const PALETTEENTRY, *const RECT),
    Volume(*mut IDirect3DVolume9, *const PALETTEENTRY, *const D3DBOX),
}

impl RawPart {
    /// `name` is what a refusal calls the level.
    ///
    /// # Safety
    /// Each pointer is NULL or points at its type, and the palette at 256 entries.
    pub unsafe fn read(self, name: &str) -> Result<Origin> {
        // SAFETY: the caller's promise.
        unsafe {
            Ok(match self {
                Self::Surface(surface, entries, rect) => Origin {
                    level: Level::Surface(object(name, surface)?),
                    area: RawArea::Rect(rect).read(),
                    palette: palette(entries),
                },
                Self::Volume(volume, entries, area) => Origin {
                    level: Level::Volume(object(name, volume)?),
                    area: RawArea::Box(area).read(),
                    palette: palette(entries),
                },
            })
        }
    }
}

pub fn raw_info(info: &Info) -> D3DXIMAGE_INFO {
    D3DXIMAGE_INFO {
        Width: info.extent.width,
        Height: info.extent.height,
        Depth: info.extent.depth,
        MipLevels: info.level_count,
        Format: info.format.id,
        ResourceType: info.shape.resource_type(),
        ImageFileFormat: info.kind,
    }
}
