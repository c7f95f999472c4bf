// @generated from include/d3dx9.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
mod d3dcommon;
mod anim;
mod helpers;
mod effect;
mod math;
mod mesh;
mod shader;
mod xof;
