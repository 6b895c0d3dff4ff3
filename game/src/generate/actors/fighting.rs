//! Going through the candidates of a `choose`, and `blast`.

use zxkit_asm::isa::Register;

use crate::generate::Generator;
use crate::model::{Block, KindId, Slot, Value};
use crate::runtime::rt;

impl Generator<'_> {
    pub(in crate::generate) fn among(&mut self, head: KindId, candidate: &Slot, body: &Block) {
        if self.game.family_size(head) == 0 {
            return;
        }
        self.for_each_record(Register::Hl, self.game.pools_of_family(head), |it, next| {
            z80!(it.code; Ld A, AT_HL; Or A; Jp Z, next; Ld memory(&candidate.location), Hl; Push Hl);
            it.statements(body);
            z80!(it.code; Pop Hl);
        });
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
        // A traveller can be told to blast on any screen.
        let is_near = |&id: &KindId| kind.travels || game.meet(me, id);
        let victims = game.partners(me).filter(minds).filter(is_near);
        let reaction = |id| (id, (self.hit_dispatcher(id, me), game.may_rest_beside(id, me)));
        for (pools, (hit_dispatcher, may_rest)) in game.runs(victims.map(reaction).collect()) {
            self.for_each_alive(pools, |it, next| {
                if may_rest {
                    z80!(it.code; Bit rt::IN_TURNS, own(rt::FLAGS); Jp Z, next);
                }
                z80!(it.code; Ld Hl, hit_dispatcher; Call rt::feel_blast);
            });
        }
        z80!(self.code; Pop Ix);
        if kind.needs.own_spawned {
            z80!(self.code; Call rt::recall_spawned);
        }
        self.code.label(&done);
    }
}
