//! Direct3D's primitive types, and the lists of indices that stand for any of them.

use crate::sys::*;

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
        } else {
            count * u32::from(count >= self.corners)
        }
    }

    /// Appends `count` vertices as a list. Each primitive keeps its winding, and its first vertex gives the flat colour.
    #[inline]
    pub fn append_list(self, count: u32, rewrite: Rewrite, number: impl Fn(usize) -> u32, out: &mut Vec<u32>) {
        let (start, count) = (out.len(), count as usize);
        match (self.joining, self.corners) {
            (Joining::List, _) => out.extend((0..count).map(number)),
            (Joining::Strip, 2) => (1..count).for_each(|nth| out.extend([number(nth - 1), number(nth)])),
            (Joining::Strip, _) => {
                (0..count - 2)
                    .for_each(|nth| out.extend([number(nth), number(nth + 1 + nth % 2), number(nth + 2 - nth % 2)]));
            }
            (Joining::Fan, _) => (2..count).for_each(|nth| out.extend([number(nth - 1), number(nth), number(0)])),
        }
        match rewrite {
            Rewrite::None => {}
            Rewrite::Turned => {
                out[start..].chunks_mut(self.corners as usize).for_each(|primitive| primitive.rotate_left(1))
            }
            Rewrite::Outlined => {
                let triangles = out.split_off(start);
                out.extend(triangles.as_chunks().0.iter().flat_map(|&[a, b, c]| [a, b, b, c, c, a]));
            }
        }
    }
}
