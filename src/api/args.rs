//! C pointers as values, slices and outputs. Games pass misaligned ones, so nothing here assumes alignment.

use std::borrow::Cow;
use std::ffi::c_void;
use std::ptr::NonNull;

use crate::error::{Error, Result, invalid};

#[cold]
pub fn null(name: &str) -> Error {
    invalid!("{name} is NULL")
}

#[inline]
pub fn required<T>(name: &str, pointer: *const T) -> Result<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| null(name))
}

#[inline]
pub unsafe fn read<T>(name: &str, pointer: *const T) -> Result<T> {
    Ok(required(name, pointer)?.read_unaligned())
}

#[inline]
pub unsafe fn optional<T>(pointer: *const T) -> Option<T> {
    (!pointer.is_null()).then(|| pointer.read_unaligned())
}

#[inline]
pub unsafe fn slice<'a, T: Clone>(name: &str, pointer: *const T, count: usize) -> Result<Cow<'a, [T]>> {
    match required(name, pointer) {
        _ if count == 0 => Ok(Cow::Borrowed(&[])),
        Ok(start) if start.is_aligned() => Ok(Cow::Borrowed(std::slice::from_raw_parts(start.as_ptr(), count))),
        start => start.map(|start| (0..count).map(|nth| start.add(nth).read_unaligned()).collect()),
    }
}

/// Items of a list whose end only its reader can tell. Each is read when it is asked for.
pub unsafe fn unbounded<T>(name: &str, pointer: *const T) -> Result<impl Iterator<Item = T>> {
    required(name, pointer).map(|start| (0..).map(move |nth| start.add(nth).read_unaligned()))
}

/// Checks an output, and only then runs `make` for its value.
#[inline(always)]
pub unsafe fn write<T>(name: &str, pointer: *mut T, make: impl FnOnce() -> Result<T>) -> Result {
    let place = required(name, pointer)?;
    make().map(|value| place.write_unaligned(value))
}

/// Like [`write`] for an interface, which is NULL after a refusal.
#[inline(always)]
pub unsafe fn create<T>(name: &str, pointer: *mut *mut T, make: impl FnOnce() -> Result<*mut c_void>) -> Result {
    write_if_given(pointer, std::ptr::null_mut());
    write(name, pointer, || make().map(<*mut c_void>::cast))
}

#[inline]
pub unsafe fn write_if_given<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        pointer.write_unaligned(value);
    }
}

/// The application's own memory may be one of ours, so the two may overlap.
#[inline]
pub unsafe fn copy_out<T>(from: &[T], to: NonNull<impl Sized>) {
    std::ptr::copy(from.as_ptr().cast::<u8>(), to.as_ptr().cast(), size_of_val(from));
}
