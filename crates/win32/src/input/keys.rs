//! The names of a key.
//!
//! SDL names a key's place by its USB usage, and DirectInput by its scan code. A message names its meaning, as a virtual
//! key: on a French keyboard the key at `DIK_Q` is `'A'`.

use d3d9_wgpu_sys::win32::*;

use crate::sdl::KeyEvent;

/// A usage, its scan code, and its virtual key on an American keyboard.
const PLACES: &[(i32, u32, u32)] = &[
    (4, DIK_A, 'A' as u32),
    (5, DIK_B, 'B' as u32),
    (6, DIK_C, 'C' as u32),
    (7, DIK_D, 'D' as u32),
    (8, DIK_E, 'E' as u32),
    (9, DIK_F, 'F' as u32),
    (10, DIK_G, 'G' as u32),
    (11, DIK_H, 'H' as u32),
    (12, DIK_I, 'I' as u32),
    (13, DIK_J, 'J' as u32),
    (14, DIK_K, 'K' as u32),
    (15, DIK_L, 'L' as u32),
    (16, DIK_M, 'M' as u32),
    (17, DIK_N, 'N' as u32),
    (18, DIK_O, 'O' as u32),
    (19, DIK_P, 'P' as u32),
    (20, DIK_Q, 'Q' as u32),
    (21, DIK_R, 'R' as u32),
    (22, DIK_S, 'S' as u32),
    (23, DIK_T, 'T' as u32),
    (24, DIK_U, 'U' as u32),
    (25, DIK_V, 'V' as u32),
    (26, DIK_W, 'W' as u32),
    (27, DIK_X, 'X' as u32),
    (28, DIK_Y, 'Y' as u32),
    (29, DIK_Z, 'Z' as u32),
    (30, DIK_1, '1' as u32),
    (31, DIK_2, '2' as u32),
    (32, DIK_3, '3' as u32),
    (33, DIK_4, '4' as u32),
    (34, DIK_5, '5' as u32),
    (35, DIK_6, '6' as u32),
    (36, DIK_7, '7' as u32),
    (37, DIK_8, '8' as u32),
    (38, DIK_9, '9' as u32),
    (39, DIK_0, '0' as u32),
    (40, DIK_RETURN, VK_RETURN),
    (41, DIK_ESCAPE, VK_ESCAPE),
    (42, DIK_BACK, VK_BACK),
    (43, DIK_TAB, VK_TAB),
    (44, DIK_SPACE, VK_SPACE),
    (45, DIK_MINUS, VK_OEM_MINUS),
    (46, DIK_EQUALS, VK_OEM_PLUS),
    (47, DIK_LBRACKET, VK_OEM_4),
    (48, DIK_RBRACKET, VK_OEM_6),
    (49, DIK_BACKSLASH, VK_OEM_5),
    (50, DIK_BACKSLASH, VK_OEM_5),
    (51, DIK_SEMICOLON, VK_OEM_1),
    (52, DIK_APOSTROPHE, VK_OEM_7),
    (53, DIK_GRAVE, VK_OEM_3),
    (54, DIK_COMMA, VK_OEM_COMMA),
    (55, DIK_PERIOD, VK_OEM_PERIOD),
    (56, DIK_SLASH, VK_OEM_2),
    (57, DIK_CAPITAL, VK_CAPITAL),
    (58, DIK_F1, VK_F1),
    (59, DIK_F2, VK_F2),
    (60, DIK_F3, VK_F3),
    (61, DIK_F4, VK_F4),
    (62, DIK_F5, VK_F5),
    (63, DIK_F6, VK_F6),
    (64, DIK_F7, VK_F7),
    (65, DIK_F8, VK_F8),
    (66, DIK_F9, VK_F9),
    (67, DIK_F10, VK_F10),
    (68, DIK_F11, VK_F11),
    (69, DIK_F12, VK_F12),
    (70, DIK_SYSRQ, VK_SNAPSHOT),
    (71, DIK_SCROLL, VK_SCROLL),
    (72, DIK_PAUSE, VK_PAUSE),
    (73, DIK_INSERT, VK_INSERT),
    (74, DIK_HOME, VK_HOME),
    (75, DIK_PRIOR, VK_PRIOR),
    (76, DIK_DELETE, VK_DELETE),
    (77, DIK_END, VK_END),
    (78, DIK_NEXT, VK_NEXT),
    (79, DIK_RIGHT, VK_RIGHT),
    (80, DIK_LEFT, VK_LEFT),
    (81, DIK_DOWN, VK_DOWN),
    (82, DIK_UP, VK_UP),
    (83, DIK_NUMLOCK, VK_NUMLOCK),
    (84, DIK_DIVIDE, VK_DIVIDE),
    (85, DIK_MULTIPLY, VK_MULTIPLY),
    (86, DIK_SUBTRACT, VK_SUBTRACT),
    (87, DIK_ADD, VK_ADD),
    (88, DIK_NUMPADENTER, VK_RETURN),
    (89, DIK_NUMPAD1, VK_NUMPAD1),
    (90, DIK_NUMPAD2, VK_NUMPAD2),
    (91, DIK_NUMPAD3, VK_NUMPAD3),
    (92, DIK_NUMPAD4, VK_NUMPAD4),
    (93, DIK_NUMPAD5, VK_NUMPAD5),
    (94, DIK_NUMPAD6, VK_NUMPAD6),
    (95, DIK_NUMPAD7, VK_NUMPAD7),
    (96, DIK_NUMPAD8, VK_NUMPAD8),
    (97, DIK_NUMPAD9, VK_NUMPAD9),
    (98, DIK_NUMPAD0, VK_NUMPAD0),
    (99, DIK_DECIMAL, VK_DECIMAL),
    (100, DIK_OEM_102, VK_OEM_102),
    (101, DIK_APPS, VK_APPS),
    (103, DIK_NUMPADEQUALS, VK_CLEAR),
    (104, DIK_F13, VK_F13),
    (105, DIK_F14, VK_F14),
    (106, DIK_F15, VK_F15),
    (133, DIK_NUMPADCOMMA, VK_SEPARATOR),
    (224, DIK_LCONTROL, VK_LCONTROL),
    (225, DIK_LSHIFT, VK_LSHIFT),
    (226, DIK_LMENU, VK_LMENU),
    (227, DIK_LWIN, VK_LWIN),
    (228, DIK_RCONTROL, VK_RCONTROL),
    (229, DIK_RSHIFT, VK_RSHIFT),
    (230, DIK_RMENU, VK_RMENU),
    (231, DIK_RWIN, VK_RWIN),
];

