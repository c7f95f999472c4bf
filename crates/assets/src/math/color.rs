//! Colours as red, green, blue and alpha, and how much light a surface reflects.

use glam::{Vec3, Vec4, vec3};

/// What each channel adds to a colour's brightness.
const LUMINANCE: Vec3 = vec3(0.2125, 0.7154, 0.0721);

fn away_from_grey(color: Vec4, grey: f32, amount: f32) -> Vec4 {
    (grey + amount * (color - grey)).with_w(color.w)
}

/// 0 gives the grey of the same brightness, and 1 the colour itself.
pub fn adjust_saturation(color: Vec4, saturation: f32) -> Vec4 {
    away_from_grey(color, color.truncate().dot(LUMINANCE), saturation)
}

/// 0 gives middle grey, and 1 the colour itself.
pub fn adjust_contrast(color: Vec4, contrast: f32) -> Vec4 {
    away_from_grey(color, 0.5, contrast)
}

/// The share of unpolarised light that is reflected, where `cosine` is that of its angle to the normal.
pub fn fresnel_term(cosine: f32, refraction_index: f32) -> f32 {
    if cosine <= 0.0 {
        return 1.0;
    }
    let cosine = f64::from(cosine);
    let refracted = (f64::from(refraction_index).powi(2) + cosine * cosine - 1.0).abs().sqrt();
    let sum = refracted + cosine;
    let difference = refracted - cosine;
    let perpendicular = (difference / sum).powi(2);
    let parallel = perpendicular * ((cosine * sum - 1.0) / (cosine * difference + 1.0)).powi(2);
    ((perpendicular + parallel) / 2.0) as f32
}
