//! The order of faces that draws fastest.
//!
//! A GPU keeps the last few vertices that it has shaded, so faces that share vertices should follow each other. Both
//! orders here walk from face to face across shared edges, and start anew at the face with the fewest neighbours left.
//! The one for the cache is the greedy strip growing of Hoppe's "Optimization of Mesh Locality for Transparent Vertex
//! Caching" (1999), which D3DX uses too: a strip is cut short while the vertices along its side are still in the cache,
//! and the next strip is laid against that side.

use super::{Face, NONE, Neighbours, is_unused, next, previous};

/// The cache that D3DX assumes of a device that does not describe its own. A larger one gains from the order as well.
const CACHE_SIZE: u32 = 12;
/// A strip is cut before it has loaded more vertices than this since the place where the next one will start.
const STRIP_LOADS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    VertexCache,
    LongStrips,
}

/// A corner of a face, or the edge that starts there.
#[derive(Clone, Copy)]
struct Corner {
    face: u32,
    index: u8,
}

#[derive(Clone, Copy)]
struct Node {
    /// Only those in the same subset that share both vertices of the edge.
    neighbours: Neighbours,
    /// Which of each neighbour's edges is the shared one.
    back_edges: [u8; 3],
    /// How many of the neighbours are still to be placed, or `PLACED`.
    waiting: u8,
}

const PLACED: u8 = u8::MAX;

/// The faces that are still to be placed.
struct Frontier {
    nodes: Vec<Node>,
    /// The faces by their number of waiting neighbours, the latest last. A face stays behind in a stack that it leaves.
    stacks: [Vec<u32>; 4],
}

impl Frontier {
    fn new(faces: &[Face], attributes: &[u32], adjacency: &[Neighbours]) -> Self {
        let back_edge = |face: usize, edge: usize| {
            let neighbours = adjacency[face];
            let other = neighbours[edge] as usize;
            let corners = faces.get(other).filter(|corners| !is_unused(corners) && !is_unused(&faces[face]))?;
            let back = adjacency[other].iter().position(|neighbour| *neighbour as usize == face)?;
            let is_shared = corners[back] == faces[face][next(edge)] && corners[next(back)] == faces[face][edge];
            let is_only_link = |row: Neighbours, edge| row[edge] != row[next(edge)] && row[edge] != row[previous(edge)];
            let is_plain = is_only_link(neighbours, edge) && is_only_link(adjacency[other], back) && other != face;
            (is_shared && is_plain && attributes[other] == attributes[face]).then_some(back as u8)
        };
        let node = |face: usize| {
            let mut node = Node { neighbours: [NONE; 3], back_edges: [0; 3], waiting: 0 };
            for (edge, neighbour) in adjacency[face].into_iter().enumerate() {
                if let Some(back) = back_edge(face, edge) {
                    node.neighbours[edge] = neighbour;
                    node.back_edges[edge] = back;
                    node.waiting += 1;
                }
            }
            node
        };
        Self { nodes: (0..faces.len()).map(node).collect(), stacks: Default::default() }
    }

    fn admit(&mut self, subset: &[u32]) {
        for &face in subset {
            self.stacks[usize::from(self.nodes[face as usize].waiting)].push(face);
        }
    }

    /// How many neighbours of a face are still to be placed, unless the face has been placed itself or is `NONE`.
    #[inline]
    fn waiting(&self, face: u32) -> Option<u8> {
        self.nodes.get(face as usize).map(|node| node.waiting).filter(|waiting| *waiting != PLACED)
    }

    fn loneliest(&mut self) -> Option<u32> {
        for (waiting, stack) in (0..).zip(&mut self.stacks) {
            while let Some(face) = stack.pop() {
                if self.nodes[face as usize].waiting == waiting {
                    return Some(face);
                }
            }
        }
        None
    }

    #[inline]
    fn place(&mut self, face: u32) {
        self.nodes[face as usize].waiting = PLACED;
        for neighbour in self.nodes[face as usize].neighbours {
            if let Some(waiting) = self.waiting(neighbour) {
                self.nodes[neighbour as usize].waiting = waiting - 1;
                self.stacks[usize::from(waiting - 1)].push(neighbour);
            }
        }
    }

    /// The same vertex in the next face round it, if that is still to be placed.
    #[inline]
    fn turn(&self, corner: Corner) -> Option<Corner> {
        let node = &self.nodes[corner.face as usize];
        let edge = previous(corner.index.into());
        let face = node.neighbours[edge];
        self.waiting(face).map(|_| Corner { face, index: node.back_edges[edge] })
    }

