//! Any bytes as a source, which is also every file that it includes.

use d3d9_wgpu_compiler::diagnostic::Diagnostics;
use d3d9_wgpu_compiler::preprocess::{IncludeKind, Included, Includer, Input, Language, preprocess, to_text};
use d3d9_wgpu_compiler::token::{Number, TokenKind, unescape};

struct Mirror<'a> {
    text: &'a [u8],
    open: usize,
    /// So few that the fuzzer does not spend its time on the limit.
    left: usize,
}

impl Includer for Mirror<'_> {
    fn open(&mut self, name: &[u8], _: IncludeKind) -> Result<Included, String> {
        self.left = self.left.checked_sub(1).ok_or("no more")?;
        self.open += 1;
        Ok(Included { name: name.to_vec(), text: self.text.to_vec() })
    }

    fn close(&mut self) {
        self.open -= 1;
    }
}

pub fn play(bytes: &[u8]) {
    for language in [Language::Hlsl, Language::Assembly] {
        let mut mirror = Mirror { text: bytes, open: 0, left: 80 };
        let mut diagnostics = Diagnostics::default();
        let source = preprocess(Input { includer: Some(&mut mirror), language, ..Input::new(bytes) }, &mut diagnostics);
        assert_eq!(mirror.open, 0);
        assert_eq!(diagnostics.render(&source.symbols).lines().count(), diagnostics.as_slice().len());
        assert_eq!(source.tokens.iter().position(|token| token.kind == TokenKind::End), Some(source.tokens.len() - 1));
        for token in &source.tokens {
            match token.kind {
                TokenKind::Number(spelling) => _ = Number::parse(source.symbols.text(spelling)),
                TokenKind::String(spelling) => _ = unescape(source.symbols.bytes(spelling)),
                _ => {}
            }
        }
        if let Ok(text) = to_text(&source) {
            preprocess(Input::new(&text), &mut diagnostics);
        }
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    [
        "#define J(a, b) a##b\n#define S(x) #x\n#define V(...) J(__VA_ARGS__)\r\n\
         S(V(1., e-3f) \"\\x41\") V(<, <=) J(\\\n,)",
        "#if defined(A) || 1 << 2 > (3 ? 'a' : 0x10) % 2\n#elif !A\n/* b */\n#else\n// c\n#endif\n__LINE__ __FILE__",
        "#ifndef ONCE\n#define ONCE <self>\n#include ONCE\n#include \"self\"\n\
         #undef ONCE\n#endif\n#pragma once\nvs.1.1 ; d",
        "#line 7 \"a\\\\b\"\n#pragma warning(disable: 1519)\n#define F(x) x F(G)\n#define G F\nG(G)(1.#INF)\n#error e",
    ]
    .map(Vec::from)
    .into()
}
