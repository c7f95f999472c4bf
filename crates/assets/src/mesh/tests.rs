//! What holds for any mesh, checked on seeded ones: surfaces with seams and holes, and soups of faces at random.

use std::collections::VecDeque;

use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::{D3DFVF_NORMAL, D3DFVF_XYZ};
use fastrand::Rng;
use glam::{Mat4, Vec2, Vec3, Vec4};

use super::frames::{Request, Thresholds};
use super::optimize::optimize;
use super::shapes::{Cylinder, Sphere, Torus};
use super::skin::{Blending, Bone, Influence, Pose, Skin};
use super::split::Capacity;
use super::*;

fn mesh(positions: &[Vec3], faces: Vec<Face>) -> Geometry {
    let layout = Layout::from_fvf(D3DFVF_XYZ).unwrap();
    Geometry { layout, vertices: bytemuck::cast_slice(positions).to_vec(), attributes: vec![0; faces.len()], faces }
}

fn grid(size: u32) -> Geometry {
    let row = size + 1;
    let positions: Vec<Vec3> = (0..row * row).map(|at| Vec3::new((at % row) as f32, (at / row) as f32, 0.0)).collect();
    let corners = (0..size * size).map(|square| square / size * row + square % size);
    mesh(&positions, corners.flat_map(|at| [[at, at + 1, at + row], [at + 1, at + row + 1, at + row]]).collect())
}

/// Each face gets vertices of its own.
fn unwelded(geometry: &Geometry) -> Geometry {
    let faces = (0..geometry.faces.len() as u32).map(|face| [0, 1, 2].map(|corner| 3 * face + corner)).collect();
    Geometry { vertices: geometry.gather_vertices(geometry.faces.as_flattened()), faces, ..geometry.clone() }
}

fn random_mesh(random: &mut Rng) -> Geometry {
    let mut geometry = grid(random.u32(1..7));
    random.shuffle(&mut geometry.faces);
    let vertex_count = geometry.vertex_count() as u32;
    let spoiled = [0, 10, 100][random.usize(..3)];
    for face in geometry.faces.iter_mut().skip(1) {
        if random.u32(..100) < spoiled {
            *face = if random.u32(..8) == 0 { [NONE; 3] } else { face.map(|_| random.u32(..vertex_count)) };
        }
    }
    geometry.attributes.fill_with(|| random.u32(..3));
    geometry
}

fn for_random_meshes(check: impl Fn(Geometry, &mut Rng)) {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        check(random_mesh(&mut random), &mut random);
    }
}

fn corners(geometry: &Geometry, face: u32) -> [Vec3; 3] {
    let position = geometry.layout.position().unwrap();
    geometry.faces[face as usize].map(|vertex| geometry::read(geometry.vertex(vertex), position).truncate())
}

#[test]
fn a_neighbour_runs_back_along_the_same_edge() {
    for_random_meshes(|geometry, _| {
        let adjacency = adjacency::generate(&geometry, 0.0).unwrap();
        for (face, neighbours) in (0..).zip(&adjacency) {
            for (edge, other) in neighbours.iter().copied().enumerate().filter(|(_, other)| *other != NONE) {
                let back = adjacency[other as usize].iter().position(|found| *found == face).unwrap();
                assert_eq!(corners(&geometry, face)[edge], corners(&geometry, other)[next(back)]);
                assert_eq!(corners(&geometry, face)[next(edge)], corners(&geometry, other)[back]);
            }
        }
    });
}

#[test]
fn vertices_within_epsilon_meet_wherever_they_lie_in_the_grid() {
    let whole = grid(12);
    let expected = adjacency::generate(&whole, -1.0).unwrap();
    let mut random = Rng::with_seed(1);
    for epsilon in [0.25, 0.031, 0.0017] {
        let mut shaken = unwelded(&whole);
        let mut shake = || Vec4::from_array([(); 4].map(|()| 0.4 + 0.55 * epsilon * random.f32()));
        shaken.change(shaken.layout.position().unwrap(), |_, position| position + shake());
        assert_eq!(adjacency::generate(&shaken, epsilon).unwrap(), expected);
        assert!(adjacency::generate(&shaken, 0.0).unwrap().as_flattened().iter().all(|other| *other == NONE));
    }
}

