//! Triangle strips from a list of faces, which keep their order and their winding.
//!
//! In a strip every three indices in a row are a face, and every second face is wound the other way. A strip goes on
//! across the edge of its last two indices. It can leave by the other free edge too, at the price of a repeated index.

use super::{Face, next, previous};

/// The third corner of a face that has the edge from `from` to `to`.
fn apex(face: Face, from: u32, to: u32) -> Option<u32> {
    (0..3).find(|edge| face[*edge] == from && face[next(*edge)] == to).map(|edge| face[previous(edge)])
}

/// Adds a face to a strip, if it touches the strip's last face.
fn extend(strip: &mut Vec<u32>, face: Face) -> bool {
    let Some(&[oldest, middle, newest]) = strip.last_chunk() else { return false };
    let is_even = strip.len().is_multiple_of(2);
    let straight_on = if is_even { apex(face, middle, newest) } else { apex(face, newest, middle) };
    let turning = if is_even { apex(face, newest, oldest) } else { apex(face, oldest, newest) };
    if let Some(apex) = straight_on {
        strip.push(apex);
    } else if let Some(apex) = turning {
        strip.pop();
        strip.extend([oldest, newest, apex]);
    }
    straight_on.or(turning).is_some()
}

pub fn strips(faces: &[Face]) -> Vec<Vec<u32>> {
    let mut strips: Vec<Vec<u32>> = Vec::new();
    for (number, &face) in faces.iter().enumerate() {
        if strips.last_mut().is_some_and(|strip| extend(strip, face)) {
            continue;
        }
        // The corner that the next face lacks comes first.
        let leads_on = |first: &usize| {
            faces
                .get(number + 1)
                .is_some_and(|after| apex(*after, face[previous(*first)], face[next(*first)]).is_some())
        };
        let first = (0..3).find(leads_on).unwrap_or(0);
        strips.push(vec![face[first], face[next(first)], face[previous(first)]]);
    }
    strips
}

/// One strip, in which faces without area lead from each of the strips to the next.
pub fn join(strips: &[Vec<u32>]) -> Vec<u32> {
    let mut joined: Vec<u32> = Vec::new();
    for strip in strips {
        if let Some(&last) = joined.last() {
            joined.extend([last, strip[0]]);
            if !joined.len().is_multiple_of(2) {
                joined.push(strip[0]);
            }
        }
        joined.extend(strip);
    }
    joined
}
