//! Names for every uniform value, and the order in which a linked stage wants them.
//!
//! A function names a uniform by what it means: a row of four floats from a [`UniformSource`]. Linking lays out only
//! the rows that are read, as [`Uniforms`], so a draw uploads nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::fixed;
use super::ir::{Function, Operation, Scalar};

/// A group of four-float rows that the device's state provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UniformSource {
    /// The stage's float constants, a row each. Rows that the device lacks are 0.
    Floats,
    /// The stage's integer constants, a row each, converted to floats. Rows that the device lacks are 0.
    Ints,
    /// Its x and y, times w, are added to the clip-space position.
    PositionOffset,
    /// What `D3DRS_DEPTHBIAS` adds to z over w or, per pixel, to the depth.
    DepthBias,
    /// A row for each of the six planes, in clip space.
    ClipPlanes,
    /// The render states' point size, its minimum and its maximum.
    PointSize,
    /// One over the viewport's width and height.
    InverseViewport,
    /// The scale, then the offset, that take -1..1 to the viewport.
    ClipToScreen,
    FogColor,
    /// What [`fixed::fog_factor`] takes, for table fog.
    TableFog,
    /// Alpha is rounded to x steps. A pixel stays if its distance from step y, times z, is below w.
    AlphaTest,
    /// A row for each texture stage: `D3DTSS_BUMPENVMAT00`, `01`, `10` and `11`.
    BumpMatrix,
    /// A row for each texture stage: `D3DTSS_BUMPENVLSCALE` and `D3DTSS_BUMPENVLOFFSET`.
    BumpLuminance,
    /// A row for each sampler slot: `D3DSAMP_MIPMAPLODBIAS` in x.
    LodBias,
    /// A row for each sampler slot: `D3DSAMP_BORDERCOLOR`.
    BorderColor,
    /// A row for each sampler slot: the first and the last mip level that it may read, and its greatest anisotropy.
    FilterLimits,
    Fixed(fixed::FixedUniform),
}

impl From<fixed::FixedUniform> for UniformSource {
    fn from(source: fixed::FixedUniform) -> Self {
        Self::Fixed(source)
    }
}

/// One row of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Uniform {
    pub source: UniformSource,
    pub row: u16,
}

/// Rows that lie side by side in a uniform buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Run {
    Rows {
        source: UniformSource,
        first: u16,
        count: u16,
    },
    /// The bits of one row that a `def` instruction fixes, inside a relatively addressed range.
    Literal([u32; 4]),
}

impl Run {
    pub fn rows(self) -> usize {
        match self {
            Self::Rows { count, .. } => count.into(),
            Self::Literal(_) => 1,
        }
    }
}

/// The content of one stage's uniform buffer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uniforms {
    pub runs: Vec<Run>,
    /// The length of all runs. At 0 the stage declares no binding.
    pub rows: usize,
    /// Where each row that the function names is.
    pub(super) rows_by_name: BTreeMap<Uniform, usize>,
    /// Where each table that it looks into is.
    pub(super) tables: BTreeMap<usize, Range<usize>>,
}

impl Uniforms {
    /// Only what `function` reads.
    pub fn of(function: &Function) -> Self {
        let mut uniforms = Self::default();
        function.visit_operations(&mut |operation| {
            if let Operation::Lookup { table, .. } = operation
                && !uniforms.tables.contains_key(table)
            {
                let start = uniforms.rows;
                for run in &function.tables[*table] {
                    uniforms.push(*run);
                }
                uniforms.tables.insert(*table, start..uniforms.rows);
            }
        });
        let mut named = BTreeSet::new();
        function.visit_scalars(&mut |scalar| {
            if let Scalar::Uniform(uniform, _) = scalar {
                named.insert(uniform);
            }
        });
        for uniform in named {
            if !uniforms.rows_by_name.contains_key(&uniform) {
                uniforms.push(Run::Rows { source: uniform.source, first: uniform.row, count: 1 });
            }
        }
        uniforms
    }

    /// Appends a run, or lengthens the last one if this continues it.
    fn push(&mut self, run: Run) {
        let start = self.rows;
        self.rows += run.rows();
        if let Run::Rows { source, first, count } = run {
            let names = (first..first + count).map(|row| Uniform { source, row });
            self.rows_by_name.extend(names.zip(start..));
            if let Some(Run::Rows { source: last_source, first: last_first, count: last_count }) = self.runs.last_mut()
                && *last_source == source
                && *last_first + *last_count == first
            {
                *last_count += count;
                return;
            }
        }
        self.runs.push(run);
    }
}
