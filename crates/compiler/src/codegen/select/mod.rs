//! Instruction selection: each lane of a program becomes the nodes that compute it in one profile.
//!
//! Lanes are taken in order, and an operation may look into the nodes of its operands, as a sum does to become a `mad`.
//! The nodes that this leaves unread are dropped later.

mod arithmetic;
mod conditions;
mod flow;
mod length;
mod uses;
mod vectors;

use d3d9_wgpu_sys::{D3DSIO_MAX, D3DSIO_MIN};
use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Graph, Id, Kind, Source};
use super::{UNSUPPORTED, refusal};
use crate::diagnostic::Result;
use crate::profile::Profile;
use crate::program::{Binary, Input, Lane, Operation, Program, Semantic, Unary, UniformScalar};
use conditions::Test;
use uses::Uses;

struct Selector<'a> {
    program: &'a Program,
    profile: Profile,
    graph: Graph,
    /// This and the next two are by [`Lane::index`].
    uses: Vec<Uses>,
    values: Vec<Source>,
    /// How a pixel shader tests a truth value without computing it.
    tests: Vec<Option<Test>>,
    /// The products that only sums read.
    fusible: FxHashSet<Id>,
    /// What stands for each vector that had to be copied to be in one register.
    gathered: FxHashMap<Vec<Source>, Vec<Source>>,
    /// The place in [`Graph::loops`] of each of the program's loops that has been met.
    loops: FxHashMap<u32, usize>,
}

/// An output, or up to four clips.
struct Sink<'a> {
    semantic: Option<Semantic>,
    lanes: &'a [Lane],
}

pub fn select(program: &Program, profile: Profile) -> Result<Graph> {
    let needed = program.needed();
    let uses = uses::count(program, &needed, profile);
    let real_branches = uses::real_branches(program, &needed, &uses, profile);
    let mut selector = Selector {
        program,
        profile,
        graph: Graph::new(),
        uses,
        values: vec![Source::default(); program.nodes.len()],
        tests: vec![None; program.nodes.len()],
        fusible: FxHashSet::default(),
        gathered: FxHashMap::default(),
        loops: FxHashMap::default(),
    };

    // A sink comes as soon as its lanes have, so that they need not be kept.
    let clips = program.clips.chunks(4).map(|lanes| Sink { semantic: None, lanes });
    let outputs = program.outputs.iter().map(|output| Sink { semantic: Some(output.semantic), lanes: &output.lanes });
    let mut sinks: Vec<Sink> = clips.chain(outputs).filter(|sink| !sink.lanes.is_empty()).collect();
    sinks.sort_by_key(|sink| sink.lanes.iter().max());
    let mut sinks = sinks.into_iter().peekable();

    for lanes in needed.chunk_by(|&first, &second| uses::end_together(program, first, second)) {
        match program.node(lanes[0]).operation {
            Operation::Merge { branch, .. } if real_branches.contains(&branch) => selector.branch(lanes),
            Operation::Exit { repetition, .. } => selector.repetition(repetition, lanes)?,
            _ => {
                for &lane in lanes {
                    selector.values[lane.index()] = selector.compute(lane)?;
                }
            }
        }
        while let Some(sink) = sinks.next_if(|sink| sink.lanes.iter().max() <= lanes.last()) {
            match sink.semantic {
                Some(semantic) => selector.output(semantic, sink.lanes),
                None => selector.kill(sink.lanes),
            }
        }
    }
    Ok(selector.graph)
}

