//! Finding actors' records.

use crate::generate::code::Number;
use crate::generate::{Generator, labels};
use crate::model::{Actor, Arithmetic, KindId, Value};
use crate::runtime::{Symbol, rt};

/// How an actor's record is reached.
pub enum Record {
    /// Through IX.
    Own,
    /// At this address, though the actor may not be alive.
    Fixed(Number),
    /// By working out its address, which may be 0 for nobody.
    Found,
}

impl Generator<'_> {
    pub(in crate::generate) fn record(&self, actor: &Actor) -> Record {
        let is_me = |head| self.context.me.is_some_and(|me| self.game.is_a(me, head));
        let nth = |head, nth: i32| match usize::try_from(nth - 1) {
            Ok(index) if index < self.game.family_size(head) => {
                Record::Fixed(labels::record(&self.game.kinds[head], index))
            }
            _ => Record::Found,
        };
        match *actor {
            Actor::Me(_) => Record::Own,
            Actor::Nearest(head) if is_me(head) => Record::Found,
            Actor::Nearest(head) | Actor::First(head) if self.game.family_size(head) == 1 => {
                nth(head, 1)
            }
            Actor::Nth(head, _) if self.has_spares(head) => Record::Found,
            Actor::Nth(head, ref index) => {
                index.constant().map_or(Record::Found, |it| nth(head, it))
            }
            _ => Record::Found,
        }
    }

    /// Loads HL with the address of an actor's record, or with 0.
    pub(in crate::generate) fn pointer(&mut self, actor: &Actor) {
        match (self.record(actor), actor) {
            (Record::Own, _) => z80!(self.code; Push Ix; Pop Hl),
            (Record::Fixed(label), _) => z80!(self.code; Ld Hl, label),
            (_, Actor::Read(slot)) => self.load_word(slot),
            _ if actor.kind().is_none_or(|it| self.game.family_size(it) == 0) => {
                z80!(self.code; Ld Hl, 0)
            }
            (_, &Actor::Nearest(head)) => self.search(head, rt::nearest_actor),
            (_, &Actor::First(head)) => self.search(head, rt::first_alive),
            (_, Actor::Nth(head, nth)) if self.has_spares(*head) => {
                self.nth_among_spares(*head, nth)
            }
            (_, Actor::Nth(head, nth)) => {
                let (kind, size) = (&self.game.kinds[*head], self.game.family_size(*head) as i32);
                let known = self.code.local("known");
                self.word(&nth.clone().with(Arithmetic::Subtract, 1));
                z80!(self.code;
                    Ld De, -size; Ex De, Hl; Add Hl, De; Ld Hl, 0; Jp CARRY, known;
                    Ld Hl, labels::stride(kind); Ex De, Hl; Call rt::multiply;
                    Ld De, labels::pool(kind); Add Hl, De);
                self.code.label(&known);
            }
            (Record::Found, Actor::Me(_) | Actor::Nobody) => unreachable!("these are known above"),
        }
    }

    fn has_spares(&self, head: KindId) -> bool {
        self.game.family(head).any(|id| self.game.kinds[id].has_spares())
    }

    /// Spare records have no numbers of their own.
    fn nth_among_spares(&mut self, head: KindId, nth: &Value) {
        let (game, known) = (self.game, self.code.local("known"));
        self.word(&nth.clone().with(Arithmetic::Subtract, 1));
        for kind in game
            .family_in_order(head)
            .into_iter()
            .map(|id| &game.kinds[id])
            .filter(|it| it.pool > 0)
        {
            let (later, most) = (self.code.local("later_kind"), kind.most_alive as i32);
            z80!(self.code;
            Ld De, most; Or A; Sbc Hl, De; Jp Nc, later; Add Hl, De;
            Ld De, labels::stride(kind); Call rt::multiply; Ld De, labels::pool(kind); Add Hl, De);
            if kind.has_spares() {
                z80!(self.code; Ld Iy, labels::kind(kind); Call rt::stand_in);
            }
            z80!(self.code; Jp known);
            self.code.label(&later);
        }
        z80!(self.code; Ld Hl, 0);
        self.code.label(&known);
    }

    /// The same as [`Self::pointer`], but 0 if it is not alive, which Z says.
    pub(in crate::generate) fn live_pointer(&mut self, actor: &Actor) {
        self.pointer(actor);
        z80!(self.code; Call rt::if_alive);
    }

    /// Calls a routine that looks through the records of a family.
    pub(super) fn search(&mut self, head: KindId, routine: Symbol) {
        self.find_records(self.game.pools_of_family(head));
        z80!(self.code; Call routine);
    }
}
