//! Dirty regions: an exact set of texels, built from any number of boxes.
//!
//! Only dirty texels are copied, and a game may rely on the others staying as they were, so a bounding box will not do.
//! A few boxes that do not overlap are kept in a list, as they came. Past that the set is a bitmap in tiles, so adding
//! costs no more than the box's outline and tile count, and memory is at most a bit for each texel.

use crate::geometry::{Extent, Region};

const MAX_LISTED: usize = 64;
/// A tile is a square of one slice, and each of its rows is one word.
const TILE_SIDE: u32 = u64::BITS;

#[derive(Clone)]
enum Tile {
    Empty,
    /// A word for each row, whose lowest bit is the leftmost texel.
    Partial(Box<[u64; TILE_SIDE as usize]>),
    Full,
}

pub struct DirtyRegions {
    extent: Extent,
    /// Boxes that do not overlap. Empty while the tiles are in use.
    listed: Vec<Region>,
    /// Row after row and slice after slice. Empty while the list is in use.
    tiles: Vec<Tile>,
}

impl DirtyRegions {
    pub fn none(extent: Extent) -> Self {
        Self { extent, listed: Vec::new(), tiles: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty() && self.tiles.is_empty()
    }

    pub fn mark_all(&mut self) {
        self.add(Region::whole(self.extent));
    }

    /// `region` is inside the extent, and not empty.
    pub fn add(&mut self, region: Region) {
        if region == Region::whole(self.extent) {
            // One box says it all, so the list will do again.
            self.tiles = Vec::new();
        }
        if self.tiles.is_empty() {
            if self.try_to_list(region) {
                return;
            }
            self.switch_to_tiles();
        }
        self.paint(region);
    }

    /// Says whether the list now covers `region`.
    fn try_to_list(&mut self, region: Region) -> bool {
        if self.listed.iter().any(|listed| listed.contains(&region)) {
            return true;
        }
        self.listed.retain(|listed| !region.contains(listed));
        let fits =
            self.listed.len() < MAX_LISTED && self.listed.iter().all(|listed| listed.intersect(&region).is_none());
        if fits {
            self.listed.push(region);
        }
        fits
    }

    fn switch_to_tiles(&mut self) {
        let [across, down] = self.grid();
        self.tiles = vec![Tile::Empty; across as usize * down as usize * self.extent.depth as usize];
        for listed in std::mem::take(&mut self.listed) {
            self.paint(listed);
        }
    }

    /// How many tiles a slice has, across and down.
    fn grid(&self) -> [u32; 2] {
        [self.extent.width.div_ceil(TILE_SIDE), self.extent.height.div_ceil(TILE_SIDE)]
    }

    /// The texels of a tile that are inside the extent.
    fn tile_region(&self, column: u32, row: u32, slice: u32) -> Region {
        let left = column * TILE_SIDE;
        let top = row * TILE_SIDE;
        let right = self.extent.width.min(left + TILE_SIDE);
        let bottom = self.extent.height.min(top + TILE_SIDE);
        Region { low: [left, top, slice], high: [right, bottom, slice + 1] }
    }

    /// Adds `region` to each tile that it touches.
    fn paint(&mut self, region: Region) {
        let [across, down] = self.grid();
        let Region { low, high } = region;
        for slice in low[2]..high[2] {
            for row in low[1] / TILE_SIDE..high[1].div_ceil(TILE_SIDE) {
                for column in low[0] / TILE_SIDE..high[0].div_ceil(TILE_SIDE) {
                    let index = ((slice * down + row) * across + column) as usize;
                    if !matches!(self.tiles[index], Tile::Full) {
                        let bounds = self.tile_region(column, row, slice);
                        self.tiles[index].paint(&bounds, &region);
                    }
                }
            }
        }
    }

    /// Empties the set, and returns it as boxes that do not overlap.
    pub fn take(&mut self) -> Vec<Region> {
        let [across, down] = self.grid();
        let mut regions = std::mem::take(&mut self.listed);
        for (index, tile) in (0..).zip(std::mem::take(&mut self.tiles)) {
            let column = index % across;
            let row = index / across % down;
            let slice = index / across / down;
            tile.cut_into_boxes(self.tile_region(column, row, slice), &mut regions);
        }
        regions
    }
}

/// A word with `count` bits set, from bit `first` up. `count` is not 0.
fn run_of_bits(first: u32, count: u32) -> u64 {
    u64::MAX >> (u64::BITS - count) << first
}

/// Adds `next`, as part of the last box if it continues that to the right.
fn append(regions: &mut Vec<Region>, next: Region) {
    match regions.last_mut() {
        Some(last)
            if last.high[0] == next.low[0] && last.low[1..] == next.low[1..] && last.high[1..] == next.high[1..] =>
        {
            last.high[0] = next.high[0];
        }
        _ => regions.push(next),
    }
}

impl Tile {
    /// Adds `region`, which touches the tile. `bounds` are the tile's own texels.
    fn paint(&mut self, bounds: &Region, region: &Region) {
        let Some(inside) = region.intersect(bounds) else { return };
        if inside == *bounds {
            *self = Self::Full;
            return;
        }
        if let Self::Empty = self {
            *self = Self::Partial(Box::new([0; TILE_SIDE as usize]));
        }
        let Self::Partial(rows) = self else { return };
        let run = run_of_bits(inside.low[0] % TILE_SIDE, inside.extent().width);
        let top = (inside.low[1] % TILE_SIDE) as usize;
        for row in &mut rows[top..][..inside.extent().height as usize] {
            *row |= run;
        }
        let Extent { width, height, .. } = bounds.extent();
        if rows[..height as usize].iter().all(|row| *row == run_of_bits(0, width)) {
            *self = Self::Full;
        }
    }

