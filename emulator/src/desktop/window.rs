//! A window that shows pictures and can be resized.

use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::Keyboard;
use super::listener::Listener;
use crate::{Error, Picture};

/// The buttons can only be polled, so they are polled often enough to catch a tap on a touchpad.
const MOUSE_POLL: Duration = Duration::from_millis(1);

/// The pointer's place in the picture, which it may have left, and the buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    /// In the picture's pixels, from its left edge.
    pub x: i32,
    /// The same from its top.
    pub y: i32,
    /// Whether the left button is down.
    pub left: bool,
    /// Whether the right button is down.
    pub right: bool,
}

/// A window on the host's desktop. It is closed when it is dropped.
pub struct Window {
    window: minifb::Window,
    title: String,
    listener: Listener,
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
        let listener = Listener::new(&mut window)?;
        Ok(Self { window, title, listener, is_dismissed: false, keyboard: Keyboard::default() })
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
        self.window
            .update_with_buffer(picture.pixels(), picture.width(), picture.height())
            .map_err(|error| Error::NoWindow(error.to_string()))?;
        let heard = self.listener.take(&mut self.window)?;
        self.is_dismissed |= heard.asks_to_close;
        self.keyboard.update(heard.strokes);
        Ok(())
    }

    /// Shows `picture` until `deadline`, and gives each state that the mouse was in meanwhile.
    pub fn show_until(
        &mut self,
        picture: &Picture,
        deadline: Instant,
    ) -> Result<Vec<Mouse>, Error> {
        self.show(picture)?;
        let mut states = Vec::from_iter(self.mouse(picture));
        while Instant::now() < deadline {
            std::thread::sleep(MOUSE_POLL);
            self.window.update();
            states.extend(self.mouse(picture));
        }
        states.dedup();
        Ok(states)
    }

    fn mouse(&self, picture: &Picture) -> Option<Mouse> {
        let (x, y) = self.window.get_mouse_pos(MouseMode::Pass)?;
        let (width, height) = self.window.get_size();
        let [width, height, picture_width, picture_height] =
            [width, height, picture.width(), picture.height()].map(|side| side as f32);
        // The picture is centred, and as large as fits.
        let scale = (width / picture_width).min(height / picture_height);
        Some(Mouse {
            x: ((x - width / 2.0) / scale + picture_width / 2.0) as i32,
            y: ((y - height / 2.0) / scale + picture_height / 2.0) as i32,
            left: self.window.get_mouse_down(MouseButton::Left),
            right: self.window.get_mouse_down(MouseButton::Right),
        })
    }
}
