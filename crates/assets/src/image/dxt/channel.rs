//! The half of a block that holds one channel: two bytes as end points, and three bits for each texel.
//!
//! With the greater end first, the bits choose among eight evenly spaced values. With the lesser first they choose
//! among six, and 0 and 255, which suits the edge of a cut-out.

/// `DXT3`'s alpha instead has four bits for each texel.
pub(super) fn encode_explicit(values: [f32; 16]) -> [u8; 8] {
    let bits = values.iter().rev().fold(0, |bits, value| bits << 4 | (value * 15.0 + 0.5) as u64);
    bits.to_le_bytes()
}

pub(super) fn encode(values: [f32; 16]) -> [u8; 8] {
    let bytes = values.map(|value| (value * 255.0 + 0.5) as u8);
    let low = bytes.into_iter().fold(255, u8::min);
    let high = bytes.into_iter().fold(0, u8::max);
    if low == high {
        return [low, low, 0, 0, 0, 0, 0, 0];
    }
    let mut best = Fit::new(&bytes, high, low);
    if best.error > 0.0 && (low == 0 || high == 255) {
        let between = bytes.into_iter().filter(|byte| (1..255).contains(byte));
        let with_extremes = Fit::new(&bytes, between.clone().fold(255, u8::min), between.fold(0, u8::max));
        if with_extremes.error < best.error {
            best = with_extremes;
        }
    }
    best.bits.to_le_bytes()
}

struct Fit {
    bits: u64,
    error: f32,
}

impl Fit {
    fn new(bytes: &[u8; 16], first: u8, second: u8) -> Self {
        let has_extremes = first <= second;
        let steps: u8 = if has_extremes { 5 } else { 7 };
        let step = (f32::from(second) - f32::from(first)) / f32::from(steps);
        let mut fit = Self { bits: u16::from_le_bytes([first, second]).into(), error: 0.0 };
        for (index, &byte) in bytes.iter().enumerate() {
            let offset = f32::from(byte) - f32::from(first);
            let position = ((offset / step + 0.5) as u8).min(steps);
            let code = match byte {
                0 if has_extremes => 6,
                255 if has_extremes => 7,
                _ => {
                    fit.error += (offset - f32::from(position) * step).powi(2);
                    // The end points come first, and then the values between them.
                    match position {
                        0 => 0,
                        _ if position == steps => 1,
                        _ => position + 1,
                    }
                }
            };
            fit.bits |= u64::from(code) << (16 + 3 * index);
        }
        fit
    }
}
