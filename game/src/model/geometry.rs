//! Directions and boxes.

use std::ops::RangeInclusive;

use zxkit_formats::screen;

use crate::runtime::{Symbol, rt};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// The field of a record that has this coordinate.
    pub fn field(self) -> Symbol {
        [rt::X, rt::Y][self as usize]
    }

    /// The one that has the part of a pixel that a move has left over.
    pub fn fraction_field(self) -> Symbol {
        [rt::X_FRACTION, rt::Y_FRACTION][self as usize]
    }

    /// The same for what is added to the coordinate.
    pub fn remainder_field(self) -> Symbol {
        [rt::X_REMAINDER, rt::Y_REMAINDER][self as usize]
    }

    /// The one that has how far an actor is outside the play area.
    pub fn beyond_field(self) -> Symbol {
        [rt::BEYOND_X, rt::BEYOND_Y][self as usize]
    }
}

/// Each is a bit of a heading, of the controls and of what a move has bumped into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Right = 1,
    Left = 2,
    Down = 4,
    Up = 8,
}

/// The bit of the controls after those of the directions.
pub const FIRE: u8 = 16;

/// The byte that has those bits for a player, who is counted from 0.
pub fn controls_held(player: usize) -> Symbol {
    [rt::controls_held_1, rt::controls_held_2][player]
}

impl Direction {
    /// The bits of all four.
    pub const EVERY: u8 = 0x0F;
    /// The bits of right and left.
    pub const ACROSS: u8 = 3;

    pub const NAMES: [(&str, Self); 4] =
        [("right", Self::Right), ("left", Self::Left), ("down", Self::Down), ("up", Self::Up)];

    pub fn index(self) -> usize {
        (self as u8).ilog2() as usize
    }

    /// One pixel this way.
    pub fn step(self) -> [i32; 2] {
        [[1, 0], [-1, 0], [0, 1], [0, -1]][self.index()]
    }
}

/// A box round a centre. An even size has one more pixel before the centre than after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Body {
    pub width: i32,
    pub height: i32,
}

impl Body {
    pub const POINT: Self = Self { width: 1, height: 1 };

    pub fn of(art: &zxkit_art::Art) -> Self {
        Self { width: art.width() as i32, height: art.height() as i32 }
    }

    pub fn size(self, axis: Axis) -> i32 {
        if axis == Axis::X { self.width } else { self.height }
    }

    pub fn before(self, axis: Axis) -> i32 {
        self.size(axis) / 2
    }

    pub fn after(self, axis: Axis) -> i32 {
        self.size(axis) - 1 - self.before(axis)
    }
}

/// The part of the screen in which the game is played, in cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub column: usize,
    pub row: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Area {
    pub const SCREEN: Self =
        Self { column: 0, row: 0, columns: screen::COLUMNS, rows: screen::ROWS };

    pub fn pixels(self, axis: Axis) -> RangeInclusive<i32> {
        let (first, cells) =
            if axis == Axis::X { (self.column, self.columns) } else { (self.row, self.rows) };
        8 * first as i32..=8 * (first + cells) as i32 - 1
    }

    /// Where a body's centre can be with all of it inside.
    pub fn limits(self, body: Body, axis: Axis) -> RangeInclusive<i32> {
        let pixels = self.pixels(axis);
        pixels.start() + body.before(axis)..=pixels.end() - body.after(axis)
    }

    /// Which of the screen's cells, in reading order, is this one of the area.
    pub fn cell(self, column: usize, row: usize) -> usize {
        (self.row + row) * screen::COLUMNS + self.column + column
    }
}
