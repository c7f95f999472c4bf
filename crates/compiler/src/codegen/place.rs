//! Finds the block that each node is computed in: the innermost one that holds all its readers.
//!
//! So an arm computes only what it alone needs. Two things move outward from there. What is the same in every turn
//! leaves its loop, and what takes differences between neighbouring pixels leaves the branches that those may not share.

use arrayvec::ArrayVec;
use d3d9_wgpu_sys::*;

use super::graph::{ByNode, Condition, Graph, Id, Kind, Source};
use super::{TOO_COMPLEX, refusal};
use crate::diagnostic::Result;

/// How deeply Direct3D lets loops nest.
const MAX_LOOP_DEPTH: usize = 4;

/// The loops whose turn a value depends on.
type LoopSet = ArrayVec<usize, MAX_LOOP_DEPTH>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Main,
    Arm {
        branch: usize,
        arm: usize,
    },
    /// The part of a loop before its first test.
    Head(usize),
    /// The rest of the loop, which counts as inside the head.
    Body(usize),
}

/// Where a branch or a loop is.
#[derive(Clone, Copy)]
struct Site {
    block: Block,
    depth: usize,
}

struct Placer<'a> {
    graph: &'a Graph,
    blocks: ByNode<Option<Block>>,
    branches: Vec<Site>,
    loops: Vec<Site>,
}

/// `None` for a node that nothing reads.
pub fn place(graph: &Graph) -> Result<ByNode<Option<Block>>> {
    let varies_with = loop_sets(graph)?;
    let unknown = Site { block: Block::Main, depth: 0 };
    let mut placer = Placer {
        graph,
        blocks: graph.table(|id| matches!(graph.nodes[id].kind, Kind::Output(_) | Kind::Kill).then_some(Block::Main)),
        branches: vec![unknown; graph.branches.len()],
        loops: vec![unknown; graph.loops.len()],
    };
    for id in graph.ids().rev() {
        if let Some(block) = placer.blocks[id] {
            placer.settle(id, block, &varies_with[id]);
        }
    }
    Ok(placer.blocks)
}

fn loop_sets(graph: &Graph) -> Result<ByNode<LoopSet>> {
    let mut sets = graph.table(|_| LoopSet::new());
    for id in graph.ids().filter(|_| !graph.loops.is_empty()) {
        let node = &graph.nodes[id];
        let mut set = LoopSet::new();
        if let Kind::Carried { repetition, .. } = node.kind {
            set.push(repetition);
        }
        for &repetition in node.operands.iter().flat_map(|operand| &sets[operand.id]) {
            if node.kind != Kind::Loop(repetition) && !set.contains(&repetition) && set.try_push(repetition).is_err() {
                return Err(refusal(TOO_COMPLEX, format!("loops nest more than {MAX_LOOP_DEPTH} deep")));
            }
        }
        sets[id] = set;
    }
    Ok(sets)
}

impl Placer<'_> {
    /// The block around this one, with its depth.
    fn outside(&self, block: Block) -> Option<Site> {
        match block {
            Block::Main => None,
            Block::Arm { branch, .. } => Some(self.branches[branch]),
            Block::Head(repetition) => Some(self.loops[repetition]),
            Block::Body(repetition) => {
                Some(Site { block: Block::Head(repetition), depth: self.loops[repetition].depth + 1 })
            }
        }
    }

    fn depth(&self, block: Block) -> usize {
        self.outside(block).map_or(0, |site| site.depth + 1)
    }

    fn read_in(&mut self, reader: Block, sources: &[Source]) {
        for source in sources {
            let mut block = reader;
            let mut other = self.blocks[source.id].unwrap_or(block);
            while other != block {
                let deeper = if self.depth(other) > self.depth(block) { &mut other } else { &mut block };
                *deeper = self.outside(*deeper).map_or(Block::Main, |site| site.block);
            }
            self.blocks[source.id] = Some(block);
        }
    }

    fn needs_neighbours(&self, id: Id) -> bool {
        let node = &self.graph.nodes[id];
        match node.kind {
            Kind::Componentwise(D3DSIO_DSX | D3DSIO_DSY) => true,
            Kind::Sample(sample) => sample.sampling.takes_derivatives(),
            _ => false,
        }
    }

    /// Moves a node outward from the block that holds its readers, and notes where its operands are read.
    fn settle(&mut self, id: Id, mut block: Block, varies_with: &LoopSet) {
        let graph = self.graph;
        let mut inner = block;
        while let Some(site) = self.outside(inner) {
            match inner {
                Block::Head(repetition) | Block::Body(repetition) if varies_with.contains(&repetition) => break,
                Block::Head(_) => block = site.block,
                Block::Arm { branch, .. }
                    if self.needs_neighbours(id)
                        && matches!(graph.branches[branch].condition, Condition::Compare { .. }) =>
                {
                    block = site.block;
                }
                _ => {}
            }
            inner = site.block;
        }
        self.blocks[id] = Some(block);
        let site = Site { block, depth: self.depth(block) };
        match graph.nodes[id].kind {
            Kind::Branch(branch) => {
                self.branches[branch] = site;
                self.read_in(block, graph.branches[branch].condition.operands());
                for merge in &graph.branches[branch].merges {
                    self.read_in(Block::Arm { branch, arm: 0 }, &merge.arms[..1]);
                    self.read_in(Block::Arm { branch, arm: 1 }, &merge.arms[1..]);
                }
            }
            Kind::Loop(index) => {
                self.loops[index] = site;
                let repetition = &graph.loops[index];
                for condition in &repetition.leaves_at_top {
                    self.read_in(Block::Head(index), condition.operands());
                }
                for condition in &repetition.leaves_at_bottom {
                    self.read_in(Block::Body(index), condition.operands());
                }
                for variable in &repetition.variables {
                    self.read_in(block, &[variable.initial]);
                    self.read_in(Block::Head(index), &[variable.carried.into()]);
                    self.read_in(Block::Body(index), &[variable.next]);
                }
            }
            _ => self.read_in(block, &graph.nodes[id].operands),
        }
    }
}
