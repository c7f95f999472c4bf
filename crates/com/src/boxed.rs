//! A COM object made of any Rust value.
//!
//! To C, an object is a pointer to a pointer to its vtable. [`Boxed`] puts that pointer and a count of references
//! before a value, and answers `IUnknown`'s three methods for it. The value's type is a [`Class`], which names the
//! interface and builds the vtable. Rust code holds such an object as a [`Shared`], much as it would an `Arc`.
//!
//! Methods get only a shared reference to the value, because a call may come back in through a callback.
// The three methods have COM's names.
#![allow(non_snake_case)]

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU32, Ordering};

use d3d9_wgpu_sys::error::Error;
use d3d9_wgpu_sys::{E_NOINTERFACE, E_POINTER, GUID, HRESULT, IUnknown};

use crate::args;
use crate::guard::guard;
use crate::owned::Interface;

/// A type whose values are COM objects.
///
/// # Safety
/// The vtable is that of `Interface` and of every one in `OTHER_IDS`, and its functions accept a `Boxed<Self>`.
pub unsafe trait Class: Sized + 'static {
    type Interface: Interface;

    /// What else `QueryInterface` answers to, beside `IUnknown`: usually the base interfaces.
    const OTHER_IDS: &'static [GUID] = &[];

    /// What [`vtable!`](crate::vtable!) gave. It is built once, since it is also how a class knows its objects.
    fn vtable() -> usize;
}

/// The start of every object, which is all that `IUnknown`'s methods see.
#[repr(C)]
pub struct Header {
    vtable: *const c_void,
    count: AtomicU32,
    answers_to: fn(&GUID) -> bool,
    destroy: unsafe fn(*mut Header),
}

/// An object as it lies in memory. A method's `this` points at one.
#[repr(C)]
pub struct Boxed<T> {
    header: Header,
    value: T,
}

impl<T: Class> Boxed<T> {
    /// The value of the object that a method was called on.
    ///
    /// # Safety
    /// `this` is an object that lives during `'a`.
    #[inline]
    pub unsafe fn value<'a>(this: *mut Self) -> &'a T {
        // SAFETY: the caller's promise.
        unsafe { &(*this).value }
    }

    fn answers_to(id: &GUID) -> bool {
        *id == IUnknown::IID || *id == T::Interface::IID || T::OTHER_IDS.contains(id)
    }

    /// # Safety
    /// `header` starts a `Boxed<T>` that nothing refers to any more.
    unsafe fn destroy(header: *mut Header) {
        // SAFETY: `Shared::new` made it from a box.
        drop(unsafe { Box::from_raw(header.cast::<Self>()) });
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

/// One reference to an object of ours. Cloning is `AddRef`, dropping is `Release`, and it dereferences to the value.
pub struct Shared<T: Class>(NonNull<Boxed<T>>);

impl<T: Class> Shared<T> {
    /// Makes an object that has one reference.
    pub fn new(value: T) -> Self {
        let header = Header {
            vtable: ptr::with_exposed_provenance(T::vtable()),
            count: AtomicU32::new(1),
            answers_to: Boxed::<T>::answers_to,
            destroy: Boxed::<T>::destroy,
        };
        Self(NonNull::from(Box::leak(Box::new(Boxed { header, value }))))
    }

    /// A new reference to the object that a method was called on.
    ///
    /// # Safety
    /// `this` is a living object.
    #[inline]
    pub unsafe fn from_this(this: *mut Boxed<T>) -> Self {
        // SAFETY: a living object is not NULL.
        let borrowed = ManuallyDrop::new(Self(unsafe { NonNull::new_unchecked(this) }));
        Self::clone(&borrowed)
    }

    /// A new reference to an object that the application passed, unless it is NULL or of another class.
    ///
    /// # Safety
    /// `object` is NULL or a living COM object.
    #[inline]
    pub unsafe fn downcast<AnyInterface>(object: *mut AnyInterface) -> Option<Self> {
        // SAFETY: every COM object starts with the address of its vtable.
        let vtable = unsafe { args::optional(object.cast::<usize>()) }?;
        // SAFETY: only a `Boxed<T>` is given this vtable.
        (vtable == T::vtable()).then(|| unsafe { Self::from_this(object.cast()) })
    }

    /// The interface pointer, which is valid for as long as `self` is.
    #[inline]
    pub fn as_raw(&self) -> *mut T::Interface {
        self.0.as_ptr().cast()
    }

    /// The interface pointer, with a reference that the receiver has to release.
    #[inline]
    pub fn into_raw(self) -> *mut T::Interface {
        ManuallyDrop::new(self).as_raw()
    }
}

impl<T: Class> Clone for Shared<T> {
    #[inline]
    fn clone(&self) -> Self {
        // SAFETY: our reference keeps the object alive.
        unsafe { AddRef(self.0.as_ptr().cast()) };
        Self(self.0)
    }
}

impl<T: Class> Drop for Shared<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the reference is ours, and is not used again.
        unsafe { Release(self.0.as_ptr().cast()) };
    }
}

