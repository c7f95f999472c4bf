//! Shaders and vertex declarations. Neither can be changed, so all that they do is give back what they were made from.

use std::ffi::c_void;
use std::ptr;

use d3d9_wgpu_sys::*;

use crate::marshal::output;
use crate::object::{receive, wrapper};
use crate::{Device, Result, Unknown, VertexElement};

wrapper! {
    /// `IDirect3DVertexDeclaration9`: the layout of the vertices in the streams.
    VertexDeclaration(IDirect3DVertexDeclaration9): Unknown
}

impl VertexDeclaration {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// `GetDeclaration`, without the end marker.
    pub fn elements(&self) -> Result<Vec<VertexElement>> {
        let mut count = output(|count| unsafe { self.0.GetDeclaration(ptr::null_mut(), count) })?;
        let mut elements = vec![VertexElement::END; count as usize];
        // SAFETY: a declaration never changes, so it has the count that it has just reported.
        unsafe { self.0.GetDeclaration(elements.as_mut_ptr().cast(), &raw mut count) }?;
        elements.pop();
        Ok(elements)
    }
}

wrapper! {
    /// `IDirect3DVertexShader9`.
    VertexShader(IDirect3DVertexShader9): Unknown
}

impl VertexShader {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// The bytecode, up to and with its end token.
    pub fn function(&self) -> Result<Vec<u32>> {
        // SAFETY: the call writes at most `size` bytes.
        read_function(|code, size| unsafe { self.0.GetFunction(code, size) })
    }
}

wrapper! {
    /// `IDirect3DPixelShader9`.
    PixelShader(IDirect3DPixelShader9): Unknown
}

impl PixelShader {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// The bytecode, up to and with its end token.
    pub fn function(&self) -> Result<Vec<u32>> {
        // SAFETY: the call writes at most `size` bytes.
        read_function(|code, size| unsafe { self.0.GetFunction(code, size) })
    }
}

/// Asks `GetFunction` for the size, and then for the tokens.
fn read_function(call: impl Fn(*mut c_void, *mut u32) -> Result) -> Result<Vec<u32>> {
    let mut size = output(|size| call(ptr::null_mut(), size))?;
    let mut tokens = vec![0; (size as usize).div_ceil(size_of::<u32>())];
    call(tokens.as_mut_ptr().cast(), &raw mut size)?;
    Ok(tokens)
}
