//! The positions that `ProcessVertices` left in clip space.
//!
//! A vertex outside the view volume is written with its clip-space position, though the buffer's format says `XYZRHW`,
//! and a later draw must still clip it rightly. So the buffer notes each such position. When its bytes are copied for
//! the GPU, those that the application has not overwritten are turned into screen space, in the copy alone.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Vec3, Vec4};

use crate::sys::D3DVIEWPORT9;

const POSITION_BYTES: usize = size_of::<[f32; 4]>();
/// The smallest w, against a position's size, that is divided by. It moves a vertex by less than rounding does.
const SMALLEST_W: f32 = 1e-7;

/// Takes x, y and z from -1..1, -1..1 and 0..1 to a viewport.
#[derive(Clone, Copy, Debug)]
pub struct ViewportMap {
    pub scale: Vec3,
    pub offset: Vec3,
}

impl ViewportMap {
    pub fn new(viewport: &D3DVIEWPORT9) -> Self {
        let half_width = viewport.Width as f32 / 2.0;
        let half_height = viewport.Height as f32 / 2.0;
        Self {
            scale: Vec3::new(half_width, -half_height, viewport.MaxZ - viewport.MinZ),
            offset: Vec3::new(viewport.X as f32 + half_width, viewport.Y as f32 + half_height, viewport.MinZ),
        }
    }

    /// Pixel centres are on whole numbers, so a quad that covers the viewport has its corners just outside it.
    pub fn is_within_a_pixel(self, clip: Vec4) -> bool {
        let half_size = self.scale.truncate().abs();
        clip.w > 0.0 && (clip.truncate().truncate().abs() * half_size).cmple((half_size + 1.0) * clip.w).all()
    }

    /// The `XYZRHW` position from which a draw rebuilds `clip`, even behind the eye.
    fn to_screen(self, clip: Vec4) -> Vec4 {
        let smallest = SMALLEST_W * clip.abs().max_element().max(SMALLEST_W);
        let reciprocal = clip.w.abs().max(smallest).copysign(clip.w).recip();
        (clip.truncate() * reciprocal * self.scale + self.offset).extend(reciprocal)
    }
}

/// The offset of a position's first byte, and the position as it was stored.
pub type StoredPosition = (usize, [f32; 4]);

/// A few neighbouring positions from one call, in order. Never empty.
#[derive(Debug)]
struct Run {
    positions: Vec<StoredPosition>,
    viewport: ViewportMap,
}

#[derive(Debug, Default)]
pub struct ClippedVertices {
    /// By the offset of the first position. Runs do not interleave.
    runs: BTreeMap<usize, Run>,
}

impl ClippedVertices {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Takes positions in ascending order, all inside one range that was forgotten first.
    pub fn remember(&mut self, positions: Vec<StoredPosition>, viewport: ViewportMap) {
        if let Some(&(first, _)) = positions.first() {
            self.runs.insert(first, Run { positions, viewport });
        }
    }

    /// Forgets every position with a byte in `range`.
    pub fn forget(&mut self, range: Range<usize>) {
        let touched: Vec<usize> = self.runs_near(&range).map(|(first, _)| *first).collect();
        for first in touched {
            let Some(Run { mut positions, viewport }) = self.runs.remove(&first) else { continue };
            let after = positions.split_off(positions.partition_point(|(offset, _)| *offset < range.end));
            positions.retain(|(offset, _)| offset + POSITION_BYTES <= range.start);
            self.remember(positions, viewport);
            self.remember(after, viewport);
        }
    }

    /// Given a copy of the buffer's bytes from `start` on, turns each remembered position that the application has
    /// not overwritten into screen space.
    pub fn patch(&self, start: usize, bytes: &mut [u8]) {
        let range = start..start + bytes.len();
        for (_, run) in self.runs_near(&range) {
            for (offset, clip) in &run.positions {
                // The copy may hold only some of the position's bytes.
                let low = range.start.max(*offset);
                let high = range.end.min(offset + POSITION_BYTES);
                if low >= high {
                    continue;
                }
                let copy = &mut bytes[low - start..high - start];
                let in_position = low - offset..high - offset;
                if *copy == bytemuck::bytes_of(clip)[in_position.clone()] {
                    let screen = run.viewport.to_screen(Vec4::from(*clip));
                    copy.copy_from_slice(&bytemuck::bytes_of(&screen)[in_position]);
                }
            }
        }
    }

    /// The runs that may have a byte in `range`.
    fn runs_near(&self, range: &Range<usize>) -> impl Iterator<Item = (&usize, &Run)> {
        let first = self.runs.range(..range.start).next_back().map_or(range.start, |(first, _)| *first);
        self.runs.range(if range.is_empty() { 0..0 } else { first..range.end })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLIP: [f32; 4] = [4.0, 2.0, 1.0, -2.0];
    const SCREEN: [f32; 4] = [-32.0, 64.0, -0.5, -0.5];

    fn viewport() -> ViewportMap {
        ViewportMap::new(&D3DVIEWPORT9 { X: 0, Y: 0, Width: 64, Height: 64, MinZ: 0.0, MaxZ: 1.0 })
    }

    #[test]
    fn only_positions_that_are_remembered_and_unchanged_are_patched() {
        let mut clipped = ClippedVertices::default();
        clipped.remember((0..5).map(|vertex| (vertex * 16, CLIP)).collect(), viewport());
        clipped.forget(36..37);
        let mut copy = [CLIP, CLIP, [9.0; 4], CLIP];
        clipped.patch(16, bytemuck::bytes_of_mut(&mut copy));
        assert_eq!(copy, [SCREEN, CLIP, [9.0; 4], SCREEN]);
        clipped.forget(0..80);
        assert!(clipped.is_empty());
    }

    #[test]
    fn a_position_in_the_plane_of_the_eye_stays_finite() {
        assert!(viewport().to_screen(Vec4::new(1.0, -3.0, 0.5, 0.0)).is_finite());
    }
}
