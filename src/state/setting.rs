//! One piece of state with its value: the unit that state blocks hold.

use std::mem::{Discriminant, discriminant};

use glam::Mat4;

use super::numbered::{AMD_COVERAGE_OFF, AMD_COVERAGE_ON};
use super::{Bank, Stage, State, Transform};
use crate::object::Ref;
use crate::resource::{Buffer, Shader, Texture};
use crate::sys::*;
use crate::vertex::Declaration;

pub enum Setting {
    Render { kind: u8, value: u32 },
    Stage { stage: usize, kind: usize, value: u32 },
    Sampler { slot: usize, kind: usize, value: u32 },
    Texture(usize, Option<Ref<Texture>>),
    Transform(Transform, Mat4),
    Material(D3DMATERIAL9),
    Light(u32, Box<D3DLIGHT9>),
    LightEnabled(u32, bool),
    ClipPlane(usize, [f32; 4]),
    Viewport(D3DVIEWPORT9),
    Scissor(RECT),
    Stream { index: usize, buffer: Option<Ref<Buffer>>, offset: u32, stride: u32 },
    Frequency(usize, u32),
    Indices(Option<Ref<Buffer>>),
    Declaration(Option<Ref<Declaration>>),
    Shader(Stage, Option<Ref<Shader>>),
    Constants { stage: Stage, bank: Bank, first_word: usize, words: Box<[u32]> },
    Palette(u16),
    PatchSegments(f32),
    AmdCoverage(bool),
}

/// Equal for two settings that write the same piece of state.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct SettingId(Discriminant<Setting>, Instance);

/// Which of the pieces of state of one kind a setting writes.
#[derive(PartialEq, Eq, Hash)]
enum Instance {
    Only,
    Indexed(usize),
    /// A state of a texture stage or a sampler.
    OfUnit {
        unit: usize,
        kind: usize,
    },
    Transform(Transform),
    Shader(Stage),
    Constants {
        stage: Stage,
        bank: Bank,
        first_word: usize,
    },
}

impl Setting {
    /// A command that comes in place of a state's value is a setting of its own.
    pub fn render(kind: u8, value: u32) -> Self {
        match (kind.into(), value) {
            (D3DRS_POINTSIZE, AMD_COVERAGE_ON | AMD_COVERAGE_OFF) => Self::AmdCoverage(value == AMD_COVERAGE_ON),
            _ => Self::Render { kind, value },
        }
    }

    pub(super) fn id(&self) -> SettingId {
        let instance = match *self {
            Self::Render { kind, .. } => Instance::Indexed(kind.into()),
            Self::Stage { stage: unit, kind, .. } | Self::Sampler { slot: unit, kind, .. } => {
                Instance::OfUnit { unit, kind }
            }
            Self::Texture(index, _)
            | Self::ClipPlane(index, _)
            | Self::Stream { index, .. }
            | Self::Frequency(index, _) => Instance::Indexed(index),
            Self::Light(index, _) | Self::LightEnabled(index, _) => Instance::Indexed(index as usize),
            Self::Transform(which, _) => Instance::Transform(which),
            Self::Shader(stage, _) => Instance::Shader(stage),
            Self::Constants { stage, bank, first_word, .. } => Instance::Constants { stage, bank, first_word },
            Self::Material(_)
            | Self::Viewport(_)
            | Self::Scissor(_)
            | Self::Indices(_)
            | Self::Declaration(_)
            | Self::Palette(_)
            | Self::PatchSegments(_)
            | Self::AmdCoverage(_) => Instance::Only,
        };
        SettingId(discriminant(self), instance)
    }

    pub fn apply(&self, state: &mut State) {
        match self {
            Self::Render { kind, value } => state.set_render(*kind, *value),
            Self::Stage { stage, kind, value } => state.set_stage(*stage, *kind, *value),
            Self::Sampler { slot, kind, value } => state.set_sampler(*slot, *kind, *value),
            Self::Texture(slot, texture) => state.set_texture(*slot, texture.as_ref()),
            Self::Transform(which, matrix) => state.set_transform(*which, matrix),
            Self::Material(material) => state.set_material(material),
            Self::Light(index, light) => state.set_light(*index, light),
            Self::LightEnabled(index, enabled) => state.enable_light(*index, *enabled),
            Self::ClipPlane(index, plane) => state.set_clip_plane(*index, *plane),
            Self::Viewport(viewport) => state.set_viewport(viewport),
            Self::Scissor(scissor) => state.set_scissor(scissor),
            Self::Stream { index, buffer, offset, stride } => {
                state.set_stream(*index, buffer.as_ref(), *offset, *stride);
            }
            Self::Frequency(index, frequency) => state.set_frequency(*index, *frequency),
            Self::Indices(indices) => state.set_indices(indices.as_ref()),
            // On Windows a block never unbinds the declaration (`test_vdecl_apply`).
            Self::Declaration(None) => {}
            Self::Declaration(declaration) => state.set_declaration(declaration.as_ref()),
            Self::Shader(stage, shader) => state.set_shader(*stage, shader.as_ref()),
            Self::Constants { stage, bank, first_word, words } => {
                state.set_constants(*stage, *bank, *first_word, words);
            }
            Self::Palette(number) => state.select_palette(*number),
            Self::PatchSegments(segments) => state.patch_segments = *segments,
            Self::AmdCoverage(is_on) => state.set_amd_coverage(*is_on),
        }
    }

    /// Takes the value that `state` has now, and a stream's offset only `with_offsets`.
    pub(super) fn capture(&mut self, state: &State, with_offsets: bool) {
        match self {
            Self::Render { kind, value } => *value = state.render[usize::from(*kind)],
            Self::Stage { stage, kind, value } => *value = state.stages[*stage][*kind],
            Self::Sampler { slot, kind, value } => *value = state.samplers[*slot][*kind],
            Self::Texture(slot, texture) => texture.clone_from(&state.textures[*slot]),
            Self::Transform(which, matrix) => *matrix = *state.transform(*which),
            Self::Material(material) => *material = state.material,
            Self::Light(index, light) => **light = *state.lights.get(*index).unwrap_or(light),
            Self::LightEnabled(index, enabled) => *enabled = state.lights.is_enabled(*index),
            Self::ClipPlane(index, plane) => *plane = state.clip_planes[*index],
            Self::Viewport(viewport) => *viewport = state.viewport,
            Self::Scissor(scissor) => *scissor = state.scissor,
            Self::Stream { index, buffer, offset, stride } => {
                let stream = &state.streams[*index];
                *buffer = stream.bound().cloned();
                *stride = stream.stride;
                if with_offsets {
                    *offset = stream.offset;
                }
            }
            Self::Frequency(index, frequency) => *frequency = state.streams[*index].frequency,
            Self::Indices(indices) => indices.clone_from(&state.indices),
            Self::Declaration(declaration) => declaration.clone_from(&state.declaration),
            Self::Shader(stage, shader) => *shader = state.shader(*stage).cloned(),
            Self::Constants { stage, bank, first_word, words } => {
                words.copy_from_slice(&state.constants(*stage).words(*bank)[*first_word..][..words.len()]);
            }
            Self::Palette(number) => *number = state.palettes.selected(),
            Self::PatchSegments(segments) => *segments = state.patch_segments,
            Self::AmdCoverage(is_on) => *is_on = state.amd_coverage,
        }
    }
}
