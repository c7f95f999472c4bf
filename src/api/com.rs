//! Interface pointers: what they point at, how they are handed out, and their reference counts.
//!
//! While an object's public count is above zero it holds one `Ref` to itself and one public reference to its device.
//! Those steps to and from zero happen under the device's lock; all others are plain atomics.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{args, private_data, vtable, xna};
use crate::adapter::Direct3D;
use crate::device::{Device, Query, SwapChain};
use crate::error::{Result, invalid};
use crate::gpu::Subresource;
use crate::object::{Header, Kind, Object, Ref};
use crate::resource::{Buffer, Shader, Shape, Surface, Texture};
use crate::shader::Stage;
use crate::state::StateBlock;
use crate::sys::*;
use crate::vertex::Declaration;

/// By kind, how many objects the application holds.
pub static HELD: [AtomicUsize; Kind::ALL.len()] = [const { AtomicUsize::new(0) }; Kind::ALL.len()];

/// The address of each device that the application holds. It is locked before any device.
static DEVICES: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

fn devices() -> MutexGuard<'static, BTreeSet<usize>> {
    DEVICES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn for_each_device(mut visit: impl FnMut(&mut Device)) {
    for device in devices().iter().filter_map(|address| NonNull::new(std::ptr::with_exposed_provenance_mut(*address))) {
        // SAFETY: a device leaves the set before it is dropped.
        visit(&mut *unsafe { lock(device) });
    }
}

pub struct DeviceCell {
    device: Mutex<Device>,
    /// Holds a public reference.
    direct3d: NonNull<Header>,
}

/// A surface or volume. It lives as long as its texture, which keeps its counts.
pub struct Part {
    texture: NonNull<Header>,
    subresource: Subresource,
}

#[derive(Default)]
pub struct Attachments {
    pub private_data: RefCell<BTreeMap<u128, private_data::Entry>>,
    pub handlers: RefCell<Vec<xna::Subscription>>,
    parts: OnceCell<Box<[Object<Part>]>>,
}

pub fn attachments(header: &Header) -> &Attachments {
    let stored = header.attachments.get_or_init(|| Box::new(Attachments::default()));
    stored.downcast_ref().expect("nothing else is ever attached")
}

/// A locked device.
pub struct Session<'a> {
    device: ManuallyDrop<MutexGuard<'a, Device>>,
    header: NonNull<Header>,
}

impl Drop for Session<'_> {
    /// Unlocks the device, and then does what it has deferred.
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the guard is not used again.
        let mut device = unsafe { ManuallyDrop::take(&mut self.device) };
        if !device.deferred.is_empty() {
            let deferred = std::mem::take(&mut device.deferred);
            drop(device);
            for call in deferred {
                call();
            }
        }
    }
}

impl Deref for Session<'_> {
    type Target = Device;

    #[inline]
    fn deref(&self) -> &Device {
        &self.device
    }
}

impl DerefMut for Session<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Device {
        &mut self.device
    }
}

#[inline]
unsafe fn value<'a, T>(header: NonNull<Header>) -> &'a T {
    &header.cast::<Object<T>>().as_ref().value
}

/// The `Ref` that `header` belongs to, without counting it.
#[inline]
unsafe fn borrow<T>(header: NonNull<Header>) -> ManuallyDrop<Ref<T>> {
    ManuallyDrop::new(Ref(Rc::from_raw(header.cast().as_ptr())))
}

/// An interface's C type, and what the library sees behind it.
pub trait Interface {
    type Object;
    const NAME: &str;
    fn accepts(kind: Kind) -> bool;
    unsafe fn object(header: NonNull<Header>) -> ManuallyDrop<Self::Object>;
}

macro_rules! interfaces {
    ($($interface:ty: $object:ty = $open:expr, $($kind:path)|+;)*) => {$(
        impl Interface for $interface {
            type Object = $object;
            const NAME: &str = stringify!($interface);

            #[inline]
            fn accepts(kind: Kind) -> bool {
                matches!(kind, $($kind)|+)
            }

            #[inline]
            unsafe fn object(header: NonNull<Header>) -> ManuallyDrop<$object> {
                $open(header)
            }
        }
    )*};
}

