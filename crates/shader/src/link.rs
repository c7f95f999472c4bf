//! Joins a vertex and a pixel stage into one WGSL module.

use std::collections::{BTreeMap, BTreeSet};

use super::binding::SamplerKey;
use super::ir::{Function, Lane, Operation, Port, Statement, XYZW, components, visit_statements};
use super::uniform::Uniforms;
use super::{ProgramKey, epilogue, wgsl};
use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::D3DDECLUSAGE_COLOR;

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

/// The floats that pass between the stages, packed four to a location.
#[derive(Default)]
pub(super) struct Varyings {
    /// Whether each location is flat, and the vertex stage's lanes in it.
    pub locations: Vec<(bool, Vec<Lane>)>,
    /// For each component that the pixel stage reads, its location and its place there.
    pub places: BTreeMap<(Port, u8), (usize, usize)>,
}

impl Varyings {
    fn place(&mut self, lane: Lane, flat: bool) -> (usize, usize) {
        let mut alike = self.locations.iter().enumerate().filter(|(_, location)| location.0 == flat);
        if let Some(known) = alike.find_map(|(nth, (_, lanes))| Some((nth, lanes.iter().position(|it| *it == lane)?))) {
            return known;
        }
        let open = self.locations.iter().position(|(is_flat, lanes)| *is_flat == flat && lanes.len() < 4);
        let location = open.unwrap_or_else(|| {
            self.locations.push((flat, Vec::new()));
            self.locations.len() - 1
        });
        self.locations[location].1.push(lane);
        (location, self.locations[location].1.len() - 1)
    }
}

pub fn link(key: &ProgramKey) -> Program {
    let mut vertex = epilogue::vertex(key);
    let pixel = epilogue::pixel(key, &vertex.outputs);

    let mut varyings = Varyings::default();
    for (port, mask) in pixel.inputs() {
        let Some(lanes) = vertex.outputs.get(&port) else { continue };
        let flat = key.flat_shading && [Semantic::DIFFUSE.into(), Semantic::SPECULAR.into()].contains(&port);
        for component in components(mask) {
            let place = varyings.place(lanes[component], flat);
            varyings.places.insert((port, component as u8), place);
        }
    }
    for (location, (_, lanes)) in (0..).zip(&varyings.locations) {
        vertex.outputs.insert(Port::Varying(location), [0, 1, 2, 3].map(|nth| *lanes.get(nth).unwrap_or(&Lane::ZERO)));
    }
    vertex.prune(|port| match port {
        Port::Varying(_) | Port::Semantic(Semantic::POSITION) => XYZW,
        Port::ClipDistance(_) => key.surroundings.clip_distances.into(),
        _ => 0,
    });

    let element = |port: Port| key.elements.iter().find(|element| port == element.semantic.into()).copied();
    let slots: BTreeSet<u8> = [&vertex, &pixel].into_iter().flat_map(sampled_slots).collect();
    let is_written = |target: &u8| pixel.outputs.contains_key(&Semantic::new(D3DDECLUSAGE_COLOR, *target).into());
    let mut program = Program {
        wgsl: String::new(),
        attributes: vertex.inputs().into_keys().filter_map(element).collect(),
        vertex_uniforms: Uniforms::of(&vertex),
        pixel_uniforms: Uniforms::of(&pixel),
        samplers: slots.into_iter().map(|slot| (slot, key.surroundings.samplers[usize::from(slot)])).collect(),
        written_targets: (0..4).filter(is_written).map(|target| 1 << target).sum(),
    };
    program.wgsl = wgsl::print(&program, &vertex, &pixel, &varyings, key.surroundings.last_vertex_provokes);
    program
}

fn sampled_slots(function: &Function) -> Vec<u8> {
    let mut slots = Vec::new();
    visit_statements(&function.body, &mut |statement| {
        if let Statement::Define {
            operation: Operation::Sample { slot, .. } | Operation::TextureSize { slot }, ..
        } = statement
        {
            slots.push(*slot);
        }
    });
    slots
}
