//! An exact set of texels, built from any number of boxes.
//!
//! A few boxes that do not overlap are kept as they came. Past that the set is a bitmap in tiles, so adding costs no
//! more than the box's outline and tile count, and memory is at most a bit for each texel.

use crate::geometry::{Extent, Region};

const MAX_LISTED: usize = 64;
const SIDE: u32 = u64::BITS;

#[derive(Clone)]
enum Tile {
    Empty,
    Partial(Box<[u64; SIDE as usize]>),
    Full,
}

pub struct DirtyRegions {
    extent: Extent,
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
            self.tiles = Vec::new();
        }
        if self.tiles.is_empty() {
            if self.listed.iter().any(|listed| listed.contains(&region)) {
                return;
            }
            self.listed.retain(|listed| !region.contains(listed));
            if self.listed.len() < MAX_LISTED && self.listed.iter().all(|listed| listed.intersect(&region).is_none()) {
                return self.listed.push(region);
            }
            let [across, down] = self.grid();
            self.tiles = vec![Tile::Empty; across as usize * down as usize * self.extent.depth as usize];
            std::mem::take(&mut self.listed).into_iter().for_each(|listed| self.paint(listed));
        }
        self.paint(region);
    }

    fn grid(&self) -> [u32; 2] {
        [self.extent.width.div_ceil(SIDE), self.extent.height.div_ceil(SIDE)]
    }

    /// The texels of a tile that are inside the extent.
    fn tile_region(&self, [column, row, z]: [u32; 3]) -> Region {
        let high = [self.extent.width.min((column + 1) * SIDE), self.extent.height.min((row + 1) * SIDE), z + 1];
        Region { low: [column * SIDE, row * SIDE, z], high }
    }

    fn paint(&mut self, region: Region) {
        let ([across, down], Region { low, high }) = (self.grid(), region);
        for (z, row) in (low[2]..high[2]).flat_map(|z| (low[1] / SIDE..high[1].div_ceil(SIDE)).map(move |row| (z, row)))
        {
            for column in low[0] / SIDE..high[0].div_ceil(SIDE) {
                let index = ((z * down + row) * across + column) as usize;
                if !matches!(self.tiles[index], Tile::Full) {
                    let whole = self.tile_region([column, row, z]);
                    self.tiles[index].paint(&whole, &region);
                }
            }
        }
    }

    /// Empties the set, and returns it as boxes that do not overlap.
    pub fn take(&mut self) -> Vec<Region> {
        let (mut regions, [across, down]) = (std::mem::take(&mut self.listed), self.grid());
        for (index, tile) in (0..).zip(std::mem::take(&mut self.tiles)) {
            let whole = self.tile_region([index % across, index / across % down, index / across / down]);
            match tile {
                Tile::Empty => {}
                Tile::Full => append(&mut regions, whole),
                Tile::Partial(mut rows) => {
                    for top in 0..rows.len() {
                        while rows[top] != 0 {
                            let left = rows[top].trailing_zeros();
                            let width = (rows[top] >> left).trailing_ones();
                            let run = bits(left, width);
                            let height = rows[top..]
                                .iter_mut()
                                .take_while(|row| **row & run == run)
                                .map(|row| *row &= !run)
                                .count();
                            let origin = [whole.low[0] + left, whole.low[1] + top as u32, whole.low[2]];
                            append(&mut regions, Region::at(origin, Extent::new_2d(width, height as u32)));
                        }
                    }
                }
            }
        }
        regions
    }
}

fn bits(first: u32, count: u32) -> u64 {
    u64::MAX >> (SIDE - count) << first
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
    fn paint(&mut self, whole: &Region, region: &Region) {
        let Some(part) = region.intersect(whole).filter(|part| part != whole) else { return *self = Self::Full };
        if let Self::Empty = self {
            *self = Self::Partial(Box::new([0; SIDE as usize]));
        }
        let Self::Partial(rows) = self else { return };
        let run = bits(part.low[0] % SIDE, part.extent().width);
        rows[(part.low[1] % SIDE) as usize..][..part.extent().height as usize].iter_mut().for_each(|row| *row |= run);
        let Extent { width, height, .. } = whole.extent();
        if rows[..height as usize].iter().all(|row| *row == bits(0, width)) {
            *self = Self::Full;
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
            let (mut dirty, mut model, largest) =
                (DirtyRegions::none(extent), vec![0; 150 * 150 * 2], random.u32(1..100));
            for _ in 0..random.u32(..120) {
                let low = extent.axes().map(|size| random.u32(..size));
                let size = Extent::new(random.u32(1..=largest), random.u32(1..=largest), random.u32(1..3));
                let region = Region::at(low, size).intersect(&Region::whole(extent)).unwrap();
                texels(&region).for_each(|texel| model[texel] = 1);
                dirty.add(region);
            }
            dirty.take().iter().flat_map(texels).for_each(|texel| model[texel] -= 1);
            assert!(model.iter().all(|count| *count == 0) && dirty.is_empty());
        }
    }
}
