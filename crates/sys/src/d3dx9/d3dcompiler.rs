// @generated from include/d3dcompiler.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3D_COMPILER_VERSION: u32 = 47;
pub const D3DCOMPILER_DLL_A: &[u8; 19] = b"d3dcompiler_47.dll\0";
pub const D3DCOMPILER_DLL_W: &[u8; 19] = b"d3dcompiler_47.dll\0";
pub const D3DCOMPILE_DEBUG: u32 = 1;
pub const D3DCOMPILE_SKIP_VALIDATION: u32 = 2;
pub const D3DCOMPILE_SKIP_OPTIMIZATION: u32 = 4;
pub const D3DCOMPILE_PACK_MATRIX_ROW_MAJOR: u32 = 8;
pub const D3DCOMPILE_PACK_MATRIX_COLUMN_MAJOR: u32 = 16;
pub const D3DCOMPILE_PARTIAL_PRECISION: u32 = 32;
pub const D3DCOMPILE_FORCE_VS_SOFTWARE_NO_OPT: u32 = 64;
pub const D3DCOMPILE_FORCE_PS_SOFTWARE_NO_OPT: u32 = 128;
pub const D3DCOMPILE_NO_PRESHADER: u32 = 256;
pub const D3DCOMPILE_AVOID_FLOW_CONTROL: u32 = 512;
pub const D3DCOMPILE_PREFER_FLOW_CONTROL: u32 = 1024;
pub const D3DCOMPILE_ENABLE_STRICTNESS: u32 = 2048;
pub const D3DCOMPILE_ENABLE_BACKWARDS_COMPATIBILITY: u32 = 4096;
pub const D3DCOMPILE_IEEE_STRICTNESS: u32 = 8192;
pub const D3DCOMPILE_OPTIMIZATION_LEVEL0: u32 = 16384;
pub const D3DCOMPILE_OPTIMIZATION_LEVEL1: u32 = 0;
pub const D3DCOMPILE_OPTIMIZATION_LEVEL2: u32 = 49152;
pub const D3DCOMPILE_OPTIMIZATION_LEVEL3: u32 = 32768;
pub const D3DCOMPILE_WARNINGS_ARE_ERRORS: u32 = 262144;
pub const D3DCOMPILE_EFFECT_CHILD_EFFECT: u32 = 1;
pub const D3DCOMPILE_EFFECT_ALLOW_SLOW_OPS: u32 = 2;
pub const D3D_DISASM_ENABLE_COLOR_CODE: u32 = 1;
pub const D3D_DISASM_ENABLE_DEFAULT_VALUE_PRINTS: u32 = 2;
pub const D3D_DISASM_ENABLE_INSTRUCTION_NUMBERING: u32 = 4;
pub const D3D_DISASM_ENABLE_INSTRUCTION_CYCLE: u32 = 8;
pub const D3D_DISASM_DISABLE_DEBUG_INFO: u32 = 16;
pub const D3D_DISASM_ENABLE_INSTRUCTION_OFFSET: u32 = 32;
pub const D3D_DISASM_INSTRUCTION_ONLY: u32 = 64;
pub const D3D_DISASM_PRINT_HEX_LITERALS: u32 = 128;
pub const D3DCOMPILER_STRIP_REFLECTION_DATA: D3DCOMPILER_STRIP_FLAGS = 1;
pub const D3DCOMPILER_STRIP_DEBUG_INFO: D3DCOMPILER_STRIP_FLAGS = 2;
pub const D3DCOMPILER_STRIP_TEST_BLOBS: D3DCOMPILER_STRIP_FLAGS = 4;
pub const D3DCOMPILER_STRIP_PRIVATE_DATA: D3DCOMPILER_STRIP_FLAGS = 8;
pub const D3DCOMPILER_STRIP_FORCE_DWORD: D3DCOMPILER_STRIP_FLAGS = 2147483647;
pub type D3DCOMPILER_STRIP_FLAGS = ::core::ffi::c_uint;
pub type pD3DCompile = ::core::option::Option<
    unsafe extern "system" fn(
        text: *const ::core::ffi::c_void,
        size: SIZE_T,
        name: *const ::core::ffi::c_char,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: UINT,
        effect_flags: UINT,
        code: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT,
>;
pub type pD3DPreprocess = ::core::option::Option<
    unsafe extern "system" fn(
        text: *const ::core::ffi::c_void,
        size: SIZE_T,
        name: *const ::core::ffi::c_char,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        result: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT,
>;
pub type pD3DDisassemble = ::core::option::Option<
    unsafe extern "system" fn(
        code: *const ::core::ffi::c_void,
        size: SIZE_T,
        flags: UINT,
        comment: *const ::core::ffi::c_char,
        listing: *mut *mut ID3DBlob,
    ) -> HRESULT,
>;
unsafe extern "system" {
    pub fn D3DCompile(
        text: *const ::core::ffi::c_void,
        size: SIZE_T,
        name: *const ::core::ffi::c_char,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: UINT,
        effect_flags: UINT,
        code: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DCompile2(
        text: *const ::core::ffi::c_void,
        size: SIZE_T,
        name: *const ::core::ffi::c_char,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: UINT,
        effect_flags: UINT,
        secondary_flags: UINT,
        secondary_data: *const ::core::ffi::c_void,
        secondary_size: SIZE_T,
        code: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DCompileFromFile(
        path: *const WCHAR,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        entry: *const ::core::ffi::c_char,
        profile: *const ::core::ffi::c_char,
        flags: UINT,
        effect_flags: UINT,
        code: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DPreprocess(
        text: *const ::core::ffi::c_void,
        size: SIZE_T,
        name: *const ::core::ffi::c_char,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        result: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DAssemble(
        text: *const ::core::ffi::c_void,
        size: SIZE_T,
        name: *const ::core::ffi::c_char,
        defines: *const D3D_SHADER_MACRO,
        include: *mut ID3DInclude,
        flags: UINT,
        code: *mut *mut ID3DBlob,
        messages: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DDisassemble(
        code: *const ::core::ffi::c_void,
        size: SIZE_T,
        flags: UINT,
        comment: *const ::core::ffi::c_char,
        listing: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DStripShader(
        code: *const ::core::ffi::c_void,
        size: SIZE_T,
        flags: UINT,
        stripped: *mut *mut ID3DBlob,
    ) -> HRESULT;
    pub fn D3DCreateBlob(size: SIZE_T, blob: *mut *mut ID3DBlob) -> HRESULT;
    pub fn D3DReadFileToBlob(path: *const WCHAR, blob: *mut *mut ID3DBlob) -> HRESULT;
    pub fn D3DWriteBlobToFile(blob: *mut ID3DBlob, path: *const WCHAR, overwrite: BOOL) -> HRESULT;
}
