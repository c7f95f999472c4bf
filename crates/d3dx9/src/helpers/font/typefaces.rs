//! The faces behind one font: the one that was asked for, and others for the characters that it lacks.

use d3d9_wgpu_assets::font::{Bitmap, BuiltIn, Face, Metrics, Style};
#[cfg(feature = "fonts")]
use d3d9_wgpu_assets::font::{Outline, Size};
use d3d9_wgpu_safe::Result;
use d3d9_wgpu_sys::HDC;
use rustc_hash::FxHashMap;

use super::description::Description;
#[cfg(feature = "fonts")]
use super::system;

/// The face name that asks for the built-in face, which is the same on every machine.
const BUILT_IN_NAME: &str = "d3d9-wgpu";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    face: usize,
    number: u16,
}

/// A character as this font draws it.
#[derive(Clone, Copy)]
pub struct Letter {
    pub glyph: Glyph,
    pub advance: i32,
}

pub struct Typefaces {
    /// Those of the first face, which is the one that was asked for.
    pub metrics: Metrics,
    faces: Vec<Box<dyn Face>>,
    /// The style in which the system's faces fill gaps, if they do.
    fallback_style: Option<Style>,
    letters: FxHashMap<char, Letter>,
    device_context: HDC,
}

/// The system's face for a description, and its device context if it is GDI's.
#[cfg(feature = "fonts")]
fn system_face(description: &Description, style: Style) -> Option<(Box<dyn Face>, HDC)> {
    #[cfg(windows)]
    if let Some(face) = super::gdi::GdiFace::new(description) {
        let device_context = face.device_context();
        return Some((Box::new(face), device_context));
    }
    let file = system::find(&description.face_name, description.pitch_and_family.into(), &style)?;
    Some((Box::new(Outline::new(file, style)), HDC::default()))
}

#[cfg(feature = "fonts")]
fn face_with(character: char, style: Style, em: i32) -> Option<Box<dyn Face>> {
    let style = Style { size: Size::Em(em.max(1).unsigned_abs()), width: 0, ..style };
    Some(Box::new(Outline::new(system::find_character(character)?, style)))
}

#[cfg(not(feature = "fonts"))]
fn system_face(_: &Description, _: Style) -> Option<(Box<dyn Face>, HDC)> {
    None
}

#[cfg(not(feature = "fonts"))]
fn face_with(_: char, _: Style, _: i32) -> Option<Box<dyn Face>> {
    None
}

impl Typefaces {
    pub fn new(description: &Description) -> Result<Self> {
        let style = description.style()?;
        let fallback_style = (description.face_name != BUILT_IN_NAME).then_some(style);
        let found = fallback_style.and_then(|style| system_face(description, style));
        let (face, device_context) = found.unwrap_or_else(|| (Box::new(BuiltIn::new(style)), HDC::default()));
        Ok(Self {
            metrics: face.metrics(),
            faces: vec![face],
            fallback_style,
            letters: FxHashMap::default(),
            device_context,
        })
    }

    /// GDI's, with the font selected. Where there is no GDI it is NULL.
    pub fn device_context(&self) -> HDC {
        self.device_context
    }

    /// A glyph of the first face.
    pub fn numbered(&self, number: u32) -> Option<Glyph> {
        let number = u16::try_from(number).ok().filter(|_| number < self.metrics.glyph_count)?;
        Some(Glyph { face: 0, number })
    }

    pub fn own_glyph(&self, character: char) -> Option<Glyph> {
        self.faces[0].glyph(character).map(|number| Glyph { face: 0, number })
    }

    fn any_glyph(&mut self, character: char) -> Option<Glyph> {
        let mut loaded = self.faces.iter().enumerate();
        loaded.find_map(|(face, own)| Some(Glyph { face, number: own.glyph(character)? })).or_else(|| {
            let other = face_with(character, self.fallback_style?, self.metrics.em)?;
            let number = other.glyph(character)?;
            self.faces.push(other);
            Some(Glyph { face: self.faces.len() - 1, number })
        })
    }

    pub fn letter(&mut self, character: char) -> Letter {
        if let Some(&known) = self.letters.get(&character) {
            return known;
        }
        let glyph = self.any_glyph(character).unwrap_or(Glyph { face: 0, number: 0 });
        let letter = Letter { glyph, advance: self.faces[glyph.face].advance(glyph.number) };
        self.letters.insert(character, letter);
        letter
    }

    pub fn rasterize(&mut self, glyph: Glyph) -> Bitmap {
        self.faces[glyph.face].rasterize(glyph.number)
    }
}
