//! Questions about bytecode. It is passed without its size, which only its end token tells.

use std::borrow::Cow;
use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, Status, guard};
use d3d9_wgpu_compiler::constant_table::{self, ConstantTable, RegisterSet};
use d3d9_wgpu_compiler::inspect::{self, Direction};
use d3d9_wgpu_compiler::job;
use d3d9_wgpu_sys::d3dx9::{D3DXERR_INVALIDDATA, D3DXSEMANTIC, ID3DXBuffer};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{BOOL, HRESULT, MAXD3DDECLLENGTH, S_FALSE, S_OK};

use crate::buffer::Buffer;
use crate::text;

prototypes! {
    D3DXGetShaderSize D3DXGetShaderVersion D3DXFindShaderComment D3DXGetShaderSamplers D3DXGetShaderInputSemantics
    D3DXGetShaderOutputSemantics D3DXDisassembleShader
}

/// How many names a caller of `D3DXGetShaderSamplers` has room for.
const MAX_SAMPLERS: usize = 16;

pub fn invalid_data(reason: impl std::fmt::Display) -> Error {
    Error::new(D3DXERR_INVALIDDATA, reason)
}

/// The tokens up to the end token.
///
/// # Safety
/// `shader` is NULL, or has an end token and stays unchanged during `'a`.
unsafe fn up_to_the_end<'a>(shader: *const u32) -> Result<Cow<'a, [u32]>> {
    args::required("pFunction", shader)?;
    // SAFETY: no token past the end is asked for.
    let length = inspect::length(|index| Some(unsafe { shader.add(index).read_unaligned() }));
    let length = length.ok_or_else(|| invalid_data("pFunction has no end token in its first 64 MiB"))?;
    // SAFETY: these have just been walked.
    unsafe { args::slice("pFunction", shader, length) }
}

/// The tokens of bytecode whose version token is of a kind that `accepts`.
///
/// # Safety
/// `shader` is NULL, or starts with another token, or is as [`up_to_the_end`] needs it.
pub unsafe fn tokens<'a>(shader: *const u32, accepts: fn(u32) -> bool) -> Result<Cow<'a, [u32]>> {
    // SAFETY: the caller's promise.
    let version = unsafe { args::read("pFunction", shader) }?;
    if !accepts(version) {
        return Err(invalid_data(format_args!(
            "pFunction starts with {version:#010x}, which is not the version wanted"
        )));
    }
    // SAFETY: as above.
    unsafe { up_to_the_end(shader) }
}

