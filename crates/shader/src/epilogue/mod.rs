//! What Direct3D does around a stage, whether that is a shader or fixed function.
//!
//! Direct3D 9's pipeline has steps that wgpu's lacks: sized points, user clip planes, fog, the alpha test and more.
//! [`vertex()`] and [`pixel()`] each copy the application's stage into a new function, and add those steps to it.

mod pixel;
mod vertex;

use std::collections::BTreeMap;

pub use pixel::pixel;
pub use vertex::vertex;

use crate::ir::{Builder, Function, Port, Value};
use crate::{ProgramKey, sampling};

type Outputs<'a> = BTreeMap<Port, Value<'a>>;

/// Appends `stage`, with its samples spelled out for the textures that are bound.
fn inline_stage<'a>(
    builder: &'a Builder,
    key: &ProgramKey,
    stage: &Function,
    input: impl Fn(Port) -> Value<'a>,
) -> Outputs<'a> {
    let samplers = &key.surroundings.samplers;
    builder.inline(stage, input, |slot, coordinates, mip| {
        sampling::sample(samplers[usize::from(slot)], slot, coordinates, mip)
    })
}
