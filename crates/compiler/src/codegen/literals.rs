//! Packs literals into as few `def` registers as it can, and those of one instruction into the same one.

use arrayvec::ArrayVec;
use d3d9_wgpu_sys::*;

use super::code::{Operand, Register, Step};
use super::rules::{PERMUTATIONS, is_sampling};
use crate::instruction::{IDENTITY, Swizzle};
use crate::profile::Profile;

const SIGN_BIT: u32 = 1 << 31;

/// The bits in each component of a register, or that each component of a source is to read.
type Contents = [Option<u32>; 4];

/// What an instruction can do to a literal source.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Freedom {
    None,
    Swizzle,
    SwizzleAndNegate,
}

pub struct Pool {
    profile: Profile,
    registers: Vec<Contents>,
}

fn wanted(operand: &Operand) -> Option<Contents> {
    let Register::Values(values) = operand.register else { return None };
    Some(operand.selection.map(|component| Some(values[usize::from(component?)])))
}

fn is_one_value(wanted: Contents) -> bool {
    wanted.iter().flatten().min() == wanted.iter().flatten().max()
}

fn filled(contents: &Contents) -> usize {
    contents.iter().flatten().count()
}

impl Pool {
    pub fn new(profile: Profile) -> Self {
        Self { profile, registers: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.registers.len()
    }

    pub fn finish(self) -> Vec<[u32; 4]> {
        self.registers.iter().map(|contents| contents.map(Option::unwrap_or_default)).collect()
    }

    /// Turns each [`Register::Values`] of `step` into a [`Register::Literal`].
    pub fn pack(&mut self, step: &mut Step) {
        let mut sources: ArrayVec<usize, 4> =
            (0..step.sources.len()).filter(|&index| wanted(&step.sources[index]).is_some()).collect();
        // A single value fits in any component that the vectors leave.
        sources.sort_by_key(|&index| wanted(&step.sources[index]).is_some_and(is_one_value));
        if !sources.is_empty() && !self.pack_together(step, &sources) {
            for index in sources {
                self.pack_together(step, &[index]);
            }
        }
    }

    /// False if no one register can hold these sources.
    fn pack_together(&mut self, step: &mut Step, sources: &[usize]) -> bool {
        let is_plain_output = self.profile.is_pixel_2()
            && step.target.is_some_and(|target| matches!(target.register, Register::Output(_)));
        let attempt = |number: usize, mut contents: Contents| {
            let mut packed = step.sources.clone();
            for &index in sources {
                let freedom = match step.opcode {
                    D3DSIO_SINCOS if index > 0 => Freedom::None,
                    _ if is_plain_output => Freedom::None,
                    opcode if is_sampling(opcode) => Freedom::Swizzle,
                    _ => Freedom::SwizzleAndNegate,
                };
                packed[index] = self.fit(&mut contents, wanted(&packed[index])?, freedom, number)?;
            }
            Some((number, contents, packed))
        };
        let first = wanted(&step.sources[sources[0]]).into_iter().flatten().flatten().next().unwrap_or(0);
        let may_fit =
            |contents: &Contents| contents.iter().any(|bits| bits.is_none_or(|bits| (bits ^ first) & !SIGN_BIT == 0));
        let candidates = self.registers.iter().enumerate().filter(|(_, contents)| may_fit(contents));
        let fitting = candidates.filter_map(|(number, &contents)| attempt(number, contents));
        let best = fitting.min_by_key(|(number, contents, _)| filled(contents) - filled(&self.registers[*number]));
        let Some((number, contents, packed)) = best.or_else(|| attempt(self.registers.len(), [None; 4])) else {
            return false;
        };
        self.registers.resize(self.registers.len().max(number + 1), [None; 4]);
        self.registers[number] = contents;
        step.sources = packed;
        true
    }

    /// Adds what is missing of `wanted` to the `contents` of register `number`, and gives the source that reads it.
    fn fit(&self, contents: &mut Contents, wanted: Contents, freedom: Freedom, number: usize) -> Option<Operand> {
        let signs: &[u32] = if freedom == Freedom::SwizzleAndNegate { &[0, SIGN_BIT] } else { &[0] };
        let swizzles: &[Option<Swizzle>] = match freedom {
            Freedom::None => &[Some(IDENTITY)],
            _ if self.profile.has_any_swizzle() || is_one_value(wanted) => &[None],
            _ => &PERMUTATIONS.map(Some),
        };
        let attempt = |sign: u32, swizzle: Option<Swizzle>| {
            let mut contents = *contents;
            let mut operand = Operand::plain(Register::Literal(number), 0);
            operand.modifiers.negate = sign != 0;
            for (position, bits) in wanted.into_iter().enumerate() {
                let Some(bits) = bits.map(|bits| bits ^ sign) else { continue };
                let component = match swizzle {
                    Some(swizzle) => usize::from(swizzle[position]),
                    None => contents
                        .iter()
                        .position(|&held| held == Some(bits))
                        .or(contents.iter().rposition(Option::is_none))?,
                };
                if *contents[component].get_or_insert(bits) != bits {
                    return None;
                }
                operand.selection[position] = Some(component as u8);
            }
            Some((contents, operand))
        };
        let attempts =
            signs.iter().flat_map(|&sign| swizzles.iter().filter_map(move |&swizzle| attempt(sign, swizzle)));
        let (fitted, operand) = attempts.min_by_key(|(contents, _)| filled(contents))?;
        *contents = fitted;
        Some(operand)
    }
}
