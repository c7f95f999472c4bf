//! Which card the adapter says it is.
//!
//! Games look the vendor and device numbers up in a table to choose their quality settings, and give an unknown card
//! the lowest, or refuse to start. Their tables know three vendors. So any other GPU, and one whose backend tells no
//! number, passes for a well-known card. The description stays the real one, and the environment overrides all three.

use std::ffi::c_char;

use super::Direct3D;
use crate::error::warn_once;
use crate::sys::*;

/// PCI numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Card {
    vendor: u32,
    device: u32,
}

/// The card that stands in for each vendor that games know, after the word that marks the vendor in an adapter's name.
/// The first also stands in for all others: games use AMD's extensions only with its number, and those work here.
const STAND_INS: [(&str, Card); 3] = [
    // Radeon RX 580
    ("amd", Card { vendor: 0x1002, device: 0x67df }),
    // GeForce GTX 1060
    ("nvidia", Card { vendor: 0x10de, device: 0x1c03 }),
    // UHD Graphics 630
    ("intel", Card { vendor: 0x8086, device: 0x3e92 }),
];

/// Games refuse drivers that look older than the ones they know.
const DRIVER_VERSION: i64 = 32 << 48;

fn stand_in_of(vendor: u32) -> Option<Card> {
    STAND_INS.into_iter().map(|(_, card)| card).find(|card| card.vendor == vendor)
}

/// The card that games should see for a real one.
fn known_card(real: Card, name: &str) -> Card {
    if let Some(stand_in) = stand_in_of(real.vendor) {
        return if real.device == 0 { stand_in } else { real };
    }
    let name = name.to_lowercase();
    let (_, card) = STAND_INS.into_iter().find(|(word, _)| name.contains(word)).unwrap_or(STAND_INS[0]);
    card
}

/// Another vendor brings a device of its own, unless that is given too.
fn overridden(card: Card, vendor: Option<u32>, device: Option<u32>) -> Card {
    let card = match vendor {
        Some(vendor) if vendor != card.vendor => stand_in_of(vendor).unwrap_or(Card { vendor, ..card }),
        _ => card,
    };
    Card { device: device.unwrap_or(card.device), ..card }
}

fn hexadecimal_variable(name: &str) -> Option<u32> {
    let text = std::env::var(name).ok()?.to_lowercase();
    let number = u32::from_str_radix(text.trim_start_matches("0x"), 16).ok();
    if number.is_none() {
        warn_once!("{name}={text} is not a hexadecimal number, and is ignored");
    }
    number
}

/// As much of `text` as fits, ended by a zero.
fn c_text<const LENGTH: usize>(text: &str) -> [c_char; LENGTH] {
    let bytes = &text.as_bytes()[..text.floor_char_boundary(LENGTH - 1)];
    std::array::from_fn(|index| bytes.get(index).map_or(0, |byte| *byte as c_char))
}

impl Direct3D {
    pub fn identifier(&self) -> D3DADAPTER_IDENTIFIER9 {
        let real = Card { vendor: self.gpu.vendor_id(), device: self.gpu.device_id() };
        let vendor = hexadecimal_variable("D3D9_WGPU_VENDOR_ID");
        let device = hexadecimal_variable("D3D9_WGPU_DEVICE_ID");
        let card = overridden(known_card(real, self.gpu.name()), vendor, device);
        let description = std::env::var("D3D9_WGPU_DESCRIPTION").unwrap_or_else(|_| self.gpu.name().to_owned());
        D3DADAPTER_IDENTIFIER9 {
            Driver: c_text("d3d9-wgpu"),
            Description: c_text(&description),
            DeviceName: c_text(r"\\.\DISPLAY1"),
            DriverVersion: LARGE_INTEGER { QuadPart: DRIVER_VERSION },
            VendorId: card.vendor,
            DeviceId: card.device,
            SubSysId: 0,
            Revision: 0,
            // Games compare this with the last run's to notice new hardware, so it follows the real card.
            DeviceIdentifier: GUID {
                Data1: real.device,
                Data2: real.vendor as u16,
                Data3: self.gpu.backend_id(),
                Data4: *b"d3d9wgpu",
            },
            WHQLLevel: 0,
        }
    }

    pub fn luid(&self) -> LUID {
        LUID { LowPart: self.gpu.device_id(), HighPart: self.gpu.vendor_id().cast_signed() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AMD: Card = STAND_INS[0].1;
    const NVIDIA: Card = STAND_INS[1].1;
    const INTEL: Card = STAND_INS[2].1;

    #[test]
    fn only_a_card_that_games_cannot_look_up_passes_for_another() {
        let real = Card { vendor: 0x10de, device: 0x2684 };
        assert_eq!(known_card(real, "NVIDIA GeForce RTX 4090"), real);
        assert_eq!(known_card(Card { device: 0, ..real }, "NV192"), NVIDIA);
        assert_eq!(known_card(Card { vendor: 0, device: 0 }, "Intel(R) Iris(TM) Plus Graphics"), INTEL);
        assert_eq!(known_card(Card { vendor: 0, device: 0 }, "Apple M2"), AMD);
        assert_eq!(known_card(Card { vendor: 0x5143, device: 0x4305 }, "Adreno (TM) 740"), AMD);
    }

    #[test]
    fn an_overridden_vendor_brings_one_of_its_devices() {
        let real = Card { vendor: 0x1002, device: 0x73bf };
        assert_eq!(overridden(real, None, None), real);
        assert_eq!(overridden(real, Some(0x1002), None), real);
        assert_eq!(overridden(real, Some(0x10de), None), NVIDIA);
        assert_eq!(overridden(real, Some(0x10de), Some(7)), Card { device: 7, ..NVIDIA });
    }
}
