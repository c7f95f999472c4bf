//! What the standard templates mean: meshes, materials, skins, frames and animation sets.
//!
//! ```text
//! Frame
//!     FrameTransformMatrix
//!     Frame ...
//!     Mesh
//!         MeshNormals  MeshTextureCoords  MeshVertexColors  DeclData  FVFData
//!         VertexDuplicationIndices  XSkinMeshHeader  SkinWeights ...
//!         MeshMaterialList
//!             Material ...
//!                 TextureFilename  EffectInstance
//! AnimationSet
//!     Animation ...
//!         { a frame }  AnimationKey ...
//! ```

mod flatten;
mod keys;
mod material;
mod mesh;
mod saving;
mod scene;
mod skin;
mod vertices;

use d3d9_wgpu_sys::d3dx9::D3DXATTRIBUTERANGE;
pub use flatten::flatten;
pub use keys::{StoredSet, add_animation_set, add_compressed_set, add_tick_rate, read_animation_sets};
pub use material::{Effect, EffectDefault, Material};
pub use mesh::{is_part_of_mesh, read_mesh};
pub use saving::{add_frame, add_matrix, add_mesh};
pub use scene::{Step, check_size, read_matrix, walk};

use crate::mesh::skin::Bone;
use crate::mesh::{Geometry, Neighbours};

/// A mesh, with all that a file tells of it.
#[derive(Clone, Default)]
pub struct Model {
    pub geometry: Geometry,
    /// Empty unless the faces are sorted by attribute.
    pub subsets: Vec<D3DXATTRIBUTERANGE>,
    /// Empty where it is not known or was not asked for.
    pub adjacency: Vec<Neighbours>,
    /// By attribute.
    pub materials: Vec<Material>,
    pub bones: Vec<Bone>,
}

/// Whether a model that is read gets its adjacency, which takes time to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Adjacency {
    Wanted,
    Skipped,
}
