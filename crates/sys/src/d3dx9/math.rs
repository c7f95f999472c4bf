// @generated from include/d3dx9math.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DX_PI: f64 = 3.141592654;
pub const D3DX_1BYPI: f64 = 0.318309886;
pub const D3DX_16F_DIG: u32 = 3;
pub const D3DX_16F_MANT_DIG: u32 = 11;
pub const D3DX_16F_MAX_10_EXP: u32 = 4;
pub const D3DX_16F_MAX_EXP: u32 = 15;
pub const D3DX_16F_RADIX: u32 = 2;
pub const D3DX_16F_ROUNDS: u32 = 1;
pub const D3DXSH_MINORDER: u32 = 2;
pub const D3DXSH_MAXORDER: u32 = 6;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXFLOAT16 {
    pub value: WORD,
}
pub type LPD3DXFLOAT16 = *mut D3DXFLOAT16;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXVECTOR2 {
    pub x: FLOAT,
    pub y: FLOAT,
}
pub type LPD3DXVECTOR2 = *mut D3DXVECTOR2;
pub type D3DXVECTOR3 = D3DVECTOR;
pub type LPD3DXVECTOR3 = *mut D3DVECTOR;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXVECTOR4 {
    pub x: FLOAT,
    pub y: FLOAT,
    pub z: FLOAT,
    pub w: FLOAT,
}
pub type LPD3DXVECTOR4 = *mut D3DXVECTOR4;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXVECTOR2_16F {
    pub x: D3DXFLOAT16,
    pub y: D3DXFLOAT16,
}
pub type LPD3DXVECTOR2_16F = *mut D3DXVECTOR2_16F;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXVECTOR3_16F {
    pub x: D3DXFLOAT16,
    pub y: D3DXFLOAT16,
    pub z: D3DXFLOAT16,
}
pub type LPD3DXVECTOR3_16F = *mut D3DXVECTOR3_16F;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXVECTOR4_16F {
    pub x: D3DXFLOAT16,
    pub y: D3DXFLOAT16,
    pub z: D3DXFLOAT16,
    pub w: D3DXFLOAT16,
}
pub type LPD3DXVECTOR4_16F = *mut D3DXVECTOR4_16F;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXQUATERNION {
    pub x: FLOAT,
    pub y: FLOAT,
    pub z: FLOAT,
    pub w: FLOAT,
}
pub type LPD3DXQUATERNION = *mut D3DXQUATERNION;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXPLANE {
    pub a: FLOAT,
    pub b: FLOAT,
    pub c: FLOAT,
    pub d: FLOAT,
}
pub type LPD3DXPLANE = *mut D3DXPLANE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct D3DXCOLOR {
    pub r: FLOAT,
    pub g: FLOAT,
    pub b: FLOAT,
    pub a: FLOAT,
}
pub type LPD3DXCOLOR = *mut D3DXCOLOR;
pub type D3DXMATRIX = D3DMATRIX;
pub type LPD3DXMATRIX = *mut D3DMATRIX;
pub type LPD3DXMATRIXSTACK = *mut ID3DXMatrixStack;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXMatrixStack {
    pub lpVtbl: *const ID3DXMatrixStackVtbl,
}
impl Default for ID3DXMatrixStack {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXMatrixStackVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXMatrixStack,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMatrixStack) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMatrixStack) -> ULONG>,
    pub Pop: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMatrixStack) -> HRESULT>,
    pub Push: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMatrixStack) -> HRESULT>,
    pub LoadIdentity: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMatrixStack) -> HRESULT>,
    pub LoadMatrix: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, matrix: *const D3DXMATRIX) -> HRESULT,
    >,
    pub MultMatrix: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, matrix: *const D3DXMATRIX) -> HRESULT,
    >,
    pub MultMatrixLocal: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, matrix: *const D3DXMATRIX) -> HRESULT,
    >,
    pub RotateAxis: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, axis: *const D3DXVECTOR3, angle: FLOAT) -> HRESULT,
    >,
    pub RotateAxisLocal: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, axis: *const D3DXVECTOR3, angle: FLOAT) -> HRESULT,
    >,
    pub RotateYawPitchRoll: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, yaw: FLOAT, pitch: FLOAT, roll: FLOAT) -> HRESULT,
    >,
    pub RotateYawPitchRollLocal: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, yaw: FLOAT, pitch: FLOAT, roll: FLOAT) -> HRESULT,
    >,
    pub Scale: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, x: FLOAT, y: FLOAT, z: FLOAT) -> HRESULT,
    >,
    pub ScaleLocal: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, x: FLOAT, y: FLOAT, z: FLOAT) -> HRESULT,
    >,
    pub Translate: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, x: FLOAT, y: FLOAT, z: FLOAT) -> HRESULT,
    >,
    pub TranslateLocal: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMatrixStack, x: FLOAT, y: FLOAT, z: FLOAT) -> HRESULT,
    >,
    pub GetTop: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMatrixStack) -> *mut D3DXMATRIX>,
}
unsafe extern "system" {
    pub fn D3DXCreateMatrixStack(flags: DWORD, stack: *mut *mut ID3DXMatrixStack) -> HRESULT;
    pub fn D3DXFloat32To16Array(out: *mut D3DXFLOAT16, values: *const FLOAT, count: UINT) -> *mut D3DXFLOAT16;
    pub fn D3DXFloat16To32Array(out: *mut FLOAT, values: *const D3DXFLOAT16, count: UINT) -> *mut FLOAT;
    pub fn D3DXVec2Normalize(out: *mut D3DXVECTOR2, vector: *const D3DXVECTOR2) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2Hermite(
        out: *mut D3DXVECTOR2,
        start: *const D3DXVECTOR2,
        start_tangent: *const D3DXVECTOR2,
        end: *const D3DXVECTOR2,
        end_tangent: *const D3DXVECTOR2,
        amount: FLOAT,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2CatmullRom(
        out: *mut D3DXVECTOR2,
        before: *const D3DXVECTOR2,
        start: *const D3DXVECTOR2,
        end: *const D3DXVECTOR2,
        after: *const D3DXVECTOR2,
        amount: FLOAT,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2BaryCentric(
        out: *mut D3DXVECTOR2,
        a: *const D3DXVECTOR2,
        b: *const D3DXVECTOR2,
        c: *const D3DXVECTOR2,
        toward_b: FLOAT,
        toward_c: FLOAT,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2Transform(
        out: *mut D3DXVECTOR4,
        vector: *const D3DXVECTOR2,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec2TransformArray(
        out: *mut D3DXVECTOR4,
        out_stride: UINT,
        vectors: *const D3DXVECTOR2,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec2TransformCoord(
        out: *mut D3DXVECTOR2,
        vector: *const D3DXVECTOR2,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2TransformCoordArray(
        out: *mut D3DXVECTOR2,
        out_stride: UINT,
        vectors: *const D3DXVECTOR2,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2TransformNormal(
        out: *mut D3DXVECTOR2,
        vector: *const D3DXVECTOR2,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec2TransformNormalArray(
        out: *mut D3DXVECTOR2,
        out_stride: UINT,
        vectors: *const D3DXVECTOR2,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR2;
    pub fn D3DXVec3Normalize(out: *mut D3DXVECTOR3, vector: *const D3DXVECTOR3) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3Hermite(
        out: *mut D3DXVECTOR3,
        start: *const D3DXVECTOR3,
        start_tangent: *const D3DXVECTOR3,
        end: *const D3DXVECTOR3,
        end_tangent: *const D3DXVECTOR3,
        amount: FLOAT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3CatmullRom(
        out: *mut D3DXVECTOR3,
        before: *const D3DXVECTOR3,
        start: *const D3DXVECTOR3,
        end: *const D3DXVECTOR3,
        after: *const D3DXVECTOR3,
        amount: FLOAT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3BaryCentric(
        out: *mut D3DXVECTOR3,
        a: *const D3DXVECTOR3,
        b: *const D3DXVECTOR3,
        c: *const D3DXVECTOR3,
        toward_b: FLOAT,
        toward_c: FLOAT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3Transform(
        out: *mut D3DXVECTOR4,
        vector: *const D3DXVECTOR3,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec3TransformArray(
        out: *mut D3DXVECTOR4,
        out_stride: UINT,
        vectors: *const D3DXVECTOR3,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec3TransformCoord(
        out: *mut D3DXVECTOR3,
        vector: *const D3DXVECTOR3,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3TransformCoordArray(
        out: *mut D3DXVECTOR3,
        out_stride: UINT,
        vectors: *const D3DXVECTOR3,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3TransformNormal(
        out: *mut D3DXVECTOR3,
        vector: *const D3DXVECTOR3,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3TransformNormalArray(
        out: *mut D3DXVECTOR3,
        out_stride: UINT,
        vectors: *const D3DXVECTOR3,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3Project(
        out: *mut D3DXVECTOR3,
        point: *const D3DXVECTOR3,
        viewport: *const D3DVIEWPORT9,
        projection: *const D3DXMATRIX,
        view: *const D3DXMATRIX,
        world: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3ProjectArray(
        out: *mut D3DXVECTOR3,
        out_stride: UINT,
        points: *const D3DXVECTOR3,
        stride: UINT,
        viewport: *const D3DVIEWPORT9,
        projection: *const D3DXMATRIX,
        view: *const D3DXMATRIX,
        world: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3Unproject(
        out: *mut D3DXVECTOR3,
        point: *const D3DXVECTOR3,
        viewport: *const D3DVIEWPORT9,
        projection: *const D3DXMATRIX,
        view: *const D3DXMATRIX,
        world: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec3UnprojectArray(
        out: *mut D3DXVECTOR3,
        out_stride: UINT,
        points: *const D3DXVECTOR3,
        stride: UINT,
        viewport: *const D3DVIEWPORT9,
        projection: *const D3DXMATRIX,
        view: *const D3DXMATRIX,
        world: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXVec4Normalize(out: *mut D3DXVECTOR4, vector: *const D3DXVECTOR4) -> *mut D3DXVECTOR4;
    pub fn D3DXVec4Hermite(
        out: *mut D3DXVECTOR4,
        start: *const D3DXVECTOR4,
        start_tangent: *const D3DXVECTOR4,
        end: *const D3DXVECTOR4,
        end_tangent: *const D3DXVECTOR4,
        amount: FLOAT,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec4CatmullRom(
        out: *mut D3DXVECTOR4,
        before: *const D3DXVECTOR4,
        start: *const D3DXVECTOR4,
        end: *const D3DXVECTOR4,
        after: *const D3DXVECTOR4,
        amount: FLOAT,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec4BaryCentric(
        out: *mut D3DXVECTOR4,
        a: *const D3DXVECTOR4,
        b: *const D3DXVECTOR4,
        c: *const D3DXVECTOR4,
        toward_b: FLOAT,
        toward_c: FLOAT,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec4Transform(
        out: *mut D3DXVECTOR4,
        vector: *const D3DXVECTOR4,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec4TransformArray(
        out: *mut D3DXVECTOR4,
        out_stride: UINT,
        vectors: *const D3DXVECTOR4,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXVec4Cross(
        out: *mut D3DXVECTOR4,
        a: *const D3DXVECTOR4,
        b: *const D3DXVECTOR4,
        c: *const D3DXVECTOR4,
    ) -> *mut D3DXVECTOR4;
    pub fn D3DXMatrixDeterminant(matrix: *const D3DXMATRIX) -> FLOAT;
    pub fn D3DXMatrixTranspose(out: *mut D3DXMATRIX, matrix: *const D3DXMATRIX) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixMultiply(
        out: *mut D3DXMATRIX,
        first: *const D3DXMATRIX,
        second: *const D3DXMATRIX,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixMultiplyTranspose(
        out: *mut D3DXMATRIX,
        first: *const D3DXMATRIX,
        second: *const D3DXMATRIX,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixInverse(
        out: *mut D3DXMATRIX,
        determinant: *mut FLOAT,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixDecompose(
        scale: *mut D3DXVECTOR3,
        rotation: *mut D3DXQUATERNION,
        translation: *mut D3DXVECTOR3,
        matrix: *const D3DXMATRIX,
    ) -> HRESULT;
    pub fn D3DXMatrixScaling(out: *mut D3DXMATRIX, x: FLOAT, y: FLOAT, z: FLOAT) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixTranslation(out: *mut D3DXMATRIX, x: FLOAT, y: FLOAT, z: FLOAT) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixRotationX(out: *mut D3DXMATRIX, angle: FLOAT) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixRotationY(out: *mut D3DXMATRIX, angle: FLOAT) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixRotationZ(out: *mut D3DXMATRIX, angle: FLOAT) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixRotationAxis(out: *mut D3DXMATRIX, axis: *const D3DXVECTOR3, angle: FLOAT) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixRotationQuaternion(out: *mut D3DXMATRIX, rotation: *const D3DXQUATERNION) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixRotationYawPitchRoll(
        out: *mut D3DXMATRIX,
        yaw: FLOAT,
        pitch: FLOAT,
        roll: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixShadow(
        out: *mut D3DXMATRIX,
        light: *const D3DXVECTOR4,
        plane: *const D3DXPLANE,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixReflect(out: *mut D3DXMATRIX, plane: *const D3DXPLANE) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixTransformation(
        out: *mut D3DXMATRIX,
        scaling_center: *const D3DXVECTOR3,
        scaling_rotation: *const D3DXQUATERNION,
        scaling: *const D3DXVECTOR3,
        rotation_center: *const D3DXVECTOR3,
        rotation: *const D3DXQUATERNION,
        translation: *const D3DXVECTOR3,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixTransformation2D(
        out: *mut D3DXMATRIX,
        scaling_center: *const D3DXVECTOR2,
        scaling_rotation: FLOAT,
        scaling: *const D3DXVECTOR2,
        rotation_center: *const D3DXVECTOR2,
        rotation: FLOAT,
        translation: *const D3DXVECTOR2,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixAffineTransformation(
        out: *mut D3DXMATRIX,
        scaling: FLOAT,
        rotation_center: *const D3DXVECTOR3,
        rotation: *const D3DXQUATERNION,
        translation: *const D3DXVECTOR3,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixAffineTransformation2D(
        out: *mut D3DXMATRIX,
        scaling: FLOAT,
        rotation_center: *const D3DXVECTOR2,
        rotation: FLOAT,
        translation: *const D3DXVECTOR2,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixLookAtLH(
        out: *mut D3DXMATRIX,
        eye: *const D3DXVECTOR3,
        target: *const D3DXVECTOR3,
        up: *const D3DXVECTOR3,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixLookAtRH(
        out: *mut D3DXMATRIX,
        eye: *const D3DXVECTOR3,
        target: *const D3DXVECTOR3,
        up: *const D3DXVECTOR3,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixPerspectiveLH(
        out: *mut D3DXMATRIX,
        width: FLOAT,
        height: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixPerspectiveRH(
        out: *mut D3DXMATRIX,
        width: FLOAT,
        height: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixPerspectiveFovLH(
        out: *mut D3DXMATRIX,
        fov_y: FLOAT,
        aspect: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixPerspectiveFovRH(
        out: *mut D3DXMATRIX,
        fov_y: FLOAT,
        aspect: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixPerspectiveOffCenterLH(
        out: *mut D3DXMATRIX,
        left: FLOAT,
        right: FLOAT,
        bottom: FLOAT,
        top: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixPerspectiveOffCenterRH(
        out: *mut D3DXMATRIX,
        left: FLOAT,
        right: FLOAT,
        bottom: FLOAT,
        top: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixOrthoLH(
        out: *mut D3DXMATRIX,
        width: FLOAT,
        height: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixOrthoRH(
        out: *mut D3DXMATRIX,
        width: FLOAT,
        height: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixOrthoOffCenterLH(
        out: *mut D3DXMATRIX,
        left: FLOAT,
        right: FLOAT,
        bottom: FLOAT,
        top: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXMatrixOrthoOffCenterRH(
        out: *mut D3DXMATRIX,
        left: FLOAT,
        right: FLOAT,
        bottom: FLOAT,
        top: FLOAT,
        z_near: FLOAT,
        z_far: FLOAT,
    ) -> *mut D3DXMATRIX;
    pub fn D3DXQuaternionToAxisAngle(rotation: *const D3DXQUATERNION, axis: *mut D3DXVECTOR3, angle: *mut FLOAT);
    pub fn D3DXQuaternionRotationMatrix(out: *mut D3DXQUATERNION, matrix: *const D3DXMATRIX) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionRotationAxis(
        out: *mut D3DXQUATERNION,
        axis: *const D3DXVECTOR3,
        angle: FLOAT,
    ) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionRotationYawPitchRoll(
        out: *mut D3DXQUATERNION,
        yaw: FLOAT,
        pitch: FLOAT,
        roll: FLOAT,
    ) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionMultiply(
        out: *mut D3DXQUATERNION,
        first: *const D3DXQUATERNION,
        second: *const D3DXQUATERNION,
    ) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionNormalize(out: *mut D3DXQUATERNION, quaternion: *const D3DXQUATERNION) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionInverse(out: *mut D3DXQUATERNION, quaternion: *const D3DXQUATERNION) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionLn(out: *mut D3DXQUATERNION, quaternion: *const D3DXQUATERNION) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionExp(out: *mut D3DXQUATERNION, quaternion: *const D3DXQUATERNION) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionSlerp(
        out: *mut D3DXQUATERNION,
        start: *const D3DXQUATERNION,
        end: *const D3DXQUATERNION,
        amount: FLOAT,
    ) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionSquad(
        out: *mut D3DXQUATERNION,
        start: *const D3DXQUATERNION,
        start_control: *const D3DXQUATERNION,
        end_control: *const D3DXQUATERNION,
        end: *const D3DXQUATERNION,
        amount: FLOAT,
    ) -> *mut D3DXQUATERNION;
    pub fn D3DXQuaternionSquadSetup(
        start_control: *mut D3DXQUATERNION,
        end_control: *mut D3DXQUATERNION,
        end_out: *mut D3DXQUATERNION,
        before: *const D3DXQUATERNION,
        start: *const D3DXQUATERNION,
        end: *const D3DXQUATERNION,
        after: *const D3DXQUATERNION,
    );
    pub fn D3DXQuaternionBaryCentric(
        out: *mut D3DXQUATERNION,
        a: *const D3DXQUATERNION,
        b: *const D3DXQUATERNION,
        c: *const D3DXQUATERNION,
        toward_b: FLOAT,
        toward_c: FLOAT,
    ) -> *mut D3DXQUATERNION;
    pub fn D3DXPlaneNormalize(out: *mut D3DXPLANE, plane: *const D3DXPLANE) -> *mut D3DXPLANE;
    pub fn D3DXPlaneFromPointNormal(
        out: *mut D3DXPLANE,
        point: *const D3DXVECTOR3,
        normal: *const D3DXVECTOR3,
    ) -> *mut D3DXPLANE;
    pub fn D3DXPlaneFromPoints(
        out: *mut D3DXPLANE,
        a: *const D3DXVECTOR3,
        b: *const D3DXVECTOR3,
        c: *const D3DXVECTOR3,
    ) -> *mut D3DXPLANE;
    pub fn D3DXPlaneIntersectLine(
        out: *mut D3DXVECTOR3,
        plane: *const D3DXPLANE,
        a: *const D3DXVECTOR3,
        b: *const D3DXVECTOR3,
    ) -> *mut D3DXVECTOR3;
    pub fn D3DXPlaneTransform(
        out: *mut D3DXPLANE,
        plane: *const D3DXPLANE,
        matrix: *const D3DXMATRIX,
    ) -> *mut D3DXPLANE;
    pub fn D3DXPlaneTransformArray(
        out: *mut D3DXPLANE,
        out_stride: UINT,
        planes: *const D3DXPLANE,
        stride: UINT,
        matrix: *const D3DXMATRIX,
        count: UINT,
    ) -> *mut D3DXPLANE;
    pub fn D3DXColorAdjustSaturation(out: *mut D3DXCOLOR, color: *const D3DXCOLOR, saturation: FLOAT)
        -> *mut D3DXCOLOR;
    pub fn D3DXColorAdjustContrast(out: *mut D3DXCOLOR, color: *const D3DXCOLOR, contrast: FLOAT) -> *mut D3DXCOLOR;
    pub fn D3DXFresnelTerm(cosine: FLOAT, refraction_index: FLOAT) -> FLOAT;
    pub fn D3DXSHEvalDirection(out: *mut FLOAT, order: UINT, direction: *const D3DXVECTOR3) -> *mut FLOAT;
    pub fn D3DXSHRotate(out: *mut FLOAT, order: UINT, matrix: *const D3DXMATRIX, function: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHRotateZ(out: *mut FLOAT, order: UINT, angle: FLOAT, function: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHAdd(out: *mut FLOAT, order: UINT, a: *const FLOAT, b: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHScale(out: *mut FLOAT, order: UINT, function: *const FLOAT, factor: FLOAT) -> *mut FLOAT;
    pub fn D3DXSHDot(order: UINT, a: *const FLOAT, b: *const FLOAT) -> FLOAT;
    pub fn D3DXSHMultiply2(out: *mut FLOAT, a: *const FLOAT, b: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHMultiply3(out: *mut FLOAT, a: *const FLOAT, b: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHMultiply4(out: *mut FLOAT, a: *const FLOAT, b: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHMultiply5(out: *mut FLOAT, a: *const FLOAT, b: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHMultiply6(out: *mut FLOAT, a: *const FLOAT, b: *const FLOAT) -> *mut FLOAT;
    pub fn D3DXSHEvalDirectionalLight(
        order: UINT,
        direction: *const D3DXVECTOR3,
        red: FLOAT,
        green: FLOAT,
        blue: FLOAT,
        red_out: *mut FLOAT,
        green_out: *mut FLOAT,
        blue_out: *mut FLOAT,
    ) -> HRESULT;
    pub fn D3DXSHEvalSphericalLight(
        order: UINT,
        position: *const D3DXVECTOR3,
        radius: FLOAT,
        red: FLOAT,
        green: FLOAT,
        blue: FLOAT,
        red_out: *mut FLOAT,
        green_out: *mut FLOAT,
        blue_out: *mut FLOAT,
    ) -> HRESULT;
    pub fn D3DXSHEvalConeLight(
        order: UINT,
        direction: *const D3DXVECTOR3,
        angle: FLOAT,
        red: FLOAT,
        green: FLOAT,
        blue: FLOAT,
        red_out: *mut FLOAT,
        green_out: *mut FLOAT,
        blue_out: *mut FLOAT,
    ) -> HRESULT;
    pub fn D3DXSHEvalHemisphereLight(
        order: UINT,
        direction: *const D3DXVECTOR3,
        top: D3DXCOLOR,
        bottom: D3DXCOLOR,
        red_out: *mut FLOAT,
        green_out: *mut FLOAT,
        blue_out: *mut FLOAT,
    ) -> HRESULT;
    pub fn D3DXSHProjectCubeMap(
        order: UINT,
        texture: *mut IDirect3DCubeTexture9,
        red_out: *mut FLOAT,
        green_out: *mut FLOAT,
        blue_out: *mut FLOAT,
    ) -> HRESULT;
}
