//! Breaking a text into lines, and placing them in a rectangle, by the rules of `ID3DXFont::DrawText`.
//!
//! Those are not quite GDI's: `&` is an ordinary character, white space at the end of a line has no width, a word that
//! is too long is broken, and several lines can be centred vertically.

use std::ops::Range;

use bitflags::bitflags;
use d3d9_wgpu_sys::RECT;
use d3d9_wgpu_sys::d3dx9::*;

bitflags! {
    /// The `DT_` flags that D3DX has.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Format: u32 {
        const CENTER = DT_CENTER;
        const RIGHT = DT_RIGHT;
        const VERTICAL_CENTER = DT_VCENTER;
        const BOTTOM = DT_BOTTOM;
        const WORD_BREAK = DT_WORDBREAK;
        const SINGLE_LINE = DT_SINGLELINE;
        const EXPAND_TABS = DT_EXPANDTABS;
        const NO_CLIP = DT_NOCLIP;
        const ONLY_MEASURE = DT_CALCRECT;
        const RIGHT_TO_LEFT = DT_RTLREADING;
    }
}

/// The distance between tab stops, in average characters.
const TAB_CHARACTERS: i64 = 8;

/// What a layout needs to know of a font.
pub struct Spacing<Advance> {
    pub line_height: i32,
    pub average_width: i32,
    /// How far a character moves the pen.
    pub advance: Advance,
}

/// A character to draw, and the top left of its place in its line. No text overflows these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub character: char,
    pub x: i64,
    pub y: i64,
}

pub struct Layout {
    /// All but the white space.
    pub characters: Vec<Placed>,
    /// The rectangle around the lines.
    pub bounds: RECT,
    /// What `DrawText` returns: the distance from the top of the given rectangle to the bottom of the last line.
    pub height: i32,
}

struct Line {
    characters: Range<usize>,
    width: i64,
    is_wrapped: bool,
}

/// Whether a line may end on either side of it, as in scripts that put no spaces between words.
fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{3000}')
}

fn can_break_between(before: char, after: char) -> bool {
    is_gap(before) || is_gap(after) || is_ideograph(after) || matches!(before, '-' | '、' | '。' | '，')
}

impl<Advance: FnMut(char) -> i32> Spacing<Advance> {
    /// Where the pen is after a character.
    fn after(&mut self, x: i64, character: char) -> i64 {
        let tab = TAB_CHARACTERS * i64::from(self.average_width.max(1));
        if character == '\t' { (x / tab + 1) * tab } else { x + i64::from((self.advance)(character)) }
    }

    /// The line that begins at `start`, which is inside the text. It takes at least one character.
    fn line(&mut self, text: &[char], start: usize, limit: Option<i64>) -> Line {
        let mut x = 0;
        let mut width = 0;
        let mut last_break = None;
        for (index, &character) in text.iter().enumerate().skip(start) {
            if character == '\n' {
                return Line { characters: start..index + 1, width, is_wrapped: false };
            }
            let up_to_here = || Line { characters: start..index, width, is_wrapped: true };
            if index > start && can_break_between(text[index - 1], character) {
                last_break = Some(up_to_here());
            }
            x = self.after(x, character);
            if limit.is_some_and(|limit| x > limit) {
                if character == '\t' {
                    return Line { characters: start..index + 1, ..up_to_here() };
                }
                if index > start {
                    return last_break.unwrap_or_else(up_to_here);
                }
            }
            if !is_gap(character) {
                width = x;
            }
        }
        Line { characters: start..text.len(), width, is_wrapped: false }
    }

    pub fn lay_out(&mut self, text: &str, area: &RECT, format: Format) -> Layout {
        let [left, top, right, bottom] = [area.left, area.top, area.right, area.bottom].map(i64::from);
        let line_height = i64::from(self.line_height);
        let is_kept = |character: &char| match character {
            '\n' => !format.contains(Format::SINGLE_LINE),
            '\t' => format.contains(Format::EXPAND_TABS),
            _ => !character.is_control() && *character != '\u{feff}',
        };
        let text: Vec<char> = text.chars().filter(is_kept).collect();
        let wraps = format.contains(Format::WORD_BREAK) && !format.contains(Format::SINGLE_LINE) && right > left;
        let is_cut =
            !format.intersects(Format::NO_CLIP | Format::ONLY_MEASURE | Format::VERTICAL_CENTER | Format::BOTTOM);

        let mut lines = Vec::new();
        let mut start = 0;
        while start < text.len() {
            let line = self.line(&text, start, wraps.then_some(right - left));
            start = line.characters.end;
            // Microsoft's notices the bottom a line later where it wraps, and counts that line in its result.
            let rows_passed = lines.len() as i64 + i64::from(!line.is_wrapped);
            lines.push(line);
            if is_cut && top + rows_passed * line_height > bottom {
                break;
            }
        }

        let is_right = format.contains(Format::RIGHT) != format.contains(Format::RIGHT_TO_LEFT);
        let left_of = |width| align(left, right, width, Align::new(format.contains(Format::CENTER), is_right));
        let height = lines.len() as i64 * line_height;
        let vertical = Align::new(format.contains(Format::VERTICAL_CENTER), format.contains(Format::BOTTOM));
        let first_y = align(top, bottom, height, vertical);

        let mut characters = Vec::new();
        if !format.contains(Format::ONLY_MEASURE) {
            characters.reserve(start);
            for (row, line) in (0..).zip(&lines) {
                let mut x = 0;
                for &character in text[line.characters.clone()].iter().filter(|&&character| character != '\n') {
                    if !is_gap(character) {
                        characters.push(Placed {
                            character,
                            x: left_of(line.width) + x,
                            y: first_y + row * line_height,
                        });
                    }
                    x = self.after(x, character);
                }
            }
        }

        let width = lines.iter().map(|line| line.width).max().unwrap_or(0);
        let narrow = |value: i64| value.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let bounds = RECT {
            left: narrow(left_of(width)),
            top: narrow(first_y),
            right: narrow(left_of(width) + width),
            bottom: narrow(first_y + height),
        };
        Layout { characters, bounds, height: if lines.is_empty() { 0 } else { narrow(first_y + height - top) } }
    }
}

