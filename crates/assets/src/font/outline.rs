//! TrueType and OpenType faces, drawn by swash and measured as GDI measures them.

use std::sync::Arc;

use swash::proxy::CharmapProxy;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::Transform;
use swash::{CacheKey, FontRef, tag_from_bytes};

use super::{BOLD, Bitmap, Face, Metrics, SLANT, Size, Style};

/// Where the `OS/2` table has the ascent and descent that Windows uses, as two 16-bit numbers.
const WINDOWS_EXTENT_OFFSET: usize = 74;

/// An em is whole pixels. It is rounded down to fit its line, unless it is this near to the next.
const OVERSHOOT: f32 = 0.25;

/// One typeface of a file.
#[derive(Clone)]
pub struct FontFile {
    bytes: Arc<[u8]>,
    offset: u32,
    key: CacheKey,
    characters: CharmapProxy,
    /// It decides how large the glyphs are in a line of a given height.
    pub extent: Extent,
}

/// How far a line reaches above and below its baseline, in ems.
#[derive(Clone, Copy)]
pub struct Extent {
    pub above: f32,
    pub below: f32,
}

impl Extent {
    /// The line of `other`, with its baseline lowered if this typeface's accents need more of it.
    pub fn fitted_to(self, other: Self) -> Self {
        let height = other.above + other.below;
        let above = other.above.max(height * self.above / (self.above + self.below));
        Self { above, below: height - above }
    }
}

fn with_outlines(bytes: &[u8], index: u32) -> Option<FontRef<'_>> {
    let font = FontRef::from_index(bytes, index as usize)?;
    let has_outlines = [b"glyf", b"CFF ", b"CFF2"].iter().any(|tag| font.table(tag_from_bytes(tag)).is_some());
    (has_outlines && font.metrics(&[]).units_per_em != 0).then_some(font)
}

fn for_each_character(font: &FontRef, mut visit: impl FnMut(char)) {
    font.charmap().enumerate(|code, glyph| {
        if let Some(character) = char::from_u32(code).filter(|_| glyph != 0) {
            visit(character);
        }
    });
}

impl FontFile {
    /// `None` if the file has no such typeface, or has only pictures of its glyphs.
    pub fn new(bytes: &[u8], index: u32) -> Option<Self> {
        let font = with_outlines(bytes, index)?;
        Some(Self {
            bytes: bytes.into(),
            offset: font.offset,
            key: font.key,
            characters: font.charmap().proxy(),
            extent: extent(&font),
        })
    }

    /// Visits each character that the typeface can draw.
    pub fn list_characters(bytes: &[u8], index: u32, visit: impl FnMut(char)) {
        if let Some(font) = with_outlines(bytes, index) {
            for_each_character(&font, visit);
        }
    }

    fn font(&self) -> FontRef<'_> {
        FontRef { data: &self.bytes, offset: self.offset, key: self.key }
    }
}

fn extent(font: &FontRef) -> Extent {
    let design = font.metrics(&[]);
    let table = font.table(tag_from_bytes(b"OS/2")).unwrap_or_default();
    let units = match table.get(WINDOWS_EXTENT_OFFSET..WINDOWS_EXTENT_OFFSET + 4) {
        Some(&[a, b, c, d]) if [a, b] != [0, 0] => [[a, b], [c, d]].map(u16::from_be_bytes).map(f32::from),
        _ => [design.ascent.max(1.0), design.descent.abs()],
    };
    let [above, below] = units.map(|units| units / f32::from(design.units_per_em));
    Extent { above, below }
}

pub struct Outline {
    file: FontFile,
    style: Style,
    metrics: Metrics,
    /// The factor on every width.
    stretch: f32,
    /// How many pixels wider strokes are made, where the typeface is not as bold as was asked.
    added_weight: f32,
    slant: f32,
    context: ScaleContext,
}

impl Outline {
    pub fn new(file: FontFile, style: Style) -> Self {
        let font = file.font();
        let Extent { above, below } = file.extent;
        let (em, height) = match style.size {
            Size::Line(height) => {
                ((height as f32 / (above + below).max(0.5) + OVERSHOOT).floor().max(1.0), height as f32)
            }
            Size::Em(em) => (em as f32, (above * em as f32).round().max(1.0) + (below * em as f32).round()),
        };
        let ascent = (height * above / (above + below)).round();

        let design = font.metrics(&[]).scale(em);
        let average_width = if design.average_width > 0.0 { design.average_width } else { em / 2.0 };
        let stretch = if style.width == 0 { 1.0 } else { style.width as f32 / average_width };
        let attributes = font.attributes();
        let lacks_bold = style.weight >= BOLD && u32::from(attributes.weight().0) < BOLD;
        let lacks_italic = style.is_italic && attributes.style() == swash::Style::Normal;
        let added_weight = if lacks_bold { (em / 32.0).round().max(1.0) } else { 0.0 };

        let mut first_character = char::MAX;
        let mut last_character = '\0';
        for_each_character(&font, |character| {
            first_character = first_character.min(character.max(' '));
            last_character = last_character.max(character);
        });
        let metrics = Metrics {
            ascent: ascent as i32,
            descent: (height - ascent) as i32,
            em: em as i32,
            leading: (design.ascent + design.descent + design.leading - (above + below) * em).round().max(0.0) as i32,
            average_width: (average_width * stretch + added_weight).round().max(1.0) as i32,
            max_width: (design.max_width * stretch + added_weight).round().max(1.0) as i32,
            is_monospaced: design.is_monospace,
            first_character,
            last_character,
            glyph_count: design.glyph_count.into(),
        };
        let slant = if lacks_italic { SLANT } else { 0.0 };
        Self { file, style, metrics, stretch, added_weight, slant, context: ScaleContext::new() }
    }
}

impl Face for Outline {
    fn metrics(&self) -> Metrics {
        self.metrics
    }

    fn glyph(&self, character: char) -> Option<u16> {
        Some(self.file.characters.materialize(&self.file.font()).map(character)).filter(|&glyph| glyph != 0)
    }

    fn advance(&self, glyph: u16) -> i32 {
        let designed = self.file.font().glyph_metrics(&[]).scale(self.metrics.em as f32).advance_width(glyph);
        if designed == 0.0 { 0 } else { (designed * self.stretch + self.added_weight).round().max(1.0) as i32 }
    }

    fn rasterize(&mut self, glyph: u16) -> Bitmap {
        let mut scaler = self.context.builder(self.file.font()).size(self.metrics.em as f32).hint(true).build();
        let image = Render::new(&[Source::Outline])
            .embolden(self.added_weight / 2.0)
            .transform(Some(Transform::new(self.stretch, 0.0, self.slant, 1.0, 0.0, 0.0)))
            .render(&mut scaler, glyph);
        let Some(image) = image else { return Bitmap::default() };
        let place = image.placement;
        Bitmap { left: place.left, top: -place.top, width: place.width as usize, coverage: image.data }
            .finished(&self.style)
    }
}
