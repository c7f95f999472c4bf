//! Microsoft's `printf` formats, rewritten for the C library's.
//!
//! The two agree on flags and widths, and differ in what gives an argument's size. To Microsoft `%s` is a string as wide
//! as the format, and `%ld` has 32 bits. Passed on as they stand, both would print nonsense.

use std::cell::RefCell;
use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::text;
use d3d9_wgpu_sys::WCHAR;
use once_cell::sync::Lazy;

use super::strings::Encoded;

/// Microsoft's sizes of an integer, and the standard's. One that starts another comes after it.
const SIZES: [(&str, &str); 12] = [
    ("I64", "ll"),
    ("I32", ""),
    ("I", "z"),
    ("ll", "ll"),
    ("l", ""),
    ("w", ""),
    ("hh", "hh"),
    ("h", "h"),
    ("j", "j"),
    ("z", "z"),
    ("t", "t"),
    ("L", "L"),
];

/// Rewrites the size and the type that `rest` starts with, and gives what follows them.
fn rewrite_conversion<'a>(rest: &'a [u32], is_wide: bool, output: &mut Vec<u32>) -> &'a [u32] {
    let starts_with = |prefix: &str| prefix.bytes().map(u32::from).eq(rest.iter().copied().take(prefix.len()));
    let (size, standard_size) = SIZES.into_iter().find(|(size, _)| starts_with(size)).unwrap_or_default();
    let Some((&kind, rest)) = rest[size.len()..].split_first() else { return &[] };
    match u8::try_from(kind) {
        Ok(letter @ (b's' | b'S' | b'c' | b'C')) => {
            let takes_wide = match size {
                "l" | "w" => true,
                "h" => false,
                _ => is_wide == letter.is_ascii_lowercase(),
            };
            if takes_wide {
                output.push('l'.into());
            }
            output.push(letter.to_ascii_lowercase().into());
        }
        _ => {
            output.extend(standard_size.bytes().map(u32::from));
            output.push(kind);
        }
    }
    rest
}

/// It works on code units, so that bytes that are not UTF-8 pass through.
fn standard_format(format: &[u32], is_wide: bool) -> Vec<u32> {
    let is_flag_or_width = |unit: &u32| u8::try_from(*unit).is_ok_and(|byte| b"-+ #.*0123456789".contains(&byte));
    let mut output = Vec::with_capacity(format.len() + 8);
    let mut rest = format;
    while let Some(percent) = rest.iter().position(|&unit| unit == '%'.into()) {
        let size_start = percent + 1 + rest[percent + 1..].iter().take_while(|unit| is_flag_or_width(unit)).count();
        output.extend(&rest[..size_start]);
        rest = rewrite_conversion(&rest[size_start..], is_wide, &mut output);
    }
    output.extend(rest);
    output.push(0);
    output
}

thread_local! {
    static NARROW_FORMAT: RefCell<Vec<c_char>> = RefCell::default();
    static WIDE_FORMAT: RefCell<Vec<WCHAR>> = RefCell::default();
}

/// The address of a locale whose characters are UTF-8, or 0, which `uselocale` takes as no change.
static UTF8_LOCALE: Lazy<usize> = Lazy::new(|| {
    let name = if cfg!(target_vendor = "apple") { c"UTF-8" } else { c"C.UTF-8" };
    // SAFETY: the name is a string.
    unsafe { libc::newlocale(libc::LC_CTYPE_MASK, name.as_ptr(), std::ptr::null_mut()) }.expose_provenance()
});

exports!(
    fn D3D9StandardFormatA(format: *const c_char) -> *const c_char {
        let units: Vec<u32> = unsafe { text::units("format", format) }?.iter().map(|&unit| unit as u32).collect();
        NARROW_FORMAT.set(standard_format(&units, c_char::IS_WIDE).into_iter().map(|unit| unit as c_char).collect());
        Ok(NARROW_FORMAT.with_borrow(|format| format.as_ptr()))
    }

    fn D3D9StandardFormatW(format: *const WCHAR) -> *const WCHAR {
        let units = bytemuck::cast_slice(unsafe { text::units("format", format) }?);
        WIDE_FORMAT.set(bytemuck::cast_vec(standard_format(units, WCHAR::IS_WIDE)));
        Ok(WIDE_FORMAT.with_borrow(|format| format.as_ptr()))
    }

    fn D3D9BeginUtf8() -> *mut c_void {
        Ok(unsafe { libc::uselocale(std::ptr::with_exposed_provenance_mut(*UTF8_LOCALE)) })
    }

    fn D3D9EndUtf8(locale: *mut c_void) {
        unsafe { libc::uselocale(locale) };
        Ok(())
    }
);

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(format: &str, is_wide: bool) -> String {
        let units: Vec<u32> = format.chars().map(u32::from).collect();
        standard_format(&units, is_wide)
            .into_iter()
            .filter_map(char::from_u32)
            .take_while(|unit| *unit != '\0')
            .collect()
    }

    #[test]
    fn a_string_is_as_wide_as_its_format_unless_it_says_otherwise() {
        assert_eq!(rewritten("%s %S %hs %ls %-8ws %c", true), "%ls %s %s %ls %-8ls %lc");
        assert_eq!(rewritten("%s %S %hs %ls %.*s %C", false), "%s %ls %s %ls %.*s %lc");
    }

    #[test]
    fn a_long_has_32_bits() {
        assert_eq!(rewritten("%ld %08lX %I64u %Iu %lld %5.2lf", false), "%d %08X %llu %zu %lld %5.2f");
        assert_eq!(rewritten("100%%s é %", true), "100%%s é %");
    }
}
