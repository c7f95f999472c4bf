//! A shader that is tied to an effect's parameters: which registers and samplers to set for it, and from what.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use d3d9_wgpu_compiler::constant_table::RegisterSet;
use d3d9_wgpu_compiler::effect::states::Stage;
use d3d9_wgpu_compiler::preshader::Bank;
use d3d9_wgpu_sys::D3DVERTEXTEXTURESAMPLER0;

use super::code::Code;
use super::formula::Formula;
use super::output::Output;
use super::placement::{Placement, register_word};
use super::sampler::Sampler;
use super::storage::{START, Storage, Time};

pub struct Shader {
    pub code: Rc<Code>,
    /// The sets that it has constants in.
    pub sets: Vec<Registers>,
    pub preshader: Option<Formula>,
    /// Each with the number of its `s` register.
    pub samplers: Vec<(u32, Rc<Sampler>)>,
}

/// A copy of one set of the device's registers, from which runs are sent.
pub struct Registers {
    pub set: RegisterSet,
    pub words: Box<[Cell<u32>]>,
    /// By their first registers.
    pub spans: Vec<Span>,
}

/// Registers that have one origin.
pub struct Span {
    pub registers: Range<u32>,
    pub origin: Origin,
    /// The last change that the copy includes.
    pub copied: Cell<Time>,
}

pub enum Origin {
    Parameter(Placement),
    Preshader(Bank),
    /// The effect has no such parameter, as happens to a shader that came from a pool.
    Default,
}

impl Registers {
    #[inline]
    fn words(&self, registers: &Range<u32>) -> Range<usize> {
        registers.start as usize * self.set.words()..registers.end as usize * self.set.words()
    }

    #[inline(never)]
    fn copy_results(&self, preshader: &Formula, bank: Bank, registers: &Range<u32>) {
        let machine = preshader.results();
        let results = machine.bank(bank)[4 * registers.start as usize..].iter().step_by(4 / self.set.words());
        for (word, &result) in self.words[self.words(registers)].iter().zip(results) {
            word.set(register_word(self.set, result));
        }
    }

    /// Neighbours that have both changed go in one call.
    #[inline]
    fn send(&self, output: &mut Output, stage: Stage, preshader: Option<&Formula>, since: Time) {
        let mut send = |run: Range<u32>| {
            if !run.is_empty() {
                output.constants(stage, self.set, run.start, &self.words[self.words(&run)]);
            }
        };
        let mut run = 0..0;
        for span in &self.spans {
            let changed = match (&span.origin, preshader) {
                (Origin::Parameter(placement), _) => placement.storage.changed(),
                (Origin::Preshader(_), Some(preshader)) => preshader.changed(),
                _ => START,
            };
            if changed <= since {
                continue;
            }
            if changed > span.copied.replace(changed) {
                match (&span.origin, preshader) {
                    (Origin::Parameter(placement), _) => placement.copy(self.set, &self.words),
                    (&Origin::Preshader(bank), Some(preshader)) => self.copy_results(preshader, bank, &span.registers),
                    _ => {}
                }
            }
            if span.registers.start == run.end {
                run.end = span.registers.end;
            } else {
                send(std::mem::replace(&mut run, span.registers.clone()));
            }
        }
        send(run);
    }
}

impl Shader {
    #[inline]
    pub fn send_constants(&self, output: &mut Output, stage: Stage, since: Time) {
        for registers in &self.sets {
            registers.send(output, stage, self.preshader.as_ref(), since);
        }
    }

    /// Each with its number on the device.
    #[inline]
    pub fn samplers(&self, stage: Stage) -> impl Iterator<Item = (u32, &Sampler)> {
        let first = if stage == Stage::Vertex { D3DVERTEXTEXTURESAMPLER0 } else { 0 };
        self.samplers.iter().map(move |(register, sampler)| (first + register, &**sampler))
    }

    pub fn reads(&self, storage: &Storage) -> bool {
        let has_it =
            |span: &Span| matches!(&span.origin, Origin::Parameter(from) if std::ptr::eq(&*from.storage, storage));
        self.sets.iter().flat_map(|registers| &registers.spans).any(has_it)
            || self.preshader.as_ref().is_some_and(|preshader| preshader.reads(storage))
            || self.samplers.iter().any(|(_, sampler)| sampler.reads(storage))
    }
}
