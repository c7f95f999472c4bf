//! Copies one function into another, with new meanings for its inputs and samples.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Builder, Function, Lane, MipSelection, Mutable, Operand, Operation, Port, Statement, Value};

type Sampler<'a, 's> = &'s dyn Fn(u8, Value<'a>, MipSelection<Value<'a>>) -> Value<'a>;

struct Inliner<'a, 's> {
    builder: &'a Builder,
    function: &'s Function,
    inputs: BTreeMap<Port, Value<'a>>,
    sample: Sampler<'a, 's>,
    registers: RefCell<Vec<Operand>>,
    variables: Vec<Mutable<'a>>,
}

impl<'a> Inliner<'a, '_> {
    fn lane(&self, lane: Lane) -> Lane {
        match lane {
            Lane::Input(port, component) => self.inputs[&port].lanes[usize::from(component)],
            Lane::Register(register, component) => self.registers.borrow()[register.0 as usize][usize::from(component)],
            Lane::Literal(_) | Lane::Uniform(..) => lane,
        }
    }

    fn value(&self, operand: Operand) -> Value<'a> {
        self.builder.value(operand.map(|lane| self.lane(lane)))
    }

    fn scalar(&self, lane: Lane) -> Value<'a> {
        self.value([lane; 4])
    }

    fn operation(&self, operation: &Operation) -> Value<'a> {
        let b = self.builder;
        match operation {
            Operation::Componentwise(arithmetic, operands) => {
                let operands: Vec<_> = operands.iter().map(|&operand| self.value(operand).lanes).collect();
                b.componentwise(*arithmetic, &operands)
            }
            Operation::Dot(products) => b.dot(products.iter().map(|pair| pair.map(|lane| self.lane(lane)))),
            Operation::Load(variable) => self.variables[variable.0 as usize].get(),
            Operation::Lookup { table, row } => b.lookup(&self.function.tables[*table], self.scalar(*row)),
            Operation::Sample { slot, coordinates, level } => {
                (self.sample)(*slot, self.value(*coordinates), level.map(|operand| self.value(operand)))
            }
            Operation::Gather { slot, coordinates } => b.gather(*slot, self.value(*coordinates)),
            Operation::TextureSize { slot } => b.texture_size(*slot),
        }
    }

    fn block(&self, block: &[Statement]) {
        let b = self.builder;
        for statement in block {
            match statement {
                Statement::Define { register, operation, .. } => {
                    let value = self.operation(operation);
                    self.registers.borrow_mut()[register.0 as usize] = value.lanes;
                }
                Statement::Store { variable, mask, value } => {
                    self.variables[variable.0 as usize].set_masked(*mask, self.value(*value));
                }
                Statement::If { condition, then, otherwise } => {
                    let test = self.scalar(condition.left).compare(condition.comparison, self.scalar(condition.right));
                    b.branch(test, || self.block(then), || self.block(otherwise));
                }
                Statement::Repeat { count, body } => b.repeat(self.scalar(*count), || self.block(body)),
                Statement::Break => b.leave_loop(),
                Statement::Discard => b.discard(),
            }
        }
    }
}

impl Builder {
    /// Appends the code of `function` and returns its outputs. Constants that `input` gives are folded through it.
    pub fn inline<'a>(
        &'a self,
        function: &Function,
        input: impl Fn(Port) -> Value<'a>,
        sample: impl Fn(u8, Value<'a>, MipSelection<Value<'a>>) -> Value<'a>,
    ) -> BTreeMap<Port, Value<'a>> {
        let inliner = Inliner {
            builder: self,
            function,
            inputs: function.inputs().into_keys().map(|port| (port, input(port))).collect(),
            sample: &sample,
            registers: RefCell::new(vec![[Lane::ZERO; 4]; function.registers as usize]),
            variables: (0..function.variables).map(|_| self.variable(0.0)).collect(),
        };
        inliner.block(&function.body);
        function.outputs.iter().map(|(&port, &value)| (port, inliner.value(value))).collect()
    }
}
