//! Where vertices come from: the streams, the index buffer and the declaration.

use d3d9_wgpu_data::change::update;

use super::{Dirty, STREAMS, State, bind};
use crate::bits::bits;
use crate::object::Ref;
use crate::resource::Buffer;
use crate::sys::*;
use crate::vertex::Declaration;

#[derive(Clone)]
pub struct Stream {
    /// What draws read. The application sees [`Self::bound`].
    pub buffer: Option<Ref<Buffer>>,
    pub offset: u32,
    pub stride: u32,
    pub frequency: u32,
    /// Whether the application has bound NULL in the buffer's place.
    is_unbound: bool,
}

impl Default for Stream {
    fn default() -> Self {
        Self { buffer: None, offset: 0, stride: 0, frequency: 1, is_unbound: false }
    }
}

impl Stream {
    pub fn bound(&self) -> Option<&Ref<Buffer>> {
        if self.is_unbound { None } else { self.buffer.as_ref() }
    }
}

impl State {
    #[inline]
    pub fn set_stream(&mut self, index: usize, buffer: Option<&Ref<Buffer>>, offset: u32, stride: u32) {
        let stream = &mut self.streams[index];
        let reshaped = update(&mut stream.stride, stride) | (stream.buffer.is_some() != buffer.is_some());
        let moved = update(&mut stream.offset, offset) | bind(&mut stream.buffer, buffer);
        stream.is_unbound = false;
        self.raise(reshaped, Dirty::LAYOUT);
        self.raise(moved, Dirty::STREAMS);
    }

    /// Binds NULL as `SetStreamSource` does: the last buffer keeps feeding the stream until the scene ends. Operation
    /// Flashpoint: Red River draws from it.
    #[inline]
    pub fn unbind_stream(&mut self, index: usize) {
        self.streams[index].is_unbound = true;
    }

    /// Lets go of the buffers that feed streams which have been unbound.
    pub fn end_scene(&mut self) {
        for index in 0..STREAMS {
            if let Stream { is_unbound: true, offset, stride, .. } = self.streams[index] {
                self.set_stream(index, None, offset, stride);
            }
        }
    }

    pub fn has_instance_data(&self) -> bool {
        let used = self.declaration.as_ref().map_or(0, |layout| layout.stream_mask());
        bits(used.into()).any(|index| self.streams[index].frequency & D3DSTREAMSOURCE_INSTANCEDATA != 0)
    }

    pub fn set_frequency(&mut self, index: usize, frequency: u32) {
        let changed = update(&mut self.streams[index].frequency, frequency);
        self.raise(changed, Dirty::LAYOUT);
    }

    #[inline]
    pub fn set_indices(&mut self, indices: Option<&Ref<Buffer>>) {
        let changed = bind(&mut self.indices, indices);
        self.raise(changed, Dirty::STREAMS);
    }

    #[inline]
    pub fn set_declaration(&mut self, declaration: Option<&Ref<Declaration>>) {
        let changed = bind(&mut self.declaration, declaration);
        self.raise(changed, Dirty::LAYOUT | Dirty::PROGRAM);
    }
}