impl<T: Class> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: our reference keeps the object alive.
        unsafe { Boxed::value(self.0.as_ptr()) }
    }
}

impl<T: Class> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T: Class> Eq for Shared<T> {}

/// # Safety
/// `this` is a living object, `id` is NULL or a `GUID`, and `object` is NULL or has room for a pointer.
pub unsafe extern "C" fn QueryInterface(this: *mut Header, id: *const GUID, object: *mut *mut c_void) -> HRESULT {
    // SAFETY: the caller's promise.
    guard("QueryInterface", || unsafe {
        if object.is_null() {
            return Err(Error::new(E_POINTER, "ppvObject is NULL"));
        }
        args::create("ppvObject", object, || {
            if !((*this).answers_to)(&args::read("riid", id)?) {
                return Err(Error::new(E_NOINTERFACE, "the object does not have this interface"));
            }
            AddRef(this);
            Ok(this.cast())
        })
    })
}

/// # Safety
/// `this` is a living object.
#[inline]
pub unsafe extern "C" fn AddRef(this: *mut Header) -> u32 {
    // SAFETY: the caller's promise.
    unsafe { &(*this).count }.fetch_add(1, Ordering::Relaxed) + 1
}

/// # Safety
/// `this` is a living object, and the caller gives up one reference to it.
#[inline]
pub unsafe extern "C" fn Release(this: *mut Header) -> u32 {
    // SAFETY: the caller's promise.
    let left = unsafe { &(*this).count }.fetch_sub(1, Ordering::AcqRel) - 1;
    if left == 0 {
        guard::<(), ()>("Release", || {
            // SAFETY: that was the last reference.
            unsafe { ((*this).destroy)(this) };
            Ok(())
        });
    }
    left
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use d3d9_wgpu_sys::{IDirect3D9, IUnknownVtbl};
    use once_cell::sync::Lazy;

    use super::*;
    use crate::owned::Com;
    use crate::vtable;

    struct Holder<const CLASS: usize>(Rc<()>);

    // SAFETY: the vtable has only `IUnknown`'s methods.
    unsafe impl<const CLASS: usize> Class for Holder<CLASS> {
        type Interface = IUnknown;

        fn vtable() -> usize {
            // SAFETY: as above.
            static VTABLES: Lazy<[usize; 2]> = Lazy::new(|| [(); 2].map(|()| unsafe { vtable!(IUnknownVtbl:) }));
            VTABLES[CLASS]
        }
    }

    #[test]
    fn the_value_lives_until_the_last_reference_on_either_side_goes() {
        let witness = Rc::new(());
        let inside = Shared::new(Holder::<0>(witness.clone()));
        // SAFETY: the reference is handed over.
        let outside = unsafe { Com::from_raw(inside.clone().into_raw()) }.unwrap();
        assert!(Rc::ptr_eq(&(*inside).0, &witness));
        drop(inside);
        assert_eq!(outside.cast::<IUnknown>().unwrap(), outside);
        assert_eq!(outside.cast::<IDirect3D9>().unwrap_err().code(), E_NOINTERFACE);
        assert_eq!(Rc::strong_count(&witness), 2);
        drop(outside);
        assert_eq!(Rc::strong_count(&witness), 1);
    }

    #[test]
    fn a_class_knows_only_its_own_objects() {
        let object = Shared::new(Holder::<0>(Rc::new(())));
        // SAFETY: each pointer is NULL or the living object.
        unsafe {
            assert!(Shared::<Holder<0>>::downcast(object.as_raw()).is_some_and(|found| found == object));
            assert!(Shared::<Holder<1>>::downcast(object.as_raw()).is_none());
            assert!(Shared::<Holder<0>>::downcast(ptr::null_mut::<IUnknown>()).is_none());
        }
    }
}
