//! Animation sets in a file.
//!
//! An `AnimationSet` has an `Animation` for each frame that it moves, and that has an `AnimationKey` for each curve.
//! D3DX numbers both the sets and their animations from the last in the file.

use std::collections::HashMap;
use std::ffi::{CStr, CString};

use d3d9_wgpu_sys::error::{Error, Result};
use glam::{Mat4, Quat, Vec3};

use super::check_size;
use crate::animation::{AnimationSet, Curves, Key, Playback, Timing, compressed};
use crate::math::quaternion;
use crate::xfile::fields::{Data, Fields};
use crate::xfile::{Document, Id, Kind, Object, ObjectIndex, limits};

/// Unless the file has an `AnimTicksPerSecond`. Files are also written at this rate.
const TICKS_PER_SECOND: u32 = 4800;

const ROTATION_KEYS: u32 = 0;
const SCALE_KEYS: u32 = 1;
const TRANSLATION_KEYS: u32 = 2;
/// The documentation has 3, and exporters write 4.
const MATRIX_KEYS: [u32; 2] = [3, 4];

pub struct StoredSet {
    pub set: AnimationSet,
    /// The data that it was made from, if it is a `CompressedAnimationSet`.
    pub compressed: Option<Vec<u8>>,
}

fn name_of(object: &Object) -> CString {
    CString::new(object.name.clone()).unwrap_or_default()
}

/// The sets that move anything, in D3DX's order.
pub fn read_animation_sets(document: &Document) -> Result<Vec<StoredSet>> {
    check_size(document, &document.top_level)?;
    let mut sets = Vec::new();
    let mut ticks_per_second = TICKS_PER_SECOND;
    for object in document.top_level.iter().map(|child| &document[child.object]) {
        match Kind::of(object) {
            Some(Kind::AnimTicksPerSecond) => match Fields::of(object).take()? {
                // It is no rate, but Microsoft's loads the file.
                0 => {}
                stated => ticks_per_second = stated,
            },
            Some(Kind::AnimationSet) if Kind::Animation.within(document, object).next().is_some() => {
                let timing = Timing { ticks_per_second: ticks_per_second.into(), playback: Playback::Loop };
                sets.push(StoredSet { set: read_set(document, object, timing)?, compressed: None });
            }
            Some(Kind::CompressedAnimationSet) => sets.push(read_compressed_set(object)?),
            _ => {}
        }
    }
    sets.reverse();
    Ok(sets)
}

fn read_set(document: &Document, object: &Object, timing: Timing) -> Result<AnimationSet> {
    // A frame may have several `Animation`s, with a curve each.
    let mut animations: Vec<(&Object, Curves)> = Vec::new();
    let mut by_name = HashMap::new();
    for animation in Kind::Animation.within(document, object) {
        let is_target = |child: &&Object| matches!(Kind::of(child), Some(Kind::Frame | Kind::Mesh));
        // An exporter that is told to leave a frame out may still write its keys.
        let Some(target) = document.children(animation).find(is_target) else { continue };
        let index = *by_name.entry(&target.name).or_insert_with(|| {
            animations.push((target, Curves::default()));
            animations.len() - 1
        });
        for keys in Kind::AnimationKey.within(document, animation) {
            read_keys(keys, &mut animations[index].1)?;
        }
    }
    animations.retain(|(_, curves)| *curves != Curves::default());
    if animations.is_empty() {
        return Err(object.refusal("has keys for no frame that comes before it"));
    }

    let mut set = AnimationSet::new(Some(name_of(object)), timing, Vec::new());
    for (target, curves) in animations.into_iter().rev() {
        set.add(name_of(target), curves)?;
    }
    Ok(set)
}

/// The keys that follow an `AnimationKey`'s type. Values that a key lacks are 0, and extra ones are left out.
fn timed_values<T, const COUNT: usize>(mut fields: Fields, convert: impl Fn([f32; COUNT]) -> T) -> Result<Vec<Key<T>>> {
    let mut keys = Vec::new();
    for _ in 0..fields.take::<u32>()? {
        let time = fields.take::<u32>()? as f32;
        let count = fields.take()?;
        let mut values = fields.values::<f32>(count)?;
        limits::reserve(&mut keys, 1)?;
        keys.push(Key { time, value: convert(std::array::from_fn(|_| values.next().unwrap_or(0.0))) });
    }
    Ok(keys)
}

