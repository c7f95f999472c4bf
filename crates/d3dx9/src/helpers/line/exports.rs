//! The methods of `ID3DXLine`.

use d3d9_wgpu_com::boxed::{AddRef, Class, QueryInterface, Release};
use d3d9_wgpu_com::guard::Plain;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::Result;
use d3d9_wgpu_sys::d3dx9::{D3DXMATRIX, D3DXVECTOR2, D3DXVECTOR3, ID3DXLine, ID3DXLineVtbl};
use d3d9_wgpu_sys::{BOOL, D3DCOLOR, HRESULT, IDirect3DDevice9, invalid};
use glam::{Vec2, Vec3};
use once_cell::sync::Lazy;

use super::Line;
use crate::helpers::{Helper, This, create, get_device, method};
use crate::math::values::load;

prototypes!(D3DXCreateLine);

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateLine(device: *mut IDirect3DDevice9, line: *mut *mut ID3DXLine) -> HRESULT {
    unsafe { create("D3DXCreateLine", device, line, |_| Ok(Line::default())) }
}

fn positive(name: &str, value: f32) -> Result<f32> {
    if value > 0.0 { Ok(value) } else { Err(invalid!("{name} is {value}, and not above 0")) }
}

// SAFETY: the vtable is the interface's, and its functions take a `This<Line>`.
unsafe impl Class for Helper<Line> {
    type Interface = ID3DXLine;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXLineVtbl: {
                GetDevice Begin Draw DrawTransform SetPattern GetPattern SetPatternScale GetPatternScale SetWidth
                GetWidth SetAntialias GetAntialias SetGLLines GetGLLines End OnLostDevice OnResetDevice
            })
        });
        *VTABLE
    }
}

unsafe extern "C" fn GetDevice(this: This<Line>, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    unsafe { get_device(this, device) }
}

unsafe extern "C" fn Begin(this: This<Line>) -> HRESULT {
    unsafe { method("Begin", this, |line, device| line.begin(device)) }
}

unsafe extern "C" fn Draw(this: This<Line>, points: *const D3DXVECTOR2, count: u32, color: D3DCOLOR) -> HRESULT {
    unsafe {
        method("Draw", this, |line, device| {
            let points = args::slice("pVertexList", points.cast::<Vec2>(), count as usize)?;
            let points: Vec<Vec3> = points.iter().map(|point| point.extend(0.0)).collect();
            line.draw(device, &points, color)
        })
    }
}

unsafe extern "C" fn DrawTransform(
    this: This<Line>,
    points: *const D3DXVECTOR3,
    count: u32,
    transform: *const D3DXMATRIX,
    color: D3DCOLOR,
) -> HRESULT {
    unsafe {
        method("DrawTransform", this, |line, device| {
            let points = args::slice("pVertexList", points.cast::<Vec3>(), count as usize)?;
            line.draw_transformed(device, &points, load("pTransform", transform)?, color)
        })
    }
}

unsafe extern "C" fn End(this: This<Line>) -> HRESULT {
    unsafe { method("End", this, |line, _| line.end()) }
}

unsafe extern "C" fn SetPattern(this: This<Line>, pattern: u32) -> HRESULT {
    unsafe { method("SetPattern", this, |line, _| line.pen_mut().map(|pen| pen.pattern = pattern)) }
}

unsafe extern "C" fn GetPattern(this: This<Line>) -> u32 {
    unsafe { method("GetPattern", this, |line, _| Ok(Plain(line.pen.pattern))) }
}

unsafe extern "C" fn SetPatternScale(this: This<Line>, scale: f32) -> HRESULT {
    unsafe {
        method("SetPatternScale", this, |line, _| {
            line.pen_mut()?.pattern_scale = positive("fPatternScale", scale)?;
            Ok(())
        })
    }
}

unsafe extern "C" fn GetPatternScale(this: This<Line>) -> f32 {
    unsafe { method("GetPatternScale", this, |line, _| Ok(Plain(line.pen.pattern_scale))) }
}

unsafe extern "C" fn SetWidth(this: This<Line>, width: f32) -> HRESULT {
    unsafe {
        method("SetWidth", this, |line, _| {
            line.pen_mut()?.width = positive("fWidth", width)?;
            Ok(())
        })
    }
}

unsafe extern "C" fn GetWidth(this: This<Line>) -> f32 {
    unsafe { method("GetWidth", this, |line, _| Ok(Plain(line.pen.width))) }
}

unsafe extern "C" fn SetAntialias(this: This<Line>, antialias: BOOL) -> HRESULT {
    unsafe { method("SetAntialias", this, |line, _| line.pen_mut().map(|pen| pen.is_antialiased = antialias != 0)) }
}

unsafe extern "C" fn GetAntialias(this: This<Line>) -> BOOL {
    unsafe { method("GetAntialias", this, |line, _| Ok(Plain(BOOL::from(line.pen.is_antialiased)))) }
}

unsafe extern "C" fn SetGLLines(this: This<Line>, like_opengl: BOOL) -> HRESULT {
    unsafe { method("SetGLLines", this, |line, _| line.pen_mut().map(|pen| pen.is_like_opengl = like_opengl != 0)) }
}

unsafe extern "C" fn GetGLLines(this: This<Line>) -> BOOL {
    unsafe { method("GetGLLines", this, |line, _| Ok(Plain(BOOL::from(line.pen.is_like_opengl)))) }
}

unsafe extern "C" fn OnLostDevice(this: This<Line>) -> HRESULT {
    unsafe {
        method("OnLostDevice", this, |line, _| {
            line.has_begun = false;
            line.resources = None;
            Ok(())
        })
    }
}

unsafe extern "C" fn OnResetDevice(this: This<Line>) -> HRESULT {
    unsafe {
        method("OnResetDevice", this, |line, _| {
            line.has_begun = false;
            Ok(())
        })
    }
}
