//! Vectors, and what else is a few floats in a row: planes, colours and half floats.

use d3d9_wgpu_assets::math::camera::Projection;
use d3d9_wgpu_assets::math::{color, float16, plane, vector};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_sys::D3DVIEWPORT9;
use d3d9_wgpu_sys::d3dx9::{D3DXCOLOR, D3DXFLOAT16, D3DXMATRIX, D3DXPLANE, D3DXVECTOR2, D3DXVECTOR3, D3DXVECTOR4};
use glam::{Mat4, Vec4Swizzles};

use super::values::{Arrays, answer, load, load_optional, store};

functions! {
    D3DXVec2Normalize(value: *const D3DXVECTOR2) -> D3DXVECTOR2 = vector::normalize(value);
    D3DXVec2Hermite(
        start: *const D3DXVECTOR2,
        start_tangent: *const D3DXVECTOR2,
        end: *const D3DXVECTOR2,
        end_tangent: *const D3DXVECTOR2,
        amount: f32
    ) -> D3DXVECTOR2 = vector::hermite(start, start_tangent, end, end_tangent, amount);
    D3DXVec2CatmullRom(
        before: *const D3DXVECTOR2,
        start: *const D3DXVECTOR2,
        end: *const D3DXVECTOR2,
        after: *const D3DXVECTOR2,
        amount: f32
    ) -> D3DXVECTOR2 = vector::catmull_rom(before, start, end, after, amount);
    D3DXVec2BaryCentric(
        a: *const D3DXVECTOR2, b: *const D3DXVECTOR2, c: *const D3DXVECTOR2, toward_b: f32, toward_c: f32
    ) -> D3DXVECTOR2 = vector::barycentric(a, b, c, toward_b, toward_c);

    D3DXVec3Normalize(value: *const D3DXVECTOR3) -> D3DXVECTOR3 = vector::normalize(value);
    D3DXVec3Hermite(
        start: *const D3DXVECTOR3,
        start_tangent: *const D3DXVECTOR3,
        end: *const D3DXVECTOR3,
        end_tangent: *const D3DXVECTOR3,
        amount: f32
    ) -> D3DXVECTOR3 = vector::hermite(start, start_tangent, end, end_tangent, amount);
    D3DXVec3CatmullRom(
        before: *const D3DXVECTOR3,
        start: *const D3DXVECTOR3,
        end: *const D3DXVECTOR3,
        after: *const D3DXVECTOR3,
        amount: f32
    ) -> D3DXVECTOR3 = vector::catmull_rom(before, start, end, after, amount);
    D3DXVec3BaryCentric(
        a: *const D3DXVECTOR3, b: *const D3DXVECTOR3, c: *const D3DXVECTOR3, toward_b: f32, toward_c: f32
    ) -> D3DXVECTOR3 = vector::barycentric(a, b, c, toward_b, toward_c);

    D3DXVec4Normalize(value: *const D3DXVECTOR4) -> D3DXVECTOR4 = vector::normalize(value);
    D3DXVec4Hermite(
        start: *const D3DXVECTOR4,
        start_tangent: *const D3DXVECTOR4,
        end: *const D3DXVECTOR4,
        end_tangent: *const D3DXVECTOR4,
        amount: f32
    ) -> D3DXVECTOR4 = vector::hermite(start, start_tangent, end, end_tangent, amount);
    D3DXVec4CatmullRom(
        before: *const D3DXVECTOR4,
        start: *const D3DXVECTOR4,
        end: *const D3DXVECTOR4,
        after: *const D3DXVECTOR4,
        amount: f32
    ) -> D3DXVECTOR4 = vector::catmull_rom(before, start, end, after, amount);
    D3DXVec4BaryCentric(
        a: *const D3DXVECTOR4, b: *const D3DXVECTOR4, c: *const D3DXVECTOR4, toward_b: f32, toward_c: f32
    ) -> D3DXVECTOR4 = vector::barycentric(a, b, c, toward_b, toward_c);
    D3DXVec4Cross(a: *const D3DXVECTOR4, b: *const D3DXVECTOR4, c: *const D3DXVECTOR4) -> D3DXVECTOR4 =
        vector::cross4(a, b, c);

    D3DXPlaneNormalize(value: *const D3DXPLANE) -> D3DXPLANE = plane::normalize(value);
    D3DXPlaneFromPoints(a: *const D3DXVECTOR3, b: *const D3DXVECTOR3, c: *const D3DXVECTOR3) -> D3DXPLANE =
        plane::from_points(a, b, c);

    D3DXColorAdjustSaturation(value: *const D3DXCOLOR, saturation: f32) -> D3DXCOLOR =
        color::adjust_saturation(value, saturation);
    D3DXColorAdjustContrast(value: *const D3DXCOLOR, contrast: f32) -> D3DXCOLOR =
        color::adjust_contrast(value, contrast);
}

arrays! {
    D3DXVec2Transform, D3DXVec2TransformArray(D3DXVECTOR2) -> D3DXVECTOR4 = vector::transform2;
    D3DXVec2TransformCoord, D3DXVec2TransformCoordArray(D3DXVECTOR2) -> D3DXVECTOR2 = vector::transform_coord2;
    D3DXVec2TransformNormal, D3DXVec2TransformNormalArray(D3DXVECTOR2) -> D3DXVECTOR2 =
        |normal, matrix| vector::transform_normal2(normal, matrix).xy();
    D3DXVec3Transform, D3DXVec3TransformArray(D3DXVECTOR3) -> D3DXVECTOR4 = vector::transform3;
    D3DXVec3TransformCoord, D3DXVec3TransformCoordArray(D3DXVECTOR3) -> D3DXVECTOR3 = vector::transform_coord3;
    D3DXVec3TransformNormal, D3DXVec3TransformNormalArray(D3DXVECTOR3) -> D3DXVECTOR3 =
        |normal, matrix| vector::transform_normal3(normal, matrix).xyz();
    D3DXVec4Transform, D3DXVec4TransformArray(D3DXVECTOR4) -> D3DXVECTOR4 =
        |vector, matrix| Mat4::mul_vec4(matrix, vector);
    D3DXPlaneTransform, D3DXPlaneTransformArray(D3DXPLANE) -> D3DXPLANE = |plane, matrix| Mat4::mul_vec4(matrix, plane);
}

