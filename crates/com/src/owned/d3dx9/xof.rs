// @generated from include/d3dx9xof.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXFile {
    type Vtable = ID3DXFileVtbl;
    const IID: GUID = guid(0xcef08cf9_7b4f_4429_9624_2a690a933201);
    const NAME: &'static str = "ID3DXFile";
}

unsafe impl Inherits for ID3DXFile {
    type Base = IUnknown;
}

impl Com<ID3DXFile> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateEnumObject(&self, source: LPCVOID, kind: D3DXF_FILELOADOPTIONS, contents: *mut *mut ID3DXFileEnumObject) -> Result {
        check("CreateEnumObject", unsafe { slot((*self.vtable()).CreateEnumObject)(self.as_raw(), source, kind, contents) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateSaveObject(&self, path: LPCVOID, kind: D3DXF_FILESAVEOPTIONS, format: D3DXF_FILEFORMAT, saver: *mut *mut ID3DXFileSaveObject) -> Result {
        check("CreateSaveObject", unsafe { slot((*self.vtable()).CreateSaveObject)(self.as_raw(), path, kind, format, saver) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RegisterTemplates(&self, data: LPCVOID, size: SIZE_T) -> Result {
        check("RegisterTemplates", unsafe { slot((*self.vtable()).RegisterTemplates)(self.as_raw(), data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RegisterEnumTemplates(&self, contents: *mut ID3DXFileEnumObject) -> Result {
        check("RegisterEnumTemplates", unsafe { slot((*self.vtable()).RegisterEnumTemplates)(self.as_raw(), contents) }).map(drop)
    }
}

unsafe impl Interface for ID3DXFileSaveObject {
    type Vtable = ID3DXFileSaveObjectVtbl;
    const IID: GUID = guid(0xcef08cfa_7b4f_4429_9624_2a690a933201);
    const NAME: &'static str = "ID3DXFileSaveObject";
}

unsafe impl Inherits for ID3DXFileSaveObject {
    type Base = IUnknown;
}

impl Com<ID3DXFileSaveObject> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFile(&self, file: *mut *mut ID3DXFile) -> Result {
        check("GetFile", unsafe { slot((*self.vtable()).GetFile)(self.as_raw(), file) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddDataObject(&self, type_: REFGUID, name: LPCSTR, id: *const GUID, size: SIZE_T, data: LPCVOID, object: *mut *mut ID3DXFileSaveData) -> Result {
        check("AddDataObject", unsafe { slot((*self.vtable()).AddDataObject)(self.as_raw(), type_, name, id, size, data, object) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Save(&self) -> Result {
        check("Save", unsafe { slot((*self.vtable()).Save)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for ID3DXFileSaveData {
    type Vtable = ID3DXFileSaveDataVtbl;
    const IID: GUID = guid(0xcef08cfb_7b4f_4429_9624_2a690a933201);
    const NAME: &'static str = "ID3DXFileSaveData";
}

unsafe impl Inherits for ID3DXFileSaveData {
    type Base = IUnknown;
}

impl Com<ID3DXFileSaveData> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSave(&self, saver: *mut *mut ID3DXFileSaveObject) -> Result {
        check("GetSave", unsafe { slot((*self.vtable()).GetSave)(self.as_raw(), saver) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetName(&self, name: LPSTR, size: *mut SIZE_T) -> Result {
        check("GetName", unsafe { slot((*self.vtable()).GetName)(self.as_raw(), name, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetId(&self, id: *mut GUID) -> Result {
        check("GetId", unsafe { slot((*self.vtable()).GetId)(self.as_raw(), id) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetType(&self, type_: *mut GUID) -> Result {
        check("GetType", unsafe { slot((*self.vtable()).GetType)(self.as_raw(), type_) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddDataObject(&self, type_: REFGUID, name: LPCSTR, id: *const GUID, size: SIZE_T, data: LPCVOID, object: *mut *mut ID3DXFileSaveData) -> Result {
        check("AddDataObject", unsafe { slot((*self.vtable()).AddDataObject)(self.as_raw(), type_, name, id, size, data, object) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddDataReference(&self, name: LPCSTR, id: *const GUID) -> Result {
        check("AddDataReference", unsafe { slot((*self.vtable()).AddDataReference)(self.as_raw(), name, id) }).map(drop)
    }
}

unsafe impl Interface for ID3DXFileEnumObject {
    type Vtable = ID3DXFileEnumObjectVtbl;
    const IID: GUID = guid(0xcef08cfc_7b4f_4429_9624_2a690a933201);
    const NAME: &'static str = "ID3DXFileEnumObject";
}

unsafe impl Inherits for ID3DXFileEnumObject {
    type Base = IUnknown;
}

impl Com<ID3DXFileEnumObject> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFile(&self, file: *mut *mut ID3DXFile) -> Result {
        check("GetFile", unsafe { slot((*self.vtable()).GetFile)(self.as_raw(), file) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetChildren(&self, count: *mut SIZE_T) -> Result {
        check("GetChildren", unsafe { slot((*self.vtable()).GetChildren)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetChild(&self, index: SIZE_T, child: *mut *mut ID3DXFileData) -> Result {
        check("GetChild", unsafe { slot((*self.vtable()).GetChild)(self.as_raw(), index, child) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDataObjectById(&self, id: REFGUID, object: *mut *mut ID3DXFileData) -> Result {
        check("GetDataObjectById", unsafe { slot((*self.vtable()).GetDataObjectById)(self.as_raw(), id, object) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDataObjectByName(&self, name: LPCSTR, object: *mut *mut ID3DXFileData) -> Result {
        check("GetDataObjectByName", unsafe { slot((*self.vtable()).GetDataObjectByName)(self.as_raw(), name, object) }).map(drop)
    }
}

unsafe impl Interface for ID3DXFileData {
    type Vtable = ID3DXFileDataVtbl;
    const IID: GUID = guid(0xcef08cfd_7b4f_4429_9624_2a690a933201);
    const NAME: &'static str = "ID3DXFileData";
}

unsafe impl Inherits for ID3DXFileData {
    type Base = IUnknown;
}

impl Com<ID3DXFileData> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetEnum(&self, contents: *mut *mut ID3DXFileEnumObject) -> Result {
        check("GetEnum", unsafe { slot((*self.vtable()).GetEnum)(self.as_raw(), contents) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetName(&self, name: LPSTR, size: *mut SIZE_T) -> Result {
        check("GetName", unsafe { slot((*self.vtable()).GetName)(self.as_raw(), name, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetId(&self, id: *mut GUID) -> Result {
        check("GetId", unsafe { slot((*self.vtable()).GetId)(self.as_raw(), id) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Lock(&self, size: *mut SIZE_T, data: *mut LPCVOID) -> Result {
        check("Lock", unsafe { slot((*self.vtable()).Lock)(self.as_raw(), size, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Unlock(&self) -> Result {
        check("Unlock", unsafe { slot((*self.vtable()).Unlock)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetType(&self, type_: *mut GUID) -> Result {
        check("GetType", unsafe { slot((*self.vtable()).GetType)(self.as_raw(), type_) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn IsReference(&self) -> BOOL {
        unsafe { slot((*self.vtable()).IsReference)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetChildren(&self, count: *mut SIZE_T) -> Result {
        check("GetChildren", unsafe { slot((*self.vtable()).GetChildren)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetChild(&self, index: SIZE_T, child: *mut *mut ID3DXFileData) -> Result {
        check("GetChild", unsafe { slot((*self.vtable()).GetChild)(self.as_raw(), index, child) }).map(drop)
    }
}
