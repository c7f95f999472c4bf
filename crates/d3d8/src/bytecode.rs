//! The little that has to be known of a shader's tokens.
//!
//! A Direct3D 8 vertex shader names its inputs by register, and the declaration says which data goes to each. Direct3D 9
//! joins the two by usage. So every register gets a usage of its own, in a `dcl` here and in the declaration's element.

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use crate::declaration::INPUTS;

const END: u32 = D3DSIO_END;
const PARAMETER: u32 = 1 << 31;
const MAX_TOKENS: usize = 1 << 20;

/// A shader has one input fewer than fixed function.
const INPUT_COUNT: usize = 16;

pub const VS_1_1: u32 = 0xfffe_0101;
pub const PS_1_4: u32 = 0xffff_0104;

/// How many tokens after this one are data, which may look like anything.
fn data_after(token: u32) -> usize {
    match token & (PARAMETER | D3DSI_OPCODE_MASK) {
        D3DSIO_COMMENT => (token >> D3DSI_COMMENTSIZE_SHIFT) as usize,
        D3DSIO_DEF => 5,
        _ => 0,
    }
}

/// A shader's tokens, up to its end. `newest` is the last version of its stage that Direct3D 8 has.
pub fn read(mut tokens: impl Iterator<Item = u32>, newest: u32) -> Result<Vec<u32>> {
    let version = tokens.next().unwrap_or(0);
    if !(newest & !0xff..=newest).contains(&version) {
        return Err(invalid!("pFunction starts with {version:#010x}, which is no version of this stage in Direct3D 8"));
    }
    let mut function = vec![version];
    while let Some(token) = tokens.next().filter(|_| function.len() < MAX_TOKENS) {
        function.push(token);
        if token == END {
            return Ok(function);
        }
        function.extend(tokens.by_ref().take(data_after(token)));
    }
    Err(invalid!("pFunction has no end in its first {MAX_TOKENS} tokens"))
}

/// A vertex shader as Direct3D 9 takes it.
pub fn with_inputs_declared(function: &[u32]) -> Vec<u32> {
    let declarations = (0..).zip(&INPUTS[..INPUT_COUNT]).flat_map(|(register, input)| {
        let usage = PARAMETER | input.usage | input.index << D3DSP_DCL_USAGEINDEX_SHIFT;
        [D3DSIO_DCL, usage, PARAMETER | D3DSPR_INPUT << D3DSP_REGTYPE_SHIFT | D3DSP_WRITEMASK_ALL | register]
    });
    [VS_1_1].into_iter().chain(declarations).chain(function[1..].iter().copied()).collect()
}

/// Each `def` of a shader: its register's token, and its four values.
#[cfg(all(feature = "d3dx", not(windows)))]
pub fn definitions(function: &[u32]) -> Vec<&[u32]> {
    let mut found = Vec::new();
    let mut rest = function.get(1..).unwrap_or_default();
    while let Some((&token, after)) = rest.split_first() {
        let (data, after) = after.split_at(data_after(token).min(after.len()));
        if token == D3DSIO_DEF {
            found.push(data);
        }
        rest = after;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_that_looks_like_the_end_does_not_end_a_shader() {
        let function = [VS_1_1, 1 << 16 | D3DSIO_COMMENT, END, D3DSIO_DEF, 0xa00f_0000, END, 0, 0, 0, END];
        assert_eq!(read(function.into_iter().chain([7]), VS_1_1).unwrap(), function);
    }

    #[test]
    fn a_shader_of_another_stage_or_a_later_version_is_refused() {
        assert!(read([0xfffe_0100, END].into_iter(), VS_1_1).is_ok());
        assert!(read([0xfffe_0200, END].into_iter(), VS_1_1).is_err());
        assert!(read([VS_1_1, END].into_iter(), PS_1_4).is_err());
        assert!(read([VS_1_1].into_iter().chain(std::iter::repeat(0)), VS_1_1).is_err());
    }
}
