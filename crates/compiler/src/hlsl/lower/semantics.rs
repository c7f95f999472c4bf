//! Semantics: the names that tie an entry point's parameters to vertex elements, interpolators and render targets.

use d3d9_wgpu_sys::*;

use crate::program::{Input, Semantic};

/// What a semantic's name stands for. Names ignore case.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Usage(D3DDECLUSAGE),
    /// `COLOR1`, under its name in Direct3D 8.
    Specular,
    /// `SV_Position`, which a pixel shader reads as `VPOS`.
    SystemPosition,
    WindowPosition,
    Facing,
}

const NAMES: [(&str, Role); 22] = [
    ("POSITION", Role::Usage(D3DDECLUSAGE_POSITION)),
    ("BLENDWEIGHT", Role::Usage(D3DDECLUSAGE_BLENDWEIGHT)),
    ("BLENDINDICES", Role::Usage(D3DDECLUSAGE_BLENDINDICES)),
    ("NORMAL", Role::Usage(D3DDECLUSAGE_NORMAL)),
    ("PSIZE", Role::Usage(D3DDECLUSAGE_PSIZE)),
    ("TEXCOORD", Role::Usage(D3DDECLUSAGE_TEXCOORD)),
    ("TANGENT", Role::Usage(D3DDECLUSAGE_TANGENT)),
    ("BINORMAL", Role::Usage(D3DDECLUSAGE_BINORMAL)),
    ("TESSFACTOR", Role::Usage(D3DDECLUSAGE_TESSFACTOR)),
    ("POSITIONT", Role::Usage(D3DDECLUSAGE_POSITIONT)),
    ("COLOR", Role::Usage(D3DDECLUSAGE_COLOR)),
    ("FOG", Role::Usage(D3DDECLUSAGE_FOG)),
    ("DEPTH", Role::Usage(D3DDECLUSAGE_DEPTH)),
    ("SAMPLE", Role::Usage(D3DDECLUSAGE_SAMPLE)),
    ("DIFFUSE", Role::Usage(D3DDECLUSAGE_COLOR)),
    ("SPECULAR", Role::Specular),
    ("VPOS", Role::WindowPosition),
    ("VFACE", Role::Facing),
    ("SV_POSITION", Role::SystemPosition),
    ("SV_TARGET", Role::Usage(D3DDECLUSAGE_COLOR)),
    ("SV_DEPTH", Role::Usage(D3DDECLUSAGE_DEPTH)),
    ("SV_ISFRONTFACE", Role::Facing),
];

/// A semantic as it is written: `TEXCOORD3_centroid`.
#[derive(Clone)]
pub(super) struct Label {
    /// In capitals.
    name: String,
    /// It goes up by one for each register of a matrix, an array or a structure.
    pub index: usize,
    pub is_centroid: bool,
}

impl Label {
    pub fn new(text: &str) -> Self {
        let text = text.to_ascii_uppercase();
        let is_centroid = text.contains("_CENTROID");
        let text = text.replace("_CENTROID", "").replace("_PP", "");
        let name = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let digits = &text[name.len()..];
        let index = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(u16::MAX) };
        Label { name: name.to_owned(), index: index.into(), is_centroid }
    }

    /// `None` if Direct3D 9 has no such semantic.
    pub fn meaning(&self, is_pixel_input: bool) -> Option<Input> {
        let index = u8::try_from(self.index).ok().filter(|&index| index < 16)?;
        match NAMES.iter().find(|(name, _)| *name == self.name)?.1 {
            Role::Usage(usage) => Some(Input::Semantic(Semantic::new(usage, index))),
            Role::Specular => (index == 0).then_some(Input::Semantic(Semantic::SPECULAR)),
            Role::SystemPosition if !is_pixel_input => {
                Some(Input::Semantic(Semantic::new(D3DDECLUSAGE_POSITION, index)))
            }
            Role::SystemPosition | Role::WindowPosition => {
                (is_pixel_input && index == 0).then_some(Input::WindowPosition)
            }
            Role::Facing => (is_pixel_input && index == 0).then_some(Input::Facing),
        }
    }
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.name, self.index)
    }
}
