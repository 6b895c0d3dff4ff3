//! Sums that are too large for a number.

use super::{ONE, Slot, Value};

/// A sum that is worked out in 32 bits. Each term says whether it is taken away.
#[derive(Clone)]
pub struct Total(pub Vec<(bool, Term)>);

#[derive(Clone)]
pub enum Term {
    Constant(i32),
    Digits(Slot),
    Value(Value),
    /// A whole number, in the parts that a fraction has.
    InParts(Value),
}

impl Total {
    pub fn constant(&self) -> Option<i32> {
        let signed = |(negated, term): &(bool, Term)| {
            let size = match term {
                Term::Constant(number) => *number,
                Term::Value(value) => value.constant()?,
                Term::InParts(value) => value.constant()? * ONE,
                Term::Digits(_) => return None,
            };
            Some(if *negated { -size } else { size })
        };
        self.0.iter().map(signed).try_fold(0_i32, |sum, term| Some(sum.saturating_add(term?)))
    }

    pub fn plus(mut self, other: Self, negated: bool) -> Self {
        self.0.extend(other.0.into_iter().map(|(minus, term)| (minus != negated, term)));
        self.constant().map_or(self, |sum| Term::Constant(sum).into())
    }
}

impl From<Term> for Total {
    fn from(term: Term) -> Self {
        Self(vec![(false, term)])
    }
}
