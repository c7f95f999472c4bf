//! D3DX's functions that preprocess, assemble and compile, from memory and from a file.

use std::ffi::c_char;
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_compiler::job::{self, Job, to_tokens};
use d3d9_wgpu_sys::d3dx9::{D3DXERR_INVALIDDATA, D3DXMACRO, ID3DXBuffer, ID3DXConstantTable, ID3DXInclude};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DERR_INVALIDCALL, E_FAIL, HRESULT, WCHAR, invalid};

use super::ConstantTable;
use super::source::{Text, refusal};
use crate::buffer::Buffer;
use crate::text;

prototypes! {
    D3DXPreprocessShader D3DXPreprocessShaderFromFileA D3DXPreprocessShaderFromFileW
    D3DXAssembleShader D3DXAssembleShaderFromFileA D3DXAssembleShaderFromFileW
    D3DXCompileShader D3DXCompileShaderFromFileA D3DXCompileShaderFromFileW
}

/// Where a call's results go. Each may be NULL.
struct Outputs {
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
    constants: *mut *mut ID3DXConstantTable,
}

impl Outputs {
    fn new(result: *mut *mut ID3DXBuffer, messages: *mut *mut ID3DXBuffer) -> Self {
        Self { result, messages, constants: ptr::null_mut() }
    }

    /// Runs a job, and fills the outputs. What it does not make is NULL.
    ///
    /// # Safety
    /// Each output is NULL or has room for a pointer.
    unsafe fn run(&self, text: Result<Text>, job: Result<Job>) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            args::write_if_given(self.result, ptr::null_mut());
            args::write_if_given(self.messages, ptr::null_mut());
            args::write_if_given(self.constants, ptr::null_mut());
        }
        let job = job?;
        let outcome = text?.run(job);
        if !self.messages.is_null() && !outcome.messages.is_empty() {
            // SAFETY: as above.
            unsafe { args::write_if_given(self.messages, Buffer::from_text(outcome.messages.as_bytes())?.into_raw()) };
        }
        let output = outcome.output.ok_or_else(|| refusal(failure_code(job), &outcome.messages))?;
        let result =
            if matches!(job, Job::Preprocess) { Buffer::from_text(&output) } else { Buffer::from_bytes(&output) }?;
        if !self.constants.is_null()
            && let Some(table) = ConstantTable::of_shader(&to_tokens(&output))?
        {
            // SAFETY: as above.
            unsafe { args::write_if_given(self.constants, table.into_raw()) };
        }
        if !self.result.is_null() {
            // SAFETY: as above.
            unsafe { args::write_if_given(self.result, result.into_raw()) };
        }
        Ok(())
    }
}

/// # Safety
/// `text` is NULL or has `size` bytes, and the rest is as [`Text::in_memory`] needs it.
unsafe fn in_memory<'a>(
    text: *const c_char,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
) -> Result<Text<'a>> {
    // SAFETY: the caller's promise.
    unsafe { Ok(Text::in_memory(args::slice("pSrcData", text.cast::<u8>(), size as usize)?, defines, include)) }
}

/// What Microsoft's functions return when a job fails.
pub fn failure_code(job: Job) -> HRESULT {
    match job {
        Job::Assemble { .. } => D3DXERR_INVALIDDATA,
        Job::Compile { entry, profile, .. } if !job::is_target(entry, profile) => D3DERR_INVALIDCALL,
        _ => E_FAIL,
    }
}

/// An effect needs no entry point.
///
/// # Safety
/// Each pointer is NULL or a string that stays unchanged during `'a`.
pub unsafe fn compilation<'a>(entry: *const c_char, profile: *const c_char, flags: u32) -> Result<Job<'a>> {
    let not_text = |_| invalid!("the name of the entry point or the profile is not ASCII");
    // SAFETY: the caller's promise.
    let entry = unsafe { text::optional_name(entry) }.unwrap_or_default();
    // SAFETY: as above.
    let profile = unsafe { text::optional_name(profile) }.ok_or_else(|| args::null("pProfile"))?;
    Ok(Job::Compile { entry: entry.to_str().map_err(not_text)?, profile: profile.to_str().map_err(not_text)?, flags })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXPreprocessShader(
    text: *const c_char,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXPreprocessShader", || unsafe {
        Outputs::new(result, messages).run(in_memory(text, size, defines, include), Ok(Job::Preprocess))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXPreprocessShaderFromFileA(
    path: *const c_char,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXPreprocessShaderFromFileA", || unsafe {
        Outputs::new(result, messages).run(Text::from_file(path, defines, include), Ok(Job::Preprocess))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXPreprocessShaderFromFileW(
    path: *const WCHAR,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXPreprocessShaderFromFileW", || unsafe {
        Outputs::new(result, messages).run(Text::from_file(path, defines, include), Ok(Job::Preprocess))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXAssembleShader(
    text: *const c_char,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXAssembleShader", || unsafe {
        Outputs::new(result, messages).run(in_memory(text, size, defines, include), Ok(Job::Assemble { flags }))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXAssembleShaderFromFileA(
    path: *const c_char,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXAssembleShaderFromFileA", || unsafe {
        Outputs::new(result, messages).run(Text::from_file(path, defines, include), Ok(Job::Assemble { flags }))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXAssembleShaderFromFileW(
    path: *const WCHAR,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    flags: u32,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXAssembleShaderFromFileW", || unsafe {
        Outputs::new(result, messages).run(Text::from_file(path, defines, include), Ok(Job::Assemble { flags }))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCompileShader(
    text: *const c_char,
    size: u32,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    entry: *const c_char,
    profile: *const c_char,
    flags: u32,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
    constants: *mut *mut ID3DXConstantTable,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXCompileShader", || unsafe {
        Outputs { result, messages, constants }
            .run(in_memory(text, size, defines, include), compilation(entry, profile, flags))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCompileShaderFromFileA(
    path: *const c_char,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    entry: *const c_char,
    profile: *const c_char,
    flags: u32,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
    constants: *mut *mut ID3DXConstantTable,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXCompileShaderFromFileA", || unsafe {
        Outputs { result, messages, constants }
            .run(Text::from_file(path, defines, include), compilation(entry, profile, flags))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCompileShaderFromFileW(
    path: *const WCHAR,
    defines: *const D3DXMACRO,
    include: *mut ID3DXInclude,
    entry: *const c_char,
    profile: *const c_char,
    flags: u32,
    result: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
    constants: *mut *mut ID3DXConstantTable,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXCompileShaderFromFileW", || unsafe {
        Outputs { result, messages, constants }
            .run(Text::from_file(path, defines, include), compilation(entry, profile, flags))
    })
}
