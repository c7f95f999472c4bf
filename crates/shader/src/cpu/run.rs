//! Carries out steps, with the widest vector instructions that the processor has.
//!
//! Vertices that disagree on a branch run both sides, as on a GPU. A mask of the active ones limits what is stored.

use super::{Column, LANES, Step, series};
use crate::ir::{Arithmetic, Comparison};

/// A bit for each vertex.
type Active = u64;

pub(super) fn run(steps: &[Step], columns: &mut [Column], rows: &[[f32; 4]]) {
    run_block(steps, columns, rows, Active::MAX);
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
                let a = &columns[*a].0;
                let b = &columns[*b].0;
                for lane in 0..LANES {
                    sum[lane] += a[lane] * b[lane];
                }
            }
            columns[*result].0 = sum;
        }
        Step::Weighted { products, result } => {
            let mut sum = [0.0; LANES];
            for [a, weight] in products {
                let a = &columns[*a].0;
                let weight = columns[*weight].0[0];
                for lane in 0..LANES {
                    sum[lane] += a[lane] * weight;
                }
            }
            columns[*result].0 = sum;
        }
        Step::Lookup { rows: table, row, result } => {
            for lane in 0..LANES {
                // A negative row becomes a number past every table.
                let found = rows[table.clone()].get(columns[*row].0[lane] as isize as usize).unwrap_or(&[0.0; 4]);
                for (column, value) in columns[*result..].iter_mut().zip(found) {
                    column.0[lane] = *value;
                }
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
            let mut still_active = 0;
            for (steps, side) in [(then, active & taken), (otherwise, active & !taken)] {
                if side != 0 {
                    still_active |= run_block(steps, columns, rows, side);
                }
            }
            return still_active;
        }
        Step::Repeat { count, body } => {
            let mut looping = active;
            for _ in 0..columns[*count].0[0] as u32 {
                if looping == 0 {
                    break;
                }
                looping = run_block(body, columns, rows, looping);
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
        Ddx,
        Ddy,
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
