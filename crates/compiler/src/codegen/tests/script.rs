//! Random programs with variables, branches, loops and jumps, and what each means.
//!
//! Every value is a small multiple of a quarter, so that floats are exact and no comparison hangs on rounding.

use fastrand::Rng;

use crate::profile::Profile;
use crate::program::*;

pub const INPUTS: usize = 3;
pub const ROWS: u16 = 4;
pub const VECTORS: usize = 3;
/// The uniforms: an array of float rows, a `bool` and an `int`.
pub const FLOATS: Uniform = Uniform(0);
pub const FLAG: Uniform = Uniform(1);
pub const COUNT: Uniform = Uniform(2);

#[derive(Clone, Debug)]
pub struct Given {
    pub inputs: [[f64; 4]; INPUTS],
    pub rows: [[f64; 4]; ROWS as usize],
    pub flag: bool,
    pub count: u8,
}

impl Given {
    pub fn random(random: &mut Rng) -> Self {
        let mut row = || [(); 4].map(|()| f64::from(random.i8(-8..=8)) / 4.0);
        Self {
            inputs: [(); INPUTS].map(|()| row()),
            rows: [(); 4].map(|()| row()),
            flag: random.bool(),
            count: random.u8(..4),
        }
    }
}

impl Environment for Given {
    fn uniform(&self, scalar: UniformScalar) -> f64 {
        match scalar.uniform {
            FLAG => self.flag.into(),
            COUNT => self.count.into(),
            _ => self.rows[usize::from(scalar.row)][usize::from(scalar.component)],
        }
    }

    fn input(&self, input: Input, component: u8) -> f64 {
        let Input::Semantic(semantic) = input else { return 0.0 };
        self.inputs[usize::from(semantic.index)][usize::from(component)]
    }
}

/// Four floats.
#[derive(Debug)]
pub enum Expression {
    Literal([f64; 4]),
    Input(u8),
    Row(u16),
    Flag,
    Variable(usize),
    /// The row that the x of the operand picks.
    Indexed(Box<Self>),
    Swizzle([usize; 4], Box<Self>),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    Dot(usize, Box<[Self; 2]>),
    Select(Box<[Self; 3]>),
    Interpolate(Box<[Self; 3]>),
}

#[derive(Debug)]
pub enum Statement {
    Assign {
        variable: usize,
        mask: u8,
        value: Expression,
    },
    Branch {
        condition: Expression,
        hint: BranchHint,
        arms: [Vec<Self>; 2],
    },
    Scope(Vec<Self>),
    /// Without `turns`, as often as the `int` says.
    Loop {
        turns: Option<u8>,
        body: Vec<Self>,
    },
    /// To the end of the scope or loop that is this many from the outermost.
    Escape(usize),
    Clip(Expression),
}

pub struct Author {
    pub random: Rng,
    pub profile: Profile,
}

impl Author {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn several<const N: usize>(&mut self, depth: u32) -> Box<[Expression; N]> {
        Box::new([(); N].map(|()| self.expression(depth - 1)))
    }

    fn expression(&mut self, depth: u32) -> Expression {
        use Binary::*;
        use Unary::*;
        match self.random.u8(if depth == 0 { 0..6 } else { 0..18 }) {
            0 => Expression::Literal([(); 4].map(|()| self.pick(&[0.0, 1.0, 1.0, -1.0, 2.0, 0.5]))),
            1 => Expression::Input(self.random.u8(..INPUTS as u8)),
            2 => Expression::Row(self.random.u16(..ROWS)),
            3..6 => Expression::Variable(self.random.usize(..VECTORS)),
            6 => Expression::Indexed(Box::new(self.expression(depth - 1))),
            7 | 8 => {
                Expression::Swizzle([(); 4].map(|()| self.random.usize(..4)), Box::new(self.expression(depth - 1)))
            }
            9 | 10 => {
                let unary = self.pick(&[Negate, Negate, Absolute, Saturate, Floor, Truncate, Fraction, Not]);
                Expression::Unary(unary, Box::new(self.expression(depth - 1)))
            }
            11..14 => {
                Expression::Binary(self.pick(&[Add, Add, Multiply, Multiply, Minimum, Maximum]), self.several(depth))
            }
            14 => self.condition(depth),
            15 => Expression::Dot(self.random.usize(2..=4), self.several(depth)),
            16 => Expression::Select(self.several(depth)),
            _ => Expression::Interpolate(self.several(depth)),
        }
    }

    fn condition(&mut self, depth: u32) -> Expression {
        use Binary::*;
        match self.random.u8(..6) {
            0 => Expression::Flag,
            1 => Expression::Binary(self.pick(&[And, Or]), Box::new([self.condition(1), self.condition(1)])),
            _ => Expression::Binary(self.pick(&[Less, Less, GreaterOrEqual, Equal, NotEqual]), self.several(depth)),
        }
    }

