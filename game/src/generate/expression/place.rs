//! Places. A place is held in a register pair, with y in the high half and x in the low.

use zxkit_asm::isa::Register;

use super::{Direct, Record};
use crate::generate::Generator;
use crate::generate::code::{Label, word_of};
use crate::model::{Actor, Area, Axis, KindId, NOWHERE, Place, Value};
use crate::runtime::{Symbol, rt};

impl Generator<'_> {
    /// Loads DE with a place, or jumps if it is that of an actor who is not alive.
    /// After such a jump A is 0, and the carry is clear.
    pub(in crate::generate) fn place_or_jump(&mut self, place: &Place, nobody: &Label) {
        if self.place(place) {
            z80!(self.code; Jp Z, nobody);
        }
    }

    /// The same for a place that stands for its cell. It jumps if that is off the screen too.
    pub(in crate::generate) fn cell_or_jump(&mut self, place: &Place, nowhere: &Label) {
        let is_inside = |at: &[Value; 2]| {
            Axis::BOTH.iter().all(|&axis| at[axis as usize].is_within(&Area::SCREEN.pixels(axis)))
        };
        let game = self.game;
        let may_roam = |actor: &Actor| {
            let may_be = |&id: &KindId| actor.kind().is_none_or(|head| game.is_a(id, head));
            game.kinds_in_play().filter(may_be).any(|id| game.kinds[id].roams())
        };
        match place {
            Place::Point(at) if !is_inside(at) => {
                self.words(&at[0], &at[1]);
                z80!(self.code; Ex De, Hl; Call rt::place_on_screen);
            }
            Place::Actor(actor) if may_roam(actor) => {
                self.pointer(actor);
                z80!(self.code; Call rt::unless_outside; Call rt::place_of_actor);
            }
            Place::Ahead(pixels, actor) => self.ahead(pixels, actor, rt::cell_ahead),
            _ => return self.place_or_jump(place, nowhere),
        }
        z80!(self.code; Jp Z, nowhere);
    }

    fn ahead(&mut self, pixels: &Value, actor: &Actor, routine: Symbol) {
        self.word(pixels);
        z80!(self.code; Push Hl);
        self.pointer(actor);
        z80!(self.code; Pop Bc; Call routine);
    }

    /// Loads BC and DE with two places in either order, or jumps as above.
    pub(in crate::generate) fn places_or_jump(
        &mut self,
        [first, second]: &[Place; 2],
        nobody: &Label,
    ) {
        for (direct, other) in [(first, second), (second, first)] {
            if is_direct(direct) {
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
            _ if is_direct(place) => {
                self.direct_place(place, [Register::De, Register::D, Register::E])
            }
            Place::Point(parts) => {
                self.clamped_byte(&parts[0], Area::SCREEN.pixels(Axis::X));
                z80!(self.code; Push Af);
                self.clamped_byte(&parts[1], Area::SCREEN.pixels(Axis::Y));
                z80!(self.code; Ld D, A; Pop Af; Ld E, A);
            }
            Place::Read(slot) => {
                self.load_word(slot);
                z80!(self.code; Ex De, Hl);
            }
            Place::Actor(actor) => match self.record(actor) {
                Record::Fixed(record) => {
                    z80!(self.code; Ld De, memory(record.clone() + rt::X); Ld A, memory(record); Or A);
                }
                _ => {
                    self.pointer(actor);
                    z80!(self.code; Call rt::place_of_actor);
                }
            },
            Place::Ahead(pixels, actor) => self.ahead(pixels, actor, rt::place_ahead),
            Place::Routine(routine) => self.call_routine(routine),
            Place::Result(block, slot) => {
                self.statements(block);
                self.load_word(slot);
                z80!(self.code; Ex De, Hl; Ld A, D; Xor bits(NOWHERE as u8));
            }
            Place::Post => {
                let body = self.me().1.body;
                let finder = self.instance(rt::post_finder, &[&body.width, &body.height]);
                z80!(self.code; Call finder);
            }
        }
        place.may_be_nobodys()
    }

    pub(super) fn direct_place(&mut self, place: &Place, [pair, high, low]: [Register; 3]) {
        let Place::Point(parts) = place else {
            return match self.quickest(Direct::Own(rt::X.into())) {
                fixed @ Direct::Fixed(_) => z80!(self.code; Ld pair, fixed.byte(0)),
                _ => z80!(self.code; Ld high, own(rt::Y); Ld low, own(rt::X)),
            };
        };
        let [x, y] = Axis::BOTH.map(|axis| {
            parts[axis as usize].constant().unwrap_or(0).clamp(0, *Area::SCREEN.pixels(axis).end())
        });
        z80!(self.code; Ld pair, word_of([x, y]));
    }
}

/// Can the place be loaded into a pair with no other register touched?
pub(super) fn is_direct(place: &Place) -> bool {
    match place {
        Place::Point(parts) => parts.iter().all(|part| part.constant().is_some()),
        other => matches!(other, Place::Actor(Actor::Me(_))),
    }
}
