//! The programs behind clears, stretches and presentation. Each draws a quad with one value besides its position.

use super::epilogue::DEPTH;
use super::ir::{Builder, Function, MipSelection};
use d3d9_wgpu_data::vertex::Semantic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    let b = Builder::default();
    for semantic in [Semantic::POSITION, Semantic::texcoord(0)] {
        b.output(semantic, b.input(semantic));
    }
    b.finish()
}

pub fn pixel(builtin: Builtin) -> Function {
    let b = Builder::default();
    let value = b.input(Semantic::texcoord(0));
    let sample = |slot, at| b.sample(slot, at, MipSelection::Explicit(b.constant(0.0)));
    match builtin {
        Builtin::Fill => b.output(Semantic::DIFFUSE, value),
        Builtin::Copy => b.output(Semantic::DIFFUSE, sample(0, value)),
        Builtin::CopyDepth => b.output(DEPTH, sample(0, value)),
        Builtin::Gamma => {
            let places = (sample(0, value) * 255.0 + 0.5) / 256.0;
            let [red, green, blue] = [0, 1, 2].map(|channel| sample(1, places.component(channel)).component(channel));
            b.output(Semantic::DIFFUSE, b.vector(red, green, blue, 1.0));
        }
    }
    b.finish()
}
