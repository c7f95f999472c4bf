//! The quick, repeatable form of fuzzing: a parser's seeds, damaged a few bytes at a time.

use std::panic::catch_unwind;

/// Numbers that sizes and counts are most often wrong about.
const EDGES: [u32; 8] = [0, 1, 0xff, 0xffff, 0x1_0000, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff];

fn damage(bytes: &mut Vec<u8>, random: &mut fastrand::Rng) {
    if bytes.len() < 4 {
        return;
    }
    let place = random.usize(..bytes.len() - 3);
    let end = bytes.len().min(place + random.usize(1..32));
    match random.u8(..6) {
        0 => bytes[place] = random.u8(..),
        1 => bytes[place] = bytes[random.usize(..bytes.len())],
        2 => bytes[place & !3..][..4].copy_from_slice(&EDGES[random.usize(..EDGES.len())].to_le_bytes()),
        3 => bytes.truncate(place),
        4 => drop(bytes.drain(place..end)),
        _ => {
            let copy = bytes[place..end].to_vec();
            let target = random.usize(..bytes.len());
            bytes.splice(target..target, copy);
        }
    }
}

/// Plays each seed as it is, and then `rounds` damaged ones. A failure names its round.
pub fn play_damaged(seeds: &[Vec<u8>], rounds: u64, play: fn(&[u8])) {
    assert!(!seeds.is_empty());
    for seed in seeds {
        play(seed);
    }
    for round in 0..rounds {
        let mut random = fastrand::Rng::with_seed(round);
        let mut bytes = seeds[random.usize(..seeds.len())].clone();
        for _ in 0..random.usize(1..4) {
            damage(&mut bytes, &mut random);
        }
        assert!(catch_unwind(|| play(&bytes)).is_ok(), "round {round} fails on: {}", bytes.escape_ascii());
    }
}
