//! A window that shows pictures and can be resized.

use std::time::Instant;

use minifb::{ScaleMode, WindowOptions};

use super::Keyboard;
use super::listener::Listener;
use super::mouse::{Mouse, Tracker};
use crate::{Error, Picture};

/// A window on the host's desktop. It is closed when it is dropped.
pub struct Window {
    window: minifb::Window,
    title: String,
    listener: Listener,
    tracker: Tracker,
    is_dismissed: bool,
    /// As it was when the last picture was shown.
    pub keyboard: Keyboard,
}

impl Window {
    /// The size is in the host's pixels. With no display, it gives [`Error::NoWindow`].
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
        let (listener, tracker) = (Listener::new(&mut window)?, Tracker::new(&window)?);
        let keyboard = Keyboard::default();
        Ok(Self { window, title, listener, tracker, is_dismissed: false, keyboard })
    }

    /// It is, until the user closes it or presses Alt+F4.
    pub fn is_open(&self) -> bool {
        self.window.is_open() && !self.is_dismissed
    }

    /// Its width and height in the host's pixels.
    pub fn size(&self) -> (usize, usize) {
        self.window.get_size()
    }

    /// Control characters are shown as spaces.
    pub fn set_title(&mut self, title: &str) {
        let title = title.replace(char::is_control, " ");
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    /// Shows `picture` as large as it fits, and brings the keyboard up to date.
    pub fn show(&mut self, picture: &Picture) -> Result<(), Error> {
        self.show_until(picture, Instant::now()).map(drop)
    }

    /// Shows `picture` until `deadline`, and gives each state that the mouse was in meanwhile.
    pub fn show_until(
        &mut self,
        picture: &Picture,
        deadline: Instant,
    ) -> Result<Vec<Mouse>, Error> {
        self.window
            .update_with_buffer(picture.pixels(), picture.width(), picture.height())
            .map_err(|error| Error::NoWindow(error.to_string()))?;
        let heard = self.listener.take(&mut self.window)?;
        self.is_dismissed |= heard.asks_to_close;
        self.keyboard.update(heard.strokes);
        let mut states = self.tracker.follow_until(&mut self.window, deadline)?;
        states.iter_mut().for_each(|mouse| *mouse = self.on_picture(*mouse, picture));
        states.dedup();
        Ok(states)
    }

    fn on_picture(&self, mouse: Mouse, picture: &Picture) -> Mouse {
        let (width, height) = self.window.get_size();
        let [width, height, picture_width, picture_height] =
            [width, height, picture.width(), picture.height()].map(|side| side as f32);
        // The picture is centred, and as large as fits.
        let scale = (width / picture_width).min(height / picture_height);
        Mouse {
            x: ((mouse.x as f32 - width / 2.0) / scale + picture_width / 2.0) as i32,
            y: ((mouse.y as f32 - height / 2.0) / scale + picture_height / 2.0) as i32,
            ..mouse
        }
    }
}
