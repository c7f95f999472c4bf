//! Files, by paths as Windows games spell them.
//!
//! On Windows `Data\Grass.DDS` and `data/grass.dds` are one file, and games rely on that. Elsewhere a path is tried as
//! it stands, and then a folder at a time, with backslashes as separators and without regard to case.

use std::ffi::{OsStr, c_char};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, HRESULT};

use crate::text::Character;

const MAX_FILE_SIZE: u64 = 1 << 30;

/// The entry of `folder` that Windows would take for `name`. Of several, it is the exact one or else the first by name.
fn entry(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    // Windows drops the dots and spaces that end a name.
    let wanted = name.to_string_lossy().trim_end_matches(['.', ' ']).to_lowercase();
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?;
    let names = entries.flatten().map(|entry| entry.file_name());
    let found = names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min()?;
    Some(folder.join(found))
}

#[cfg(unix)]
fn with_forward_slashes(path: &Path) -> PathBuf {
    use std::os::unix::ffi::{OsStrExt, OsStringExt};

    let bytes = path.as_os_str().as_bytes().iter().map(|&byte| if byte == b'\\' { b'/' } else { byte });
    std::ffi::OsString::from_vec(bytes.collect()).into()
}

#[cfg(not(unix))]
fn with_forward_slashes(path: &Path) -> PathBuf {
    path.to_owned()
}

/// The path as this system spells it. The parts that do not exist stay as they were written.
pub fn resolve(path: &Path) -> PathBuf {
    if cfg!(windows) || path.exists() {
        return path.to_owned();
    }
    let mut found = PathBuf::new();
    for name in &with_forward_slashes(path) {
        match entry(&found, name) {
            Some(entry) => found = entry,
            // Windows takes `..` back without looking for the folder before it.
            None if name == ".." && found.pop() => {}
            None => found.push(name),
        }
    }
    found
}

fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > MAX_FILE_SIZE {
        return Err(io::Error::other("it is larger than the limit of 1 GiB"));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The bytes of a file. A failure has the code `refusal`, which differs from one function of D3DX to the next.
pub fn read(path: &Path, refusal: HRESULT) -> Result<Vec<u8>> {
    read_whole(&resolve(path))
        .map_err(|error| Error::new(refusal, format_args!("{} cannot be read: {error}", path.display())))
}

/// The path and the bytes of the file that an `#include` names, in one folder.
pub fn read_included(folder: &Path, name: &[u8]) -> Result<(PathBuf, Vec<u8>)> {
    let name = with_forward_slashes(&c_char::to_path(bytemuck::cast_slice(name)));
    let path = resolve(&folder.join(name));
    read(&path, E_FAIL).map(|bytes| (path, bytes))
}

/// Makes or replaces a file. A failure has the code `refusal`.
pub fn write(path: &Path, bytes: &[u8], refusal: HRESULT) -> Result {
    fs::write(resolve(path), bytes)
        .map_err(|error| Error::new(refusal, format_args!("{} cannot be written: {error}", path.display())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game() -> tempfile::TempDir {
        let game = tempfile::tempdir().unwrap();
        fs::create_dir(game.path().join("Däta")).unwrap();
        fs::write(game.path().join("Däta/Grass.dds"), "grass").unwrap();
        game
    }

    #[test]
    fn every_windows_spelling_finds_the_file() {
        let game = game();
        for spelling in [r"DÄTA\grass.DDS", r".\däta\\Grass.dds", r"absent\..\Däta/grass.dds", r"däta\grass.dds. "]
        {
            assert_eq!(read(&game.path().join(spelling), E_FAIL).unwrap(), b"grass", "{spelling}");
        }
    }

    #[test]
    fn writing_replaces_the_file_that_reading_finds() {
        let game = game();
        write(&game.path().join(r"däta\GRASS.dds"), b"hay", E_FAIL).unwrap();
        write(&game.path().join(r"däta\New.dds"), b"new", E_FAIL).unwrap();
        assert_eq!(fs::read(game.path().join("Däta/Grass.dds")).unwrap(), b"hay");
        assert_eq!(fs::read(game.path().join("Däta/New.dds")).unwrap(), b"new");
    }

    #[test]
    fn a_refusal_names_the_file_and_the_cause() {
        let game = game();
        let refusal = read(&game.path().join("däta"), E_FAIL).unwrap_err();
        assert!(refusal.reason().ends_with("däta cannot be read: it is not a file"), "{refusal}");
    }
}
