//! A constant table with each element and member spelled out, so that any of them can be named, described and set.

use std::ffi::{CStr, CString};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::*;

/// How many constants, elements and members a table may have in all.
pub const MAX_NODES: usize = 1 << 17;

/// A constant, or an element or member of one.
#[derive(Clone, Debug)]
pub struct Node {
    /// An element has its array's name.
    pub name: Arc<CStr>,
    pub register_set: RegisterSet,
    /// Without those that the shader leaves unused.
    pub registers: Range<u32>,
    pub class: Class,
    pub base: BaseType,
    pub rows: u16,
    pub columns: u16,
    pub elements: u16,
    pub members: u16,
    /// The offset of its default in the table's bytes.
    pub default: Option<usize>,
    /// The indices of its elements if it has several, else of its members.
    pub children: Range<usize>,
    /// The same variable in another register set.
    pub twin: Option<usize>,
}

impl Node {
    pub fn is_array(&self) -> bool {
        self.elements > 1
    }

    /// How many numbers it has in all.
    pub fn numbers(&self) -> usize {
        (usize::from(self.rows) * usize::from(self.columns)).saturating_mul(self.elements.into())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The first are the table's constants, in its order.
    pub nodes: Vec<Node>,
    constant_count: usize,
    /// The first constant of each name.
    by_name: FxHashMap<Box<[u8]>, usize>,
}

fn c_name(name: &str) -> Arc<CStr> {
    CString::new(name).unwrap_or_default().into()
}

impl Tree {
    pub fn new(table: &ConstantTable, offsets: &Offsets) -> Result<Self, Damaged> {
        let mut tree = Self { constant_count: table.constants.len(), ..Self::default() };
        for (constant, &default) in table.constants.iter().zip(&offsets.defaults) {
            let first = u32::from(constant.register_index);
            let registers = first..first + u32::from(constant.register_count);
            tree.nodes.push(node(c_name(&constant.name), &constant.ty, constant.register_set, registers, default));
        }
        let mut names = FxHashMap::default();
        for (index, constant) in table.constants.iter().enumerate() {
            tree.add_children(index, &constant.ty, &mut names)?;
            tree.add_variable(index);
        }
        Ok(tree)
    }

    fn add_variable(&mut self, index: usize) {
        let first = *self.by_name.entry(self.nodes[index].name.to_bytes().into()).or_insert(index);
        let last = self.with_twins(first).last().unwrap_or(first);
        if self.with_twins(first).all(|twin| self.nodes[twin].register_set != self.nodes[index].register_set) {
            self.pair(last, index);
        }
    }

    fn pair(&mut self, first: usize, second: usize) {
        self.nodes[first].twin = Some(second);
        for (first, second) in self.nodes[first].children.clone().zip(self.nodes[second].children.clone()) {
            self.pair(first, second);
        }
    }

    /// `names` lets the elements of an array share their members' names.
    fn add_children(
        &mut self,
        index: usize,
        ty: &Type,
        names: &mut FxHashMap<*const Member, Arc<CStr>>,
    ) -> Result<(), Damaged> {
        let parent = self.nodes[index].clone();
        let set = parent.register_set;
        let count = usize::from(if parent.is_array() { parent.elements } else { parent.members });
        let children = self.nodes.len()..self.nodes.len() + count;
        if children.end > MAX_NODES {
            return Err(Damaged { offset: 0, reason: "it has more than 131,072 elements and members" });
        }
        self.nodes[index].children = children.clone();

        let mut passed = 0_u32;
        let mut next = |name, ty: &Type, size: u32| {
            let register = |offset| parent.registers.start.saturating_add(offset).min(parent.registers.end);
            let default =
                parent.default.and_then(|start| start.checked_add((passed as usize).checked_mul(4 * set.words())?));
            let start = register(passed);
            passed = passed.saturating_add(size);
            node(name, ty, set, start..register(passed), default)
        };
        if parent.is_array() {
            let size = ty.element_registers(set);
            self.nodes.extend(children.clone().map(|_| Node { elements: 1, ..next(parent.name.clone(), ty, size) }));
            return children.into_iter().try_for_each(|element| self.add_children(element, ty, names));
        }
        for member in &ty.members {
            let name = names.entry(member).or_insert_with(|| c_name(&member.name));
            self.nodes.push(next(name.clone(), &member.ty, member.ty.registers(set)));
        }
        children.zip(&ty.members).try_for_each(|(child, member)| self.add_children(child, &member.ty, names))
    }

    /// The table's own constants.
    pub fn constants(&self) -> &[Node] {
        &self.nodes[..self.constant_count]
    }

    /// Visits the scalars, vectors, matrices and samplers in a node, in order.
    pub fn for_each_leaf<'a, E>(
        &'a self,
        node: &'a Node,
        visit: &mut impl FnMut(&'a Node) -> Result<(), E>,
    ) -> Result<(), E> {
        if node.children.is_empty() && node.class != Class::Struct {
            return visit(node);
        }
        self.nodes[node.children.clone()].iter().try_for_each(|child| self.for_each_leaf(child, visit))
    }

    /// A node, and the same in each other register set.
    pub fn with_twins(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.nodes[index].twin)
    }

    /// What is no array is its own only element.
    pub fn element(&self, array: usize, index: usize) -> Option<usize> {
        let node = &self.nodes[array];
        if node.is_array() { node.children.clone().nth(index) } else { (index == 0).then_some(array) }
    }

    /// The indices of the members, which for an array are those of its first element.
    pub fn members(&self, parent: usize) -> Range<usize> {
        self.element(parent, 0).map_or(0..0, |element| self.nodes[element].children.clone())
    }

    /// Follows a path such as `lights[2].color`, from a struct or else from the top.
    pub fn find(&self, parent: Option<usize>, path: &[u8]) -> Option<usize> {
        let (name, mut rest) = split_name(path);
        let mut found = match parent {
            Some(parent) if name.is_empty() && rest.starts_with(b"[") => parent,
            Some(parent) => self.member(parent, name)?,
            None => *self.by_name.get(name)?,
        };
        while let Some((separator, after)) = rest.split_first() {
            let (word, after) = split_name(after);
            (found, rest) = match (separator, after) {
                (b'.', _) => (self.member(found, word)?, after),
                (b'[', [b']', after @ ..]) => {
                    (self.element(found, str::from_utf8(word).ok()?.parse().ok()?)?, after.trim_ascii_start())
                }
                _ => return None,
            };
        }
        Some(found)
    }

    fn member(&self, parent: usize, name: &[u8]) -> Option<usize> {
        self.members(parent).find(|&member| self.nodes[member].name.to_bytes() == name)
    }
}

fn split_name(path: &[u8]) -> (&[u8], &[u8]) {
    let (name, rest) =
        path.split_at(path.iter().position(|byte| matches!(byte, b'.' | b'[' | b']')).unwrap_or(path.len()));
    (name.trim_ascii(), rest)
}

fn node(name: Arc<CStr>, ty: &Type, register_set: RegisterSet, registers: Range<u32>, default: Option<usize>) -> Node {
    Node {
        name,
        register_set,
        registers,
        class: ty.class,
        base: ty.base,
        rows: ty.rows,
        columns: ty.columns,
        elements: ty.elements,
        members: ty.members.len() as u16,
        default,
        children: 0..0,
        twin: None,
    }
}
