//! Setting and getting a parameter as a type that need not be its own.
//!
//! Numbers convert as in C. A colour converts too: an integer that is set on or got from a float vector is a
//! `D3DCOLOR`, and so is an `int` that is set or got as a vector. A vector always has four floats and a matrix sixteen,
//! of which a smaller parameter takes the upper left.

use std::array;

use d3d9_wgpu_compiler::constant_table::{BaseType, Class};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::invalid;

use super::blocks::Recorder;
use super::parameter::Parameter;

pub type Matrix = [[f32; 4]; 4];

/// How the caller's matrix lies in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Rows,
    Transposed,
}

#[inline]
fn convert(bits: u32, from: BaseType, to: BaseType) -> u32 {
    match (from, to) {
        (BaseType::Float, BaseType::Bool) => u32::from(f32::from_bits(bits) != 0.0),
        (_, BaseType::Bool) => u32::from(bits != 0),
        (BaseType::Float, BaseType::Int) => (f32::from_bits(bits) as i32).cast_unsigned(),
        (BaseType::Bool | BaseType::Int, BaseType::Float) => (bits.cast_signed() as f32).to_bits(),
        _ => bits,
    }
}

/// Where red, green, blue and alpha are in a `D3DCOLOR`.
const CHANNEL_SHIFTS: [u32; 4] = [16, 8, 0, 24];

pub fn pack_color(color: [f32; 4]) -> u32 {
    color.iter().zip(CHANNEL_SHIFTS).map(|(channel, shift)| ((channel.clamp(0.0, 1.0) * 255.0) as u32) << shift).sum()
}

pub fn unpack_color(color: u32) -> [f32; 4] {
    CHANNEL_SHIFTS.map(|shift| f32::from((color >> shift) as u8) * (1.0 / 255.0))
}

impl Parameter {
    #[cold]
    pub fn is_not(&self, what: &str) -> Error {
        invalid!("the parameter {self} is not {what}")
    }

    #[inline]
    fn require(&self, holds: bool, what: &str) -> Result {
        if holds { Ok(()) } else { Err(self.is_not(what)) }
    }

    #[inline]
    fn is_one_number(&self) -> bool {
        self.elements == 0 && self.declaration.base.is_numeric() && self.extent.numbers == 1
    }

    fn is_float_color(&self) -> bool {
        let declaration = &self.declaration;
        let is_a_line = declaration.class == Class::Vector || declaration.columns == 1;
        self.elements == 0 && declaration.base == BaseType::Float && is_a_line && self.extent.numbers >= 3
    }

    #[inline]
    fn is_integer_color(&self) -> bool {
        self.declaration.base == BaseType::Int && self.is_one_number()
    }

    #[inline]
    fn is_one_vector(&self) -> bool {
        self.elements == 0 && matches!(self.declaration.class, Class::Scalar | Class::Vector)
    }

    #[inline]
    fn has_matrices(&self) -> bool {
        matches!(self.declaration.class, Class::MatrixRows | Class::MatrixColumns)
    }

    /// Sets the first `count` numbers from those of the type `from`.
    #[inline(always)]
    fn set_first(&self, recorder: &Recorder, count: usize, from: BaseType, bits: impl Fn(usize) -> u32) {
        let range = self.start.numbers..self.start.numbers + count;
        match (from, self.declaration.base) {
            (BaseType::Float, BaseType::Float) => recorder.set_numbers(&self.storage, range, bits),
            (_, to) => recorder.set_numbers(&self.storage, range, |position| convert(bits(position), from, to)),
        }
    }

    #[inline]
    fn get(&self, position: usize, to: BaseType) -> u32 {
        convert(self.numbers()[position].get(), self.declaration.base, to)
    }

    fn float(&self, position: usize) -> f32 {
        f32::from_bits(self.get(position, BaseType::Float))
    }

    /// Setting the number that it already has is no change, and `CommitChanges` sends nothing for it.
    #[inline]
    pub fn set_scalar(&self, recorder: &Recorder, from: BaseType, bits: u32) -> Result {
        if from == BaseType::Int && self.is_float_color() {
            let color = unpack_color(bits);
            self.set_first(recorder, self.extent.numbers, BaseType::Float, |channel| color[channel].to_bits());
            return Ok(());
        }
        self.require(self.is_one_number(), "one number")?;
        if recorder.is_recording() || self.numbers()[0].get() != convert(bits, from, self.declaration.base) {
            self.set_first(recorder, 1, from, |_| bits);
        }
        Ok(())
    }

    pub fn scalar(&self, to: BaseType) -> Result<u32> {
        if to == BaseType::Int && self.is_float_color() {
            return Ok(pack_color(self.floats(0, self.extent.numbers)));
        }
        self.require(self.is_one_number(), "one number")?;
        Ok(self.get(0, to))
    }

