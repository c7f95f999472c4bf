//! Whole jobs, from a source's bytes to an output and its messages. The exports and the command line both start here.

use d3d9_wgpu_sys::d3dx9::{D3DCOMPILE_SKIP_VALIDATION, D3DCOMPILE_WARNINGS_ARE_ERRORS};

use crate::diagnostic::{Diagnostic, Diagnostics, Position, Result};
use crate::preprocess::{Input, Language, preprocess, to_text};
use crate::preshader::{Preshader, TEXTURE_VERSION};
use crate::profile::Profile;
use crate::token::Source;
use crate::{assembler, disassembler, effect, hlsl};

/// The profile that makes an effect's binary, and takes no entry point.
pub const EFFECT_PROFILE: &str = "fx_2_0";

#[derive(Clone, Copy, Debug)]
pub enum Job<'a> {
    Preprocess,
    /// `flags` are the `D3DXSHADER_` flags, here and below.
    Assemble {
        flags: u32,
    },
    Compile {
        entry: &'a str,
        profile: &'a str,
        flags: u32,
    },
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// `None` after an error.
    pub output: Option<Vec<u8>>,
    /// A line for each warning and error.
    pub messages: String,
}

impl Job<'_> {
    pub fn run(self, input: Input) -> Outcome {
        let language = if matches!(self, Self::Assemble { .. }) { Language::Assembly } else { Language::Hlsl };
        let mut diagnostics = Diagnostics::default();
        let source = preprocess(Input { language, ..input }, &mut diagnostics);
        let mut output = None;
        if !diagnostics.has_errors() {
            output = self.output(&source, &mut diagnostics).map_err(|error| diagnostics.push(error)).ok();
        }
        Outcome { output, messages: diagnostics.render(&source.symbols) }
    }

    fn output(self, source: &Source, warnings: &mut Diagnostics) -> Result<Vec<u8>> {
        match self {
            Self::Preprocess => to_text(source),
            Self::Assemble { flags } => {
                let skips_validation = flags & D3DCOMPILE_SKIP_VALIDATION != 0;
                let assemble =
                    if skips_validation { assembler::assemble_without_validation } else { assembler::assemble };
                assemble(&source.tokens, &source.symbols).map(|code| to_bytes(&code))
            }
            Self::Compile { entry, profile, flags } => {
                let output = if profile == EFFECT_PROFILE {
                    effect::compile::compile(source, flags, warnings)?.write()
                } else {
                    to_bytes(&hlsl::compile(source, entry, profile, flags, warnings)?)
                };
                if flags & D3DCOMPILE_WARNINGS_ARE_ERRORS != 0 && !warnings.is_empty() {
                    return Err(Diagnostic::error(Position::default(), 3129, "warnings were asked to be errors"));
                }
                Ok(output)
            }
        }
    }
}

/// Whether the profile is known, and has the entry point that it needs.
pub fn is_target(entry: &str, profile: &str) -> bool {
    profile == EFFECT_PROFILE || !entry.is_empty() && (profile == "tx_1_0" || Profile::from_name(profile).is_some())
}

pub fn to_bytes(tokens: &[u32]) -> Vec<u8> {
    tokens.iter().flat_map(|token| token.to_le_bytes()).collect()
}

/// Bytes that make no whole token are dropped.
pub fn to_tokens(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// The listing of a shader, a texture shader or an effect, or why the bytes are none of these.
pub fn listing(code: &[u8]) -> std::result::Result<String, String> {
    if effect::is_binary(code) {
        return effect::Effect::read(code).map(|effect| effect.to_string());
    }
    let tokens = to_tokens(code);
    if tokens.first() == Some(&TEXTURE_VERSION) {
        return Preshader::read(&tokens).map(|shader| shader.to_string());
    }
    disassembler::disassemble(&tokens)
}

/// A listing as a page for a browser, with its comments in another colour.
pub fn to_html(listing: &str) -> String {
    let mut page = String::from("<html><body><pre>\n");
    for line in listing.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").lines() {
        match line.split_once("//") {
            Some((code, comment)) => page += &format!("{code}<span style=\"color: gray\">//{comment}</span>\n"),
            None => page += &format!("{line}\n"),
        }
    }
    page + "</pre></body></html>\n"
}
