//! The programs behind clears, stretches and presentation. Each draws a quad with one value besides its position.

use d3d9_wgpu_data::vertex::Semantic;
use serde::{Deserialize, Serialize};

use crate::ir::{Builder, DEPTH, Function, MipSelection};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Builtin {
    /// The value is a colour, for every target.
    Fill,
    /// The value is where to sample slot 0.
    Copy,
    CopyDepth,
    /// A copy through the ramp in slot 1, which is 256 texels wide.
    Gamma,
}

pub fn vertex() -> Function {
    let builder = Builder::default();
    for semantic in [Semantic::POSITION, Semantic::texcoord(0)] {
        builder.output(semantic, builder.input(semantic));
    }
    builder.finish()
}

pub fn pixel(builtin: Builtin) -> Function {
    let builder = Builder::default();
    let value = builder.input(Semantic::texcoord(0));
    let sample = |slot, coordinates| builder.sample(slot, coordinates, MipSelection::Explicit(builder.constant(0.0)));
    match builtin {
        Builtin::Fill => builder.output(Semantic::DIFFUSE, value),
        Builtin::Copy => builder.output(Semantic::DIFFUSE, sample(0, value)),
        Builtin::CopyDepth => builder.output(DEPTH, sample(0, value)),
        Builtin::Gamma => {
            let ramp_coordinates = (sample(0, value) * 255.0 + 0.5) / 256.0;
            let [red, green, blue] =
                [0, 1, 2].map(|channel| sample(1, ramp_coordinates.component(channel)).component(channel));
            builder.output(Semantic::DIFFUSE, builder.vector(red, green, blue, 1.0));
        }
    }
    builder.finish()
}
