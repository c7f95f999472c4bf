//! Quaternions. As with matrices, D3DX's product applies its left factor first.

use d3d9_wgpu_assets::math::quaternion;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::{D3DXMATRIX, D3DXQUATERNION, D3DXVECTOR3};

use super::values::{load, store};

functions! {
    D3DXQuaternionRotationMatrix(matrix: *const D3DXMATRIX) -> D3DXQUATERNION = quaternion::from_matrix(&matrix);
    D3DXQuaternionRotationAxis(axis: *const D3DXVECTOR3, angle: f32) -> D3DXQUATERNION =
        quaternion::from_axis(axis, angle);
    D3DXQuaternionRotationYawPitchRoll(yaw: f32, pitch: f32, roll: f32) -> D3DXQUATERNION =
        quaternion::from_yaw_pitch_roll(yaw, pitch, roll);
    D3DXQuaternionMultiply(first: *const D3DXQUATERNION, second: *const D3DXQUATERNION) -> D3DXQUATERNION =
        quaternion::multiply(first, second);
    D3DXQuaternionNormalize(value: *const D3DXQUATERNION) -> D3DXQUATERNION = quaternion::normalize(value);
    D3DXQuaternionInverse(value: *const D3DXQUATERNION) -> D3DXQUATERNION = quaternion::inverse(value);
    D3DXQuaternionLn(value: *const D3DXQUATERNION) -> D3DXQUATERNION = quaternion::ln(value);
    D3DXQuaternionExp(value: *const D3DXQUATERNION) -> D3DXQUATERNION = quaternion::exp(value);
    D3DXQuaternionSlerp(start: *const D3DXQUATERNION, end: *const D3DXQUATERNION, amount: f32) -> D3DXQUATERNION =
        quaternion::slerp(start, end, amount);
    D3DXQuaternionSquad(
        start: *const D3DXQUATERNION,
        start_control: *const D3DXQUATERNION,
        end_control: *const D3DXQUATERNION,
        end: *const D3DXQUATERNION,
        amount: f32
    ) -> D3DXQUATERNION = quaternion::squad(start, start_control, end_control, end, amount);
    D3DXQuaternionBaryCentric(
        a: *const D3DXQUATERNION, b: *const D3DXQUATERNION, c: *const D3DXQUATERNION, toward_b: f32, toward_c: f32
    ) -> D3DXQUATERNION = quaternion::barycentric(a, b, c, toward_b, toward_c);
}

prototypes!(D3DXQuaternionToAxisAngle D3DXQuaternionSquadSetup);

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXQuaternionToAxisAngle(
    rotation: *const D3DXQUATERNION,
    axis: *mut D3DXVECTOR3,
    angle: *mut f32,
) {
    // SAFETY: each pointer is NULL or points at a value of its type.
    guard("D3DXQuaternionToAxisAngle", || unsafe {
        let rotation = load("rotation", rotation)?;
        store(axis, rotation.xyz());
        store(angle, quaternion::angle(rotation));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXQuaternionSquadSetup(
    start_control: *mut D3DXQUATERNION,
    end_control: *mut D3DXQUATERNION,
    end_out: *mut D3DXQUATERNION,
    before: *const D3DXQUATERNION,
    start: *const D3DXQUATERNION,
    end: *const D3DXQUATERNION,
    after: *const D3DXQUATERNION,
) {
    // SAFETY: each pointer is NULL or points at a value of its type.
    guard("D3DXQuaternionSquadSetup", || unsafe {
        let squad = quaternion::squad_setup(
            load("before", before)?,
            load("start", start)?,
            load("end", end)?,
            load("after", after)?,
        );
        store(start_control, squad.start_control);
        store(end_control, squad.end_control);
        store(end_out, squad.end);
        Ok(())
    })
}
