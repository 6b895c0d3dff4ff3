//! Keys on Windows and macOS, where minifb names each by its place on an American keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key};

use super::log::{Heard, Log};
use super::system;
use crate::Error;

#[derive(Clone, Default)]
pub struct Listener(Rc<RefCell<Log<Key>>>);

impl Listener {
    pub fn new(window: &mut minifb::Window) -> Result<Self, Error> {
        let listener = Self::default();
        window.set_input_callback(Box::new(listener.clone()));
        Ok(listener)
    }

    pub fn take(&mut self, window: &mut minifb::Window) -> Result<Heard, Error> {
        let mut log = self.0.borrow_mut();
        system::catch_up(&mut log, window);
        Ok(log.take())
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, character: u32) {
        self.0.borrow_mut().type_in(char::from_u32(character));
    }

    fn set_key_state(&mut self, place: Key, down: bool) {
        let mut log = self.0.borrow_mut();
        if down { system::press(&mut log, place) } else { log.release(place) }
    }
}
