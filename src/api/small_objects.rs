//! State blocks, queries, declarations and shaders.
//!
//! Each has a method or two of its own. The device creates and binds them.

use std::ffi::c_void;
use std::ptr::NonNull;

use d3d9_wgpu_com::args::{copy_out, read, required, write};
use d3d9_wgpu_com::guard::{Plain, Status};

use super::com::call;
use crate::error::{Result, invalid};
use crate::resource::Shader;
use crate::sys::*;

/// # Safety
/// `size` is null or points at a number, and `code` is null or has room for that many bytes.
unsafe fn get_function(shader: &Shader, code: *mut c_void, size: *mut u32) -> Result {
    let tokens = shader.code.tokens();
    let length = size_of_val(tokens) as u32;
    let room = read("pSizeOfData", size)?;
    match NonNull::new(code) {
        None => size.write_unaligned(length),
        Some(_) if room < length => return Err(invalid!("pSizeOfData is {room}, and the shader has {length} bytes")),
        Some(code) => copy_out(tokens, code),
    }
    Ok(())
}

/// Takes the device's current values for the states that the block holds.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn StateBlockCapture(block: *mut IDirect3DStateBlock9) -> HRESULT {
    call("StateBlockCapture", block, |device, block| device.capture_state_block(block))
}

/// Sets the states that the block holds.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn StateBlockApply(block: *mut IDirect3DStateBlock9) -> HRESULT {
    call("StateBlockApply", block, |device, block| device.apply_state_block(block))
}

/// The type that the query was created with.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn QueryGetType(query: *mut IDirect3DQuery9) -> D3DQUERYTYPE {
    call("QueryGetType", query, |_, query| Ok(Plain(query.kind)))
}

/// The size of the query's result in bytes.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn QueryGetDataSize(query: *mut IDirect3DQuery9) -> DWORD {
    call("QueryGetDataSize", query, |_, query| Ok(Plain(query.data_size)))
}

/// `D3DISSUE_BEGIN` starts an occlusion or disjoint query. `D3DISSUE_END` ends one, or places an event or a timestamp.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn QueryIssue(query: *mut IDirect3DQuery9, flags: DWORD) -> HRESULT {
    call("QueryIssue", query, |device, query| device.issue(query, flags))
}

/// Gives `S_FALSE` until the result is ready; it never waits. `D3DGETDATA_FLUSH` sends pending work to the GPU at once.
/// With a `size` of 0 it only asks.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn QueryGetData(
    query: *mut IDirect3DQuery9,
    data: *mut c_void,
    size: DWORD,
    flags: DWORD,
) -> HRESULT {
    call("QueryGetData", query, |device, query| {
        let output = if size > 0 { Some(required("pData", data)?) } else { None };
        let Some(bytes) = device.query_data(query, flags & D3DGETDATA_FLUSH != 0)? else { return Ok(Status(S_FALSE)) };
        if let Some(output) = output {
            copy_out(&bytes[..size.min(query.data_size) as usize], output);
        }
        Ok(Status(S_OK))
    })
}

/// Gives the elements and their count, with the end marker. With `elements` NULL it gives only the count.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VertexDeclarationGetDeclaration(
    declaration: *mut IDirect3DVertexDeclaration9,
    elements: *mut D3DVERTEXELEMENT9,
    count: *mut UINT,
) -> HRESULT {
    call("VertexDeclarationGetDeclaration", declaration, |_, declaration| {
        write("pNumElements", count, || Ok(declaration.raw().len() as u32))?;
        if let Some(elements) = NonNull::new(elements) {
            copy_out(declaration.raw(), elements);
        }
        Ok(())
    })
}

/// Copies the bytecode into `size` bytes. With `code` NULL it sets `size` to what is needed.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VertexShaderGetFunction(
    shader: *mut IDirect3DVertexShader9,
    code: *mut c_void,
    size: *mut UINT,
) -> HRESULT {
    call("VertexShaderGetFunction", shader, |_, shader| get_function(shader, code, size))
}

/// Copies the bytecode into `size` bytes. With `code` NULL it sets `size` to what is needed.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PixelShaderGetFunction(
    shader: *mut IDirect3DPixelShader9,
    code: *mut c_void,
    size: *mut UINT,
) -> HRESULT {
    call("PixelShaderGetFunction", shader, |_, shader| get_function(shader, code, size))
}
