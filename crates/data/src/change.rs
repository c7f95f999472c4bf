//! Each layer skips the work for a value that has not changed.

/// Stores `value`, and says whether it differs from what was there.
#[inline]
pub fn update<T: PartialEq>(place: &mut T, value: T) -> bool {
    let changed = *place != value;
    if changed {
        *place = value;
    }
    changed
}