/// Where a part of `tokens` is in the caller's `shader`, of which they may be a copy.
fn address_of(part: &[u32], tokens: &[u32], shader: *const u32) -> *const c_void {
    shader.wrapping_byte_add(part.as_ptr().addr() - tokens.as_ptr().addr()).cast()
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderSize(shader: *const u32) -> u32 {
    // SAFETY: it is NULL or bytecode.
    guard("D3DXGetShaderSize", || Ok(Plain(4 * unsafe { up_to_the_end(shader) }?.len() as u32)))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderVersion(shader: *const u32) -> u32 {
    // SAFETY: it is NULL or bytecode.
    unsafe { args::optional(shader) }.unwrap_or(0)
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFindShaderComment(
    shader: *const u32,
    fourcc: u32,
    data: *mut *const c_void,
    size: *mut u32,
) -> HRESULT {
    // SAFETY: each pointer is NULL or what its type says.
    guard("D3DXFindShaderComment", || unsafe {
        args::write_if_given(data, ptr::null());
        args::write_if_given(size, 0);
        let tokens = tokens(shader, inspect::has_comments)?;
        let Some(comment) = inspect::find_comment(&tokens, fourcc) else { return Ok(Status(S_FALSE)) };
        args::write_if_given(data, address_of(comment, &tokens, shader));
        args::write_if_given(size, 4 * comment.len() as u32);
        Ok(Status(S_OK))
    })
}

/// Fills an output array and its count, either of which may be NULL.
///
/// # Safety
/// `output` is NULL or has room for the items, and `count` is NULL or has room for a number.
unsafe fn give_list<T>(items: &[T], output: *mut T, count: *mut u32) {
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(output) = ptr::NonNull::new(output) {
            args::copy_out(items, output);
        }
        args::write_if_given(count, items.len() as u32);
    }
}

/// The offset in the table of each sampler's name. A table that is damaged names none.
fn sampler_names(table: &[u32]) -> Vec<usize> {
    let (table, offsets) = ConstantTable::read_with_offsets(table).unwrap_or_default();
    let named = table.constants.iter().zip(offsets.names);
    let samplers = named.filter(|(constant, _)| constant.register_set == RegisterSet::Sampler);
    samplers.map(|(_, name)| name).take(MAX_SAMPLERS).collect()
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderSamplers(
    shader: *const u32,
    names: *mut *const c_char,
    count: *mut u32,
) -> HRESULT {
    // SAFETY: each pointer is NULL or what its type says, and `names` has room for 16.
    guard("D3DXGetShaderSamplers", || unsafe {
        let tokens = tokens(shader, inspect::has_comments)?;
        let mut found = Vec::new();
        if let Some(table) = inspect::find_comment(&tokens, constant_table::FOURCC) {
            let start = address_of(table, &tokens, shader).cast::<c_char>();
            found.extend(sampler_names(table).into_iter().map(|offset| start.wrapping_add(offset)));
        }
        give_list(&found, names, count);
        Ok(())
    })
}

/// # Safety
/// Each pointer is NULL or what its type says, and `output` has room for `MAXD3DDECLLENGTH` items.
unsafe fn semantics(shader: *const u32, direction: Direction, output: *mut D3DXSEMANTIC, count: *mut u32) -> Result {
    // SAFETY: the caller's promise.
    let version = unsafe { args::read("pFunction", shader) }?;
    let is_of_another_model = inspect::is_shader(version) && !(1..=3).contains(&(version >> 8 & 0xFF));
    let mut found = Vec::new();
    if !is_of_another_model {
        // SAFETY: as above.
        let semantics = inspect::semantics(&unsafe { tokens(shader, inspect::is_shader) }?, direction);
        let semantics = semantics.into_iter().take(MAXD3DDECLLENGTH as usize);
        found.extend(semantics.map(|semantic| D3DXSEMANTIC { Usage: semantic.usage, UsageIndex: semantic.index }));
    }
    // SAFETY: as above.
    unsafe { give_list(&found, output, count) };
    Ok(())
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderInputSemantics(
    shader: *const u32,
    output: *mut D3DXSEMANTIC,
    count: *mut u32,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXGetShaderInputSemantics", || unsafe { semantics(shader, Direction::Input, output, count) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetShaderOutputSemantics(
    shader: *const u32,
    output: *mut D3DXSEMANTIC,
    count: *mut u32,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXGetShaderOutputSemantics", || unsafe { semantics(shader, Direction::Output, output, count) })
}

/// The listing of any bytecode, after the caller's comment.
pub fn listing(code: &[u8], comment: Option<&CStr>) -> std::result::Result<String, String> {
    let comment: String = comment.unwrap_or_default().to_string_lossy().lines().flat_map(|line| [line, "\n"]).collect();
    Ok(comment + &job::listing(code)?)
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXDisassembleShader(
    shader: *const u32,
    as_html: BOOL,
    comment: *const c_char,
    result: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXDisassembleShader", || unsafe {
        args::create("ppDisassembly", result, || {
            let tokens = tokens(shader, inspect::has_comments)?;
            let text = listing(&job::to_bytes(&tokens), text::optional_name(comment)).map_err(invalid_data)?;
            let text = if as_html != 0 { job::to_html(&text) } else { text };
            Ok(Buffer::from_text(text.as_bytes())?.into_raw().cast())
        })
    })
}
