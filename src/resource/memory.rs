//! The bytes that a lock hands out. They never move, and the application may write to them at any time.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use crate::error::{Error, Result};
use crate::sys::E_OUTOFMEMORY;

const ALIGNMENT: usize = 16;
/// Games write a little past the end of what they locked, and on Windows that lands in padding.
const SLACK: usize = 64;

pub struct Memory {
    start: NonNull<u8>,
    length: usize,
    /// `None` for the application's own memory.
    layout: Option<Layout>,
}

impl Memory {
    pub fn zeroed(length: u64) -> Result<Self> {
        let refusal = || Error::new(E_OUTOFMEMORY, format_args!("the system has no room for {length} bytes"));
        let length = usize::try_from(length).map_err(|_| refusal())?;
        let layout = Layout::from_size_align(length.saturating_add(SLACK), ALIGNMENT).map_err(|_| refusal())?;
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or_else(refusal)?;
        Ok(Self { start, length, layout: Some(layout) })
    }

    /// # Safety
    /// `start` points at `length` bytes that outlive the result.
    pub unsafe fn borrowed(start: NonNull<u8>, length: usize) -> Self {
        Self { start, length, layout: None }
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
        if let Some(layout) = self.layout {
            // SAFETY: it was allocated with this layout.
            unsafe { dealloc(self.start.as_ptr(), layout) };
        }
    }
}
