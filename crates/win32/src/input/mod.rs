//! The keyboard and the mouse, and all else that SDL reports.
//!
//! [`pump`] empties SDL's queue and calls no procedure, so `GetAsyncKeyState` and DirectInput can use it at any time. It
//! brings the devices' states up to date, and leaves in the [`inbox`] what the message loop will deliver.

pub mod cursor;
pub mod devices;
pub mod inbox;
pub mod key_state;
mod keys;

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, POINT, TRUE};

use self::devices::Device;
use self::inbox::{Change, Input, Message};
use self::key_state::{AT_MESSAGE, KeyChange, NOW};
use self::keys::Key;
use crate::edge::pack;
use crate::sdl::{self, Event, KeyEvent};
use crate::window::{Window, placement};

struct Button {
    virtual_key: u32,
    /// Its flag in a mouse message.
    flag: u32,
    /// The messages for its release and its double click follow this one.
    press: u32,
    /// `XBUTTON1`, `XBUTTON2` or 0.
    extra: u32,
    direct_input: u32,
}

/// In SDL's order.
const BUTTONS: [Button; 5] = [
    Button { virtual_key: VK_LBUTTON, flag: MK_LBUTTON, press: WM_LBUTTONDOWN, extra: 0, direct_input: DIMOFS_BUTTON0 },
    Button { virtual_key: VK_MBUTTON, flag: MK_MBUTTON, press: WM_MBUTTONDOWN, extra: 0, direct_input: DIMOFS_BUTTON2 },
    Button { virtual_key: VK_RBUTTON, flag: MK_RBUTTON, press: WM_RBUTTONDOWN, extra: 0, direct_input: DIMOFS_BUTTON1 },
    Button {
        virtual_key: VK_XBUTTON1,
        flag: MK_XBUTTON1,
        press: WM_XBUTTONDOWN,
        extra: 1,
        direct_input: DIMOFS_BUTTON3,
    },
    Button {
        virtual_key: VK_XBUTTON2,
        flag: MK_XBUTTON2,
        press: WM_XBUTTONDOWN,
        extra: 2,
        direct_input: DIMOFS_BUTTON4,
    },
];

/// The keys that type a control character, for which SDL reports no text.
const CONTROL_KEYS: [(u32, char); 4] = [(VK_BACK, '\x08'), (VK_TAB, '\t'), (VK_RETURN, '\r'), (VK_ESCAPE, '\x1b')];

fn is_down(virtual_key: u32) -> bool {
    NOW.with(|keys| keys.is_down(virtual_key))
}

/// What a key types that SDL may not report.
fn control_character(virtual_key: u32) -> Option<char> {
    let letter = char::from_u32(virtual_key).filter(char::is_ascii_uppercase);
    match letter {
        Some(letter) if is_down(VK_CONTROL) && !is_down(VK_MENU) => Some(char::from(letter as u8 & 0x1f)),
        _ => CONTROL_KEYS.iter().find(|(key, _)| *key == virtual_key).map(|(_, character)| *character),
    }
}

fn key(window: Option<Window>, event: &KeyEvent) {
    let Some(key) = Key::of(event) else { return };
    let was_down = is_down(key.virtual_key);
    let change = KeyChange {
        virtual_key: key.virtual_key,
        is_down: event.is_down,
        locks: Some([(VK_CAPITAL, event.has_caps_lock), (VK_NUMLOCK, event.has_num_lock)]),
    };
    NOW.with(|keys| keys.apply(change));
    devices::press(Device::Keyboard, key.scan_code, event.is_down);
    let Some(window) = window else { return };

    let named = key.in_message();
    let has_alt = is_down(VK_MENU);
    let is_for_system = (has_alt || named == VK_MENU) && !is_down(VK_CONTROL) || named == VK_F10;
    let press = if is_for_system { WM_SYSKEYDOWN } else { WM_KEYDOWN };
    let facts = [
        (key.scan_code & 0x80 != 0, KF_EXTENDED),
        (has_alt, KF_ALTDOWN),
        (was_down || !event.is_down, KF_REPEAT),
        (!event.is_down, KF_UP),
    ];
    let flags: u32 = facts.iter().filter(|(holds, _)| *holds).map(|(_, flag)| flag).sum();
    let details = pack(1, (flags | key.scan_code & 0x7f) as i32);
    let message = Message::new(Some(window), press + u32::from(!event.is_down), named as usize, details as isize);
    let text = control_character(named).filter(|_| event.is_down).map(String::from).unwrap_or_default();
    inbox::add_input(Input { message, key: Some(change), text });
}

struct MouseMessage {
    number: u32,
    /// The high word of its `WPARAM`, whose low word has the keys that are down.
    detail: i32,
    position: POINT,
    key: Option<KeyChange>,
}

