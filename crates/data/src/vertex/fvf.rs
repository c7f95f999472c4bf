//! Flexible vertex format codes: a vertex layout in 32 bits.
//!
//! A code chooses among elements whose order is fixed: position, blend weights, blend indices, normal, point size,
//! diffuse, specular, and up to eight sets of texture coordinates. They are packed on stream 0 without padding.
//! Direct3D calls each word of blend data a beta, and the last beta may hold the indices.

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::{Element, ElementType, Semantic};

const MAX_TEXCOORD_SETS: u32 = 8;
const RESERVED_BITS: u32 = 0x2001;
/// The bit that turns `D3DFVF_XYZ` into `D3DFVF_XYZW`.
const W_BIT: u32 = D3DFVF_XYZW & !D3DFVF_XYZ;

const FLOATS: [ElementType; 4] = [ElementType::Float1, ElementType::Float2, ElementType::Float3, ElementType::Float4];
/// Indexed by a coordinate set's two size bits.
const TEXCOORD_TYPES: [ElementType; 4] = [FLOATS[1], FLOATS[2], FLOATS[3], FLOATS[0]];
/// By the number of betas, from 1.
const BLENDED_POSITIONS: [u32; 5] = [D3DFVF_XYZB1, D3DFVF_XYZB2, D3DFVF_XYZB3, D3DFVF_XYZB4, D3DFVF_XYZB5];
/// The elements that one bit selects, in the order they are packed.
const FLAGGED: [(u32, Semantic, ElementType); 4] = [
    (D3DFVF_NORMAL, Semantic::NORMAL, ElementType::Float3),
    (D3DFVF_PSIZE, Semantic::POINT_SIZE, ElementType::Float1),
    (D3DFVF_DIFFUSE, Semantic::DIFFUSE, ElementType::Color),
    (D3DFVF_SPECULAR, Semantic::SPECULAR, ElementType::Color),
];

/// Refuses a code that a vertex buffer cannot be created with.
pub fn validate(fvf: u32) -> Result {
    if fvf & RESERVED_BITS != 0 {
        return Err(invalid!("FVF {fvf:#x} has the reserved bits {:#x}", fvf & RESERVED_BITS));
    }
    if fvf & W_BIT != 0 && fvf & D3DFVF_POSITION_MASK != D3DFVF_XYZW {
        return Err(invalid!("FVF {fvf:#x} has bit {W_BIT:#x}, which belongs to D3DFVF_XYZW alone"));
    }
    if texcoord_sets(fvf) > MAX_TEXCOORD_SETS {
        return Err(invalid!("FVF {fvf:#x} has more than {MAX_TEXCOORD_SETS} sets of texture coordinates"));
    }
    Ok(())
}

/// In bytes.
pub fn vertex_size(fvf: u32) -> u32 {
    elements(fvf).last().map_or(0, Element::end)
}

/// The elements of a code, on stream 0. The bits that [`validate`] refuses are ignored.
pub(super) fn elements(fvf: u32) -> Vec<Element> {
    let mut elements: Vec<Element> = Vec::new();
    let mut append = |semantic, kind| {
        let offset = elements.last().map_or(0, Element::end) as u16;
        elements.push(Element { stream: 0, offset, kind, semantic });
    };

    if let Some((semantic, kind)) = position(fvf) {
        append(semantic, kind);
    }
    let Blending { weights, indices } = blending(fvf);
    if let Some(kind) = weights {
        append(Semantic::BLEND_WEIGHT, kind);
    }
    if let Some(kind) = indices {
        append(Semantic::BLEND_INDICES, kind);
    }
    for (flag, semantic, kind) in FLAGGED {
        if fvf & flag != 0 {
            append(semantic, kind);
        }
    }
    for set in 0..texcoord_sets(fvf).min(MAX_TEXCOORD_SETS) {
        let size_bits = (fvf >> size_shift(set)) & 3;
        append(Semantic::texcoord(set as u8), TEXCOORD_TYPES[size_bits as usize]);
    }
    elements
}

