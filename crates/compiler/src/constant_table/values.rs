//! From the numbers that a setter is given to a constant's registers.
//!
//! Any setter may be used on any constant. Its numbers are taken row by row, converted to the constant's type, and
//! written an element at a time, for as many whole elements as they suffice for. Nothing is allocated.

use d3d9_wgpu_sys::error::Result;

use super::tree::{Node, Tree};
use super::{BaseType, Class, RegisterSet};

/// Where values go: a device, or a texture shader's memory.
pub trait Registers {
    /// `words` fill whole registers.
    fn write(&mut self, set: RegisterSet, first: u32, words: &[u32]) -> Result;
}

/// The type of the given numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Bool,
    Int,
    Float,
    /// That of whatever they are for.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Loose,
    /// Four numbers are a vector, or a row of a matrix.
    Vectors,
    /// Sixteen numbers are a matrix, or four vectors.
    Matrices,
    /// Matrices that were given by pointers.
    Scattered,
    Transposed,
}

pub struct Values<Read> {
    pub number: Number,
    pub grouping: Grouping,
    /// Of numbers, vectors or matrices.
    pub count: usize,
    /// Gives a number by its index, which is within `count`, but for one case: a column-major matrix takes a vector for
    /// each row, while D3DX counts one for each column.
    pub read: Read,
}

/// How far apart the given numbers of a constant's elements lie.
#[derive(Clone, Copy)]
struct Layout {
    row_stride: usize,
    element_stride: usize,
    /// How much of the count an element uses up, in numbers.
    element_cost: usize,
}

impl Layout {
    fn packed(node: &Node) -> Self {
        let size = usize::from(node.rows) * usize::from(node.columns);
        Self { row_stride: node.columns.into(), element_stride: size, element_cost: size }
    }

    fn of(node: &Node, grouping: Grouping) -> Self {
        let padded = |element_stride, element_cost| Self { row_stride: 4, element_stride, element_cost };
        let rows = usize::from(node.rows);
        match (node.class, grouping) {
            (Class::Scalar | Class::Struct | Class::Object, _) | (_, Grouping::Loose) => Self::packed(node),
            (Class::MatrixColumns, Grouping::Vectors) => padded(4 * rows, 4 * usize::from(node.columns)),
            (Class::Vector, _) | (_, Grouping::Vectors) => padded(4 * rows, 4 * rows),
            _ => padded(16, 16),
        }
    }
}

/// Collects neighbouring registers, so that an array takes few calls.
struct Batch<'a, Target> {
    target: &'a mut Target,
    set: RegisterSet,
    first: u32,
    next: u32,
    words: arrayvec::ArrayVec<u32, 256>,
}

impl<Target: Registers> Batch<'_, Target> {
    #[inline]
    fn push(&mut self, register: u32, words: [u32; 4]) -> Result {
        if register != self.next || self.words.is_full() {
            self.flush()?;
            self.first = register;
        }
        self.next = register + 1;
        if self.set == RegisterSet::Bool {
            self.words.push(words[0])
        } else {
            self.words.extend(words)
        }
        Ok(())
    }

    fn flush(&mut self) -> Result {
        if !self.words.is_empty() {
            self.target.write(self.set, self.first, &self.words)?;
            self.words.clear();
        }
        Ok(())
    }
}

#[inline]
fn convert(word: u32, from: Number, to: Number) -> u32 {
    match (from, to) {
        (Number::Float, Number::Int) => (f32::from_bits(word) as i32).cast_unsigned(),
        (Number::Float, Number::Bool) => (f32::from_bits(word) != 0.0).into(),
        (Number::Int, Number::Float) => (word.cast_signed() as f32).to_bits(),
        (Number::Bool, Number::Float) => f32::from(word != 0).to_bits(),
        (Number::Int, Number::Bool) | (Number::Bool, Number::Int) => (word != 0).into(),
        _ => word,
    }
}

impl<Read: Fn(usize) -> u32> Values<Read> {
    /// Sets a node of the tree, in each register set that it is in. A sampler takes no values.
    #[inline]
    pub fn store(&self, tree: &Tree, node: usize, target: &mut impl Registers) -> Result {
        for node in tree.with_twins(node).map(|twin| &tree.nodes[twin]) {
            let first = node.registers.start;
            let mut batch = Batch { target, set: node.register_set, first, next: first, words: Default::default() };
            if node.register_set != RegisterSet::Sampler {
                self.store_elements(tree, node, &mut batch)?;
            }
            batch.flush()?;
        }
        Ok(())
    }

