//! Where a draw finds its vertices: the layout, the streams and the indices.

use d3d9_wgpu_sys::*;

use super::Device;
use crate::marshal::output;
use crate::object::{raw_or_null, receive, receive_optional};
use crate::{Fvf, IndexBuffer, Result, StreamFrequency, VertexBuffer, VertexDeclaration, VertexElement};

/// What is bound to a stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StreamSource {
    pub buffer: Option<VertexBuffer>,
    /// In bytes, as is the stride.
    pub offset: u32,
    pub stride: u32,
}

impl Device {
    /// Creates a layout from up to 64 elements. The end marker is added here.
    pub fn create_vertex_declaration(&self, elements: &[VertexElement]) -> Result<VertexDeclaration> {
        if elements.len() > MAXD3DDECLLENGTH as usize {
            return Err(invalid!("{} elements are more than the {MAXD3DDECLLENGTH} of a declaration", elements.len()));
        }
        if let Some(index) = elements.iter().position(|element| element.stream == VertexElement::END.stream) {
            return Err(invalid!("element {index} is an end marker, which the list does not need"));
        }
        let terminated = [elements, &[VertexElement::END]].concat();
        // SAFETY: the list has its end marker.
        unsafe { receive(|declaration| self.0.CreateVertexDeclaration(terminated.as_ptr().cast(), declaration)) }
    }

    #[inline]
    pub fn set_vertex_declaration(&self, declaration: Option<&VertexDeclaration>) -> Result {
        unsafe { self.0.SetVertexDeclaration(raw_or_null(declaration)) }
    }

    /// The layout, even one from [`Device::set_fvf`].
    pub fn vertex_declaration(&self) -> Result<Option<VertexDeclaration>> {
        unsafe { receive_optional(|declaration| self.0.GetVertexDeclaration(declaration)) }
    }

    /// Chooses a layout on stream 0 by its code.
    #[inline]
    pub fn set_fvf(&self, fvf: Fvf) -> Result {
        unsafe { self.0.SetFVF(fvf.0) }
    }

    /// The code that equals the layout, or `Fvf::NONE`.
    pub fn fvf(&self) -> Result<Fvf> {
        output(|fvf| unsafe { self.0.GetFVF(fvf) }).map(Fvf)
    }

    /// `offset` and `stride` are in bytes.
    #[inline]
    pub fn set_stream_source(&self, stream: u32, buffer: Option<&VertexBuffer>, offset: u32, stride: u32) -> Result {
        unsafe { self.0.SetStreamSource(stream, raw_or_null(buffer), offset, stride) }
    }

    pub fn stream_source(&self, stream: u32) -> Result<StreamSource> {
        let mut offset = 0;
        let mut stride = 0;
        let buffer = unsafe {
            receive_optional(|buffer| self.0.GetStreamSource(stream, buffer, &raw mut offset, &raw mut stride))
        }?;
        Ok(StreamSource { buffer, offset, stride })
    }

    /// Sets up instancing: `Geometry` on stream 0, and `PerInstance` on the streams of the instances.
    pub fn set_stream_source_freq(&self, stream: u32, frequency: StreamFrequency) -> Result {
        let raw = frequency.to_raw().ok_or_else(|| invalid!("the number in {frequency:?} does not fit in 30 bits"))?;
        unsafe { self.0.SetStreamSourceFreq(stream, raw) }
    }

    pub fn stream_source_freq(&self, stream: u32) -> Result<StreamFrequency> {
        output(|frequency| unsafe { self.0.GetStreamSourceFreq(stream, frequency) }).map(StreamFrequency::from_raw)
    }

    #[inline]
    pub fn set_indices(&self, buffer: Option<&IndexBuffer>) -> Result {
        unsafe { self.0.SetIndices(raw_or_null(buffer)) }
    }

    pub fn indices(&self) -> Result<Option<IndexBuffer>> {
        unsafe { receive_optional(|buffer| self.0.GetIndices(buffer)) }
    }
}
