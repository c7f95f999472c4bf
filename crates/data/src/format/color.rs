//! Single colours, as red, green, blue and alpha from 0 to 1.

use d3d9_wgpu_sys::D3DCOLOR;

#[inline]
pub fn to_floats(color: D3DCOLOR) -> [f32; 4] {
    let [blue, green, red, alpha] = color.to_le_bytes();
    [red, green, blue, alpha].map(|channel| f32::from(channel) / 255.0)
}

/// Takes a colour from sRGB to linear light. Alpha is linear in both.
pub fn to_linear([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    let decode = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    [decode(red), decode(green), decode(blue), alpha]
}

/// The reverse of [`to_linear`].
pub fn to_srgb([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    let encode = |value: f32| if value <= 0.003_130_8 { value * 12.92 } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 };
    [encode(red), encode(green), encode(blue), alpha]
}
