//! The fuzz targets on seeded bytes, and on every input that has ever found a fault.

#[path = "fuzz/play/mod.rs"]
mod play;

fn play_seed(target: &str, seed: u64, bytes: usize) -> u64 {
    let mut input = vec![0; bytes];
    fastrand::Rng::with_seed(seed).fill(&mut input);
    println!("seed {seed}");
    play::run(target, &input)
}

fn draws_in(target: &str, seeds: u64, bytes: usize) -> u64 {
    (0..seeds).map(|seed| play_seed(target, seed, bytes)).sum()
}

#[test]
fn every_accepted_shader_validates() {
    assert!(draws_in("programs", 150, 2000) >= 150);
}

#[test]
fn every_accepted_layout_draws() {
    assert!(draws_in("layouts", 400, 200) > 200);
}

#[test]
fn no_sequence_of_calls_is_a_fault() {
    assert!(draws_in("calls", 60, 6000) > 400);
}

/// A file's name starts with its target. `SHADERS` names a folder of compiled shaders, in any container, that must draw.
#[test]
fn the_findings_stay_fixed() {
    for file in std::fs::read_dir("tests/fuzz/findings").unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        println!("{name}");
        play::run(name.split('-').next().unwrap(), &std::fs::read(file.path()).unwrap());
    }
    for file in std::env::var_os("SHADERS").into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap()).flatten()
    {
        let bytes = std::fs::read(file.path()).unwrap();
        let version = bytes.windows(4).position(|token| matches!(token, [0..=4, 1..=3, 0xfe | 0xff, 0xff])).unwrap();
        assert_eq!(play::run("bytecode", &bytes[version..]), 1, "{file:?}");
    }
}
