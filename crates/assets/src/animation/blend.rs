//! Mixing the poses that several tracks give one frame.
//!
//! Weights count only against each other, within a priority: a track alone has full effect at any weight but 0. The two
//! priorities' results are then mixed by the controller's priority blend.

use glam::{Quat, Vec3, Vec4};

use super::Pose;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    #[default]
    Low,
    High,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    scale: Vec3,
    rotation: Vec4,
    translation: Vec3,
    weight: f32,
}

impl Sum {
    fn add(&mut self, pose: Pose, weight: f32) {
        // A quaternion and its negative are one rotation, and must not cancel.
        let rotation = Vec4::from(pose.rotation);
        self.rotation += rotation * if self.rotation.dot(rotation) < 0.0 { -weight } else { weight };
        self.scale += pose.scale * weight;
        self.translation += pose.translation * weight;
        self.weight += weight;
    }

    fn mean(&self) -> Option<Pose> {
        (self.weight != 0.0).then(|| Pose {
            scale: self.scale / self.weight,
            rotation: self.rotation.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4),
            translation: self.translation / self.weight,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Blend {
    /// By priority.
    sums: [Sum; 2],
}

impl Blend {
    pub fn add(&mut self, pose: Pose, weight: f32, priority: Priority) {
        self.sums[priority as usize].add(pose, weight);
    }

    /// `high_share` is the priority blend. There is no pose where no track had any weight.
    pub fn pose(&self, high_share: f32) -> Option<Pose> {
        match self.sums.each_ref().map(Sum::mean) {
            [Some(low), Some(high)] => {
                let mut both = Sum::default();
                both.add(low, 1.0 - high_share);
                both.add(high, high_share);
                both.mean()
            }
            [low, high] => low.or(high),
        }
    }
}
