use super::limits::{MAX_DEPTH, MAX_TEMPLATE_DEPTH};
use super::model::{Adjacency, flatten};
use super::*;

const TEXT: &str = "xof 0303txt 0032\n";
const TRIANGLE: &str = "// A comment
Mesh one { 3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.5;-2.0;0.0;; # Another
 1; 3;0,1,2;; }
";

fn read_text(objects: impl AsRef<[u8]>) -> Document {
    read(&[TEXT.as_bytes(), objects.as_ref()].concat(), &STANDARD_TEMPLATES).unwrap()
}

fn first_data(document: &Document) -> Vec<u8> {
    document.objects()[0].data.clone()
}

/// Why a file gives no model.
fn reason(file: impl AsRef<[u8]>) -> String {
    let outcome = read(file.as_ref(), &STANDARD_TEMPLATES).and_then(|document| flatten(&document, Adjacency::Wanted));
    outcome.err().expect("the file was accepted").reason().to_owned()
}

fn template(name: &str, number: usize, members: &str) -> String {
    format!("template {name} {{ {} {members} }}\n", Id(1 + number as u128))
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let clean = format!("{TEXT}{TRIANGLE}");
    let variants = [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        clean.trim_end().into(),
        format!("{clean}\x1a").into_bytes(),
        format!("{clean}\0\0").into_bytes(),
        clean.replace("Mesh", "MESH").into_bytes(),
        clean.replace(',', ";").replace(";;", ";").into_bytes(),
        clean.replace("1.0", "1").replace("0.5", "5e-001").replace("-2.0", "-2.f").into_bytes(),
        [TEXT.as_bytes(), b"// \xe4\x83\x7b\xff\n", TRIANGLE.as_bytes()].concat(),
    ];
    for variant in variants {
        let document = read(&variant, &STANDARD_TEMPLATES).unwrap();
        assert_eq!(first_data(&document), first_data(&read_text(TRIANGLE)), "{}", variant.escape_ascii());
    }
}

#[test]
fn what_printf_makes_of_infinity_and_nan_is_read() {
    let data = first_data(&read_text("Vector { -1.#INF00;1.#QNAN0;-1.#IND00; }"));
    let [x, y, z]: [f32; 3] = bytemuck::pod_read_unaligned(&data);
    assert!(x == f32::NEG_INFINITY && y.is_nan() && z.is_nan());
}

