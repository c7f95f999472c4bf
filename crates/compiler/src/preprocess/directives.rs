//! Reads the open files in turn, and obeys their `#` lines.

use rustc_hash::FxHashSet;

use super::lexer::Lexer;
use super::*;
use crate::token::{Number, Pragma, Punctuator, Symbol, unescape};

/// The files that are being read.
pub struct Files<'a> {
    includer: Option<&'a mut dyn Includer>,
    /// How many files the includer has open.
    unclosed: usize,
    language: Language,
    /// The innermost last.
    stack: Vec<File>,
    /// Those that have said `#pragma once`.
    once: FxHashSet<Symbol>,
    bytes: usize,
    includes: usize,
}

struct File {
    name: Symbol,
    lexer: Lexer,
    conditionals: Vec<Conditional>,
}

/// An `#if` whose `#endif` is still to come.
struct Conditional {
    position: Position,
    /// The lines of its present branch are read.
    reading: bool,
    /// No later branch can be, as one has been or the whole is skipped.
    settled: bool,
    after_else: bool,
}

impl<'a> Files<'a> {
    pub fn new(includer: Option<&'a mut dyn Includer>, language: Language) -> Self {
        Self { includer, unclosed: 0, language, stack: Vec::new(), once: FxHashSet::default(), bytes: 0, includes: 0 }
    }

    fn innermost(&mut self) -> &mut File {
        self.stack.last_mut().expect("the main file stays open")
    }

    fn close(&mut self) {
        if let Some(includer) = &mut self.includer {
            includer.close();
        }
        self.unclosed -= 1;
    }
}

impl Drop for Files<'_> {
    fn drop(&mut self) {
        while self.unclosed > 0 {
            self.close();
        }
    }
}

