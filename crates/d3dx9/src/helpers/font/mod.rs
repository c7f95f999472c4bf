//! `ID3DXFont`: text as sprites. Each glyph is drawn once into a texture, and a string is a sprite for each of its own.

mod atlas;
mod description;
mod exports;
#[cfg(all(feature = "fonts", windows))]
mod gdi;
#[cfg(feature = "fonts")]
mod system;
mod typefaces;

use atlas::{Atlas, Stamp};
use d3d9_wgpu_assets::font::layout::{Format, Layout, Placed, Spacing};
use d3d9_wgpu_safe::{Com, Device, Object, Result};
use d3d9_wgpu_sys::d3dx9::{D3DXSPRITE_ALPHABLEND, D3DXSPRITE_SORT_TEXTURE, D3DXVECTOR3, ID3DXSprite};
use d3d9_wgpu_sys::{D3DCOLOR, RECT};
use description::{Description, TextMetrics};
use glam::{I64Vec2, i64vec2, ivec2};
use typefaces::{Glyph, Typefaces};

use super::made;
use super::sprite::new_sprite;

/// The arguments of one `DrawText`.
struct Text<'a> {
    string: &'a str,
    /// Without one, the text starts at the origin and is not clipped.
    area: Option<RECT>,
    format: Format,
    color: D3DCOLOR,
}

struct Font {
    description: Description,
    typefaces: Typefaces,
    atlas: Atlas,
    /// For calls that bring none.
    own_sprite: Option<Com<ID3DXSprite>>,
}

fn corners(rect: &RECT) -> [I64Vec2; 2] {
    [ivec2(rect.left, rect.top), ivec2(rect.right, rect.bottom)].map(I64Vec2::from)
}

impl Font {
    fn new(description: Description) -> Result<Self> {
        let typefaces = Typefaces::new(&description)?;
        let atlas = Atlas::new(&typefaces.metrics, description.mip_levels);
        Ok(Self { description, typefaces, atlas, own_sprite: None })
    }

    fn text_metrics(&self) -> TextMetrics<'_> {
        TextMetrics { metrics: &self.typefaces.metrics, description: &self.description }
    }

    fn stamp(&mut self, device: &Device, glyph: Glyph) -> Result<Option<Stamp>> {
        self.atlas.stamp(device, glyph, || self.typefaces.rasterize(glyph))
    }

    /// The stamp of a glyph by its number in the typeface. A number past the last has none.
    fn numbered_stamp(&mut self, device: &Device, number: u32) -> Result<Option<Stamp>> {
        self.typefaces.numbered(number).map_or(Ok(None), |glyph| self.stamp(device, glyph))
    }

    fn preload_glyphs(&mut self, device: &Device, first: u32, last: u32) -> Result {
        (first..=last.min(u16::MAX.into())).try_for_each(|number| self.numbered_stamp(device, number).map(drop))
    }

    /// Only the typeface's own are loaded, so that a wide range does not load every script of the system.
    fn preload_characters(&mut self, device: &Device, first: u32, last: u32) -> Result {
        for character in (first..=last.min(self.typefaces.metrics.last_character.into())).filter_map(char::from_u32) {
            if let Some(glyph) = self.typefaces.own_glyph(character) {
                self.stamp(device, glyph)?;
            }
        }
        Ok(())
    }

    fn preload_text(&mut self, device: &Device, string: &str) -> Result {
        for character in string.chars().filter(|character| !character.is_control()) {
            let glyph = self.typefaces.letter(character).glyph;
            self.stamp(device, glyph)?;
        }
        Ok(())
    }

    /// Queues the part of a character that is inside `clip`.
    fn queue(
        &mut self,
        device: &Device,
        sprite: &Com<ID3DXSprite>,
        placed: &Placed,
        clip: Option<&RECT>,
        color: D3DCOLOR,
    ) -> Result {
        let glyph = self.typefaces.letter(placed.character).glyph;
        let Some(stamp) = self.stamp(device, glyph)? else { return Ok(()) };
        let [source_low, source_high] = corners(&stamp.source);
        let corner = i64vec2(placed.x, placed.y) + I64Vec2::from(ivec2(stamp.offset.x, stamp.offset.y));
        let to_source = source_low - corner;
        let [clip_low, clip_high] = clip.map_or([I64Vec2::MIN, I64Vec2::MAX], corners);
        let low = corner.max(clip_low);
        let high = (source_high - to_source).min(clip_high);
        if low.cmpge(high).any() {
            return Ok(());
        }
        let [[left, top], [right, bottom]] = [low, high].map(|point| (point + to_source).as_ivec2().to_array());
        let source = RECT { left, top, right, bottom };
        let position = D3DXVECTOR3 { x: low.x as f32, y: low.y as f32, z: 0.0 };
        // SAFETY: the texture lives as long as the font, and the other pointers are of locals or may be NULL.
        unsafe { sprite.Draw(self.atlas.texture(&stamp).as_raw(), &source, std::ptr::null(), &position, color) }
    }

    /// A sprite that is given has begun, and draws the text when it ends.
    fn draw_text(&mut self, device: &Device, given: Option<Com<ID3DXSprite>>, text: &Text) -> Result<Layout> {
        let needs_no_area = Format::SINGLE_LINE | Format::EXPAND_TABS | Format::ONLY_MEASURE;
        let format = if text.area.is_some() { text.format } else { text.format & needs_no_area | Format::NO_CLIP };
        let area = text.area.unwrap_or_default();
        let metrics = self.typefaces.metrics;
        let advance = |character| self.typefaces.letter(character).advance;
        let mut spacing = Spacing { line_height: metrics.height(), average_width: metrics.average_width, advance };
        let layout = spacing.lay_out(text.string, &area, format);
        if layout.characters.is_empty() {
            return Ok(layout);
        }

        let clip = (!format.contains(Format::NO_CLIP)).then_some(&area);
        let queue_all = |font: &mut Self, sprite: &Com<ID3DXSprite>| {
            layout.characters.iter().try_for_each(|placed| font.queue(device, sprite, placed, clip, text.color))
        };
        if let Some(sprite) = given {
            queue_all(self, &sprite)?;
        } else {
            let sprite = made(&mut self.own_sprite, || new_sprite(device))?.clone();
            // SAFETY: it takes no pointer.
            unsafe { sprite.Begin(D3DXSPRITE_ALPHABLEND | D3DXSPRITE_SORT_TEXTURE) }?;
            let outcome = queue_all(self, &sprite);
            // SAFETY: as above.
            unsafe { sprite.End() }.and(outcome)?;
        }
        Ok(layout)
    }
}
