// @generated from include/d3dx9effect.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXEffectPool {
    type Vtable = ID3DXEffectPoolVtbl;
    const IID: GUID = guid(0x9537ab04_3250_412e_8213_fcd2f8677933);
    const NAME: &'static str = "ID3DXEffectPool";
}

unsafe impl Inherits for ID3DXEffectPool {
    type Base = IUnknown;
}

impl Com<ID3DXEffectPool> {
}

unsafe impl Interface for ID3DXBaseEffect {
    type Vtable = ID3DXBaseEffectVtbl;
    const IID: GUID = guid(0x017c18ac_103f_4417_8c51_6bf6ef1e56be);
    const NAME: &'static str = "ID3DXBaseEffect";
}

unsafe impl Inherits for ID3DXBaseEffect {
    type Base = IUnknown;
}

impl Com<ID3DXBaseEffect> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DXEFFECT_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetParameterDesc(&self, parameter: D3DXHANDLE, desc: *mut D3DXPARAMETER_DESC) -> Result {
        check("GetParameterDesc", unsafe { slot((*self.vtable()).GetParameterDesc)(self.as_raw(), parameter, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTechniqueDesc(&self, technique: D3DXHANDLE, desc: *mut D3DXTECHNIQUE_DESC) -> Result {
        check("GetTechniqueDesc", unsafe { slot((*self.vtable()).GetTechniqueDesc)(self.as_raw(), technique, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPassDesc(&self, pass: D3DXHANDLE, desc: *mut D3DXPASS_DESC) -> Result {
        check("GetPassDesc", unsafe { slot((*self.vtable()).GetPassDesc)(self.as_raw(), pass, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFunctionDesc(&self, function: D3DXHANDLE, desc: *mut D3DXFUNCTION_DESC) -> Result {
        check("GetFunctionDesc", unsafe { slot((*self.vtable()).GetFunctionDesc)(self.as_raw(), function, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetParameter(&self, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetParameter)(self.as_raw(), parent, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetParameterByName(&self, parent: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetParameterByName)(self.as_raw(), parent, name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetParameterBySemantic(&self, parent: D3DXHANDLE, semantic: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetParameterBySemantic)(self.as_raw(), parent, semantic) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetParameterElement(&self, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetParameterElement)(self.as_raw(), array, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTechnique(&self, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetTechnique)(self.as_raw(), index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTechniqueByName(&self, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetTechniqueByName)(self.as_raw(), name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPass(&self, technique: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetPass)(self.as_raw(), technique, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPassByName(&self, technique: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetPassByName)(self.as_raw(), technique, name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFunction(&self, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetFunction)(self.as_raw(), index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFunctionByName(&self, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetFunctionByName)(self.as_raw(), name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAnnotation(&self, owner: D3DXHANDLE, index: UINT) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetAnnotation)(self.as_raw(), owner, index) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAnnotationByName(&self, owner: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetAnnotationByName)(self.as_raw(), owner, name) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetValue(&self, parameter: D3DXHANDLE, data: *const c_void, size: UINT) -> Result {
        check("SetValue", unsafe { slot((*self.vtable()).SetValue)(self.as_raw(), parameter, data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetValue(&self, parameter: D3DXHANDLE, data: *mut c_void, size: UINT) -> Result {
        check("GetValue", unsafe { slot((*self.vtable()).GetValue)(self.as_raw(), parameter, data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBool(&self, parameter: D3DXHANDLE, value: BOOL) -> Result {
        check("SetBool", unsafe { slot((*self.vtable()).SetBool)(self.as_raw(), parameter, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBool(&self, parameter: D3DXHANDLE, value: *mut BOOL) -> Result {
        check("GetBool", unsafe { slot((*self.vtable()).GetBool)(self.as_raw(), parameter, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoolArray(&self, parameter: D3DXHANDLE, values: *const BOOL, count: UINT) -> Result {
        check("SetBoolArray", unsafe { slot((*self.vtable()).SetBoolArray)(self.as_raw(), parameter, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBoolArray(&self, parameter: D3DXHANDLE, values: *mut BOOL, count: UINT) -> Result {
        check("GetBoolArray", unsafe { slot((*self.vtable()).GetBoolArray)(self.as_raw(), parameter, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetInt(&self, parameter: D3DXHANDLE, value: INT) -> Result {
        check("SetInt", unsafe { slot((*self.vtable()).SetInt)(self.as_raw(), parameter, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetInt(&self, parameter: D3DXHANDLE, value: *mut INT) -> Result {
        check("GetInt", unsafe { slot((*self.vtable()).GetInt)(self.as_raw(), parameter, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetIntArray(&self, parameter: D3DXHANDLE, values: *const INT, count: UINT) -> Result {
        check("SetIntArray", unsafe { slot((*self.vtable()).SetIntArray)(self.as_raw(), parameter, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetIntArray(&self, parameter: D3DXHANDLE, values: *mut INT, count: UINT) -> Result {
        check("GetIntArray", unsafe { slot((*self.vtable()).GetIntArray)(self.as_raw(), parameter, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFloat(&self, parameter: D3DXHANDLE, value: FLOAT) -> Result {
        check("SetFloat", unsafe { slot((*self.vtable()).SetFloat)(self.as_raw(), parameter, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFloat(&self, parameter: D3DXHANDLE, value: *mut FLOAT) -> Result {
        check("GetFloat", unsafe { slot((*self.vtable()).GetFloat)(self.as_raw(), parameter, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFloatArray(&self, parameter: D3DXHANDLE, values: *const FLOAT, count: UINT) -> Result {
        check("SetFloatArray", unsafe { slot((*self.vtable()).SetFloatArray)(self.as_raw(), parameter, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFloatArray(&self, parameter: D3DXHANDLE, values: *mut FLOAT, count: UINT) -> Result {
        check("GetFloatArray", unsafe { slot((*self.vtable()).GetFloatArray)(self.as_raw(), parameter, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVector(&self, parameter: D3DXHANDLE, vector: *const D3DXVECTOR4) -> Result {
        check("SetVector", unsafe { slot((*self.vtable()).SetVector)(self.as_raw(), parameter, vector) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVector(&self, parameter: D3DXHANDLE, vector: *mut D3DXVECTOR4) -> Result {
        check("GetVector", unsafe { slot((*self.vtable()).GetVector)(self.as_raw(), parameter, vector) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVectorArray(&self, parameter: D3DXHANDLE, vectors: *const D3DXVECTOR4, count: UINT) -> Result {
        check("SetVectorArray", unsafe { slot((*self.vtable()).SetVectorArray)(self.as_raw(), parameter, vectors, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVectorArray(&self, parameter: D3DXHANDLE, vectors: *mut D3DXVECTOR4, count: UINT) -> Result {
        check("GetVectorArray", unsafe { slot((*self.vtable()).GetVectorArray)(self.as_raw(), parameter, vectors, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrix(&self, parameter: D3DXHANDLE, matrix: *const D3DXMATRIX) -> Result {
        check("SetMatrix", unsafe { slot((*self.vtable()).SetMatrix)(self.as_raw(), parameter, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMatrix(&self, parameter: D3DXHANDLE, matrix: *mut D3DXMATRIX) -> Result {
        check("GetMatrix", unsafe { slot((*self.vtable()).GetMatrix)(self.as_raw(), parameter, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixArray(&self, parameter: D3DXHANDLE, matrices: *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixArray", unsafe { slot((*self.vtable()).SetMatrixArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMatrixArray(&self, parameter: D3DXHANDLE, matrices: *mut D3DXMATRIX, count: UINT) -> Result {
        check("GetMatrixArray", unsafe { slot((*self.vtable()).GetMatrixArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixPointerArray(&self, parameter: D3DXHANDLE, matrices: *mut *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixPointerArray", unsafe { slot((*self.vtable()).SetMatrixPointerArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMatrixPointerArray(&self, parameter: D3DXHANDLE, matrices: *mut *mut D3DXMATRIX, count: UINT) -> Result {
        check("GetMatrixPointerArray", unsafe { slot((*self.vtable()).GetMatrixPointerArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTranspose(&self, parameter: D3DXHANDLE, matrix: *const D3DXMATRIX) -> Result {
        check("SetMatrixTranspose", unsafe { slot((*self.vtable()).SetMatrixTranspose)(self.as_raw(), parameter, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMatrixTranspose(&self, parameter: D3DXHANDLE, matrix: *mut D3DXMATRIX) -> Result {
        check("GetMatrixTranspose", unsafe { slot((*self.vtable()).GetMatrixTranspose)(self.as_raw(), parameter, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTransposeArray(&self, parameter: D3DXHANDLE, matrices: *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixTransposeArray", unsafe { slot((*self.vtable()).SetMatrixTransposeArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMatrixTransposeArray(&self, parameter: D3DXHANDLE, matrices: *mut D3DXMATRIX, count: UINT) -> Result {
        check("GetMatrixTransposeArray", unsafe { slot((*self.vtable()).GetMatrixTransposeArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMatrixTransposePointerArray(&self, parameter: D3DXHANDLE, matrices: *mut *const D3DXMATRIX, count: UINT) -> Result {
        check("SetMatrixTransposePointerArray", unsafe { slot((*self.vtable()).SetMatrixTransposePointerArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMatrixTransposePointerArray(&self, parameter: D3DXHANDLE, matrices: *mut *mut D3DXMATRIX, count: UINT) -> Result {
        check("GetMatrixTransposePointerArray", unsafe { slot((*self.vtable()).GetMatrixTransposePointerArray)(self.as_raw(), parameter, matrices, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetString(&self, parameter: D3DXHANDLE, string: *const c_char) -> Result {
        check("SetString", unsafe { slot((*self.vtable()).SetString)(self.as_raw(), parameter, string) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetString(&self, parameter: D3DXHANDLE, string: *mut *const c_char) -> Result {
        check("GetString", unsafe { slot((*self.vtable()).GetString)(self.as_raw(), parameter, string) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTexture(&self, parameter: D3DXHANDLE, texture: *mut IDirect3DBaseTexture9) -> Result {
        check("SetTexture", unsafe { slot((*self.vtable()).SetTexture)(self.as_raw(), parameter, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTexture(&self, parameter: D3DXHANDLE, texture: *mut *mut IDirect3DBaseTexture9) -> Result {
        check("GetTexture", unsafe { slot((*self.vtable()).GetTexture)(self.as_raw(), parameter, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPixelShader(&self, parameter: D3DXHANDLE, shader: *mut *mut IDirect3DPixelShader9) -> Result {
        check("GetPixelShader", unsafe { slot((*self.vtable()).GetPixelShader)(self.as_raw(), parameter, shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexShader(&self, parameter: D3DXHANDLE, shader: *mut *mut IDirect3DVertexShader9) -> Result {
        check("GetVertexShader", unsafe { slot((*self.vtable()).GetVertexShader)(self.as_raw(), parameter, shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetArrayRange(&self, parameter: D3DXHANDLE, first: UINT, last: UINT) -> Result {
        check("SetArrayRange", unsafe { slot((*self.vtable()).SetArrayRange)(self.as_raw(), parameter, first, last) }).map(drop)
    }
}

unsafe impl Interface for ID3DXEffectStateManager {
    type Vtable = ID3DXEffectStateManagerVtbl;
    const IID: GUID = guid(0x79aab587_6dbc_4fa7_82de_37fa1781c5ce);
    const NAME: &'static str = "ID3DXEffectStateManager";
}

unsafe impl Inherits for ID3DXEffectStateManager {
    type Base = IUnknown;
}

impl Com<ID3DXEffectStateManager> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTransform(&self, state: D3DTRANSFORMSTATETYPE, matrix: *const D3DMATRIX) -> Result {
        check("SetTransform", unsafe { slot((*self.vtable()).SetTransform)(self.as_raw(), state, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMaterial(&self, material: *const D3DMATERIAL9) -> Result {
        check("SetMaterial", unsafe { slot((*self.vtable()).SetMaterial)(self.as_raw(), material) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetLight(&self, index: DWORD, light: *const D3DLIGHT9) -> Result {
        check("SetLight", unsafe { slot((*self.vtable()).SetLight)(self.as_raw(), index, light) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LightEnable(&self, index: DWORD, enable: BOOL) -> Result {
        check("LightEnable", unsafe { slot((*self.vtable()).LightEnable)(self.as_raw(), index, enable) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetRenderState(&self, state: D3DRENDERSTATETYPE, value: DWORD) -> Result {
        check("SetRenderState", unsafe { slot((*self.vtable()).SetRenderState)(self.as_raw(), state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTexture(&self, sampler: DWORD, texture: *mut IDirect3DBaseTexture9) -> Result {
        check("SetTexture", unsafe { slot((*self.vtable()).SetTexture)(self.as_raw(), sampler, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTextureStageState(&self, stage: DWORD, state: D3DTEXTURESTAGESTATETYPE, value: DWORD) -> Result {
        check("SetTextureStageState", unsafe { slot((*self.vtable()).SetTextureStageState)(self.as_raw(), stage, state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetSamplerState(&self, sampler: DWORD, state: D3DSAMPLERSTATETYPE, value: DWORD) -> Result {
        check("SetSamplerState", unsafe { slot((*self.vtable()).SetSamplerState)(self.as_raw(), sampler, state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetNPatchMode(&self, segments: FLOAT) -> Result {
        check("SetNPatchMode", unsafe { slot((*self.vtable()).SetNPatchMode)(self.as_raw(), segments) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFVF(&self, fvf: DWORD) -> Result {
        check("SetFVF", unsafe { slot((*self.vtable()).SetFVF)(self.as_raw(), fvf) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShader(&self, shader: *mut IDirect3DVertexShader9) -> Result {
        check("SetVertexShader", unsafe { slot((*self.vtable()).SetVertexShader)(self.as_raw(), shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShaderConstantF(&self, first: UINT, data: *const FLOAT, count: UINT) -> Result {
        check("SetVertexShaderConstantF", unsafe { slot((*self.vtable()).SetVertexShaderConstantF)(self.as_raw(), first, data, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShaderConstantI(&self, first: UINT, data: *const INT, count: UINT) -> Result {
        check("SetVertexShaderConstantI", unsafe { slot((*self.vtable()).SetVertexShaderConstantI)(self.as_raw(), first, data, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShaderConstantB(&self, first: UINT, data: *const BOOL, count: UINT) -> Result {
        check("SetVertexShaderConstantB", unsafe { slot((*self.vtable()).SetVertexShaderConstantB)(self.as_raw(), first, data, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShader(&self, shader: *mut IDirect3DPixelShader9) -> Result {
        check("SetPixelShader", unsafe { slot((*self.vtable()).SetPixelShader)(self.as_raw(), shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShaderConstantF(&self, first: UINT, data: *const FLOAT, count: UINT) -> Result {
        check("SetPixelShaderConstantF", unsafe { slot((*self.vtable()).SetPixelShaderConstantF)(self.as_raw(), first, data, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShaderConstantI(&self, first: UINT, data: *const INT, count: UINT) -> Result {
        check("SetPixelShaderConstantI", unsafe { slot((*self.vtable()).SetPixelShaderConstantI)(self.as_raw(), first, data, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShaderConstantB(&self, first: UINT, data: *const BOOL, count: UINT) -> Result {
        check("SetPixelShaderConstantB", unsafe { slot((*self.vtable()).SetPixelShaderConstantB)(self.as_raw(), first, data, count) }).map(drop)
    }
}

unsafe impl Interface for ID3DXEffect {
    type Vtable = ID3DXEffectVtbl;
    const IID: GUID = guid(0xf6ceb4b3_4e4c_40dd_b883_8d8de5ea0cd5);
    const NAME: &'static str = "ID3DXEffect";
}

unsafe impl Inherits for ID3DXEffect {
    type Base = ID3DXBaseEffect;
}

impl Com<ID3DXEffect> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPool(&self, pool: *mut *mut ID3DXEffectPool) -> Result {
        check("GetPool", unsafe { slot((*self.vtable()).GetPool)(self.as_raw(), pool) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTechnique(&self, technique: D3DXHANDLE) -> Result {
        check("SetTechnique", unsafe { slot((*self.vtable()).SetTechnique)(self.as_raw(), technique) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCurrentTechnique(&self) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).GetCurrentTechnique)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ValidateTechnique(&self, technique: D3DXHANDLE) -> Result {
        check("ValidateTechnique", unsafe { slot((*self.vtable()).ValidateTechnique)(self.as_raw(), technique) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn FindNextValidTechnique(&self, after: D3DXHANDLE, technique: *mut D3DXHANDLE) -> Result {
        check("FindNextValidTechnique", unsafe { slot((*self.vtable()).FindNextValidTechnique)(self.as_raw(), after, technique) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn IsParameterUsed(&self, parameter: D3DXHANDLE, technique: D3DXHANDLE) -> BOOL {
        unsafe { slot((*self.vtable()).IsParameterUsed)(self.as_raw(), parameter, technique) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Begin(&self, passes: *mut UINT, flags: DWORD) -> Result {
        check("Begin", unsafe { slot((*self.vtable()).Begin)(self.as_raw(), passes, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginPass(&self, pass: UINT) -> Result {
        check("BeginPass", unsafe { slot((*self.vtable()).BeginPass)(self.as_raw(), pass) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CommitChanges(&self) -> Result {
        check("CommitChanges", unsafe { slot((*self.vtable()).CommitChanges)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EndPass(&self) -> Result {
        check("EndPass", unsafe { slot((*self.vtable()).EndPass)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn End(&self) -> Result {
        check("End", unsafe { slot((*self.vtable()).End)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnLostDevice(&self) -> Result {
        check("OnLostDevice", unsafe { slot((*self.vtable()).OnLostDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnResetDevice(&self) -> Result {
        check("OnResetDevice", unsafe { slot((*self.vtable()).OnResetDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetStateManager(&self, manager: *mut ID3DXEffectStateManager) -> Result {
        check("SetStateManager", unsafe { slot((*self.vtable()).SetStateManager)(self.as_raw(), manager) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetStateManager(&self, manager: *mut *mut ID3DXEffectStateManager) -> Result {
        check("GetStateManager", unsafe { slot((*self.vtable()).GetStateManager)(self.as_raw(), manager) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginParameterBlock(&self) -> Result {
        check("BeginParameterBlock", unsafe { slot((*self.vtable()).BeginParameterBlock)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EndParameterBlock(&self) -> D3DXHANDLE {
        unsafe { slot((*self.vtable()).EndParameterBlock)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ApplyParameterBlock(&self, block: D3DXHANDLE) -> Result {
        check("ApplyParameterBlock", unsafe { slot((*self.vtable()).ApplyParameterBlock)(self.as_raw(), block) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DeleteParameterBlock(&self, block: D3DXHANDLE) -> Result {
        check("DeleteParameterBlock", unsafe { slot((*self.vtable()).DeleteParameterBlock)(self.as_raw(), block) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneEffect(&self, device: *mut IDirect3DDevice9, effect: *mut *mut ID3DXEffect) -> Result {
        check("CloneEffect", unsafe { slot((*self.vtable()).CloneEffect)(self.as_raw(), device, effect) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetRawValue(&self, parameter: D3DXHANDLE, data: *const c_void, offset: UINT, size: UINT) -> Result {
        check("SetRawValue", unsafe { slot((*self.vtable()).SetRawValue)(self.as_raw(), parameter, data, offset, size) }).map(drop)
    }
}

unsafe impl Interface for ID3DXEffectCompiler {
    type Vtable = ID3DXEffectCompilerVtbl;
    const IID: GUID = guid(0x51b8a949_1a31_47e6_bea0_4b30db53f1e0);
    const NAME: &'static str = "ID3DXEffectCompiler";
}

unsafe impl Inherits for ID3DXEffectCompiler {
    type Base = ID3DXBaseEffect;
}

impl Com<ID3DXEffectCompiler> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetLiteral(&self, parameter: D3DXHANDLE, literal: BOOL) -> Result {
        check("SetLiteral", unsafe { slot((*self.vtable()).SetLiteral)(self.as_raw(), parameter, literal) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLiteral(&self, parameter: D3DXHANDLE, literal: *mut BOOL) -> Result {
        check("GetLiteral", unsafe { slot((*self.vtable()).GetLiteral)(self.as_raw(), parameter, literal) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CompileEffect(&self, flags: DWORD, effect: *mut *mut ID3DXBuffer, messages: *mut *mut ID3DXBuffer) -> Result {
        check("CompileEffect", unsafe { slot((*self.vtable()).CompileEffect)(self.as_raw(), flags, effect, messages) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CompileShader(&self, function: D3DXHANDLE, profile: *const c_char, flags: DWORD, shader: *mut *mut ID3DXBuffer, messages: *mut *mut ID3DXBuffer, constants: *mut *mut ID3DXConstantTable) -> Result {
        check("CompileShader", unsafe { slot((*self.vtable()).CompileShader)(self.as_raw(), function, profile, flags, shader, messages, constants) }).map(drop)
    }
}
