// @generated from include/d3dx9shader.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DXSHADER_DEBUG: u32 = 1;
pub const D3DXSHADER_SKIPVALIDATION: u32 = 2;
pub const D3DXSHADER_SKIPOPTIMIZATION: u32 = 4;
pub const D3DXSHADER_PACKMATRIX_ROWMAJOR: u32 = 8;
pub const D3DXSHADER_PACKMATRIX_COLUMNMAJOR: u32 = 16;
pub const D3DXSHADER_PARTIALPRECISION: u32 = 32;
pub const D3DXSHADER_FORCE_VS_SOFTWARE_NOOPT: u32 = 64;
pub const D3DXSHADER_FORCE_PS_SOFTWARE_NOOPT: u32 = 128;
pub const D3DXSHADER_NO_PRESHADER: u32 = 256;
pub const D3DXSHADER_AVOID_FLOW_CONTROL: u32 = 512;
pub const D3DXSHADER_PREFER_FLOW_CONTROL: u32 = 1024;
pub const D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY: u32 = 4096;
pub const D3DXSHADER_IEEE_STRICTNESS: u32 = 8192;
pub const D3DXSHADER_OPTIMIZATION_LEVEL0: u32 = 16384;
pub const D3DXSHADER_OPTIMIZATION_LEVEL1: u32 = 0;
pub const D3DXSHADER_OPTIMIZATION_LEVEL2: u32 = 49152;
pub const D3DXSHADER_OPTIMIZATION_LEVEL3: u32 = 32768;
pub const D3DXSHADER_USE_LEGACY_D3DX9_31_DLL: u32 = 65536;
pub const D3DXCONSTTABLE_LARGEADDRESSAWARE: u32 = 131072;
pub type D3DXHANDLE = *const ::core::ffi::c_char;
pub type LPD3DXHANDLE = *mut D3DXHANDLE;
pub const D3DXRS_BOOL: _D3DXREGISTER_SET = 0;
pub const D3DXRS_INT4: _D3DXREGISTER_SET = 1;
pub const D3DXRS_FLOAT4: _D3DXREGISTER_SET = 2;
pub const D3DXRS_SAMPLER: _D3DXREGISTER_SET = 3;
pub const D3DXRS_FORCE_DWORD: _D3DXREGISTER_SET = 2147483647;
pub type _D3DXREGISTER_SET = ::core::ffi::c_uint;
pub use self::_D3DXREGISTER_SET as D3DXREGISTER_SET;
pub type LPD3DXREGISTER_SET = *mut _D3DXREGISTER_SET;
pub const D3DXPC_SCALAR: _D3DXPARAMETER_CLASS = 0;
pub const D3DXPC_VECTOR: _D3DXPARAMETER_CLASS = 1;
pub const D3DXPC_MATRIX_ROWS: _D3DXPARAMETER_CLASS = 2;
pub const D3DXPC_MATRIX_COLUMNS: _D3DXPARAMETER_CLASS = 3;
pub const D3DXPC_OBJECT: _D3DXPARAMETER_CLASS = 4;
pub const D3DXPC_STRUCT: _D3DXPARAMETER_CLASS = 5;
pub const D3DXPC_FORCE_DWORD: _D3DXPARAMETER_CLASS = 2147483647;
pub type _D3DXPARAMETER_CLASS = ::core::ffi::c_uint;
pub use self::_D3DXPARAMETER_CLASS as D3DXPARAMETER_CLASS;
pub type LPD3DXPARAMETER_CLASS = *mut _D3DXPARAMETER_CLASS;
pub const D3DXPT_VOID: _D3DXPARAMETER_TYPE = 0;
pub const D3DXPT_BOOL: _D3DXPARAMETER_TYPE = 1;
pub const D3DXPT_INT: _D3DXPARAMETER_TYPE = 2;
pub const D3DXPT_FLOAT: _D3DXPARAMETER_TYPE = 3;
pub const D3DXPT_STRING: _D3DXPARAMETER_TYPE = 4;
pub const D3DXPT_TEXTURE: _D3DXPARAMETER_TYPE = 5;
pub const D3DXPT_TEXTURE1D: _D3DXPARAMETER_TYPE = 6;
pub const D3DXPT_TEXTURE2D: _D3DXPARAMETER_TYPE = 7;
pub const D3DXPT_TEXTURE3D: _D3DXPARAMETER_TYPE = 8;
pub const D3DXPT_TEXTURECUBE: _D3DXPARAMETER_TYPE = 9;
pub const D3DXPT_SAMPLER: _D3DXPARAMETER_TYPE = 10;
pub const D3DXPT_SAMPLER1D: _D3DXPARAMETER_TYPE = 11;
pub const D3DXPT_SAMPLER2D: _D3DXPARAMETER_TYPE = 12;
pub const D3DXPT_SAMPLER3D: _D3DXPARAMETER_TYPE = 13;
pub const D3DXPT_SAMPLERCUBE: _D3DXPARAMETER_TYPE = 14;
pub const D3DXPT_PIXELSHADER: _D3DXPARAMETER_TYPE = 15;
pub const D3DXPT_VERTEXSHADER: _D3DXPARAMETER_TYPE = 16;
pub const D3DXPT_PIXELFRAGMENT: _D3DXPARAMETER_TYPE = 17;
pub const D3DXPT_VERTEXFRAGMENT: _D3DXPARAMETER_TYPE = 18;
pub const D3DXPT_UNSUPPORTED: _D3DXPARAMETER_TYPE = 19;
pub const D3DXPT_FORCE_DWORD: _D3DXPARAMETER_TYPE = 2147483647;
pub type _D3DXPARAMETER_TYPE = ::core::ffi::c_uint;
pub use self::_D3DXPARAMETER_TYPE as D3DXPARAMETER_TYPE;
pub type LPD3DXPARAMETER_TYPE = *mut _D3DXPARAMETER_TYPE;
pub const D3DXINC_LOCAL: _D3DXINCLUDE_TYPE = 0;
pub const D3DXINC_SYSTEM: _D3DXINCLUDE_TYPE = 1;
pub const D3DXINC_FORCE_DWORD: _D3DXINCLUDE_TYPE = 2147483647;
pub type _D3DXINCLUDE_TYPE = ::core::ffi::c_uint;
pub use self::_D3DXINCLUDE_TYPE as D3DXINCLUDE_TYPE;
pub type LPD3DXINCLUDE_TYPE = *mut _D3DXINCLUDE_TYPE;
#[repr(C)]
#[derive(Debug, Copy, Clone, PartialEq)]
pub struct _D3DXMACRO {
    pub Name: *const ::core::ffi::c_char,
    pub Definition: *const ::core::ffi::c_char,
}
impl Default for _D3DXMACRO {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXMACRO = _D3DXMACRO;
pub type LPD3DXMACRO = *mut _D3DXMACRO;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSEMANTIC {
    pub Usage: UINT,
    pub UsageIndex: UINT,
}
pub type D3DXSEMANTIC = _D3DXSEMANTIC;
pub type LPD3DXSEMANTIC = *mut _D3DXSEMANTIC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXCONSTANTTABLE_DESC {
    pub Creator: *const ::core::ffi::c_char,
    pub Version: DWORD,
    pub Constants: UINT,
}
impl Default for _D3DXCONSTANTTABLE_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXCONSTANTTABLE_DESC = _D3DXCONSTANTTABLE_DESC;
pub type LPD3DXCONSTANTTABLE_DESC = *mut _D3DXCONSTANTTABLE_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXCONSTANT_DESC {
    pub Name: *const ::core::ffi::c_char,
    pub RegisterSet: D3DXREGISTER_SET,
    pub RegisterIndex: UINT,
    pub RegisterCount: UINT,
    pub Class: D3DXPARAMETER_CLASS,
    pub Type: D3DXPARAMETER_TYPE,
    pub Rows: UINT,
    pub Columns: UINT,
    pub Elements: UINT,
    pub StructMembers: UINT,
    pub Bytes: UINT,
    pub DefaultValue: *const ::core::ffi::c_void,
}
impl Default for _D3DXCONSTANT_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXCONSTANT_DESC = _D3DXCONSTANT_DESC;
pub type LPD3DXCONSTANT_DESC = *mut _D3DXCONSTANT_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXFRAGMENT_DESC {
    pub Name: *const ::core::ffi::c_char,
    pub Target: DWORD,
}
impl Default for _D3DXFRAGMENT_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXFRAGMENT_DESC = _D3DXFRAGMENT_DESC;
pub type LPD3DXFRAGMENT_DESC = *mut _D3DXFRAGMENT_DESC;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHADER_CONSTANTTABLE {
    pub Size: DWORD,
    pub Creator: DWORD,
    pub Version: DWORD,
    pub Constants: DWORD,
    pub ConstantInfo: DWORD,
    pub Flags: DWORD,
    pub Target: DWORD,
}
pub type D3DXSHADER_CONSTANTTABLE = _D3DXSHADER_CONSTANTTABLE;
pub type LPD3DXSHADER_CONSTANTTABLE = *mut _D3DXSHADER_CONSTANTTABLE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHADER_CONSTANTINFO {
    pub Name: DWORD,
    pub RegisterSet: WORD,
    pub RegisterIndex: WORD,
    pub RegisterCount: WORD,
    pub Reserved: WORD,
    pub TypeInfo: DWORD,
    pub DefaultValue: DWORD,
}
pub type D3DXSHADER_CONSTANTINFO = _D3DXSHADER_CONSTANTINFO;
pub type LPD3DXSHADER_CONSTANTINFO = *mut _D3DXSHADER_CONSTANTINFO;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHADER_TYPEINFO {
    pub Class: WORD,
    pub Type: WORD,
    pub Rows: WORD,
    pub Columns: WORD,
    pub Elements: WORD,
    pub StructMembers: WORD,
    pub StructMemberInfo: DWORD,
}
pub type D3DXSHADER_TYPEINFO = _D3DXSHADER_TYPEINFO;
pub type LPD3DXSHADER_TYPEINFO = *mut _D3DXSHADER_TYPEINFO;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHADER_STRUCTMEMBERINFO {
    pub Name: DWORD,
    pub TypeInfo: DWORD,
}
pub type D3DXSHADER_STRUCTMEMBERINFO = _D3DXSHADER_STRUCTMEMBERINFO;
pub type LPD3DXSHADER_STRUCTMEMBERINFO = *mut _D3DXSHADER_STRUCTMEMBERINFO;
pub type LPD3DXINCLUDE = *mut ID3DXInclude;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXInclude {
    pub lpVtbl: *const ID3DXIncludeVtbl,
}
impl Default for ID3DXInclude {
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
pub struct ID3DXIncludeVtbl {
    pub Open: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXInclude,
            kind: D3DXINCLUDE_TYPE,
            name: *const ::core::ffi::c_char,
            parent: *const ::core::ffi::c_void,
            data: *mut *const ::core::ffi::c_void,
            size: *mut UINT,
        ) -> HRESULT,
    >,
    pub Close: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXInclude, data: *const ::core::ffi::c_void) -> HRESULT,
    >,
}
pub type LPD3DXCONSTANTTABLE = *mut ID3DXConstantTable;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXConstantTable {
    pub lpVtbl: *const ID3DXConstantTableVtbl,
}
impl Default for ID3DXConstantTable {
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
pub struct ID3DXConstantTableVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXConstantTable) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXConstantTable) -> ULONG>,
    pub GetBufferPointer:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXConstantTable) -> *mut ::core::ffi::c_void>,
    pub GetBufferSize: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXConstantTable) -> DWORD>,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXConstantTable, desc: *mut D3DXCONSTANTTABLE_DESC) -> HRESULT,
    >,
    pub GetConstantDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            constant: D3DXHANDLE,
            descs: *mut D3DXCONSTANT_DESC,
            count: *mut UINT,
        ) -> HRESULT,
    >,
    pub GetSamplerIndex:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXConstantTable, constant: D3DXHANDLE) -> UINT>,
    pub GetConstant: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXConstantTable, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetConstantByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            parent: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetConstantElement: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXConstantTable, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub SetDefaults: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXConstantTable, device: *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub SetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            data: *const ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub SetBool: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            value: BOOL,
        ) -> HRESULT,
    >,
    pub SetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            values: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetInt: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            value: INT,
        ) -> HRESULT,
    >,
    pub SetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            values: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetFloat: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            value: FLOAT,
        ) -> HRESULT,
    >,
    pub SetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            values: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVector: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            vector: *const D3DXVECTOR4,
        ) -> HRESULT,
    >,
    pub SetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            vectors: *const D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrix: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXConstantTable,
            device: *mut IDirect3DDevice9,
            constant: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
}
pub type LPD3DXTEXTURESHADER = *mut ID3DXTextureShader;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXTextureShader {
    pub lpVtbl: *const ID3DXTextureShaderVtbl,
}
impl Default for ID3DXTextureShader {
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
pub struct ID3DXTextureShaderVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureShader) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureShader) -> ULONG>,
    pub GetFunction: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, function: *mut *mut ID3DXBuffer) -> HRESULT,
    >,
    pub GetConstantBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, registers: *mut *mut ID3DXBuffer) -> HRESULT,
    >,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, desc: *mut D3DXCONSTANTTABLE_DESC) -> HRESULT,
    >,
    pub GetConstantDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            descs: *mut D3DXCONSTANT_DESC,
            count: *mut UINT,
        ) -> HRESULT,
    >,
    pub GetConstant: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, parent: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub GetConstantByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            parent: D3DXHANDLE,
            name: *const ::core::ffi::c_char,
        ) -> D3DXHANDLE,
    >,
    pub GetConstantElement: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, array: D3DXHANDLE, index: UINT) -> D3DXHANDLE,
    >,
    pub SetDefaults: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureShader) -> HRESULT>,
    pub SetValue: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            data: *const ::core::ffi::c_void,
            size: UINT,
        ) -> HRESULT,
    >,
    pub SetBool: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, constant: D3DXHANDLE, value: BOOL) -> HRESULT,
    >,
    pub SetBoolArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            values: *const BOOL,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetInt: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, constant: D3DXHANDLE, value: INT) -> HRESULT,
    >,
    pub SetIntArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            values: *const INT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetFloat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureShader, constant: D3DXHANDLE, value: FLOAT) -> HRESULT,
    >,
    pub SetFloatArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            values: *const FLOAT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetVector: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            vector: *const D3DXVECTOR4,
        ) -> HRESULT,
    >,
    pub SetVectorArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            vectors: *const D3DXVECTOR4,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrix: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixPointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTranspose: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            matrix: *const D3DXMATRIX,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposeArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            matrices: *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
    pub SetMatrixTransposePointerArray: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureShader,
            constant: D3DXHANDLE,
            matrices: *mut *const D3DXMATRIX,
            count: UINT,
        ) -> HRESULT,
    >,
}
pub type LPD3DXFRAGMENTLINKER = *mut ID3DXFragmentLinker;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFragmentLinker {
    pub lpVtbl: *const ID3DXFragmentLinkerVtbl,
}
impl Default for ID3DXFragmentLinker {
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
pub struct ID3DXFragmentLinkerVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFragmentLinker,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFragmentLinker) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFragmentLinker) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFragmentLinker, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub GetNumberOfFragments: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFragmentLinker) -> UINT>,
    pub GetFragmentHandleByIndex:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFragmentLinker, index: UINT) -> D3DXHANDLE>,
    pub GetFragmentHandleByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFragmentLinker, name: *const ::core::ffi::c_char) -> D3DXHANDLE,
    >,
    pub GetFragmentDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFragmentLinker,
            fragment: D3DXHANDLE,
            desc: *mut D3DXFRAGMENT_DESC,
        ) -> HRESULT,
    >,
    pub AddFragments: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFragmentLinker, fragments: *const DWORD) -> HRESULT,
    >,
    pub GetAllFragments: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFragmentLinker, buffer: *mut *mut ID3DXBuffer) -> HRESULT,
    >,
    pub GetFragment: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFragmentLinker,
            fragment: D3DXHANDLE,
            buffer: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub LinkShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFragmentLinker,
            profile: *const ::core::ffi::c_char,
            flags: DWORD,
            fragments: *const D3DXHANDLE,
            count: UINT,
            shader: *mut *mut ID3DXBuffer,
            messages: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub LinkVertexShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFragmentLinker,
            profile: *const ::core::ffi::c_char,
            flags: DWORD,
            fragments: *const D3DXHANDLE,
            count: UINT,
            shader: *mut *mut IDirect3DVertexShader9,
            messages: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub LinkPixelShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFragmentLinker,
            profile: *const ::core::ffi::c_char,
            flags: DWORD,
            fragments: *const D3DXHANDLE,
            count: UINT,
            shader: *mut *mut IDirect3DPixelShader9,
            messages: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub ClearCache: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFragmentLinker) -> HRESULT>,
}
unsafe extern "system" {
    pub fn D3DXPreprocessShader(
        text: *const ::core::ffi::c_char,
        size: UINT,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        result: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXPreprocessShaderFromFileA(
        path: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        result: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXPreprocessShaderFromFileW(
        path: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        result: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXPreprocessShaderFromResourceA(
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        result: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXPreprocessShaderFromResourceW(
        module: HMODULE,
        resource: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        result: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXAssembleShader(
        text: *const ::core::ffi::c_char,
        size: UINT,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXAssembleShaderFromFileA(
        path: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXAssembleShaderFromFileW(
        path: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXAssembleShaderFromResourceA(
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXAssembleShaderFromResourceW(
        module: HMODULE,
        resource: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCompileShader(
        text: *const ::core::ffi::c_char,
        size: UINT,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
        constants: *mut *mut ID3DXConstantTable,
    ) -> HRESULT;
    pub fn D3DXCompileShaderFromFileA(
        path: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
        constants: *mut *mut ID3DXConstantTable,
    ) -> HRESULT;
    pub fn D3DXCompileShaderFromFileW(
        path: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
        constants: *mut *mut ID3DXConstantTable,
    ) -> HRESULT;
    pub fn D3DXCompileShaderFromResourceA(
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
        constants: *mut *mut ID3DXConstantTable,
    ) -> HRESULT;
    pub fn D3DXCompileShaderFromResourceW(
        module: HMODULE,
        resource: *const WCHAR,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: DWORD,
        shader: *mut *mut ID3DXBuffer,
        messages: *mut *mut ID3DXBuffer,
        constants: *mut *mut ID3DXConstantTable,
    ) -> HRESULT;
    pub fn D3DXDisassembleShader(
        shader: *const DWORD,
        as_html: BOOL,
        comment: *const ::core::ffi::c_char,
        listing: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXGetVertexShaderProfile(device: *mut IDirect3DDevice9) -> *const ::core::ffi::c_char;
    pub fn D3DXGetPixelShaderProfile(device: *mut IDirect3DDevice9) -> *const ::core::ffi::c_char;
    pub fn D3DXGetShaderSize(shader: *const DWORD) -> UINT;
    pub fn D3DXGetShaderVersion(shader: *const DWORD) -> DWORD;
    pub fn D3DXFindShaderComment(
        shader: *const DWORD,
        fourcc: DWORD,
        data: *mut *const ::core::ffi::c_void,
        size: *mut UINT,
    ) -> HRESULT;
    pub fn D3DXGetShaderInputSemantics(shader: *const DWORD, semantics: *mut D3DXSEMANTIC, count: *mut UINT)
        -> HRESULT;
    pub fn D3DXGetShaderOutputSemantics(
        shader: *const DWORD,
        semantics: *mut D3DXSEMANTIC,
        count: *mut UINT,
    ) -> HRESULT;
    pub fn D3DXGetShaderSamplers(
        shader: *const DWORD,
        names: *mut *const ::core::ffi::c_char,
        count: *mut UINT,
    ) -> HRESULT;
    pub fn D3DXGetShaderConstantTable(shader: *const DWORD, constants: *mut *mut ID3DXConstantTable) -> HRESULT;
    pub fn D3DXGetShaderConstantTableEx(
        shader: *const DWORD,
        flags: DWORD,
        constants: *mut *mut ID3DXConstantTable,
    ) -> HRESULT;
    pub fn D3DXCreateTextureShader(function: *const DWORD, shader: *mut *mut ID3DXTextureShader) -> HRESULT;
    pub fn D3DXCreateFragmentLinker(
        device: *mut IDirect3DDevice9,
        cache_size: UINT,
        linker: *mut *mut ID3DXFragmentLinker,
    ) -> HRESULT;
    pub fn D3DXCreateFragmentLinkerEx(
        device: *mut IDirect3DDevice9,
        cache_size: UINT,
        flags: DWORD,
        linker: *mut *mut ID3DXFragmentLinker,
    ) -> HRESULT;
}
