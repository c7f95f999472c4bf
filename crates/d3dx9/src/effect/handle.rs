//! `D3DXHANDLE`: either a name, or the address of what it names.
//!
//! Whatever a handle can point at starts with a [`Tag`], a short string that is no name. So any handle can be read as
//! a string, and that tells the two apart. As in Microsoft's, a parameter's handle serves with any effect, and reaches
//! the parameter that it came from.

use std::ffi::{CStr, CString};
use std::ptr;

use d3d9_wgpu_sys::d3dx9::D3DXHANDLE;

use super::parameter::Parameter;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Tag([u8; 3]);

/// No identifier starts with it.
const MARK: u8 = 0xff;
const PARAMETER: u8 = 1;
const ENTRY: u8 = 2;

impl Tag {
    pub const PARAMETER: Self = Self([MARK, PARAMETER, 0]);
    const ENTRY: Self = Self([MARK, ENTRY, 0]);
    /// A parameter block is known by its address alone. As a handle of anything else, it is a name that nothing has.
    pub const BLOCK: Self = Self([MARK, 0, 0]);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Technique,
    Pass { technique: usize },
    Function,
}

/// A technique, a pass or a function.
#[repr(C)]
pub struct Entry {
    tag: Tag,
    pub role: Role,
    pub index: usize,
    pub name: Option<CString>,
    pub annotations: Box<[Parameter]>,
}

impl Entry {
    pub fn new(role: Role, index: usize, name: Option<CString>, annotations: Box<[Parameter]>) -> Self {
        Self { tag: Tag::ENTRY, role, index, name, annotations }
    }

    pub fn name_pointer(&self) -> *const std::ffi::c_char {
        self.name.as_deref().map_or(ptr::null(), CStr::as_ptr)
    }
}

#[derive(Clone, Copy)]
pub enum Handle<'a> {
    Null,
    Name(&'a CStr),
    Parameter(&'a Parameter),
    Entry(&'a Entry),
}

impl Handle<'_> {
    /// # Safety
    /// `handle` is NULL, a string, or came from an effect that lives for as long as the result does.
    #[inline(always)]
    pub unsafe fn new(handle: D3DXHANDLE) -> Self {
        if handle.is_null() {
            return Self::Null;
        }
        let bytes = handle.cast::<u8>();
        // SAFETY: a string has a byte after any that is not NUL, and a tag says what it starts.
        unsafe {
            match (*bytes == MARK).then(|| *bytes.add(1)) {
                Some(PARAMETER) => Self::Parameter(&*handle.cast()),
                Some(ENTRY) => Self::Entry(&*handle.cast()),
                _ => Self::Name(CStr::from_ptr(handle)),
            }
        }
    }
}

/// The handle of a [`Parameter`] or an [`Entry`].
pub fn handle_of<T>(named: Option<&T>) -> D3DXHANDLE {
    named.map_or(ptr::null(), |named| ptr::from_ref(named).cast())
}
