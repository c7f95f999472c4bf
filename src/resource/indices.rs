//! A draw's indices, and the lowest and highest of them.
//!
//! Those two say which vertices a draw reads. Games get `MinVertexIndex` and `NumVertices` wrong, so they are always
//! found from the indices themselves. A static index buffer is asked the same again each frame, and remembers.

use rustc_hash::FxHashMap;

use crate::gpu::render_state::IndexFormat;

/// How many of its ranges one buffer remembers.
const REMEMBERED_RANGES: usize = 1 << 16;

/// Indices need not be aligned.
#[derive(Clone, Copy)]
pub enum Indices<'a> {
    Short(&'a [[u8; 2]]),
    Long(&'a [[u8; 4]]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IndexBounds {
    pub lowest: u32,
    pub highest: u32,
}

/// Up to `count` elements from `first` on.
#[inline]
fn part<T>(all: &[T], first: u32, count: u32) -> &[T] {
    let rest = all.get(first as usize..).unwrap_or_default();
    &rest[..rest.len().min(count as usize)]
}

impl<'a> Indices<'a> {
    /// Those of the `count` indices from `first` on that `bytes` holds.
    #[inline]
    pub fn new(format: IndexFormat, bytes: &'a [u8], first: u32, count: u32) -> Self {
        match format {
            IndexFormat::Uint16 => Self::Short(part(bytes.as_chunks().0, first, count)),
            IndexFormat::Uint32 => Self::Long(part(bytes.as_chunks().0, first, count)),
        }
    }

    #[inline]
    pub fn count(self) -> u32 {
        match self {
            Self::Short(indices) => indices.len() as u32,
            Self::Long(indices) => indices.len() as u32,
        }
    }

    #[inline]
    pub fn format(self) -> IndexFormat {
        match self {
            Self::Short(_) => IndexFormat::Uint16,
            Self::Long(_) => IndexFormat::Uint32,
        }
    }

    #[inline]
    pub fn get(self, nth: usize) -> u32 {
        match self {
            Self::Short(indices) => u16::from_le_bytes(indices[nth]).into(),
            Self::Long(indices) => u32::from_le_bytes(indices[nth]),
        }
    }

    /// There is at least one index.
    #[inline]
    pub fn bounds(self) -> IndexBounds {
        match self {
            // A quad, most often. The wide scan takes longer to start.
            Self::Short(&[a, b, c, d, e, f]) => {
                let [a, b, c, d, e, f] = [a, b, c, d, e, f].map(|index| u32::from(u16::from_le_bytes(index)));
                IndexBounds {
                    lowest: a.min(b).min(c).min(d).min(e).min(f),
                    highest: a.max(b).max(c).max(d).max(e).max(f),
                }
            }
            _ => pulp::Arch::new().dispatch(self),
        }
    }
}

/// Scans with the widest instructions that the processor has.
impl pulp::WithSimd for Indices<'_> {
    type Output = IndexBounds;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> IndexBounds {
        match self {
            Self::Short(indices) => {
                let mut lowest = u16::MAX;
                let mut highest = 0;
                for index in indices {
                    lowest = lowest.min(u16::from_le_bytes(*index));
                    highest = highest.max(u16::from_le_bytes(*index));
                }
                IndexBounds { lowest: lowest.into(), highest: highest.into() }
            }
            Self::Long(indices) => {
                let mut bounds = IndexBounds { lowest: u32::MAX, highest: 0 };
                for index in indices {
                    bounds.lowest = bounds.lowest.min(u32::from_le_bytes(*index));
                    bounds.highest = bounds.highest.max(u32::from_le_bytes(*index));
                }
                bounds
            }
        }
    }
}

/// The bounds of the ranges of one buffer that have been drawn, by first index and count.
#[derive(Default)]
pub(super) struct KnownBounds {
    /// Most buffers are only ever drawn whole.
    first_asked: Option<((u32, u32), IndexBounds)>,
    others: FxHashMap<(u32, u32), IndexBounds>,
}

impl KnownBounds {
    #[inline]
    pub fn get(&mut self, first: u32, indices: Indices) -> IndexBounds {
        let range = (first, indices.count());
        let (first_range, bounds) = self.first_asked.get_or_insert_with(|| (range, indices.bounds()));
        if *first_range == range {
            return *bounds;
        }
        if self.others.len() == REMEMBERED_RANGES {
            self.others.clear();
        }
        *self.others.entry(range).or_insert_with(|| indices.bounds())
    }
}
