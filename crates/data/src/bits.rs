//! Direct3D names sets of streams, samplers and components by bit masks.

/// The positions of the bits that are set, lowest first.
#[inline]
pub fn bits(mask: u32) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|rest| *rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
