//! Filtering inside one face of a cube.
//!
//! Every backend of wgpu blends across a cube's edges, and Direct3D 9 does not. The shader keeps the direction half a
//! texel away from the edges of its face. A texel's size depends on the mip level, so the shader picks that too.

use super::{Sampler, level_of_detail};
use crate::ir::{MipSelection, Value};
use crate::uniform::UniformSource;

/// Where a direction meets the cube from -1 to 1.
struct FacePoint<'a> {
    position: Value<'a>,
    /// 1 in the component that picks the face, and 0 in the others.
    major_axis: Value<'a>,
    /// The position over the direction.
    scale: Value<'a>,
}

impl<'a> FacePoint<'a> {
    fn new(direction: Value<'a>) -> Self {
        let lengths = direction.abs();
        let x_or_y = lengths.y().at_least(lengths.x()).select([0.0, 1.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0]);
        let longer = lengths.x().max(lengths.y());
        let major_axis = lengths.z().at_least(longer).select([0.0, 0.0, 1.0, 0.0], x_or_y);
        let scale = longer.max(lengths.z()).rcp();
        Self { position: direction * scale, major_axis, scale }
    }

    /// The nearest direction that is half a texel inside a face of `size` texels.
    fn inside(&self, size: Value<'a>) -> Value<'a> {
        let limit = 1.0 - 1.0 / size;
        self.major_axis.above(0.0).select(self.position, self.position.clamp(-limit, limit))
    }

    /// The square of how far the position moves on its face when the direction moves by `gradient`.
    fn squared_step(&self, gradient: Value<'a>) -> Value<'a> {
        let outward = gradient.dot3(self.major_axis * self.position);
        let step = (gradient - self.position * outward) * self.scale;
        step.dot3(step)
    }
}

/// A point of a face, and the level of detail there.
struct Lookup<'a, 's> {
    sampler: &'s Sampler<'a>,
    point: FacePoint<'a>,
    top_size: Value<'a>,
    level: Value<'a>,
}

impl<'a, 's> Lookup<'a, 's> {
    fn new(sampler: &'s Sampler<'a>, direction: Value<'a>, mip: MipSelection<Value<'a>>) -> Self {
        let point = FacePoint::new(direction);
        let top_size = sampler.size().x();
        let level = level_of_detail(direction, mip, |across, down| {
            // A face is 2 wide.
            (point.squared_step(across).max(point.squared_step(down)) * top_size * top_size * 0.25).log2() * 0.5
        });
        let limits = sampler.uniform(UniformSource::FilterLimits);
        Self { sampler, point, top_size, level: level.clamp(limits.x(), limits.y()) }
    }

    /// Reads one whole level. The sampler takes the nearest, and a fraction still tells it to minify.
    fn read(&self, level: Value<'a>) -> Value<'a> {
        let size = (self.top_size * (-level).exp2() + 0.01).floor().max(1.0);
        let fraction = self.level.min(0.25);
        self.sampler.read(self.point.inside(size), MipSelection::Explicit(level + fraction))
    }
}

pub(super) fn top_level<'a>(sampler: &Sampler<'a>, direction: Value<'a>, mip: MipSelection<Value<'a>>) -> Value<'a> {
    sampler.read(FacePoint::new(direction).inside(sampler.size().x()), mip)
}

pub(super) fn nearest_level<'a>(
    sampler: &Sampler<'a>,
    direction: Value<'a>,
    mip: MipSelection<Value<'a>>,
) -> Value<'a> {
    let lookup = Lookup::new(sampler, direction, mip);
    lookup.read(lookup.level.round())
}

pub(super) fn two_levels<'a>(sampler: &Sampler<'a>, direction: Value<'a>, mip: MipSelection<Value<'a>>) -> Value<'a> {
    let lookup = Lookup::new(sampler, direction, mip);
    let larger = lookup.level.floor();
    lookup.read(larger).mix(lookup.read(larger + 1.0), lookup.level - larger)
}
