//! `IDirect3DDevice8`: its life, and how it hands out objects.
//!
//! The device's count is its counterpart's, less the references that the program cannot know of: the wrapper's own, and
//! one for each shader, declaration and state block behind a handle. The wrapper goes when only those are left.

mod draws;
mod presentation;
mod resources;
mod shaders;
mod state_blocks;
mod states;

use std::ffi::c_void;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use d3d9_wgpu_com::owned::{Com, Interface};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3d8::{IDirect3D8, IDirect3DDevice8, IDirect3DDevice8Vtbl};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;
use once_cell::sync::Lazy;

use self::draws::*;
use self::presentation::*;
use self::resources::*;
use self::shaders::*;
use self::state_blocks::*;
use self::states::*;
use crate::handles::{Handles, lock};
use crate::object::{self, Object, add_reference, release_reference};
use crate::resource::Wrapped;

/// An object whose reference to the device is not the program's.
pub struct Held<I: Interface> {
    object: Com<I>,
    hidden_count: Arc<AtomicU32>,
}

impl<I: Interface> Deref for Held<I> {
    type Target = Com<I>;

    fn deref(&self) -> &Com<I> {
        &self.object
    }
}

/// This runs before the object is released, so that another thread never sees the program's count too low.
impl<I: Interface> Drop for Held<I> {
    fn drop(&mut self) {
        self.hidden_count.fetch_sub(1, Ordering::SeqCst);
    }
}

#[repr(C)]
pub struct Device {
    vtable: usize,
    vertex_shaders: Handles<VertexShader>,
    pixel_shaders: Handles<PixelShader>,
    state_blocks: Handles<StateBlock>,
    extras: Extras,
    /// The `D3DCREATE_` flags.
    flags: u32,
    /// Of the depth buffer that the device was made or reset with.
    depth_bits: AtomicU32,
    hidden_count: Arc<AtomicU32>,
    /// Keeps two threads from giving one object two wrappers.
    wrapping: Mutex<()>,
    nine: Com<IDirect3DDevice9>,
    direct3d: Com<IDirect3D8>,
}

// SAFETY: each function takes a `Device`.
static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
    vtable!(IDirect3DDevice8Vtbl:
        {TestCooperativeLevel GetDirect3D GetDeviceCaps GetDisplayMode GetCreationParameters GetInfo}
        {SetCursorProperties SetCursorPosition ShowCursor GetRasterStatus SetGammaRamp GetGammaRamp}
        {CreateAdditionalSwapChain Reset Present GetBackBuffer GetFrontBuffer}
        {GetAvailableTextureMem ResourceManagerDiscardBytes CreateVertexBuffer CreateIndexBuffer}
        {CreateTexture CreateVolumeTexture CreateCubeTexture CreateRenderTarget CreateDepthStencilSurface}
        {CreateImageSurface CopyRects UpdateTexture SetRenderTarget GetRenderTarget GetDepthStencilSurface}
        {SetTransform GetTransform MultiplyTransform SetViewport GetViewport SetMaterial GetMaterial}
        {SetLight GetLight LightEnable GetLightEnable SetClipPlane GetClipPlane SetClipStatus GetClipStatus}
        {SetRenderState GetRenderState GetTexture SetTexture GetTextureStageState SetTextureStageState ValidateDevice}
        {SetPaletteEntries GetPaletteEntries SetCurrentTexturePalette GetCurrentTexturePalette}
        {BeginStateBlock EndStateBlock ApplyStateBlock CaptureStateBlock DeleteStateBlock CreateStateBlock}
        {BeginScene EndScene Clear SetStreamSource GetStreamSource SetIndices GetIndices ProcessVertices}
        {DrawPrimitive DrawIndexedPrimitive DrawPrimitiveUP DrawIndexedPrimitiveUP DrawRectPatch DrawTriPatch DeletePatch}
        {CreateVertexShader SetVertexShader GetVertexShader DeleteVertexShader GetVertexShaderDeclaration}
        {SetVertexShaderConstant GetVertexShaderConstant GetVertexShaderFunction}
        {CreatePixelShader SetPixelShader GetPixelShader DeletePixelShader}
        {SetPixelShaderConstant GetPixelShaderConstant GetPixelShaderFunction})
});

