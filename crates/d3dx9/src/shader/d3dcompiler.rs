//! `D3DCompile` and its kin: the same jobs as D3DX's, with other names and codes.
//!
//! `D3D_SHADER_MACRO` and `ID3DInclude` have the layouts of `D3DXMACRO` and `ID3DXInclude`.

use std::borrow::Cow;
use std::ffi::{c_char, c_void};
use std::path::{Path, PathBuf};
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_compiler::job::{self, Job};
use d3d9_wgpu_compiler::{constant_table, inspect};
use d3d9_wgpu_sys::d3dx9::{
    D3D_DISASM_ENABLE_COLOR_CODE, D3D_SHADER_MACRO, D3DCOMPILER_STRIP_DEBUG_INFO, D3DCOMPILER_STRIP_REFLECTION_DATA,
    ID3D10Blob, ID3DInclude,
};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, HRESULT, SIZE_T, WCHAR};

use super::blob::{Blob, FILE_NOT_FOUND};
use super::bytecode::listing;
use super::compile::{compilation, failure_code};
use super::source::{Text, refusal};
use crate::{files, text};

prototypes!(D3DCompile D3DCompile2 D3DCompileFromFile D3DPreprocess D3DAssemble D3DDisassemble D3DStripShader);

/// The address that `D3D_COMPILE_STANDARD_FILE_INCLUDE` is.
const STANDARD_INCLUDE: usize = 1;

/// # Safety
/// As for [`Text::in_memory`], but `include` may be `D3D_COMPILE_STANDARD_FILE_INCLUDE` too.
unsafe fn source<'a>(
    bytes: Cow<'a, [u8]>,
    path: &Path,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
) -> Text<'a> {
    let is_standard = include.addr() == STANDARD_INCLUDE;
    let handler = if is_standard { ptr::null_mut() } else { include.cast() };
    // SAFETY: the caller's promise.
    let text = unsafe { Text::in_memory(bytes, defines.cast(), handler) }.named(path);
    if is_standard { text.with_folders(path) } else { text }
}

/// # Safety
/// As for [`source`]; `text` is NULL or has `size` bytes, and `name` is NULL or a string.
unsafe fn in_memory<'a>(
    text: *const c_void,
    size: SIZE_T,
    name: *const c_char,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
) -> Result<Text<'a>> {
    // SAFETY: the caller's promise.
    unsafe {
        let path = if name.is_null() { "memory".into() } else { text::path("pSourceName", name)? };
        Ok(source(args::slice("pSrcData", text.cast::<u8>(), size)?, &path, defines, include))
    }
}

/// # Safety
/// Each output is NULL or has room for a pointer.
unsafe fn run(
    text: Result<Text>,
    job: Result<Job>,
    result: *mut *mut ID3D10Blob,
    messages: *mut *mut ID3D10Blob,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        args::write_if_given(result, ptr::null_mut());
        args::write_if_given(messages, ptr::null_mut());
        let job = job?;
        let outcome = text?.run(job);
        if !messages.is_null() && !outcome.messages.is_empty() {
            args::write_if_given(messages, Blob::from_text(outcome.messages.as_bytes())?.into_raw());
        }
        let output = outcome.output.ok_or_else(|| refusal(failure_code(job), &outcome.messages))?;
        if !result.is_null() {
            let blob =
                if matches!(job, Job::Preprocess) { Blob::from_text(&output) } else { Blob::from_bytes(&output) };
            args::write_if_given(result, blob?.into_raw());
        }
    }
    Ok(())
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DCompile(
    text: *const c_void,
    size: SIZE_T,
    name: *const c_char,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
    entry: *const c_char,
    profile: *const c_char,
    flags: u32,
    _effect_flags: u32,
    result: *mut *mut ID3D10Blob,
    messages: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DCompile", || unsafe {
        run(in_memory(text, size, name, defines, include), compilation(entry, profile, flags), result, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DCompile2(
    text: *const c_void,
    size: SIZE_T,
    name: *const c_char,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
    entry: *const c_char,
    profile: *const c_char,
    flags: u32,
    _effect_flags: u32,
    _secondary_flags: u32,
    _secondary_data: *const c_void,
    _secondary_size: SIZE_T,
    result: *mut *mut ID3D10Blob,
    messages: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DCompile2", || unsafe {
        run(in_memory(text, size, name, defines, include), compilation(entry, profile, flags), result, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DCompileFromFile(
    path: *const WCHAR,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
    entry: *const c_char,
    profile: *const c_char,
    flags: u32,
    _effect_flags: u32,
    result: *mut *mut ID3D10Blob,
    messages: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DCompileFromFile", || unsafe {
        let read = |path: PathBuf| Ok(source(files::read(&path, FILE_NOT_FOUND)?.into(), &path, defines, include));
        run(text::path("pFileName", path).and_then(read), compilation(entry, profile, flags), result, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DPreprocess(
    text: *const c_void,
    size: SIZE_T,
    name: *const c_char,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
    result: *mut *mut ID3D10Blob,
    messages: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DPreprocess", || unsafe {
        run(in_memory(text, size, name, defines, include), Ok(Job::Preprocess), result, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DAssemble(
    text: *const c_void,
    size: SIZE_T,
    name: *const c_char,
    defines: *const D3D_SHADER_MACRO,
    include: *mut ID3DInclude,
    flags: u32,
    result: *mut *mut ID3D10Blob,
    messages: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DAssemble", || unsafe {
        run(in_memory(text, size, name, defines, include), Ok(Job::Assemble { flags }), result, messages)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DDisassemble(
    code: *const c_void,
    size: SIZE_T,
    flags: u32,
    comment: *const c_char,
    result: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DDisassemble", || unsafe {
        args::create("ppDisassembly", result, || {
            let code = args::slice("pSrcData", code.cast::<u8>(), size)?;
            let text = listing(&code, text::optional_name(comment)).map_err(|reason| Error::new(E_FAIL, reason))?;
            let text = if flags & D3D_DISASM_ENABLE_COLOR_CODE != 0 { job::to_html(&text) } else { text };
            Ok(Blob::from_text(text.as_bytes())?.into_raw().cast())
        })
    })
}

fn strip(shader: &[u32], flags: u32) -> Result<Vec<u32>> {
    let has_an_end = inspect::length(|index| shader.get(index).copied()).is_some();
    if !has_an_end || !inspect::is_shader(shader[0]) {
        return Err(Error::new(E_FAIL, "pShaderBytecode is no whole vertex or pixel shader"));
    }
    Ok(inspect::without_comments(shader, |fourcc| match &fourcc.to_le_bytes() {
        b"DBUG" => flags & D3DCOMPILER_STRIP_DEBUG_INFO != 0,
        _ => fourcc == constant_table::FOURCC && flags & D3DCOMPILER_STRIP_REFLECTION_DATA != 0,
    }))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DStripShader(
    code: *const c_void,
    size: SIZE_T,
    flags: u32,
    result: *mut *mut ID3D10Blob,
) -> HRESULT {
    // SAFETY: the arguments are as Microsoft documents them.
    guard("D3DStripShader", || unsafe {
        args::create("ppStrippedBlob", result, || {
            let shader = args::slice("pShaderBytecode", code.cast::<u32>(), size / 4)?;
            Ok(Blob::from_bytes(&job::to_bytes(&strip(&shader, flags)?))?.into_raw().cast())
        })
    })
}
