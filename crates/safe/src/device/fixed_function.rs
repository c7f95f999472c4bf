//! The state that stands in for shaders: matrices, lights, the material and the texture stages.

use d3d9_wgpu_sys::FALSE;

use super::Device;
use crate::marshal::{input, mirrored_output, output};
use crate::{ClipStatus, Light, Material, Matrix, Result, StageState, StateValue, Transform};

impl Device {
    #[inline]
    pub fn set_transform(&self, transform: Transform, matrix: &Matrix) -> Result {
        unsafe { self.0.SetTransform(transform.0, input(matrix)) }
    }

    pub fn transform(&self, transform: Transform) -> Result<Matrix> {
        mirrored_output(|matrix| unsafe { self.0.GetTransform(transform.0, matrix) })
    }

    /// Makes vertices go through `matrix` first, and then through what the transform was.
    pub fn multiply_transform(&self, transform: Transform, matrix: &Matrix) -> Result {
        unsafe { self.0.MultiplyTransform(transform.0, input(matrix)) }
    }

    pub fn set_material(&self, material: &Material) -> Result {
        unsafe { self.0.SetMaterial(input(material)) }
    }

    pub fn material(&self) -> Result<Material> {
        mirrored_output(|material| unsafe { self.0.GetMaterial(material) })
    }

    /// It shines once [`Device::light_enable`] has switched it on.
    pub fn set_light(&self, index: u32, light: &Light) -> Result {
        unsafe { self.0.SetLight(index, input(light)) }
    }

    pub fn light(&self, index: u32) -> Result<Light> {
        mirrored_output(|light| unsafe { self.0.GetLight(index, light) })
    }

    pub fn light_enable(&self, index: u32, enable: bool) -> Result {
        unsafe { self.0.LightEnable(index, enable.into()) }
    }

    /// `GetLightEnable`.
    pub fn is_light_enabled(&self, index: u32) -> Result<bool> {
        Ok(output(|enabled| unsafe { self.0.GetLightEnable(index, enabled) })? != FALSE)
    }

    #[inline]
    pub fn set_texture_stage_state<Value: StateValue>(
        &self,
        stage: u32,
        state: StageState<Value>,
        value: Value,
    ) -> Result {
        unsafe { self.0.SetTextureStageState(stage, state.to_raw(), value.to_raw()) }
    }

    pub fn texture_stage_state<Value: StateValue>(&self, stage: u32, state: StageState<Value>) -> Result<Value> {
        output(|value| unsafe { self.0.GetTextureStageState(stage, state.to_raw(), value) }).map(Value::from_raw)
    }

    pub fn set_clip_status(&self, status: ClipStatus) -> Result {
        unsafe { self.0.SetClipStatus(input(&status)) }
    }

    pub fn clip_status(&self) -> Result<ClipStatus> {
        mirrored_output(|status| unsafe { self.0.GetClipStatus(status) })
    }

    /// For a device with mixed vertex processing.
    pub fn set_software_vertex_processing(&self, software: bool) -> Result {
        unsafe { self.0.SetSoftwareVertexProcessing(software.into()) }
    }

    pub fn software_vertex_processing(&self) -> bool {
        unsafe { self.0.GetSoftwareVertexProcessing() != FALSE }
    }

    /// The segments that each edge of a triangle is divided into. Below 1, none is.
    pub fn set_n_patch_mode(&self, segments: f32) -> Result {
        unsafe { self.0.SetNPatchMode(segments) }
    }

    pub fn n_patch_mode(&self) -> f32 {
        unsafe { self.0.GetNPatchMode() }
    }
}
