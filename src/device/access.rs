//! The device's state, for the calls that have nothing to check.
//!
//! The state is private, so that nothing changes it behind the dirty bits' back. `settings.rs` has the calls that check
//! an index or a value.

use std::ops::Range;

use super::settings::sampler_slot;
use super::{Device, SwapChain};
use crate::error::Result;
use crate::gpu::Statistics;
use crate::object::Ref;
use crate::resource::{Buffer, Shader, Shape, Surface, Texture};
use crate::shader::Stage;
use crate::state::{Register, Setting, StateBlock};
use crate::sys::*;
use crate::vertex::Declaration;

/// What `GetLightEnable` gives on Windows for a light that is on.
const LIGHT_IS_ON: BOOL = 128;

/// What a surface or a volume belongs to.
pub enum Container {
    Texture(Ref<Texture>),
    SwapChain(Ref<SwapChain>),
    Device,
}

impl Device {
    pub fn creation_parameters(&self) -> D3DDEVICE_CREATION_PARAMETERS {
        self.creation
    }

    pub fn texture(&self, sampler: u32) -> Result<Option<&Ref<Texture>>> {
        Ok(self.state.textures[sampler_slot(sampler)?].as_ref())
    }

    pub fn index_buffer(&self) -> Option<&Ref<Buffer>> {
        self.state.indices.as_ref()
    }

    pub fn declaration(&self) -> Option<&Ref<Declaration>> {
        self.state.declaration.as_ref()
    }

    /// 0 if there is no declaration, or no code equals it.
    pub fn fvf(&self) -> u32 {
        self.declaration().map_or(0, |declaration| declaration.fvf())
    }

    pub fn shader(&self, stage: Stage) -> Option<&Ref<Shader>> {
        self.state.shader(stage)
    }

    /// `words` comes from [`Self::constant_words`].
    pub fn constants<T: Register>(&self, stage: Stage, words: Range<usize>) -> &[u32] {
        &self.state.constants(stage).words(T::BANK)[words]
    }

    pub fn viewport(&self) -> D3DVIEWPORT9 {
        self.state.viewport
    }

    pub fn scissor_rect(&self) -> RECT {
        self.state.scissor
    }

    pub fn set_scissor_rect(&mut self, rect: RECT) {
        self.set(Setting::Scissor(rect));
    }

    pub fn material(&self) -> D3DMATERIAL9 {
        self.state.material
    }

    pub fn set_material(&mut self, material: D3DMATERIAL9) {
        self.set(Setting::Material(material));
    }

    pub fn light_enable(&self, index: u32) -> Result<BOOL> {
        self.light(index)?;
        Ok(if self.state.lights.is_enabled(index) { LIGHT_IS_ON } else { FALSE })
    }

    pub fn clip_status(&self) -> D3DCLIPSTATUS9 {
        self.clip_status
    }

    pub fn set_clip_status(&mut self, status: D3DCLIPSTATUS9) {
        self.clip_status = status;
    }

    pub fn selected_palette(&self) -> u32 {
        self.state.palettes.selected().into()
    }

    pub fn patch_segments(&self) -> f32 {
        self.state.patch_segments
    }

    pub fn set_patch_segments(&mut self, segments: f32) {
        self.set(Setting::PatchSegments(segments));
    }

    pub fn capture_state_block(&self, block: &StateBlock) -> Result {
        self.check_not_recording()?;
        block.capture(&self.state);
        Ok(())
    }

    pub fn apply_state_block(&mut self, block: &StateBlock) -> Result {
        self.check_not_recording()?;
        block.apply(&mut self.state);
        Ok(())
    }

    pub fn container_of(&self, surface: &Surface) -> Container {
        if surface.desc().shape != Shape::Surface {
            return Container::Texture(surface.texture.clone());
        }
        self.swap_chain_of(&surface.texture).map_or(Container::Device, Container::SwapChain)
    }

    pub fn statistics(&self) -> Statistics {
        self.gpu.all_statistics()
    }

    /// Puts a label among the GPU's commands, for a graphics debugger.
    pub fn insert_marker(&mut self, label: String) {
        self.gpu.mark(label);
    }

    pub fn simulate_gpu_loss(&mut self) {
        self.gpu.destroy();
    }
}
