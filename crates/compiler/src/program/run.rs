//! Runs a [`Program`] on the CPU. This defines what a program means, and tests hold each stage against it.
//!
//! The needed lanes are computed in order, in `f64`. Both arms of a branch run, since no operation has an effect. A
//! loop's lanes lie between its first carried lane and its first exit, and that stretch is repeated.

use super::{Input, Lane, MAX_TURNS, Operation, Program, Sample, UniformScalar};

/// Where a program's inputs come from. Whatever is not provided is 0.
pub trait Environment {
    fn uniform(&self, scalar: UniformScalar) -> f64;

    fn input(&self, _input: Input, _component: u8) -> f64 {
        0.0
    }

    fn noise(&self, _position: [f64; 3]) -> f64 {
        0.0
    }

    /// One component of a sample.
    fn sample(&self, _sample: Sample, _operands: &[f64], _component: u8) -> f64 {
        0.0
    }
}

/// A program and room for its values, so that a run allocates nothing.
#[derive(Clone, Debug)]
pub struct Machine {
    program: Program,
    needed: Vec<Lane>,
    values: Vec<f64>,
    /// For each loop, where its body starts in `needed`, and how many turns it has taken.
    progress: Vec<LoopProgress>,
}

#[derive(Clone, Copy, Debug, Default)]
struct LoopProgress {
    /// `None` while the loop is not running.
    body: Option<usize>,
    turns: u32,
}

impl Machine {
    pub fn new(program: Program) -> Self {
        let needed = program.needed();
        let values =
            (0..program.nodes.len() as u32).map(|index| program.constant(Lane(index)).unwrap_or(0.0)).collect();
        let progress = vec![LoopProgress::default(); program.loops.len()];
        Self { program, needed, values, progress }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The lanes of every output in turn, after a run.
    pub fn outputs(&self) -> impl Iterator<Item = f64> {
        self.program.outputs.iter().flat_map(|output| &output.lanes).map(|lane| self.values[lane.index()])
    }

    /// Whether the last run discarded its pixel.
    pub fn is_discarded(&self) -> bool {
        self.program.clips.iter().any(|lane| self.values[lane.index()] < 0.0)
    }

    pub fn run(&mut self, environment: &impl Environment) {
        let mut position = 0;
        while let Some(&lane) = self.needed.get(position) {
            position = match self.program.node(lane).operation {
                Operation::Carried { repetition, .. } => self.enter(repetition as usize, position),
                Operation::Exit { repetition, .. } => self.turn(repetition as usize, position),
                _ => {
                    self.values[lane.index()] = self.compute(lane, environment);
                    position + 1
                }
            };
        }
    }

    /// Handles a carried lane, and returns the next position. A variable's value is kept in its exit lane too.
    fn enter(&mut self, repetition: usize, position: usize) -> usize {
        if self.progress[repetition].body.is_none() {
            self.progress[repetition] = LoopProgress { body: Some(position + 1), turns: 0 };
            for variable in &self.program.loops[repetition].variables {
                self.values[variable.carried.index()] = self.values[variable.initial.index()];
                self.values[variable.exit.index()] = self.values[variable.initial.index()];
            }
        }
        position + 1
    }

    /// Handles an exit lane, and returns the next position.
    fn turn(&mut self, repetition: usize, position: usize) -> usize {
        let progress = &mut self.progress[repetition];
        let Some(body) = progress.body else { return position + 1 };
        let repetition = &self.program.loops[repetition];
        let values = &mut self.values;
        let most_turns = values[repetition.turns.index()].min(MAX_TURNS.into());
        let takes_turn = f64::from(progress.turns) < most_turns && values[repetition.leaves_at_top.index()] == 0.0;
        let is_last = values[repetition.leaves_at_bottom.index()] != 0.0;
        if takes_turn {
            progress.turns += 1;
            for variable in &repetition.variables {
                values[variable.exit.index()] = values[variable.next.index()];
            }
            for variable in &repetition.variables {
                values[variable.carried.index()] = values[variable.exit.index()];
            }
        }
        if takes_turn && !is_last {
            return body;
        }
        progress.body = None;
        position + 1
    }

    fn compute(&self, lane: Lane, environment: &impl Environment) -> f64 {
        let node = self.program.node(lane);
        let operand = |index: usize| self.values[node.operands[index].index()];
        match node.operation {
            Operation::Input { input, component } => environment.input(input, component),
            Operation::Uniform(scalar) => environment.uniform(scalar),
            Operation::IndexedUniform { scalar, rows } => match f64::from(scalar.row) + operand(0) {
                row if (0.0..rows.into()).contains(&row) => {
                    environment.uniform(UniformScalar { row: row as u16, ..scalar })
                }
                _ => 0.0,
            },
            Operation::Unary(unary) => unary.apply(operand(0)),
            Operation::Binary(binary) => binary.apply(operand(0), operand(1)),
            Operation::Select | Operation::Merge { .. } => operand(if operand(0) != 0.0 { 1 } else { 2 }),
            Operation::Dot => {
                let length = node.operands.len() / 2;
                (0..length).map(|index| operand(index) * operand(length + index)).sum()
            }
            Operation::Noise => environment.noise([0, 1, 2].map(operand)),
            Operation::Component(component) => {
                let texel = self.program.node(node.operands[0]);
                let Operation::Sample(sample) = texel.operation else { return 0.0 };
                let operands: arrayvec::ArrayVec<f64, 9> =
                    texel.operands.iter().map(|lane| self.values[lane.index()]).collect();
                environment.sample(sample, &operands, component)
            }
            Operation::Literal(_) | Operation::Sample(_) | Operation::Carried { .. } | Operation::Exit { .. } => {
                self.values[lane.index()]
            }
        }
    }
}
