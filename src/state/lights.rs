//! Lights, which may have any 32-bit index.

use std::collections::{BTreeMap, BTreeSet};

use d3d9_wgpu_data::change::update;

use super::{Dirty, MAX_ACTIVE_LIGHTS, State};
use crate::error::{Result, invalid};
use crate::sys::*;

const MAX_LIGHTS: usize = 65_536;

#[derive(Default)]
pub struct Lights {
    defined: BTreeMap<u32, D3DLIGHT9>,
    enabled: BTreeSet<u32>,
    /// Copies of the lights that shine, so that a draw looks nothing up.
    active: Vec<(u32, D3DLIGHT9)>,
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

impl Lights {
    /// The enabled lights in order of index. Any past the eighth stay dark.
    pub fn active(&self) -> impl ExactSizeIterator<Item = &D3DLIGHT9> + Clone {
        self.active.iter().map(|(_, light)| light)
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
}

impl State {
    pub fn set_light(&mut self, index: u32, light: &D3DLIGHT9) {
        *self.lights.entry(index) = *light;
        if let Some((_, active)) = self.lights.active.iter_mut().find(|(active, _)| *active == index) {
            let retyped = active.Type != light.Type;
            let changed = update(active, *light);
            self.raise(retyped, Dirty::PROGRAM);
            self.raise(changed, Dirty::LIGHTING);
        }
    }

    pub fn enable_light(&mut self, index: u32, enable: bool) {
        self.lights.entry(index);
        let Lights { defined, enabled, active } = &mut self.lights;
        if if enable { enabled.insert(index) } else { enabled.remove(&index) } {
            active.clear();
            active.extend(enabled.iter().take(MAX_ACTIVE_LIGHTS).map(|index| (*index, defined[index])));
            self.dirty |= Dirty::PROGRAM | Dirty::LIGHTING;
        }
    }
}
