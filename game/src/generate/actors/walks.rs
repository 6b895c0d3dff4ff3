//! Moves that go as far as the speed allows along the bits of a heading. They are the commonest,
//! and off a grid they need no wish.

use super::movers::grain;
use super::moves::{FAR, MoveSource};
use crate::generate::Generator;
use crate::generate::code::{Number, Operator, word_of};
use crate::generate::sharing::Varied;
use crate::model::{Direction, Properties, controls_held, flag};
use crate::runtime::rt;

/// No such move takes less, with its `spend_exactly`.
const LEAST_T_STATES: usize = 130 + 53;

impl Generator<'_> {
    pub(super) fn follow_controls(&mut self, player: usize, directions: u8) {
        let (kind, falls) = (self.me().1, self.properties().gravity != 0);
        z80!(self.code; Ld A, memory(controls_held(player)));
        if !self.can_walk() || falls && self.game.has_tile_with(flag::LADDER) {
            z80!(self.code; And bits(directions); Call rt::wish_of_bits);
            return self.follow_wish(MoveSource::Controls);
        }
        z80!(self.code; And bits(if falls { directions & Direction::ACROSS } else { directions }));
        if kind.needs.heading {
            z80!(self.code; Call rt::head_by_bits);
        }
        match self.whole_speed() {
            Some(speed) => z80!(self.code; Ld B, speed.byte(); Call rt::step_of_bits),
            None => self.fine_step_of_bits(),
        }
        self.step(false);
    }

    pub(super) fn go_straight(&mut self, direction: Direction) {
        let step = |pixels| word_of(direction.step().map(|sign| sign * pixels));
        let moves = self.can_walk() && self.properties().speed > 0;
        match self.whole_speed().filter(|_| moves) {
            Some(Varied::Known(Number::Decimal(speed))) => z80!(self.code; Ld De, step(speed)),
            Some(speed) => z80!(self.code;
                Ld A, direction as i32; Ld B, speed.byte(); Call rt::step_of_bits),
            None => {
                z80!(self.code; Ld De, step(FAR));
                return self.follow_wish(MoveSource::Given);
            }
        }
        self.spend_on_walk();
        self.mirror();
        self.head();
        self.step(true);
    }

    pub(super) fn go_ahead(&mut self) {
        let (kind, speed) = (self.me().1, self.whole_speed());
        self.spend_on_walk();
        z80!(self.code; Ld A, own(rt::HEADING));
        if !self.can_walk() {
            z80!(self.code; Call rt::wish_of_bits);
            return self.follow_wish(MoveSource::Heading);
        }
        if kind.animates_by_moving() || speed.is_none() {
            z80!(self.code; Call rt::head_by_bits);
        }
        match speed {
            Some(speed) if self.sweeps_cells() => {
                let mover = self.mover();
                let walker = self.instance(rt::walker, &[&mover]);
                match speed {
                    Varied::Known(speed) => z80!(self.code; Ld Bc, Operator::Times.of(speed, 256)),
                    _ => z80!(self.code; Ld B, speed.byte(); Ld C, 0),
                }
                z80!(self.code; Call walker);
                return self.after_step(true);
            }
            Some(speed) => z80!(self.code; Ld B, speed.byte(); Call rt::step_of_heading),
            None => self.fine_step_of_bits(),
        }
        self.step(true);
    }

    /// It takes less than a unit of the beam's clock. Counting that is worth its own time only to a
    /// crowd at a slower rate, which has time to spare but must start drawing right behind the beam.
    fn spend_on_walk(&mut self) {
        let (game, (id, kind)) = (self.game, self.me());
        let is_a_crowd = game.family_size(game.first_ancestor(id)) > 2;
        // A roamer's mover counts for itself, and a move by way of a wish is counted there.
        let is_counted = kind.roams() || !self.can_walk();
        if game.settings.frames_a_tick > 1 && is_a_crowd && !is_counted {
            self.code.expand(rt::spend_exactly, &[&LEAST_T_STATES]);
        }
    }

    fn can_walk(&self) -> bool {
        self.optimises && self.me().1.grid.is_none()
    }

    /// Is its mover here sure to be one `cell_sweeper`?
    fn sweeps_cells(&self) -> bool {
        let (kind, game) = (self.me().1, self.game);
        let way = |it: Properties| (it.rule, game.stands_on_floors(it));
        let mut ways = kind.each_properties_in(self.context.state).map(way);
        let first = ways.next().filter(|(rule, _)| rule.is_some() && grain(*rule) > 0);
        !kind.roams() && first.is_some_and(|first| ways.all(|it| it == first))
    }

    /// From the bits in A.
    fn fine_step_of_bits(&mut self) {
        z80!(self.code; Ld E, A);
        self.speed();
        z80!(self.code; Call rt::fine_step_of_bits);
    }
}
