//! Runs a vertex stage on the CPU, each operation over many vertices at once so that the compiler vectorises it.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::ir::{Arithmetic, Comparison, Function, Lane, Mask, Operation, Port, Statement, components};
use super::sampling::UNBOUND;
use super::series;
use super::uniform::Uniforms;

pub const LANES: usize = 64;

/// One float of each vertex.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Column(pub [f32; LANES]);

/// A bit for each vertex.
type Active = u64;

/// Its numbers are columns. A result is always in a later column than its operands.
enum Step {
    Arithmetic {
        arithmetic: Arithmetic,
        operands: [usize; 4],
        result: usize,
    },
    Dot {
        products: Vec<[usize; 2]>,
        result: usize,
    },
    /// A dot product whose second factors are the same for all vertices.
    Weighted {
        products: Vec<[usize; 2]>,
        result: usize,
    },
    Lookup {
        rows: Range<usize>,
        row: usize,
        result: usize,
    },
    Load {
        variable: usize,
        result: usize,
    },
    Store {
        variable: usize,
        value: usize,
    },
    If {
        comparison: Comparison,
        operands: [usize; 2],
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    Repeat {
        count: usize,
        body: Vec<Step>,
    },
    Break,
}

pub struct Interpreter {
    pub uniforms: Uniforms,
    /// The first of each port's four columns, and the components that are read.
    pub inputs: BTreeMap<Port, (usize, Mask)>,
    pub outputs: BTreeMap<Port, [usize; 4]>,
    pub columns: Vec<Column>,
    /// The row and component that each uniform column repeats.
    uniform_columns: Vec<(usize, usize, usize)>,
    rows: Vec<[f32; 4]>,
    /// The steps that give every vertex the same result.
    prelude: Vec<Step>,
    steps: Vec<Step>,
}

struct Compiler {
    result: Interpreter,
    places: FxHashMap<Lane, usize>,
    /// Whether each column is the same for all vertices.
    is_uniform: Vec<bool>,
}

impl Compiler {
    fn add_column(&mut self, value: f32, is_uniform: bool) -> usize {
        self.result.columns.push(Column([value; LANES]));
        self.is_uniform.push(is_uniform);
        self.is_uniform.len() - 1
    }

    /// The first of four new columns.
    fn add_vector(&mut self) -> usize {
        [(); 4].map(|()| self.add_column(0.0, false))[0]
    }

    fn column(&mut self, lane: Lane) -> usize {
        if let Some(column) = self.places.get(&lane) {
            return *column;
        }
        if let Lane::Input(port, component) = lane {
            return self.result.inputs[&port].0 + usize::from(component);
        }
        let column = self.add_column(lane.literal().unwrap_or(0.0), true);
        if let Lane::Uniform(uniform, component) = lane {
            self.result.uniform_columns.push((column, self.result.uniforms.places[&uniform], component.into()));
        }
        self.places.insert(lane, column);
        column
    }

    fn compute(&mut self, steps: &mut Vec<Step>, operands: &[usize], step: impl FnOnce(usize) -> Step) -> usize {
        let is_uniform = operands.iter().all(|operand| self.is_uniform[*operand]);
        let result = self.add_column(0.0, is_uniform);
        if is_uniform { &mut self.result.prelude } else { steps }.push(step(result));
        result
    }

    fn define(
        &mut self,
        steps: &mut Vec<Step>,
        operation: &Operation,
        component: usize,
        first: Option<usize>,
    ) -> usize {
        match operation {
            Operation::Componentwise(arithmetic, operands) => {
                let operands = from_fn(|nth| self.column(operands.get(nth).map_or(Lane::ZERO, |it| it[component])));
                self.compute(steps, &operands, |result| Step::Arithmetic { arithmetic: *arithmetic, operands, result })
            }
            Operation::Dot(products) => {
                let mut products: Vec<_> = products.iter().map(|pair| pair.map(|lane| self.column(lane))).collect();
                products.iter_mut().for_each(|pair| pair.sort_by_key(|column| self.is_uniform[*column]));
                let is_weighted = products.iter().all(|[_, weight]| self.is_uniform[*weight]);
                self.compute(steps, products.clone().as_flattened(), |result| {
                    if is_weighted { Step::Weighted { products, result } } else { Step::Dot { products, result } }
                })
            }
            Operation::Load(variable) => {
                let result = self.add_column(0.0, false);
                steps.push(Step::Load { variable: variable.0 as usize * 4 + component, result });
                result
            }
            Operation::Lookup { table, row } => {
                let result = first.unwrap_or_else(|| {
                    let (rows, row) = (self.result.uniforms.tables[table].clone(), self.column(*row));
                    let result = self.add_vector();
                    steps.push(Step::Lookup { rows, row, result });
                    result
                });
                result + component
            }
            Operation::Sample { .. } | Operation::Gather { .. } | Operation::TextureSize { .. } => {
                self.column(Lane::of(UNBOUND[component]))
            }
        }
    }