    pub fn block(&mut self, depth: u32, scopes: usize) -> Vec<Statement> {
        (0..self.random.usize(1..4)).map(|_| self.statement(depth, scopes)).collect()
    }

    fn statement(&mut self, depth: u32, scopes: usize) -> Statement {
        match self.random.u8(..12) {
            0..3 if depth > 0 => {
                let mut arms = [self.block(depth - 1, scopes), self.block(depth - 1, scopes)];
                arms[1].truncate(self.random.usize(..2));
                for arm in &mut arms {
                    if scopes > 0 && self.random.u8(..3) == 0 {
                        arm.truncate(self.random.usize(..2));
                        arm.push(Statement::Escape(self.random.usize(..scopes)));
                    }
                }
                let hint = self.pick(&[BranchHint::Any, BranchHint::Branch, BranchHint::Branch, BranchHint::Flatten]);
                Statement::Branch { condition: self.condition(1), hint, arms }
            }
            3 if depth > 0 => Statement::Scope(self.block(depth - 1, scopes + 1)),
            4 | 5 if depth > 0 && self.profile.has_static_flow() => {
                let turns = self.random.bool().then(|| self.random.u8(..4));
                Statement::Loop { turns, body: self.block(depth - 1, scopes + 1) }
            }
            6 if self.profile.is_pixel() && self.random.u8(..4) == 0 => Statement::Clip(self.expression(1)),
            _ => {
                let mask = self.pick(&[15, 15, 7, 3, 1, 8, 12, 5]);
                Statement::Assign { variable: self.random.usize(..VECTORS), mask, value: self.expression(2) }
            }
        }
    }
}

/// Builds a script. If it has what is `given`, that is put in as literals, and so everything folds.
pub struct Player<'a> {
    pub builder: Builder,
    pub profile: Profile,
    pub given: Option<&'a Given>,
    variables: Vec<[Variable; 4]>,
    scopes: Vec<Scope>,
}

impl<'a> Player<'a> {
    pub fn new(profile: Profile, given: Option<&'a Given>) -> Self {
        let mut player =
            Self { builder: Builder::default(), profile, given, variables: Vec::new(), scopes: Vec::new() };
        for index in 0..VECTORS {
            let initial = player.evaluate(&Expression::Input(index as u8));
            player.variables.push(initial.map(|lane| player.builder.variable(lane)));
        }
        player
    }

    /// Each variable is an output.
    pub fn finish(mut self) -> Program {
        for (index, variable) in (0..).zip(&self.variables) {
            let lanes = variable.map(|variable| self.builder.get(variable));
            self.builder.output(output_semantic(self.profile, index), &lanes);
        }
        self.builder.finish()
    }

    fn uniform(&mut self, scalar: UniformScalar) -> Lane {
        match self.given {
            Some(given) => self.builder.literal(given.uniform(scalar)),
            None => self.builder.uniform(scalar),
        }
    }

    /// Rounds down to a quarter, and into -4..=4.
    fn tame(&mut self, lane: Lane) -> Lane {
        let [four, quarter, least] = [4.0, 0.25, -4.0].map(|value| self.builder.literal(value));
        let quarters = self.builder.multiply(lane, four);
        let whole = self.builder.unary(Unary::Floor, quarters);
        let rounded = self.builder.multiply(whole, quarter);
        let above = self.builder.maximum(rounded, least);
        self.builder.minimum(above, four)
    }

    fn indexed(&mut self, selector: Lane) -> [Lane; 4] {
        let [three, one] = [3.0, 1.0].map(|value| self.builder.literal(value));
        let fraction = self.builder.unary(Unary::Fraction, selector);
        let scaled = self.builder.multiply(fraction, three);
        let whole = self.builder.unary(Unary::Floor, scaled);
        let index = self.builder.add(whole, one);
        [0, 1, 2, 3].map(|component| {
            if self.profile.can_index_uniforms() && self.given.is_none() {
                return self.builder.indexed_uniform(float(0, component), index, ROWS);
            }
            let choices: Vec<Lane> = (0..ROWS).map(|row| self.uniform(float(row, component))).collect();
            self.builder.choose(index, &choices)
        })
    }

