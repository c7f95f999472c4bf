//! The objects that draw for a program: sprites, lines, text, and scenes into textures.
//!
//! Each is a [`Helper`]: a device, and a state that is safe code. What it needs of the device it makes at first use
//! and drops in `OnLostDevice`, so `OnResetDevice` has nothing to make.
//!
//! An `unsafe` block with no comment of its own relies on the method's contract: `this` is a living object of its
//! class, and each pointer is NULL or points at what Microsoft's documentation says.

mod font;
mod line;
mod render_to;
mod sprite;
mod states;
mod stream;
mod version;

use std::cell::RefCell;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Boxed, Class, Shared};
use d3d9_wgpu_com::guard::{Answer, guard};
use d3d9_wgpu_safe::{Device, DeviceEx, Object, Pool, Result, Texture, TextureDesc, Usage};
use d3d9_wgpu_sys::{HRESULT, IDirect3DDevice9, invalid};

struct Helper<State> {
    /// It is dropped first, since it holds the device's resources.
    state: RefCell<State>,
    device: Device,
}

type This<State> = *mut Boxed<Helper<State>>;

/// The body of the export `name`, which makes a helper. A refusal leaves the output as it was.
///
/// # Safety
/// `device` is NULL or alive, and `output` is NULL or has room for a pointer.
unsafe fn create<State>(
    name: &'static str,
    device: *mut IDirect3DDevice9,
    output: *mut *mut <Helper<State> as Class>::Interface,
    make: impl FnOnce(&Device) -> Result<State>,
) -> HRESULT
where
    Helper<State>: Class,
{
    guard(name, || unsafe {
        args::write("the output", output, || {
            let device: Device = object("pDevice", device)?;
            Ok(Shared::new(Helper { state: RefCell::new(make(&device)?), device }).into_raw())
        })
    })
}

/// Runs the body of the method `name`. A call that comes back into the same object, as from a log handler, is refused.
///
/// # Safety
/// `this` is a living object.
#[inline]
unsafe fn method<State, Success, Output: Answer<Success>>(
    name: &'static str,
    this: This<State>,
    body: impl FnOnce(&mut State, &Device) -> Result<Success>,
) -> Output
where
    Helper<State>: Class,
{
    let helper = unsafe { Boxed::value(this) };
    guard(name, || {
        let mut state = helper.state.try_borrow_mut().map_err(|_| invalid!("the object is inside another call"))?;
        body(&mut state, &helper.device)
    })
}

/// The body of every `GetDevice`.
///
/// # Safety
/// `this` is a living object, and `output` is NULL or has room for a pointer.
unsafe fn get_device<State>(this: This<State>, output: *mut *mut IDirect3DDevice9) -> HRESULT
where
    Helper<State>: Class,
{
    guard("GetDevice", || unsafe {
        args::write("ppDevice", output, || Ok(Boxed::value(this).device.clone().into_raw()))
    })
}

/// A new reference to an object that must be given.
///
/// # Safety
/// `pointer` is NULL or alive.
unsafe fn object<T: Object>(name: &str, pointer: *mut T::Interface) -> Result<T> {
    unsafe { T::from_borrowed(pointer) }.ok_or_else(|| args::null(name))
}

/// The value in `place`, which is made if there is none.
fn made<T>(place: &mut Option<T>, make: impl FnOnce() -> Result<T>) -> Result<&mut T> {
    match place {
        Some(value) => Ok(value),
        None => Ok(place.insert(make()?)),
    }
}

/// A texture of `A8R8G8B8` that can be locked and drawn, and that outlives a reset.
fn lasting_texture(device: &Device, width: u32, height: u32, levels: u32) -> Result<Texture> {
    let desc = TextureDesc { width, height, levels, pool: Pool::MANAGED, ..TextureDesc::default() };
    // Direct3D 9Ex has no managed pool, and loses nothing.
    let for_ex = TextureDesc { pool: Pool::DEFAULT, usage: Usage::DYNAMIC, ..desc };
    device.create_texture(if device.cast::<DeviceEx>().is_ok() { &for_ex } else { &desc })
}
