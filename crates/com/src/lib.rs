//! What every library of COM objects needs at its C boundary. It exports no symbol.

pub mod owned;
pub mod reason;
