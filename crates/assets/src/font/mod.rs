//! Glyphs as pixels, and text as rows of glyphs.
//!
//! A [`Face`] is a typeface at one size. As in GDI, everything that it measures is whole pixels, and there is no
//! kerning. [`layout`] breaks a text into lines and places them in a rectangle.

mod built_in;
pub mod layout;
#[cfg(feature = "fonts")]
mod outline;
pub mod packing;

pub use built_in::BuiltIn;
#[cfg(feature = "fonts")]
pub use outline::{Extent, FontFile, Outline};

/// How far italics lean, where a typeface has none of its own.
const SLANT: f32 = 0.21;

/// The least weight that is bold.
const BOLD: u32 = 600;

/// The size and style that are asked of a typeface.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: Size,
    /// The width of an average character. 0 leaves it as it was designed.
    pub width: u32,
    /// From 100 to 900; 400 is normal.
    pub weight: u32,
    pub is_italic: bool,
    pub is_antialiased: bool,
}

/// A size in pixels, which is not 0.
#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// From the top of a line to its bottom.
    Line(u32),
    /// The typeface's em, which leaves out the room for accents.
    Em(u32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Metrics {
    /// From the top of a line to its baseline.
    pub ascent: i32,
    pub descent: i32,
    pub em: i32,
    /// The gap that the designer wants between lines.
    pub leading: i32,
    pub average_width: i32,
    pub max_width: i32,
    pub is_monospaced: bool,
    pub first_character: char,
    pub last_character: char,
    pub glyph_count: u32,
}

impl Metrics {
    pub fn height(&self) -> i32 {
        self.ascent + self.descent
    }
}

/// A glyph's picture.
#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    /// From the pen to the first column.
    pub left: i32,
    /// From the baseline down to the first row, so mostly negative.
    pub top: i32,
    pub width: usize,
    /// How much of each pixel is ink, row after row.
    pub coverage: Vec<u8>,
}

impl Bitmap {
    pub fn height(&self) -> usize {
        self.coverage.len().checked_div(self.width).unwrap_or(0)
    }

    /// Without the blank rows and columns around it, or `None` if it has no ink.
    pub fn trimmed(&self) -> Option<Self> {
        let has_ink = |pixel: &u8| *pixel != 0;
        let rows = || self.coverage.chunks_exact(self.width);
        let top = self.coverage.iter().position(has_ink)? / self.width;
        let bottom = self.coverage.iter().rposition(has_ink)? / self.width;
        let left = rows().filter_map(|row| row.iter().position(has_ink)).min()?;
        let right = rows().filter_map(|row| row.iter().rposition(has_ink)).max()?;
        Some(Self {
            left: self.left + left as i32,
            top: self.top + top as i32,
            width: right + 1 - left,
            coverage: rows().take(bottom + 1).skip(top).flat_map(|row| &row[left..=right]).copied().collect(),
        })
    }

    /// Makes each pixel ink or blank, unless the style is antialiased.
    fn finished(mut self, style: &Style) -> Self {
        if !style.is_antialiased {
            for pixel in &mut self.coverage {
                *pixel = if *pixel >= 96 { u8::MAX } else { 0 };
            }
        }
        self
    }
}

/// A typeface at one size. Glyph 0 is the one for a character that it lacks.
pub trait Face {
    fn metrics(&self) -> Metrics;
    fn glyph(&self, character: char) -> Option<u16>;
    /// How far a glyph moves the pen.
    fn advance(&self, glyph: u16) -> i32;
    fn rasterize(&mut self, glyph: u16) -> Bitmap;
}
