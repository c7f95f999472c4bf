//! Gradient noise in one to four dimensions, for HLSL's `noise`.
//!
//! Each corner of the unit lattice has a pseudo-random slope, and a point blends the slopes of its cell. So the noise
//! is smooth, is 0 at whole coordinates, and stays between -1 and 1.

fn scramble(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x7feb_352d);
    let value = (value ^ value >> 15).wrapping_mul(0x846c_a68b);
    value ^ value >> 16
}

/// Rises from 0 to 1, and is flat at both ends.
fn ease(t: f64) -> f64 {
    t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
}

pub fn noise(point: &[f64]) -> f64 {
    let mut sum = 0.0;
    for corner in 0..1_u32 << point.len() {
        let mut hash = 0x9e37_79b9;
        let mut weight = 1.0;
        let mut distances = [0.0; 4];
        for (axis, coordinate) in point.iter().enumerate() {
            let lattice = coordinate.floor() + f64::from(corner >> axis & 1);
            hash = scramble(hash ^ lattice as i64 as u32);
            distances[axis] = coordinate - lattice;
            weight *= 1.0 - ease(distances[axis].abs());
        }
        let slope = hash.to_le_bytes().map(|byte| f64::from(byte) / 127.5 - 1.0);
        sum += weight * slope.iter().zip(distances).map(|(slope, distance)| slope * distance).sum::<f64>();
    }
    sum.clamp(-1.0, 1.0)
}
