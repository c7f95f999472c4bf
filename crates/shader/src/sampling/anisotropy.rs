//! Anisotropic filtering in the nearest mip level.
//!
//! wgpu's anisotropic samplers blend two levels. The shader works out the level of detail that the sampler will find,
//! and biases it to a whole number.

use super::{Sampler, biased, level_of_detail};
use crate::ir::{MipSelection, Value};
use crate::uniform::UniformSource;

pub(super) fn nearest_level<'a>(
    sampler: &Sampler<'a>,
    coordinates: Value<'a>,
    mip: MipSelection<Value<'a>>,
) -> MipSelection<Value<'a>> {
    let size = sampler.size();
    let max_anisotropy = sampler.uniform(UniformSource::FilterLimits).z();
    let squared_texels = |gradient: Value<'a>| (gradient * size).dot(gradient * size, 2);
    let level = level_of_detail(coordinates, mip, |across, down| {
        let longer = squared_texels(across).max(squared_texels(down));
        let shorter = squared_texels(across).min(squared_texels(down));
        // The footprint's shorter side picks the level, unless the longer one would then need too many samples.
        shorter.max(longer / (max_anisotropy * max_anisotropy)).log2() * 0.5
    });
    let level = level.max(0.0);
    biased(mip, level.round() - level)
}
