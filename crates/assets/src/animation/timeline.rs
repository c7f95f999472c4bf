//! A controller's clock: its tracks, and the events that change them.
//!
//! An event either sets something at once, or is a *ramp* that takes a speed, a weight or the priority blend from
//! whatever it is at the start to a new value. A track's position is the integral of its speed, so it comes out the
//! same however time is cut into steps. An event that is keyed for the past takes effect as if it had been on time.

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

use super::{Priority, Span};

const MAX_TRACKS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Track {
    pub priority: Priority,
    pub weight: f32,
    pub speed: f32,
    pub position: f64,
    /// A track that is not stands still, and has no effect.
    pub is_enabled: bool,
}

/// What a ramp can change. A number is a track's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Speed(usize),
    Weight(usize),
    PriorityBlend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    Linear,
    EaseInEaseOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Ramp { variable: Variable, value: f32, duration: f64, transition: Transition },
    Position { track: usize, position: f64 },
    Enable { track: usize, is_enabled: bool },
}

impl Change {
    /// The priority blend has none.
    pub fn track(&self) -> Option<usize> {
        match *self {
            Self::Ramp { variable: Variable::PriorityBlend, .. } => None,
            Self::Ramp { variable: Variable::Speed(track) | Variable::Weight(track), .. }
            | Self::Position { track, .. }
            | Self::Enable { track, .. } => Some(track),
        }
    }
}

/// It is never 0.
pub type Handle = u32;

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub handle: Handle,
    pub start: f64,
    pub change: Change,
    /// The value that a ramp set out from, once it is running.
    origin: Option<f32>,
}

impl Event {
    fn variable(&self) -> Option<Variable> {
        match self.change {
            Change::Ramp { variable, .. } => Some(variable),
            _ => None,
        }
    }

    fn end(&self) -> f64 {
        match self.change {
            Change::Ramp { duration, .. } => self.start + duration.max(0.0),
            _ => self.start,
        }
    }

    fn is_running(&self, variable: Variable) -> bool {
        self.origin.is_some() && self.variable() == Some(variable)
    }

    /// A running ramp's value at a time, and the integral of that from its start.
    fn progress(&self, time: f64) -> Option<Progress> {
        let Change::Ramp { value, transition, .. } = self.change else { return None };
        let origin = f64::from(self.origin?);
        let duration = self.end() - self.start;
        let part = if time >= self.end() { 1.0 } else { ((time - self.start) / duration).max(0.0) };
        let (share, share_integral) = match transition {
            Transition::Linear => (part, part * part / 2.0),
            Transition::EaseInEaseOut => (part * part * (3.0 - 2.0 * part), part.powi(3) * (1.0 - part / 2.0)),
        };
        let rise = f64::from(value) - origin;
        let time_at_full = share_integral * duration + (time - self.end()).max(0.0);
        Some(Progress {
            value: (origin + rise * share) as f32,
            integral: origin * (time - self.start) + rise * time_at_full,
        })
    }
}

struct Progress {
    value: f32,
    integral: f64,
}

#[derive(Clone)]
pub struct Timeline {
    time: f64,
    tracks: Vec<Track>,
    priority_blend: f32,
    /// Those that are running or still to come, in the order of their starts.
    events: Vec<Event>,
    max_events: usize,
    last_handle: Handle,
}

impl Timeline {
    pub fn new(track_count: usize, max_events: usize) -> Result<Self> {
        let empty =
            Self { time: 0.0, tracks: Vec::new(), priority_blend: 0.0, events: Vec::new(), max_events, last_handle: 0 };
        empty.resized(track_count, max_events)
    }

