//! Statements that make other actors, or run as them.

use std::collections::BTreeMap;

use zxkit_asm::isa::Register;

use crate::generate::code::Label;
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

    /// Neighbours that run the same code have one loop.
    fn for_each(&mut self, bodies: &[(KindId, Block)], marks_them: bool, end: &Label) {
        let (game, in_play) = (self.game, self.in_play(bodies));
        let mark = |id| self.mark(id, bodies).filter(|_| marks_them);
        let marks: Vec<_> = in_play.iter().map(|&&(id, _)| (id, mark(id))).collect();
        for (pools, mark) in game.runs(marks.clone()) {
            let Some((field, bit)) = mark else { continue };
            self.for_each_record(Register::Ix, pools, |it, _| z80!(it.code; Set bit, own(field)));
        }
        let pieces = self.pieces_for(in_play.iter().zip(marks), |it, ((id, body), (_, mark))| {
            let done = it.code.local("done");
            if let Some((field, bit)) = mark {
                z80!(it.code; Bit bit, own(field); Jp Z, done);
            }
            it.run_as(*id, body, in_play.len() > 1, &done, Some(end));
            it.code.label(&done);
        });
        let kinds: Vec<_> = in_play.iter().map(|it| it.0).collect();
        let firsts = kinds.iter().copied().zip(pieces.iter().map(|it| it.0));
        let runs = game.runs(firsts.collect());
        let mut pieces: BTreeMap<_, _> = kinds.into_iter().zip(pieces).collect();
        for (pools, _) in runs {
            let (_, piece) = pieces.remove(&pools.kind()).expect("each kind has one");
            self.for_each_alive(pools, |it, _| it.code.append(piece));
        }
    }

    /// Runs the body for the kind of the actor in IX. Kinds that run the same code have one copy.
    fn for_its_kind(&mut self, head: Option<KindId>, bodies: &[(KindId, Block)], end: &Label) {
        let (game, in_play) = (self.game, self.in_play(bodies));
        let pieces = self.pieces_for(&in_play, |it, (id, body)| {
            it.run_as(*id, body, in_play.len() > 1, end, None)
        });
        let firsts: BTreeMap<_, _> =
            in_play.iter().map(|it| it.0).zip(pieces.iter().map(|it| it.0)).collect();
        let has_every_kind = head.is_some_and(|head| game.family(head).eq(firsts.keys().copied()));
        let last = firsts.values().max().copied();
        for (index, (_, piece)) in
            pieces.into_iter().enumerate().filter(|(index, it)| it.0 == *index)
        {
            let [this_kind, other_kind] = ["this_kind", "other_kind"].map(|it| self.code.local(it));
            if !has_every_kind || Some(index) != last {
                let kinds = game.kinds_by_address().filter(|id| firsts.get(id) == Some(&index));
                for (pools, ()) in game.runs(kinds.map(|id| (id, ())).collect()) {
                    z80!(self.code; Push Ix; Pop Hl);
                    let is_it = self.is_among(pools);
                    z80!(self.code; Jp is_it, this_kind);
                }
                z80!(self.code; Jp other_kind);
            }
            self.code.label(&this_kind);
            self.code.append(piece);
            z80!(self.code; Jp end);
            self.code.label(&other_kind);
        }
    }

    fn in_play<'b>(&self, bodies: &'b [(KindId, Block)]) -> Vec<&'b (KindId, Block)> {
        bodies.iter().filter(|(id, _)| self.game.kinds[*id].pool > 0).collect()
    }

    pub(super) fn as_others(&mut self, who: &Who, bodies: &[(KindId, Block)]) {
        let (outer, end) = (self.context.clone(), self.code.local("end_as"));
        z80!(self.code; Push Ix);
        match who {
            Who::Each | Who::Any => self.for_each(bodies, matches!(who, Who::Each), &end),
            Who::One(actor) => {
                self.load_ix_or_jump(actor, &end);
                self.for_its_kind(actor.kind(), bodies, &end);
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

    /// `is_shared` says that other kinds may come to run the same code.
    fn run_as(
        &mut self,
        kind: KindId,
        body: &Block,
        is_shared: bool,
        end: &Label,
        after_loop: Option<&Label>,
    ) {
        let (ending, after_loop) = (Ending::Jump(end.clone()), after_loop.cloned());
        self.context =
            Context { me: Some(kind), is_shared, ending, after_loop, ..Context::default() };
        self.block(body);
    }
}
