//! Conditions, which become jumps.

use zxkit_asm::isa::Condition as Flag;

use crate::generate::Generator;
use crate::generate::code::{Label, Number};
use crate::generate::data::Wiring;
use crate::generate::parts::Group;
use crate::model::{Condition, FIRE};
use crate::runtime::rt;

/// A longer set takes much less memory as a list, and hardly more time.
const MOST_COMPARISONS: usize = 8;

impl Generator<'_> {
    /// Jumps to `target` if whether the condition holds is `wanted`.
    pub(in crate::generate) fn jump_if(
        &mut self,
        condition: &Condition,
        wanted: bool,
        target: &Label,
    ) {
        match condition {
            Condition::Known(holds) if *holds == wanted => z80!(self.code; Jp target),
            Condition::Known(_) => {}
            Condition::Not(inner) => self.jump_if(inner, !wanted, target),
            Condition::And(sides) | Condition::Or(sides) => {
                // The outcome of the first side that settles the matter.
                let settles = matches!(condition, Condition::Or(_));
                let settled = self.code.local("settled");
                self.jump_if(&sides[0], settles, if settles == wanted { target } else { &settled });
                self.jump_if(&sides[1], wanted, target);
                self.code.label(&settled);
            }
            _ => {
                let holds = self.test(condition);
                z80!(self.code; Jp if wanted { holds } else { holds.opposite() }, target);
            }
        }
    }

    /// Gives the flag that says that a simple condition holds.
    fn test(&mut self, condition: &Condition) -> Flag {
        match condition {
            Condition::Compare(comparison, left, right) => {
                return self.compare(*comparison, left, right);
            }
            Condition::CompareTotal(comparison, total) => {
                return self.compare_total(*comparison, total);
            }
            Condition::HasBit(value, mask) => {
                self.byte(value);
                z80!(self.code; And bits(*mask));
            }
            Condition::OneOf(value, set) => {
                self.byte(value);
                return self.is_one_of(set);
            }
            Condition::InState(actor, state) => {
                self.load_field(actor, rt::STATE);
                z80!(self.code; Cp *state as i32 + 1);
                return Flag::Z;
            }
            Condition::Alive(actor) => {
                self.load_field(actor, rt::STATE);
                z80!(self.code; Or A);
            }
            Condition::OfKind(actor, head) => {
                self.pointer(actor);
                return self.is_among(self.game.pools_of_family(*head));
            }
            Condition::Same(actors) => {
                self.live_pointer(&actors[0]);
                z80!(self.code; Push Hl);
                self.live_pointer(&actors[1]);
                z80!(self.code; Pop De; Sbc Hl, De);
                return Flag::Z;
            }
            Condition::KeyDown(key) => {
                let Wiring { port, idle, bit } = Wiring::of(*key);
                z80!(self.code; Ld Bc, i32::from(port); In A, AT_C; And bits(bit));
                return if idle == 0 { Flag::Nz } else { Flag::Z };
            }
            Condition::AnyKeyDown => z80!(self.code;
                Ld A, memory(rt::controls_held_1); And bits(FIRE); Ld B, A;
                Xor A; In A, memory(Number::Bits(0xFE)); Cpl; And bits(31); Or B),
            Condition::NewKey => z80!(self.code; Call rt::find_new_key),
            Condition::TakesTurns => z80!(self.code; Bit rt::IN_TURNS, own(rt::FLAGS)),
            Condition::Pixel(place) => {
                let (probe, nobody) =
                    (self.instance(rt::pixel_point, &[&0, &0]), self.code.local("nobody"));
                self.cell_or_jump(place, &nobody);
                z80!(self.code; Call probe);
                self.code.label(&nobody);
                return Flag::C;
            }
            Condition::Sees(test) => {
                self.sight_test(test);
                return Flag::C;
            }
            Condition::Way { target, is_there } => self.has_way(target, *is_there),
            Condition::Blocked(step) => {
                let (dx, mover) = (self.bytes(&step[1], &step[0]), self.mover());
                z80!(self.code; Ld E, dx; Ld D, A; Ld Hl, mover; Call rt::try_move);
            }
            Condition::Known(_) | Condition::Not(_) | Condition::And(_) | Condition::Or(_) => {
                unreachable!("these are jumps")
            }
        }
        Flag::Nz
    }

    /// Gives the flag that says that A is one of these. It keeps A.
    pub(in crate::generate) fn is_one_of(&mut self, set: &[u8]) -> Flag {
        let found = self.code.local("found");
        if set.is_empty() {
            z80!(self.code; Or A);
            return Flag::C;
        } else if set.len() > MOST_COMPARISONS {
            let list = self.list_of_bytes(set);
            z80!(self.code;
                Push Bc; Push Hl; Ld Hl, list; Ld Bc, set.len() as i32; Cpir; Pop Hl; Pop Bc);
            return Flag::Z;
        }
        set.iter().for_each(|&member| z80!(self.code; Cp i32::from(member); Jp Z, found));
        self.code.label(&found);
        Flag::Z
    }

    /// Its label has a bit for each member, so that all who need one set have one list.
    fn list_of_bytes(&mut self, set: &[u8]) -> Label {
        let mut bits = [0_u128; 2];
        set.iter().for_each(|&it| bits[usize::from(it / 128)] |= 1 << (it % 128));
        let label = label!("set.of_{:x}_{:x}", bits[1], bits[0]);
        if self.is_new(&label) {
            self.table(Group::Rooms, "tiles", |code| {
                code.routine(&label, "Tiles that a script asks about.");
                code.bytes(set);
            });
        }
        label
    }
}
