//! The methods of `ID3DXBaseEffect` that find and describe things.
//!
//! An effect and an effect compiler both start with a [`Catalog`], so one function serves in both vtables. In each
//! `unsafe` block here, `this` is a living one of those, and the pointers are as the header says.

use std::ffi::c_char;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Header;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_sys::HRESULT;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;

use super::catalog::{Catalog, entry_by_name};
use super::handle::{Entry, Handle, handle_of};
use super::parameter::{Parameter, by_path};
use crate::text::optional_name;

/// # Safety
/// `this` lives during `'a`. Its class is `repr(C)`, starts with a catalog and needs no padding after the header.
#[inline(always)]
pub unsafe fn catalog<'a>(this: *mut Header) -> &'a Catalog {
    unsafe { &*this.add(1).cast() }
}

#[inline(always)]
pub unsafe fn parameter<'a>(this: *mut Header, handle: D3DXHANDLE) -> Result<&'a Parameter> {
    unsafe { catalog(this).parameter(Handle::new(handle)) }
}

/// Programs search for what may not be there, so finding nothing is no refusal.
fn search<'a, T: 'a>(name: &'static str, find: impl FnOnce() -> Option<&'a T>) -> D3DXHANDLE {
    guard(name, || Ok(Plain(handle_of(find()))))
}

pub unsafe extern "C" fn GetDesc(this: *mut Header, desc: *mut D3DXEFFECT_DESC) -> HRESULT {
    let catalog = unsafe { catalog(this) };
    let description = D3DXEFFECT_DESC {
        Creator: c"D3DX Effect Compiler".as_ptr(),
        Parameters: catalog.parameters.len() as u32,
        Techniques: catalog.techniques.len() as u32,
        Functions: catalog.functions.len() as u32,
    };
    guard("GetDesc", || unsafe { args::write("pDesc", desc, || Ok(description)) })
}

pub unsafe extern "C" fn GetParameterDesc(
    this: *mut Header,
    handle: D3DXHANDLE,
    desc: *mut D3DXPARAMETER_DESC,
) -> HRESULT {
    guard("GetParameterDesc", || unsafe { args::write("pDesc", desc, || Ok(parameter(this, handle)?.describe())) })
}

pub unsafe extern "C" fn GetTechniqueDesc(
    this: *mut Header,
    handle: D3DXHANDLE,
    desc: *mut D3DXTECHNIQUE_DESC,
) -> HRESULT {
    guard("GetTechniqueDesc", || unsafe {
        let catalog = catalog(this);
        let technique = catalog.technique_or_current(Handle::new(handle))?;
        let description = D3DXTECHNIQUE_DESC {
            Name: technique.name_pointer(),
            Passes: catalog.passes[technique.index].len() as u32,
            Annotations: technique.annotations.len() as u32,
        };
        args::write("pDesc", desc, || Ok(description))
    })
}

/// Without its shaders.
pub fn describe_pass(pass: &Entry) -> D3DXPASS_DESC {
    D3DXPASS_DESC { Name: pass.name_pointer(), Annotations: pass.annotations.len() as u32, ..Default::default() }
}

pub unsafe extern "C" fn GetFunctionDesc(
    this: *mut Header,
    handle: D3DXHANDLE,
    desc: *mut D3DXFUNCTION_DESC,
) -> HRESULT {
    guard("GetFunctionDesc", || unsafe {
        let function = catalog(this).function(Handle::new(handle))?;
        args::write("pDesc", desc, || Ok(D3DXFUNCTION_DESC { Name: function.name_pointer(), Annotations: 0 }))
    })
}

pub unsafe extern "C" fn GetParameter(this: *mut Header, parent: D3DXHANDLE, index: u32) -> D3DXHANDLE {
    search("GetParameter", || unsafe { catalog(this).members(Handle::new(parent)) }.get(index as usize))
}

pub unsafe extern "C" fn GetParameterByName(this: *mut Header, parent: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
    search("GetParameterByName", || unsafe { catalog(this).member_by_path(Handle::new(parent), optional_name(name)) })
}

pub unsafe extern "C" fn GetParameterBySemantic(
    this: *mut Header,
    parent: D3DXHANDLE,
    semantic: *const c_char,
) -> D3DXHANDLE {
    let wanted = unsafe { optional_name(semantic) };
    let has_it = |parameter: &&Parameter| match (&parameter.declaration.semantic, wanted) {
        (Some(semantic), Some(wanted)) => semantic.to_bytes().eq_ignore_ascii_case(wanted.to_bytes()),
        (semantic, wanted) => semantic.is_none() && wanted.is_none(),
    };
    search("GetParameterBySemantic", || unsafe { catalog(this).members(Handle::new(parent)) }.iter().find(has_it))
}

pub unsafe extern "C" fn GetParameterElement(this: *mut Header, array: D3DXHANDLE, index: u32) -> D3DXHANDLE {
    search("GetParameterElement", || {
        unsafe { catalog(this).find_parameter(Handle::new(array)) }?.array_elements().get(index as usize)
    })
}

pub unsafe extern "C" fn GetTechnique(this: *mut Header, index: u32) -> D3DXHANDLE {
    handle_of(unsafe { catalog(this) }.techniques.get(index as usize))
}

pub unsafe extern "C" fn GetTechniqueByName(this: *mut Header, name: *const c_char) -> D3DXHANDLE {
    search("GetTechniqueByName", || unsafe { entry_by_name(&catalog(this).techniques, optional_name(name)?) })
}

unsafe fn passes<'a>(this: *mut Header, technique: D3DXHANDLE) -> Option<&'a [Entry]> {
    let catalog = unsafe { catalog(this) };
    Some(&catalog.passes[catalog.technique_or_current(unsafe { Handle::new(technique) }).ok()?.index])
}

pub unsafe extern "C" fn GetPass(this: *mut Header, technique: D3DXHANDLE, index: u32) -> D3DXHANDLE {
    search("GetPass", || unsafe { passes(this, technique) }?.get(index as usize))
}

pub unsafe extern "C" fn GetPassByName(this: *mut Header, technique: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
    search("GetPassByName", || unsafe { entry_by_name(passes(this, technique)?, optional_name(name)?) })
}

pub unsafe extern "C" fn GetFunction(this: *mut Header, index: u32) -> D3DXHANDLE {
    handle_of(unsafe { catalog(this) }.functions.get(index as usize))
}

pub unsafe extern "C" fn GetFunctionByName(this: *mut Header, name: *const c_char) -> D3DXHANDLE {
    search("GetFunctionByName", || unsafe { entry_by_name(&catalog(this).functions, optional_name(name)?) })
}

pub unsafe extern "C" fn GetAnnotation(this: *mut Header, owner: D3DXHANDLE, index: u32) -> D3DXHANDLE {
    search("GetAnnotation", || unsafe { catalog(this).annotations(Handle::new(owner)) }.get(index as usize))
}

pub unsafe extern "C" fn GetAnnotationByName(this: *mut Header, owner: D3DXHANDLE, name: *const c_char) -> D3DXHANDLE {
    search("GetAnnotationByName", || unsafe {
        by_path(catalog(this).annotations(Handle::new(owner)), optional_name(name)?.to_bytes())
    })
}
