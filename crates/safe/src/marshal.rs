//! Rust values as the arguments and outputs of C.

use std::ptr;

use bytemuck::Pod;
use d3d9_wgpu_sys::{D3DERR_NOTAVAILABLE, D3DERR_NOTFOUND, HRESULT, invalid};

use crate::Result;

/// A type with the layout of one of Direct3D's, so that a pointer to it can be passed as it is.
pub(crate) trait Mirror: Pod {
    type Raw;
}

#[inline]
pub(crate) fn input<T: Mirror>(value: &T) -> *const T::Raw {
    ptr::from_ref(value).cast()
}

#[inline]
pub(crate) fn optional_input<T: Mirror>(value: &Option<T>) -> *const T::Raw {
    value.as_ref().map_or(ptr::null(), input)
}

/// Makes a call that fills one value.
#[inline]
pub(crate) fn output<T: Default>(call: impl FnOnce(*mut T) -> Result) -> Result<T> {
    let mut value = T::default();
    call(&raw mut value)?;
    Ok(value)
}

/// Makes a call that fills the C twin of a `T`.
#[inline]
pub(crate) fn mirrored_output<T: Mirror>(call: impl FnOnce(*mut T::Raw) -> Result) -> Result<T> {
    let mut value = T::zeroed();
    call((&raw mut value).cast())?;
    Ok(value)
}

/// A length as Direct3D counts it.
#[inline]
pub(crate) fn count(name: &str, length: usize) -> Result<u32> {
    u32::try_from(length).map_err(|_| invalid!("{name} is {length}, which does not fit in 32 bits"))
}

fn none_for<T>(code: HRESULT, result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(refusal) if refusal.code() == code => Ok(None),
        Err(refusal) => Err(refusal),
    }
}

/// For a call that answers "there is none" with `D3DERR_NOTFOUND`.
pub(crate) fn if_found<T>(result: Result<T>) -> Result<Option<T>> {
    none_for(D3DERR_NOTFOUND, result)
}

/// For a call that answers "no" with `D3DERR_NOTAVAILABLE`.
pub(crate) fn if_available<T>(result: Result<T>) -> Result<Option<T>> {
    none_for(D3DERR_NOTAVAILABLE, result)
}
