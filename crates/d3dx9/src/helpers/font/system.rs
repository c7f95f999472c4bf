//! The system's typefaces: which one answers to a name from Windows, and which has a character that it lacks.
//!
//! The font folders are read once, when the first font is made.

use std::sync::{Mutex, MutexGuard, PoisonError};

use d3d9_wgpu_assets::font::{FontFile, Style};
use d3d9_wgpu_sys::d3dx9::{FF_MODERN, FF_ROMAN, FIXED_PITCH};
use fontdb::{Database, FaceInfo, Family, ID, Stretch};
use once_cell::sync::Lazy;
use rustc_hash::FxHashMap;

/// Names from Windows, and what stands in for them: first those with the same widths, then those that look alike.
struct Substitutes {
    names: &'static [&'static str],
    typefaces: &'static [&'static str],
}

const SANS_SERIF: &[&str] = &[
    "Arial",
    "Liberation Sans",
    "Arimo",
    "Helvetica",
    "Nimbus Sans",
    "FreeSans",
    "Roboto",
    "DejaVu Sans Condensed",
    "Noto Sans",
    "DejaVu Sans",
];
const SERIF: &[&str] = &[
    "Times New Roman",
    "Liberation Serif",
    "Tinos",
    "Times",
    "Nimbus Roman",
    "FreeSerif",
    "DejaVu Serif Condensed",
    "Noto Serif",
    "DejaVu Serif",
];
const MONOSPACED: &[&str] = &[
    "Courier New",
    "Liberation Mono",
    "Cousine",
    "DejaVu Sans Mono",
    "Noto Sans Mono",
    "Menlo",
    "Droid Sans Mono",
    "Nimbus Mono PS",
    "FreeMono",
];

/// A name that is not here, such as Tahoma, goes by the family that was asked for with it, or is sans serif.
const SUBSTITUTES: &[Substitutes] = &[
    Substitutes { names: &["Arial", "Helvetica", "MS Sans Serif", "Microsoft Sans Serif"], typefaces: SANS_SERIF },
    Substitutes {
        names: &["Times New Roman", "Times", "MS Serif", "Garamond", "Book Antiqua", "Palatino Linotype"],
        typefaces: SERIF,
    },
    Substitutes {
        names: &["Courier New", "Courier", "Consolas", "Lucida Console", "Terminal", "Fixedsys"],
        typefaces: MONOSPACED,
    },
    Substitutes { names: &["Verdana"], typefaces: &["DejaVu Sans", "Bitstream Vera Sans"] },
    Substitutes { names: &["Georgia"], typefaces: &["Gelasio", "DejaVu Serif", "Noto Serif", "Liberation Serif"] },
    Substitutes { names: &["Calibri"], typefaces: &["Carlito"] },
    Substitutes { names: &["Cambria"], typefaces: &["Caladea", "Liberation Serif", "DejaVu Serif Condensed"] },
    Substitutes { names: &["Segoe UI"], typefaces: &["Selawik", "Open Sans", "Noto Sans"] },
    Substitutes { names: &["Arial Narrow"], typefaces: &["Liberation Sans Narrow", "Roboto Condensed"] },
    Substitutes { names: &["Comic Sans MS"], typefaces: &["Comic Relief", "Comic Neue"] },
];

/// The bits of `PitchAndFamily`.
const PITCH: u32 = 0x03;
const FAMILY: u32 = 0xf0;

struct Typefaces {
    database: Database,
    /// A file is kept once it is used, since programs make many sizes of few typefaces.
    files: FxHashMap<ID, Option<FontFile>>,
    /// The first typeface that has each character, among those that have been looked into.
    owners: FxHashMap<char, ID>,
    /// The others, with the plainest last.
    unexamined: Vec<ID>,
}

fn typefaces() -> MutexGuard<'static, Typefaces> {
    static TYPEFACES: Lazy<Mutex<Typefaces>> = Lazy::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        if cfg!(target_os = "android") {
            database.load_fonts_dir("/system/fonts");
        }
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|&face| {
            (difference(face, 400, false), !face.post_script_name.contains("Sans"), &face.post_script_name)
        });
        let unexamined = faces.iter().rev().map(|face| face.id).collect();
        Mutex::new(Typefaces { database, files: FxHashMap::default(), owners: FxHashMap::default(), unexamined })
    });
    TYPEFACES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Names are compared without case, spaces and hyphens.
fn is_same_name(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|name| name.chars().filter(|c| !matches!(c, ' ' | '-')).flat_map(char::to_lowercase));
    a.eq(b)
}

/// Windows also knows a typeface by names with its style in them, as "Arial Black". The PostScript name has those.
fn answers_to(face: &FaceInfo, name: &str) -> bool {
    let families = face.families.iter().map(|(family, _)| family.as_str());
    let mut names = families.chain([face.post_script_name.as_str()]).chain(face.post_script_name.split('-').next());
    names.any(|own| is_same_name(own, name))
}

/// How far a typeface is from a style, with what matters most first.
fn difference(face: &FaceInfo, weight: u32, is_italic: bool) -> (bool, bool, u32) {
    let has_other_slant = (face.style != fontdb::Style::Normal) != is_italic;
    (face.stretch != Stretch::Normal, has_other_slant, u32::from(face.weight.0).abs_diff(weight))
}

impl Typefaces {
    fn file(&mut self, id: ID) -> Option<FontFile> {
        self.files.entry(id).or_insert_with(|| self.database.with_face_data(id, FontFile::new).flatten()).clone()
    }

    fn named(&mut self, name: &str, style: &Style) -> Option<FontFile> {
        let faces = self.database.faces().filter(|face| answers_to(face, name));
        let nearest = faces.min_by_key(|face| difference(face, style.weight, style.is_italic))?.id;
        self.file(nearest)
    }
}

/// The typeface of this name, or the best that stands in for it.
pub fn find(name: &str, pitch_and_family: u32, style: &Style) -> Option<FontFile> {
    let row = SUBSTITUTES.iter().find(|row| row.names.iter().any(|known| is_same_name(known, name)));
    let (of_family, preferred) = match (pitch_and_family & PITCH, pitch_and_family & FAMILY) {
        (FIXED_PITCH, _) | (_, FF_MODERN) => (MONOSPACED, Family::Monospace),
        (_, FF_ROMAN) => (SERIF, Family::Serif),
        _ => (SANS_SERIF, Family::SansSerif),
    };
    let mut typefaces = typefaces();
    let preferred = typefaces.database.family_name(&preferred).to_owned();
    let substitutes = row.map_or(&[][..], |row| row.typefaces).iter().chain(of_family).copied();
    let mut candidates = [name].into_iter().chain(substitutes).chain([preferred.as_str()]);
    candidates.find_map(|candidate| typefaces.named(candidate, style))
}

/// A typeface that has the character. Over all calls, each typeface is looked into at most once.
pub fn find_character(character: char) -> Option<FontFile> {
    let typefaces = &mut *typefaces();
    while !typefaces.owners.contains_key(&character) {
        let id = typefaces.unexamined.pop()?;
        typefaces.database.with_face_data(id, |bytes, index| {
            FontFile::list_characters(bytes, index, |found| _ = typefaces.owners.entry(found).or_insert(id));
        });
    }
    typefaces.file(typefaces.owners[&character])
}
