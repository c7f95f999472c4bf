//! Direct3D 8, over any implementation of Direct3D 9.
//!
//! Nearly every call of Direct3D 8 is a call of Direct3D 9 with an argument less. So each object here wraps its
//! counterpart and passes the call on, and the rules stay where they are. What 9 dropped is made of what it has:
//!
//! | Direct3D 8 | Made of | In |
//! |---|---|---|
//! | Handles for shaders and state blocks | Tables of objects | `device::shaders`, `device::state_blocks` |
//! | Declarations as tokens, and shaders without `dcl` | Elements, and a `dcl` for each input | `declaration`, `bytecode` |
//! | `ZBIAS`, sampler states among a stage's, the base vertex | Other states, or values kept here | `device::states` |
//! | `CopyRects` | Whichever copy suits the two pools | `copy` |
//!
//! In names, "nine" is the Direct3D 9 counterpart. An `unsafe` block with no comment of its own passes the application's
//! pointers to a call that asks the same of them.
// Exports and methods have Microsoft's names and arguments.
#![allow(non_snake_case, clippy::too_many_arguments)]

#[macro_use]
mod method;

mod bytecode;
mod convert;
mod copy;
// On Windows, D3DX 8 is a static library of the SDK.
#[cfg(all(feature = "d3dx", not(windows)))]
mod d3dx;
mod declaration;
mod device;
mod direct3d;
mod handles;
mod object;
mod reason;
mod resource;
mod swap_chain;
