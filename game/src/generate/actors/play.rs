//! Playing templates.

use zxkit_patterns::{Orientation, Table};

use crate::generate::code::Number;
use crate::generate::{Generator, labels};
use crate::model::Flight;
use crate::runtime::rt;

/// How many steps a byte of progress can count. A longer template is played in legs.
const LEG: usize = 256;

impl Generator<'_> {
    /// Takes a turn for each step, and carries on in the turn of the last.
    pub(super) fn play(&mut self, flight: Flight) {
        let (path, orientation) = (&self.game.paths[flight.path], flight.orientation);
        let table = Table::new(&path.steps);
        let bytes_a_step = table.bytes().len() / path.steps.len();
        for start in (0..path.steps.len()).step_by(LEG) {
            let end = path.steps.len().min(start + LEG);
            if start > 0 {
                z80!(self.code; Call rt::r#yield);
            }
            z80!(self.code; Ld A, (LEG - (end - start)) as i32);
            let takes_over_turns = self.start_leg(flight, end);
            z80!(self.code; Ld Hl, labels::path(path) + end * bytes_a_step);
            self.step_from_table(&table, orientation);
            z80!(self.code; Inc own(rt::PROGRESS); Ret Nz);
            if takes_over_turns {
                z80!(self.code; Call rt::give_back_turns);
            }
        }
        z80!(self.code; Ld memory(rt::last_to_play), Ix);
    }

    /// With no timers or watchers to run first, later turns resume right at the step. Gives whether
    /// they do.
    fn start_leg(&mut self, flight: Flight, end: usize) -> bool {
        let (kind, index) = (self.me().1, self.context.state.expect("only a state takes time"));
        let (state, mark) =
            (&kind.states[index], labels::leg(flight, end, index, self.shared.len()));
        self.shared.insert(mark.clone());
        if [&kind.timers, &state.shared_watchers, &state.watchers].iter().any(|it| !it.is_empty()) {
            z80!(self.code; Call rt::start_playing);
            self.code.constant(&mark, Number::Here);
            return false;
        }
        let (turn, step) = (self.code.local("turn"), self.code.local("step"));
        z80!(self.code;
            Ld De, label!("{}.turn", labels::state(kind, index)); Ld Hl, turn;
            Call rt::take_over_turns; Jp step);
        self.code.label(&turn);
        self.code.constant(&mark, Number::Here);
        self.start_turn();
        self.code.label(&step);
        true
    }

    fn step_from_table(&mut self, table: &Table, Orientation { mirrored, flipped }: Orientation) {
        let (kind, [mirrors, flips]) = (self.me().1, [mirrored, flipped].map(u8::from));
        let only_slides =
            !kind.roams() && self.properties().is_unobstructed() && !self.follows_steps();
        match table {
            Table::Packed(_) if only_slides => {
                let (width, height) = (kind.body.width, kind.body.height);
                let slider = self.instance(rt::packed_slider, &[&width, &height, &mirrors, &flips]);
                return z80!(self.code; Call slider);
            }
            Table::Packed(_) => {
                let reader = self.instance(rt::packed_reader, &[&mirrors, &flips]);
                z80!(self.code; Call reader);
            }
            _ => {
                z80!(self.code; Call rt::wide_step);
                if mirrored {
                    z80!(self.code; Xor A; Sub E; Ld E, A);
                }
                if flipped {
                    z80!(self.code; Xor A; Sub D; Ld D, A);
                }
            }
        }
        self.mirror();
        self.head();
        self.step(true);
    }
}
