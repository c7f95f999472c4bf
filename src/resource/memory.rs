//! The bytes that a lock hands out.
//!
//! The application keeps a raw pointer to them, and may write through it at any time, so they cannot be a `Vec` or a
//! `Box`. They never move, and have a margin on each side. The library sees them as a slice only within one call, and
//! only in the calls that `docs/architecture.md` allows to touch them.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use crate::error::{Error, Result};
use crate::sys::E_OUTOFMEMORY;

const ALIGNMENT: usize = 16;
/// Games write a little before and past what they locked, and on Windows that lands in padding. Railroad Tycoon 2 does.
const SMALLEST_MARGIN: usize = 64;

pub struct Memory {
    start: NonNull<u8>,
    length: usize,
    /// The bytes that were allocated before `start`, and as many after the end. 0 for the application's own memory.
    margin: usize,
}

fn layout(length: usize, margin: usize) -> Option<Layout> {
    Layout::from_size_align(length.checked_add(2 * margin)?, ALIGNMENT).ok()
}

impl Memory {
    pub fn zeroed(length: u64) -> Result<Self> {
        Self::zeroed_rows(length, 0)
    }

    /// A stray write up to one row before the start or past the end harms nothing.
    pub fn zeroed_rows(length: u64, row_bytes: u32) -> Result<Self> {
        let refusal = || Error::new(E_OUTOFMEMORY, format_args!("the system has no room for {length} bytes"));
        let length = usize::try_from(length).map_err(|_| refusal())?;
        let margin = (row_bytes as usize + SMALLEST_MARGIN).next_multiple_of(ALIGNMENT);
        let layout = layout(length, margin).ok_or_else(refusal)?;
        // SAFETY: the size is not zero.
        let allocation = NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or_else(refusal)?;
        // SAFETY: the allocation is longer than one margin.
        Ok(Self { start: unsafe { allocation.add(margin) }, length, margin })
    }

    /// # Safety
    /// `start` points at `length` bytes that outlive the result.
    pub unsafe fn borrowed(start: NonNull<u8>, length: usize) -> Self {
        Self { start, length, margin: 0 }
    }

    /// Starts to fetch bytes into the cache.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn prefetch(&self, start: usize, length: usize) {
        #[cfg(target_arch = "x86_64")]
        for offset in (start..self.length.min(start.saturating_add(length))).step_by(64) {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has SSE, and the instruction only hints.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(self.start.as_ptr().wrapping_add(offset).cast()) };
        }
    }

    /// The address at `offset`, which a bad rectangle may put outside the memory.
    #[inline]
    pub fn pointer(&self, offset: i64) -> *mut u8 {
        self.start.as_ptr().wrapping_offset(offset as isize)
    }
}

impl Deref for Memory {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        // SAFETY: the bytes are initialised and live. No slice outlives the call that made it, and whatever another
        // thread of the application writes meanwhile is only ever copied or checked as a number.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.length) }
    }
}

impl DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.start.as_ptr(), self.length) }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if self.margin > 0
            && let Some(layout) = layout(self.length, self.margin)
        {
            // SAFETY: it was allocated with this layout, one margin before the start.
            unsafe { dealloc(self.start.as_ptr().sub(self.margin), layout) };
        }
    }
}
