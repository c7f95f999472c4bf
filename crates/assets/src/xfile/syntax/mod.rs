//! From a file's bytes to a [`Document`], and back.
//!
//! The header says whether the rest is text or binary, and whether it is compressed. Both encodings spell the same
//! tokens, so each has a lexer and a printer, and they share the parser and the writer.

mod binary;
mod declaration;
mod header;
mod mszip;
mod numbers;
mod parser;
mod text;
mod tokens;
mod writer;

use std::borrow::Cow;

use d3d9_wgpu_sys::d3dx9::D3DXFERR_BADFILE;
use d3d9_wgpu_sys::error::{Error, Result};
pub use header::Encoding;

use super::document::Document;
use super::limits::MAX_BYTES;
use super::template::Templates;

/// Reads a file, which may use the `registered` templates and those that it declares.
pub fn read(file: &[u8], registered: &Templates) -> Result<Document> {
    if file.len() > MAX_BYTES {
        return Err(Error::new(D3DXFERR_BADFILE, "the file is larger than the limit of 256 MiB"));
    }
    let (header, body) = header::split(file)?;
    let body = if header.encoding.is_compressed { Cow::Owned(mszip::decompress(body)?) } else { Cow::Borrowed(body) };
    if header.encoding.is_text {
        parser::parse(text::TextLexer::new(&body), registered)
    } else {
        parser::parse(binary::BinaryLexer::new(&body, header.has_doubles), registered)
    }
}

/// The file of a document. It declares every template that it uses.
pub fn write(document: &Document, encoding: Encoding) -> Result<Vec<u8>> {
    let body = if encoding.is_text {
        writer::write(document, text::TextPrinter::default())?
    } else {
        writer::write(document, binary::BinaryPrinter::default())?
    };
    let body = if encoding.is_compressed { mszip::compress(&body) } else { body };
    Ok([encoding.header(), body].concat())
}
