//! The methods of textures, buffers, surfaces and volumes, and the [`Kind`] of each.
//!
//! A vtable is given only to the wrappers of one interface, so each method knows what its counterpart is.

use std::ffi::c_void;

use d3d9_wgpu_com::guard::Plain;
use d3d9_wgpu_com::owned::{Com, Interface};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3d8::{self as eight, *};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;
use once_cell::sync::Lazy;

use crate::convert::{self, fetch};
use crate::copy::check_holds;
use crate::device::Device;
use crate::object::{AddRef, Kind, Object, QueryInterface, Release, view};

/// An interface of Direct3D 9 whose objects have wrappers.
pub trait Wrapped: Interface + Sized {
    fn kind(object: &Com<Self>) -> &'static Kind;
}

/// Declares the kind of an interface's wrappers: what they answer to, and the slots of their vtable.
macro_rules! kind {
    ($nine:ident: $($id:ident)*, $table:ident: $($slots:tt)*) => {
        pub static KIND: Kind = Kind {
            // SAFETY: each function takes an `Object` whose counterpart has this interface.
            vtable: Lazy::new(|| unsafe {
                vtable!($table: {GetDevice SetPrivateData GetPrivateData FreePrivateData} $($slots)*)
            }),
            ids: &[$($id::IID),*],
        };

        impl Wrapped for $nine {
            fn kind(_: &Com<Self>) -> &'static Kind {
                &KIND
            }
        }
    };
}

impl Wrapped for IDirect3DBaseTexture9 {
    fn kind(texture: &Com<Self>) -> &'static Kind {
        match unsafe { texture.GetType() } {
            D3DRTYPE_CUBETEXTURE => &cube_texture::KIND,
            D3DRTYPE_VOLUMETEXTURE => &volume_texture::KIND,
            _ => &texture::KIND,
        }
    }
}

same_in_nine! {
    "IDirect3DResource8", |this: &Object| this.nine::<IDirect3DResource9>(),
    SetPrivateData(id: *const GUID, data: *const c_void, size: u32, flags: u32);
    GetPrivateData(id: *const GUID, data: *mut c_void, size: *mut u32);
    FreePrivateData(id: *const GUID);
}

methods!(
    "IDirect3DResource8",
    fn GetDevice(this: &Object, device: *mut *mut IDirect3DDevice8) -> HRESULT {
        unsafe { args::create("ppDevice", device, || Ok(Device::of(this).new_reference())) }
    },
    fn SetPriority(this: &Object, priority: u32) -> u32 {
        Ok(Plain(unsafe { this.nine::<IDirect3DResource9>().SetPriority(priority) }))
    },
    fn GetPriority(this: &Object) -> u32 {
        Ok(Plain(unsafe { this.nine::<IDirect3DResource9>().GetPriority() }))
    },
    fn PreLoad(this: &Object) {
        unsafe { this.nine::<IDirect3DResource9>().PreLoad() };
        Ok(())
    },
    fn GetType(this: &Object) -> D3DRESOURCETYPE {
        Ok(Plain(unsafe { this.nine::<IDirect3DResource9>().GetType() }))
    }
);

methods!(
    "IDirect3DBaseTexture8",
    fn SetLOD(this: &Object, level: u32) -> u32 {
        Ok(Plain(unsafe { this.nine::<IDirect3DBaseTexture9>().SetLOD(level) }))
    },
    fn GetLOD(this: &Object) -> u32 {
        Ok(Plain(unsafe { this.nine::<IDirect3DBaseTexture9>().GetLOD() }))
    },
    fn GetLevelCount(this: &Object) -> u32 {
        Ok(Plain(unsafe { this.nine::<IDirect3DBaseTexture9>().GetLevelCount() }))
    }
);

/// Asks the container of a surface or volume for an interface. One that has no texture belongs to the device.
///
/// # Safety
/// `ask` is the counterpart's `GetContainer`, and the pointers are as `QueryInterface` needs them.
unsafe fn container(
    this: &Object,
    ask: impl FnOnce(*const GUID, *mut *mut c_void) -> Result,
    id: *const GUID,
    output: *mut *mut c_void,
) -> Result {
    args::required("ppContainer", output)?;
    let device = Device::of(this);
    // SAFETY: an object that answers to the identifier has the interface, and a wrapper is an `IUnknown`.
    unsafe {
        let texture = Com::<IDirect3DBaseTexture9>::receive(|texture| ask(&IDirect3DBaseTexture9::IID, texture.cast()));
        let container = texture.map_or_else(|_| Ok(device.new_reference()), |texture| device.wrap(texture))?;
        let container = std::mem::ManuallyDrop::into_inner(view::<IUnknown>(container));
        let query = (*container.vtable()).QueryInterface.unwrap_unchecked();
        d3d9_wgpu_com::owned::check("QueryInterface", query(container.as_raw(), id, output)).map(drop)
    }
}

