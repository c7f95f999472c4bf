//! Spherical harmonics. Microsoft's accepts an order outside 2 to 6, and each function does something else with it.

use std::cell::Cell;

use d3d9_wgpu_assets::math::harmonics::{self, Coefficients, CubeProjection, ORDERS};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_safe::{CubeFace, CubeTexture, Object};
use d3d9_wgpu_sys::d3dx9::{D3DXCOLOR, D3DXMATRIX, D3DXVECTOR3};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{HRESULT, IDirect3DCubeTexture9, invalid};

use super::values::load;
use crate::texture::read_colors;

prototypes! {
    D3DXSHAdd D3DXSHScale D3DXSHDot D3DXSHEvalDirection D3DXSHRotate D3DXSHRotateZ D3DXSHMultiply2 D3DXSHMultiply3
    D3DXSHMultiply4 D3DXSHMultiply5 D3DXSHMultiply6 D3DXSHEvalDirectionalLight D3DXSHEvalSphericalLight
    D3DXSHEvalConeLight D3DXSHEvalHemisphereLight D3DXSHProjectCubeMap
}

/// The coefficients of a function, as cells because the arrays of one call may overlap.
///
/// # Safety
/// `function` is NULL or has the coefficients of `order` during `'a`. The cells of an input are only read.
unsafe fn cells<'a>(name: &str, function: *const f32, order: usize) -> Result<&'a [Cell<f32>]> {
    let start = args::required(name, function)?;
    if !start.is_aligned() {
        return Err(invalid!("{name} is not at a multiple of 4 bytes"));
    }
    let count = u16::try_from(order).map_err(|_| invalid!("no array holds the order {order}"))?;
    // SAFETY: the floats are there and aligned, and a cell has the layout of its content.
    Ok(unsafe { std::slice::from_raw_parts(start.as_ptr().cast(), usize::from(count).pow(2)) })
}

/// Writes a function, and zero in any bands that it lacks.
fn fill(out: &[Cell<f32>], function: &Coefficients) {
    for (index, cell) in out.iter().enumerate() {
        cell.set(function.get(index).map_or(0.0, |&coefficient| coefficient as f32));
    }
}

/// Writes the functions of red, green and blue. Only red's output must be given.
///
/// # Safety
/// Each output is NULL or has room for the coefficients of `order`.
unsafe fn store_colors(order: usize, functions: [Coefficients; 3], outputs: [*mut f32; 3]) -> Result {
    args::required("red_out", outputs[0])?;
    for (function, out) in functions.iter().zip(outputs).filter(|(_, out)| !out.is_null()) {
        // SAFETY: the caller's promise.
        fill(unsafe { cells("an output", out, order) }?, function);
    }
    Ok(())
}

