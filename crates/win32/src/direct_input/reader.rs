//! The rules of one DirectInput device object.
//!
//! A program gives the object a data format, acquires it, and then reads either the present state or the changes since it
//! last read. One that is for the foreground is lost whenever its window is not active, and has to be acquired again.

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{E_INVALIDARG, HRESULT, S_FALSE, S_OK};

use crate::input::devices::{Device, RECORD};
use crate::input::pump;
use crate::sdl;
use crate::window::{Window, focus};

pub struct Reader {
    device: Device,
    /// The size of the state in the data format, or 0 before there is one.
    state_size: usize,
    /// The window that has to be active, if any.
    foreground: Option<Window>,
    is_exclusive: bool,
    is_acquired: bool,
    buffer_size: u32,
    has_absolute_axes: bool,
    axes_at_last_read: [i32; 3],
    /// The number of the last change that has been read.
    sequence: u32,
}

/// What one call takes from the buffer.
pub struct Changes {
    pub items: Vec<DIDEVICEOBJECTDATA>,
    pub has_overflowed: bool,
}

pub fn bad_argument(reason: impl std::fmt::Display) -> Error {
    Error::new(E_INVALIDARG, reason)
}

impl Reader {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            state_size: 0,
            foreground: None,
            is_exclusive: false,
            is_acquired: false,
            buffer_size: 0,
            has_absolute_axes: false,
            axes_at_last_read: [0; 3],
            sequence: 0,
        }
    }

    pub fn capabilities(&self) -> DIDEVCAPS {
        let common = DIDEVCAPS { dwSize: size_of::<DIDEVCAPS>() as u32, dwFlags: DIDC_ATTACHED, ..Default::default() };
        match self.device {
            Device::Keyboard => DIDEVCAPS { dwDevType: DI8DEVTYPE_KEYBOARD, dwButtons: 128, ..common },
            Device::Mouse => DIDEVCAPS { dwDevType: DI8DEVTYPE_MOUSE, dwAxes: 3, dwButtons: 5, ..common },
        }
    }

    fn check_released(&self) -> Result {
        if self.is_acquired { Err(Error::new(DIERR_ACQUIRED, "the device is acquired")) } else { Ok(()) }
    }

    pub fn set_format(&mut self, state_size: usize) -> Result {
        self.check_released()?;
        let sizes: &[usize] = match self.device {
            Device::Keyboard => &[256],
            Device::Mouse => &[size_of::<DIMOUSESTATE>(), size_of::<DIMOUSESTATE2>()],
        };
        if !sizes.contains(&state_size) {
            return Err(bad_argument("the format is not this device's"));
        }
        self.state_size = state_size;
        Ok(())
    }

    pub fn set_cooperation(&mut self, window: Option<Window>, flags: u32) -> Result {
        self.check_released()?;
        let has_one_of = |pair: u32| (flags & pair).count_ones() == 1;
        if !has_one_of(DISCL_EXCLUSIVE | DISCL_NONEXCLUSIVE) || !has_one_of(DISCL_FOREGROUND | DISCL_BACKGROUND) {
            return Err(bad_argument(
                "dwFlags needs one of EXCLUSIVE and NONEXCLUSIVE, and of FOREGROUND and BACKGROUND",
            ));
        }
        let is_for_foreground = flags & DISCL_FOREGROUND != 0;
        if is_for_foreground && window.is_none() {
            return Err(bad_argument("DISCL_FOREGROUND needs a window"));
        }
        self.foreground = window.filter(|_| is_for_foreground);
        self.is_exclusive = flags & DISCL_EXCLUSIVE != 0;
        Ok(())
    }

    pub fn property(&self, property: u32) -> Result<u32> {
        match property {
            DIPROP_BUFFERSIZE => Ok(self.buffer_size),
            DIPROP_AXISMODE => Ok(if self.has_absolute_axes { DIPROPAXISMODE_ABS } else { DIPROPAXISMODE_REL }),
            _ => Err(bad_argument(format_args!("there is no property {property}"))),
        }
    }

    pub fn set_property(&mut self, property: u32, value: u32) -> Result {
        self.check_released()?;
        self.property(property)?;
        match property {
            DIPROP_BUFFERSIZE => self.buffer_size = value,
            _ => self.has_absolute_axes = value == DIPROPAXISMODE_ABS,
        }
        Ok(())
    }

    fn is_in_background(&self) -> bool {
        self.foreground.is_some() && focus::active() != self.foreground
    }

    /// An exclusive mouse has no pointer, and so never meets the screen's edge.
    fn set_acquired(&mut self, is_acquired: bool) -> HRESULT {
        if std::mem::replace(&mut self.is_acquired, is_acquired) == is_acquired {
            return S_FALSE;
        }
        if let Some(sdl) = sdl::running().filter(|_| self.device == Device::Mouse && self.is_exclusive) {
            (sdl.set_relative_mouse)(is_acquired.into());
        }
        pump();
        RECORD.with(|record| {
            self.sequence = record.sequence;
            self.axes_at_last_read = record.axes;
        });
        S_OK
    }

    pub fn acquire(&mut self) -> Result<HRESULT> {
        if self.state_size == 0 {
            return Err(bad_argument("the device has no data format"));
        }
        if self.is_in_background() {
            return Err(Error::new(
                DIERR_OTHERAPPHASPRIO,
                "the device is for the foreground, and its window is not active",
            ));
        }
        Ok(self.set_acquired(true))
    }

    pub fn unacquire(&mut self) -> HRESULT {
        self.set_acquired(false)
    }

    /// Takes in the latest input, if the device may still be read.
    pub fn poll(&mut self) -> Result {
        if !self.is_acquired {
            return Err(Error::new(DIERR_NOTACQUIRED, "the device is not acquired"));
        }
        if self.is_in_background() {
            self.unacquire();
            return Err(Error::new(DIERR_INPUTLOST, "the device's window is no longer active"));
        }
        pump();
        Ok(())
    }

    pub fn state(&mut self, size: usize) -> Result<Vec<u8>> {
        self.poll()?;
        if size != self.state_size {
            return Err(bad_argument(format_args!("cbData is {size}, and the data format has {}", self.state_size)));
        }
        Ok(RECORD.with(|record| {
            if self.device == Device::Keyboard {
                return record.keys.to_vec();
            }
            let start = if self.has_absolute_axes { [0; 3] } else { self.axes_at_last_read };
            self.axes_at_last_read = record.axes;
            let axes = record.axes.iter().zip(start).flat_map(|(now, start)| now.wrapping_sub(start).to_ne_bytes());
            axes.chain(record.buttons[DIMOFS_BUTTON0 as usize..size].iter().copied()).collect()
        }))
    }

    /// At most `count` changes, oldest first. A full buffer loses the newest.
    pub fn changes(&mut self, count: usize, removes: bool) -> Result<Changes> {
        self.poll()?;
        if self.buffer_size == 0 {
            return Err(Error::new(DIERR_NOTBUFFERED, "DIPROP_BUFFERSIZE has not been set"));
        }
        Ok(RECORD.with(|record| {
            let mut items: Vec<_> = record.changes_since(self.device, self.sequence).collect();
            let has_overflowed = items.len() > self.buffer_size as usize;
            items.truncate(self.buffer_size as usize);
            if removes {
                let first_left = items.get(count);
                self.sequence = first_left.map_or(record.sequence, |item| item.dwSequence.wrapping_sub(1));
            }
            items.truncate(count);
            Changes { items, has_overflowed }
        }))
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.unacquire();
    }
}
