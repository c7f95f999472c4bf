//! `CopyRects`: a copy between any two surfaces of one format.
//!
//! Direct3D 9 has a call for each direction instead. Between two surfaces on the GPU it is `StretchRect`, where that
//! takes them. Any other copy goes through memory: the source is locked, or first read back, and the destination is
//! locked, or else updated.

use std::ptr::{null, null_mut};

use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_data::format::Format;
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use crate::convert::fetch;

type Device = Com<IDirect3DDevice9>;

#[derive(Clone)]
pub struct Surface {
    nine: Com<IDirect3DSurface9>,
    desc: D3DSURFACE_DESC,
}

/// A rectangle of the source, and where its corner goes.
#[derive(Clone, Copy)]
pub struct Piece {
    pub area: RECT,
    pub corner: POINT,
}

impl Piece {
    fn size(&self) -> Extent {
        Extent {
            width: self.area.right.abs_diff(self.area.left),
            height: self.area.bottom.abs_diff(self.area.top),
            depth: 1,
        }
    }

    fn destination(&self) -> RECT {
        let POINT { x, y } = self.corner;
        let size = self.size();
        RECT {
            left: x,
            top: y,
            right: x.saturating_add_unsigned(size.width),
            bottom: y.saturating_add_unsigned(size.height),
        }
    }
}

pub fn check_holds(desc: &D3DSURFACE_DESC, name: &str, area: RECT) -> Result {
    if Region::from_rect(&area, Extent::new(desc.Width, desc.Height, 1)).is_some() {
        return Ok(());
    }
    let RECT { left, top, right, bottom } = area;
    Err(invalid!("({left}, {top})-({right}, {bottom}) is empty or outside the {}x{} {name}", desc.Width, desc.Height))
}

impl Surface {
    pub fn new(nine: Com<IDirect3DSurface9>) -> Result<Self> {
        Ok(Self { desc: fetch(|desc| unsafe { nine.GetDesc(desc) })?, nine })
    }

    pub fn whole(&self) -> RECT {
        RECT { left: 0, top: 0, right: self.desc.Width.cast_signed(), bottom: self.desc.Height.cast_signed() }
    }

    fn is_on_gpu(&self) -> bool {
        self.desc.Pool == D3DPOOL_DEFAULT
    }

    fn is_target(&self) -> bool {
        self.desc.Usage & D3DUSAGE_RENDERTARGET != 0
    }

    fn is_lockable(&self) -> bool {
        !self.is_on_gpu() || self.desc.Usage & D3DUSAGE_DYNAMIC != 0
    }

    /// A new surface like this one, in `D3DPOOL_SYSTEMMEM`.
    fn twin_in_memory(&self, device: &Device) -> Result<Self> {
        let D3DSURFACE_DESC { Width: width, Height: height, Format: format, .. } = self.desc;
        if !Format::find(format).is_some_and(Format::is_compressed) {
            let make = |made| unsafe {
                device.CreateOffscreenPlainSurface(width, height, format, D3DPOOL_SYSTEMMEM, made, null_mut())
            };
            return Self::new(unsafe { Com::receive(make) }?);
        }
        // A compressed surface that is no whole number of blocks exists only as a level of a larger texture.
        let level = 2 - (width | height).trailing_zeros().min(2);
        let make = |made| unsafe {
            device.CreateTexture(
                width << level,
                height << level,
                level + 1,
                0,
                format,
                D3DPOOL_SYSTEMMEM,
                made,
                null_mut(),
            )
        };
        let texture: Com<IDirect3DTexture9> = unsafe { Com::receive(make) }?;
        Self::new(unsafe { Com::receive(|found| texture.GetSurfaceLevel(level, found)) }?)
    }

