//! D3DX 8: the functions that cannot simply be D3DX 9's, since they take Direct3D 8's objects or other arguments.
//!
//! Each is exported as `D3DX8…`, which `d3dx8.h` puts in the place of its name, and calls D3DX 9's export.

#[rustfmt::skip]
mod textures;

use std::ffi::{c_char, c_void};
use std::ptr::{null, null_mut};

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::owned::{Com, check};
use d3d9_wgpu_sys::d3d8::*;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Result, code_name};
use d3d9_wgpu_sys::*;

use crate::bytecode::{self, VS_1_1};
use crate::device::Device;
use crate::method::call;
use crate::object::nine;
use crate::resource::Wrapped;

/// # Safety
/// `device` is NULL or a living device.
unsafe fn nine_device(device: *mut IDirect3DDevice8) -> *mut IDirect3DDevice9 {
    // SAFETY: the caller's promise.
    unsafe { device.cast::<Device>().as_ref() }.map_or(null_mut(), Device::nine)
}

/// Calls a function that makes a texture, and hands out its wrapper.
///
/// # Safety
/// `device` is NULL or a living device, `output` is NULL or has room for a pointer, and `make` gives a new texture.
unsafe fn create<I: Wrapped, Wrapper>(
    name: &'static str,
    device: *mut IDirect3DDevice8,
    output: *mut *mut Wrapper,
    make: impl FnOnce(*mut *mut I) -> HRESULT,
) -> HRESULT {
    // SAFETY: the caller's promise.
    call(name, || unsafe {
        let device = device.cast::<Device>().as_ref().ok_or_else(|| args::null("pDevice"))?;
        device.hand_out_new("ppTexture", output, |made| check(name, make(made)).map(drop))
    })
}

/// The tokens by which a declaration would load a vertex shader's `def`s.
fn constant_tokens(function: &[u32]) -> Vec<u32> {
    if function.first().is_none_or(|version| version >> 16 != VS_1_1 >> 16) {
        return Vec::new();
    }
    let load_one = D3DVSD_TOKEN_CONSTMEM << D3DVSD_TOKENTYPESHIFT | 1 << D3DVSD_CONSTCOUNTSHIFT;
    let mut tokens = Vec::new();
    for definition in bytecode::definitions(function) {
        let register = definition[0] & D3DSP_REGNUM_MASK;
        if register <= D3DVSD_CONSTADDRESSMASK {
            tokens.push(load_one | register);
            tokens.extend(&definition[1..]);
        }
    }
    tokens
}

/// Runs one of D3DX 9's assembling functions. It is never asked to validate, since it would miss the `dcl`s; the device
/// checks the shader all the same.
///
/// # Safety
/// Each output is NULL or has room for a pointer, and `assemble` gives a buffer of bytecode.
unsafe fn assemble(
    name: &'static str,
    constants: *mut *mut ID3DXBuffer,
    shader: *mut *mut ID3DXBuffer,
    assemble: impl FnOnce(u32, *mut *mut ID3DXBuffer) -> HRESULT,
) -> HRESULT {
    // SAFETY: the caller's promise. A buffer has the size that it says.
    call(name, || unsafe {
        args::write_if_given(constants, null_mut());
        args::write_if_given(shader, null_mut());
        let code = Com::receive(|made| check(name, assemble(D3DXSHADER_SKIPVALIDATION, made)).map(drop))?;
        if !constants.is_null() {
            let function =
                args::slice("the shader", code.GetBufferPointer().cast::<u32>(), code.GetBufferSize() as usize / 4)?;
            let tokens = constant_tokens(&function);
            let make = |made| check("D3DXCreateBuffer", D3DXCreateBuffer(4 * tokens.len() as u32, made)).map(drop);
            let buffer = Com::receive(make)?;
            args::copy_out(&tokens, args::required("the buffer", buffer.GetBufferPointer())?);
            constants.write_unaligned(buffer.into_raw());
        }
        if !shader.is_null() {
            shader.write_unaligned(code.into_raw());
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8AssembleShader(
    text: *const c_void,
    size: u32,
    _flags: u32,
    constants: *mut *mut ID3DXBuffer,
    shader: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let nine =
        |flags, made| unsafe { D3DXAssembleShader(text.cast(), size, null(), null_mut(), flags, made, messages) };
    unsafe { assemble("D3DXAssembleShader", constants, shader, nine) }
}

/// The two exports for a file, and the two for an error's name.
macro_rules! for_character {
    ($character:ty, $from_file:ident = $nine_from_file:ident, $error_string:ident) => {
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $from_file(
            path: *const $character,
            _flags: u32,
            constants: *mut *mut ID3DXBuffer,
            shader: *mut *mut ID3DXBuffer,
            messages: *mut *mut ID3DXBuffer,
        ) -> HRESULT {
            let nine = |flags, made| unsafe { $nine_from_file(path, null(), null_mut(), flags, made, messages) };
            unsafe { assemble(stringify!($nine_from_file), constants, shader, nine) }
        }

        #[unsafe(no_mangle)]
        unsafe extern "system" fn $error_string(code: HRESULT, name: *mut $character, capacity: u32) -> HRESULT {
            call("D3DXGetErrorString", || -> Result {
                let room = (capacity as usize).checked_sub(1).ok_or_else(|| invalid!("BufferLen is 0"))?;
                let units: Vec<_> =
                    code_name(code).bytes().take(room).chain([0]).map(|byte| byte as $character).collect();
                // SAFETY: there is room for `capacity` characters.
                unsafe { args::copy_out(&units, args::required("pBuffer", name)?) };
                Ok(())
            })
        }
    };
}

for_character!(c_char, D3DX8AssembleShaderFromFileA = D3DXAssembleShaderFromFileA, D3DX8GetErrorStringA);
for_character!(WCHAR, D3DX8AssembleShaderFromFileW = D3DXAssembleShaderFromFileW, D3DX8GetErrorStringW);
