//! Joins a vertex and a pixel stage into one WGSL module.
//!
//! Direct3D lets any vertex stage feed any pixel stage, and wgpu wants them to match. So each pair is linked: constant
//! outputs are folded into the pixel stage, and the vertex stage loses whatever that does not read.

use std::array;
use std::collections::BTreeSet;

use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::D3DDECLUSAGE_COLOR;

use crate::binding::{COLOR_TARGETS, SamplerKey};
use crate::ir::{Function, Operation, Port, Scalar, X, XYZW};
use crate::uniform::Uniforms;
use crate::varyings::Varyings;
use crate::wrapping::{SEAM_COUNTS, Seams};
use crate::{ProgramKey, epilogue, wgsl};

/// The entry points are `vertex_main` and `pixel_main`.
#[derive(Debug, Default)]
pub struct Program {
    pub wgsl: String,
    /// The elements that are read, by location.
    pub attributes: Vec<Element>,
    pub vertex_uniforms: Uniforms,
    pub pixel_uniforms: Uniforms,
    /// The slots that are sampled, in the order of their bindings.
    pub samplers: Vec<(u8, SamplerKey)>,
    /// A bit for each colour target that gets a value.
    pub written_targets: u8,
}

/// Two stages that match.
pub(crate) struct Stages {
    pub vertex: Function,
    pub pixel: Function,
    pub varyings: Varyings,
}

impl Stages {
    fn new(key: &ProgramKey, seam_count: u8) -> Self {
        let seams = Seams { wrapping: key.wrapping, count: seam_count };
        let mut vertex = epilogue::vertex(key, seams);
        let pixel = epilogue::pixel(key, seams, &vertex.outputs);
        let varyings = Varyings::new(key, &vertex, &pixel);
        for (index, location) in (0..).zip(&varyings.locations) {
            let scalars = array::from_fn(|component| location.scalars.get(component).copied().unwrap_or(Scalar::ZERO));
            vertex.outputs.insert(Port::Varying(index), scalars);
        }
        vertex.prune(|port| match port {
            Port::Varying(_) | Port::Semantic(Semantic::POSITION) => XYZW,
            Port::ClipDistance(_) if key.surroundings.clip_distances => X,
            _ => 0,
        });
        Self { vertex, pixel, varyings }
    }

    fn sampled_slots(&self) -> BTreeSet<u8> {
        let mut slots = BTreeSet::new();
        for function in [&self.vertex, &self.pixel] {
            function.visit_operations(&mut |operation| {
                if let Operation::Sample { slot, .. }
                | Operation::Gather { slot, .. }
                | Operation::TextureSize { slot } = operation
                {
                    slots.insert(*slot);
                }
            });
        }
        slots
    }

    fn written_targets(&self) -> u8 {
        let port = |target: u8| Port::from(Semantic::new(D3DDECLUSAGE_COLOR, target));
        let written = (0..COLOR_TARGETS as u8).filter(|target| self.pixel.outputs.contains_key(&port(*target)));
        written.map(|target| 1 << target).sum()
    }
}

pub fn link(key: &ProgramKey) -> Program {
    let [most_seams, fewer_seams @ ..] = SEAM_COUNTS;
    let mut stages = Stages::new(key, most_seams);
    for seam_count in fewer_seams {
        if !stages.varyings.fit() {
            stages = Stages::new(key, seam_count);
        }
    }
    let sampler = |slot: u8| (slot, key.surroundings.samplers[usize::from(slot)]);
    let mut program = Program {
        wgsl: String::new(),
        attributes: stages.vertex.inputs().into_keys().filter_map(|port| key.element(port)).collect(),
        vertex_uniforms: Uniforms::of(&stages.vertex),
        pixel_uniforms: Uniforms::of(&stages.pixel),
        samplers: stages.sampled_slots().into_iter().map(sampler).collect(),
        written_targets: stages.written_targets(),
    };
    program.wgsl = wgsl::print(&program, &stages, key.surroundings.last_vertex_provokes);
    program
}
