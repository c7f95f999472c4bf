//! Sizes and boxes in texels, and their arithmetic down a mip chain.
//!
//! Direct3D has rectangles for surfaces and boxes for volumes. Here both are a [`Region`] with three axes, x, y and z,
//! so that locks, dirty regions and copies are each written once.

use std::array::from_fn;

use d3d9_wgpu_sys::{D3DBOX, RECT};

/// The size of a level, or of a part of one. A 2D level has a depth of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}

impl Extent {
    #[inline]
    pub const fn new(width: u32, height: u32, depth: u32) -> Self {
        Self { width, height, depth }
    }

    #[inline]
    pub const fn new_2d(width: u32, height: u32) -> Self {
        Self::new(width, height, 1)
    }

    /// The size of a mip level, if this is level 0.
    #[inline]
    pub fn at_level(self, level: u32) -> Self {
        let [width, height, depth] = self.axes().map(|size| size.unbounded_shr(level).max(1));
        Self { width, height, depth }
    }

    #[inline]
    pub const fn axes(self) -> [u32; 3] {
        [self.width, self.height, self.depth]
    }
}

/// A box whose `high` corner is exclusive. A rectangle spans z from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub low: [u32; 3],
    pub high: [u32; 3],
}

impl Region {
    #[inline]
    pub const fn whole(extent: Extent) -> Self {
        Self { low: [0; 3], high: extent.axes() }
    }

    #[inline]
    pub fn at(origin: [u32; 3], extent: Extent) -> Self {
        Self { low: origin, high: from_fn(|axis| origin[axis].saturating_add(extent.axes()[axis])) }
    }

    /// `None` if the rectangle is empty, inverted or partly outside. It spans every slice of `bounds`.
    #[inline]
    pub fn from_rect(rect: &RECT, bounds: Extent) -> Option<Self> {
        let low = [rect.left.try_into().ok()?, rect.top.try_into().ok()?, 0];
        let high = [rect.right.try_into().ok()?, rect.bottom.try_into().ok()?, bounds.depth];
        Self { low, high }.within(bounds)
    }

    /// `None` if the box is empty, inverted or partly outside.
    #[inline]
    pub fn from_box(area: &D3DBOX, bounds: Extent) -> Option<Self> {
        let low = [area.Left, area.Top, area.Front];
        let high = [area.Right, area.Bottom, area.Back];
        Self { low, high }.within(bounds)
    }

    /// The part of any rectangle that lies inside `bounds`, if there is one.
    #[inline]
    pub fn clipped(rect: &RECT, bounds: Extent) -> Option<Self> {
        let at_least_zero = |edge: i32| edge.max(0).cast_unsigned();
        let low = [at_least_zero(rect.left), at_least_zero(rect.top), 0];
        let high = [at_least_zero(rect.right), at_least_zero(rect.bottom), bounds.depth];
        Self { low, high }.intersect(&Self::whole(bounds))
    }

    /// `None` if it is empty, inverted or partly outside.
    #[inline]
    pub fn within(self, bounds: Extent) -> Option<Self> {
        (!self.is_empty() && Self::whole(bounds).contains(&self)).then_some(self)
    }

    #[inline]
    pub fn extent(&self) -> Extent {
        let [width, height, depth] = from_fn(|axis| self.high[axis].saturating_sub(self.low[axis]));
        Extent { width, height, depth }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        (0..3).any(|axis| self.low[axis] >= self.high[axis])
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        (0..3).all(|axis| self.low[axis] <= other.low[axis] && other.high[axis] <= self.high[axis])
    }

    /// What the two have in common, if anything.
    #[inline]
    pub fn intersect(&self, other: &Self) -> Option<Self> {
        let low = from_fn(|axis| self.low[axis].max(other.low[axis]));
        let high = from_fn(|axis| self.high[axis].min(other.high[axis]));
        let common = Self { low, high };
        (!common.is_empty()).then_some(common)
    }

