//! The methods that `ID3DXEffect` adds to its base, and `D3DXDisassembleEffect`.
//!
//! In each `unsafe` block here, `this` is a living effect, and the pointers are as the header says.

use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Boxed, Class, Shared};
use d3d9_wgpu_com::guard::{Plain, Status, guard};
use d3d9_wgpu_compiler::effect::states::Stage;
use d3d9_wgpu_compiler::job::to_html;
use d3d9_wgpu_safe::{Com, Device, Object};
use d3d9_wgpu_sys::d3dx9::{
    D3DXFX_NOT_CLONEABLE, D3DXHANDLE, D3DXPASS_DESC, ID3DXBuffer, ID3DXEffect, ID3DXEffectPool,
    ID3DXEffectStateManager, ID3DXEffectVtbl,
};
use d3d9_wgpu_sys::error::Error;
use d3d9_wgpu_sys::{BOOL, D3D_OK, E_FAIL, HRESULT, IDirect3DDevice9, S_FALSE, invalid};
use once_cell::sync::Lazy;

use super::effect_vtable;
use super::handle::{Handle, handle_of};
use super::lookups::describe_pass;
use super::runtime::Effect;
use crate::buffer::Buffer;

prototypes!(D3DXDisassembleEffect);

type This = *mut Boxed<Effect>;

// SAFETY: the vtable is the interface's. Its functions take an effect, or any object that starts with a catalog.
unsafe impl Class for Effect {
    type Interface = ID3DXEffect;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            effect_vtable!(ID3DXEffectVtbl: {
                GetPool SetTechnique GetCurrentTechnique ValidateTechnique FindNextValidTechnique IsParameterUsed
                Begin BeginPass CommitChanges EndPass End GetDevice OnLostDevice OnResetDevice
                SetStateManager GetStateManager BeginParameterBlock EndParameterBlock ApplyParameterBlock
                DeleteParameterBlock CloneEffect SetRawValue
            })
        });
        *VTABLE
    }
}

unsafe extern "C" fn GetPassDesc(this: This, handle: D3DXHANDLE, desc: *mut D3DXPASS_DESC) -> HRESULT {
    guard("GetPassDesc", || unsafe {
        let effect = Boxed::value(this);
        let (entry, technique) = effect.catalog.pass(Handle::new(handle))?;
        let mut description = describe_pass(entry);
        args::write("pDesc", desc, || Ok(description))?;
        let pass = &effect.passes(technique)[entry.index];
        let function = |stage| pass.code(stage).map(|code| code.map_or(ptr::null(), |code| code.tokens.as_ptr()));
        description.pVertexShaderFunction = function(Stage::Vertex)?;
        description.pPixelShaderFunction = function(Stage::Pixel)?;
        args::write("pDesc", desc, || Ok(description))
    })
}

unsafe extern "C" fn GetPool(this: This, pool: *mut *mut ID3DXEffectPool) -> HRESULT {
    let share = || Ok(unsafe { Boxed::value(this) }.recipe.pool.clone().map_or(ptr::null_mut(), Shared::into_raw));
    guard("GetPool", || unsafe { args::write("ppPool", pool, share) })
}

unsafe extern "C" fn SetTechnique(this: This, handle: D3DXHANDLE) -> HRESULT {
    guard("SetTechnique", || {
        let effect = unsafe { Boxed::value(this) };
        effect.set_technique(effect.catalog.technique(unsafe { Handle::new(handle) })?.index)
    })
}

unsafe extern "C" fn GetCurrentTechnique(this: This) -> D3DXHANDLE {
    let catalog = &unsafe { Boxed::value(this) }.catalog;
    handle_of(catalog.techniques.get(catalog.current.get()))
}

unsafe extern "C" fn ValidateTechnique(this: This, handle: D3DXHANDLE) -> HRESULT {
    guard("ValidateTechnique", || {
        let effect = unsafe { Boxed::value(this) };
        effect.validate(effect.catalog.technique_or_current(unsafe { Handle::new(handle) })?.index)
    })
}

unsafe extern "C" fn FindNextValidTechnique(this: This, after: D3DXHANDLE, found: *mut D3DXHANDLE) -> HRESULT {
    guard("FindNextValidTechnique", || unsafe {
        let effect = Boxed::value(this);
        let first = match Handle::new(after) {
            Handle::Null => 0,
            after => effect.catalog.technique(after)?.index + 1,
        };
        let valid =
            effect.catalog.techniques[first..].iter().find(|technique| effect.validate(technique.index).is_ok());
        args::write("pTechnique", found, || Ok(handle_of(valid)))?;
        Ok(Status(if valid.is_some() { D3D_OK } else { S_FALSE }))
    })
}

