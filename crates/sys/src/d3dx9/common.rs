// @generated from include/d3dx9.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DX_DEFAULT: u32 = 4294967295;
