//! Conditions, which become jumps.

use zxkit_asm::isa::Condition as Flag;

use super::Generator;
use super::record::Field;
use super::value::BYTE;
use crate::model::{Comparison, Condition, Place, Rounding, Value};

impl Generator<'_> {
    /// Jumps to `target` if whether the condition holds is `wanted`.
    pub(super) fn jump_if(&mut self, condition: &Condition, wanted: bool, target: &str) {
        let holds = match condition {
            Condition::Not(inner) => return self.jump_if(inner, !wanted, target),
            Condition::And(sides) | Condition::Or(sides) => {
                // The outcome of the first side that settles the matter.
                let settles = matches!(condition, Condition::Or(_));
                let settled = self.code.local("settled");
                self.jump_if(&sides[0], settles, if settles == wanted { target } else { &settled });
                self.jump_if(&sides[1], wanted, target);
                return self.code.label(&settled);
            }
            Condition::Is(actor, state) => {
                self.field(*actor, Field::State);
                z80!(self.code; Cp *state as i32 + 1);
                Flag::Z
            }
            Condition::Compare(comparison, left, right) => self.compare(*comparison, left, right),
        };
        z80!(self.code; Jp if wanted { holds } else { holds.opposite() }, target);
    }

    /// Gives the flag that says that the comparison holds.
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

    fn compare_numbers(&mut self, comparison: Comparison, left: &Value, right: &Value) -> Flag {
        let flag = match (comparison, right) {
            (Comparison::Equal, _) => Flag::Z,
            (Comparison::NotEqual, _) => Flag::Nz,
            (Comparison::Less, _) => Flag::C,
            (Comparison::GreaterOrEqual, _) => Flag::Nc,
            // The carry says only "less", so a constant moves up by one, or else the sides swap.
            (_, &Value::Constant(number)) if number < i16::MAX => {
                let less = comparison == Comparison::LessOrEqual;
                let comparison = if less { Comparison::Less } else { Comparison::GreaterOrEqual };
                return self.compare_numbers(comparison, left, &Value::Constant(number + 1));
            }
            _ => return self.compare_numbers(comparison.reversed(), right, left),
        };
        if left.is_within(&BYTE) && right.is_within(&BYTE) {
            let right = self.bytes(left, right);
            z80!(self.code; Cp right);
        } else {
            self.words(left, right);
            match flag {
                Flag::Z | Flag::Nz => z80!(self.code; Or A; Sbc Hl, De),
                _ => z80!(self.code; Call "less_than"),
            }
        }
        flag
    }

    fn compare_distance(
        &mut self,
        comparison: Comparison,
        places: &[Place; 2],
        with: &Value,
    ) -> Flag {
        let (rounding, flag) = match comparison {
            Comparison::Less => (Rounding::Down, Flag::C),
            Comparison::GreaterOrEqual => (Rounding::Down, Flag::Nc),
            Comparison::LessOrEqual => (Rounding::Up, Flag::C),
            Comparison::Greater => (Rounding::Up, Flag::Nc),
            Comparison::Equal | Comparison::NotEqual => (Rounding::Refuse, Flag::Z),
        };
        let (limit, inclusive) = match (with, rounding) {
            (&Value::Constant(limit @ 1..=254), Rounding::Down) => (i32::from(limit), 0),
            (&Value::Constant(limit @ 0..=254), Rounding::Up) => (i32::from(limit), 1),
            _ => {
                let distance = Value::Distance(Box::new(places.clone()), rounding);
                return self.compare_numbers(comparison, &distance, with);
            }
        };
        // A jump for an actor who is not alive comes with the carry clear, which says "far".
        let nobody = self.code.local("nobody");
        self.places_or_jump(places, &nobody);
        z80!(self.code; Ld A, limit + inclusive; Ld Hl, limit * limit + inclusive; Call "closer_than");
        self.code.label(&nobody);
        flag
    }

    fn compare_squares(
        &mut self,
        comparison: Comparison,
        left: &[Place; 2],
        right: &[Place; 2],
    ) -> Flag {
        let flag = match comparison {
            Comparison::Equal => Flag::Z,
            Comparison::NotEqual => Flag::Nz,
            Comparison::Less => Flag::C,
            Comparison::GreaterOrEqual => Flag::Nc,
            _ => return self.compare_squares(comparison.reversed(), right, left),
        };
        let decided = self.code.local("decided");
        self.square(right);
        z80!(self.code; Push Af; Push Hl);
        self.square(left);
        z80!(self.code; Pop De; Pop Bc; Cp B; Jp Nz, decided; Sbc Hl, De);
        self.code.label(&decided);
        flag
    }

    /// Loads AHL with the square of a distance.
    fn square(&mut self, places: &[Place; 2]) {
        let (nobody, known) = (self.code.local("nobody"), self.code.local("known"));
        self.places_or_jump(places, &nobody);
        z80!(self.code; Call "distance_squared"; Jp known);
        self.code.label(&nobody);
        z80!(self.code; Ld A, 2; Ld Hl, 0);
        self.code.label(&known);
    }
}
