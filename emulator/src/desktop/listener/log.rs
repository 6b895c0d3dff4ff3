//! Turns a system's key events into strokes, so that every key that goes down comes up.

use crate::desktop::{HostKey, Stroke};

/// What was done at the keyboard since the last look.
#[derive(Default)]
pub struct Heard {
    pub strokes: Vec<Stroke>,
    /// By Alt+F4, which minifb keeps from Windows.
    pub asks_to_close: bool,
}

/// `Code` is what the system calls a physical key.
pub struct Log<Code> {
    heard: Heard,
    /// Each with what it meant when it went down, as the layout may change before it comes up.
    held: Vec<(Code, HostKey)>,
}

impl<Code> Default for Log<Code> {
    fn default() -> Self {
        Self { heard: Heard::default(), held: Vec::new() }
    }
}

impl<Code: PartialEq> Log<Code> {
    pub fn meaning_of_held(&self, code: &Code) -> Option<HostKey> {
        self.held.iter().find(|(other, _)| other == code).map(|&(_, key)| key)
    }

    /// A key went down, or repeated.
    pub fn press(&mut self, code: Code, key: HostKey) {
        if key == HostKey::F4 && (self.holds(HostKey::LeftAlt) || self.holds(HostKey::RightAlt)) {
            self.heard.asks_to_close = true;
        } else if let Some(key) = self.meaning_of_held(&code) {
            self.heard.strokes.push(Stroke::Down(key));
        } else {
            self.held.push((code, key));
            self.heard.strokes.push(Stroke::Down(key));
        }
    }

    pub fn release(&mut self, code: Code) {
        let key = self.meaning_of_held(&code);
        self.held.retain(|(other, _)| *other != code);
        self.heard.strokes.extend(key.filter(|&key| !self.holds(key)).map(Stroke::Up));
    }

    /// For when the window loses the focus: a key that is let go elsewhere is never reported.
    pub fn release_all(&mut self) {
        self.heard.strokes.extend(self.held.drain(..).map(|(_, key)| Stroke::Up(key)));
    }

    pub fn type_in(&mut self, character: Option<char>) {
        self.heard.strokes.extend(character.map(Stroke::Typed));
    }

    pub fn take(&mut self) -> Heard {
        std::mem::take(&mut self.heard)
    }

    fn holds(&self, key: HostKey) -> bool {
        self.held.iter().any(|&(_, other)| other == key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use HostKey::{A, F4, LeftAlt, Q};
    use Stroke::{Down, Up};

    #[test]
    fn a_key_keeps_its_meaning_while_it_is_held() {
        let mut log = Log::default();
        log.press(1, A);
        log.press(1, Q);
        log.release(1);
        log.press(1, Q);
        assert_eq!(log.take().strokes, [Down(A), Down(A), Up(A), Down(Q)]);
    }

    #[test]
    fn of_two_keys_with_one_meaning_the_last_lets_go() {
        let mut log = Log::default();
        log.press(1, A);
        log.press(2, A);
        log.release(1);
        assert_eq!(log.take().strokes, [Down(A), Down(A)]);
        log.release(2);
        assert_eq!(log.take().strokes, [Up(A)]);
    }

    #[test]
    fn f4_closes_only_while_alt_is_held() {
        let mut log = Log::default();
        log.press(1, LeftAlt);
        log.press(2, F4);
        let heard = log.take();
        assert_eq!((heard.strokes, heard.asks_to_close), (vec![Down(LeftAlt)], true));
        log.release_all();
        log.press(2, F4);
        let heard = log.take();
        assert_eq!((heard.strokes, heard.asks_to_close), (vec![Up(LeftAlt), Down(F4)], false));
    }
}
