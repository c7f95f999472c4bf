//! Meshes of simple shapes, centred on the origin, with positions and normals.
//!
//! All but the teapot have D3DX's vertices and faces in D3DX's order, since programs give them texture coordinates and
//! colours by their numbers.

mod teapot;

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DFVF_NORMAL, D3DFVF_XYZ, invalid};
use glam::{Vec2, Vec3};

pub use teapot::teapot;

use super::{Face, Geometry, Layout, MAX_16_BIT, Neighbours, adjacency};

#[derive(Clone, Debug, Default)]
pub struct Shape {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    point_reps: Vec<u32>,
    faces: Vec<Face>,
}

/// The vertices of a closed loop, which lie one after another.
#[derive(Clone, Copy)]
struct Ring {
    first: u32,
    count: u32,
}

/// Two vertices that follow each other on a ring.
#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
}

impl Ring {
    fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.count).map(move |step| Step { from: self.first + step, to: self.first + (step + 1) % self.count })
    }
}

impl Shape {
    pub fn geometry(&self) -> Result<Geometry> {
        let vertices: Vec<[Vec3; 2]> =
            self.positions.iter().zip(&self.normals).map(|(at, normal)| [*at, *normal]).collect();
        Ok(Geometry {
            layout: Layout::from_fvf(D3DFVF_XYZ | D3DFVF_NORMAL)?,
            vertices: bytemuck::cast_slice(&vertices).to_vec(),
            faces: self.faces.clone(),
            attributes: vec![0; self.faces.len()],
        })
    }

    /// It follows from how the shape is built, and so holds for one of no size too.
    pub fn adjacency(&self) -> Vec<Neighbours> {
        adjacency::from_point_reps(&self.faces, &self.point_reps, &self.positions)
    }

    fn add_vertex(&mut self, position: Vec3, normal: Vec3) -> u32 {
        let index = self.positions.len() as u32;
        self.positions.push(position);
        self.normals.push(normal);
        self.point_reps.push(index);
        index
    }

    /// `vertex` gives the position and the normal at each step.
    fn add_ring(&mut self, count: u32, vertex: impl Fn(u32) -> (Vec3, Vec3)) -> Ring {
        let first = self.positions.len() as u32;
        for step in 0..count {
            let (position, normal) = vertex(step);
            self.add_vertex(position, normal);
        }
        Ring { first, count }
    }

    /// Notes that `later` lies on `earlier`, across a crease.
    fn join(&mut self, earlier: Ring, later: Ring) {
        for step in 0..later.count {
            self.point_reps[(later.first + step) as usize] = earlier.first + step;
        }
    }

    fn add_fan(&mut self, ring: Ring, face: impl Fn(Step) -> Face) {
        self.faces.extend(ring.steps().map(face));
    }

    fn add_band(&mut self, near: Ring, far: Ring, faces: impl Fn(Step, Step) -> [Face; 2]) {
        self.faces.extend(near.steps().zip(far.steps()).flat_map(|(near, far)| faces(near, far)));
    }
}

fn check_size(name: &str, size: f32) -> Result {
    if size < 0.0 { Err(invalid!("{name} is {size}, which is negative")) } else { Ok(()) }
}

fn check_divisions(name: &str, count: u32, fewest: u32) -> Result {
    if count < fewest { Err(invalid!("{name} is {count}, but the shape needs {fewest} or more")) } else { Ok(()) }
}

/// A count of vertices or faces, as a product that may be far too large.
fn check_count(items: &str, per_ring: u32, rings: u64, more: u64) -> Result {
    let count = u64::from(per_ring).saturating_mul(rings).saturating_add(more);
    if count > MAX_16_BIT as u64 {
        return Err(invalid!("the shape would have {count} {items}, and 16-bit indices allow {MAX_16_BIT}"));
    }
    Ok(())
}

