//! The command line. An option starts with `/` or `-`, and its value follows it with or without a space.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use d3d9_wgpu_sys::d3dx9::*;

pub const USAGE: &str = "\
Usage: d3d9-fxc [OPTION...] FILE
Options start with / or -. Without an output file, the listing is printed.

  /T PROFILE       vs_1_1, vs_2_0 (the default), vs_2_a, vs_3_0, ps_1_1 to ps_1_4, ps_2_0, ps_2_a, ps_2_b, ps_3_0,
                   tx_1_0 or fx_2_0
  /E NAME          The entry point; main by default
  /D NAME[=TEXT]   Defines a macro, as 1 by default
  /I FOLDER        One more place for includes

  /Fo FILE         Writes the bytecode
  /Fh FILE         Writes it as a C array
  /Vn NAME         The array's name; like g_ps20_main by default
  /Fc FILE         Writes the listing
  /Cc              The listing is HTML
  /Fe FILE         Writes the warnings and errors there too

  /P FILE          Only preprocesses, to this file
  /assemble        FILE is shader assembly
  /dumpbin         FILE is bytecode

  /Zpr, /Zpc       Matrices are row-major or column-major
  /Gfa, /Gfp       Avoids or prefers flow control
  /Op              No preshaders
  /WX              Warnings are errors
  /no-warnings     Warnings are not printed
  /Qstrip_reflect  Leaves out a shader's constant table
  /?, /help        Prints this

Also accepted: /Od /O0 /O1 /O2 /O3 /Zi /Vd /Gpp /Gec /Ges /Gis /LD /Qstrip_debug /Qstrip_priv /nologo
";

/// The options that stand for compiler flags.
const FLAGS: &[(&str, u32)] = &[
    ("Zi", D3DCOMPILE_DEBUG),
    ("Vd", D3DCOMPILE_SKIP_VALIDATION),
    ("Od", D3DCOMPILE_SKIP_OPTIMIZATION),
    ("Zpr", D3DCOMPILE_PACK_MATRIX_ROW_MAJOR),
    ("Zpc", D3DCOMPILE_PACK_MATRIX_COLUMN_MAJOR),
    ("Gpp", D3DCOMPILE_PARTIAL_PRECISION),
    ("Op", D3DCOMPILE_NO_PRESHADER),
    ("Gfa", D3DCOMPILE_AVOID_FLOW_CONTROL),
    ("Gfp", D3DCOMPILE_PREFER_FLOW_CONTROL),
    ("Ges", D3DCOMPILE_ENABLE_STRICTNESS),
    ("Gec", D3DCOMPILE_ENABLE_BACKWARDS_COMPATIBILITY),
    ("Gis", D3DCOMPILE_IEEE_STRICTNESS),
    ("O0", D3DCOMPILE_OPTIMIZATION_LEVEL0),
    ("O1", D3DCOMPILE_OPTIMIZATION_LEVEL1),
    ("O2", D3DCOMPILE_OPTIMIZATION_LEVEL2),
    ("O3", D3DCOMPILE_OPTIMIZATION_LEVEL3),
    ("WX", D3DCOMPILE_WARNINGS_ARE_ERRORS),
    ("LD", D3DXSHADER_USE_LEGACY_D3DX9_31_DLL),
    ("Qstrip_debug", 0),
    ("Qstrip_priv", 0),
    ("nologo", 0),
];

type Setter = fn(&mut Options, OsString);

/// The options that take a value.
const VALUES: &[(&str, Setter)] = &[
    ("T", |options, value| options.profile = value.to_string_lossy().into_owned()),
    ("E", |options, value| options.entry = value.to_string_lossy().into_owned()),
    ("D", |options, value| options.defines.push(value.to_string_lossy().into_owned())),
    ("I", |options, value| options.include_folders.push(value.into())),
    ("Fo", |options, value| options.code_file = Some(value.into())),
    ("Fh", |options, value| options.header_file = Some(value.into())),
    ("Fc", |options, value| options.listing_file = Some(value.into())),
    ("Fe", |options, value| options.messages_file = Some(value.into())),
    ("Vn", |options, value| options.array_name = Some(value.to_string_lossy().into_owned())),
    ("P", |options, value| options.mode = Mode::Preprocess(value.into())),
];

#[derive(Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Compile,
    Assemble,
    /// To this file.
    Preprocess(PathBuf),
    /// The input is bytecode already.
    Load,
    Help,
}

#[derive(Debug, Default)]
pub struct Options {
    pub mode: Mode,
    pub input: PathBuf,
    pub profile: String,
    pub entry: String,
    pub flags: u32,
    /// Each is `NAME` or `NAME=TEXT`.
    pub defines: Vec<String>,
    pub include_folders: Vec<PathBuf>,
    pub code_file: Option<PathBuf>,
    pub header_file: Option<PathBuf>,
    pub listing_file: Option<PathBuf>,
    pub messages_file: Option<PathBuf>,
    pub array_name: Option<String>,
    pub as_html: bool,
    pub hides_warnings: bool,
    pub strips_table: bool,
}

impl Options {
    pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Self, String> {
        let mut options = Self { profile: "vs_2_0".into(), entry: "main".into(), ..Self::default() };
        let mut inputs = Vec::new();
        while let Some(argument) = arguments.next() {
            // A Unix path may start like an option.
            let is_file = Path::new(&argument).is_absolute() && Path::new(&argument).is_file();
            match argument.to_str().and_then(|text| text.strip_prefix(['/', '-'])) {
                Some(option) if !is_file => options.take(option, &mut arguments)?,
                _ => inputs.push(PathBuf::from(argument)),
            }
        }
        match &inputs[..] {
            [input] => options.input = input.clone(),
            _ if options.mode == Mode::Help => {}
            [] => return Err("no input file is named; /? lists the options".into()),
            [first, second, ..] => {
                return Err(format!("there are two input files, {} and {}", first.display(), second.display()));
            }
        }
        Ok(options)
    }

    fn take(&mut self, option: &str, rest: &mut impl Iterator<Item = OsString>) -> Result<(), String> {
        if let Some((_, flag)) = FLAGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(option)) {
            self.flags |= flag;
            return Ok(());
        }
        match option {
            "?" | "help" | "-help" => self.mode = Mode::Help,
            "assemble" => self.mode = Mode::Assemble,
            "dumpbin" => self.mode = Mode::Load,
            "Cc" => self.as_html = true,
            "no-warnings" => self.hides_warnings = true,
            "Qstrip_reflect" => self.strips_table = true,
            _ => {
                let known = VALUES.iter().find(|(name, _)| option.starts_with(name));
                let (name, set) =
                    known.ok_or(format!("/{option} is neither an option nor a file; /? lists the options"))?;
                // Microsoft's older manuals write `/T:ps_2_0`.
                let value = match option[name.len()..].trim_start_matches(':').trim_start() {
                    "" => rest.next().ok_or(format!("/{name} needs a value"))?,
                    joined => joined.into(),
                };
                set(self, value);
            }
        }
        Ok(())
    }
}
