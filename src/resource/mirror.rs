//! A buffer's copy on the GPU, and the choice of when to bring it up to date.
//!
//! A draw can copy the bytes that it reads into the batch, or read them from a copy on the GPU. The first is renting and
//! the second is buying. Draws run up rent, writes wipe it out, and the stale bytes are bought once the rent would have
//! paid for them. So streamed data is never uploaded twice, lasting data is uploaded once, and no pattern of locks costs
//! more than a small multiple of the better scheme.

use std::ops::Range;

use super::clipped::ClippedVertices;
use super::indices::{IndexBounds, Indices, KnownBounds};
use super::shadow::Shadow;
use super::stale::StaleBlocks;
use super::{BufferDesc, Usage};
use crate::error::{Result, warn_once};
use crate::gpu::{self, BufferKind, Gpu, Placement};
use crate::sys::D3DFMT_VERTEXDATA;

/// What ending a render pass costs, in bytes that could be copied instead.
const PASS_PRICE: u64 = 256 << 10;
/// A dynamic buffer's bytes go to its shadow too.
const DYNAMIC_MARKUP: u64 = 2;
/// A dynamic buffer is likely to change again soon, and small draws from the arena merge.
const DYNAMIC_BASE_PRICE: u64 = 64 << 10;

/// What one draw needs of a buffer.
#[derive(Clone, Debug)]
pub struct BufferRead {
    /// From the first byte that is read to the last, as far as the buffer has them.
    pub bytes: Range<u32>,
    /// Whether the draw also reads before the buffer's start or past its end.
    pub overruns: bool,
    /// What copying at the draw would cost, in bytes.
    pub rent: u64,
    /// A multiple of 4. A buffer that starts at a multiple of its stride is reached by a base vertex alone.
    pub alignment: u32,
}

pub(super) struct Mirror {
    pub resident: Option<gpu::Buffer>,
    stale: StaleBlocks,
    rent: u64,
    is_dynamic: bool,
    /// Whether a draw has read outside the buffer, where it must find no other mesh.
    stands_alone: bool,
    /// Whether the application has been seen to write without a lock. Each draw then copies what it reads.
    is_unreliable: bool,
    shadow: Option<Box<Shadow>>,
    /// Of a static index buffer with no stale byte.
    known_bounds: Option<KnownBounds>,
}

impl Mirror {
    pub fn new(desc: &BufferDesc) -> Self {
        let is_dynamic = desc.usage.contains(Usage::DYNAMIC);
        Self {
            resident: None,
            stale: StaleBlocks::everything(desc.size),
            rent: 0,
            is_dynamic,
            stands_alone: is_dynamic,
            is_unreliable: false,
            shadow: None,
            known_bounds: None,
        }
    }

    fn markup(&self) -> u64 {
        if self.is_dynamic { DYNAMIC_MARKUP } else { 1 }
    }

    #[inline]
    pub fn note_write(&mut self, bytes: Range<u32>) {
        self.rent = self.rent.saturating_sub(self.markup() * bytes.len() as u64);
        self.stale.mark(bytes);
        if self.known_bounds.is_some() {
            self.known_bounds = None;
        }
    }

    #[inline]
    pub fn watches_for_overruns(&self) -> bool {
        self.shadow.is_some() && !self.stale.is_everything()
    }

    /// Games name one vertex in a lock and append many.
    #[inline(never)]
    pub fn note_unlock(&mut self, memory: &[u8], lock_end: u32) {
        if let Some(shadow) = &self.shadow {
            self.stale.mark(lock_end..shadow.end_of_overrun(memory, &self.stale, lock_end));
        }
    }

    pub fn evict(&mut self, size: u32) {
        self.resident = None;
        self.shadow = None;
        self.note_write(0..size);
    }

    /// `indices` are the buffer's own, from `first` on.
    #[inline]
    pub fn index_bounds(&mut self, first: u32, indices: Indices) -> IndexBounds {
        match &mut self.known_bounds {
            Some(known) => known.get(first, indices),
            None => indices.bounds(),
        }
    }