#[inline]
unsafe fn borrow_surface(header: NonNull<Header>) -> ManuallyDrop<Surface> {
    let part = value::<Part>(header);
    ManuallyDrop::new(Surface {
        texture: ManuallyDrop::into_inner(borrow(part.texture)),
        subresource: part.subresource,
    })
}

interfaces! {
    IDirect3DDevice9: () = |_| ManuallyDrop::new(()), Kind::Device;
    IDirect3DDevice9Ex: () = |_| ManuallyDrop::new(()), Kind::Device;
    IDirect3DSwapChain9: Ref<SwapChain> = borrow, Kind::SwapChain;
    IDirect3DSwapChain9Ex: Ref<SwapChain> = borrow, Kind::SwapChain;
    IDirect3DStateBlock9: Ref<StateBlock> = borrow, Kind::StateBlock;
    IDirect3DQuery9: Ref<Query> = borrow, Kind::Query;
    IDirect3DVertexDeclaration9: Ref<Declaration> = borrow, Kind::VertexDeclaration;
    IDirect3DVertexShader9: Ref<Shader> = borrow, Kind::VertexShader;
    IDirect3DPixelShader9: Ref<Shader> = borrow, Kind::PixelShader;
    IDirect3DVertexBuffer9: Ref<Buffer> = borrow, Kind::VertexBuffer;
    IDirect3DIndexBuffer9: Ref<Buffer> = borrow, Kind::IndexBuffer;
    IDirect3DBaseTexture9: Ref<Texture> = borrow, Kind::Texture | Kind::CubeTexture | Kind::VolumeTexture;
    IDirect3DTexture9: Ref<Texture> = borrow, Kind::Texture;
    IDirect3DCubeTexture9: Ref<Texture> = borrow, Kind::CubeTexture;
    IDirect3DVolumeTexture9: Ref<Texture> = borrow, Kind::VolumeTexture;
    IDirect3DSurface9: Surface = borrow_surface, Kind::Surface;
    IDirect3DVolume9: Surface = borrow_surface, Kind::Volume;
    c_void: NonNull<Header> = ManuallyDrop::new, Kind::SwapChain | Kind::StateBlock | Kind::Query | Kind::VertexDeclaration
        | Kind::VertexShader | Kind::PixelShader | Kind::VertexBuffer | Kind::IndexBuffer | Kind::Texture | Kind::CubeTexture
        | Kind::VolumeTexture | Kind::Surface | Kind::Volume;
}

#[inline]
unsafe fn check<I: Interface>(name: &str, pointer: *mut I) -> Result<NonNull<Header>> {
    let header = args::required(name, pointer)?.cast::<Header>();
    let kind = header.as_ref().kind.get();
    if I::accepts(kind) { Ok(header) } else { Err(invalid!("{name} is a {kind:?}, where {} is needed", I::NAME)) }
}

#[inline]
pub unsafe fn lock<'a>(object: NonNull<Header>) -> Session<'a> {
    let header = object.as_ref().device.get().unwrap_or(object);
    let device = value::<DeviceCell>(header).device.lock().unwrap_or_else(PoisonError::into_inner);
    Session { device: ManuallyDrop::new(device), header }
}

#[inline]
pub unsafe fn enter<'a, I: Interface>(this: *mut I) -> Result<(Session<'a>, ManuallyDrop<I::Object>)> {
    let header = check("the object", this)?;
    Ok((lock(header), I::object(header)))
}

pub unsafe fn direct3d<'a>(this: *mut impl Sized) -> Result<&'a Direct3D> {
    let header = args::required("the object", this)?.cast::<Header>();
    match header.as_ref().kind.get() {
        Kind::Direct3D => Ok(value(header)),
        kind => Err(invalid!("the object is a {kind:?}, where IDirect3D9 is needed")),
    }
}

/// An object that the application can be given.
pub trait Published: Sized {
    fn kind(&self) -> Kind;
}

macro_rules! published {
    ($($object:ty: $kind:expr;)*) => {$(
        impl Published for $object {
            fn kind(&self) -> Kind {
                let kind: fn(&Self) -> Kind = $kind;
                kind(self)
            }
        }
    )*};
}

