// @generated from include/d3dx9shader.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXConstantTable {
    type Vtable = ID3DXConstantTableVtbl;
    const IID: GUID = guid(0xab3c758f_093e_4356_b762_4db18f1b3a01);
    const NAME: &'static str = "ID3DXConstantTable";
}

unsafe impl Inherits for ID3DXConstantTable {
    type Base = ID3DXBuffer;
}

impl Com<ID3DXConstantTable> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DXCONSTANTTABLE_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantDesc(&self, constant: D3DXHANDLE, descs: *mut D3DXCONSTANT_DESC, count: *mut UINT) -> Result {
        check("GetConstantDesc", unsafe { slot((*self.vtable()).GetConstantDesc)(self.as_raw(), constant, descs, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSamplerIndex(&self, constant: D3DXHANDLE) -> UINT {
        unsafe { slot((*self.vtable()).GetSamplerIndex)(self.as_raw(), constant) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstant(&self, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetConstant)(self.as_raw(), parent, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantByName(&self, parent: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetConstantByName)(self.as_raw(), parent, name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantElement(&self, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetConstantElement)(self.as_raw(), array, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDefaults(&self, device: *mut IDirect3DDevice9) -> Result {
        check("SetDefaults", unsafe { slot((*self.vtable()).SetDefaults)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetValue(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, data: *const c_void, size: UINT) -> Result {
        check("SetValue", unsafe { slot((*self.vtable()).SetValue)(self.as_raw(), device, constant, data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBool(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, value: BOOL) -> Result {
        check("SetBool", unsafe { slot((*self.vtable()).SetBool)(self.as_raw(), device, constant, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoolArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, values: *const BOOL, count: UINT) -> Result {
        check("SetBoolArray", unsafe { slot((*self.vtable()).SetBoolArray)(self.as_raw(), device, constant, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetInt(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, value: INT) -> Result {
        check("SetInt", unsafe { slot((*self.vtable()).SetInt)(self.as_raw(), device, constant, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetIntArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, values: *const INT, count: UINT) -> Result {
        check("SetIntArray", unsafe { slot((*self.vtable()).SetIntArray)(self.as_raw(), device, constant, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFloat(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, value: FLOAT) -> Result {
        check("SetFloat", unsafe { slot((*self.vtable()).SetFloat)(self.as_raw(), device, constant, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFloatArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, values: *const FLOAT, count: UINT) -> Result {
        check("SetFloatArray", unsafe { slot((*self.vtable()).SetFloatArray)(self.as_raw(), device, constant, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVector(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, vector: *const D3DXVECTOR4) -> Result {
        check("SetVector", unsafe { slot((*self.vtable()).SetVector)(self.as_raw(), device, constant, vector) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVectorArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, vectors: *const D3DXVECTOR4, count: UINT) -> Result {
        check("SetVectorArray", unsafe { slot((*self.vtable()).SetVectorArray)(self.as_raw(), device, constant, vectors, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrix(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, matrix: *const D3DXMATRIX) -> Result {
        check("SetMatrix", unsafe { slot((*self.vtable()).SetMatrix)(self.as_raw(), device, constant, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, matrices: *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixArray", unsafe { slot((*self.vtable()).SetMatrixArray)(self.as_raw(), device, constant, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixPointerArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, matrices: *mut *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixPointerArray", unsafe { slot((*self.vtable()).SetMatrixPointerArray)(self.as_raw(), device, constant, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTranspose(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, matrix: *const D3DXMATRIX) -> Result {
        check("SetMatrixTranspose", unsafe { slot((*self.vtable()).SetMatrixTranspose)(self.as_raw(), device, constant, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTransposeArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, matrices: *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixTransposeArray", unsafe { slot((*self.vtable()).SetMatrixTransposeArray)(self.as_raw(), device, constant, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTransposePointerArray(&self, device: *mut IDirect3DDevice9, constant: D3DXHANDLE, matrices: *mut *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixTransposePointerArray", unsafe { slot((*self.vtable()).SetMatrixTransposePointerArray)(self.as_raw(), device, constant, matrices, count) }).map(drop)
    }
}

unsafe impl Interface for ID3DXTextureShader {
    type Vtable = ID3DXTextureShaderVtbl;
    const IID: GUID = guid(0x3e3d67f8_aa7a_405d_a857_ba01d4758426);
    const NAME: &'static str = "ID3DXTextureShader";
}

unsafe impl Inherits for ID3DXTextureShader {
    type Base = IUnknown;
}

impl Com<ID3DXTextureShader> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFunction(&self, function: *mut *mut ID3DXBuffer) -> Result {
        check("GetFunction", unsafe { slot((*self.vtable()).GetFunction)(self.as_raw(), function) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantBuffer(&self, registers: *mut *mut ID3DXBuffer) -> Result {
        check("GetConstantBuffer", unsafe { slot((*self.vtable()).GetConstantBuffer)(self.as_raw(), registers) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DXCONSTANTTABLE_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantDesc(&self, constant: D3DXHANDLE, descs: *mut D3DXCONSTANT_DESC, count: *mut UINT) -> Result {
        check("GetConstantDesc", unsafe { slot((*self.vtable()).GetConstantDesc)(self.as_raw(), constant, descs, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstant(&self, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetConstant)(self.as_raw(), parent, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantByName(&self, parent: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetConstantByName)(self.as_raw(), parent, name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetConstantElement(&self, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetConstantElement)(self.as_raw(), array, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDefaults(&self) -> Result {
        check("SetDefaults", unsafe { slot((*self.vtable()).SetDefaults)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetValue(&self, constant: D3DXHANDLE, data: *const c_void, size: UINT) -> Result {
        check("SetValue", unsafe { slot((*self.vtable()).SetValue)(self.as_raw(), constant, data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBool(&self, constant: D3DXHANDLE, value: BOOL) -> Result {
        check("SetBool", unsafe { slot((*self.vtable()).SetBool)(self.as_raw(), constant, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoolArray(&self, constant: D3DXHANDLE, values: *const BOOL, count: UINT) -> Result {
        check("SetBoolArray", unsafe { slot((*self.vtable()).SetBoolArray)(self.as_raw(), constant, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetInt(&self, constant: D3DXHANDLE, value: INT) -> Result {
        check("SetInt", unsafe { slot((*self.vtable()).SetInt)(self.as_raw(), constant, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetIntArray(&self, constant: D3DXHANDLE, values: *const INT, count: UINT) -> Result {
        check("SetIntArray", unsafe { slot((*self.vtable()).SetIntArray)(self.as_raw(), constant, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFloat(&self, constant: D3DXHANDLE, value: FLOAT) -> Result {
        check("SetFloat", unsafe { slot((*self.vtable()).SetFloat)(self.as_raw(), constant, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFloatArray(&self, constant: D3DXHANDLE, values: *const FLOAT, count: UINT) -> Result {
        check("SetFloatArray", unsafe { slot((*self.vtable()).SetFloatArray)(self.as_raw(), constant, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVector(&self, constant: D3DXHANDLE, vector: *const D3DXVECTOR4) -> Result {
        check("SetVector", unsafe { slot((*self.vtable()).SetVector)(self.as_raw(), constant, vector) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVectorArray(&self, constant: D3DXHANDLE, vectors: *const D3DXVECTOR4, count: UINT) -> Result {
        check("SetVectorArray", unsafe { slot((*self.vtable()).SetVectorArray)(self.as_raw(), constant, vectors, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrix(&self, constant: D3DXHANDLE, matrix: *const D3DXMATRIX) -> Result {
        check("SetMatrix", unsafe { slot((*self.vtable()).SetMatrix)(self.as_raw(), constant, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixArray(&self, constant: D3DXHANDLE, matrices: *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixArray", unsafe { slot((*self.vtable()).SetMatrixArray)(self.as_raw(), constant, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixPointerArray(&self, constant: D3DXHANDLE, matrices: *mut *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixPointerArray", unsafe { slot((*self.vtable()).SetMatrixPointerArray)(self.as_raw(), constant, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTranspose(&self, constant: D3DXHANDLE, matrix: *const D3DXMATRIX) -> Result {
        check("SetMatrixTranspose", unsafe { slot((*self.vtable()).SetMatrixTranspose)(self.as_raw(), constant, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTransposeArray(&self, constant: D3DXHANDLE, matrices: *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixTransposeArray", unsafe { slot((*self.vtable()).SetMatrixTransposeArray)(self.as_raw(), constant, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTransposePointerArray(&self, constant: D3DXHANDLE, matrices: *mut *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixTransposePointerArray", unsafe { slot((*self.vtable()).SetMatrixTransposePointerArray)(self.as_raw(), constant, matrices, count) }).map(drop)
    }
}

unsafe impl Interface for ID3DXFragmentLinker {
    type Vtable = ID3DXFragmentLinkerVtbl;
    const IID: GUID = guid(0x1a2c0cc2_e5b6_4ebc_9e8d_390e057811b6);
    const NAME: &'static str = "ID3DXFragmentLinker";
}

unsafe impl Inherits for ID3DXFragmentLinker {
    type Base = IUnknown;
}

impl Com<ID3DXFragmentLinker> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumberOfFragments(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumberOfFragments)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFragmentHandleByIndex(&self, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetFragmentHandleByIndex)(self.as_raw(), index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFragmentHandleByName(&self, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetFragmentHandleByName)(self.as_raw(), name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFragmentDesc(&self, fragment: D3DXHANDLE, desc: *mut D3DXFRAGMENT_DESC) -> Result {
        check("GetFragmentDesc", unsafe { slot((*self.vtable()).GetFragmentDesc)(self.as_raw(), fragment, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddFragments(&self, fragments: *const DWORD) -> Result {
        check("AddFragments", unsafe { slot((*self.vtable()).AddFragments)(self.as_raw(), fragments) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAllFragments(&self, buffer: *mut *mut ID3DXBuffer) -> Result {
        check("GetAllFragments", unsafe { slot((*self.vtable()).GetAllFragments)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFragment(&self, fragment: D3DXHANDLE, buffer: *mut *mut ID3DXBuffer) -> Result {
        check("GetFragment", unsafe { slot((*self.vtable()).GetFragment)(self.as_raw(), fragment, buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LinkShader(&self, profile: *const c_char, flags: DWORD, fragments: *const D3DXHANDLE, count: UINT, shader: *mut *mut ID3DXBuffer, messages: *mut *mut ID3DXBuffer) -> Result {
        check("LinkShader", unsafe { slot((*self.vtable()).LinkShader)(self.as_raw(), profile, flags, fragments, count, shader, messages) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LinkVertexShader(&self, profile: *const c_char, flags: DWORD, fragments: *const D3DXHANDLE, count: UINT, shader: *mut *mut IDirect3DVertexShader9, messages: *mut *mut ID3DXBuffer) -> Result {
        check("LinkVertexShader", unsafe { slot((*self.vtable()).LinkVertexShader)(self.as_raw(), profile, flags, fragments, count, shader, messages) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LinkPixelShader(&self, profile: *const c_char, flags: DWORD, fragments: *const D3DXHANDLE, count: UINT, shader: *mut *mut IDirect3DPixelShader9, messages: *mut *mut ID3DXBuffer) -> Result {
        check("LinkPixelShader", unsafe { slot((*self.vtable()).LinkPixelShader)(self.as_raw(), profile, flags, fragments, count, shader, messages) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ClearCache(&self) -> Result {
        check("ClearCache", unsafe { slot((*self.vtable()).ClearCache)(self.as_raw()) }).map(drop)
    }
}
