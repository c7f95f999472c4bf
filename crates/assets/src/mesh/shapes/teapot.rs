//! Martin Newell's teapot, from its bicubic Bézier patches.
//!
//! Each of the four parts is a tube: a row of closed cross-sections, every four of which control one cubic stretch. The
//! body and the lid have circles, and the handle and the spout have ovals. Six steps along each side of a patch give
//! the numbers of vertices and faces that D3DX's teapot has.

use glam::{Vec2, Vec3, vec2};

use super::{Ring, Shape};

const STEPS: u32 = 6;
/// How far along its tangent a control point of one of Newell's quarter circles lies.
const ROUNDNESS: f32 = 0.56;

/// Radius and height, from the rim down to the middle of the bottom.
const BODY: [Vec2; 13] = [
    vec2(1.4, 2.4),
    vec2(1.3375, 2.53125),
    vec2(1.4375, 2.53125),
    vec2(1.5, 2.4),
    vec2(1.75, 1.875),
    vec2(2.0, 1.35),
    vec2(2.0, 0.9),
    vec2(2.0, 0.45),
    vec2(1.5, 0.225),
    vec2(1.5, 0.15),
    vec2(1.5, 0.075),
    vec2(1.425, 0.0),
    vec2(0.0, 0.0),
];

/// Radius and height, from the top of the knob to the edge.
const LID: [Vec2; 7] = [
    vec2(0.0, 3.15),
    vec2(0.8, 3.15),
    vec2(0.0, 2.85),
    vec2(0.2, 2.7),
    vec2(0.4, 2.55),
    vec2(1.3, 2.55),
    vec2(1.3, 2.4),
];

/// A cross-section with its two ends in the teapot's plane of symmetry.
#[derive(Clone, Copy)]
struct Oval {
    inner: Vec2,
    outer: Vec2,
    /// How far from that plane its control points are.
    reach: f32,
}

const HANDLE: [Oval; 7] = [
    Oval { inner: vec2(-1.6, 2.025), outer: vec2(-1.5, 2.25), reach: 0.3 },
    Oval { inner: vec2(-2.3, 2.025), outer: vec2(-2.5, 2.25), reach: 0.3 },
    Oval { inner: vec2(-2.7, 2.025), outer: vec2(-3.0, 2.25), reach: 0.3 },
    Oval { inner: vec2(-2.7, 1.8), outer: vec2(-3.0, 1.8), reach: 0.3 },
    Oval { inner: vec2(-2.7, 1.575), outer: vec2(-3.0, 1.35), reach: 0.3 },
    Oval { inner: vec2(-2.5, 1.125), outer: vec2(-2.65, 0.9375), reach: 0.3 },
    Oval { inner: vec2(-2.0, 0.9), outer: vec2(-1.9, 0.6), reach: 0.3 },
];

const SPOUT: [Oval; 7] = [
    Oval { inner: vec2(1.7, 1.425), outer: vec2(1.7, 0.6), reach: 0.66 },
    Oval { inner: vec2(2.6, 1.425), outer: vec2(3.1, 0.825), reach: 0.66 },
    Oval { inner: vec2(2.3, 2.1), outer: vec2(2.4, 2.025), reach: 0.25 },
    Oval { inner: vec2(2.7, 2.4), outer: vec2(3.3, 2.4), reach: 0.25 },
    Oval { inner: vec2(2.8, 2.475), outer: vec2(3.525, 2.49375), reach: 0.25 },
    Oval { inner: vec2(2.9, 2.475), outer: vec2(3.45, 2.5125), reach: 0.15 },
    Oval { inner: vec2(2.8, 2.4), outer: vec2(3.2, 2.4), reach: 0.15 },
];

/// D3DX's teapot is half the size of Newell's, with y up and the mean of its vertices at the origin.
const SCALE: f32 = 0.5;

/// The control points of a closed curve, whose last point repeats the first.
type Section = Vec<Vec3>;

