//! MSZIP, the compression of `tzip` and `bzip` files.
//!
//! After the header come the size of the whole file when decompressed, and blocks of up to 32 KiB. A block has its two
//! sizes, the letters `CK` and a deflate stream, which may refer back into the blocks before it.

use d3d9_wgpu_sys::d3dx9::D3DXFERR_BADFILE;
use d3d9_wgpu_sys::error::{Error, Result};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress as inflate};

use super::header::HEADER_SIZE;
use crate::xfile::limits::{self, MAX_BYTES};

const BLOCK_SIZE: usize = 1 << 15;
const BLOCK_MARK: &[u8] = b"CK";
const DEFLATE_LEVEL: u8 = 6;

struct Block<'a> {
    plain_size: usize,
    stream: &'a [u8],
    rest: &'a [u8],
}

fn block(bytes: &[u8]) -> Option<Block<'_>> {
    let (plain_size, bytes) = bytes.split_first_chunk()?;
    let (packed_size, bytes) = bytes.split_first_chunk()?;
    let (packed, rest) = bytes.split_at_checked(u16::from_le_bytes(*packed_size).into())?;
    Some(Block { plain_size: u16::from_le_bytes(*plain_size).into(), stream: packed.strip_prefix(BLOCK_MARK)?, rest })
}

/// What follows the header, decompressed. Memory grows a block at a time, whatever the file claims.
pub fn decompress(body: &[u8]) -> Result<Vec<u8>> {
    let refusal = |rest: &[u8], problem: &str| {
        Error::new(D3DXFERR_BADFILE, format_args!("byte {}: {problem}", HEADER_SIZE + body.len() - rest.len()))
    };
    let (size, mut rest) = body.split_first_chunk().ok_or_else(|| refusal(body, "the file is cut short"))?;
    let size = u32::from_le_bytes(*size) as usize;
    if size > MAX_BYTES {
        return Err(refusal(body, "decompressed, the file is larger than the limit of 256 MiB"));
    }

    let mut plain = Vec::new();
    let mut inflater = Box::<DecompressorOxide>::default();
    while HEADER_SIZE + plain.len() < size {
        let block = block(rest).ok_or_else(|| refusal(rest, "a compressed block is missing or cut short"))?;
        let start = plain.len();
        limits::reserve(&mut plain, block.plain_size)?;
        plain.resize(start + block.plain_size, 0);
        inflater.init();
        let (status, _, written) =
            inflate(&mut inflater, block.stream, &mut plain, start, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        if status != TINFLStatus::Done || written != block.plain_size {
            return Err(refusal(rest, "a compressed block is damaged"));
        }
        rest = block.rest;
    }
    Ok(plain)
}

/// What follows the header, compressed.
pub fn compress(plain: &[u8]) -> Vec<u8> {
    let mut body = Vec::from(((HEADER_SIZE + plain.len()) as u32).to_le_bytes());
    for block in plain.chunks(BLOCK_SIZE) {
        let stream = miniz_oxide::deflate::compress_to_vec(block, DEFLATE_LEVEL);
        body.extend((block.len() as u16).to_le_bytes());
        body.extend(((BLOCK_MARK.len() + stream.len()) as u16).to_le_bytes());
        body.extend(BLOCK_MARK);
        body.extend(stream);
    }
    body
}