    /// Whether the GPU's copy has what a draw reads, with no more to check.
    #[inline]
    pub fn is_ready_for(&self, reading: &BufferRead) -> bool {
        !self.is_dynamic && !self.stale.touches(&reading.bytes) && (self.stands_alone || !reading.overruns)
    }

    /// A short cut for streamed data. It takes the draw's rent and says no, if that cannot yet pay for any upload.
    #[inline]
    pub fn is_worth_a_look(&mut self, reading: &BufferRead) -> bool {
        let is_far_off = self.is_dynamic && self.stale.is_everything() && self.rent + reading.rent < DYNAMIC_BASE_PRICE;
        if is_far_off {
            self.rent += reading.rent;
        }
        !is_far_off
    }

    /// Brings the GPU's copy up to date if that pays, and says whether it has what the draw reads.
    #[inline]
    pub fn settle(&mut self, gpu: &mut Gpu, source: &MirrorSource, reading: &BufferRead) -> bool {
        if reading.overruns && !self.stands_alone {
            self.stands_alone = true;
            if self.resident.as_ref().is_some_and(gpu::Buffer::has_neighbours) {
                self.evict(source.desc.size);
            }
        }
        if self.stale.touches(&reading.bytes) {
            self.rent += reading.rent;
            if self.rent < self.price(gpu) || self.is_unreliable || self.upload(gpu, source, reading).is_err() {
                return false;
            }
        }
        self.shadow.is_none() || self.check_shadow(gpu, source, reading)
    }

    #[inline]
    fn price(&self, gpu: &Gpu) -> u64 {
        let stale_bytes = u64::from(self.stale.bytes());
        let upload = match &self.resident {
            _ if self.is_dynamic => DYNAMIC_BASE_PRICE + DYNAMIC_MARKUP * stale_bytes,
            Some(_) => stale_bytes,
            // A static buffer that has never been drawn is taken at its word.
            None => 0,
        };
        let ends_pass = self.resident.as_ref().is_some_and(|resident| gpu.open_pass_draws_from(resident));
        upload + if ends_pass { PASS_PRICE } else { 0 }
    }

    fn check_shadow(&mut self, gpu: &Gpu, source: &MirrorSource, reading: &BufferRead) -> bool {
        let Some(shadow) = &mut self.shadow else { return true };
        if !shadow.vouches_for(source.memory, &self.stale, &reading.bytes, gpu.statistics.frames) {
            warn_once!("a dynamic buffer is written without a lock, so each draw copies what it reads of it");
            self.is_unreliable = true;
            self.evict(source.desc.size);
        }
        !self.is_unreliable
    }

    #[inline(never)]
    fn upload(&mut self, gpu: &mut Gpu, source: &MirrorSource, reading: &BufferRead) -> Result {
        let MirrorSource { desc, memory, clipped } = *source;
        let kind = if desc.format == D3DFMT_VERTEXDATA { BufferKind::Vertices } else { BufferKind::Indices };
        if self.is_dynamic && self.shadow.is_none() {
            self.shadow = Some(Box::new(Shadow::new(desc.size)?));
        }
        let placement =
            if self.stands_alone { Placement::Alone } else { Placement::Shared { alignment: reading.alignment } };
        let resident = match &mut self.resident {
            Some(resident) => resident,
            empty => empty.insert(gpu.create_buffer(kind, desc.size.next_multiple_of(4), placement)?),
        };
        for range in self.stale.ranges() {
            gpu.upload_buffer(resident, range.start.into()..range.end.next_multiple_of(4).into(), |start, out| {
                let length = out.len().min(memory.len() - start);
                out[..length].copy_from_slice(&memory[start..][..length]);
                clipped.patch(start, out);
            })?;
            if let Some(shadow) = &mut self.shadow {
                shadow.update(memory, &range);
            }
        }
        self.stale.clear();
        self.rent = 0;
        self.known_bounds = (kind == BufferKind::Indices && !self.is_dynamic).then(KnownBounds::default);
        Ok(())
    }
}

/// What a mirror is a copy of.
#[derive(Clone, Copy)]
pub(super) struct MirrorSource<'a> {
    pub desc: &'a BufferDesc,
    pub memory: &'a [u8],
    pub clipped: &'a ClippedVertices,
}
