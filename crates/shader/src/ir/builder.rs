//! Builds a [`Function`], folding constants and reusing equal results component by component as it goes.
//!
//! So code that lowers a stage can be written for the general case. Whatever a key has switched off is a literal, and
//! leaves no instruction behind.

use std::array;
use std::cell::RefCell;
use std::mem;

use rustc_hash::FxHashMap;

use super::{
    Arithmetic, Condition, Function, IntoValue, Mask, MipSelection, Operand, Operation, Port, Register, Scalar,
    Statement, Test, Value, Variable, X, XY, XYZW, components, mask_of,
};
use crate::uniform::{Run, Uniform, UniformSource};

/// What one component of a pure operation computes.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Formula {
    Arithmetic(Arithmetic, [Scalar; 4]),
    Dot(Vec<[Scalar; 2]>),
    Lookup(usize, Scalar),
}

#[derive(Default)]
struct Progress {
    /// Its body is the innermost open block.
    function: Function,
    /// What each component of each variable holds, where that is certain.
    contents: Vec<[Option<Scalar>; 4]>,
    results: FxHashMap<Formula, (Register, u8)>,
    /// The keys of `results`, oldest first, so that a block's own can be dropped at its end.
    formulas: Vec<Formula>,
    /// See [`Builder::with_strict_multiply`].
    has_strict_multiply: bool,
}

impl Progress {
    fn define(&mut self, mask: Mask, operation: Operation) -> Register {
        let register = Register(self.function.registers);
        self.function.registers += 1;
        self.function.body.push(Statement::Define { register, mask, operation });
        register
    }

    fn remember(&mut self, formula: Formula, result: (Register, u8)) {
        self.results.insert(formula.clone(), result);
        self.formulas.push(formula);
    }

    fn define_once(&mut self, formula: Formula, mask: Mask, operation: Operation) -> Register {
        if let Some(&(register, _)) = self.results.get(&formula) {
            return register;
        }
        let register = self.define(mask, operation);
        self.remember(formula, (register, 0));
        register
    }
}

/// The result for one component of each operand, if it takes no instruction. A literal 0 times anything is 0.
fn fold(arithmetic: Arithmetic, scalars: [Scalar; 4]) -> Option<Scalar> {
    use Arithmetic::{Add, Divide, Multiply, Select, Subtract};
    match (arithmetic, scalars.map(Scalar::literal)) {
        (Multiply, [Some(0.0), ..] | [_, Some(0.0), ..]) => Some(Scalar::ZERO),
        (_, [Some(a), Some(b), Some(c), Some(d)]) => Some(Scalar::of(arithmetic.apply([a, b, c, d]))),
        (Multiply | Divide, [_, Some(1.0), ..]) | (Add | Subtract, [_, Some(0.0), ..]) => Some(scalars[0]),
        (Multiply, [Some(1.0), ..]) | (Add, [Some(0.0), ..]) => Some(scalars[1]),
        (Select(comparison), [Some(a), Some(b), ..]) => Some(scalars[if comparison.holds(a, b) { 2 } else { 3 }]),
        (Select(_), _) if scalars[2] == scalars[3] => Some(scalars[2]),
        _ => None,
    }
}

/// `operand` with 0 outside `mask`.
pub(super) fn masked(operand: Operand, mask: Mask) -> Operand {
    array::from_fn(|component| if mask >> component & 1 != 0 { operand[component] } else { Scalar::ZERO })
}

/// A [`Value`] made inside [`branch`](Self::branch) or [`repeat`](Self::repeat) must leave through a [`Mutable`].
#[derive(Default)]
pub struct Builder(RefCell<Progress>);

impl Builder {
    /// A builder in whose products 0 times infinity or NaN is 0, as in Direct3D. Each costs two more selections.
    pub fn with_strict_multiply() -> Self {
        Self(RefCell::new(Progress { has_strict_multiply: true, ..Progress::default() }))
    }

    /// The operands that a product is taken of. In a strict one, both are 0 if either is.
    pub(super) fn factors(&self, left: Operand, right: Operand) -> [Operand; 2] {
        if !self.0.borrow().has_strict_multiply {
            return [left, right];
        }
        let unless_zero = |factor: Operand, other: Operand| {
            let is_finite = mask_of(|component| factor[component].literal().is_some_and(f32::is_finite));
            self.value(other).equals(0.0).select(0.0, self.value(factor)).with(is_finite, self.value(factor)).scalars
        };
        [unless_zero(left, right), unless_zero(right, left)]
    }

    /// The function, without the code that no output needs.
    pub fn finish(self) -> Function {
        let mut function = self.0.into_inner().function;
        function.prune(|_| XYZW);
        function
    }

