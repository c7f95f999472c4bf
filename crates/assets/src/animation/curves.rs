//! Keys, and the values between them.

use glam::{Mat4, Quat, Vec3, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key<T> {
    /// In ticks.
    pub time: f32,
    pub value: T,
}

/// Where a frame is in its parent. It is scaled, then rotated, then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub scale: Vec3,
    pub rotation: Quat,
    pub translation: Vec3,
}

impl Pose {
    pub const IDENTITY: Self = Self { scale: Vec3::ONE, rotation: Quat::IDENTITY, translation: Vec3::ZERO };

    pub fn matrix(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

/// Each curve's keys are in the order of their times. A curve with none stays at the identity.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curves {
    pub scales: Vec<Key<Vec3>>,
    /// A key holds the inverse of its rotation, as in a `.x` file.
    pub rotations: Vec<Key<Quat>>,
    pub translations: Vec<Key<Vec3>>,
}

/// D3DX goes along the chord between two rotations and not the arc, and takes their signs as they are.
pub(super) fn mix_rotations(from: Quat, to: Quat, share: f32) -> Quat {
    Vec4::from(from).lerp(to.into(), share).try_normalize().map_or(from, Quat::from_vec4)
}

/// The value at a time, which is the first key's before the curve and the last key's after it.
fn sample<T: Copy>(keys: &[Key<T>], time: f32, mix: impl Fn(T, T, f32) -> T) -> Option<T> {
    let (passed, coming) = keys.split_at(keys.partition_point(|key| key.time <= time));
    match (passed.last(), coming.first()) {
        (Some(from), Some(to)) if from.time < time => {
            Some(mix(from.value, to.value, (time - from.time) / (to.time - from.time)))
        }
        (from, to) => from.or(to).map(|key| key.value),
    }
}

impl Curves {
    /// `time` is in ticks.
    pub fn pose(&self, time: f32) -> Pose {
        Pose {
            scale: sample(&self.scales, time, Vec3::lerp).unwrap_or(Vec3::ONE),
            rotation: sample(&self.rotations, time, mix_rotations).map_or(Quat::IDENTITY, Quat::conjugate),
            translation: sample(&self.translations, time, Vec3::lerp).unwrap_or(Vec3::ZERO),
        }
    }

    /// The time of the latest key.
    pub fn end(&self) -> f32 {
        fn end_of<T>(keys: &[Key<T>]) -> f32 {
            keys.last().map_or(0.0, |key| key.time)
        }
        end_of(&self.scales).max(end_of(&self.rotations)).max(end_of(&self.translations))
    }

    /// Gives each rotation key the sign by which it is reached the short way round.
    pub fn shorten_rotations(&mut self) {
        for index in 1..self.rotations.len() {
            let before = self.rotations[index - 1].value;
            let rotation = &mut self.rotations[index].value;
            if before.dot(*rotation) < 0.0 {
                *rotation = -*rotation;
            }
        }
    }
}
