//! What a draw must look at again.
//!
//! A setter raises the bits of whatever depends on its value, and the next draw clears them. So a draw after no change
//! costs one test, and a draw after one change costs only that part.

use bitflags::bitflags;

use crate::shader::Stage;

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Dirty: u32 {
        /// What the two stages compute.
        const PROGRAM = 1 << 0;
        /// Rasterisation, the alpha, depth and stencil tests, and blending. Some of these are done by the shaders.
        const PIPELINE = 1 << 1;
        /// The render targets, and whether they are written as sRGB.
        const TARGETS = 1 << 2;
        /// The viewport, and the scissor rectangle and test.
        const VIEWPORT = 1 << 3;
        /// The stencil reference and the blend factor.
        const REFERENCES = 1 << 4;
        /// Textures, sampler states and the palette.
        const TEXTURES = 1 << 5;
        /// The declaration, strides, frequencies, and which streams have a buffer.
        const LAYOUT = 1 << 6;
        /// Stream buffers, their offsets, and the index buffer.
        const STREAMS = 1 << 7;
        const VERTEX_CONSTANTS = 1 << 8;
        const PIXEL_CONSTANTS = 1 << 9;
        const TRANSFORMS = 1 << 10;
        /// The material, the lights' values and the ambient colour.
        const LIGHTING = 1 << 11;
        /// Every other uniform value.
        const SHADING = 1 << 12;
        /// Raised with `TEXTURES` if a sampler state has changed.
        const SAMPLER_STATES = 1 << 13;
    }
}

impl Dirty {
    #[inline]
    pub fn constants(stage: Stage) -> Self {
        match stage {
            Stage::Vertex => Self::VERTEX_CONSTANTS,
            Stage::Pixel => Self::PIXEL_CONSTANTS,
        }
    }
}
