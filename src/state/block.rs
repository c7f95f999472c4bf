//! State blocks: lists of settings, so that `Capture` and `Apply` cost only what a block holds.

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
        let mut settings: Vec<_> = numbered_states(kind).collect();
        if Group::Pixel.is_in(kind) {
            settings.extend(shader_states(Stage::Pixel, state));
        }
        if Group::Vertex.is_in(kind) {
            settings.extend(shader_states(Stage::Vertex, state).chain(vertex_states(state)));
        }
        if Group::Neither.is_in(kind) {
            settings.extend(other_states());
        }
        settings.iter_mut().for_each(|setting| setting.capture(state, true));
        Ok(Self { settings: settings.into(), recorded: FxHashMap::default() })
    }

    #[cold]
    pub fn record(&mut self, setting: Setting) {
        let settings = self.settings.get_mut();
        match self.recorded.entry(setting.place()) {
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
        self.settings.borrow_mut().iter_mut().for_each(|setting| setting.capture(state, with_offsets));
    }

    pub fn apply(&self, state: &mut State) {
        self.settings.borrow().iter().for_each(|setting| setting.apply(state));
    }
}

// These list what the fixed kinds hold. The values are placeholders until the block captures.

fn numbered_states(block: D3DSTATEBLOCKTYPE) -> impl Iterator<Item = Setting> {
    let render = tables::RENDER.members(block).map(|kind| Setting::Render { kind, value: 0 });
    let stages = tables::STAGE
        .members(block)
        .flat_map(|kind| (0..TEXTURE_STAGES).map(move |stage| Setting::Stage { stage, kind: kind.into(), value: 0 }));
    let samplers = tables::SAMPLER
        .members(block)
        .flat_map(|kind| (0..SAMPLERS).map(move |slot| Setting::Sampler { slot, kind: kind.into(), value: 0 }));
    render.chain(stages).chain(samplers)
}

fn shader_states(stage: Stage, state: &State) -> impl Iterator<Item = Setting> {
    let whole =
        |bank| Setting::Constants { stage, bank, first_word: 0, words: state.constants(stage).words(bank).into() };
    [Bank::Float, Bank::Integer, Bank::Boolean].map(whole).into_iter().chain([Setting::Shader(stage, None)])
}

/// A block knows only the lights that exist when it is created.
fn vertex_states(state: &State) -> impl Iterator<Item = Setting> {
    let light = |(index, light): (u32, &D3DLIGHT9)| {
        [Setting::Light(index, Box::new(*light)), Setting::LightEnabled(index, false)]
    };
    (state.lights.all().flat_map(light)).chain((0..STREAMS).map(|index| Setting::Frequency(index, 1))).chain([
        Setting::Declaration(None),
        Setting::PatchSegments(0.0),
        Setting::AmdCoverage(false),
    ])
}

fn other_states() -> impl Iterator<Item = Setting> {
    let transforms = ((0..=u8::MAX).map(Transform::World))
        .chain((0..TEXTURE_STAGES as u8).map(Transform::Texture))
        .chain([Transform::View, Transform::Projection]);
    (transforms.map(|which| Setting::Transform(which, Mat4::IDENTITY)))
        .chain((0..SAMPLERS).map(|slot| Setting::Texture(slot, None)))
        .chain((0..STREAMS).map(|index| Setting::Stream { index, buffer: None, offset: 0, stride: 0 }))
        .chain((0..CLIP_PLANES).map(|index| Setting::ClipPlane(index, [0.0; 4])))
        .chain([
            Setting::Indices(None),
            Setting::Material(D3DMATERIAL9::default()),
            Setting::Viewport(D3DVIEWPORT9::default()),
            Setting::Scissor(RECT::default()),
            Setting::Palette(0),
        ])
}
