//! `place`, which puts an actor somewhere without a move.

use crate::generate::Generator;
use crate::model::{ANY_NUMBER, Actor, Axis, Place, Value};
use crate::runtime::rt;

impl Generator<'_> {
    pub(in crate::generate) fn put(&mut self, at: &[Option<Value>; 2], keeps_remainder: [bool; 2]) {
        let (id, kind) = self.me();
        let given =
            || Axis::BOTH.into_iter().zip(at).filter_map(|(axis, it)| Some((axis, it.as_ref()?)));
        if kind.roams() {
            let here = |axis| Value::Coordinate(Place::Actor(Actor::Me(id)), axis, ANY_NUMBER);
            let [x, y] = Axis::BOTH.map(|axis| at[axis as usize].clone().unwrap_or(here(axis)));
            self.words(&x, &y);
            z80!(self.code; Ex De, Hl; Call rt::set_true_place; Res rt::SEEN, own(rt::FLAGS));
        } else {
            // Neither is stored until both are known, as one may depend on the other.
            for (axis, value) in given() {
                self.clamped_byte(value, self.game.settings.area.limits(kind.body, axis));
                z80!(self.code; Push Af);
            }
            given().rev().for_each(|(axis, _)| z80!(self.code; Pop Af; Ld own(axis.field()), A));
        }
        for (axis, _) in given().filter(|&(axis, _)| !keeps_remainder[axis as usize]) {
            z80!(self.code; Ld own(axis.fraction_field()), 0);
            if kind.needs.remainder[axis as usize] {
                let remainder = axis.remainder_field();
                z80!(self.code; Ld own(remainder), 0; Ld own(remainder + 1), 0);
            }
        }
        if kind.needs.trail && at.iter().all(Option::is_some) {
            z80!(self.code; Ld own(rt::TRAIL_AGE), 0);
        }
    }
}