    fn block(&mut self, block: &[Statement]) -> Vec<Step> {
        let mut steps = Vec::new();
        for statement in block {
            let step = match statement {
                Statement::Define { register, mask, operation } => {
                    let mut first = None;
                    for component in components(*mask) {
                        let column = self.define(&mut steps, operation, component, first);
                        first = first.or(column.checked_sub(component));
                        self.places.insert(Lane::Register(*register, component as u8), column);
                    }
                    continue;
                }
                Statement::Store { variable, mask, value } => {
                    for component in components(*mask) {
                        let value = self.column(value[component]);
                        steps.push(Step::Store { variable: variable.0 as usize * 4 + component, value });
                    }
                    continue;
                }
                Statement::If { condition, then, otherwise } => Step::If {
                    comparison: condition.comparison,
                    operands: [condition.left, condition.right].map(|lane| self.column(lane)),
                    then: self.block(then),
                    otherwise: self.block(otherwise),
                },
                Statement::Repeat { count, body } => {
                    Step::Repeat { count: self.column(*count), body: self.block(body) }
                }
                Statement::Break => Step::Break,
                Statement::Discard => continue,
            };
            steps.push(step);
        }
        steps
    }
}

impl Interpreter {
    /// Every texture reads as unbound.
    pub fn new(function: &Function) -> Self {
        let variables = function.variables as usize * 4;
        let result = Self {
            uniforms: Uniforms::of(function),
            inputs: BTreeMap::new(),
            outputs: BTreeMap::new(),
            columns: vec![Column([0.0; LANES]); variables],
            uniform_columns: Vec::new(),
            rows: Vec::new(),
            prelude: Vec::new(),
            steps: Vec::new(),
        };
        let mut compiler = Compiler { result, places: FxHashMap::default(), is_uniform: vec![false; variables] };
        compiler.result.inputs =
            function.inputs().into_iter().map(|(port, mask)| (port, (compiler.add_vector(), mask))).collect();
        compiler.result.steps = compiler.block(&function.body);
        for (port, lanes) in &function.outputs {
            let columns = lanes.map(|lane| compiler.column(lane));
            compiler.result.outputs.insert(*port, columns);
        }
        compiler.result
    }

    /// `write` fills in the rows that [`Self::uniforms`] names.
    pub fn set_uniforms(&mut self, write: impl FnOnce(&Uniforms, &mut [[f32; 4]])) {
        self.rows.resize(self.uniforms.rows, [0.0; 4]);
        write(&self.uniforms, &mut self.rows);
        for &(column, row, component) in &self.uniform_columns {
            self.columns[column].0.fill(self.rows[row][component]);
        }
        run_block(&self.prelude, &mut self.columns, &self.rows, Active::MAX);
    }

    /// Computes the output columns from the input columns.
    pub fn run(&mut self) {
        run_block(&self.steps, &mut self.columns, &self.rows, Active::MAX);
    }
}

/// Returns the vertices that have not left their loop.
fn run_block(steps: &[Step], columns: &mut [Column], rows: &[[f32; 4]], active: Active) -> Active {
    pulp::Arch::new().dispatch(Block { steps, columns, rows, active })
}

struct Block<'a> {
    steps: &'a [Step],
    columns: &'a mut [Column],
    rows: &'a [[f32; 4]],
    active: Active,
}

