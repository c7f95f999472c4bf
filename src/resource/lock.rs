//! Locks and device contexts of surfaces and volumes.
//!
//! A lock hands out a pointer into the texture's own memory, after reading back whatever the GPU has drawn there. What
//! happens to the writes depends on the pool: `D3DPOOL_DEFAULT` uploads them at the unlock, while `MANAGED` and
//! `SYSTEMMEM` only mark them dirty, for a later draw or `UpdateTexture`. A device context is a lock that GDI holds.

use super::{LockFlags, Pool, Shape, Texture, Usage};
use crate::error::{Result, invalid, warn_once};
use crate::geometry::Region;
use crate::gpu::{Gpu, Subresource};
use crate::sys::*;
use crate::window::DeviceContext;

const GDI_FORMATS: [D3DFORMAT; 6] =
    [D3DFMT_A8R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_R8G8B8, D3DFMT_R5G6B5, D3DFMT_A1R5G5B5, D3DFMT_X1R5G5B5];

struct OpenLock {
    /// `None` if the rectangle lies wholly outside the level.
    region: Option<Region>,
    flags: LockFlags,
}

/// What the application has open on one subresource.
#[derive(Default)]
pub(super) struct Access {
    lock: Option<OpenLock>,
    context: Option<DeviceContext>,
}

#[derive(Clone, Copy)]
pub enum LockArea {
    Whole,
    Rect(RECT),
    Box(D3DBOX),
}

/// The first texel of a locked area, and the bytes from one row and one slice to the next.
pub struct Locked {
    pub pointer: *mut u8,
    pub pitch: usize,
    pub slice_pitch: usize,
}

impl Texture {
    pub fn is_locked(&self, subresource: Subresource) -> bool {
        self.state_of(subresource).access.borrow().lock.is_some()
    }

    fn has_device_context(&self) -> bool {
        self.desc.subresources().any(|subresource| self.state_of(subresource).access.borrow().context.is_some())
    }

    /// Gives the corner that the lock's pointer is at, which may be outside the level, and the part that is inside.
    fn check_area(&self, subresource: Subresource, area: LockArea) -> Result<([i64; 3], Option<Region>)> {
        let extent = self.extent(subresource);
        let format = self.desc.format;
        let on_blocks = |region: Option<Region>| region.filter(|region| region.is_on_blocks(format.block, extent));
        let refusal =
            |name| invalid!("{name} is empty, outside the level of {extent:?}, or off the blocks of {format}");
        match area {
            LockArea::Whole => Ok(([0; 3], Some(Region::whole(extent)))),
            LockArea::Box(area) => {
                let region = on_blocks(Region::from_box(&area, extent)).ok_or_else(|| refusal("pBox"))?;
                Ok((region.low.map(i64::from), Some(region)))
            }
            LockArea::Rect(rect) => {
                if self.desc.pool == Pool::Default && format.block != [1, 1] {
                    on_blocks(Region::from_rect(&rect, extent)).ok_or_else(|| refusal("pRect"))?;
                }
                // Windows XP takes any other rectangle, and games rely on it (Wine's `test_lockrect_invalid`).
                Ok(([rect.left.into(), rect.top.into(), 0], Region::clipped(&rect, extent)))
            }
        }
    }

    pub fn lock(&self, gpu: &mut Gpu, subresource: Subresource, area: LockArea, flags: LockFlags) -> Result<Locked> {
        let Some(memory) = self.memory.as_ref().filter(|_| self.desc.lockable) else {
            return Err(invalid!(
                "in D3DPOOL_DEFAULT only dynamic textures, plain surfaces and lockable targets can be locked"
            ));
        };
        if self.is_locked(subresource) || self.has_device_context() {
            return Err(invalid!("level {} is locked already, or the texture has a device context", subresource.level));
        }
        if self.desc.pool == Pool::Default && flags.contains(LockFlags::DISCARD | LockFlags::READ_ONLY) {
            return Err(invalid!("Flags has both D3DLOCK_DISCARD and D3DLOCK_READONLY"));
        }
        let (corner, region) = self.check_area(subresource, area)?;
        // As for a buffer, a promise not to overwrite means that the rest is still wanted.
        let discards = flags.contains(LockFlags::DISCARD) && !flags.contains(LockFlags::NO_OVERWRITE);
        if discards && region == Some(Region::whole(self.extent(subresource))) {
            // What the GPU has drawn is not wanted, so it is not read back.
            self.state_of(subresource).gpu_is_newer.set(false);
        }
        self.read_back_if_newer(gpu, subresource)?;
        self.mark_locked(subresource, region, flags);
        self.state_of(subresource).access.borrow_mut().lock = Some(OpenLock { region, flags });

        let level = self.layout(subresource, ());
        let offset_in_level = self.desc.format.offset(level.pitch, level.slice_pitch, corner);
        let offset = offset_in_level.wrapping_add(self.state_of(subresource).offset as i64);
        Ok(Locked { pointer: memory.borrow().pointer(offset), pitch: level.pitch, slice_pitch: level.slice_pitch })
    }

