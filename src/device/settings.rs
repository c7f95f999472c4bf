//! The checks of the `Set…` and `Get…` calls, and recording into state blocks.
//!
//! Each setter checks its arguments, so that the state can trust them. Then it changes the state or, while a block is
//! being recorded, only that block.

use std::ops::Range;

use glam::Mat4;

use super::Device;
use crate::error::{Result, invalid};
use crate::format::Palette;
use crate::object::Ref;
use crate::resource::{Buffer, Shader, Texture};
use crate::shader::Stage;
use crate::shader::binding::FIRST_VERTEX_SAMPLER;
use crate::state::*;
use crate::sys::*;
use crate::vertex::Declaration;

/// Setting this point size copies the depth buffer to the texture of sampler 0, on AMD's drivers and here.
const RESOLVE_DEPTH: u32 = 0x7fa0_5000;

#[inline]
pub fn sampler_slot(sampler: u32) -> Result<usize> {
    match sampler {
        0..16 => Ok(sampler as usize),
        D3DVERTEXTEXTURESAMPLER0..=D3DVERTEXTEXTURESAMPLER3 => {
            Ok(FIRST_VERTEX_SAMPLER + (sampler - D3DVERTEXTEXTURESAMPLER0) as usize)
        }
        D3DDMAPSAMPLER => Ok(SAMPLERS - 1),
        _ => Err(invalid!("Sampler {sampler} is neither below 16 nor a vertex or displacement sampler")),
    }
}

#[inline]
fn below(name: &str, value: u32, limit: usize) -> Result<usize> {
    if (value as usize) < limit { Ok(value as usize) } else { Err(invalid!("{name} {value} is not below {limit}")) }
}

#[inline]
fn transform(which: D3DTRANSFORMSTATETYPE) -> Result<Transform> {
    match which {
        D3DTS_VIEW => Ok(Transform::View),
        D3DTS_PROJECTION => Ok(Transform::Projection),
        D3DTS_TEXTURE0..=D3DTS_TEXTURE7 => Ok(Transform::Texture((which - D3DTS_TEXTURE0) as u8)),
        256..512 => Ok(Transform::World((which - D3DTS_WORLD) as u8)),
        _ => Err(invalid!("State {which} is not a transform")),
    }
}

/// Windows treats every index past the last plane as the last (Wine's `test_clip_planes_limits`).
fn clip_plane(index: u32) -> usize {
    (CLIP_PLANES - 1).min(index as usize)
}

/// Windows takes a stage past the last for the last, which Dawn of Magic 2 relies on.
#[inline]
fn texture_stage(stage: u32) -> usize {
    (TEXTURE_STAGES - 1).min(stage as usize)
}

fn palette_number(number: u32) -> Result<u16> {
    number.try_into().map_err(|_| invalid!("PaletteNumber {number} is past 65535"))
}

impl Device {
    /// For the rare settings. The frequent ones spell out both halves, to build no `Setting` unless they record.
    pub fn set(&mut self, setting: Setting) {
        match &mut self.recording {
            Some(block) => block.record(setting),
            None => setting.apply(&mut self.state),
        }
    }

    #[inline]
    fn set_or_record(&mut self, set: impl FnOnce(&mut State), setting: impl FnOnce() -> Setting) {
        match &mut self.recording {
            Some(block) => block.record(setting()),
            None => set(&mut self.state),
        }
    }

    #[inline]
    pub fn set_render_state(&mut self, kind: u32, value: u32) -> Result {
        let kind = below("State", kind, RENDER_STATES)? as u8;
        if (kind.into(), value) == (D3DRS_POINTSIZE, RESOLVE_DEPTH) && self.recording.is_none() {
            self.resolve_depth()?;
        }
        self.set_or_record(|state| state.set_render(kind, value), || Setting::render(kind, value));
        Ok(())
    }

    pub fn render_state(&self, kind: u32) -> Result<u32> {
        Ok(self.state.render[below("State", kind, RENDER_STATES)?])
    }

    #[inline]
    pub fn set_stage_state(&mut self, stage: u32, kind: u32, value: u32) -> Result {
        let stage = texture_stage(stage);
        let kind = below("Type", kind, STAGE_STATES)?;
        self.set_or_record(|state| state.set_stage(stage, kind, value), || Setting::Stage { stage, kind, value });
        Ok(())
    }

    pub fn stage_state(&self, stage: u32, kind: u32) -> Result<u32> {
        Ok(self.state.stages[texture_stage(stage)][below("Type", kind, STAGE_STATES)?])
    }

