//! `ID3DBlob`, in which `d3dcompiler.h` returns bytes. It is a buffer whose size is as wide as a pointer.

use std::ffi::c_void;

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::{ID3D10Blob, ID3D10BlobVtbl};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{BOOL, E_FAIL, HRESULT, SIZE_T, WCHAR};
use once_cell::sync::Lazy;

use crate::buffer::Buffer;
use crate::{files, text};

prototypes!(D3DCreateBlob D3DReadFileToBlob D3DWriteBlobToFile);

/// Win32's `ERROR_FILE_NOT_FOUND` and `ERROR_FILE_EXISTS`.
pub const FILE_NOT_FOUND: HRESULT = 0x8007_0002_u32.cast_signed();
const FILE_EXISTS: HRESULT = 0x8007_0050_u32.cast_signed();

pub struct Blob {
    buffer: Shared<Buffer>,
    size: usize,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<Blob>`.
unsafe impl Class for Blob {
    type Interface = ID3D10Blob;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe { vtable!(ID3D10BlobVtbl: {GetBufferPointer GetBufferSize}) });
        *VTABLE
    }
}

impl Blob {
    pub fn from_bytes(bytes: &[u8]) -> Result<Shared<Self>> {
        Ok(Shared::new(Self { buffer: Buffer::from_bytes(bytes)?, size: bytes.len() }))
    }

    /// The text and the NUL that ends it.
    pub fn from_text(text: &[u8]) -> Result<Shared<Self>> {
        Ok(Shared::new(Self { buffer: Buffer::from_text(text)?, size: text.len() + 1 }))
    }
}

unsafe extern "C" fn GetBufferPointer(this: *mut Boxed<Blob>) -> *mut c_void {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.buffer.start().cast()
}

unsafe extern "C" fn GetBufferSize(this: *mut Boxed<Blob>) -> SIZE_T {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.size
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DCreateBlob(size: SIZE_T, blob: *mut *mut ID3D10Blob) -> HRESULT {
    let make = || Ok(Shared::new(Blob { buffer: Buffer::zeroed(size)?, size }).into_raw().cast());
    // SAFETY: the output is NULL or has room for a pointer.
    guard("D3DCreateBlob", || unsafe { args::create("ppBlob", blob, make) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DReadFileToBlob(path: *const WCHAR, blob: *mut *mut ID3D10Blob) -> HRESULT {
    // SAFETY: the path is NULL or a string, and the output is NULL or has room for a pointer.
    guard("D3DReadFileToBlob", || unsafe {
        args::create("ppContents", blob, || {
            let bytes = files::read(&text::path("pFileName", path)?, FILE_NOT_FOUND)?;
            Ok(Blob::from_bytes(&bytes)?.into_raw().cast())
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DWriteBlobToFile(blob: *mut ID3D10Blob, path: *const WCHAR, overwrite: BOOL) -> HRESULT {
    // SAFETY: each pointer is NULL or what its type says, and a blob has as many bytes as it states.
    guard("D3DWriteBlobToFile", || unsafe {
        let blob = Com::from_borrowed(blob).ok_or_else(|| args::null("pBlob"))?;
        let path = text::path("pFileName", path)?;
        if overwrite == 0 && files::resolve(&path).exists() {
            return Err(Error::new(FILE_EXISTS, format_args!("{} exists, and bOverwrite is FALSE", path.display())));
        }
        files::write(&path, &args::slice("pBlob", blob.GetBufferPointer().cast::<u8>(), blob.GetBufferSize())?, E_FAIL)
    })
}
