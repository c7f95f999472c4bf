//! Direct3D 9 for safe Rust.
