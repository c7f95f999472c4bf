//! The layout of a mesh's vertices: a declaration on stream 0.
//!
//! D3DX keeps a declaration as it was given, even one that no device would take, and it has its own rules for which
//! declarations equal an FVF code. So this is not the device's checked [`Declaration`].

use d3d9_wgpu_data::vertex::{Declaration, Element, ElementType, Semantic, fvf};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

/// `D3DDECL_END()`.
pub const END: D3DVERTEXELEMENT9 =
    D3DVERTEXELEMENT9 { Stream: 0xff, Offset: 0, Type: D3DDECLTYPE_UNUSED as u8, Method: 0, Usage: 0, UsageIndex: 0 };

/// By the number of words of blend weights and indices.
const POSITIONS: [u32; 6] = [D3DFVF_XYZ, D3DFVF_XYZB1, D3DFVF_XYZB2, D3DFVF_XYZB3, D3DFVF_XYZB4, D3DFVF_XYZB5];
/// By the number of floats, from 1.
const TEXCOORD_SIZES: [u32; 4] =
    [D3DFVF_TEXTUREFORMAT1, D3DFVF_TEXTUREFORMAT2, D3DFVF_TEXTUREFORMAT3, D3DFVF_TEXTUREFORMAT4];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    declared: Vec<D3DVERTEXELEMENT9>,
    stride: usize,
}

/// The bytes of a vertex on one stream, up to the end of its last element.
pub fn vertex_size(declared: &[D3DVERTEXELEMENT9], stream: u32) -> u32 {
    let on_stream = declared.iter().filter(|element| u32::from(element.Stream) == stream);
    on_stream.filter_map(readable).map(|element| element.end()).max().unwrap_or(0)
}

/// `None` for an element whose type holds no data, or that the tessellator makes from nothing.
fn readable(declared: &D3DVERTEXELEMENT9) -> Option<Element> {
    if u32::from(declared.Method) == D3DDECLMETHOD_UV {
        return None;
    }
    let semantic = Semantic { usage: declared.Usage, index: declared.UsageIndex };
    Some(Element { stream: 0, offset: declared.Offset, kind: ElementType::new(declared.Type)?, semantic })
}

impl Layout {
    /// `declared` has no end marker.
    pub fn new(declared: Vec<D3DVERTEXELEMENT9>) -> Result<Self> {
        if declared.len() > MAXD3DDECLLENGTH as usize {
            return Err(invalid!("{} elements are more than the {MAXD3DDECLLENGTH} of a declaration", declared.len()));
        }
        if let Some(index) = declared.iter().position(|element| element.Stream != 0) {
            return Err(invalid!("element {index} is on stream {}, but a mesh has only 0", declared[index].Stream));
        }
        let stride = vertex_size(&declared, 0) as usize;
        Ok(Self { declared, stride })
    }

    /// The elements one after another, without padding.
    pub fn packed(elements: impl IntoIterator<Item = (Semantic, ElementType)>) -> Result<Self> {
        let mut offset: u16 = 0;
        let declare = |(semantic, kind): (Semantic, ElementType)| {
            let declared = D3DVERTEXELEMENT9 {
                Stream: 0,
                Offset: offset,
                Type: kind as u8,
                Method: D3DDECLMETHOD_DEFAULT as u8,
                Usage: semantic.usage,
                UsageIndex: semantic.index,
            };
            offset = offset.saturating_add(kind.size() as u16);
            declared
        };
        Self::new(elements.into_iter().map(declare).collect())
    }

    /// What the tessellator makes of a declaration: its elements packed on stream 0, with the types that it computes.
    pub fn tessellated(input: &[D3DVERTEXELEMENT9]) -> Result<Self> {
        let output = |declared: &D3DVERTEXELEMENT9| {
            let kind = match declared.Method.into() {
                D3DDECLMETHOD_PARTIALU | D3DDECLMETHOD_PARTIALV | D3DDECLMETHOD_CROSSUV => ElementType::Float3,
                D3DDECLMETHOD_UV => ElementType::Float2,
                D3DDECLMETHOD_LOOKUP => ElementType::Float1,
                _ => ElementType::new(declared.Type)?,
            };
            Some((Semantic { usage: declared.Usage, index: declared.UsageIndex }, kind))
        };
        Self::packed(input.iter().filter_map(output))
    }

