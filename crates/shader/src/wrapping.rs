//! `D3DRS_WRAPn`: texture coordinates that take the short way between vertices, as from 0.9 across 1 to 0.1.
//!
//! A wrapping coordinate is a place on a circle. A rasteriser interpolates it rightly if the circle is cut open at a
//! seam that the primitive does not cross. No vertex knows its neighbours, so each gives its distance from several
//! seams. The pixel stage learns the provoking vertex's coordinate, the anchor, and takes the seam opposite that.
//!
//! With eight seams, this is exact for vertices up to 7/16 away from the anchor. Direct3D's limit is 1/2.

use std::array;

use d3d9_wgpu_sys::D3DDECLUSAGE_TEXCOORD;

use crate::Wrapping;
use crate::ir::{Port, Value, components};

/// The numbers of seams to try, until a program's varyings fit. With none, nothing wraps.
pub const SEAM_COUNTS: [u8; 4] = [8, 4, 2, 0];

/// Seam `n` of `count` lies at `n / count`.
#[derive(Clone, Copy)]
pub struct Seams {
    pub wrapping: Wrapping,
    pub count: u8,
}

impl Seams {
    /// The set of texture coordinates that `port` is, if any of its components wraps.
    fn wrapping_set(self, port: Port) -> Option<u8> {
        let Port::Semantic(semantic) = port else { return None };
        let is_set = u32::from(semantic.usage) == D3DDECLUSAGE_TEXCOORD && semantic.index < Wrapping::SETS;
        (is_set && self.count > 0 && self.wrapping.components(semantic.index) != 0).then_some(semantic.index)
    }

    fn position(self, seam: u8) -> f32 {
        f32::from(seam) / f32::from(self.count)
    }

    /// Adds the vertex stage's outputs that go with its output of `value` to `port`.
    pub fn output(self, port: Port, value: Value<'_>) {
        let Some(set) = self.wrapping_set(port) else { return };
        value.builder.output(Port::WrapAnchor(set), value);
        for component in components(self.wrapping.components(set)) {
            for first_seam in (0..self.count).step_by(4) {
                let seams: [f32; 4] = array::from_fn(|offset| self.position(first_seam + offset as u8));
                let port = Port::WrapSeams { set, component: component as u8, first_seam };
                value.builder.output(port, (value.component(component) - seams).fract());
            }
        }
    }

    /// The pixel stage's input at `port`. `varying` gives an output of the vertex stage, interpolated.
    pub fn input<'a>(self, port: Port, varying: impl Fn(Port) -> Value<'a>) -> Value<'a> {
        let mut value = varying(port);
        let Some(set) = self.wrapping_set(port) else { return value };
        let count = f32::from(self.count);
        for component in components(self.wrapping.components(set)) {
            let from_seam = |seam: u8| {
                let port = Port::WrapSeams { set, component: component as u8, first_seam: seam - seam % 4 };
                varying(port).component(usize::from(seam % 4))
            };
            let anchor = varying(Port::WrapAnchor(set)).component(component);
            // The seam nearest to the anchor's opposite, counted on from the anchor, and then within one turn.
            let next_seam = ((anchor + 0.5) * count).round() / count;
            let chosen = next_seam.fract();
            let mut distance = from_seam(0);
            for seam in 1..self.count {
                distance = chosen.equals(self.position(seam)).select(from_seam(seam), distance);
            }
            value = value.with(1 << component, next_seam - 1.0 + distance);
        }
        value
    }
}
