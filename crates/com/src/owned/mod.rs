//! A COM object seen from outside: [`Com`] owns one reference, and calls through the vtable.
//!
//! It knows nothing of who implements the object, so code that is written in it works over any `d3d9.dll`. It looks
//! after the count, and turns a failed `HRESULT` into an [`Error`]. The methods keep Microsoft's names and raw
//! arguments, and so are `unsafe`; `d3d9-wgpu-safe` wraps them.

#[rustfmt::skip]
mod d3d8;
#[allow(non_snake_case, unused_imports, clippy::too_many_arguments)]
#[rustfmt::skip]
mod d3dx9;
#[allow(non_snake_case, clippy::too_many_arguments)]
#[rustfmt::skip]
mod methods;
#[cfg(unix)]
#[allow(non_snake_case, clippy::too_many_arguments)]
#[rustfmt::skip]
mod win32;

use std::ffi::c_void;
use std::fmt;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{self, NonNull};

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_POINTER, GUID, HRESULT, IUnknown, IUnknownVtbl, guid};

use crate::reason::last_reason;

/// A COM interface.
///
/// # Safety
/// An object that answers to `IID` starts with a pointer to a `Vtable`, which starts with the slots of `IUnknown`.
pub unsafe trait Interface {
    type Vtable;
    const IID: GUID;
    const NAME: &'static str;
}

/// An interface that extends another.
///
/// # Safety
/// Its vtable starts with that of `Base`.
pub unsafe trait Inherits: Interface {
    type Base: Interface;
}

// SAFETY: it is the definition of `IUnknown`.
unsafe impl Interface for IUnknown {
    type Vtable = IUnknownVtbl;
    const IID: GUID = guid(0x00000000_0000_0000_c000_000000000046);
    const NAME: &'static str = "IUnknown";
}

/// One reference to a COM object. Cloning is `AddRef`, dropping is `Release`, and it dereferences to its base
/// interface. It stays on its thread, since an object need not be made for several.
#[repr(transparent)]
pub struct Com<I: Interface>(NonNull<I>);

impl<I: Interface> Com<I> {
    /// Takes over a reference. NULL gives `None`.
    ///
    /// # Safety
    /// `pointer` is NULL or a living `I` that this thread may call, and the caller gives up one reference to it.
    #[inline]
    pub unsafe fn from_raw(pointer: *mut I) -> Option<Self> {
        NonNull::new(pointer).map(Self)
    }

    /// Adds a reference. NULL gives `None`.
    ///
    /// # Safety
    /// `pointer` is NULL or a living `I` that this thread may call.
    #[inline]
    pub unsafe fn from_borrowed(pointer: *mut I) -> Option<Self> {
        let borrowed = ManuallyDrop::new(Self(NonNull::new(pointer)?));
        Some(Self::clone(&borrowed))
    }

    /// Makes a call that hands out a reference, or NULL, through its output.
    ///
    /// # Safety
    /// If `call` succeeds, its output is as [`Com::from_raw`] needs it.
    #[inline]
    pub unsafe fn receive_optional(call: impl FnOnce(*mut *mut I) -> Result) -> Result<Option<Self>> {
        let mut pointer = ptr::null_mut();
        call(&raw mut pointer)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { Self::from_raw(pointer) })
    }

    /// Makes a call that hands out a reference through its output.
    ///
    /// # Safety
    /// As for [`Com::receive_optional`].
    #[inline]
    pub unsafe fn receive(call: impl FnOnce(*mut *mut I) -> Result) -> Result<Self> {
        // SAFETY: the caller's promise.
        let received = unsafe { Self::receive_optional(call) }?;
        received.ok_or_else(|| Error::new(E_POINTER, format_args!("the call succeeded but gave no {}", I::NAME)))
    }

    /// The interface pointer, which is valid for as long as `self` is.
    #[inline]
    pub fn as_raw(&self) -> *mut I {
        self.0.as_ptr()
    }

    /// The interface pointer, with a reference that the receiver has to release.
    #[inline]
    pub fn into_raw(self) -> *mut I {
        ManuallyDrop::new(self).as_raw()
    }

    /// `QueryInterface`: another interface of the same object.
    pub fn cast<Other: Interface>(&self) -> Result<Com<Other>> {
        let query = |output: *mut *mut Other| {
            // SAFETY: the object is alive, and both pointers are valid.
            let code = unsafe {
                slot((*self.unknown_vtable()).QueryInterface)(
                    self.as_raw().cast(),
                    &Other::IID,
                    output.cast::<*mut c_void>(),
                )
            };
            check("QueryInterface", code).map(drop)
        };
        // SAFETY: an object that answers to the identifier has the interface.
        unsafe { Com::receive(query) }
    }

    /// The object's vtable. It is a raw pointer, because overlays patch vtables.
    #[inline]
    pub fn vtable(&self) -> *const I::Vtable {
        // SAFETY: the object is alive, and starts with this pointer.
        unsafe { self.0.cast::<*const I::Vtable>().read() }
    }

    #[inline]
    fn unknown_vtable(&self) -> *const IUnknownVtbl {
        self.vtable().cast()
    }
}

impl<I: Interface> Clone for Com<I> {
    #[inline]
    fn clone(&self) -> Self {
        // SAFETY: our reference keeps the object alive.
        unsafe { slot((*self.unknown_vtable()).AddRef)(self.as_raw().cast()) };
        Self(self.0)
    }
}

impl<I: Interface> Drop for Com<I> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the reference is ours, and is not used again.
        unsafe { slot((*self.unknown_vtable()).Release)(self.as_raw().cast()) };
    }
}

impl<I: Inherits> Deref for Com<I> {
    type Target = Com<I::Base>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        // SAFETY: both are one pointer, and a pointer to an interface is also one to its base.
        unsafe { &*ptr::from_ref(self).cast() }
    }
}

impl<I: Interface> PartialEq for Com<I> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<I: Interface> Eq for Com<I> {}

impl<I: Interface> fmt::Debug for Com<I> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} at {:p}", I::NAME, self.0)
    }
}

/// bindgen makes every function pointer optional, though no vtable has an empty slot.
#[inline]
fn slot<Function>(function: Option<Function>) -> Function {
    function.expect("a vtable has an empty slot")
}

/// Turns what `method` has just returned into its success code, or into a refusal with its sentence.
#[inline]
pub fn check(method: &str, code: HRESULT) -> Result<HRESULT> {
    if code < 0 { Err(refusal(method, code)) } else { Ok(code) }
}

#[cold]
fn refusal(method: &str, code: HRESULT) -> Error {
    // Another implementation leaves no sentence, so the thread's last one may be about some older call.
    let reason = last_reason();
    let is_about_this_call = reason.split_once(':').is_some_and(|(function, _)| function.ends_with(method));
    if is_about_this_call {
        Error::new(code, reason)
    } else {
        Error::new(code, format_args!("{method}: the implementation gave no reason"))
    }
}

#[cfg(test)]
mod tests;
