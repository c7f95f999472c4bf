//! Rewrites each instruction until it keeps its profile's rules.
//!
//! In turn: a destination that the instruction cannot write goes through a temporary, an instruction with a swizzle that
//! `ps_2_0` lacks is split, literals get registers, all but one constant and one input are copied first, and an index is
//! loaded into the address register.

use std::cmp::Reverse;
use std::mem;

use d3d9_wgpu_sys::*;

use super::code::{Code, Operand, Register, Slot, Step, Target, components};
use super::literals::Pool;
use super::rules::{is_componentwise, sources_apart};
use super::too_many_constants;
use crate::diagnostic::Result;
use crate::instruction::Mask;
use crate::profile::{Model, Profile};
use crate::program::Input;

/// For how many instructions a copy of a constant or an input is kept for others to use.
const COPY_LIFETIME: usize = 24;
/// How many steps are looked at to choose which register to copy.
const LOOKAHEAD: usize = 6;

/// An instruction can read only one register through each of these.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Port {
    Constant,
    Input,
}

impl Port {
    fn of(register: Register) -> Option<Self> {
        match register {
            Register::Uniform { .. } | Register::Literal(_) => Some(Self::Constant),
            Register::Input(Input::Semantic(_)) => Some(Self::Input),
            _ => None,
        }
    }
}

struct Legalizer<'a> {
    profile: Profile,
    code: &'a mut Code,
    /// The next few steps.
    upcoming: &'a [Step],
    pool: Pool,
    /// The steps of this block that copy a register to free its port.
    copies: Vec<PortCopy>,
    /// What each component of the address register holds.
    address: [Option<Slot>; 4],
    /// For each component of each temporary, the indices that were computed with it.
    fellow_indices: Vec<[Mask; 4]>,
}

#[derive(Clone, Copy)]
struct PortCopy {
    position: usize,
    register: Register,
    index: Option<Slot>,
}

pub fn legalize(code: &mut Code, profile: Profile) -> Result<()> {
    let steps = mem::take(&mut code.steps);
    let fellow_indices = fellow_indices(&steps, code.temporaries);
    let mut legalizer = Legalizer {
        profile,
        code,
        upcoming: &[],
        pool: Pool::new(profile),
        copies: Vec::new(),
        address: [None; 4],
        fellow_indices,
    };
    for (position, step) in steps.iter().enumerate() {
        legalizer.upcoming = &steps[position + 1..steps.len().min(position + LOOKAHEAD)];
        legalizer.fix_target(step.clone());
        if step.is_flow_control() {
            legalizer.copies.clear();
            legalizer.address = [None; 4];
        }
        if legalizer.pool.len() > profile.float_constants().into() {
            return Err(too_many_constants(profile));
        }
    }
    code.literals = legalizer.pool.finish();
    Ok(())
}

fn fellow_indices(steps: &[Step], temporaries: usize) -> Vec<[Mask; 4]> {
    let mut indices: Vec<Mask> = vec![0; temporaries];
    for slot in steps.iter().flat_map(|step| &step.sources).filter_map(|source| source.index) {
        if let Register::Temporary(temporary) = slot.register {
            indices[temporary] |= 1 << slot.component;
        }
    }
    // Those that every write of a component writes too.
    let mut fellows: Vec<[Mask; 4]> = indices.iter().map(|&mask| [mask; 4]).collect();
    for (temporary, mask) in steps.iter().filter_map(Step::written) {
        components(mask).for_each(|component| fellows[temporary][usize::from(component)] &= mask);
    }
    fellows
}

