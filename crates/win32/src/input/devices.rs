//! The keyboard and the mouse as DirectInput sees them: a state, and the latest changes to it.
//!
//! A key, button or axis is named by its offset in the device's state. Each of the program's device objects remembers how
//! far it has read, so that there is only one record to keep.

use std::collections::VecDeque;

use d3d9_wgpu_sys::win32::DIDEVICEOBJECTDATA;

use crate::edge::Global;
use crate::process::clock;

/// How many changes are kept, and so the most that a device's buffer can hold.
const MAX_CHANGES: usize = 8192;
const PRESSED: u8 = 0x80;

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keyboard,
    Mouse,
}

pub struct Record {
    /// By offset.
    pub keys: [u8; 256],
    /// By offset, so the first twelve are the axes' and unused.
    pub buttons: [u8; 20],
    /// How far the mouse has gone in x and y, and its wheel has turned.
    pub axes: [i32; 3],
    /// The number of the latest change.
    pub sequence: u32,
    changes: VecDeque<(Device, DIDEVICEOBJECTDATA)>,
}

pub static RECORD: Global<Record> =
    Global::new(Record { keys: [0; 256], buttons: [0; 20], axes: [0; 3], sequence: 0, changes: VecDeque::new() });

impl Record {
    fn add(&mut self, device: Device, offset: u32, value: u32) {
        if self.changes.len() == MAX_CHANGES {
            self.changes.pop_front();
        }
        self.sequence = self.sequence.wrapping_add(1);
        let change = DIDEVICEOBJECTDATA {
            dwOfs: offset,
            dwData: value,
            dwTimeStamp: clock::milliseconds(),
            dwSequence: self.sequence,
            uAppData: usize::MAX,
        };
        self.changes.push_back((device, change));
    }

    /// A device's changes after the one with this number.
    pub fn changes_since(&self, device: Device, sequence: u32) -> impl Iterator<Item = DIDEVICEOBJECTDATA> {
        let count = self.sequence.wrapping_sub(sequence) as usize;
        let latest = self.changes.range(self.changes.len().saturating_sub(count)..);
        latest.filter(move |(changed, _)| *changed == device).map(|(_, change)| *change)
    }
}

/// A key that repeats makes no change.
pub fn press(device: Device, offset: u32, is_down: bool) {
    let value = if is_down { PRESSED } else { 0 };
    RECORD.with(|record| {
        let states: &mut [u8] = if device == Device::Keyboard { &mut record.keys } else { &mut record.buttons };
        if std::mem::replace(&mut states[offset as usize], value) != value {
            record.add(device, offset, value.into());
        }
    });
}

/// Moves one of the mouse's axes.
pub fn turn(offset: u32, distance: i32) {
    if distance == 0 {
        return;
    }
    RECORD.with(|record| {
        let axis = &mut record.axes[offset as usize / 4];
        *axis = axis.wrapping_add(distance);
        record.add(Device::Mouse, offset, distance.cast_unsigned());
    });
}
