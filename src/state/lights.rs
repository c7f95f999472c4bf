//! Lights, which may have any 32-bit index.
//!
//! An application may define and enable any number. Only the first few of the enabled ones shine: the active lights.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use d3d9_wgpu_data::change::update;

use super::{Dirty, MAX_ACTIVE_LIGHTS, SOFTWARE_ACTIVE_LIGHTS, State};
use crate::error::{Result, invalid};
use crate::shader::fixed::LightKind;
use crate::sys::*;

const MAX_LIGHTS: usize = 65_536;

#[derive(Default)]
pub struct Lights {
    defined: BTreeMap<u32, D3DLIGHT9>,
    enabled: BTreeSet<u32>,
    /// In order of kind, and then of index.
    active: Vec<ActiveLight>,
    /// How many of each kind are active.
    active_counts: [u8; 3],
    has_software_limit: bool,
}

struct ActiveLight {
    index: u32,
    kind: LightKind,
    /// A copy, so that a draw looks nothing up.
    light: D3DLIGHT9,
}

/// What a light is when it is enabled before it is set.
fn default_light() -> D3DLIGHT9 {
    D3DLIGHT9 {
        Type: D3DLIGHT_DIRECTIONAL,
        Diffuse: D3DCOLORVALUE { r: 1.0, g: 1.0, b: 1.0, a: 0.0 },
        Direction: D3DVECTOR { x: 0.0, y: 0.0, z: 1.0 },
        ..Default::default()
    }
}

fn kind(light: &D3DLIGHT9) -> Option<LightKind> {
    match light.Type {
        D3DLIGHT_DIRECTIONAL => Some(LightKind::Directional),
        D3DLIGHT_POINT => Some(LightKind::Point),
        D3DLIGHT_SPOT => Some(LightKind::Spot),
        // Need for Speed: Most Wanted switches a light off by giving it no type.
        _ => None,
    }
}

impl Lights {
    /// One of the lights that [`Self::active_counts`] counts.
    #[inline]
    pub fn active(&self, position: usize) -> &D3DLIGHT9 {
        &self.active[position].light
    }

    /// By [`LightKind`].
    pub fn active_counts(&self) -> [u8; 3] {
        self.active_counts
    }

    pub fn get(&self, index: u32) -> Option<&D3DLIGHT9> {
        self.defined.get(&index)
    }

    pub fn is_enabled(&self, index: u32) -> bool {
        self.enabled.contains(&index)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (u32, &D3DLIGHT9)> {
        self.defined.iter().map(|(index, light)| (*index, light))
    }

    /// Makes sure that `index` names a light.
    pub fn define(&mut self, index: u32) -> Result {
        if self.defined.len() >= MAX_LIGHTS && !self.defined.contains_key(&index) {
            return Err(invalid!("Index {index} is a new light, and the device has its limit of {MAX_LIGHTS}"));
        }
        self.entry(index);
        Ok(())
    }

    fn entry(&mut self, index: u32) -> &mut D3DLIGHT9 {
        self.defined.entry(index).or_insert_with(default_light)
    }

    fn choose_active(&mut self) {
        let limit = if self.has_software_limit { SOFTWARE_ACTIVE_LIGHTS } else { MAX_ACTIVE_LIGHTS };
        let shining = self.enabled.iter().filter_map(|&index| {
            let light = self.defined[&index];
            Some(ActiveLight { index, kind: kind(&light)?, light })
        });
        self.active.clear();
        self.active.extend(shining.take(limit));
        self.active.sort_by_key(|active| active.kind);
        self.active_counts = [0; 3];
        for active in &self.active {
            self.active_counts[active.kind as usize] += 1;
        }
    }
}

impl State {
    pub fn set_light(&mut self, index: u32, light: &D3DLIGHT9) {
        let old = mem::replace(self.lights.entry(index), *light);
        if old.Type != light.Type && self.lights.is_enabled(index) {
            self.choose_active_lights();
        } else if let Some(active) = self.lights.active.iter_mut().find(|active| active.index == index)
            && update(&mut active.light, *light)
        {
            self.dirty |= Dirty::LIGHTING;
        }
    }

    pub fn enable_light(&mut self, index: u32, enable: bool) {
        self.lights.entry(index);
        let changed = if enable { self.lights.enabled.insert(index) } else { self.lights.enabled.remove(&index) };
        if changed {
            self.choose_active_lights();
        }
    }

    /// Software vertex processing has more active lights.
    pub fn set_light_limit(&mut self, is_software: bool) {
        if update(&mut self.lights.has_software_limit, is_software) {
            self.choose_active_lights();
        }
    }

    fn choose_active_lights(&mut self) {
        self.lights.choose_active();
        self.dirty |= Dirty::PROGRAM | Dirty::LIGHTING;
    }
}