    pub fn value(&self, scalars: Operand) -> Value<'_> {
        Value { builder: self, scalars }
    }

    /// A float in every component, or an array of four.
    pub fn constant<'a>(&'a self, value: impl IntoValue<'a>) -> Value<'a> {
        self.value(value.scalars())
    }

    /// The x of each part, side by side.
    pub fn vector<'a>(
        &'a self,
        x: impl IntoValue<'a>,
        y: impl IntoValue<'a>,
        z: impl IntoValue<'a>,
        w: impl IntoValue<'a>,
    ) -> Value<'a> {
        self.value([x.scalars()[0], y.scalars()[0], z.scalars()[0], w.scalars()[0]])
    }

    fn whole(&self, scalar: impl Fn(u8) -> Scalar) -> Value<'_> {
        self.value([0, 1, 2, 3].map(scalar))
    }

    fn register(&self, register: Register) -> Value<'_> {
        self.whole(|component| Scalar::Register(register, component))
    }

    pub fn input(&self, port: impl Into<Port>) -> Value<'_> {
        let port = port.into();
        self.whole(|component| Scalar::Input(port, component))
    }

    /// Sets an output, outside any branch or loop. The last value given wins.
    pub fn output<'a>(&'a self, port: impl Into<Port>, value: impl IntoValue<'a>) {
        self.0.borrow_mut().function.outputs.insert(port.into(), value.scalars());
    }

    pub fn uniform(&self, source: impl Into<UniformSource>, row: u16) -> Value<'_> {
        let uniform = Uniform { source: source.into(), row };
        self.whole(|component| Scalar::Uniform(uniform, component))
    }

    /// The row of `table` that the x of `row` names, or zeros if there is none.
    pub fn lookup(&self, table: &[Run], row: Value<'_>) -> Value<'_> {
        let row = row.scalars[0];
        let mut progress = self.0.borrow_mut();
        let tables = &mut progress.function.tables;
        let table = tables.iter().position(|known| known == table).unwrap_or_else(|| {
            tables.push(table.to_vec());
            tables.len() - 1
        });
        self.register(progress.define_once(Formula::Lookup(table, row), XYZW, Operation::Lookup { table, row }))
    }

    /// Samples the texture of `slot` as Direct3D would: the linker adds swizzles, borders and the rest.
    pub fn sample(&self, slot: u8, coordinates: Value<'_>, level: MipSelection<Value<'_>>) -> Value<'_> {
        let level = match level.map(|value| value.scalars) {
            scalar @ (MipSelection::Bias(_) | MipSelection::Explicit(_)) => scalar.map(|scalars| masked(scalars, X)),
            other => other,
        };
        let operation = Operation::Sample { slot, coordinates: coordinates.scalars, level };
        self.register(self.0.borrow_mut().define(XYZW, operation))
    }

    pub fn gather(&self, slot: u8, coordinates: Value<'_>) -> Value<'_> {
        let operation = Operation::Gather { slot, coordinates: masked(coordinates.scalars, XY) };
        self.register(self.0.borrow_mut().define(XYZW, operation))
    }

    pub fn texture_size(&self, slot: u8) -> Value<'_> {
        self.register(self.0.borrow_mut().define(XYZW, Operation::TextureSize { slot }))
    }

    /// Defines a register for only those components that can be neither folded nor found among the earlier results.
    pub(super) fn componentwise(&self, arithmetic: Arithmetic, operands: &[Operand]) -> Value<'_> {
        let mut progress = self.0.borrow_mut();
        let register = Register(progress.function.registers);
        let mut mask = 0;
        let mut result = [Scalar::ZERO; 4];
        for (component, result) in result.iter_mut().enumerate() {
            let arguments =
                array::from_fn(|index| operands.get(index).map_or(Scalar::ZERO, |operand| operand[component]));
            let formula = Formula::Arithmetic(arithmetic, arguments);
            *result = if let Some(folded) = fold(arithmetic, arguments) {
                folded
            } else if let Some(&(known, component)) = progress.results.get(&formula) {
                Scalar::Register(known, component)
            } else {
                mask |= 1 << component;
                progress.remember(formula, (register, component as u8));
                Scalar::Register(register, component as u8)
            };
        }
        if mask != 0 {
            let operands = operands.iter().map(|&operand| masked(operand, mask)).collect();
            progress.define(mask, Operation::Componentwise(arithmetic, operands));
        }
        self.value(result)
    }

    pub(super) fn dot(&self, products: impl Iterator<Item = [Scalar; 2]>) -> Value<'_> {
        let products: Vec<_> =
            products.filter(|pair| pair.iter().all(|scalar| scalar.literal() != Some(0.0))).collect();
        if products.len() < 2 || products.iter().flatten().all(|scalar| scalar.literal().is_some()) {
            return products
                .iter()
                .fold(self.constant(0.0), |sum, &[a, b]| sum + self.value([a; 4]) * self.value([b; 4]));
        }
        let register = self.0.borrow_mut().define_once(Formula::Dot(products.clone()), X, Operation::Dot(products));
        self.register(register).x()
    }

    pub fn variable<'a>(&'a self, initial: impl IntoValue<'a>) -> Mutable<'a> {
        let variable = {
            let mut progress = self.0.borrow_mut();
            progress.contents.push([None; 4]);
            progress.function.variables += 1;
            Variable(progress.function.variables - 1)
        };
        let mutable = Mutable { builder: self, variable };
        mutable.set(initial);
        mutable
    }

    fn push(&self, statement: Statement) {
        self.0.borrow_mut().function.body.push(statement);
    }

    /// The statements that `build` appends. Their results are forgotten, since no code after the block may read them.
    fn block(&self, build: impl FnOnce()) -> Vec<Statement> {
        let outer = mem::take(&mut self.0.borrow_mut().function.body);
        let outer_formulas = self.0.borrow().formulas.len();
        build();
        let progress = &mut *self.0.borrow_mut();
        for formula in progress.formulas.drain(outer_formulas..) {
            progress.results.remove(&formula);
        }
        mem::replace(&mut progress.function.body, outer)
    }

    /// Branches on the x of `test`.
    pub fn branch(&self, test: Test<'_>, then: impl FnOnce(), otherwise: impl FnOnce()) {
        let condition = Condition { comparison: test.comparison, left: test.left.scalars[0], right: test.right[0] };
        if let (Some(left), Some(right)) = (condition.left.literal(), condition.right.literal()) {
            return if condition.comparison.holds(left, right) { then() } else { otherwise() };
        }
        let mut before = self.0.borrow().contents.clone();
        let then = self.block(then);
        before.resize(self.0.borrow().contents.len(), [None; 4]);
        let after_then = mem::replace(&mut self.0.borrow_mut().contents, before);
        let otherwise = self.block(otherwise);
        // A variable is known afterwards only where both sides leave the same in it.
        let mut after_then = after_then.into_iter().flatten();
        for content in self.0.borrow_mut().contents.iter_mut().flatten() {
            if after_then.next() != Some(*content) {
                *content = None;
            }
        }
        self.push(Statement::If { condition, then, otherwise });
    }

    pub fn when(&self, test: Test<'_>, then: impl FnOnce()) {
        self.branch(test, then, || {});
    }

    /// Runs `body` as often as the x of `count` says: a uniform whole number from 0 to 255.
    pub fn repeat(&self, count: Value<'_>, body: impl FnOnce()) {
        // Any variable may differ from one turn to the next.
        self.0.borrow_mut().contents.fill([None; 4]);
        let body = self.block(body);
        self.0.borrow_mut().contents.fill([None; 4]);
        self.push(Statement::Repeat { count: count.scalars[0], body });
    }

    pub fn leave_loop(&self) {
        self.push(Statement::Break);
    }

    pub fn discard(&self) {
        self.push(Statement::Discard);
    }
}

/// A [`Variable`] of a function being built.
#[derive(Clone, Copy)]
pub struct Mutable<'a> {
    builder: &'a Builder,
    variable: Variable,
}

impl<'a> Mutable<'a> {
    pub fn get(self) -> Value<'a> {
        let index = self.variable.0 as usize;
        let mut progress = self.builder.0.borrow_mut();
        let contents = progress.contents[index];
        let unknown = mask_of(|component| contents[component].is_none());
        let loaded = Register(progress.function.registers);
        if unknown != 0 {
            progress.define(unknown, Operation::Load(self.variable));
        }
        let value = self
            .builder
            .whole(|component| contents[usize::from(component)].unwrap_or(Scalar::Register(loaded, component)));
        progress.contents[index] = value.scalars.map(Some);
        value
    }

    pub fn set(self, value: impl IntoValue<'a>) {
        self.set_masked(XYZW, value);
    }

    pub fn set_masked(self, mask: Mask, value: impl IntoValue<'a>) {
        let value = masked(value.scalars(), mask);
        for component in components(mask) {
            self.builder.0.borrow_mut().contents[self.variable.0 as usize][component] = Some(value[component]);
        }
        self.builder.push(Statement::Store { variable: self.variable, mask, value });
    }
}
