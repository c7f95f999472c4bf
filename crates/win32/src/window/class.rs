//! Window classes: a procedure and a few settings under a name, of which windows are then made.

use std::ffi::c_char;
use std::sync::Arc;

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HINSTANCE, TRUE, WCHAR};

use crate::edge::{Global, refusal};
use crate::process::strings::{Encoded, or_empty};

/// Windows numbers the classes that programs register from here.
const FIRST_ATOM: usize = 0xc000;
const MAX_EXTRA_BYTES: i32 = 4096;

pub struct Class {
    name: String,
    pub style: u32,
    pub procedure: WNDPROC,
    pub cursor: usize,
    pub extra_size: i32,
    /// Whether its windows take their characters as `WCHAR`s.
    pub is_wide: bool,
}

/// By atom. One that has been unregistered leaves a gap.
static CLASSES: Global<Vec<Option<Arc<Class>>>> = Global::new(Vec::new());

/// A class's name, or its atom in the pointer's place.
pub enum ClassName {
    Text(String),
    Atom(usize),
}

impl ClassName {
    /// # Safety
    /// `name` is a string or a number below 65,536.
    pub unsafe fn new<C: Encoded>(name: *const C) -> Self {
        // SAFETY: it is no number, so it is a string.
        if name.addr() >> 16 == 0 {
            Self::Atom(name.addr())
        } else {
            Self::Text(unsafe { or_empty(name) }.to_lowercase())
        }
    }

    fn position(&self, classes: &[Option<Arc<Class>>]) -> Option<usize> {
        classes.iter().enumerate().position(|(index, class)| match (self, class) {
            (Self::Text(name), Some(class)) => class.name == *name,
            (Self::Atom(atom), Some(_)) => *atom == FIRST_ATOM + index,
            (_, None) => false,
        })
    }

    pub fn find(&self) -> Result<Arc<Class>> {
        let found = CLASSES.with(|classes| classes[self.position(classes)?].clone());
        found.ok_or_else(|| refusal(ERROR_CANNOT_FIND_WND_CLASS, format!("no class {self} is registered")))
    }
}

impl std::fmt::Display for ClassName {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(name) => write!(out, "{name:?}"),
            Self::Atom(atom) => write!(out, "{atom:#x}"),
        }
    }
}

fn register(name: ClassName, mut class: Class) -> Result<ATOM> {
    let ClassName::Text(text) = &name else {
        return Err(refusal(ERROR_INVALID_PARAMETER, "lpszClassName is no string"));
    };
    if class.procedure.is_none() {
        return Err(refusal(ERROR_INVALID_PARAMETER, "lpfnWndProc is NULL"));
    }
    if !(0..=MAX_EXTRA_BYTES).contains(&class.extra_size) {
        return Err(refusal(ERROR_INVALID_PARAMETER, format!("cbWndExtra is not from 0 to {MAX_EXTRA_BYTES}")));
    }
    class.name.clone_from(text);
    CLASSES.with(|classes| {
        if name.position(classes).is_some() {
            return Err(refusal(ERROR_CLASS_ALREADY_EXISTS, format!("the class {name} is registered already")));
        }
        let index = classes.iter().position(Option::is_none).unwrap_or_else(|| {
            classes.push(None);
            classes.len() - 1
        });
        classes[index] = Some(Arc::new(class));
        Ok((FIRST_ATOM + index) as ATOM)
    })
}

fn unregister(name: &ClassName) -> Result<BOOL> {
    CLASSES.with(|classes| {
        let absent = || refusal(ERROR_CLASS_DOES_NOT_EXIST, format!("no class {name} is registered"));
        let index = name.position(classes).ok_or_else(absent)?;
        // Each window holds its class.
        let removed = classes[index].take_if(|class| Arc::strong_count(class) == 1);
        removed.map(|_| TRUE).ok_or_else(|| refusal(ERROR_CLASS_HAS_WINDOWS, format!("the class {name} has a window")))
    })
}

/// The four structs that describe a class have these fields in common.
macro_rules! register {
    ($pointer:ident, $character:ty) => {{
        let description = unsafe { args::read("lpWndClass", $pointer) }?;
        let class = Class {
            name: String::new(),
            style: description.style,
            procedure: description.lpfnWndProc,
            cursor: description.hCursor.addr(),
            extra_size: description.cbWndExtra,
            is_wide: <$character>::IS_WIDE,
        };
        register(unsafe { ClassName::new(description.lpszClassName) }, class)
    }};
}

exports!(
    fn RegisterClassA(description: *const WNDCLASSA) -> ATOM {
        register!(description, c_char)
    }

    fn RegisterClassW(description: *const WNDCLASSW) -> ATOM {
        register!(description, WCHAR)
    }

    fn RegisterClassExA(description: *const WNDCLASSEXA) -> ATOM {
        register!(description, c_char)
    }

    fn RegisterClassExW(description: *const WNDCLASSEXW) -> ATOM {
        register!(description, WCHAR)
    }

    fn UnregisterClassA(name: *const c_char, _instance: HINSTANCE) -> BOOL {
        unregister(&unsafe { ClassName::new(name) })
    }

    fn UnregisterClassW(name: *const WCHAR, _instance: HINSTANCE) -> BOOL {
        unregister(&unsafe { ClassName::new(name) })
    }
);
