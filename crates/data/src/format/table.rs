//! One row for each format. Pitches, conversions and the answers of `CheckDeviceFormat` all follow from its row.

use d3d9_wgpu_sys::*;

use super::{Compression, Format, Layout, Packed, Pair, Planes, Uses};

/// The number of a format that drivers add, which is its four letters.
#[inline]
pub const fn four_cc(code: &[u8; 4]) -> D3DFORMAT {
    u32::from_le_bytes(*code)
}

pub(super) const NULL: D3DFORMAT = four_cc(b"NULL");

const SCRATCH: Uses = Uses::empty();
const TEXTURES: Uses = Uses::TEXTURE.union(Uses::CUBE_AND_VOLUME);
const SAMPLED: Uses = TEXTURES.union(Uses::PLAIN);
const SAMPLED_SRGB: Uses = SAMPLED.union(Uses::SRGB_READ);
const TARGET: Uses = SAMPLED.union(Uses::TARGET);
const TARGET_SRGB: Uses = SAMPLED_SRGB.union(Uses::TARGET).union(Uses::SRGB_WRITE);
const DISPLAY: Uses = TARGET_SRGB.union(Uses::BACK_BUFFER);
const VIDEO: Uses = Uses::TEXTURE.union(Uses::PLAIN);
const BUMP: Uses = SAMPLED.union(Uses::BUMP_MAP);
const DEPTH_VALUE: Uses = Uses::DEPTH_STENCIL.union(Uses::TEXTURE);
const SHADOW: Uses = DEPTH_VALUE.union(Uses::SHADOW_MAP);
const DEPTH_LOCKABLE: Uses = SHADOW.union(Uses::LOCKABLE);

