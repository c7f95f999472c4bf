//! Makes a [`Program`]'s lanes. Asking twice for the same operation gives the same lane.
//!
//! `fold` has the arithmetic, and `flow` the variables, branches and loops.

use rustc_hash::FxHashMap;

use super::flow::Flow;
use super::{Facts, Input, Lane, Node, Operation, Output, Program, Sample, Semantic, Uniform, UniformScalar};

pub struct Builder {
    pub(super) program: Program,
    pub(super) flow: Flow,
    lanes: FxHashMap<Node, Lane>,
}

impl Default for Builder {
    fn default() -> Self {
        let mut builder = Self { program: Program::default(), flow: Flow::default(), lanes: FxHashMap::default() };
        // `Lane::ZERO` and `Lane::ONE`.
        builder.literal(0.0);
        builder.literal(1.0);
        builder
    }
}

impl Builder {
    /// Every branch, scope and loop must have ended.
    pub fn finish(mut self) -> Program {
        self.clip_after_loops();
        self.program
    }

    /// What has been built so far.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// How many lanes there are, for a front end to hold against its limit.
    pub fn size(&self) -> usize {
        self.program.nodes.len()
    }

    pub(super) fn intern(&mut self, operation: Operation, operands: &[Lane]) -> Lane {
        let node = Node { operation, operands: operands.iter().copied().collect() };
        let program = &mut self.program;
        *self.lanes.entry(node).or_insert_with_key(|node| {
            program.facts.push(Facts::of(node, &program.facts));
            program.nodes.push(node.clone());
            Lane(program.nodes.len() as u32 - 1)
        })
    }

    pub fn literal(&mut self, value: f64) -> Lane {
        // Adding zero turns -0 into 0.
        self.intern(Operation::Literal((value + 0.0).to_bits()), &[])
    }

    /// The lane's value, if it is a constant.
    pub fn constant(&self, lane: Lane) -> Option<f64> {
        self.program.constant(lane)
    }

    pub fn facts(&self, lane: Lane) -> Facts {
        self.program.facts[lane.index()]
    }

    pub fn input(&mut self, input: Input, component: u8) -> Lane {
        self.intern(Operation::Input { input, component }, &[])
    }

    /// Has an input of a pixel shader interpolated at the centroid.
    pub fn set_centroid(&mut self, semantic: Semantic) {
        self.program.centroid_inputs.push(semantic);
    }

    /// Adds an output, outside any branch or loop. Each semantic may have one.
    pub fn output(&mut self, semantic: Semantic, lanes: &[Lane]) {
        self.program.outputs.push(Output { semantic, lanes: lanes.to_vec() });
    }

    pub fn uniform(&mut self, scalar: UniformScalar) -> Lane {
        self.intern(Operation::Uniform(scalar), &[])
    }

    /// Has a `bool` uniform read only from its `b#` registers, as by a program that sets those by their numbers.
    pub fn bind_booleans(&mut self, uniform: Uniform) {
        self.program.bound_booleans.push(uniform);
    }

    /// The float that is `offset` registers after `scalar`, in a uniform whose first `rows` registers may be reached.
    ///
    /// `offset` is a whole number. A profile that cannot index uniforms takes [`Self::choose`] instead.
    pub fn indexed_uniform(&mut self, scalar: UniformScalar, offset: Lane, rows: u16) -> Lane {
        self.intern(Operation::IndexedUniform { scalar, rows }, &[offset])
    }

    /// The one of `choices` that `index`, a whole number, names. Past either end it is one of the two outermost.
    pub fn choose(&mut self, index: Lane, choices: &[Lane]) -> Lane {
        let Some((&first, later)) = choices.split_first() else { return Lane::ZERO };
        let mut chosen = first;
        for (before, &choice) in later.iter().enumerate() {
            if choice != choices[before] {
                let position = self.literal(before as f64 + 1.0);
                let is_reached = self.greater_or_equal(index, position);
                chosen = self.select(is_reached, choice, chosen);
            }
        }
        chosen
    }

    /// [`Sampling`](super::Sampling) says what the operands are.
    pub fn sample(&mut self, sample: Sample, operands: &[Lane]) -> [Lane; 4] {
        let texel = self.intern(Operation::Sample(sample), operands);
        [0, 1, 2, 3].map(|component| self.intern(Operation::Component(component), &[texel]))
    }

    pub fn noise(&mut self, position: [Lane; 3]) -> Lane {
        self.intern(Operation::Noise, &position)
    }
}
