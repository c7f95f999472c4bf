//! Where the GPU writes a batch's timestamps and sample counts, and their way back to the application.

use wgpu::BufferUsages;

use super::bindings::{buffer_window, create_group};
use super::coverage::{CoverageSummer, PARTIAL_SUM_BYTES};
use crate::gpu::batch::Batch;
use crate::gpu::context::Context;
use crate::gpu::layouts::Layouts;
use crate::gpu::query::{QUERY_SLOTS, Slots};
use crate::shader::binding::SampleCounting;

/// No adapter wants a storage binding to start at a larger multiple.
const COUNTER_STRIDE: u32 = 256;

/// Each is made for the first batch that needs it.
#[derive(Default)]
pub(super) struct QueryStores {
    pub timestamps: Option<wgpu::QuerySet>,
    pub occlusion: Option<wgpu::QuerySet>,
    counters: Option<(wgpu::Buffer, wgpu::BindGroup)>,
    summer: Option<CoverageSummer>,
    /// For the batch that is being encoded: the partial sums of each slot.
    partial_sums: Option<wgpu::Buffer>,
}

fn create_set(context: &Context, ty: wgpu::QueryType) -> wgpu::QuerySet {
    context.device.create_query_set(&wgpu::QuerySetDescriptor { label: None, ty, count: QUERY_SLOTS })
}

fn create_counters(context: &Context) -> (wgpu::Buffer, wgpu::BindGroup) {
    let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
    let buffer = context.buffer((QUERY_SLOTS * COUNTER_STRIDE).into(), usage);
    let window = buffer_window(&buffer, size_of::<u32>() as u32);
    let group = create_group(&context.device, &Layouts::counter(&context.device), [window]);
    (buffer, group)
}

fn create_readable(context: &Context, slots: &Slots, slot_bytes: u32) -> wgpu::Buffer {
    context.buffer(u64::from(slots.count) * u64::from(slot_bytes), BufferUsages::MAP_READ | BufferUsages::COPY_DST)
}

/// Once the commands of `encoder` have run, answers each slot with what `decode` makes of its share of `readable`.
fn answer_from(encoder: &wgpu::CommandEncoder, readable: wgpu::Buffer, slots: Slots, decode: fn(&[u8]) -> u64) {
    let slot_bytes = readable.size() as usize / slots.count as usize;
    encoder.map_buffer_on_submit(&readable.clone(), wgpu::MapMode::Read, .., move |mapped| {
        if mapped.is_ok()
            && let Ok(bytes) = readable.get_mapped_range(..)
        {
            slots.answer(|slot| decode(&bytes[slot * slot_bytes..][..slot_bytes]));
        }
    });
}

fn deliver_set(context: &Context, encoder: &mut wgpu::CommandEncoder, set: &wgpu::QuerySet, slots: Slots) {
    let readable = create_readable(context, &slots, wgpu::QUERY_SIZE);
    let resolved = context.buffer(readable.size(), BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC);
    encoder.resolve_query_set(set, 0..slots.count, &resolved, 0);
    encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, readable.size());
    answer_from(encoder, readable, slots, bytemuck::pod_read_unaligned);
}

/// Adds up 32-bit numbers.
fn sum_of_words(bytes: &[u8]) -> u64 {
    bytes.as_chunks().0.iter().map(|word| u64::from(u32::from_le_bytes(*word))).sum()
}

impl QueryStores {
    /// Call before encoding the batch's steps.
    pub fn prepare(&mut self, context: &Context, encoder: &mut wgpu::CommandEncoder, batch: &Batch) {
        if batch.timestamps.count > 0 {
            self.timestamps.get_or_insert_with(|| create_set(context, wgpu::QueryType::Timestamp));
        }
        if batch.coverage.count > 0 {
            self.summer.get_or_insert_with(|| CoverageSummer::new(&context.device));
            self.partial_sums = Some(create_readable(context, &batch.coverage, PARTIAL_SUM_BYTES));
        }
        if batch.occlusion.count == 0 {
            return;
        }
        match context.adapter.support.transfer.sample_counting {
            SampleCounting::None => {
                self.occlusion.get_or_insert_with(|| create_set(context, wgpu::QueryType::Occlusion));
            }
            SampleCounting::Atomic => {
                let (buffer, _) = self.counters.get_or_insert_with(|| create_counters(context));
                encoder.clear_buffer(buffer, 0, Some((batch.occlusion.count * COUNTER_STRIDE).into()));
            }
            SampleCounting::Additive => {}
        }
    }

    /// The group and the dynamic offset of a slot's atomic counter.
    pub fn counter(&self, slot: u32) -> Option<(&wgpu::BindGroup, u32)> {
        self.counters.as_ref().map(|(_, group)| (group, slot * COUNTER_STRIDE))
    }

    pub fn sum_coverage(
        &self,
        context: &Context,
        encoder: &mut wgpu::CommandEncoder,
        image: &wgpu::Texture,
        slot: u32,
    ) {
        if let (Some(summer), Some(sums)) = (&self.summer, &self.partial_sums) {
            summer.sum(&context.device, encoder, image, sums, u64::from(slot) * u64::from(PARTIAL_SUM_BYTES));
        }
    }

    /// Call after encoding the batch's steps.
    pub fn deliver(&mut self, context: &Context, encoder: &mut wgpu::CommandEncoder, batch: &mut Batch) {
        let timestamps = std::mem::take(&mut batch.timestamps);
        if let Some(set) = self.timestamps.as_ref().filter(|_| timestamps.count > 0) {
            deliver_set(context, encoder, set, timestamps);
        }
        if let Some(sums) = self.partial_sums.take() {
            answer_from(encoder, sums, std::mem::take(&mut batch.coverage), sum_of_words);
        }
        let slots = std::mem::take(&mut batch.occlusion);
        if slots.count == 0 {
            return;
        }
        if let Some(set) = &self.occlusion {
            deliver_set(context, encoder, set, slots);
        } else if let Some((counters, _)) = &self.counters {
            let readable = create_readable(context, &slots, COUNTER_STRIDE);
            encoder.copy_buffer_to_buffer(counters, 0, &readable, 0, readable.size());
            answer_from(encoder, readable, slots, sum_of_words);
        }
    }
}
