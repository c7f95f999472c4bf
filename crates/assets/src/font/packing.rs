//! Room for glyphs in square textures. They stand side by side on shelves, each as high as its highest.

use glam::{UVec2, uvec2};

/// What is still free in one texture.
pub struct Shelves {
    edge: u32,
    /// The corner of the next glyph on the last shelf.
    next: UVec2,
    /// Where the last shelf ends so far.
    bottom: u32,
}

impl Shelves {
    pub fn new(edge: u32) -> Self {
        Self { edge, next: UVec2::ZERO, bottom: 0 }
    }

    /// The corner of a free rectangle of this size, which is then taken.
    pub fn take(&mut self, size: UVec2) -> Option<UVec2> {
        let fits = |corner: &UVec2| (corner + size).max_element() <= self.edge;
        let corner = [self.next, uvec2(0, self.bottom)].into_iter().find(fits)?;
        self.next = corner + uvec2(size.x, 0);
        self.bottom = self.bottom.max(corner.y + size.y);
        Some(corner)
    }
}

/// The next mip level of rows of coverage, whose width and number are even.
pub fn halve(coverage: &[u8], width: usize) -> Vec<u8> {
    let mut half = Vec::with_capacity(coverage.len() / 4);
    for rows in coverage.chunks_exact(2 * width) {
        for x in (0..width).step_by(2) {
            let sum: u16 = [x, x + 1, width + x, width + x + 1].iter().map(|&index| u16::from(rows[index])).sum();
            half.push(((sum + 2) / 4) as u8);
        }
    }
    half
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rectangles_stay_inside_and_never_overlap() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut shelves = Shelves::new(64);
        let mut is_taken = [[false; 64]; 64];
        for _ in 0..200 {
            let size = uvec2(random.u32(1..14), random.u32(1..14));
            let Some(corner) = shelves.take(size) else { continue };
            for row in &mut is_taken[corner.y as usize..][..size.y as usize] {
                let span = &mut row[corner.x as usize..][..size.x as usize];
                assert!(!span.contains(&true));
                span.fill(true);
            }
        }
        assert!(is_taken.as_flattened().iter().filter(|&&taken| taken).count() > 64 * 64 / 3);
    }
}
