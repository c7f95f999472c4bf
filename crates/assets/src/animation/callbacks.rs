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

/// The positions that a track has played through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub track: usize,
    pub from: f64,
    pub to: f64,
}

impl Span {
    pub fn direction(self) -> Direction {
        if self.to < self.from { Direction::Backward } else { Direction::Forward }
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

    /// Each callback's position and word, in the order that they are met from `start` on.
    ///
    /// One at `start` is included, unless it ends the loop before: a set that starts to play has not just finished.
    pub fn from(&self, start: f64, direction: Direction) -> impl Iterator<Item = (f64, usize)> {
        self.stops_from(start, direction).map(|stop| (stop.position, stop.word))
    }

    /// The words of the callbacks that a track passes. Spans that follow each other give each callback once.
    pub fn passed(&self, span: Span) -> impl Iterator<Item = usize> {
        let direction = span.direction();
        let is_passed = move |stop: &Stop| {
            direction.is_before(stop.position, span.to) || stop.is_met_on_arrival && stop.position == span.to
        };
        self.stops_from(span.from, direction).take_while(is_passed).map(|stop| stop.word)
    }

    fn stops_from(&self, start: f64, direction: Direction) -> impl Iterator<Item = Stop> {
        let is_forward = direction == Direction::Forward;
        let step = if is_forward { 1.0 } else { -1.0 };
        // The division may round either way, so the search starts a cycle early.
        let first_cycle = self.cycle.map_or(0.0, |cycle| (start / cycle).floor() - step);
        let next_cycle = move |number: &f64| {
            // Far enough out, a double cannot tell one cycle from the next.
            let next = number + step;
            (self.cycle.is_some() && next.is_finite() && next != *number).then_some(next)
        };
        let cycles = std::iter::successors((!self.stops.is_empty()).then_some(first_cycle), next_cycle);
        let stops_of = move |number: f64| {
            (0..self.stops.len()).map(move |index| {
                let (offset, word) = self.stops[if is_forward { index } else { self.stops.len() - 1 - index }];
                let position = self.cycle.map_or(offset, |cycle| number * cycle + offset);
                Stop { position, word, is_met_on_arrival: is_forward && Some(offset) == self.cycle }
            })
        };
        let is_ahead = move |stop: &Stop| {
            direction.is_before(start, stop.position) || stop.position == start && !stop.is_met_on_arrival
        };
        cycles.flat_map(stops_of).filter(is_ahead)
    }
}

struct Stop {
    position: f64,
    word: usize,
    /// Any other is met as the track leaves its position.
    is_met_on_arrival: bool,
}
