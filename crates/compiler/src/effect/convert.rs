//! Turning the numbers that a state was given into what the device takes for it.
//!
//! Any value is first seen as registers of four lanes, which is how an expression gives it: a vector is one register,
//! and a matrix has one for each column. Four floats make a `D3DCOLOR`, and an integer makes four floats.

use super::Declaration;
use super::states::{Form, StateKind, Target};
use crate::constant_table::{BaseType, Class, RegisterSet};

/// The shape of a value as registers.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub base: BaseType,
    /// More than 4 in a list of numbers, which then fills one register after another.
    pub lanes: usize,
    /// The registers of each element.
    pub columns: usize,
    pub elements: usize,
}

/// Where red, green, blue and alpha are in a `D3DCOLOR`.
const CHANNEL_SHIFTS: [u32; 4] = [16, 8, 0, 24];

impl Grid {
    pub fn new(declaration: &Declaration, elements: usize) -> Self {
        let is_matrix = matches!(declaration.class, Class::MatrixRows | Class::MatrixColumns);
        let lanes = if is_matrix { declaration.rows } else { declaration.columns } as usize;
        let columns = if is_matrix { declaration.columns } else { declaration.rows } as usize;
        Self { base: declaration.base, lanes, columns, elements }
    }

    /// A list in braces.
    pub fn list(base: BaseType, length: usize) -> Self {
        Self { base, lanes: length, columns: 1, elements: 1 }
    }

    pub fn count(self) -> usize {
        self.lanes.saturating_mul(self.columns).saturating_mul(self.elements)
    }

    pub fn registers(self) -> usize {
        if self.lanes > 4 { self.count().div_ceil(4) } else { self.columns.saturating_mul(self.elements) }
    }

    /// Which of the value's packed numbers is in a lane, counted over all the registers.
    pub fn packed(self, position: usize) -> Option<usize> {
        if self.lanes > 4 {
            return (position < self.count()).then_some(position);
        }
        let register = position / 4;
        let lane = position % 4;
        (register < self.registers() && lane < self.lanes)
            .then(|| (register / self.columns * self.lanes + lane) * self.columns + register % self.columns)
    }

    /// How many words [`Self::word`] has for a state.
    pub fn words(self, kind: &StateKind) -> usize {
        match (kind.form, kind.target) {
            (Form::FloatColor, _) => 4,
            (Form::Point, _) => 3,
            (Form::Matrix, _) => 16,
            (_, Target::Constants(_, RegisterSet::Bool)) => self.count(),
            (Form::Registers, _) => self.registers().saturating_mul(4),
            _ => 1,
        }
    }

    /// One word of the state's value. `lane` gives the number in a lane, and 0 where there is none.
    #[inline]
    pub fn word(self, kind: &StateKind, index: usize, lane: impl Fn(usize) -> f64) -> u32 {
        let float = |value: f64| (value as f32).to_bits();
        let integer = |value: f64| value as i64 as u32;
        match (kind.form, kind.target) {
            (Form::Bool | Form::Integer(_) | Form::Color, _) if self.count() >= 3 => {
                let byte = |channel| (lane(channel).clamp(0.0, 1.0) * 255.0).round() as u32;
                (0..4).map(|channel| byte(channel) << CHANNEL_SHIFTS[channel]).sum()
            }
            (Form::Bool | Form::Integer(_) | Form::Color, _) => integer(lane(0)),
            (Form::FloatColor, _) if self.base == BaseType::Int && self.count() == 1 => {
                float(f64::from(integer(lane(0)) >> CHANNEL_SHIFTS[index] & 0xff) / 255.0)
            }
            (Form::Matrix, _) => float(lane(index % 4 * 4 + index / 4)),
            (_, Target::Constants(_, RegisterSet::Bool)) => {
                let lanes = self.lanes.min(4);
                u32::from(lane(index / lanes * 4 + index % lanes) != 0.0)
            }
            (_, Target::Constants(_, RegisterSet::Int4)) => integer(lane(index)),
            _ => float(lane(index)),
        }
    }
}