/// Where a slice of a sphere or a cylinder points: they go clockwise from the y axis.
fn slice_direction(slice: u32, slices: u32) -> Vec2 {
    Vec2::from_angle(FRAC_PI_2 - TAU * slice as f32 / slices as f32)
}

/// A regular polygon in the xy plane, as a fan round its centre.
pub fn polygon(side_length: f32, sides: u32) -> Result<Shape> {
    check_size("Length", side_length)?;
    check_divisions("Sides", sides, 3)?;
    check_count("vertices", sides, 1, 1)?;

    let radius = 0.5 * side_length / (PI / sides as f32).sin();
    let mut shape = Shape::default();
    let center = shape.add_vertex(Vec3::ZERO, Vec3::Z);
    let corner = |side| (radius * Vec2::from_angle(TAU * side as f32 / sides as f32)).extend(0.0);
    let rim = shape.add_ring(sides, |side| (corner(side), Vec3::Z));
    shape.add_fan(rim, |step| [center, step.from, step.to]);
    Ok(shape)
}

/// A side of a box: its normal, and the directions of the two edges that leave its first corner.
const BOX_SIDES: [[Vec3; 3]; 6] = [
    [Vec3::NEG_X, Vec3::Z, Vec3::Y],
    [Vec3::Y, Vec3::Z, Vec3::X],
    [Vec3::X, Vec3::Z, Vec3::NEG_Y],
    [Vec3::NEG_Y, Vec3::NEG_Z, Vec3::X],
    [Vec3::Z, Vec3::X, Vec3::Y],
    [Vec3::NEG_Z, Vec3::Y, Vec3::X],
];

pub fn cuboid(size: Vec3) -> Result<Shape> {
    check_size("Width", size.x)?;
    check_size("Height", size.y)?;
    check_size("Depth", size.z)?;

    let mut shape = Shape::default();
    for [normal, along, across] in BOX_SIDES {
        let corners = [-along - across, along - across, along + across, across - along];
        let [first, second, third, fourth] = corners.map(|corner| shape.add_vertex(normal + corner, normal));
        shape.faces.extend([[first, second, third], [third, fourth, first]]);
    }
    shape.point_reps = adjacency::point_reps_by_position(&shape.faces, &shape.positions, 0.0);
    for position in &mut shape.positions {
        *position *= size / 2.0;
    }
    Ok(shape)
}

/// A cylinder or a cone along the z axis, with both ends closed.
#[derive(Clone, Copy, Debug)]
pub struct Cylinder {
    /// At the end with the lower z.
    pub near_radius: f32,
    pub far_radius: f32,
    pub length: f32,
    /// Round the axis.
    pub slices: u32,
    /// Along the axis.
    pub stacks: u32,
}

pub fn cylinder(Cylinder { near_radius, far_radius, length, slices, stacks }: Cylinder) -> Result<Shape> {
    check_size("Radius1", near_radius)?;
    check_size("Radius2", far_radius)?;
    check_size("Length", length)?;
    check_divisions("Slices", slices, 2)?;
    check_divisions("Stacks", stacks, 1)?;
    check_count("vertices", slices, u64::from(stacks) + 3, 2)?;
    check_count("faces", slices, 2 * u64::from(stacks) + 2, 0)?;

    let position = |slice, stack| {
        let fraction = stack as f32 / stacks as f32;
        let radius = near_radius + fraction * (far_radius - near_radius);
        (radius * slice_direction(slice, slices)).extend(length * (fraction - 0.5))
    };
    let wall = |slice, stack| {
        let outward = slice_direction(slice, slices);
        let normal = (length * outward).extend(near_radius - far_radius);
        (position(slice, stack), normal.normalize_or(outward.extend(0.0)))
    };

    let mut shape = Shape::default();
    let near_center = shape.add_vertex(Vec3::new(0.0, 0.0, -length / 2.0), Vec3::NEG_Z);
    let near_rim = shape.add_ring(slices, |slice| (position(slice, 0), Vec3::NEG_Z));
    shape.add_fan(near_rim, |step| [near_center, step.from, step.to]);

    let mut last_ring = shape.add_ring(slices, |slice| wall(slice, 0));
    shape.join(near_rim, last_ring);
    for stack in 1..=stacks {
        let ring = shape.add_ring(slices, |slice| wall(slice, stack));
        shape.add_band(last_ring, ring, |near, far| [[near.from, far.from, near.to], [near.to, far.from, far.to]]);
        last_ring = ring;
    }

    let far_rim = shape.add_ring(slices, |slice| (position(slice, stacks), Vec3::Z));
    shape.join(last_ring, far_rim);
    let far_center = shape.add_vertex(Vec3::new(0.0, 0.0, length / 2.0), Vec3::Z);
    shape.add_fan(far_rim, |step| [step.from, far_center, step.to]);
    Ok(shape)
}

