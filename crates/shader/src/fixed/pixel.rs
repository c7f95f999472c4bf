//! The cascade of texture stages.
//!
//! Each stage samples its texture and combines up to three arguments, once for colour and once for alpha. The result
//! is the next stage's "current" colour, or goes to one temporary register.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::FixedUniform;
use crate::ir::{Builder, Function, MipSelection, Value, W, XYZ};
use crate::uniform::UniformSource;
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

/// A `D3DTEXTUREOP` and its arguments 0, 1 and 2. One that the operation ignores is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Combiner {
    operation: u8,
    arguments: [u8; 3],
}

impl Combiner {
    pub fn new(operation: D3DTEXTUREOP, arguments: [u32; 3]) -> Self {
        let operation = if (D3DTOP_DISABLE..=D3DTOP_LERP).contains(&operation) { operation } else { D3DTOP_DISABLE };
        let used = match operation {
            D3DTOP_DISABLE | D3DTOP_BUMPENVMAP | D3DTOP_BUMPENVMAPLUMINANCE => [false; 3],
            D3DTOP_SELECTARG1 | D3DTOP_PREMODULATE => [false, true, false],
            D3DTOP_SELECTARG2 => [false, false, true],
            D3DTOP_MULTIPLYADD | D3DTOP_LERP => [true; 3],
            _ => [false, true, true],
        };
        let known = D3DTA_SELECTMASK | D3DTA_COMPLEMENT | D3DTA_ALPHAREPLICATE;
        Self {
            operation: operation as u8,
            arguments: [0, 1, 2].map(|index| if used[index] { (arguments[index] & known) as u8 } else { 0 }),
        }
    }

    pub fn operation(self) -> D3DTEXTUREOP {
        self.operation.into()
    }

    pub fn has_texture_argument(self) -> bool {
        self.arguments.iter().any(|argument| u32::from(*argument) & D3DTA_SELECTMASK == D3DTA_TEXTURE)
    }

    fn is_bump(self) -> bool {
        matches!(self.operation(), D3DTOP_BUMPENVMAP | D3DTOP_BUMPENVMAPLUMINANCE)
    }