/// The code with a position that gives exactly these elements, if there is one.
pub(super) fn matching(declared: &[Element]) -> Option<u32> {
    let after_position = bits_after_position(declared)?;
    let last_betas = [0, D3DFVF_LASTBETA_UBYTE4, D3DFVF_LASTBETA_D3DCOLOR];
    let blended = BLENDED_POSITIONS.into_iter().flat_map(|position| last_betas.map(|last| position | last));
    let positions = [D3DFVF_XYZ, D3DFVF_XYZRHW, D3DFVF_XYZW].into_iter().chain(blended);
    positions.map(|position| position | after_position).find(|fvf| elements(*fvf) == declared)
}

/// The bits for all but position and blending. `None` if a set of coordinates has a type that no code gives.
fn bits_after_position(declared: &[Element]) -> Option<u32> {
    let mut fvf = 0;
    for element in declared {
        if let Some((flag, ..)) = FLAGGED.iter().find(|(_, semantic, _)| *semantic == element.semantic) {
            fvf |= flag;
        }
        let next_set = texcoord_sets(fvf);
        if next_set < MAX_TEXCOORD_SETS && element.semantic == Semantic::texcoord(next_set as u8) {
            let size_bits = TEXCOORD_TYPES.iter().position(|kind| *kind == element.kind)? as u32;
            fvf |= size_bits << size_shift(next_set);
            fvf += D3DFVF_TEX1;
        }
    }
    Some(fvf)
}

fn texcoord_sets(fvf: u32) -> u32 {
    (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT
}

/// Where the two size bits of a set of coordinates lie.
fn size_shift(set: u32) -> u32 {
    16 + 2 * set
}

fn position(fvf: u32) -> Option<(Semantic, ElementType)> {
    if fvf & D3DFVF_POSITION_MASK == D3DFVF_XYZW {
        return Some((Semantic::POSITION, ElementType::Float4));
    }
    match fvf & D3DFVF_POSITION_MASK & !W_BIT {
        0 => None,
        D3DFVF_XYZRHW => Some((Semantic::POSITION_T, ElementType::Float4)),
        _ => Some((Semantic::POSITION, ElementType::Float3)),
    }
}

/// The two elements that share the betas.
struct Blending {
    weights: Option<ElementType>,
    indices: Option<ElementType>,
}

fn blending(fvf: u32) -> Blending {
    let position = fvf & D3DFVF_POSITION_MASK & !W_BIT;
    let Some(row) = BLENDED_POSITIONS.iter().position(|blended| *blended == position) else {
        return Blending { weights: None, indices: None };
    };
    let betas = row + 1;
    let indices = if fvf & D3DFVF_LASTBETA_UBYTE4 != 0 {
        Some(ElementType::UByte4)
    } else if fvf & D3DFVF_LASTBETA_D3DCOLOR != 0 {
        if betas == 2 {
            // Windows gives the colour type to the weight here (Wine's test_fvf_decl_conversion).
            return Blending { weights: Some(ElementType::Color), indices: Some(ElementType::UByte4) };
        }
        Some(ElementType::Color)
    } else if betas == 5 {
        // No element holds five weights.
        Some(ElementType::Float1)
    } else {
        None
    };
    let weight_count = betas - usize::from(indices.is_some());
    let weights = if weight_count > 0 { Some(FLOATS[weight_count - 1]) } else { None };
    Blending { weights, indices }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elements_are_packed_without_padding() {
        assert_eq!(vertex_size(D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1), 32);
        assert_eq!(vertex_size(D3DFVF_XYZB5 | D3DFVF_PSIZE | D3DFVF_SPECULAR), 40);
        assert_eq!(vertex_size(D3DFVF_XYZRHW | D3DFVF_TEX2 | 3 << 16 | 2 << 18), 36);
    }

    #[test]
    fn reserved_bits_and_a_ninth_set_are_refused() {
        for fvf in [D3DFVF_XYZ | 1, D3DFVF_XYZ | 0x2000, D3DFVF_XYZRHW | W_BIT, D3DFVF_XYZ | 9 << 8] {
            assert!(validate(fvf).is_err(), "{fvf:#x}");
        }
        assert!(validate(D3DFVF_XYZW | D3DFVF_TEX8).is_ok());
    }

    #[test]
    fn any_code_with_a_position_is_found_again_from_its_elements() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..500 {
            let fvf = random.u32(..);
            let declared = elements(fvf);
            let has_position = fvf & D3DFVF_POSITION_MASK & !W_BIT != 0;
            assert_eq!(matching(&declared).map(elements), has_position.then_some(declared), "{fvf:#x}");
        }
    }
}
