//! From an interface pointer to the object behind it.
//!
//! C lets the application pass any pointer as any interface, so the header's [`Kind`] is checked before the cast. The
//! object comes as a `ManuallyDrop<Ref<T>>`: a reference that is borrowed from the application's own, and moves no
//! count.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::rc::Rc;

use d3d9_wgpu_com::args::required;

use crate::adapter::Direct3D;
use crate::device::{Query, Resource, SwapChain};
use crate::error::{Error, Result, invalid};
use crate::gpu::Subresource;
use crate::object::{Header, Kind, Object, Ref};
use crate::resource::{Buffer, Shader, Surface, Texture};
use crate::state::StateBlock;
use crate::sys::*;
use crate::vertex::Declaration;

/// What follows the header of a surface or a volume. It lives as long as its texture, which keeps its counts.
pub struct SubresourceLink {
    pub texture: NonNull<Header>,
    pub subresource: Subresource,
}

/// What follows a header.
///
/// # Safety
/// `header` starts an `Object<T>` that lives during `'a`.
#[inline]
pub(super) unsafe fn value<'a, T>(header: NonNull<Header>) -> &'a T {
    &header.cast::<Object<T>>().as_ref().value
}

/// The `Ref` that `header` belongs to, without counting it.
///
/// # Safety
/// `header` is a live header of a `Ref<T>`, and the result is used only under its device's lock.
#[inline]
unsafe fn borrow<T>(header: NonNull<Header>) -> ManuallyDrop<Ref<T>> {
    ManuallyDrop::new(Ref(Rc::from_raw(header.cast().as_ptr())))
}

/// # Safety
/// `header` is a live header of a surface or a volume, and the result is used only under its device's lock.
#[inline]
unsafe fn borrow_surface(header: NonNull<Header>) -> ManuallyDrop<Surface> {
    let link = value::<SubresourceLink>(header);
    let texture = ManuallyDrop::into_inner(borrow(link.texture));
    ManuallyDrop::new(Surface { texture, subresource: link.subresource })
}

/// An interface's C type, and what the library sees behind it.
pub trait Interface {
    type Object;
    const NAME: &str;

    fn accepts(kind: Kind) -> bool;

    /// # Safety
    /// `header` is a live header of a kind that this interface accepts, and the result is used only under its device's
    /// lock.
    unsafe fn object(header: NonNull<Header>) -> ManuallyDrop<Self::Object>;
}

/// Each row is an interface, its Rust type, the function that makes that from a header, and the kinds that have it.
macro_rules! interfaces {
    ($($interface:ty: $object:ty = $open:expr, $($kind:ident)|+;)*) => {$(
        impl Interface for $interface {
            type Object = $object;
            const NAME: &str = stringify!($interface);

            #[inline]
            fn accepts(kind: Kind) -> bool {
                matches!(kind, $(Kind::$kind)|+)
            }

            #[inline]
            unsafe fn object(header: NonNull<Header>) -> ManuallyDrop<$object> {
                $open(header)
            }
        }
    )*};
}

interfaces! {
    IDirect3DDevice9: () = |_| ManuallyDrop::new(()), Device;
    IDirect3DDevice9Ex: () = |_| ManuallyDrop::new(()), Device;
    IDirect3DSwapChain9: Ref<SwapChain> = borrow, SwapChain;
    IDirect3DSwapChain9Ex: Ref<SwapChain> = borrow, SwapChain;
    IDirect3DStateBlock9: Ref<StateBlock> = borrow, StateBlock;
    IDirect3DQuery9: Ref<Query> = borrow, Query;
    IDirect3DVertexDeclaration9: Ref<Declaration> = borrow, VertexDeclaration;
    IDirect3DVertexShader9: Ref<Shader> = borrow, VertexShader;
    IDirect3DPixelShader9: Ref<Shader> = borrow, PixelShader;
    IDirect3DVertexBuffer9: Ref<Buffer> = borrow, VertexBuffer;
    IDirect3DIndexBuffer9: Ref<Buffer> = borrow, IndexBuffer;
    IDirect3DBaseTexture9: Ref<Texture> = borrow, Texture | CubeTexture | VolumeTexture;
    IDirect3DTexture9: Ref<Texture> = borrow, Texture;
    IDirect3DCubeTexture9: Ref<Texture> = borrow, CubeTexture;
    IDirect3DVolumeTexture9: Ref<Texture> = borrow, VolumeTexture;
    IDirect3DSurface9: Surface = borrow_surface, Surface;
    IDirect3DVolume9: Surface = borrow_surface, Volume;
    // The functions that take `void *` take whatever a device has made.
    c_void: NonNull<Header> = ManuallyDrop::new, SwapChain | StateBlock | Query | VertexDeclaration | VertexShader
        | PixelShader | VertexBuffer | IndexBuffer | Texture | CubeTexture | VolumeTexture | Surface | Volume;
}

#[cold]
#[inline(never)]
fn wrong_kind(name: &str, kind: Kind, needed: &str) -> Error {
    invalid!("{name} is a {kind:?}, where {needed} is needed")
}

/// The header of the argument `name`, if that has the interface `I`.
///
/// # Safety
/// `pointer` is null or a live header.
#[inline]
pub unsafe fn check<I: Interface>(name: &str, pointer: *mut I) -> Result<NonNull<Header>> {
    let header = required(name, pointer)?.cast::<Header>();
    let kind = header.as_ref().kind.get();
    if I::accepts(kind) { Ok(header) } else { Err(wrong_kind(name, kind, I::NAME)) }
}

/// What is behind an `IDirect3D9` or an `IDirect3D9Ex`. It never changes, so it has no lock.
///
/// # Safety
/// `this` is null, or a header that is live during `'a`.
pub unsafe fn direct3d<'a>(this: *mut impl Sized) -> Result<&'a Direct3D> {
    let header = required("the object", this)?.cast::<Header>();
    match header.as_ref().kind.get() {
        Kind::Direct3D => Ok(value(header)),
        kind => Err(wrong_kind("the object", kind, "IDirect3D9")),
    }
}

/// The buffer, texture or surface behind a header, for the calls that take any resource.
///
/// # Safety
/// `header` is live during `'a`, and the result is used only under its device's lock.
pub unsafe fn resource<'a>(header: NonNull<Header>) -> Result<Resource<'a>> {
    match header.as_ref().kind.get() {
        Kind::VertexBuffer | Kind::IndexBuffer => Ok(Resource::Buffer(value(header))),
        Kind::Texture | Kind::CubeTexture | Kind::VolumeTexture => Ok(Resource::Texture(value(header))),
        Kind::Surface | Kind::Volume => Ok(Resource::Subresource(value(value::<SubresourceLink>(header).texture))),
        kind => Err(wrong_kind("the object", kind, "a resource")),
    }
}

/// The surface or the volume behind a header.
///
/// # Safety
/// `header` is a live header, and the result is used only under its device's lock.
pub unsafe fn surface_or_volume(header: NonNull<Header>) -> Result<ManuallyDrop<Surface>> {
    match header.as_ref().kind.get() {
        Kind::Surface | Kind::Volume => Ok(borrow_surface(header)),
        kind => Err(wrong_kind("the object", kind, "a surface or a volume")),
    }
}
