//! Shaders behind their handles.
//!
//! A Direct3D 8 vertex shader is a declaration and perhaps a function, so setting one sets two things in Direct3D 9. An
//! FVF stands in the same place, as a declaration with no function.

use std::ffi::c_void;
use std::ptr::{NonNull, null_mut};

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::states::Extra;
use super::{Device, Held};
use crate::bytecode::{self, PS_1_4, VS_1_1};
use crate::declaration::Declaration;
use crate::handles::is_handle;

pub struct VertexShader {
    declaration: Declaration,
    /// As the program gave it. It is empty for fixed function.
    function: Vec<u32>,
    nine_declaration: Held<IDirect3DVertexDeclaration9>,
    nine: Option<Held<IDirect3DVertexShader9>>,
}

pub struct PixelShader {
    function: Vec<u32>,
    nine: Held<IDirect3DPixelShader9>,
}

impl Device {
    fn create_vertex_shader(&self, declaration: Declaration, function: Vec<u32>) -> Result<u32> {
        let mut nine = None;
        if function.is_empty() {
            declaration.check_for_fixed_function()?;
        } else {
            let declared = bytecode::with_inputs_declared(&function);
            nine = Some(unsafe { self.hold(|made| self.nine.CreateVertexShader(declared.as_ptr(), made)) }?);
        }
        let elements = declaration.elements.as_ptr();
        let nine_declaration = unsafe { self.hold(|made| self.nine.CreateVertexDeclaration(elements, made)) }?;
        Ok(self.vertex_shaders.add(VertexShader { declaration, function, nine_declaration, nine }))
    }

    fn bind_vertex_shader(&self, shader: &VertexShader) -> Result {
        unsafe {
            self.nine.SetVertexDeclaration(shader.nine_declaration.as_raw())?;
            self.nine.SetVertexShader(shader.nine.as_ref().map_or(null_mut(), |nine| nine.as_raw()))?;
        }
        shader.declaration.constants.iter().try_for_each(|constants| {
            let count = constants.values.len() as u32 / 4;
            unsafe {
                self.nine.SetVertexShaderConstantF(constants.first_register, constants.values.as_ptr().cast(), count)
            }
        })
    }

    fn set_vertex_shader(&self, handle_or_fvf: u32) -> Result {
        if is_handle(handle_or_fvf) {
            self.bind_vertex_shader(&*self.vertex_shaders.get(handle_or_fvf)?)?;
        } else {
            unsafe {
                match handle_or_fvf {
                    0 => self.nine.SetVertexDeclaration(null_mut())?,
                    fvf => self.nine.SetFVF(fvf)?,
                }
                self.nine.SetVertexShader(null_mut())?;
            }
        }
        self.extras.set(Extra::VertexShader, handle_or_fvf);
        Ok(())
    }

    fn set_pixel_shader(&self, handle: u32) -> Result {
        let shader = (handle != 0).then(|| self.pixel_shaders.get(handle)).transpose()?;
        unsafe { self.nine.SetPixelShader(shader.as_ref().map_or(null_mut(), |shader| shader.nine.as_raw())) }?;
        self.extras.set(Extra::PixelShader, handle);
        Ok(())
    }
}

/// Gives the tokens' size in bytes, and the tokens too if there is a place for them.
///
/// # Safety
/// `size` is NULL or a number, and `data` is NULL or has room for that many bytes.
unsafe fn copy_tokens(tokens: &[u32], data: *mut c_void, size: *mut u32) -> Result {
    let needed = size_of_val(tokens) as u32;
    // SAFETY: the caller's promise.
    unsafe {
        let room = args::read("pSizeOfData", size)?;
        if let Some(data) = NonNull::new(data) {
            if room < needed {
                return Err(invalid!("{needed} bytes do not fit in {room}"));
            }
            args::copy_out(tokens, data);
        }
        size.write_unaligned(needed);
    }
    Ok(())
}

