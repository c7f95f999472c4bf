//! What a font was asked to be and what it came to be, to and from the `A` and `W` forms of their structs.

use std::ffi::c_char;

use d3d9_wgpu_assets::font::{Metrics, Size, Style};
use d3d9_wgpu_safe::Result;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::{BOOL, WCHAR, invalid};

use crate::text::Character;

/// The height of Windows' own font, which the height 0 asks for.
const DEFAULT_HEIGHT: u32 = 16;
const MAX_SIZE: u32 = 2048;
const DOTS_PER_INCH: i32 = 96;

/// `D3DXFONT_DESC`.
pub struct Description {
    pub height: i32,
    pub width: u32,
    pub weight: u32,
    pub mip_levels: u32,
    pub italic: BOOL,
    pub charset: u8,
    pub precision: u8,
    pub quality: u8,
    pub pitch_and_family: u8,
    pub face_name: String,
}

impl Description {
    fn drawn_weight(&self) -> u32 {
        if self.weight == FW_DONTCARE { FW_NORMAL } else { self.weight.min(FW_HEAVY) }
    }

    pub fn style(&self) -> Result<Style> {
        let height = self.height.unsigned_abs();
        if height.max(self.width) > MAX_SIZE {
            return Err(invalid!("a font of {}x{height} pixels is past the limit of {MAX_SIZE}", self.width));
        }
        Ok(Style {
            size: match self.height {
                ..0 => Size::Em(height),
                0 => Size::Line(DEFAULT_HEIGHT),
                _ => Size::Line(height),
            },
            width: self.width,
            weight: self.drawn_weight(),
            is_italic: self.italic != 0,
            is_antialiased: u32::from(self.quality) != NONANTIALIASED_QUALITY,
        })
    }
}

/// As many whole characters of a name as leave room for a NUL.
fn fitted<C: Character>(name: &str) -> [C; LF_FACESIZE as usize] {
    let mut field = [C::default(); LF_FACESIZE as usize];
    let mut length = 0;
    for character in name.chars() {
        let units = C::encode_character(character);
        if length + units.len() >= field.len() {
            break;
        }
        field[length..][..units.len()].copy_from_slice(&units);
        length += units.len();
    }
    field
}

fn name_in<C: Character>(field: &[C]) -> String {
    C::decode(field.split(|unit| *unit == C::default()).next().unwrap_or_default())
}

pub struct TextMetrics<'a> {
    pub metrics: &'a Metrics,
    pub description: &'a Description,
}

/// The two forms differ only in the type of a character.
macro_rules! conversions {
    ($desc:ident, $metrics:ident, $character:ty, $last_code:expr) => {
        impl From<$desc> for Description {
            fn from(desc: $desc) -> Self {
                Self {
                    height: desc.Height,
                    width: desc.Width,
                    weight: desc.Weight,
                    mip_levels: desc.MipLevels,
                    italic: desc.Italic,
                    charset: desc.CharSet,
                    precision: desc.OutputPrecision,
                    quality: desc.Quality,
                    pitch_and_family: desc.PitchAndFamily,
                    face_name: name_in(&desc.FaceName),
                }
            }
        }

        impl From<&Description> for $desc {
            fn from(description: &Description) -> Self {
                Self {
                    Height: description.height,
                    Width: description.width,
                    Weight: description.weight,
                    MipLevels: description.mip_levels,
                    Italic: description.italic,
                    CharSet: description.charset,
                    OutputPrecision: description.precision,
                    Quality: description.quality,
                    PitchAndFamily: description.pitch_and_family,
                    FaceName: fitted::<$character>(&description.face_name),
                }
            }
        }

        impl From<TextMetrics<'_>> for $metrics {
            fn from(TextMetrics { metrics, description }: TextMetrics) -> Self {
                let code = |character: char| u32::from(character).min($last_code.into()) as _;
                // The bit that is named for a fixed pitch is set where the pitch is not fixed.
                let pitch = if metrics.is_monospaced { FF_MODERN } else { FF_SWISS | TMPF_FIXED_PITCH };
                let is_default_charset = u32::from(description.charset) == DEFAULT_CHARSET;
                Self {
                    tmHeight: metrics.height(),
                    tmAscent: metrics.ascent,
                    tmDescent: metrics.descent,
                    tmInternalLeading: (metrics.height() - metrics.em).max(0),
                    tmExternalLeading: metrics.leading,
                    tmAveCharWidth: metrics.average_width,
                    tmMaxCharWidth: metrics.max_width,
                    tmWeight: description.drawn_weight().cast_signed(),
                    tmOverhang: 0,
                    tmDigitizedAspectX: DOTS_PER_INCH,
                    tmDigitizedAspectY: DOTS_PER_INCH,
                    tmFirstChar: code(metrics.first_character),
                    tmLastChar: code(metrics.last_character),
                    tmDefaultChar: code('?'),
                    tmBreakChar: code(' '),
                    tmItalic: if description.italic == 0 { 0 } else { u8::MAX },
                    tmUnderlined: 0,
                    tmStruckOut: 0,
                    tmPitchAndFamily: (pitch | TMPF_VECTOR | TMPF_TRUETYPE) as u8,
                    tmCharSet: if is_default_charset { ANSI_CHARSET as u8 } else { description.charset },
                }
            }
        }
    };
}

conversions!(D3DXFONT_DESCA, TEXTMETRICA, c_char, u8::MAX);
conversions!(D3DXFONT_DESCW, TEXTMETRICW, WCHAR, u16::MAX);
