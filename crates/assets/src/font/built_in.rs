//! The face that is always there: Noto Sans Mono's bitmaps of Latin-1, stretched to the size that is asked for.

use glam::{Vec2, vec2};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::{BOLD, Bitmap, Face, Metrics, SLANT, Size, Style};

/// The baseline and the em, as parts of a line's height.
const ASCENT: f32 = 0.75;
const EM: f32 = 0.8;

/// A glyph's number is its character's.
pub struct BuiltIn {
    style: Style,
    source: RasterHeight,
    /// The width and height of a character, in pixels.
    cell: Vec2,
}

impl BuiltIn {
    pub fn new(style: Style) -> Self {
        let height = match style.size {
            Size::Line(height) => height as f32,
            Size::Em(em) => (em as f32 / EM).round(),
        };
        let source = if height <= 16.0 { RasterHeight::Size16 } else { RasterHeight::Size32 };
        let natural_width = (height * source_size(source).x / source_size(source).y).round().max(1.0);
        let width = if style.width == 0 { natural_width } else { style.width as f32 };
        Self { style, source, cell: vec2(width, height) }
    }
}

fn source_size(source: RasterHeight) -> Vec2 {
    vec2(get_raster_width(FontWeight::Regular, source) as f32, source.val() as f32)
}

/// The ink around a point, weighted by a tent that reaches `radius` to each side.
fn sample(rows: &[&[u8]], point: Vec2, radius: Vec2) -> f32 {
    let first = (point - radius).floor().as_ivec2();
    let last = (point + radius).floor().as_ivec2();
    let mut ink = 0.0;
    let mut weights = 0.0;
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let distance = (vec2(x as f32, y as f32) + 0.5 - point).abs();
            let weight = (1.0 - distance / radius).max(Vec2::ZERO).element_product();
            let texel = rows.get(y as usize).and_then(|row| row.get(x as usize));
            ink += weight * f32::from(texel.copied().unwrap_or(0));
            weights += weight;
        }
    }
    ink / weights / 255.0
}

impl Face for BuiltIn {
    fn metrics(&self) -> Metrics {
        let ascent = (self.cell.y * ASCENT).round() as i32;
        Metrics {
            ascent,
            descent: self.cell.y as i32 - ascent,
            em: (self.cell.y * EM).round() as i32,
            leading: 0,
            average_width: self.cell.x as i32,
            max_width: self.cell.x as i32,
            is_monospaced: true,
            first_character: ' ',
            last_character: 'ÿ',
            glyph_count: 256,
        }
    }

    fn glyph(&self, character: char) -> Option<u16> {
        get_raster(character, FontWeight::Regular, self.source).map(|_| character as u16)
    }

    fn advance(&self, _: u16) -> i32 {
        self.cell.x as i32
    }

    fn rasterize(&mut self, glyph: u16) -> Bitmap {
        let character = if glyph == 0 { Some('?') } else { char::from_u32(glyph.into()) };
        let Some(raster) = character.and_then(|character| get_raster(character, FontWeight::Regular, self.source))
        else {
            return Bitmap::default();
        };
        let ascent = self.metrics().ascent;
        let step = source_size(self.source) / self.cell;
        let slant = if self.style.is_italic { SLANT } else { 0.0 };
        let smear = if self.style.weight >= BOLD { (self.cell.y / 24.0).round().max(1.0) } else { 0.0 };
        // Enlarging spreads an edge over several pixels, and this much contrast makes it one again.
        let contrast = step.y.recip().max(1.0);
        let margin = (slant * self.cell.y + smear).ceil() as i32;

        let mut coverage = Vec::new();
        for y in 0..self.cell.y as i32 {
            for x in -margin..self.cell.x as i32 + margin {
                let upright = vec2(x as f32 - slant * (ascent - y) as f32, y as f32) + 0.5;
                let ink_at = |shift| sample(raster.raster(), (upright + vec2(shift, 0.0)) * step, step.max(Vec2::ONE));
                let ink = if smear == 0.0 { ink_at(0.0) } else { ink_at(-smear).max(ink_at(0.0)) };
                coverage.push((((ink - 0.5) * contrast + 0.5) * 255.0).round() as u8);
            }
        }
        let width = (self.cell.x as i32 + 2 * margin) as usize;
        Bitmap { left: -margin, top: -ascent, width, coverage }.finished(&self.style)
    }
}
