//! From the device's state to a program's key and to its uniforms.
//!
//! State that changes a program's code goes into its key: [`vertex_key`] and [`pixel_key`] make the two stages, and
//! [`key`] what lies around them. Whatever has no effect is left at its default, so that keys repeat. State that is
//! only a number is a uniform, which [`values`] fills in.

mod key;
mod pixel_key;
mod values;
mod vertex_key;

pub use key::{alpha_test, clip_planes, fog, sampler_mask, wrapping};
pub use pixel_key::pixel_stage;
pub use values::{RasterUniforms, Values, depends_on, depth_range};
pub use vertex_key::vertex_stage;