    /// The neighbour that is nearest to being cut off.
    fn next_in_strip(&self, face: u32) -> Option<u32> {
        let neighbours = |face: u32| self.nodes[face as usize].neighbours.into_iter();
        let loneliness = |face: u32| neighbours(face).filter_map(|beyond| self.waiting(beyond)).min().unwrap_or(0);
        let candidates = neighbours(face).filter(|neighbour| self.waiting(*neighbour).is_some());
        candidates.min_by_key(|neighbour| (self.waiting(*neighbour), loneliness(*neighbour)))
    }
}

/// A first-in, first-out cache, kept as the time at which each vertex was last loaded.
struct Cache {
    loaded_at: Vec<u32>,
    clock: u32,
}

impl Cache {
    fn new(vertex_count: usize) -> Self {
        Self { loaded_at: vec![0; vertex_count], clock: 0 }
    }

    fn clear(&mut self) {
        self.clock = self.clock.wrapping_add(CACHE_SIZE);
    }

    #[inline]
    fn draw(&mut self, face: Face) {
        for vertex in face {
            let loaded_at = &mut self.loaded_at[vertex as usize];
            if self.clock.wrapping_sub(*loaded_at) >= CACHE_SIZE {
                self.clock = self.clock.wrapping_add(1);
                *loaded_at = self.clock;
            }
        }
    }
}

/// The place beside the current strip where the next one will start.
#[derive(Clone, Copy)]
struct Restart {
    corner: Corner,
    /// The cache's clock when the strip passed it.
    passed_at: u32,
}

/// Places faces in fans round one vertex after another, until it runs into a dead end.
fn grow_strips(start: u32, faces: &[Face], frontier: &mut Frontier, cache: &mut Cache, order: &mut Vec<u32>) {
    let corners = [1, 2].map(|index| Corner { face: start, index });
    let open_corner = corners.into_iter().find(|corner| frontier.turn(*corner).is_some());
    let mut pivot = open_corner.unwrap_or(Corner { face: start, index: 0 });
    let mut restart: Option<Restart> = None;
    loop {
        if let Some(Restart { corner, passed_at }) = restart {
            let fan = std::iter::successors(frontier.turn(pivot), |corner| frontier.turn(*corner));
            let loads = fan.take(STRIP_LOADS as usize + 1).count() as u32;
            if cache.clock.wrapping_sub(passed_at) + loads > STRIP_LOADS {
                restart = None;
                if frontier.waiting(corner.face).is_some() {
                    pivot = corner;
                }
            }
        }
        pivot = loop {
            frontier.place(pivot.face);
            order.push(pivot.face);
            cache.draw(faces[pivot.face as usize]);

            let outside = frontier.turn(Corner { index: previous(pivot.index.into()) as u8, ..pivot });
            match (frontier.turn(pivot), outside) {
                (Some(inside), _) => {
                    restart = restart.or(outside.map(|corner| Restart { corner, passed_at: cache.clock }));
                    pivot = inside;
                }
                (None, Some(outside)) => break outside,
                (None, None) => match restart.take() {
                    Some(Restart { corner, .. }) if frontier.waiting(corner.face).is_some() => break corner,
                    _ => return,
                },
            }
        };
    }
}

/// Faces to be put in order. Their indices have been checked, and the adjacency may hold anything.
#[derive(Clone, Copy)]
pub struct Faces<'a> {
    pub corners: &'a [Face],
    pub attributes: &'a [u32],
    pub adjacency: &'a [Neighbours],
    pub vertex_count: usize,
}

/// Reorders each subset of a face remap that is sorted by attribute. The remap holds whole subsets, less unused faces.
pub fn reorder(face_remap: &[u32], faces: Faces, goal: Goal) -> Vec<u32> {
    let attribute = |face: &u32| faces.attributes[*face as usize];
    let mut frontier = Frontier::new(faces.corners, faces.attributes, faces.adjacency);
    let mut cache = Cache::new(faces.vertex_count);
    let mut order = Vec::with_capacity(face_remap.len());
    for subset in face_remap.chunk_by(|first, second| attribute(first) == attribute(second)) {
        frontier.admit(subset);
        cache.clear();
        while let Some(start) = frontier.loneliest() {
            if goal == Goal::VertexCache {
                grow_strips(start, faces.corners, &mut frontier, &mut cache, &mut order);
                continue;
            }
            let mut strip = Some(start);
            while let Some(face) = strip {
                frontier.place(face);
                order.push(face);
                strip = frontier.next_in_strip(face);
            }
        }
    }
    order
}
