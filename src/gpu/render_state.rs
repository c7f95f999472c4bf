//! The words of a pipeline's key: blending, depth, stencil and rasterisation. They are plain data, and wgpu's own.

pub use wgpu::{
    BlendComponent, BlendFactor, BlendOperation, BlendState, ColorWrites, CompareFunction, Face, FrontFace,
    IndexFormat, PolygonMode, PrimitiveState, PrimitiveTopology, StencilFaceState, StencilOperation, StencilState,
};
