//! Going through the candidates of a `choose`, and `blast`.

use crate::generate::code::operands::{H, L};
use crate::generate::{Generator, labels};
use crate::model::{Block, KindId, Slot, Value};
use crate::runtime::rt;

impl Generator<'_> {
    pub(in crate::generate) fn among(&mut self, head: KindId, candidate: &Slot, body: &Block) {
        let (kind, size) = (&self.game.kinds[head], self.game.family_size(head));
        if size == 0 {
            return;
        }
        let (each, next) = (self.code.local("each"), self.code.local("next"));
        z80!(self.code; Ld Hl, labels::pool(kind));
        self.code.label(&each);
        z80!(self.code; Ld A, AT_HL; Or A; Jp Z, next; Ld memory(&candidate.location), Hl; Push Hl);
        self.statements(body);
        z80!(self.code; Pop Hl);
        self.code.label(&next);
        z80!(self.code; Ld De, labels::stride(kind); Add Hl, De);
        self.code.jump_unless_at([L, H], labels::record(kind, size), &each);
    }

    pub(in crate::generate) fn blast(&mut self, radius: &Value) {
        let (game, (me, kind), done) = (self.game, self.me(), self.code.local("blasted"));
        if kind.roams() {
            z80!(self.code; Bit rt::OUTSIDE, own(rt::FLAGS); Jp Nz, done);
        }
        self.byte(radius);
        if kind.needs.own_spawned {
            z80!(self.code; Call rt::keep_spawned);
        }
        z80!(self.code; Call rt::start_blast; Push Ix);
        let minds = |&id: &KindId| game.kinds[id].hits.iter().any(|it| game.is_a(me, it.of));
        for victim in game.partners(me).filter(minds) {
            let hit_dispatcher = self.hit_dispatcher(victim, me);
            self.for_each_alive(
                victim,
                |it, _| z80!(it.code; Ld Hl, hit_dispatcher; Call rt::feel_blast),
            );
        }
        z80!(self.code; Pop Ix);
        if kind.needs.own_spawned {
            z80!(self.code; Call rt::recall_spawned);
        }
        self.code.label(&done);
    }
}
