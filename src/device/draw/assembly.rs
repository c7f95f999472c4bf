//! Direct3D's primitive types, and the lists of indices that stand for any of them.
//!
//! wgpu has no fans, and two strips cannot be one draw. A list can stand for either, so whatever the GPU cannot take as
//! it is, and whatever is small enough to merge with its neighbours, is spelled out as a list here.

use crate::sys::*;

/// Which vertices a primitive shares with the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joining {
    List,
    Strip,
    Fan,
}

#[derive(Clone, Copy)]
pub struct Topology {
    /// The vertices of one primitive.
    pub corners: u32,
    pub joining: Joining,
}

/// What becomes of each primitive on an adapter that lacks something.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Rewrite {
    #[default]
    None,
    /// The first vertex goes last, where OpenGL takes flat colours from.
    Turned,
    /// A triangle becomes its three edges.
    Outlined,
}

impl Topology {
    #[inline]
    pub fn new(kind: D3DPRIMITIVETYPE) -> Option<Self> {
        let (corners, joining) = match kind {
            D3DPT_POINTLIST => (1, Joining::List),
            D3DPT_LINELIST => (2, Joining::List),
            D3DPT_LINESTRIP => (2, Joining::Strip),
            D3DPT_TRIANGLELIST => (3, Joining::List),
            D3DPT_TRIANGLESTRIP => (3, Joining::Strip),
            D3DPT_TRIANGLEFAN => (3, Joining::Fan),
            _ => return None,
        };
        Some(Self { corners, joining })
    }

    /// How many vertices make so many primitives.
    #[inline]
    pub fn vertices(self, primitives: u32) -> u32 {
        if self.joining == Joining::List || primitives == 0 {
            primitives * self.corners
        } else {
            primitives + self.corners - 1
        }
    }

    /// As many of `count` vertices as make whole primitives.
    pub fn trim(self, count: u32) -> u32 {
        if self.joining == Joining::List {
            count - count % self.corners
        } else if count >= self.corners {
            count
        } else {
            0
        }
    }

    /// Appends `count` vertices as a list. Each primitive keeps its winding, and its first vertex gives the flat colour.
    /// `number` gives the index to write for the draw's nth vertex.
    #[inline(always)]
    pub fn append_list(self, count: u32, rewrite: Rewrite, number: impl Fn(usize) -> u32, out: &mut Vec<u32>) {
        let start = out.len();
        let count = count as usize;
        match (self.joining, self.corners) {
            (Joining::List, _) => out.extend((0..count).map(number)),
            (Joining::Strip, 2) => {
                for nth in 1..count {
                    out.extend([number(nth - 1), number(nth)]);
                }
            }
            (Joining::Strip, _) => {
                for nth in 0..count - 2 {
                    // Every second triangle of a strip is wound the other way, so its last two vertices change places.
                    let swap = nth % 2;
                    out.extend([number(nth), number(nth + 1 + swap), number(nth + 2 - swap)]);
                }
            }
            (Joining::Fan, _) => {
                for nth in 2..count {
                    out.extend([number(nth - 1), number(nth), number(0)]);
                }
            }
        }
        match rewrite {
            Rewrite::None => {}
            Rewrite::Turned => {
                for primitive in out[start..].chunks_mut(self.corners as usize) {
                    primitive.rotate_left(1);
                }
            }
            Rewrite::Outlined => {
                let triangles = out.split_off(start);
                out.extend(triangles.as_chunks().0.iter().flat_map(|&[a, b, c]| [a, b, b, c, c, a]));
            }
        }
    }
}