#[test]
fn optimising_keeps_every_used_face_whatever_the_adjacency_holds() {
    for_random_meshes(|geometry, random| {
        let mut adjacency = adjacency::generate(&geometry, 0.0).unwrap();
        if random.bool() {
            adjacency.as_flattened_mut().fill_with(|| random.u32(..geometry.faces.len() as u32 + 2));
        }
        let steps = [D3DXMESHOPT_COMPACT, D3DXMESHOPT_ATTRSORT, D3DXMESHOPT_VERTEXCACHE, D3DXMESHOPT_STRIPREORDER];
        for flags in steps {
            let optimized = optimize(geometry.clone(), flags, Some(&adjacency)).unwrap();
            for (new, old) in (0..).zip(&optimized.face_remap) {
                assert_eq!(corners(&optimized.geometry, new), corners(&geometry, *old));
                assert_eq!(optimized.geometry.attributes[new as usize], geometry.attributes[*old as usize]);
            }
            let mut kept = optimized.face_remap;
            kept.sort_unstable();
            assert!(
                kept.into_iter().eq((0..).zip(&geometry.faces).filter(|(_, face)| !is_unused(face)).map(|(at, _)| at))
            );

            let ranges = optimized.geometry.attribute_ranges();
            let follows =
                |pair: &[D3DXATTRIBUTERANGE]| pair[0].VertexStart + pair[0].VertexCount == pair[1].VertexStart;
            assert!(!optimized.is_sorted || ranges.windows(2).all(follows));
        }
    });
}

#[test]
fn a_grid_ordered_for_the_cache_loads_fewer_than_two_vertices_for_three_faces() {
    let mut geometry = grid(40);
    Rng::with_seed(2).shuffle(&mut geometry.faces);
    let mut cache = VecDeque::from([NONE; 12]);
    let mut loads = 0;
    for face in optimize::face_order(&geometry.faces, geometry.vertex_count()).unwrap() {
        for vertex in geometry.faces[face as usize] {
            if !cache.contains(&vertex) {
                cache.pop_front();
                cache.push_back(vertex);
                loads += 1;
            }
        }
    }
    assert!(3 * loads < 2 * geometry.faces.len(), "{loads} loads for {} faces", geometry.faces.len());
}

#[test]
fn strips_hold_the_same_faces_with_the_same_winding() {
    let lowest_first = |face: Face| (0..3).map(|at| [face[at], face[next(at)], face[previous(at)]]).min().unwrap();
    let has_area = |face: &Face| (0..3).all(|corner| face[corner] != face[next(corner)]);
    for_random_meshes(|geometry, _| {
        let adjacency = adjacency::generate(&geometry, 0.0).unwrap();
        let faces = optimize(geometry, D3DXMESHOPT_STRIPREORDER, Some(&adjacency)).unwrap().geometry.faces;
        let strip = strips::join(&strips::strips(&faces));
        let unwind = |(at, three): (usize, &[u32])| [three[at % 2], three[1 - at % 2], three[2]];
        let drawn = strip.windows(3).enumerate().map(unwind).filter(has_area).map(lowest_first);
        assert!(drawn.eq(faces.into_iter().filter(has_area).map(lowest_first)));
    });
}

#[test]
fn parts_stay_within_their_capacity_and_add_up_to_the_whole() {
    for_random_meshes(|geometry, random| {
        let capacity = Capacity { vertices: random.usize(3..20), faces: random.usize(1..20) };
        let mut face_count = 0;
        for part in split::split(&geometry, capacity).unwrap() {
            assert!(part.geometry.vertex_count() <= capacity.vertices && part.face_remap.len() <= capacity.faces);
            assert!(
                (0..).zip(&part.face_remap).all(|(new, old)| corners(&part.geometry, new) == corners(&geometry, *old))
            );
            face_count += part.face_remap.len();
        }
        assert_eq!(face_count, geometry.faces.iter().filter(|face| !is_unused(face)).count());
    });
}

#[test]
fn a_cleaned_mesh_is_valid() {
    for_random_meshes(|mut geometry, _| {
        geometry.faces.retain(|face| (0..3).all(|corner| face[corner] != face[next(corner)]));
        let adjacency = adjacency::generate(&geometry, 0.0).unwrap();
        clean::split_bowties(&mut geometry, &adjacency).unwrap();
        clean::validate(&geometry.faces, &adjacency, geometry.vertex_count()).unwrap();
    });
}

const NORMALS: Request = Request {
    texcoord: None,
    u_partial: None,
    v_partial: None,
    normal: Some(Semantic::NORMAL),
    flags: D3DXTANGENT_CALCULATE_NORMALS,
    thresholds: Thresholds::ALL_SMOOTH,
};

#[test]
fn every_shape_is_wound_the_way_that_its_normals_point() {
    let all = [
        shapes::polygon(1.0, 7),
        shapes::cuboid(Vec3::new(1.0, 2.0, 3.0)),
        shapes::cylinder(Cylinder { near_radius: 1.0, far_radius: 2.0, length: 3.0, slices: 12, stacks: 2 }),
        shapes::sphere(Sphere { radius: 2.0, slices: 12, stacks: 9 }),
        shapes::torus(Torus { tube_radius: 1.0, ring_radius: 3.0, sides: 9, rings: 12 }),
        Ok(shapes::teapot()),
    ];
    for (number, shape) in all.into_iter().enumerate() {
        let given = shape.unwrap().geometry().unwrap();
        let mut computed = given.clone();
        frames::compute(&mut computed, &NORMALS, None).unwrap();
        let normal = given.layout.find(Semantic::NORMAL).unwrap();
        for (given, computed) in given.values(normal).zip(computed.values(normal)) {
            assert!(given.truncate().dot(computed.truncate()) > 0.6, "shape {number}: {given} against {computed}");
        }
    }
}

