//! The functions that make an effect or an effect compiler, from memory and from a file.
//!
//! In each `unsafe` block here, the pointers are as the header says.

use std::ffi::{c_char, c_void};
use std::ptr;
use std::rc::Rc;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_compiler::diagnostic::Diagnostics;
use d3d9_wgpu_compiler::effect::{self as model, compile};
use d3d9_wgpu_compiler::preprocess::preprocess;
use d3d9_wgpu_safe::{Device, Object};
use d3d9_wgpu_sys::d3dx9::{
    D3DXERR_INVALIDDATA, D3DXFX_LARGEADDRESSAWARE, D3DXFX_NOT_CLONEABLE, D3DXMACRO, ID3DXBuffer, ID3DXEffect,
    ID3DXEffectCompiler, ID3DXEffectPool, ID3DXInclude,
};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, HRESULT, IDirect3DDevice9, WCHAR, invalid};

use super::compiler::{EffectCompiler, Messages};
use super::runtime::{Effect, Recipe};
use crate::shader::source::Text;
use crate::text::optional_name;

prototypes! {
    D3DXCreateEffect D3DXCreateEffectFromFileA D3DXCreateEffectFromFileW
    D3DXCreateEffectEx D3DXCreateEffectFromFileExA D3DXCreateEffectFromFileExW
    D3DXCreateEffectCompiler D3DXCreateEffectCompilerFromFileA D3DXCreateEffectCompilerFromFileW
}

/// These mean something else to the compiler.
const EFFECT_FLAGS: u32 = D3DXFX_NOT_CLONEABLE | D3DXFX_LARGEADDRESSAWARE;

unsafe fn in_memory<'a>(
    data: *const c_void,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
) -> Result<Text<'a>> {
    let data = args::required("pSrcData", data.cast::<u8>())?;
    unsafe { Ok(Text::in_memory(args::slice("pSrcData", data.as_ptr(), size as usize)?, defines, include)) }
}

/// The arguments of a call that makes an effect, but for those that give its text.
struct Request {
    device: *mut IDirect3DDevice9,
    skipped: *const c_char,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
}

impl Request {
    /// Without an output for the effect, the call still says whether it could be made.
    unsafe fn run<'a>(&self, text: impl FnOnce() -> Result<Text<'a>>) -> Result {
        let messages = unsafe { Messages::new(self.messages) };
        unsafe { args::write_if_given(self.effect, ptr::null_mut()) };
        let device = unsafe { Device::from_borrowed(self.device) }.ok_or_else(|| args::null("pDevice"))?;
        let pool = unsafe { Shared::downcast(self.pool) };
        if pool.is_none() && !self.pool.is_null() {
            return Err(invalid!("pPool is not from D3DXCreateEffectPool"));
        }
        let unreadable = |refusal: Error| match refusal.code() {
            E_FAIL => Error::new(D3DXERR_INVALIDDATA, refusal.reason()),
            _ => refusal,
        };
        let mut text = text().map_err(unreadable)?;
        let name = String::from_utf8_lossy(text.input().name).into_owned();
        let refuse =
            |refusal: Error| messages.refuse(refusal.code(), &format!("{name}: error: {}\n", refusal.reason()));

        let model = if model::is_binary(text.bytes()) {
            model::Effect::read(text.bytes()).map_err(|why| refuse(Error::new(E_FAIL, why)))?
        } else {
            let mut diagnostics = Diagnostics::default();
            let source = preprocess(text.input(), &mut diagnostics);
            messages
                .run(&source, diagnostics, |warnings| compile::compile(&source, self.flags & !EFFECT_FLAGS, warnings))?
        };
        let skipped = unsafe { optional_name(self.skipped) }.unwrap_or_default().to_bytes().into();
        let recipe = Recipe { model: Rc::new(model), flags: self.flags, skipped, pool };
        let effect = Shared::new(Effect::new(&device, recipe).map_err(refuse)?);
        if !self.effect.is_null() {
            unsafe { args::write_if_given(self.effect, effect.into_raw()) };
        }
        Ok(())
    }
}

unsafe fn make_compiler<'a>(
    text: impl FnOnce() -> Result<Text<'a>>,
    flags: u32,
    compiler: *mut *mut ID3DXEffectCompiler,
    messages: *mut *mut ID3DXBuffer,
) -> Result {
    let messages = unsafe { Messages::new(messages) };
    let make = || Ok(Shared::new(EffectCompiler::new(text()?, flags & !EFFECT_FLAGS, &messages)?).into_raw().cast());
    unsafe { args::create("ppCompiler", compiler, make) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffect(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request { device, skipped: ptr::null(), flags, pool, effect, messages };
    guard("D3DXCreateEffect", || unsafe { request.run(|| in_memory(data, size, defines, include)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectFromFileA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request { device, skipped: ptr::null(), flags, pool, effect, messages };
    guard("D3DXCreateEffectFromFileA", || unsafe { request.run(|| Text::from_file(path, defines, include)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectFromFileW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request { device, skipped: ptr::null(), flags, pool, effect, messages };
    guard("D3DXCreateEffectFromFileW", || unsafe { request.run(|| Text::from_file(path, defines, include)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectEx(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    skipped: *const c_char,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request { device, skipped, flags, pool, effect, messages };
    guard("D3DXCreateEffectEx", || unsafe { request.run(|| in_memory(data, size, defines, include)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectFromFileExA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    skipped: *const c_char,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request { device, skipped, flags, pool, effect, messages };
    guard("D3DXCreateEffectFromFileExA", || unsafe { request.run(|| Text::from_file(path, defines, include)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectFromFileExW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    skipped: *const c_char,
    flags: u32,
    pool: *mut ID3DXEffectPool,
    effect: *mut *mut ID3DXEffect,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request { device, skipped, flags, pool, effect, messages };
    guard("D3DXCreateEffectFromFileExW", || unsafe { request.run(|| Text::from_file(path, defines, include)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectCompiler(
    data: *const c_char,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    compiler: *mut *mut ID3DXEffectCompiler,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    guard("D3DXCreateEffectCompiler", || unsafe {
        make_compiler(|| in_memory(data.cast(), size, defines, include), flags, compiler, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectCompilerFromFileA(
    path: *const c_char,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    compiler: *mut *mut ID3DXEffectCompiler,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    guard("D3DXCreateEffectCompilerFromFileA", || unsafe {
        make_compiler(|| Text::from_file(path, defines, include), flags, compiler, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectCompilerFromFileW(
    path: *const WCHAR,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    compiler: *mut *mut ID3DXEffectCompiler,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    guard("D3DXCreateEffectCompilerFromFileW", || unsafe {
        make_compiler(|| Text::from_file(path, defines, include), flags, compiler, messages)
    })
}
