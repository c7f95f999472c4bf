//! Shader models 1 to 3: checked when a shader is created, and lowered to the IR when a draw needs it.
//!
//! `parse` turns tokens into instructions by the table in [`opcodes`], and `check` refuses whatever lowering could
//! not follow. `lower` walks the flow control. It reads and writes operands through `registers`, and takes each
//! result from `arithmetic` or, for the instructions of `ps_1_x`, from `legacy`.

mod arithmetic;
mod check;
mod legacy;
mod lower;
pub mod opcodes;
mod parse;
mod registers;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use rustc_hash::FxBuildHasher;

use super::Stage;
use super::binding::Dimension;
use super::ir::Function;
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DSI_COMMENTSIZE_SHIFT, D3DSIO_COMMENT, invalid};
use parse::Instruction;

pub use check::{MAX_INSTRUCTIONS, register_count};
pub use parse::{PARAMETER_BIT, RegisterName};

const MAX_TOKENS: usize = (4 << 20) / size_of::<u32>();
pub const HARDWARE_FLOAT_CONSTANTS: usize = 256;
pub const SOFTWARE_FLOAT_CONSTANTS: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub major: u8,
    /// 1 in model 2.x.
    pub minor: u8,
}

impl Version {
    pub const V1_4: Self = Self { major: 1, minor: 4 };
    pub const V2_0: Self = Self { major: 2, minor: 0 };
}

/// What `dcl` says of an input or output register, or of some of its components.
#[derive(Clone, Copy, Debug)]
struct SemanticBinding {
    register: u16,
    mask: u8,
    semantic: Semantic,
}

/// What `def`, `defi` and `defb` fix.
#[derive(Debug, Default)]
struct Definitions {
    floats: BTreeMap<u16, [u32; 4]>,
    ints: BTreeMap<u16, [i32; 4]>,
    bools: BTreeMap<u16, bool>,
}

/// What a draw needs to know before it lowers a shader.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    /// A bit for each sampler that is read.
    pub samplers: u16,
    /// A bit for each boolean constant that is read and not defined.
    pub bools: u16,
    /// One more than the highest float constant that is named.
    pub floats: usize,
    /// A bit for each `oC` register that is named.
    pub targets: u8,
    pub indexes_floats: bool,
    pub writes_point_size: bool,
}

/// The compiler writes HLSL for `ps_1_1` to `ps_1_3` as `ps_2_0` with this comment. A `texld` at a `t#` register then
/// follows that stage's `D3DTTFF_PROJECTED`, as `tex` does. Any other Direct3D passes over it.
pub const PROJECTION_COMMENT: [u32; 2] = [D3DSIO_COMMENT | 1 << D3DSI_COMMENTSIZE_SHIFT, u32::from_le_bytes(*b"PROJ")];

#[derive(Debug)]
pub struct Bytecode {
    pub stage: Stage,
    pub needs: Needs,
    version: Version,
    /// Whether it has [`PROJECTION_COMMENT`].
    has_projection_comment: bool,
    tokens: Vec<u32>,
    /// The hash of `tokens`, so that a key need not hash them again.
    digest: u64,
    instructions: Vec<Instruction>,
    inputs: Vec<SemanticBinding>,
    outputs: Vec<SemanticBinding>,
    /// The inputs of a pixel shader that are declared with `_centroid`.
    centroid_inputs: BTreeSet<Semantic>,
    /// The float constants that are named, and not defined.
    named_floats: BTreeSet<u16>,
    /// What `dcl` says of each sampler that is not 2D.
    sampler_dimensions: BTreeMap<u16, Dimension>,
    definitions: Definitions,
    /// Where the body of each subroutine starts.
    labels: BTreeMap<u16, usize>,
}

/// The state that a shader's code is specialised on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Variant {
    /// A bit for each boolean constant that is read and true.
    pub bools: u16,
    /// How many float constants relative addressing can find set. The rest are 0.
    pub indexed_floats: u16,
    /// For `ps_1_1` to `ps_1_3`, a bit for each stage with `D3DTTFF_PROJECTED`.
    pub projected: u8,
    /// Whether a float constant that the shader may read is infinite or not a number.
    pub has_non_finite_constant: bool,
}

impl Bytecode {
    /// Takes tokens up to the end token and no further. A vertex shader may name `vertex_floats` constants.
    pub fn new(stage: Stage, tokens: impl Iterator<Item = u32>, vertex_floats: usize) -> Result<Self> {
        Self::read(stage, tokens, vertex_floats).map_err(|Malformed { token, rule }| {
            invalid!("pFunction is not valid at token {token} (byte {}): {rule}", token * size_of::<u32>())
        })
    }

    /// As [`Self::new`], for a caller that words the refusal itself.
    pub fn read(stage: Stage, tokens: impl Iterator<Item = u32>, vertex_floats: usize) -> Checked<Self> {
        let mut code = parse::parse(stage, tokens.take(MAX_TOKENS))?;
        check::check(&mut code, vertex_floats)?;
        code.digest = FxBuildHasher.hash_one(&code.tokens);
        Ok(code)
    }

    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    /// The same for the same tokens, in any run of one build.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub fn is_model_3(&self) -> bool {
        self.version.major == 3
    }

    fn is_legacy_pixel(&self) -> bool {
        self.stage == Stage::Pixel && self.version.major == 1
    }

    /// Whether texture stage states decide which coordinates are projected.
    pub fn follows_projection_flags(&self) -> bool {
        self.stage == Stage::Pixel && (self.version < Version::V1_4 || self.has_projection_comment)
    }

    /// A bit for each stage whose `D3DTTFF_PROJECTED` can matter.
    pub fn projectable_stages(&self) -> u32 {
        if self.has_projection_comment { 0b1111 } else { self.needs.samplers.into() }
    }

    pub fn reads(&self, semantic: Semantic) -> bool {
        self.inputs.iter().any(|input| input.semantic == semantic)
    }

    pub fn inputs(&self) -> impl Iterator<Item = Semantic> {
        self.inputs.iter().map(|input| input.semantic)
    }

    /// Whether this vertex shader may have been written for `pixel`. Before model 3, outputs are not declared.
    pub fn suits(&self, pixel: &Self) -> bool {
        let is_written = |semantic| self.outputs.iter().any(|output| output.semantic == semantic);
        self.is_model_3() == pixel.is_model_3() && (!self.is_model_3() || pixel.inputs().all(is_written))
    }

    /// The kind of texture that the shader expects. A draw goes by the texture that is bound.
    pub fn declared_dimension(&self, sampler: usize) -> Dimension {
        self.sampler_dimensions.get(&(sampler as u16)).copied().unwrap_or_default()
    }

    pub fn may_read_float(&self, register: u16) -> bool {
        self.needs.indexes_floats || self.named_floats.contains(&register)
    }

    pub(crate) fn is_centroid(&self, semantic: Semantic) -> bool {
        self.centroid_inputs.contains(&semantic)
    }

    pub fn lower(&self, variant: Variant) -> Function {
        lower::lower(self, variant)
    }
}

impl PartialEq for Bytecode {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest && self.tokens == other.tokens
    }
}

impl Eq for Bytecode {}

impl Hash for Bytecode {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest);
    }
}

/// A rule that a shader breaks, and the index of the token that breaks it.
#[derive(Debug)]
pub struct Malformed {
    pub token: usize,
    pub rule: String,
}

pub type Checked<T = ()> = std::result::Result<T, Malformed>;

pub fn malformed(token: usize, rule: impl std::fmt::Display) -> Malformed {
    Malformed { token, rule: rule.to_string() }
}