impl pulp::WithSimd for Block<'_> {
    type Output = Active;

    /// Only code that is inlined here gets the wider instructions, which rules out closures.
    #[inline(always)]
    fn with_simd<S: pulp::Simd>(mut self, _: S) -> Active {
        for step in self.steps {
            self.active = run_step(step, self.columns, self.rows, self.active);
        }
        self.active
    }
}

#[inline(always)]
fn run_step(step: &Step, columns: &mut [Column], rows: &[[f32; 4]], active: Active) -> Active {
    match step {
        Step::Arithmetic { arithmetic, operands, result } => {
            let (earlier, later) = columns.split_at_mut(*result);
            let [a, b, c, d] = *operands;
            compute(*arithmetic, [&earlier[a].0, &earlier[b].0, &earlier[c].0, &earlier[d].0], &mut later[0].0);
        }
        Step::Dot { products, result } => {
            let mut sum = [0.0; LANES];
            for [a, b] in products {
                let (a, b) = (&columns[*a].0, &columns[*b].0);
                for lane in 0..LANES {
                    sum[lane] += a[lane] * b[lane];
                }
            }
            columns[*result].0 = sum;
        }
        Step::Weighted { products, result } => {
            let mut sum = [0.0; LANES];
            for [a, weight] in products {
                let (a, weight) = (&columns[*a].0, columns[*weight].0[0]);
                for lane in 0..LANES {
                    sum[lane] += a[lane] * weight;
                }
            }
            columns[*result].0 = sum;
        }
        Step::Lookup { rows: table, row, result } => {
            for lane in 0..LANES {
                let found = rows[table.clone()].get(columns[*row].0[lane] as isize as usize).unwrap_or(&[0.0; 4]);
                columns[*result..].iter_mut().zip(found).for_each(|(column, value)| column.0[lane] = *value);
            }
        }
        Step::Load { variable, result } => columns[*result] = columns[*variable],
        Step::Store { variable, value } if active == Active::MAX => columns[*variable] = columns[*value],
        Step::Store { variable, value } => {
            for lane in (0..LANES).filter(|lane| active >> lane & 1 != 0) {
                columns[*variable].0[lane] = columns[*value].0[lane];
            }
        }
        Step::If { comparison, operands: [a, b], then, otherwise } => {
            let holds = |lane: usize| Active::from(comparison.holds(columns[*a].0[lane], columns[*b].0[lane])) << lane;
            let taken: Active = (0..LANES).map(holds).sum();
            let sides = [(then, active & taken), (otherwise, active & !taken)].into_iter().filter(|side| side.1 != 0);
            return sides.map(|(steps, active)| run_block(steps, columns, rows, active)).sum();
        }
        Step::Repeat { count, body } => {
            let (mut turns, mut looping) = (columns[*count].0[0] as u32, active);
            while turns > 0 && looping != 0 {
                (turns, looping) = (turns - 1, run_block(body, columns, rows, looping));
            }
        }
        Step::Break => return 0,
    }
    active
}

/// Picks the operation outside the loop, so that each loop is one vector instruction.
#[inline(always)]
fn compute(arithmetic: Arithmetic, [a, b, c, d]: [&[f32; LANES]; 4], result: &mut [f32; LANES]) {
    use Arithmetic::*;
    use Comparison::*;
    macro_rules! specialise {
        ($($known:ident $(($comparison:ident))?),*) => {
            match arithmetic {
                $($known $(($comparison))? => for lane in 0..LANES {
                    result[lane] = $known $(($comparison))?.apply([a[lane], b[lane], c[lane], d[lane]]);
                },)*
                Exp2 => for lane in 0..LANES {
                    result[lane] = series::exp2(a[lane]);
                },
                Log2 => for lane in 0..LANES {
                    result[lane] = series::log2(a[lane]);
                },
            }
        };
    }
    specialise!(
        Negate,
        Abs,
        Floor,
        Saturate,
        Sqrt,
        InverseSqrt,
        Sin,
        Cos,
        SlopeX,
        SlopeY,
        Add,
        Subtract,
        Multiply,
        Divide,
        Min,
        Max,
        Select(Less),
        Select(LessOrEqual),
        Select(Equal),
        Select(NotEqual),
        Select(GreaterOrEqual),
        Select(Greater)
    );
}
