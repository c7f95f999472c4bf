//! Removes the statements and components that no output needs.
//!
//! It walks a function backwards from its outputs. A statement stays if something that stays reads its result.

use std::mem;

use super::builder::masked;
use super::{Function, Mask, Operation, Port, Scalar, Statement, visit_statements};

/// The components that later code reads, as a walk from the end finds them.
struct Liveness {
    registers: Vec<Mask>,
    variables: Vec<Mask>,
    /// Inside a loop a store hides no earlier one, because a break or the next turn may pass it by.
    loop_depth: u32,
}

impl Liveness {
    fn read(&mut self, scalar: Scalar) {
        if let Scalar::Register(register, component) = scalar {
            self.registers[register.0 as usize] |= 1 << component;
        }
    }

    fn block(&mut self, block: &mut Vec<Statement>) {
        block.reverse();
        block.retain_mut(|statement| {
            let needed = self.narrow(statement);
            if needed {
                statement.visit_scalars(&mut |scalar| self.read(scalar));
            }
            needed
        });
        block.reverse();
    }

    /// Cuts `statement` down to what is needed, and tells whether any of it is.
    fn narrow(&mut self, statement: &mut Statement) -> bool {
        match statement {
            Statement::Define { register, mask, operation } => {
                *mask &= self.registers[register.0 as usize];
                match operation {
                    Operation::Componentwise(_, operands) => {
                        for operand in operands {
                            *operand = masked(*operand, *mask);
                        }
                    }
                    Operation::Load(variable) => self.variables[variable.0 as usize] |= *mask,
                    _ => {}
                }
                *mask != 0
            }
            Statement::Store { variable, mask, value } => {
                let live = &mut self.variables[variable.0 as usize];
                *mask &= *live;
                *value = masked(*value, *mask);
                if self.loop_depth == 0 {
                    *live &= !*mask;
                }
                *mask != 0
            }
            Statement::If { then, otherwise, .. } => {
                let after = self.variables.clone();
                self.block(then);
                let before_then = mem::replace(&mut self.variables, after);
                self.block(otherwise);
                for (live, live_in_then) in self.variables.iter_mut().zip(before_then) {
                    *live |= live_in_then;
                }
                !(then.is_empty() && otherwise.is_empty())
            }
            Statement::Repeat { body, .. } => {
                visit_statements(body, &mut |statement| {
                    if let Statement::Define { mask, operation: Operation::Load(variable), .. } = statement {
                        self.variables[variable.0 as usize] |= mask;
                    }
                });
                self.loop_depth += 1;
                self.block(body);
                self.loop_depth -= 1;
                !body.is_empty()
            }
            Statement::Break | Statement::Discard => true,
        }
    }
}

impl Function {
    /// Keeps the `wanted` components of each output, and the code that they need. The other components become 0.
    pub fn prune(&mut self, wanted: impl Fn(Port) -> Mask) {
        self.outputs.retain(|&port, value| {
            *value = masked(*value, wanted(port));
            wanted(port) != 0
        });
        // A loop keeps whatever it loaded before the walk, so a second walk finds what only dead code loaded.
        for _ in 0..2 {
            let mut liveness = Liveness {
                registers: vec![0; self.registers as usize],
                variables: vec![0; self.variables as usize],
                loop_depth: 0,
            };
            for scalar in self.outputs.values().flatten() {
                liveness.read(*scalar);
            }
            liveness.block(&mut self.body);
        }
    }
}
