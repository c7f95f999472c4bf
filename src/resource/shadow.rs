//! Notices writes to a dynamic buffer that no lock announced.
//!
//! On Windows the GPU reads a dynamic buffer from the very memory that `Lock` hands out. Games therefore keep the
//! pointer, or write past the range that they named, and it shows. Here the GPU has a copy. A *shadow* holds the same
//! bytes as that copy, and a draw compares the two before it trusts the GPU's.
//!
//! Comparing all that a frame draws from a pool of many megabytes would cost as much as copying it. So each frame has a
//! budget. Past it, a draw compares only its ends, and a window that moves on with each frame looks at the rest.

use std::ops::Range;

use super::Memory;
use super::stale::{BLOCK_BYTES, StaleBlocks};
use crate::error::Result;

/// What the draws of one frame compare in full.
const FRAME_BUDGET: u32 = 1 << 20;
const MOVING_WINDOW: u32 = 256 << 10;

pub struct Shadow {
    bytes: Memory,
    frame: u64,
    budget: u32,
    window_start: u32,
}

impl Shadow {
    pub fn new(size: u32) -> Result<Self> {
        Ok(Self { bytes: Memory::zeroed(size.into())?, frame: u64::MAX, budget: 0, window_start: 0 })
    }

    pub fn update(&mut self, memory: &[u8], range: &Range<u32>) {
        let range = range.start as usize..range.end as usize;
        self.bytes[range.clone()].copy_from_slice(&memory[range]);
    }

    fn matches(&self, memory: &[u8], range: Range<u32>) -> bool {
        let range = range.start as usize..memory.len().min(range.end as usize);
        self.bytes[range.clone()] == memory[range]
    }

    /// Where the changes end that continue past a lock that ended at `lock_end`.
    pub fn end_of_overrun(&self, memory: &[u8], stale: &StaleBlocks, lock_end: u32) -> u32 {
        let size = memory.len() as u32;
        let mut end = lock_end.next_multiple_of(BLOCK_BYTES);
        while end < size && !stale.touches(&(end..end + 1)) && !self.matches(memory, end..end + BLOCK_BYTES) {
            end += BLOCK_BYTES;
        }
        end.min(size)
    }

    /// Whether the GPU's copy can be trusted for a draw that reads `range`, no byte of which is marked as stale.
    pub fn vouches_for(&mut self, memory: &[u8], stale: &StaleBlocks, range: &Range<u32>, frame: u64) -> bool {
        if self.frame != frame {
            let ran_out = self.budget == 0;
            self.frame = frame;
            self.budget = FRAME_BUDGET;
            if ran_out && !self.next_window_matches(memory, stale) {
                return false;
            }
        }
        let length = range.end - range.start;
        let is_affordable = length <= self.budget.max(2 * BLOCK_BYTES);
        self.budget = self.budget.saturating_sub(length);
        if is_affordable {
            return self.matches(memory, range.clone());
        }
        self.matches(memory, range.start..range.start + BLOCK_BYTES)
            && self.matches(memory, range.end - BLOCK_BYTES..range.end)
    }

    fn next_window_matches(&mut self, memory: &[u8], stale: &StaleBlocks) -> bool {
        let size = memory.len() as u32;
        let window = self.window_start..size.min(self.window_start + MOVING_WINDOW);
        self.window_start = window.end % size;
        let mut blocks = window.step_by(BLOCK_BYTES as usize);
        blocks.all(|start| self.matches(memory, start..start + BLOCK_BYTES) || stale.touches(&(start..start + 1)))
    }
}
