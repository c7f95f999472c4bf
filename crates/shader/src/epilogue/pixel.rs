//! Around the pixel stage: the alpha test, fog, sRGB, and everything that discards a pixel.
//!
//! A discarded pixel no longer gives its neighbours derivatives, so their samples would pick the wrong mip level.
//! Each test only raises a flag, and the one `discard` is the function's last statement.

use std::array;
use std::collections::BTreeMap;

use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::D3DDECLUSAGE_COLOR;

use super::{Outputs, inline_stage};
use crate::binding::{DepthBias, Surroundings, TargetKey};
use crate::ir::{Builder, DEPTH, Function, Operand, Port, Scalar, Value};
use crate::uniform::UniformSource;
use crate::wrapping::Seams;
use crate::{AlphaTest, Fog, ProgramKey, fixed, sampling};

/// The whole pixel stage. Whatever is constant among the `vertex_outputs` is folded in.
pub fn pixel(key: &ProgramKey, seams: Seams, vertex_outputs: &BTreeMap<Port, Operand>) -> Function {
    let builder = Builder::default();
    let surroundings = &key.surroundings;
    let varying = |port| varying(&builder, vertex_outputs, port);
    let input = |port| match port {
        Port::WindowPosition | Port::Facing => builder.input(port),
        _ => seams.input(port, varying),
    };
    let mut outputs = inline_stage(&builder, key, &key.pixel.lower(), input);

    let mut is_discarded = outputs.get(&Port::Killed).copied().unwrap_or(builder.constant(0.0));
    if !surroundings.clip_distances {
        for index in 0..key.clip_planes.count_ones() as u8 {
            is_discarded = varying(Port::ClipDistance(index)).x().below(0.0).select(1.0, is_discarded);
        }
    }
    if surroundings.thins_lines {
        is_discarded = is_beside_line(varying(Port::LinePosition)).above(0.0).select(1.0, is_discarded);
    }
    if let Some(color) = outputs.get_mut(&Semantic::DIFFUSE.into()) {
        is_discarded = test_alpha(key.alpha_test, color.w(), is_discarded);
        *color = add_fog(key.fog, *color, varying(Port::Fog).x());
    }
    if surroundings.depth_bias == DepthBias::PerPixel {
        let biased = builder.input(Port::WindowPosition).z() + builder.uniform(UniformSource::DepthBias, 0).x();
        // A shader's own depth is not biased.
        outputs.entry(DEPTH.into()).or_insert(biased.saturate());
    }
    output_targets(&builder, surroundings, &outputs);
    builder.when(is_discarded.above(0.0), || builder.discard());
    builder.finish()
}

/// What the vertex stage does not write is 0.
fn varying<'a>(builder: &'a Builder, vertex_outputs: &BTreeMap<Port, Operand>, port: Port) -> Value<'a> {
    let Some(written) = vertex_outputs.get(&port) else { return builder.constant(0.0) };
    builder.value(array::from_fn(|component| match written[component] {
        literal @ Scalar::Literal(_) => literal,
        _ => Scalar::Input(port, component as u8),
    }))
}

/// 1 if the pixel fails the test, and otherwise `is_discarded`. Alpha is first rounded as the target would store it.
fn test_alpha<'a>(test: AlphaTest, alpha: Value<'a>, is_discarded: Value<'a>) -> Value<'a> {
    let builder = alpha.builder;
    match test {
        AlphaTest::Always => is_discarded,
        AlphaTest::Never => builder.constant(1.0),
        AlphaTest::Compare => {
            let test = builder.uniform(UniformSource::AlphaTest, 0);
            let steps = (alpha.saturate() * test.x()).round();
            ((steps - test.y()).abs() * test.z()).below(test.w()).select(is_discarded, 1.0)
        }
    }
}

/// The colour is not clamped first: a highlight that is past 1 shows through the fog.
fn add_fog<'a>(fog: Fog, color: Value<'a>, factor_or_depth: Value<'a>) -> Value<'a> {
    let builder = color.builder;
    let factor = match fog {
        Fog::None => return color,
        Fog::Vertex => factor_or_depth,
        Fog::Table(mode, _) => fixed::fog_factor(mode, factor_or_depth, builder.uniform(UniformSource::TableFog, 0)),
    };
    builder.uniform(UniformSource::FogColor, 0).mix(color, factor.saturate()).with_w(color)
}

/// 1 if another pixel of this column is nearer to a shallow line, or another of this row to a steep one.
///
/// Direct3D lights only the nearest. A rasteriser that draws a rectangle one pixel wide lights that one and some more.
fn is_beside_line(clip_position: Value<'_>) -> Value<'_> {
    /// Gives a tie to the upper or left pixel, whatever the rounding.
    const TIE: f32 = 1.0 / 1024.0;
    /// With less slope, the rectangle is so little too thick that it may miss the nearest pixel by its own rounding.
    const LEAST_SLOPE: f32 = 0.14;

    let builder = clip_position.builder;
    let scale = builder.uniform(UniformSource::ClipToScreen, 0);
    let on_line = clip_position / clip_position.w() * scale + builder.uniform(UniformSource::ClipToScreen, 1);
    let to_pixel = builder.input(Port::WindowPosition).floor() - on_line;

    // Both derivatives point along the line, and one may be 0.
    let across = on_line.ddx();
    let down = on_line.ddy();
    let direction = across.dot(across, 2).above(down.dot(down, 2)).select(across, down);

    // From here on x is the major axis. A diagonal counts as shallow.
    let is_shallow = (direction.x().abs() * 1.01).at_least(direction.y().abs());
    let direction = is_shallow.select(direction, direction.swizzle("yx"));
    let to_pixel = is_shallow.select(to_pixel, to_pixel.swizzle("yx"));

    let slope = direction.y() * direction.x().rcp();
    let distance = (to_pixel.y() - to_pixel.x() * slope + TIE).abs();
    slope.abs().above(LEAST_SLOPE).select(distance.above(0.5).select(1.0, 0.0), 0.0)
}

fn output_targets<'a>(builder: &'a Builder, surroundings: &Surroundings, outputs: &Outputs<'a>) {
    for (index, target) in (0..).zip(surroundings.targets) {
        let port = Port::from(Semantic::new(D3DDECLUSAGE_COLOR, index));
        match (outputs.get(&port), target) {
            (_, TargetKey::Absent) => {}
            (None, _) if surroundings.writes_every_target => builder.output(port, 0.0),
            (None, _) => {}
            (Some(color), TargetKey::Color) => builder.output(port, *color),
            (Some(color), TargetKey::EncodeSrgb) => builder.output(port, sampling::encode_srgb(*color)),
            (Some(color), TargetKey::AlphaInRed) => builder.output(port, color.w()),
        }
    }
    if surroundings.has_depth
        && let Some(depth) = outputs.get(&DEPTH.into())
    {
        builder.output(DEPTH, *depth);
    }
}
