//! Gathers nodes into registers, and those of a register into instructions.
//!
//! Nodes that share a register are a home. Alike nodes become one instruction only if they can share a home and so can
//! each of their operands, so that no copy is ever needed for it. There are three passes:
//!
//! 1. From the inputs on, alike nodes that read different components of the same registers. These are the source's vectors.
//! 2. From the outputs back, whatever an instruction reads from one register, and then what those read in turn.
//! 3. From the inputs on again, any alike nodes that are left and near each other.

use std::collections::BinaryHeap;

use arrayvec::ArrayVec;
use d3d9_wgpu_sys::*;
use rustc_hash::FxHashMap;

use super::forms::{Form, Padding};
use super::graph::{Bank, ByNode, Graph, Id, Kind, Modifiers, Source};
use super::groups::Groups;
use super::place::Block;
use crate::profile::Profile;

/// How far apart, in nodes, the first and third passes look. One instruction for two keeps a result for that long.
const NEARBY: u32 = 128;

pub struct Vectors {
    pub groups: Groups,
    /// For each group of componentwise nodes.
    pub forms: ByNode<Option<Form>>,
    /// Each node's home, which goes by one of its members.
    homes: ByNode<Id>,
    residents: ByNode<ArrayVec<Id, 4>>,
}

impl Vectors {
    /// As [`Graph::bank`], with one [`Bank::Computed`] for all of a home.
    pub fn bank(&self, graph: &Graph, id: Id) -> Bank {
        match graph.bank(id) {
            Bank::Computed(id) => Bank::Computed(self.homes[id]),
            given => given,
        }
    }
}

/// Nodes that had best be in one register. The latest come first, so that all of a node's readers are heard before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Demand {
    latest: Id,
    width: usize,
    nodes: ArrayVec<Id, 4>,
}

/// What alike nodes have in common.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    kind: Kind,
    saturates: bool,
    block: Option<Block>,
    operands: ArrayVec<(Option<Bank>, Modifiers), 3>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    SourceVectors,
    Leftovers,
}

struct Vectorizer<'a> {
    graph: &'a Graph,
    blocks: &'a ByNode<Option<Block>>,
    padding: Padding,
    vectors: Vectors,
    demands: BinaryHeap<Demand>,
    /// The homes that an unfinished attempt has changed, with their former residents.
    undo: Vec<(Id, ArrayVec<Id, 4>)>,
    /// How wide a demand has been passed on from each node to its operands.
    passed_on: ByNode<usize>,
}

pub fn vectorize(graph: &Graph, blocks: &ByNode<Option<Block>>, padding: Padding, profile: Profile) -> Vectors {
    let vectors = Vectors {
        groups: Groups::new(graph, blocks),
        forms: graph.table(|id| blocks[id].and_then(|_| Form::of(graph, id))),
        homes: graph.table(|id| id),
        residents: graph.table(|id| ArrayVec::from_iter([id])),
    };
    let passed_on = graph.table(|_| 0);
    let mut vectorizer =
        Vectorizer { graph, blocks, padding, vectors, demands: BinaryHeap::new(), undo: Vec::new(), passed_on };
    vectorizer.join_alike(Pass::SourceVectors);
    for id in graph.ids().filter(|&id| blocks[id].is_some()) {
        for vector in graph.nodes[id].vectors() {
            vectorizer.demand(vector);
        }
        vectorizer.demand_operands(id);
    }
    vectorizer.meet_demands();
    if profile.has_any_swizzle() {
        vectorizer.join_alike(Pass::Leftovers);
        vectorizer.meet_demands();
    }
    vectorizer.vectors
}

