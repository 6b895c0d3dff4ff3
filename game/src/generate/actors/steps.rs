//! Taking the step in DE, and what comes of it: bumps, bounces and exits.

use crate::generate::Generator;
use crate::model::Edges;

impl Generator<'_> {
    pub(super) fn step(&mut self, bounces: bool) {
        let mover = self.mover();
        z80!(self.code; Call mover);
        self.after_step(bounces);
    }

    /// Acts on the bumps in A.
    pub(super) fn after_step(&mut self, bounces: bool) {
        if self.me().1.needs.bumped {
            z80!(self.code; Ld own("BUMPED"), A);
        }
        self.unless_leaving((bounces && self.me().1.edges == Edges::Bounce).then_some("bounce"));
    }

    /// Takes an exit that the bumps in A lead to, or else calls a routine with them.
    pub(super) fn unless_leaving(&mut self, routine: Option<&str>) {
        let kind = self.me().1;
        if !self.takes_exits() {
            return routine.into_iter().for_each(|routine| z80!(self.code; Call routine));
        }
        let taker = match kind.roams() {
            true => self.instance("roamer_exit_taker", &[&kind.body.height]),
            false => self.instance("exit_taker", &[&kind.body.width, &kind.body.height]),
        };
        z80!(self.code; Call taker);
        routine.into_iter().for_each(|routine| z80!(self.code; Call Nc, routine));
    }

    /// Does anything depend on the way that a step went, or on what it bumped into?
    pub(super) fn follows_steps(&self) -> bool {
        let kind = self.me().1;
        kind.needs.heading || kind.needs.bumped || kind.edges == Edges::Bounce || self.takes_exits()
    }

    pub(super) fn takes_exits(&self) -> bool {
        self.me().1.travels
            && self.game.rooms.iter().any(|room| room.exits.iter().any(Option::is_some))
    }
}
