//! `ProcessVertices`: streams in, the vertex stage on the CPU, a buffer out.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Device, shading};
use crate::error::{Result, invalid};
use crate::object::Ref;
use crate::resource::{Buffer, ViewportMap};
use crate::shader::cpu::{Column, Interpreter, LANES};
use crate::shader::ir::{Mask, Port, components};
use crate::shader::{ProcessingKey, Stage, VertexStage};
use crate::state::{Dirty, Stream};
use crate::sys::*;
use crate::vertex::{Declaration, Element, ElementType, Semantic};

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
        let is_bound = |element: &&Element| self.state.streams[usize::from(element.stream)].buffer.is_some();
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
            if let Some(buffer) = &stream.buffer {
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
        let values =
            shading::Values { state: &self.state, stage: Stage::Vertex, vertex: &key.stage, position_offset: [0.0; 4] };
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
        let code_column = interpreter.outputs[&Port::ClipCodes][0];
        let mut status = D3DCLIPSTATUS9 { ClipUnion: 0, ClipIntersection: u32::MAX };
        self.target.clipped.borrow_mut().forget(to * stride..(to + count) * stride);

        for done in (0..count).step_by(LANES) {
            let (lanes, start) = (LANES.min(count - done), (to + done) * stride);
            for (element, columns) in &reads {
                let Stream { buffer: Some(buffer), offset, stride, .. } = &self.streams[usize::from(element.stream)]
                else {
                    continue;
                };
                let first = *offset as usize + (from + done) * *stride as usize + usize::from(element.offset);
                load(
                    element.kind,
                    &buffer.bytes()[first..],
                    *stride as usize,
                    lanes,
                    columns,
                    &mut interpreter.columns,
                );
            }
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
            if let Some((element, _, columns)) = position {
                let stored = |lane| {
                    (
                        start + lane * stride + usize::from(element.offset),
                        columns.map(|it| interpreter.columns[it].0[lane]),
                    )
                };
                self.target
                    .clipped
                    .borrow_mut()
                    .remember((0..lanes).filter(|lane| codes[*lane] != 0.0).map(stored).collect(), self.viewport);
            }
        }
        status
    }
}

/// `bytes` starts at the first vertex's element.
fn load(
    kind: ElementType,
    bytes: &[u8],
    stride: usize,
    lanes: usize,
    places: &[Option<usize>; 4],
    columns: &mut [Column],
) {
    for (component, column) in places.iter().enumerate().filter_map(|(component, place)| Some((component, (*place)?))) {
        let column = &mut columns[column].0[..lanes];
        let words = |first: usize| bytes[first..].chunks(stride).map(|vertex| *vertex.first_chunk().unwrap_or(&[0; 4]));
        match kind {
            _ if component >= kind.components() => column.fill(ElementType::DEFAULTS[component]),
            _ if kind.is_float() && stride >= 4 => {
                column.iter_mut().zip(words(component * 4)).for_each(|(out, word)| *out = f32::from_le_bytes(word))
            }
            ElementType::Color if stride >= 4 => {
                let byte = kind.first_bit(component) as usize / 8;
                column.iter_mut().zip(words(0)).for_each(|(out, word)| *out = f32::from(word[byte]) / 255.0);
            }
            _ => (0..lanes).for_each(|lane| column[lane] = kind.decode(&bytes[lane * stride..])[component]),
        }
    }
}

/// `bytes` holds whole vertices.
fn store(element: &Element, mask: Mask, columns: [&Column; 4], bytes: &mut [u8], stride: usize) {
    let (kind, offset) = (element.kind, usize::from(element.offset));
    let vertices = bytes.chunks_exact_mut(stride).map(|vertex| &mut vertex[offset..]).zip(0..LANES);
    match kind {
        ElementType::Float4 if mask == 0b1111 => vertices.for_each(|(out, lane)| {
            out[..16].copy_from_slice(bytemuck::bytes_of(&[
                columns[0].0[lane],
                columns[1].0[lane],
                columns[2].0[lane],
                columns[3].0[lane],
            ]));
        }),
        ElementType::Color if mask == 0b1111 => {
            // Adding 2^23 rounds to a whole number, and leaves it in the low bits.
            let byte = |channel: usize, lane: usize| {
                (columns[channel].0[lane].clamp(0.0, 1.0) * 255.0 + 8_388_608.0).to_bits() & 0xff
            };
            let colors: [u32; LANES] =
                std::array::from_fn(|it| byte(3, it) << 24 | byte(0, it) << 16 | byte(1, it) << 8 | byte(2, it));
            vertices.for_each(|(out, lane)| out[..4].copy_from_slice(&colors[lane].to_le_bytes()));
        }
        _ if kind.is_float() => vertices.for_each(|(out, lane)| {
            for component in components(mask).take_while(|component| *component < kind.components()) {
                out[component * 4..][..4].copy_from_slice(&columns[component].0[lane].to_le_bytes());
            }
        }),
        _ => vertices.for_each(|(out, lane)| {
            let mut value = kind.decode(out);
            components(mask).for_each(|component| value[component] = columns[component].0[lane]);
            kind.encode(value, out);
        }),
    }
}