    fn evaluate(&mut self, expression: &Expression) -> [Lane; 4] {
        const EACH: [usize; 4] = [0, 1, 2, 3];
        match expression {
            Expression::Literal(values) => values.map(|value| self.builder.literal(value)),
            &Expression::Input(index) => [0, 1, 2, 3].map(|component| {
                let input = Input::Semantic(Semantic::texcoord(index));
                match self.given {
                    Some(given) => self.builder.literal(given.input(input, component)),
                    None => self.builder.input(input, component),
                }
            }),
            &Expression::Row(row) => [0, 1, 2, 3].map(|component| self.uniform(float(row, component))),
            Expression::Flag => {
                [self.uniform(UniformScalar {
                    uniform: FLAG,
                    kind: UniformKind::Boolean { register: Some(0) },
                    ..float(0, 0)
                }); 4]
            }
            &Expression::Variable(index) => self.variables[index].map(|variable| self.builder.get(variable)),
            Expression::Indexed(selector) => {
                let [selector, ..] = self.evaluate(selector);
                self.indexed(selector)
            }
            Expression::Swizzle(swizzle, operand) => {
                let operand = self.evaluate(operand);
                swizzle.map(|component| operand[component])
            }
            Expression::Unary(Unary::Not, operand) => self.evaluate(operand).map(|lane| self.builder.not(lane)),
            Expression::Unary(unary, operand) => self.evaluate(operand).map(|lane| self.builder.unary(*unary, lane)),
            Expression::Binary(binary, operands) => {
                let [left, right] = operands.each_ref().map(|operand| self.evaluate(operand));
                EACH.map(|index| self.builder.binary(*binary, left[index], right[index]))
            }
            Expression::Dot(length, operands) => {
                let [left, right] = operands.each_ref().map(|operand| self.evaluate(operand));
                [self.builder.dot(&left[..*length], &right[..*length]); 4]
            }
            Expression::Select(operands) => {
                let [condition, then, otherwise] = operands.each_ref().map(|operand| self.evaluate(operand));
                EACH.map(|index| self.builder.select(condition[index], then[index], otherwise[index]))
            }
            Expression::Interpolate(operands) => {
                let [from, to, amount] = operands.each_ref().map(|operand| self.evaluate(operand));
                EACH.map(|index| self.builder.interpolate(from[index], to[index], amount[index]))
            }
        }
    }

    fn assign(&mut self, variable: usize, mask: u8, value: &Expression) {
        let is_tame = matches!(
            value,
            Expression::Literal(_) | Expression::Input(_) | Expression::Row(_) | Expression::Variable(_)
        );
        for (component, lane) in self.evaluate(value).into_iter().enumerate() {
            if mask >> component & 1 != 0 {
                let lane = if is_tame { lane } else { self.tame(lane) };
                self.builder.set(self.variables[variable][component], lane);
            }
        }
    }

    pub fn build(&mut self, block: &[Statement]) {
        for statement in block {
            match statement {
                Statement::Assign { variable, mask, value } => self.assign(*variable, *mask, value),
                Statement::Branch { condition, hint, arms } => {
                    let [condition, ..] = self.evaluate(condition);
                    self.builder.begin_branch(condition, *hint);
                    self.build(&arms[0]);
                    self.builder.begin_otherwise();
                    self.build(&arms[1]);
                    self.builder.end_branch();
                }
                Statement::Scope(body) => {
                    self.scopes.push(self.builder.begin_scope());
                    self.build(body);
                    self.scopes.pop();
                    self.builder.end_scope();
                }
                Statement::Loop { turns, body } => {
                    let count = UniformScalar {
                        uniform: COUNT,
                        kind: UniformKind::Integer { register: Some(0) },
                        ..float(0, 0)
                    };
                    let turns = match turns {
                        Some(turns) => self.builder.literal((*turns).into()),
                        None => self.uniform(count),
                    };
                    self.scopes.push(self.builder.begin_loop(turns));
                    self.build(body);
                    while !self.builder.end_loop() {
                        self.build(body);
                    }
                    self.scopes.pop();
                }
                Statement::Escape(scope) => self.builder.escape(self.scopes[*scope]),
                Statement::Clip(value) => {
                    let [value, ..] = self.evaluate(value);
                    self.builder.clip(value);
                }
            }
        }
    }

    /// Does what a script says, step by step, with none of the builder's flow control. An error is the scope escaped to.
    pub fn follow(&mut self, block: &[Statement], scopes: usize) -> Result<(), usize> {
        let unless_outer =
            |result: Result<(), usize>| result.or_else(|scope| if scope == scopes { Ok(()) } else { Err(scope) });
        for statement in block {
            match statement {
                Statement::Branch { condition, arms, .. } => {
                    let [condition, ..] = self.evaluate(condition);
                    self.follow(&arms[usize::from(condition == Lane::ZERO)], scopes)?;
                }
                Statement::Scope(body) => unless_outer(self.follow(body, scopes + 1))?,
                Statement::Loop { turns, body } => {
                    let turns = turns.unwrap_or(self.given.map_or(0, |given| given.count));
                    unless_outer((0..turns).try_for_each(|_| self.follow(body, scopes + 1)))?;
                }
                Statement::Escape(scope) => return Err(*scope),
                Statement::Assign { .. } | Statement::Clip(_) => self.build(std::slice::from_ref(statement)),
            }
        }
        Ok(())
    }
}

pub fn float(row: u16, component: u8) -> UniformScalar {
    UniformScalar { uniform: FLOATS, row, component, kind: UniformKind::Float }
}

pub fn output_semantic(profile: Profile, index: u8) -> Semantic {
    if profile.is_pixel() { Semantic { index, ..Semantic::DIFFUSE } } else { Semantic::texcoord(index) }
}