published! {
    SwapChain: |_| Kind::SwapChain;
    StateBlock: |_| Kind::StateBlock;
    Query: |_| Kind::Query;
    Declaration: |_| Kind::VertexDeclaration;
    Shader: |shader| if shader.code.stage == Stage::Vertex { Kind::VertexShader } else { Kind::PixelShader };
    Buffer: |buffer| if buffer.desc.format == D3DFMT_VERTEXDATA { Kind::VertexBuffer } else { Kind::IndexBuffer };
    Texture: |texture| match texture.desc.shape {
        Shape::Texture2D => Kind::Texture,
        Shape::Cube => Kind::CubeTexture,
        Shape::Volume => Kind::VolumeTexture,
        Shape::Surface => Kind::LoneSurface,
    };
}

fn fill(header: &Header, kind: Kind, device: Option<NonNull<Header>>) {
    if header.kind.replace(kind) == Kind::Unpublished {
        header.vtable.set(vtable::of(kind));
        header.device.set(device);
    }
}

/// Takes or gives back the `Ref` that an object holds to itself.
unsafe fn hold(header: NonNull<Header>, holds: bool) {
    unsafe fn adjust<T>(header: NonNull<Header>, holds: bool) {
        let object = header.cast::<Object<T>>().as_ptr();
        if holds { Rc::increment_strong_count(object) } else { Rc::decrement_strong_count(object) }
    }
    let kind = header.as_ref().kind.get();
    HELD[kind as usize].fetch_add(if holds { 1 } else { usize::MAX }, Ordering::Relaxed);
    let adjust = match kind {
        Kind::Direct3D => adjust::<Direct3D>,
        Kind::Device => adjust::<DeviceCell>,
        Kind::SwapChain => adjust::<SwapChain>,
        Kind::StateBlock => adjust::<StateBlock>,
        Kind::Query => adjust::<Query>,
        Kind::VertexDeclaration => adjust::<Declaration>,
        Kind::VertexShader | Kind::PixelShader => adjust::<Shader>,
        Kind::VertexBuffer | Kind::IndexBuffer => adjust::<Buffer>,
        Kind::Texture | Kind::CubeTexture | Kind::VolumeTexture | Kind::LoneSurface => adjust::<Texture>,
        Kind::Unpublished | Kind::Surface | Kind::Volume => return,
    };
    adjust(header, holds);
}

/// Under the device's lock, if the object has a device.
unsafe fn count_up(header: NonNull<Header>) -> u32 {
    let before = header.as_ref().public_count.fetch_add(1, Ordering::Relaxed);
    if before == 0 {
        hold(header, true);
        header.as_ref().device.get().map(|device| count_up(device));
    }
    before + 1
}

fn publish_with<T>(object: &Ref<T>, kind: Kind, device: Option<NonNull<Header>>) -> *mut c_void {
    fill(&object.0.header, kind, device);
    let pointer = Rc::as_ptr(&object.0).cast_mut();
    // SAFETY: the pointer is that of a living object of this kind.
    unsafe { count_up(NonNull::new_unchecked(pointer.cast())) };
    pointer.cast()
}

pub fn publish_direct3d(direct3d: Direct3D) -> *mut c_void {
    publish_with(&Ref::new(direct3d), Kind::Direct3D, None)
}

pub unsafe fn publish_device(direct3d: NonNull<Header>, device: Device) -> *mut c_void {
    count_up(direct3d);
    let device = publish_with(&Ref::new(DeviceCell { device: Mutex::new(device), direct3d }), Kind::Device, None);
    devices().insert(device.expose_provenance());
    // Unlocking runs what the creation has deferred.
    drop(lock(NonNull::new_unchecked(device.cast())));
    device
}

