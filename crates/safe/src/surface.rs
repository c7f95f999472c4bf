//! Single images: a surface has two dimensions and a volume three. Either may be a level of a texture.

use d3d9_wgpu_com::owned::Interface;
use d3d9_wgpu_sys::*;

use crate::lock::{LockableLevel, TexelArea, lock_texels, read_texels};
use crate::marshal::{count, if_found, optional_input, output};
use crate::object::{receive, wrapper};
use crate::resource::{POINTER_SIZE, read_private_data};
use crate::{
    Box3, Device, DeviceContext, LockFlags, Object, Rect, Resource, Result, SurfaceDesc, TexelLock, TexelReadLock,
    Unknown, VolumeDesc,
};

wrapper! {
    /// `IDirect3DSurface9`: a level of a texture, a back buffer, a target or an off-screen plain surface.
    Surface(IDirect3DSurface9): Resource
}

impl Surface {
    pub fn desc(&self) -> Result<SurfaceDesc> {
        output(|desc| unsafe { self.0.GetDesc(desc) }).map(SurfaceDesc::from_raw)
    }

    /// The texture, swap chain or device that the surface belongs to, or `E_NOINTERFACE` if that is no `T`.
    pub fn container<T: Object>(&self) -> Result<T> {
        unsafe {
            receive(|container: *mut *mut T::Interface| self.0.GetContainer(&T::Interface::IID, container.cast()))
        }
    }

    /// Locks a rectangle, or with `None` everything, for writing. It lies inside the surface, on whole blocks.
    pub fn lock_rect(&self, rect: Option<Rect>, flags: LockFlags) -> Result<TexelLock<'_>> {
        let area = TexelArea::of_surface(&self.desc()?, rect)?;
        let level = LockableLevel::Surface(self);
        unsafe {
            lock_texels(level, &area, flags, |locked, flags| self.0.LockRect(locked, optional_input(&rect), flags))
        }
    }

    /// Locks a rectangle with `READ_ONLY`.
    pub fn read_rect(&self, rect: Option<Rect>) -> Result<TexelReadLock<'_>> {
        let area = TexelArea::of_surface(&self.desc()?, rect)?;
        let level = LockableLevel::Surface(self);
        unsafe { read_texels(level, &area, |locked, flags| self.0.LockRect(locked, optional_input(&rect), flags)) }
    }

    /// `GetDC`.
    pub fn device_context(&self) -> Result<DeviceContext<'_>> {
        DeviceContext::new(self)
    }

    pub(crate) fn raw_unlock(&self) -> Result {
        unsafe { self.0.UnlockRect() }
    }

    pub(crate) fn raw_get_dc(&self) -> Result<HDC> {
        output(|handle| unsafe { self.0.GetDC(handle) })
    }

    /// # Safety
    /// `handle` comes from [`Surface::raw_get_dc`], and is not used again.
    pub(crate) unsafe fn raw_release_dc(&self, handle: HDC) -> Result {
        unsafe { self.0.ReleaseDC(handle) }
    }
}

wrapper! {
    /// `IDirect3DVolume9`: a level of a volume texture. Direct3D does not count it as a [`Resource`].
    Volume(IDirect3DVolume9): Unknown
}

impl Volume {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    pub fn desc(&self) -> Result<VolumeDesc> {
        output(|desc| unsafe { self.0.GetDesc(desc) }).map(VolumeDesc::from_raw)
    }

    /// The texture that the volume belongs to.
    pub fn container<T: Object>(&self) -> Result<T> {
        unsafe {
            receive(|container: *mut *mut T::Interface| self.0.GetContainer(&T::Interface::IID, container.cast()))
        }
    }

    /// Locks a box, or with `None` everything, for writing. It lies inside the volume, on whole blocks.
    pub fn lock_box(&self, part: Option<Box3>, flags: LockFlags) -> Result<TexelLock<'_>> {
        let area = TexelArea::of_volume(&self.desc()?, part)?;
        let level = LockableLevel::Volume(self);
        unsafe {
            lock_texels(level, &area, flags, |locked, flags| self.0.LockBox(locked, optional_input(&part), flags))
        }
    }

    /// Locks a box with `READ_ONLY`.
    pub fn read_box(&self, part: Option<Box3>) -> Result<TexelReadLock<'_>> {
        let area = TexelArea::of_volume(&self.desc()?, part)?;
        let level = LockableLevel::Volume(self);
        unsafe { read_texels(level, &area, |locked, flags| self.0.LockBox(locked, optional_input(&part), flags)) }
    }

    /// As [`Resource::set_private_data`].
    pub fn set_private_data(&self, key: &GUID, data: &[u8]) -> Result {
        let size = count("the size of the data", data.len())?;
        unsafe { self.0.SetPrivateData(key, data.as_ptr().cast(), size, 0) }
    }

    /// As [`Resource::set_private_object`].
    pub fn set_private_object(&self, key: &GUID, object: &Unknown) -> Result {
        unsafe { self.0.SetPrivateData(key, object.as_raw().cast(), POINTER_SIZE, D3DSPD_IUNKNOWN) }
    }

    /// As [`Resource::private_data`].
    pub fn private_data(&self, key: &GUID) -> Result<Option<Vec<u8>>> {
        // SAFETY: the call writes at most `size` bytes.
        read_private_data(|data, size| unsafe { self.0.GetPrivateData(key, data, size) })
    }

    /// The object under `key`.
    ///
    /// # Safety
    /// As for [`Resource::private_object`].
    pub unsafe fn private_object(&self, key: &GUID) -> Result<Option<Unknown>> {
        let mut size = POINTER_SIZE;
        // SAFETY: the caller's promise.
        if_found(unsafe {
            receive(|object: *mut *mut IUnknown| self.0.GetPrivateData(key, object.cast(), &raw mut size))
        })
    }

    /// As [`Resource::free_private_data`].
    pub fn free_private_data(&self, key: &GUID) -> Result {
        unsafe { self.0.FreePrivateData(key) }
    }

    pub(crate) fn raw_unlock(&self) -> Result {
        unsafe { self.0.UnlockBox() }
    }
}
