//! The methods of `ID3DXSprite`.

use std::mem::ManuallyDrop;

use d3d9_wgpu_assets::math::camera::Hand;
use d3d9_wgpu_com::boxed::{AddRef, Class, QueryInterface, Release};
use d3d9_wgpu_com::owned::check;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::{Com, Device, Object, Result, Texture};
use d3d9_wgpu_sys::d3dx9::{D3DXMATRIX, D3DXVECTOR3, ID3DXSprite, ID3DXSpriteVtbl};
use d3d9_wgpu_sys::{D3DCOLOR, HRESULT, IDirect3DDevice9, IDirect3DTexture9, RECT, invalid};
use once_cell::sync::Lazy;

use super::{Flags, Held, Picture, Sprite};
use crate::helpers::{Helper, This, create, get_device, method};
use crate::math::values::{load, load_optional};

prototypes!(D3DXCreateSprite);

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateSprite(device: *mut IDirect3DDevice9, sprite: *mut *mut ID3DXSprite) -> HRESULT {
    unsafe { create("D3DXCreateSprite", device, sprite, |_| Ok(Sprite::default())) }
}

/// A sprite for another helper's own use.
pub fn new_sprite(device: &Device) -> Result<Com<ID3DXSprite>> {
    // SAFETY: the device is alive, and the output is a new reference.
    unsafe { Com::receive(|sprite| check("D3DXCreateSprite", D3DXCreateSprite(device.as_raw(), sprite)).map(drop)) }
}

// SAFETY: the vtable is the interface's, and its functions take a `This<Sprite>`.
unsafe impl Class for Helper<Sprite> {
    type Interface = ID3DXSprite;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXSpriteVtbl: {
                GetDevice GetTransform SetTransform SetWorldViewRH SetWorldViewLH Begin Draw Flush End OnLostDevice
                OnResetDevice
            })
        });
        *VTABLE
    }
}

unsafe extern "C" fn GetDevice(this: This<Sprite>, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    unsafe { get_device(this, device) }
}

/// # Safety
/// Each matrix is NULL, which is the identity, or one.
unsafe fn set_world_view(sprite: &mut Sprite, hand: Hand, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> Result {
    let [world, view] = [world, view].map(|matrix| unsafe { load_optional(matrix) }.unwrap_or_default());
    sprite.placement.world_view = view * world;
    sprite.placement.hand = hand;
    Ok(())
}

unsafe extern "C" fn GetTransform(this: This<Sprite>, transform: *mut D3DXMATRIX) -> HRESULT {
    unsafe {
        method("GetTransform", this, |sprite, _| {
            args::write("pTransform", transform.cast(), || Ok(sprite.placement.transform))
        })
    }
}

unsafe extern "C" fn SetTransform(this: This<Sprite>, transform: *const D3DXMATRIX) -> HRESULT {
    unsafe {
        method("SetTransform", this, |sprite, _| {
            sprite.placement.transform = load("pTransform", transform)?;
            Ok(())
        })
    }
}

unsafe extern "C" fn SetWorldViewRH(this: This<Sprite>, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> HRESULT {
    unsafe { method("SetWorldViewRH", this, |sprite, _| set_world_view(sprite, Hand::Right, world, view)) }
}

unsafe extern "C" fn SetWorldViewLH(this: This<Sprite>, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> HRESULT {
    unsafe { method("SetWorldViewLH", this, |sprite, _| set_world_view(sprite, Hand::Left, world, view)) }
}

unsafe extern "C" fn Begin(this: This<Sprite>, flags: u32) -> HRESULT {
    unsafe {
        method("Begin", this, |sprite, device| {
            let known =
                Flags::from_bits(flags).ok_or_else(|| invalid!("{flags:#x} is not made of D3DXSPRITE flags"))?;
            sprite.begin(device, known)
        })
    }
}

unsafe extern "C" fn Draw(
    this: This<Sprite>,
    texture: *mut IDirect3DTexture9,
    source: *const RECT,
    center: *const D3DXVECTOR3,
    position: *const D3DXVECTOR3,
    color: D3DCOLOR,
) -> HRESULT {
    unsafe {
        method("Draw", this, |sprite, _| {
            let texture = Texture::from_raw(texture).map(ManuallyDrop::new).ok_or_else(|| args::null("pTexture"))?;
            // Whoever passes the flag promises that the texture lives until it is drawn.
            let held = Held::new(texture, !sprite.flags()?.contains(Flags::DO_NOT_ADD_REF));
            let picture = Picture {
                source: args::optional(source),
                center: load_optional(center).unwrap_or_default(),
                position: load_optional(position).unwrap_or_default(),
                color,
            };
            sprite.draw(held, &picture)
        })
    }
}

unsafe extern "C" fn Flush(this: This<Sprite>) -> HRESULT {
    unsafe { method("Flush", this, |sprite, device| sprite.flush(device)) }
}

unsafe extern "C" fn End(this: This<Sprite>) -> HRESULT {
    unsafe { method("End", this, |sprite, device| sprite.end(device)) }
}

unsafe extern "C" fn OnLostDevice(this: This<Sprite>) -> HRESULT {
    unsafe {
        method("OnLostDevice", this, |sprite, _| {
            sprite.abandon();
            sprite.resources = None;
            Ok(())
        })
    }
}

unsafe extern "C" fn OnResetDevice(this: This<Sprite>) -> HRESULT {
    unsafe {
        method("OnResetDevice", this, |sprite, _| {
            sprite.abandon();
            Ok(())
        })
    }
}