fn circle(profile: Vec2) -> Section {
    let quarter = [Vec2::X, vec2(1.0, ROUNDNESS), vec2(ROUNDNESS, 1.0)];
    let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    let points = turns.into_iter().flat_map(|turn| quarter.map(|point| turn.rotate(point))).chain([Vec2::X]);
    points.map(|point| Vec3::new(profile.x * point.x, profile.y, profile.x * point.y)).collect()
}

fn oval(Oval { inner, outer, reach }: Oval) -> Section {
    let there = [inner.extend(0.0), inner.extend(reach), outer.extend(reach)];
    let back = [outer.extend(0.0), outer.extend(-reach), inner.extend(-reach), inner.extend(0.0)];
    there.into_iter().chain(back).collect()
}

#[derive(Clone, Copy)]
struct Sample {
    point: Vec3,
    tangent: Vec3,
}

/// A chain of cubic Bézier curves, after so many steps along it.
fn sample(controls: &[Vec3], step: u32) -> Sample {
    let curve = (step / STEPS).min(controls.len() as u32 / 3 - 1);
    let fraction = (step - curve * STEPS) as f32 / STEPS as f32;
    let controls = &controls[3 * curve as usize..];
    let quadratic = [0, 1, 2].map(|index| controls[index].lerp(controls[index + 1], fraction));
    let linear = [0, 1].map(|index| quadratic[index].lerp(quadratic[index + 1], fraction));
    Sample { point: linear[0].lerp(linear[1], fraction), tangent: linear[1] - linear[0] }
}

/// One step along a tube: a ring, or the one vertex that it has shrunk to on the axis.
#[derive(Clone, Copy)]
enum Row {
    Ring(Ring),
    Pole(u32),
}

fn add_row(shape: &mut Shape, sections: &[Section], row: u32) -> Row {
    let along = |control: usize| sample(&sections.iter().map(|section| section[control]).collect::<Section>(), row);
    let samples: Vec<Sample> = (0..sections[0].len()).map(along).collect();
    let points: Section = samples.iter().map(|sample| sample.point).collect();
    let tangents: Section = samples.iter().map(|sample| sample.tangent).collect();

    if points.iter().all(|point| *point == points[0]) {
        return Row::Pole(shape.add_vertex(points[0], if row == 0 { Vec3::Y } else { Vec3::NEG_Y }));
    }
    Row::Ring(shape.add_ring(points.len() as u32 / 3 * STEPS, |step| {
        let around = sample(&points, step);
        (around.point, around.tangent.cross(sample(&tangents, step).point).normalize())
    }))
}

fn add_tube(shape: &mut Shape, sections: &[Section]) {
    let rows: Vec<Row> = (0..=sections.len() as u32 / 3 * STEPS).map(|row| add_row(shape, sections, row)).collect();
    for pair in rows.windows(2) {
        match *pair {
            [Row::Pole(pole), Row::Ring(ring)] => shape.add_fan(ring, |step| [pole, step.to, step.from]),
            [Row::Ring(ring), Row::Pole(pole)] => shape.add_fan(ring, |step| [step.from, step.to, pole]),
            [Row::Ring(near), Row::Ring(far)] => {
                shape.add_band(near, far, |near, far| [[near.from, near.to, far.to], [far.to, far.from, near.from]]);
            }
            _ => {}
        }
    }
}

pub fn teapot() -> Shape {
    let mut shape = Shape::default();
    add_tube(&mut shape, &BODY.map(circle));
    add_tube(&mut shape, &HANDLE.map(oval));
    add_tube(&mut shape, &SPOUT.map(oval));
    add_tube(&mut shape, &LID.map(circle));

    let center = shape.positions.iter().sum::<Vec3>() / shape.positions.len() as f32;
    for position in &mut shape.positions {
        *position = (*position - center) * SCALE;
    }
    shape
}
