//! The bytes of a buffer that its copy on the GPU lacks, as a bit for each block.
//!
//! Two distant patches then cost two small uploads, and not everything between them. A buffer that is streamed through
//! is stale as a whole, and marking it again costs one test.

use std::ops::Range;

pub const BLOCK_BYTES: u32 = 256;
/// One more copy command costs as much as copying this many bytes, so a smaller gap is uploaded with its neighbours.
const SMALLEST_GAP: u32 = 4 << 10;

pub struct StaleBlocks {
    buffer_bytes: u32,
    is_everything: bool,
    /// Unless everything is stale: a bit for each block. Empty until the first partial mark.
    words: Vec<u64>,
    /// The words outside this range are 0.
    used_words: Range<usize>,
    stale_blocks: u32,
}

/// Each word that `bytes` touches, with the bits of its blocks.
fn masks(bytes: &Range<u32>) -> impl Iterator<Item = (usize, u64)> + use<> {
    let first = bytes.start / BLOCK_BYTES;
    let end = bytes.end.div_ceil(BLOCK_BYTES);
    let words = if bytes.is_empty() { 0..0 } else { first / u64::BITS..end.div_ceil(u64::BITS) };
    words.map(move |word| {
        let low = first.saturating_sub(word * u64::BITS);
        let high = (end - word * u64::BITS).min(u64::BITS);
        (word as usize, u64::MAX >> (u64::BITS - (high - low)) << low)
    })
}

impl StaleBlocks {
    pub fn everything(buffer_bytes: u32) -> Self {
        Self { buffer_bytes, is_everything: true, words: Vec::new(), used_words: 0..0, stale_blocks: 0 }
    }

    #[inline]
    pub fn is_everything(&self) -> bool {
        self.is_everything
    }

    #[inline]
    pub fn bytes(&self) -> u32 {
        if self.is_everything { self.buffer_bytes } else { self.stale_blocks * BLOCK_BYTES }
    }

    /// `bytes` is inside the buffer.
    #[inline]
    pub fn mark(&mut self, bytes: Range<u32>) {
        self.is_everything |= bytes == (0..self.buffer_bytes);
        if !self.is_everything {
            self.mark_blocks(&bytes);
        }
    }

    fn mark_blocks(&mut self, bytes: &Range<u32>) {
        self.words.resize(self.buffer_bytes.div_ceil(BLOCK_BYTES * u64::BITS) as usize, 0);
        for (word, mask) in masks(bytes) {
            self.stale_blocks += (mask & !self.words[word]).count_ones();
            self.words[word] |= mask;
            self.used_words = if self.used_words.is_empty() {
                word..word + 1
            } else {
                self.used_words.start.min(word)..self.used_words.end.max(word + 1)
            };
        }
    }

    /// `bytes` is inside the buffer.
    #[inline]
    pub fn touches(&self, bytes: &Range<u32>) -> bool {
        self.is_everything || self.stale_blocks > 0 && masks(bytes).any(|(word, mask)| self.words[word] & mask != 0)
    }

    /// Ranges that cover every stale byte, in ascending order. Each starts on a block.
    pub fn ranges(&self) -> Vec<Range<u32>> {
        let mut ranges: Vec<Range<u32>> = Vec::new();
        if self.is_everything {
            ranges.push(0..self.buffer_bytes);
            return ranges;
        }
        for word in self.used_words.clone() {
            let mut remaining = self.words[word];
            while remaining != 0 {
                let start = (word as u32 * u64::BITS + remaining.trailing_zeros()) * BLOCK_BYTES;
                let end = self.buffer_bytes.min(start + BLOCK_BYTES);
                match ranges.last_mut() {
                    Some(last) if start - last.end < SMALLEST_GAP => last.end = end,
                    _ => ranges.push(start..end),
                }
                remaining &= remaining - 1;
            }
        }
        ranges
    }

    pub fn clear(&mut self) {
        self.words[std::mem::take(&mut self.used_words)].fill(0);
        self.is_everything = false;
        self.stale_blocks = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ranges_cover_every_marked_byte_and_little_else() {
        let mut random = fastrand::Rng::with_seed(11);
        for _ in 0..200 {
            let size = random.u32(1..200_000);
            let mut stale = StaleBlocks::everything(size);
            stale.clear();
            let mut marks = Vec::new();
            for _ in 0..random.usize(..8) {
                let start = random.u32(..size);
                marks.push(start..size.min(start + random.u32(1..20_000)));
                stale.mark(marks[marks.len() - 1].clone());
            }
            let ranges = stale.ranges();
            for mark in &marks {
                assert!(stale.touches(mark));
                assert!(ranges.iter().any(|range| range.start <= mark.start && mark.end <= range.end));
            }
            let allowed: usize = marks.iter().map(|mark| mark.len() + (SMALLEST_GAP + 2 * BLOCK_BYTES) as usize).sum();
            assert!(ranges.iter().map(Range::len).sum::<usize>() <= allowed);
            for gap in ranges.windows(2) {
                assert!(!stale.touches(&(gap[0].end..gap[1].start)));
            }
        }
    }
}
