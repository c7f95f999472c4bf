//! Vertex and index buffers.
//!
//! A lock returns the buffer's memory and never waits. A draw either copies the bytes that it needs or uses a copy on
//! the GPU. Copying at the draw is rent and uploading is buying: a changed range is bought once its rent would have
//! paid for it, so no pattern of locks costs more than a small multiple of the better scheme.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Range;

use super::clipped::{ClippedVertices, StoredPosition, ViewportMap};
use super::{BufferDesc, LockFlags, Memory, Pool, Usage};
use crate::error::{Result, invalid, warn_once};
use crate::gpu::{self, Gpu};
use crate::sys::D3DFMT_VERTEXDATA;

/// What ending a render pass costs, in bytes that could be copied instead.
const PASS_PRICE: u64 = 256 << 10;
/// A dynamic buffer is likely to change again soon, and small draws from the arena merge.
const DYNAMIC_MARKUP: u64 = 3;
const DYNAMIC_BASE_PRICE: u64 = 64 << 10;

pub struct Buffer {
    pub desc: BufferDesc,
    pub priority: Cell<u32>,
    pub clipped: RefCell<ClippedVertices>,
    /// `Some` for a dynamic buffer of the XNA layer: whether its content is lost.
    pub content_lost: Cell<Option<bool>>,
    memory: RefCell<Memory>,
    locks: Cell<u32>,
    resident: RefCell<Option<gpu::Buffer>>,
    /// The bytes that `resident` lacks.
    stale: Cell<(u32, u32)>,
    /// What draws have copied since the last write.
    rent: Cell<u64>,
    /// The last frame with a write, and how many frames in a row had one.
    rewrites: Cell<(u64, u32)>,
}

impl Buffer {
    pub fn new(desc: BufferDesc) -> Result<Self> {
        Ok(Self {
            memory: RefCell::new(Memory::zeroed(desc.size.into())?),
            stale: Cell::new((0, desc.size)),
            desc,
            priority: Cell::default(),
            clipped: RefCell::default(),
            content_lost: Cell::default(),
            locks: Cell::default(),
            resident: RefCell::default(),
            rent: Cell::default(),
            rewrites: Cell::default(),
        })
    }

    #[inline]
    pub fn bytes(&self) -> Ref<'_, Memory> {
        self.memory.borrow()
    }

    #[inline]
    fn mark(&self, start: u32, end: u32) {
        let (low, high) = self.stale.get();
        self.stale.set(if low == high { (start, end) } else { (low.min(start), high.max(end)) });
        self.rent.set(0);
    }

    /// The range is inside the buffer.
    pub fn write(&self, range: Range<usize>, write: impl FnOnce(&mut [u8])) {
        self.mark(range.start as u32, range.end as u32);
        write(&mut self.memory.borrow_mut()[range]);
    }

    /// Overwrites positions that were just written with their clip-space values, and remembers them.
    pub fn store_clipped(&self, positions: Vec<StoredPosition>, viewport: ViewportMap) {
        for (offset, clip) in &positions {
            self.memory.borrow_mut()[*offset..][..size_of_val(clip)].copy_from_slice(bytemuck::bytes_of(clip));
        }
        self.clipped.borrow_mut().remember(positions, viewport);
    }

    #[inline]
    pub fn lock(&self, offset: u32, size: u32, flags: LockFlags, frame: u64) -> Result<*mut u8> {
        let BufferDesc { size: length, pool, .. } = self.desc;
        if offset > length {
            return Err(invalid!("OffsetToLock {offset} is past the buffer's {length} bytes"));
        }
        if flags & (LockFlags::DISCARD | LockFlags::NO_OVERWRITE | LockFlags::READ_ONLY) == LockFlags::DISCARD {
            // Games fill the whole buffer, whatever range they named.
            self.mark(0, length);
            if pool == Pool::Default && !self.clipped.borrow().is_empty() {
                self.clipped.take();
            }
        } else if !(flags.contains(LockFlags::READ_ONLY) && pool == Pool::Managed) {
            self.mark(offset, if size == 0 { length } else { length.min(offset.saturating_add(size)) });
        }
        if log::log_enabled!(log::Level::Warn) {
            self.report_habits(flags, frame);
        }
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
        let (last, run) = self.rewrites.get();
        let run = if frame == last + 1 { run + 1 } else { run * u32::from(frame == last) };
        self.rewrites.set((frame, run));
        if run >= 8 && !usage.contains(Usage::DYNAMIC) && pool != Pool::SystemMem {
            warn_once!("a static buffer of {size} bytes is rewritten every frame; create it with D3DUSAGE_DYNAMIC");
        }
    }

    #[inline]
    pub fn unlock(&self) {
        self.locks.set(self.locks.get().saturating_sub(1));
    }

    /// Brings the GPU's copy up to date if that pays for a draw of `drawn` bytes, and says whether it is.
    #[inline]
    pub fn settle(&self, gpu: &mut Gpu, drawn: u64) -> bool {
        let (low, high) = self.stale.get();
        if low == high {
            return true;
        }
        if self.locks.get() > 0 || self.desc.pool == Pool::SystemMem {
            return false;
        }
        self.rent.set(self.rent.get() + drawn);
        let (stale, is_dynamic) = (u64::from(high - low), self.desc.usage.contains(Usage::DYNAMIC));
        let price = match &*self.resident.borrow() {
            _ if is_dynamic => DYNAMIC_BASE_PRICE + DYNAMIC_MARKUP * stale,
            None => 0,
            Some(resident) if gpu.is_in_open_pass(resident) => PASS_PRICE + stale,
            Some(_) => stale,
        };
        self.rent.get() >= price && self.upload(gpu).is_ok()
    }

    pub fn preload(&self, gpu: &mut Gpu) {
        if self.desc.pool == Pool::Managed {
            self.settle(gpu, u32::MAX.into());
        }
    }

    #[inline(never)]
    fn upload(&self, gpu: &mut Gpu) -> Result {
        let mut resident = self.resident.borrow_mut();
        let padded = u64::from(self.desc.size.next_multiple_of(4));
        let resident = match &mut *resident {
            Some(resident) => resident,
            empty => empty.insert(gpu.create_buffer(padded, self.desc.format != D3DFMT_VERTEXDATA)?),
        };
        let ((low, high), memory) = (self.stale.get(), self.bytes());
        gpu.upload_buffer(resident, u64::from(low & !3)..u64::from(high.next_multiple_of(4)), |start, out| {
            let length = out.len().min(memory.len() - start);
            out[..length].copy_from_slice(&memory[start..][..length]);
            self.clipped.borrow().patch(start, out);
        })?;
        self.stale.set((0, 0));
        Ok(())
    }

    /// `Some` after [`Self::settle`] has said yes.
    #[inline]
    pub fn resident(&self) -> Ref<'_, Option<gpu::Buffer>> {
        self.resident.borrow()
    }

    pub fn evict(&self) {
        self.resident.take();
        self.mark(0, self.desc.size);
    }
}
