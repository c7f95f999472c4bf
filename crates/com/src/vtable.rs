//! Vtables, made of plain `extern "C"` functions.
//!
//! A vtable is a struct from the C headers, with one optional function pointer for each method.
//! [`vtable!`](crate::vtable!) fills the slots by name, so a function with the wrong signature does not compile. A
//! slot holds the function itself, except on 32-bit Windows, where methods are `stdcall` and each gets a thunk.

use std::mem::transmute;

/// Names a function as a type, so that a thunk can be made for it.
#[doc(hidden)]
pub trait Target {
    const FUNCTION: *const ();
}

/// A vtable's slot. Its function may take the object as another type, `This`.
#[doc(hidden)]
pub trait Slot<This> {
    type Function;

    /// # Safety
    /// `T` names `function`, and `function` accepts the objects that get this vtable.
    unsafe fn fill<T: Target>(&mut self, function: Self::Function);
}

/// Implements [`Slot`] for each number of arguments below that of the names it is given.
macro_rules! slots {
    () => {};
    ($next:ident $($argument:ident)*) => {
        slots!($($argument)*);

        #[allow(non_snake_case)]
        impl<Own, This, R, $($argument),*> Slot<This>
            for Option<unsafe extern "system" fn(*mut Own, $($argument),*) -> R>
        {
            type Function = unsafe extern "C" fn(*mut This, $($argument),*) -> R;

            unsafe fn fill<T: Target>(&mut self, function: Self::Function) {
                /// # Safety
                /// As for the function that `T` names.
                unsafe extern "system" fn thunk<T: Target, Own, R, $($argument),*>(
                    this: *mut Own,
                    $($argument: $argument),*
                ) -> R {
                    // SAFETY: the function has this signature, but for what `this` points at.
                    unsafe {
                        let function: unsafe extern "C" fn(*mut Own, $($argument),*) -> R = transmute(T::FUNCTION);
                        function(this, $($argument),*)
                    }
                }

                *self = if cfg!(all(windows, target_arch = "x86")) {
                    Some(thunk::<T, Own, R, $($argument),*>)
                } else {
                    // SAFETY: the conventions are the same, and the signatures differ only in what a pointer points at.
                    unsafe { transmute::<Self::Function, Self>(function) }
                };
            }
        }
    };
}

slots!(O N M L K J I H G F E D C B A);

/// Moves a filled table to the heap for good, and gives its address. It stays writable, because overlays patch it.
///
/// # Safety
/// Every field of `Table` is an optional function pointer.
#[doc(hidden)]
pub unsafe fn leak<Table>(table: Table) -> usize {
    let start = Box::into_raw(Box::new(table)).cast::<usize>();
    // SAFETY: each field is one word.
    let slots = unsafe { std::slice::from_raw_parts(start, size_of::<Table>() / size_of::<usize>()) };
    debug_assert!(!slots.contains(&0), "{} has an empty slot", std::any::type_name::<Table>());
    start.expose_provenance()
}

/// Builds a vtable that lives for ever, and gives its exposed address.
///
/// It takes the vtable's type and groups of slots in braces. A slot gets the function of its own name that is in scope,
/// as do `QueryInterface`, `AddRef` and `Release` unasked. `Slot = Function` names another.
///
/// # Safety
/// It is used in an `unsafe` context. The type is a C vtable, and each function accepts the objects that will get it.
#[macro_export]
macro_rules! vtable {
    (@fill $table:ident, $slot:ident) => {
        $crate::vtable!(@fill $table, $slot $slot)
    };
    (@fill $table:ident, $slot:ident $function:ident) => {{
        struct Named;
        impl $crate::vtable::Target for Named {
            const FUNCTION: *const () = $function as *const ();
        }
        $crate::vtable::Slot::fill::<Named>(&mut $table.$slot, $function)
    }};
    ($table:ty: $({$($slot:ident $(= $function:ident)?)*})*) => {{
        let mut table: $table = ::std::mem::zeroed();
        $crate::vtable!(@fill table, QueryInterface);
        $crate::vtable!(@fill table, AddRef);
        $crate::vtable!(@fill table, Release);
        $($($crate::vtable!(@fill table, $slot $($function)?);)*)*
        $crate::vtable::leak(table)
    }};
}
