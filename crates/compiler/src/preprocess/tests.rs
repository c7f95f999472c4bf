use super::*;

/// Files in memory, which counts those that are open.
struct Folder<'a> {
    files: &'a [(&'a str, &'a str)],
    open: usize,
}

impl Includer for Folder<'_> {
    fn open(&mut self, name: &[u8], _: IncludeKind) -> std::result::Result<Included, String> {
        let (_, text) = self.files.iter().find(|(known, _)| known.as_bytes() == name).ok_or("no such file")?;
        self.open += 1;
        Ok(Included { name: name.to_vec(), text: text.as_bytes().to_vec() })
    }

    fn close(&mut self) {
        self.open -= 1;
    }
}

/// The messages, then the tokens with a space between each two.
fn run(input: Input) -> String {
    let mut diagnostics = Diagnostics::default();
    let source = preprocess(input, &mut diagnostics);
    let mut text = diagnostics.render(&source.symbols).into_bytes();
    for token in &source.tokens {
        token.kind.spell(&source.symbols, &mut text);
        text.push(b' ');
    }
    String::from_utf8_lossy(&text).trim_end().to_owned()
}

fn tokens(text: impl AsRef<[u8]>) -> String {
    run(Input::new(text.as_ref()))
}

fn with_files(text: &str, files: &[(&str, &str)]) -> String {
    let mut folder = Folder { files, open: 0 };
    let result = run(Input { includer: Some(&mut folder), ..Input::new(text.as_bytes()) });
    assert_eq!(folder.open, 0, "each file is closed once");
    result
}

#[test]
fn a_number_leaves_a_swizzle_its_point() {
    assert_eq!(
        tokens("vs.1.1 1.xxx 1.f 1.e-3f.x 2.0.rr 0x1e+2 ps.2.x"),
        "vs .1 .1 1 . xxx 1.f 1.e-3f . x 2.0 . rr 0x1e + 2 ps .2 . x"
    );
}

#[test]
fn the_longest_punctuator_is_taken() {
    assert_eq!(tokens("a<<=b+++c>=-d::e"), "a <<= b ++ + c >= - d :: e");
}

#[test]
fn a_file_gives_the_same_tokens_however_it_was_saved() {
    let clean = "#define A 1 + \\\n 2 // caf?\nA /* ?\n */ __LINE__\n#if 0\nit's\n#endif\n";
    let latin: Vec<u8> = clean.bytes().map(|byte| if byte == b'?' { 0xE9 } else { byte }).collect();
    let variants = [
        latin,
        clean.replace('?', "\0").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{FEFF}{clean}").into(),
        format!("{clean}\x1A").into(),
        format!("{clean}\0rubbish").into(),
        clean.trim_end().into(),
    ];
    for variant in variants {
        assert_eq!(tokens(&variant), "1 + 2 4", "{}", variant.escape_ascii());
    }
    assert_eq!(tokens(b"\xFF\xFEa\0"), "memory(1,1): error X1500: the file is in UTF-16; save it as UTF-8");
}