unsafe extern "C" fn IsParameterUsed(this: This, parameter: D3DXHANDLE, technique: D3DXHANDLE) -> BOOL {
    guard("IsParameterUsed", || {
        let effect = unsafe { Boxed::value(this) };
        let technique = effect.catalog.technique_or_current(unsafe { Handle::new(technique) })?;
        let parameter = effect.catalog.find_parameter(unsafe { Handle::new(parameter) });
        Ok(Plain(BOOL::from(parameter.is_some_and(|parameter| effect.uses(parameter, technique.index)))))
    })
}

unsafe extern "C" fn Begin(this: This, passes: *mut u32, flags: u32) -> HRESULT {
    guard("Begin", || unsafe {
        args::write_if_given(passes, Boxed::value(this).begin(flags)? as u32);
        Ok(())
    })
}

unsafe extern "C" fn BeginPass(this: This, pass: u32) -> HRESULT {
    guard("BeginPass", || unsafe { Boxed::value(this) }.begin_pass(pass as usize))
}

unsafe extern "C" fn CommitChanges(this: This) -> HRESULT {
    guard("CommitChanges", || unsafe { Boxed::value(this) }.commit_changes())
}

unsafe extern "C" fn EndPass(this: This) -> HRESULT {
    guard("EndPass", || unsafe { Boxed::value(this) }.end_pass())
}

unsafe extern "C" fn End(this: This) -> HRESULT {
    guard("End", || unsafe { Boxed::value(this) }.end())
}

unsafe extern "C" fn GetDevice(this: This, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    let share = || Ok(unsafe { Boxed::value(this) }.device.as_com().clone().into_raw());
    guard("GetDevice", || unsafe { args::write("ppDevice", device, share) })
}

unsafe extern "C" fn OnLostDevice(this: This) -> HRESULT {
    guard("OnLostDevice", || {
        unsafe { Boxed::value(this) }.release_for_reset();
        Ok(())
    })
}

/// `Begin` makes its state blocks again when it needs them.
unsafe extern "C" fn OnResetDevice(_: This) -> HRESULT {
    D3D_OK
}

unsafe extern "C" fn SetStateManager(this: This, manager: *mut ID3DXEffectStateManager) -> HRESULT {
    guard("SetStateManager", || unsafe {
        Boxed::value(this).manager.replace(Com::from_borrowed(manager));
        Ok(())
    })
}

unsafe extern "C" fn GetStateManager(this: This, manager: *mut *mut ID3DXEffectStateManager) -> HRESULT {
    let share = || Ok(unsafe { Boxed::value(this) }.manager.borrow().clone().map_or(ptr::null_mut(), Com::into_raw));
    guard("GetStateManager", || unsafe { args::write("ppManager", manager, share) })
}

unsafe extern "C" fn BeginParameterBlock(this: This) -> HRESULT {
    guard("BeginParameterBlock", || {
        let effect = unsafe { Boxed::value(this) };
        effect.require_ended()?;
        effect.catalog.recorder.begin()
    })
}

unsafe extern "C" fn EndParameterBlock(this: This) -> D3DXHANDLE {
    guard("EndParameterBlock", || unsafe { Boxed::value(this) }.catalog.recorder.end().map(Plain))
}

unsafe extern "C" fn ApplyParameterBlock(this: This, block: D3DXHANDLE) -> HRESULT {
    guard("ApplyParameterBlock", || unsafe { Boxed::value(this) }.catalog.recorder.apply(block))
}

unsafe extern "C" fn DeleteParameterBlock(this: This, block: D3DXHANDLE) -> HRESULT {
    guard("DeleteParameterBlock", || unsafe { Boxed::value(this) }.catalog.recorder.delete(block))
}

unsafe extern "C" fn CloneEffect(this: This, device: *mut IDirect3DDevice9, clone: *mut *mut ID3DXEffect) -> HRESULT {
    let make = || {
        let effect = unsafe { Boxed::value(this) };
        if effect.recipe.flags & D3DXFX_NOT_CLONEABLE != 0 {
            return Err(Error::new(E_FAIL, "the effect was made with D3DXFX_NOT_CLONEABLE"));
        }
        let device = unsafe { Device::from_borrowed(device) }.ok_or_else(|| args::null("pDevice"))?;
        Ok(Shared::new(effect.clone_for(&device)?).into_raw())
    };
    guard("CloneEffect", || unsafe { args::write("ppEffect", clone, make) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXDisassembleEffect(
    effect: *mut ID3DXEffect,
    as_html: BOOL,
    listing: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let make = || {
        let effect =
            unsafe { Shared::<Effect>::downcast(effect) }.ok_or_else(|| invalid!("pEffect is not an effect"))?;
        let text = effect.recipe.model.to_string();
        let text = if as_html == 0 { text } else { to_html(&text) };
        Ok(Buffer::from_text(text.as_bytes())?.into_raw().cast())
    };
    guard("D3DXDisassembleEffect", || unsafe { args::create("ppDisassembly", listing, make) })
}