fn read_keys(object: &Object, curves: &mut Curves) -> Result {
    let mut fields = Fields::of(object);
    match fields.take()? {
        ROTATION_KEYS => curves.rotations = timed_values(fields, |[w, x, y, z]| Quat::from_xyzw(x, y, z, w))?,
        SCALE_KEYS => curves.scales = timed_values(fields, Vec3::from_array)?,
        TRANSLATION_KEYS => curves.translations = timed_values(fields, Vec3::from_array)?,
        kind if MATRIX_KEYS.contains(&kind) => {
            *curves = decompose(&timed_values(fields, |values| Mat4::from_cols_array(&values))?);
        }
        kind => return Err(object.refusal(format_args!("has the unknown key type {kind}"))),
    }
    Ok(())
}

/// The three curves of a list of matrices. A mirror becomes a negative scale along x.
///
/// Exporters' matrices are often sheared a little, so this takes any, where `D3DXMatrixDecompose` would refuse.
fn decompose(matrices: &[Key<Mat4>]) -> Curves {
    let mut curves = Curves::default();
    for &Key { time, value } in matrices {
        let mut scale = Vec3::from_array(std::array::from_fn(|axis| value.col(axis).truncate().length()));
        if value.determinant() < 0.0 {
            scale.x = -scale.x;
        }
        let rotation = quaternion::from_matrix(&(value * Mat4::from_scale(scale.recip())));
        curves.scales.push(Key { time, value: scale });
        curves
            .rotations
            .push(Key { time, value: if rotation.is_finite() { rotation.conjugate() } else { Quat::IDENTITY } });
        curves.translations.push(Key { time, value: value.w_axis.truncate() });
    }
    curves.shorten_rotations();
    curves
}

fn read_compressed_set(object: &Object) -> Result<StoredSet> {
    let mut fields = Fields::of(object);
    let size = fields.take::<u32>()? as usize;
    let ticks_per_second: f32 = fields.take()?;
    let playback = fields.take()?;
    let words = fields.counted_bytes(size_of::<u32>())?;
    let data = words.get(..size).ok_or_else(|| object.refusal("has fewer bytes than it states"))?;
    let read = || {
        let mut set =
            AnimationSet::new(Some(name_of(object)), Timing::new(ticks_per_second.into(), playback)?, Vec::new());
        compressed::unpack(data, &mut set)?;
        Ok(StoredSet { set, compressed: Some(data.to_vec()) })
    };
    read().map_err(|refusal: Error| object.refusal(format_args!("is bad: {}", refusal.reason())))
}

/// States the rate at which [`add_animation_set`] writes keys.
pub fn add_tick_rate(document: &mut Document) {
    Kind::AnimTicksPerSecond.add(document, None, b"", Data::default().value(TICKS_PER_SECOND));
}

fn set_name(set: &AnimationSet) -> &[u8] {
    set.name().map_or(&[], CStr::to_bytes)
}

pub fn add_animation_set(document: &mut Document, set: &AnimationSet) {
    let parent = Kind::AnimationSet.add(document, None, set_name(set), Data::default());
    let tick_scale = f64::from(TICKS_PER_SECOND) / set.timing().ticks_per_second;
    for animation in set.animations() {
        let object = Kind::Animation.add(document, Some(parent), b"", Data::default());
        let mut writer = KeyWriter { document, animation: object, tick_scale };
        writer.add(ROTATION_KEYS, &animation.curves.rotations, |value| [value.w, value.x, value.y, value.z]);
        writer.add(SCALE_KEYS, &animation.curves.scales, Vec3::to_array);
        writer.add(TRANSLATION_KEYS, &animation.curves.translations, Vec3::to_array);
        document.add_reference(object, animation.name.to_bytes(), Id::NONE);
    }
}

struct KeyWriter<'a> {
    document: &'a mut Document,
    animation: ObjectIndex,
    tick_scale: f64,
}

impl KeyWriter<'_> {
    fn add<T, const COUNT: usize>(&mut self, kind: u32, keys: &[Key<T>], values: impl Fn(&T) -> [f32; COUNT]) {
        if keys.is_empty() {
            return;
        }
        let mut data = Data::default().value(kind).count(keys.len());
        for key in keys {
            data = data.value((f64::from(key.time) * self.tick_scale).round() as u32).counted(&values(&key.value));
        }
        Kind::AnimationKey.add(self.document, Some(self.animation), b"", data);
    }
}

/// `data` is what the set was made from.
pub fn add_compressed_set(document: &mut Document, set: &AnimationSet, data: &[u8]) {
    let Timing { ticks_per_second, playback } = set.timing();
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(data);
    let data = Data::default().count(data.len()).value(ticks_per_second as f32).value(playback as u32).counted(&words);
    Kind::CompressedAnimationSet.add(document, None, set_name(set), data);
}