prototypes! {
    D3DXVec3Project D3DXVec3ProjectArray D3DXVec3Unproject D3DXVec3UnprojectArray D3DXPlaneFromPointNormal
    D3DXPlaneIntersectLine D3DXFresnelTerm D3DXFloat32To16Array D3DXFloat16To32Array
}

/// The matrices applied in turn, and then the viewport. Any may be left out.
///
/// # Safety
/// Each pointer is NULL or points at a value of its type.
unsafe fn joined(viewport: *const D3DVIEWPORT9, matrices: [*const D3DXMATRIX; 3]) -> Projection {
    // SAFETY: the caller's promise.
    unsafe {
        let given = matrices.into_iter().filter_map(|matrix| load_optional(matrix));
        let to_clip_space = given.reduce(|first, second| second * first).unwrap_or_default();
        Projection { to_clip_space, viewport: args::optional(viewport) }
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXVec3Project(
    out: *mut D3DXVECTOR3,
    point: *const D3DXVECTOR3,
    viewport: *const D3DVIEWPORT9,
    projection: *const D3DXMATRIX,
    view: *const D3DXMATRIX,
    world: *const D3DXMATRIX,
) -> *mut D3DXVECTOR3 {
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe {
        Arrays::packed(out, point, 1)
            .map("D3DXVec3Project", || Ok(joined(viewport, [world, view, projection]).to_screen()))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXVec3ProjectArray(
    out: *mut D3DXVECTOR3,
    out_stride: u32,
    values: *const D3DXVECTOR3,
    stride: u32,
    viewport: *const D3DVIEWPORT9,
    projection: *const D3DXMATRIX,
    view: *const D3DXMATRIX,
    world: *const D3DXMATRIX,
    count: u32,
) -> *mut D3DXVECTOR3 {
    let arrays = Arrays { out, out_stride, values, stride, count };
    // SAFETY: each array is NULL or has `count` items at its stride, and each other pointer is NULL or has its value.
    unsafe { arrays.map("D3DXVec3ProjectArray", || Ok(joined(viewport, [world, view, projection]).to_screen())) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXVec3Unproject(
    out: *mut D3DXVECTOR3,
    point: *const D3DXVECTOR3,
    viewport: *const D3DVIEWPORT9,
    projection: *const D3DXMATRIX,
    view: *const D3DXMATRIX,
    world: *const D3DXMATRIX,
) -> *mut D3DXVECTOR3 {
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe {
        Arrays::packed(out, point, 1)
            .map("D3DXVec3Unproject", || Ok(joined(viewport, [world, view, projection]).from_screen()))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXVec3UnprojectArray(
    out: *mut D3DXVECTOR3,
    out_stride: u32,
    values: *const D3DXVECTOR3,
    stride: u32,
    viewport: *const D3DVIEWPORT9,
    projection: *const D3DXMATRIX,
    view: *const D3DXMATRIX,
    world: *const D3DXMATRIX,
    count: u32,
) -> *mut D3DXVECTOR3 {
    let arrays = Arrays { out, out_stride, values, stride, count };
    // SAFETY: each array is NULL or has `count` items at its stride, and each other pointer is NULL or has its value.
    unsafe { arrays.map("D3DXVec3UnprojectArray", || Ok(joined(viewport, [world, view, projection]).from_screen())) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXPlaneFromPointNormal(
    out: *mut D3DXPLANE,
    point: *const D3DXVECTOR3,
    normal: *const D3DXVECTOR3,
) -> *mut D3DXPLANE {
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe {
        answer("D3DXPlaneFromPointNormal", out, || {
            let normal = load("normal", normal)?;
            args::required("point", point)?;
            // Microsoft's writes the normal before it reads the point, which shows if the point is the output.
            store(out.cast::<D3DXVECTOR3>(), normal);
            Ok(plane::from_point_normal(load("point", point)?, normal))
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXPlaneIntersectLine(
    out: *mut D3DXVECTOR3,
    plane: *const D3DXPLANE,
    a: *const D3DXVECTOR3,
    b: *const D3DXVECTOR3,
) -> *mut D3DXVECTOR3 {
    // SAFETY: each pointer is NULL or points at a value of its type.
    guard("D3DXPlaneIntersectLine", || unsafe {
        let Some(point) = plane::intersect_line(load("plane", plane)?, load("a", a)?, load("b", b)?) else {
            return Ok(Plain(std::ptr::null_mut()));
        };
        store(out, point);
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFresnelTerm(cosine: f32, refraction_index: f32) -> f32 {
    color::fresnel_term(cosine, refraction_index)
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFloat32To16Array(
    out: *mut D3DXFLOAT16,
    values: *const f32,
    count: u32,
) -> *mut D3DXFLOAT16 {
    // SAFETY: each array is NULL or has `count` items.
    unsafe { Arrays::packed(out, values, count).map("D3DXFloat32To16Array", || Ok(float16::narrow)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFloat16To32Array(out: *mut f32, values: *const D3DXFLOAT16, count: u32) -> *mut f32 {
    // SAFETY: each array is NULL or has `count` items.
    unsafe { Arrays::packed(out, values, count).map("D3DXFloat16To32Array", || Ok(float16::widen)) }
}
