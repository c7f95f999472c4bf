//! The words of assembly and the bits that each stands for, which the disassembler reads the other way.

use d3d9_wgpu_shader::SOFTWARE_FLOAT_CONSTANTS;
use d3d9_wgpu_shader::Stage;
use d3d9_wgpu_shader::bytecode::{RegisterName, Version, register_count};
use d3d9_wgpu_sys::*;

pub type Words = &'static [(&'static str, u32)];

/// The bits of `word`, in either case.
pub fn bits_of(words: Words, word: &str) -> Option<u32> {
    words.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, bits)| bits)
}

pub fn word_for(words: Words, bits: u32) -> Option<&'static str> {
    words.iter().find(|&&(_, known)| known == bits).map(|&(word, _)| word)
}

/// What follows `vs_` or `ps_`, and the low half of the version token.
const MODELS: Words = &[
    ("1_0", 0x0100),
    ("1_1", 0x0101),
    ("1_2", 0x0102),
    ("1_3", 0x0103),
    ("1_4", 0x0104),
    ("2_0", 0x0200),
    ("2_x", 0x0201),
    ("2_a", 0x0201),
    ("2_b", 0x0201),
    ("2_sw", 0x02ff),
    ("3_0", 0x0300),
    ("3_sw", 0x03ff),
];

const STAGES: Words = &[("vs", 0xfffe), ("ps", 0xffff)];

pub const COMPARISONS: Words =
    &[("gt", D3DSPC_GT), ("eq", D3DSPC_EQ), ("ge", D3DSPC_GE), ("lt", D3DSPC_LT), ("ne", D3DSPC_NE), ("le", D3DSPC_LE)];

/// The mnemonics that are `texld` with a bit set.
pub const SAMPLING_VARIANTS: Words = &[("texldp", D3DSI_TEXLD_PROJECT), ("texldb", D3DSI_TEXLD_BIAS)];

pub const RESULT_MODIFIERS: Words =
    &[("sat", D3DSPDM_SATURATE), ("pp", D3DSPDM_PARTIALPRECISION), ("centroid", D3DSPDM_MSAMPCENTROID)];

/// A signed power of two, in four bits.
pub const SHIFTS: Words = &[("x2", 1), ("x4", 2), ("x8", 3), ("d2", 15), ("d4", 14), ("d8", 13)];

pub const USAGES: Words = &[
    ("position", D3DDECLUSAGE_POSITION),
    ("blendweight", D3DDECLUSAGE_BLENDWEIGHT),
    ("blendindices", D3DDECLUSAGE_BLENDINDICES),
    ("normal", D3DDECLUSAGE_NORMAL),
    ("psize", D3DDECLUSAGE_PSIZE),
    ("texcoord", D3DDECLUSAGE_TEXCOORD),
    ("tangent", D3DDECLUSAGE_TANGENT),
    ("binormal", D3DDECLUSAGE_BINORMAL),
    ("tessfactor", D3DDECLUSAGE_TESSFACTOR),
    ("positiont", D3DDECLUSAGE_POSITIONT),
    ("color", D3DDECLUSAGE_COLOR),
    ("fog", D3DDECLUSAGE_FOG),
    ("depth", D3DDECLUSAGE_DEPTH),
    ("sample", D3DDECLUSAGE_SAMPLE),
];

pub const TEXTURE_TYPES: Words =
    &[("2d", D3DSTT_2D), ("cube", D3DSTT_CUBE), ("volume", D3DSTT_VOLUME), ("1d", D3DSTT_1D)];

/// What stands before and after a source's register.
pub struct SourceModifier {
    pub prefix: &'static str,
    pub suffix: &'static str,
    pub bits: u32,
}

const fn modifier(prefix: &'static str, suffix: &'static str, bits: u32) -> SourceModifier {
    SourceModifier { prefix, suffix, bits }
}

pub const SOURCE_MODIFIERS: &[SourceModifier] = &[
    modifier("", "", D3DSPSM_NONE),
    modifier("-", "", D3DSPSM_NEG),
    modifier("", "_bias", D3DSPSM_BIAS),
    modifier("-", "_bias", D3DSPSM_BIASNEG),
    modifier("", "_bx2", D3DSPSM_SIGN),
    modifier("-", "_bx2", D3DSPSM_SIGNNEG),
    modifier("1-", "", D3DSPSM_COMP),
    modifier("", "_x2", D3DSPSM_X2),
    modifier("-", "_x2", D3DSPSM_X2NEG),
    modifier("", "_dz", D3DSPSM_DZ),
    modifier("", "_db", D3DSPSM_DZ),
    modifier("", "_dw", D3DSPSM_DW),
    modifier("", "_da", D3DSPSM_DW),
    modifier("", "_abs", D3DSPSM_ABS),
    modifier("-", "_abs", D3DSPSM_ABSNEG),
    modifier("!", "", D3DSPSM_NOT),
];

