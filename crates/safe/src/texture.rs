//! Textures: chains of levels that a sampler reads.
//!
//! Outside the default pool, a texture remembers which regions of level 0 are dirty, and an upload copies only those.
//! A lock marks its own area, unless it has `NO_DIRTY_UPDATE`.

use d3d9_wgpu_sys::*;

use crate::lock::{LockableLevel, TexelArea, lock_texels, read_texels, while_unlocked};
use crate::marshal::{optional_input, output};
use crate::object::{receive, wrapper};
use crate::{
    Box3, CubeFace, Filter, LockFlags, Rect, Resource, Result, Surface, SurfaceDesc, TexelLock, TexelReadLock, Volume,
    VolumeDesc,
};

wrapper! {
    /// `IDirect3DBaseTexture9`: a texture of any shape. [`cast`](crate::Object::cast) finds out which.
    BaseTexture(IDirect3DBaseTexture9): Resource
}

impl BaseTexture {
    pub fn level_count(&self) -> u32 {
        unsafe { self.0.GetLevelCount() }
    }

    /// Sets the largest level of a managed texture that the GPU keeps. It gives the old one.
    pub fn set_lod(&self, level: u32) -> Result<u32> {
        while_unlocked("SetLOD", || Ok(unsafe { self.0.SetLOD(level) }))
    }

    pub fn lod(&self) -> u32 {
        unsafe { self.0.GetLOD() }
    }

    /// Sets the filter by which `Usage::AUTO_MIPMAP` makes the levels.
    pub fn set_auto_gen_filter_type(&self, filter: Filter) -> Result {
        while_unlocked("SetAutoGenFilterType", || unsafe { self.0.SetAutoGenFilterType(filter.0) })
    }

    pub fn auto_gen_filter_type(&self) -> Filter {
        Filter(unsafe { self.0.GetAutoGenFilterType() })
    }

    /// Makes the hidden levels of a texture with `Usage::AUTO_MIPMAP` again.
    pub fn generate_mip_sub_levels(&self) -> Result {
        while_unlocked("GenerateMipSubLevels", || {
            unsafe { self.0.GenerateMipSubLevels() };
            Ok(())
        })
    }
}

wrapper! {
    /// `IDirect3DTexture9`: a 2D texture.
    Texture(IDirect3DTexture9): BaseTexture
}

impl Texture {
    pub fn level_desc(&self, level: u32) -> Result<SurfaceDesc> {
        output(|desc| unsafe { self.0.GetLevelDesc(level, desc) }).map(SurfaceDesc::from_raw)
    }

    pub fn surface_level(&self, level: u32) -> Result<Surface> {
        unsafe { receive(|surface| self.0.GetSurfaceLevel(level, surface)) }
    }

    /// Locks a rectangle, or with `None` the whole level, for writing. It lies inside the level, on whole blocks.
    pub fn lock_rect(&self, level: u32, rect: Option<Rect>, flags: LockFlags) -> Result<TexelLock<'_>> {
        let area = TexelArea::of_surface(&self.level_desc(level)?, rect)?;
        let call = |locked, flags| unsafe { self.0.LockRect(level, locked, optional_input(&rect), flags) };
        unsafe { lock_texels(LockableLevel::OfTexture(self, level), &area, flags, call) }
    }

    /// Locks a rectangle with `READ_ONLY`.
    pub fn read_rect(&self, level: u32, rect: Option<Rect>) -> Result<TexelReadLock<'_>> {
        let area = TexelArea::of_surface(&self.level_desc(level)?, rect)?;
        let call = |locked, flags| unsafe { self.0.LockRect(level, locked, optional_input(&rect), flags) };
        unsafe { read_texels(LockableLevel::OfTexture(self, level), &area, call) }
    }

    /// Marks a rectangle of level 0, or with `None` everything, for the next upload.
    pub fn add_dirty_rect(&self, rect: Option<Rect>) -> Result {
        unsafe { self.0.AddDirtyRect(optional_input(&rect)) }
    }

    pub(crate) fn raw_unlock(&self, level: u32) -> Result {
        unsafe { self.0.UnlockRect(level) }
    }
}

