//! The wrapper of a texture, buffer, surface or volume, and how long it lives.
//!
//! A wrapper has no count of its own. `AddRef` and `Release` are its counterpart's, so a surface shares its texture's count
//! and a bound texture outlives its last reference, just as in Direct3D 9. The wrapper lies in the counterpart's private
//! data. That is where it is found again when a call gives the counterpart back, and what frees it in the end.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ptr::{NonNull, null_mut};

use d3d9_wgpu_com::boxed::{self, Class, Shared};
use d3d9_wgpu_com::owned::{Com, Interface};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;
use once_cell::sync::Lazy;

const WRAPPER_DATA: GUID = guid(0x6c1f0d38_94b7_4c55_8a3e_d3d8d3d9a7c1);

/// What all wrappers of one interface share.
pub struct Kind {
    pub vtable: Lazy<usize>,
    /// What it answers to, beside `IUnknown`.
    pub ids: &'static [GUID],
}

#[repr(C)]
pub struct Object {
    vtable: usize,
    kind: &'static Kind,
    /// It holds no reference.
    nine: *mut IUnknown,
    /// The wrapper of the counterpart's device, which outlives it.
    pub device: NonNull<d3d8::IDirect3DDevice8>,
}

/// What the private data holds a reference to.
struct Holder(Object);

// SAFETY: the vtable has only `IUnknown`'s methods.
unsafe impl Class for Holder {
    type Interface = IUnknown;

    fn vtable() -> usize {
        use boxed::{AddRef, QueryInterface, Release};
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe { vtable!(IUnknownVtbl:) });
        *VTABLE
    }
}

/// An object seen through an interface, without a reference of its own.
///
/// # Safety
/// `object` is a living `I`, for as long as the result is used.
#[inline]
pub unsafe fn view<I: Interface>(object: *mut impl Sized) -> ManuallyDrop<Com<I>> {
    // SAFETY: it is never released, and a living object is not NULL.
    ManuallyDrop::new(unsafe { Com::from_raw(object.cast()).unwrap_unchecked() })
}

/// `AddRef`, with the count that it gives.
pub fn add_reference<I: Interface>(object: &Com<I>) -> u32 {
    // SAFETY: the object is alive, and every vtable starts with `IUnknown`'s slots.
    unsafe { (*object.vtable().cast::<IUnknownVtbl>()).AddRef.unwrap_unchecked()(object.as_raw().cast()) }
}

/// `Release`, with the count that it gives.
///
/// # Safety
/// The caller gives up one reference to the object.
pub unsafe fn release_reference<I: Interface>(object: &Com<I>) -> u32 {
    // SAFETY: the object is alive, and every vtable starts with `IUnknown`'s slots.
    unsafe { (*object.vtable().cast::<IUnknownVtbl>()).Release.unwrap_unchecked()(object.as_raw().cast()) }
}

/// The counterpart of an argument. NULL stays NULL, and Direct3D 9 checks that it is of the right kind and device.
///
/// # Safety
/// `object` is NULL or a living wrapper.
#[inline]
pub unsafe fn nine<I>(object: *mut impl Sized) -> *mut I {
    // SAFETY: the caller's promise.
    unsafe { object.cast::<Object>().as_ref() }.map_or(null_mut(), |object| object.nine.cast())
}

impl Object {
    /// The counterpart. A volume may be seen as a resource for its private data, whose slots are the same.
    ///
    /// # Safety
    /// It has the interface `I`.
    #[inline]
    pub unsafe fn nine<I: Interface>(&self) -> ManuallyDrop<Com<I>> {
        // SAFETY: the counterpart owns the wrapper, so it is alive.
        unsafe { view(self.nine) }
    }

    fn find(resource: &Com<IDirect3DResource9>) -> Option<*mut c_void> {
        let read = |holder: *mut *mut IUnknown| {
            let mut size = size_of::<usize>() as u32;
            unsafe { resource.GetPrivateData(&WRAPPER_DATA, holder.cast(), &raw mut size) }
        };
        // SAFETY: the data is an object, and comes with a new reference.
        let holder = unsafe { Com::receive(read) }.ok()?;
        // SAFETY: it is alive.
        unsafe { Shared::<Holder>::downcast(holder.as_raw()) }.map(|holder| holder.address())
    }

    /// The wrapper of an object, which is made if there is none. The reference becomes the wrapper's.
    ///
    /// # Safety
    /// `object` is a resource or volume that suits `kind`, and belongs to the counterpart of `device`. No other thread
    /// wraps it at the same time.
    pub unsafe fn wrap<I: Interface>(
        object: Com<I>,
        kind: &'static Kind,
        device: NonNull<d3d8::IDirect3DDevice8>,
        is_new: bool,
    ) -> Result<*mut c_void> {
        // SAFETY: the caller's promise.
        let resource = unsafe { view::<IDirect3DResource9>(object.as_raw()) };
        let wrapper = match (!is_new).then(|| Self::find(&resource)).flatten() {
            Some(wrapper) => wrapper,
            None => {
                let holder =
                    Shared::new(Holder(Self { vtable: *kind.vtable, kind, nine: object.as_raw().cast(), device }));
                let size = size_of::<usize>() as u32;
                unsafe { resource.SetPrivateData(&WRAPPER_DATA, holder.as_raw().cast(), size, D3DSPD_IUNKNOWN) }?;
                holder.address()
            }
        };
        object.into_raw();
        Ok(wrapper)
    }
}

impl Holder {
    fn address(&self) -> *mut c_void {
        std::ptr::from_ref(&self.0).cast_mut().cast()
    }
}

/// The body of a `QueryInterface`. `add_reference` gives the object.
///
/// # Safety
/// `id` is NULL or a `GUID`, and `output` is NULL or has room for a pointer.
pub unsafe fn query(
    ids: &[GUID],
    id: *const GUID,
    output: *mut *mut c_void,
    add_reference: impl FnOnce() -> *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        args::create("ppvObject", output, || match args::read("riid", id)? {
            id if id == IUnknown::IID || ids.contains(&id) => Ok(add_reference()),
            _ => Err(Error::new(E_NOINTERFACE, "the object does not have this interface")),
        })
    }
}

methods!(
    "IDirect3DResource8",
    fn QueryInterface(this: &Object, id: *const GUID, output: *mut *mut c_void) -> HRESULT {
        let address = std::ptr::from_ref(this).cast_mut();
        unsafe {
            query(this.kind.ids, id, output, || {
                AddRef(address);
                address.cast()
            })
        }
    }
);

pub unsafe extern "C" fn AddRef(this: *mut Object) -> u32 {
    // SAFETY: a method is called on a living object, and every counterpart is an `IUnknown`.
    add_reference(&*unsafe { (*this).nine::<IUnknown>() })
}

/// The counterpart may hold the last reference to its device. The device's wrapper has to see that one go, so it is
/// held across the call.
pub unsafe extern "C" fn Release(this: *mut Object) -> u32 {
    // SAFETY: a method is called on a living object, which is not touched once it may have gone.
    unsafe {
        let _device = Com::from_borrowed((*this).device.as_ptr());
        release_reference(&*(*this).nine::<IUnknown>())
    }
}
