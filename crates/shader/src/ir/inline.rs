//! Copies one function into another, with new meanings for its inputs and samples.
//!
//! The copy goes through the builder again, so an input that is now a literal is folded into all that depends on it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Builder, Function, MipSelection, Mutable, Operand, Operation, Port, Scalar, Statement, Value};

type Sample<'a, 's> = &'s dyn Fn(u8, Value<'a>, MipSelection<Value<'a>>) -> Value<'a>;

struct Inliner<'a, 's> {
    builder: &'a Builder,
    function: &'s Function,
    inputs: BTreeMap<Port, Value<'a>>,
    sample: Sample<'a, 's>,
    /// What each register of `function` has become.
    registers: RefCell<Vec<Operand>>,
    variables: Vec<Mutable<'a>>,
}

impl<'a> Inliner<'a, '_> {
    fn scalar(&self, scalar: Scalar) -> Scalar {
        match scalar {
            Scalar::Input(port, component) => self.inputs[&port].scalars[usize::from(component)],
            Scalar::Register(register, component) => {
                self.registers.borrow()[register.0 as usize][usize::from(component)]
            }
            Scalar::Literal(_) | Scalar::Uniform(..) => scalar,
        }
    }

    fn value(&self, operand: Operand) -> Value<'a> {
        self.builder.value(operand.map(|scalar| self.scalar(scalar)))
    }

    fn splat(&self, scalar: Scalar) -> Value<'a> {
        self.value([scalar; 4])
    }

    fn operation(&self, operation: &Operation) -> Value<'a> {
        let builder = self.builder;
        match operation {
            Operation::Componentwise(arithmetic, operands) => {
                let operands: Vec<_> = operands.iter().map(|&operand| self.value(operand).scalars).collect();
                builder.componentwise(*arithmetic, &operands)
            }
            Operation::Dot(products) => builder.dot(products.iter().map(|pair| pair.map(|scalar| self.scalar(scalar)))),
            Operation::Load(variable) => self.variables[variable.0 as usize].get(),
            Operation::Lookup { table, row } => builder.lookup(&self.function.tables[*table], self.splat(*row)),
            Operation::Sample { slot, coordinates, level } => {
                (self.sample)(*slot, self.value(*coordinates), level.map(|operand| self.value(operand)))
            }
            Operation::Gather { slot, coordinates } => builder.gather(*slot, self.value(*coordinates)),
            Operation::TextureSize { slot } => builder.texture_size(*slot),
        }
    }

    fn block(&self, block: &[Statement]) {
        let builder = self.builder;
        for statement in block {
            match statement {
                Statement::Define { register, operation, .. } => {
                    let value = self.operation(operation);
                    self.registers.borrow_mut()[register.0 as usize] = value.scalars;
                }
                Statement::Store { variable, mask, value } => {
                    self.variables[variable.0 as usize].set_masked(*mask, self.value(*value));
                }
                Statement::If { condition, then, otherwise } => {
                    let test = self.splat(condition.left).compare(condition.comparison, self.splat(condition.right));
                    builder.branch(test, || self.block(then), || self.block(otherwise));
                }
                Statement::Repeat { count, body } => builder.repeat(self.splat(*count), || self.block(body)),
                Statement::Break => builder.leave_loop(),
                Statement::Discard => builder.discard(),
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
            registers: RefCell::new(vec![[Scalar::ZERO; 4]; function.registers as usize]),
            variables: (0..function.variables).map(|_| self.variable(0.0)).collect(),
        };
        inliner.block(&function.body);
        function.outputs.iter().map(|(&port, &value)| (port, inliner.value(value))).collect()
    }
}