/// A sphere with its poles on the z axis.
#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub radius: f32,
    /// Round the axis.
    pub slices: u32,
    /// From pole to pole.
    pub stacks: u32,
}

pub fn sphere(Sphere { radius, slices, stacks }: Sphere) -> Result<Shape> {
    check_size("Radius", radius)?;
    check_divisions("Slices", slices, 2)?;
    check_divisions("Stacks", stacks, 2)?;
    check_count("faces", slices, 2 * u64::from(stacks - 1), 0)?;

    let vertex = |slice, stack| {
        let (sine, cosine) = (PI * stack as f32 / stacks as f32).sin_cos();
        let normal = (sine * slice_direction(slice, slices)).extend(cosine);
        (radius * normal, normal)
    };

    let mut shape = Shape::default();
    let top = shape.add_vertex(radius * Vec3::Z, Vec3::Z);
    let mut last_ring = shape.add_ring(slices, |slice| vertex(slice, 1));
    shape.add_fan(last_ring, |step| [top, step.to, step.from]);
    for stack in 2..stacks {
        let ring = shape.add_ring(slices, |slice| vertex(slice, stack));
        shape.add_band(last_ring, ring, |near, far| [[near.from, near.to, far.from], [near.to, far.to, far.from]]);
        last_ring = ring;
    }
    let bottom = shape.add_vertex(radius * Vec3::NEG_Z, Vec3::NEG_Z);
    shape.add_fan(last_ring, |step| [step.from, step.to, bottom]);
    Ok(shape)
}

/// A tube bent round the z axis.
#[derive(Clone, Copy, Debug)]
pub struct Torus {
    pub tube_radius: f32,
    /// From the axis to the middle of the tube.
    pub ring_radius: f32,
    /// Round the tube.
    pub sides: u32,
    /// Round the axis.
    pub rings: u32,
}

pub fn torus(Torus { tube_radius, ring_radius, sides, rings }: Torus) -> Result<Shape> {
    check_size("InnerRadius", tube_radius)?;
    check_size("OuterRadius", ring_radius)?;
    check_divisions("Sides", sides, 3)?;
    check_divisions("Rings", rings, 3)?;
    check_count("faces", sides, 2 * u64::from(rings), 0)?;

    let vertex = |side, ring| {
        let outward = Vec2::from_angle(-TAU * ring as f32 / rings as f32);
        let (sine, cosine) = (TAU * side as f32 / sides as f32).sin_cos();
        let normal = (cosine * outward).extend(sine);
        ((ring_radius * outward).extend(0.0) + tube_radius * normal, normal)
    };

    let mut shape = Shape::default();
    let sections: Vec<Ring> = (0..rings).map(|ring| shape.add_ring(sides, |side| vertex(side, ring))).collect();
    for (near, far) in sections.iter().zip(sections.iter().cycle().skip(1)) {
        shape.add_band(*near, *far, |near, far| [[near.from, near.to, far.from], [far.from, near.to, far.to]]);
    }
    Ok(shape)
}
