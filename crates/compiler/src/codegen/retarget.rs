//! Removes a copy by having the instruction that computes a value write it to where the copy would put it.
//!
//! Unlike the merging of registers in `allocate`, this can move a value to other components, repeat it in several, and
//! write an output.

use super::code::{Code, Register, Step, Target, components};
use super::rules::is_componentwise;
use crate::instruction::Mask;
use crate::profile::Profile;

/// What is done with one component of a temporary.
#[derive(Clone, Copy, Default)]
struct Traffic {
    reads: u32,
    writes: u32,
    /// The last step that writes it.
    writer: usize,
}

pub fn retarget(code: &mut Code, profile: Profile) {
    let mut traffic = vec![[Traffic::default(); 4]; code.temporaries];
    for (position, step) in code.steps.iter().enumerate() {
        for (temporary, mask) in step.reads() {
            components(mask).for_each(|component| traffic[temporary][usize::from(component)].reads += 1);
        }
        if let Some((temporary, mask)) = step.written() {
            for component in components(mask) {
                let slot = &mut traffic[temporary][usize::from(component)];
                slot.writes += 1;
                slot.writer = position;
            }
        }
    }
    let all = |temporary: usize, mask: Mask, holds: fn(&Traffic) -> bool| {
        components(mask).all(|component| holds(&traffic[temporary][usize::from(component)]))
    };

    // Backward, so that a copy of a copy goes too.
    for position in (0..code.steps.len()).rev() {
        let (earlier, [copy, ..]) = code.steps.split_at_mut(position) else { continue };
        let Some(source) = copy.copied() else { continue };
        // Writing sooner would be seen, if anything else wrote there.
        if copy.written().is_some_and(|(temporary, mask)| !all(temporary, mask, |slot| slot.writes == 1)) {
            continue;
        }
        for component in components(copy.sources[0].mask()) {
            let Some(writer) = earlier.get_mut(traffic[source][usize::from(component)].writer) else { continue };
            let Some((_, mask)) = writer.written().filter(|&(written, _)| written == source) else { continue };
            if mask & !copy.sources[0].mask() == 0 && all(source, mask, |slot| slot.reads == 1 && slot.writes == 1) {
                absorb(writer, copy, mask, profile);
            }
        }
    }
    code.steps.retain(|step| step.target.is_none_or(|target| target.mask != 0));
}

/// Has `writer` do the part of `copy` that reads its components, `written`, if the profile allows.
fn absorb(writer: &mut Step, copy: &mut Step, written: Mask, profile: Profile) {
    let Some(target) = &mut copy.target else { return };
    let selection = copy.sources[0].selection;
    let origins = selection.map(|component| component.filter(|component| written >> component & 1 != 0));
    let mask = components(target.mask).filter(|&component| origins[usize::from(component)].is_some());
    let mask = mask.fold(0, |mask, component| mask | 1 << component);

    let mut moved = Step { target: Some(Target { register: target.register, mask }), ..writer.clone() };
    if is_componentwise(writer.opcode) {
        for source in &mut moved.sources {
            source.selection = origins.map(|origin| source.selection[usize::from(origin?)]);
        }
    }
    let stays_in_place =
        origins.iter().zip(0..).all(|(origin, component)| origin.is_none_or(|origin| origin == component));
    let can_select = moved
        .sources
        .iter()
        .all(|source| matches!(source.register, Register::Values(_)) || profile.can_select(source.selection));
    let can_move = stays_in_place || can_select && !profile.fixes_components(writer.opcode);
    let can_write = !matches!(target.register, Register::Output(_)) || profile.can_write_output(writer.opcode);
    if can_move && can_write {
        *writer = moved;
        target.mask &= !mask;
        copy.sources[0] = copy.sources[0].within(target.mask);
    }
}
