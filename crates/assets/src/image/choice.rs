//! Which format stands in for one that a device lacks, or that has to gain an alpha channel.
//!
//! The best one has every channel and the same kind of number, loses the fewest bits, and then wastes the fewest.

use d3d9_wgpu_data::format::packed::Number;
use d3d9_wgpu_data::format::{FORMATS, Format, Layout, Uses};

use super::coding::Coding;
use super::{ALPHA, RED};

/// What a stand-in costs. The fields are in the order of their weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    missing_channels: usize,
    changes_number: bool,
    lost_bits: u32,
    bytes: u32,
    spare_bits: u32,
}

/// What a format holds. A depth format has its depth in red's place and its stencil in green's.
#[derive(Clone, Copy)]
struct Content {
    bits: [u32; 4],
    number: Number,
    is_luminance: bool,
    is_depth: bool,
}

impl Content {
    fn of(format: &Format) -> Option<Self> {
        if let Layout::Depth { bits, stencil } = format.layout {
            let bits = [bits, u32::from(stencil), 0, 0];
            return Some(Self { bits, number: Number::Unorm, is_luminance: false, is_depth: true });
        }
        let coding = Coding::find(format)?;
        let number = coding.numbers()[RED];
        Some(Self { bits: coding.bits(), number, is_luminance: coding.is_luminance(), is_depth: false })
    }

    fn cost_in(self, format: &Format) -> Option<Cost> {
        let offer = Self::of(format)?;
        let is_plain =
            matches!(format.layout, Layout::Packed(_) | Layout::Depth { .. }) && !format.uses.contains(Uses::LOCKABLE);
        if !is_plain || offer.is_depth != self.is_depth || offer.is_luminance && !self.is_luminance {
            return None;
        }
        let pairs = || self.bits.into_iter().zip(offer.bits);
        Some(Cost {
            missing_channels: pairs().filter(|&(wanted, offered)| wanted > 0 && offered == 0).count(),
            changes_number: offer.number != self.number,
            lost_bits: pairs().map(|(wanted, offered)| wanted.saturating_sub(offered)).sum(),
            bytes: format.block_bytes,
            spare_bits: pairs().map(|(wanted, offered)| offered.saturating_sub(wanted)).sum(),
        })
    }

    fn best_of(self, offers: impl Iterator<Item = &'static Format>) -> Option<&'static Format> {
        offers.filter(|offer| self.cost_in(offer).is_some()).min_by_key(|offer| self.cost_in(offer))
    }
}

/// The offer that is `format`, or else the best stand-in for it.
pub fn nearest(format: &Format, offers: impl Iterator<Item = &'static Format> + Clone) -> Option<&'static Format> {
    offers.clone().find(|offer| *offer == format).or_else(|| Content::of(format)?.best_of(offers))
}

/// The format itself if it has alpha or is a bump map, and otherwise the nearest that has.
pub fn with_alpha(format: &'static Format) -> &'static Format {
    let lacks_alpha = |content: &Content| content.bits[ALPHA] == 0 && content.number != Number::Snorm;
    let Some(mut content) = Content::of(format).filter(lacks_alpha) else { return format };
    content.bits[ALPHA] = 1;
    content.best_of(FORMATS.iter()).unwrap_or(format)
}
