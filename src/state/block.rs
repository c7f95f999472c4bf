//! State blocks: lists of settings, so that `Capture` and `Apply` cost only what a block holds.
//!
//! A block is either recorded from the `Set…` calls between `BeginStateBlock` and `EndStateBlock`, or created as one of
//! three fixed kinds. Which states it holds never changes afterwards; `Capture` only renews their values.

use std::cell::RefCell;
use std::collections::hash_map::Entry;

use glam::Mat4;
use rustc_hash::FxHashMap;

use super::setting::SettingId;
use super::tables::{self, Group};
use super::{Bank, CLIP_PLANES, SAMPLERS, STREAMS, Setting, Stage, State, TEXTURE_STAGES, Transform};
use crate::error::{Result, invalid};
use crate::sys::*;

#[derive(Default)]
pub struct StateBlock {
    settings: RefCell<Vec<Setting>>,
    /// Where each recorded piece of state is in `settings`, so that recording it again takes no more room.
    recorded: FxHashMap<SettingId, usize>,
}

impl StateBlock {
    /// A block of one of the three fixed kinds, with the values that `state` has now.
    pub fn new(kind: D3DSTATEBLOCKTYPE, state: &State) -> Result<Self> {
        if ![D3DSBT_ALL, D3DSBT_PIXELSTATE, D3DSBT_VERTEXSTATE].contains(&kind) {
            return Err(invalid!("Type {kind} is not a D3DSTATEBLOCKTYPE"));
        }
        let mut settings = Vec::new();
        add_numbered_states(&mut settings, kind);
        if Group::Pixel.is_in(kind) {
            add_shader_states(&mut settings, Stage::Pixel, state);
        }
        if Group::Vertex.is_in(kind) {
            add_shader_states(&mut settings, Stage::Vertex, state);
            add_vertex_states(&mut settings, state);
        }
        if Group::Neither.is_in(kind) {
            add_other_states(&mut settings);
        }
        for setting in &mut settings {
            setting.capture(state, true);
        }
        Ok(Self { settings: settings.into(), recorded: FxHashMap::default() })
    }

    #[cold]
    pub fn record(&mut self, setting: Setting) {
        let settings = self.settings.get_mut();
        match self.recorded.entry(setting.id()) {
            Entry::Occupied(position) => settings[*position.get()] = setting,
            Entry::Vacant(position) => {
                position.insert(settings.len());
                settings.push(setting);
            }
        }
    }

    pub fn capture(&self, state: &State) {
        // On Windows a created block keeps the stream offsets that it was created with (`test_state_management`).
        let with_offsets = !self.recorded.is_empty();
        for setting in self.settings.borrow_mut().iter_mut() {
            setting.capture(state, with_offsets);
        }
    }

    pub fn apply(&self, state: &mut State) {
        for setting in self.settings.borrow().iter() {
            setting.apply(state);
        }
    }
}

// These list what the fixed kinds hold. The values are placeholders until the block captures.

fn add_numbered_states(settings: &mut Vec<Setting>, block: D3DSTATEBLOCKTYPE) {
    settings.extend(tables::RENDER.members(block).map(|kind| Setting::Render { kind, value: 0 }));
    for kind in tables::STAGE.members(block).map(usize::from) {
        settings.extend((0..TEXTURE_STAGES).map(|stage| Setting::Stage { stage, kind, value: 0 }));
    }
    for kind in tables::SAMPLER.members(block).map(usize::from) {
        settings.extend((0..SAMPLERS).map(|slot| Setting::Sampler { slot, kind, value: 0 }));
    }
}

fn add_shader_states(settings: &mut Vec<Setting>, stage: Stage, state: &State) {
    for bank in [Bank::Float, Bank::Integer, Bank::Boolean] {
        let words = state.constants(stage).words(bank).into();
        settings.push(Setting::Constants { stage, bank, first_word: 0, words });
    }
    settings.push(Setting::Shader(stage, None));
}

fn add_vertex_states(settings: &mut Vec<Setting>, state: &State) {
    // A block knows only the lights that exist when it is created.
    for (index, light) in state.lights.all() {
        settings.push(Setting::Light(index, Box::new(*light)));
        settings.push(Setting::LightEnabled(index, false));
    }
    settings.extend((0..STREAMS).map(|index| Setting::Frequency(index, 1)));
    settings.extend([Setting::Declaration(None), Setting::PatchSegments(0.0), Setting::AmdCoverage(false)]);
}

fn add_other_states(settings: &mut Vec<Setting>) {
    let worlds = (0..=u8::MAX).map(Transform::World);
    let textures = (0..TEXTURE_STAGES as u8).map(Transform::Texture);
    for which in worlds.chain(textures).chain([Transform::View, Transform::Projection]) {
        settings.push(Setting::Transform(which, Mat4::IDENTITY));
    }
    settings.extend((0..SAMPLERS).map(|slot| Setting::Texture(slot, None)));
    settings.extend((0..STREAMS).map(|index| Setting::Stream { index, buffer: None, offset: 0, stride: 0 }));
    settings.extend((0..CLIP_PLANES).map(|index| Setting::ClipPlane(index, [0.0; 4])));
    settings.extend([
        Setting::Indices(None),
        Setting::Material(D3DMATERIAL9::default()),
        Setting::Viewport(D3DVIEWPORT9::default()),
        Setting::Scissor(RECT::default()),
        Setting::Palette(0),
    ]);
}
