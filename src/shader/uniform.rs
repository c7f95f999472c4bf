//! Names for every uniform value, and the order in which a linked stage wants them.

use super::fixed;

/// A group of four-float rows that the device's state provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// The stage's float constants, a row each. Rows that the device lacks are 0.
    Floats,
    /// The stage's integer constants, a row each, converted to floats. Rows that the device lacks are 0.
    Ints,
    /// Its xyz, times w, is added to the clip-space position.
    PositionOffset,
    /// A row for each of the six planes, in clip space.
    ClipPlanes,
    /// The render states' point size, its minimum and its maximum.
    PointSize,
    /// One over the viewport's width and height.
    InverseViewport,
    FogColor,
    /// What [`fixed::fog_factor`] takes, for table fog.
    TableFog,
    /// `D3DRS_ALPHAREF` in x, from 0 to 255.
    AlphaReference,
    /// A row for each texture stage: `D3DTSS_BUMPENVMAT00`, `01`, `10` and `11`.
    BumpMatrix,
    /// A row for each texture stage: `D3DTSS_BUMPENVLSCALE` and `D3DTSS_BUMPENVLOFFSET`.
    BumpLuminance,
    /// A row for each sampler slot: `D3DSAMP_MIPMAPLODBIAS` in x.
    LodBias,
    /// A row for each sampler slot: `D3DSAMP_BORDERCOLOR`.
    BorderColor,
    Fixed(fixed::Source),
}

impl From<fixed::Source> for Source {
    fn from(source: fixed::Source) -> Self {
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
    Rows { source: Source, first: u16, count: u16 },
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
}