/// The lock of a cube's face or a plain surface. There, unlike in a 2D texture, Direct3D 8 refuses a rectangle that is
/// empty or outside, and clears the output when it refuses anything.
///
/// # Safety
/// `area` is NULL or a rectangle, and `locked` is NULL or has room for its struct.
unsafe fn lock_strictly(
    describe: impl FnOnce(*mut d3d9_wgpu_sys::D3DSURFACE_DESC) -> Result,
    area: *const RECT,
    locked: *mut D3DLOCKED_RECT,
    lock: impl FnOnce() -> Result,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        args::write_if_given(locked, D3DLOCKED_RECT::default());
        if let Some(area) = args::optional(area) {
            check_holds(&fetch(describe)?, "surface", area)?;
        }
    }
    lock()
}

mod texture {
    use super::*;

    kind!(IDirect3DTexture9: IDirect3DTexture8 IDirect3DBaseTexture8 IDirect3DResource8, IDirect3DTexture8Vtbl:
        {SetPriority GetPriority PreLoad GetType SetLOD GetLOD GetLevelCount}
        {GetLevelDesc GetSurfaceLevel LockRect UnlockRect AddDirtyRect});

    same_in_nine! {
        "IDirect3DTexture8", |this: &Object| this.nine::<IDirect3DTexture9>(),
        LockRect(level: u32, locked: *mut D3DLOCKED_RECT, area: *const RECT, flags: u32);
        UnlockRect(level: u32);
        AddDirtyRect(area: *const RECT);
    }

    methods!(
        "IDirect3DTexture8",
        fn GetLevelDesc(this: &Object, level: u32, desc: *mut eight::D3DSURFACE_DESC) -> HRESULT {
            let nine = || fetch(|nine| unsafe { this.nine::<IDirect3DTexture9>().GetLevelDesc(level, nine) });
            unsafe { args::write("pDesc", desc, || nine().map(convert::surface_desc)) }
        },
        fn GetSurfaceLevel(this: &Object, level: u32, surface: *mut *mut IDirect3DSurface8) -> HRESULT {
            let get = |found| unsafe { this.nine::<IDirect3DTexture9>().GetSurfaceLevel(level, found) };
            unsafe { Device::of(this).hand_out("ppSurfaceLevel", surface, get) }
        }
    );
}

mod cube_texture {
    use super::*;

    kind!(IDirect3DCubeTexture9: IDirect3DCubeTexture8 IDirect3DBaseTexture8 IDirect3DResource8, IDirect3DCubeTexture8Vtbl:
        {SetPriority GetPriority PreLoad GetType SetLOD GetLOD GetLevelCount}
        {GetLevelDesc GetCubeMapSurface LockRect UnlockRect AddDirtyRect});

    same_in_nine! {
        "IDirect3DCubeTexture8", |this: &Object| this.nine::<IDirect3DCubeTexture9>(),
        AddDirtyRect(face: D3DCUBEMAP_FACES, area: *const RECT);
    }

    methods!(
        "IDirect3DCubeTexture8",
        fn GetLevelDesc(this: &Object, level: u32, desc: *mut eight::D3DSURFACE_DESC) -> HRESULT {
            let nine = || fetch(|nine| unsafe { this.nine::<IDirect3DCubeTexture9>().GetLevelDesc(level, nine) });
            unsafe { args::write("pDesc", desc, || nine().map(convert::surface_desc)) }
        },
        fn LockRect(
            this: &Object,
            face: D3DCUBEMAP_FACES,
            level: u32,
            locked: *mut D3DLOCKED_RECT,
            area: *const RECT,
            flags: u32,
        ) -> HRESULT {
            unsafe {
                let nine = this.nine::<IDirect3DCubeTexture9>();
                let lock = || nine.LockRect(face, level, locked, area, flags);
                lock_strictly(|desc| nine.GetLevelDesc(level, desc), area, locked, lock)
            }
        },
        /// It refuses a surplus unlock, which in Direct3D 9 only the face's surface does.
        fn UnlockRect(this: &Object, face: D3DCUBEMAP_FACES, level: u32) -> HRESULT {
            let get = |found| unsafe { this.nine::<IDirect3DCubeTexture9>().GetCubeMapSurface(face, level, found) };
            unsafe { Com::receive(get)?.UnlockRect() }
        },
        fn GetCubeMapSurface(
            this: &Object,
            face: D3DCUBEMAP_FACES,
            level: u32,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT {
            let get = |found| unsafe { this.nine::<IDirect3DCubeTexture9>().GetCubeMapSurface(face, level, found) };
            unsafe { Device::of(this).hand_out("ppCubeMapSurface", surface, get) }
        }
    );
}

mod volume_texture {
    use super::*;

    kind!(IDirect3DVolumeTexture9: IDirect3DVolumeTexture8 IDirect3DBaseTexture8 IDirect3DResource8,
        IDirect3DVolumeTexture8Vtbl:
        {SetPriority GetPriority PreLoad GetType SetLOD GetLOD GetLevelCount}
        {GetLevelDesc GetVolumeLevel LockBox UnlockBox AddDirtyBox});

