//! Taking the step in DE, and what comes of it: bumps, bounces and exits.

use crate::generate::Generator;
use crate::model::Edges;
use crate::runtime::{Symbol, rt};

impl Generator<'_> {
    pub(super) fn step(&mut self, bounces: bool) {
        let mover = self.mover();
        z80!(self.code; Call mover);
        self.after_step(bounces);
    }

    /// Acts on the bumps in A.
    pub(super) fn after_step(&mut self, bounces: bool) {
        match (self.me().1.needs.bumped, self.me().1.ever_falls()) {
            (true, true) => z80!(self.code; Call rt::note_move_bumps),
            (true, false) => z80!(self.code; Ld own(rt::BUMPED), A),
            (false, _) => {}
        }
        self.unless_leaving((bounces && self.me().1.edges == Edges::Bounce).then_some(rt::bounce));
    }

    /// Takes an exit that the bumps in A lead to, or else calls a routine if there are any.
    pub(super) fn unless_leaving(&mut self, routine: Option<Symbol>) {
        let takes_exits = self.take_exit();
        routine.into_iter().for_each(|routine| match takes_exits {
            true => z80!(self.code; Call Nc, routine),
            false => z80!(self.code; Or A; Call Nz, routine),
        });
    }

    /// Gives whether there are any to take. If so, the carry says that it has taken one.
    pub(super) fn take_exit(&mut self) -> bool {
        let kind = self.me().1;
        if !self.takes_exits() {
            return false;
        }
        let open_sides = self.open_sides(kind);
        let taker = if kind.roams() {
            self.instance(rt::roamer_exit_taker, &[&kind.body.height, &open_sides])
        } else {
            self.instance(rt::exit_taker, &[&kind.body.width, &kind.body.height, &open_sides])
        };
        z80!(self.code; Call taker);
        true
    }

    /// Does anything depend on the way that a step went, or on what it bumped into?
    pub(super) fn follows_steps(&self) -> bool {
        let kind = self.me().1;
        kind.needs.heading || kind.needs.bumped || kind.edges == Edges::Bounce || self.takes_exits()
    }

    pub(super) fn takes_exits(&self) -> bool {
        self.me().1.travels && self.game.has_exits()
    }
}