#[test]
fn macros_expand_as_in_microsofts_compiler() {
    for (source, expected) in [
        ("#define A A B\n#define B A\nA", "A A"),
        ("#define F(x) x + F(x)\nF(F(1))", "1 + F ( 1 ) + F ( 1 + F ( 1 ) )"),
        ("#define F(x) x * G\n#define G(x) F(x)\nF(2)(9)", "2 * 9 * G"),
        ("#define F(x) [x]\nF F\n(\n(1, 2)) F()", "F [ ( 1 , 2 ) ] [ ]"),
        ("#define F (x)\nF(1)", "( x ) ( 1 )"),
        ("#define F() 1\nF()", "1"),
        ("#define J(a, b, c) a##b##c\nJ(tex, 2, D) J(, x, ) J(,,) J(a b, , c d)", "tex2D x a bc d"),
        ("#define N 3\n#define J(a, b) a##b a##N #b\nJ(x, N)", "x3 xN \"3\""),
        ("#define F(x) x\nF({1, 2}) F(a[1, 2])", "{ 1 , 2 } a [ 1 , 2 ]"),
        ("#define M(a, b) a.##b\nM(v, xy)", "v . xy"),
        ("#define S(x) #x\nS( a  +\"\\n\" )", r#""a +\"\\n\"""#),
        ("#define V(a, ...) a(__VA_ARGS__)\nV(f, 1, 2) V(g)", "f ( 1 , 2 ) g ( )"),
        ("#define F(x) x\nF(\n#if 0\n1\n#else\n2\n#endif\n)", "2"),
        ("#define A 1\n#undef A\nA", "A"),
        ("#line 70 \"a\\\\b.fx\"\n__LINE__ __FILE__", r#"70 "a\\b.fx""#),
    ] {
        assert_eq!(tokens(source), expected, "{source}");
    }
}

#[test]
fn macros_from_outside_may_have_parameters() {
    let defines = [Define { name: b"TWICE(x)", value: b"x x" }, Define { name: b"NONE", value: b"" }];
    assert_eq!(run(Input { defines: &defines, ..Input::new(b"TWICE(a) NONE") }), "a a");
}

#[test]
fn conditions_are_unsigned_arithmetic() {
    for condition in [
        "1 + 2 * 3 == 7",
        "1 << 4 >> 2 == 4 && (6 & 3 | 8 ^ 1) == 11",
        "10 - 4 - 3 == 3 && 7 / 2 == 3 && 7 % 4 == 3",
        "!UNKNOWN && defined ONE && defined(ONE) && !defined UNKNOWN",
        "1 || 1 / 0",
        "ONE ? 0x10 == 020 : 1 / 0",
        "'a' == 97 && ~0 == -1 && -1 > 0 && defined D3DX",
    ] {
        let source = format!("#define ONE 1\n#if !({condition})\nno\n#elif {condition}\nyes\n#else\nno\n#endif");
        assert_eq!(tokens(source), "yes", "{condition}");
    }
}

#[test]
fn skipped_lines_need_not_make_sense() {
    assert_eq!(tokens("#if 0\n#if (\n#else\n#what\n#endif\n\"/*\" isn't\n#else junk\na\n#endif B"), "a");
}

#[test]
fn an_error_names_its_place_and_cause() {
    for (source, expected) in [
        ("a /* b", "memory(1,3): error X1001: this comment has no end"),
        ("\n #if 1", "memory(2,2): error X1502: this #if has no #endif"),
        ("#if 1 +\n#endif", "memory(1,1): error X1501: the condition needs an integer in place of the end of the line"),
        ("#if 1 / 0\n#endif", "memory(1,1): error X1503: the condition divides by zero"),
        ("#endif", "memory(1,1): error X1510: this #endif has no #if"),
        ("#inclde <a>", "memory(1,2): error X1504: 'inclde' is no preprocessor directive"),
        ("#define \\\n 1", "memory(2,2): error X1500: expected a macro's name, but found '1'"),
        ("#define F(a) a\nF(1", "memory(2,1): error X1515: this call of 'F' has no ')'"),
        ("#define F(a, b)\nF(1)", "memory(2,1): error X1516: the macro 'F' takes 2 arguments, not 1"),
        ("#error isn't done // yet", "memory(1,1): error X1512: #error isn't done"),
    ] {
        assert_eq!(tokens(source), expected);
    }
}

#[test]
fn a_new_definition_wins_with_a_warning_that_can_be_silenced() {
    let source = "#define A 1\n#define A 1\n#define A 2\nA";
    assert_eq!(tokens(source), "memory(3,1): warning X1519: the macro 'A' is defined again\n2");
    assert_eq!(tokens(format!("#pragma warning(disable: 1 1519)\n{source}")), "2");
}

#[test]
fn includes_nest_and_are_closed_even_after_an_error() {
    let files = [("a\\n.h", "#pragma once\na\n#include <b>"), ("b", "b\0"), ("bad", "\n#include \"gone\"")];
    assert_eq!(with_files("#define B \"b\"\n#include \"a\\n.h\"\n#include <a\\n.h>\n#include B\nc", &files), "a b b c");
    assert_eq!(with_files("#include \"bad\"", &files), "bad(2,1): error X1507: cannot include 'gone': no such file");
}

#[test]
fn assembly_has_comments_after_a_semicolon() {
    let source = b"#define R r0 ; the result /*\nmov R, c0 ; isn't */ here";
    assert_eq!(run(Input { language: Language::Assembly, ..Input::new(source) }), "mov r0 , c0");
}

#[test]
fn runaways_meet_a_limit_on_a_small_stack() {
    let check = || {
        let nested = |call: &str, depth| format!("{}x{}", call.repeat(depth), ")".repeat(depth));
        let doubling: String = (0..40).map(|level| format!("#define M{level} M{0} M{0}\n", level + 1)).collect();
        let operators = "1||1&&1|1^1&1==1<1<<1+1*(";
        for (source, expected) in [
            (doubling + "#define M40\nM0", "macros make more than"),
            (format!("#define J(x) x##x\n#define D(x) J(x)\n{}", nested("D(", 40)), "macros make more than"),
            (format!("#define F(x) x\n{}", nested("F(", 1000)), "macro calls nest more than 64 deep"),
            (format!("#if {}\n#endif", nested(operators, 1000)), "the condition nests more than 64 deep"),
            ("#include \"self\"".to_owned(), "includes nest more than 64 deep"),
        ] {
            let result = with_files(&source, &[("self", "#include \"self\"")]);
            assert!(result.contains(expected), "{result}");
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn the_text_keeps_lines_and_pragmas_and_sets_tokens_apart() {
    let text = format!("#define N -1\nvs.1.1\n\n  a = -N;\n#pragma pack_matrix(row_major)\n{}b", "\n".repeat(20));
    let source = preprocess(Input::new(text.as_bytes()), &mut Diagnostics::default());
    let expected = "#line 2 \"memory\"\nvs.1.1\n\na = - -1;\n#pragma pack_matrix(row_major)\n#line 26 \"memory\"\nb\n";
    assert_eq!(str::from_utf8(&to_text(&source).unwrap()), Ok(expected));
}