    same_in_nine! {
        "IDirect3DVolumeTexture8", |this: &Object| this.nine::<IDirect3DVolumeTexture9>(),
        LockBox(level: u32, locked: *mut D3DLOCKED_BOX, area: *const D3DBOX, flags: u32);
        UnlockBox(level: u32);
        AddDirtyBox(area: *const D3DBOX);
    }

    methods!(
        "IDirect3DVolumeTexture8",
        fn GetLevelDesc(this: &Object, level: u32, desc: *mut eight::D3DVOLUME_DESC) -> HRESULT {
            let nine = || fetch(|nine| unsafe { this.nine::<IDirect3DVolumeTexture9>().GetLevelDesc(level, nine) });
            unsafe { args::write("pDesc", desc, || nine().map(convert::volume_desc)) }
        },
        fn GetVolumeLevel(this: &Object, level: u32, volume: *mut *mut IDirect3DVolume8) -> HRESULT {
            let get = |found| unsafe { this.nine::<IDirect3DVolumeTexture9>().GetVolumeLevel(level, found) };
            unsafe { Device::of(this).hand_out("ppVolumeLevel", volume, get) }
        }
    );
}

/// The two kinds of buffer differ only in their description.
macro_rules! buffer {
    ($module:ident, $name:literal, $nine:ident, $eight:ident, $table:ident, $desc:ident) => {
        mod $module {
            use super::*;

            kind!($nine: $eight IDirect3DResource8, $table: {SetPriority GetPriority PreLoad GetType Lock Unlock GetDesc});

            same_in_nine! {
                $name, |this: &Object| this.nine::<$nine>(),
                Unlock();
                GetDesc(desc: *mut $desc);
            }

            methods!(
                $name,
                fn Lock(this: &Object, offset: u32, size: u32, data: *mut *mut u8, flags: u32) -> HRESULT {
                    unsafe { this.nine::<$nine>().Lock(offset, size, data.cast(), flags) }
                }
            );
        }
    };
}

buffer!(
    vertex_buffer,
    "IDirect3DVertexBuffer8",
    IDirect3DVertexBuffer9,
    IDirect3DVertexBuffer8,
    IDirect3DVertexBuffer8Vtbl,
    D3DVERTEXBUFFER_DESC
);
buffer!(
    index_buffer,
    "IDirect3DIndexBuffer8",
    IDirect3DIndexBuffer9,
    IDirect3DIndexBuffer8,
    IDirect3DIndexBuffer8Vtbl,
    D3DINDEXBUFFER_DESC
);

mod surface {
    use super::*;

    kind!(IDirect3DSurface9: IDirect3DSurface8, IDirect3DSurface8Vtbl: {GetContainer GetDesc LockRect UnlockRect});

    same_in_nine! {
        "IDirect3DSurface8", |this: &Object| this.nine::<IDirect3DSurface9>(),
        UnlockRect();
    }

    methods!(
        "IDirect3DSurface8",
        fn LockRect(this: &Object, locked: *mut D3DLOCKED_RECT, area: *const RECT, flags: u32) -> HRESULT {
            unsafe {
                let nine = this.nine::<IDirect3DSurface9>();
                let lock = || nine.LockRect(locked, area, flags);
                let container =
                    Com::<IUnknown>::receive(|found| nine.GetContainer(&IDirect3DTexture9::IID, found.cast()));
                if container.is_ok() { lock() } else { lock_strictly(|desc| nine.GetDesc(desc), area, locked, lock) }
            }
        },
        fn GetContainer(this: &Object, id: *const GUID, output: *mut *mut c_void) -> HRESULT {
            unsafe { container(this, |id, found| this.nine::<IDirect3DSurface9>().GetContainer(id, found), id, output) }
        },
        fn GetDesc(this: &Object, desc: *mut eight::D3DSURFACE_DESC) -> HRESULT {
            let nine = || fetch(|nine| unsafe { this.nine::<IDirect3DSurface9>().GetDesc(nine) });
            unsafe { args::write("pDesc", desc, || nine().map(convert::surface_desc)) }
        }
    );
}

mod volume {
    use super::*;

    kind!(IDirect3DVolume9: IDirect3DVolume8, IDirect3DVolume8Vtbl: {GetContainer GetDesc LockBox UnlockBox});

    same_in_nine! {
        "IDirect3DVolume8", |this: &Object| this.nine::<IDirect3DVolume9>(),
        LockBox(locked: *mut D3DLOCKED_BOX, area: *const D3DBOX, flags: u32);
        UnlockBox();
    }

    methods!(
        "IDirect3DVolume8",
        fn GetContainer(this: &Object, id: *const GUID, output: *mut *mut c_void) -> HRESULT {
            unsafe { container(this, |id, found| this.nine::<IDirect3DVolume9>().GetContainer(id, found), id, output) }
        },
        fn GetDesc(this: &Object, desc: *mut eight::D3DVOLUME_DESC) -> HRESULT {
            let nine = || fetch(|nine| unsafe { this.nine::<IDirect3DVolume9>().GetDesc(nine) });
            unsafe { args::write("pDesc", desc, || nine().map(convert::volume_desc)) }
        }
    );
}
