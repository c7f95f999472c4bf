//! The methods of `ID3DXFont`.

use std::ffi::c_char;

use d3d9_wgpu_assets::font::layout::Format;
use d3d9_wgpu_com::boxed::{AddRef, Class, QueryInterface, Release};
use d3d9_wgpu_com::guard::Plain;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::{Com, Device, Object, Result};
use d3d9_wgpu_sys::d3dx9::{
    D3DXFONT_DESCA, D3DXFONT_DESCW, ID3DXFont, ID3DXFontVtbl, ID3DXSprite, TEXTMETRICA, TEXTMETRICW,
};
use d3d9_wgpu_sys::{
    BOOL, D3DCOLOR, HDC, HRESULT, IDirect3DDevice9, IDirect3DTexture9, POINT, RECT, TRUE, WCHAR, invalid,
};
use once_cell::sync::Lazy;

use super::description::Description;
use super::{Font, Text};
use crate::helpers::{Helper, This, create, get_device, method};
use crate::text::{self, Character};

prototypes!(D3DXCreateFontA D3DXCreateFontW D3DXCreateFontIndirectA D3DXCreateFontIndirectW);

/// A text of `count` units, or up to its NUL if that is negative.
///
/// # Safety
/// `string` is NULL or has those units.
unsafe fn counted<C: Character>(string: *const C, count: i32) -> Result<String> {
    Ok(match usize::try_from(count) {
        Ok(count) => C::decode(&unsafe { args::slice("pString", string, count) }?),
        Err(_) => C::decode(unsafe { text::units("pString", string) }?),
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateFontA(
    device: *mut IDirect3DDevice9,
    height: i32,
    width: u32,
    weight: u32,
    mip_levels: u32,
    italic: BOOL,
    charset: u32,
    precision: u32,
    quality: u32,
    pitch_and_family: u32,
    face_name: *const c_char,
    font: *mut *mut ID3DXFont,
) -> HRESULT {
    let [charset, precision, quality, pitch_and_family] =
        [charset, precision, quality, pitch_and_family].map(|code| code as u8);
    let face_name = unsafe { counted(face_name, -1) }.unwrap_or_default();
    let description = Description {
        height,
        width,
        weight,
        mip_levels,
        italic,
        charset,
        precision,
        quality,
        pitch_and_family,
        face_name,
    };
    unsafe { create("D3DXCreateFontA", device, font, |_| Font::new(description)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateFontIndirectA(
    device: *mut IDirect3DDevice9,
    desc: *const D3DXFONT_DESCA,
    font: *mut *mut ID3DXFont,
) -> HRESULT {
    unsafe { create("D3DXCreateFontIndirectA", device, font, |_| Font::new(args::read("pDesc", desc)?.into())) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateFontW(
    device: *mut IDirect3DDevice9,
    height: i32,
    width: u32,
    weight: u32,
    mip_levels: u32,
    italic: BOOL,
    charset: u32,
    precision: u32,
    quality: u32,
    pitch_and_family: u32,
    face_name: *const WCHAR,
    font: *mut *mut ID3DXFont,
) -> HRESULT {
    let [charset, precision, quality, pitch_and_family] =
        [charset, precision, quality, pitch_and_family].map(|code| code as u8);
    let face_name = unsafe { counted(face_name, -1) }.unwrap_or_default();
    let description = Description {
        height,
        width,
        weight,
        mip_levels,
        italic,
        charset,
        precision,
        quality,
        pitch_and_family,
        face_name,
    };
    unsafe { create("D3DXCreateFontW", device, font, |_| Font::new(description)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateFontIndirectW(
    device: *mut IDirect3DDevice9,
    desc: *const D3DXFONT_DESCW,
    font: *mut *mut ID3DXFont,
) -> HRESULT {
    unsafe { create("D3DXCreateFontIndirectW", device, font, |_| Font::new(args::read("pDesc", desc)?.into())) }
}

// SAFETY: the vtable is the interface's, and its functions take a `This<Font>`.
unsafe impl Class for Helper<Font> {
    type Interface = ID3DXFont;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXFontVtbl: {
                GetDevice GetDescA GetDescW GetTextMetricsA GetTextMetricsW GetDC GetGlyphData PreloadCharacters
                PreloadGlyphs PreloadTextA PreloadTextW DrawTextA DrawTextW OnLostDevice OnResetDevice
            })
        });
        *VTABLE
    }
}

unsafe extern "C" fn GetDevice(this: This<Font>, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    unsafe { get_device(this, device) }
}

/// The body of `DrawTextA` and `DrawTextW`.
///
/// # Safety
/// Each pointer is NULL or points at its object.
unsafe fn draw_text(
    font: &mut Font,
    device: &Device,
    sprite: *mut ID3DXSprite,
    string: &str,
    rect: *mut RECT,
    format: u32,
    color: D3DCOLOR,
) -> Result<Plain<i32>> {
    let unknown = format & !Format::all().bits();
    let format = Format::from_bits(format).ok_or_else(|| invalid!("D3DX does not have the DT_ flags {unknown:#x}"))?;
    let text = Text { string, area: unsafe { args::optional(rect) }, format, color };
    let layout = font.draw_text(device, unsafe { Com::from_borrowed(sprite) }, &text)?;
    if format.contains(Format::ONLY_MEASURE) {
        unsafe { args::write_if_given(rect, layout.bounds) };
    }
    Ok(Plain(layout.height))
}

unsafe extern "C" fn GetDescA(this: This<Font>, desc: *mut D3DXFONT_DESCA) -> HRESULT {
    unsafe { method("GetDescA", this, |font, _| args::write("pDesc", desc, || Ok((&font.description).into()))) }
}

unsafe extern "C" fn GetDescW(this: This<Font>, desc: *mut D3DXFONT_DESCW) -> HRESULT {
    unsafe { method("GetDescW", this, |font, _| args::write("pDesc", desc, || Ok((&font.description).into()))) }
}

unsafe extern "C" fn GetTextMetricsA(this: This<Font>, metrics: *mut TEXTMETRICA) -> BOOL {
    unsafe {
        method("GetTextMetricsA", this, |font, _| {
            args::write("pTextMetrics", metrics, || Ok(font.text_metrics().into())).map(|()| Plain(TRUE))
        })
    }
}

unsafe extern "C" fn GetTextMetricsW(this: This<Font>, metrics: *mut TEXTMETRICW) -> BOOL {
    unsafe {
        method("GetTextMetricsW", this, |font, _| {
            args::write("pTextMetrics", metrics, || Ok(font.text_metrics().into())).map(|()| Plain(TRUE))
        })
    }
}

unsafe extern "C" fn GetDC(this: This<Font>) -> HDC {
    unsafe { method("GetDC", this, |font, _| Ok(Plain(font.typefaces.device_context()))) }
}

unsafe extern "C" fn GetGlyphData(
    this: This<Font>,
    glyph: u32,
    texture: *mut *mut IDirect3DTexture9,
    black_box: *mut RECT,
    offset: *mut POINT,
) -> HRESULT {
    unsafe {
        method("GetGlyphData", this, |font, device| {
            let stamp = font.numbered_stamp(device, glyph)?;
            args::write_if_given(black_box, stamp.map(|stamp| stamp.source).unwrap_or_default());
            args::write_if_given(offset, stamp.map(|stamp| stamp.offset).unwrap_or_default());
            if !texture.is_null() {
                args::write_if_given(
                    texture,
                    stamp.map(|stamp| font.atlas.texture(&stamp).clone().into_raw()).unwrap_or_default(),
                );
            }
            Ok(())
        })
    }
}

unsafe extern "C" fn PreloadCharacters(this: This<Font>, first: u32, last: u32) -> HRESULT {
    unsafe { method("PreloadCharacters", this, |font, device| font.preload_characters(device, first, last)) }
}

unsafe extern "C" fn PreloadGlyphs(this: This<Font>, first: u32, last: u32) -> HRESULT {
    unsafe { method("PreloadGlyphs", this, |font, device| font.preload_glyphs(device, first, last)) }
}

unsafe extern "C" fn PreloadTextA(this: This<Font>, string: *const c_char, count: i32) -> HRESULT {
    unsafe { method("PreloadTextA", this, |font, device| font.preload_text(device, &counted(string, count)?)) }
}

unsafe extern "C" fn PreloadTextW(this: This<Font>, string: *const WCHAR, count: i32) -> HRESULT {
    unsafe { method("PreloadTextW", this, |font, device| font.preload_text(device, &counted(string, count)?)) }
}

unsafe extern "C" fn DrawTextA(
    this: This<Font>,
    sprite: *mut ID3DXSprite,
    string: *const c_char,
    count: i32,
    rect: *mut RECT,
    format: u32,
    color: D3DCOLOR,
) -> i32 {
    unsafe {
        method("DrawTextA", this, |font, device| {
            draw_text(font, device, sprite, &counted(string, count)?, rect, format, color)
        })
    }
}

unsafe extern "C" fn DrawTextW(
    this: This<Font>,
    sprite: *mut ID3DXSprite,
    string: *const WCHAR,
    count: i32,
    rect: *mut RECT,
    format: u32,
    color: D3DCOLOR,
) -> i32 {
    unsafe {
        method("DrawTextW", this, |font, device| {
            draw_text(font, device, sprite, &counted(string, count)?, rect, format, color)
        })
    }
}

unsafe extern "C" fn OnLostDevice(this: This<Font>) -> HRESULT {
    unsafe {
        method("OnLostDevice", this, |font, _| {
            font.own_sprite = None;
            Ok(())
        })
    }
}

unsafe extern "C" fn OnResetDevice(this: This<Font>) -> HRESULT {
    unsafe { method("OnResetDevice", this, |_, _| Ok(())) }
}