impl File {
    fn is_reading(&self) -> bool {
        self.conditionals.last().is_none_or(|conditional| conditional.reading)
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn enter_file(&mut self, name: &[u8], text: &[u8], from: Position) -> Result<()> {
        let name = self.source.symbols.intern(name);
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = text {
            let start = Position { file: name, line: 1, column: 1 };
            return Err(Diagnostic::error(start, code::SYNTAX, "the file is in UTF-16; save it as UTF-8"));
        }
        self.files.bytes += text.len();
        if self.files.bytes > MAX_BYTES {
            return Err(past_limit(from, format!("the source is longer than {} MiB", MAX_BYTES >> 20)));
        }
        let lexer = Lexer::new(text, name, self.files.language);
        self.files.stack.push(File { name, lexer, conditionals: Vec::new() });
        Ok(())
    }

    /// The next token that is no part of a directive, and that no condition leaves out.
    pub(super) fn token_from_files(&mut self) -> Result<Token> {
        loop {
            let file = self.files.innermost();
            if !file.is_reading() {
                file.lexer.skip_to_directive()?;
            }
            let token = file.lexer.next(&mut self.source.symbols)?;
            match token.kind {
                TokenKind::Punctuator(Punctuator::Hash | Punctuator::HashHash) if token.starts_line => {
                    self.directive(token.position)?;
                }
                TokenKind::End if self.leave_file(token.position)? => {}
                _ => return Ok(token),
            }
        }
    }

    /// Goes back to the including file, and says whether there is one.
    fn leave_file(&mut self, end: Position) -> Result<bool> {
        let file = self.files.innermost();
        if let Some(open) = file.conditionals.last() {
            return Err(Diagnostic::error(open.position, code::OPEN_CONDITION, "this #if has no #endif"));
        }
        let at_nul = file.lexer.is_at_nul();
        if self.files.stack.len() == 1 {
            return Ok(false);
        }
        if at_nul && self.files.language == Language::Assembly {
            // Microsoft's assembler stops there.
            self.diagnostics.warn(end, code::SYNTAX, "this included file has a NUL, which ends the whole source");
            return Ok(false);
        }
        self.files.stack.pop();
        self.files.close();
        Ok(true)
    }

    fn rest_as_tokens(&mut self) -> Result<Vec<Token>> {
        let lexer = &mut self.files.innermost().lexer;
        let mut tokens = Vec::new();
        while let Some(token) = lexer.next_in_line(&mut self.source.symbols)? {
            self.macros.spend(1, token.position)?;
            tokens.push(token);
        }
        Ok(tokens)
    }

    fn macro_name(&mut self, line: Position) -> Result<Symbol> {
        match self.files.innermost().lexer.next_in_line(&mut self.source.symbols)? {
            Some(Token { kind: TokenKind::Identifier(name), .. }) => Ok(name),
            other => Err(self.unexpected(other.as_ref(), line, "a macro's name")),
        }
    }

    fn directive(&mut self, line: Position) -> Result<()> {
        let file = self.files.innermost();
        let reading = file.is_reading();
        let Some(word) = file.lexer.next_in_line(&mut self.source.symbols)? else { return Ok(()) };
        let name = match word.kind {
            TokenKind::Identifier(name) => self.source.symbols.text(name),
            _ => "",
        };
        match name {
            "if" | "ifdef" | "ifndef" if !reading => self.open_conditional(line, None),
            "if" => {
                let holds = self.condition_of_line(line)?;
                self.open_conditional(line, Some(holds));
            }
            "ifdef" | "ifndef" => {
                let wanted = name == "ifdef";
                let name = self.macro_name(line)?;
                self.open_conditional(line, Some(self.macros.is_defined(name) == wanted));
            }
            "elif" => self.elif(line)?,
            "else" => self.otherwise(line)?,
            "endif" => {
                let closed = self.files.innermost().conditionals.pop();
                closed.ok_or_else(|| Diagnostic::error(line, code::STRAY_ENDIF, "this #endif has no #if"))?;
            }
            _ if !reading => {}
            "define" => {
                let tokens = self.rest_as_tokens()?;
                self.define(&tokens, line)?;
            }
            "undef" => {
                let name = self.macro_name(line)?;
                self.macros.undefine(name);
            }
            "include" => return self.include(line),
            "line" => self.line(line)?,
            "pragma" => self.pragma(line)?,
            "error" => {
                let text = String::from_utf8_lossy(self.files.innermost().lexer.rest_of_line()?);
                return Err(Diagnostic::error(line, code::USER, format!("#error {text}")));
            }
            _ => {
                let message = format!("{} is no preprocessor directive", word.kind.describe(&self.source.symbols));
                return Err(Diagnostic::error(word.position, code::UNKNOWN_DIRECTIVE, message));
            }
        }
        self.files.innermost().lexer.rest_of_line()?;
        Ok(())
    }

    /// `holds` is `None` inside lines that are skipped.
    fn open_conditional(&mut self, position: Position, holds: Option<bool>) {
        let reading = holds == Some(true);
        let settled = holds != Some(false);
        self.files.innermost().conditionals.push(Conditional { position, reading, settled, after_else: false });
    }

    fn condition_of_line(&mut self, line: Position) -> Result<bool> {
        let tokens = self.rest_as_tokens()?;
        let tokens = self.expand_line(&tokens)?;
        condition::holds(&tokens, line, &self.source.symbols)
    }

    fn elif(&mut self, line: Position) -> Result<()> {
        let Some(mut conditional) = self.files.innermost().conditionals.pop() else {
            return Err(Diagnostic::error(line, code::STRAY_ELIF, "this #elif has no #if"));
        };
        if conditional.after_else {
            return Err(Diagnostic::error(line, code::ELIF_AFTER_ELSE, "this #elif follows an #else"));
        }
        conditional.reading = !conditional.settled && self.condition_of_line(line)?;
        conditional.settled |= conditional.reading;
        self.files.innermost().conditionals.push(conditional);
        Ok(())
    }

    fn otherwise(&mut self, line: Position) -> Result<()> {
        let Some(conditional) = self.files.innermost().conditionals.last_mut() else {
            return Err(Diagnostic::error(line, code::STRAY_ELSE, "this #else has no #if"));
        };
        if conditional.after_else {
            return Err(Diagnostic::error(line, code::ELSE_AFTER_ELSE, "this #else follows another"));
        }
        conditional.reading = !conditional.settled;
        conditional.after_else = true;
        Ok(())
    }

    /// The name after `#include`, with its delimiters. A macro may stand for it.
    fn included_name(&mut self, line: Position) -> Result<Vec<u8>> {
        if let Some(name) = self.files.innermost().lexer.file_name()? {
            return Ok(name.to_vec());
        }
        let tokens = self.rest_as_tokens()?;
        let tokens = self.expand_line(&tokens)?;
        let name = self.spell(tokens.iter().copied())?;
        match name[..] {
            [b'"', .., b'"'] | [b'<', .., b'>'] => Ok(name),
            _ => Err(self.unexpected(tokens.first(), line, "a file's name in quotes")),
        }
    }

    fn include(&mut self, line: Position) -> Result<()> {
        let delimited = self.included_name(line)?;
        self.files.innermost().lexer.rest_of_line()?;
        let kind = if delimited[0] == b'<' { IncludeKind::System } else { IncludeKind::Local };
        let name = &delimited[1..delimited.len() - 1];
        let cannot = |code, reason: &str| {
            Diagnostic::error(line, code, format!("cannot include '{}': {reason}", String::from_utf8_lossy(name)))
        };

        self.files.includes += 1;
        if self.files.includes > MAX_INCLUDES {
            return Err(cannot(code::LIMIT, &format!("the source has more than {MAX_INCLUDES} includes")));
        }
        if self.files.stack.len() > MAX_INCLUDE_DEPTH {
            return Err(cannot(code::LIMIT, &format!("includes nest more than {MAX_INCLUDE_DEPTH} deep")));
        }
        let Some(includer) = &mut self.files.includer else {
            return Err(cannot(code::NO_INCLUDER, "a source in memory needs an include handler"));
        };
        let included = includer.open(name, kind).map_err(|reason| cannot(code::CANNOT_OPEN, &reason))?;
        self.files.unclosed += 1;
        self.enter_file(&included.name, &included.text, line)?;
        let entered = self.files.innermost().name;
        if self.files.once.contains(&entered) {
            self.files.stack.pop();
            self.files.close();
        }
        Ok(())
    }

    fn integer(&self, token: &Token) -> Option<u64> {
        let TokenKind::Number(spelling) = token.kind else { return None };
        match Number::parse(self.source.symbols.text(spelling))? {
            Number::Integer { value, .. } => Some(value),
            Number::Float { .. } => None,
        }
    }

    fn line(&mut self, line: Position) -> Result<()> {
        let tokens = self.rest_as_tokens()?;
        let tokens = self.expand_line(&tokens)?;
        let number = tokens.first().and_then(|token| u32::try_from(self.integer(token)?).ok());
        let number = number.ok_or_else(|| self.unexpected(tokens.first(), line, "a line number"))?;
        let file = match tokens.get(1) {
            None => None,
            Some(&Token { kind: TokenKind::String(name), .. }) => Some(self.line_file(name)),
            other => return Err(self.unexpected(other, line, "a file's name in quotes")),
        };
        self.files.innermost().lexer.renumber(number, file);
        Ok(())
    }

    /// Tools write a path's backslashes doubled or single, so only doubled ones are escapes.
    fn line_file(&mut self, spelling: Symbol) -> Symbol {
        let bytes = self.source.symbols.bytes(spelling);
        if !bytes.windows(2).any(|pair| pair == br"\\") {
            return spelling;
        }
        let name = unescape(bytes);
        self.source.symbols.intern(name)
    }

    fn pragma(&mut self, position: Position) -> Result<()> {
        let tokens = self.rest_as_tokens()?;
        if let Some(TokenKind::Identifier(name)) = tokens.first().map(|token| token.kind) {
            match self.source.symbols.text(name) {
                "once" => {
                    let file = self.files.innermost().name;
                    self.files.once.insert(file);
                    return Ok(());
                }
                "warning" => self.silence_warnings(&tokens[1..]),
                _ => {}
            }
        }
        self.source.pragmas.push(Pragma { before: self.source.tokens.len(), position, tokens });
        Ok(())
    }

    /// Obeys the `disable` parts of `#pragma warning(disable: 3205 3206; once: 3571)`.
    fn silence_warnings(&mut self, tokens: &[Token]) {
        let mut disabling = false;
        for token in tokens {
            if let TokenKind::Identifier(word) = token.kind {
                disabling = self.source.symbols.text(word) == "disable";
            } else if disabling && let Some(Ok(code)) = self.integer(token).map(u16::try_from) {
                self.diagnostics.silence(code);
            }
        }
    }
}
