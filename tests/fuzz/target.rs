//! `FUZZ_TARGET` names one of `play::TARGETS`.
#![no_main]

mod play;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static TARGET: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| std::env::var("FUZZ_TARGET").unwrap());
    play::run(&TARGET, bytes);
});
