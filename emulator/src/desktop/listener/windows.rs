//! Keys on Windows, which is asked for its layout and for the keys that minifb leaves out.

use minifb::Key;
use winsafe::co::{MAPVK, VK};
use winsafe::{GetKeyState, MapVirtualKey};

use super::layout;
use super::log::Log;
use crate::desktop::HostKey;

/// minifb's names for the keys of [`layout::places`], in their order.
#[rustfmt::skip]
const PLACES: [Key; 47] = {
    use Key::*;
    [
        Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal,
        Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket,
        A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote,
        Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash,
    ]
};

/// minifb has no Alt, and Windows does not report the first of two Shifts coming up.
const UNREPORTED: [(VK, Key, HostKey); 4] = [
    (VK::LMENU, Key::LeftAlt, HostKey::LeftAlt),
    (VK::RMENU, Key::RightAlt, HostKey::RightAlt),
    (VK::LSHIFT, Key::LeftShift, HostKey::LeftShift),
    (VK::RSHIFT, Key::RightShift, HostKey::RightShift),
];

pub fn press(log: &mut Log<Key>, place: Key) {
    let key = match layout::places().zip(PLACES).find(|&(_, other)| other == place) {
        Some(((scan_code, _), _)) => layout::meaning(scan_code, types),
        None => HostKey::of(place),
    };
    if !UNREPORTED.iter().any(|&(_, other, _)| other == place) {
        read_modifiers(log);
    }
    if let Some(key) = key {
        log.press(place, key);
    }
}

pub fn catch_up(log: &mut Log<Key>, window: &mut minifb::Window) {
    if window.is_active() { read_modifiers(log) } else { log.release_all() }
}

/// `GetKeyState` tells how a key stood at the event that is being handled, however late that is.
fn read_modifiers(log: &mut Log<Key>) {
    for (virtual_key, place, key) in UNREPORTED {
        let (is_down, _) = GetKeyState(virtual_key);
        if !is_down {
            log.release(place);
        } else if log.meaning_of_held(&place).is_none() {
            log.press(place, key);
        }
    }
}

/// The virtual keys 0 to 9 and A to Z are the layout's own, or their places if it has none.
fn types(scan_code: u32) -> Option<char> {
    let virtual_key = MapVirtualKey(scan_code, MAPVK::VSC_TO_VK);
    let named = char::from_u32(virtual_key).filter(|it| matches!(it, '0'..='9' | 'A'..='Z'));
    named.or_else(|| char::from_u32(MapVirtualKey(virtual_key, MAPVK::VK_TO_CHAR)))
}
