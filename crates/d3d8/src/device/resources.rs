//! Making resources, copying between them, and choosing the ones to draw to.

use std::ptr::null_mut;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::Plain;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_sys::d3d8::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::Device;
use crate::convert::fetch;
use crate::copy::{self, Piece, Surface};
use crate::object::nine;

const MAX_RECTANGLES: u32 = 1 << 20;

/// This refusal alone leaves the output as it was.
fn check_known(format: D3DFORMAT) -> Result {
    if format == D3DFMT_UNKNOWN { Err(invalid!("Format is D3DFMT_UNKNOWN")) } else { Ok(()) }
}

/// # Safety
/// `surface` is NULL or a living wrapper.
unsafe fn surface(name: &str, surface: *mut IDirect3DSurface8) -> Result<Com<IDirect3DSurface9>> {
    // SAFETY: the caller's promise.
    unsafe { Com::<IUnknown>::from_borrowed(nine(surface)) }.ok_or_else(|| args::null(name))?.cast()
}

/// With no rectangles it is the whole source, and with no corners each rectangle keeps its place.
///
/// # Safety
/// Each list is NULL or has `count` items.
unsafe fn pieces(whole: RECT, areas: *const RECT, count: u32, corners: *const POINT) -> Result<Vec<Piece>> {
    if count > MAX_RECTANGLES {
        return Err(invalid!("cRects is {count}, past the limit of {MAX_RECTANGLES}"));
    }
    let piece = |area: RECT, index: usize| {
        // SAFETY: the caller's promise.
        let corner = (!corners.is_null()).then(|| unsafe { corners.add(index).read_unaligned() });
        Piece { area, corner: corner.unwrap_or(POINT { x: area.left, y: area.top }) }
    };
    if areas.is_null() || count == 0 {
        return Ok(vec![piece(whole, 0)]);
    }
    // SAFETY: the caller's promise.
    let areas = unsafe { args::slice("pSourceRectsArray", areas, count as usize) }?;
    Ok(areas.iter().enumerate().map(|(index, area)| piece(*area, index)).collect())
}

impl Device {
    /// Direct3D 9 lets the two disagree until the draw, so Direct3D 8's check is made here, before either is set.
    fn check_targets(&self, target: &Com<IDirect3DSurface9>, depth: &Com<IDirect3DSurface9>) -> Result {
        let target = fetch(|desc| unsafe { target.GetDesc(desc) })?;
        let depth = fetch(|desc| unsafe { depth.GetDesc(desc) })?;
        if depth.Width < target.Width || depth.Height < target.Height {
            return Err(invalid!("the depth buffer is smaller than the {}x{} target", target.Width, target.Height));
        }
        if depth.MultiSampleType != target.MultiSampleType {
            return Err(invalid!("the depth buffer and the target have different numbers of samples"));
        }
        Ok(())
    }

    /// Without a new target the old one stays, and so does the viewport.
    fn set_targets(&self, target: Option<Com<IDirect3DSurface9>>, depth: Option<Com<IDirect3DSurface9>>) -> Result {
        let raw = |surface: &Option<Com<IDirect3DSurface9>>| surface.as_ref().map_or(null_mut(), Com::as_raw);
        if let Some(depth) = &depth {
            let current = || unsafe { Com::receive(|found| self.nine.GetRenderTarget(0, found)) };
            self.check_targets(&target.clone().map_or_else(current, Ok)?, depth)?;
        }
        let Some(target) = target else { return unsafe { self.nine.SetDepthStencilSurface(raw(&depth)) } };

        // Each call may be refused, and only the depth buffer's can be taken back without a trace.
        let previous = unsafe { Com::receive(|found| self.nine.GetDepthStencilSurface(found)) }.ok();
        unsafe {
            self.nine.SetDepthStencilSurface(raw(&depth))?;
            self.nine
                .SetRenderTarget(0, target.as_raw())
                .inspect_err(|_| _ = self.nine.SetDepthStencilSurface(raw(&previous)))
        }
    }
}

