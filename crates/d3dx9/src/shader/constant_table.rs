//! `ID3DXConstantTable`, whose setters write a device's registers.

use std::ffi::{c_char, c_void};
use std::mem::ManuallyDrop;
use std::ptr;

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_com::owned::{Com, Interface};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_compiler::constant_table::values::{Grouping, Number, Registers};
use d3d9_wgpu_compiler::constant_table::{FOURCC, RegisterSet};
use d3d9_wgpu_compiler::inspect;
use d3d9_wgpu_sys::d3dx9::{
    D3DXCONSTANT_DESC, D3DXCONSTANTTABLE_DESC, D3DXHANDLE, D3DXMATRIX, D3DXVECTOR4, ID3DXBuffer, ID3DXConstantTable,
    ID3DXConstantTableVtbl,
};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, GUID, HRESULT, IDirect3DDevice9};
use once_cell::sync::Lazy;

use super::bytecode::{invalid_data, tokens};
use super::constants::{Constants, Given, Place, constant_methods};

prototypes!(D3DXGetShaderConstantTable D3DXGetShaderConstantTableEx);

pub struct ConstantTable {
    constants: Constants,
}

// SAFETY: the vtable is the interface's, which starts as a buffer's does, and its functions take this class.
unsafe impl Class for ConstantTable {
    type Interface = ID3DXConstantTable;

    const OTHER_IDS: &'static [GUID] = &[ID3DXBuffer::IID];

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXConstantTableVtbl:
                {GetBufferPointer GetBufferSize GetDesc GetConstantDesc GetSamplerIndex}
                {GetConstant GetConstantByName GetConstantElement SetDefaults SetValue}
                {SetBool SetBoolArray SetInt SetIntArray SetFloat SetFloatArray SetVector SetVectorArray}
                {SetMatrix SetMatrixArray SetMatrixPointerArray}
                {SetMatrixTranspose SetMatrixTransposeArray SetMatrixTransposePointerArray}
            )
        });
        *VTABLE
    }
}

impl ConstantTable {
    /// The table of a vertex or pixel shader. Other bytecode gives `None`.
    pub fn of_shader(shader: &[u32]) -> Result<Option<Shared<Self>>> {
        if !shader.first().copied().is_some_and(inspect::is_shader) {
            return Ok(None);
        }
        let words =
            inspect::find_comment(shader, FOURCC).ok_or_else(|| invalid_data("the shader has no constant table"))?;
        Ok(Some(Shared::new(Self { constants: Constants::new(words)? })))
    }

    /// # Safety
    /// `device` is NULL, or lives for as long as the result.
    #[inline]
    unsafe fn registers(&self, device: *mut IDirect3DDevice9) -> Result<DeviceRegisters> {
        // SAFETY: the caller's promise. The reference is never released, so none is taken.
        let device = unsafe { Com::from_raw(device) }.ok_or_else(|| args::null("pDevice"))?;
        let is_vertex = inspect::is_vertex_shader(self.constants.version);
        Ok(DeviceRegisters { device: ManuallyDrop::new(device), is_vertex })
    }
}

struct DeviceRegisters {
    device: ManuallyDrop<Com<IDirect3DDevice9>>,
    is_vertex: bool,
}

impl Registers for DeviceRegisters {
    #[inline]
    fn write(&mut self, set: RegisterSet, first: u32, words: &[u32]) -> Result {
        let count = (words.len() / set.words()) as u32;
        let words = words.as_ptr();
        // SAFETY: the words fill so many registers.
        unsafe {
            match (set, self.is_vertex) {
                (RegisterSet::Float4, true) => self.device.SetVertexShaderConstantF(first, words.cast(), count),
                (RegisterSet::Float4, false) => self.device.SetPixelShaderConstantF(first, words.cast(), count),
                (RegisterSet::Int4, true) => self.device.SetVertexShaderConstantI(first, words.cast(), count),
                (RegisterSet::Int4, false) => self.device.SetPixelShaderConstantI(first, words.cast(), count),
                (RegisterSet::Bool, true) => self.device.SetVertexShaderConstantB(first, words.cast(), count),
                (RegisterSet::Bool, false) => self.device.SetPixelShaderConstantB(first, words.cast(), count),
                (RegisterSet::Sampler, _) => Ok(()),
            }
        }
    }
}

constant_methods!(ConstantTable, (device: *mut IDirect3DDevice9));

unsafe extern "C" fn GetBufferPointer(this: *mut Boxed<ConstantTable>) -> *mut c_void {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.constants.buffer.start().cast()
}

unsafe extern "C" fn GetBufferSize(this: *mut Boxed<ConstantTable>) -> u32 {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.constants.size() as u32
}

/// Gives -1 for what is no sampler.
unsafe extern "C" fn GetSamplerIndex(this: *mut Boxed<ConstantTable>, constant: D3DXHANDLE) -> u32 {
    // SAFETY: a method is called on a living object of its class, and the handle is NULL, a handle or a name.
    let index: Option<u32> = guard("GetSamplerIndex", || unsafe {
        let constants = &Boxed::value(this).constants;
        let node = constants.find(constant).map(|node| &constants.tree.nodes[node]);
        Ok(Plain(node.filter(|node| node.register_set == RegisterSet::Sampler).map(|node| node.registers.start)))
    });
    index.unwrap_or(u32::MAX)
}

unsafe extern "C" fn SetDefaults(this: *mut Boxed<ConstantTable>, device: *mut IDirect3DDevice9) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the device is NULL or alive.
    guard("SetDefaults", || unsafe {
        let table = Boxed::value(this);
        table.constants.set_defaults(&mut table.registers(device)?)
    })
}

/// # Safety
/// `shader` is NULL or bytecode, and `table` is NULL or has room for a pointer.
unsafe fn get_table(shader: *const u32, table: *mut *mut ID3DXConstantTable) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        args::create("ppConstantTable", table, || {
            if !inspect::is_shader(args::read("pFunction", shader)?) {
                return Ok(ptr::null_mut());
            }
            let table = ConstantTable::of_shader(&tokens(shader, inspect::is_shader)?)?;
            Ok(table.map_or(ptr::null_mut(), |table| table.into_raw().cast()))
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderConstantTable(
    shader: *const u32,
    table: *mut *mut ID3DXConstantTable,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXGetShaderConstantTable", || unsafe { get_table(shader, table) })
}

/// The one flag forbids names as handles, so that any address can be one. Here both always work.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderConstantTableEx(
    shader: *const u32,
    _flags: u32,
    table: *mut *mut ID3DXConstantTable,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXGetShaderConstantTableEx", || unsafe { get_table(shader, table) })
}
