// @generated from include/d3dx9.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
mod d3dcommon;
pub use d3dcommon::*;
mod d3dcompiler;
pub use d3dcompiler::*;
mod common;
pub use common::*;
mod helpers;
pub use helpers::*;
mod math;
pub use math::*;
mod mesh;
pub use mesh::*;
mod shader;
pub use shader::*;
mod shape;
pub use shape::*;
mod win;
pub use win::*;
