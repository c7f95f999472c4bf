//! Includes from folders, for a source that comes with no handler of its own.

use std::path::{Component, Path, PathBuf};

use d3d9_wgpu_sys::error::Result;

use super::{IncludeKind, Included, Includer};

/// Reads the file of a name in a folder, and gives its path and its bytes.
pub type ReadFile = fn(folder: &Path, name: &[u8]) -> Result<(PathBuf, Vec<u8>)>;

/// Looks beside the including file, beside those that include it, in the current folder, and in a list of others.
/// For a name in angle brackets the list comes first.
pub struct Folders {
    read: ReadFile,
    /// The folder of each open file, the innermost last.
    open: Vec<PathBuf>,
    listed: Vec<PathBuf>,
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}

/// The path without its detours, so that `#pragma once` knows the file again.
fn direct(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => _ = result.pop(),
            _ => result.push(component),
        }
    }
    result
}

impl Folders {
    pub fn new(main_file: &Path, listed: Vec<PathBuf>, read: ReadFile) -> Self {
        Self { read, open: vec![PathBuf::new(), folder_of(main_file)], listed }
    }
}

impl Includer for Folders {
    fn open(&mut self, name: &[u8], kind: IncludeKind) -> std::result::Result<Included, String> {
        let mut folders: Vec<&PathBuf> = self.open.iter().rev().chain(&self.listed).collect();
        if kind == IncludeKind::System {
            folders.rotate_right(self.listed.len());
        }
        folders.dedup();
        let mut first_reason = None;
        for folder in folders {
            match (self.read)(folder, name) {
                Ok((path, text)) => {
                    self.open.push(folder_of(&path));
                    return Ok(Included { name: direct(&path).into_os_string().into_encoded_bytes(), text });
                }
                Err(error) => _ = first_reason.get_or_insert_with(|| error.reason().to_owned()),
            }
        }
        Err(first_reason.unwrap_or_default())
    }

    fn close(&mut self) {
        self.open.pop();
    }
}
