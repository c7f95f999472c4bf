//! What a shader is compiled for: a stage and a shader model, and what those allow.

use std::fmt;

pub use d3d9_wgpu_shader::Stage;

/// The variants of model 2 share a version token, and differ in what a card must offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Model {
    V1_1,
    V2_0,
    /// `ps_2_b`: longer shaders than 2.0, with the same instructions.
    V2B,
    /// `vs_2_a` and `ps_2_a`.
    V2A,
    V3_0,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    pub stage: Stage,
    pub model: Model,
    /// It is for software vertex processing, which has 8,192 constants.
    pub is_software: bool,
}

const fn hardware(stage: Stage, model: Model) -> Profile {
    Profile { stage, model, is_software: false }
}

const fn software(stage: Stage, model: Model) -> Profile {
    Profile { stage, model, is_software: true }
}

/// The first name of a profile is its own. `ps_1_x` is written as `ps_2_0`: see `hlsl::lower::model_1`.
const NAMES: &[(&str, Profile)] = &[
    ("vs_1_1", hardware(Stage::Vertex, Model::V1_1)),
    ("vs_1_0", hardware(Stage::Vertex, Model::V1_1)),
    ("vs_2_0", hardware(Stage::Vertex, Model::V2_0)),
    ("vs_2_a", hardware(Stage::Vertex, Model::V2A)),
    ("vs_2_x", hardware(Stage::Vertex, Model::V2A)),
    ("vs_2_sw", software(Stage::Vertex, Model::V2A)),
    ("vs_3_0", hardware(Stage::Vertex, Model::V3_0)),
    ("vs_3_sw", software(Stage::Vertex, Model::V3_0)),
    ("ps_2_0", hardware(Stage::Pixel, Model::V2_0)),
    ("ps_1_0", hardware(Stage::Pixel, Model::V2_0)),
    ("ps_1_1", hardware(Stage::Pixel, Model::V2_0)),
    ("ps_1_2", hardware(Stage::Pixel, Model::V2_0)),
    ("ps_1_3", hardware(Stage::Pixel, Model::V2_0)),
    ("ps_1_4", hardware(Stage::Pixel, Model::V2_0)),
    ("ps_2_a", hardware(Stage::Pixel, Model::V2A)),
    ("ps_2_x", hardware(Stage::Pixel, Model::V2A)),
    ("ps_2_sw", hardware(Stage::Pixel, Model::V2A)),
    ("ps_2_b", hardware(Stage::Pixel, Model::V2B)),
    ("ps_3_0", hardware(Stage::Pixel, Model::V3_0)),
    ("ps_3_sw", hardware(Stage::Pixel, Model::V3_0)),
];

impl Profile {
    /// From a name such as `ps_2_0` or `vs.1.1`, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.replace('.', "_");
        NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|&(_, profile)| profile)
    }

    pub fn name(self) -> &'static str {
        NAMES.iter().find(|&&(_, profile)| profile == self).map_or("", |&(name, _)| name)
    }

    /// The first token of a shader.
    pub fn version_token(self) -> u32 {
        let prefix = if self.is_pixel() { 0xffff_0000 } else { 0xfffe_0000 };
        let version = match self.model {
            Model::V1_1 => 0x0101,
            Model::V2_0 => 0x0200,
            Model::V2A | Model::V2B => 0x0201,
            Model::V3_0 => 0x0300,
        };
        prefix | version | if self.is_software { 0xff } else { 0 }
    }

    pub fn is_pixel(self) -> bool {
        self.stage == Stage::Pixel
    }

    /// Whether it can branch on a `b#` register, and repeat as often as an `i#` register says.
    pub fn has_static_flow(self) -> bool {
        self.model >= if self.is_pixel() { Model::V3_0 } else { Model::V2_0 }
    }

    /// Whether it can branch, and leave a loop, on a computed value.
    pub fn has_dynamic_flow(self) -> bool {
        self.model >= if self.is_pixel() { Model::V3_0 } else { Model::V2A }
    }

    /// Whether it can read a uniform's register by a computed index.
    pub fn can_index_uniforms(self) -> bool {
        !self.is_pixel()
    }

    /// Whether it has `ddx`, `ddy` and sampling by gradients.
    pub fn has_derivatives(self) -> bool {
        self.is_pixel() && self.model >= Model::V2A
    }

    /// How many `c#` registers there are, for uniforms and literals together.
    pub fn float_constants(self) -> u16 {
        match self.stage {
            Stage::Vertex if self.is_software => 8192,
            Stage::Vertex => 256,
            Stage::Pixel if self.model == Model::V3_0 => 224,
            Stage::Pixel => 32,
        }
    }

    /// How many `s#` registers there are.
    pub fn samplers(self) -> u16 {
        match self.stage {
            Stage::Vertex if self.model == Model::V3_0 => 4,
            Stage::Vertex => 0,
            Stage::Pixel => 16,
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
