//! Flexible vertex format codes.

use super::{Element, ElementType, Semantic};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use d3d9_wgpu_sys::*;

const MAX_TEXCOORD_SETS: u32 = 8;
const RESERVED_BITS: u32 = 0x2001;
/// The bit that turns `D3DFVF_XYZ` into `D3DFVF_XYZW`.
const W_BIT: u32 = D3DFVF_XYZW & !D3DFVF_XYZ;

const FLOATS: [ElementType; 4] = [ElementType::Float1, ElementType::Float2, ElementType::Float3, ElementType::Float4];
/// Indexed by a coordinate set's two size bits.
const TEXCOORD_TYPES: [ElementType; 4] = [FLOATS[1], FLOATS[2], FLOATS[3], FLOATS[0]];
const BLENDED_POSITIONS: [u32; 5] = [D3DFVF_XYZB1, D3DFVF_XYZB2, D3DFVF_XYZB3, D3DFVF_XYZB4, D3DFVF_XYZB5];
/// The elements that one bit selects, in the order they are packed.
const FLAGGED: [(u32, Semantic, ElementType); 4] = [
    (D3DFVF_NORMAL, Semantic::NORMAL, ElementType::Float3),
    (D3DFVF_PSIZE, Semantic::POINT_SIZE, ElementType::Float1),
    (D3DFVF_DIFFUSE, Semantic::DIFFUSE, ElementType::Color),
    (D3DFVF_SPECULAR, Semantic::SPECULAR, ElementType::Color),
];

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

pub fn vertex_size(fvf: u32) -> u32 {
    elements(fvf).last().map_or(0, Element::end)
}

/// The elements of a code, on stream 0. The bits that [`validate`] refuses are ignored.
pub(super) fn elements(fvf: u32) -> Vec<Element> {
    let flagged = FLAGGED.into_iter().filter(|row| fvf & row.0 != 0).map(|(_, semantic, kind)| (semantic, kind));
    let texcoords = (0..texcoord_sets(fvf).min(MAX_TEXCOORD_SETS))
        .map(|set| (Semantic::texcoord(set as u8), TEXCOORD_TYPES[(fvf >> size_shift(set) & 3) as usize]));
    let mut end = 0;
    let place = |(semantic, kind)| {
        let element = Element { stream: 0, offset: end as u16, kind, semantic };
        end = element.end();
        element
    };
    position_and_blending(fvf).into_iter().chain(flagged).chain(texcoords).map(place).collect()
}

/// The code with a position that gives exactly these elements, if there is one.
pub(super) fn matching(declared: &[Element]) -> Option<u32> {
    let mut rest = 0;
    for element in declared {
        if let Some(row) = FLAGGED.iter().find(|row| row.1 == element.semantic) {
            rest |= row.0;
        }
        let set = texcoord_sets(rest);
        if set < MAX_TEXCOORD_SETS && element.semantic == Semantic::texcoord(set as u8) {
            let size = TEXCOORD_TYPES.iter().position(|kind| *kind == element.kind)? as u32;
            rest += D3DFVF_TEX1 | size << size_shift(set);
        }
    }
    let last_betas = [0, D3DFVF_LASTBETA_UBYTE4, D3DFVF_LASTBETA_D3DCOLOR];
    let blended = BLENDED_POSITIONS.into_iter().flat_map(|position| last_betas.map(|last| position | last));
    let positions = [D3DFVF_XYZ, D3DFVF_XYZRHW, D3DFVF_XYZW].into_iter().chain(blended);
    positions.map(|position| position | rest).find(|fvf| elements(*fvf) == declared)
}

fn texcoord_sets(fvf: u32) -> u32 {
    (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT
}

fn size_shift(set: u32) -> u32 {
    16 + 2 * set
}

fn position_and_blending(fvf: u32) -> Vec<(Semantic, ElementType)> {
    if fvf & D3DFVF_POSITION_MASK == D3DFVF_XYZW {
        return vec![(Semantic::POSITION, ElementType::Float4)];
    }
    match fvf & D3DFVF_POSITION_MASK & !W_BIT {
        0 => vec![],
        D3DFVF_XYZRHW => vec![(Semantic::POSITION_T, ElementType::Float4)],
        position => {
            let betas = BLENDED_POSITIONS.iter().position(|blended| *blended == position).map_or(0, |row| row + 1);
            let (weights, indices) = beta_types(fvf, betas);
            let weights = weights.map(|kind| (Semantic::BLEND_WEIGHT, kind));
            let indices = indices.map(|kind| (Semantic::BLEND_INDICES, kind));
            [(Semantic::POSITION, ElementType::Float3)].into_iter().chain(weights).chain(indices).collect()
        }
    }
}

/// The types of the blend weights and of the blend indices that share `betas` words.
fn beta_types(fvf: u32, betas: usize) -> (Option<ElementType>, Option<ElementType>) {
    let indices = match betas {
        0 => None,
        _ if fvf & D3DFVF_LASTBETA_UBYTE4 != 0 => Some(ElementType::UByte4),
        // Windows gives the colour type to the weight here (Wine's test_fvf_decl_conversion).
        2 if fvf & D3DFVF_LASTBETA_D3DCOLOR != 0 => return (Some(ElementType::Color), Some(ElementType::UByte4)),
        _ if fvf & D3DFVF_LASTBETA_D3DCOLOR != 0 => Some(ElementType::Color),
        5 => Some(ElementType::Float1),
        _ => None,
    };
    let weights = betas - usize::from(indices.is_some());
    (weights.checked_sub(1).map(|last| FLOATS[last]), indices)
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