fn add_mouse_message(window: Option<Window>, MouseMessage { number, detail, position, key }: MouseMessage) {
    let Some(window) = window else { return };
    let buttons = BUTTONS.iter().map(|button| (button.virtual_key, button.flag));
    let keys = buttons.chain([(VK_SHIFT, MK_SHIFT), (VK_CONTROL, MK_CONTROL)]);
    let flags: u32 = keys.filter(|(key, _)| is_down(*key)).map(|(_, flag)| flag).sum();
    let message =
        Message::new(Some(window), number, pack(flags as i32, detail) as usize, pack(position.x, position.y) as isize);
    inbox::add_input(Input { message, key, text: String::new() });
}

fn motion(window: Option<Window>, position: POINT, distance: POINT) {
    devices::turn(DIMOFS_X, distance.x);
    devices::turn(DIMOFS_Y, distance.y);
    let Some(window) = window else { return };
    let origin = placement::current(window).position;
    let on_screen = POINT { x: origin.x + position.x, y: origin.y + position.y };
    // X11 also reports a `SetCursorPos` that moves nothing. A game that centres the pointer at each `WM_MOUSEMOVE` would
    // never find its queue empty, and so never draw.
    if on_screen == inbox::pointer() {
        return;
    }
    inbox::set_pointer(on_screen);
    add_mouse_message(Some(window), MouseMessage { number: WM_MOUSEMOVE, detail: 0, position, key: None });
}

fn click(window: Option<Window>, button: &Button, is_down: bool, clicks: u8, position: POINT) {
    let change = KeyChange { virtual_key: button.virtual_key, is_down, locks: None };
    NOW.with(|keys| keys.apply(change));
    devices::press(Device::Mouse, button.direct_input, is_down);
    let class_style = window.and_then(|window| window.with(|record| record.class.style)).unwrap_or(0);
    let number = match is_down {
        false => button.press + 1,
        true if clicks.is_multiple_of(2) && class_style & CS_DBLCLKS != 0 => button.press + 2,
        true => button.press,
    };
    add_mouse_message(window, MouseMessage { number, detail: button.extra as i32, position, key: Some(change) });
}

/// A wheel's message has the pointer's place on the screen, not in the window.
fn wheel(window: Option<Window>, notches: POINT) {
    let notch = WHEEL_DELTA as i32;
    devices::turn(DIMOFS_Z, notches.y * notch);
    for (number, count) in [(WM_MOUSEWHEEL, notches.y), (WM_MOUSEHWHEEL, notches.x)] {
        if count != 0 {
            add_mouse_message(
                window,
                MouseMessage { number, detail: count * notch, position: inbox::pointer(), key: None },
            );
        }
    }
}

fn ask_to_close(windows: impl IntoIterator<Item = Window>) {
    for window in windows {
        let message = Message::new(Some(window), WM_SYSCOMMAND, SC_CLOSE as usize, 0);
        inbox::add_input(Input { message, key: None, text: String::new() });
    }
}

/// Takes in all that has happened. On any thread but the windows' it does nothing.
pub fn pump() {
    let Some(sdl) = sdl::running().filter(|_| !sdl::is_on_other_thread()) else { return };
    let mut events = std::iter::from_fn(|| sdl.next_event()).peekable();
    while let Some((hwnd, event)) = events.next() {
        let window = Window::find(hwnd);
        match (event, window) {
            (Event::Key(event), _) => key(window, &event),
            (Event::Text(text), Some(window)) => inbox::add_text(window, &text),
            (Event::Motion { position, distance }, _) => {
                // When the pointer leaves a window, SDL first moves it to the edge. Windows tells of no such move.
                let is_leaving = matches!(events.peek(), Some((_, Event::PointerLeft)));
                motion(window.filter(|_| !is_leaving), position, distance);
            }
            (Event::Button { number: number @ 1..=5, is_down, clicks, position }, _) => {
                click(window, &BUTTONS[usize::from(number) - 1], is_down, clicks, position);
            }
            (Event::Wheel { notches }, _) => wheel(window, notches),
            (Event::Placed, Some(window)) => inbox::add_change(Change::Placed(window)),
            (Event::Exposed, Some(window)) => crate::window::paint::set_needs_paint(window, true),
            (Event::FocusChanged, _) => inbox::add_change(Change::Focus),
            (Event::Close, _) => ask_to_close(window),
            (Event::Quit, _) => ask_to_close(Window::all()),
            _ => {}
        }
    }
}

exports!(
    fn GetKeyState(key: i32) -> i16 {
        Ok(AT_MESSAGE.with(|keys| keys.state(key.cast_unsigned())).cast_signed().into())
    }

    fn GetKeyboardState(states: *mut u8) -> BOOL {
        let all: Vec<u8> = AT_MESSAGE.with(|keys| (0..256).map(|key| keys.state(key)).collect());
        unsafe { args::copy_out(&all, args::required("lpKeyState", states)?) };
        Ok(TRUE)
    }

    fn GetAsyncKeyState(key: i32) -> i16 {
        pump();
        let key = key.cast_unsigned();
        Ok(NOW.with(|keys| if keys.is_down(key) { i16::MIN } else { 0 } | i16::from(keys.take_press(key))))
    }

    fn GetCursorPos(position: *mut POINT) -> BOOL {
        pump();
        unsafe { args::write("lpPoint", position, cursor::position) }?;
        Ok(TRUE)
    }
);