    /// The smallest region that holds both.
    #[inline]
    pub fn hull(&self, other: &Self) -> Self {
        let low = from_fn(|axis| self.low[axis].min(other.low[axis]));
        let high = from_fn(|axis| self.high[axis].max(other.high[axis]));
        Self { low, high }
    }

    /// One row of it. `y` and `z` count from its corner.
    #[inline]
    pub fn row(&self, y: u32, z: u32) -> Self {
        let [left, top, front] = self.low;
        Self { low: [left, top + y, front + z], high: [self.high[0], top + y + 1, front + z + 1] }
    }

    /// Its place counted from the corner of a region that contains it.
    #[inline]
    pub fn relative_to(&self, outer: &Self) -> Self {
        Self::at(from_fn(|axis| self.low[axis] - outer.low[axis]), self.extent())
    }

    /// A region of level 0 as it falls on `level`: rounded outward, and never empty.
    #[inline]
    pub fn at_level(&self, level: u32, level_extent: Extent) -> Self {
        let size = level_extent.axes();
        let scale = 1 << level.min(u32::BITS - 1);
        Self {
            low: from_fn(|axis| (self.low[axis] / scale).min(size[axis].saturating_sub(1))),
            high: from_fn(|axis| self.high[axis].div_ceil(scale).min(size[axis])),
        }
    }

    /// Grows outward to whole blocks, within the level.
    #[inline]
    pub fn to_blocks(self, block: [u32; 2], level_extent: Extent) -> Self {
        let Self { mut low, mut high } = self;
        for (axis, step) in block.into_iter().enumerate() {
            low[axis] -= low[axis] % step;
            high[axis] = high[axis].div_ceil(step).saturating_mul(step).min(level_extent.axes()[axis]);
        }
        Self { low, high }
    }

    /// The level's own edge counts as the end of a block.
    #[inline]
    pub fn is_on_blocks(&self, block: [u32; 2], level_extent: Extent) -> bool {
        block.into_iter().enumerate().all(|(axis, step)| {
            let ends_on_block = self.high[axis].is_multiple_of(step) || self.high[axis] == level_extent.axes()[axis];
            self.low[axis].is_multiple_of(step) && ends_on_block
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect(left: i32, top: i32, right: i32, bottom: i32) -> RECT {
        RECT { left, top, right, bottom }
    }

    fn region(left: u32, top: u32, right: u32, bottom: u32) -> Region {
        Region { low: [left, top, 0], high: [right, bottom, 1] }
    }

    #[test]
    fn a_region_rounds_outward_on_smaller_levels_and_is_never_empty() {
        let extent = Extent::new_2d(45, 64);
        assert_eq!(region(44, 15, 45, 33).at_level(1, extent.at_level(1)), region(21, 7, 22, 17));
        assert_eq!(region(44, 15, 45, 33).at_level(40, extent.at_level(40)), region(0, 0, 1, 1));
    }

    #[test]
    fn a_region_grows_to_whole_blocks_within_its_level() {
        let extent = Extent::new_2d(10, 16);
        let grown = region(5, 3, 9, 5).to_blocks([4, 4], extent);
        assert_eq!(grown, region(4, 0, 10, 8));
        assert!(grown.is_on_blocks([4, 4], extent));
        assert!(!region(4, 0, 9, 8).is_on_blocks([4, 4], extent));
    }

    #[test]
    fn a_bad_rectangle_is_refused_or_clipped() {
        let extent = Extent::new_2d(8, 8);
        for bad in [rect(-1, 0, 4, 4), rect(0, 0, 9, 4), rect(4, 4, 4, 8), rect(6, 0, 2, 4)] {
            assert_eq!(Region::from_rect(&bad, extent), None, "{bad:?}");
        }
        assert_eq!(Region::clipped(&rect(i32::MIN, 2, i32::MAX, 4), extent), Some(region(0, 2, 8, 4)));
        assert_eq!(Region::clipped(&rect(6, 0, 2, 4), extent), None);
    }
}