impl Device {
    /// A new wrapper, with one reference for the program.
    pub fn create(
        nine: Com<IDirect3DDevice9>,
        direct3d: Com<IDirect3D8>,
        flags: u32,
        parameters: &D3DPRESENT_PARAMETERS,
    ) -> Result<*mut Self> {
        let device = Box::new(Self {
            vtable: *VTABLE,
            vertex_shaders: Handles::new("vertex shader"),
            pixel_shaders: Handles::new("pixel shader"),
            state_blocks: Handles::new("state block"),
            extras: Extras::default(),
            flags,
            depth_bits: AtomicU32::default(),
            hidden_count: Arc::new(AtomicU32::new(1)),
            wrapping: Mutex::default(),
            nine,
            direct3d,
        });
        device.set_defaults(parameters)?;
        add_reference(&device.nine);
        Ok(Box::into_raw(device))
    }

    pub fn of(object: &Object) -> &Self {
        // SAFETY: only `wrap_as` makes wrappers, and their device outlives them.
        unsafe { object.device.cast().as_ref() }
    }

    #[cfg(all(feature = "d3dx", not(windows)))]
    pub fn nine(&self) -> *mut IDirect3DDevice9 {
        self.nine.as_raw()
    }

    pub fn new_reference(&self) -> *mut c_void {
        add_reference(&self.nine);
        std::ptr::from_ref(self).cast_mut().cast()
    }

    /// Makes an object of the counterpart that the program will know only by a handle.
    ///
    /// # Safety
    /// As for [`Com::receive`].
    unsafe fn hold<I: Interface>(&self, make: impl FnOnce(*mut *mut I) -> Result) -> Result<Held<I>> {
        // SAFETY: the caller's promise.
        let object = unsafe { Com::receive(make) }?;
        self.hidden_count.fetch_add(1, Ordering::SeqCst);
        Ok(Held { object, hidden_count: self.hidden_count.clone() })
    }

    /// # Safety
    /// `object` belongs to the counterpart, and if `is_new` has no wrapper and is known to no other thread.
    unsafe fn wrap_as<I: Wrapped>(&self, object: Com<I>, is_new: bool) -> Result<*mut c_void> {
        let kind = I::kind(&object);
        let _alone = (!is_new).then(|| lock(&self.wrapping));
        // SAFETY: the caller's promise, and the lock.
        unsafe { Object::wrap(object, kind, NonNull::from(self).cast(), is_new) }
    }

    /// # Safety
    /// `object` belongs to the counterpart.
    pub unsafe fn wrap<I: Wrapped>(&self, object: Com<I>) -> Result<*mut c_void> {
        // SAFETY: the caller's promise.
        unsafe { self.wrap_as(object, false) }
    }

    /// Gives the program the wrapper of what a call of the counterpart finds, or NULL if that finds nothing.
    ///
    /// # Safety
    /// `output` is NULL or has room for a pointer, and `get` is as [`Com::receive_optional`] needs it.
    pub unsafe fn hand_out<I: Wrapped, Wrapper>(
        &self,
        name: &str,
        output: *mut *mut Wrapper,
        get: impl FnOnce(*mut *mut I) -> Result,
    ) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            args::create(name, output, || {
                Com::receive_optional(get)?.map_or(Ok(std::ptr::null_mut()), |found| self.wrap(found))
            })
        }
    }

    /// Like [`Device::hand_out`], for a call that makes its object.
    ///
    /// # Safety
    /// As for that.
    pub unsafe fn hand_out_new<I: Wrapped, Wrapper>(
        &self,
        name: &str,
        output: *mut *mut Wrapper,
        make: impl FnOnce(*mut *mut I) -> Result,
    ) -> Result {
        // SAFETY: the caller's promise.
        unsafe { args::create(name, output, || self.wrap_as(Com::receive(make)?, true)) }
    }

    fn visible(&self, count: u32) -> u32 {
        count - self.hidden_count.load(Ordering::SeqCst)
    }
}

methods!(
    "IDirect3DDevice8",
    fn QueryInterface(this: &Device, id: *const GUID, output: *mut *mut c_void) -> HRESULT {
        unsafe { object::query(&[IDirect3DDevice8::IID], id, output, || this.new_reference()) }
    }
);

unsafe extern "C" fn AddRef(this: *mut Device) -> u32 {
    // SAFETY: a method is called on a living object.
    let device = unsafe { &*this };
    device.visible(add_reference(&device.nine))
}

unsafe extern "C" fn Release(this: *mut Device) -> u32 {
    // SAFETY: the caller has a reference, which it gives up. With the last, nothing can reach the box any more.
    unsafe {
        let count = (*this).visible(release_reference(&(*this).nine));
        if count == 0 {
            drop(Box::from_raw(this));
        }
        count
    }
}