/// The punctuation whose virtual key follows the layout, as letters do.
const PUNCTUATION: [(char, u32); 4] =
    [(',', VK_OEM_COMMA), ('.', VK_OEM_PERIOD), ('-', VK_OEM_MINUS), ('+', VK_OEM_PLUS)];

/// What the keypad's keys are without Num Lock.
const KEYPAD: [(u32, u32); 11] = [
    (VK_NUMPAD0, VK_INSERT),
    (VK_NUMPAD1, VK_END),
    (VK_NUMPAD2, VK_DOWN),
    (VK_NUMPAD3, VK_NEXT),
    (VK_NUMPAD4, VK_LEFT),
    (VK_NUMPAD5, VK_CLEAR),
    (VK_NUMPAD6, VK_RIGHT),
    (VK_NUMPAD7, VK_HOME),
    (VK_NUMPAD8, VK_UP),
    (VK_NUMPAD9, VK_PRIOR),
    (VK_DECIMAL, VK_DELETE),
];

/// Each modifier as messages name it, and its left and right key.
pub const MODIFIERS: [(u32, [u32; 2]); 3] =
    [(VK_SHIFT, [VK_LSHIFT, VK_RSHIFT]), (VK_CONTROL, [VK_LCONTROL, VK_RCONTROL]), (VK_MENU, [VK_LMENU, VK_RMENU])];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// With 0x80 for an extended key.
    pub scan_code: u32,
    /// It tells a left modifier from a right one.
    pub virtual_key: u32,
}

impl Key {
    pub fn of(event: &KeyEvent) -> Option<Self> {
        let &(_, scan_code, american) = PLACES.iter().find(|(usage, ..)| *usage == event.usage)?;
        let is_digit = (u32::from('0')..=u32::from('9')).contains(&american);
        let symbol = char::from_u32(event.symbol).filter(|_| !is_digit).unwrap_or_default();
        let letter = symbol.is_ascii_lowercase().then(|| symbol.to_ascii_uppercase().into());
        let punctuation = PUNCTUATION.iter().find(|(mark, _)| *mark == symbol).map(|(_, key)| *key);
        let unlocked = KEYPAD.iter().find(|(key, _)| *key == american && !event.has_num_lock).map(|(_, key)| *key);
        Some(Self { scan_code, virtual_key: letter.or(punctuation).or(unlocked).unwrap_or(american) })
    }

    /// The virtual key of a message, which has no side.
    pub fn in_message(self) -> u32 {
        MODIFIERS.iter().find(|(_, sides)| sides.contains(&self.virtual_key)).map_or(self.virtual_key, |(key, _)| *key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(usage: i32, symbol: char, has_num_lock: bool) -> Key {
        Key::of(&KeyEvent { is_down: true, usage, symbol: symbol.into(), has_caps_lock: false, has_num_lock }).unwrap()
    }

    #[test]
    fn a_letter_follows_the_layout_and_its_scan_code_does_not() {
        assert_eq!(key(20, 'a', true), Key { scan_code: DIK_Q, virtual_key: 'A'.into() });
        assert_eq!(key(20, 'й', true), Key { scan_code: DIK_Q, virtual_key: 'Q'.into() });
        assert_eq!(key(35, '-', true), Key { scan_code: DIK_6, virtual_key: '6'.into() });
    }

    #[test]
    fn the_keypad_is_arrows_without_num_lock() {
        assert_eq!(key(96, '\0', true).virtual_key, VK_NUMPAD8);
        assert_eq!(key(96, '\0', false), Key { scan_code: DIK_NUMPAD8, virtual_key: VK_UP });
    }
}
