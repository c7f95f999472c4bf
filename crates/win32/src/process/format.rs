//! Microsoft's `printf` and `scanf_s` formats, rewritten for the C library's.
//!
//! The two agree on flags and widths, and differ in what gives an argument's size. To Microsoft `%s` is a string as wide
//! as the format, and `%ld` has 32 bits. Passed on as they stand, both would print nonsense. `scanf_s` also takes each
//! buffer's capacity as an argument, which the C library takes as a width in the format.

use std::cell::RefCell;
use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::{args, text};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::{D3D9_MAX_SCAN_TARGETS, D3D9TakeScanTarget};
use d3d9_wgpu_sys::{WCHAR, invalid};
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
        Ok(letter @ (b's' | b'S' | b'c' | b'C' | b'[')) => {
            let takes_wide = match size {
                "l" | "w" => true,
                "h" => false,
                _ => is_wide != letter.is_ascii_uppercase(),
            };
            if takes_wide {
                output.push('l'.into());
            }
            output.push(letter.to_ascii_lowercase().into());
        }
        // To `scanf`, `%lf` is a double.
        Ok(b'a' | b'e' | b'f' | b'g' | b'A' | b'E' | b'F' | b'G') if size == "l" => output.extend(['l'.into(), kind]),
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

/// How many units follow a `%[`, with the `]` that ends its set. A `]` at the start is one of the set.
fn set_length(rest: &[u32]) -> usize {
    let first = usize::from(rest.first() == Some(&'^'.into()));
    rest.iter().skip(first + 1).position(|&unit| unit == ']'.into()).map_or(rest.len(), |end| first + end + 2)
}

/// `take_target` passes the next conversion's arguments. It is told whether a capacity is among them, and gives that.
fn standard_scan_format(format: &[u32], is_wide: bool, mut take_target: impl FnMut(bool) -> u32) -> Result<Vec<u32>> {
    let digit = |unit: &u32| char::from_u32(*unit)?.to_digit(10);
    let mut output = Vec::with_capacity(format.len() + 16);
    let mut target_count = 0;
    let mut rest = format;
    while let Some(percent) = rest.iter().position(|&unit| unit == '%'.into()) {
        let is_skipped = rest.get(percent + 1) == Some(&'*'.into());
        let (literal, after) = rest.split_at(percent + 1 + usize::from(is_skipped));
        let digits: Vec<u32> = after.iter().map_while(digit).collect();
        let mut width = digits.iter().copied().reduce(|width, digit| width.saturating_mul(10).saturating_add(digit));
        let mut conversion = Vec::new();
        rest = rewrite_conversion(&after[digits.len()..], is_wide, &mut conversion);
        let kind = conversion.last().copied().and_then(char::from_u32).unwrap_or('%');
        if kind == '[' {
            let (set, after) = rest.split_at(set_length(rest));
            conversion.extend(set);
            rest = after;
        }

        if kind != '%' && !is_skipped {
            target_count += 1;
            if target_count > D3D9_MAX_SCAN_TARGETS {
                return Err(invalid!("the format stores more than {D3D9_MAX_SCAN_TARGETS} values"));
            }
            let capacity = take_target(matches!(kind, 'c' | 's' | '['));
            match kind {
                'c' => width = Some(width.unwrap_or(1).min(capacity)),
                's' | '[' => width = Some(width.unwrap_or(u32::MAX).min(capacity.saturating_sub(1))),
                _ => {}
            }
        }
        // Nothing fits, so the scan ends here.
        if width == Some(0) {
            rest = &[];
            break;
        }
        output.extend(literal);
        if let Some(width) = width {
            output.extend(width.to_string().bytes().map(u32::from));
        }
        output.extend(conversion);
    }
    output.extend(rest);
    output.push(0);
    Ok(output)
}

/// # Safety
/// `take_target` is NULL, or a function that takes `targets`.
unsafe fn scan_format<C: Encoded>(
    format: &[u32],
    take_target: D3D9TakeScanTarget,
    targets: *mut c_void,
) -> Result<Vec<u32>> {
    let take_target = take_target.ok_or_else(|| args::null("take_target"))?;
    // SAFETY: the caller's promise.
    standard_scan_format(format, C::IS_WIDE, |has_capacity| unsafe { take_target(targets, has_capacity.into()) })
}

fn widened(format: &[c_char]) -> Vec<u32> {
    format.iter().map(|&unit| unit as u32).collect()
}

fn keep_narrow(format: Vec<u32>) -> *const c_char {
    NARROW_FORMAT.set(format.into_iter().map(|unit| unit as c_char).collect());
    NARROW_FORMAT.with_borrow(|format| format.as_ptr())
}

fn keep_wide(format: Vec<u32>) -> *const WCHAR {
    WIDE_FORMAT.set(bytemuck::cast_vec(format));
    WIDE_FORMAT.with_borrow(|format| format.as_ptr())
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
        let units = widened(unsafe { text::units("format", format) }?);
        Ok(keep_narrow(standard_format(&units, c_char::IS_WIDE)))
    }

    fn D3D9StandardFormatW(format: *const WCHAR) -> *const WCHAR {
        let units = bytemuck::cast_slice(unsafe { text::units("format", format) }?);
        Ok(keep_wide(standard_format(units, WCHAR::IS_WIDE)))
    }

    fn D3D9StandardScanFormatA(
        format: *const c_char,
        take_target: D3D9TakeScanTarget,
        targets: *mut c_void,
    ) -> *const c_char {
        let units = widened(unsafe { text::units("format", format) }?);
        unsafe { scan_format::<c_char>(&units, take_target, targets) }.map(keep_narrow)
    }

    fn D3D9StandardScanFormatW(
        format: *const WCHAR,
        take_target: D3D9TakeScanTarget,
        targets: *mut c_void,
    ) -> *const WCHAR {
        let units = bytemuck::cast_slice(unsafe { text::units("format", format) }?);
        unsafe { scan_format::<WCHAR>(units, take_target, targets) }.map(keep_wide)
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
        assert_eq!(rewritten("%ld %08lX %I64u %Iu %lld %5.2lf", false), "%d %08X %llu %zu %lld %5.2lf");
        assert_eq!(rewritten("100%%s é %", true), "100%%s é %");
    }

    #[test]
    fn a_scanned_buffers_capacity_becomes_its_width() {
        let scanned = |format: &str, capacity: u32| {
            let units: Vec<u32> = format.chars().map(u32::from).collect();
            let standard = standard_scan_format(&units, false, |_| capacity).ok()?;
            standard.into_iter().map(char::from_u32).collect::<Option<String>>()
        };
        assert_eq!(scanned("%s %3s %c %*s %% %[^]%s] %ld %lf", 8).unwrap(), "%7s %3s %1c %*s %% %7[^]%s] %d %lf\0");
        assert_eq!(scanned("%d %s %d", 1).unwrap(), "%d\0");
        assert_eq!(scanned(&"%d".repeat(33), 0), None);
    }
}
