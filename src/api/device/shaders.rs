//! Shaders and their constants.
//!
//! Each of the two stages has registers of three types: floats, integers and booleans. The twelve calls that set and get
//! them are two generic functions.

use std::ffi::c_void;

use d3d9_wgpu_com::args::{copy_out, create, required, slice, unbounded};

use crate::api::com::{Session, call};
use crate::error::Result;
use crate::shader::Stage::{self, Pixel, Vertex};
use crate::state::Register;
use crate::sys::*;

/// # Safety
/// `code` is null or points at bytecode that has an end token.
unsafe fn create_shader(device: &mut Session, stage: Stage, code: *const u32) -> Result<*mut c_void> {
    let shader = device.create_shader(stage, unbounded("pFunction", code)?)?;
    Ok(device.publish(&shader))
}

/// # Safety
/// `values` is null or points at `count` registers.
#[inline(always)]
unsafe fn set<T: Register>(device: &mut Session, stage: Stage, first: u32, values: *const T, count: u32) -> Result {
    let words = device.constant_words::<T>(stage, first, count)?;
    let values = slice("pConstantData", values.cast(), words.len())?;
    device.set_constants::<T>(stage, words.start, &values);
    Ok(())
}

/// # Safety
/// `values` is null or has room for `count` registers.
unsafe fn get<T: Register>(device: &Session, stage: Stage, first: u32, values: *mut T, count: u32) -> Result {
    let words = device.constant_words::<T>(stage, first, count)?;
    copy_out(device.constants::<T>(stage, words), required("pConstantData", values)?);
    Ok(())
}

/// Checks and keeps bytecode from `vs_1_1` to `vs_3_0`. A refusal's reason names the token at fault.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateVertexShader(
    device: *mut IDirect3DDevice9,
    code: *const DWORD,
    shader: *mut *mut IDirect3DVertexShader9,
) -> HRESULT {
    call("CreateVertexShader", device, |device, ()| create("ppShader", shader, || create_shader(device, Vertex, code)))
}

/// Binds a vertex shader. NULL is fixed function.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetVertexShader(
    device: *mut IDirect3DDevice9,
    shader: *mut IDirect3DVertexShader9,
) -> HRESULT {
    call("SetVertexShader", device, |device, ()| {
        let shader = device.optional("pShader", shader)?;
        Ok(device.set_shader(Vertex, shader.as_deref()))
    })
}

/// Gives a new reference to the vertex shader, or NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetVertexShader(
    device: *mut IDirect3DDevice9,
    shader: *mut *mut IDirect3DVertexShader9,
) -> HRESULT {
    call("GetVertexShader", device, |device, ()| {
        create("ppShader", shader, || Ok(device.publish_if_any(device.shader(Vertex))))
    })
}

/// Checks and keeps bytecode from `ps_1_1` to `ps_3_0`. A refusal's reason names the token at fault.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreatePixelShader(
    device: *mut IDirect3DDevice9,
    code: *const DWORD,
    shader: *mut *mut IDirect3DPixelShader9,
) -> HRESULT {
    call("CreatePixelShader", device, |device, ()| create("ppShader", shader, || create_shader(device, Pixel, code)))
}

/// Binds a pixel shader. NULL is fixed function.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPixelShader(device: *mut IDirect3DDevice9, shader: *mut IDirect3DPixelShader9) -> HRESULT {
    call("SetPixelShader", device, |device, ()| {
        let shader = device.optional("pShader", shader)?;
        Ok(device.set_shader(Pixel, shader.as_deref()))
    })
}

/// Gives a new reference to the pixel shader, or NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPixelShader(
    device: *mut IDirect3DDevice9,
    shader: *mut *mut IDirect3DPixelShader9,
) -> HRESULT {
    call("GetPixelShader", device, |device, ()| {
        create("ppShader", shader, || Ok(device.publish_if_any(device.shader(Pixel))))
    })
}

/// Sets `count` registers of four floats. There are 256, or 8,192 on a mixed or software device.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetVertexShaderConstantF(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *const f32,
    count: UINT,
) -> HRESULT {
    call("SetVertexShaderConstantF", device, |device, ()| set::<[f32; 4]>(device, Vertex, first, values.cast(), count))
}

/// Reads `count` registers of four floats.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetVertexShaderConstantF(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *mut f32,
    count: UINT,
) -> HRESULT {
    call("GetVertexShaderConstantF", device, |device, ()| get::<[f32; 4]>(device, Vertex, first, values.cast(), count))
}

/// Sets `count` of the 16 registers of four integers.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetVertexShaderConstantI(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *const i32,
    count: UINT,
) -> HRESULT {
    call("SetVertexShaderConstantI", device, |device, ()| set::<[i32; 4]>(device, Vertex, first, values.cast(), count))
}

/// Reads `count` registers of four integers.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetVertexShaderConstantI(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *mut i32,
    count: UINT,
) -> HRESULT {
    call("GetVertexShaderConstantI", device, |device, ()| get::<[i32; 4]>(device, Vertex, first, values.cast(), count))
}

/// Sets `count` of the 16 booleans. Each combination that a shader reads is compiled on its own.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetVertexShaderConstantB(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *const BOOL,
    count: UINT,
) -> HRESULT {
    call("SetVertexShaderConstantB", device, |device, ()| set(device, Vertex, first, values, count))
}

/// Reads `count` booleans.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetVertexShaderConstantB(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *mut BOOL,
    count: UINT,
) -> HRESULT {
    call("GetVertexShaderConstantB", device, |device, ()| get(device, Vertex, first, values, count))
}

/// Sets `count` of the 224 registers of four floats.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPixelShaderConstantF(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *const f32,
    count: UINT,
) -> HRESULT {
    call("SetPixelShaderConstantF", device, |device, ()| set::<[f32; 4]>(device, Pixel, first, values.cast(), count))
}

/// Reads `count` registers of four floats.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPixelShaderConstantF(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *mut f32,
    count: UINT,
) -> HRESULT {
    call("GetPixelShaderConstantF", device, |device, ()| get::<[f32; 4]>(device, Pixel, first, values.cast(), count))
}

/// Sets `count` of the 16 registers of four integers.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPixelShaderConstantI(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *const i32,
    count: UINT,
) -> HRESULT {
    call("SetPixelShaderConstantI", device, |device, ()| set::<[i32; 4]>(device, Pixel, first, values.cast(), count))
}

/// Reads `count` registers of four integers.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPixelShaderConstantI(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *mut i32,
    count: UINT,
) -> HRESULT {
    call("GetPixelShaderConstantI", device, |device, ()| get::<[i32; 4]>(device, Pixel, first, values.cast(), count))
}

/// Sets `count` of the 16 booleans. Each combination that a shader reads is compiled on its own.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPixelShaderConstantB(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *const BOOL,
    count: UINT,
) -> HRESULT {
    call("SetPixelShaderConstantB", device, |device, ()| set(device, Pixel, first, values, count))
}

/// Reads `count` booleans.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPixelShaderConstantB(
    device: *mut IDirect3DDevice9,
    first: UINT,
    values: *mut BOOL,
    count: UINT,
) -> HRESULT {
    call("GetPixelShaderConstantB", device, |device, ()| get(device, Pixel, first, values, count))
}
