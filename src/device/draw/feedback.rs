//! Draws that sample a texture which they also draw to.
//!
//! Direct3D lets heat haze read the target that it distorts, and wgpu does not. Such a draw samples a *snapshot* of the
//! target instead. The snapshot lasts from draw to draw. It notes what has been drawn over since, and copies just that
//! part again before a draw that may read it.

use std::rc::Rc;

use super::Call;
use crate::bits::bits;
use crate::device::Device;
use crate::error::Result;
use crate::geometry::Region;
use crate::gpu::{Attachment, BlitSource, Gpu, Image, Subresource};
use crate::shader::binding::Dimension;
use crate::state::Dirty;

struct Snapshot {
    target: Rc<Image>,
    copy: Rc<Image>,
    /// Holds every pixel that has been drawn since it was copied.
    drawn_over: Option<Region>,
}

impl Snapshot {
    /// wgpu copies depth only whole, and a footprint is of one level.
    fn can_be_patched(&self) -> bool {
        let desc = &self.target.desc;
        desc.levels == 1 && desc.dimension == Dimension::D2 && !desc.format.has_depth_aspect()
    }
}

/// They hold for as long as nothing but draws touches the attachments.
#[derive(Default)]
pub struct Snapshots(Vec<Snapshot>);

impl Snapshots {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The image to sample in the place of `target`.
    pub fn of(&mut self, gpu: &mut Gpu, target: Rc<Image>) -> Result<Rc<Image>> {
        if let Some(known) = self.0.iter().find(|snapshot| snapshot.target == target) {
            return Ok(Rc::clone(&known.copy));
        }
        // The draw may come to nothing and open no pass. A new epoch then ends the snapshot.
        gpu.close_pass();
        let copy = gpu.duplicate(&target)?;
        self.0.push(Snapshot { target, copy: Rc::clone(&copy), drawn_over: None });
        Ok(copy)
    }
}

impl Device {
    /// Call before recording a draw.
    pub(super) fn patch_snapshots(&mut self, call: &Call) {
        for index in 0..self.draw.snapshots.0.len() {
            let Snapshot { target, copy, drawn_over: Some(drawn_over) } = &self.draw.snapshots.0[index] else {
                continue;
            };
            let is_read = bits(self.draw.samplers).any(|slot| {
                self.draw.textures[slot].as_ref().is_some_and(|binding| binding.image == *copy)
                    && self.read_region(call, slot, copy.desc.extent).intersect(drawn_over).is_some()
            });
            if is_read {
                let whole = BlitSource::of(&Attachment::new(target, Subresource::default()));
                let source = BlitSource { region: *drawn_over, ..whole };
                self.gpu.copy(&source, &Attachment::new(copy, Subresource::default()), drawn_over.low);
                self.draw.snapshots.0[index].drawn_over = None;
            }
        }
    }

    /// Call after recording a draw.
    pub(super) fn outdate_snapshots(&mut self, call: &Call) {
        let is_patchable = self.draw.snapshots.0.iter().any(Snapshot::can_be_patched);
        let written = if is_patchable { self.written_region(call) } else { None };
        let key = &self.draw.pipeline_key;
        self.draw.snapshots.0.retain_mut(|snapshot| {
            let is_depth = snapshot.target.desc.format.has_depth_aspect();
            if !(if is_depth { key.writes_depth() } else { key.writes_color() }) {
                return true;
            }
            if !snapshot.can_be_patched() {
                self.state.dirty |= Dirty::TARGETS;
                return false;
            }
            if let Some(written) = written {
                snapshot.drawn_over = Some(snapshot.drawn_over.map_or(written, |earlier| earlier.hull(&written)));
            }
            true
        });
    }
}