    #[inline]
    pub fn set_sampler_state(&mut self, sampler: u32, kind: u32, value: u32) -> Result {
        let slot = sampler_slot(sampler)?;
        let kind = below("Type", kind, SAMPLER_STATES)?;
        self.set_or_record(|state| state.set_sampler(slot, kind, value), || Setting::Sampler { slot, kind, value });
        Ok(())
    }

    pub fn sampler_state(&self, sampler: u32, kind: u32) -> Result<u32> {
        Ok(self.state.samplers[sampler_slot(sampler)?][below("Type", kind, SAMPLER_STATES)?])
    }

    #[inline]
    pub fn set_texture(&mut self, sampler: u32, texture: Option<&Ref<Texture>>) -> Result {
        let slot = sampler_slot(sampler)?;
        self.set_or_record(|state| state.set_texture(slot, texture), || Setting::Texture(slot, texture.cloned()));
        Ok(())
    }

    #[inline]
    pub fn set_transform(&mut self, which: u32, matrix: &D3DMATRIX) -> Result {
        let which = transform(which)?;
        let matrix = Mat4::from_cols_array_2d(&matrix.m);
        self.set_or_record(|state| state.set_transform(which, &matrix), || Setting::Transform(which, matrix));
        Ok(())
    }

    pub fn transform(&self, which: u32) -> Result<D3DMATRIX> {
        Ok(D3DMATRIX { m: self.state.transform(transform(which)?).to_cols_array_2d() })
    }

    /// State blocks do not record it.
    pub fn multiply_transform(&mut self, which: u32, matrix: &D3DMATRIX) -> Result {
        let which = transform(which)?;
        self.state.set_transform(which, &(*self.state.transform(which) * Mat4::from_cols_array_2d(&matrix.m)));
        Ok(())
    }

    pub fn set_light(&mut self, index: u32, light: &D3DLIGHT9) -> Result {
        let attenuation = [light.Attenuation0, light.Attenuation1, light.Attenuation2];
        if matches!(light.Type, D3DLIGHT_POINT | D3DLIGHT_SPOT) && attenuation.iter().any(|factor| *factor < 0.0) {
            return Err(invalid!("pLight has a negative attenuation"));
        }
        self.state.lights.define(index)?;
        self.set_or_record(|state| state.set_light(index, light), || Setting::Light(index, Box::new(*light)));
        Ok(())
    }

    pub fn light(&self, index: u32) -> Result<D3DLIGHT9> {
        self.state.lights.get(index).copied().ok_or_else(|| invalid!("Index {index} names no light that was set"))
    }

    pub fn enable_light(&mut self, index: u32, enabled: bool) -> Result {
        self.state.lights.define(index)?;
        self.set(Setting::LightEnabled(index, enabled));
        Ok(())
    }

    pub fn set_clip_plane(&mut self, index: u32, plane: [f32; 4]) {
        self.set(Setting::ClipPlane(clip_plane(index), plane));
    }

    pub fn clip_plane(&self, index: u32) -> [f32; 4] {
        self.state.clip_planes[clip_plane(index)]
    }

    pub fn set_viewport(&mut self, viewport: &D3DVIEWPORT9) -> Result {
        if viewport.MinZ.is_nan() || viewport.MaxZ.is_nan() {
            return Err(invalid!("pViewport's MinZ or MaxZ is not a number"));
        }
        self.set(Setting::Viewport(*viewport));
        Ok(())
    }

    pub fn set_palette(&mut self, number: u32, entries: &Palette) -> Result {
        self.state.set_palette(palette_number(number)?, entries);
        Ok(())
    }

    pub fn palette(&self, number: u32) -> Result<Palette> {
        let palette = self.state.palettes.get(palette_number(number)?);
        palette.copied().ok_or_else(|| invalid!("PaletteNumber {number} has not been given entries"))
    }

    pub fn select_palette(&mut self, number: u32) -> Result {
        self.palette(number)?;
        self.set(Setting::Palette(number as u16));
        Ok(())
    }

    #[inline]
    pub fn set_stream(&mut self, index: u32, buffer: Option<&Ref<Buffer>>, offset: u32, stride: u32) -> Result {
        let index = below("StreamNumber", index, STREAMS)?;
        if buffer.is_some() {
            let setting = || Setting::Stream { index, buffer: buffer.cloned(), offset, stride };
            self.set_or_record(|state| state.set_stream(index, buffer, offset, stride), setting);
        } else {
            // Unbinding keeps the offset and the stride (Wine's `test_set_stream_source`).
            let Stream { offset, stride, .. } = self.state.streams[index];
            let setting = || Setting::Stream { index, buffer: None, offset, stride };
            self.set_or_record(|state| state.unbind_stream(index), setting);
        }
        Ok(())
    }

