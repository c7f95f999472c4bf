//! Matrices: their arithmetic, and those of objects and cameras.

use std::ptr::{null, null_mut};

use d3d9_wgpu_assets::math::camera::{self, Hand, Window};
use d3d9_wgpu_assets::math::matrix::{self, Transformation, in_space};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_sys::d3dx9::{D3DXMATRIX, D3DXPLANE, D3DXQUATERNION, D3DXVECTOR2, D3DXVECTOR3, D3DXVECTOR4};
use d3d9_wgpu_sys::{HRESULT, invalid};
use glam::{Mat4, Vec2, Vec3, vec3};

use super::values::{answer, load, load_optional, store};

functions! {
    D3DXMatrixTranspose(value: *const D3DXMATRIX) -> D3DXMATRIX = value.transpose();
    D3DXMatrixMultiply(first: *const D3DXMATRIX, second: *const D3DXMATRIX) -> D3DXMATRIX = second * first;
    D3DXMatrixMultiplyTranspose(first: *const D3DXMATRIX, second: *const D3DXMATRIX) -> D3DXMATRIX =
        (second * first).transpose();

    D3DXMatrixScaling(x: f32, y: f32, z: f32) -> D3DXMATRIX = Mat4::from_scale(vec3(x, y, z));
    D3DXMatrixTranslation(x: f32, y: f32, z: f32) -> D3DXMATRIX = Mat4::from_translation(vec3(x, y, z));
    D3DXMatrixRotationX(angle: f32) -> D3DXMATRIX = Mat4::from_rotation_x(angle);
    D3DXMatrixRotationY(angle: f32) -> D3DXMATRIX = Mat4::from_rotation_y(angle);
    D3DXMatrixRotationZ(angle: f32) -> D3DXMATRIX = Mat4::from_rotation_z(angle);
    D3DXMatrixRotationAxis(axis: *const D3DXVECTOR3, angle: f32) -> D3DXMATRIX = matrix::rotation_axis(axis, angle);
    D3DXMatrixRotationQuaternion(rotation: *const D3DXQUATERNION) -> D3DXMATRIX = Mat4::from_quat(rotation);
    D3DXMatrixRotationYawPitchRoll(yaw: f32, pitch: f32, roll: f32) -> D3DXMATRIX =
        matrix::rotation_yaw_pitch_roll(yaw, pitch, roll);
    D3DXMatrixShadow(light: *const D3DXVECTOR4, plane: *const D3DXPLANE) -> D3DXMATRIX = matrix::shadow(light, plane);
    D3DXMatrixReflect(plane: *const D3DXPLANE) -> D3DXMATRIX = matrix::reflect(plane);

    D3DXMatrixLookAtLH(eye: *const D3DXVECTOR3, target: *const D3DXVECTOR3, up: *const D3DXVECTOR3) -> D3DXMATRIX =
        camera::look_at(Hand::Left, eye, target, up);
    D3DXMatrixLookAtRH(eye: *const D3DXVECTOR3, target: *const D3DXVECTOR3, up: *const D3DXVECTOR3) -> D3DXMATRIX =
        camera::look_at(Hand::Right, eye, target, up);
    D3DXMatrixPerspectiveFovLH(fov_y: f32, aspect: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::perspective_fov(Hand::Left, fov_y, aspect, near, far);
    D3DXMatrixPerspectiveFovRH(fov_y: f32, aspect: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::perspective_fov(Hand::Right, fov_y, aspect, near, far);
    D3DXMatrixPerspectiveLH(width: f32, height: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::perspective(Hand::Left, Window::centered(width, height), near, far);
    D3DXMatrixPerspectiveRH(width: f32, height: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::perspective(Hand::Right, Window::centered(width, height), near, far);
    D3DXMatrixPerspectiveOffCenterLH(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::perspective(Hand::Left, Window::between(left, right, bottom, top), near, far);
    D3DXMatrixPerspectiveOffCenterRH(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::perspective(Hand::Right, Window::between(left, right, bottom, top), near, far);
    D3DXMatrixOrthoLH(width: f32, height: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::orthographic(Hand::Left, Window::centered(width, height), near, far);
    D3DXMatrixOrthoRH(width: f32, height: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::orthographic(Hand::Right, Window::centered(width, height), near, far);
    D3DXMatrixOrthoOffCenterLH(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::orthographic(Hand::Left, Window::between(left, right, bottom, top), near, far);
    D3DXMatrixOrthoOffCenterRH(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32) -> D3DXMATRIX =
        camera::orthographic(Hand::Right, Window::between(left, right, bottom, top), near, far);
}

prototypes! {
    D3DXMatrixDeterminant D3DXMatrixInverse D3DXMatrixDecompose D3DXMatrixTransformation D3DXMatrixTransformation2D
    D3DXMatrixAffineTransformation D3DXMatrixAffineTransformation2D
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixDeterminant(matrix: *const D3DXMATRIX) -> f32 {
    // SAFETY: it is NULL or a matrix.
    guard("D3DXMatrixDeterminant", || Ok(Plain(unsafe { load("matrix", matrix) }?.determinant())))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixInverse(
    out: *mut D3DXMATRIX,
    determinant: *mut f32,
    matrix: *const D3DXMATRIX,
) -> *mut D3DXMATRIX {
    // SAFETY: each pointer is NULL or points at a value of its type.
    guard("D3DXMatrixInverse", || unsafe {
        let matrix = load("matrix", matrix)?;
        let Some(inverse) = matrix::inverse(&matrix) else { return Ok(Plain(null_mut())) };
        if !determinant.is_null() {
            store(determinant, matrix.determinant());
        }
        store(out, inverse);
        Ok(Plain(out))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixDecompose(
    scale: *mut D3DXVECTOR3,
    rotation: *mut D3DXQUATERNION,
    translation: *mut D3DXVECTOR3,
    matrix: *const D3DXMATRIX,
) -> HRESULT {
    // SAFETY: each pointer is NULL or points at a value of its type.
    guard("D3DXMatrixDecompose", || unsafe {
        args::required("scale", scale)?;
        args::required("rotation", rotation)?;
        args::required("translation", translation)?;
        let parts = matrix::decompose(&load("matrix", matrix)?);
        store(scale, parts.scale);
        store(translation, parts.translation);
        store(rotation, parts.rotation.ok_or_else(|| invalid!("the matrix shears, so no rotation fits it"))?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixTransformation(
    out: *mut D3DXMATRIX,
    scaling_center: *const D3DXVECTOR3,
    scaling_rotation: *const D3DXQUATERNION,
    scaling: *const D3DXVECTOR3,
    rotation_center: *const D3DXVECTOR3,
    rotation: *const D3DXQUATERNION,
    translation: *const D3DXVECTOR3,
) -> *mut D3DXMATRIX {
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe {
        let scaling = load_optional(scaling);
        let steps = Transformation {
            scaling_center: scaling.and(load_optional(scaling_center)).unwrap_or_default(),
            scaling_rotation: scaling.and(load_optional(scaling_rotation)).map_or(Mat4::IDENTITY, Mat4::from_quat),
            scaling: scaling.unwrap_or(Vec3::ONE),
            rotation_center: load_optional(rotation).and(load_optional(rotation_center)).unwrap_or_default(),
            rotation: load_optional(rotation).map_or(Mat4::IDENTITY, Mat4::from_quat),
            translation: load_optional(translation).unwrap_or_default(),
        };
        answer("D3DXMatrixTransformation", out, || Ok(steps.to_matrix()))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixTransformation2D(
    out: *mut D3DXMATRIX,
    scaling_center: *const D3DXVECTOR2,
    scaling_rotation: f32,
    scaling: *const D3DXVECTOR2,
    rotation_center: *const D3DXVECTOR2,
    rotation: f32,
    translation: *const D3DXVECTOR2,
) -> *mut D3DXMATRIX {
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe {
        let scaling = load_optional(scaling);
        let steps = Transformation {
            scaling_center: in_space(scaling.and(load_optional(scaling_center))),
            scaling_rotation: Mat4::from_rotation_z(scaling.map_or(0.0, |_| scaling_rotation)),
            scaling: scaling.unwrap_or(Vec2::ONE).extend(1.0),
            rotation_center: in_space(load_optional(rotation_center)),
            rotation: Mat4::from_rotation_z(rotation),
            translation: in_space(load_optional(translation)),
        };
        answer("D3DXMatrixTransformation2D", out, || Ok(steps.to_matrix()))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixAffineTransformation(
    out: *mut D3DXMATRIX,
    scaling: f32,
    rotation_center: *const D3DXVECTOR3,
    rotation: *const D3DXQUATERNION,
    translation: *const D3DXVECTOR3,
) -> *mut D3DXMATRIX {
    let scaling = D3DXVECTOR3 { x: scaling, y: scaling, z: scaling };
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe { D3DXMatrixTransformation(out, null(), null(), &scaling, rotation_center, rotation, translation) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXMatrixAffineTransformation2D(
    out: *mut D3DXMATRIX,
    scaling: f32,
    rotation_center: *const D3DXVECTOR2,
    rotation: f32,
    translation: *const D3DXVECTOR2,
) -> *mut D3DXMATRIX {
    let scaling = D3DXVECTOR2 { x: scaling, y: scaling };
    // SAFETY: each pointer is NULL or points at a value of its type.
    unsafe { D3DXMatrixTransformation2D(out, null(), 0.0, &scaling, rotation_center, rotation, translation) }
}
