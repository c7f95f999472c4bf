//! What all wrappers share: each is one [`Com`] reference, which can be cloned, compared, cast and handed to C.

use std::ptr;

use d3d9_wgpu_com::owned::{Com, Interface};
use d3d9_wgpu_sys::IUnknown;

use crate::Result;

/// A wrapper of one COM interface. Cloning it adds a reference to the same object.
///
/// No wrapper leaves its thread:
///
/// ```compile_fail,E0277
/// fn give_away(device: d3d9_wgpu_safe::Device) {
///     std::thread::spawn(move || drop(device));
/// }
/// ```
///
/// ```compile_fail,E0277
/// fn share(texture: &d3d9_wgpu_safe::Texture) {
///     std::thread::scope(|scope| drop(scope.spawn(|| texture.level_count())));
/// }
/// ```
pub trait Object: Clone {
    type Interface: Interface;

    /// The reference, whose `unsafe` methods take Direct3D's raw arguments.
    fn as_com(&self) -> &Com<Self::Interface>;

    /// Wraps a reference.
    ///
    /// # Safety
    /// These hold for the object and for all that can be reached from it, for as long as any is wrapped:
    ///
    /// - Its implementation follows Direct3D 9, locks give initialised memory, and a number that is out of range,
    ///   such as a state or a draw past a buffer's end, does no harm to memory. `d3d9-wgpu` is such a one.
    /// - While a lock guard lives, no raw call, other thread or owner of shared memory touches its resource's bytes.
    /// - It is never given an object of another implementation, nor given to one.
    /// - No other thread calls it, unless its device is made for that.
    /// - Its windows are as [`Window::from_raw`](crate::Window::from_raw) needs them.
    unsafe fn from_com(com: Com<Self::Interface>) -> Self;

    /// Takes over a reference from C. NULL gives `None`.
    ///
    /// # Safety
    /// As for [`Com::from_raw`] and [`Object::from_com`].
    unsafe fn from_raw(pointer: *mut Self::Interface) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { Some(Self::from_com(Com::from_raw(pointer)?)) }
    }

    /// Adds a reference to an object that C lends. NULL gives `None`.
    ///
    /// # Safety
    /// As for [`Com::from_borrowed`] and [`Object::from_com`].
    unsafe fn from_borrowed(pointer: *mut Self::Interface) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { Some(Self::from_com(Com::from_borrowed(pointer)?)) }
    }

    /// The interface pointer, which is valid for as long as `self` is.
    #[inline]
    fn as_raw(&self) -> *mut Self::Interface {
        self.as_com().as_raw()
    }

    /// The interface pointer, with a reference that the receiver has to release.
    fn into_raw(self) -> *mut Self::Interface {
        self.as_com().clone().into_raw()
    }

    /// `QueryInterface`: the same object as another wrapper, or `E_NOINTERFACE`.
    fn cast<Other: Object>(&self) -> Result<Other> {
        let other = self.as_com().cast()?;
        // SAFETY: what was promised of this object holds under any of its interfaces.
        Ok(unsafe { Other::from_com(other) })
    }
}

/// Declares the wrapper of an interface, and the wrapper that it dereferences to.
macro_rules! wrapper {
    ($(#[$attribute:meta])* $name:ident($interface:ident) $(: $base:ty)?) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name($crate::Com<$interface>);

        impl $crate::Object for $name {
            type Interface = $interface;

            #[inline]
            fn as_com(&self) -> &$crate::Com<$interface> {
                &self.0
            }

            #[inline]
            unsafe fn from_com(com: $crate::Com<$interface>) -> Self {
                Self(com)
            }
        }

        $(impl std::ops::Deref for $name {
            type Target = $base;

            #[inline]
            fn deref(&self) -> &$base {
                let base: &$crate::Com<<$base as $crate::Object>::Interface> = &self.0;
                // SAFETY: every wrapper is transparent over its `Com`.
                unsafe { &*std::ptr::from_ref(base).cast() }
            }
        })?
    };
}

pub(crate) use wrapper;

wrapper! {
    /// `IUnknown`: any object.
    Unknown(IUnknown)
}

/// Makes a call that hands out an object.
///
/// # Safety
/// `call` is a method of a wrapped object, and its output is a new reference to a `T`.
#[inline]
pub(crate) unsafe fn receive<T: Object>(call: impl FnOnce(*mut *mut T::Interface) -> Result) -> Result<T> {
    // SAFETY: the caller's promise.
    unsafe { Ok(T::from_com(Com::receive(call)?)) }
}

/// Makes a call that hands out an object or NULL.
///
/// # Safety
/// As for [`receive`].
#[inline]
pub(crate) unsafe fn receive_optional<T: Object>(
    call: impl FnOnce(*mut *mut T::Interface) -> Result,
) -> Result<Option<T>> {
    // SAFETY: the caller's promise.
    unsafe { Ok(Com::receive_optional(call)?.map(|com| T::from_com(com))) }
}

#[inline]
pub(crate) fn raw_or_null<T: Object>(object: Option<&T>) -> *mut T::Interface {
    object.map_or(ptr::null_mut(), T::as_raw)
}