/// Writes a light of one colour. An order that cannot be evaluated succeeds, and writes nothing.
///
/// # Safety
/// As for [`store_colors`].
unsafe fn store_light(
    order: u32,
    light: impl FnOnce(usize) -> Coefficients,
    color: [f32; 3],
    outputs: [*mut f32; 3],
) -> Result {
    let order = order as usize;
    if !ORDERS.contains(&order) {
        return Ok(());
    }
    let white = light(order);
    let functions = color.map(|channel| white.map(|coefficient| coefficient * f64::from(channel)));
    // SAFETY: the caller's promise.
    unsafe { store_colors(order, functions, outputs) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHAdd(out: *mut f32, order: u32, a: *const f32, b: *const f32) -> *mut f32 {
    let order = order as usize;
    // SAFETY: each array is NULL or has the coefficients of the order.
    guard("D3DXSHAdd", || unsafe {
        let pairs = cells("a", a, order)?.iter().zip(cells("b", b, order)?);
        for (sum, (a, b)) in cells("out", out, order)?.iter().zip(pairs) {
            sum.set(a.get() + b.get());
        }
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHScale(out: *mut f32, order: u32, function: *const f32, factor: f32) -> *mut f32 {
    let order = order as usize;
    // SAFETY: each array is NULL or has the coefficients of the order.
    guard("D3DXSHScale", || unsafe {
        for (scaled, coefficient) in cells("out", out, order)?.iter().zip(cells("function", function, order)?) {
            scaled.set(coefficient.get() * factor);
        }
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHDot(order: u32, a: *const f32, b: *const f32) -> f32 {
    let order = order.max(1) as usize;
    // SAFETY: each array is NULL or has the coefficients of the order.
    guard("D3DXSHDot", || unsafe {
        let pairs = cells("a", a, order)?.iter().zip(cells("b", b, order)?);
        Ok(Plain(pairs.map(|(a, b)| a.get() * b.get()).sum::<f32>()))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHEvalDirection(out: *mut f32, order: u32, direction: *const D3DXVECTOR3) -> *mut f32 {
    let order = order as usize;
    // SAFETY: each array is NULL or has the coefficients of the order, and the vector is NULL or one.
    guard("D3DXSHEvalDirection", || unsafe {
        if ORDERS.contains(&order) {
            fill(cells("out", out, order)?, &harmonics::evaluate(order, load("direction", direction)?));
        }
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHRotate(
    out: *mut f32,
    order: u32,
    matrix: *const D3DXMATRIX,
    function: *const f32,
) -> *mut f32 {
    let order = if ORDERS.contains(&(order as usize)) { order as usize } else { 1 };
    // SAFETY: each array is NULL or has the coefficients of the order, and the matrix is NULL or one.
    guard("D3DXSHRotate", || unsafe {
        let function = cells("function", function, order)?;
        harmonics::rotate(order, cells("out", out, order)?, &load("matrix", matrix)?, function);
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHRotateZ(out: *mut f32, order: u32, angle: f32, function: *const f32) -> *mut f32 {
    let order = (order as usize).clamp(*ORDERS.start(), *ORDERS.end());
    // SAFETY: each array is NULL or has the coefficients of the order.
    guard("D3DXSHRotateZ", || unsafe {
        harmonics::rotate_z(order, cells("out", out, order)?, angle, cells("function", function, order)?);
        Ok(Plain(out))
    })
}

/// # Safety
/// Each array is NULL or has the coefficients of `order`.
unsafe fn multiply(name: &'static str, order: usize, out: *mut f32, a: *const f32, b: *const f32) -> *mut f32 {
    // SAFETY: the caller's promise.
    guard(name, || unsafe {
        harmonics::multiply(order, cells("out", out, order)?, cells("a", a, order)?, cells("b", b, order)?);
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHMultiply2(out: *mut f32, a: *const f32, b: *const f32) -> *mut f32 {
    // SAFETY: each array is NULL or has the coefficients of this order.
    unsafe { multiply("D3DXSHMultiply2", 2, out, a, b) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHMultiply3(out: *mut f32, a: *const f32, b: *const f32) -> *mut f32 {
    // SAFETY: each array is NULL or has the coefficients of this order.
    unsafe { multiply("D3DXSHMultiply3", 3, out, a, b) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHMultiply4(out: *mut f32, a: *const f32, b: *const f32) -> *mut f32 {
    // SAFETY: each array is NULL or has the coefficients of this order.
    unsafe { multiply("D3DXSHMultiply4", 4, out, a, b) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHMultiply5(out: *mut f32, a: *const f32, b: *const f32) -> *mut f32 {
    // SAFETY: each array is NULL or has the coefficients of this order.
    unsafe { multiply("D3DXSHMultiply5", 5, out, a, b) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHMultiply6(out: *mut f32, a: *const f32, b: *const f32) -> *mut f32 {
    // SAFETY: each array is NULL or has the coefficients of this order.
    unsafe { multiply("D3DXSHMultiply6", 6, out, a, b) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHEvalDirectionalLight(
    order: u32,
    direction: *const D3DXVECTOR3,
    red: f32,
    green: f32,
    blue: f32,
    red_out: *mut f32,
    green_out: *mut f32,
    blue_out: *mut f32,
) -> HRESULT {
    // SAFETY: each array is NULL or has the coefficients of the order, and the vector is NULL or one.
    guard("D3DXSHEvalDirectionalLight", || unsafe {
        let direction = load("direction", direction)?;
        let light = |order| harmonics::directional_light(order, direction);
        store_light(order, light, [red, green, blue], [red_out, green_out, blue_out])
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHEvalSphericalLight(
    order: u32,
    position: *const D3DXVECTOR3,
    radius: f32,
    red: f32,
    green: f32,
    blue: f32,
    red_out: *mut f32,
    green_out: *mut f32,
    blue_out: *mut f32,
) -> HRESULT {
    // SAFETY: each array is NULL or has the coefficients of the order, and the vector is NULL or one.
    guard("D3DXSHEvalSphericalLight", || unsafe {
        let position = load("position", position)?;
        let light = |order| harmonics::spherical_light(order, position, radius);
        store_light(order, light, [red, green, blue], [red_out, green_out, blue_out])
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHEvalConeLight(
    order: u32,
    direction: *const D3DXVECTOR3,
    angle: f32,
    red: f32,
    green: f32,
    blue: f32,
    red_out: *mut f32,
    green_out: *mut f32,
    blue_out: *mut f32,
) -> HRESULT {
    // SAFETY: each array is NULL or has the coefficients of the order, and the vector is NULL or one.
    guard("D3DXSHEvalConeLight", || unsafe {
        let direction = load("direction", direction)?;
        let light = |order| harmonics::cone_light(order, direction, angle);
        store_light(order, light, [red, green, blue], [red_out, green_out, blue_out])
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHEvalHemisphereLight(
    order: u32,
    direction: *const D3DXVECTOR3,
    top: D3DXCOLOR,
    bottom: D3DXCOLOR,
    red_out: *mut f32,
    green_out: *mut f32,
    blue_out: *mut f32,
) -> HRESULT {
    // SAFETY: each array is NULL or has the coefficients of the order, and the vector is NULL or one.
    guard("D3DXSHEvalHemisphereLight", || unsafe {
        let direction = load("direction", direction)?;
        let channels = [(top.r, bottom.r), (top.g, bottom.g), (top.b, bottom.b)];
        let functions = channels.map(|(top, bottom)| harmonics::hemisphere_light(direction, top, bottom));
        store_colors(order as usize, functions, [red_out, green_out, blue_out])
    })
}

fn project(order: usize, texture: &CubeTexture) -> Result<[Coefficients; 3]> {
    if !ORDERS.contains(&order) {
        return Err(invalid!("the order is {order}, and not from 2 to 6"));
    }
    let edge = texture.level_desc(0)?.width as usize;
    let mut projection = CubeProjection::new(order);
    for (index, face) in CubeFace::ALL.into_iter().enumerate() {
        let texels = read_colors(&texture.cube_map_surface(face, 0)?)?;
        projection.add_face(index, edge, bytemuck::cast_slice(&texels));
    }
    Ok(projection.finish())
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSHProjectCubeMap(
    order: u32,
    texture: *mut IDirect3DCubeTexture9,
    red_out: *mut f32,
    green_out: *mut f32,
    blue_out: *mut f32,
) -> HRESULT {
    // SAFETY: the texture is NULL or alive, and each array is NULL or has the coefficients of the order.
    guard("D3DXSHProjectCubeMap", || unsafe {
        let texture = CubeTexture::from_borrowed(texture).ok_or_else(|| args::null("pCubeMap"))?;
        store_colors(order as usize, project(order as usize, &texture)?, [red_out, green_out, blue_out])
    })
}
