//! The cascade of texture stages.

use arrayvec::ArrayVec;

use super::FixedSource;
use crate::ir::{Builder, Function, MipSelection, Value};
use crate::uniform;
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

/// A `D3DTEXTUREOP` and its arguments 0, 1 and 2. One that the operation ignores is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
            arguments: [0, 1, 2].map(|nth| if used[nth] { (arguments[nth] & known) as u8 } else { 0 }),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureStage {
    pub color: Combiner,
    pub alpha: Combiner,
    pub writes_temporary: bool,
    pub projected: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
            let premodulates = [color, alpha].iter().any(|it| it.operation() == D3DTOP_PREMODULATE);
            mask |= (u16::from(color.samples() || alpha.samples()) | u16::from(premodulates) << 1) << index;
        }
        mask
    }
}

/// How far the du and dv of `bump` move the next coordinates.
pub fn bump_offset<'a>(b: &'a Builder, stage: u16, bump: Value<'a>) -> Value<'a> {
    let matrix = b.uniform(uniform::Source::BumpMatrix, stage);
    b.vector(matrix.swizzle("xz").dot(bump, 2), matrix.swizzle("yw").dot(bump, 2), 0.0, 0.0)
}

pub fn bump_luminance<'a>(b: &'a Builder, stage: u16, bump: Value<'a>) -> Value<'a> {
    let terms = b.uniform(uniform::Source::BumpLuminance, stage);
    (bump.z() * terms.x() + terms.y()).saturate()
}

/// What a stage's arguments can name.
struct Inputs<'a> {
    b: &'a Builder,
    stage: u16,
    current: Value<'a>,
    temporary: Value<'a>,
    texture: Value<'a>,
}

impl<'a> Inputs<'a> {
    fn argument(&self, argument: u32) -> Value<'a> {
        let value = match argument & D3DTA_SELECTMASK {
            D3DTA_DIFFUSE => self.b.input(Semantic::DIFFUSE),
            D3DTA_TEXTURE => self.texture,
            D3DTA_TFACTOR => self.b.uniform(FixedSource::TextureFactor, 0),
            D3DTA_SPECULAR => self.b.input(Semantic::SPECULAR),
            D3DTA_TEMP => self.temporary,
            D3DTA_CONSTANT => self.b.uniform(FixedSource::StageConstant, self.stage),
            _ => self.current,
        };
        let value = if argument & D3DTA_ALPHAREPLICATE != 0 { value.w() } else { value };
        if argument & D3DTA_COMPLEMENT != 0 { 1.0 - value } else { value }
    }

    fn combine(&self, combiner: Combiner, unchanged: Value<'a>) -> Value<'a> {
        let [third, a, b] = combiner.arguments.map(|argument| self.argument(argument.into()));
        let blend_by = |argument| b.mix(a, self.argument(argument).w());
        match combiner.operation() {
            D3DTOP_SELECTARG1 | D3DTOP_PREMODULATE => a,
            D3DTOP_SELECTARG2 => b,
            D3DTOP_MODULATE => a * b,
            D3DTOP_MODULATE2X => (a * b * 2.0).saturate(),
            D3DTOP_MODULATE4X => (a * b * 4.0).saturate(),
            D3DTOP_ADD => (a + b).saturate(),
            D3DTOP_ADDSIGNED => (a + b - 0.5).saturate(),
            D3DTOP_ADDSIGNED2X => ((a + b - 0.5) * 2.0).saturate(),
            D3DTOP_SUBTRACT => (a - b).saturate(),
            D3DTOP_ADDSMOOTH => (a + b * (1.0 - a)).saturate(),
            D3DTOP_BLENDDIFFUSEALPHA => blend_by(D3DTA_DIFFUSE),
            D3DTOP_BLENDTEXTUREALPHA => blend_by(D3DTA_TEXTURE),
            D3DTOP_BLENDFACTORALPHA => blend_by(D3DTA_TFACTOR),
            D3DTOP_BLENDCURRENTALPHA => blend_by(D3DTA_CURRENT),
            D3DTOP_BLENDTEXTUREALPHAPM => (a + b * (1.0 - self.texture.w())).saturate(),
            D3DTOP_MODULATEALPHA_ADDCOLOR => (a + a.w() * b).saturate(),
            D3DTOP_MODULATECOLOR_ADDALPHA => (a * b + a.w()).saturate(),
            D3DTOP_MODULATEINVALPHA_ADDCOLOR => (a + (1.0 - a.w()) * b).saturate(),
            D3DTOP_MODULATEINVCOLOR_ADDALPHA => ((1.0 - a) * b + a.w()).saturate(),
            D3DTOP_DOTPRODUCT3 => ((a - 0.5).dot3(b - 0.5) * 4.0).saturate(),
            D3DTOP_MULTIPLYADD => (third + a * b).saturate(),
            D3DTOP_LERP => b.mix(a, third),
            _ => unchanged,
        }
    }
}

pub fn pixel(key: &PixelKey) -> Function {
    let b = Builder::default();
    let zero = b.constant(0.0);
    let mut inputs = Inputs { b: &b, stage: 0, current: b.input(Semantic::DIFFUSE), temporary: zero, texture: zero };
    let mut previous = [D3DTOP_DISABLE; 2];
    for (index, stage) in (0..).zip(&key.stages) {
        let mut coordinates = b.input(Semantic::texcoord(index as u8));
        if stage.projected {
            coordinates = coordinates / coordinates.w();
        }
        let bump = inputs.texture;
        if matches!(previous[0], D3DTOP_BUMPENVMAP | D3DTOP_BUMPENVMAPLUMINANCE) {
            coordinates += bump_offset(&b, index - 1, bump);
        }
        (inputs.stage, inputs.texture) = (index, b.sample(index as u8, coordinates, MipSelection::Automatic));
        if previous[0] == D3DTOP_BUMPENVMAPLUMINANCE {
            inputs.texture *= bump_luminance(&b, index - 1, bump);
        }
        for (operation, mask) in previous.into_iter().zip([0b0111, 0b1000]) {
            if operation == D3DTOP_PREMODULATE {
                inputs.current = inputs.current.with(mask, inputs.current * inputs.texture);
            }
        }

        let unchanged = if stage.writes_temporary { inputs.temporary } else { inputs.current };
        let color = inputs.combine(stage.color, unchanged);
        // A bump stage ignores its alpha operation too (Wine's `test_texture_blending`).
        let fills_alpha = stage.color.operation() == D3DTOP_DOTPRODUCT3 || stage.color.is_bump();
        let result = if fills_alpha { color } else { color.with_w(inputs.combine(stage.alpha, unchanged)) };
        *(if stage.writes_temporary { &mut inputs.temporary } else { &mut inputs.current }) = result;
        previous = [stage.color.operation(), stage.alpha.operation()];
    }
    let specular = if key.adds_specular { b.input(Semantic::SPECULAR).with_w(0.0) } else { zero };
    b.output(Semantic::DIFFUSE, inputs.current + specular);
    b.finish()
}
