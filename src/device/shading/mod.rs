//! From the device's state to a program's key and to its uniforms.

mod key;
mod values;

pub use key::{alpha_test, clip_planes, fog, pixel_stage, sampler_mask, vertex_stage};
pub use values::{Values, depends_on, depth_range};