    fn store_elements(&self, tree: &Tree, node: &Node, batch: &mut Batch<impl Registers>) -> Result {
        let layout = Layout::of(node, self.grouping);
        let given = self.count.saturating_mul(match self.grouping {
            Grouping::Loose => 1,
            Grouping::Vectors => 4,
            Grouping::Matrices | Grouping::Scattered | Grouping::Transposed => 16,
        });
        let elements = if node.is_array() { &tree.nodes[node.children.clone()] } else { std::slice::from_ref(node) };
        let whole = given.checked_div(layout.element_cost).unwrap_or(0);
        for (index, element) in elements.iter().take(whole).enumerate() {
            let start = index * layout.element_stride;
            if node.class == Class::Struct {
                // D3DX puts every element of an array of structs in the registers of the first.
                self.store_struct(tree, &elements[0], start..start + layout.element_stride, batch)?;
            } else {
                self.store_leaf(element, |row, column| self.at(start + row * layout.row_stride + column), batch)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn at(&self, index: usize) -> u32 {
        let mirrored = index & !15 | (index & 3) << 2 | index >> 2 & 3;
        (self.read)(if self.grouping == Grouping::Transposed { mirrored } else { index })
    }

    /// The members take the numbers one after another, however those are grouped.
    fn store_struct(
        &self,
        tree: &Tree,
        node: &Node,
        mut numbers: std::ops::Range<usize>,
        batch: &mut Batch<impl Registers>,
    ) -> Result {
        let mut first_member = None;
        tree.for_each_leaf(node, &mut |leaf| {
            let first_member: &Node = first_member.get_or_insert(leaf);
            let start = numbers.start;
            numbers.start += leaf.numbers();
            let number = |row, column| {
                let index = start + row * usize::from(leaf.columns) + column;
                // Where D3DX copies the matrices first, it copies only as much of each as the first member has.
                let is_copied = index % 16 / 4 < first_member.rows.into() && index % 4 < first_member.columns.into();
                let copies = matches!(self.grouping, Grouping::Scattered | Grouping::Transposed);
                let is_lost = copies && leaf.register_set != RegisterSet::Bool && !is_copied;
                if index < numbers.end && !is_lost { self.at(index) } else { 0 }
            };
            self.store_leaf(leaf, number, batch)
        })
    }

    /// Sets a scalar, a vector or a matrix from the number of each row and column.
    #[inline]
    fn store_leaf(
        &self,
        leaf: &Node,
        number: impl Fn(usize, usize) -> u32,
        batch: &mut Batch<impl Registers>,
    ) -> Result {
        let declared = match leaf.base {
            BaseType::Bool => Number::Bool,
            BaseType::Int => Number::Int,
            BaseType::Float => Number::Float,
            _ => return Ok(()),
        };
        // A line is what a register holds: a row or a column.
        let by_columns = leaf.class == Class::MatrixColumns;
        let line_count = usize::from(if by_columns { leaf.columns } else { leaf.rows });
        let line_length = usize::from(if by_columns { leaf.rows } else { leaf.columns });
        let value = |line, place| {
            let word = if by_columns { number(place, line) } else { number(line, place) };
            convert(word, self.number, declared)
        };

        let registers = leaf.registers.clone();
        if leaf.register_set == RegisterSet::Bool {
            for (register, index) in registers.zip(0..line_count * line_length) {
                batch.push(register, [value(index / line_length, index % line_length), 0, 0, 0])?;
            }
            return Ok(());
        }
        // An integer register is a loop's count, start and step.
        let is_integer = leaf.register_set == RegisterSet::Int4;
        let stored = if is_integer { Number::Int } else { Number::Float };
        for (register, line) in registers.zip(0..line_count) {
            let mut words = [0, 0, is_integer.into(), 0];
            for (place, word) in words.iter_mut().enumerate().take(line_length) {
                *word = convert(value(line, place), declared, stored);
            }
            batch.push(register, words)?;
        }
        Ok(())
    }
}
