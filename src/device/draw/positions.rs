//! Where a draw's vertices land, found by running its vertex stage on the CPU, as `ProcessVertices` does.
//!
//! Few draws need that: those that sample their own target, and wireframes on an adapter that has no such fill mode.

use std::cell::Ref;

use glam::{Mat3, Vec2, Vec4, Vec4Swizzles};

use super::Call;
use super::assembly::Rewrite;
use crate::device::Device;
use crate::device::process_vertices::load_processor;
use crate::resource::Memory;
use crate::shader::ProcessingKey;
use crate::shader::binding::{FIRST_VERTEX_SAMPLER, Primitive};
use crate::shader::cpu::LANES;
use crate::shader::ir::{Port, components};
use crate::state::State;
use crate::sys::*;
use crate::vertex::{Element, ElementType};

/// One element of a draw's vertices.
pub(super) struct Attribute<'a> {
    call: &'a Call<'a>,
    element: &'a Element,
    memory: Option<Ref<'a, Memory>>,
    offset: usize,
    stride: usize,
}

impl<'a> Attribute<'a> {
    #[inline]
    pub fn new(state: &'a State, call: &'a Call, element: &'a Element) -> Self {
        let stream = &state.streams[usize::from(element.stream)];
        let (memory, offset, stride) = match call.user {
            Some(user) if element.stream == 0 => (None, 0, user.stride),
            _ => (stream.buffer.as_ref().map(|buffer| buffer.bytes()), stream.offset, stream.stride),
        };
        let is_per_instance = stream.frequency & D3DSTREAMSOURCE_INSTANCEDATA != 0;
        Self {
            call,
            element,
            memory,
            offset: offset as usize,
            stride: if is_per_instance { 0 } else { stride as usize },
        }
    }

    /// Of the `nth` vertex that is drawn. `None` if the stream does not have it.
    #[inline]
    pub fn get(&self, nth: usize) -> Option<Vec4> {
        let bytes = match &self.memory {
            Some(memory) => memory,
            None => self.call.user?.bytes,
        };
        let start = usize::try_from(self.call.vertex(nth)).ok()?.checked_mul(self.stride)?.checked_add(self.offset)?;
        let raw = bytes.get(start..)?.get(self.element.offset.into()..self.element.end() as usize)?;
        Some(match self.element.kind {
            // Texture coordinates, which are read for every sprite that has a footprint.
            ElementType::Float2 => bytemuck::pod_read_unaligned::<Vec2>(raw).extend(0.0).extend(1.0),
            kind => kind.decode(raw).into(),
        })
    }
}

impl Device {
    /// In clip space, for each of the first `count` vertices that are drawn. `None` if the CPU cannot tell.
    pub(super) fn positions(&mut self, call: &Call, count: u32) -> Option<Vec<Vec4>> {
        let samples_textures = self.draw.samplers >> FIRST_VERTEX_SAMPLER != 0;
        if samples_textures || call.instances > 1 || self.has_clipped_vertices() {
            return None;
        }
        let elements = &self.draw.key.elements;
        let key = ProcessingKey {
            stage: self.draw.key.vertex.clone(),
            sources: elements.iter().map(|element| element.semantic).collect(),
            destination: Default::default(),
            clip_planes: None,
            copies: false,
        };
        let processor = load_processor(&mut self.processors, &key, &self.state);
        let interpreter = &mut *processor.interpreter.borrow_mut();
        let inputs = interpreter.inputs.clone();
        let outputs = interpreter.outputs[&Port::ClipPosition];

        let mut positions = Vec::new();
        for first in (0..count as usize).step_by(LANES) {
            let lanes = LANES.min(count as usize - first);
            for (port, columns) in &inputs {
                let element = elements.iter().find(|element| *port == element.semantic.into())?;
                let attribute = Attribute::new(&self.state, call, element);
                for lane in 0..lanes {
                    let value = attribute.get(first + lane)?;
                    for component in components(columns.mask) {
                        interpreter.columns[columns.first + component].0[lane] = value[component];
                    }
                }
            }
            interpreter.run();
            positions
                .extend((0..lanes).map(|lane| Vec4::from(outputs.map(|column| interpreter.columns[column].0[lane]))));
        }
        Some(positions)
    }

    /// Whether the draw's triangles reach the GPU as lines or points, which it does not cull.
    #[inline]
    pub(super) fn needs_culling(&self, call: &Call) -> bool {
        self.draw.key.surroundings.primitive != Primitive::Triangles
            && call.topology.corners == 3
            && matches!(self.state.render(D3DRS_CULLMODE), D3DCULL_CW | D3DCULL_CCW)
    }

    /// The triangles of the first `count` vertices that are not culled, as a list of indices from the call's base.
    pub(super) fn unculled_triangles(&mut self, call: &Call, count: u32) -> Option<Vec<[u8; 4]>> {
        let positions = self.positions(call, count)?;
        let mut corners = Vec::new();
        call.topology.append_list(count, Rewrite::None, |nth| nth as u32, &mut corners);
        let culls_clockwise = self.state.render(D3DRS_CULLMODE) == D3DCULL_CW;
        let mut kept = Vec::new();
        for triangle in corners.as_chunks::<3>().0 {
            // The sign of this determinant is the winding, even where a corner is behind the eye.
            let [a, b, c] = triangle.map(|nth| positions[nth as usize].xyw());
            let is_clockwise = Mat3::from_cols(a, b, c).determinant() < 0.0;
            if is_clockwise != culls_clockwise {
                kept.extend(triangle.map(|nth| ((call.vertex(nth as usize) - call.base) as u32).to_le_bytes()));
            }
        }
        Some(kept)
    }
}
