//! The states that are numbers in arrays: render states, texture stage states and sampler states.
//!
//! Direct3D 9 stopped growing before GPUs did, so drivers took some values as commands. Each is four letters, in the
//! place of a number that no program would set.

use d3d9_wgpu_data::change::update;

use super::{Dirty, State, tables};
use crate::format::four_cc;
use crate::sys::*;

// In `D3DRS_POINTSIZE`.
pub(super) const AMD_COVERAGE_ON: u32 = four_cc(b"A2M1");
pub(super) const AMD_COVERAGE_OFF: u32 = four_cc(b"A2M0");
const AMD_INSTANCING: u32 = four_cc(b"INST");
// In `D3DSAMP_MIPMAPLODBIAS`.
const AMD_FETCH4_ON: u32 = four_cc(b"GET4");
const AMD_FETCH4_OFF: u32 = four_cc(b"GET1");
// In `D3DRS_ADAPTIVETESS_Y`.
const NVIDIA_COVERAGE_ON: u32 = four_cc(b"ATOC");

impl State {
    #[inline]
    pub fn render(&self, kind: D3DRENDERSTATETYPE) -> u32 {
        self.render[kind as usize]
    }

    #[inline]
    pub fn render_flag(&self, kind: D3DRENDERSTATETYPE) -> bool {
        self.render(kind) != 0
    }

    #[inline]
    pub fn render_float(&self, kind: D3DRENDERSTATETYPE) -> f32 {
        f32::from_bits(self.render(kind))
    }

    #[inline]
    pub fn stage(&self, stage: usize, kind: D3DTEXTURESTAGESTATETYPE) -> u32 {
        self.stages[stage][kind as usize]
    }

    #[inline]
    pub fn sampler(&self, slot: usize, kind: D3DSAMPLERSTATETYPE) -> u32 {
        self.samplers[slot][kind as usize]
    }

    /// `D3DSAMP_MIPMAPLODBIAS`, or 0 if that holds no bias.
    #[inline]
    pub fn lod_bias(&self, slot: usize) -> f32 {
        match self.sampler(slot, D3DSAMP_MIPMAPLODBIAS) {
            AMD_FETCH4_ON | AMD_FETCH4_OFF => 0.0,
            bits if f32::from_bits(bits).is_finite() => f32::from_bits(bits),
            _ => 0.0,
        }
    }

    #[inline]
    pub fn asks_for_fetch4(&self, slot: usize) -> bool {
        self.fetch4_samplers >> slot & 1 != 0
    }

    #[inline]
    pub fn wraps_coordinates(&self) -> bool {
        self.wrapping_sets != 0
    }

    /// `D3DRS_WRAPn` for a set of texture coordinates, or 0 if there is no such set.
    pub fn wrap_flags(&self, set: u32) -> u32 {
        match set {
            0..8 => self.render(D3DRS_WRAP0 + set),
            8..16 => self.render(D3DRS_WRAP8 + set - 8),
            _ => 0,
        }
    }

    /// Whether either vendor's switch asks for it. It acts only on a multisampled target.
    pub fn alpha_to_coverage(&self) -> bool {
        self.amd_coverage
            || self.render(D3DRS_ADAPTIVETESS_Y) == NVIDIA_COVERAGE_ON && self.render_flag(D3DRS_ALPHATESTENABLE)
    }

    #[inline]
    pub fn set_render(&mut self, kind: u8, value: u32) {
        let index = usize::from(kind);
        if self.render[index] == value {
            return;
        }
        match (kind.into(), value) {
            (D3DRS_POINTSIZE, AMD_COVERAGE_ON | AMD_COVERAGE_OFF) => {
                return self.set_amd_coverage(value == AMD_COVERAGE_ON);
            }
            (D3DRS_POINTSIZE, AMD_INSTANCING) => return,
            (kind @ D3DRS_WRAP0..=D3DRS_WRAP7, _) => self.note_wrapping(kind - D3DRS_WRAP0, value),
            (kind @ D3DRS_WRAP8..=D3DRS_WRAP15, _) => self.note_wrapping(kind - D3DRS_WRAP8 + 8, value),
            _ => {}
        }
        self.render[index] = value;
        self.dirty |= tables::RENDER.raises[index];
    }

    pub(super) fn set_amd_coverage(&mut self, is_on: bool) {
        let changed = update(&mut self.amd_coverage, is_on);
        self.raise(changed, Dirty::PIPELINE);
    }

    fn note_wrapping(&mut self, set: u32, flags: u32) {
        self.wrapping_sets &= !(1 << set);
        self.wrapping_sets |= u16::from(flags != 0) << set;
    }

    #[inline]
    pub fn set_stage(&mut self, stage: usize, kind: usize, value: u32) {
        if update(&mut self.stages[stage][kind], value) {
            self.dirty |= tables::STAGE.raises[kind];
        }
    }

    #[inline]
    pub fn set_sampler(&mut self, slot: usize, kind: usize, value: u32) {
        if update(&mut self.samplers[slot][kind], value) {
            self.dirty |= tables::SAMPLER.raises[kind];
            // Fetch4 stays as it is until the other command comes, whatever bias is set between them.
            match (kind as u32, value) {
                (D3DSAMP_MIPMAPLODBIAS, AMD_FETCH4_ON) => self.fetch4_samplers |= 1 << slot,
                (D3DSAMP_MIPMAPLODBIAS, AMD_FETCH4_OFF) => self.fetch4_samplers &= !(1 << slot),
                _ => {}
            }
        }
    }
}
