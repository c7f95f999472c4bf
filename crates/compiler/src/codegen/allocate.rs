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

    // The components that each temporary uses, and whether it has to keep them.
    let mut used: Vec<Mask> = vec![0; code.temporaries];
    let mut is_fixed = vec![false; code.temporaries];
    for step in &code.steps {
        if let Some((temporary, mask)) = step.written() {
            let temporary = allocator.find(temporary);
            used[temporary] |= mask;
            is_fixed[temporary] |= used[temporary].count_ones() > 1 || profile.fixes_components(step.opcode);
        }
    }
    let is_spread = spread_samples(&code, profile, &mut allocator);
    let mut order: Vec<usize> = (0..code.temporaries).filter(|&temporary| used[temporary] != 0).collect();
    order.sort_by_key(|&temporary| (is_spread[temporary], !is_fixed[temporary]));
    let mut tenants = [0; MAX_TEMPORARIES];
    let mut seats: Vec<Option<Seat>> = vec![None; code.temporaries];
    for temporary in order {
        let mut taken: [Mask; MAX_TEMPORARIES] = [0; MAX_TEMPORARIES];
        for Conflict { own, other, others } in std::mem::take(&mut allocator.conflicts[temporary]) {
            if let Some(seat) = seats[allocator.find(other)] {
                let relevant = if is_fixed[temporary] { own } else { ALL_COMPONENTS };
                taken[seat.register] |= seat.mask(others) & relevant;
            }
        }
        let has_room = |&register: &usize| {
            if is_fixed[temporary] { taken[register] == 0 } else { taken[register] != ALL_COMPONENTS }
        };
        let portable = if is_spread[temporary] { profile.portable_temporaries() } else { 0 };
        let least_used = (0..portable).filter(has_room).min_by_key(|&register| tenants[register]);
        let register = least_used.or_else(|| (0..MAX_TEMPORARIES).find(has_room))?;
        tenants[register] += if is_spread[temporary] { 1 } else { code.steps.len() };
        seats[temporary] =
            Some(Seat { register, component: components(!taken[register]).last().filter(|_| !is_fixed[temporary]) });
    }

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

/// Which temporaries are samples that should each have a register of their own, as far as those go.
///
/// `ps_2_0` counts a sample into a register that held another's result as depending on that, and allows short chains only.
fn spread_samples(code: &Code, profile: Profile, allocator: &mut Allocator) -> Vec<bool> {
    let mut is_spread = vec![false; code.temporaries];
    let samples = code.steps.iter().filter(|step| is_sampling(step.opcode));
    if profile.has_short_sample_chains() && samples.clone().count() > MAX_SAMPLE_CHAIN {
        for (temporary, _) in samples.filter_map(Step::written) {
            is_spread[allocator.find(temporary)] = true;
        }
    }
    is_spread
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
