//! Keys on X11. minifb drops any key whose symbol in the first layout is not on an American
//! keyboard, so the window's key events are taken through a connection of our own.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, GetMapReply, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, EventMask, KeyPressEvent,
};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::layout;
use super::log::{Heard, Log};
use crate::Error;
use crate::desktop::HostKey;

/// A letter's, a digit's or a mark's key code is its scan code and this.
const FIRST_KEY_CODE: u32 = 8;
const KEYBOARD: xkb::ID = xkb::ID::USE_CORE_KBD;

pub struct Listener {
    server: RustConnection,
    log: Log<u8>,
}

impl Listener {
    pub fn new(window: &mut minifb::Window) -> Result<Self, Error> {
        let (server, _) = x11rb::connect(None).map_err(deaf)?;
        listen(&server, window.get_window_handle().addr() as u32).map_err(deaf)?;
        Ok(Self { server, log: Log::default() })
    }

    pub fn take(&mut self, _: &mut minifb::Window) -> Result<Heard, Error> {
        while let Some(event) = self.server.poll_for_event().map_err(deaf)? {
            match event {
                Event::KeyPress(press) => self.press(&press).map_err(deaf)?,
                Event::KeyRelease(release) => self.log.release(release.detail),
                Event::FocusOut(_) => self.log.release_all(),
                _ => {}
            }
        }
        Ok(self.log.take())
    }

    fn press(&mut self, press: &KeyPressEvent) -> Result<(), ReplyError> {
        // Fetched each time, so that a change of layout is never missed.
        let keymap = Keymap::fetch(&self.server, press)?;
        let code = u32::from(press.detail);
        let types = |scan_code| keymap.symbol(scan_code + FIRST_KEY_CODE, 0)?.key_char();
        let named = keymap.symbol(code, 0).and_then(named_key);
        let key = named.or_else(|| layout::meaning(code.checked_sub(FIRST_KEY_CODE)?, types));
        if let Some(key) = key {
            self.log.press(press.detail, key);
        }
        self.log.type_in(keymap.symbol(code, press.state.into()).and_then(Keysym::key_char));
        Ok(())
    }
}

fn deaf(cause: impl std::fmt::Display) -> Error {
    Error::NoWindow(format!("its keyboard cannot be read: {cause}"))
}

fn listen(server: &RustConnection, window: u32) -> Result<(), ReplyError> {
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    server.xkb_use_extension(1, 0)?.reply()?;
    // Without this, a held key comes up each time that it repeats.
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
    server.xkb_per_client_flags(KEYBOARD.into(), flag, flag, none, none, none)?;
    server.change_window_attributes(window, &attributes)?.check()
}

/// The symbols of every key, and which of the user's layouts is in use.
struct Keymap {
    reply: GetMapReply,
    group: usize,
}

impl Keymap {
    fn fetch(server: &RustConnection, press: &KeyPressEvent) -> Result<Self, ReplyError> {
        let request = xkb::GetMapRequest {
            device_spec: KEYBOARD.into(),
            full: MapPart::KEY_TYPES | MapPart::KEY_SYMS,
            ..Default::default()
        };
        let reply = server.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self { reply, group: usize::from(u16::from(press.state) >> 13 & 3) })
    }

    fn symbol(&self, code: u32, modifiers: u16) -> Option<Keysym> {
        let GetMapReply { first_key_sym, map, .. } = &self.reply;
        let index = code.checked_sub(u32::from(*first_key_sym))?;
        let key = map.syms_rtrn.as_ref()?.get(index as usize)?;
        // A key that is the same in every layout has just one group.
        let group = self.group.checked_rem(usize::from(key.group_info & 0x0F))?;
        let kind = map.types_rtrn.as_ref()?.get(usize::from(key.kt_index[group]))?;
        let modifiers = kind.mods_mask & modifiers;
        let entry = kind.map.iter().find(|entry| entry.active && entry.mods_mask == modifiers);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        key.syms.get(group * usize::from(key.width) + level).map(|&symbol| Keysym::new(symbol))
    }
}

/// The keys that are no letter, digit or mark, by their symbols without Shift or Num Lock.
fn named_key(symbol: Keysym) -> Option<HostKey> {
    macro_rules! keys {
        ($($($symbol:ident)|+ $key:ident,)*) => {
            match symbol {
                $($(Keysym::$symbol)|+ => Some(HostKey::$key),)*
                _ => None,
            }
        };
    }
    keys! {
        space Space, Return Enter, Tab Tab, BackSpace Backspace, Escape Escape, Pause Pause,
        Caps_Lock CapsLock, Shift_L LeftShift, Shift_R RightShift,
        Control_L LeftCtrl, Control_R | ISO_Level5_Shift RightCtrl,
        Alt_L LeftAlt, Alt_R | ISO_Level3_Shift | Mode_switch RightAlt,
        Left Left, Right Right, Up Up, Down Down,
        Home Home, End End, Page_Up PageUp, Page_Down PageDown,
        F1 F1, F2 F2, F3 F3, F4 F4, F5 F5, F6 F6, F7 F7, F8 F8, F9 F9, F10 F10, F11 F11, F12 F12,
        KP_0 | KP_Insert NumPad0, KP_1 | KP_End NumPad1, KP_2 | KP_Down NumPad2,
        KP_3 | KP_Page_Down NumPad3, KP_4 | KP_Left NumPad4, KP_5 | KP_Begin NumPad5,
        KP_6 | KP_Right NumPad6, KP_7 | KP_Home NumPad7, KP_8 | KP_Up NumPad8,
        KP_9 | KP_Page_Up NumPad9, KP_Decimal | KP_Separator | KP_Delete NumPadDot,
        KP_Divide NumPadSlash, KP_Multiply NumPadAsterisk, KP_Subtract NumPadMinus,
        KP_Add NumPadPlus, KP_Enter NumPadEnter,
    }
}
