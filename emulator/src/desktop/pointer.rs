//! The host's pointer as a Kempston mouse.

use super::Mouse;
use super::keyboard::SHORTEST_PRESS;
use crate::KempstonMouse;

/// A program tells which way a count has gone only if that is under 128 from one look to the next.
const MOST_PIXELS_A_FRAME: i32 = 32;

/// Turns the host's pointer into a Kempston mouse, losing no quick move or short click.
#[derive(Default)]
pub struct Pointer {
    latest: Option<Mouse>,
    /// The pixels across and down that the Spectrum has yet to be told of.
    moved: [i32; 2],
    /// For the left button and the right, the frames that it is still owed.
    owed: [u8; 2],
}

impl Pointer {
    /// Takes in the states that [`Window::show_until`](super::Window::show_until) gave.
    pub fn update(&mut self, states: &[Mouse]) {
        for &state in states {
            let before = self.latest.replace(state).unwrap_or(state);
            self.moved = [self.moved[0] + state.x - before.x, self.moved[1] + state.y - before.y];
            let clicks = [state.left && !before.left, state.right && !before.right];
            for (owed, _) in self.owed.iter_mut().zip(clicks).filter(|&(_, clicked)| clicked) {
                *owed = SHORTEST_PRESS;
            }
        }
    }

    /// Sets the Spectrum's mouse for its next frame.
    pub fn next_frame(&mut self, mouse: &mut KempstonMouse) {
        let [dx, dy] = self.moved.map(|it| it.clamp(-MOST_PIXELS_A_FRAME, MOST_PIXELS_A_FRAME));
        self.moved = [self.moved[0] - dx, self.moved[1] - dy];
        mouse.move_by(dx, dy);
        let latest = self.latest.unwrap_or_default();
        mouse.left_button = latest.left || self.owed[0] > 0;
        mouse.right_button = latest.right || self.owed[1] > 0;
        self.owed = self.owed.map(|frames| frames.saturating_sub(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flick_is_spread_over_frames_and_a_tap_lasts_two() {
        let at = |x, y, left| Mouse { x, y, left, right: false };
        let (mut pointer, mut mouse) = (Pointer::default(), KempstonMouse::default());
        pointer.update(&[at(100, 50, false), at(170, 45, true), at(170, 45, false)]);
        let frames = [(); 3].map(|()| {
            pointer.next_frame(&mut mouse);
            [0xFB, 0xFF, 0xFA].map(|selector| mouse.read(selector))
        });
        assert_eq!(frames, [[32, 5, 0xFD], [64, 5, 0xFD], [70, 5, 0xFF]]);
    }
}
