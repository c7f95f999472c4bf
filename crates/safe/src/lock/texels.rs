//! Guards of surfaces, volumes and the levels of textures, which lend their texels row by row.

use std::ops::Deref;
use std::ptr::{self, NonNull};

use bytemuck::Pod;
use d3d9_wgpu_sys::*;

use super::check_writable;
use super::exclusion::Claim;
use super::layout::{RowLayout, TexelArea};
use crate::{
    BaseTexture, CubeFace, CubeTexture, Error, LockFlags, Object, Result, Surface, Texture, Volume, VolumeTexture,
};

/// The level that a guard unlocks.
#[derive(Clone, Copy)]
pub(crate) enum LockableLevel<'a> {
    Surface(&'a Surface),
    Volume(&'a Volume),
    OfTexture(&'a Texture, u32),
    OfCube(&'a CubeTexture, CubeFace, u32),
    OfVolumeTexture(&'a VolumeTexture, u32),
}

impl LockableLevel<'_> {
    /// Claims the whole texture, because a lock of one level may discard, fetch or move the others.
    fn claim(self) -> Result<Claim> {
        let texture: BaseTexture = match self {
            Self::Surface(surface) => match surface.container() {
                Ok(texture) => texture,
                Err(refusal) if refusal.code() == E_NOINTERFACE => return Claim::new(surface.as_raw().addr()),
                Err(refusal) => return Err(refusal),
            },
            Self::Volume(volume) => volume.container()?,
            Self::OfTexture(texture, _) => texture.cast()?,
            Self::OfCube(texture, ..) => texture.cast()?,
            Self::OfVolumeTexture(texture, _) => texture.cast()?,
        };
        Claim::new(texture.as_raw().addr())
    }

    fn unlock(self) -> Result {
        match self {
            Self::Surface(surface) => surface.raw_unlock(),
            Self::Volume(volume) => volume.raw_unlock(),
            Self::OfTexture(texture, level) => texture.raw_unlock(level),
            Self::OfCube(texture, face, level) => texture.raw_unlock(face, level),
            Self::OfVolumeTexture(texture, level) => texture.raw_unlock(level),
        }
    }
}

/// What `LockRect` or `LockBox` fills.
pub(crate) trait Locked: Default {
    fn as_box(&self) -> D3DLOCKED_BOX;
}

impl Locked for D3DLOCKED_RECT {
    fn as_box(&self) -> D3DLOCKED_BOX {
        D3DLOCKED_BOX { RowPitch: self.Pitch, SlicePitch: 0, pBits: self.pBits }
    }
}

impl Locked for D3DLOCKED_BOX {
    fn as_box(&self) -> D3DLOCKED_BOX {
        *self
    }
}

/// A rectangle or box of texels, locked for reading. It unlocks when it is dropped.
///
/// Rows are counted from the top of the locked area, slice after slice. In a block format a row is a row of blocks, and
/// in a planar one the rows of chroma follow those of luma.
#[must_use = "the texels are unlocked when the guard is dropped"]
pub struct TexelReadLock<'a> {
    level: LockableLevel<'a>,
    bytes: NonNull<[u8]>,
    layout: RowLayout,
    /// A field is dropped after `drop` has run, so the claim outlasts the unlock.
    _claim: Claim,
}

/// A rectangle or box of texels, locked for writing. It reads as a [`TexelReadLock`] does.
#[must_use = "the texels are unlocked when the guard is dropped"]
pub struct TexelLock<'a>(TexelReadLock<'a>);

/// # Safety
/// `call` locks `area` of `level`.
unsafe fn lock<'a, L: Locked>(
    level: LockableLevel<'a>,
    area: &TexelArea,
    call: impl FnOnce(*mut L) -> Result,
) -> Result<TexelReadLock<'a>> {
    let claim = level.claim()?;
    let locked = crate::marshal::output(call)?.as_box();
    if let Some(layout) = area.layout(locked.RowPitch, locked.SlicePitch)
        && let Some(bytes) = NonNull::new(ptr::slice_from_raw_parts_mut(locked.pBits.cast(), layout.span))
    {
        return Ok(TexelReadLock { level, bytes, layout, _claim: claim });
    }
    level.unlock()?;
    Err(Error::new(E_FAIL, format_args!("the lock gave {locked:?}, which cannot hold the area")))
}

/// # Safety
/// `call` locks `area` of `level` with the flags that it is given.
pub(crate) unsafe fn lock_texels<'a, L: Locked>(
    level: LockableLevel<'a>,
    area: &TexelArea,
    flags: LockFlags,
    call: impl FnOnce(*mut L, u32) -> Result,
) -> Result<TexelLock<'a>> {
    check_writable(flags)?;
    // SAFETY: the caller's promise.
    unsafe { lock(level, area, |locked| call(locked, flags.bits())) }.map(TexelLock)
}

