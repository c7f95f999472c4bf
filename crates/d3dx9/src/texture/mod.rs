//! Textures: creating them, and filling them from files, memory, each other and functions.
//!
//! `d3d9_wgpu_assets::image` does all the work on texels. This module adds what needs a device: which sizes and
//! formats it takes ([`Request`]), and how a level's bytes are reached in each pool ([`Level`]). Everything outside
//! `exports` is safe code.

mod any;
mod create;
mod exports;
mod file;
mod fill;
mod level;
mod load;
mod mipmaps;
mod requirements;
mod save;

pub use any::{AnyTexture, Plan};
pub use create::{Loaded, Loading, create_from_file};
pub use d3d9_wgpu_assets::image::file::{Info, Shape};
pub(crate) use exports::object;
pub use file::ImageFile;
pub use fill::{TexelPlace, compute_normal_map, fill};
pub use level::{Area, Level, LevelCopy, LevelDesc};
pub use load::{Destination, Origin, read_colors};
pub use mipmaps::filter_texture;
pub use requirements::Request;
pub use save::{save_level, save_texture};
