//! Distances, and comparisons with them that are exact.

use zxkit_asm::isa::Condition as Flag;

use super::comparison::{flag_of, has_no_flag};
use crate::generate::Generator;
use crate::generate::code::Label;
use crate::generate::parts::{FITTED_ROUTINES, Group};
use crate::model::{Arithmetic, Comparison, Place, Rounding, Value};
use crate::runtime::rt;

/// A circle up to this size has a table, of a byte for each pixel of its radius.
const LARGEST_TABULATED: i32 = 64;

impl Generator<'_> {
    /// Loads HL.
    pub(super) fn distance(&mut self, places: &[Place; 2], rounding: Rounding) {
        let (nobody, known) = (self.code.local("nobody"), self.code.local("known"));
        self.places_or_jump(places, &nobody);
        z80!(self.code; Call rt::distance_squared; Call rt::square_root);
        match rounding {
            Rounding::Down => {}
            Rounding::Up => z80!(self.code; Jp Z, known; Inc Hl),
            Rounding::Refuse => z80!(self.code; Jp Z, known; Ld Hl, i32::from(i16::MIN)),
        }
        z80!(self.code; Jp known);
        self.code.label(&nobody);
        z80!(self.code; Ld Hl, i32::from(i16::MAX));
        self.code.label(&known);
    }

    pub(super) fn compare_distance(
        &mut self,
        comparison: Comparison,
        places: &[Place; 2],
        with: &Value,
    ) -> Flag {
        let rounding = match comparison {
            Comparison::Less | Comparison::GreaterOrEqual => Rounding::Down,
            Comparison::LessOrEqual | Comparison::Greater => Rounding::Up,
            Comparison::Equal | Comparison::NotEqual => Rounding::Refuse,
        };
        let (limit, inclusive) = match (with.constant().filter(|_| self.optimises), rounding) {
            (Some(limit @ 1..=254), Rounding::Down) => (limit, 0),
            (Some(limit @ 0..=254), Rounding::Up) => (limit, 1),
            // A distance that is not whole becomes a sentinel, which must equal nothing.
            (_, Rounding::Refuse) if *with.range().start() == i32::from(i16::MIN) => {
                return self.compare_distance(
                    comparison,
                    places,
                    &with.clone().with(Arithmetic::Max, -1),
                );
            }
            _ => {
                let distance = Value::Distance(Box::new(places.clone()), rounding);
                return self.compare_numbers(comparison, &distance, with);
            }
        };
        // A jump for an actor who is not alive comes with the carry clear, which says "far".
        let nobody = self.code.local("nobody");
        self.places_or_jump(places, &nobody);
        let square = limit * limit + inclusive;
        if limit <= LARGEST_TABULATED {
            let circle = self.circle(square);
            z80!(self.code; Ld Hl, circle; Call rt::in_circle);
        } else {
            z80!(self.code; Ld A, limit + inclusive; Ld Hl, square; Call rt::closer_than);
        }
        self.code.label(&nobody);
        flag_of(comparison)
    }

    /// The table of the pixels whose distance has a square that is less than this.
    fn circle(&mut self, square: i32) -> Label {
        let label = label!("circle.{square}");
        if self.is_new(&label) {
            let height = |x: i32| Some((square - 1 - x * x).checked_isqrt()? as u8 + 1);
            self.table(Group::Runtime, FITTED_ROUTINES, |code| {
                code.routine(&label, "The columns of a quarter of a circle.");
                code.bytes(&(0..).map_while(height).collect::<Vec<_>>());
            });
        }
        label
    }

    pub(super) fn compare_squares(
        &mut self,
        comparison: Comparison,
        left: &[Place; 2],
        right: &[Place; 2],
    ) -> Flag {
        if has_no_flag(comparison) {
            return self.compare_squares(comparison.reversed(), right, left);
        }
        let decided = self.code.local("decided");
        self.square(right);
        z80!(self.code; Push Af; Push Hl);
        self.square(left);
        z80!(self.code; Pop De; Pop Bc; Cp B; Jp Nz, decided; Sbc Hl, De);
        self.code.label(&decided);
        flag_of(comparison)
    }

    /// Loads AHL with the square of a distance.
    fn square(&mut self, places: &[Place; 2]) {
        let (nobody, known) = (self.code.local("nobody"), self.code.local("known"));
        self.places_or_jump(places, &nobody);
        z80!(self.code; Call rt::distance_squared; Jp known);
        self.code.label(&nobody);
        z80!(self.code; Ld A, 2; Ld Hl, 0);
        self.code.label(&known);
    }
}
