//! How many instructions Microsoft's compiler would count in a branch on a `bool` uniform.
//!
//! It keeps such a branch only if it is long, and only then is the uniform in a `b#` register. Otherwise it takes a `c#`
//! and moves the uniforms after it, whose registers programs hard-code.

use super::uses::Uses;
use crate::program::{Binary, Lane, Operation, Program, Unary};

/// The most instructions in the two arms of a branch that is flattened.
pub const MAX_FLATTENED: u32 = 24;
/// Arms of this many lanes are longer than that, so a search can stop there.
pub const ENOUGH_LANES: usize = 16 * MAX_FLATTENED as usize;

/// `lanes` are in order, so that the components of a vector follow each other.
pub fn instructions(program: &Program, lanes: &[Lane], uses: &[Uses]) -> u32 {
    let mut total = 0;
    // The lanes of the last instruction that a further component could join.
    let mut vector: Vec<Lane> = Vec::new();
    for &lane in lanes {
        let node = program.node(lane);
        let Uses { all, in_sums } = uses[lane.index()];
        total += match node.operation {
            Operation::Sample(_) | Operation::Exit { .. } | Operation::IndexedUniform { .. } => MAX_FLATTENED + 1,
            Operation::Unary(Unary::Negate | Unary::Absolute | Unary::Saturate) | Operation::Component(_) => 0,
            Operation::Binary(Binary::Multiply) if all == in_sums => 0,
            Operation::Binary(Binary::Power) => 7,
            Operation::Unary(Unary::Sine | Unary::Cosine) => 5,
            Operation::Unary(Unary::SquareRoot) => 2,
            Operation::Unary(Unary::Reciprocal | Unary::ReciprocalSquareRoot | Unary::Exp2 | Unary::Log2) => 1,
            Operation::Dot => 1,
            _ if node.operands.is_empty() => 0,
            operation => {
                let joins = vector.len() < 4
                    && vector.last().is_some_and(|&last| program.node(last).operation == operation)
                    && !reads_any(program, lane, &vector);
                if !joins {
                    vector.clear();
                }
                vector.push(lane);
                u32::from(!joins)
            }
        };
    }
    total
}

/// Whether `lane` reads one of `others`, directly or through a product or a modifier.
fn reads_any(program: &Program, lane: Lane, others: &[Lane]) -> bool {
    let operands = &program.node(lane).operands;
    let further = operands.iter().flat_map(|&operand| &program.node(operand).operands);
    operands.iter().chain(further).any(|operand| others.contains(operand))
}
