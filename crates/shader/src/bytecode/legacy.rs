//! The instructions that only `ps_1_x` has, most of which work on the texture stage that their destination names.

use super::Version;
use super::parse::{Instruction, RegisterName};
use super::registers::Registers;
use crate::fixed::{bump_luminance, bump_offset};
use crate::ir::{MipSelection, Value, W};
use d3d9_wgpu_sys::*;

/// `None` for an instruction that later models have too.
pub fn result<'a>(registers: &Registers<'a>, instruction: &Instruction) -> Option<Value<'a>> {
    let builder = registers.builder;
    let destination = instruction.destination?;
    let stage = destination.name.number;
    let is_1_4 = registers.code.version == Version::V1_4;
    let source = |index: usize| registers.read(&instruction.sources[index]);
    let sample = |coordinates| builder.sample(stage as u8, coordinates, MipSelection::Automatic);
    let coordinates = registers.texcoord(stage);
    let projected =
        || if registers.variant.projected >> stage & 1 != 0 { coordinates / coordinates.w() } else { coordinates };
    let product = || coordinates.dot3(source(0));
    // The padding instructions before this one left their rows' products in their own registers.
    let earlier = |back| registers.register(RegisterName { file: D3DSPR_TEXTURE, number: stage.wrapping_sub(back) });
    let three_rows = || builder.vector(earlier(2), earlier(1), product(), 1.0);
    let reflected = |eye: Value<'a>| {
        let normal = three_rows();
        sample(normal * (2.0 * normal.dot3(eye) * normal.dot3(normal).rcp()) - eye)
    };
    let set_depth = |z: Value<'a>, w: Value<'a>| {
        registers.depth.set(w.equals(0.0).select(1.0, z / w).saturate());
        registers.register(destination.name)
    };
    Some(match instruction.opcode() {
        D3DSIO_TEXCOORD if is_1_4 => source(0),
        D3DSIO_TEXCOORD => coordinates.saturate().with_w(1.0),
        D3DSIO_TEX if is_1_4 => sample(source(0)),
        D3DSIO_TEX => sample(projected()),
        D3DSIO_BEM => source(0) + bump_offset(builder, stage, source(1)),
        D3DSIO_TEXBEM => sample(projected() + bump_offset(builder, stage, source(0))),
        D3DSIO_TEXBEML => {
            sample(projected() + bump_offset(builder, stage, source(0))) * bump_luminance(builder, stage, source(0))
        }
        D3DSIO_TEXREG2AR => sample(source(0).swizzle("wx")),
        D3DSIO_TEXREG2GB => sample(source(0).swizzle("yz")),
        D3DSIO_TEXREG2RGB => sample(source(0)),
        D3DSIO_TEXDP3 | D3DSIO_TEXM3x2PAD | D3DSIO_TEXM3x3PAD => product(),
        D3DSIO_TEXDP3TEX => sample(builder.vector(product(), 0.0, 0.0, 0.0)),
        D3DSIO_TEXM3x2TEX => sample(builder.vector(earlier(1), product(), 0.0, 0.0)),
        D3DSIO_TEXM3x2DEPTH => set_depth(earlier(1).x(), product()),
        D3DSIO_TEXM3x3 => three_rows(),
        D3DSIO_TEXM3x3TEX => sample(three_rows()),
        D3DSIO_TEXM3x3SPEC => reflected(source(1)),
        D3DSIO_TEXM3x3VSPEC => {
            let [x, y, z] = [2, 1, 0].map(|back| registers.texcoord(stage.saturating_sub(back)).w());
            reflected(builder.vector(x, y, z, 0.0))
        }
        D3DSIO_TEXDEPTH => {
            let value = registers.register(destination.name);
            set_depth(value.x(), value.y().min(1.0))
        }
        // As the colour half of a pair, Windows' drivers skip the test (Wine's `cnd_test`).
        D3DSIO_CND if !is_1_4 && instruction.is_coissued() && destination.mask() != W => source(1),
        D3DSIO_CND => source(0).above(0.5).select(source(1), source(2)),
        _ => return None,
    })
}
