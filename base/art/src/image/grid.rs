//! Sheets with a margin, or with gaps between their frames.

use super::Image;
use crate::{ImportError, Size, refuse};

/// Where the frames of a sheet lie. Each pair is across and down, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The top left pixel of the first frame.
    pub first: (usize, usize),
    /// Of one frame.
    pub size: (usize, usize),
    /// The gap between one frame and the next.
    pub spacing: (usize, usize),
    /// Each frame is followed by its mask, so a row has an even number.
    pub in_pairs: bool,
}

impl Grid {
    /// How many whole frames a picture has across and down.
    fn count(self, (width, height): Size) -> Size {
        let along = |room: usize, first: usize, side: usize, gap: usize| {
            let spare = room.checked_sub(first.saturating_add(side)).filter(|_| side > 0);
            spare.map_or(0, |spare| spare / side.saturating_add(gap) + 1)
        };
        let across = along(width, self.first.0, self.size.0, self.spacing.0);
        let unpaired = if self.in_pairs { across % 2 } else { 0 };
        (across - unpaired, along(height, self.first.1, self.size.1, self.spacing.1))
    }

    /// Where a pixel of the packed frames is on the sheet.
    fn place(self, (x, y): (usize, usize)) -> (usize, usize) {
        (
            self.first.0 + x + x / self.size.0 * self.spacing.0,
            self.first.1 + y + y / self.size.1 * self.spacing.1,
        )
    }
}

impl Image {
    /// The whole frames of `grid`, moved together. All round and between them is left out.
    pub fn packed(&self, grid: Grid) -> Result<Self, ImportError> {
        let (across, down) = grid.count((self.width, self.height));
        let (width, height) = (across * grid.size.0, down * grid.size.1);
        if width == 0 || height == 0 {
            let Grid { first: (x, y), size: (frame_width, frame_height), .. } = grid;
            refuse!(
                "a picture of {} by {} has no room at {x}, {y} for a frame of {frame_width} by \
                 {frame_height}{}",
                self.width,
                self.height,
                if grid.in_pairs { " with a mask beside it" } else { "" }
            );
        }
        let pixel = |at: usize| {
            let (x, y) = grid.place((at % width, at / width % height));
            self.pixel(at / (width * height), x, y)
        };
        let pixels = (0..width * height * self.frames()).map(pixel).collect();
        Ok(Self { width, height, pixels, screen_cells: None, grid: Some(grid), ..self.clone() })
    }

    /// Where the author will find a pixel.
    pub(crate) fn place_in_file(&self, place: (usize, usize)) -> (usize, usize) {
        self.grid.map_or(place, |grid| grid.place(place))
    }
}