/// # Safety
/// As for [`lock_texels`].
pub(crate) unsafe fn read_texels<'a, L: Locked>(
    level: LockableLevel<'a>,
    area: &TexelArea,
    call: impl FnOnce(*mut L, u32) -> Result,
) -> Result<TexelReadLock<'a>> {
    // SAFETY: the caller's promise.
    unsafe { lock(level, area, |locked| call(locked, D3DLOCK_READONLY)) }
}

impl TexelReadLock<'_> {
    /// The bytes from a row to the next.
    pub fn pitch(&self) -> usize {
        self.layout.pitch
    }

    /// The bytes from a slice of a volume to the next.
    pub fn slice_pitch(&self) -> usize {
        self.layout.slice_pitch
    }

    /// The rows of all slices together.
    pub fn row_count(&self) -> usize {
        self.layout.rows * self.layout.slices
    }

    /// From the first byte of the first row to the last byte of the last, with whatever lies between the rows.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the span is inside the locked level, and the claim keeps every other guard and call away from it.
        unsafe { self.bytes.as_ref() }
    }

    /// One row, as texels, blocks or bytes.
    ///
    /// # Panics
    /// If there is no such row, or its length or address does not suit a `T`.
    #[track_caller]
    pub fn row<T: Pod>(&self, index: usize) -> &[T] {
        bytemuck::cast_slice(&self.bytes()[self.layout.row(index)])
    }

    /// Each [`row`](Self::row) in turn.
    pub fn rows<T: Pod>(&self) -> impl Iterator<Item = &[T]> {
        (0..self.row_count()).map(|index| self.row(index))
    }

    /// A copy of all rows, with nothing between them. A `T` may have any alignment.
    pub fn to_vec<T: Pod>(&self) -> Vec<T> {
        let packed = self.rows::<u8>().collect::<Vec<_>>().concat();
        bytemuck::pod_collect_to_vec(&packed)
    }
}

impl TexelLock<'_> {
    /// [`TexelReadLock::bytes`], to write.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for reading, and the lock is not read-only.
        unsafe { self.0.bytes.as_mut() }
    }

    /// [`TexelReadLock::row`], to write.
    #[track_caller]
    pub fn row_mut<T: Pod>(&mut self, index: usize) -> &mut [T] {
        let row = self.0.layout.row(index);
        bytemuck::cast_slice_mut(&mut self.bytes_mut()[row])
    }

    /// Each [`row_mut`](Self::row_mut) in turn.
    pub fn rows_mut<T: Pod>(&mut self) -> impl Iterator<Item = &mut [T]> {
        let RowLayout { row_bytes, rows, slices, pitch, slice_pitch, span } = self.0.layout;
        let slice_step = if slices > 1 { slice_pitch } else { span };
        self.bytes_mut()
            .chunks_mut(slice_step)
            .flat_map(move |slice| slice.chunks_mut(pitch).take(rows))
            .map(move |row| bytemuck::cast_slice_mut(&mut row[..row_bytes]))
    }

    /// Fills the area from rows that have nothing between them.
    ///
    /// # Panics
    /// If `texels` has another size than the area.
    #[track_caller]
    pub fn copy_from_slice<T: Pod>(&mut self, texels: &[T]) {
        let source: &[u8] = bytemuck::cast_slice(texels);
        let row_bytes = self.0.layout.row_bytes;
        assert_eq!(source.len(), row_bytes * self.row_count(), "the texels and the locked area differ in bytes");
        for (row, source) in self.rows_mut().zip(source.chunks_exact(row_bytes)) {
            row.copy_from_slice(source);
        }
    }
}

impl<'a> Deref for TexelLock<'a> {
    type Target = TexelReadLock<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Drop for TexelReadLock<'_> {
    fn drop(&mut self) {
        // Only a device that is lost or out of memory refuses, and its next present says so.
        _ = self.level.unlock();
    }
}

/// A GDI device context that draws on a surface. It counts as a lock, and is released when it is dropped.
#[must_use = "the context is released when the guard is dropped"]
pub struct DeviceContext<'a> {
    surface: &'a Surface,
    handle: HDC,
    _claim: Claim,
}

impl<'a> DeviceContext<'a> {
    pub(crate) fn new(surface: &'a Surface) -> Result<Self> {
        let claim = LockableLevel::Surface(surface).claim()?;
        Ok(Self { surface, handle: surface.raw_get_dc()?, _claim: claim })
    }

    /// The `HDC`, which is valid for as long as the guard is.
    pub fn as_raw(&self) -> HDC {
        self.handle
    }
}

impl Drop for DeviceContext<'_> {
    fn drop(&mut self) {
        // SAFETY: the handle is this surface's, and is not used again.
        _ = unsafe { self.surface.raw_release_dc(self.handle) };
    }
}
