//! Where each channel that a shader sees comes from.
//!
//! A GPU has no `L8` or `X8R8G8B8`, so such a format is stored as one that it has, and the shader rearranges what it
//! samples.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Channel {
    R,
    G,
    B,
    A,
    Zero,
    One,
}

/// The sources of red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Swizzle(pub [Channel; 4]);

impl Swizzle {
    pub const IDENTITY: Self = Self::spelled(b"rgba");
    pub const OPAQUE: Self = Self::spelled(b"rgb1");

    /// From a letter for each channel: `r`, `g`, `b`, `a`, `0` or `1`.
    pub const fn spelled(letters: &[u8; 4]) -> Self {
        const fn channel(letter: u8) -> Channel {
            match letter {
                b'r' => Channel::R,
                b'g' => Channel::G,
                b'b' => Channel::B,
                b'a' => Channel::A,
                b'0' => Channel::Zero,
                _ => Channel::One,
            }
        }
        Self([channel(letters[0]), channel(letters[1]), channel(letters[2]), channel(letters[3])])
    }
}

impl Default for Swizzle {
    #[inline]
    fn default() -> Self {
        Self::IDENTITY
    }
}
