//! `ID3DXFileSaveObject` and `ID3DXFileSaveData`: a file that is built in memory, and written when it is complete.

use std::cell::{Ref, RefCell};
use std::ffi::{CStr, c_char, c_void};
use std::path::PathBuf;

use d3d9_wgpu_assets::xfile::{self, Document, Encoding, Id, Object, ObjectIndex};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{GUID, HRESULT, invalid};
use once_cell::sync::Lazy;

use super::File;
use super::identity::{file_guard, give, give_id, give_name};
use crate::{files, text};

pub struct Saver {
    file: Shared<File>,
    path: PathBuf,
    encoding: Encoding,
    pub document: RefCell<Document>,
}

pub struct SaveData {
    saver: Shared<Saver>,
    object: ObjectIndex,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<Saver>`.
unsafe impl Class for Saver {
    type Interface = ID3DXFileSaveObject;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> =
            Lazy::new(|| unsafe { vtable!(ID3DXFileSaveObjectVtbl: {GetFile AddDataObject = AddTopLevel Save}) });
        *VTABLE
    }
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<SaveData>`.
unsafe impl Class for SaveData {
    type Interface = ID3DXFileSaveData;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXFileSaveDataVtbl: {GetSave GetName GetId GetType AddDataObject AddDataReference})
        });
        *VTABLE
    }
}

/// The encoding of a `D3DXF_FILEFORMAT`.
pub fn encoding(format: u32) -> Result<Encoding> {
    if format & !(D3DXF_FILEFORMAT_TEXT | D3DXF_FILEFORMAT_COMPRESSED) != 0 {
        return Err(invalid!("{format} is no D3DXF_FILEFORMAT"));
    }
    let is_text = format & D3DXF_FILEFORMAT_TEXT != 0;
    let is_compressed = format & D3DXF_FILEFORMAT_COMPRESSED != 0;
    Ok(Encoding { is_text, is_compressed })
}

impl Saver {
    pub fn new(file: Shared<File>, path: PathBuf, encoding: Encoding) -> Shared<Self> {
        Shared::new(Self { file, path, encoding, document: RefCell::default() })
    }

    pub fn save(&self) -> Result {
        files::write(&self.path, &xfile::write(&self.document.borrow(), self.encoding)?, D3DXFERR_BADFILE)
    }
}

impl SaveData {
    pub fn new(saver: &Shared<Saver>, object: ObjectIndex) -> Shared<Self> {
        Shared::new(Self { saver: saver.clone(), object })
    }

    fn object(&self) -> Ref<'_, Object> {
        Ref::map(self.saver.document.borrow(), |document| &document[self.object])
    }
}

/// The arguments of `AddDataObject`.
struct NewObject {
    template: *const GUID,
    name: *const c_char,
    id: *const GUID,
    size: usize,
    data: *const c_void,
}

impl NewObject {
    /// # Safety
    /// The arguments are as D3DX documents them.
    unsafe fn add(&self, saver: &Shared<Saver>, parent: Option<ObjectIndex>) -> Result<Shared<SaveData>> {
        // SAFETY: the caller's promise.
        let object = unsafe {
            let id = Id::from(args::read("rguidTemplate", self.template)?);
            let Some(template) = saver.file.templates().with_id(id).cloned() else {
                return Err(Error::new(D3DXFERR_BADTYPE, format_args!("the template {id} is not registered")));
            };
            let data = args::slice("pvData", self.data.cast::<u8>(), self.size)?.into_owned();
            Object { id: optional_id(self.id), ..Object::new(template, optional_name(self.name), data) }
        };
        object.check_data().map_err(|refusal| Error::new(D3DXFERR_BADVALUE, refusal.reason()))?;
        let index = saver.document.borrow_mut().add(parent, object);
        Ok(SaveData::new(saver, index))
    }
}

/// # Safety
/// `name` is NULL or a string.
unsafe fn optional_name<'a>(name: *const c_char) -> &'a [u8] {
    // SAFETY: the caller's promise.
    unsafe { text::optional_name(name) }.map_or(&[], CStr::to_bytes)
}

/// # Safety
/// `id` is NULL or a `GUID`.
unsafe fn optional_id(id: *const GUID) -> Id {
    // SAFETY: the caller's promise.
    unsafe { args::optional(id) }.map_or(Id::NONE, Id::from)
}

unsafe extern "C" fn GetFile(this: *mut Boxed<Saver>, file: *mut *mut ID3DXFile) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetFile", || unsafe { give(file, || Ok(Boxed::value(this).file.clone())) })
}

unsafe extern "C" fn AddTopLevel(
    this: *mut Boxed<Saver>,
    template: *const GUID,
    name: *const c_char,
    id: *const GUID,
    size: usize,
    data: *const c_void,
    object: *mut *mut ID3DXFileSaveData,
) -> HRESULT {
    let new = NewObject { template, name, id, size, data };
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("AddDataObject", || unsafe { give(object, || new.add(&Shared::from_this(this), None)) })
}

unsafe extern "C" fn Save(this: *mut Boxed<Saver>) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    file_guard("Save", || unsafe { Boxed::value(this) }.save())
}

unsafe extern "C" fn GetSave(this: *mut Boxed<SaveData>, saver: *mut *mut ID3DXFileSaveObject) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetSave", || unsafe { give(saver, || Ok(Boxed::value(this).saver.clone())) })
}

unsafe extern "C" fn GetName(this: *mut Boxed<SaveData>, name: *mut c_char, size: *mut usize) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("GetName", || unsafe { give_name(&Boxed::value(this).object().name, name, size) })
}

unsafe extern "C" fn GetId(this: *mut Boxed<SaveData>, id: *mut GUID) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetId", || unsafe { give_id(Boxed::value(this).object().id, id) })
}

unsafe extern "C" fn GetType(this: *mut Boxed<SaveData>, id: *mut GUID) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    file_guard("GetType", || unsafe { give_id(Boxed::value(this).object().template.id, id) })
}

unsafe extern "C" fn AddDataObject(
    this: *mut Boxed<SaveData>,
    template: *const GUID,
    name: *const c_char,
    id: *const GUID,
    size: usize,
    data: *const c_void,
    object: *mut *mut ID3DXFileSaveData,
) -> HRESULT {
    let new = NewObject { template, name, id, size, data };
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("AddDataObject", || unsafe {
        let parent = Boxed::value(this);
        give(object, || new.add(&parent.saver, Some(parent.object)))
    })
}

unsafe extern "C" fn AddDataReference(this: *mut Boxed<SaveData>, name: *const c_char, id: *const GUID) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    file_guard("AddDataReference", || unsafe {
        let name = optional_name(name);
        let id = optional_id(id);
        if name.is_empty() && id == Id::NONE {
            return Err(invalid!("a reference needs a name or a GUID"));
        }
        let parent = Boxed::value(this);
        parent.saver.document.borrow_mut().add_reference(parent.object, name, id);
        Ok(())
    })
}