impl Session<'_> {
    /// Another object of this device.
    #[inline]
    pub unsafe fn object<I: Interface>(&self, name: &str, pointer: *mut I) -> Result<ManuallyDrop<I::Object>> {
        let header = check(name, pointer)?;
        if header.as_ref().device.get() != Some(self.header) {
            return Err(invalid!("{name} belongs to another device"));
        }
        Ok(I::object(header))
    }

    #[inline]
    pub unsafe fn optional<I: Interface>(
        &self,
        name: &str,
        pointer: *mut I,
    ) -> Result<Option<ManuallyDrop<I::Object>>> {
        (!pointer.is_null()).then(|| self.object(name, pointer)).transpose()
    }

    /// A new public reference.
    pub fn publish<T: Published>(&self, object: &Ref<T>) -> *mut c_void {
        publish_with(object, object.kind(), Some(self.header))
    }

    pub fn publish_if_any<T: Published>(&self, object: Option<&Ref<T>>) -> *mut c_void {
        object.map_or(null_mut(), |object| self.publish(object))
    }

    pub fn publish_surface(&self, Surface { texture, subresource }: &Surface) -> *mut c_void {
        let Some(owner) = NonNull::new(self.publish(texture).cast()) else { return null_mut() };
        let part = |subresource| {
            let part = Object { header: Header::default(), value: Part { texture: owner, subresource } };
            fill(
                &part.header,
                if texture.desc.shape == Shape::Volume { Kind::Volume } else { Kind::Surface },
                Some(self.header),
            );
            part
        };
        let parts =
            attachments(&texture.0.header).parts.get_or_init(|| texture.desc.subresources().map(part).collect());
        std::ptr::from_ref(&parts[texture.index(*subresource)]).cast_mut().cast()
    }

    pub unsafe fn publish_device(&self) -> *mut c_void {
        count_up(self.header);
        self.header.as_ptr().cast()
    }

    pub unsafe fn publish_direct3d(&self) -> *mut c_void {
        let direct3d = value::<DeviceCell>(self.header).direct3d;
        count_up(direct3d);
        direct3d.as_ptr().cast()
    }
}

/// The object that keeps the counts of `header`.
unsafe fn counted(header: NonNull<Header>) -> NonNull<Header> {
    if matches!(header.as_ref().kind.get(), Kind::Surface | Kind::Volume) {
        value::<Part>(header).texture
    } else {
        header
    }
}

pub unsafe fn add_ref(header: NonNull<Header>) -> u32 {
    let header = counted(header);
    let raised = header
        .as_ref()
        .public_count
        .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| (count > 0).then(|| count + 1));
    raised.map_or_else(|_| (lock(header), count_up(header)).1, |before| before + 1)
}

pub unsafe fn release(header: NonNull<Header>) -> u32 {
    let header = counted(header);
    let lower_above = |floor| {
        header
            .as_ref()
            .public_count
            .fetch_update(Ordering::AcqRel, Ordering::Acquire, |count| (count > floor).then(|| count - 1))
    };
    if let Ok(before) = lower_above(1) {
        return before - 1;
    }
    let (kind, device) = (header.as_ref().kind.get(), header.as_ref().device.get());
    let parent = device.or_else(|| (kind == Kind::Device).then(|| value::<DeviceCell>(header).direct3d));
    let session = device.map(|device| lock(device));
    let before = lower_above(0).unwrap_or(0);
    if before == 1 {
        if kind == Kind::Device {
            devices().remove(&header.addr().get());
        }
        hold(header, false);
        if let Some(mut session) = session.filter(|_| kind == Kind::SwapChain) {
            session.close_unused_outputs();
        }
        parent.map(|parent| release(parent));
    }
    before.saturating_sub(1)
}

pub unsafe fn is_extended(header: NonNull<Header>) -> bool {
    if header.as_ref().kind.get() == Kind::Direct3D {
        value::<Direct3D>(header).extended
    } else {
        lock(header).direct3d.extended
    }
}

/// The buffer or texture behind a resource, for the calls that take any.
pub enum Resource {
    Buffer(ManuallyDrop<Ref<Buffer>>),
    Texture(ManuallyDrop<Ref<Texture>>),
    Surface(ManuallyDrop<Surface>),
}

pub unsafe fn resource(header: NonNull<Header>) -> Result<Resource> {
    match header.as_ref().kind.get() {
        Kind::VertexBuffer | Kind::IndexBuffer => Ok(Resource::Buffer(borrow(header))),
        Kind::Texture | Kind::CubeTexture | Kind::VolumeTexture => Ok(Resource::Texture(borrow(header))),
        Kind::Surface | Kind::Volume => Ok(Resource::Surface(borrow_surface(header))),
        kind => Err(invalid!("the object is a {kind:?}, where a resource is needed")),
    }
}
