//! Gives each computed node a component of its home.
//!
//! A value goes where its readers want it, so that copies can vanish and `ps_2_0` needs no swizzle that it lacks. One
//! that nobody has a wish for goes where its own operands are.

use d3d9_wgpu_sys::*;

use super::graph::{Bank, ByNode, Graph, Id, Kind, Source};
use super::vectorize::Vectors;
use crate::instruction::Mask;
use crate::profile::Profile;

struct Assigner<'a> {
    graph: &'a Graph,
    vectors: &'a Vectors,
    components: ByNode<Option<u8>>,
    /// By home.
    taken: ByNode<Mask>,
    natural: ByNode<Option<u8>>,
}

/// `order` has every group, each after its operands.
pub fn assign(graph: &Graph, vectors: &Vectors, order: &[Id], profile: Profile) -> ByNode<u8> {
    let components = graph.table(|id| graph.fixed_component(id));
    let natural = natural_components(graph, vectors, order, profile);
    let mut assigner = Assigner { graph, vectors, components, taken: graph.table(|_| 0), natural };
    if profile.is_pixel_2() {
        for &id in order.iter().filter(|&&id| matches!(graph.nodes[id].kind, Kind::Sample(_))) {
            assigner.want_vectors(id);
        }
    }
    for &group in order.iter().rev() {
        assigner.visit(group);
    }
    graph.table(|id| assigner.components[graph.storage(id)].unwrap_or(0))
}

/// Where each node would need no swizzle on its operands.
fn natural_components(graph: &Graph, vectors: &Vectors, order: &[Id], profile: Profile) -> ByNode<Option<u8>> {
    let mut natural = graph.table(|id| graph.fixed_component(id));
    for &group in order {
        if let Some(sources) = graph.copied_into(group) {
            natural[group] = sources.iter().find_map(|source| natural[graph.storage(source.id)]);
        }
        let Some(form) = &vectors.forms[group] else { continue };
        let members = vectors.groups.members(group);
        let is_vector = |column: &[Source]| column.len() > 1 && column[0] != column[1];
        let guide =
            form.columns.iter().find(|column| is_vector(column) && natural[graph.storage(column[0].id)].is_some());
        for (&member, source) in members.iter().zip(guide.into_iter().flatten()) {
            natural[member] = natural[graph.storage(source.id)];
        }
        // The only single component that this writes is y.
        if profile.fixes_components(form.opcode) && members.len() == 1 {
            natural[group] = Some(1);
        }
    }
    natural
}

impl Assigner<'_> {
    /// Puts a node in a component, unless it has one or that is taken.
    fn want(&mut self, id: Id, component: u8) {
        let id = self.graph.storage(id);
        if let Bank::Computed(home) = self.vectors.bank(self.graph, id)
            && self.components[id].is_none()
            && self.taken[home] >> component & 1 == 0
        {
            self.components[id] = Some(component);
            self.taken[home] |= 1 << component;
        }
    }

    fn want_vectors(&mut self, id: Id) {
        for vector in self.graph.nodes[id].vectors() {
            for (component, source) in (0..).zip(vector) {
                self.want(source.id, component);
            }
        }
    }

    fn settle(&mut self, nodes: &[Id]) {
        for &id in nodes {
            if let Some(component) = self.natural[id] {
                self.want(id, component);
            }
        }
        for &id in nodes {
            (0..4).for_each(|component| self.want(id, component));
        }
    }

    /// Settles the nodes that a branch or a loop copies into, and wants the same of what it copies.
    fn settle_copies(&mut self, nodes: &[Id]) {
        self.settle(nodes);
        for &id in nodes {
            for source in self.graph.copied_into(id).into_iter().flatten() {
                self.want(source.id, self.components[id].unwrap_or(0));
            }
        }
    }

    fn visit(&mut self, group: Id) {
        let graph = self.graph;
        let members = self.vectors.groups.members(group);
        self.want_vectors(group);
        match graph.nodes[group].kind {
            Kind::Branch(branch) => {
                self.settle_copies(&graph.branches[branch].merges.iter().map(|merge| merge.result).collect::<Vec<_>>());
            }
            Kind::Loop(repetition) => {
                let variables = &graph.loops[repetition].variables;
                self.settle_copies(&variables.iter().map(|variable| variable.carried).collect::<Vec<_>>());
            }
            Kind::Componentwise(_) | Kind::Scalar(_) | Kind::Dot(_) => self.settle(members),
            _ => {}
        }
        let Some(form) = &self.vectors.forms[group] else { return };
        for column in &form.columns {
            if form.opcode == D3DSIO_MOV || column.iter().any(|&source| source != column[0]) {
                for (source, &member) in column.iter().zip(members) {
                    self.want(source.id, self.components[member].unwrap_or(0));
                }
            }
        }
    }
}
