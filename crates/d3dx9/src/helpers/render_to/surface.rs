//! `ID3DXRenderToSurface`: one scene into one surface.

use d3d9_wgpu_com::boxed::{AddRef, Class, QueryInterface, Release};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::{Format, Viewport};
use d3d9_wgpu_sys::d3dx9::{D3DXRTS_DESC, ID3DXRenderToSurface, ID3DXRenderToSurfaceVtbl};
use d3d9_wgpu_sys::{BOOL, D3DFORMAT, D3DVIEWPORT9, HRESULT, IDirect3DDevice9, IDirect3DSurface9};
use once_cell::sync::Lazy;

use super::Stage;
use crate::helpers::{Helper, This, create, get_device, method, object};

prototypes!(D3DXCreateRenderToSurface);

struct RenderToSurface {
    desc: D3DXRTS_DESC,
    stage: Stage,
}

/// Nothing is checked until a scene begins.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateRenderToSurface(
    device: *mut IDirect3DDevice9,
    Width: u32,
    Height: u32,
    format: D3DFORMAT,
    DepthStencil: BOOL,
    DepthStencilFormat: D3DFORMAT,
    output: *mut *mut ID3DXRenderToSurface,
) -> HRESULT {
    let desc = D3DXRTS_DESC { Width, Height, Format: format, DepthStencil, DepthStencilFormat };
    let stage = Stage::new([Width, Height], Format(format), (DepthStencil != 0).then_some(Format(DepthStencilFormat)));
    unsafe { create("D3DXCreateRenderToSurface", device, output, |_| Ok(RenderToSurface { desc, stage })) }
}

// SAFETY: the vtable is the interface's, and its functions take a `This<RenderToSurface>`.
unsafe impl Class for Helper<RenderToSurface> {
    type Interface = ID3DXRenderToSurface;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXRenderToSurfaceVtbl: {
                GetDevice GetDesc BeginScene EndScene OnLostDevice OnResetDevice
            })
        });
        *VTABLE
    }
}

unsafe extern "C" fn GetDevice(this: This<RenderToSurface>, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    unsafe { get_device(this, device) }
}

unsafe extern "C" fn GetDesc(this: This<RenderToSurface>, desc: *mut D3DXRTS_DESC) -> HRESULT {
    unsafe { method("GetDesc", this, |helper, _| args::write("pDesc", desc, || Ok(helper.desc))) }
}

unsafe extern "C" fn BeginScene(
    this: This<RenderToSurface>,
    surface: *mut IDirect3DSurface9,
    viewport: *const D3DVIEWPORT9,
) -> HRESULT {
    unsafe {
        method("BeginScene", this, |helper, device| {
            helper.stage.begin(device, object("pSurface", surface)?, args::optional(viewport.cast::<Viewport>()))
        })
    }
}

unsafe extern "C" fn EndScene(this: This<RenderToSurface>, mip_filter: u32) -> HRESULT {
    unsafe { method("EndScene", this, |helper, device| helper.stage.end(device, mip_filter)) }
}

unsafe extern "C" fn OnLostDevice(this: This<RenderToSurface>) -> HRESULT {
    unsafe {
        method("OnLostDevice", this, |helper, _| {
            helper.stage.release();
            Ok(())
        })
    }
}

unsafe extern "C" fn OnResetDevice(this: This<RenderToSurface>) -> HRESULT {
    unsafe { method("OnResetDevice", this, |_, _| Ok(())) }
}
