//! AMD's Fetch4, with which games filter their shadow maps: one sample of a one-channel texture gives four texels.
//!
//! Alpha is the texel that a point filter would read. Red, green and blue are the texels to its right, below it, and
//! on the diagonal (Wine's `test_fetch4`). Only the top level is read.

use super::Sampler;
use crate::ir::{MipSelection, Value};

pub(super) fn by_gather<'a>(sampler: &Sampler<'a>, coordinates: Value<'a>) -> Value<'a> {
    let size = sampler.size();
    let shared_corner = ((coordinates * size).floor() + 1.0) / size;
    sampler.builder.gather(sampler.slot, shared_corner).swizzle("zxyw")
}

pub(super) fn by_samples<'a>(sampler: &Sampler<'a>, coordinates: Value<'a>) -> Value<'a> {
    let builder = sampler.builder;
    let size = sampler.size();
    let first = (coordinates * size).floor();
    let texel = |right: f32, down: f32| {
        let center = (first + [right + 0.5, down + 0.5, 0.0, 0.0]) / size;
        sampler.read(center, MipSelection::Explicit(builder.constant(0.0)))
    };
    builder.vector(texel(1.0, 0.0), texel(0.0, 1.0), texel(1.0, 1.0), texel(0.0, 0.0))
}
