//! Runs a vertex stage on the CPU, for `ProcessVertices`.
//!
//! Every float of the function is a [`Column`], which holds it for [`LANES`] vertices. An instruction is then a short
//! loop that the compiler vectorises, and the cost of interpreting it is shared by all those vertices. There is no JIT,
//! which browsers forbid. `compile` turns a function into steps over columns, and `run` carries them out.

mod compile;
mod run;
mod series;

use std::collections::BTreeMap;
use std::ops::Range;

use crate::ir::{Arithmetic, Comparison, Function, Mask, Port};
use crate::uniform::Uniforms;

/// How many vertices are processed at once.
pub const LANES: usize = 64;

/// One float of each vertex.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Column(pub [f32; LANES]);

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

/// Where the caller puts an input.
#[derive(Clone, Copy)]
pub struct InputColumns {
    /// The first of four.
    pub first: usize,
    /// The components that are read.
    pub mask: Mask,
}

/// A column that repeats one float of the uniforms.
struct UniformColumn {
    column: usize,
    row: usize,
    component: usize,
}

#[derive(Default)]
pub struct Interpreter {
    pub inputs: BTreeMap<Port, InputColumns>,
    /// The column of each component.
    pub outputs: BTreeMap<Port, [usize; 4]>,
    pub columns: Vec<Column>,
    uniforms: Uniforms,
    uniform_columns: Vec<UniformColumn>,
    uniform_rows: Vec<[f32; 4]>,
    /// The steps that give every vertex the same result. They run only when the uniforms are set.
    prelude: Vec<Step>,
    steps: Vec<Step>,
}

impl Interpreter {
    /// Every texture reads as unbound.
    pub fn new(function: &Function) -> Self {
        compile::compile(function)
    }

    /// `write` fills in the rows that its first argument names.
    pub fn set_uniforms(&mut self, write: impl FnOnce(&Uniforms, &mut [[f32; 4]])) {
        self.uniform_rows.resize(self.uniforms.rows, [0.0; 4]);
        write(&self.uniforms, &mut self.uniform_rows);
        for &UniformColumn { column, row, component } in &self.uniform_columns {
            self.columns[column].0.fill(self.uniform_rows[row][component]);
        }
        run::run(&self.prelude, &mut self.columns, &self.uniform_rows);
    }

    /// Computes the output columns from the input columns.
    pub fn run(&mut self) {
        run::run(&self.steps, &mut self.columns, &self.uniform_rows);
    }
}
