//! Welding: making one vertex of several that meet across shared edges and are nearly alike.
//!
//! The vertices of one point are taken in turn, the point rep first and then from the highest down. Each is compared,
//! element by element, with those before it that were kept.

use std::collections::hash_map::Entry;

use d3d9_wgpu_data::vertex::{Element, ElementType};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;
use glam::Vec4;
use rustc_hash::FxHashMap;

use super::geometry::{read, span};
use super::lists::Lists;
use super::optimize::{Optimized, optimize};
use super::{Geometry, NONE, Neighbours, adjacency};

const FLAGS: u32 = D3DXWELDEPSILONS_WELDALL
    | D3DXWELDEPSILONS_WELDPARTIALMATCHES
    | D3DXWELDEPSILONS_DONOTREMOVEVERTICES
    | D3DXWELDEPSILONS_DONOTSPLIT;

/// For every element, if the caller gives no epsilons.
const DEFAULT_EPSILON: f32 = 1e-6;

/// At a point with more different vertices than this, such as the tip of a fine cone, a vertex is compared with so many
/// of the latest, and with all for being exactly the same.
const MAX_COMPARISONS: usize = 64;

/// An element, and by how much each of its numbers may differ.
#[derive(Clone, Copy)]
struct Tolerance {
    element: Element,
    limit: f32,
}

impl Tolerance {
    fn new(element: Element, epsilons: Option<&D3DXWELDEPSILONS>) -> Self {
        let epsilon = epsilons.map_or(DEFAULT_EPSILON, |epsilons| {
            let index = usize::from(element.semantic.index);
            match element.semantic.usage.into() {
                D3DDECLUSAGE_POSITION | D3DDECLUSAGE_POSITIONT => epsilons.Position,
                D3DDECLUSAGE_BLENDWEIGHT => epsilons.BlendWeights,
                D3DDECLUSAGE_NORMAL => epsilons.Normal,
                D3DDECLUSAGE_PSIZE => epsilons.PSize,
                D3DDECLUSAGE_COLOR if index == 0 => epsilons.Diffuse,
                D3DDECLUSAGE_COLOR if index == 1 => epsilons.Specular,
                D3DDECLUSAGE_TEXCOORD => epsilons.Texcoord[index.min(epsilons.Texcoord.len() - 1)],
                D3DDECLUSAGE_TANGENT => epsilons.Tangent,
                D3DDECLUSAGE_BINORMAL => epsilons.Binormal,
                D3DDECLUSAGE_TESSFACTOR => epsilons.TessFactor,
                _ => 0.0,
            }
        });
        let steps_per_unit = match element.kind {
            ElementType::Color | ElementType::UByte4N => 255.0,
            ElementType::Dec3N => 511.0,
            ElementType::Short2N | ElementType::Short4N => 32767.0,
            ElementType::UShort2N | ElementType::UShort4N => 65535.0,
            _ => return Self { element, limit: epsilon },
        };
        // A normalised integer may differ by whole steps. Half a step more allows for the rounding of its value.
        Self { element, limit: ((epsilon * steps_per_unit).floor() + 0.5) / steps_per_unit }
    }

    fn allows(&self, one: &[u8], other: &[u8]) -> bool {
        let difference = || (read(one, self.element) - read(other, self.element)).abs();
        one[span(self.element)] == other[span(self.element)] || difference().cmple(Vec4::splat(self.limit)).all()
    }
}

struct Welder<'a> {
    geometry: &'a mut Geometry,
    tolerances: Vec<Tolerance>,
    flags: u32,
}

impl Welder<'_> {
    /// Whether `vertex` is to become `kept`. If it is not, it may still take over the elements that match.
    fn merge(&mut self, vertex: u32, kept: u32) -> bool {
        if self.flags & D3DXWELDEPSILONS_WELDALL != 0 {
            return true;
        }
        let allows = |tolerance: &Tolerance, geometry: &Geometry| {
            tolerance.allows(geometry.vertex(vertex), geometry.vertex(kept))
        };
        if self.tolerances.iter().all(|tolerance| allows(tolerance, self.geometry)) {
            return true;
        }
        if self.flags & D3DXWELDEPSILONS_WELDPARTIALMATCHES != 0 {
            let stride = self.geometry.layout.stride();
            for tolerance in &self.tolerances {
                if allows(tolerance, self.geometry) {
                    let bytes = span(tolerance.element);
                    let source = kept as usize * stride + bytes.start;
                    self.geometry
                        .vertices
                        .copy_within(source..source + bytes.len(), vertex as usize * stride + bytes.start);
                }
            }
        }
        false
    }

    /// Notes in `targets` which vertex each of those at one point becomes.
    fn weld_point(&mut self, vertices: impl Iterator<Item = u32>, targets: &mut [u32]) {
        let mut kept: Vec<u32> = Vec::new();
        let mut out_of_reach: FxHashMap<Vec<u8>, u32> = FxHashMap::default();
        for vertex in vertices {
            let latest = &kept[kept.len().saturating_sub(MAX_COMPARISONS)..];
            let twin = out_of_reach.get(self.geometry.vertex(vertex)).copied();
            if let Some(target) = twin.or_else(|| latest.iter().copied().find(|other| self.merge(vertex, *other))) {
                targets[vertex as usize] = target;
                continue;
            }
            if latest.len() == MAX_COMPARISONS
                && let Entry::Vacant(entry) = out_of_reach.entry(self.geometry.vertex(latest[0]).to_vec())
            {
                entry.insert(latest[0]);
            }
            kept.push(vertex);
        }
    }
}

/// `flags` are `D3DXWELDEPSILONS` flags. The result is compacted and sorted by attribute.
pub fn weld(
    mut geometry: Geometry,
    adjacency: &[Neighbours],
    flags: u32,
    epsilons: Option<&D3DXWELDEPSILONS>,
) -> Result<Optimized> {
    if flags & !FLAGS != 0 {
        return Err(invalid!("Flags has the bits {:#x}, which are no D3DXWELDEPSILONS flags", flags & !FLAGS));
    }
    let vertex_count = geometry.vertex_count();
    let point_reps = adjacency::to_point_reps(&geometry.faces, adjacency, vertex_count)?;
    let points = Lists::new(vertex_count, point_reps.iter().copied().zip(0_u32..));

    let tolerances = geometry.layout.elements().map(|element| Tolerance::new(element, epsilons)).collect();
    let mut welder = Welder { geometry: &mut geometry, tolerances, flags };
    let mut targets = adjacency::separate_points(vertex_count);
    for point_rep in 0..vertex_count as u32 {
        if let [first, others @ ..] = points.get(point_rep)
            && !others.is_empty()
        {
            welder.weld_point([first].into_iter().chain(others.iter().rev()).copied(), &mut targets);
        }
    }

    if flags & D3DXWELDEPSILONS_DONOTREMOVEVERTICES != 0 {
        geometry.vertices = geometry.gather_vertices(&targets);
    } else {
        for vertex in geometry.faces.as_flattened_mut().iter_mut().filter(|vertex| **vertex != NONE) {
            *vertex = targets[*vertex as usize];
        }
    }
    let splitting = if flags & D3DXWELDEPSILONS_DONOTSPLIT != 0 { D3DXMESHOPT_DONOTSPLIT } else { 0 };
    optimize(geometry, D3DXMESHOPT_ATTRSORT | splitting, None)
}
