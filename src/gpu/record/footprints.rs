//! Which parts of an image the open pass has sampled.
//!
//! A glyph cache writes one tile, draws it, and writes the next. Each write would need a renamed image or a new pass, in
//! case an earlier draw reads the tile. Where the draws say what they read, a write beside all of that just runs before
//! the pass.

use super::{Gpu, Image};
use crate::geometry::Region;

/// Each write searches the list. Once it is full, the pass counts as having read everything.
const MOST_FOOTPRINTS: usize = 1024;

/// A region of the image with this id.
pub(super) type Footprint = (u64, Region);

impl Gpu {
    /// Says what the last draw read of a 2D image of one level. A caller that tells of one draw with an image must tell
    /// of every draw with it in that pass.
    #[inline]
    pub fn add_footprint(&mut self, image: &Image, region: Region) {
        if self.pass.footprints.len() < MOST_FOOTPRINTS {
            self.pass.footprints.push((image.id, region));
        }
    }

    /// Whether the open pass may have used any texel of `region`.
    pub fn open_pass_touches(&self, image: &Image, region: &Region) -> bool {
        if !self.is_in_open_pass(image) {
            return false;
        }
        let all = &self.pass.footprints;
        let mut own = all.iter().filter(|(id, _)| *id == image.id).peekable();
        let is_known = own.peek().is_some() && all.len() < MOST_FOOTPRINTS;
        !is_known || own.any(|(_, read)| read.intersect(region).is_some())
    }
}