    /// Only a lock of level 0 makes anything dirty, as on Windows.
    fn mark_locked(&self, subresource: Subresource, region: Option<Region>, flags: LockFlags) {
        self.note_memory_change();
        if let Some(region) = region
            && subresource.level == 0
            && !flags.intersects(LockFlags::READ_ONLY | LockFlags::NO_DIRTY_UPDATE)
        {
            self.mark_dirty(subresource.face, region);
        }
    }

    pub fn unlock(&self, gpu: &mut Gpu, subresource: Subresource) -> Result {
        let mut access = self.state_of(subresource).access.borrow_mut();
        // The lock behind a device context ends only with `ReleaseDC`.
        if access.context.is_some() {
            return Ok(());
        }
        let Some(OpenLock { region, flags }) = access.lock.take() else {
            // Windows lets a 2D texture's surplus unlock pass, and no other (Wine's `test_lockrect_invalid`).
            let is_forgiven = self.desc.shape == Shape::Texture2D && self.desc.lockable;
            return if is_forgiven { Ok(()) } else { Err(invalid!("level {} is not locked", subresource.level)) };
        };
        match region {
            Some(region) if !flags.contains(LockFlags::READ_ONLY) => self.finish_write(gpu, subresource, region, flags),
            _ => Ok(()),
        }
    }

    /// What becomes of `region`, which a lock with `flags` has written.
    fn finish_write(&self, gpu: &mut Gpu, subresource: Subresource, region: Region, flags: LockFlags) -> Result {
        let relies_on_level_0 = subresource.level > 0 && !flags.contains(LockFlags::NO_DIRTY_UPDATE);
        match self.desc.pool {
            Pool::Default => self.upload_from_memory(gpu, subresource, region)?,
            Pool::Managed | Pool::SystemMem if relies_on_level_0 => {
                if self.dirty.borrow()[subresource.face as usize].is_empty() {
                    warn_once!("a level below 0 was written while nothing is dirty; it shows only after AddDirtyRect");
                }
                self.note_memory_change();
            }
            // A draw during the lock may have uploaded the region, and more may have been written since.
            Pool::Managed => self.mark_locked(subresource, Some(region), flags),
            Pool::SystemMem => self.note_memory_change(),
            Pool::Scratch => {}
        }
        Ok(())
    }

    /// `GetDC`: locks the whole subresource, and gives GDI its bytes.
    pub fn get_context(&self, gpu: &mut Gpu, subresource: Subresource) -> Result<HDC> {
        let format = self.desc.format;
        let extent = self.extent(subresource);
        if !GDI_FORMATS.contains(&format.id) {
            return Err(invalid!("GDI cannot draw in {format}"));
        }
        if self.desc.subresources().any(|subresource| self.is_locked(subresource)) {
            return Err(invalid!("a level of the texture is locked or has a device context"));
        }
        if self.desc.usage.contains(Usage::DEPTH_STENCIL) {
            return Err(invalid!("a depth buffer has no device context"));
        }
        let locked = self.lock(gpu, subresource, LockArea::Whole, LockFlags::empty())?;
        let mut access = self.state_of(subresource).access.borrow_mut();
        match DeviceContext::new(locked.pointer, extent.width, extent.height, locked.pitch as u32, format.id) {
            Ok(context) => Ok(access.context.insert(context).handle()),
            Err(error) => {
                access.lock = None;
                Err(error)
            }
        }
    }

    pub fn release_context(&self, gpu: &mut Gpu, subresource: Subresource, handle: HDC) -> Result {
        let context =
            self.state_of(subresource).access.borrow_mut().context.take_if(|context| context.handle() == handle);
        context.ok_or_else(|| invalid!("hdc {handle:p} is not this surface's device context"))?;
        self.unlock(gpu, subresource)
    }
}
