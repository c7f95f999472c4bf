//! Where an effect's states go: to the device, or to the application's state manager.

use std::cell::Cell;

use d3d9_wgpu_compiler::constant_table::RegisterSet;
use d3d9_wgpu_compiler::effect::states::{Stage, Target};
use d3d9_wgpu_safe::{BaseTexture, Com, Device, Object};
use d3d9_wgpu_sys::d3dx9::ID3DXEffectStateManager;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DLIGHT9, D3DMATERIAL9, D3DMATRIX};

use super::code::Code;

pub type Manager = Com<ID3DXEffectStateManager>;

/// One state that is refused does not keep the others from being set.
pub struct Output<'a> {
    device: &'a Device,
    manager: Option<Manager>,
    first_refusal: Option<Error>,
}

/// The two interfaces have the same methods.
macro_rules! send {
    ($output:ident.$method:ident($($argument:expr),*)) => {{
        // SAFETY: each pointer is NULL, a living object, or as many values as the method reads.
        let result = unsafe {
            match &$output.manager {
                None => $output.device.as_com().$method($($argument),*),
                Some(manager) => manager.$method($($argument),*),
            }
        };
        $output.note(result)
    }};
}

fn raw_or_null<T: Object>(object: Option<&T>) -> *mut T::Interface {
    object.map_or(std::ptr::null_mut(), T::as_raw)
}

impl<'a> Output<'a> {
    #[inline]
    pub fn new(device: &'a Device, manager: Option<Manager>) -> Self {
        Self { device, manager, first_refusal: None }
    }

    #[inline]
    pub fn note(&mut self, result: Result) {
        if let Err(refusal) = result {
            self.first_refusal.get_or_insert(refusal);
        }
    }

    #[inline]
    pub fn finish(self) -> Result {
        self.first_refusal.map_or(Ok(()), Err)
    }

    /// Any state whose value is numbers, but for the fields of a light or a material.
    pub fn numbers(&mut self, target: Target, index: u32, words: &[Cell<u32>]) {
        let Some(first) = words.first().map(Cell::get) else { return };
        match target {
            Target::Render(state) => send!(self.SetRenderState(state, first)),
            Target::TextureStage(state) => send!(self.SetTextureStageState(index, state, first)),
            Target::SamplerState(state) => send!(self.SetSamplerState(index, state, first)),
            Target::PatchSegments => send!(self.SetNPatchMode(f32::from_bits(first))),
            Target::Fvf => send!(self.SetFVF(first)),
            Target::LightEnable => send!(self.LightEnable(index, first.cast_signed())),
            Target::Transform { first, .. } if size_of_val(words) == size_of::<D3DMATRIX>() => {
                send!(self.SetTransform(first.wrapping_add(index), words.as_ptr().cast()));
            }
            Target::Constants(stage, set) => self.constants(stage, set, index, words),
            _ => {}
        }
    }

    #[inline]
    pub fn constants(&mut self, stage: Stage, set: RegisterSet, first: u32, words: &[Cell<u32>]) {
        let count = (words.len() / set.words()) as u32;
        let words = words.as_ptr();
        match (stage, set) {
            (Stage::Vertex, RegisterSet::Float4) => send!(self.SetVertexShaderConstantF(first, words.cast(), count)),
            (Stage::Vertex, RegisterSet::Int4) => send!(self.SetVertexShaderConstantI(first, words.cast(), count)),
            (Stage::Vertex, RegisterSet::Bool) => send!(self.SetVertexShaderConstantB(first, words.cast(), count)),
            (Stage::Pixel, RegisterSet::Float4) => send!(self.SetPixelShaderConstantF(first, words.cast(), count)),
            (Stage::Pixel, RegisterSet::Int4) => send!(self.SetPixelShaderConstantI(first, words.cast(), count)),
            (Stage::Pixel, RegisterSet::Bool) => send!(self.SetPixelShaderConstantB(first, words.cast(), count)),
            (_, RegisterSet::Sampler) => {}
        }
    }

    pub fn light(&mut self, index: u32, light: &[u32; size_of::<D3DLIGHT9>() / 4]) {
        send!(self.SetLight(index, light.as_ptr().cast()));
    }

    pub fn material(&mut self, material: &[u32; size_of::<D3DMATERIAL9>() / 4]) {
        send!(self.SetMaterial(material.as_ptr().cast()));
    }

    pub fn texture(&mut self, sampler: u32, texture: Option<&BaseTexture>) {
        send!(self.SetTexture(sampler, raw_or_null(texture)));
    }

    pub fn shader(&mut self, stage: Stage, code: Option<&Code>) {
        let vertex_shader = raw_or_null(code.and_then(|code| code.vertex_shader.as_ref()));
        let pixel_shader = raw_or_null(code.and_then(|code| code.pixel_shader.as_ref()));
        match stage {
            Stage::Vertex => send!(self.SetVertexShader(vertex_shader)),
            Stage::Pixel => send!(self.SetPixelShader(pixel_shader)),
        }
    }
}
