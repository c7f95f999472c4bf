//! Numbers in text. Nearly all of a text file is numbers, so the short ones that exporters write have a quick path.

/// A double holds these exactly, so dividing by one rounds as the long way would.
const POWERS_OF_TEN: [f64; 16] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

pub struct Number {
    pub value: f64,
    /// Whether it is spelled with only a sign and digits.
    pub is_integer: bool,
}

/// The sign, digits and point at the start of some text.
pub struct Decimal {
    /// How many bytes they take.
    pub length: usize,
    is_negative: bool,
    has_point: bool,
    /// Without the point. It has wrapped if there are many.
    digits: u64,
    digit_count: usize,
    fraction_length: usize,
}

impl Decimal {
    #[inline]
    pub fn scan(text: &[u8]) -> Self {
        let mut length = usize::from(matches!(text.first(), Some(b'-' | b'+')));
        let mut digits = 0_u64;
        let mut take_digits = |length: &mut usize| {
            let start = *length;
            while let Some(digit @ b'0'..=b'9') = text.get(*length) {
                digits = digits.wrapping_mul(10).wrapping_add((digit - b'0').into());
                *length += 1;
            }
            *length - start
        };
        let whole_length = take_digits(&mut length);
        let mut fraction_length = 0;
        let has_point = text.get(length) == Some(&b'.');
        if has_point {
            length += 1;
            fraction_length = take_digits(&mut length);
        }
        let is_negative = text.first() == Some(&b'-');
        Self { length, is_negative, has_point, digits, digit_count: whole_length + fraction_length, fraction_length }
    }

    /// The value, unless there are no digits or too many for the quick path.
    #[inline]
    pub fn exact(&self) -> Option<Number> {
        if !(1..POWERS_OF_TEN.len()).contains(&self.digit_count) {
            return None;
        }
        let size = self.digits as i64 as f64 / POWERS_OF_TEN[self.fraction_length];
        Some(Number { value: if self.is_negative { -size } else { size }, is_integer: !self.has_point })
    }
}

/// Any spelling of a number, as one word.
#[cold]
pub fn parse(word: &[u8]) -> Option<Number> {
    let word = str::from_utf8(word).ok()?;
    Some(Number { value: value_of(word)?, is_integer: word.parse::<i64>().is_ok() })
}

fn value_of(word: &str) -> Option<f64> {
    // Microsoft's printf writes 1.#INF00, 1.#QNAN0 and -1.#IND00, and exporters pass them on.
    if let Some((one, kind)) = word.split_once('#') {
        let sign: f64 = one.parse().ok()?;
        return Some(if kind.starts_with("INF") { sign * f64::INFINITY } else { f64::NAN });
    }
    word.parse().ok().or_else(|| word.strip_suffix(['f', 'F'])?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_path_rounds_as_the_long_way_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let number = (random.f64() - 0.5) * POWERS_OF_TEN[random.usize(..7)];
            let text = format!("{number:.*}", random.usize(..9));
            let decimal = Decimal::scan(format!("{text};").as_bytes());
            assert_eq!(decimal.length, text.len());
            assert_eq!(decimal.exact().map(|number| number.value), text.parse().ok(), "{text}");
        }
    }
}
