//! The instructions that read several lanes from one register: dot products, `nrm`, samples, `texkill` and outputs.

use d3d9_wgpu_sys::*;

use super::Selector;
use crate::codegen::graph::{Bank, Id, Kind, Source};
use crate::codegen::interface::is_scalar_output;
use crate::diagnostic::Result;
use crate::profile::Model;
use crate::program::{Dimension, Lane, Operation, Sample, Sampling, Semantic, Unary};

/// How far two lanes are followed to see whether they belong to one vector.
const MAX_COMPARED_NODES: usize = 12;

/// Whether the instruction that reads a vector can negate it or take its absolute value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifying {
    Allowed,
    Forbidden,
}

impl Selector<'_> {
    pub(super) fn shared_copy(&mut self, source: Source) -> Source {
        self.componentwise(D3DSIO_MOV, &[source])
    }

    /// The same values, in a form that can be in one register: as they are given, or all computed.
    fn vector(&mut self, sources: Vec<Source>, modifying: Modifying) -> Vec<Source> {
        let first = sources[0];
        let are_alike = sources.iter().all(|source| source.modifiers == first.modifiers);
        let can_modify = are_alike && (modifying == Modifying::Allowed || first.is_plain());
        let is_one_register = sources.iter().all(|source| self.graph.bank(source.id) == self.graph.bank(first.id));
        let are_computed = sources.iter().all(|source| !self.graph.nodes[source.id].is_given());
        if can_modify && (is_one_register || are_computed) {
            return sources;
        }
        if let Some(gathered) = self.gathered.get(&sources) {
            return gathered.clone();
        }
        let mut gathered: Vec<Source> = Vec::new();
        for (position, &source) in sources.iter().enumerate() {
            let source = self.with_sign_inside(source);
            gathered.push(match sources[..position].iter().position(|&earlier| earlier == sources[position]) {
                Some(earlier) => gathered[earlier],
                None if source.is_plain() && !self.graph.nodes[source.id].is_given() => source,
                None => self.graph.push(Kind::Componentwise(D3DSIO_MOV), &[source]).into(),
            });
        }
        self.gathered.insert(sources, gathered.clone());
        gathered
    }

    /// Whether these lanes lie in several registers whatever is done.
    fn is_scattered(&self, lanes: &[Lane]) -> bool {
        let fixed =
            lanes.iter().map(|&lane| self.value(lane).id).filter(|&id| self.graph.fixed_component(id).is_some());
        let mut banks = fixed.map(|id| self.graph.bank(id));
        banks.next().is_some_and(|first| banks.any(|bank| bank != first))
    }

    /// Whether two nodes are computed alike from one register, or else from two. `None` if that is not plain to see.
    fn are_of_one_vector(&self, first: Id, second: Id) -> Option<bool> {
        let mut pending = vec![[first, second]];
        for _ in 0..MAX_COMPARED_NODES {
            let pair = pending.pop()?;
            let [first, second] = pair.map(|id| &self.graph.nodes[id]);
            if pair.iter().all(|&id| self.graph.fixed_component(id).is_some()) {
                return Some(self.graph.bank(pair[0]) == self.graph.bank(pair[1]));
            }
            if first.kind == second.kind && matches!(first.kind, Kind::Componentwise(_)) {
                let operands = first.operands.iter().zip(&second.operands).rev();
                pending.extend(
                    operands.map(|(first, second)| [first.id, second.id]).filter(|[first, second]| first != second),
                );
            }
        }
        None
    }

    /// Whether a dot product is part of a product with a computed matrix, and runs across that matrix's vectors.
    ///
    /// If how its lanes are computed does not tell, their order does, since those of a vector are made one after another.
    fn runs_across_vectors(&self, dot: Lane) -> bool {
        let operands = &self.program.node(dot).operands;
        let beside = [dot.index() - 1, dot.index() + 1].into_iter().filter_map(|index| self.program.nodes.get(index));
        let mut beside =
            beside.filter(|node| node.operation == Operation::Dot && node.operands.len() == operands.len());
        beside.any(|neighbour| {
            [0, operands.len() / 2].into_iter().any(|side| {
                let first = operands[side];
                let second = operands[side + 1];
                let distance = |other: Lane| first.index().abs_diff(other.index());
                match self.are_of_one_vector(self.value(first).id, self.value(second).id) {
                    Some(are_of_one) => !are_of_one,
                    None => {
                        self.program.constant(first).is_none()
                            && (1..distance(second)).contains(&distance(neighbour.operands[side]))
                    }
                }
            })
        })
    }

    pub(super) fn dot(&mut self, lane: Lane) -> Source {
        let operands = &self.program.node(lane).operands;
        let (left, right) = operands.split_at(operands.len() / 2);
        let opcode = [D3DSIO_DP2ADD, D3DSIO_DP3, D3DSIO_DP4][left.len() - 2];
        let is_missing = opcode == D3DSIO_DP2ADD && !self.profile.is_pixel();
        let zero = self.graph.literal(0.0);
        if is_missing || self.is_scattered(left) || self.is_scattered(right) || self.runs_across_vectors(lane) {
            let pairs = left.iter().zip(right);
            return pairs
                .fold(zero, |sum, (&left, &right)| self.multiply_add(self.value(left), self.value(right), sum));
        }
        let mut operands = self.vector(self.values(left), Modifying::Allowed);
        operands.extend(self.vector(self.values(right), Modifying::Allowed));
        if opcode == D3DSIO_DP2ADD {
            operands.push(zero);
        }
        self.graph.make(Kind::Dot(opcode), &operands)
    }

    /// A component of an `nrm`, if `scale` is one over the length of a vector of three that has `part`.
    pub(super) fn normalized(&mut self, part: Lane, scale: Lane) -> Option<Source> {
        let node = self.program.node(scale);
        let is_scale = node.operation == Operation::Unary(Unary::ReciprocalSquareRoot);
        let square = *node.operands.first().filter(|_| is_scale && self.profile.has_macros())?;
        let dot = self.program.node(square);
        let (left, right) = dot.operands.split_at(dot.operands.len() / 2);
        let has_no_other_use = self.is_read_once(square) && self.uses[scale.index()].all <= 3;
        if dot.operation != Operation::Dot || left.len() != 3 || left != right || !has_no_other_use {
            return None;
        }
        let component = left.iter().position(|&lane| lane == part)?;
        let vector = self.vector(self.values(left), Modifying::Allowed);
        let whole = self.graph.make(Kind::Normalize, &vector);
        Some(self.graph.make(Kind::Component(component as u8), &[whole]))
    }

    pub(super) fn sample(&mut self, sample: Sample, lanes: &[Lane]) -> Result<Source> {
        match sample.sampling {
            _ if self.profile.samplers() == 0 => return self.lacks("textures, which need vs_3_0"),
            Sampling::Level if self.profile.model != Model::V3_0 => {
                return self.lacks("sampling of a chosen mip level, which needs ps_3_0");
            }
            Sampling::Level => {}
            _ if !self.profile.is_pixel() => return self.lacks("sampling but of a chosen mip level, as by tex2Dlod"),
            Sampling::Gradients if !self.profile.has_derivatives() => {
                return self.lacks("sampling by gradients, which needs ps_2_a or ps_3_0");
            }
            _ => {}
        }
        let vectors = if sample.sampling == Sampling::Gradients { 3 } else { 1 };
        let least = if sample.dimension == Dimension::default() { 2 } else { 3 };
        let mut operands = Vec::new();
        for lanes in lanes.chunks(lanes.len() / vectors) {
            let mut sources = self.values(lanes);
            sources.resize(sources.len().max(least), sources[0]);
            operands.extend(self.vector(sources, Modifying::Forbidden));
        }
        Ok(self.graph.make(Kind::Sample(sample), &operands))
    }

    pub(super) fn kill(&mut self, lanes: &[Lane]) {
        let mut sources = self.values(lanes);
        sources.resize(4, sources[sources.len() - 1]);
        let sources = self.vector(sources, Modifying::Forbidden);
        self.graph.push(Kind::Kill, &sources);
    }

    pub(super) fn output(&mut self, semantic: Semantic, lanes: &[Lane]) {
        let mut sources = self.values(lanes);
        let width = match sources.len() {
            _ if is_scalar_output(self.profile, semantic) => 1,
            _ if self.profile.is_pixel() || semantic == Semantic::POSITION => 4,
            given => given.min(4),
        };
        while sources.len() < width {
            sources.push(self.graph.literal(f32::from(sources.len() == 3)));
        }
        sources.truncate(width);
        let is_given = |source: &Source| !matches!(self.graph.bank(source.id), Bank::Computed(_));
        let modifying = if sources.iter().all(is_given) { Modifying::Allowed } else { Modifying::Forbidden };
        let sources = self.vector(sources, modifying);
        self.graph.push(Kind::Output(semantic), &sources);
    }
}