#[test]
fn a_backslash_escapes_the_next_letter_of_a_string() {
    assert_eq!(first_data(&read_text(r#"TextureFilename { "a\\b\n\"\x//"; }"#)), b"a\\b\n\"x//\0");
}

#[test]
fn a_name_may_have_any_letters() {
    assert_eq!(read_text(b"Frame 1st.arm-\xe4 {}").objects()[0].name, b"1st.arm-\xe4");
}

#[test]
fn children_may_come_before_the_values() {
    let document = read_text(r#"EffectInstance { Frame {} "a"; Frame {} }"#);
    assert_eq!(first_data(&document), b"a\0");
    assert_eq!(document.objects()[0].children.len(), 2);
}

#[test]
fn a_binary_file_may_have_doubles_and_long_separators() {
    let mut file = b"xof 0302bin 0064\x01\0\x11\0\0\0EffectParamFloats\x0a\0".to_vec();
    file.extend(b"\x02\0\x01\0\0\0f\x14\0\0\0\x03\0\x01\0\0\0\x07\0\x01\0\0\0");
    file.extend(0.5_f64.to_le_bytes());
    file.extend(b"\x0b\0");
    assert_eq!(first_data(&read(&file, &STANDARD_TEMPLATES).unwrap()), b"f\0\x01\0\0\0\0\0\0\x3f");
}

#[test]
fn a_file_of_many_compressed_blocks_reads_back() {
    let values: String = (0..30_000).map(|value| format!("{value},")).collect();
    let document = read_text(format!("FaceAdjacency {{ 30000; {values} }}"));
    for encoding in Encoding::all() {
        let again = read(&write(&document, encoding).unwrap(), &Templates::default()).unwrap();
        assert_eq!(first_data(&again), first_data(&document));
    }
}

#[test]
fn a_refusal_names_the_line_whatever_ends_lines() {
    for ending in ["\n", "\r\n", "\r"] {
        let file = format!("{TEXT}Frame {{}}\n\nVector {{ 1.0;\nx; }}").replace('\n', ending);
        assert_eq!(reason(file), "line 5: expected a number of Vector, and found \"x\"");
    }
}

#[test]
fn a_sheared_matrix_key_keeps_its_rotation() {
    let key = "AnimationKey { 4; 1; 0;16; 1.0,0.5,0,0, 0,1.0,0,0, 0,0,1.0,0, 0,0,0,1.0;;; }";
    let document = read_text(format!("Frame a {{}} AnimationSet {{ Animation {{ {{ a }} {key} }} }}"));
    let pose = model::read_animation_sets(&document).unwrap()[0].set.pose(0, 0.0).unwrap();
    assert!(pose.rotation.abs_diff_eq(glam::Quat::from_xyzw(0.0, 0.0, 0.1133, 0.9867), 1e-4), "{pose:?}");
}

#[test]
fn decimal_commas_are_refused() {
    let wanted = "line 2: expected a child or the \"}\" of Vector, and found \"5\"";
    assert_eq!(reason(format!("{TEXT}Vector {{ 1,5;2,5;3,5; }}")), wanted);
}

#[test]
fn a_size_that_a_file_only_claims_costs_nothing() {
    assert!(reason(format!("{TEXT}Mesh {{ 4000000000; 0.0;0.0;0.0;; }}")).contains("expected a number of Mesh"));
    assert!(reason(b"xof 0303bin 0032\x06\0\xff\xff\xff\xff").contains("runs past the end"));
    assert!(reason(b"xof 0303bzip0032\xff\xff\xff\xff").contains("limit of 256 MiB"));
    assert!(reason(b"xof 0303bzip0032\0\0\0\x0f").contains("cut short"));

    let vast = template("Empty", 0, "") + &template("Vast", 1, "DWORD n; array Empty e[n][n][n];");
    assert_eq!(first_data(&read_text(vast + "Vast { 4294967295; }")), [0xff; 4]);
}

#[test]
fn nesting_stops_at_the_limit_and_needs_little_stack() {
    let nested = |depth: usize| "Frame {".repeat(depth - 1) + TRIANGLE + &"}".repeat(depth - 1);
    let check = move || {
        let document = read_text(nested(MAX_DEPTH));
        assert!(flatten(&document, Adjacency::Wanted).unwrap().is_some());
        assert!(write(&document, Encoding { is_text: true, is_compressed: false }).is_ok());
        assert!(reason(format!("{TEXT}{}", nested(MAX_DEPTH + 1))).contains("nest deeper"));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();

    let wrappers =
        (0..MAX_TEMPLATE_DEPTH).map(|depth| template(&format!("T{}", depth + 1), depth, &format!("T{depth} t;")));
    let file = TEXT.to_owned() + &template("T0", 99, "DWORD n;") + &wrappers.collect::<String>();
    assert!(reason(file).contains("templates nest deeper"));
}

#[test]
fn references_that_multiply_are_refused() {
    let doubling: String =
        (0..40).map(|level| format!("Frame f{} {{ {{f{level}}} {{f{level}}} }}", level + 1)).collect();
    let vectors = "0;0;0;,".repeat(3000);
    assert!(
        reason(format!("{TEXT}Frame f0 {{ Mesh {{ 3000; {vectors} 0; }} }} {doubling}")).contains("limit of 512 MiB")
    );
}

#[test]
fn parts_that_do_not_fit_their_mesh_are_refused() {
    let parts = [
        ("MeshNormals { 1; 0;0;1;; 1; 4;0,0,0,0;; }", "has other faces than its mesh"),
        ("MeshNormals { 1; 0;0;1;; 1; 3;0,0,1;; }", "has the index 1"),
        ("MeshTextureCoords { 1; 0;0;; }", "has 1 pairs for the 3 vertices"),
        ("MeshVertexColors { 1; 3; 0;0;0;0;;; }", "names vertex 3"),
        ("MeshMaterialList { 1; 1; 0; { absent } }", "has 0 of its 1 materials"),
        ("MeshMaterialList { 1; 1; 1; }", "gives a face the material 1"),
        ("DeclData { 1; 0;0;5;0;; 2; 0,0; }", "has too few words"),
        ("DeclData { 1; 99;0;5;0;; 3; 0,0,0; }", "an element of type 99"),
        ("VertexDuplicationIndices { 3; 3; 0,1,3; }", "does not fit the 3 vertices"),
        ("FaceAdjacency { 3; 0,0,1; }", "does not fit the 1 triangles"),
    ];
    for (part, wanted) in parts {
        let reason = reason(TEXT.to_owned() + &TRIANGLE.replace('}', &format!("\n{part} }}")));
        assert!(reason.starts_with("line 5: ") && reason.contains(wanted), "{reason}");
    }
}
