//! The ways to write a group of componentwise nodes as one instruction.
//!
//! Folding leaves the lanes of `v * float3(2, 1, 1) + float3(0, 3, 0)` as a `mul`, an `add` and a copy. Each of those is
//! also a `mad` with literals, and so they can be one instruction again.

use arrayvec::ArrayVec;
use d3d9_wgpu_sys::*;

use super::graph::{Bank, Graph, Id, Kind, Source, is_commutative};

/// One source of an instruction: a value for each member of the group.
pub type Column = ArrayVec<Source, 4>;

#[derive(Clone, Debug)]
pub struct Form {
    pub opcode: u32,
    pub saturates: bool,
    pub columns: ArrayVec<Column, 3>,
}

/// The literals that fill out a form. They are made before the graph's tables are.
#[derive(Clone, Copy)]
pub struct Padding {
    zero: Source,
    one: Source,
    minus_one: Source,
}

impl Padding {
    pub fn new(graph: &mut Graph) -> Self {
        Self { zero: graph.literal(0.0), one: graph.literal(1.0), minus_one: graph.literal(-1.0) }
    }
}

impl Form {
    pub fn of(graph: &Graph, id: Id) -> Option<Self> {
        let node = &graph.nodes[id];
        let Kind::Componentwise(opcode) = node.kind else { return None };
        let columns = node.operands.iter().map(|&operand| Column::from_iter([operand])).collect();
        Some(Self { opcode, saturates: node.saturates, columns })
    }

    fn rewritten<const N: usize>(&self, opcode: u32, columns: [Column; N]) -> Self {
        Self { opcode, saturates: self.saturates, columns: columns.into_iter().collect() }
    }

    /// The ways to write it with `opcode`. `other` is the form that it is to be joined with.
    pub fn variants(&self, opcode: u32, other: &Self, graph: &Graph, padding: Padding) -> ArrayVec<Self, 2> {
        let column = |index: usize| self.columns[index].clone();
        let filled = |source: Source| self.columns[0].iter().map(|_| source).collect::<Column>();
        let is_literal = |index: usize| graph.constant(self.columns[index][0]).is_some();
        // A column as itself without its sign, times that sign.
        let unsigned = |index: usize| {
            let mut column = column(index);
            column.iter_mut().for_each(|source| source.modifiers.negate = false);
            column
        };
        let sign = |index: usize| {
            filled(if self.columns[index][0].modifiers.negate { padding.minus_one } else { padding.one })
        };
        let zeros = || filled(padding.zero);

        let mut variants = ArrayVec::new();
        match (self.opcode, opcode) {
            _ if self.opcode == opcode => {
                variants.push(self.clone());
                if is_commutative(opcode) {
                    variants.push(self.clone());
                    variants[1].columns.swap(0, 1);
                }
            }
            (D3DSIO_MOV, D3DSIO_MAD) => {
                if !is_literal(0) {
                    variants.push(self.rewritten(opcode, [unsigned(0), sign(0), zeros()]));
                }
                // Only what is given is multiplied by 0, as that is all but certain to be finite.
                let factor = Source::from(other.columns[0][0].id);
                if let Bank::Input(_) | Bank::Uniform { index: None, .. } = graph.bank(factor.id) {
                    variants.push(self.rewritten(opcode, [filled(factor), zeros(), column(0)]));
                }
            }
            (D3DSIO_MOV, _) if is_literal(0) => {}
            (D3DSIO_MOV, D3DSIO_ADD) => variants.push(self.rewritten(opcode, [column(0), zeros()])),
            (D3DSIO_MOV, D3DSIO_MUL) => variants.push(self.rewritten(opcode, [unsigned(0), sign(0)])),

            (D3DSIO_MUL, D3DSIO_MAD) => {
                variants.push(self.rewritten(opcode, [column(0), column(1), zeros()]));
                variants.push(self.rewritten(opcode, [column(1), column(0), zeros()]));
            }
            (D3DSIO_ADD, D3DSIO_MAD) => {
                for (scaled, term) in [(0, 1), (1, 0)].into_iter().filter(|&(scaled, _)| !is_literal(scaled)) {
                    variants.push(self.rewritten(opcode, [unsigned(scaled), sign(scaled), column(term)]));
                }
            }
            _ => {}
        }
        variants
    }

    /// The members of both, these first.
    pub fn joined(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        for (column, more) in joined.columns.iter_mut().zip(&other.columns) {
            column.extend(more.iter().copied());
        }
        joined
    }

    /// Whether its constants are more than one register holds, so that one would have to be copied first.
    pub fn crowds_constants(&self, graph: &Graph) -> bool {
        let mut literals: ArrayVec<Id, 12> = ArrayVec::new();
        for source in self.columns.iter().flatten().filter(|&&source| graph.constant(source).is_some()) {
            if !literals.contains(&source.id) {
                literals.push(source.id);
            }
        }
        let has_uniform = self.columns.iter().any(|column| matches!(graph.bank(column[0].id), Bank::Uniform { .. }));
        literals.len() > if has_uniform { 0 } else { 4 }
    }
}