impl Selector<'_> {
    fn value(&self, lane: Lane) -> Source {
        self.values[lane.index()]
    }

    fn values(&self, lanes: &[Lane]) -> Vec<Source> {
        lanes.iter().map(|&lane| self.value(lane)).collect()
    }

    fn is_read_once(&self, lane: Lane) -> bool {
        self.uses[lane.index()].all == 1
    }

    fn lacks<T>(&self, what: &str) -> Result<T> {
        Err(refusal(UNSUPPORTED, format!("{} has no {what}", self.profile)))
    }

    fn compute(&mut self, lane: Lane) -> Result<Source> {
        let node = self.program.node(lane);
        let operands = &node.operands[..];
        let value = match node.operation {
            Operation::Literal(bits) => self.graph.literal(f64::from_bits(bits) as f32),
            Operation::Input { input, component } => self.input(input, component),
            Operation::Uniform(scalar) => self.bound_boolean(lane).unwrap_or_else(|| self.uniform(scalar)),
            Operation::IndexedUniform { scalar, .. } if self.profile.can_index_uniforms() => {
                self.indexed_uniform(scalar, operands[0])
            }
            Operation::IndexedUniform { .. } => return self.lacks("way to index a uniform"),
            Operation::Unary(Unary::DerivativeAcross | Unary::DerivativeDown) if !self.profile.has_derivatives() => {
                return self.lacks("ddx or ddy, which need ps_2_a or ps_3_0");
            }
            Operation::Unary(unary) => self.unary(lane, unary, operands[0]),
            Operation::Binary(binary) => self.binary(lane, binary, operands[0], operands[1]),
            Operation::Select | Operation::Merge { .. } => self.choose(operands[0], operands[1], operands[2]),
            Operation::Dot => self.dot(lane),
            Operation::Noise => return self.lacks("noise, which only a texture shader computes"),
            Operation::Sample(sample) => self.sample(sample, operands)?,
            Operation::Component(component) => self.graph.make(Kind::Component(component), &[self.value(operands[0])]),
            Operation::Carried { repetition, .. } | Operation::Exit { repetition, .. } => {
                self.carried(repetition).into()
            }
        };
        let uses = self.uses[lane.index()];
        let is_product = match node.operation {
            Operation::Binary(Binary::Multiply | Binary::Divide) => true,
            // Sums of one `dp2add` could not be one instruction.
            Operation::Dot => uses.all == 1,
            _ => false,
        };
        if is_product && uses.all == uses.in_sums {
            self.fusible.insert(value.id);
        }
        Ok(value)
    }

    fn input(&mut self, input: Input, component: u8) -> Source {
        match input {
            Input::WindowPosition if component > 1 => self.graph.literal(0.0),
            // Only its sign is defined.
            Input::Facing => {
                let face = self.graph.make(Kind::Input { input, component: 0 }, &[]);
                let front = self.graph.literal(1.0);
                let back = self.graph.literal(-1.0);
                self.compare_select(Test::negative(face), back, front)
            }
            _ => self.graph.make(Kind::Input { input, component }, &[]),
        }
    }

    fn uniform(&mut self, scalar: UniformScalar) -> Source {
        let UniformScalar { uniform, row, component, .. } = scalar;
        let mut value = self.graph.make(Kind::Uniform { uniform, row, component }, &[]);
        if self.program.clamped_uniforms.binary_search(&uniform).is_ok() {
            for (opcode, bound) in [(D3DSIO_MAX, -1.0), (D3DSIO_MIN, 1.0)] {
                let bound = self.graph.literal(bound);
                value = self.componentwise(opcode, &[value, bound]);
            }
        }
        value
    }

    fn indexed_uniform(&mut self, scalar: UniformScalar, mut offset: Lane) -> Source {
        let UniformScalar { uniform, mut row, component, .. } = scalar;
        let node = self.program.node(offset);
        if node.operation == Operation::Binary(Binary::Add)
            && let Some(term) = self.program.constant(node.operands[1])
            && (0.0..self.profile.float_constants().into()).contains(&(f64::from(row) + term))
            && term.fract() == 0.0
        {
            row = (f64::from(row) + term) as u16;
            offset = node.operands[0];
        }
        let mut index = self.value(offset);
        // The address register is loaded from a register that needs no address itself.
        let given = &self.graph.nodes[index.id];
        let is_direct = !given.is_given() || given.operands.is_empty() && self.graph.constant(index).is_none();
        if !index.is_plain() || !is_direct {
            index = self.shared_copy(index);
        }
        self.graph.make(Kind::Uniform { uniform, row, component }, &[index])
    }
}
