// @generated from include/d3dx9.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
mod common;
pub use common::*;
mod helpers;
pub use helpers::*;
mod math;
pub use math::*;
mod mesh;
pub use mesh::*;
mod shape;
pub use shape::*;
mod win;
pub use win::*;
