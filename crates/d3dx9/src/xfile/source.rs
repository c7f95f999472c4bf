//! The bytes of a `.x` file, and what refusals call it.

use std::borrow::Cow;
use std::ffi::c_void;
use std::path::Path;

use d3d9_wgpu_assets::xfile;
use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::invalid;

use crate::files::{self, SizeLimit};

const SIZE_LIMIT: SizeLimit = SizeLimit { bytes: xfile::MAX_BYTES as u64, refusal: D3DXERR_INVALIDDATA };

pub struct Source<'a> {
    pub name: SourceName,
    pub bytes: Cow<'a, [u8]>,
}

#[derive(Clone)]
pub struct SourceName(String);

impl Source<'_> {
    pub fn file(path: &Path) -> Result<Self> {
        let bytes = files::read_within(path, SIZE_LIMIT, D3DXFERR_FILENOTFOUND)?;
        Ok(Self { name: SourceName(path.display().to_string()), bytes: Cow::Owned(bytes) })
    }

    /// # Safety
    /// `data` is NULL, or points at `size` bytes that stay unchanged while the source is used.
    pub unsafe fn memory(data: *const c_void, size: usize) -> Result<Self> {
        if size == 0 {
            return Err(invalid!("the size of the file in memory is 0"));
        }
        // SAFETY: the caller's promise.
        let bytes = unsafe { args::slice("the file in memory", data.cast::<u8>(), size) }?;
        Ok(Self { name: SourceName("the file in memory".to_owned()), bytes })
    }
}

impl SourceName {
    /// Puts the name before the reason, which starts with a place in the file.
    pub fn blame(&self, refusal: &Error) -> Error {
        Error::new(refusal.code(), format_args!("{}, {}", self.0, refusal.reason()))
    }
}
