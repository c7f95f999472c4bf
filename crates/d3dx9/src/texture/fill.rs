//! Textures whose every level is computed: by a function of each texel's place, or as the normals of a height map.

use d3d9_wgpu_assets::image::file::Shape;
use d3d9_wgpu_assets::image::normals::NormalMap;
use d3d9_wgpu_assets::image::{Color, Dither, Filter, Source, Target, blank_image, generate, is_convertible, transfer};
use d3d9_wgpu_data::format::Palette;
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_safe::Result;
use d3d9_wgpu_sys::invalid;
use glam::Vec3;

use super::AnyTexture;

/// Where a texel is, in the coordinates that would sample it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TexelPlace {
    /// Its middle: from 0 to 1 on each axis of the texture, or a point on the cube from -1 to 1.
    pub center: [f32; 3],
    /// How far it reaches along each axis.
    pub size: [f32; 3],
}

/// A face of the cube: its middle, and the directions in which its columns and rows count.
struct Face {
    middle: Vec3,
    right: Vec3,
    down: Vec3,
}

const FACES: [Face; 6] = [
    Face { middle: Vec3::X, right: Vec3::NEG_Z, down: Vec3::NEG_Y },
    Face { middle: Vec3::NEG_X, right: Vec3::Z, down: Vec3::NEG_Y },
    Face { middle: Vec3::Y, right: Vec3::X, down: Vec3::Z },
    Face { middle: Vec3::NEG_Y, right: Vec3::X, down: Vec3::NEG_Z },
    Face { middle: Vec3::Z, right: Vec3::X, down: Vec3::NEG_Y },
    Face { middle: Vec3::NEG_Z, right: Vec3::NEG_X, down: Vec3::NEG_Y },
];

impl TexelPlace {
    fn new(shape: Shape, face: u32, extent: Extent, texel: [u32; 3]) -> Self {
        let counts = Vec3::from_array(extent.axes().map(|count| count as f32));
        let center = (Vec3::from_array(texel.map(|index| index as f32)) + 0.5) / counts;
        let size = counts.recip();
        match shape {
            Shape::Flat => Self { center: center.with_z(0.0).into(), size: size.with_z(0.0).into() },
            Shape::Volume => Self { center: center.into(), size: size.into() },
            Shape::Cube => {
                let Face { middle, right, down } = FACES[face as usize];
                let on_face = center * 2.0 - 1.0;
                let center = middle + right * on_face.x + down * on_face.y;
                Self { center: center.into(), size: ((right + down).abs() * size.x * 2.0).into() }
            }
        }
    }
}

/// Sets each texel of each level to what `color_at` gives. Nothing is locked while that runs.
pub fn fill(texture: &AnyTexture, mut color_at: impl FnMut(&TexelPlace) -> Color) -> Result {
    let shape = texture.shape();
    texture.rewrite(|texture| {
        for index in 0..texture.base().level_count() {
            for face in 0..shape.face_count() {
                let level = texture.level(face, index)?;
                let desc = level.desc()?;
                if desc.format.is_depth() && !is_convertible(desc.format) {
                    return Err(invalid!("{} cannot be locked", desc.format));
                }
                let mut image = blank_image(desc.format, desc.extent)?;
                generate(Target::whole(image.as_texels_mut(), None), Dither::Ordered, |y, z, row| {
                    for (x, color) in (0..).zip(row) {
                        *color = color_at(&TexelPlace::new(shape, face, desc.extent, [x, y, z]));
                    }
                })?;
                let source = Source::whole(image.as_texels(), None);
                level.write_whole(None, |target| transfer(&source, target, &Filter::default()))?;
            }
        }
        Ok(())
    })
}

/// Makes each level of `normals` from that of `heights`, which has the same size and may be the same texture.
pub fn compute_normal_map(
    normals: &AnyTexture,
    heights: &AnyTexture,
    palette: Option<&Palette>,
    map: &NormalMap,
) -> Result {
    let target = normals.plan()?;
    let source = heights.plan()?;
    if target.extent != source.extent {
        return Err(invalid!("the normal map's size {:?} is not the height map's {:?}", target.extent, source.extent));
    }
    if target.level_count > source.level_count {
        return Err(invalid!("the normal map has more levels than the height map's {}", source.level_count));
    }
    normals.rewrite(|normals| {
        for index in 0..target.level_count {
            let image = heights.level(0, index)?.read_whole()?;
            let source = Source::whole(image.as_texels(), palette);
            normals.level(0, index)?.write_whole(None, |target| map.compute(&source, target))?;
        }
        Ok(())
    })
}
