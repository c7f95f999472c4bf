//! A pass that is ready to run: a list of steps, each of which knows what it is computed from.
//!
//! Starting a pass and committing changes are one walk. It sends what has changed since a given time, and at the start
//! that time is [`NEVER`]. All memory was taken when the pass was linked.

use std::cell::Cell;
use std::rc::Rc;

use d3d9_wgpu_compiler::effect::states::{Stage, Target};
use d3d9_wgpu_sys::d3dx9::{D3DXFX_DONOTSAVESAMPLERSTATE, D3DXFX_DONOTSAVESHADERSTATE};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DLIGHT_POINT, D3DLIGHT9, D3DMATERIAL9};

use super::choice::Choice;
use super::code::Code;
use super::numbers::Numbers;
use super::output::Output;
use super::sampler::{Sampler, TextureSource, send_texture};
use super::shader::Shader;
use super::storage::{NEVER, Storage, Time};

pub const LIGHT_WORDS: usize = size_of::<D3DLIGHT9>() / 4;
pub const MATERIAL_WORDS: usize = size_of::<D3DMATERIAL9>() / 4;

/// A light or a material, which the device takes only whole. The effect keeps the fields that other passes have set.
pub struct Record<const WORDS: usize> {
    pub words: Rc<Cell<[u32; WORDS]>>,
    pub fields: Vec<Numbers>,
}

impl<const WORDS: usize> Record<WORDS> {
    fn if_changed(&self, since: Time) -> Option<[u32; WORDS]> {
        self.fields.iter().any(|field| field.changed() > since).then(|| {
            let mut words = self.words.get();
            for field in &self.fields {
                let (Target::Light(offset) | Target::Material(offset)) = field.kind.target else { continue };
                words[offset / 4..].iter_mut().zip(field.words()).for_each(|(word, value)| *word = value.get());
            }
            self.words.set(words);
            words
        })
    }
}

pub enum Step {
    Numbers { index: u32, value: Numbers },
    Light { index: u32, light: Record<LIGHT_WORDS> },
    Material(Record<MATERIAL_WORDS>),
    Texture { index: u32, source: TextureSource },
    Sampler { index: u32, choice: Choice<Rc<Sampler>> },
    Shader { stage: Stage, choice: Choice<Option<Rc<Shader>>> },
}

impl Step {
    #[inline]
    fn send(&self, output: &mut Output, since: Time) {
        match self {
            Self::Shader { stage, choice } => {
                let Some((shader, since)) = choice.choose(output, since) else { return };
                if since == NEVER {
                    output.shader(*stage, shader.as_ref().map(|shader| &*shader.code));
                }
                if let Some(shader) = shader {
                    shader.send_constants(output, *stage, since);
                    for (index, sampler) in shader.samplers(*stage) {
                        sampler.send(output, index, since);
                    }
                }
            }
            _ => self.send_fixed_function(output, since),
        }
    }

    #[inline(never)]
    fn send_fixed_function(&self, output: &mut Output, since: Time) {
        match self {
            Self::Numbers { index, value } if value.changed() > since => {
                output.numbers(value.kind.target, *index, value.words());
            }
            Self::Light { index, light } => {
                if let Some(words) = light.if_changed(since) {
                    output.light(*index, &words);
                }
            }
            Self::Material(material) => {
                if let Some(words) = material.if_changed(since) {
                    output.material(&words);
                }
            }
            Self::Texture { index, source } => send_texture(source, output, *index, since),
            Self::Sampler { index, choice } => {
                if let Some((sampler, since)) = choice.choose(output, since) {
                    sampler.send(output, *index, since);
                }
            }
            Self::Numbers { .. } | Self::Shader { .. } => {}
        }
    }

    /// Sets every state that it could ever set, but those that `Begin`'s `flags` leave out. The values do not matter.
    fn touch(&self, output: &mut Output, flags: u32) {
        let saves_shaders = flags & D3DXFX_DONOTSAVESHADERSTATE == 0;
        let saves_samplers = flags & D3DXFX_DONOTSAVESAMPLERSTATE == 0;
        let touch_sampler = |output: &mut Output, index: u32, sampler: &Sampler| {
            sampler.send_texture(output, index, NEVER);
            if saves_samplers {
                sampler.send_states(output, index, NEVER);
            }
        };
        match self {
            Self::Numbers { value, .. } => match value.kind.target {
                Target::Constants(..) if !saves_shaders => {}
                Target::SamplerState(_) if !saves_samplers => {}
                _ => self.send(output, NEVER),
            },
            Self::Light { index, .. } => {
                let mut light = [0; LIGHT_WORDS];
                light[0] = D3DLIGHT_POINT;
                output.light(*index, &light);
            }
            Self::Material(_) => output.material(&[0; MATERIAL_WORDS]),
            Self::Texture { index, .. } => output.texture(*index, None),
            Self::Sampler { index, choice } => {
                choice.options.iter().for_each(|sampler| touch_sampler(output, *index, sampler));
            }
            Self::Shader { stage, choice } => {
                choice.choose(output, NEVER);
                if saves_shaders {
                    output.shader(*stage, None);
                }
                for shader in choice.options.iter().flatten() {
                    if saves_shaders {
                        shader.send_constants(output, *stage, NEVER);
                    }
                    shader.samplers(*stage).for_each(|(index, sampler)| touch_sampler(output, index, sampler));
                }
            }
        }
    }

    fn reads(&self, storage: &Storage) -> bool {
        match self {
            Self::Numbers { value, .. } => value.reads(storage),
            Self::Light { light: Record { fields, .. }, .. } | Self::Material(Record { fields, .. }) => {
                fields.iter().any(|field| field.reads(storage))
            }
            Self::Texture { source, .. } => source.reads(storage),
            Self::Sampler { choice, .. } => {
                choice.reads(storage) || choice.options.iter().any(|sampler| sampler.reads(storage))
            }
            Self::Shader { choice, .. } => {
                choice.reads(storage) || choice.options.iter().flatten().any(|shader| shader.reads(storage))
            }
        }
    }
}

pub struct Pass {
    steps: Vec<Step>,
    /// Which steps a change can affect.
    varying: Vec<usize>,
}

impl Pass {
    pub fn new(steps: Vec<Step>) -> Self {
        let is_constant = |step: &Step| matches!(step, Step::Numbers { value, .. } if value.is_constant());
        let varying = (0..steps.len()).filter(|&index| !is_constant(&steps[index])).collect();
        Self { steps, varying }
    }

    pub fn send_all(&self, output: &mut Output) {
        for step in &self.steps {
            step.send(output, NEVER);
        }
    }

    #[inline]
    pub fn send_changes(&self, output: &mut Output, since: Time) {
        for &index in &self.varying {
            self.steps[index].send(output, since);
        }
    }

    /// For recording a state block.
    pub fn touch(&self, output: &mut Output, flags: u32) {
        self.steps.iter().for_each(|step| step.touch(output, flags));
    }

    pub fn reads(&self, storage: &Storage) -> bool {
        self.steps.iter().any(|step| step.reads(storage))
    }

    /// The shader that it would set now.
    pub fn code(&self, wanted: Stage) -> Result<Option<&Code>> {
        for step in self.steps.iter().rev() {
            match step {
                Step::Shader { stage, choice } if *stage == wanted => {
                    return Ok(choice.peek()?.as_ref().map(|shader| &*shader.code));
                }
                _ => {}
            }
        }
        Ok(None)
    }
}
