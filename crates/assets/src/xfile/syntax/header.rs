//! The 16 bytes that start a file, such as `xof 0303txt 0032`: a mark, a version, the encoding and the size of a float.

use d3d9_wgpu_sys::d3dx9::{D3DXFERR_BADFILEFLOATSIZE, D3DXFERR_BADFILETYPE, D3DXFERR_BADFILEVERSION};
use d3d9_wgpu_sys::error::{Error, Result};

pub const HEADER_SIZE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    pub is_text: bool,
    pub is_compressed: bool,
}

const ENCODINGS: [(&[u8], Encoding); 4] = [
    (b"txt ", Encoding { is_text: true, is_compressed: false }),
    (b"bin ", Encoding { is_text: false, is_compressed: false }),
    (b"tzip", Encoding { is_text: true, is_compressed: true }),
    (b"bzip", Encoding { is_text: false, is_compressed: true }),
];

impl Encoding {
    pub fn all() -> impl Iterator<Item = Self> {
        ENCODINGS.iter().map(|(_, encoding)| *encoding)
    }

    pub(super) fn header(self) -> Vec<u8> {
        let (spelling, _) = ENCODINGS.iter().find(|(_, encoding)| *encoding == self).expect("the table is complete");
        [b"xof 0303", *spelling, b"0032"].concat()
    }
}

pub struct Header {
    pub encoding: Encoding,
    /// Whether a binary file's floats have 64 bits.
    pub has_doubles: bool,
}

/// The header, and what follows it.
pub fn split(file: &[u8]) -> Result<(Header, &[u8])> {
    // Notepad puts a byte-order mark before the header.
    let file = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file);
    let refusal = |code, offset: usize, wanted: &str| {
        let found = file[offset..file.len().min(offset + 4)].escape_ascii();
        Error::new(code, format_args!("byte {offset}: expected {wanted}, and found \"{found}\""))
    };
    if file.starts_with(b"\xff\xfe") || file.starts_with(b"\xfe\xff") {
        return Err(Error::new(D3DXFERR_BADFILETYPE, "byte 0: the file is in UTF-16; save it as UTF-8 or ANSI"));
    }
    if !file.starts_with(b"xof ") {
        return Err(refusal(D3DXFERR_BADFILETYPE, 0, "the mark \"xof \" of a .x file"));
    }
    let Some((header, body)) = file.split_at_checked(HEADER_SIZE) else {
        return Err(Error::new(D3DXFERR_BADFILETYPE, format_args!("byte {}: the file ends in its header", file.len())));
    };
    if !matches!(&header[4..8], b"0302" | b"0303") {
        return Err(refusal(D3DXFERR_BADFILEVERSION, 4, "the version 0302 or 0303"));
    }
    let Some(&(_, encoding)) = ENCODINGS.iter().find(|(spelling, _)| **spelling == header[8..12]) else {
        return Err(refusal(D3DXFERR_BADFILETYPE, 8, "the encoding txt, bin, tzip or bzip"));
    };
    let has_doubles = match &header[12..] {
        b"0032" => false,
        b"0064" => true,
        _ => return Err(refusal(D3DXFERR_BADFILEFLOATSIZE, 12, "the float size 0032 or 0064")),
    };
    Ok((Header { encoding, has_doubles }, body))
}
