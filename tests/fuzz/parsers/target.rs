//! `FUZZ_TARGET` names one of the parsers. Its seeds are written to the folder `FUZZ_CORPUS` before the run.
#![no_main]

use std::sync::LazyLock;

struct Parser {
    name: &'static str,
    seeds: fn() -> Vec<Vec<u8>>,
    play: fn(&[u8]),
}

include!(concat!(env!("OUT_DIR"), "/parsers.rs"));

static CHOSEN: LazyLock<&Parser> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap();
    PARSERS.iter().find(|parser| parser.name == name).unwrap()
});

fn write_seeds() {
    let corpus = std::env::var("FUZZ_CORPUS").unwrap();
    for (index, seed) in (CHOSEN.seeds)().iter().enumerate() {
        std::fs::write(format!("{corpus}/seed-{index}"), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| (CHOSEN.play)(bytes));
