//! The positions at which a playing set passes its callback keys.

use super::{Key, Playback, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// Whether `position` comes before `other` on the way.
    pub fn is_before(self, position: f64, other: f64) -> bool {
        match self {
            Self::Forward => position < other,
            Self::Backward => position > other,
        }
    }
}

/// The callbacks of one cycle.
pub struct Schedule {
    /// The position within the cycle, and the key's word, in the order of their positions.
    stops: Vec<(f64, usize)>,
    /// The length of a cycle, unless the set plays once.
    cycle: Option<f64>,
}

impl Schedule {
    pub(super) fn new(keys: &[Key<usize>], timing: Timing, period: f64) -> Self {
        let mut stops: Vec<_> =
            keys.iter().map(|key| (f64::from(key.time) / timing.ticks_per_second, key.value)).collect();
        stops.retain(|(position, _)| (0.0..=period).contains(position));
        if timing.playback == Playback::PingPong {
            // A key at either end is passed once, as the set turns round.
            let inner = stops.iter().filter(|(position, _)| 0.0 < *position && *position < period);
            let on_the_way_back: Vec<_> = inner.map(|&(position, word)| (2.0 * period - position, word)).collect();
            stops.extend(on_the_way_back);
        }
        stops.sort_by(|left, right| left.0.total_cmp(&right.0));
        let cycle = match timing.playback {
            Playback::Loop => Some(period),
            Playback::Once => None,
            Playback::PingPong => Some(2.0 * period),
        };
        Self { stops, cycle }
    }

    /// Each callback's position and word, in the order that they are met from `start` on, which is included.
    pub fn from(&self, start: f64, direction: Direction) -> impl Iterator<Item = (f64, usize)> {
        let step = if direction == Direction::Forward { 1.0 } else { -1.0 };
        // A key at the very end of the cycle before may lie at `start` too.
        let first_cycle = self.cycle.map_or(0.0, |cycle| (start / cycle).floor() - step);
        let next_cycle = move |number: &f64| {
            // Far enough out, a double cannot tell one cycle from the next.
            let next = number + step;
            (self.cycle.is_some() && next.is_finite() && next != *number).then_some(next)
        };
        let cycles = std::iter::successors((!self.stops.is_empty()).then_some(first_cycle), next_cycle);
        let stops_of = move |number: f64| {
            (0..self.stops.len()).map(move |index| {
                let index = if direction == Direction::Forward { index } else { self.stops.len() - 1 - index };
                let (position, word) = self.stops[index];
                (self.cycle.map_or(position, |cycle| number * cycle + position), word)
            })
        };
        cycles.flat_map(stops_of).filter(move |&(position, _)| !direction.is_before(position, start))
    }
}
