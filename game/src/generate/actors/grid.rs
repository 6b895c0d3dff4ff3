//! What the runtime needs to know of an actor that keeps to a grid.

use crate::generate::Generator;
use crate::generate::code::Label;
use crate::model::{Axis, Body, Rule};
use crate::runtime::{Symbol, rt};

const CELL: i32 = 8;

/// The low bits of the coordinate at which a body is in the middle of its squares of a grid.
fn phase(size: i32, grid: i32) -> i32 {
    (size + grid - 1) / grid * grid / 2 % grid
}

/// How far a way must be free for a body to reach the next square.
fn look_ahead(body: Body, grid: i32, rule: Option<Rule>) -> i32 {
    if grid > CELL || rule.is_some_and(Rule::is_by_pixel) {
        return grid;
    }
    // It meets only one row or column of cells on the way, just past the edge of its squares.
    let gap = |axis| ((-body.size(axis)).rem_euclid(grid) + 1) / 2;
    gap(Axis::X).max(gap(Axis::Y)) + 1
}

impl Generator<'_> {
    /// Calls a routine that takes a tick's steps. `may_leave` makes a way free if it is an exit.
    pub(super) fn go_on_grid(&mut self, routine: Symbol, may_leave: bool) {
        let table = self.grid_table(may_leave && !self.me().1.roams());
        self.speed();
        z80!(self.code; Ld Iy, table; Call routine);
    }

    fn grid_table(&mut self, may_leave: bool) -> Label {
        let ((id, kind), properties, mover) = (self.me(), self.properties(), self.mover());
        let (grid, body) = (i32::from(kind.grid.expect("it is on a grid")), kind.body);
        let [x, y] = Axis::BOTH.map(|axis| {
            let origin = *self.game.settings.area.pixels(axis).start();
            (origin + phase(body.size(axis), grid)) % grid
        });
        let (name, scout) = match may_leave {
            true => {
                let open_sides = self.open_sides(kind);
                (
                    "open_grid",
                    self.instance(
                        rt::exit_scout,
                        &[&mover, &body.width, &body.height, &open_sides],
                    ),
                )
            }
            false => ("grid", mover.clone()),
        };
        let numbers = [
            grid - 1,
            x,
            y,
            look_ahead(body, grid, properties.rule),
            properties.never_reverses.into(),
        ];
        let state = self.context.state.map_or(0, |state| state + 1);
        let label = label!("{name}.{}.{state}", kind.name);
        self.routine_of(id, label, "Its movers, and how it keeps to its grid.", |it| {
            it.code.words([mover, scout]);
            it.code.bytes(&numbers.map(|number| number as u8));
        })
    }
}
