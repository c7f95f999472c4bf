//! Direct3D 9's constants, structs and vtables as Rust sees them.
//!
//! The C headers in `include/` are the source, and bindgen makes the Rust from them, so the two cannot disagree on a
//! layout. Beside them is [`error::Error`], the refusal that every other crate returns.

/// What Direct3D 8 has beyond Direct3D 9, or under the same name with another layout.
#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::all)]
#[rustfmt::skip]
pub mod d3d8;
#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::all)]
#[rustfmt::skip]
mod d3d9;
/// D3DX and the shader compiler, with the prototypes of their functions.
#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, unused_imports, clippy::all)]
#[rustfmt::skip]
pub mod d3dx9;
pub mod error;
/// The Win32 layer, which exists where Windows does not.
#[cfg(unix)]
#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::all)]
#[rustfmt::skip]
pub mod win32;

pub use d3d9::*;

/// A `GUID` from its digits in the order that they are printed: `0x81bdcbca_64d4_426d_ae8d_ad0147f4275c`.
pub const fn guid(digits: u128) -> GUID {
    GUID {
        Data1: (digits >> 96) as u32,
        Data2: (digits >> 80) as u16,
        Data3: (digits >> 64) as u16,
        Data4: (digits as u64).to_be_bytes(),
    }
}
