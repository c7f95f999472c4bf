//! Finds which temporaries hold values at the same time, and so cannot have the same component of a register.

use d3d9_wgpu_sys::*;
use rustc_hash::FxHashMap;

use super::code::{Code, Register, Step, components};
use super::rules::{MAX_TEMPORARIES, sources_apart};
use crate::instruction::{ALL_COMPONENTS, Mask};

/// One temporary's `own` components are in use together with the `others` of another.
#[derive(Clone, Copy)]
pub struct Conflict {
    pub own: Mask,
    pub other: usize,
    pub others: Mask,
}

/// The temporaries whose values will be read, and which components.
#[derive(Clone, Default)]
struct Live(Vec<(usize, Mask)>);

impl Live {
    /// Whether any of them is new.
    fn add(&mut self, temporary: usize, mask: Mask) -> bool {
        match self.0.iter_mut().find(|(known, _)| *known == temporary) {
            Some((_, known)) => std::mem::replace(known, *known | mask) & mask != mask,
            None => {
                self.0.push((temporary, mask));
                true
            }
        }
    }

    fn add_all(&mut self, other: &Self) -> bool {
        other.0.iter().fold(false, |has_grown, &(temporary, mask)| self.add(temporary, mask) | has_grown)
    }

    fn remove(&mut self, temporary: usize, mask: Mask) {
        self.0.retain_mut(|(known, live)| {
            if *known == temporary {
                *live &= !mask;
            }
            *live != 0
        });
    }
}

/// The conflicts of each temporary. `None` if more values are live at once than all registers hold.
pub fn conflicts(code: &Code) -> Option<Vec<Vec<Conflict>>> {
    // What is live at the top of each loop, by the position of its end. It grows until a pass finds nothing new.
    let mut at_top: FxHashMap<usize, Live> = FxHashMap::default();
    loop {
        let mut conflicts = vec![Vec::new(); code.temporaries];
        let mut has_grown = false;
        let mut live = Live::default();
        // For each open branch, what is live on the way that is not being followed.
        let mut other_ways: Vec<Live> = Vec::new();
        // For each open loop, the position of its end and what is live after it.
        let mut loops: Vec<(usize, Live)> = Vec::new();
        for (position, step) in code.steps.iter().enumerate().rev() {
            match step.opcode {
                D3DSIO_ENDIF => other_ways.push(live.clone()),
                D3DSIO_ELSE => std::mem::swap(&mut live, other_ways.last_mut()?),
                D3DSIO_IF | D3DSIO_IFC => _ = live.add_all(&other_ways.pop()?),
                D3DSIO_ENDREP => {
                    loops.push((position, live.clone()));
                    live.add_all(at_top.entry(position).or_default());
                }
                D3DSIO_BREAK | D3DSIO_BREAKC => _ = live.add_all(&loops.last()?.1),
                D3DSIO_REP => {
                    let (end, after) = loops.pop()?;
                    has_grown |= at_top.get_mut(&end)?.add_all(&live);
                    live.add_all(&after);
                }
                _ => {}
            }
            if let Some((temporary, mask)) = step.written() {
                live.remove(temporary, mask);
                note_conflicts(step, &live, &mut conflicts);
            }
            for (temporary, mask) in step.reads() {
                live.add(temporary, mask);
            }
            if live.0.len() > 4 * MAX_TEMPORARIES {
                return None;
            }
        }
        if !has_grown {
            return Some(conflicts);
        }
    }
}

/// `live` is what lasts past `step`.
fn note_conflicts(step: &Step, live: &Live, conflicts: &mut [Vec<Conflict>]) {
    let Some((written, mask)) = step.written() else { return };
    let mut note = |own: Mask, other: usize, others: Mask| {
        if other != written && others != 0 {
            conflicts[written].push(Conflict { own, other, others });
            conflicts[other].push(Conflict { own: others, other: written, others: own });
        }
    };
    let copied = step.copied_in_place();
    for &(other, others) in &live.0 {
        if copied == Some(other) {
            // A copy may share the place of its original.
            components(mask).for_each(|component| note(1 << component, other, others & !(1 << component)));
        } else {
            note(mask, other, others);
        }
    }
    for &index in sources_apart(step.opcode) {
        if let Register::Temporary(other) = step.sources[index].register {
            note(ALL_COMPONENTS, other, ALL_COMPONENTS);
        }
    }
}