wrapper! {
    /// `IDirect3DCubeTexture9`: six square faces.
    CubeTexture(IDirect3DCubeTexture9): BaseTexture
}

impl CubeTexture {
    pub fn level_desc(&self, level: u32) -> Result<SurfaceDesc> {
        output(|desc| unsafe { self.0.GetLevelDesc(level, desc) }).map(SurfaceDesc::from_raw)
    }

    pub fn cube_map_surface(&self, face: CubeFace, level: u32) -> Result<Surface> {
        unsafe { receive(|surface| self.0.GetCubeMapSurface(face.0, level, surface)) }
    }

    /// As [`Texture::lock_rect`], for one face.
    pub fn lock_rect(&self, face: CubeFace, level: u32, rect: Option<Rect>, flags: LockFlags) -> Result<TexelLock<'_>> {
        let area = TexelArea::of_surface(&self.level_desc(level)?, rect)?;
        let call = |locked, flags| unsafe { self.0.LockRect(face.0, level, locked, optional_input(&rect), flags) };
        unsafe { lock_texels(LockableLevel::OfCube(self, face, level), &area, flags, call) }
    }

    /// As [`Texture::read_rect`], for one face.
    pub fn read_rect(&self, face: CubeFace, level: u32, rect: Option<Rect>) -> Result<TexelReadLock<'_>> {
        let area = TexelArea::of_surface(&self.level_desc(level)?, rect)?;
        let call = |locked, flags| unsafe { self.0.LockRect(face.0, level, locked, optional_input(&rect), flags) };
        unsafe { read_texels(LockableLevel::OfCube(self, face, level), &area, call) }
    }

    /// As [`Texture::add_dirty_rect`], for one face.
    pub fn add_dirty_rect(&self, face: CubeFace, rect: Option<Rect>) -> Result {
        unsafe { self.0.AddDirtyRect(face.0, optional_input(&rect)) }
    }

    pub(crate) fn raw_unlock(&self, face: CubeFace, level: u32) -> Result {
        unsafe { self.0.UnlockRect(face.0, level) }
    }
}

wrapper! {
    /// `IDirect3DVolumeTexture9`: a 3D texture.
    VolumeTexture(IDirect3DVolumeTexture9): BaseTexture
}

impl VolumeTexture {
    pub fn level_desc(&self, level: u32) -> Result<VolumeDesc> {
        output(|desc| unsafe { self.0.GetLevelDesc(level, desc) }).map(VolumeDesc::from_raw)
    }

    pub fn volume_level(&self, level: u32) -> Result<Volume> {
        unsafe { receive(|volume| self.0.GetVolumeLevel(level, volume)) }
    }

    /// Locks a box, or with `None` the whole level, for writing. It lies inside the level, on whole blocks.
    pub fn lock_box(&self, level: u32, part: Option<Box3>, flags: LockFlags) -> Result<TexelLock<'_>> {
        let area = TexelArea::of_volume(&self.level_desc(level)?, part)?;
        let call = |locked, flags| unsafe { self.0.LockBox(level, locked, optional_input(&part), flags) };
        unsafe { lock_texels(LockableLevel::OfVolumeTexture(self, level), &area, flags, call) }
    }

    /// Locks a box with `READ_ONLY`.
    pub fn read_box(&self, level: u32, part: Option<Box3>) -> Result<TexelReadLock<'_>> {
        let area = TexelArea::of_volume(&self.level_desc(level)?, part)?;
        let call = |locked, flags| unsafe { self.0.LockBox(level, locked, optional_input(&part), flags) };
        unsafe { read_texels(LockableLevel::OfVolumeTexture(self, level), &area, call) }
    }

    /// Marks a box of level 0, or with `None` everything, for the next upload.
    pub fn add_dirty_box(&self, part: Option<Box3>) -> Result {
        unsafe { self.0.AddDirtyBox(optional_input(&part)) }
    }

    pub(crate) fn raw_unlock(&self, level: u32) -> Result {
        unsafe { self.0.UnlockBox(level) }
    }
}
