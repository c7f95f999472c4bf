//! Each parser, on damaged copies of its seeds. `scripts/fuzz` plays the same functions under libFuzzer.
//!
//! A test is `mutation::play_damaged(&NAME::seeds(), ROUNDS, NAME::play)`, for a module `fuzz/NAME.rs`.

#[path = "../../../tests/fuzz/parsers/mutation.rs"]
mod mutation;
#[path = "fuzz/preprocessor.rs"]
mod preprocessor;

#[test]
fn the_preprocessor_takes_damaged_sources() {
    mutation::play_damaged(&preprocessor::seeds(), 2000, preprocessor::play);
}

#[path = "fuzz/constant_table.rs"]
mod constant_table;

#[test]
fn damaged_constant_tables_are_refused_or_stay_in_their_registers() {
    mutation::play_damaged(&constant_table::seeds(), 2000, constant_table::play);
}

#[path = "fuzz/assembler.rs"]
mod assembler;

#[test]
fn damaged_assembly_is_refused_or_reads_back() {
    mutation::play_damaged(&assembler::seeds(), 3000, assembler::play);
}

#[path = "fuzz/disassembler.rs"]
mod disassembler;

#[test]
fn damaged_bytecode_is_refused_or_listed() {
    mutation::play_damaged(&disassembler::seeds(), 3000, disassembler::play);
}

#[path = "fuzz/hlsl.rs"]
mod hlsl;

#[test]
fn damaged_hlsl_is_refused_or_becomes_valid_bytecode() {
    mutation::play_damaged(&hlsl::seeds(), 2000, hlsl::play);
}

#[path = "fuzz/effect_binary.rs"]
mod effect_binary;

#[test]
fn damaged_effect_binaries_are_refused_or_run() {
    mutation::play_damaged(&effect_binary::seeds(), 3000, effect_binary::play);
}

#[path = "fuzz/effect_source.rs"]
mod effect_source;

#[test]
fn damaged_effect_sources_are_refused_or_read_back() {
    mutation::play_damaged(&effect_source::seeds(), 1500, effect_source::play);
}