methods!(
    "IDirect3DDevice8",
    fn CreateVertexShader(
        this: &Device,
        declaration: *const u32,
        function: *const u32,
        handle: *mut u32,
        _usage: u32,
    ) -> HRESULT {
        let make = || {
            let declaration = Declaration::read(unsafe { args::unbounded("pDeclaration", declaration) }?)?;
            let tokens = unsafe { args::unbounded("pFunction", function) }.ok();
            let function = tokens.map(|tokens| bytecode::read(tokens, VS_1_1)).transpose()?;
            this.create_vertex_shader(declaration, function.unwrap_or_default())
        };
        unsafe { args::write("pHandle", handle, make) }
    },
    fn SetVertexShader(this: &Device, handle_or_fvf: u32) -> HRESULT {
        this.set_vertex_shader(handle_or_fvf)
    },
    fn GetVertexShader(this: &Device, handle_or_fvf: *mut u32) -> HRESULT {
        unsafe { args::write("pHandle", handle_or_fvf, || Ok(this.extras.get(Extra::VertexShader))) }
    },
    fn DeleteVertexShader(this: &Device, handle: u32) -> HRESULT {
        this.vertex_shaders.remove(handle)?;
        let is_set = this.extras.get(Extra::VertexShader) == handle && !this.extras.is_recording();
        if is_set { this.set_vertex_shader(0) } else { Ok(()) }
    },
    fn GetVertexShaderDeclaration(this: &Device, handle: u32, data: *mut c_void, size: *mut u32) -> HRESULT {
        unsafe { copy_tokens(&this.vertex_shaders.get(handle)?.declaration.tokens, data, size) }
    },
    fn GetVertexShaderFunction(this: &Device, handle: u32, data: *mut c_void, size: *mut u32) -> HRESULT {
        unsafe { copy_tokens(&this.vertex_shaders.get(handle)?.function, data, size) }
    },
    fn SetVertexShaderConstant(this: &Device, first: u32, data: *const c_void, count: u32) -> HRESULT {
        unsafe { this.nine.SetVertexShaderConstantF(first, data.cast(), count) }
    },
    fn GetVertexShaderConstant(this: &Device, first: u32, data: *mut c_void, count: u32) -> HRESULT {
        unsafe { this.nine.GetVertexShaderConstantF(first, data.cast(), count) }
    },
    fn CreatePixelShader(this: &Device, function: *const u32, handle: *mut u32) -> HRESULT {
        let make = || {
            let function = bytecode::read(unsafe { args::unbounded("pFunction", function) }?, PS_1_4)?;
            let nine = unsafe { this.hold(|made| this.nine.CreatePixelShader(function.as_ptr(), made)) }?;
            Ok(this.pixel_shaders.add(PixelShader { function, nine }))
        };
        unsafe { args::write("pHandle", handle, make) }
    },
    fn SetPixelShader(this: &Device, handle: u32) -> HRESULT {
        this.set_pixel_shader(handle)
    },
    fn GetPixelShader(this: &Device, handle: *mut u32) -> HRESULT {
        unsafe { args::write("pHandle", handle, || Ok(this.extras.get(Extra::PixelShader))) }
    },
    fn DeletePixelShader(this: &Device, handle: u32) -> HRESULT {
        this.pixel_shaders.remove(handle)?;
        let is_set = this.extras.get(Extra::PixelShader) == handle && !this.extras.is_recording();
        if is_set { this.set_pixel_shader(0) } else { Ok(()) }
    },
    fn GetPixelShaderFunction(this: &Device, handle: u32, data: *mut c_void, size: *mut u32) -> HRESULT {
        unsafe { copy_tokens(&this.pixel_shaders.get(handle)?.function, data, size) }
    },
    fn SetPixelShaderConstant(this: &Device, first: u32, data: *const c_void, count: u32) -> HRESULT {
        unsafe { this.nine.SetPixelShaderConstantF(first, data.cast(), count) }
    },
    fn GetPixelShaderConstant(this: &Device, first: u32, data: *mut c_void, count: u32) -> HRESULT {
        unsafe { this.nine.GetPixelShaderConstantF(first, data.cast(), count) }
    }
);