/// Were any step quadratic, this would take minutes.
#[test]
fn large_degenerate_meshes_are_optimised_and_welded() {
    const FACES: u32 = 21_000;
    let rim = (0..=FACES).map(|step| Vec2::from_angle(step as f32 * 1e-4).extend(0.0));
    let fan_points: Vec<Vec3> = [Vec3::ZERO].into_iter().chain(rim).collect();
    let fan = mesh(&fan_points, (1..=FACES).map(|step| [0, step, step + 1]).collect());
    let in_one_place = mesh(&vec![Vec3::ONE; fan_points.len()], fan.faces.clone());
    let stack = mesh(&[Vec3::X, Vec3::Y, Vec3::Z], (0..FACES).map(|face| [0, 1 + face % 2, 2 - face % 2]).collect());
    // The vertices at its centre all differ.
    let mut cone = unwelded(&fan).with_layout(Layout::from_fvf(D3DFVF_XYZ | D3DFVF_NORMAL).unwrap());
    let is_center = |vertex: usize| vertex.is_multiple_of(3);
    let normal = cone.layout.find(Semantic::NORMAL).unwrap();
    cone.change(normal, |vertex, zero| if is_center(vertex) { zero + (vertex % 600) as f32 } else { zero });

    for (geometry, welded_count) in [(in_one_place, None), (stack, Some(3)), (cone, Some(FACES as usize + 201))] {
        let adjacency = adjacency::generate(&geometry, 1e-6).unwrap();
        let optimized = optimize(geometry.clone(), D3DXMESHOPT_VERTEXCACHE, Some(&adjacency)).unwrap();
        assert_eq!(optimized.face_remap.len(), FACES as usize);
        let welded = weld::weld(geometry, &adjacency, 0, None).unwrap();
        assert!(welded_count.is_none_or(|count| count == welded.geometry.vertex_count()));
    }
}

fn random_skin(geometry: &Geometry, most_influences: usize, random: &mut Rng) -> Skin {
    let mut bones = vec![Bone::default(); 9];
    for vertex in 0..geometry.vertex_count() as u32 {
        let count = random.usize(1..=most_influences);
        for _ in 0..count {
            bones[random.usize(..9)].influences.push(Influence { vertex, weight: 1.0 / count as f32 });
        }
    }
    Skin { layout: geometry.layout.clone(), vertex_count: geometry.vertex_count() as u32, bones, min_weight: 0.0 }
}

/// Where a skin takes the vertices of a mesh when each bone moves its own way.
fn posed(skin: &Skin, geometry: &Geometry) -> Vec<Vec3> {
    let bones: Vec<Mat4> = (0..9).map(|bone| Mat4::from_translation(Vec3::Z * (bone * bone) as f32)).collect();
    let vertices = geometry.clone().with_layout(skin.layout.clone()).vertices;
    bytemuck::pod_collect_to_vec(&skin.pose(Pose { bones: &bones, inverse_transposes: None }, &vertices))
}

/// Checks that each vertex's weights add up and that its copies stay together. Returns where it goes, by its old number.
fn posed_after_blending(skin: &Skin, geometry: &Geometry, blending: Blending, capacity: usize) -> Vec<Option<Vec3>> {
    let blended = skin.blend(geometry.clone(), None, blending, 0).unwrap();
    assert!(blended.combinations.iter().all(|combination| combination.bones.len() <= capacity));
    let bone_at = |subset: u32, slot: usize| Ok(blended.combinations[subset as usize].bones[slot]);
    let found = Skin::from_blended(&blended.mesh.geometry, skin.bones.len(), bone_at).unwrap();

    let mut places = vec![None; geometry.vertex_count()];
    let positions = geometry.positions().unwrap();
    for (place, old) in posed(&found, &blended.mesh.geometry).into_iter().zip(blended.mesh.vertex_remap) {
        assert!(place.truncate().abs_diff_eq(positions[old as usize].truncate(), 1e-3));
        assert!(places[old as usize].get_or_insert(place).abs_diff_eq(place, 1e-3));
    }
    places
}

#[test]
fn an_indexed_mesh_moves_as_its_skin_does() {
    for_random_meshes(|geometry, random| {
        let skin = random_skin(&geometry, 2, random);
        let places = posed_after_blending(&skin, &geometry, Blending::Indexed { palette_size: 6 }, 6);
        for (place, expected) in places.into_iter().zip(posed(&skin, &geometry)) {
            assert!(place.is_none_or(|place| place.abs_diff_eq(expected, 1e-3)));
        }
    });
}

#[test]
fn a_mesh_that_loses_bones_to_fit_the_device_does_not_tear() {
    for_random_meshes(|geometry, random| {
        let places = posed_after_blending(&random_skin(&geometry, 6, random), &geometry, Blending::Fixed, 4);
        assert!(places[geometry.faces[0][0] as usize].is_some());
    });
}
