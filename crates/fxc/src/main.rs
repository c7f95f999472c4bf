//! `d3d9-fxc`: the library's shader compiler on the command line, with the options of Microsoft's `fxc`.
#![forbid(unsafe_code)]

mod options;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use d3d9_wgpu_com::files;
use d3d9_wgpu_compiler::job::{self, Job};
use d3d9_wgpu_compiler::preprocess::{Define, Folders, Input};
use d3d9_wgpu_compiler::{constant_table, inspect};
use d3d9_wgpu_sys::E_FAIL;
use options::{Mode, Options, USAGE};

/// An error is a sentence.
type Result<T = ()> = std::result::Result<T, String>;

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result {
    files::write(path, bytes.as_ref(), E_FAIL).map_err(|error| error.reason().to_owned())
}

fn print(text: &str) -> Result {
    std::io::stdout().write_all(text.as_bytes()).map_err(|error| format!("the output cannot be written: {error}"))
}

fn define(definition: &str) -> Define<'_> {
    let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
    Define { name: name.as_bytes(), value: value.as_bytes() }
}

/// Runs a job on the input's text, and reports its messages.
fn translate(options: &Options, text: &[u8], job: Job) -> Result<Vec<u8>> {
    let defines: Vec<Define> = options.defines.iter().map(|definition| define(definition)).collect();
    let mut folders =
        Folders::new(&files::resolve(&options.input), options.include_folders.clone(), files::read_included);
    let name = options.input.as_os_str().as_encoded_bytes();
    let outcome = job.run(Input { name, defines: &defines, includer: Some(&mut folders), ..Input::new(text) });
    if outcome.output.is_none() || !options.hides_warnings {
        eprint!("{}", outcome.messages);
    }
    if let Some(path) = &options.messages_file {
        write(path, &outcome.messages)?;
    }
    outcome.output.ok_or_else(|| format!("{} has an error, so no code was written", options.input.display()))
}

/// `fxc` names the array after the bytecode's version, which for `ps_2_a` is 2.1.
fn array_name(options: &Options, code: &[u8]) -> String {
    let kind = match *code {
        [minor, major, 0xFE, 0xFF, ..] => format!("vs{major}{minor}"),
        [minor, major, 0xFF, 0xFF, ..] => format!("ps{major}{minor}"),
        [_, _, b'X', b'T', ..] => "tx10".to_owned(),
        _ => "fx20".to_owned(),
    };
    options.array_name.clone().unwrap_or_else(|| format!("g_{kind}_{}", options.entry))
}

fn header(name: &str, code: &[u8], listing: &str) -> String {
    let row = |bytes: &[u8]| bytes.iter().map(|byte| format!(" {byte:3},")).collect::<String>();
    let rows: String = code.chunks(16).map(|bytes| format!("   {}\n", row(bytes))).collect();
    format!("#if 0\n{listing}#endif\n\nconst BYTE {name}[] =\n{{\n{rows}}};\n")
}

fn write_outputs(options: &Options, mut code: Vec<u8>) -> Result {
    let listing = job::listing(&code).map_err(|reason| format!("{}: {reason}", options.input.display()))?;
    let tokens = job::to_tokens(&code);
    if options.strips_table && tokens.first().copied().is_some_and(inspect::is_shader) {
        code = job::to_bytes(&inspect::without_comments(&tokens, |fourcc| fourcc == constant_table::FOURCC));
    }
    if let Some(path) = &options.code_file {
        write(path, &code)?;
    }
    if let Some(path) = &options.header_file {
        write(path, header(&array_name(options, &code), &code, &listing))?;
    }
    let listing = if options.as_html { job::to_html(&listing) } else { listing };
    match &options.listing_file {
        Some(path) => write(path, listing),
        None if options.code_file.is_none() && options.header_file.is_none() => print(&listing),
        None => Ok(()),
    }
}

fn run(options: Options) -> Result {
    let input = || files::read(&options.input, E_FAIL).map_err(|error| error.reason().to_owned());
    let compile = Job::Compile { entry: &options.entry, profile: &options.profile, flags: options.flags };
    match &options.mode {
        Mode::Help => print(USAGE),
        Mode::Preprocess(path) => write(path, translate(&options, &input()?, Job::Preprocess)?),
        Mode::Compile => write_outputs(&options, translate(&options, &input()?, compile)?),
        Mode::Assemble => {
            write_outputs(&options, translate(&options, &input()?, Job::Assemble { flags: options.flags })?)
        }
        Mode::Load => write_outputs(&options, input()?),
    }
}

fn main() -> ExitCode {
    match Options::parse(std::env::args_os().skip(1)).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("d3d9-fxc: {reason}");
            ExitCode::FAILURE
        }
    }
}
