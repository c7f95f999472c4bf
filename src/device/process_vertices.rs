//! `ProcessVertices`: streams in, the vertex stage on the CPU, a buffer out.
//!
//! The result must be readable at once, so the GPU has no part in it. The stage that a draw would use is interpreted,
//! for one chunk of [`LANES`] vertices after another: load their columns, run, store, and note which were clipped.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::columns::{load, store};
use super::{Device, shading};
use crate::bits::bits;
use crate::cache::Cache;
use crate::error::{Result, invalid};
use crate::object::Ref;
use crate::resource::{Buffer, ViewportMap};
use crate::shader::cpu::{InputColumns, Interpreter, LANES};
use crate::shader::ir::{Mask, Port};
use crate::shader::{ProcessingKey, Stage, VertexStage};
use crate::state::{Dirty, State, Stream};
use crate::sys::*;
use crate::vertex::{Declaration, Element, ElementType, Semantic};

const SIDE_PLANES: u32 = D3DCS_LEFT | D3DCS_RIGHT | D3DCS_TOP | D3DCS_BOTTOM;
/// Of a longer vertex, only this much is fetched ahead.
const PREFETCHED_STRIDE: u32 = 64;

/// What the device keeps for one key.
pub type Processor = Rc<CompiledStage>;

pub struct CompiledStage {
    pub interpreter: RefCell<Interpreter>,
    /// The components that it writes of each element of the destination.
    masks: Vec<Mask>,
}

/// The interpreter for `key`, with the uniforms that `state` has now.
pub fn load_processor(known: &mut Cache<ProcessingKey, Processor>, key: &ProcessingKey, state: &State) -> Processor {
    let processor = known.get_or_make(key, || {
        let (function, masks) = key.lower();
        Rc::new(CompiledStage { interpreter: RefCell::new(Interpreter::new(&function)), masks })
    });
    let raster = &Default::default();
    let values = shading::Values { state, stage: Stage::Vertex, vertex: &key.stage, raster, textures: &[] };
    processor.interpreter.borrow_mut().set_uniforms(|uniforms, rows| values.write(uniforms, rows));
    processor
}

/// The byte after the last of `count` vertices from `first` on. The last may be shorter than the stride.
fn end_of_vertices(first: u32, count: u32, stride: u32, last_size: u32) -> u64 {
    let last = u64::from(first) + u64::from(count) - 1;
    last.saturating_mul(stride.into()).saturating_add(last_size.into())
}

/// Without `pVertexDecl`, the destination's FVF describes the output.
fn check_fvf_output(fvf: u32, output: &Declaration, stage: &VertexStage) -> Result {
    let takes_clip_space = matches!(stage, VertexStage::Shader(..)) && fvf & D3DFVF_POSITION_MASK == D3DFVF_XYZW;
    if !output.is_pretransformed() && !takes_clip_space {
        return Err(invalid!(
            "pDestBuffer's FVF {fvf:#x} must have D3DFVF_XYZRHW or, with a vertex shader, D3DFVF_XYZW"
        ));
    }
    if matches!(stage, VertexStage::Shader(code, _) if code.is_model_3()) {
        return Err(invalid!("a vs_3_0 shader needs pVertexDecl"));
    }
    Ok(())
}

