//! `ID3DXFileEnumObject` and `ID3DXFileData`: a file that has been read whole, and a view of one of its objects.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_assets::xfile::{Child, Document, Id, Object, ObjectIndex};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{BOOL, GUID, HRESULT, S_OK};
use once_cell::sync::Lazy;

use super::identity::{file_guard, give, give_id, give_name};
use super::{File, Source, SourceName};
use crate::text;

pub struct Contents {
    file: Shared<File>,
    pub name: SourceName,
    pub document: Document,
}

pub struct FileData {
    pub contents: Shared<Contents>,
    pub child: Child,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<Contents>`.
unsafe impl Class for Contents {
    type Interface = ID3DXFileEnumObject;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXFileEnumObjectVtbl:
                {GetFile GetChildren = GetTopLevelCount GetChild = GetTopLevel GetDataObjectById GetDataObjectByName})
        });
        *VTABLE
    }
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<FileData>`.
unsafe impl Class for FileData {
    type Interface = ID3DXFileData;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXFileDataVtbl: {GetEnum GetName GetId Lock Unlock GetType IsReference GetChildren GetChild})
        });
        *VTABLE
    }
}

impl Contents {
    pub fn read(file: Shared<File>, source: &Source) -> Result<Shared<Self>> {
        let document = file.read(source)?;
        Ok(Shared::new(Self { file, name: source.name.clone(), document }))
    }
}

impl FileData {
    pub fn new(contents: &Shared<Contents>, child: Child) -> Shared<Self> {
        Shared::new(Self { contents: contents.clone(), child })
    }

    fn among(contents: &Shared<Contents>, children: &[Child], index: usize) -> Result<Shared<Self>> {
        let past_end =
            || Error::new(D3DXFERR_NOMOREOBJECTS, format_args!("child {index} is not among the {}", children.len()));
        Ok(Self::new(contents, *children.get(index).ok_or_else(past_end)?))
    }

    fn found(contents: &Shared<Contents>, object: Option<ObjectIndex>) -> Result<Shared<Self>> {
        let object = object.ok_or_else(|| Error::new(D3DXFERR_NOTFOUND, "the file has no such object"))?;
        Ok(Self::new(contents, Child { object, is_reference: false }))
    }

    fn object(&self) -> &Object {
        &self.contents.document[self.child.object]
    }
}

unsafe extern "C" fn GetFile(this: *mut Boxed<Contents>, file: *mut *mut ID3DXFile) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetFile", || unsafe { give(file, || Ok(Boxed::value(this).file.clone())) })
}

unsafe extern "C" fn GetTopLevelCount(this: *mut Boxed<Contents>, count: *mut usize) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetChildren", || unsafe {
        args::write("puiChildren", count, || Ok(Boxed::value(this).document.top_level.len()))
    })
}

unsafe extern "C" fn GetTopLevel(this: *mut Boxed<Contents>, index: usize, child: *mut *mut ID3DXFileData) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetChild", || unsafe {
        let contents = Shared::from_this(this);
        give(child, || FileData::among(&contents, &contents.document.top_level, index))
    })
}

unsafe extern "C" fn GetDataObjectById(
    this: *mut Boxed<Contents>,
    id: *const GUID,
    object: *mut *mut ID3DXFileData,
) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("GetDataObjectById", || unsafe {
        let contents = Shared::from_this(this);
        give(object, || FileData::found(&contents, contents.document.with_id(Id::from(args::read("rguid", id)?))))
    })
}

unsafe extern "C" fn GetDataObjectByName(
    this: *mut Boxed<Contents>,
    name: *const c_char,
    object: *mut *mut ID3DXFileData,
) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("GetDataObjectByName", || unsafe {
        let contents = Shared::from_this(this);
        give(object, || {
            let name = text::optional_name(name).ok_or_else(|| args::null("szName"))?;
            FileData::found(&contents, contents.document.named(name.to_bytes()))
        })
    })
}

unsafe extern "C" fn GetEnum(this: *mut Boxed<FileData>, contents: *mut *mut ID3DXFileEnumObject) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetEnum", || unsafe { give(contents, || Ok(Boxed::value(this).contents.clone())) })
}

unsafe extern "C" fn GetName(this: *mut Boxed<FileData>, name: *mut c_char, size: *mut usize) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("GetName", || unsafe { give_name(&Boxed::value(this).object().name, name, size) })
}

unsafe extern "C" fn GetId(this: *mut Boxed<FileData>, id: *mut GUID) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetId", || unsafe { give_id(Boxed::value(this).object().id, id) })
}

unsafe extern "C" fn GetType(this: *mut Boxed<FileData>, id: *mut GUID) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetType", || unsafe { give_id(Boxed::value(this).object().template.id, id) })
}

unsafe extern "C" fn Lock(this: *mut Boxed<FileData>, size: *mut usize, data: *mut *const c_void) -> HRESULT {
    // SAFETY: the object is alive, and the outputs are NULL or have room.
    file_guard("Lock", || unsafe {
        let bytes = &Boxed::value(this).object().data;
        args::required("ppData", data)?;
        args::write("pSize", size, || Ok(bytes.len()))?;
        args::write("ppData", data, || Ok(bytes.as_ptr().cast()))
    })
}

/// The data stays where it is for as long as the file's contents live.
unsafe extern "C" fn Unlock(_this: *mut Boxed<FileData>) -> HRESULT {
    S_OK
}

unsafe extern "C" fn IsReference(this: *mut Boxed<FileData>) -> BOOL {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.child.is_reference.into()
}

unsafe extern "C" fn GetChildren(this: *mut Boxed<FileData>, count: *mut usize) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetChildren", || unsafe {
        args::write("puiChildren", count, || Ok(Boxed::value(this).object().children.len()))
    })
}

unsafe extern "C" fn GetChild(this: *mut Boxed<FileData>, index: usize, child: *mut *mut ID3DXFileData) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetChild", || unsafe {
        let parent = Boxed::value(this);
        give(child, || FileData::among(&parent.contents, &parent.object().children, index))
    })
}
