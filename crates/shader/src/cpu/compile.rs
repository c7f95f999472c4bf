//! From a function to steps over columns.
//!
//! The first columns are the variables', four each. Every other scalar gets a column when it is first met.

use std::array;

use rustc_hash::FxHashMap;

use super::{Column, InputColumns, Interpreter, LANES, Step, UniformColumn};
use crate::ir::{Function, Mask, Operation, Register, Scalar, Statement, Variable, components};
use crate::sampling::UNBOUND;
use crate::uniform::Uniforms;

pub(super) fn compile(function: &Function) -> Interpreter {
    let interpreter = Interpreter { uniforms: Uniforms::of(function), ..Interpreter::default() };
    let mut compiler = Compiler { interpreter, known_columns: FxHashMap::default(), is_uniform: Vec::new() };
    for _ in 0..function.variables {
        compiler.add_vector();
    }
    for (port, mask) in function.inputs() {
        let first = compiler.add_vector();
        compiler.interpreter.inputs.insert(port, InputColumns { first, mask });
    }
    compiler.interpreter.steps = compiler.block(&function.body);
    for (port, scalars) in &function.outputs {
        let columns = scalars.map(|scalar| compiler.column(scalar));
        compiler.interpreter.outputs.insert(*port, columns);
    }
    compiler.interpreter
}

fn variable_column(variable: Variable, component: usize) -> usize {
    variable.0 as usize * 4 + component
}

struct Compiler {
    interpreter: Interpreter,
    known_columns: FxHashMap<Scalar, usize>,
    /// Whether each column is the same for all vertices.
    is_uniform: Vec<bool>,
}

impl Compiler {
    fn add_column(&mut self, value: f32, is_uniform: bool) -> usize {
        self.interpreter.columns.push(Column([value; LANES]));
        self.is_uniform.push(is_uniform);
        self.is_uniform.len() - 1
    }

    /// The first of four new columns.
    fn add_vector(&mut self) -> usize {
        let first = self.is_uniform.len();
        for _ in 0..4 {
            self.add_column(0.0, false);
        }
        first
    }

    fn column(&mut self, scalar: Scalar) -> usize {
        if let Some(column) = self.known_columns.get(&scalar) {
            return *column;
        }
        if let Scalar::Input(port, component) = scalar {
            return self.interpreter.inputs[&port].first + usize::from(component);
        }
        let column = self.add_column(scalar.literal().unwrap_or(0.0), true);
        if let Scalar::Uniform(uniform, component) = scalar {
            let row = self.interpreter.uniforms.rows_by_name[&uniform];
            self.interpreter.uniform_columns.push(UniformColumn { column, row, component: component.into() });
        }
        self.known_columns.insert(scalar, column);
        column
    }

    /// Adds the step that `make` gives for a new column, to the prelude if all `operands` are uniform.
    fn add_step(&mut self, steps: &mut Vec<Step>, operands: &[usize], make: impl FnOnce(usize) -> Step) -> usize {
        let is_uniform = operands.iter().all(|operand| self.is_uniform[*operand]);
        let result = self.add_column(0.0, is_uniform);
        let steps = if is_uniform { &mut self.interpreter.prelude } else { steps };
        steps.push(make(result));
        result
    }

    fn dot(&mut self, steps: &mut Vec<Step>, products: &[[Scalar; 2]]) -> usize {
        let mut products: Vec<_> = products.iter().map(|pair| pair.map(|scalar| self.column(scalar))).collect();
        for pair in &mut products {
            pair.sort_by_key(|column| self.is_uniform[*column]);
        }
        let is_weighted = products.iter().all(|[_, weight]| self.is_uniform[*weight]);
        let operands = products.concat();
        self.add_step(steps, &operands, |result| {
            if is_weighted { Step::Weighted { products, result } } else { Step::Dot { products, result } }
        })
    }

    /// The first of the four columns that get the row.
    fn lookup(&mut self, steps: &mut Vec<Step>, table: usize, row: Scalar) -> usize {
        let rows = self.interpreter.uniforms.tables[&table].clone();
        let row = self.column(row);
        let result = self.add_vector();
        steps.push(Step::Lookup { rows, row, result });
        result
    }

    fn define(&mut self, steps: &mut Vec<Step>, register: Register, mask: Mask, operation: &Operation) {
        let mut looked_up = None;
        for component in components(mask) {
            let column = match operation {
                Operation::Componentwise(arithmetic, operands) => {
                    let scalar = |index: usize| operands.get(index).map_or(Scalar::ZERO, |operand| operand[component]);
                    let operands = array::from_fn(|index| self.column(scalar(index)));
                    self.add_step(steps, &operands, |result| Step::Arithmetic {
                        arithmetic: *arithmetic,
                        operands,
                        result,
                    })
                }
                Operation::Dot(products) => self.dot(steps, products),
                Operation::Load(variable) => {
                    let result = self.add_column(0.0, false);
                    steps.push(Step::Load { variable: variable_column(*variable, component), result });
                    result
                }
                Operation::Lookup { table, row } => {
                    *looked_up.get_or_insert_with(|| self.lookup(steps, *table, *row)) + component
                }
                Operation::Sample { .. } | Operation::Gather { .. } | Operation::TextureSize { .. } => {
                    self.column(Scalar::of(UNBOUND[component]))
                }
            };
            self.known_columns.insert(Scalar::Register(register, component as u8), column);
        }
    }

    fn block(&mut self, block: &[Statement]) -> Vec<Step> {
        let mut steps = Vec::new();
        for statement in block {
            match statement {
                Statement::Define { register, mask, operation } => self.define(&mut steps, *register, *mask, operation),
                Statement::Store { variable, mask, value } => {
                    for component in components(*mask) {
                        let value = self.column(value[component]);
                        steps.push(Step::Store { variable: variable_column(*variable, component), value });
                    }
                }
                Statement::If { condition, then, otherwise } => steps.push(Step::If {
                    comparison: condition.comparison,
                    operands: [self.column(condition.left), self.column(condition.right)],
                    then: self.block(then),
                    otherwise: self.block(otherwise),
                }),
                Statement::Repeat { count, body } => {
                    steps.push(Step::Repeat { count: self.column(*count), body: self.block(body) });
                }
                Statement::Break => steps.push(Step::Break),
                Statement::Discard => {}
            }
        }
        steps
    }
}
