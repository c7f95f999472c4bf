//! C pointers as values, slices and outputs.
//!
//! An entry point never dereferences an argument itself. It passes the pointer here with the argument's name, and gets
//! either the value or a refusal that names the argument. Games pass misaligned pointers, so nothing here assumes
//! alignment.

use std::borrow::Cow;
use std::ffi::c_void;
use std::ptr::NonNull;

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::invalid;

/// The refusal of an argument that is NULL.
#[cold]
pub fn null(name: &str) -> Error {
    invalid!("{name} is NULL")
}

/// Refuses NULL.
#[inline]
pub fn required<T>(name: &str, pointer: *const T) -> Result<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| null(name))
}

/// Reads an argument that must be given.
///
/// # Safety
/// `pointer` is null or points at a `T`.
#[inline]
pub unsafe fn read<T>(name: &str, pointer: *const T) -> Result<T> {
    let pointer = required(name, pointer)?;
    // SAFETY: it is not null, so it points at a `T`.
    Ok(unsafe { pointer.read_unaligned() })
}

/// Reads an argument that may be NULL.
///
/// # Safety
/// `pointer` is null or points at a `T`.
#[inline]
pub unsafe fn optional<T>(pointer: *const T) -> Option<T> {
    let pointer = NonNull::new(pointer.cast_mut())?;
    // SAFETY: it is not null, so it points at a `T`.
    Some(unsafe { pointer.read_unaligned() })
}

/// An array, which is copied only if it is misaligned. An empty one may be NULL.
///
/// # Safety
/// `pointer` is null, or points at `count` items that stay unchanged during `'a`.
#[inline]
pub unsafe fn slice<'a, T: Clone>(name: &str, pointer: *const T, count: usize) -> Result<Cow<'a, [T]>> {
    if count == 0 {
        return Ok(Cow::Borrowed(&[]));
    }
    let start = required(name, pointer)?;
    if start.is_aligned() {
        // SAFETY: the items are there and aligned.
        return Ok(Cow::Borrowed(unsafe { std::slice::from_raw_parts(start.as_ptr(), count) }));
    }
    // SAFETY: each index is below `count`.
    Ok((0..count).map(|index| unsafe { start.add(index).read_unaligned() }).collect())
}

/// The items of a list whose end only its reader can tell. Each is read when it is asked for.
///
/// # Safety
/// `pointer` is null or points at such a list, and the iterator is not advanced past the list's end.
pub unsafe fn unbounded<T>(name: &str, pointer: *const T) -> Result<impl Iterator<Item = T>> {
    let start = required(name, pointer)?;
    // SAFETY: the reader stops at the end.
    Ok((0..).map(move |index| unsafe { start.add(index).read_unaligned() }))
}

/// Checks an output, and only then runs `make` for its value. A refusal leaves the output as it was.
///
/// # Safety
/// `pointer` is null or points at room for a `T`.
#[inline(always)]
pub unsafe fn write<T>(name: &str, pointer: *mut T, make: impl FnOnce() -> Result<T>) -> Result {
    let output = required(name, pointer)?;
    let value = make()?;
    // SAFETY: it is not null, so there is room.
    unsafe { output.write_unaligned(value) };
    Ok(())
}

/// Like [`write()`] for an output that is itself a pointer, which is NULL after a refusal.
///
/// # Safety
/// `pointer` is null or points at room for a pointer.
#[inline(always)]
pub unsafe fn create<T>(name: &str, pointer: *mut *mut T, make: impl FnOnce() -> Result<*mut c_void>) -> Result {
    // SAFETY: both need what this function needs.
    unsafe {
        write_if_given(pointer, std::ptr::null_mut());
        write(name, pointer, || Ok(make()?.cast()))
    }
}

/// Fills an output that may be NULL.
///
/// # Safety
/// `pointer` is null or points at room for a `T`.
#[inline]
pub unsafe fn write_if_given<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        // SAFETY: it is not null, so there is room.
        unsafe { pointer.write_unaligned(value) };
    }
}

/// Fills an output array. The two may overlap, since the application may pass memory that a lock gave it.
///
/// # Safety
/// `output` points at room for all the bytes of `items`.
#[inline]
pub unsafe fn copy_out<T>(items: &[T], output: NonNull<impl Sized>) {
    // SAFETY: there is room, and bytes need no alignment.
    unsafe { std::ptr::copy(items.as_ptr().cast::<u8>(), output.as_ptr().cast(), size_of_val(items)) };
}
