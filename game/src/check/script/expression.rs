//! Expressions.

use zxkit_source::{Name, Parsed, Span, Spanned};

use super::fractions::Fraction;
use super::typed::WHOLE_FRACTIONS;
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{fail, fail_with_hint};
use crate::model::{Arithmetic, Condition, Place, Reading, Slot, Type, Value, controls_held};
use crate::syntax::expression::{Button, Expression, Term};

impl Scope<'_, '_> {
    pub(super) fn typed(&mut self, written: &Expression) -> Parsed<Typed> {
        let typed = self.operand(written)?;
        Ok(self.rounded(typed, written.span))
    }

    /// The same for a use that may keep a constant exact, so nothing is said yet of its rounding.
    pub(super) fn operand(&mut self, written: &Expression) -> Parsed<Typed> {
        self.nested(written.span, |scope| scope.term(written))
    }

    fn term(&mut self, written: &Expression) -> Parsed<Typed> {
        let span = written.span;
        self.count_terms(1)?;
        Ok(match &written.term {
            Term::Number(number) => match Typed::literal(*number, span)? {
                Typed::Number(whole)
                    if whole.is_within(&WHOLE_FRACTIONS)
                        && self.checker.sources.slice(span).contains('.') =>
                {
                    Typed::Fraction(Fraction::literal(*number))
                }
                literal => literal,
            },
            Term::Name(_) | Term::Field(..) | Term::Index(_) => {
                let typed = match self.reference(written)? {
                    Member::Fixed(typed) => typed,
                    Member::Variable(slot) => Typed::read(slot),
                    Member::Array { .. } => return Self::whole_array(span),
                };
                self.noted(typed, span)
            }
            Term::Call(name, arguments) => {
                let typed = self.function(name, arguments, span)?;
                self.noted(typed, span)
            }
            Term::Point(parts) => {
                let parts = [self.value(&parts[0])?, self.value(&parts[1])?];
                Typed::Place(Place::Point(parts.into()))
            }
            Term::Ahead(parts) => {
                let (pixels, actor) = (self.value(&parts[0])?, self.actor(&parts[1])?);
                self.heading_of(&actor, parts[1].span)?;
                Typed::Place(Place::Ahead(pixels.into(), actor))
            }
            Term::Negate(inner) => {
                let negated = self.operand(inner)?;
                let zero = match negated {
                    Typed::Fraction(_) => Typed::Fraction(Fraction::literal(0.0)),
                    _ => Typed::Number(0.into()),
                };
                self.arithmetic(Arithmetic::Subtract, [(zero, span), (negated, inner.span)])?
            }
            Term::Not(inner) => Typed::Condition(self.condition(inner)?.negated()),
            Term::Is(subject, name) => Typed::Condition(self.is(subject, name)?),
            Term::Has(subject, feature) => Typed::Condition(self.has(subject, *feature)?),
            Term::Sees(target) => Typed::Condition(self.sees(target)?),
            Term::OtherSees(sides) => Typed::Condition(self.other_sees(sides)?),
            Term::Pressed(button) => Typed::Condition(pressed(*button)),
            Term::Bumped(direction) => Typed::Condition(self.bumped(*direction as u8)?),
            Term::Binary(operator, sides) => self.binary(*operator, sides)?,
        })
    }

    /// Inlining can multiply a short text's expressions, so there they count towards the game's limit.
    pub(super) fn count_terms(&mut self, terms: usize) -> Parsed<()> {
        const TERMS_A_STATEMENT: usize = 8;
        let before = self.terms / TERMS_A_STATEMENT;
        self.terms += terms;
        match self.context.inlining.is_some() || self.context.is_given {
            true => self.checker.charge(self.terms / TERMS_A_STATEMENT - before, self.span),
            false => Ok(()),
        }
    }

    pub(super) fn whole_array<T>(span: Span) -> Parsed<T> {
        fail_with_hint("this is an array", span, "say which, as in `[1]`")
    }

    /// Keeps what a test would show if it failed.
    fn noted(&mut self, typed: Typed, span: Span) -> Typed {
        let reading = match typed.clone() {
            Typed::Number(value) if value.constant().is_none() => Reading::Number(value),
            Typed::Fraction(fraction) if fraction.long.constant().is_none() => {
                match fraction.long.word() {
                    Some(parts) => Reading::Fraction(parts),
                    None => return typed,
                }
            }
            Typed::Total(total) => Reading::Total(total),
            _ => return typed,
        };
        self.readings.push(Spanned { value: reading, span });
        typed
    }

    fn is(&mut self, subject: &Expression, name: &Name) -> Parsed<Condition> {
        let actor = match self.actor_or_room(subject)? {
            Typed::Actor(actor) => actor,
            Typed::Number(tile @ (Value::Tile(_) | Value::Read(_))) => {
                return Ok(Condition::OneOf(tile, self.checker.find_tiles(name)?));
            }
            _ => return fail("this should be an actor or a tile", subject.span),
        };
        if let Some(has_goal) = self.has_goal(&actor, name) {
            return Ok(has_goal);
        }
        let goals = self.goals_of(&actor).into_iter().map(|goal| goal.text.as_str());
        let states = actor.kind().map(|kind| &self.checker.known.kind_info[kind].state_names);
        let state = states.and_then(|states| states.resolve(name));
        match (state, state.map_or_else(|| self.kind_called(name), |_| None), states) {
            (Some(state), ..) => {
                let value = Reading::State(actor.clone());
                self.readings.push(Spanned { value, span: subject.span });
                Ok(Condition::InState(actor, state))
            }
            (None, Some(kind), _) => Ok(Condition::OfKind(actor, kind)),
            _ if name.is("alive") => Ok(Condition::Alive(actor)),
            (.., Some(states)) => {
                Err(name.unknown("state", states.texts().chain(goals).chain(["alive"])))
            }
            (.., None) => Self::of_unknown_kind(subject.span),
        }
    }
}

pub fn pressed(button: Button) -> Condition {
    match button {
        Button::Key(key) => Condition::KeyDown(key),
        Button::Any => Condition::AnyKeyDown,
        Button::Control { bit, player } => {
            let held = Slot::global(controls_held(player), Type::BYTE);
            Condition::HasBit(held.read(), bit)
        }
    }
}

/// The nearest to a value that lies between two limits.
pub fn limited(mut value: Value, least: i32, most: i32) -> Value {
    if *value.range().start() < least {
        value = value.with(Arithmetic::Max, least);
    }
    if *value.range().end() > most { value.with(Arithmetic::Min, most) } else { value }
}
