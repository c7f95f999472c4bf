//! `ProcessVertices`: streams in, the vertex stage on the CPU, a buffer out.

use std::cell::RefCell;
use std::rc::Rc;

use super::columns::{load, store};
use super::{Device, shading};
use crate::bits::bits;
use crate::error::{Result, invalid};
use crate::object::Ref;
use crate::resource::{Buffer, ViewportMap};
use crate::shader::cpu::{Interpreter, LANES};
use crate::shader::ir::{Mask, Port};
use crate::shader::{ProcessingKey, Stage, VertexStage};
use crate::state::{Dirty, Stream};
use crate::sys::*;
use crate::vertex::{Declaration, Element, ElementType, Semantic};

const SIDES: u32 = D3DCS_LEFT | D3DCS_RIGHT | D3DCS_TOP | D3DCS_BOTTOM;

/// The interpreter, and the components that it writes of each element.
pub type Processor = Rc<(RefCell<Interpreter>, Vec<Mask>)>;

fn check_range(name: &str, first: u32, count: u32, stride: u32, last_size: u32, available: u32) -> Result {
    let end = (u64::from(first) + u64::from(count) - 1) * u64::from(stride.min(1 << 30)) + u64::from(last_size);
    if end > available.into() {
        return Err(invalid!(
            "{name} {first} and VertexCount {count} reach byte {end} of a buffer that has {available}"
        ));
    }
    Ok(())
}

impl Device {
    pub fn process_vertices(
        &mut self,
        [from, to, count]: [u32; 3],
        target: &Buffer,
        layout: Option<&Ref<Declaration>>,
        flags: u32,
    ) -> Result {
        let input = self.state.declaration.clone().ok_or_else(|| invalid!("no vertex declaration or FVF is set"))?;
        let stage = shading::vertex_stage(&self.state, &input, self.vertex_shader()?, self.indexable_floats());
        let fvf = target.desc.fvf;
        let output = layout
            .cloned()
            .unwrap_or_else(|| self.fvf_declarations.get_or_make(&fvf, || Ref::new(Declaration::from_fvf(fvf))));
        let is_bound = |element: &&Element| self.state.streams[usize::from(element.stream)].bound().is_some();
        let key = ProcessingKey {
            sources: input.elements().iter().filter(is_bound).map(|element| element.semantic).collect(),
            destination: output.elements().iter().copied().collect(),
            clip_planes: self.state.render_flag(D3DRS_CLIPPING).then(|| shading::clip_planes(&self.state, &input)),
            copies: flags & D3DPV_DONOTCOPYDATA == 0,
            stage,
        };
        let takes_clip_space =
            matches!(key.stage, VertexStage::Shader(..)) && fvf & D3DFVF_POSITION_MASK == D3DFVF_XYZW;
        if layout.is_none() && !(output.is_pretransformed() || takes_clip_space) {
            return Err(invalid!(
                "pDestBuffer's FVF {fvf:#x} must have D3DFVF_XYZRHW or, with a vertex shader, D3DFVF_XYZW"
            ));
        }
        if layout.is_none() && matches!(&key.stage, VertexStage::Shader(code, _) if code.is_model_3()) {
            return Err(invalid!("a vs_3_0 shader needs pVertexDecl"));
        }
        if output.stream_mask() != 1 {
            return Err(invalid!("pVertexDecl must have elements, and all on stream 0"));
        }
        if count == 0 {
            return Ok(());
        }
        let stride = output.stream_span(0);
        check_range("DestIndex", to, count, stride, stride, target.desc.size)?;
        for (index, stream) in
            self.state.streams.iter().enumerate().filter(|(index, _)| input.stream_mask() >> index & 1 != 0)
        {
            if let Some(buffer) = stream.bound() {
                check_range(
                    "SrcStartIndex",
                    from,
                    count,
                    stream.stride,
                    input.stream_span(index),
                    buffer.desc.size.saturating_sub(stream.offset),
                )?;
            }
        }
        if key.sources.is_empty() {
            return Err(invalid!("no stream of the declaration has a buffer"));
        }

        let processor = self.processors.get_or_make(&key, || {
            let (function, masks) = key.lower();
            Rc::new((RefCell::new(Interpreter::new(&function)), masks))
        });
        let values = shading::Values {
            state: &self.state,
            stage: Stage::Vertex,
            vertex: &key.stage,
            raster: &Default::default(),
            textures: &[],
        };
        processor.0.borrow_mut().set_uniforms(|uniforms, rows| values.write(uniforms, rows));
        let job = Job {
            input: &input,
            output: &output,
            streams: &self.state.streams,
            target,
            viewport: ViewportMap::new(&self.state.viewport),
        };
        let status = job.run(&processor, [from, to, count].map(|it| it as usize));
        if key.clip_planes.is_some() {
            self.clip_status.ClipUnion |= status.ClipUnion;
            self.clip_status.ClipIntersection &= status.ClipIntersection;
        }
        self.state.dirty |= Dirty::STREAMS;
        Ok(())
    }
}

