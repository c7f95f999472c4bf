//! The system's typefaces: which one answers to a name from Windows, and which has a character that it lacks.
//!
//! The font folders are read once, when the first font is made.

use std::sync::{Mutex, MutexGuard, PoisonError};

use d3d9_wgpu_assets::font::{Extent, FontFile, Style};
use d3d9_wgpu_sys::d3dx9::{FF_MODERN, FF_ROMAN, FIXED_PITCH};
use fontdb::{Database, FaceInfo, Family, ID, Stretch};
use once_cell::sync::Lazy;
use rustc_hash::FxHashMap;

/// A typeface of Windows, and what stands in for it.
struct Substitutes {
    /// Its name, and those of its like.
    names: &'static [&'static str],
    /// Its own extent. A stand-in takes this, so that its glyphs are as large in a line of the same height.
    extent: Extent,
    /// First those with the same widths, then those that look alike.
    typefaces: &'static [&'static str],
}

const fn row(
    names: &'static [&'static str],
    [above, below]: [f32; 2],
    typefaces: &'static [&'static str],
) -> Substitutes {
    Substitutes { names, extent: Extent { above, below }, typefaces }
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

const ARIAL: Substitutes =
    row(&["Arial", "Helvetica", "MS Sans Serif", "Microsoft Sans Serif"], [0.91, 0.21], SANS_SERIF);
const TIMES: Substitutes =
    row(&["Times New Roman", "Times", "MS Serif", "Garamond", "Book Antiqua"], [0.89, 0.22], SERIF);
const COURIER: Substitutes = row(&["Courier New", "Courier", "Terminal", "Fixedsys"], [0.83, 0.3], MONOSPACED);

/// A name that is not here goes by the pitch and family that were asked for with it.
const SUBSTITUTES: &[Substitutes] = &[
    ARIAL,
    TIMES,
    COURIER,
    row(&["Tahoma", "MS Shell Dlg 2"], [1.0, 0.21], SANS_SERIF),
    row(&["Verdana"], [1.0, 0.21], &["DejaVu Sans", "Bitstream Vera Sans"]),
    row(&["Segoe UI"], [1.08, 0.25], &["Selawik", "Open Sans", "Noto Sans"]),
    row(&["Calibri"], [0.95, 0.27], &["Carlito"]),
    row(&["Arial Narrow"], [0.92, 0.21], &["Liberation Sans Narrow", "Nimbus Sans Narrow", "Roboto Condensed"]),
    row(&["Comic Sans MS"], [1.1, 0.29], &["Comic Relief", "Comic Neue"]),
    row(&["Georgia"], [0.92, 0.22], &["Gelasio", "DejaVu Serif", "Noto Serif", "Liberation Serif"]),
    row(&["Cambria"], [0.95, 0.22], &["Caladea", "Liberation Serif", "DejaVu Serif Condensed"]),
    row(&["Consolas", "Lucida Console"], [0.92, 0.25], MONOSPACED),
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
    let mut typefaces = typefaces();
    if let Some(file) = typefaces.named(name, style) {
        return Some(file);
    }
    let (of_family, preferred) = match (pitch_and_family & PITCH, pitch_and_family & FAMILY) {
        (FIXED_PITCH, _) | (_, FF_MODERN) => (&COURIER, Family::Monospace),
        (_, FF_ROMAN) => (&TIMES, Family::Serif),
        _ => (&ARIAL, Family::SansSerif),
    };
    let preferred = typefaces.database.family_name(&preferred).to_owned();
    let row =
        SUBSTITUTES.iter().find(|row| row.names.iter().any(|known| is_same_name(known, name))).unwrap_or(of_family);
    let mut candidates = row.typefaces.iter().chain(of_family.typefaces).copied().chain([preferred.as_str()]);
    let mut file = candidates.find_map(|candidate| typefaces.named(candidate, style))?;
    file.extent = file.extent.fitted_to(row.extent);
    Some(file)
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