    /// A copy, without the tracks and events that it has no room for.
    pub fn resized(&self, track_count: usize, max_events: usize) -> Result<Self> {
        if track_count > MAX_TRACKS {
            return Err(invalid!("{track_count} tracks are more than the limit of {MAX_TRACKS}"));
        }
        let mut copy = Self { max_events, ..self.clone() };
        copy.tracks.resize(track_count, Track::default());
        copy.events.retain(|event| event.change.track().is_none_or(|track| track < track_count));
        copy.events.truncate(max_events);
        Ok(copy)
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub fn priority_blend(&self) -> f32 {
        self.priority_blend
    }

    pub fn max_events(&self) -> usize {
        self.max_events
    }

    pub fn track(&self, index: usize) -> Result<&Track> {
        let count = self.tracks.len();
        self.tracks.get(index).ok_or_else(|| invalid!("track {index} is not among the controller's {count}"))
    }

    pub fn track_mut(&mut self, index: usize) -> Result<&mut Track> {
        self.track(index)?;
        Ok(&mut self.tracks[index])
    }

    fn variable(&mut self, variable: Variable) -> Result<&mut f32> {
        Ok(match variable {
            Variable::Speed(track) => &mut self.track_mut(track)?.speed,
            Variable::Weight(track) => &mut self.track_mut(track)?.weight,
            Variable::PriorityBlend => &mut self.priority_blend,
        })
    }

    /// Sets a value now, which ends the ramp that was changing it.
    pub fn set(&mut self, variable: Variable, value: f32) -> Result {
        *self.variable(variable)? = value;
        self.events.retain(|event| !event.is_running(variable));
        Ok(())
    }

    /// Adds an event. A ramp replaces any ramp of its variable that would be under way when it starts.
    pub fn key(&mut self, start: f64, change: Change) -> Result<Handle> {
        if let Some(track) = change.track() {
            self.track(track)?;
        }
        let event = Event { handle: self.last_handle.checked_add(1).unwrap_or(1), start, change, origin: None };
        if start.is_nan() {
            return Err(invalid!("the event's start is not a number"));
        }
        if event.variable().is_some() {
            self.events.retain(|old| old.variable() != event.variable() || !(old.start..old.end()).contains(&start));
        }
        if self.events.len() >= self.max_events {
            return Err(invalid!("the controller already has its {} events", self.max_events));
        }
        self.last_handle = event.handle;
        self.events.insert(self.events.partition_point(|other| other.start <= start), event);
        Ok(event.handle)
    }

    pub fn event(&self, handle: Handle) -> Option<&Event> {
        self.events.iter().find(|event| event.handle == handle)
    }

    pub fn unkey(&mut self, is_unwanted: impl Fn(&Event) -> bool) {
        self.events.retain(|event| !is_unwanted(event));
    }

    /// The ramp that is changing a variable.
    pub fn running(&self, variable: Variable) -> Option<&Event> {
        self.events.iter().find(|event| event.is_running(variable))
    }

    /// The events of a track, or of the priority blend, that have not started.
    pub fn upcoming(&self, track: Option<usize>) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.origin.is_none() && event.change.track() == track)
    }

    /// Makes the present time 0. The events stay as far away as they were.
    pub fn reset_time(&mut self) {
        for event in &mut self.events {
            event.start -= self.time;
        }
        self.time = 0.0;
    }

    /// Lets time pass, and gives what each track has played through. A keyed position starts a new span.
    pub fn advance(&mut self, seconds: f64) -> Result<Vec<Span>> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            return Err(invalid!("time cannot advance by {seconds} seconds"));
        }
        let old_time = self.time;
        let new_time = old_time + seconds;
        let mut spans = Vec::new();
        let mut span_starts: Vec<f64> = self.tracks.iter().map(|track| track.position).collect();

        while let Some(index) = self.events.iter().position(|event| event.origin.is_none() && event.start <= new_time) {
            let event = self.events[index];
            self.move_to(event.start)?;
            match event.change {
                Change::Ramp { variable, .. } => {
                    self.events[index].origin = Some(*self.variable(variable)?);
                    self.events.retain(|other| other.handle == event.handle || !other.is_running(variable));
                }
                Change::Enable { track, is_enabled } => {
                    self.tracks[track].is_enabled = is_enabled;
                    self.events.remove(index);
                }
                Change::Position { track, position } => {
                    if event.start > old_time {
                        spans.push(Span { track, from: span_starts[track], to: self.tracks[track].position });
                    }
                    span_starts[track] = position;
                    self.tracks[track].position = position;
                    self.events.remove(index);
                }
            }
        }
        self.move_to(new_time)?;
        self.events.retain(|event| event.origin.is_none() || event.end() > new_time);

        let last_spans = self.tracks.iter().zip(span_starts).enumerate();
        spans.extend(last_spans.map(|(track, (state, from))| Span { track, from, to: state.position }));
        spans.retain(|span| span.from != span.to);
        Ok(spans)
    }

    /// Moves the clock, forward or back, over a stretch in which no event starts.
    fn move_to(&mut self, time: f64) -> Result {
        for index in 0..self.tracks.len() {
            let ramp = self.running(Variable::Speed(index));
            let ramped = ramp.and_then(|ramp| Some(ramp.progress(time)?.integral - ramp.progress(self.time)?.integral));
            let track = &mut self.tracks[index];
            if track.is_enabled {
                track.position += ramped.unwrap_or(f64::from(track.speed) * (time - self.time));
            }
        }
        for index in 0..self.events.len() {
            let event = self.events[index];
            if let (Some(variable), Some(progress)) = (event.variable(), event.progress(time)) {
                *self.variable(variable)? = progress.value;
            }
        }
        self.time = time;
        Ok(())
    }
}
