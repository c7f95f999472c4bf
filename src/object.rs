//! Shared ownership of the things that the application sees as COM objects.
//!
//! An object has two counts. The application moves the public one with `AddRef` and `Release`. Bindings and state
//! blocks hold a [`Ref`], which the application cannot observe, and `api` holds one more while the public count is
//! above zero. A `Ref` is cloned and dropped only under its device's lock.

use std::any::Any;
use std::cell::{Cell, OnceCell};
use std::ffi::c_void;
use std::fmt;
use std::ops::Deref;
use std::ptr::NonNull;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicU32, Ordering};

/// Which interface an object has. The vtable cannot tell, because overlays replace it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// The application has never had a pointer to it.
    #[default]
    Unpublished,
    Direct3D,
    Device,
    SwapChain,
    StateBlock,
    Query,
    VertexDeclaration,
    VertexShader,
    PixelShader,
    VertexBuffer,
    IndexBuffer,
    Texture,
    CubeTexture,
    VolumeTexture,
    /// The texture behind a stand-alone surface. It holds the surface's counts, and has no interface of its own.
    LoneSurface,
    Surface,
    Volume,
}

impl Kind {
    pub const ALL: [Self; 17] = {
        use Kind::*;
        [
            Unpublished,
            Direct3D,
            Device,
            SwapChain,
            StateBlock,
            Query,
            VertexDeclaration,
            VertexShader,
            PixelShader,
            VertexBuffer,
            IndexBuffer,
            Texture,
            CubeTexture,
            VolumeTexture,
            LoneSurface,
            Surface,
            Volume,
        ]
    };
}

/// What an interface pointer points at. `api` fills it in once, when it first hands the object out.
#[derive(Default)]
#[repr(C)]
pub struct Header {
    pub vtable: Cell<*const c_void>,
    pub kind: Cell<Kind>,
    pub public_count: AtomicU32,
    /// The header of the device whose lock guards this object.
    pub device: Cell<Option<NonNull<Header>>>,
    /// What `api` keeps for a few objects only: private data, handlers and a texture's surfaces.
    pub attachments: OnceCell<Box<dyn Any>>,
}

impl Header {
    /// Whether the application holds the object, or one of its surfaces or volumes.
    #[inline]
    pub fn is_held(&self) -> bool {
        self.public_count.load(Ordering::Relaxed) > 0
    }

    /// Returns the new public count, or `None` if it is zero, from which only the holder of the lock may raise it.
    #[inline]
    pub fn raise_count_if_held(&self) -> Option<u32> {
        let raise = |count: u32| (count > 0).then(|| count + 1);
        let before = self.public_count.fetch_update(Ordering::Relaxed, Ordering::Relaxed, raise).ok()?;
        Some(before + 1)
    }

    /// Returns the new public count, or `None` if it was not above `floor`.
    #[inline]
    pub fn lower_count_if_above(&self, floor: u32) -> Option<u32> {
        let lower = |count: u32| (count > floor).then(|| count - 1);
        let before = self.public_count.fetch_update(Ordering::AcqRel, Ordering::Acquire, lower).ok()?;
        Some(before - 1)
    }
}

/// An object as it lies in memory. The address of its header is its interface pointer.
#[repr(C)]
pub struct Object<T> {
    pub header: Header,
    pub value: T,
}

/// The library's own reference to an object. Two are equal if they are the same object.
pub struct Ref<T>(pub Rc<Object<T>>);

impl<T> Ref<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(Object { header: Header::default(), value }))
    }

    /// Whether the application holds the object, or one of its surfaces or volumes.
    pub fn is_held(this: &Self) -> bool {
        Self::header(this).is_held()
    }

    pub fn header(this: &Self) -> &Header {
        &this.0.header
    }

    pub fn downgrade(this: &Self) -> WeakRef<T> {
        WeakRef(Rc::downgrade(&this.0))
    }
}

impl<T> Clone for Ref<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> Deref for Ref<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T> PartialEq for Ref<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for Ref<T> {}

impl<T> fmt::Debug for Ref<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Pointer::fmt(&self.0, formatter)
    }
}

/// A reference that does not keep its object alive.
pub struct WeakRef<T>(Weak<Object<T>>);

impl<T> WeakRef<T> {
    pub fn upgrade(&self) -> Option<Ref<T>> {
        self.0.upgrade().map(Ref)
    }

    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl<T> Clone for WeakRef<T> {
    fn clone(&self) -> Self {
        Self(Weak::clone(&self.0))
    }
}
