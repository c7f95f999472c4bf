//! An effect's source. What compiles must read back from its binary as the same effect.

use d3d9_wgpu_compiler::diagnostic::Diagnostics;
use d3d9_wgpu_compiler::effect::Effect;
use d3d9_wgpu_compiler::effect::compile::compile;
use d3d9_wgpu_compiler::preprocess::{Input, preprocess};

pub fn play(bytes: &[u8]) {
    let mut diagnostics = Diagnostics::default();
    let source = preprocess(Input::new(bytes), &mut diagnostics);
    if let Ok(effect) = compile(&source, 0, &mut diagnostics) {
        // Bytes are compared, since a NaN among a preshader's literals does not equal itself.
        let binary = effect.write();
        let read = Effect::read(&binary).unwrap();
        assert!(read.write() == binary && read.to_string() == effect.to_string());
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    include_str!("effects.fx").split("\n\n").map(|seed| seed.as_bytes().to_vec()).collect()
}
