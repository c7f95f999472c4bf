//! The state that every draw uses: targets, render states, textures and samplers, and the blocks that save it.

use d3d9_wgpu_sys::*;

use super::Device;
use crate::lock::while_unlocked;
use crate::marshal::{if_found, input, mirrored_output, output};
use crate::object::{raw_or_null, receive, receive_optional};
use crate::{
    BaseTexture, PaletteEntry, Rect, RenderState, Result, SamplerState, StateBlock, StateBlockType, StateValue,
    Surface, Viewport,
};

/// As a point size, this tells AMD's drivers to copy the depth buffer into texture 0.
const RESOLVE_DEPTH: u32 = 0x7fa0_5000;

impl Device {
    /// Target 0 cannot be `None`. Setting it also resets the viewport and the scissor rectangle.
    pub fn set_render_target(&self, index: u32, surface: Option<&Surface>) -> Result {
        while_unlocked("SetRenderTarget", || unsafe { self.0.SetRenderTarget(index, raw_or_null(surface)) })
    }

    pub fn render_target(&self, index: u32) -> Result<Option<Surface>> {
        if_found(unsafe { receive(|surface| self.0.GetRenderTarget(index, surface)) })
    }

    pub fn set_depth_stencil_surface(&self, surface: Option<&Surface>) -> Result {
        while_unlocked("SetDepthStencilSurface", || unsafe { self.0.SetDepthStencilSurface(raw_or_null(surface)) })
    }

    pub fn depth_stencil_surface(&self) -> Result<Option<Surface>> {
        if_found(unsafe { receive(|surface| self.0.GetDepthStencilSurface(surface)) })
    }

    pub fn set_viewport(&self, viewport: &Viewport) -> Result {
        unsafe { self.0.SetViewport(input(viewport)) }
    }

    pub fn viewport(&self) -> Result<Viewport> {
        mirrored_output(|viewport| unsafe { self.0.GetViewport(viewport) })
    }

    /// It takes effect with `RenderState::SCISSOR_TEST_ENABLE`.
    pub fn set_scissor_rect(&self, rect: Rect) -> Result {
        unsafe { self.0.SetScissorRect(input(&rect)) }
    }

    pub fn scissor_rect(&self) -> Result<Rect> {
        mirrored_output(|rect| unsafe { self.0.GetScissorRect(rect) })
    }

    /// It takes effect with its bit in `RenderState::CLIP_PLANE_ENABLE`.
    pub fn set_clip_plane(&self, index: u32, plane: [f32; 4]) -> Result {
        unsafe { self.0.SetClipPlane(index, plane.as_ptr()) }
    }

    pub fn clip_plane(&self, index: u32) -> Result<[f32; 4]> {
        output(|plane: *mut [f32; 4]| unsafe { self.0.GetClipPlane(index, plane.cast()) })
    }

    #[inline]
    pub fn set_render_state<Value: StateValue>(&self, state: RenderState<Value>, value: Value) -> Result {
        let value = value.to_raw();
        let set = || unsafe { self.0.SetRenderState(state.to_raw(), value) };
        let is_a_copy = state.to_raw() == D3DRS_POINTSIZE && value == RESOLVE_DEPTH;
        if is_a_copy { while_unlocked("SetRenderState", set) } else { set() }
    }

    pub fn render_state<Value: StateValue>(&self, state: RenderState<Value>) -> Result<Value> {
        output(|value| unsafe { self.0.GetRenderState(state.to_raw(), value) }).map(Value::from_raw)
    }

    /// Samplers 0 to 15 are the pixel stage's, and the vertex stage's start at
    /// [`VERTEX_SAMPLER_0`](crate::VERTEX_SAMPLER_0).
    #[inline]
    pub fn set_texture(&self, sampler: u32, texture: Option<&BaseTexture>) -> Result {
        // An implementation may upload a managed texture as soon as it is bound.
        while_unlocked("SetTexture", || unsafe { self.0.SetTexture(sampler, raw_or_null(texture)) })
    }

    pub fn texture(&self, sampler: u32) -> Result<Option<BaseTexture>> {
        unsafe { receive_optional(|texture| self.0.GetTexture(sampler, texture)) }
    }

    #[inline]
    pub fn set_sampler_state<Value: StateValue>(
        &self,
        sampler: u32,
        state: SamplerState<Value>,
        value: Value,
    ) -> Result {
        unsafe { self.0.SetSamplerState(sampler, state.to_raw(), value.to_raw()) }
    }

    pub fn sampler_state<Value: StateValue>(&self, sampler: u32, state: SamplerState<Value>) -> Result<Value> {
        output(|value| unsafe { self.0.GetSamplerState(sampler, state.to_raw(), value) }).map(Value::from_raw)
    }

    pub fn set_palette_entries(&self, palette: u32, entries: &[PaletteEntry; 256]) -> Result {
        while_unlocked("SetPaletteEntries", || unsafe { self.0.SetPaletteEntries(palette, entries.as_ptr().cast()) })
    }

    pub fn palette_entries(&self, palette: u32) -> Result<[PaletteEntry; 256]> {
        let mut entries = [PaletteEntry::default(); 256];
        unsafe { self.0.GetPaletteEntries(palette, entries.as_mut_ptr().cast()) }?;
        Ok(entries)
    }

    /// Chooses the palette of every `P8` and `A8P8` texture.
    pub fn set_current_texture_palette(&self, palette: u32) -> Result {
        while_unlocked("SetCurrentTexturePalette", || unsafe { self.0.SetCurrentTexturePalette(palette) })
    }

    pub fn current_texture_palette(&self) -> Result<u32> {
        output(|palette| unsafe { self.0.GetCurrentTexturePalette(palette) })
    }

    /// The number of passes that the current state needs, or why it cannot be drawn.
    pub fn validate_device(&self) -> Result<u32> {
        while_unlocked("ValidateDevice", || output(|passes| unsafe { self.0.ValidateDevice(passes) }))
    }

    /// Saves the current values of a whole kind of states.
    pub fn create_state_block(&self, kind: StateBlockType) -> Result<StateBlock> {
        unsafe { receive(|block| self.0.CreateStateBlock(kind.0, block)) }
    }

    /// Until [`Device::end_state_block`], states that are set go into a new block, and not to the device.
    pub fn begin_state_block(&self) -> Result {
        unsafe { self.0.BeginStateBlock() }
    }

    pub fn end_state_block(&self) -> Result<StateBlock> {
        unsafe { receive(|block| self.0.EndStateBlock(block)) }
    }
}
