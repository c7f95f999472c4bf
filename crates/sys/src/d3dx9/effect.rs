// @generated from include/d3dx9effect.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DXFX_DONOTSAVESTATE: u32 = 1;
pub const D3DXFX_DONOTSAVESHADERSTATE: u32 = 2;
pub const D3DXFX_DONOTSAVESAMPLERSTATE: u32 = 4;
pub const D3DXFX_NOT_CLONEABLE: u32 = 2048;
pub const D3DXFX_LARGEADDRESSAWARE: u32 = 131072;
pub const D3DX_PARAMETER_SHARED: u32 = 1;
pub const D3DX_PARAMETER_LITERAL: u32 = 2;
pub const D3DX_PARAMETER_ANNOTATION: u32 = 4;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXEFFECT_DESC {
    pub Creator: *const ::core::ffi::c_char,
    pub Parameters: UINT,
    pub Techniques: UINT,
    pub Functions: UINT,
}
impl Default for _D3DXEFFECT_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXEFFECT_DESC = _D3DXEFFECT_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXPARAMETER_DESC {
    pub Name: *const ::core::ffi::c_char,
    pub Semantic: *const ::core::ffi::c_char,
    pub Class: D3DXPARAMETER_CLASS,
    pub Type: D3DXPARAMETER_TYPE,
    pub Rows: UINT,
    pub Columns: UINT,
    pub Elements: UINT,
    pub Annotations: UINT,
    pub StructMembers: UINT,
    pub Flags: DWORD,
    pub Bytes: UINT,
}
impl Default for _D3DXPARAMETER_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXPARAMETER_DESC = _D3DXPARAMETER_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXTECHNIQUE_DESC {
    pub Name: *const ::core::ffi::c_char,
    pub Passes: UINT,
    pub Annotations: UINT,
}
impl Default for _D3DXTECHNIQUE_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXTECHNIQUE_DESC = _D3DXTECHNIQUE_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXPASS_DESC {
    pub Name: *const ::core::ffi::c_char,
    pub Annotations: UINT,
    pub pVertexShaderFunction: *const DWORD,
    pub pPixelShaderFunction: *const DWORD,
}
impl Default for _D3DXPASS_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXPASS_DESC = _D3DXPASS_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXFUNCTION_DESC {
    pub Name: *const ::core::ffi::c_char,
    pub Annotations: UINT,
}
impl Default for _D3DXFUNCTION_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXFUNCTION_DESC = _D3DXFUNCTION_DESC;
pub type LPD3DXEFFECTPOOL = *mut ID3DXEffectPool;
pub type LPD3DXBASEEFFECT = *mut ID3DXBaseEffect;
pub type LPD3DXEFFECTSTATEMANAGER = *mut ID3DXEffectStateManager;
pub type LPD3DXEFFECT = *mut ID3DXEffect;
pub type LPD3DXEFFECTCOMPILER = *mut ID3DXEffectCompiler;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectPool {
    pub lpVtbl: *const ID3DXEffectPoolVtbl,
}
impl Default for ID3DXEffectPool {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectPoolVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectPool,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectPool) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectPool) -> ULONG>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXBaseEffect {
    pub lpVtbl: *const ID3DXBaseEffectVtbl,
}
impl Default for ID3DXBaseEffect {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXBaseEffectVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseEffect) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseEffect) -> ULONG>,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, desc: *mut D3DXEFFECT_DESC) -> HRESULT,
    >,
    pub GetParameterDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            desc: *mut D3DXPARAMETER_DESC,
        ) -> HRESULT,
    >,
    pub GetTechniqueDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            technique: D3DXHANDLE,
            desc: *mut D3DXTECHNIQUE_DESC,
        ) -> HRESULT,
    >,
    pub GetPassDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, pass: D3DXHANDLE, desc: *mut D3DXPASS_DESC) -> HRESULT,
    >,
    pub GetFunctionDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            function: D3DXHANDLE,
            desc: *mut D3DXFUNCTION_DESC,
        ) -> HRESULT,
    >,
    pub GetParameter: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetParameterByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parent: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetParameterBySemantic: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parent: D3DXHANDLE,
            semantic: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetParameterElement: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetTechnique:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseEffect, index: UINT) -> D3DXHANDLE>,
    pub GetTechniqueByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetPass: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, technique: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetPassByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            technique: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetFunction:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseEffect, index: UINT) -> D3DXHANDLE>,
    pub GetFunctionByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetAnnotation: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, owner: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetAnnotationByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            owner: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub SetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            data: *const ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub GetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            data: *mut ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub SetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parameter: D3DXHANDLE, value: BOOL) -> HRESULT,
    >,
    pub GetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parameter: D3DXHANDLE, value: *mut BOOL) -> HRESULT,
    >,
    pub SetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            values: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            values: *mut BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parameter: D3DXHANDLE, value: INT) -> HRESULT,
    >,
    pub GetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parameter: D3DXHANDLE, value: *mut INT) -> HRESULT,
    >,
    pub SetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            values: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            values: *mut INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parameter: D3DXHANDLE, value: FLOAT) -> HRESULT,
    >,
    pub GetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseEffect, parameter: D3DXHANDLE, value: *mut FLOAT) -> HRESULT,
    >,
    pub SetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            values: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            values: *mut FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVector: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            vector: *const D3DXVECTOR4,
        ) -> HRESULT,
    >,
    pub GetVector: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            vector: *mut D3DXVECTOR4,
        ) -> HRESULT,
    >,
    pub SetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            vectors: *const D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            vectors: *mut D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrix: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub GetMatrix: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrix: *mut D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub GetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrix: *mut D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetString: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            string: *const ::core::ffi::c_char,
        ) -> HRESULT,
    >,
    pub GetString: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            string: *mut *const ::core::ffi::c_char,
        ) -> HRESULT,
    >,
    pub SetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            texture: *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub GetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            texture: *mut *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub GetPixelShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            shader: *mut *mut IDirect3DPixelShader9,
        ) -> HRESULT,
    >,
    pub GetVertexShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            shader: *mut *mut IDirect3DVertexShader9,
        ) -> HRESULT,
    >,
    pub SetArrayRange: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseEffect,
            parameter: D3DXHANDLE,
            first: UINT,
            last: UINT,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectStateManager {
    pub lpVtbl: *const ID3DXEffectStateManagerVtbl,
}
impl Default for ID3DXEffectStateManager {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectStateManagerVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectStateManager) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectStateManager) -> ULONG>,
    pub SetTransform: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            state: D3DTRANSFORMSTATETYPE,
            matrix: *const D3DMATRIX,
        ) -> HRESULT,
    >,
    pub SetMaterial: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, material: *const D3DMATERIAL9) -> HRESULT,
    >,
    pub SetLight: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, index: DWORD, light: *const D3DLIGHT9) -> HRESULT,
    >,
    pub LightEnable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, index: DWORD, enable: BOOL) -> HRESULT,
    >,
    pub SetRenderState: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            state: D3DRENDERSTATETYPE,
            value: DWORD,
        ) -> HRESULT,
    >,
    pub SetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            sampler: DWORD,
            texture: *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub SetTextureStageState: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            stage: DWORD,
            state: D3DTEXTURESTAGESTATETYPE,
            value: DWORD,
        ) -> HRESULT,
    >,
    pub SetSamplerState: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            sampler: DWORD,
            state: D3DSAMPLERSTATETYPE,
            value: DWORD,
        ) -> HRESULT,
    >,
    pub SetNPatchMode: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, segments: FLOAT) -> HRESULT,
    >,
    pub SetFVF:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, fvf: DWORD) -> HRESULT>,
    pub SetVertexShader: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, shader: *mut IDirect3DVertexShader9) -> HRESULT,
    >,
    pub SetVertexShaderConstantF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            first: UINT,
            data: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVertexShaderConstantI: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            first: UINT,
            data: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVertexShaderConstantB: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            first: UINT,
            data: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetPixelShader: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectStateManager, shader: *mut IDirect3DPixelShader9) -> HRESULT,
    >,
    pub SetPixelShaderConstantF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            first: UINT,
            data: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetPixelShaderConstantI: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            first: UINT,
            data: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetPixelShaderConstantB: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectStateManager,
            first: UINT,
            data: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffect {
    pub lpVtbl: *const ID3DXEffectVtbl,
}
impl Default for ID3DXEffect {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> ULONG>,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, desc: *mut D3DXEFFECT_DESC) -> HRESULT,
    >,
    pub GetParameterDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            desc: *mut D3DXPARAMETER_DESC,
        ) -> HRESULT,
    >,
    pub GetTechniqueDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            technique: D3DXHANDLE,
            desc: *mut D3DXTECHNIQUE_DESC,
        ) -> HRESULT,
    >,
    pub GetPassDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, pass: D3DXHANDLE, desc: *mut D3DXPASS_DESC) -> HRESULT,
    >,
    pub GetFunctionDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            function: D3DXHANDLE,
            desc: *mut D3DXFUNCTION_DESC,
        ) -> HRESULT,
    >,
    pub GetParameter: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetParameterByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parent: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetParameterBySemantic: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parent: D3DXHANDLE,
            semantic: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetParameterElement: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetTechnique:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, index: UINT) -> D3DXHANDLE>,
    pub GetTechniqueByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetPass: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, technique: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetPassByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            technique: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetFunction:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, index: UINT) -> D3DXHANDLE>,
    pub GetFunctionByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetAnnotation: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, owner: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetAnnotationByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            owner: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub SetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            data: *const ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub GetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            data: *mut ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub SetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, value: BOOL) -> HRESULT,
    >,
    pub GetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, value: *mut BOOL) -> HRESULT,
    >,
    pub SetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            values: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            values: *mut BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, value: INT) -> HRESULT,
    >,
    pub GetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, value: *mut INT) -> HRESULT,
    >,
    pub SetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            values: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            values: *mut INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, value: FLOAT) -> HRESULT,
    >,
    pub GetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, value: *mut FLOAT) -> HRESULT,
    >,
    pub SetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            values: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            values: *mut FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVector: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, vector: *const D3DXVECTOR4) -> HRESULT,
    >,
    pub GetVector: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, vector: *mut D3DXVECTOR4) -> HRESULT,
    >,
    pub SetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            vectors: *const D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            vectors: *mut D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrix: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, matrix: *const D3DXMATRIX) -> HRESULT,
    >,
    pub GetMatrix: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, matrix: *mut D3DXMATRIX) -> HRESULT,
    >,
    pub SetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, matrix: *const D3DXMATRIX) -> HRESULT,
    >,
    pub GetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, matrix: *mut D3DXMATRIX) -> HRESULT,
    >,
    pub SetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            matrices: *mut *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetString: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            string: *const ::core::ffi::c_char,
        ) -> HRESULT,
    >,
    pub GetString: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            string: *mut *const ::core::ffi::c_char,
        ) -> HRESULT,
    >,
    pub SetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            texture: *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub GetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            texture: *mut *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub GetPixelShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            shader: *mut *mut IDirect3DPixelShader9,
        ) -> HRESULT,
    >,
    pub GetVertexShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            shader: *mut *mut IDirect3DVertexShader9,
        ) -> HRESULT,
    >,
    pub SetArrayRange: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, first: UINT, last: UINT) -> HRESULT,
    >,
    pub GetPool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, pool: *mut *mut ID3DXEffectPool) -> HRESULT,
    >,
    pub SetTechnique:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, technique: D3DXHANDLE) -> HRESULT>,
    pub GetCurrentTechnique: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> D3DXHANDLE>,
    pub ValidateTechnique:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, technique: D3DXHANDLE) -> HRESULT>,
    pub FindNextValidTechnique: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, after: D3DXHANDLE, technique: *mut D3DXHANDLE) -> HRESULT,
    >,
    pub IsParameterUsed: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, parameter: D3DXHANDLE, technique: D3DXHANDLE) -> BOOL,
    >,
    pub Begin: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, passes: *mut UINT, flags: DWORD) -> HRESULT,
    >,
    pub BeginPass: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, pass: UINT) -> HRESULT>,
    pub CommitChanges: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> HRESULT>,
    pub EndPass: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> HRESULT>,
    pub End: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> HRESULT>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub OnLostDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> HRESULT>,
    pub OnResetDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> HRESULT>,
    pub SetStateManager: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, manager: *mut ID3DXEffectStateManager) -> HRESULT,
    >,
    pub GetStateManager: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffect, manager: *mut *mut ID3DXEffectStateManager) -> HRESULT,
    >,
    pub BeginParameterBlock: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> HRESULT>,
    pub EndParameterBlock: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect) -> D3DXHANDLE>,
    pub ApplyParameterBlock:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, block: D3DXHANDLE) -> HRESULT>,
    pub DeleteParameterBlock:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffect, block: D3DXHANDLE) -> HRESULT>,
    pub CloneEffect: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            device: *mut IDirect3DDevice9,
            effect: *mut *mut ID3DXEffect,
        ) -> HRESULT,
    >,
    pub SetRawValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffect,
            parameter: D3DXHANDLE,
            data: *const ::core::ffi::c_void,
            offset: UINT,
            size: UINT,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectCompiler {
    pub lpVtbl: *const ID3DXEffectCompilerVtbl,
}
impl Default for ID3DXEffectCompiler {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXEffectCompilerVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectCompiler) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectCompiler) -> ULONG>,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, desc: *mut D3DXEFFECT_DESC) -> HRESULT,
    >,
    pub GetParameterDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            desc: *mut D3DXPARAMETER_DESC,
        ) -> HRESULT,
    >,
    pub GetTechniqueDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            technique: D3DXHANDLE,
            desc: *mut D3DXTECHNIQUE_DESC,
        ) -> HRESULT,
    >,
    pub GetPassDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            pass: D3DXHANDLE,
            desc: *mut D3DXPASS_DESC,
        ) -> HRESULT,
    >,
    pub GetFunctionDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            function: D3DXHANDLE,
            desc: *mut D3DXFUNCTION_DESC,
        ) -> HRESULT,
    >,
    pub GetParameter: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetParameterByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parent: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetParameterBySemantic: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parent: D3DXHANDLE,
            semantic: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetParameterElement: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetTechnique:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, index: UINT) -> D3DXHANDLE>,
    pub GetTechniqueByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetPass: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, technique: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetPassByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            technique: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetFunction:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, index: UINT) -> D3DXHANDLE>,
    pub GetFunctionByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetAnnotation: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, owner: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetAnnotationByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            owner: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub SetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            data: *const ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub GetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            data: *mut ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub SetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, value: BOOL) -> HRESULT,
    >,
    pub GetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, value: *mut BOOL) -> HRESULT,
    >,
    pub SetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            values: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            values: *mut BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, value: INT) -> HRESULT,
    >,
    pub GetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, value: *mut INT) -> HRESULT,
    >,
    pub SetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            values: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            values: *mut INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, value: FLOAT) -> HRESULT,
    >,
    pub GetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, value: *mut FLOAT) -> HRESULT,
    >,
    pub SetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            values: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            values: *mut FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVector: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            vector: *const D3DXVECTOR4,
        ) -> HRESULT,
    >,
    pub GetVector: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            vector: *mut D3DXVECTOR4,
        ) -> HRESULT,
    >,
    pub SetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            vectors: *const D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            vectors: *mut D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrix: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub GetMatrix: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrix: *mut D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *mut *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub GetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrix: *mut D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub GetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            matrices: *mut *mut D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetString: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            string: *const ::core::ffi::c_char,
        ) -> HRESULT,
    >,
    pub GetString: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            string: *mut *const ::core::ffi::c_char,
        ) -> HRESULT,
    >,
    pub SetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            texture: *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub GetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            texture: *mut *mut IDirect3DBaseTexture9,
        ) -> HRESULT,
    >,
    pub GetPixelShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            shader: *mut *mut IDirect3DPixelShader9,
        ) -> HRESULT,
    >,
    pub GetVertexShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            shader: *mut *mut IDirect3DVertexShader9,
        ) -> HRESULT,
    >,
    pub SetArrayRange: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            parameter: D3DXHANDLE,
            first: UINT,
            last: UINT,
        ) -> HRESULT,
    >,
    pub SetLiteral: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, literal: BOOL) -> HRESULT,
    >,
    pub GetLiteral: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXEffectCompiler, parameter: D3DXHANDLE, literal: *mut BOOL) -> HRESULT,
    >,
    pub CompileEffect: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            flags: DWORD,
            effect: *mut *mut ID3DXBuffer,
            messages: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub CompileShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXEffectCompiler,
            function: D3DXHANDLE,
            profile: *const ::core::ffi::c_char,
            flags: DWORD,
            shader: *mut *mut ID3DXBuffer,
            messages: *mut *mut ID3DXBuffer,
            constants: *mut *mut ID3DXConstantTable,
        ) -> HRESULT,
    >,
}
unsafe extern "system" {
    pub fn D3DXCreateEffectPool(pool: *mut *mut ID3DXEffectPool) -> HRESULT;
    pub fn D3DXCreateEffect(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        size: UINT,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromFileA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromFileW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromResourceA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromResourceW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectEx(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        size: UINT,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        skipped: *const ::core::ffi::c_char,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromFileExA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        skipped: *const ::core::ffi::c_char,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromFileExW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        skipped: *const ::core::ffi::c_char,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromResourceExA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        skipped: *const ::core::ffi::c_char,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectFromResourceExW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        skipped: *const ::core::ffi::c_char,
        flags: DWORD,
        pool: *mut ID3DXEffectPool,
        effect: *mut *mut ID3DXEffect,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectCompiler(
        data: *const ::core::ffi::c_char,
        size: UINT,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        compiler: *mut *mut ID3DXEffectCompiler,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectCompilerFromFileA(
        path: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        compiler: *mut *mut ID3DXEffectCompiler,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectCompilerFromFileW(
        path: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        compiler: *mut *mut ID3DXEffectCompiler,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectCompilerFromResourceA(
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        compiler: *mut *mut ID3DXEffectCompiler,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateEffectCompilerFromResourceW(
        module: HMODULE,
        resource: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        compiler: *mut *mut ID3DXEffectCompiler,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXDisassembleEffect(effect: *mut ID3DXEffect, as_html: BOOL, listing: *mut *mut ID3DXBuffer) -> HRESULT;
}
