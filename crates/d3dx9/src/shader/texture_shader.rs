//! `ID3DXTextureShader`: a function compiled for `tx_1_0`, which fills textures on the CPU.
//!
//! Its code is a preshader's. Its constants are registers of four floats, in a buffer that the application may write.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_compiler::constant_table::values::{Grouping, Number, Registers};
use d3d9_wgpu_compiler::constant_table::{FOURCC, RegisterSet};
use d3d9_wgpu_compiler::inspect;
use d3d9_wgpu_compiler::preshader::{Bank, Machine, Preshader, TEXTURE_VERSION};
use d3d9_wgpu_sys::d3dx9::{
    D3DXCONSTANT_DESC, D3DXCONSTANTTABLE_DESC, D3DXHANDLE, D3DXMATRIX, D3DXVECTOR4, ID3DXBuffer, ID3DXTextureShader,
    ID3DXTextureShaderVtbl,
};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, HRESULT, IDirect3DCubeTexture9, IDirect3DTexture9, IDirect3DVolumeTexture9, invalid};
use once_cell::sync::Lazy;

use super::bytecode::{invalid_data, tokens};
use super::constants::{Constants, Given, Place, constant_methods};
use crate::buffer::Buffer;
use crate::texture::{AnyTexture, fill, object};

prototypes!(D3DXCreateTextureShader D3DXFillTextureTX D3DXFillCubeTextureTX D3DXFillVolumeTextureTX);

struct TextureShader {
    function: Shared<Buffer>,
    program: Preshader,
    constants: Constants,
    memory: Memory,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<TextureShader>`.
unsafe impl Class for TextureShader {
    type Interface = ID3DXTextureShader;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXTextureShaderVtbl:
                {GetFunction GetConstantBuffer GetDesc GetConstantDesc GetConstant GetConstantByName GetConstantElement}
                {SetDefaults SetValue SetBool SetBoolArray SetInt SetIntArray SetFloat SetFloatArray}
                {SetVector SetVectorArray SetMatrix SetMatrixArray SetMatrixPointerArray}
                {SetMatrixTranspose SetMatrixTransposeArray SetMatrixTransposePointerArray}
            )
        });
        *VTABLE
    }
}

/// The registers.
struct Memory {
    buffer: Shared<Buffer>,
    /// In floats.
    length: usize,
}

impl Memory {
    fn float(&self, index: usize) -> Option<*mut f32> {
        (index < self.length).then(|| self.buffer.start().cast::<f32>().wrapping_add(index))
    }
}

impl Registers for &Memory {
    fn write(&mut self, set: RegisterSet, first: u32, words: &[u32]) -> Result {
        for (index, &word) in (4 * first as usize..).zip(words) {
            if let (RegisterSet::Float4, Some(float)) = (set, self.float(index)) {
                // SAFETY: it is in the buffer, which is aligned and may be written through.
                unsafe { float.write(f32::from_bits(word)) };
            }
        }
        Ok(())
    }
}

impl TextureShader {
    fn new(function: &[u32]) -> Result<Self> {
        let program = Preshader::read(function).map_err(invalid_data)?;
        let table = inspect::find_comment(function, FOURCC).ok_or_else(|| invalid_data("it has no constant table"))?;
        let constants = Constants::new(table)?;
        let length = 4 * constants.tree.constants().iter().map(|node| node.registers.end).max().unwrap_or(0) as usize;
        let memory = Memory { buffer: Buffer::zeroed(4 * length)?, length };
        Ok(Self { function: Buffer::from_bytes(bytemuck::cast_slice(function))?, program, constants, memory })
    }

    fn registers(&self) -> Result<&Memory> {
        Ok(&self.memory)
    }

    fn fill(&self, texture: &AnyTexture) -> Result {
        let mut machine = Machine::new(&self.program);
        let floats = (0..).map_while(|index| self.memory.float(index));
        for (number, float) in machine.bank_mut(Bank::Constant).iter_mut().zip(floats) {
            // SAFETY: it is in the buffer, which is aligned.
            *number = unsafe { float.read() }.into();
        }
        fill(texture, |texel| {
            let inputs = machine.bank_mut(Bank::Input);
            inputs[..3].copy_from_slice(&texel.center.map(f64::from));
            inputs[4..7].copy_from_slice(&texel.size.map(f64::from));
            machine.run();
            std::array::from_fn(|channel| machine.bank(Bank::Output)[channel] as f32)
        })
    }
}

constant_methods!(TextureShader, ());

unsafe extern "C" fn GetFunction(this: *mut Boxed<TextureShader>, function: *mut *mut ID3DXBuffer) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the output is NULL or has room.
    guard("GetFunction", || unsafe {
        args::write("ppFunction", function, || Ok(Boxed::value(this).function.clone().into_raw()))
    })
}

unsafe extern "C" fn GetConstantBuffer(this: *mut Boxed<TextureShader>, buffer: *mut *mut ID3DXBuffer) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the output is NULL or has room.
    guard("GetConstantBuffer", || unsafe {
        args::write("ppConstantBuffer", buffer, || Ok(Boxed::value(this).memory.buffer.clone().into_raw()))
    })
}

unsafe extern "C" fn SetDefaults(this: *mut Boxed<TextureShader>) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    let shader = unsafe { Boxed::value(this) };
    guard("SetDefaults", || shader.constants.set_defaults(&mut &shader.memory))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureShader(
    function: *const u32,
    shader: *mut *mut ID3DXTextureShader,
) -> HRESULT {
    // SAFETY: the function is NULL or bytecode, and the output is NULL or has room for a pointer.
    guard("D3DXCreateTextureShader", || unsafe {
        args::write("ppTextureShader", shader, || {
            let function = tokens(function, |version| version == TEXTURE_VERSION)?;
            Ok(Shared::new(TextureShader::new(&function)?).into_raw())
        })
    })
}

/// # Safety
/// `shader` is NULL or a living object.
unsafe fn fill_with(texture: &AnyTexture, shader: *mut ID3DXTextureShader) -> Result {
    // SAFETY: the caller's promise.
    let shader = unsafe { Shared::<TextureShader>::downcast(shader) };
    shader.ok_or_else(|| invalid!("pTextureShader is NULL, or not from D3DXCreateTextureShader"))?.fill(texture)
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFillTextureTX(
    texture: *mut IDirect3DTexture9,
    shader: *mut ID3DXTextureShader,
) -> HRESULT {
    // SAFETY: each is NULL or a living object.
    guard("D3DXFillTextureTX", || unsafe { fill_with(&AnyTexture::Flat(object("pTexture", texture)?), shader) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFillCubeTextureTX(
    texture: *mut IDirect3DCubeTexture9,
    shader: *mut ID3DXTextureShader,
) -> HRESULT {
    // SAFETY: each is NULL or a living object.
    guard("D3DXFillCubeTextureTX", || unsafe { fill_with(&AnyTexture::Cube(object("pTexture", texture)?), shader) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFillVolumeTextureTX(
    texture: *mut IDirect3DVolumeTexture9,
    shader: *mut ID3DXTextureShader,
) -> HRESULT {
    // SAFETY: each is NULL or a living object.
    guard("D3DXFillVolumeTextureTX", || unsafe { fill_with(&AnyTexture::Volume(object("pTexture", texture)?), shader) })
}