struct Job<'a> {
    input: &'a Declaration,
    output: &'a Declaration,
    streams: &'a [Stream],
    target: &'a Buffer,
    viewport: ViewportMap,
}

impl Job<'_> {
    fn run(&self, processor: &Processor, [from, to, count]: [usize; 3]) -> D3DCLIPSTATUS9 {
        let (interpreter, masks) = (&mut *processor.0.borrow_mut(), &processor.1);
        let stride = self.output.stream_span(0) as usize;
        let element_of =
            |port: &Port| if let Port::Semantic(semantic) = port { self.input.find(*semantic) } else { None };
        let reads: Vec<_> =
            interpreter.inputs.iter().filter_map(|(port, columns)| Some((element_of(port)?, *columns))).collect();
        let writes = self.output.elements().iter().zip(masks).filter(|(_, mask)| **mask != 0);
        let writes: Vec<_> =
            writes.map(|(element, mask)| (element, *mask, interpreter.outputs[&element.semantic.into()])).collect();
        let position = writes
            .iter()
            .find(|(element, ..)| element.semantic == Semantic::POSITION_T && element.kind == ElementType::Float4);
        let (code_column, clip_columns) =
            (interpreter.outputs[&Port::ClipCodes][0], interpreter.outputs[&Port::ClipPosition]);
        let mut status = D3DCLIPSTATUS9 { ClipUnion: 0, ClipIntersection: u32::MAX };
        self.target.clipped.borrow_mut().forget(to * stride..(to + count) * stride);

        for done in (0..count).step_by(LANES) {
            let (lanes, start) = (LANES.min(count - done), (to + done) * stride);
            for &(element, (column, mask)) in &reads {
                let Stream { buffer: Some(buffer), offset, stride, .. } = &self.streams[usize::from(element.stream)]
                else {
                    continue;
                };
                let first = *offset as usize + (from + done) * *stride as usize + usize::from(element.offset);
                let columns = &mut interpreter.columns[column..].as_chunks_mut().0[0];
                load(element.kind, mask, &buffer.bytes()[first..], *stride, lanes, columns);
            }
            // The next vertices, and the place for these, arrive while the interpreter works.
            for Stream { buffer, offset, stride, .. } in
                bits(self.input.stream_mask().into()).map(|it| &self.streams[it])
            {
                let next = (*offset as usize).wrapping_add((from + done + lanes).wrapping_mul(*stride as usize));
                buffer.iter().for_each(|buffer| buffer.bytes().prefetch(next, LANES * (*stride).min(64) as usize));
            }
            self.target.bytes().prefetch(start, lanes * stride);
            interpreter.run();
            self.target.write(start..start + lanes * stride, |bytes| {
                for (element, mask, columns) in &writes {
                    store(element, *mask, columns.map(|column| &interpreter.columns[column]), bytes, stride);
                }
            });

            let codes = &interpreter.columns[code_column].0[..lanes];
            if codes.iter().fold(0, |any, code| any | code.to_bits()) == 0 {
                status.ClipIntersection = 0;
                continue;
            }
            for code in codes {
                (status.ClipUnion, status.ClipIntersection) =
                    (status.ClipUnion | *code as u32, status.ClipIntersection & *code as u32);
            }
            if let Some((element, ..)) = position {
                let outside = (0..lanes).filter(|lane| codes[*lane] != 0.0).filter_map(|lane| {
                    let clip = clip_columns.map(|it| interpreter.columns[it].0[lane]);
                    let is_off_a_side = codes[lane] as u32 & !SIDES == 0;
                    let stays = is_off_a_side && self.viewport.is_within_a_pixel(clip.into());
                    (!stays).then_some((start + lane * stride + usize::from(element.offset), clip))
                });
                self.target.store_clipped(outside.collect(), self.viewport);
            }
        }
        status
    }
}
