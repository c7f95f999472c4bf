//! Gives each temporary a register.
//!
//! First the two sides of a copy become one temporary, wherever they never hold different values at once. Then each
//! takes the first register in which its components are free. Those that hold a single float come last, and may move to
//! any component.

use d3d9_wgpu_sys::*;

use super::code::{Code, Register, Step, components};
use super::liveness::{self, Conflict};
use super::rules::{MAX_SAMPLE_CHAIN, MAX_TEMPORARIES, is_componentwise, is_sampling};
use crate::instruction::{ALL_COMPONENTS, Mask};
use crate::profile::Profile;

#[derive(Clone, Copy)]
struct Seat {
    register: usize,
    /// Where a single float has moved to.
    component: Option<u8>,
}

impl Seat {
    fn mask(self, mask: Mask) -> Mask {
        match self.component {
            // A conflict with all components keeps two temporaries in different registers.
            Some(component) if mask != ALL_COMPONENTS => 1 << component,
            _ => mask,
        }
    }
}

/// `ps_2_0` allows short chains only of samples that depend on each other, and goes by whole registers. To it, a sample
/// depends on all that is in the register that it reads, and in the one that it overwrites.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// Keeps its register from all that is no coordinate.
    Coordinates,
    #[default]
    Other,
    /// Takes the register that has been used least.
    Sample,
}

/// What a temporary asks of its register.
#[derive(Clone, Copy, Default)]
struct Needs {
    mask: Mask,
    keeps_components: bool,
    role: Role,
}

struct Allocator {
    /// Leads to the temporary that each has been merged into.
    merged_into: Vec<usize>,
    conflicts: Vec<Vec<Conflict>>,
}

/// Renumbers the temporaries. `None` if they do not fit.
pub fn allocate(mut code: Code, profile: Profile) -> Option<Code> {
    let mut allocator =
        Allocator { merged_into: (0..code.temporaries).collect(), conflicts: liveness::conflicts(&code)? };
    // The later copies first, which are those at the ends of loops and arms.
    for step in code.steps.iter().rev() {
        if let (Some(source), Some((target, _))) = (step.copied_in_place(), step.written()) {
            allocator.merge(source, target);
        }
    }

    let seats = allocator.seat_all(&code, profile)?;
    for step in &mut code.steps {
        reseat(step, |temporary| seats[allocator.find(temporary)]);
    }
    code.steps.retain(|step| {
        step.copied_in_place().is_none_or(|source| step.written().is_none_or(|(target, _)| target != source))
    });
    code.steps.dedup_by(|step, previous| {
        let ends_empty_arm = previous.opcode == D3DSIO_ELSE && step.opcode == D3DSIO_ENDIF;
        if ends_empty_arm {
            previous.opcode = D3DSIO_ENDIF;
        }
        ends_empty_arm
    });
    code.temporaries = seats.iter().flatten().map(|seat| seat.register + 1).max().unwrap_or(0);
    Some(code)
}

fn reseat(step: &mut Step, mut seat_of: impl FnMut(usize) -> Option<Seat>) {
    for source in &mut step.sources {
        if let Register::Temporary(temporary) = source.register
            && let Some(seat) = seat_of(temporary)
        {
            source.register = Register::Temporary(seat.register);
            source.selection =
                source.selection.map(|component| component.map(|component| seat.component.unwrap_or(component)));
        }
    }
    if let Some(target) = &mut step.target
        && let Register::Temporary(temporary) = target.register
        && let Some(seat) = seat_of(temporary)
    {
        if let Some(component) = seat.component.filter(|_| is_componentwise(step.opcode)) {
            for source in &mut step.sources {
                source.selection.swap(target.mask.ilog2() as usize, component.into());
            }
        }
        target.register = Register::Temporary(seat.register);
        target.mask = seat.mask(target.mask);
    }
}

impl Allocator {
    fn needs(&mut self, code: &Code, profile: Profile) -> Vec<Needs> {
        let samples = code.steps.iter().filter(|step| is_sampling(step.opcode)).count();
        let minds_chains = profile.has_short_sample_chains() && samples > MAX_SAMPLE_CHAIN;
        let mut all = vec![Needs::default(); code.temporaries];
        for step in &code.steps {
            let Some((written, mask)) = step.written() else { continue };
            let needs = &mut all[self.find(written)];
            needs.mask |= mask;
            needs.keeps_components |= needs.mask.count_ones() > 1 || profile.fixes_components(step.opcode);
            if minds_chains && is_sampling(step.opcode) {
                needs.role = Role::Sample;
                for (read, _) in step.reads() {
                    let role = &mut all[self.find(read)].role;
                    if *role == Role::Other {
                        *role = Role::Coordinates;
                    }
                }
            }
        }
        all
    }

    fn seat_all(&mut self, code: &Code, profile: Profile) -> Option<Vec<Option<Seat>>> {
        let needs = self.needs(code, profile);
        let mut order: Vec<usize> = (0..code.temporaries).filter(|&temporary| needs[temporary].mask != 0).collect();
        order.sort_by_key(|&temporary| (needs[temporary].role, !needs[temporary].keeps_components));
        let mut seats: Vec<Option<Seat>> = vec![None; code.temporaries];
        let mut first_roles: [Option<Role>; MAX_TEMPORARIES] = [None; MAX_TEMPORARIES];
        let mut samples = [0usize; MAX_TEMPORARIES];
        for temporary in order {
            let Needs { keeps_components, role, .. } = needs[temporary];
            let mut taken: [Mask; MAX_TEMPORARIES] = [0; MAX_TEMPORARIES];
            for Conflict { own, other, others } in std::mem::take(&mut self.conflicts[temporary]) {
                if let Some(seat) = seats[self.find(other)] {
                    taken[seat.register] |= seat.mask(others) & if keeps_components { own } else { ALL_COMPONENTS };
                }
            }
            let has_room = |&register: &usize| {
                if keeps_components { taken[register] == 0 } else { taken[register] != ALL_COMPONENTS }
            };
            let suits = |&register: &usize| first_roles[register].is_none_or(|first| first == role);
            let best = (0..profile.portable_temporaries())
                .filter(has_room)
                .filter(suits)
                .min_by_key(|&register| samples[register]);
            let register = best.or_else(|| (0..MAX_TEMPORARIES).find(has_room))?;
            first_roles[register].get_or_insert(role);
            samples[register] += usize::from(role == Role::Sample);
            let component = components(!taken[register]).last().filter(|_| !keeps_components);
            seats[temporary] = Some(Seat { register, component });
        }
        Some(seats)
    }

    fn find(&mut self, mut temporary: usize) -> usize {
        while self.merged_into[temporary] != temporary {
            self.merged_into[temporary] = self.merged_into[self.merged_into[temporary]];
            temporary = self.merged_into[temporary];
        }
        temporary
    }

    fn merge(&mut self, first: usize, second: usize) {
        let mut pair = [self.find(first), self.find(second)];
        pair.sort_by_key(|&temporary| self.conflicts[temporary].len());
        let [smaller, larger] = pair;
        if smaller == larger {
            return;
        }
        let conflicts = std::mem::take(&mut self.conflicts[smaller]);
        if conflicts.iter().any(|conflict| conflict.own & conflict.others != 0 && self.find(conflict.other) == larger) {
            self.conflicts[smaller] = conflicts;
        } else {
            self.conflicts[larger].extend(conflicts);
            self.merged_into[smaller] = larger;
        }
    }
}
