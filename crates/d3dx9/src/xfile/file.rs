//! `ID3DXFile`: the registered templates, with which files are read and written.

use std::ffi::{c_char, c_void};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use d3d9_wgpu_assets::xfile::{self, Document, Templates};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_POINTER, HRESULT, WCHAR, invalid};
use once_cell::sync::Lazy;

use super::identity::{file_guard, give};
use super::{Contents, Saver, Source, encoding};
use crate::text;

prototypes!(D3DXFileCreate);

pub struct File {
    /// Locked, since loading threads may share one object.
    templates: RwLock<Templates>,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<File>`.
unsafe impl Class for File {
    type Interface = ID3DXFile;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXFileVtbl: {CreateEnumObject CreateSaveObject RegisterTemplates RegisterEnumTemplates})
        });
        *VTABLE
    }
}

impl File {
    fn new(templates: Templates) -> Shared<Self> {
        Shared::new(Self { templates: RwLock::new(templates) })
    }

    /// One that knows the templates of models.
    pub fn standard() -> Shared<Self> {
        Self::new(xfile::STANDARD_TEMPLATES.clone())
    }

    pub(super) fn templates(&self) -> RwLockReadGuard<'_, Templates> {
        self.templates.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn read(&self, source: &Source) -> Result<Document> {
        xfile::read(&source.bytes, &self.templates()).map_err(|refusal| source.name.blame(&refusal))
    }

    fn register(&self, templates: &Templates) {
        self.templates.write().unwrap_or_else(PoisonError::into_inner).add_all(templates);
    }
}

/// # Safety
/// `source` is NULL, or is what `kind` says.
unsafe fn source<'a>(source: *const c_void, kind: u32) -> Result<Source<'a>> {
    // SAFETY: the caller's promise.
    unsafe {
        match kind {
            D3DXF_FILELOAD_FROMFILE => Source::file(&text::path("pvSource", source.cast::<c_char>())?),
            D3DXF_FILELOAD_FROMWFILE => Source::file(&text::path("pvSource", source.cast::<WCHAR>())?),
            D3DXF_FILELOAD_FROMMEMORY => {
                let memory = args::read("pvSource", source.cast::<D3DXF_FILELOADMEMORY>())?;
                Source::memory(memory.lpMemory, memory.dSize)
            }
            D3DXF_FILELOAD_FROMRESOURCE => {
                Err(Error::new(D3DXFERR_RESOURCENOTFOUND, "an executable's resources are not read; load from memory"))
            }
            _ => Err(invalid!("{kind} is no D3DXF_FILELOAD option")),
        }
    }
}

unsafe extern "C" fn CreateEnumObject(
    this: *mut Boxed<File>,
    from: *const c_void,
    kind: u32,
    contents: *mut *mut ID3DXFileEnumObject,
) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("CreateEnumObject", || unsafe {
        give(contents, || Contents::read(Shared::from_this(this), &source(from, kind)?))
    })
}

unsafe extern "C" fn CreateSaveObject(
    this: *mut Boxed<File>,
    path: *const c_void,
    kind: u32,
    format: u32,
    saver: *mut *mut ID3DXFileSaveObject,
) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("CreateSaveObject", || unsafe {
        give(saver, || {
            let path = match kind {
                D3DXF_FILESAVE_TOFILE => text::path("pData", path.cast::<c_char>())?,
                D3DXF_FILESAVE_TOWFILE => text::path("pData", path.cast::<WCHAR>())?,
                _ => return Err(invalid!("{kind} is no D3DXF_FILESAVE option")),
            };
            Ok(Saver::new(Shared::from_this(this), path, encoding(format)?))
        })
    })
}

unsafe extern "C" fn RegisterTemplates(this: *mut Boxed<File>, data: *const c_void, size: usize) -> HRESULT {
    file_guard("RegisterTemplates", || {
        // SAFETY: a method is called on a living object of its class.
        let file = unsafe { Boxed::value(this) };
        // SAFETY: `data` has `size` bytes.
        let document = file.read(&unsafe { Source::memory(data, size) }?)?;
        file.register(&document.templates);
        Ok(())
    })
}

unsafe extern "C" fn RegisterEnumTemplates(this: *mut Boxed<File>, contents: *mut ID3DXFileEnumObject) -> HRESULT {
    // SAFETY: the object is alive, and so is `contents` unless it is NULL.
    file_guard("RegisterEnumTemplates", || unsafe {
        let contents = Shared::<Contents>::downcast(contents).ok_or_else(|| invalid!("pEnum is no enum object"))?;
        Boxed::value(this).register(&contents.document.templates);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFileCreate(file: *mut *mut ID3DXFile) -> HRESULT {
    guard("D3DXFileCreate", || {
        if file.is_null() {
            return Err(Error::new(E_POINTER, "lplpDirectXFile is NULL"));
        }
        // SAFETY: the output has room for a pointer.
        unsafe { give(file, || Ok(File::new(Templates::default()))) }
    })
}
