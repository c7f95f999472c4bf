//! Normals and tangent frames.
//!
//! A face has a normal, and a *partial* for each of the texture coordinates u and v: the direction in which that
//! coordinate grows fastest, as long as the distance in which it grows by 1. A vertex gets the weighted mean over a
//! *group* of corners: those that meet round its point with no sharp edge between them. A vertex whose corners fall
//! into several groups is split.

mod groups;
mod partials;

use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use glam::{Vec3, Vec4};

use super::geometry::{split_vertices, used_corners};
use super::{Geometry, Layout, Neighbours, is_unused, next, previous};
use groups::{Surface, totals};
use partials::Partials;

const FLAGS: u32 = 2 * D3DXTANGENT_GENERATE_IN_PLACE - 1;
const WEIGHTINGS: u32 = D3DXTANGENT_WEIGHT_BY_AREA | D3DXTANGENT_WEIGHT_EQUAL;
const ORTHOGONALIZATIONS: u32 =
    D3DXTANGENT_DONT_ORTHOGONALIZE | D3DXTANGENT_ORTHOGONALIZE_FROM_U | D3DXTANGENT_ORTHOGONALIZE_FROM_V;

/// Where a mesh counts as not smooth.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// The cosine between two faces' partials at which their edge is sharp.
    pub partial_edge: f32,
    /// The length of a group's mean direction at which its partials cancel out, and each corner keeps its own.
    pub singular_point: f32,
    /// The cosine between two faces' normals at which their edge is sharp.
    pub normal_edge: f32,
}

impl Thresholds {
    pub const ALL_SMOOTH: Self = Self { partial_edge: -1.01, singular_point: -0.01, normal_edge: -1.01 };
}

/// What to compute, and where in the vertices it goes.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub texcoord: Option<Semantic>,
    pub u_partial: Option<Semantic>,
    pub v_partial: Option<Semantic>,
    pub normal: Option<Semantic>,
    /// `D3DXTANGENT` flags.
    pub flags: u32,
    pub thresholds: Thresholds,
}

/// A request's elements in one layout.
struct Elements {
    /// Only if there are partials to compute.
    texcoord: Option<Element>,
    partials: [Option<Element>; 2],
    /// Only if the normals are not computed.
    given_normal: Option<Element>,
    computed_normal: Option<Element>,
}

impl Request {
    fn elements(&self, layout: &Layout) -> Result<Elements> {
        let flags = self.flags;
        if flags & !FLAGS != 0 || flags & WEIGHTINGS == WEIGHTINGS || (flags & ORTHOGONALIZATIONS).count_ones() > 1 {
            return Err(invalid!("dwOptions is {flags:#x}, which has unknown D3DXTANGENT flags or ones that conflict"));
        }
        let find = |name: &str, semantic: Semantic, components: usize| {
            let Semantic { usage, index } = semantic;
            layout.find(semantic).filter(|element| element.kind.components() >= components).ok_or_else(|| {
                invalid!("the mesh has no {name} of {components} or more numbers with usage {usage} and index {index}")
            })
        };
        let output = |name, semantic: Option<Semantic>| semantic.map(|semantic| find(name, semantic, 3)).transpose();

        let computes_normals = flags & D3DXTANGENT_CALCULATE_NORMALS != 0;
        let partials = [output("u partial", self.u_partial)?, output("v partial", self.v_partial)?];
        let computed_normal = output("normal", self.normal.filter(|_| computes_normals))?;
        if partials == [None, None] {
            computed_normal.ok_or_else(|| invalid!("neither a partial nor a computed normal is to be stored"))?;
            return Ok(Elements { texcoord: None, partials, given_normal: None, computed_normal });
        }
        let texcoord =
            self.texcoord.ok_or_else(|| invalid!("partials need texture coordinates, and none are named"))?;
        Ok(Elements {
            texcoord: Some(find("texture coordinate", texcoord, 1)?),
            partials,
            given_normal: output("normal", Some(Semantic::NORMAL).filter(|_| !computes_normals))?,
            computed_normal,
        })
    }
}

