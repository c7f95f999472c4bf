//! The value of a state that takes an object: one object, or the element of an array that an expression chooses.

use std::cell::Cell;
use std::rc::Rc;

use d3d9_wgpu_compiler::preshader::Bank;
use d3d9_wgpu_sys::E_FAIL;
use d3d9_wgpu_sys::error::{Error, Result};

use super::formula::Formula;
use super::output::Output;
use super::storage::{NEVER, Storage, Time};

pub struct Choice<T> {
    /// There is at least one.
    pub options: Rc<[T]>,
    /// The parameter that they are in, if any.
    owner: Option<Rc<Storage>>,
    index: Option<Box<Formula>>,
    chosen: Cell<usize>,
    /// The last change that `chosen` follows.
    chosen_at: Cell<Time>,
}

impl<T> Choice<T> {
    pub fn new(options: Rc<[T]>, owner: Option<Rc<Storage>>, index: Option<Formula>) -> Self {
        Self { options, owner, index: index.map(Box::new), chosen: Cell::new(0), chosen_at: Cell::new(NEVER) }
    }

    pub fn only(option: T) -> Self {
        Self::new(Rc::new([option]), None, None)
    }

    fn evaluate(&self, index: &Formula) -> Result<usize> {
        let count = self.options.len();
        match index.results().bank(Bank::Output)[0] as i64 {
            // Microsoft's runtime takes it for the first.
            -1 => Ok(0),
            index => usize::try_from(index).ok().filter(|&index| index < count).ok_or_else(|| {
                Error::new(E_FAIL, format_args!("a state chooses element {index} of an array of {count}"))
            }),
        }
    }

    /// The option that a pass would take now.
    pub fn peek(&self) -> Result<&T> {
        match &self.index {
            Some(index) if index.changed() > self.chosen_at.get() => Ok(&self.options[self.evaluate(index)?]),
            _ => Ok(&self.options[self.chosen.get()]),
        }
    }

    /// The option to send, and since when its changes count: always, if another was chosen before.
    ///
    /// An index that is out of range sends nothing, and fails the start of a pass once. Then the last good one holds.
    #[inline]
    pub fn choose(&self, output: &mut Output, since: Time) -> Option<(&T, Time)> {
        match &self.index {
            None => Some((&self.options[0], since)),
            Some(index) => self.follow(index, output, since),
        }
    }

    #[inline(never)]
    fn follow(&self, index: &Formula, output: &mut Output, mut since: Time) -> Option<(&T, Time)> {
        if index.changed() > self.chosen_at.replace(index.changed()) {
            match self.evaluate(index) {
                Ok(chosen) if self.chosen.replace(chosen) != chosen => since = NEVER,
                Ok(_) => {}
                Err(refusal) if since == NEVER => {
                    output.note(Err(refusal));
                    return None;
                }
                Err(_) => {}
            }
        }
        Some((&self.options[self.chosen.get()], since))
    }

    /// Leaves out what the options themselves read.
    pub fn reads(&self, storage: &Storage) -> bool {
        self.owner.as_deref().is_some_and(|owner| std::ptr::eq(owner, storage))
            || self.index.as_ref().is_some_and(|index| index.reads(storage))
    }
}
