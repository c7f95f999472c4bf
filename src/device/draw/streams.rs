//! How the GPU reads each vertex stream, and the copy of a stream's vertices into the arena.
//!
//! wgpu wants strides and offsets that are multiples of 4, and attributes that end within the stride. Direct3D wants
//! neither. A stream that breaks those rules is *repacked* as it is copied: its attributes are laid back to back.

use std::ops::Range;

use super::Prepared;
use crate::bits::bits;
use crate::gpu::{Gpu, StreamLayout};
use crate::resource::{Buffer, BufferRead};
use crate::shader::binding::Primitive;
use crate::state::{State, Stream};
use crate::sys::*;
use crate::vertex::Element;

/// The part of a stream's frequency that is a number.
pub const COUNT_BITS: u32 = !(D3DSTREAMSOURCE_INDEXEDDATA | D3DSTREAMSOURCE_INSTANCEDATA);

#[derive(Clone, Copy)]
pub struct StreamPlan {
    pub layout: StreamLayout,
    /// To the end of the last attribute that is read.
    span: u32,
    /// For instance data, how many instances share an element. With 0, all do.
    pub divisor: Option<u32>,
}

pub fn plan_streams(draw: &mut Prepared, state: &State, gpu: &Gpu) {
    let attributes = draw.program.as_ref().map_or(&[][..], |linked| &linked.program.attributes);
    let used = attributes.iter().fold(0, |mask, element| mask | 1 << element.stream);
    draw.streams.clear();
    for index in bits(used) {
        let stream = &state.streams[index];
        let elements = attributes.iter().filter(|element| usize::from(element.stream) == index);
        let span = elements.clone().map(Element::end).max().unwrap_or(0);
        let stride = if index == 0 && draw.user_stride > 0 { draw.user_stride } else { stream.stride };
        let repacked = stride % 4 != 0 || stride < span || stride > gpu.support().limits.max_vertex_buffer_array_stride;
        let divisor = if stream.frequency & D3DSTREAMSOURCE_INSTANCEDATA != 0 {
            Some(stream.frequency & COUNT_BITS)
        } else {
            // A stride of 0 gives every vertex one value. As instance data, that is copied once and not for each.
            (stride == 0).then_some(0)
        };
        let layout = StreamLayout {
            stream: index as u8,
            per_instance: divisor.is_some() || draw.key.surroundings.primitive == Primitive::PointQuads,
            repacked,
            stride: if repacked { elements.map(|element| element.kind.size()).sum() } else { stride } as u16,
        };
        draw.streams.push(StreamPlan { layout, span, divisor });
    }
}

impl StreamPlan {
    #[inline(always)]
    pub fn stream<'a>(&self, state: &'a State) -> &'a Stream {
        &state.streams[usize::from(self.layout.stream)]
    }

    /// How many vertices the stream's buffer holds from its offset on.
    #[inline(always)]
    pub fn vertices_held(&self, stream: &Stream) -> u64 {
        let Some(buffer) = &stream.buffer else { return u64::MAX };
        let first_end = stream.offset.saturating_add(self.span.min(stream.stride.max(4)));
        let Some(rest) = buffer.desc.size.checked_sub(first_end) else { return 0 };
        rest.checked_div(stream.stride).map_or(u64::MAX, |more| u64::from(more) + 1)
    }

    /// What a draw of `elements`, vertices or instances, reads of `buffer`. `None` if the GPU cannot read it in place.
    #[inline(always)]
    pub fn reading(&self, stream: &Stream, buffer: &Buffer, elements: &Range<i64>, rent: u64) -> Option<BufferRead> {
        let size = buffer.desc.size;
        let holds_one = stream.offset.saturating_add(self.span) <= size;
        if self.layout.repacked || !stream.offset.is_multiple_of(4) || !holds_one {
            return None;
        }
        let start = i64::from(stream.offset) + elements.start * i64::from(stream.stride);
        let end = i64::from(stream.offset) + (elements.end - 1) * i64::from(stream.stride) + i64::from(self.span);
        Some(BufferRead {
            bytes: start.clamp(0, size.into()) as u32..end.clamp(0, size.into()) as u32,
            overruns: elements.start < 0 || end > size.into(),
            rent,
            alignment: stream.stride,
        })
    }
}

/// One stream's bytes, as a draw finds them.
pub struct Feed<'a> {
    pub layout: StreamLayout,
    /// Of the whole program.
    pub attributes: &'a [Element],
    /// `None` for the array of an `UP` draw.
    pub buffer: Option<&'a Buffer>,
    pub bytes: &'a [u8],
    pub offset: usize,
    pub stride: usize,
}

impl Feed<'_> {
    /// Appends `count` vertices from `first` on. Bytes that the buffer lacks are 0.
    #[inline(always)]
    pub fn copy(&self, first: i64, count: usize, out: &mut Vec<u8>) {
        let start = match usize::try_from(first) {
            Ok(first) => first.saturating_mul(self.stride).saturating_add(self.offset),
            Err(_) => usize::MAX,
        };
        if self.layout.repacked {
            self.repack(start, count, out);
        } else {
            self.copy_bytes(start, count * self.stride, out);
        }
    }

    fn repack(&self, start: usize, count: usize, out: &mut Vec<u8>) {
        for nth in 0..count {
            let vertex = start.saturating_add(nth.saturating_mul(self.stride));
            for element in self.attributes.iter().filter(|element| element.stream == self.layout.stream) {
                self.copy_bytes(vertex.saturating_add(element.offset.into()), element.kind.size() as usize, out);
            }
        }
    }

    #[inline(always)]
    fn copy_bytes(&self, start: usize, length: usize, out: &mut Vec<u8>) {
        let out_start = out.len();
        let present = self.bytes.get(start..).unwrap_or_default();
        out.extend_from_slice(&present[..length.min(present.len())]);
        if present.len() < length {
            out.resize(out_start + length, 0);
        }
        if let Some(buffer) = self.buffer {
            let clipped = buffer.clipped.borrow();
            if !clipped.is_empty() && !present.is_empty() {
                clipped.patch(start, &mut out[out_start..]);
            }
        }
    }
}
