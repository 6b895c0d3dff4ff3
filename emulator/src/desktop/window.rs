//! A window that shows pictures and can be resized.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key, ScaleMode, WindowOptions};

use super::Keyboard;
use crate::{Error, Picture};

pub struct Window {
    window: minifb::Window,
    title: String,
    was_active: bool,
    events: KeyEvents,
    pub keyboard: Keyboard,
}

/// Polling would lose a tap that is shorter than a frame.
#[derive(Clone, Default)]
struct KeyEvents(Rc<RefCell<Vec<(Key, bool)>>>);

impl InputCallback for KeyEvents {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        self.0.borrow_mut().push((key, down));
    }
}

impl Window {
    pub fn open(title: &str, width: usize, height: usize) -> Result<Self, Error> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let title = title.replace(char::is_control, " ");
        let mut window = minifb::Window::new(&title, width, height, options)
            .map_err(|_| Error::NoWindow("there is no display".to_owned()))?;
        // The caller keeps the time.
        window.set_target_fps(0);
        let events = KeyEvents::default();
        window.set_input_callback(Box::new(events.clone()));
        Ok(Self { window, title, was_active: false, events, keyboard: Keyboard::default() })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn set_title(&mut self, title: &str) {
        let title = title.replace(char::is_control, " ");
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    /// Shows `picture` as large as it fits, and brings the keyboard up to date.
    pub fn show(&mut self, picture: &Picture) -> Result<(), Error> {
        self.window
            .update_with_buffer(picture.pixels(), picture.width(), picture.height())
            .map_err(|error| Error::NoWindow(error.to_string()))?;
        self.keyboard.update(self.events.0.take());
        // A key that is let go in another window is never reported to this one.
        let active = self.window.is_active();
        if std::mem::replace(&mut self.was_active, active) && !active {
            self.keyboard = Keyboard::default();
        }
        Ok(())
    }
}
