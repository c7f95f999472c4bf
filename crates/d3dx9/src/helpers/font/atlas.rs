//! The textures that hold a font's glyphs, as white with the glyph in alpha.
//!
//! A glyph has a clear border, so that filtering takes nothing from its neighbours. Where there are mip levels, it lies
//! in a block that is whole texels in each of them. The textures' sizes and levels are those of Microsoft's.

use d3d9_wgpu_assets::font::packing::{Shelves, halve};
use d3d9_wgpu_assets::font::{Bitmap, Metrics};
use d3d9_wgpu_safe::{Device, LockFlags, Rect, Result, Texture};
use d3d9_wgpu_sys::{POINT, RECT};
use glam::{UVec2, uvec2};
use rustc_hash::FxHashMap;

use super::typefaces::Glyph;
use crate::helpers::lasting_texture;

const BORDER: u32 = 1;
const USUAL_EDGE: u32 = 256;
const GLYPHS_ACROSS: u32 = 16;

/// Where a glyph is kept, and where it goes.
#[derive(Clone, Copy)]
pub struct Stamp {
    page: usize,
    /// In its texture, with the border.
    pub source: RECT,
    /// From the pen, at the top of the line.
    pub offset: POINT,
}

struct Page {
    texture: Texture,
    shelves: Shelves,
}

pub struct Atlas {
    ascent: i32,
    edge: u32,
    levels: u32,
    pages: Vec<Page>,
    /// `None` for a glyph without ink.
    stamps: FxHashMap<Glyph, Option<Stamp>>,
}

impl Atlas {
    /// 0 levels are all that a glyph has.
    pub fn new(metrics: &Metrics, asked_levels: u32) -> Self {
        let cell = metrics.height().unsigned_abs().next_power_of_two();
        let all_levels = cell.ilog2() + 1;
        Self {
            ascent: metrics.ascent,
            edge: (cell * GLYPHS_ACROSS).min(USUAL_EDGE).max(cell),
            levels: if asked_levels == 0 { all_levels } else { asked_levels.min(all_levels) },
            pages: Vec::new(),
            stamps: FxHashMap::default(),
        }
    }

    pub fn texture(&self, stamp: &Stamp) -> &Texture {
        &self.pages[stamp.page].texture
    }

    /// `rasterize` is called for a glyph that is new.
    pub fn stamp(
        &mut self,
        device: &Device,
        glyph: Glyph,
        rasterize: impl FnOnce() -> Bitmap,
    ) -> Result<Option<Stamp>> {
        if let Some(&known) = self.stamps.get(&glyph) {
            return Ok(known);
        }
        let stamp = rasterize().trimmed().map(|bitmap| self.add(device, &bitmap)).transpose()?;
        self.stamps.insert(glyph, stamp);
        Ok(stamp)
    }

    /// The corner of a free block in the last page, which may be a new one.
    fn reserve(&mut self, device: &Device, block: UVec2) -> Result<UVec2> {
        if let Some(corner) = self.pages.last_mut().and_then(|page| page.shelves.take(block)) {
            return Ok(corner);
        }
        let edge = self.edge.max(block.max_element().next_power_of_two());
        let texture = lasting_texture(device, edge, edge, self.levels)?;
        for level in 0..self.levels {
            texture.lock_rect(level, None, LockFlags::empty())?.rows_mut().for_each(|row| row.fill(white(0)));
        }
        let mut shelves = Shelves::new(edge);
        let corner = shelves.take(block).unwrap_or_default();
        self.pages.push(Page { texture, shelves });
        Ok(corner)
    }

    fn add(&mut self, device: &Device, bitmap: &Bitmap) -> Result<Stamp> {
        let size = uvec2(bitmap.width as u32, bitmap.height() as u32);
        let block = (size + 2 * BORDER).map(|side| side.next_multiple_of(1 << (self.levels - 1)));
        let margin = (block - size) / 2;
        let corner = self.reserve(device, block)?;
        let page = self.pages.len() - 1;

        let mut coverage = vec![0; block.element_product() as usize];
        let rows = coverage.chunks_exact_mut(block.x as usize).skip(margin.y as usize);
        for (row, ink) in rows.zip(bitmap.coverage.chunks_exact(bitmap.width)) {
            row[margin.x as usize..][..bitmap.width].copy_from_slice(ink);
        }
        for level in 0..self.levels {
            if level > 0 {
                coverage = halve(&coverage, (block.x >> (level - 1)) as usize);
            }
            let [low, high] = [corner, corner + block].map(|point| (point >> level).as_ivec2());
            let area = Rect::new(low.x, low.y, high.x, high.y);
            let texels: Vec<u32> = coverage.iter().copied().map(white).collect();
            self.pages[page].texture.lock_rect(level, Some(area), LockFlags::empty())?.copy_from_slice(&texels);
        }

        let low = (corner + margin - BORDER).as_ivec2();
        let high = (corner + margin + size + BORDER).as_ivec2();
        Ok(Stamp {
            page,
            source: RECT { left: low.x, top: low.y, right: high.x, bottom: high.y },
            offset: POINT { x: bitmap.left - BORDER as i32, y: self.ascent + bitmap.top - BORDER as i32 },
        })
    }
}

fn white(alpha: u8) -> u32 {
    u32::from(alpha) << 24 | 0xff_ffff
}
