//! D3DX 9: the functions and COM objects of `d3dx9.h`, over any implementation of Direct3D 9.
//!
//! This crate is the edge. An export turns its pointers into values and calls safe code: `d3d9-wgpu-assets` and
//! `d3d9-wgpu-compiler` to compute, and `d3d9-wgpu-safe` to reach the device through its public interface. It cannot
//! name the rest of the library, so it also builds alone, without wgpu.
// Exports and methods have Microsoft's names and arguments.
#![allow(non_snake_case, non_upper_case_globals, clippy::too_many_arguments)]

/// Checks at compile time that each export has the signature of its prototype in the headers.
macro_rules! prototypes {
    ($($name:ident)*) => {
        // The items of an array must have one type.
        const _: () = { $(let _ = [d3d9_wgpu_sys::d3dx9::$name, $name];)* };
    };
}

#[macro_use]
mod call_back;

mod animation;
mod buffer;
mod effect;
mod helpers;
mod math;
pub mod mesh;
mod model;
pub mod shader;
pub mod skin;
pub mod texture;
mod xfile;

use d3d9_wgpu_com::{files, text};
