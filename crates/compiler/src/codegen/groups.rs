//! Groups of nodes that are one instruction, and an order in which the groups can run.
//!
//! Two groups can be joined only if neither needs the other's result, however indirectly. Each group has a rank in a
//! valid order, so only what ranks between the two has to be searched, and then only that is ranked anew. This is
//! Pearce and Kelly's way to keep a topological order.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::graph::{ByNode, Graph, Id};
use super::place::Block;

/// How many edges a search follows before it leaves two groups apart, which keeps the time linear.
const SEARCH_LIMIT: usize = 400;

/// A group goes by its first member.
pub struct Groups {
    leaders: ByNode<Id>,
    /// Empty for a node that leads no group.
    members: ByNode<ArrayVec<Id, 4>>,
    ranks: ByNode<u32>,
    /// This and the next leave out literals, inputs and plain uniforms, which are always there.
    operands: ByNode<Vec<Id>>,
    readers: ByNode<Vec<Id>>,
}

impl Groups {
    /// One for each node that has a block.
    pub fn new(graph: &Graph, blocks: &ByNode<Option<Block>>) -> Self {
        let is_ordered =
            |id: Id| blocks[id].is_some() && !(graph.nodes[id].is_given() && graph.nodes[id].operands.is_empty());
        let mut operands = graph.table(|_| Vec::new());
        let mut readers = graph.table(|_| Vec::new());
        for id in graph.ids().filter(|&id| is_ordered(id)) {
            for operand in graph.nodes[id].operands.iter().filter(|operand| is_ordered(operand.id)) {
                if readers[operand.id].last() != Some(&id) {
                    readers[operand.id].push(id);
                    operands[id].push(operand.id);
                }
            }
        }
        let members = graph.table(|id| is_ordered(id).then_some(id).into_iter().collect());
        Self { leaders: graph.table(|id| id), members, ranks: graph.table(Id::number), operands, readers }
    }

    pub fn leader(&self, id: Id) -> Id {
        self.leaders[id]
    }

    pub fn members(&self, leader: Id) -> &[Id] {
        &self.members[leader]
    }

    pub fn distance(&self, first: Id, second: Id) -> u32 {
        self.ranks[first].abs_diff(self.ranks[second])
    }

    /// The groups at the other end of a group's `edges`, once for each edge.
    fn neighbours<'a>(&'a self, leader: Id, edges: &'a ByNode<Vec<Id>>) -> impl Iterator<Item = Id> + 'a {
        self.members[leader].iter().flat_map(move |&member| &edges[member]).map(|&id| self.leaders[id])
    }

    /// What is reached from `start` and ranks between it and `end`, in order. `None` if `end` may be reached.
    fn between(&self, start: Id, end: Id, edges: &ByNode<Vec<Id>>) -> Option<Vec<Id>> {
        let span = self.ranks[start].min(self.ranks[end])..self.ranks[start].max(self.ranks[end]);
        let mut found = Vec::new();
        let mut visited = 0;
        let mut steps = 0;
        let mut group = start;
        loop {
            for next in self.neighbours(group, edges) {
                steps += 1;
                if next == end || steps > SEARCH_LIMIT {
                    return None;
                }
                if span.contains(&self.ranks[next]) && !found.contains(&next) {
                    found.push(next);
                }
            }
            let Some(&next) = found.get(visited) else { break };
            group = next;
            visited += 1;
        }
        found.sort_by_key(|&group| self.ranks[group]);
        Some(found)
    }

    /// Adds the members of `second` to `first`, unless one of them has to run before the other.
    pub fn join(&mut self, first: Id, second: Id) -> bool {
        let [early, late] = if self.ranks[first] < self.ranks[second] { [first, second] } else { [second, first] };
        let Some(after) = self.between(early, late, &self.readers) else { return false };
        let Some(before) = self.between(late, early, &self.operands) else { return false };
        let moved = || before.iter().chain([&second, &first]).chain(&after);
        let mut ranks: Vec<u32> = moved().map(|&group| self.ranks[group]).collect();
        ranks.sort_unstable();
        for (&group, rank) in moved().zip(ranks) {
            self.ranks[group] = rank;
        }
        for member in self.members[second].take() {
            self.leaders[member] = first;
            self.members[first].push(member);
        }
        true
    }

    /// Every group, about as the source has them.
    pub fn source_order(&self, graph: &Graph) -> Vec<Id> {
        let mut order: Vec<Id> = graph.ids().filter(|&id| !self.members[id].is_empty()).collect();
        order.sort_by_key(|&group| self.ranks[group]);
        order
    }

    /// Every group, in an order that tends to need fewer registers.
    ///
    /// A result is computed only when something is waiting for it, except that whatever is the last to read a value runs
    /// as soon as it can.
    pub fn thrifty_order(&self, graph: &Graph) -> Vec<Id> {
        let groups = self.source_order(graph);
        let mut heights = graph.table(|_| 0u32);
        let mut waiting_for = graph.table(|_| 0usize);
        let mut unread = graph.table(|id| self.neighbours(id, &self.readers).count());
        for &group in &groups {
            heights[group] =
                self.neighbours(group, &self.operands).map(|operand| heights[operand] + 1).max().unwrap_or(0);
            waiting_for[group] = self.neighbours(group, &self.operands).count();
        }
        let mut is_done = graph.table(|_| false);
        let mut order = Vec::new();
        let mut wanted: Vec<Id> = groups.iter().rev().copied().filter(|&group| unread[group] == 0).collect();
        while let Some(group) = wanted.pop() {
            if is_done[group] {
                continue;
            }
            if waiting_for[group] > 0 {
                let mut operands: Vec<Id> = self.neighbours(group, &self.operands).filter(|&id| !is_done[id]).collect();
                operands.sort_by_key(|&operand| (heights[operand], Reverse(operand)));
                wanted.push(group);
                wanted.extend(operands);
                continue;
            }
            is_done[group] = true;
            order.push(group);
            for operand in self.neighbours(group, &self.operands) {
                unread[operand] -= 1;
            }
            for reader in self.neighbours(group, &self.readers) {
                waiting_for[reader] -= 1;
            }
            let nearly_read = self
                .neighbours(group, &self.operands)
                .filter(|&operand| (1..=MAX_PLAIN_EDGES).contains(&unread[operand]));
            for reader in nearly_read.chain([group]).flat_map(|value| self.neighbours(value, &self.readers)) {
                let operands = || self.neighbours(reader, &self.operands).take(MAX_PLAIN_EDGES);
                let reads_last = |operand: Id| unread[operand] <= operands().filter(|&other| other == operand).count();
                if !is_done[reader] && waiting_for[reader] == 0 && operands().any(reads_last) {
                    wanted.push(reader);
                }
            }
        }
        order
    }
}

/// The most operands of a group that is no branch or loop.
const MAX_PLAIN_EDGES: usize = 12;
