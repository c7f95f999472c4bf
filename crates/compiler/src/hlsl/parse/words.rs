//! The words of the language: keywords, modifiers and the names of built-in types.

use crate::hlsl::syntax::Modifiers;
use crate::hlsl::types::{Dimension, Object, Packing, Scalar, Shape, Type};

/// Words that cannot name a variable. Types' names can: `texture Texture` and `float4x4 Matrix` are common.
#[rustfmt::skip]
pub(super) fn is_reserved(word: &str) -> bool {
    matches!(
        word,
        "asm" | "bool" | "break" | "case" | "cbuffer" | "column_major" | "compile" | "const" | "continue" | "default"
            | "discard" | "do" | "double" | "else" | "extern" | "false" | "float" | "for" | "half" | "if" | "in"
            | "inline" | "inout" | "int" | "namespace" | "out" | "register" | "return" | "row_major" | "sampler_state"
            | "shared" | "static" | "struct" | "switch" | "true" | "typedef" | "uniform" | "void" | "volatile"
            | "while"
    )
}

pub(super) fn packing(word: &str) -> Option<Packing> {
    match word {
        "row_major" => Some(Packing::RowMajor),
        "column_major" => Some(Packing::ColumnMajor),
        _ => None,
    }
}

/// Adds the word to `modifiers`, if it is one.
pub(super) fn modify(modifiers: &mut Modifiers, word: &str) -> bool {
    match word {
        "typedef" => modifiers.is_typedef = true,
        "const" => modifiers.is_const = true,
        "static" => modifiers.is_static = true,
        "extern" => modifiers.is_extern = true,
        "uniform" => modifiers.is_uniform = true,
        "shared" => modifiers.is_shared = true,
        "in" => modifiers.is_in = true,
        "out" => modifiers.is_out = true,
        "inout" => {
            modifiers.is_in = true;
            modifiers.is_out = true;
        }
        "centroid" => modifiers.is_centroid = true,
        "row_major" | "column_major" => modifiers.packing = packing(word),
        "inline" | "volatile" | "precise" | "linear" | "nointerpolation" | "noperspective" | "sample" | "snorm"
        | "unorm" | "groupshared" | "globallycoherent" | "point" | "line" | "triangle" | "lineadj" | "triangleadj" => {}
        _ => return false,
    }
    true
}

const SCALARS: [(&str, Scalar); 12] = [
    ("float", Scalar::Float),
    ("half", Scalar::Half),
    ("int", Scalar::Int),
    ("bool", Scalar::Bool),
    ("uint", Scalar::Uint),
    ("dword", Scalar::Uint),
    ("double", Scalar::Double),
    ("min16float", Scalar::Half),
    ("min10float", Scalar::Half),
    ("min16int", Scalar::Int),
    ("min12int", Scalar::Int),
    ("min16uint", Scalar::Uint),
];

/// These ignore case, as the first effects did.
const CASELESS: [(&str, Type); 21] = [
    ("float", Type::scalar(Scalar::Float)),
    ("int", Type::scalar(Scalar::Int)),
    ("bool", Type::scalar(Scalar::Bool)),
    ("dword", Type::scalar(Scalar::Int)),
    ("vector", Type::new(Scalar::Float, Shape::Vector(4))),
    ("matrix", Type::new(Scalar::Float, Shape::Matrix { rows: 4, columns: 4 })),
    ("string", Type::Object(Object::String)),
    ("texture", Type::Object(Object::Texture(None))),
    ("texture1D", Type::Object(Object::Texture(Some(Dimension::One)))),
    ("texture2D", Type::Object(Object::Texture(Some(Dimension::Two)))),
    ("texture3D", Type::Object(Object::Texture(Some(Dimension::Three)))),
    ("textureCUBE", Type::Object(Object::Texture(Some(Dimension::Cube)))),
    ("sampler", Type::Object(Object::Sampler(None))),
    ("samplerState", Type::Object(Object::Sampler(None))),
    ("sampler1D", Type::Object(Object::Sampler(Some(Dimension::One)))),
    ("sampler2D", Type::Object(Object::Sampler(Some(Dimension::Two)))),
    ("sampler3D", Type::Object(Object::Sampler(Some(Dimension::Three)))),
    ("samplerCUBE", Type::Object(Object::Sampler(Some(Dimension::Cube)))),
    ("vertexshader", Type::Object(Object::VertexShader)),
    ("pixelshader", Type::Object(Object::PixelShader)),
    ("stateblock", Type::Object(Object::StateBlock)),
];

/// A source that also serves Direct3D 10 and 11 declares these, and uses them only there.
#[rustfmt::skip]
const LATER: [&str; 29] = [
    "SamplerComparisonState", "BlendState", "DepthStencilState", "RasterizerState", "GeometryShader",
    "Texture1DArray", "Texture2DArray", "TextureCubeArray", "Texture2DMS", "Texture2DMSArray",
    "Buffer", "StructuredBuffer", "ByteAddressBuffer", "AppendStructuredBuffer", "ConsumeStructuredBuffer",
    "RWBuffer", "RWStructuredBuffer", "RWByteAddressBuffer",
    "RWTexture1D", "RWTexture2D", "RWTexture3D", "RWTexture1DArray", "RWTexture2DArray", "ConstantBuffer",
    "PointStream", "LineStream", "TriangleStream", "InputPatch", "OutputPatch",
];

pub(super) fn built_in_type(word: &str) -> Option<Type> {
    if word == "void" {
        return Some(Type::Void);
    }
    let numeric = SCALARS.iter().find_map(|(name, scalar)| Some(Type::new(*scalar, shape(word.strip_prefix(name)?)?)));
    let caseless = || CASELESS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, ty)| ty.clone());
    let later = || LATER.iter().find(|name| **name == word).map(|name| Type::Object(Object::Later(name)));
    numeric.or_else(caseless).or_else(later)
}

/// What follows a scalar's name: nothing, `3` or `3x4`.
fn shape(suffix: &str) -> Option<Shape> {
    let count = |digit: u8| usize::from(digit - b'0');
    match *suffix.as_bytes() {
        [] => Some(Shape::Scalar),
        [size @ b'1'..=b'4'] => Some(Shape::Vector(count(size))),
        [rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => {
            Some(Shape::Matrix { rows: count(rows), columns: count(columns) })
        }
        _ => None,
    }
}
