//! The matrices of fixed function.
//!
//! Each holds a `D3DMATRIX`'s bytes unchanged. glam reads those as the transpose, so `m * v` is Direct3D's `v * M`.

use d3d9_wgpu_data::change::update;
use glam::Mat4;

use super::{Dirty, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    World(u8),
    View,
    Projection,
    Texture(u8),
}

impl State {
    pub fn transform(&self, which: Transform) -> &Mat4 {
        match which {
            Transform::World(index) => &self.world[usize::from(index)],
            Transform::View => &self.view,
            Transform::Projection => &self.projection,
            Transform::Texture(stage) => &self.texture_transforms[usize::from(stage)],
        }
    }

    #[inline]
    pub fn set_transform(&mut self, which: Transform, matrix: &Mat4) {
        let stored = match which {
            Transform::World(index) => {
                self.note_world(index, matrix);
                &mut self.world[usize::from(index)]
            }
            Transform::View => &mut self.view,
            Transform::Projection => {
                // How w comes about decides whether table fog uses w or z.
                self.raise(self.projection.row(3) != matrix.row(3), Dirty::PROGRAM);
                &mut self.projection
            }
            Transform::Texture(stage) => &mut self.texture_transforms[usize::from(stage)],
        };
        let changed = update(stored, *matrix);
        self.raise(changed, Dirty::TRANSFORMS);
    }

    /// Keeps `worlds_in_use` true when a world matrix is set.
    #[inline]
    fn note_world(&mut self, index: u8, matrix: &Mat4) {
        let count = u16::from(index) + 1;
        if count > self.worlds_in_use && *matrix != Mat4::IDENTITY {
            self.worlds_in_use = count.next_power_of_two();
            self.dirty |= Dirty::PROGRAM;
        }
    }
}
