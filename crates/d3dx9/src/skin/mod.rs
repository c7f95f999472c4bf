//! `ID3DXSkinInfo`: the bones of a mesh, which skin it on the CPU or rewrite it for the device to skin.
//!
//! An `unsafe` block in an entry point that has no comment of its own rests on the application's promise: `this` is a
//! living object, and each other pointer is NULL or what Microsoft's documentation asks for.

mod blending;
mod methods;

use std::cell::Cell;
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use d3d9_wgpu_assets::mesh::skin::{Bone, Skin};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_sys::d3dx9::ID3DXSkinInfo;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

/// An `.x` file counts bones in 16 bits.
const MAX_BONES: u32 = u16::MAX as u32;

pub struct SkinInfo {
    /// Several threads may pose one skin at a time. The bones' offsets in it are not kept up to date.
    skin: RwLock<Skin>,
    /// The application may write to each through the pointer that it is given.
    offsets: Box<[Cell<[f32; 16]>]>,
}

impl SkinInfo {
    pub fn new(skin: Skin) -> Shared<Self> {
        let offsets = skin.bones.iter().map(|bone| Cell::new(bone.offset)).collect();
        Shared::new(Self { skin: RwLock::new(skin), offsets })
    }

    /// The skin that the application passed as the argument `name`.
    ///
    /// # Safety
    /// `skin` is NULL or a living COM object.
    pub unsafe fn argument(name: &str, skin: *mut ID3DXSkinInfo) -> Result<Shared<Self>> {
        args::required(name, skin)?;
        // SAFETY: the caller's promise.
        unsafe { Shared::downcast(skin) }.ok_or_else(|| invalid!("{name} is not a skin that this D3DX made"))
    }

    /// A copy of all that it holds.
    pub fn skin(&self) -> Skin {
        let mut skin = self.read().clone();
        for (bone, offset) in skin.bones.iter_mut().zip(&self.offsets) {
            bone.offset = offset.get();
        }
        skin
    }

    fn read(&self) -> RwLockReadGuard<'_, Skin> {
        self.skin.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Skin> {
        self.skin.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn check_bone(&self, bone: u32) -> Result<usize> {
        if bone as usize >= self.offsets.len() {
            return Err(invalid!("Bone is {bone}, and the skin has {} bones", self.offsets.len()));
        }
        Ok(bone as usize)
    }

    fn with_bone<T>(&self, bone: u32, look: impl FnOnce(&Bone) -> Result<T>) -> Result<T> {
        look(&self.read().bones[self.check_bone(bone)?])
    }

    fn change_bone(&self, bone: u32, change: impl FnOnce(&mut Bone) -> Result) -> Result {
        change(&mut self.write().bones[self.check_bone(bone)?])
    }
}

fn check_bone_count(count: u32) -> Result<usize> {
    if count > MAX_BONES {
        return Err(invalid!("NumBones is {count}, and a skin has at most {MAX_BONES}"));
    }
    Ok(count as usize)
}

/// Hands over the skin that `make` gives. The output is NULL after a refusal.
///
/// # Safety
/// `output` is NULL or has room for a pointer.
unsafe fn give_skin(output: *mut *mut ID3DXSkinInfo, make: impl FnOnce() -> Result<Skin>) -> Result {
    // SAFETY: the caller's promise.
    unsafe { args::create("ppSkinInfo", output, || Ok(SkinInfo::new(make()?).into_raw().cast())) }
}
