//! Statements that make other actors, or run as them.

use crate::generate::code::Label;
use crate::generate::code::operands::{Ixh, Ixl};
use crate::generate::expression::Record;
use crate::generate::{Context, Ending, Generator, labels};
use crate::model::{Actor, Block, KindId, Statement, Who};
use crate::runtime::{Symbol, rt};

impl Generator<'_> {
    pub(super) fn spawn(&mut self, id: KindId, state: Option<usize>) {
        let kind = &self.game.kinds[id];
        if kind.pool == 0 {
            return z80!(self.code; Ld Hl, 0; Ld memory(rt::spawned), Hl);
        }
        z80!(self.code; Ld Hl, labels::kind(kind); Call rt::spawn);
        if let Some(state) = state {
            z80!(self.code;
                Push Ix; Ld Hl, memory(rt::spawned); Call rt::record_to_write; Push Hl; Pop Ix;
                Ld A, state as i32 + 1; Ld Hl, labels::state(kind, state); Call rt::goto_state; Pop Ix);
        }
    }

    /// Has `spawned` be the running actor's own until the present routine returns, if it needs that.
    pub(in crate::generate) fn borrow_spawned(&mut self) {
        match self.me().1 {
            kind if !kind.needs.own_spawned => {}
            kind if kind.is_bullet() => z80!(self.code; Ld Hl, 0; Ld memory(rt::spawned), Hl),
            _ => z80!(self.code; Call rt::borrow_spawned),
        }
    }

    /// The field and the bit with which a `for each` marks those of a kind that are there when it
    /// begins, if it makes more. A newcomer's is clear. A loop inside it has a lower bit.
    fn mark(&self, id: KindId, bodies: &[(KindId, Block)]) -> Option<(Symbol, i32)> {
        let makes_more = |bodies: &[(KindId, Block)]| {
            let reached = self.game.reach(None, bodies.iter().map(|(_, body)| body));
            reached.iter().any(|it| it.statement.makes().contains(&id))
        };
        let inner =
            self.game.reach(None, bodies.iter().map(|(_, body)| body)).into_iter().filter(|it| {
                matches!(it.statement, Statement::As { who: Who::Each, bodies }
            if bodies.iter().any(|(kind, _)| *kind == id) && makes_more(bodies))
            });
        // A bullet has no use for the top three of its flags.
        let (field, lowest) =
            if self.game.kinds[id].is_bullet() { (rt::FLAGS, 5) } else { (rt::LISTED, 0) };
        makes_more(bodies).then(|| (field, (lowest + inner.count() as i32).min(7)))
    }

    fn for_each(&mut self, bodies: &[(KindId, Block)], marks_them: bool, end: &Label) {
        let game = self.game;
        let in_play = bodies.iter().filter(|(kind, _)| game.kinds[*kind].pool > 0);
        let marks: Vec<_> = in_play
            .map(|(id, body)| (*id, body, self.mark(*id, bodies).filter(|_| marks_them)))
            .collect();
        for &(id, _, mark) in &marks {
            let (Some((field, bit)), kind) = (mark, &game.kinds[id]) else { continue };
            let each = self.code.local("mark");
            z80!(self.code;
            Ld Hl, labels::pool(kind) + field; Ld De, labels::stride(kind);
            Ld B, kind.pool as i32);
            self.code.label(&each);
            z80!(self.code; Set bit, AT_HL; Add Hl, De; Djnz each);
        }
        for (id, body, mark) in marks {
            self.for_each_alive(id, |it, next| {
                if let Some((field, bit)) = mark {
                    z80!(it.code; Bit bit, own(field); Jp Z, next);
                }
                it.run_as(id, body, next, Some(end));
            });
        }
    }

    pub(super) fn as_others(&mut self, who: &Who, bodies: &[(KindId, Block)]) {
        let (outer, end) = (self.context.clone(), self.code.local("end_as"));
        z80!(self.code; Push Ix);
        match who {
            Who::Each | Who::Any => self.for_each(bodies, matches!(who, Who::Each), &end),
            Who::One(actor) => {
                self.load_ix_or_jump(actor, &end);
                let kinds = actor.kind().map(|head| self.game.family(head).count());
                let game = self.game;
                for (kind, body) in bodies.iter().filter(|(kind, _)| game.kinds[*kind].pool > 0) {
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

    fn load_ix_or_jump(&mut self, actor: &Actor, nobody: &Label) {
        if let Record::Fixed(record) = self.record(actor) {
            return z80!(self.code; Ld Ix, record; Ld A, own(rt::STATE); Or A; Jp Z, nobody);
        }
        self.live_pointer(actor);
        z80!(self.code; Jp Z, nobody; Push Hl; Pop Ix);
    }

    fn run_as(&mut self, kind: KindId, body: &Block, end: &Label, after_loop: Option<&Label>) {
        let (ending, after_loop) = (Ending::Jump(end.clone()), after_loop.cloned());
        self.context = Context { me: Some(kind), ending, after_loop, ..Context::default() };
        self.block(body);
    }

    /// Writes a loop in which IX is each live actor of one kind. `write` is given the label at
    /// which the loop goes on to the next.
    pub(in crate::generate) fn for_each_alive(
        &mut self,
        id: KindId,
        write: impl FnOnce(&mut Self, &Label),
    ) {
        let kind = &self.game.kinds[id];
        let (each, next) = (self.code.local("each"), self.code.local("next"));
        z80!(self.code; Ld Ix, labels::pool(kind));
        self.code.label(&each);
        z80!(self.code; Ld A, own(rt::STATE); Or A; Jp Z, next);
        write(self, &next);
        self.code.label(&next);
        if kind.pool > 1 {
            z80!(self.code; Ld De, labels::stride(kind); Add Ix, De);
            self.code.jump_unless_at([Ixl, Ixh], labels::record(kind, kind.pool), &each);
        }
    }
}
