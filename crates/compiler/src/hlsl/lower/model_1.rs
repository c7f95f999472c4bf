//! `ps_1_x`, which is written as `ps_2_0` but keeps the behaviour that its games were made for.
//!
//! Microsoft's compilers until October 2006 wrote real `ps_1_x`. The later ones write plain `ps_2_0`, and only if they
//! are given the flag for backwards compatibility. So that flag tells which of the two a game expects.

use std::collections::BTreeMap;

use d3d9_wgpu_sys::d3dx9::{D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY, D3DXSHADER_USE_LEGACY_D3DX9_31_DLL};

use super::Target;
use crate::constant_table::RegisterSet;
use crate::hlsl::uniforms::{Lowered, Reservation};
use crate::program::Operation;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Model1 {
    /// `ps_1_1` to `ps_1_3`, in which a texture stage has one sampler and one set of coordinates.
    Staged,
    V1_4,
}

impl Target<'_> {
    /// `None` for another profile, and for a game that expects plain `ps_2_0`.
    pub(super) fn model_1(&self) -> Option<Model1> {
        let flags = self.flags & (D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY | D3DXSHADER_USE_LEGACY_D3DX9_31_DLL);
        match self.name.as_bytes() {
            _ if flags == D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY => None,
            [b'p' | b'P', _, _, b'1', _, b'4'] => Some(Model1::V1_4),
            [b'p' | b'P', _, _, b'1', _, _] => Some(Model1::Staged),
            _ => None,
        }
    }
}

/// Gives `sn` to a sampler that is sampled only at `TEXCOORDn`, unless a `register` says otherwise.
pub(super) fn bind_samplers_to_stages(lowered: &mut Lowered) {
    let program = &lowered.program;
    let mut stages = BTreeMap::new();
    for node in program.needed().into_iter().map(|lane| program.node(lane)) {
        if let Operation::Sample(sample) = node.operation {
            let stage = program.coordinate_set(node.operands[0]);
            let known = stages.entry(sample.sampler.uniform).or_insert(stage);
            *known = known.filter(|_| *known == stage);
        }
    }
    let set = RegisterSet::Sampler;
    for (uniform, stage) in stages {
        let Some(stage) = stage else { continue };
        let register = usize::from(stage);
        let is_taken = lowered.reserved.iter().any(|taken| taken.set == set && taken.registers.contains(&register));
        let described = &mut lowered.uniforms[uniform.0 as usize];
        if !is_taken && described.requests.is_empty() && described.ty.size() == 1 {
            described.requests.insert(set, stage.into());
            lowered.reserved.push(Reservation { set, registers: register..register + 1 });
        }
    }
}
