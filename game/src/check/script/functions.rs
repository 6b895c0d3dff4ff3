//! The language's own functions.

use zxkit_source::{Name, Parsed, Span};

use super::expression::limited;
use super::places::refuse_off_screen;
use super::typed::Overflow;
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::fail;
use crate::model::{Actor, Arithmetic, Condition, ONE, Place, Rounding, Slot, Type, Value};
use crate::runtime::rt;
use crate::syntax::expression::{Expression, Term};

/// Each name, and what it takes.
pub const FUNCTIONS: [(&str, &str); 16] = [
    ("distance", "two places, or in an actor one"),
    ("reachable", "an actor and a place, or in an actor only the place"),
    ("unreachable", "an actor and a place, or in an actor only the place"),
    ("random", "how many numbers to pick from"),
    ("count", "the name of an actor, a bullet or a tile"),
    ("total", "the name of a tile"),
    ("length", "an array"),
    ("abs", "one number"),
    ("min", "two numbers"),
    ("max", "two numbers"),
    ("sin", "an angle in degrees"),
    ("cos", "an angle in degrees"),
    ("pixel", "a place"),
    ("attr", "a place"),
    ("tile", "a place"),
    ("blocked", "how far across and how far down"),
];

impl Scope<'_, '_> {
    pub(super) fn function(
        &mut self,
        name: &Name,
        arguments: &[Expression],
        span: Span,
    ) -> Parsed<Typed> {
        if let ([Expression { term: Term::Name(parameter), .. }], true) =
            (arguments, name.is("given"))
            && let Some(is_given) = self.is_given(parameter)
        {
            return Ok(Typed::Condition(Condition::Known(is_given)));
        }
        let Some((function, takes)) = FUNCTIONS.into_iter().find(|it| name.is(it.0)) else {
            return self.call_for_value(name, arguments, span);
        };
        let distance =
            |from, to| Typed::Number(Value::Distance(Box::new([from, to]), Rounding::Down));
        let sine = |degrees: Value| Value::Sine(degrees.into()).with(Arithmetic::Divide, 256 / ONE);
        Ok(match (function, arguments) {
            ("distance", [from, to]) => distance(self.place(from)?, self.place(to)?),
            ("distance", [to]) if let Some(me) = self.bodily_me() => {
                distance(Place::Actor(Actor::Me(me)), self.place(to)?)
            }
            ("reachable" | "unreachable", [to]) if self.bodily_me().is_some() => {
                Typed::Condition(self.has_way(to, function == "reachable")?)
            }
            ("reachable" | "unreachable", [from, to]) => {
                Typed::Condition(self.other_has_way([from, to], function == "reachable")?)
            }
            ("random", [below]) => Typed::Number(Value::Random(self.value(below)?.into())),
            ("count", [Expression { term: Term::Name(name), .. }]) => {
                Typed::Number(self.how_many(name)?)
            }
            ("total", [Expression { term: Term::Name(name), .. }]) => {
                let tiles = self.checker.find_tiles(name)?;
                Typed::literal(self.checker.cells_with(&tiles) as f64, span)?
            }
            ("length", [list]) if let Some(length) = self.length_of_list(list) => {
                Typed::Number((length as i32).into())
            }
            ("length", [array]) if let Member::Array { length, .. } = self.reference(array)? => {
                Typed::Number((length as i32).into())
            }
            ("abs", [number]) => match self.operand(number)? {
                Typed::Fraction(fraction) => Typed::Fraction(fraction.absolute()),
                Typed::Overflow(Overflow { narrow, wide, cause }) => {
                    let narrow = Value::Absolute(narrow.into());
                    Typed::Overflow(Overflow { narrow, wide: wide.absolute(), cause })
                }
                other => Typed::Number(Value::Absolute(other.number(number.span)?.into())),
            },
            ("min" | "max", [left, right]) => {
                let operation = if function == "min" { Arithmetic::Min } else { Arithmetic::Max };
                let sides = [(self.operand(left)?, left.span), (self.operand(right)?, right.span)];
                self.arithmetic(operation, sides)?
            }
            ("sin", [angle]) => Typed::Fraction(sine(self.value(angle)?).into()),
            ("cos", [angle]) => {
                // Adding 90 to a large angle would wrap round.
                let size = Value::Absolute(self.value(angle)?.into());
                Typed::Fraction(sine(Value::from(90).with(Arithmetic::Subtract, size)).into())
            }
            ("pixel", _) => {
                Typed::Condition(Condition::Pixel(self.place_of_arguments(arguments, span)?))
            }
            ("attr", _) => {
                Typed::Number(Value::Attribute(self.place_of_arguments(arguments, span)?))
            }
            ("tile", _) => Typed::Number(Value::Tile(self.place_of_arguments(arguments, span)?)),
            ("blocked", [dx, dy]) => {
                self.actor_me("be blocked")?;
                let mut part = |it| Ok(limited(self.value(it)?, -127, 127));
                Typed::Condition(Condition::Blocked(Box::new([part(dx)?, part(dy)?])))
            }

            _ => return fail(format!("`{function}` takes {takes}"), span),
        })
    }

    /// How many actors of a kind are alive, or how many of the room's cells have a tile.
    fn how_many(&self, name: &Name) -> Parsed<Value> {
        if let Some(kind) = self.kind_called(name) {
            return Ok(Value::Count(kind));
        } else if self.checker.tile_set(name).is_none() {
            let known = self.checker.known.kinds.texts().chain(self.checker.tile_names());
            return Err(name.unknown("actor or tile", known));
        }
        let count_of = |tile: u8| {
            let index =
                Some((Value::from(i32::from(tile) + 1).into(), self.checker.game.tiles.len()));
            Slot { index, ..Slot::global(rt::tile_counts, Type::Number) }.read()
        };
        let counts =
            self.checker.counted(&self.checker.find_tiles(name)?).into_iter().map(count_of);
        Ok(counts.fold(0.into(), |sum, count| count.with(Arithmetic::Add, sum)))
    }

    /// A place, or its `x` and `y`.
    pub(super) fn place_of_arguments(
        &mut self,
        arguments: &[Expression],
        span: Span,
    ) -> Parsed<Place> {
        match arguments {
            [place] => self.place(place),
            [x, y] => {
                refuse_off_screen(Place::Point([self.value(x)?, self.value(y)?].into()), span)
            }
            _ => fail("this takes a place, or its x and y", span),
        }
    }
}
