//! Which virtual keys are down. Windows keeps that twice: as it is now, and as it was at the message being handled, so
//! that a program that lags still sees the Shift that went with a click.

use super::keys::MODIFIERS;
use crate::edge::Global;

pub static NOW: Global<KeyStates> = Global::new(KeyStates::new());
pub static AT_MESSAGE: Global<KeyStates> = Global::new(KeyStates::new());

#[derive(Clone, Copy)]
pub struct KeyChange {
    pub virtual_key: u32,
    pub is_down: bool,
    /// Whether Caps Lock and Num Lock are on, which they may have been since before the program started.
    pub locks: Option<[(u32, bool); 2]>,
}

#[derive(Clone, Copy)]
struct KeyState {
    is_down: bool,
    /// Each press turns it over.
    is_toggled: bool,
    /// Since the program last asked.
    was_pressed: bool,
}

pub struct KeyStates([KeyState; 256]);

impl KeyStates {
    const fn new() -> Self {
        Self([KeyState { is_down: false, is_toggled: false, was_pressed: false }; 256])
    }

    fn set(&mut self, virtual_key: u32, is_down: bool) {
        let key = &mut self.0[virtual_key as usize];
        key.is_toggled ^= is_down && !key.is_down;
        key.was_pressed |= is_down;
        key.is_down = is_down;
    }

    pub fn apply(&mut self, change: KeyChange) {
        self.set(change.virtual_key, change.is_down);
        if let Some((modifier, sides)) = MODIFIERS.iter().find(|(_, sides)| sides.contains(&change.virtual_key)) {
            self.set(*modifier, sides.iter().any(|side| self.is_down(*side)));
        }
        for (lock, is_on) in change.locks.into_iter().flatten() {
            self.0[lock as usize].is_toggled = is_on;
        }
    }

    pub fn is_down(&self, virtual_key: u32) -> bool {
        self.0.get(virtual_key as usize).is_some_and(|key| key.is_down)
    }

    /// The high bit while it is down, and the low bit while it is toggled.
    pub fn state(&self, virtual_key: u32) -> u8 {
        self.0.get(virtual_key as usize).map_or(0, |key| u8::from(key.is_down) << 7 | u8::from(key.is_toggled))
    }

    /// Whether it has been pressed since this was last asked.
    pub fn take_press(&mut self, virtual_key: u32) -> bool {
        self.0.get_mut(virtual_key as usize).is_some_and(|key| std::mem::take(&mut key.was_pressed))
    }
}