    /// How many of `count` numbers it has room for.
    pub fn array_length(&self, count: u32) -> Result<usize> {
        self.require(self.declaration.base.is_numeric(), "of numbers")?;
        Ok(self.extent.numbers.min(count as usize))
    }

    /// `count` is from [`Self::array_length`].
    pub fn set_array(&self, recorder: &Recorder, count: usize, from: BaseType, bits: impl Fn(usize) -> u32) {
        self.set_first(recorder, count, from, bits);
    }

    pub fn array(&self, to: BaseType) -> impl Iterator<Item = u32> {
        (0..self.extent.numbers).map(move |position| self.get(position, to))
    }

    /// `count` numbers from `first` on, and then zeros.
    fn floats(&self, first: usize, count: usize) -> [f32; 4] {
        array::from_fn(|lane| if lane < count { self.float(first + lane) } else { 0.0 })
    }

    #[inline]
    pub fn set_vector(&self, recorder: &Recorder, vector: [f32; 4]) -> Result {
        self.require(self.is_one_vector(), "one scalar or vector")?;
        if self.is_integer_color() {
            self.set_first(recorder, 1, BaseType::Int, |_| pack_color(vector));
        } else {
            self.set_first(recorder, self.extent.numbers.min(4), BaseType::Float, |lane| vector[lane].to_bits());
        }
        Ok(())
    }

    pub fn vector(&self) -> Result<[f32; 4]> {
        self.require(self.is_one_vector(), "one scalar or vector")?;
        Ok(if self.is_integer_color() { unpack_color(self.get(0, BaseType::Int)) } else { self.vector_element(0) })
    }

    pub fn require_vectors(&self, count: usize) -> Result {
        let has_them = self.declaration.class == Class::Vector && self.elements >= count.max(1);
        if has_them { Ok(()) } else { Err(self.is_not(&format!("an array of at least {count} vectors"))) }
    }

    pub fn set_vectors(&self, recorder: &Recorder, vectors: &[[f32; 4]]) {
        let flat = vectors.as_flattened();
        match self.declaration.columns as usize {
            4 => self.set_first(recorder, flat.len(), BaseType::Float, |position| flat[position].to_bits()),
            columns => self.set_first(recorder, vectors.len() * columns, BaseType::Float, |position| {
                vectors[position / columns][position % columns].to_bits()
            }),
        }
    }

    pub fn vector_element(&self, element: usize) -> [f32; 4] {
        let columns = self.declaration.columns as usize;
        self.floats(element * columns, columns)
    }

    #[inline]
    pub fn require_one_matrix(&self) -> Result {
        self.require(self.elements == 0 && self.has_matrices(), "one matrix")
    }

    pub fn require_matrices(&self, count: usize) -> Result {
        let has_them = self.has_matrices() && self.elements >= count;
        if has_them { Ok(()) } else { Err(self.is_not(&format!("an array of at least {count} matrices"))) }
    }

    #[inline(always)]
    pub fn set_matrix(&self, recorder: &Recorder, element: usize, matrix: &Matrix, order: Order) {
        let rows = self.declaration.rows as usize;
        let columns = self.declaration.columns as usize;
        let base = self.declaration.base;
        let start = self.start.numbers + element * rows * columns;
        let at = |row: usize, column: usize| match order {
            Order::Rows => matrix[row][column].to_bits(),
            Order::Transposed => matrix[column][row].to_bits(),
        };
        match (base, rows, columns) {
            (BaseType::Float, 4, 4) => recorder.set_numbers(&self.storage, start..start + 16, |n| at(n / 4, n % 4)),
            (BaseType::Float, 4, 3) => recorder.set_numbers(&self.storage, start..start + 12, |n| at(n / 3, n % 3)),
            _ => recorder.set_numbers(&self.storage, start..start + rows * columns, |n| {
                convert(at(n / columns, n % columns), BaseType::Float, base)
            }),
        }
    }

    pub fn matrix_element(&self, element: usize, order: Order) -> Matrix {
        let rows = self.declaration.rows as usize;
        let columns = self.declaration.columns as usize;
        let row = |row| self.floats((element * rows + row) * columns, if row < rows { columns } else { 0 });
        let matrix: Matrix = array::from_fn(row);
        match order {
            Order::Rows => matrix,
            Order::Transposed => array::from_fn(|column| matrix.map(|row| row[column])),
        }
    }

    /// `GetMatrixTranspose` also takes a vector, which it leaves in the first row.
    pub fn matrix(&self, order: Order) -> Result<Matrix> {
        if order == Order::Transposed && self.is_one_vector() {
            return Ok(self.matrix_element(0, Order::Rows));
        }
        self.require_one_matrix()?;
        Ok(self.matrix_element(0, order))
    }
}