impl Legalizer<'_> {
    fn fix_target(&mut self, mut step: Step) {
        let Some(target) = step.target else { return self.split(step) };
        if step.opcode == D3DSIO_FRC && self.profile.model == Model::V1_1 {
            return self.narrow_fraction(target, step.sources[0]);
        }
        if sources_apart(step.opcode).iter().all(|&index| step.sources[index].register != target.register) {
            return self.split(step);
        }
        let register = self.code.new_temporary();
        step.target = Some(Target { register, ..target });
        self.split(step);
        self.split(Step::new(D3DSIO_MOV, target, &[Operand::plain(register, target.mask)]));
    }

    /// `frc` of `vs_1_1` writes only y, or x and y. For y alone, `expp` gives the same in a third of the slots.
    fn narrow_fraction(&mut self, target: Target, source: Operand) {
        let fraction = |target: Target, source: Operand| {
            Step::new(if target.mask == 0b0010 { D3DSIO_EXPP } else { D3DSIO_FRC }, target, &[source])
        };
        let direct = if target.mask & 0b0010 != 0 { target.mask & 0b0011 } else { 0 };
        if direct != 0 {
            self.split(fraction(Target { mask: direct, ..target }, source.within(direct)));
        }
        let rest: Vec<u8> = components(target.mask & !direct).collect();
        for pair in rest.chunks(2) {
            let register = self.code.new_temporary();
            let mut operand = source.within(0);
            let mut result = Operand::plain(register, 0);
            for (&component, position) in pair.iter().rev().zip([1, 0]) {
                operand.selection[usize::from(position)] = source.selection[usize::from(component)];
                result.selection[usize::from(component)] = Some(position);
            }
            self.split(fraction(Target { register, mask: result.mask() }, operand));
            let mask = pair.iter().fold(0, |mask, component| mask | 1 << component);
            self.split(Step::new(D3DSIO_MOV, Target { mask, ..target }, &[result]));
        }
    }

    fn split(&mut self, step: Step) {
        let Some(target) = step.target.filter(|_| !self.profile.has_any_swizzle() && is_componentwise(step.opcode))
        else {
            return self.share_ports(step);
        };
        let profile = self.profile;
        let can_write = |mask: Mask| {
            let mut swizzled = step.sources.iter().filter(|source| !matches!(source.register, Register::Values(_)));
            swizzled.all(|source| profile.can_select(source.within(mask).selection))
        };
        let mut rest = target.mask;
        while rest != 0 {
            let parts = (1..=rest).filter(|&mask| mask & !rest == 0 && can_write(mask));
            let mask = if can_write(rest) { rest } else { parts.max_by_key(|mask| mask.count_ones()).unwrap_or(rest) };
            let sources = step.sources.iter().map(|source| source.within(mask)).collect();
            self.share_ports(Step { target: Some(Target { mask, ..target }), sources, ..step });
            rest &= !mask;
        }
    }

    fn share_ports(&mut self, mut step: Step) {
        self.pool.pack(&mut step);
        let now = self.code.steps.len();
        self.copies.retain(|copy| now - copy.position < COPY_LIFETIME);
        if step.opcode == D3DSIO_SINCOS {
            // Its own two constants have the port.
            if step.sources.len() > 1 && Port::of(step.sources[0].register) == Some(Port::Constant) {
                self.read_from_copy(&mut step.sources[0]);
            }
            return self.push(step);
        }
        for port in [Port::Constant, Port::Input] {
            let users = step.sources.iter().filter(|source| Port::of(source.register) == Some(port));
            // What is wanted again soon is the best to copy, and a narrow copy takes the least room.
            if users.clone().count() < 2 {
                continue;
            }
            let kept = users.min_by_key(|source| {
                let is_literal = matches!(source.register, Register::Literal(_));
                let later_sources = self.upcoming.iter().flat_map(|step| &step.sources);
                let later_reads = if is_literal {
                    1
                } else {
                    later_sources.filter(|later| later.register == source.register).count()
                };
                (self.find_copy(source).is_some(), later_reads, Reverse(source.mask().count_ones()))
            });
            let Some(&kept) = kept else { continue };
            for source in &mut step.sources {
                // One constant cannot be read both with and without `_abs`.
                let is_alike = source.register == kept.register
                    && source.index == kept.index
                    && (port == Port::Input || source.modifiers.absolute == kept.modifiers.absolute);
                if Port::of(source.register) == Some(port) && !is_alike {
                    self.read_from_copy(source);
                }
            }
        }
        self.push(step);
    }

    fn find_copy(&self, source: &Operand) -> Option<usize> {
        let found = self.copies.iter().find(|copy| copy.register == source.register && copy.index == source.index);
        found.map(|copy| copy.position)
    }

    fn read_from_copy(&mut self, source: &mut Operand) {
        let position = self.find_copy(source).unwrap_or_else(|| {
            let target = Target { register: self.code.new_temporary(), mask: 0 };
            self.push(Step::new(
                D3DSIO_MOV,
                target,
                &[Operand { index: source.index, ..Operand::plain(source.register, 0) }],
            ));
            let position = self.code.steps.len() - 1;
            self.copies.push(PortCopy { position, register: source.register, index: source.index });
            position
        });
        let Step { target: Some(target), sources, .. } = &mut self.code.steps[position] else { return };
        target.mask |= source.mask();
        sources[0].selection = Operand::plain(source.register, target.mask).selection;
        source.register = target.register;
        source.index = None;
    }

    fn push(&mut self, mut step: Step) {
        for index in step.sources.iter_mut().filter_map(|source| source.index.as_mut()) {
            *index = Slot { register: Register::Address, component: self.load_address(*index) };
        }
        self.code.steps.push(step);
    }

    /// The component of the address register that then holds `index`.
    fn load_address(&mut self, index: Slot) -> u8 {
        if let Some(component) = self.address.iter().position(|&held| held == Some(index)) {
            return component as u8;
        }
        let mut source = Operand::plain(index.register, 0);
        let mut component = 0;
        let mut opcode = D3DSIO_MOV;
        source.selection[0] = Some(index.component);
        if self.profile.model != Model::V1_1 {
            let fellows = match index.register {
                Register::Temporary(temporary) => self.fellow_indices[temporary][usize::from(index.component)],
                _ => 0,
            };
            source = Operand::plain(index.register, fellows | 1 << index.component);
            component = index.component;
            opcode = D3DSIO_MOVA;
        }
        let mut mask = 0;
        for (position, loaded) in source.selection.into_iter().enumerate() {
            if let Some(component) = loaded {
                self.address[position] = Some(Slot { component, ..index });
                mask |= 1 << position;
            }
        }
        self.code.steps.push(Step::new(opcode, Target { register: Register::Address, mask }, &[source]));
        component
    }
}