    pub fn stream(&self, index: u32) -> Result<&Stream> {
        Ok(&self.state.streams[below("StreamNumber", index, STREAMS)?])
    }

    pub fn set_frequency(&mut self, index: u32, frequency: u32) -> Result {
        let index = below("StreamNumber", index, STREAMS)?;
        let counts_instances = frequency & D3DSTREAMSOURCE_INDEXEDDATA != 0;
        let has_instance_data = frequency & D3DSTREAMSOURCE_INSTANCEDATA != 0;
        if frequency == 0 || has_instance_data && (counts_instances || index == 0) {
            return Err(invalid!("Setting {frequency:#x} is 0, has both flags, or puts instance data on stream 0"));
        }
        self.set(Setting::Frequency(index, frequency));
        Ok(())
    }

    #[inline]
    pub fn set_indices(&mut self, buffer: Option<&Ref<Buffer>>) {
        self.set_or_record(|state| state.set_indices(buffer), || Setting::Indices(buffer.cloned()));
    }

    #[inline]
    pub fn set_declaration(&mut self, declaration: Option<&Ref<Declaration>>) {
        self.set_or_record(|state| state.set_declaration(declaration), || Setting::Declaration(declaration.cloned()));
    }

    /// A code of 0 changes nothing.
    #[inline]
    pub fn set_fvf(&mut self, fvf: u32) {
        if fvf == 0 {
            return;
        }
        let declaration = match self.last_fvf.take() {
            Some((last_fvf, declaration)) if last_fvf == fvf => declaration,
            _ => self.fvf_declaration(fvf),
        };
        self.set_declaration(Some(&declaration));
        self.last_fvf = Some((fvf, declaration));
    }

    pub(super) fn fvf_declaration(&mut self, fvf: u32) -> Ref<Declaration> {
        self.fvf_declarations.get_or_make(&fvf, || Ref::new(Declaration::from_fvf(fvf)))
    }

    #[inline]
    pub fn set_shader(&mut self, stage: Stage, shader: Option<&Ref<Shader>>) {
        self.set_or_record(|state| state.set_shader(stage, shader), || Setting::Shader(stage, shader.cloned()));
    }

    /// The words of `count` registers from `first`.
    #[inline]
    pub fn constant_words<T: Register>(&self, stage: Stage, first: u32, count: u32) -> Result<Range<usize>> {
        let width = size_of::<T>() / size_of::<u32>();
        let registers = self.state.constants(stage).words(T::BANK).len() / width;
        if u64::from(first) + u64::from(count) > registers as u64 {
            return Err(invalid!("StartRegister {first} and a count of {count} run past the {registers} registers"));
        }
        Ok(first as usize * width..(first + count) as usize * width)
    }

    /// `first_word` comes from [`Self::constant_words`].
    #[inline]
    pub fn set_constants<T: Register>(&mut self, stage: Stage, first_word: usize, words: &[u32]) {
        let bank = T::BANK;
        let width = size_of::<T>() / size_of::<u32>();
        let Some(block) = &mut self.recording else { return self.state.set_constants(stage, bank, first_word, words) };
        // One setting for each register, so that a later call can replace any of them.
        for (first_word, words) in (first_word..).step_by(width).zip(words.chunks(width)) {
            block.record(Setting::Constants { stage, bank, first_word, words: words.into() });
        }
    }

    pub fn software_vertices(&self) -> bool {
        self.software_vertices
    }

    pub fn set_software_vertices(&mut self, software: bool) -> Result {
        if software != self.software_vertices && !self.has_behavior(D3DCREATE_MIXED_VERTEXPROCESSING) {
            return Err(invalid!("only a device with D3DCREATE_MIXED_VERTEXPROCESSING can switch"));
        }
        self.software_vertices = software;
        self.state.set_light_limit(software);
        self.state.dirty |= Dirty::PROGRAM;
        Ok(())
    }

    pub fn check_not_recording(&self) -> Result {
        if self.recording.is_some() { Err(invalid!("a state block is being recorded")) } else { Ok(()) }
    }

    pub fn create_state_block(&mut self, kind: D3DSTATEBLOCKTYPE) -> Result<Ref<StateBlock>> {
        self.check_not_recording()?;
        Ok(self.resources.state_blocks.add(StateBlock::new(kind, &self.state)?))
    }

    pub fn begin_state_block(&mut self) -> Result {
        self.check_not_recording()?;
        self.recording = Some(StateBlock::default());
        Ok(())
    }

    pub fn end_state_block(&mut self) -> Result<Ref<StateBlock>> {
        let block = self.recording.take().ok_or_else(|| invalid!("no state block is being recorded"))?;
        Ok(self.resources.state_blocks.add(block))
    }
}
