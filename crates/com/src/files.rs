//! Files, by paths as Windows games spell them.
//!
//! On Windows `Data\Grass.DDS` and `data/grass.dds` are one file, and games rely on that. Elsewhere a path is tried as
//! it stands, and then a folder at a time, with backslashes as separators and without regard to case.

use std::collections::{BTreeMap, HashMap};
use std::ffi::{OsStr, OsString, c_char};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, E_OUTOFMEMORY, HRESULT};

use crate::text::Character;

const MAX_FILE_SIZE: u64 = 1 << 30;
const MAX_LISTINGS: usize = 64;

/// The most that a file may hold, and the code for one that is larger.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    pub bytes: u64,
    pub refusal: HRESULT,
}

/// A folder's names, by their spelling in lower case.
type Listing = HashMap<String, OsString>;

/// Folders as they were last read, so that loading each of a folder's files does not read the folder each time. A
/// listing is only a hint: a name in it is checked, and one that it lacks has the folder read again.
static LISTINGS: Mutex<BTreeMap<PathBuf, Listing>> = Mutex::new(BTreeMap::new());

/// Of names that differ only in case, it has the first.
fn list(folder: &Path) -> Option<Listing> {
    let mut listing = Listing::new();
    for name in fs::read_dir(Path::new(".").join(folder)).ok()?.flatten().map(|entry| entry.file_name()) {
        let lower_case = name.to_string_lossy().to_lowercase();
        if listing.get(&lower_case).is_none_or(|other| name < *other) {
            listing.insert(lower_case, name);
        }
    }
    Some(listing)
}

/// The entry of `folder` that Windows would take for `name`. Of several, it is the exact one or else the first by name.
fn entry(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    // Windows drops the dots and spaces that end a name.
    let wanted = name.to_string_lossy().trim_end_matches(['.', ' ']).to_lowercase();
    let find = |listing: &Listing| listing.get(&wanted).map(|name| folder.join(name));
    let listings = || LISTINGS.lock().unwrap_or_else(PoisonError::into_inner);
    let hint = listings().get(folder).and_then(find);
    if hint.as_deref().is_some_and(Path::exists) {
        return hint;
    }

    let listing = list(folder)?;
    let found = find(&listing);
    let mut listings = listings();
    if listings.len() == MAX_LISTINGS {
        listings.clear();
    }
    listings.insert(folder.to_owned(), listing);
    found
}

#[cfg(unix)]
fn with_forward_slashes(path: &Path) -> PathBuf {
    use std::os::unix::ffi::{OsStrExt, OsStringExt};

    let bytes = path.as_os_str().as_bytes().iter().map(|&byte| if byte == b'\\' { b'/' } else { byte });
    OsString::from_vec(bytes.collect()).into()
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

/// The bytes of a file of up to 1 GiB. A failure has the code `refusal`, which differs from one function of D3DX to the
/// next, unless memory has run out.
pub fn read(path: &Path, refusal: HRESULT) -> Result<Vec<u8>> {
    read_within(path, SizeLimit { bytes: MAX_FILE_SIZE, refusal }, refusal)
}

/// As [`read`], with a limit of the caller's. A file that is past it is not opened.
pub fn read_within(path: &Path, limit: SizeLimit, refusal: HRESULT) -> Result<Vec<u8>> {
    read_whole(&resolve(path), limit.bytes).map_err(|error| {
        let code = match error.kind() {
            io::ErrorKind::FileTooLarge => limit.refusal,
            io::ErrorKind::OutOfMemory => E_OUTOFMEMORY,
            _ => refusal,
        };
        Error::new(code, format_args!("{} cannot be read: {error}", path.display()))
    })
}

fn read_whole(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > most_bytes {
        let reason = format!("it is larger than the limit of {} MiB", most_bytes >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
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
    fn a_folder_that_has_changed_is_read_again() {
        let game = game();
        let folder = game.path().join("Däta");
        assert_eq!(read(&folder.join("grass.dds"), E_FAIL).unwrap(), b"grass");
        fs::rename(folder.join("Grass.dds"), folder.join("GRASS.DDS")).unwrap();
        assert_eq!(read(&folder.join("grass.dds"), E_FAIL).unwrap(), b"grass");
        fs::write(folder.join("Rock.dds"), "rock").unwrap();
        assert_eq!(read(&folder.join("rock.dds"), E_FAIL).unwrap(), b"rock");
    }

    #[test]
    fn a_refusal_names_the_file_and_the_cause() {
        let game = game();
        let refusal = read(&game.path().join("däta"), E_FAIL).unwrap_err();
        assert!(refusal.reason().ends_with("däta cannot be read: it is not a file"), "{refusal}");
    }
}
