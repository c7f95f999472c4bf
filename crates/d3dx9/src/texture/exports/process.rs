//! Computing a texture's levels: by a function, from the level above, or as normals.

use std::ffi::c_void;

use d3d9_wgpu_assets::image::normals::NormalMap;
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::{D3DXVECTOR4, LPD3DXFILL2D, LPD3DXFILL3D};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::arguments::{self, object};
use crate::texture::{AnyTexture, compute_normal_map, fill, filter_texture};

prototypes! {
    D3DXFillTexture D3DXFillCubeTexture D3DXFillVolumeTexture D3DXFilterTexture D3DXComputeNormalMap
}

/// `LPD3DXFILL2D` or `LPD3DXFILL3D`.
type FillFunction<Vector> =
    Option<unsafe extern "system" fn(*mut D3DXVECTOR4, *const Vector, *const Vector, *mut c_void)>;

/// # Safety
/// `function` is NULL or can be called with `data`, and a `Vector` is at most three floats.
unsafe fn fill_by<Vector>(texture: &AnyTexture, function: FillFunction<Vector>, data: *mut c_void) -> Result {
    let function = function.ok_or_else(|| args::null("pFunction"))?;
    fill(texture, |place| {
        let mut color = [0.0; 4];
        // SAFETY: the caller's promise, and each vector is an array of enough floats.
        unsafe { function(color.as_mut_ptr().cast(), place.center.as_ptr().cast(), place.size.as_ptr().cast(), data) };
        color
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFillTexture(
    texture: *mut IDirect3DTexture9,
    function: LPD3DXFILL2D,
    data: *mut c_void,
) -> HRESULT {
    guard("D3DXFillTexture", || unsafe { fill_by(&AnyTexture::Flat(object("pTexture", texture)?), function, data) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFillCubeTexture(
    texture: *mut IDirect3DCubeTexture9,
    function: LPD3DXFILL3D,
    data: *mut c_void,
) -> HRESULT {
    guard("D3DXFillCubeTexture", || unsafe { fill_by(&AnyTexture::Cube(object("pTexture", texture)?), function, data) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFillVolumeTexture(
    texture: *mut IDirect3DVolumeTexture9,
    function: LPD3DXFILL3D,
    data: *mut c_void,
) -> HRESULT {
    guard("D3DXFillVolumeTexture", || unsafe {
        fill_by(&AnyTexture::Volume(object("pTexture", texture)?), function, data)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFilterTexture(
    texture: *mut IDirect3DBaseTexture9,
    palette: *const PALETTEENTRY,
    source_level: u32,
    filter: u32,
) -> HRESULT {
    guard("D3DXFilterTexture", || unsafe {
        let texture = AnyTexture::from_base(&object("pTexture", texture)?)?;
        filter_texture(&texture, arguments::palette(palette).as_ref(), source_level, filter)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeNormalMap(
    normals: *mut IDirect3DTexture9,
    heights: *mut IDirect3DTexture9,
    palette: *const PALETTEENTRY,
    flags: u32,
    channel: u32,
    amplitude: f32,
) -> HRESULT {
    guard("D3DXComputeNormalMap", || unsafe {
        let normals = AnyTexture::Flat(object("pTexture", normals)?);
        let heights = AnyTexture::Flat(object("pSrcTexture", heights)?);
        let map = NormalMap::from_bits(flags, channel, amplitude)?;
        compute_normal_map(&normals, &heights, arguments::palette(palette).as_ref(), &map)
    })
}