impl Device {
    pub fn process_vertices(
        &mut self,
        source_index: u32,
        target_index: u32,
        count: u32,
        target: &Buffer,
        layout: Option<&Ref<Declaration>>,
        flags: u32,
    ) -> Result {
        let input = self.state.declaration.clone().ok_or_else(|| invalid!("no vertex declaration or FVF is set"))?;
        let output = layout.cloned().unwrap_or_else(|| self.fvf_declaration(target.desc.fvf));
        let key = self.processing_key(&input, &output, flags)?;
        if layout.is_none() {
            check_fvf_output(target.desc.fvf, &output, &key.stage)?;
        }
        if output.stream_mask() != 1 {
            return Err(invalid!("pVertexDecl must have elements, and all on stream 0"));
        }
        if count == 0 {
            return Ok(());
        }
        let job = Job {
            input: &input,
            output: &output,
            streams: &self.state.streams,
            target,
            source_index,
            target_index,
            count,
            viewport: ViewportMap::new(&self.state.viewport),
        };
        job.check_ranges()?;
        if key.sources.is_empty() {
            return Err(invalid!("no stream of the declaration has a buffer"));
        }

        let processor = load_processor(&mut self.processors, &key, &self.state);
        let interpreter = &mut *processor.interpreter.borrow_mut();
        let status = job.run(interpreter, &processor.masks);
        if key.clip_planes.is_some() {
            self.clip_status.ClipUnion |= status.ClipUnion;
            self.clip_status.ClipIntersection &= status.ClipIntersection;
        }
        self.state.dirty |= Dirty::STREAMS;
        Ok(())
    }

    fn processing_key(&self, input: &Declaration, output: &Declaration, flags: u32) -> Result<ProcessingKey> {
        let state = &self.state;
        let is_bound = |element: &&Element| state.streams[usize::from(element.stream)].bound().is_some();
        Ok(ProcessingKey {
            stage: shading::vertex_stage(state, input, self.vertex_shader()?, self.indexable_floats()),
            sources: input.elements().iter().filter(is_bound).map(|element| element.semantic).collect(),
            destination: output.elements().iter().copied().collect(),
            clip_planes: state.render_flag(D3DRS_CLIPPING).then(|| shading::clip_planes(state, input)),
            copies: flags & D3DPV_DONOTCOPYDATA == 0,
        })
    }
}

/// One call's work.
struct Job<'a> {
    input: &'a Declaration,
    output: &'a Declaration,
    streams: &'a [Stream],
    target: &'a Buffer,
    source_index: u32,
    target_index: u32,
    count: u32,
    viewport: ViewportMap,
}

/// An element of the source that the interpreter reads.
struct Read<'a> {
    element: &'a Element,
    columns: InputColumns,
}

/// An element of the destination that it writes.
struct Write<'a> {
    element: &'a Element,
    mask: Mask,
    columns: [usize; 4],
}

/// Up to [`LANES`] vertices.
struct Chunk {
    first_source: usize,
    count: usize,
    target_bytes: Range<usize>,
}

