//! A texture, and a sampler with its states, as they are tied to an effect's parameters.

use std::rc::Rc;

use super::choice::Choice;
use super::numbers::Numbers;
use super::output::Output;
use super::storage::{Held, NEVER, Storage, Time};

/// Which object of which parameter is the texture. `None` is `NULL`.
pub type TextureSource = Choice<Option<(Rc<Storage>, usize)>>;

#[inline]
pub fn send_texture(source: &TextureSource, output: &mut Output, sampler: u32, since: Time) {
    match source.choose(output, since) {
        Some((Some((storage, index)), since)) if storage.changed() > since => {
            if let Held::Texture(texture) = storage.object(*index) {
                output.texture(sampler, texture.as_ref());
            }
        }
        Some((None, NEVER)) => output.texture(sampler, None),
        _ => {}
    }
}

#[derive(Default)]
pub struct Sampler {
    /// The parameter that it is, if any.
    pub owner: Option<Rc<Storage>>,
    /// Without one, the device keeps the texture that it has.
    pub texture: Option<TextureSource>,
    pub constant_states: Vec<Numbers>,
    pub computed_states: Vec<Numbers>,
}

impl Sampler {
    #[inline]
    pub fn send(&self, output: &mut Output, sampler: u32, since: Time) {
        self.send_texture(output, sampler, since);
        self.send_states(output, sampler, since);
    }

    #[inline]
    pub fn send_texture(&self, output: &mut Output, sampler: u32, since: Time) {
        if let Some(texture) = &self.texture {
            send_texture(texture, output, sampler, since);
        }
    }

    #[inline]
    pub fn send_states(&self, output: &mut Output, sampler: u32, since: Time) {
        let constant_states = if since == NEVER { &self.constant_states[..] } else { &[] };
        for state in constant_states {
            output.numbers(state.kind.target, sampler, state.words());
        }
        for state in self.computed_states.iter().filter(|state| state.changed() > since) {
            output.numbers(state.kind.target, sampler, state.words());
        }
    }

    pub fn reads(&self, storage: &Storage) -> bool {
        self.owner.as_deref().is_some_and(|owner| std::ptr::eq(owner, storage))
            || self.texture.as_ref().is_some_and(|texture| texture.reads(storage))
            || self.computed_states.iter().any(|state| state.reads(storage))
    }
}
