//! `.x` files in each encoding, and the meshes and animation in them.

use d3d9_wgpu_assets::animation::{Direction, compressed};
use d3d9_wgpu_assets::mesh::{adjacency, check_indices};
use d3d9_wgpu_assets::xfile::model::{self, Adjacency, Model};
use d3d9_wgpu_assets::xfile::{self, Document, Encoding, Kind, STANDARD_TEMPLATES};

/// It has an object of nearly every standard template.
pub const SCENE: &str = r#"xof 0303txt 0032
template Note { <01234567-89ab-cdef-0123-456789abcdef> WORD n; array STRING lines[n]; DOUBLE d; SWORD s; [Frame] }
Note first { <11111111-2222-3333-4444-555555555555> 2; "a\\b", "c\"d"; 0.25; -3; }
Material red { 1.0;0.0;0.0;1.0;; 8.0; 0.5;0.5;0.5;; 0.0;0.0;0.0;; TextureFilename { "brick.png"; }
 EffectInstance { "shiny.fx"; EffectParamDWord { "n"; 3; } EffectParamFloats { "f"; 2; 1.0,2.0; }
  EffectParamString { "s"; "text"; } } }
Frame body { // a comment
 FrameTransformMatrix { 2.0,0.0,0.0,0.0, 0.0,2.0,0.0,0.0, 0.0,0.0,2.0,0.0, 5.0,6.0,7.0,1.0;; }
 Mesh skin { 5; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 1.0;1.0;0.0;, 0.0;1.0;0.0;, 0.0;0.0;1.0;; 2; 4;0,1,2,3;, 3;1,0,4;;
  MeshNormals { 2; 0.0;0.0;1.0;, 0.0;1.0;0.0;; 2; 4;0,0,0,0;, 3;1,1,1;; }
  MeshTextureCoords { 5; 0.0;0.0;, 1.0;0.0;, 1.0;1.0;, 0.0;1.0;, 0.5;0.5;; }
  MeshVertexColors { 1; 2; 1.0;0.5;0.0;1.0;;; }
  DeclData { 1; 4;0;10;1;; 5; 10,11,12,13,14; }
  MeshMaterialList { 2; 2; 1,0; { red } Material { 0.0;1.0;0.0;1.0;; 0.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; } }
  VertexDuplicationIndices { 5; 5; 0,1,2,3,4; }
  XSkinMeshHeader { 1; 1; 1; }
  SkinWeights { "arm"; 2; 0,2; 0.5,1.0; 1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, 0.0,0.0,0.0,1.0;; } }
 Frame arm { Mesh { 3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 1.0;1.0;0.0;; 1; 3;0,1,2;;
  FVFData { 34; 3; 1.0,2.0,3.0; } FaceAdjacency { 3; -1,-1,-1; } } } }
Frame twin { { arm } { <11111111-2222-3333-4444-555555555555> } }
AnimTicksPerSecond { 10; }
AnimationSet wave {
 Animation { { arm } AnimationKey { 0; 2; 0;4;1.0,0.0,0.0,0.0;;, 20;4;0.6,0.8,0.0,0.0;;; }
  AnimationKey { 2; 2; 0;3;0.0,0.0,0.0;;, 20;3;4.0,0.0,0.0;;; } }
 Animation { AnimationKey { 4; 1; 0;16;0.0,2.0,0.0,0.0, 1.0,0.0,0.0,0.0, 0.0,0.0,3.0,0.0, 1.0,2.0,3.0,1.0;;; } { body } } }
"#;

pub fn seeds() -> Vec<Vec<u8>> {
    let mut document = xfile::read(SCENE.as_bytes(), &STANDARD_TEMPLATES).unwrap();
    let set = model::read_animation_sets(&document).unwrap().remove(0).set;
    model::add_compressed_set(&mut document, &set, &compressed::pack(&set, 0.0));
    let written = Encoding::all().map(|encoding| xfile::write(&document, encoding).unwrap());
    written.chain([SCENE.as_bytes().to_vec()]).collect()
}

fn check(model: &Model) {
    let geometry = &model.geometry;
    check_indices(&geometry.faces, geometry.vertex_count()).unwrap();
    adjacency::check(&model.adjacency).unwrap();
    assert_eq!(geometry.attributes.len(), geometry.faces.len());
    assert_eq!(model.adjacency.len(), geometry.faces.len());
}

/// What was read from a file can be saved, and then read again.
fn save_and_read(model: &Model) {
    let mut document = Document::default();
    model::add_mesh(&mut document, None, b"saved", model).unwrap();
    let file = xfile::write(&document, Encoding { is_text: true, is_compressed: false }).unwrap();
    let document = xfile::read(&file, &STANDARD_TEMPLATES).unwrap();
    let again = model::read_mesh(&document, &document.objects()[0], Adjacency::Wanted).unwrap().unwrap();
    assert_eq!(again.geometry.faces, model.geometry.faces);
}

pub fn play(bytes: &[u8]) {
    let Ok(document) = xfile::read(bytes, &STANDARD_TEMPLATES) else { return };
    xfile::write(&document, Encoding { is_text: false, is_compressed: false }).unwrap();
    let Ok(whole) = model::flatten(&document, Adjacency::Wanted) else { return };
    if let Some(whole) = &whole {
        check(whole);
    }
    for object in document.objects().iter().filter(|object| Kind::of(object) == Some(Kind::Mesh)) {
        if let Ok(Some(model)) = model::read_mesh(&document, object, Adjacency::Wanted) {
            check(&model);
            save_and_read(&model);
        }
    }
    for stored in model::read_animation_sets(&document).unwrap_or_default() {
        let set = stored.set;
        compressed::pack(&set, 0.5);
        assert_eq!(set.schedule().from(0.0, Direction::Forward).next(), None);
        for animation in 0..set.animations().len() {
            set.pose(animation, set.periodic_position(0.7)).unwrap();
        }
    }
}