impl Job<'_> {
    fn target_stride(&self) -> u32 {
        self.output.stream_span(0)
    }

    /// The streams of the declaration that have a buffer, with their numbers.
    fn sources(&self) -> impl Iterator<Item = (usize, &Stream, &Ref<Buffer>)> {
        bits(self.input.stream_mask().into()).filter_map(|index| {
            let stream = &self.streams[index];
            Some((index, stream, stream.bound()?))
        })
    }

    fn check_ranges(&self) -> Result {
        let count = self.count;
        let check = |name: &str, first: u32, end: u64, available: u32| {
            if end > available.into() {
                return Err(invalid!(
                    "{name} {first} and VertexCount {count} reach byte {end} of a buffer that has {available}"
                ));
            }
            Ok(())
        };
        let end = end_of_vertices(self.target_index, count, self.target_stride(), self.target_stride());
        check("DestIndex", self.target_index, end, self.target.desc.size)?;
        for (index, stream, buffer) in self.sources() {
            let end = end_of_vertices(self.source_index, count, stream.stride, self.input.stream_span(index));
            check("SrcStartIndex", self.source_index, end, buffer.desc.size.saturating_sub(stream.offset))?;
        }
        Ok(())
    }

    /// The bytes of the destination that hold `count` of the call's vertices, from its `first` on.
    fn target_bytes(&self, first: usize, count: usize) -> Range<usize> {
        let stride = self.target_stride() as usize;
        let start = (self.target_index as usize + first) * stride;
        start..start + count * stride
    }

    fn run(&self, interpreter: &mut Interpreter, masks: &[Mask]) -> D3DCLIPSTATUS9 {
        let mut reads = Vec::new();
        for (port, columns) in &interpreter.inputs {
            if let Port::Semantic(semantic) = port
                && let Some(element) = self.input.find(*semantic)
            {
                reads.push(Read { element, columns: *columns });
            }
        }
        let mut writes = Vec::new();
        for (element, &mask) in self.output.elements().iter().zip(masks) {
            if mask != 0 {
                writes.push(Write { element, mask, columns: interpreter.outputs[&element.semantic.into()] });
            }
        }
        let code_column = interpreter.outputs[&Port::ClipCodes][0];
        let stride = self.target_stride() as usize;
        let total = self.count as usize;
        let mut status = D3DCLIPSTATUS9 { ClipUnion: 0, ClipIntersection: u32::MAX };
        self.target.clipped.borrow_mut().forget(self.target_bytes(0, total));

        for first in (0..total).step_by(LANES) {
            let count = LANES.min(total - first);
            let target_bytes = self.target_bytes(first, count);
            let chunk = Chunk { first_source: self.source_index as usize + first, count, target_bytes };
            self.load(&chunk, &reads, interpreter);
            self.prefetch(&chunk);
            interpreter.run();
            self.target.write(chunk.target_bytes.clone(), |bytes| {
                for Write { element, mask, columns } in &writes {
                    store(element, *mask, columns.map(|column| &interpreter.columns[column]), bytes, stride);
                }
            });

            let codes = &interpreter.columns[code_column].0[..count];
            let is_all_inside = codes.iter().fold(0, |any, code| any | code.to_bits()) == 0;
            if is_all_inside {
                status.ClipIntersection = 0;
                continue;
            }
            for code in codes {
                status.ClipUnion |= *code as u32;
                status.ClipIntersection &= *code as u32;
            }
            self.keep_clipped(&chunk, codes, interpreter);
        }
        status
    }

    #[inline]
    fn load(&self, chunk: &Chunk, reads: &[Read], interpreter: &mut Interpreter) {
        for Read { element, columns } in reads {
            let stream = &self.streams[usize::from(element.stream)];
            let Some(buffer) = stream.bound() else { continue };
            let start =
                stream.offset as usize + chunk.first_source * stream.stride as usize + usize::from(element.offset);
            let out = &mut interpreter.columns[columns.first..].as_chunks_mut().0[0];
            load(element.kind, columns.mask, &buffer.bytes()[start..], stream.stride, chunk.count, out);
        }
    }

    /// The next chunk's vertices, and the place for this one's, arrive while the interpreter works.
    #[inline]
    fn prefetch(&self, chunk: &Chunk) {
        for (_, stream, buffer) in self.sources() {
            let passed = (chunk.first_source + chunk.count).wrapping_mul(stream.stride as usize);
            let length = LANES * stream.stride.min(PREFETCHED_STRIDE) as usize;
            buffer.bytes().prefetch(passed.wrapping_add(stream.offset as usize), length);
        }
        self.target.bytes().prefetch(chunk.target_bytes.start, chunk.target_bytes.len());
    }

    /// Tells the destination the clip-space positions of the vertices that are outside, so that a draw can clip them.
    fn keep_clipped(&self, chunk: &Chunk, codes: &[f32], interpreter: &Interpreter) {
        let Some(element) = self.output.find(Semantic::POSITION_T) else { return };
        if element.kind != ElementType::Float4 {
            return;
        }
        let position_columns = interpreter.outputs[&Port::ClipPosition];
        let first_byte = chunk.target_bytes.start + usize::from(element.offset);
        let stride = self.target_stride() as usize;
        let mut outside = Vec::new();
        for (lane, code) in codes.iter().enumerate().filter(|(_, code)| **code != 0.0) {
            let position = position_columns.map(|column| interpreter.columns[column].0[lane]);
            let is_just_off_a_side =
                *code as u32 & !SIDE_PLANES == 0 && self.viewport.is_within_a_pixel(position.into());
            if !is_just_off_a_side {
                outside.push((first_byte + lane * stride, position));
            }
        }
        self.target.store_clipped(outside, self.viewport);
    }
}
