//! The data of a compressed animation set, laid out as Microsoft's is, so that either reads the other's files.
//!
//! Every number is a 32-bit word. First come the count of animations and the offset of their names. Each animation then
//! has the offset of its name among the names, its counts of scale, rotation and translation keys, and those keys.
//! It is smaller than its set only by the keys that are left out.

use std::ffi::CStr;

use d3d9_wgpu_sys::d3dx9::D3DXERR_INVALIDDATA;
use d3d9_wgpu_sys::error::{Error, Result};
use glam::{Quat, Vec3, Vec4};

use super::curves::mix_rotations;
use super::{AnimationSet, Curves, Key, Pose};

/// At a lossiness of 1, a curve may stray by this share of its whole range.
const GREATEST_ERROR: f32 = 0.05;
/// No more keys in a row than this are left out, which keeps the search linear.
const LONGEST_GAP: usize = 32;

/// The keys that their neighbours do not foretell well enough. The first and the last always stay.
fn thin<T: Copy>(
    keys: &[Key<T>],
    lossiness: f32,
    mix: impl Fn(T, T, f32) -> T,
    as_vector: impl Fn(T) -> Vec4,
) -> Vec<Key<T>> {
    let distance = |from: T, to: T| as_vector(from).distance(as_vector(to));
    let range = keys.iter().map(|key| distance(keys[0].value, key.value)).fold(0.0, f32::max);
    let tolerance = lossiness * GREATEST_ERROR * range;
    let is_foretold = |run: &[Key<T>]| {
        let [from, between @ .., to] = run else { return false };
        let foretell = |time: f32| mix(from.value, to.value, (time - from.time) / (to.time - from.time));
        between.len() <= LONGEST_GAP && between.iter().all(|key| distance(foretell(key.time), key.value) <= tolerance)
    };

    let mut kept = Vec::new();
    let mut last_kept = 0;
    for (index, key) in keys.iter().enumerate() {
        if index == 0 || !keys.get(last_kept..=index + 1).is_some_and(is_foretold) {
            kept.push(*key);
            last_kept = index;
        }
    }
    kept
}

/// Microsoft's needs a key in every curve.
fn or_one_key<T>(keys: Vec<Key<T>>, value: T) -> Vec<Key<T>> {
    if keys.is_empty() { vec![Key { time: 0.0, value }] } else { keys }
}

/// `lossiness` is from 0, which leaves out only keys that change nothing, to 1.
pub fn pack(set: &AnimationSet, lossiness: f32) -> Vec<u8> {
    let thin_vectors = |keys: &[Key<Vec3>]| thin(keys, lossiness, Vec3::lerp, |value| value.extend(0.0));
    let mut words = vec![set.animations().len() as u32, 0];
    let mut names = Vec::new();
    for animation in set.animations() {
        let mut curves = animation.curves.clone();
        curves.shorten_rotations();
        let scales = or_one_key(thin_vectors(&curves.scales), Pose::IDENTITY.scale);
        let rotations = or_one_key(thin(&curves.rotations, lossiness, mix_rotations, Vec4::from), Quat::IDENTITY);
        let translations = or_one_key(thin_vectors(&curves.translations), Pose::IDENTITY.translation);

        words.extend([names.len(), scales.len(), rotations.len(), translations.len()].map(|number| number as u32));
        names.extend(animation.name.to_bytes_with_nul());
        let mut add_key = |time: f32, values: &[f32]| {
            words.extend([time].iter().chain(values).map(|number| number.to_bits()));
        };
        for key in scales {
            add_key(key.time, key.value.as_ref());
        }
        for key in rotations {
            add_key(key.time, key.value.as_ref());
        }
        for key in translations {
            add_key(key.time, key.value.as_ref());
        }
    }
    words[1] = size_of_val(&words[..]) as u32;
    [bytemuck::cast_slice(&words), &names[..]].concat()
}

fn take_words<const COUNT: usize>(rest: &mut &[u8]) -> Option<[usize; COUNT]> {
    let (words, _) = rest.split_off(..4 * COUNT)?.as_chunks();
    Some(std::array::from_fn(|index| u32::from_le_bytes(words[index]) as usize))
}

fn take_keys<T, const FLOATS: usize>(
    rest: &mut &[u8],
    count: usize,
    convert: impl Fn([f32; FLOATS]) -> T,
) -> Option<Vec<Key<T>>> {
    let (words, _) = rest.split_off(..count.checked_mul(4 * (1 + FLOATS))?)?.as_chunks();
    let key = |words: &[[u8; 4]]| Key {
        time: f32::from_le_bytes(words[0]),
        value: convert(std::array::from_fn(|index| f32::from_le_bytes(words[1 + index]))),
    };
    Some(words.chunks_exact(1 + FLOATS).map(key).collect())
}

/// Adds the data's animations to a set.
pub fn unpack(data: &[u8], set: &mut AnimationSet) -> Result {
    let mut rest = data;
    let damaged = |rest: &[u8]| {
        let offset = data.len() - rest.len();
        Error::new(D3DXERR_INVALIDDATA, format_args!("the compressed animation is damaged at its byte {offset}"))
    };
    let [count, names_offset] = take_words(&mut rest).ok_or_else(|| damaged(rest))?;
    let names = data.get(names_offset..).ok_or_else(|| damaged(rest))?;
    // Names that overlap could add up to far more than the data.
    let mut name_room = names.len();
    for _ in 0..count {
        let mut take_animation = || {
            let [name_offset, scale_count, rotation_count, translation_count] = take_words(&mut rest)?;
            let name = CStr::from_bytes_until_nul(names.get(name_offset..)?).ok()?;
            name_room = name_room.checked_sub(name.count_bytes())?;
            let curves = Curves {
                scales: take_keys(&mut rest, scale_count, Vec3::from_array)?,
                rotations: take_keys(&mut rest, rotation_count, Quat::from_array)?,
                translations: take_keys(&mut rest, translation_count, Vec3::from_array)?,
            };
            set.add(name.to_owned(), curves).ok()
        };
        take_animation().ok_or_else(|| damaged(rest))?;
    }
    Ok(())
}
