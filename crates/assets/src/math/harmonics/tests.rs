use std::cell::Cell;

use glam::{Mat4, Vec3};

use super::product::samples;
use super::*;

fn cells(values: impl IntoIterator<Item = f64>) -> Vec<Cell<f32>> {
    values.into_iter().map(|value| Cell::new(value as f32)).collect()
}

fn assert_near(found: &[Cell<f32>], wanted: &[f64]) {
    for (index, (found, wanted)) in found.iter().zip(wanted).enumerate() {
        assert!((f64::from(found.get()) - wanted).abs() < 1e-4, "{index} is {}, not {wanted}", found.get());
    }
}

fn random_direction(random: &mut fastrand::Rng) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|_| random.f32() - 0.5)).normalize()
}

fn dot(function: &[Cell<f32>], values: &Coefficients) -> f64 {
    function.iter().zip(values).map(|(coefficient, value)| f64::from(coefficient.get()) * value).sum()
}

#[test]
fn the_basis_is_orthonormal() {
    let samples = samples();
    for i in 0..COUNT {
        for j in 0..COUNT {
            let integral: f64 = samples.iter().map(|(area, basis)| area * basis[i] * basis[j]).sum();
            assert!((integral - f64::from(u8::from(i == j))).abs() < 1e-12, "{i}, {j}: {integral}");
        }
    }
}

#[test]
fn a_turned_light_is_the_light_from_the_turned_direction() {
    let mut random = fastrand::Rng::with_seed(1);
    for order in ORDERS {
        let direction = random_direction(&mut random);
        let light = cells(evaluate(order, direction));
        let turned = cells(vec![0.0; order * order]);
        let angle = random.f32() * 6.0;

        let rotation = Mat4::from_axis_angle(random_direction(&mut random), angle);
        rotate(order, &turned, &rotation, &light);
        assert_near(&turned, &evaluate(order, rotation.transform_vector3(direction)));

        rotate_z(order, &turned, angle, &light);
        assert_near(&turned, &evaluate(order, direction.rotate_z(angle)));
    }
}

#[test]
fn a_product_is_the_projection_of_the_values_multiplied() {
    let mut random = fastrand::Rng::with_seed(2);
    let samples = samples();
    for order in ORDERS {
        let [a, b, product] = [(); 3].map(|()| cells((0..order * order).map(|_| random.f64() - 0.5)));
        multiply(order, &product, &a, &b);
        let wanted: Coefficients = std::array::from_fn(|index| {
            samples.iter().map(|(area, basis)| area * dot(&a, basis) * dot(&b, basis) * basis[index]).sum()
        });
        assert_near(&product, &wanted);
    }
}

#[test]
fn a_directional_light_gives_a_surface_that_faces_it_the_brightness_one() {
    // The cosine about z, clamped at the horizon, has these coefficients with m = 0.
    let matte = [0.886_226_9, 1.023_326_7, 0.495_415_9, 0.0, -0.110_778_4, 0.0];
    for order in ORDERS {
        let light = directional_light(order, Vec3::Z);
        let arriving: f64 = (0..order).map(|band| light[middle(band)] * matte[band]).sum();
        assert!((arriving / PI - 1.0).abs() < 1e-6, "order {order}: {arriving}");
    }
}

#[test]
fn a_ball_is_the_cone_that_it_fills() {
    let direction = Vec3::new(0.6, 0.0, 0.8);
    let ball = spherical_light(BANDS, direction * 4.0, 2.0);
    let cone = cone_light(BANDS, direction, 30_f32.to_radians());
    assert_near(&cells(ball), &cone.map(|coefficient| coefficient / 4.0));
}
