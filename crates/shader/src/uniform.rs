//! Names for every uniform value, and the order in which a linked stage wants them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::fixed;
use super::ir::{Function, Lane, Operation, Statement, visit_statements};

/// A group of four-float rows that the device's state provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// The stage's float constants, a row each. Rows that the device lacks are 0.
    Floats,
    /// The stage's integer constants, a row each, converted to floats. Rows that the device lacks are 0.
    Ints,
    /// Its x and y, times w, are added to the clip-space position.
    PositionOffset,
    /// What `D3DRS_DEPTHBIAS` adds to z over w.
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
    /// The alpha test counts in steps: x is `D3DRS_ALPHAREF` in steps, and y is how many make 1.
    AlphaReference,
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
    Fixed(fixed::FixedSource),
}

impl From<fixed::FixedSource> for Source {
    fn from(source: fixed::FixedSource) -> Self {
        Self::Fixed(source)
    }
}

/// One row of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Uniform {
    pub source: Source,
    pub row: u16,
}

/// Rows that lie side by side in a uniform buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Run {
    Rows {
        source: Source,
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
    pub(super) places: BTreeMap<Uniform, usize>,
    /// Where each table that it looks into is.
    pub(super) tables: BTreeMap<usize, Range<usize>>,
}

impl Uniforms {
    /// Only what `function` reads.
    pub fn of(function: &Function) -> Self {
        let mut uniforms = Self::default();
        visit_statements(&function.body, &mut |statement| {
            if let Statement::Define { operation: Operation::Lookup { table, .. }, .. } = statement
                && !uniforms.tables.contains_key(table)
            {
                let start = uniforms.rows;
                function.tables[*table].iter().for_each(|run| uniforms.push(*run));
                uniforms.tables.insert(*table, start..uniforms.rows);
            }
        });
        let mut named = BTreeSet::new();
        function.visit_lanes(&mut |lane| {
            if let Lane::Uniform(uniform, _) = lane {
                named.insert(uniform);
            }
        });
        for Uniform { source, row } in named {
            if !uniforms.places.contains_key(&Uniform { source, row }) {
                uniforms.push(Run::Rows { source, first: row, count: 1 });
            }
        }
        uniforms
    }

    fn push(&mut self, run: Run) {
        if let Run::Rows { source, first, count } = run {
            self.places.extend((first..first + count).map(|row| Uniform { source, row }).zip(self.rows..));
        }
        self.rows += run.rows();
        match (self.runs.last_mut(), run) {
            (Some(Run::Rows { source, first, count }), Run::Rows { source: next, first: from, count: more })
                if (*source, *first + *count) == (next, from) =>
            {
                *count += more;
            }
            _ => self.runs.push(run),
        }
    }
}
