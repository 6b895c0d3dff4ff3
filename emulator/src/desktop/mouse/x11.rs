//! The mouse on X11. Each event has its own place, so however late they are taken, no click is
//! lost or moved.

use std::time::Instant;

use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ButtonIndex, ConnectionExt as _, CreateWindowAux, EventMask, KeyButMask, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::Mouse;
use crate::Error;

pub struct Tracker {
    server: RustConnection,
    latest: Mouse,
}

impl Tracker {
    pub fn new(window: &minifb::Window) -> Result<Self, Error> {
        let (server, _) = x11rb::connect(None).map_err(unreadable)?;
        cover(&server, window.get_window_handle().addr() as u32).map_err(unreadable)?;
        Ok(Self { server, latest: Mouse::default() })
    }

    /// Waits for `deadline`, and gives each state since the last call, in the window's pixels.
    pub fn follow_until(
        &mut self,
        window: &mut minifb::Window,
        deadline: Instant,
    ) -> Result<Vec<Mouse>, Error> {
        std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
        let mut states = Vec::new();
        while let Some(event) = self.server.poll_for_event().map_err(unreadable)? {
            states.extend(state_after(&event));
        }
        self.latest = states.last().copied().unwrap_or(self.latest);
        // No events come from outside the window, unless a button is held.
        if states.is_empty() && self.latest.buttons() == [false; 2] {
            self.latest = self.latest.at_last_place(window);
        }
        states.push(self.latest);
        Ok(states)
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::NoWindow(format!("its mouse cannot be read: {cause}"))
}

/// Only one client can hear a window's buttons, and minifb does. So they are heard through an
/// invisible child, which covers the window at any size.
fn cover(server: &RustConnection, window: u32) -> Result<(), ReplyOrIdError> {
    const SIDE: u16 = i16::MAX as u16;
    let events = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
    let attributes = CreateWindowAux::new().event_mask(events);
    let (child, class) = (server.generate_id()?, WindowClass::INPUT_ONLY);
    let (depth, visual) = (x11rb::COPY_DEPTH_FROM_PARENT, x11rb::COPY_FROM_PARENT);
    server.create_window(depth, child, window, 0, 0, SIDE, SIDE, 0, class, visual, &attributes)?;
    Ok(server.map_window(child)?.check()?)
}

fn state_after(event: &Event) -> Option<Mouse> {
    let (x, y, before, changed) = match event {
        Event::MotionNotify(it) => (it.event_x, it.event_y, it.state, None),
        Event::ButtonPress(it) | Event::ButtonRelease(it) => {
            (it.event_x, it.event_y, it.state, Some(ButtonIndex::from(it.detail)))
        }
        _ => return None,
    };
    let is_down = |mask, button| before.contains(mask) != (changed == Some(button));
    Some(Mouse {
        x: x.into(),
        y: y.into(),
        left: is_down(KeyButMask::BUTTON1, ButtonIndex::M1),
        right: is_down(KeyButMask::BUTTON3, ButtonIndex::M3),
    })
}
