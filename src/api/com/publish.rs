//! From an object to an interface pointer.
//!
//! The layers below make objects with an empty header. To publish one is to fill the header in, the first time, and to
//! raise its public count. Every pointer that this module returns is a new reference for the application to release.

use std::ffi::c_void;
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;
use std::sync::OnceLock;

use super::attachments::Attachments;
use super::counts::count_up;
use super::devices;
use super::interfaces::SubresourceLink;
use super::session::{DeviceCell, Session};
use crate::adapter::Direct3D;
use crate::device::{Device, Query, SwapChain};
use crate::object::{Header, Kind, Object, Ref};
use crate::resource::{Buffer, Shader, Shape, Surface, Texture};
use crate::shader::Stage;
use crate::state::StateBlock;
use crate::sys::D3DFMT_VERTEXDATA;
use crate::vertex::Declaration;

/// By kind, the exposed address of its vtable.
pub type Vtables = [usize; Kind::ALL.len()];

/// The vtables hold the entry points, which use this module, so they are handed in from above.
static VTABLES: OnceLock<Vtables> = OnceLock::new();

/// An object that a device makes and the application can be given.
pub trait Published: Sized {
    fn kind(&self) -> Kind;
}

impl Published for SwapChain {
    fn kind(&self) -> Kind {
        Kind::SwapChain
    }
}

impl Published for StateBlock {
    fn kind(&self) -> Kind {
        Kind::StateBlock
    }
}

impl Published for Query {
    fn kind(&self) -> Kind {
        Kind::Query
    }
}

impl Published for Declaration {
    fn kind(&self) -> Kind {
        Kind::VertexDeclaration
    }
}

impl Published for Shader {
    fn kind(&self) -> Kind {
        if self.code.stage == Stage::Vertex { Kind::VertexShader } else { Kind::PixelShader }
    }
}

impl Published for Buffer {
    fn kind(&self) -> Kind {
        if self.desc.format == D3DFMT_VERTEXDATA { Kind::VertexBuffer } else { Kind::IndexBuffer }
    }
}

impl Published for Texture {
    fn kind(&self) -> Kind {
        match self.desc.shape {
            Shape::Texture2D => Kind::Texture,
            Shape::Cube => Kind::CubeTexture,
            Shape::Volume => Kind::VolumeTexture,
            Shape::Surface => Kind::LoneSurface,
        }
    }
}

/// The vtable that objects of this kind are given, which is null until there is an `IDirect3D9`.
pub fn vtable_of(kind: Kind) -> *const c_void {
    std::ptr::with_exposed_provenance(VTABLES.get().map_or(0, |vtables| vtables[kind as usize]))
}

/// Writes a header once. From then on other threads read it without the lock, and overlays replace its vtable.
fn fill(header: &Header, kind: Kind, device: Option<NonNull<Header>>) {
    if header.kind.get() == Kind::Unpublished {
        header.vtable.set(vtable_of(kind));
        header.kind.set(kind);
        header.device.set(device);
    }
}

/// # Safety
/// `kind` is the one for `T`. This thread holds the lock of `device`, or has only just made the object.
unsafe fn publish_as<T>(object: &Ref<T>, kind: Kind, device: Option<NonNull<Header>>) -> NonNull<Header> {
    fill(Ref::header(object), kind, device);
    // The pointer comes from the `Rc`, because `Release` turns it back into one.
    let header = NonNull::new_unchecked(Rc::as_ptr(&object.0).cast_mut()).cast();
    count_up(header);
    header
}

/// The first call also builds the vtables, for everything that descends from any `IDirect3D9`.
pub fn publish_direct3d(direct3d: Direct3D, build_vtables: fn() -> Vtables) -> *mut c_void {
    VTABLES.get_or_init(build_vtables);
    // SAFETY: the object is new, and of this kind.
    unsafe { publish_as(&Ref::new(direct3d), Kind::Direct3D, None) }.as_ptr().cast()
}

/// # Safety
/// `direct3d` is the header of an `IDirect3D9` that the application holds.
pub unsafe fn publish_new_device(direct3d: NonNull<Header>, device: Device) -> *mut c_void {
    count_up(direct3d);
    let header = publish_as(&Ref::new(DeviceCell::new(device, direct3d)), Kind::Device, None);
    devices::add(header);
    // Ending a session runs what the device's creation has deferred.
    drop(Session::lock(header));
    header.as_ptr().cast()
}

impl Session {
    fn publish_header<T: Published>(&self, object: &Ref<T>) -> NonNull<Header> {
        // SAFETY: the object names its own kind, and a session holds the lock.
        unsafe { publish_as(object, object.kind(), Some(self.header)) }
    }

    pub fn publish<T: Published>(&self, object: &Ref<T>) -> *mut c_void {
        self.publish_header(object).as_ptr().cast()
    }

    /// NULL for `None`.
    pub fn publish_if_any<T: Published>(&self, object: Option<&Ref<T>>) -> *mut c_void {
        object.map_or(null_mut(), |object| self.publish(object))
    }

    /// A surface or a volume. The reference is counted on its texture.
    pub fn publish_surface(&self, surface: &Surface) -> *mut c_void {
        let texture = &surface.texture;
        let texture_header = self.publish_header(texture);
        let kind = if texture.desc.shape == Shape::Volume { Kind::Volume } else { Kind::Surface };
        let make_object = |subresource| {
            let header = Header::default();
            fill(&header, kind, Some(self.header));
            Object { header, value: SubresourceLink { texture: texture_header, subresource } }
        };
        let attachments = Attachments::of(Ref::header(texture));
        let objects = attachments.subresources.get_or_init(|| texture.desc.subresources().map(make_object).collect());
        std::ptr::from_ref(&objects[texture.index(surface.subresource)]).cast_mut().cast()
    }

    pub fn publish_device(&self) -> *mut c_void {
        // SAFETY: a session holds the lock.
        unsafe { count_up(self.header) };
        self.header.as_ptr().cast()
    }

    pub fn publish_direct3d(&self) -> *mut c_void {
        let direct3d = self.cell().direct3d;
        // SAFETY: the device's own reference keeps the count above zero.
        unsafe { count_up(direct3d) };
        direct3d.as_ptr().cast()
    }
}
