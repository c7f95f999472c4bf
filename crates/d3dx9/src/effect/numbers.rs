//! The value of a state that takes numbers, in the form that the device wants.

use std::cell::Cell;
use std::rc::Rc;

use d3d9_wgpu_compiler::constant_table::RegisterSet;
use d3d9_wgpu_compiler::effect::Grid;
use d3d9_wgpu_compiler::effect::states::{StateKind, Target};
use d3d9_wgpu_compiler::preshader::Bank;

use super::formula::Formula;
use super::storage::{NEVER, START, Storage, Time, number};

pub enum Source {
    Constant,
    Parameter { storage: Rc<Storage>, start: usize },
    Formula(Box<Formula>),
}

pub struct Numbers {
    pub kind: &'static StateKind,
    source: Source,
    grid: Grid,
    words: Box<[Cell<u32>]>,
    /// The last change that the words include.
    converted: Cell<Time>,
}

impl Numbers {
    pub fn new(kind: &'static StateKind, grid: Grid, source: Source) -> Self {
        let words = vec![Cell::new(0); grid.words(kind)].into();
        Self { kind, source, grid, words, converted: Cell::new(NEVER) }
    }

    pub fn constant(kind: &'static StateKind, grid: Grid, numbers: &[u32]) -> Self {
        // Of a longer list of floats for shader constants, Microsoft's runtime sends four and then zeros.
        let is_cut = grid.lanes > 4 && matches!(kind.target, Target::Constants(_, RegisterSet::Float4));
        let numbers = if is_cut { numbers.get(..4).unwrap_or(numbers) } else { numbers };
        let constant = Self::new(kind, grid, Source::Constant);
        constant.convert(|position| Some(number(grid.base, *numbers.get(grid.packed(position)?)?)));
        constant
    }

    fn convert(&self, lane: impl Fn(usize) -> Option<f64>) {
        for (index, word) in self.words.iter().enumerate() {
            word.set(self.grid.word(self.kind, index, |position| lane(position).unwrap_or(0.0)));
        }
    }

    pub fn is_constant(&self) -> bool {
        matches!(self.source, Source::Constant)
    }

    #[inline]
    pub fn changed(&self) -> Time {
        match &self.source {
            Source::Constant => START,
            Source::Parameter { storage, .. } => storage.changed(),
            Source::Formula(formula) => formula.changed(),
        }
    }

    #[inline]
    pub fn words(&self) -> &[Cell<u32>] {
        let changed = self.changed();
        if changed > self.converted.replace(changed) {
            self.update();
        }
        &self.words
    }

    fn update(&self) {
        match &self.source {
            Source::Constant => {}
            Source::Parameter { storage, start } => self.convert(|position| {
                Some(number(self.grid.base, storage.numbers[start + self.grid.packed(position)?].get()))
            }),
            Source::Formula(formula) => {
                let machine = formula.results();
                self.convert(|position| machine.bank(Bank::Output).get(position).copied());
            }
        }
    }

    pub fn reads(&self, other: &Storage) -> bool {
        match &self.source {
            Source::Constant => false,
            Source::Parameter { storage, .. } => std::ptr::eq(&**storage, other),
            Source::Formula(formula) => formula.reads(other),
        }
    }
}
