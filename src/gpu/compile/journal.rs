//! A file of records that several processes may append to, and that may be lost or damaged at any time.
//!
//! Each record is its length, a checksum and its bytes, and goes out in one write. The checksum is seeded with a
//! fingerprint of the writer, so another version's records look damaged. Reading stops at the first damaged record, and
//! the file is then replaced by what came before it. No failure here costs more than time, so none is passed on.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use twox_hash::XxHash64;

const EXTENSION: &str = "pipelines";
/// A full file takes no more records, and the next run keeps its newer half.
const FULL_BYTES: u64 = 4 << 20;
/// Past this many files in the folder, those of the programs that have gone longest without a new record are deleted.
const MOST_FILES: usize = 32;

pub struct Journal {
    path: PathBuf,
    fingerprint: u64,
}

/// `None` if `D3D9_WGPU_CACHE` is `off`, or if it is not set and `by_default` is false.
fn cache_folder(by_default: bool) -> Option<PathBuf> {
    match std::env::var_os("D3D9_WGPU_CACHE").filter(|value| !value.is_empty()) {
        Some(value) if value.eq_ignore_ascii_case("off") || value == "0" => None,
        Some(folder) => Some(folder.into()),
        None if by_default => Some(user_cache_folder()?.join("d3d9-wgpu")),
        None => None,
    }
}

#[cfg(not(target_os = "emscripten"))]
fn user_cache_folder() -> Option<PathBuf> {
    use etcetera::BaseStrategy;
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir())
}

#[cfg(target_os = "emscripten")]
fn user_cache_folder() -> Option<PathBuf> {
    None
}

impl Journal {
    /// The running program's. Two programs of one name in different folders have one each.
    pub fn of_this_program(fingerprint: &str, by_default: bool) -> Option<Self> {
        let folder = cache_folder(by_default)?;
        let program = std::env::current_exe().ok()?;
        let mut name = program.file_stem()?.to_owned();
        name.push(format!("-{:016x}.{EXTENSION}", XxHash64::oneshot(0, program.as_os_str().as_encoded_bytes())));
        Some(Self { path: folder.join(name), fingerprint: XxHash64::oneshot(0, fingerprint.as_bytes()) })
    }

    pub fn checksum(&self, record: &[u8]) -> u64 {
        XxHash64::oneshot(self.fingerprint, record)
    }

    fn frame(&self, record: &[u8]) -> Vec<u8> {
        [&(record.len() as u32).to_le_bytes()[..], &self.checksum(record).to_le_bytes(), record].concat()
    }

    /// The first record of `bytes`, and what follows it.
    fn unframe<'a>(&self, bytes: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let (length, rest) = bytes.split_first_chunk()?;
        let (checksum, rest) = rest.split_first_chunk()?;
        let (record, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        (self.checksum(record) == u64::from_le_bytes(*checksum)).then_some((record, rest))
    }

    /// The sound records, oldest first.
    pub fn read(&self) -> Vec<Vec<u8>> {
        let mut bytes = Vec::new();
        // Opening a pipe would wait for its other end.
        if self.path.is_file() {
            self.report(File::open(&self.path).and_then(|file| file.take(2 * FULL_BYTES).read_to_end(&mut bytes)));
        }
        let mut records = Vec::new();
        let mut rest = &bytes[..];
        while let Some((record, after)) = self.unframe(rest) {
            records.push(record.to_vec());
            rest = after;
        }
        let is_full = (bytes.len() - rest.len()) as u64 >= FULL_BYTES;
        if is_full {
            records.drain(..records.len() / 2);
        }
        if is_full || !rest.is_empty() {
            self.report(self.replace(&records));
        }
        records
    }

    fn replace(&self, records: &[Vec<u8>]) -> io::Result<()> {
        let temporary = self.path.with_extension(format!("{}.{EXTENSION}", std::process::id()));
        let bytes: Vec<u8> = records.iter().flat_map(|record| self.frame(record)).collect();
        let replaced = fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, &self.path));
        replaced.inspect_err(|_| _ = fs::remove_file(&temporary))
    }

    pub fn append(&self, record: &[u8]) {
        self.report(self.try_append(record));
    }

    fn try_append(&self, record: &[u8]) -> io::Result<()> {
        match (fs::metadata(&self.path), self.path.parent()) {
            (Ok(found), _) if !found.is_file() || found.len() >= FULL_BYTES => return Ok(()),
            (Err(_), Some(folder)) => make_room(folder)?,
            _ => {}
        }
        OpenOptions::new().append(true).create(true).open(&self.path)?.write_all(&self.frame(record))
    }

    fn report<T>(&self, result: io::Result<T>) {
        if let Err(cause) = result {
            log::debug!("the pipeline cache {:?} is passed over: {cause}", self.path);
        }
    }
}

/// Makes the folder, and room in it for one more file.
fn make_room(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == EXTENSION) {
            files.push((fs::metadata(&path).and_then(|found| found.modified()).ok(), path));
        }
    }
    files.sort();
    for (_, path) in files.iter().rev().skip(MOST_FILES - 1) {
        _ = fs::remove_file(path);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scratch_journal(folder: &tempfile::TempDir, name: &str) -> Journal {
        Journal { path: folder.path().join(format!("cache/{name}.{EXTENSION}")), fingerprint: 7 }
    }

    #[test]
    fn damage_loses_later_records_and_invents_none() {
        let mut random = fastrand::Rng::with_seed(9);
        let folder = tempfile::tempdir().unwrap();
        for round in 0..100 {
            let journal = scratch_journal(&folder, &round.to_string());
            let records: Vec<Vec<u8>> = (0..8).map(|_| vec![random.u8(..); random.usize(1..40)]).collect();
            for record in &records {
                journal.append(record);
            }
            assert_eq!(journal.read(), records);

            let mut bytes = fs::read(&journal.path).unwrap();
            let place = random.usize(..bytes.len());
            if random.bool() {
                bytes.truncate(place);
            } else {
                bytes[place] ^= random.u8(1..);
            }
            fs::write(&journal.path, bytes).unwrap();
            let mut kept = journal.read();
            assert!(kept.len() < records.len() && records.starts_with(&kept));

            journal.append(b"later");
            kept.push(b"later".to_vec());
            assert_eq!(journal.read(), kept);
        }
        assert_eq!(fs::read_dir(folder.path().join("cache")).unwrap().count(), MOST_FILES);
    }

    #[test]
    fn another_writers_records_are_dropped() {
        let folder = tempfile::tempdir().unwrap();
        scratch_journal(&folder, "game").append(b"record");
        assert!(Journal { fingerprint: 8, ..scratch_journal(&folder, "game") }.read().is_empty());
    }

    #[test]
    fn a_full_file_stops_growing_and_then_keeps_its_newer_half() {
        let folder = tempfile::tempdir().unwrap();
        let journal = scratch_journal(&folder, "game");
        for number in 0..100 {
            journal.append(&vec![number; FULL_BYTES as usize / 64]);
        }
        let numbers: Vec<u8> = journal.read().iter().map(|record| record[0]).collect();
        assert_eq!(numbers, (32..64).collect::<Vec<u8>>());
        assert!(fs::metadata(&journal.path).unwrap().len() < FULL_BYTES);
    }
}
