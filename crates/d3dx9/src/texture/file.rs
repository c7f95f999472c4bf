//! An image file's bytes with its name, so that a refusal can say which file is at fault.

use std::borrow::Cow;
use std::path::Path;

use d3d9_wgpu_assets::image::file::{self, Info, Picture};
use d3d9_wgpu_sys::d3dx9::D3DXERR_INVALIDDATA;
use d3d9_wgpu_sys::error::{Error, Result};

use crate::files;

pub struct ImageFile<'a> {
    name: Cow<'static, str>,
    bytes: Cow<'a, [u8]>,
}

impl<'a> ImageFile<'a> {
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = files::read(path, D3DXERR_INVALIDDATA)?;
        Ok(Self { name: path.display().to_string().into(), bytes: bytes.into() })
    }

    pub fn in_memory(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { name: "the file in memory".into(), bytes: bytes.into() }
    }

    pub fn describe(&self) -> Result<Info> {
        file::describe(&self.bytes).map_err(|refusal| self.named(&refusal))
    }

    pub fn decode(&self) -> Result<Picture<'_>> {
        file::decode(&self.bytes).map_err(|refusal| self.named(&refusal))
    }

    pub(super) fn named(&self, refusal: &Error) -> Error {
        Error::new(refusal.code(), format_args!("{}: {}", self.name, refusal.reason()))
    }
}