methods!(
    "IDirect3DDevice8",
    fn GetAvailableTextureMem(this: &Device) -> u32 {
        Ok(Plain(unsafe { this.nine.GetAvailableTextureMem() }))
    },
    fn ResourceManagerDiscardBytes(this: &Device, _size: u32) -> HRESULT {
        unsafe { this.nine.EvictManagedResources() }
    },
    fn CreateTexture(
        this: &Device,
        width: u32,
        height: u32,
        levels: u32,
        usage: u32,
        format: D3DFORMAT,
        pool: D3DPOOL,
        texture: *mut *mut IDirect3DTexture8,
    ) -> HRESULT {
        check_known(format)?;
        let make =
            |made| unsafe { this.nine.CreateTexture(width, height, levels, usage, format, pool, made, null_mut()) };
        unsafe { this.hand_out_new("ppTexture", texture, make) }
    },
    fn CreateVolumeTexture(
        this: &Device,
        width: u32,
        height: u32,
        depth: u32,
        levels: u32,
        usage: u32,
        format: D3DFORMAT,
        pool: D3DPOOL,
        texture: *mut *mut IDirect3DVolumeTexture8,
    ) -> HRESULT {
        check_known(format)?;
        let make = |made| unsafe {
            this.nine.CreateVolumeTexture(width, height, depth, levels, usage, format, pool, made, null_mut())
        };
        unsafe { this.hand_out_new("ppVolumeTexture", texture, make) }
    },
    fn CreateCubeTexture(
        this: &Device,
        edge: u32,
        levels: u32,
        usage: u32,
        format: D3DFORMAT,
        pool: D3DPOOL,
        texture: *mut *mut IDirect3DCubeTexture8,
    ) -> HRESULT {
        check_known(format)?;
        let make = |made| unsafe { this.nine.CreateCubeTexture(edge, levels, usage, format, pool, made, null_mut()) };
        unsafe { this.hand_out_new("ppCubeTexture", texture, make) }
    },
    fn CreateVertexBuffer(
        this: &Device,
        size: u32,
        usage: u32,
        fvf: u32,
        pool: D3DPOOL,
        buffer: *mut *mut IDirect3DVertexBuffer8,
    ) -> HRESULT {
        let make = |made| unsafe { this.nine.CreateVertexBuffer(size, usage, fvf, pool, made, null_mut()) };
        unsafe { this.hand_out_new("ppVertexBuffer", buffer, make) }
    },
    fn CreateIndexBuffer(
        this: &Device,
        size: u32,
        usage: u32,
        format: D3DFORMAT,
        pool: D3DPOOL,
        buffer: *mut *mut IDirect3DIndexBuffer8,
    ) -> HRESULT {
        let make = |made| unsafe { this.nine.CreateIndexBuffer(size, usage, format, pool, made, null_mut()) };
        unsafe { this.hand_out_new("ppIndexBuffer", buffer, make) }
    },
    fn CreateRenderTarget(
        this: &Device,
        width: u32,
        height: u32,
        format: D3DFORMAT,
        samples: D3DMULTISAMPLE_TYPE,
        lockable: BOOL,
        surface: *mut *mut IDirect3DSurface8,
    ) -> HRESULT {
        check_known(format)?;
        let make = |made| unsafe {
            this.nine.CreateRenderTarget(width, height, format, samples, 0, lockable, made, null_mut())
        };
        unsafe { this.hand_out_new("ppSurface", surface, make) }
    },
    fn CreateDepthStencilSurface(
        this: &Device,
        width: u32,
        height: u32,
        format: D3DFORMAT,
        samples: D3DMULTISAMPLE_TYPE,
        surface: *mut *mut IDirect3DSurface8,
    ) -> HRESULT {
        check_known(format)?;
        let make = |made| unsafe {
            this.nine.CreateDepthStencilSurface(width, height, format, samples, 0, FALSE, made, null_mut())
        };
        unsafe { this.hand_out_new("ppSurface", surface, make) }
    },
    /// An image surface may have any format. One that the device cannot use is only memory, in the scratch pool.
    fn CreateImageSurface(
        this: &Device,
        width: u32,
        height: u32,
        format: D3DFORMAT,
        surface: *mut *mut IDirect3DSurface8,
    ) -> HRESULT {
        let make_in = |pool, made| unsafe {
            this.nine.CreateOffscreenPlainSurface(width, height, format, pool, made, null_mut())
        };
        let make = |made| make_in(D3DPOOL_SYSTEMMEM, made).or_else(|_| make_in(D3DPOOL_SCRATCH, made));
        unsafe { this.hand_out_new("ppSurface", surface, make) }
    },
    fn CopyRects(
        this: &Device,
        source: *mut IDirect3DSurface8,
        areas: *const RECT,
        count: u32,
        destination: *mut IDirect3DSurface8,
        corners: *const POINT,
    ) -> HRESULT {
        let source = Surface::new(unsafe { surface("pSourceSurface", source) }?)?;
        let destination = Surface::new(unsafe { surface("pDestinationSurface", destination) }?)?;
        let pieces = unsafe { pieces(source.whole(), areas, count, corners) }?;
        copy::copy(&this.nine, &source, &destination, &pieces)
    },
    fn UpdateTexture(
        this: &Device,
        source: *mut IDirect3DBaseTexture8,
        destination: *mut IDirect3DBaseTexture8,
    ) -> HRESULT {
        unsafe { this.nine.UpdateTexture(nine(source), nine(destination)) }
    },
    fn SetRenderTarget(this: &Device, target: *mut IDirect3DSurface8, depth: *mut IDirect3DSurface8) -> HRESULT {
        let optional = |name, given: *mut IDirect3DSurface8| {
            (!given.is_null()).then(|| unsafe { surface(name, given) }).transpose()
        };
        this.set_targets(optional("pRenderTarget", target)?, optional("pNewZStencil", depth)?)
    },
    fn GetRenderTarget(this: &Device, target: *mut *mut IDirect3DSurface8) -> HRESULT {
        unsafe { this.hand_out("ppRenderTarget", target, |found| this.nine.GetRenderTarget(0, found)) }
    },
    fn GetDepthStencilSurface(this: &Device, depth: *mut *mut IDirect3DSurface8) -> HRESULT {
        unsafe { this.hand_out("ppZStencilSurface", depth, |found| this.nine.GetDepthStencilSurface(found)) }
    }
);