impl Vectorizer<'_> {
    fn bank(&self, id: Id) -> Bank {
        self.vectors.bank(self.graph, id)
    }

    /// Whether two nodes are in one register, or could be put in one. That lasts only after [`Self::keep`].
    fn share_register(&mut self, first: Id, second: Id) -> bool {
        let (home, other) = match (self.bank(first), self.bank(second)) {
            (first, second) if first == second => return true,
            (Bank::Computed(home), Bank::Computed(other)) => (home, other),
            _ => return false,
        };
        let Vectors { homes, residents, .. } = &mut self.vectors;
        let is_fixed = [first, second].iter().any(|&id| self.graph.fixed_component(id).is_some());
        if is_fixed || residents[home].len() + residents[other].len() > 4 {
            return false;
        }
        self.undo.extend([home, other].map(|home| (home, residents[home].clone())));
        for resident in residents[other].take() {
            homes[resident] = home;
            residents[home].push(resident);
        }
        true
    }

    fn keep(&mut self) {
        self.undo.clear();
    }

    fn take_back(&mut self) {
        while let Some((home, residents)) = self.undo.pop() {
            for &resident in &residents {
                self.vectors.homes[resident] = home;
            }
            self.vectors.residents[home] = residents;
        }
    }

    /// Makes one instruction of the groups of two nodes, if that needs no copy.
    fn join(&mut self, first: Id, second: Id) -> bool {
        let first = self.vectors.groups.leader(first);
        let second = self.vectors.groups.leader(second);
        let (Some(own), Some(other)) = (&self.vectors.forms[first], &self.vectors.forms[second]) else { return false };
        let width = own.columns[0].len() + other.columns[0].len();
        if first == second || width > 4 || own.saturates != other.saturates || self.blocks[first] != self.blocks[second]
        {
            return false;
        }
        let was_crowded = own.crowds_constants(self.graph) || other.crowds_constants(self.graph);
        let own = own.clone();
        let other = other.clone();
        let mut opcodes = vec![own.opcode, other.opcode, D3DSIO_MUL, D3DSIO_MAD];
        opcodes.dedup();
        for opcode in opcodes {
            let is_padded = opcode != own.opcode || opcode != other.opcode;
            for left in own.variants(opcode, &other, self.graph, self.padding) {
                for right in other.variants(opcode, &own, self.graph, self.padding) {
                    let form = left.joined(&right);
                    let fits = !(is_padded && !was_crowded && form.crowds_constants(self.graph))
                        && self.share_register(first, second)
                        && left.columns.iter().zip(&right.columns).all(|(left, right)| {
                            left[0].modifiers == right[0].modifiers && self.share_register(left[0].id, right[0].id)
                        });
                    if fits && self.vectors.groups.join(first, second) {
                        self.keep();
                        self.vectors.forms[first] = Some(form);
                        self.vectors.forms[second] = None;
                        return true;
                    }
                    self.take_back();
                    if fits {
                        return false;
                    }
                }
            }
        }
        false
    }

    fn demand(&mut self, sources: &[Source]) {
        let mut nodes: ArrayVec<Id, 4> = ArrayVec::new();
        for id in sources.iter().map(|source| self.graph.storage(source.id)) {
            if !self.graph.nodes[id].is_given() && self.graph.fixed_component(id).is_none() && !nodes.contains(&id) {
                nodes.push(id);
            }
        }
        if let Some(&latest) = nodes.iter().max().filter(|_| nodes.len() > 1) {
            self.demands.push(Demand { latest, width: nodes.len(), nodes });
        }
    }

    /// Demands each source of the instruction that `leader` leads, unless that was done at its present width.
    fn demand_operands(&mut self, leader: Id) {
        let Some(form) = &self.vectors.forms[leader] else { return };
        let width = form.columns[0].len();
        if width > self.passed_on[leader].max(1) {
            self.passed_on[leader] = width;
            for column in form.columns.clone() {
                self.demand(&column);
            }
        }
    }

    fn meet_demands(&mut self) {
        while let Some(Demand { nodes, .. }) = self.demands.pop() {
            let pairs = || (1..nodes.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
            for [first, second] in pairs() {
                self.join(nodes[first], nodes[second]);
            }
            for [first, second] in pairs() {
                self.share_register(nodes[first], nodes[second]);
            }
            self.keep();
            for &id in &nodes {
                self.demand_operands(self.vectors.groups.leader(id));
            }
            self.demand_copied(&nodes);
        }
    }

    /// What is copied into merges or a loop's variables can be computed in place only if it is laid out as they are.
    fn demand_copied(&mut self, nodes: &[Id]) {
        let copied: ArrayVec<Id, 4> =
            nodes.iter().copied().filter(|&id| self.graph.copied_into(id).is_some()).collect();
        if copied.iter().all(|&id| self.passed_on[id] >= copied.len()) {
            return;
        }
        for way in 0..2 {
            let sources: ArrayVec<Source, 4> =
                copied.iter().filter_map(|&id| Some(self.graph.copied_into(id)?[way])).collect();
            self.demand(&sources);
        }
        for &id in &copied {
            self.passed_on[id] = self.passed_on[id].max(copied.len());
        }
    }

    /// Whether each source of the two groups together would be one value or all different ones, and some the latter.
    fn continues_vector(&self, leader: Id, id: Id) -> bool {
        let (Some(form), Some(added)) = (&self.vectors.forms[leader], &self.vectors.forms[id]) else { return false };
        let mut has_vector = false;
        for (column, added) in form.columns.iter().zip(&added.columns) {
            let repeats = column.iter().filter(|&&source| source == added[0]).count();
            if self.graph.constant(added[0]).is_none() && repeats < column.len() {
                if repeats > 0 || column.len() > 1 && column[0] == column[1] {
                    return false;
                }
                has_vector = true;
            }
        }
        has_vector
    }

    /// An operand's register. In the last pass, those that have one to themselves count as alike, since they can share.
    fn likeness_of(&self, id: Id, pass: Pass) -> Option<Bank> {
        let bank = self.bank(id);
        let is_alone = matches!(bank, Bank::Computed(home) if self.vectors.residents[home].len() == 1)
            && self.graph.fixed_component(id).is_none();
        (pass == Pass::SourceVectors || !is_alone).then_some(bank)
    }

    fn join_alike(&mut self, pass: Pass) {
        let graph = self.graph;
        let mut latest: FxHashMap<Likeness, Id> = FxHashMap::default();
        for id in graph.ids().filter(|&id| self.blocks[id].is_some()) {
            let describe = |sources: &[Source]| {
                sources.iter().map(|source| (self.likeness_of(source.id, pass), source.modifiers)).collect()
            };
            let kind = graph.nodes[id].kind;
            let likeness = match (kind, &self.vectors.forms[id]) {
                // A copy is there to be in another register.
                (Kind::Componentwise(D3DSIO_MOV), _) if !graph.nodes[id].saturates => continue,
                (_, Some(form)) => {
                    let firsts: ArrayVec<Source, 3> = form.columns.iter().map(|column| column[0]).collect();
                    let kind = Kind::Componentwise(form.opcode);
                    Likeness { kind, saturates: form.saturates, block: self.blocks[id], operands: describe(&firsts) }
                }
                (Kind::Merge { branch, index }, _) => {
                    let arms = graph.branches[branch].merges[index].arms;
                    let is_literal = arms.iter().all(|&arm| graph.constant(arm).is_some());
                    if is_literal && pass == Pass::SourceVectors {
                        continue;
                    }
                    Likeness { kind: Kind::Branch(branch), saturates: false, block: None, operands: describe(&arms) }
                }
                _ => continue,
            };
            let earlier = latest.entry(likeness).or_insert(id);
            let leader = self.vectors.groups.leader(*earlier);
            let is_joined = match kind {
                _ if leader == id => true,
                Kind::Merge { .. } => self.share_register(leader, id),
                _ if self.vectors.groups.distance(leader, id) > NEARBY => false,
                _ => (pass == Pass::Leftovers || self.continues_vector(leader, id)) && self.join(leader, id),
            };
            self.keep();
            if !is_joined {
                *earlier = id;
            } else if pass == Pass::Leftovers {
                self.demand_operands(leader);
            }
        }
    }
}
