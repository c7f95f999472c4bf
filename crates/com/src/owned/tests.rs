//! `Com` over an object that is not this library's.

use std::cell::Cell;

use d3d9_wgpu_sys::*;

use super::*;

#[repr(C)]
struct Counted {
    vtable: &'static IUnknownVtbl,
    count: Cell<u32>,
}

/// # Safety
/// `this` is a live `Counted`, and the other two point at what their types say.
unsafe extern "system" fn query_interface(this: *mut IUnknown, id: REFIID, output: *mut *mut c_void) -> HRESULT {
    // SAFETY: `Com` passes valid pointers.
    unsafe {
        if *id != IUnknown::IID {
            return E_NOINTERFACE;
        }
        add_ref(this);
        output.write(this.cast());
    }
    S_OK
}

/// # Safety
/// `this` is a live `Counted`.
unsafe extern "system" fn add_ref(this: *mut IUnknown) -> ULONG {
    // SAFETY: only a `Counted` has this vtable.
    let count = unsafe { &(*this.cast::<Counted>()).count };
    count.set(count.get() + 1);
    count.get()
}

/// # Safety
/// `this` is a live `Counted`.
unsafe extern "system" fn release(this: *mut IUnknown) -> ULONG {
    // SAFETY: only a `Counted` has this vtable.
    let count = unsafe { &(*this.cast::<Counted>()).count };
    count.set(count.get() - 1);
    count.get()
}

static VTABLE: IUnknownVtbl =
    IUnknownVtbl { QueryInterface: Some(query_interface), AddRef: Some(add_ref), Release: Some(release) };

fn borrow(object: &Counted) -> Com<IUnknown> {
    // SAFETY: each test's object outlives its references.
    unsafe { Com::from_borrowed(ptr::from_ref(object).cast_mut().cast()) }.unwrap()
}

#[test]
fn each_value_holds_exactly_one_reference() {
    let object = Counted { vtable: &VTABLE, count: Cell::new(0) };
    let first = borrow(&object);
    let cloned = first.clone();
    let queried = first.cast::<IUnknown>().unwrap();
    assert_eq!(object.count.get(), 3);

    let raw = cloned.into_raw();
    drop(first);
    drop(queried);
    assert_eq!(object.count.get(), 1);

    // SAFETY: `into_raw` gave us this reference.
    drop(unsafe { Com::from_raw(raw) });
    assert_eq!(object.count.get(), 0);
}

#[test]
fn a_refusal_without_a_sentence_names_the_method_and_the_code() {
    let object = Counted { vtable: &VTABLE, count: Cell::new(0) };
    let refusal = borrow(&object).cast::<IDirect3D9>().unwrap_err();
    assert_eq!(refusal.code(), E_NOINTERFACE);
    assert_eq!(refusal.to_string(), "QueryInterface: the implementation gave no reason (E_NOINTERFACE)");
    assert_eq!(object.count.get(), 0);
}

#[test]
fn a_success_that_hands_out_null_is_refused() {
    // SAFETY: the output stays NULL.
    let received = unsafe { Com::<IUnknown>::receive(|_| Ok(())) };
    assert_eq!(received.unwrap_err().code(), E_POINTER);
}
