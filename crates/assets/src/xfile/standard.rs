//! The templates that D3DX's loaders know without being told. Their text is in the headers, where programs find it too.

use std::collections::HashMap;
use std::sync::Arc;

use d3d9_wgpu_sys::d3dx9::{D3D9_WGPU_STANDARD_TEMPLATES, XEXTENSIONS_TEMPLATES, XSKINEXP_TEMPLATES};
use once_cell::sync::Lazy;

use super::document::{Document, Object, ObjectIndex};
use super::fields::Data;
use super::syntax;
use super::template::{Id, Template, Templates};

pub static TEMPLATES: Lazy<Templates> = Lazy::new(|| {
    let mut templates = Templates::default();
    for text in [&D3D9_WGPU_STANDARD_TEMPLATES[..], XSKINEXP_TEMPLATES, XEXTENSIONS_TEMPLATES] {
        let document = syntax::read(text, &templates).expect("the headers' templates are well formed");
        templates.add_all(&document.templates);
    }
    templates
});

macro_rules! kinds {
    ($($name:ident)*) => {
        /// The templates that models are made of, by their names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($name),* }

        const KINDS: &[(Kind, &str)] = &[$((Kind::$name, stringify!($name))),*];
    };
}

kinds! {
    Frame FrameTransformMatrix
    Mesh MeshNormals MeshTextureCoords MeshVertexColors MeshMaterialList DeclData FVFData VertexDuplicationIndices
    FaceAdjacency XSkinMeshHeader SkinWeights PatchMesh PatchMesh9
    Material TextureFilename EffectInstance EffectParamDWord EffectParamFloats EffectParamString
    AnimTicksPerSecond AnimationSet CompressedAnimationSet Animation AnimationKey AnimationOptions
}

impl Kind {
    /// An object is known by its template's GUID, whatever the file calls that template.
    pub fn of(object: &Object) -> Option<Self> {
        static BY_ID: Lazy<HashMap<Id, Kind>> =
            Lazy::new(|| KINDS.iter().map(|&(kind, _)| (kind.template().id, kind)).collect());
        BY_ID.get(&object.template.id).copied()
    }

    fn template(self) -> &'static Arc<Template> {
        let (_, name) = KINDS[self as usize];
        TEMPLATES.named(name.as_bytes()).expect("each kind is a standard template")
    }

    /// Adds an object of this kind to a document.
    pub fn add(self, document: &mut Document, parent: Option<ObjectIndex>, name: &[u8], data: Data) -> ObjectIndex {
        document.add(parent, Object::new(self.template().clone(), name, data.0))
    }

    /// The children of this kind.
    pub fn within<'a>(self, document: &'a Document, parent: &'a Object) -> impl Iterator<Item = &'a Object> + Clone {
        document.children(parent).filter(move |child| Self::of(child) == Some(self))
    }
}
