//! Joins a vertex and a pixel stage into one WGSL module.
//!
//! Direct3D lets any vertex stage feed any pixel stage, and wgpu wants them to match. So each pair is linked: constant
//! outputs are folded into the pixel stage, and the vertex stage loses whatever that does not read.

use std::array;
use std::collections::BTreeSet;

use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::D3DDECLUSAGE_COLOR;

use crate::binding::{COLOR_TARGETS, SamplerKey, UniformAccess};
use crate::ir::{DEPTH, Function, Operation, Port, Scalar, Statement, X, XYZW, visit_statements};
use crate::uniform::Uniforms;
use crate::varyings::Varyings;
use crate::wrapping::{SEAM_COUNTS, Seams};
use crate::{ProgramKey, epilogue, wgsl};

/// What a draw must know of a linked pair of stages.
#[derive(Debug, Default)]
pub struct Program {
    /// The elements that are read, by location.
    pub attributes: Vec<Element>,
    pub vertex_uniforms: Uniforms,
    pub pixel_uniforms: Uniforms,
    /// The slots that are sampled, in the order of their bindings.
    pub samplers: Vec<(u8, SamplerKey)>,
    /// A bit for each colour target that gets a value.
    pub written_targets: u8,
    pub outputs_depth: bool,
    pub discards: bool,
    /// The slots that are only ever sampled at the x and y of one vertex element, unchanged, each with that element.
    pub direct_coordinates: Vec<(u8, Element)>,
}

/// The code of two stages that match.
pub struct Stages {
    pub(crate) vertex: Function,
    pub(crate) pixel: Function,
    pub(crate) varyings: Varyings,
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

    /// The entry points are `vertex_main` and `pixel_main`. `key` and `program` are those of the same [`link`].
    pub fn to_wgsl(&self, key: &ProgramKey, program: &Program, access: UniformAccess) -> String {
        wgsl::print(key, program, self, access)
    }

    fn discards(&self) -> bool {
        let mut discards = false;
        visit_statements(&self.pixel.body, &mut |statement| discards |= *statement == Statement::Discard);
        discards
    }

    /// The vertex stage's input whose `component` reaches the pixel stage unchanged as `scalar`.
    fn passed_through(&self, scalar: Scalar, component: u8) -> Option<Port> {
        let Scalar::Input(port, pixel_component) = scalar else { return None };
        let slot = self.varyings.slots.get(&(port, pixel_component))?;
        match self.varyings.locations[slot.location].scalars[slot.component] {
            Scalar::Input(source, source_component) if source_component == component => Some(source),
            _ => None,
        }
    }

    fn direct_coordinates(&self, key: &ProgramKey, slot: u8) -> Option<Element> {
        let mut sources = BTreeSet::new();
        self.pixel.visit_operations(&mut |operation| match *operation {
            Operation::Sample { slot: sampled, coordinates: [x, y, ..], .. } if sampled == slot => {
                sources.extend([self.passed_through(x, 0), self.passed_through(y, 1)]);
            }
            Operation::Gather { slot: sampled, .. } if sampled == slot => _ = sources.insert(None),
            _ => {}
        });
        let only = sources.pop_first().filter(|_| sources.is_empty())?;
        key.element(only?)
    }

    fn written_targets(&self) -> u8 {
        let port = |target: u8| Port::from(Semantic::new(D3DDECLUSAGE_COLOR, target));
        let written = (0..COLOR_TARGETS as u8).filter(|target| self.pixel.outputs.contains_key(&port(*target)));
        written.map(|target| 1 << target).sum()
    }
}

/// Printing is left to [`Stages::to_wgsl`], which another thread can do.
pub fn link(key: &ProgramKey) -> (Program, Stages) {
    let [most_seams, fewer_seams @ ..] = SEAM_COUNTS;
    let mut stages = Stages::new(key, most_seams);
    for seam_count in fewer_seams {
        if !stages.varyings.fit() {
            stages = Stages::new(key, seam_count);
        }
    }
    let sampler = |slot: u8| (slot, key.surroundings.samplers[usize::from(slot)]);
    let slots = stages.sampled_slots();
    let direct = |slot: &u8| Some((*slot, stages.direct_coordinates(key, *slot)?));
    let program = Program {
        attributes: stages.vertex.inputs().into_keys().filter_map(|port| key.element(port)).collect(),
        vertex_uniforms: Uniforms::of(&stages.vertex),
        pixel_uniforms: Uniforms::of(&stages.pixel),
        samplers: slots.iter().copied().map(sampler).collect(),
        written_targets: stages.written_targets(),
        outputs_depth: stages.pixel.outputs.contains_key(&DEPTH.into()),
        discards: stages.discards(),
        direct_coordinates: slots.iter().filter_map(direct).collect(),
    };
    (program, stages)
}
