//! Vertex and index buffers.
//!
//! A buffer's true content is in system memory, at a fixed address. A lock returns that address, notes which bytes may
//! change, and never waits. Each draw then either copies the bytes that it reads, or uses the buffer's
//! [mirror](super::mirror) on the GPU. Either way it sees the bytes as they were at its call, whatever the lock's flags.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Range;

use super::clipped::{ClippedVertices, StoredPosition, ViewportMap};
use super::mirror::{BufferRead, Mirror, MirrorSource};
use super::{BufferDesc, IndexBounds, Indices, LockFlags, Memory, Pool, Usage};
use crate::error::{Result, invalid, warn_once};
use crate::gpu::{self, Gpu};
use crate::vertex::fvf;

/// A static buffer that is rewritten in so many frames in a row gets a warning.
const HABITUAL_REWRITES: u32 = 8;

pub struct Buffer {
    pub desc: BufferDesc,
    pub priority: Cell<u32>,
    pub clipped: RefCell<ClippedVertices>,
    /// `Some` for a dynamic buffer of the XNA layer: whether its content is lost.
    pub content_lost: Cell<Option<bool>>,
    memory: RefCell<Memory>,
    mirror: RefCell<Mirror>,
    locks: Cell<u32>,
    /// Where the range of the latest lock ends.
    lock_end: Cell<u32>,
    last_written_frame: Cell<u64>,
    frames_written_in_a_row: Cell<u32>,
}

impl Buffer {
    pub fn new(desc: BufferDesc) -> Result<Self> {
        Ok(Self {
            memory: RefCell::new(Memory::zeroed(desc.size.into())?),
            mirror: RefCell::new(Mirror::new(&desc)),
            desc,
            priority: Cell::default(),
            clipped: RefCell::default(),
            content_lost: Cell::default(),
            locks: Cell::default(),
            lock_end: Cell::default(),
            last_written_frame: Cell::default(),
            frames_written_in_a_row: Cell::default(),
        })
    }

    #[inline]
    pub fn bytes(&self) -> Ref<'_, Memory> {
        self.memory.borrow()
    }

    /// The range is inside the buffer.
    pub fn write(&self, range: Range<usize>, write: impl FnOnce(&mut [u8])) {
        self.mirror.borrow_mut().note_write(range.start as u32..range.end as u32);
        write(&mut self.memory.borrow_mut()[range]);
    }

    /// Overwrites positions that were just written with their clip-space values, and remembers them.
    pub fn store_clipped(&self, positions: Vec<StoredPosition>, viewport: ViewportMap) {
        for (offset, clip) in &positions {
            self.memory.borrow_mut()[*offset..][..size_of_val(clip)].copy_from_slice(bytemuck::bytes_of(clip));
        }
        self.clipped.borrow_mut().remember(positions, viewport);
    }

    #[inline(always)]
    pub fn lock(&self, offset: u32, size: u32, flags: LockFlags, frame: u64) -> Result<*mut u8> {
        let BufferDesc { size: length, pool, .. } = self.desc;
        if offset > length {
            return Err(invalid!("OffsetToLock {offset} is past the buffer's {length} bytes"));
        }
        let end = if size == 0 { length } else { length.min(offset.saturating_add(size)) };
        let discards =
            flags.contains(LockFlags::DISCARD) && !flags.intersects(LockFlags::NO_OVERWRITE | LockFlags::READ_ONLY);
        if discards {
            // Games fill the whole buffer, whatever range they named.
            self.mirror.borrow_mut().note_write(0..length);
            if pool == Pool::Default && !self.clipped.borrow().is_empty() {
                self.clipped.take();
            }
        } else if !(flags.contains(LockFlags::READ_ONLY) && pool == Pool::Managed) {
            self.mirror.borrow_mut().note_write(offset..end);
        }
        if log::log_enabled!(log::Level::Warn) {
            self.report_habits(flags, frame);
        }
        self.lock_end.set(end);
        self.locks.set(self.locks.get().saturating_add(1));
        Ok(self.memory.borrow().pointer(offset.into()))
    }

    #[cold]
    pub fn report_habits(&self, flags: LockFlags, frame: u64) {
        let BufferDesc { usage, pool, size, .. } = self.desc;
        if flags.contains(LockFlags::READ_ONLY) {
            if usage.contains(Usage::WRITE_ONLY) {
                warn_once!("a D3DUSAGE_WRITEONLY buffer is locked for reading, which is slow or wrong on Windows");
            }
            return;
        }
        let in_a_row = match frame.wrapping_sub(self.last_written_frame.replace(frame)) {
            0 => self.frames_written_in_a_row.get(),
            1 => self.frames_written_in_a_row.get().saturating_add(1),
            _ => 0,
        };
        self.frames_written_in_a_row.set(in_a_row);
        if in_a_row >= HABITUAL_REWRITES && !usage.contains(Usage::DYNAMIC) && pool != Pool::SystemMem {
            warn_once!("a static buffer of {size} bytes is rewritten every frame; create it with D3DUSAGE_DYNAMIC");
        }
    }

    #[inline(always)]
    pub fn unlock(&self) {
        self.locks.set(self.locks.get().saturating_sub(1));
        let mut mirror = self.mirror.borrow_mut();
        if mirror.watches_for_overruns() {
            mirror.note_unlock(&self.bytes(), self.lock_end.get());
        }
    }

    /// `indices` are this buffer's, from `first` on.
    #[inline(always)]
    pub fn index_bounds(&self, first: u32, indices: Indices) -> IndexBounds {
        self.mirror.borrow_mut().index_bounds(first, indices)
    }

    /// Says whether a draw can use [`Self::resident`], after uploading to that if it pays.
    #[inline(always)]
    pub fn settle(&self, gpu: &mut Gpu, reading: &BufferRead) -> bool {
        let mut mirror = self.mirror.borrow_mut();
        if mirror.is_ready_for(reading) {
            return true;
        }
        // The application may write to these at any time.
        if self.locks.get() > 0 || self.desc.pool == Pool::SystemMem {
            return false;
        }
        mirror.is_worth_a_look(reading) && self.settle_changes(&mut mirror, gpu, reading)
    }

    #[inline(never)]
    fn settle_changes(&self, mirror: &mut Mirror, gpu: &mut Gpu, reading: &BufferRead) -> bool {
        let source = MirrorSource { desc: &self.desc, memory: &self.bytes(), clipped: &self.clipped.borrow() };
        mirror.settle(gpu, &source, reading)
    }

    pub fn preload(&self, gpu: &mut Gpu) {
        if self.desc.pool == Pool::Managed {
            let alignment = fvf::vertex_size(self.desc.fvf).next_multiple_of(4).max(4);
            self.settle(
                gpu,
                &BufferRead { bytes: 0..self.desc.size, overruns: false, rent: u32::MAX.into(), alignment },
            );
        }
    }

    /// `Some` after [`Self::settle`] has said yes.
    #[inline]
    pub fn resident(&self) -> Option<Ref<'_, gpu::Buffer>> {
        Ref::filter_map(self.mirror.borrow(), |mirror| mirror.resident.as_ref()).ok()
    }

    pub fn evict(&self) {
        self.mirror.borrow_mut().evict(self.desc.size);
    }
}
