//! A parameter that takes several values.

use zxkit_source::Parsed;

use super::binding::Meaning;
use super::results;
use crate::check::script::{Scope, Typed};
use crate::model::{Comparison, Slot, Statement, Type, Value};
use crate::syntax::expression::{Expression, Term};

impl Scope<'_, '_> {
    pub(in crate::check::script) fn length_of_list(&self, written: &Expression) -> Option<usize> {
        let Term::Name(name) = &written.term else { return None };
        let (inlining, index) = self.binding(name)?;
        if let Meaning::List(items) = &inlining.bindings[index].meaning {
            Some(items.len())
        } else {
            None
        }
    }

    /// Each of the values, if this names a parameter that takes several.
    pub(in crate::check::script) fn list_called(
        &mut self,
        written: &Expression,
    ) -> Option<Parsed<Vec<Typed>>> {
        let Term::Name(name) = &written.term else { return None };
        let (inlining, index) = self.binding(name)?;
        match &inlining.bindings[index].meaning {
            Meaning::List(items) => {
                Some(items.iter().enumerate().map(|it| self.recall(&inlining, index, it)).collect())
            }
            _ => None,
        }
    }

    /// Only the one that is picked is worked out. An index outside the list means its nearer end.
    pub(in crate::check::script) fn pick(
        &mut self,
        mut items: Vec<Typed>,
        nth: Value,
    ) -> Parsed<Typed> {
        if let Some(nth) = nth.constant() {
            return Ok(items.swap_remove(nth.clamp(1, items.len() as i32) as usize - 1));
        }
        let types = items.iter().map(Typed::smallest_type);
        let of_type = types.reduce(|one, other| self.common_type(one, other)).expect("it has two");
        let result = self.hidden("picked", of_type, false)?;
        let (picking, outcome) = self.gathering(|scope| {
            let nth = match nth.is_pure() {
                true => nth,
                false => scope.stash_number(nth, false)?,
            };
            if items.iter().any(|it| matches!(it, Typed::Place(it) if it.may_be_nobodys())) {
                scope.clear_result(&result)?;
            }
            scope.pick_among(&result, &items, (&nth, 1))
        });
        outcome.map(|()| results::read_after(picking, result))
    }

    /// Halves the list, whose first item has the number `first`.
    fn pick_among(
        &mut self,
        result: &Slot,
        items: &[Typed],
        (nth, first): (&Value, usize),
    ) -> Parsed<()> {
        if let [only] = items {
            return self.add(Statement::Assign(result.clone(), only.clone().stored()));
        }
        let (early, late) = items.split_at(items.len() / 2);
        let middle = first + early.len();
        let then = self.apart(|scope| scope.pick_among(result, early, (nth, first)));
        let otherwise = self.apart(|scope| scope.pick_among(result, late, (nth, middle)));
        let condition = nth.clone().compared(Comparison::Less, middle as i32);
        self.add(Statement::If { condition, then, otherwise })
    }

    fn common_type(&self, one: Type, other: Type) -> Type {
        match (one, other) {
            _ if one == other => one,
            (Type::Actor(one), Type::Actor(other)) => {
                let game = &self.checker.game;
                let shared = |(one, other)| game.lineage(one).find(|&it| game.is_a(other, it));
                Type::Actor(one.zip(other).and_then(shared))
            }
            _ => Type::Number,
        }
    }
}