    /// Takes the first run of texels that is left, grows it downwards as far as it goes, and does so again.
    fn cut_into_boxes(self, bounds: Region, regions: &mut Vec<Region>) {
        let mut rows = match self {
            Self::Empty => return,
            Self::Full => return append(regions, bounds),
            Self::Partial(rows) => rows,
        };
        for top in 0..rows.len() {
            while rows[top] != 0 {
                let left = rows[top].trailing_zeros();
                let width = (rows[top] >> left).trailing_ones();
                let run = run_of_bits(left, width);
                let mut height = 0;
                for row in rows[top..].iter_mut().take_while(|row| **row & run == run) {
                    *row &= !run;
                    height += 1;
                }
                let origin = [bounds.low[0] + left, bounds.low[1] + top as u32, bounds.low[2]];
                append(regions, Region::at(origin, Extent::new_2d(width, height)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texels(region: &Region) -> impl Iterator<Item = usize> {
        let Region { low, high } = *region;
        let row = move |z: u32, y: u32| (low[0]..high[0]).map(move |x| ((z * 150 + y) * 150 + x) as usize);
        (low[2]..high[2]).flat_map(move |z| (low[1]..high[1]).flat_map(move |y| row(z, y)))
    }

    #[test]
    fn the_boxes_taken_cover_each_added_texel_once_and_no_other() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..100 {
            let extent = Extent::new(random.u32(1..150), random.u32(1..150), random.u32(1..3));
            let mut dirty = DirtyRegions::none(extent);
            let mut model = vec![0; 150 * 150 * 2];
            let largest = random.u32(1..100);
            for _ in 0..random.u32(..120) {
                let low = extent.axes().map(|size| random.u32(..size));
                let size = Extent::new(random.u32(1..=largest), random.u32(1..=largest), random.u32(1..3));
                let region = Region::at(low, size).intersect(&Region::whole(extent)).unwrap();
                for texel in texels(&region) {
                    model[texel] = 1;
                }
                dirty.add(region);
            }
            for texel in dirty.take().iter().flat_map(texels) {
                model[texel] -= 1;
            }
            assert!(model.iter().all(|count| *count == 0) && dirty.is_empty());
        }
    }
}
