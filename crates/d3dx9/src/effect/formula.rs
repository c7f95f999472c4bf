//! A preshader that is tied to an effect's parameters, and runs again only when one of them has changed.

use std::cell::{Cell, Ref, RefCell};

use d3d9_wgpu_compiler::preshader::{Bank, Machine};

use super::placement::Placement;
use super::storage::{NEVER, START, Storage, Time};

pub struct Formula {
    machine: RefCell<Machine>,
    inputs: Vec<Placement>,
    /// The last change that its results include.
    computed: Cell<Time>,
}

impl Formula {
    pub fn new(machine: Machine, inputs: Vec<Placement>) -> Self {
        Self { machine: RefCell::new(machine), inputs, computed: Cell::new(NEVER) }
    }

    #[inline]
    pub fn changed(&self) -> Time {
        self.inputs.iter().map(|input| input.storage.changed()).fold(START, Time::max)
    }

    /// The machine, with results that are up to date.
    pub fn results(&self) -> Ref<'_, Machine> {
        let changed = self.changed();
        let computed = self.computed.replace(changed);
        if changed > computed {
            let mut machine = self.machine.borrow_mut();
            let constants = machine.bank_mut(Bank::Constant);
            for input in self.inputs.iter().filter(|input| input.storage.changed() > computed) {
                input.for_each(|position, value| constants[position] = value);
            }
            machine.run();
        }
        self.machine.borrow()
    }

    pub fn reads(&self, storage: &Storage) -> bool {
        self.inputs.iter().any(|input| std::ptr::eq(&*input.storage, storage))
    }
}
