//! Where the picture and a pane go, in a window of any size.

use kurbo::{Point, Rect, Size};

use crate::player::{HEIGHT, WIDTH};

const SIDE_WIDTH: f64 = 320.0;
const LEAST_HEIGHT_BELOW: f64 = 200.0;

pub struct Layout {
    pub picture: Rect,
    pub scale: usize,
    /// A pane's main column. In the smallest windows it lies over the picture.
    pub side: Rect,
    /// The rest of the pane, under the picture. With no room for that, it is all in the column.
    pub below: Option<Rect>,
}

impl Layout {
    /// The window is no smaller than the picture. A pane keeps above `floor`.
    pub fn new(size: Size, floor: f64, has_pane: bool) -> Self {
        let is_wide = has_pane && size.width >= WIDTH as f64 + SIDE_WIDTH;
        let is_tall = has_pane && size.height >= HEIGHT as f64 + LEAST_HEIGHT_BELOW;
        let width = size.width - if is_wide { SIDE_WIDTH } else { 0.0 };
        let height = size.height - if is_tall { LEAST_HEIGHT_BELOW } else { 0.0 };
        let scale = (width as usize / WIDTH).min(height as usize / HEIGHT);
        let picture = Size::new((WIDTH * scale) as f64, (HEIGHT * scale) as f64);
        let corner = match is_wide || is_tall {
            true => Point::ZERO,
            false => ((size - picture) / 2.0).to_vec2().floor().to_point(),
        };
        // A build's errors may have taken the room.
        let has_room_below = is_tall && floor - picture.height >= LEAST_HEIGHT_BELOW / 2.0;
        let (x0, y0) = match (is_wide, has_room_below) {
            (true, _) => (picture.width, 0.0),
            (false, true) => (0.0, picture.height),
            (false, false) => (0.0, 0.0),
        };
        let below = Rect::new(0.0, picture.height, picture.width, floor);
        Self {
            picture: Rect::from_origin_size(corner, picture),
            scale,
            side: Rect::new(x0, y0, size.width, floor),
            below: (is_wide && has_room_below).then_some(below),
        }
    }

    pub fn covers_picture(&self) -> bool {
        self.side.origin() == Point::ZERO
    }
}