    fn samples(self) -> bool {
        let blends_by_texture = matches!(self.operation(), D3DTOP_BLENDTEXTUREALPHA | D3DTOP_BLENDTEXTUREALPHAPM);
        self.has_texture_argument() || self.is_bump() || blends_by_texture
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TextureStage {
    pub color: Combiner,
    pub alpha: Combiner,
    pub writes_temporary: bool,
    pub projected: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PixelKey {
    /// The stages before the first disabled one.
    pub stages: ArrayVec<TextureStage, 8>,
    pub adds_specular: bool,
}

impl PixelKey {
    /// A bit for each stage whose texture is read.
    pub fn samplers(&self) -> u16 {
        let mut mask = 0;
        for (index, TextureStage { color, alpha, .. }) in self.stages.iter().enumerate() {
            if color.samples() || alpha.samples() {
                mask |= 1 << index;
            }
            if color.operation() == D3DTOP_PREMODULATE || alpha.operation() == D3DTOP_PREMODULATE {
                mask |= 1 << (index + 1);
            }
        }
        mask
    }
}

/// How far the du and dv of `bump` move the next coordinates.
pub fn bump_offset<'a>(builder: &'a Builder, stage: u16, bump: Value<'a>) -> Value<'a> {
    let matrix = builder.uniform(UniformSource::BumpMatrix, stage);
    builder.vector(matrix.swizzle("xz").dot(bump, 2), matrix.swizzle("yw").dot(bump, 2), 0.0, 0.0)
}

pub fn bump_luminance<'a>(builder: &'a Builder, stage: u16, bump: Value<'a>) -> Value<'a> {
    let terms = builder.uniform(UniformSource::BumpLuminance, stage);
    (bump.z() * terms.x() + terms.y()).saturate()
}

/// What a stage's arguments can name.
struct Inputs<'a> {
    builder: &'a Builder,
    stage: u16,
    current: Value<'a>,
    temporary: Value<'a>,
    texture: Value<'a>,
}

impl<'a> Inputs<'a> {
    fn argument(&self, argument: u32) -> Value<'a> {
        let value = match argument & D3DTA_SELECTMASK {
            D3DTA_DIFFUSE => self.builder.input(Semantic::DIFFUSE),
            D3DTA_TEXTURE => self.texture,
            D3DTA_TFACTOR => self.builder.uniform(FixedUniform::TextureFactor, 0),
            D3DTA_SPECULAR => self.builder.input(Semantic::SPECULAR),
            D3DTA_TEMP => self.temporary,
            D3DTA_CONSTANT => self.builder.uniform(FixedUniform::StageConstant, self.stage),
            _ => self.current,
        };
        let value = if argument & D3DTA_ALPHAREPLICATE != 0 { value.w() } else { value };
        if argument & D3DTA_COMPLEMENT != 0 { 1.0 - value } else { value }
    }

    /// `unchanged` is the result of an operation that computes no colour.
    fn combine(&self, combiner: Combiner, unchanged: Value<'a>) -> Value<'a> {
        let [arg0, arg1, arg2] = combiner.arguments.map(|argument| self.argument(argument.into()));
        let blend_by = |argument| arg2.mix(arg1, self.argument(argument).w());
        match combiner.operation() {
            D3DTOP_SELECTARG1 | D3DTOP_PREMODULATE => arg1,
            D3DTOP_SELECTARG2 => arg2,
            D3DTOP_MODULATE => arg1 * arg2,
            D3DTOP_MODULATE2X => (arg1 * arg2 * 2.0).saturate(),
            D3DTOP_MODULATE4X => (arg1 * arg2 * 4.0).saturate(),
            D3DTOP_ADD => (arg1 + arg2).saturate(),
            D3DTOP_ADDSIGNED => (arg1 + arg2 - 0.5).saturate(),
            D3DTOP_ADDSIGNED2X => ((arg1 + arg2 - 0.5) * 2.0).saturate(),
            D3DTOP_SUBTRACT => (arg1 - arg2).saturate(),
            D3DTOP_ADDSMOOTH => (arg1 + arg2 * (1.0 - arg1)).saturate(),
            D3DTOP_BLENDDIFFUSEALPHA => blend_by(D3DTA_DIFFUSE),
            D3DTOP_BLENDTEXTUREALPHA => blend_by(D3DTA_TEXTURE),
            D3DTOP_BLENDFACTORALPHA => blend_by(D3DTA_TFACTOR),
            D3DTOP_BLENDCURRENTALPHA => blend_by(D3DTA_CURRENT),
            D3DTOP_BLENDTEXTUREALPHAPM => (arg1 + arg2 * (1.0 - self.texture.w())).saturate(),
            D3DTOP_MODULATEALPHA_ADDCOLOR => (arg1 + arg1.w() * arg2).saturate(),
            D3DTOP_MODULATECOLOR_ADDALPHA => (arg1 * arg2 + arg1.w()).saturate(),
            D3DTOP_MODULATEINVALPHA_ADDCOLOR => (arg1 + (1.0 - arg1.w()) * arg2).saturate(),
            D3DTOP_MODULATEINVCOLOR_ADDALPHA => ((1.0 - arg1) * arg2 + arg1.w()).saturate(),
            D3DTOP_DOTPRODUCT3 => ((arg1 - 0.5).dot3(arg2 - 0.5) * 4.0).saturate(),
            D3DTOP_MULTIPLYADD => (arg0 + arg1 * arg2).saturate(),
            D3DTOP_LERP => arg2.mix(arg1, arg0),
            _ => unchanged,
        }
    }

    /// Moves on to stage `index`, and samples its texture as the stage before it asks.
    fn sample(&mut self, index: u16, stage: &TextureStage, previous: Option<&TextureStage>) {
        let builder = self.builder;
        let previous_color = previous.map_or(D3DTOP_DISABLE, |previous| previous.color.operation());
        let previous_alpha = previous.map_or(D3DTOP_DISABLE, |previous| previous.alpha.operation());
        let bump = self.texture;

        let mut coordinates = builder.input(Semantic::texcoord(index as u8));
        if stage.projected {
            coordinates = coordinates / coordinates.w();
        }
        if matches!(previous_color, D3DTOP_BUMPENVMAP | D3DTOP_BUMPENVMAPLUMINANCE) {
            coordinates += bump_offset(builder, index - 1, bump);
        }
        self.stage = index;
        self.texture = builder.sample(index as u8, coordinates, MipSelection::Automatic);
        if previous_color == D3DTOP_BUMPENVMAPLUMINANCE {
            self.texture *= bump_luminance(builder, index - 1, bump);
        }
        for (operation, mask) in [(previous_color, XYZ), (previous_alpha, W)] {
            if operation == D3DTOP_PREMODULATE {
                self.current = self.current.with(mask, self.current * self.texture);
            }
        }
    }

    fn run_combiners(&mut self, stage: &TextureStage) {
        let unchanged = if stage.writes_temporary { self.temporary } else { self.current };
        let mut result = self.combine(stage.color, unchanged);
        // A bump stage ignores its alpha operation too (Wine's `test_texture_blending`).
        let color_fills_alpha = stage.color.operation() == D3DTOP_DOTPRODUCT3 || stage.color.is_bump();
        if !color_fills_alpha {
            result = result.with_w(self.combine(stage.alpha, unchanged));
        }
        if stage.writes_temporary {
            self.temporary = result;
        } else {
            self.current = result;
        }
    }
}

pub fn pixel(key: &PixelKey) -> Function {
    let builder = Builder::default();
    let zero = builder.constant(0.0);
    let diffuse = builder.input(Semantic::DIFFUSE);
    let mut inputs = Inputs { builder: &builder, stage: 0, current: diffuse, temporary: zero, texture: zero };
    let mut previous = None;
    for (index, stage) in (0..).zip(&key.stages) {
        inputs.sample(index, stage, previous);
        inputs.run_combiners(stage);
        previous = Some(stage);
    }
    let specular = if key.adds_specular { builder.input(Semantic::SPECULAR).with_w(0.0) } else { zero };
    builder.output(Semantic::DIFFUSE, inputs.current + specular);
    builder.finish()
}
