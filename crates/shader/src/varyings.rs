//! Where the floats that pass between the stages go.
//!
//! Direct3D matches varyings by semantic, and wgpu by location. Only what the pixel stage reads gets one. Each varying
//! has a location of its own, with its components in their own places, unless that would take too many: Mesa 22's
//! rasteriser for 2D scenes draws wrong colours from a varying that is spread over other locations' spare components.

use std::collections::BTreeMap;

use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::D3DDECLUSAGE_COLOR;

use crate::binding::Multisampling;
use crate::ir::{Function, Mask, Operand, Port, Scalar, components};
use crate::{PixelStage, ProgramKey};

/// WebGL 2 has fifteen, and clip distances may take two of them.
const MAX_LOCATIONS: usize = 13;

/// Where in a pixel a varying is evaluated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interpolation {
    Center,
    /// Inside the primitive, even where that does not cover the centre.
    Centroid,
    Sample,
    /// Not at all: it is the provoking vertex's.
    Flat,
}

#[derive(PartialEq)]
pub struct Location {
    pub interpolation: Interpolation,
    /// One to four of the vertex stage's floats.
    pub scalars: Vec<Scalar>,
}

/// Where one float of a varying is.
#[derive(Clone, Copy)]
pub struct Slot {
    pub location: usize,
    pub component: usize,
}

#[derive(Default)]
pub struct Varyings {
    pub locations: Vec<Location>,
    /// By the port and the component that the pixel stage reads.
    pub slots: BTreeMap<(Port, u8), Slot>,
}

/// An output of the vertex stage that the pixel stage reads.
struct Varying {
    port: Port,
    read: Mask,
    scalars: Operand,
    interpolation: Interpolation,
}

impl Varyings {
    pub fn new(key: &ProgramKey, vertex: &Function, pixel: &Function) -> Self {
        let varying = |(port, read)| {
            Some(Varying { port, read, scalars: *vertex.outputs.get(&port)?, interpolation: interpolation(key, port) })
        };
        let varyings: Vec<Varying> = pixel.inputs().into_iter().filter_map(varying).collect();
        let mut aligned = Self::default();
        for varying in &varyings {
            aligned.add_aligned(varying);
        }
        if aligned.fit() {
            return aligned;
        }
        let mut packed = Self::default();
        for varying in &varyings {
            packed.add_packed(varying);
        }
        packed
    }

    /// Whether every adapter has this many locations.
    pub fn fit(&self) -> bool {
        self.locations.len() <= MAX_LOCATIONS
    }

    /// Gives `varying` a location, or shares that of an equal one.
    fn add_aligned(&mut self, varying: &Varying) {
        let mut scalars = Vec::new();
        for component in components(varying.read) {
            scalars.resize(component, Scalar::ZERO);
            scalars.push(varying.scalars[component]);
        }
        let wanted = Location { interpolation: varying.interpolation, scalars };
        let location = self.locations.iter().position(|known| *known == wanted).unwrap_or_else(|| self.push(wanted));
        for component in components(varying.read) {
            self.slots.insert((varying.port, component as u8), Slot { location, component });
        }
    }

    /// Puts each component into the first location that has room.
    fn add_packed(&mut self, varying: &Varying) {
        let interpolation = varying.interpolation;
        for component in components(varying.read) {
            let has_room = |location: &Location| location.interpolation == interpolation && location.scalars.len() < 4;
            let open = self.locations.iter().position(has_room);
            let location = open.unwrap_or_else(|| self.push(Location { interpolation, scalars: Vec::new() }));
            let scalars = &mut self.locations[location].scalars;
            self.slots.insert((varying.port, component as u8), Slot { location, component: scalars.len() });
            scalars.push(varying.scalars[component]);
        }
    }

    fn push(&mut self, location: Location) -> usize {
        self.locations.push(location);
        self.locations.len() - 1
    }
}

fn interpolation(key: &ProgramKey, port: Port) -> Interpolation {
    let semantic = match port {
        Port::WrapAnchor(_) => return Interpolation::Flat,
        Port::Semantic(Semantic::DIFFUSE | Semantic::SPECULAR) if key.flat_shading => return Interpolation::Flat,
        Port::Semantic(semantic) => Some(semantic),
        Port::WrapSeams { set, .. } => Some(Semantic::texcoord(set)),
        _ => None,
    };
    // Colours are centroid without being declared so.
    let is_centroid = |semantic: Semantic| {
        u32::from(semantic.usage) == D3DDECLUSAGE_COLOR
            || matches!(&key.pixel, PixelStage::Shader(code, _) if code.is_centroid(semantic))
    };
    match key.surroundings.multisampling {
        Multisampling::PerSample => Interpolation::Sample,
        Multisampling::PerPixel if semantic.is_some_and(is_centroid) => Interpolation::Centroid,
        Multisampling::PerPixel | Multisampling::None => Interpolation::Center,
    }
}
