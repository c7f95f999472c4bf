//! Sharing the faces out among bone combinations, each of which is one draw.
//!
//! It is bin packing, done greedily. The faces are taken in the order of their sorted bones, which keeps limbs together,
//! and each goes to the combination to which it adds the fewest.

use super::shares::FaceBones;

/// A face is offered to no more combinations than this, the latest.
const MAX_OFFERS: usize = 64;

/// Faces of one subset, with all the bones that move them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    /// Of the subset in the original mesh.
    pub attribute: u32,
    /// In rising order.
    pub bones: Vec<u32>,
}

/// What a face needs of its combination.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub attribute: u32,
    pub bones: FaceBones,
}

pub struct Packing {
    pub combinations: Vec<Combination>,
    /// The number of each face's combination.
    pub choices: Vec<u32>,
}

impl Combination {
    fn lacking(&self, bones: &[u32]) -> usize {
        bones.iter().filter(|bone| self.bones.binary_search(bone).is_err()).count()
    }
}

/// No face needs more than `capacity` bones.
pub fn pack(needs: &[Need], capacity: usize) -> Packing {
    let mut faces: Vec<usize> = (0..needs.len()).collect();
    faces.sort_unstable_by_key(|face| &needs[*face]);

    let mut combinations: Vec<Combination> = Vec::new();
    let mut choices = vec![0; needs.len()];
    for alike in faces.chunk_by(|one, other| needs[*one] == needs[*other]) {
        let Need { attribute, ref bones } = needs[alike[0]];
        let offers = combinations.iter().enumerate().rev().take(MAX_OFFERS);
        let best = offers
            .take_while(|(_, offer)| offer.attribute == attribute)
            .filter(|(_, offer)| offer.bones.len() + offer.lacking(bones) <= capacity)
            .min_by_key(|(_, offer)| offer.lacking(bones));
        let choice = best.map_or(combinations.len(), |(number, _)| number);
        if choice == combinations.len() {
            combinations.push(Combination { attribute, bones: Vec::new() });
        }

        let palette = &mut combinations[choice].bones;
        for bone in bones {
            if let Err(place) = palette.binary_search(bone) {
                palette.insert(place, *bone);
            }
        }
        for face in alike {
            choices[*face] = choice as u32;
        }
    }
    Packing { combinations, choices }
}
