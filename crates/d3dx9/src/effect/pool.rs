//! `ID3DXEffectPool`: where effects find the values of their `shared` parameters.
//!
//! The first effect to declare a parameter gives it its value, and the value lasts while any effect has it.

use std::cell::RefCell;
use std::ffi::CString;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use d3d9_wgpu_com::boxed::{AddRef, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_compiler::effect::Declaration;
use d3d9_wgpu_sys::HRESULT;
use d3d9_wgpu_sys::d3dx9::{ID3DXEffectPool, ID3DXEffectPoolVtbl};
use once_cell::sync::Lazy;
use rustc_hash::FxHashMap;

use super::storage::{Clock, Storage};

prototypes!(D3DXCreateEffectPool);

#[derive(Default)]
pub struct Pool {
    pub clock: Clock,
    /// Parameters of one name and different types are different parameters.
    values: RefCell<FxHashMap<CString, Vec<SharedValue>>>,
}

struct SharedValue {
    declaration: Arc<Declaration>,
    storage: Weak<Storage>,
}

// SAFETY: the interface has only `IUnknown`'s methods.
unsafe impl Class for Pool {
    type Interface = ID3DXEffectPool;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe { vtable!(ID3DXEffectPoolVtbl:) });
        *VTABLE
    }
}

/// Whether they are the same but for their semantics.
fn matches(a: &Declaration, b: &Declaration) -> bool {
    let shape = |of: &Declaration| (of.class, of.base, of.rows, of.columns, of.elements, of.members.len());
    a.name == b.name && shape(a) == shape(b) && a.members.iter().zip(&b.members).all(|(a, b)| matches(a, b))
}

impl Pool {
    /// The storage that the pool has for a parameter, or else the one that `make` gives, which the pool then has.
    pub fn share(&self, declaration: &Arc<Declaration>, make: impl FnOnce() -> Rc<Storage>) -> Rc<Storage> {
        self.find(declaration).unwrap_or_else(|| {
            let storage = make();
            let value = SharedValue { declaration: declaration.clone(), storage: Rc::downgrade(&storage) };
            self.values.borrow_mut().entry(declaration.name.clone()).or_default().push(value);
            storage
        })
    }

    fn find(&self, declaration: &Declaration) -> Option<Rc<Storage>> {
        let mut values = self.values.borrow_mut();
        let namesakes = values.get_mut(&declaration.name)?;
        namesakes.retain(|value| value.storage.strong_count() > 0);
        namesakes.iter().find(|value| matches(&value.declaration, declaration))?.storage.upgrade()
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateEffectPool(pool: *mut *mut ID3DXEffectPool) -> HRESULT {
    let make = || Ok(Shared::new(Pool::default()).into_raw().cast());
    // SAFETY: the output is NULL or has room for a pointer.
    guard("D3DXCreateEffectPool", || unsafe { args::create("ppPool", pool, make) })
}
