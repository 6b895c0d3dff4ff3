//! The keys of the host's keyboard.

macro_rules! host_keys {
    ($($key:ident)*) => {
        /// A key of the host's. A letter or a mark is the key that types it in the layout in use,
        /// or in a layout with no Latin letters, the key in its American place.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum HostKey {
            $(#[doc = concat!("The `", stringify!($key), "` key.")] $key,)*
        }

        impl HostKey {
            #[cfg(any(windows, target_os = "macos"))]
            pub(super) fn of(key: minifb::Key) -> Option<Self> {
                match key {
                    $(minifb::Key::$key => Some(Self::$key),)*
                    _ => None,
                }
            }
        }
    };
}

host_keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Apostrophe Comma Equal Minus Period Semicolon Slash
    Space Enter Tab Backspace Escape Pause CapsLock
    LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt
    Left Right Up Down Home End PageUp PageDown
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
    NumPadDot NumPadSlash NumPadAsterisk NumPadMinus NumPadPlus NumPadEnter
}
