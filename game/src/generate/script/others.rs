//! Statements that make other actors, or run as them.

use crate::generate::code::operands::{Ixh, Ixl};
use crate::generate::expression::Record;
use crate::generate::{Context, Ending, Generator, labels};
use crate::model::{Actor, Block, KindId, Who};

impl Generator<'_> {
    pub(super) fn spawn(&mut self, id: KindId, state: Option<usize>) {
        let kind = &self.game.kinds[id];
        if kind.pool == 0 {
            return z80!(self.code; Ld Hl, 0; Ld memory("spawned"), Hl);
        }
        z80!(self.code; Ld Hl, labels::kind(kind); Call "spawn");
        if let Some(state) = state {
            z80!(self.code;
                Push Ix; Ld Hl, memory("spawned"); Call "record_to_write"; Push Hl; Pop Ix;
                Ld A, state as i32 + 1; Ld Hl, labels::state(kind, state); Call "goto_state"; Pop Ix);
        }
    }

    pub(super) fn as_others(&mut self, who: &Who, bodies: &[(KindId, Block)]) {
        let bodies: Vec<_> =
            bodies.iter().filter(|(kind, _)| self.game.kinds[*kind].pool > 0).collect();
        let (outer, end) = (self.context.clone(), self.code.local("end_as"));
        z80!(self.code; Push Ix);
        match who {
            Who::Each => {
                for (kind, body) in bodies {
                    self.for_each_alive(*kind, |it, next| it.run_as(*kind, body, next, Some(&end)));
                }
            }
            Who::One(actor) => {
                self.become_or_jump(actor, &end);
                let kinds = actor.kind().map(|head| self.game.family(head).count());
                for (kind, body) in &bodies {
                    let other_kind = self.code.local("other_kind");
                    if kinds != Some(1) {
                        z80!(self.code; Push Ix; Pop Hl);
                        let is_it = self.is_in_pool(*kind, self.game.kinds[*kind].pool);
                        z80!(self.code; Jp is_it.opposite(), other_kind);
                    }
                    self.run_as(*kind, body, &end, None);
                    z80!(self.code; Jp end);
                    self.code.label(&other_kind);
                }
            }
        }
        self.code.label(&end);
        z80!(self.code; Pop Ix);
        self.context = outer;
    }

    fn become_or_jump(&mut self, actor: &Actor, nobody: &str) {
        if let Record::Fixed(record) = self.record(actor) {
            return z80!(self.code; Ld Ix, record; Ld A, own("STATE"); Or A; Jp Z, nobody);
        }
        self.live_pointer(actor);
        z80!(self.code; Jp Z, nobody; Push Hl; Pop Ix);
    }

    fn run_as(&mut self, kind: KindId, body: &Block, end: &str, after_loop: Option<&str>) {
        let (ending, after_loop) = (Ending::Jump(end.to_owned()), after_loop.map(str::to_owned));
        self.context = Context { me: Some(kind), ending, after_loop, ..Context::default() };
        self.block(body);
    }

    /// Writes a loop in which IX is each live actor of one kind. `write` is given the label at
    /// which the loop goes on to the next.
    pub(in crate::generate) fn for_each_alive(
        &mut self,
        id: KindId,
        write: impl FnOnce(&mut Self, &str),
    ) {
        let kind = &self.game.kinds[id];
        let (each, next) = (self.code.local("each"), self.code.local("next"));
        z80!(self.code; Ld Ix, labels::pool(kind));
        self.code.label(&each);
        z80!(self.code; Ld A, own("STATE"); Or A; Jp Z, next);
        write(self, &next);
        self.code.label(&next);
        if kind.pool > 1 {
            z80!(self.code; Ld De, labels::stride(kind); Add Ix, De);
            self.code.jump_unless_at([Ixl, Ixh], &labels::record(kind, kind.pool), &each);
        }
    }
}
