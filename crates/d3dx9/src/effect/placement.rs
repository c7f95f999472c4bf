//! Copying a parameter into the registers where a constant table wants it.
//!
//! A parameter's numbers are packed, and a matrix goes row by row. In registers each row, column, element and member
//! starts a new one. Which number goes where is worked out once, so that a copy is a plain list of moves.

use std::cell::Cell;
use std::rc::Rc;

use d3d9_wgpu_compiler::constant_table::{BaseType, Class, Constant, RegisterSet, Type};
use d3d9_wgpu_compiler::effect::Declaration;
use d3d9_wgpu_sys::E_FAIL;
use d3d9_wgpu_sys::error::{Error, Result};

use super::parameter::Parameter;
use super::storage::{Storage, number};

/// The most numbers that an effect's shaders and expressions may hold and move, all together.
const MAX_NUMBERS: usize = 1 << 24;

/// Bounds the work and memory of linking, since a small file can name a large parameter many times.
#[derive(Default)]
pub struct Allowance {
    spent: usize,
}

impl Allowance {
    pub fn spend(&mut self, numbers: usize) -> Result {
        self.spent = self.spent.saturating_add(numbers);
        if self.spent > MAX_NUMBERS {
            let reason = format_args!("the effect's constants come to more than the limit of {MAX_NUMBERS} numbers");
            return Err(Error::new(E_FAIL, reason));
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Move {
    /// Which of the storage's numbers.
    from: u32,
    /// Which word, counted from register 0.
    to: u32,
}

pub struct Placement {
    pub storage: Rc<Storage>,
    floats: Vec<Move>,
    integers: Vec<Move>,
    booleans: Vec<Move>,
}

struct Walk<'a> {
    placement: Placement,
    set: RegisterSet,
    /// The first register that the constant does not have.
    end: u32,
    allowance: &'a mut Allowance,
}

impl Walk<'_> {
    /// The two types are the same unless the file is damaged. What only one of them has is left out.
    fn visit(&mut self, ty: &Type, register: u32, declaration: &Declaration, count: usize, first: usize) -> Result {
        let registers = ty.element_registers(self.set);
        let numbers = declaration.element_extent().numbers;
        self.allowance.spend(1)?;
        for element in 0..count.min(ty.elements.max(1).into()) {
            let mut register = register.saturating_add(registers.saturating_mul(element as u32));
            let mut first = first + element * numbers;
            if register >= self.end || numbers == 0 {
                break;
            }
            if !matches!(ty.class, Class::Object | Class::Struct) && declaration.base.is_numeric() {
                self.leaf(ty, register, declaration, first)?;
            }
            for (member, declaration) in ty.members.iter().zip(&declaration.members) {
                self.visit(&member.ty, register, declaration, declaration.count(), first)?;
                register = register.saturating_add(member.ty.registers(self.set));
                first += declaration.extent().numbers;
            }
        }
        Ok(())
    }

    fn leaf(&mut self, ty: &Type, register: u32, declaration: &Declaration, first: usize) -> Result {
        let rows = declaration.rows.min(ty.rows.into());
        let columns = declaration.columns.min(ty.columns.into());
        let by_columns = ty.class == Class::MatrixColumns;
        let words = self.set.words() as u32;
        let stride = if self.set == RegisterSet::Bool { if by_columns { rows } else { columns } } else { words };
        let moves = match declaration.base {
            BaseType::Float => &mut self.placement.floats,
            BaseType::Int => &mut self.placement.integers,
            _ => &mut self.placement.booleans,
        };
        for row in 0..rows {
            for column in 0..columns {
                let to = register * words + if by_columns { column * stride + row } else { row * stride + column };
                if to < self.end * words {
                    moves.push(Move { from: first as u32 + row * declaration.columns + column, to });
                }
            }
        }
        self.allowance.spend((rows * columns) as usize)
    }
}

impl Placement {
    pub fn new(constant: &Constant, parameter: &Parameter, allowance: &mut Allowance) -> Result<Self> {
        let storage = parameter.storage.clone();
        let placement = Self { storage, floats: Vec::new(), integers: Vec::new(), booleans: Vec::new() };
        let first = u32::from(constant.register_index);
        let end = first + u32::from(constant.register_count);
        let mut walk = Walk { placement, set: constant.register_set, end, allowance };
        walk.visit(&constant.ty, first, &parameter.declaration, parameter.elements.max(1), parameter.start.numbers)?;
        Ok(walk.placement)
    }

    /// Gives `put` each word's position and value.
    #[inline]
    pub fn for_each(&self, mut put: impl FnMut(usize, f64)) {
        let lists =
            [(BaseType::Float, &self.floats), (BaseType::Int, &self.integers), (BaseType::Bool, &self.booleans)];
        for (base, moves) in lists {
            for &Move { from, to } in moves {
                put(to as usize, number(base, self.storage.numbers[from as usize].get()));
            }
        }
    }

    /// `words` are the registers of a set, from the first on.
    #[inline]
    pub fn copy(&self, set: RegisterSet, words: &[Cell<u32>]) {
        if set == RegisterSet::Float4 && self.integers.is_empty() && self.booleans.is_empty() {
            let numbers = &*self.storage.numbers;
            for &Move { from, to } in &self.floats {
                words[to as usize].set(numbers[from as usize].get());
            }
        } else {
            self.convert(set, words);
        }
    }

    #[inline(never)]
    fn convert(&self, set: RegisterSet, words: &[Cell<u32>]) {
        self.for_each(|to, value| words[to].set(register_word(set, value)));
    }
}

/// A number as a register of `set` holds it.
#[inline]
pub fn register_word(set: RegisterSet, value: f64) -> u32 {
    match set {
        RegisterSet::Float4 => (value as f32).to_bits(),
        RegisterSet::Int4 => (value.round() as i32).cast_unsigned(),
        RegisterSet::Bool | RegisterSet::Sampler => u32::from(value != 0.0),
    }
}