#[rustfmt::skip]
pub static FORMATS: &[Format] = &[
    packed(D3DFMT_A8R8G8B8, "A8R8G8B8", DISPLAY),
    packed(D3DFMT_X8R8G8B8, "X8R8G8B8", DISPLAY),
    packed(D3DFMT_A8B8G8R8, "A8B8G8R8", TARGET_SRGB),
    packed(D3DFMT_X8B8G8R8, "X8B8G8R8", TARGET_SRGB),
    // Windows' drivers have no such textures, and D3DX would choose them wherever it found them.
    packed(D3DFMT_R8G8B8, "R8G8B8", Uses::PLAIN),
    packed(D3DFMT_R5G6B5, "R5G6B5", DISPLAY),
    packed(D3DFMT_X1R5G5B5, "X1R5G5B5", DISPLAY),
    // No target texture: widened to a byte, its one-bit alpha would be sampled with values that it cannot hold.
    packed(D3DFMT_A1R5G5B5, "A1R5G5B5", DISPLAY.difference(Uses::TARGET)),
    packed(D3DFMT_A4R4G4B4, "A4R4G4B4", TARGET_SRGB),
    packed(D3DFMT_X4R4G4B4, "X4R4G4B4", TARGET_SRGB),
    packed(D3DFMT_R3G3B2, "R3G3B2", SAMPLED),
    packed(D3DFMT_A8R3G3B2, "A8R3G3B2", SAMPLED),
    packed(D3DFMT_A2R10G10B10, "A2R10G10B10", TARGET.union(Uses::BACK_BUFFER)),
    packed(D3DFMT_A2B10G10R10, "A2B10G10R10", TARGET),
    packed(D3DFMT_G16R16, "G16R16", TARGET),
    packed(D3DFMT_A16B16G16R16, "A16B16G16R16", TARGET),

    packed(D3DFMT_A8, "A8", TARGET),
    packed(D3DFMT_L8, "L8", TARGET),
    packed(D3DFMT_A8L8, "A8L8", SAMPLED),
    packed(D3DFMT_A4L4, "A4L4", SAMPLED),
    packed(D3DFMT_L16, "L16", SAMPLED),

    packed(D3DFMT_V8U8, "V8U8", BUMP),
    packed(D3DFMT_Q8W8V8U8, "Q8W8V8U8", BUMP),
    packed(D3DFMT_V16U16, "V16U16", BUMP),
    packed(D3DFMT_Q16W16V16U16, "Q16W16V16U16", BUMP),
    packed(D3DFMT_L6V5U5, "L6V5U5", BUMP),
    packed(D3DFMT_X8L8V8U8, "X8L8V8U8", BUMP),
    packed(D3DFMT_A2W10V10U10, "A2W10V10U10", BUMP),

    packed(D3DFMT_R16F, "R16F", TARGET),
    packed(D3DFMT_G16R16F, "G16R16F", TARGET),
    packed(D3DFMT_A16B16G16R16F, "A16B16G16R16F", TARGET),
    packed(D3DFMT_R32F, "R32F", TARGET),
    packed(D3DFMT_G32R32F, "G32R32F", TARGET),
    packed(D3DFMT_A32B32G32R32F, "A32B32G32R32F", TARGET),

    row(D3DFMT_P8, "P8", [1, 1], 1, Layout::Indexed, SAMPLED),
    row(D3DFMT_A8P8, "A8P8", [1, 1], 2, Layout::Indexed, SAMPLED),

    // DXT2 and DXT4 only tell the application that their colours are premultiplied.
    compressed(D3DFMT_DXT1, "DXT1", Compression::Bc1, SAMPLED_SRGB),
    compressed(D3DFMT_DXT2, "DXT2", Compression::Bc2, SAMPLED_SRGB),
    compressed(D3DFMT_DXT3, "DXT3", Compression::Bc2, SAMPLED_SRGB),
    compressed(D3DFMT_DXT4, "DXT4", Compression::Bc3, SAMPLED_SRGB),
    compressed(D3DFMT_DXT5, "DXT5", Compression::Bc3, SAMPLED_SRGB),
    compressed(four_cc(b"ATI1"), "ATI1", Compression::Ati1, TEXTURES.union(Uses::LOCKABLE)),
    compressed(four_cc(b"ATI2"), "ATI2", Compression::Ati2, TEXTURES.union(Uses::LOCKABLE)),

    row(D3DFMT_YUY2, "YUY2", [2, 1], 4, Layout::Pair(Pair::LumaFirst), VIDEO),
    row(D3DFMT_UYVY, "UYVY", [2, 1], 4, Layout::Pair(Pair::ChromaFirst), VIDEO),
    row(four_cc(b"YV12"), "YV12", [2, 2], 6, Layout::Planar(Planes::Separate), Uses::PLAIN),
    row(four_cc(b"NV12"), "NV12", [2, 2], 6, Layout::Planar(Planes::Interleaved), Uses::PLAIN),

    depth(D3DFMT_D16, "D16", 16, 0, SHADOW),
    depth(D3DFMT_D24X8, "D24X8", 24, 0, SHADOW),
    depth(D3DFMT_D24S8, "D24S8", 24, 8, SHADOW),
    depth(D3DFMT_D24FS8, "D24FS8", 24, 8, SHADOW),
    depth(D3DFMT_D16_LOCKABLE, "D16_LOCKABLE", 16, 0, DEPTH_LOCKABLE),
    depth(D3DFMT_D32F_LOCKABLE, "D32F_LOCKABLE", 32, 0, DEPTH_LOCKABLE),
    depth(four_cc(b"INTZ"), "INTZ", 24, 8, DEPTH_VALUE),
    depth(four_cc(b"DF16"), "DF16", 16, 0, DEPTH_VALUE),
    depth(four_cc(b"DF24"), "DF24", 24, 0, DEPTH_VALUE),

    row(NULL, "NULL", [1, 1], 4, Layout::Opaque, Uses::TARGET.union(Uses::TEXTURE)),

    // Windows' drivers decline these too.
    depth(D3DFMT_D32, "D32", 32, 0, SCRATCH),
    depth(D3DFMT_D15S1, "D15S1", 15, 1, SCRATCH),
    depth(D3DFMT_D24X4S4, "D24X4S4", 24, 4, SCRATCH),
    depth(D3DFMT_D32_LOCKABLE, "D32_LOCKABLE", 32, 0, SCRATCH),
    depth(D3DFMT_S8_LOCKABLE, "S8_LOCKABLE", 0, 8, SCRATCH),
    row(D3DFMT_CxV8U8, "CxV8U8", [1, 1], 2, Layout::Opaque, SCRATCH),
    row(D3DFMT_R8G8_B8G8, "R8G8_B8G8", [2, 1], 4, Layout::Opaque, SCRATCH),
    row(D3DFMT_G8R8_G8B8, "G8R8_G8B8", [2, 1], 4, Layout::Opaque, SCRATCH),
];

const fn row(
    id: D3DFORMAT,
    name: &'static str,
    block: [u32; 2],
    block_bytes: u32,
    layout: Layout,
    uses: Uses,
) -> Format {
    Format { id, name, block, block_bytes, uses, layout }
}

const fn packed(id: D3DFORMAT, name: &'static str, uses: Uses) -> Format {
    let packed = Packed::named(name);
    row(id, name, [1, 1], packed.bytes as u32, Layout::Packed(packed), uses)
}

const fn compressed(id: D3DFORMAT, name: &'static str, compression: Compression, uses: Uses) -> Format {
    row(id, name, [4, 4], compression.bytes() as u32, Layout::Compressed(compression), uses)
}

const fn depth(id: D3DFORMAT, name: &'static str, bits: u32, stencil_bits: u32, uses: Uses) -> Format {
    let bytes = (bits + stencil_bits).next_power_of_two() / 8;
    row(id, name, [1, 1], bytes, Layout::Depth { bits, stencil: stencil_bits > 0 }, uses)
}
