//! Conditions, which become jumps.

use zxkit_asm::isa::Condition as Flag;

use crate::generate::Generator;
use crate::generate::data::Wiring;
use crate::model::{Comparison, Condition, FIRE, Total, Value};

/// The flag that says that a comparison holds after a subtraction. It must be one that has one.
pub fn flag_of(comparison: Comparison) -> Flag {
    match comparison {
        Comparison::Equal => Flag::Z,
        Comparison::NotEqual => Flag::Nz,
        Comparison::Less | Comparison::LessOrEqual => Flag::C,
        Comparison::Greater | Comparison::GreaterOrEqual => Flag::Nc,
    }
}

/// The carry says only "less".
pub fn has_no_flag(comparison: Comparison) -> bool {
    matches!(comparison, Comparison::LessOrEqual | Comparison::Greater)
}

impl Generator<'_> {
    /// Jumps to `target` if whether the condition holds is `wanted`.
    pub(in crate::generate) fn jump_if(
        &mut self,
        condition: &Condition,
        wanted: bool,
        target: &str,
    ) {
        match condition {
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
                self.load_field(actor, "STATE");
                z80!(self.code; Cp *state as i32 + 1);
                return Flag::Z;
            }
            Condition::Alive(actor) => {
                self.load_field(actor, "STATE");
                z80!(self.code; Or A);
            }
            Condition::OfKind(actor, head) => {
                self.pointer(actor);
                return self.is_in_pool(*head, self.game.family_size(*head));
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
                Ld A, memory("controls_held_1"); And bits(FIRE); Ld B, A;
                Xor A; In A, memory("$FE"); Cpl; And bits(31); Or B),
            Condition::Pixel(place) => {
                let (probe, nobody) =
                    (self.instance("pixel_point", &[&0, &0]), self.code.local("nobody"));
                self.place_or_jump(place, &nobody);
                z80!(self.code; Call probe);
                self.code.label(&nobody);
                return Flag::C;
            }
            Condition::Blocked(step) => {
                let (dx, mover) = (self.bytes(&step[1], &step[0]), self.mover());
                z80!(self.code; Ld E, dx; Ld D, A; Ld Hl, mover; Call "try_move");
            }
            Condition::Not(_) | Condition::And(_) | Condition::Or(_) => {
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
        }
        set.iter().for_each(|&member| z80!(self.code; Cp i32::from(member); Jp Z, found));
        self.code.label(&found);
        Flag::Z
    }

    fn compare(&mut self, comparison: Comparison, left: &Value, right: &Value) -> Flag {
        use Value::{Constant, Distance};
        match (left, right) {
            (Distance(first, _), Distance(second, _)) => {
                self.compare_squares(comparison, first, second)
            }
            (Distance(places, _), _) => self.compare_distance(comparison, places, right),
            (Constant(_), Constant(_)) => self.compare_numbers(comparison, left, right),
            (_, Distance(..)) | (Constant(_), _) => {
                self.compare(comparison.reversed(), right, left)
            }
            _ => self.compare_numbers(comparison, left, right),
        }
    }

    pub(super) fn compare_numbers(
        &mut self,
        comparison: Comparison,
        left: &Value,
        right: &Value,
    ) -> Flag {
        if let (true, &Value::Constant(number)) = (has_no_flag(comparison), right)
            && number < i16::MAX
        {
            let less = comparison == Comparison::LessOrEqual;
            let comparison = if less { Comparison::Less } else { Comparison::GreaterOrEqual };
            return self.compare_numbers(comparison, left, &Value::Constant(number + 1));
        }
        // The sides are worked out in their order even if they then change places.
        let swaps = has_no_flag(comparison);
        let flag = flag_of(if swaps { comparison.reversed() } else { comparison });
        if self.is_byte(left) && self.is_byte(right) {
            match self.bytes(left, right) {
                right if swaps => z80!(self.code; Ld B, A; Ld A, right; Cp B),
                right => z80!(self.code; Cp right),
            }
            return flag;
        }
        self.words(left, right);
        match flag {
            Flag::Z | Flag::Nz => z80!(self.code; Or A; Sbc Hl, De),
            _ if swaps => z80!(self.code; Ex De, Hl; Call "less_than"),
            _ => z80!(self.code; Call "less_than"),
        }
        flag
    }

    fn compare_total(&mut self, comparison: Comparison, total: &Total) -> Flag {
        if has_no_flag(comparison) {
            let negated =
                total.0.iter().map(|(is_taken_away, term)| (!is_taken_away, term.clone()));
            return self.compare_total(comparison.reversed(), &Total(negated.collect()));
        }
        self.total(total);
        match flag_of(comparison) {
            Flag::Z | Flag::Nz => z80!(self.code; Ld A, D; Or E; Or H; Or L),
            _ => z80!(self.code; Rl D),
        }
        flag_of(comparison)
    }
}