    pub fn from_fvf(code: u32) -> Result<Self> {
        fvf::validate(code)?;
        let has_color_indices = code & (D3DFVF_LASTBETA_UBYTE4 | D3DFVF_LASTBETA_D3DCOLOR) == D3DFVF_LASTBETA_D3DCOLOR;
        // The device reads XYZB2 with a colour in a way of its own, which D3DX does not share.
        let with_byte_indices = if has_color_indices { code | D3DFVF_LASTBETA_UBYTE4 } else { code };

        let mut elements = Vec::new();
        for element in Declaration::from_fvf(with_byte_indices).elements() {
            let kind = match (element.semantic, element.kind) {
                (Semantic::POSITION, ElementType::Float4) => {
                    return Err(invalid!("FVF {code:#x} has D3DFVF_XYZW, for which D3DX has no declaration"));
                }
                (Semantic::BLEND_INDICES, ElementType::Float1) => {
                    return Err(invalid!("FVF {code:#x} has five blend weights, and an element holds at most four"));
                }
                (Semantic::BLEND_INDICES, _) if has_color_indices => ElementType::Color,
                (_, kind) => kind,
            };
            elements.push((element.semantic, kind));
        }
        Self::packed(elements)
    }

    /// The FVF code that gives this layout, if there is one.
    pub fn fvf(&self) -> Option<u32> {
        let code = self.likely_fvf()?;
        let comparable = |declared: &D3DVERTEXELEMENT9| {
            let index_matters = matches!(declared.Usage.into(), D3DDECLUSAGE_COLOR | D3DDECLUSAGE_TEXCOORD);
            let index = if index_matters { declared.UsageIndex } else { 0 };
            D3DVERTEXELEMENT9 { UsageIndex: index, Method: D3DDECLMETHOD_DEFAULT as u8, ..*declared }
        };
        self.declared.iter().map(comparable).eq(Self::from_fvf(code).ok()?.declared).then_some(code)
    }

    /// The code with these usages, whatever their order and types.
    fn likely_fvf(&self) -> Option<u32> {
        let mut code = 0;
        let mut has_position = false;
        let mut betas = 0;
        let mut texcoord_sets = 0;
        for Element { kind, semantic, .. } in self.elements() {
            match semantic.usage.into() {
                D3DDECLUSAGE_POSITION => has_position = true,
                D3DDECLUSAGE_POSITIONT => code |= D3DFVF_XYZRHW,
                D3DDECLUSAGE_BLENDWEIGHT => betas += kind.components(),
                D3DDECLUSAGE_BLENDINDICES => {
                    betas += 1;
                    code |= if kind == ElementType::Color { D3DFVF_LASTBETA_D3DCOLOR } else { D3DFVF_LASTBETA_UBYTE4 };
                }
                D3DDECLUSAGE_NORMAL => code |= D3DFVF_NORMAL,
                D3DDECLUSAGE_PSIZE => code |= D3DFVF_PSIZE,
                D3DDECLUSAGE_COLOR if semantic.index == 0 => code |= D3DFVF_DIFFUSE,
                D3DDECLUSAGE_COLOR => code |= D3DFVF_SPECULAR,
                D3DDECLUSAGE_TEXCOORD if texcoord_sets < D3DDP_MAXTEXCOORD => {
                    code |= TEXCOORD_SIZES[kind.components() - 1] << (16 + 2 * texcoord_sets);
                    texcoord_sets += 1;
                }
                _ => return None,
            }
        }
        let position = if has_position { *POSITIONS.get(betas)? } else { 0 };
        Some(code | position | texcoord_sets << D3DFVF_TEXCOUNT_SHIFT)
    }

    /// The elements as they were given, without an end marker.
    pub fn declared(&self) -> &[D3DVERTEXELEMENT9] {
        &self.declared
    }

    /// The elements that hold data. Each lies within the stride.
    pub fn elements(&self) -> impl Iterator<Item = Element> {
        self.declared.iter().filter_map(readable)
    }

    /// The first element with this meaning.
    pub fn find(&self, semantic: Semantic) -> Option<Element> {
        self.elements().find(|element| element.semantic == semantic)
    }

    pub fn position(&self) -> Result<Element> {
        let position = self.find(Semantic::POSITION).or_else(|| self.find(Semantic::POSITION_T));
        position.ok_or_else(|| invalid!("the mesh's vertices have no position"))
    }

    /// The bytes of one vertex.
    pub fn stride(&self) -> usize {
        self.stride
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_that_has_a_layout_is_found_again_from_it() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut found = 0;
        for _ in 0..2000 {
            let code = random.u32(..) & !0x6801;
            if let Ok(layout) = Layout::from_fvf(code) {
                assert_eq!(Layout::from_fvf(layout.fvf().unwrap()).unwrap(), layout, "{code:#x}");
                assert_eq!(layout.stride(), fvf::vertex_size(code) as usize);
                found += 1;
            }
        }
        assert!(found > 1000);
    }

    #[test]
    fn elements_out_of_order_have_no_code() {
        let layout = Layout::packed([Semantic::NORMAL, Semantic::POSITION].map(|usage| (usage, ElementType::Float3)));
        assert_eq!(layout.unwrap().fvf(), None);
    }
}