    /// The surface, or a copy of it that can be locked. Only a target of one sample can be read back.
    fn readable(&self, device: &Device) -> Result<Self> {
        if self.is_lockable() {
            return Ok(self.clone());
        }
        let D3DSURFACE_DESC { Width: width, Height: height, Format: format, .. } = self.desc;
        let mut target = self.nine.clone();
        if !self.is_target() || self.desc.MultiSampleType != D3DMULTISAMPLE_NONE {
            let make = |made| unsafe {
                device.CreateRenderTarget(width, height, format, D3DMULTISAMPLE_NONE, 0, FALSE, made, null_mut())
            };
            target = unsafe { Com::receive(make) }?;
            unsafe { device.StretchRect(self.nine.as_raw(), null(), target.as_raw(), null(), D3DTEXF_NONE) }?;
        }
        let copy = self.twin_in_memory(device)?;
        unsafe { device.GetRenderTargetData(target.as_raw(), copy.nine.as_raw()) }?;
        Ok(copy)
    }

    /// Locks an area, and gives each of its rows to `visit`. A row of a compressed format is one of blocks.
    fn for_rows(&self, area: RECT, flags: u32, mut visit: impl FnMut(&mut [u8])) -> Result {
        let format = Format::find(self.desc.Format).ok_or_else(|| invalid!("the surfaces' format is not known"))?;
        let size = Piece { area, corner: POINT::default() }.size();
        let row_size = format.row_bytes(size.width) as usize;
        let locked = fetch(|locked| unsafe { self.nine.LockRect(locked, &raw const area, flags) })?;
        for row in 0..format.row_count(size.height) as usize {
            // SAFETY: the lock gives this many rows of this size, and nothing else has them until it ends.
            visit(unsafe {
                std::slice::from_raw_parts_mut(locked.pBits.cast::<u8>().add(row * locked.Pitch as usize), row_size)
            });
        }
        unsafe { self.nine.UnlockRect() }
    }
}

/// The bytes wait in between, since the two surfaces may be one.
fn copy_in_memory(source: &Surface, destination: &Surface, piece: Piece) -> Result {
    let mut bytes = Vec::new();
    source.for_rows(piece.area, D3DLOCK_READONLY, |row| bytes.extend_from_slice(row))?;
    let mut rest = &bytes[..];
    destination.for_rows(piece.destination(), 0, |row| {
        row.copy_from_slice(&rest[..row.len()]);
        rest = &rest[row.len()..];
    })
}

/// To a surface that cannot be locked. `UpdateSurface` takes only a source in `D3DPOOL_SYSTEMMEM`.
fn upload(device: &Device, source: &Surface, destination: &Surface, pieces: &[Piece]) -> Result {
    let is_staged = source.desc.Pool != D3DPOOL_SYSTEMMEM;
    let staging = if is_staged { source.twin_in_memory(device)? } else { source.clone() };
    for &Piece { area, corner } in pieces {
        if is_staged {
            copy_in_memory(source, &staging, Piece { area, corner: POINT { x: area.left, y: area.top } })?;
        }
        unsafe { device.UpdateSurface(staging.nine.as_raw(), &area, destination.nine.as_raw(), &corner) }?;
    }
    Ok(())
}

pub fn copy(device: &Device, source: &Surface, destination: &Surface, pieces: &[Piece]) -> Result {
    if source.desc.Format != destination.desc.Format {
        return Err(invalid!("the two surfaces have different formats"));
    }
    if (source.desc.Usage | destination.desc.Usage) & D3DUSAGE_DEPTHSTENCIL != 0 {
        return Err(invalid!("a depth buffer cannot be copied"));
    }
    for piece in pieces {
        check_holds(&source.desc, "source", piece.area)?;
        check_holds(&destination.desc, "destination", piece.destination())?;
    }

    if source.is_on_gpu() && destination.is_target() && source.nine != destination.nine {
        return pieces.iter().try_for_each(|piece| unsafe {
            device.StretchRect(
                source.nine.as_raw(),
                &piece.area,
                destination.nine.as_raw(),
                &piece.destination(),
                D3DTEXF_NONE,
            )
        });
    }
    let source = source.readable(device)?;
    if !destination.is_lockable() {
        return upload(device, &source, destination, pieces);
    }
    pieces.iter().try_for_each(|&piece| copy_in_memory(&source, destination, piece))
}
