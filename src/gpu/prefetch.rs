//! Claims the memory that recording will soon write to.
//!
//! A batch's lists were last read by the encoder, so their cache lines belong to another core. Each line that is first
//! written would wait for that core, and the device's lock makes the next call wait for the write.
#![allow(unsafe_code)]

const LINE_BYTES: usize = 64;

/// Call after appending `appended_bytes` to `list`. It claims as much again, `distance` bytes further on.
#[inline(always)]
pub fn claim_ahead<T>(list: &[T], appended_bytes: usize, distance: usize) {
    let end = list.as_ptr_range().end.cast::<u8>();
    let mut offset = 0;
    while offset < appended_bytes.min(distance) {
        claim(end.wrapping_add(distance - offset));
        offset += LINE_BYTES;
    }
}

#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), expect(unused_variables))]
fn claim(address: *const u8) {
    // SAFETY: both instructions only hint, and never fault, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::asm!("prefetchw [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pstl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}