#[derive(Clone, Copy)]
enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    fn new(is_centered: bool, is_at_end: bool) -> Self {
        match (is_centered, is_at_end) {
            (true, _) => Self::Middle,
            (false, true) => Self::End,
            (false, false) => Self::Start,
        }
    }
}

/// Where something of this size starts, between two edges.
fn align(start: i64, end: i64, size: i64, align: Align) -> i64 {
    match align {
        Align::Start => start,
        Align::Middle => (start + end - size) / 2,
        Align::End => end - size,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: RECT = RECT { left: 0, top: 0, right: 100, bottom: 100 };

    fn lay_out(text: &str, area: &RECT, format: Format) -> Layout {
        Spacing { line_height: 20, average_width: 10, advance: |_| 10 }.lay_out(text, area, format)
    }

    /// The sizes are those that Microsoft's gives in a font of this spacing.
    #[test]
    fn texts_measure_as_on_windows() {
        const PLAIN: Format = Format::empty();
        for (text, format, wanted) in [
            ("a  ", PLAIN, [10, 20]),
            (" a", PLAIN, [20, 20]),
            ("a\n", PLAIN, [10, 20]),
            ("a\n\n", PLAIN, [10, 40]),
            ("a\r\nb", PLAIN, [10, 40]),
            ("a\rb", PLAIN, [20, 20]),
            ("a   \nb", Format::SINGLE_LINE, [50, 20]),
            ("a&&b", PLAIN, [40, 20]),
            ("\t", PLAIN, [0, 0]),
            ("a\tb", PLAIN, [20, 20]),
            ("a\tb", Format::EXPAND_TABS, [90, 20]),
            ("aaaaaaaa\tb", Format::EXPAND_TABS | Format::WORD_BREAK, [80, 40]),
            ("aaaa aaaa aaaa", Format::WORD_BREAK, [90, 40]),
            ("aaaa  aaaa  aaaa", Format::WORD_BREAK, [100, 40]),
            ("aa aaaaaaaaaaaaaaa", Format::WORD_BREAK, [100, 60]),
            ("aaaaaa-aaaaaa", Format::WORD_BREAK, [70, 40]),
            ("a                     a", Format::WORD_BREAK, [30, 60]),
        ] {
            let bounds = lay_out(text, &AREA, format | Format::ONLY_MEASURE).bounds;
            assert_eq!([bounds.right, bounds.bottom], wanted, "{text:?} with {format:?}");
        }
    }

    #[test]
    fn each_line_is_aligned_by_itself() {
        let layout = lay_out("ab\nc", &AREA, Format::CENTER | Format::BOTTOM);
        let places: Vec<_> = layout.characters.iter().map(|placed| [placed.x, placed.y]).collect();
        assert_eq!(places, [[40, 60], [50, 60], [45, 80]]);
        assert_eq!(layout.height, 100);
    }

    #[test]
    fn any_text_keeps_its_characters_in_order_and_wraps_inside_any_rectangle() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..2000 {
            let text: String = (0..random.usize(..40))
                .filter_map(|_| random.choice(['a', 'b', ' ', '-', '\t', '\n', '\r', '語']))
                .collect();
            let mut edge = || random.choice([i32::MIN, -7, 0, 3, 55, i32::MAX]).unwrap();
            let area = RECT { left: edge(), top: edge(), right: edge(), bottom: edge() };
            let format = Format::from_bits_truncate(random.u32(..)) & !Format::ONLY_MEASURE | Format::NO_CLIP;
            let placed = lay_out(&text, &area, format).characters;
            assert!(placed.iter().map(|placed| placed.character).eq(text.chars().filter(|c| !c.is_whitespace())));

            let room = i64::from(area.left)..=i64::from(area.right) - 10;
            if format.contains(Format::WORD_BREAK) && !format.contains(Format::SINGLE_LINE) && !room.is_empty() {
                assert!(placed.iter().all(|placed| room.contains(&placed.x)), "{text:?} in {area:?} with {format:?}");
            }
        }
    }
}