/// What each corner counts for in its groups, and the normal of its face. An unused face counts for nothing.
fn weights_and_normals(geometry: &Geometry, positions: &[Vec3], flags: u32) -> (Vec<f32>, Vec<Vec3>) {
    let side = if flags & D3DXTANGENT_WIND_CW != 0 { -1.0 } else { 1.0 };
    let mut weights = vec![0.0; 3 * geometry.faces.len()];
    let mut normals = vec![Vec3::ZERO; geometry.faces.len()];
    for (number, face) in geometry.faces.iter().enumerate().filter(|(_, face)| !is_unused(face)) {
        let corners = face.map(|vertex| positions[vertex as usize].as_dvec3());
        let area = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let Some(normal) = area.try_normalize() else { continue };
        normals[number] = side * normal.as_vec3();
        for corner in 0..3 {
            let along = (corners[next(corner)] - corners[corner]).dot(corners[previous(corner)] - corners[corner]);
            weights[3 * number + corner] = match flags & WEIGHTINGS {
                D3DXTANGENT_WEIGHT_BY_AREA => area.length() as f32,
                D3DXTANGENT_WEIGHT_EQUAL => 1.0,
                _ => area.length().atan2(along) as f32,
            };
        }
    }
    (weights, normals)
}

/// Stores the frames, and returns the vertex remap. Without an adjacency, faces meet only where they share vertices.
pub fn compute(geometry: &mut Geometry, request: &Request, adjacency: Option<&[Neighbours]>) -> Result<Vec<u32>> {
    let Request { flags, thresholds, .. } = *request;
    let elements = request.elements(&geometry.layout)?;
    let positions = geometry.positions()?;
    let (weights, face_normals) = weights_and_normals(geometry, &positions, flags);
    let surface = Surface::new(&geometry.faces, positions.len(), adjacency, &weights)?;

    let normal_groups;
    let normals: Vec<Vec3>;
    if let Some(element) = elements.given_normal {
        let given: Vec<Vec3> = geometry.values(element).map(|normal| normal.truncate().normalize_or_zero()).collect();
        let of_vertex = |vertex: &u32| given.get(*vertex as usize).copied().unwrap_or_default();
        normal_groups = vec![0; weights.len()];
        normals = geometry.faces.as_flattened().iter().map(of_vertex).collect();
    } else {
        normal_groups = surface.groups(
            |one, other| face_normals[one / 3].dot(face_normals[other / 3]),
            thresholds.normal_edge,
            None,
        );
        let sums = totals(&normal_groups, |corner| weights[corner] * face_normals[corner / 3]);
        normals = normal_groups.iter().map(|group| sums[*group as usize].normalize_or_zero()).collect();
    }

    let partials = elements.texcoord.map(|element| {
        let texcoords: Vec<_> = geometry.values(element).map(|texcoord| texcoord.truncate().truncate()).collect();
        let of_faces = partials::of_faces(&geometry.faces, &positions, &texcoords, flags);
        Partials::new(&surface, &of_faces, &normals, &normal_groups, request)
    });

    let groups_of = |corner: usize| (normal_groups[corner], partials.as_ref().map(|partials| partials.group(corner)));
    let vertex_remap = split_vertices(&mut geometry.faces, positions.len(), groups_of);
    geometry.vertices = geometry.gather_vertices(&vertex_remap);

    let mut corners_by_vertex = vec![None; vertex_remap.len()];
    for (corner, vertex) in used_corners(&geometry.faces) {
        corners_by_vertex[vertex as usize] = Some(corner);
    }
    let mut store = |element: Option<Element>, value: &dyn Fn(usize) -> Vec3| {
        let Some(element) = element else { return };
        geometry
            .change(element, |vertex, _| corners_by_vertex[vertex].map_or(Vec4::W, |corner| value(corner).extend(1.0)));
    };
    store(elements.computed_normal, &|corner| normals[corner]);
    if let Some(partials) = &partials {
        store(elements.partials[0], &|corner| partials.at(corner, normals[corner], flags)[0]);
        store(elements.partials[1], &|corner| partials.at(corner, normals[corner], flags)[1]);
    }
    Ok(vertex_remap)
}
