//! Finding actors and places. A place is y in one register of a pair and x in the other.

use zxkit_asm::isa::Register;

use super::record::Field;
use super::{Generator, labels};
use crate::model::{Actor, Place, Value};

/// How an actor's record is reached.
pub enum Record {
    /// Through IX.
    Own,
    Fixed {
        label: String,
        always_alive: bool,
    },
    /// By a search of its kind's pool.
    Nearest {
        pool: String,
        size: usize,
    },
}

impl Generator<'_> {
    pub(super) fn record(&self, actor: Actor) -> Record {
        let kind = &self.game.kinds[actor.kind()];
        let fixed = |index| Record::Fixed {
            label: labels::record(kind, index),
            always_alive: index < kind.placed,
        };
        match actor {
            Actor::Me(_) => Record::Own,
            Actor::Placed(_, index) => fixed(index),
            Actor::Nearest(id) if kind.placed <= 1 && self.me != Some(id) => fixed(0),
            Actor::Nearest(_) => {
                Record::Nearest { pool: labels::record(kind, 0), size: kind.placed }
            }
        }
    }

    /// Loads A with a byte of an actor's record.
    pub(super) fn field(&mut self, actor: Actor, field: Field) {
        match self.record(actor) {
            Record::Own => z80!(self.code; Ld A, field),
            Record::Fixed { label, .. } => {
                z80!(self.code; Ld A, memory(format!("{label}+{field}")))
            }
            nearest => {
                self.address_of(nearest);
                z80!(self.code; Ld De, field.to_string(); Add Hl, De; Ld A, AT_HL);
            }
        }
    }

    /// Loads DE with a place, or jumps if it is that of an actor who is not alive.
    pub(super) fn place_or_jump(&mut self, place: &Place, nobody: &str) {
        if self.place(place) {
            z80!(self.code; Jp Z, nobody);
        }
    }

    /// Loads BC and DE with two places in either order, or jumps as above.
    pub(super) fn places_or_jump(&mut self, [first, second]: &[Place; 2], nobody: &str) {
        for (direct, other) in [(first, second), (second, first)] {
            if self.is_direct(direct) {
                self.place_or_jump(other, nobody);
                return self.direct_place(direct, [Register::Bc, Register::B, Register::C]);
            }
        }
        self.place_or_jump(first, nobody);
        z80!(self.code; Push De);
        let may_be_nobody = self.place(second);
        z80!(self.code; Pop Bc);
        if may_be_nobody {
            z80!(self.code; Jp Z, nobody);
        }
    }

    /// Loads DE. Gives whether it may be nobody's place, in which case Z says so.
    fn place(&mut self, place: &Place) -> bool {
        match place {
            _ if self.is_direct(place) => {
                self.direct_place(place, [Register::De, Register::D, Register::E]);
                false
            }
            Place::Actor(actor) => {
                self.address_of(self.record(*actor));
                z80!(self.code; Call "place_of_actor");
                true
            }
            Place::Point(x, y) => {
                self.clamped_byte(y, 0..=191);
                z80!(self.code; Push Af);
                self.clamped_byte(x, 0..=255);
                z80!(self.code; Pop De; Ld E, A);
                false
            }
        }
    }

    /// Can the place be loaded into a pair with no other register touched?
    fn is_direct(&self, place: &Place) -> bool {
        match place {
            Place::Actor(actor) => {
                matches!(
                    self.record(*actor),
                    Record::Own | Record::Fixed { always_alive: true, .. }
                )
            }
            Place::Point(x, y) => matches!((x, y), (Value::Constant(_), Value::Constant(_))),
        }
    }

    fn direct_place(&mut self, place: &Place, [pair, high, low]: [Register; 3]) {
        match place {
            Place::Actor(actor) => match self.record(*actor) {
                Record::Fixed { label, .. } => {
                    z80!(self.code; Ld pair, memory(format!("{label}+X")))
                }
                _ => z80!(self.code; Ld high, Field::Y; Ld low, Field::X),
            },
            Place::Point(x, y) => {
                z80!(self.code; Ld pair, format!("{}*256+{}", y.range().start(), x.range().start()));
            }
        }
    }

    /// Loads HL with the address of a record.
    pub(super) fn address_of(&mut self, record: Record) {
        match record {
            Record::Own => z80!(self.code; Push Ix; Pop Hl),
            Record::Fixed { label, .. } => z80!(self.code; Ld Hl, label),
            Record::Nearest { pool, size } => {
                z80!(self.code; Ld Hl, pool; Ld B, size as i32; Call "nearest_actor");
            }
        }
    }
}
