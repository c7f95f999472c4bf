//! The tree of frames.
//!
//! A reference to a frame or a mesh makes another copy of it, so a small file can describe a vast scene. Its size is
//! therefore counted before anything is made.

use d3d9_wgpu_sys::error::Result;
use glam::Mat4;

use crate::xfile::fields::Fields;
use crate::xfile::limits::{MAX_DEPTH, MAX_MODEL_BYTES};
use crate::xfile::{Child, Document, Kind, Object};

/// What an object counts as, beside its name and its data.
const OBJECT_SIZE: usize = 256;

/// Each kind whose children are read, with a kind of parent in which they are.
const CONTAINERS: [(Kind, Kind); 6] = [
    (Kind::Frame, Kind::Frame),
    (Kind::Mesh, Kind::Frame),
    (Kind::MeshMaterialList, Kind::Mesh),
    (Kind::Material, Kind::MeshMaterialList),
    (Kind::EffectInstance, Kind::Material),
    (Kind::Animation, Kind::AnimationSet),
];

/// Refuses objects that are past the limits once their references are followed.
pub fn check_size(document: &Document, roots: &[Child]) -> Result {
    let mut size = 0;
    let mut waiting: Vec<(&Object, usize)> = roots.iter().map(|root| (&document[root.object], 1)).collect();
    while let Some((parent, depth)) = waiting.pop() {
        let parent_kind = Kind::of(parent);
        size += parent.data.len();
        for child in document.children(parent) {
            size += OBJECT_SIZE + child.name.len();
            let child_kind = Kind::of(child);
            match CONTAINERS.iter().find(|(kind, _)| child_kind == Some(*kind)) {
                Some(&(_, within)) if parent_kind == Some(within) => waiting.push((child, depth + 1)),
                Some(_) => {}
                None => size += child.data.len(),
            }
            if size > MAX_MODEL_BYTES {
                break;
            }
        }
        if size > MAX_MODEL_BYTES {
            return Err(parent.refusal("takes the model past the limit of 512 MiB, with its references followed"));
        }
        if depth > MAX_DEPTH {
            return Err(parent.refusal(format_args!("is nested through references past the limit of {MAX_DEPTH}")));
        }
    }
    Ok(())
}

pub enum Step {
    /// The steps up to the matching [`Step::Leave`] are inside this frame.
    Enter(Child),
    Leave,
    /// An object that is no frame.
    Other(Child),
}

/// The objects of the top level and of every frame, in the order of the file.
pub fn walk(document: &Document) -> Result<impl Iterator<Item = Step>> {
    check_size(document, &document.top_level)?;
    let mut open = vec![document.top_level.iter()];
    Ok(std::iter::from_fn(move || {
        let Some(&child) = open.last_mut()?.next() else {
            open.pop();
            return (!open.is_empty()).then_some(Step::Leave);
        };
        let object = &document[child.object];
        if Kind::of(object) != Some(Kind::Frame) {
            return Some(Step::Other(child));
        }
        open.push(object.children.iter());
        Some(Step::Enter(child))
    }))
}

/// The value of a `FrameTransformMatrix`.
pub fn read_matrix(object: &Object) -> Result<Mat4> {
    Ok(Mat4::from_cols_array(&Fields::of(object).take()?))
}
