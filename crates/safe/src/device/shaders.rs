//! Shaders and their constants. A float or integer register is four numbers, and a Boolean one is a single value.

use d3d9_wgpu_sys::*;

use super::Device;
use crate::object::{raw_or_null, receive, receive_optional};
use crate::{PixelShader, Result, VertexShader};

/// The most tokens that a parser passes over without looking for the end: a whole comment, or an instruction.
const LONGEST_SKIP: usize = (D3DSI_COMMENTSIZE_MASK >> D3DSI_COMMENTSIZE_SHIFT) as usize + 16;

/// Direct3D takes bytecode without a length, and parses until it meets the end token. In bad bytecode that token may be
/// missing, or hidden in a comment or an operand, and parsers differ on which. Behind this copy they all meet one.
fn padded_with_end_tokens(code: &[u32]) -> Vec<u32> {
    let mut padded = code.to_vec();
    padded.resize(code.len() + LONGEST_SKIP + 1, D3DSIO_END);
    padded
}

/// `parsed` is what the new shader says it was made from.
fn check_ended_inside(code: &[u32], parsed: &[u32]) -> Result {
    if parsed.len() > code.len() {
        return Err(invalid!("the bytecode has no end token within its {} tokens", code.len()));
    }
    Ok(())
}

/// The number of registers, if the last one has a number too.
#[inline]
fn register_count(first: u32, length: usize) -> Result<u32> {
    match u32::try_from(length) {
        Ok(count) if first.checked_add(count).is_some() => Ok(count),
        _ => Err(invalid!("{length} registers from {first} on are past the last")),
    }
}

/// Makes a call that fills a `BOOL` for each of `values`.
fn read_bools(values: &mut [bool], call: impl FnOnce(*mut BOOL) -> Result) -> Result {
    let mut raw = vec![FALSE; values.len()];
    call(raw.as_mut_ptr())?;
    for (value, raw) in values.iter_mut().zip(raw) {
        *value = raw != FALSE;
    }
    Ok(())
}

impl Device {
    /// Creates a shader from bytecode that has its end token.
    pub fn create_vertex_shader(&self, code: &[u32]) -> Result<VertexShader> {
        let padded = padded_with_end_tokens(code);
        // SAFETY: the parser stops inside the padding at the latest.
        let shader: VertexShader = unsafe { receive(|shader| self.0.CreateVertexShader(padded.as_ptr(), shader)) }?;
        check_ended_inside(code, &shader.function()?)?;
        Ok(shader)
    }

    /// `None` chooses fixed function.
    #[inline]
    pub fn set_vertex_shader(&self, shader: Option<&VertexShader>) -> Result {
        unsafe { self.0.SetVertexShader(raw_or_null(shader)) }
    }

    pub fn vertex_shader(&self) -> Result<Option<VertexShader>> {
        unsafe { receive_optional(|shader| self.0.GetVertexShader(shader)) }
    }

    /// Sets the `c` registers from `first` on.
    #[inline]
    pub fn set_vertex_shader_constant_f(&self, first: u32, values: &[[f32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.SetVertexShaderConstantF(first, values.as_ptr().cast(), count) }
    }

    /// Fills `values` from the `c` registers.
    pub fn get_vertex_shader_constant_f(&self, first: u32, values: &mut [[f32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.GetVertexShaderConstantF(first, values.as_mut_ptr().cast(), count) }
    }

    /// Sets the `i` registers from `first` on.
    #[inline]
    pub fn set_vertex_shader_constant_i(&self, first: u32, values: &[[i32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.SetVertexShaderConstantI(first, values.as_ptr().cast(), count) }
    }

    /// Fills `values` from the `i` registers.
    pub fn get_vertex_shader_constant_i(&self, first: u32, values: &mut [[i32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.GetVertexShaderConstantI(first, values.as_mut_ptr().cast(), count) }
    }

    /// Sets the `b` registers from `first` on.
    pub fn set_vertex_shader_constant_b(&self, first: u32, values: &[bool]) -> Result {
        let count = register_count(first, values.len())?;
        let raw: Vec<BOOL> = values.iter().copied().map(BOOL::from).collect();
        unsafe { self.0.SetVertexShaderConstantB(first, raw.as_ptr(), count) }
    }

    /// Fills `values` from the `b` registers.
    pub fn get_vertex_shader_constant_b(&self, first: u32, values: &mut [bool]) -> Result {
        let count = register_count(first, values.len())?;
        read_bools(values, |raw| unsafe { self.0.GetVertexShaderConstantB(first, raw, count) })
    }
}

impl Device {
    /// Creates a shader from bytecode that has its end token.
    pub fn create_pixel_shader(&self, code: &[u32]) -> Result<PixelShader> {
        let padded = padded_with_end_tokens(code);
        // SAFETY: the parser stops inside the padding at the latest.
        let shader: PixelShader = unsafe { receive(|shader| self.0.CreatePixelShader(padded.as_ptr(), shader)) }?;
        check_ended_inside(code, &shader.function()?)?;
        Ok(shader)
    }

    /// `None` chooses fixed function.
    #[inline]
    pub fn set_pixel_shader(&self, shader: Option<&PixelShader>) -> Result {
        unsafe { self.0.SetPixelShader(raw_or_null(shader)) }
    }

    pub fn pixel_shader(&self) -> Result<Option<PixelShader>> {
        unsafe { receive_optional(|shader| self.0.GetPixelShader(shader)) }
    }

    /// Sets the `c` registers from `first` on.
    #[inline]
    pub fn set_pixel_shader_constant_f(&self, first: u32, values: &[[f32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.SetPixelShaderConstantF(first, values.as_ptr().cast(), count) }
    }

    /// Fills `values` from the `c` registers.
    pub fn get_pixel_shader_constant_f(&self, first: u32, values: &mut [[f32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.GetPixelShaderConstantF(first, values.as_mut_ptr().cast(), count) }
    }

    /// Sets the `i` registers from `first` on.
    #[inline]
    pub fn set_pixel_shader_constant_i(&self, first: u32, values: &[[i32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.SetPixelShaderConstantI(first, values.as_ptr().cast(), count) }
    }

    /// Fills `values` from the `i` registers.
    pub fn get_pixel_shader_constant_i(&self, first: u32, values: &mut [[i32; 4]]) -> Result {
        let count = register_count(first, values.len())?;
        unsafe { self.0.GetPixelShaderConstantI(first, values.as_mut_ptr().cast(), count) }
    }

    /// Sets the `b` registers from `first` on.
    pub fn set_pixel_shader_constant_b(&self, first: u32, values: &[bool]) -> Result {
        let count = register_count(first, values.len())?;
        let raw: Vec<BOOL> = values.iter().copied().map(BOOL::from).collect();
        unsafe { self.0.SetPixelShaderConstantB(first, raw.as_ptr(), count) }
    }

    /// Fills `values` from the `b` registers.
    pub fn get_pixel_shader_constant_b(&self, first: u32, values: &mut [bool]) -> Result {
        let count = register_count(first, values.len())?;
        read_bools(values, |raw| unsafe { self.0.GetPixelShaderConstantB(first, raw, count) })
    }
}
