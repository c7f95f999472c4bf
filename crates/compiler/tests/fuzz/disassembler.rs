//! Bytecode to be listed. A listing is assembly like any other.

#[path = "assembler.rs"]
#[allow(clippy::duplicate_mod, reason = "each fuzz target is also built alone")]
mod assembler;

use d3d9_wgpu_compiler::disassembler::disassemble;

pub fn play(bytes: &[u8]) {
    let tokens: Vec<u32> = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    if let Ok(listing) = disassemble(&tokens) {
        assembler::play(listing.as_bytes());
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let shaders = assembler::seeds().into_iter().map(|text| assembler::tokens_of(&text).unwrap());
    shaders.map(|tokens| tokens.into_iter().flat_map(u32::to_le_bytes).collect()).collect()
}
