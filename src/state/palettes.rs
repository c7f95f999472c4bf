//! The colour tables of paletted textures.
//!
//! A palette belongs to the device and not to a texture: every paletted texture of a draw takes the selected one.

use std::collections::BTreeMap;

use super::{Dirty, State};
use crate::format::Palette;

#[derive(Default)]
pub struct Palettes {
    defined: BTreeMap<u16, Box<Palette>>,
    selected: u16,
}

impl Palettes {
    pub fn get(&self, number: u16) -> Option<&Palette> {
        self.defined.get(&number).map(Box::as_ref)
    }

    pub fn selected(&self) -> u16 {
        self.selected
    }

    /// The palette that draws use, if it has been given entries.
    pub fn current(&self) -> Option<&Palette> {
        self.get(self.selected)
    }
}

impl State {
    pub fn set_palette(&mut self, number: u16, entries: &Palette) {
        if self.palettes.get(number) != Some(entries) {
            self.palettes.defined.insert(number, Box::new(*entries));
            self.raise(number == self.palettes.selected, Dirty::TEXTURES);
        }
    }

    pub fn select_palette(&mut self, number: u16) {
        self.raise(number != self.palettes.selected, Dirty::TEXTURES);
        self.palettes.selected = number;
    }
}