/// The registers that have a name instead of a number.
const SINGLE_REGISTERS: &[(&str, RegisterName)] = &[
    ("oPos", RegisterName { file: D3DSPR_RASTOUT, number: D3DSRO_POSITION as u16 }),
    ("oFog", RegisterName { file: D3DSPR_RASTOUT, number: D3DSRO_FOG as u16 }),
    ("oPts", RegisterName { file: D3DSPR_RASTOUT, number: D3DSRO_POINT_SIZE as u16 }),
    ("oDepth", RegisterName { file: D3DSPR_DEPTHOUT, number: 0 }),
    ("aL", RegisterName { file: D3DSPR_LOOP, number: 0 }),
    ("vPos", RegisterName { file: D3DSPR_MISCTYPE, number: D3DSMO_POSITION as u16 }),
    ("vFace", RegisterName { file: D3DSPR_MISCTYPE, number: D3DSMO_FACE as u16 }),
];

/// The files that have the same letters in every shader.
const FILES: Words = &[
    ("r", D3DSPR_TEMP),
    ("v", D3DSPR_INPUT),
    ("c", D3DSPR_CONST),
    ("oD", D3DSPR_ATTROUT),
    ("i", D3DSPR_CONSTINT),
    ("oC", D3DSPR_COLOROUT),
    ("s", D3DSPR_SAMPLER),
    ("b", D3DSPR_CONSTBOOL),
    ("l", D3DSPR_LABEL),
    ("p", D3DSPR_PREDICATE),
];

/// A shader's version token, and what follows from it.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub token: u32,
    pub stage: Stage,
    /// A software version has the instructions of the highest one of its model.
    pub version: Version,
}

impl Dialect {
    pub fn from_token(token: u32) -> Option<Self> {
        word_for(MODELS, token & 0xffff)?;
        let stage = if word_for(STAGES, token >> 16)? == "vs" { Stage::Vertex } else { Stage::Pixel };
        let version = match token.to_le_bytes() {
            [2..=4, 1, ..] if stage == Stage::Vertex => return None,
            [0xff, major, ..] => Version { major, minor: u8::from(major == 2) },
            [minor, major, ..] => Version { major, minor },
        };
        Some(Self { token, stage, version })
    }

    /// From `ps_1_4` or `ps.1.4`.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.replace('.', "_");
        let (stage, model) = name.split_once('_')?;
        // Direct3D 9 has no model 1.0, and 1.1 has all that it had.
        let model = bits_of(MODELS, model)?.max(0x0101);
        Self::from_token(bits_of(STAGES, stage)? << 16 | model)
    }

    pub fn name(self) -> String {
        let stage = word_for(STAGES, self.token >> 16).unwrap_or_default();
        format!("{stage}_{}", word_for(MODELS, self.token & 0xffff).unwrap_or_default())
    }

    pub fn is_model_1(self) -> bool {
        self.version.major == 1
    }

    pub fn is_legacy_pixel(self) -> bool {
        self.stage == Stage::Pixel && self.is_model_1()
    }

    /// Whether a `dcl` of an input or output names its semantic.
    pub fn declares_semantics(self) -> bool {
        self.stage == Stage::Vertex || self.version.major == 3
    }

    /// How many registers of a file it has. A vertex shader's constants depend on the device, so any are taken.
    pub fn register_count(self, file: u32) -> usize {
        match file {
            D3DSPR_TEMP if self.is_legacy_pixel() && self.version < Version::V1_4 => 2,
            D3DSPR_PREDICATE if self.version == Version::V2_0 => 0,
            _ => register_count(self.stage, self.version, file, SOFTWARE_FLOAT_CONSTANTS),
        }
    }

    /// The files whose letters depend on the shader.
    fn own_files(self) -> Words {
        match self.stage {
            Stage::Pixel => &[("t", D3DSPR_TEXTURE)],
            Stage::Vertex if self.version.major == 3 => &[("a", D3DSPR_ADDR), ("o", D3DSPR_OUTPUT)],
            Stage::Vertex => &[("a", D3DSPR_ADDR), ("oT", D3DSPR_TEXCRDOUT)],
        }
    }

    /// The register with a name such as `oPos`, or else the first of the file with such letters.
    pub fn register(self, letters: &str) -> Option<RegisterName> {
        let single = SINGLE_REGISTERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(letters));
        let file = || bits_of(FILES, letters).or_else(|| bits_of(self.own_files(), letters));
        single.map(|&(_, register)| register).or_else(|| Some(RegisterName { file: file()?, number: 0 }))
    }

    pub fn register_text(self, register: RegisterName) -> Option<String> {
        if let Some((name, _)) = SINGLE_REGISTERS.iter().find(|&&(_, known)| known == register) {
            return Some((*name).to_owned());
        }
        let letters = word_for(FILES, register.file).or_else(|| word_for(self.own_files(), register.file))?;
        Some(format!("{letters}{}", register.number))
    }
}

/// Whether the registers of a file are written with a number.
pub fn is_numbered(file: u32) -> bool {
    SINGLE_REGISTERS.iter().all(|(_, register)| register.file != file)
}

/// A word's letters and the digits that end it, as in `texcoord3` or `r12`.
pub fn split_number(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|character: char| character.is_ascii_digit()).len())
}
