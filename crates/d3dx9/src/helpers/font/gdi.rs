//! On Windows a face is GDI's. Programs expect its metrics, its bitmap fonts, and those that they added to it.

use std::ptr::{null, null_mut};

use d3d9_wgpu_assets::font::{Bitmap, Face, Metrics};
use windows_sys::Win32::Graphics::Gdi::*;

use super::description::Description;

/// What `GetGlyphIndicesW` gives for a character that the font lacks.
const NO_GLYPH: u16 = 0xffff;

/// Each `unsafe` block here calls GDI with the face's own handles, and with pointers to locals of the right types.
pub struct GdiFace {
    context: HDC,
    font: HFONT,
    metrics: Metrics,
}

impl GdiFace {
    pub fn new(description: &Description) -> Option<Self> {
        let is_antialiased = description.quality != NONANTIALIASED_QUALITY;
        let mut wanted = LOGFONTW {
            lfHeight: description.height,
            lfWidth: description.width.cast_signed(),
            lfWeight: description.weight.cast_signed(),
            lfItalic: u8::from(description.italic != 0),
            lfCharSet: description.charset,
            lfOutPrecision: description.precision,
            // ClearType's three coverages cannot be blended by one alpha.
            lfQuality: if is_antialiased { ANTIALIASED_QUALITY } else { NONANTIALIASED_QUALITY },
            lfPitchAndFamily: description.pitch_and_family,
            ..LOGFONTW::default()
        };
        let room = wanted.lfFaceName.len() - 1;
        for (place, unit) in wanted.lfFaceName[..room].iter_mut().zip(description.face_name.encode_utf16()) {
            *place = unit;
        }

        let context = unsafe { CreateCompatibleDC(null_mut()) };
        let mut face = Self { context, font: unsafe { CreateFontIndirectW(&wanted) }, metrics: Metrics::default() };
        let mut found = TEXTMETRICW::default();
        if unsafe { SelectObject(context, face.font).is_null() || GetTextMetricsW(context, &mut found) == 0 } {
            return None;
        }
        // `maxp` has the number of glyphs after its version. A bitmap font has no tables, and 256 glyphs.
        let mut glyph_count = 256_u16.to_be_bytes();
        unsafe { GetFontData(context, u32::from_le_bytes(*b"maxp"), 4, glyph_count.as_mut_ptr().cast(), 2) };
        face.metrics = Metrics {
            ascent: found.tmAscent,
            descent: found.tmDescent,
            em: found.tmHeight - found.tmInternalLeading,
            leading: found.tmExternalLeading,
            average_width: found.tmAveCharWidth,
            max_width: found.tmMaxCharWidth,
            is_monospaced: found.tmPitchAndFamily & TMPF_FIXED_PITCH == 0,
            first_character: char::from_u32(found.tmFirstChar.into()).unwrap_or(' '),
            last_character: char::from_u32(found.tmLastChar.into()).unwrap_or('\u{ffff}'),
            glyph_count: u16::from_be_bytes(glyph_count).into(),
        };
        Some(face)
    }

    pub fn device_context(&self) -> HDC {
        self.context
    }
}

impl Face for GdiFace {
    fn metrics(&self) -> Metrics {
        self.metrics
    }

    fn glyph(&self, character: char) -> Option<u16> {
        let unit = u16::try_from(character).ok()?;
        let mut glyph = NO_GLYPH;
        unsafe { GetGlyphIndicesW(self.context, &unit, 1, &mut glyph, GGI_MARK_NONEXISTING_GLYPHS) };
        (glyph != NO_GLYPH).then_some(glyph)
    }

    fn advance(&self, glyph: u16) -> i32 {
        let mut width = self.metrics.average_width;
        unsafe { GetCharWidthI(self.context, glyph.into(), 1, null(), &mut width) };
        width
    }

    /// Draws the glyph in white on black, with room around it for what overhangs.
    fn rasterize(&mut self, glyph: u16) -> Bitmap {
        let margin = self.metrics.height() / 2 + 1;
        let width = self.advance(glyph).max(0) + 2 * margin;
        let height = self.metrics.height() + 2 * margin;
        let header = BITMAPINFOHEADER {
            biSize: size_of::<BITMAPINFOHEADER>() as u32,
            biWidth: width,
            biHeight: -height,
            biPlanes: 1,
            biBitCount: 32,
            ..BITMAPINFOHEADER::default()
        };
        let info = BITMAPINFO { bmiHeader: header, ..BITMAPINFO::default() };
        let mut bits = null_mut();
        let canvas = unsafe { CreateDIBSection(self.context, &info, DIB_RGB_COLORS, &mut bits, null_mut(), 0) };
        if canvas.is_null() {
            return Bitmap::default();
        }
        // SAFETY: the section has this many pixels, which start black, until it is deleted.
        let coverage = unsafe {
            let earlier = SelectObject(self.context, canvas);
            SetTextColor(self.context, 0xff_ffff);
            SetBkMode(self.context, TRANSPARENT as i32);
            SetTextAlign(self.context, TA_TOP | TA_LEFT);
            ExtTextOutW(self.context, margin, margin, ETO_GLYPH_INDEX, null(), &glyph, 1, null());
            GdiFlush();
            let pixels = std::slice::from_raw_parts(bits.cast::<[u8; 4]>(), width as usize * height as usize);
            let coverage = pixels.iter().map(|&[_, green, _, _]| green).collect();
            SelectObject(self.context, earlier);
            DeleteObject(canvas);
            coverage
        };
        Bitmap { left: -margin, top: -margin - self.metrics.ascent, width: width as usize, coverage }
    }
}

impl Drop for GdiFace {
    fn drop(&mut self) {
        unsafe {
            DeleteDC(self.context);
            DeleteObject(self.font);
        }
    }
}
