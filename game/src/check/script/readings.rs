//! Has a failed test show a room, a tile, a direction or an actor by its name.

use zxkit_source::{Name, Spanned};

use super::{Scope, Typed};
use crate::model::{Direction, Game, Reading, Value};
use crate::runtime::rt;
use crate::syntax::expression::{Expression, Operator, Term};

impl Scope<'_, '_> {
    /// Goes over a condition that has just been checked, and so has its readings.
    pub(super) fn name_readings(&mut self, written: &Expression) {
        match &written.term {
            Term::Not(inner) => self.name_readings(inner),
            Term::Binary(Operator::And | Operator::Or, sides) => {
                sides.iter().for_each(|it| self.name_readings(it))
            }
            Term::Binary(Operator::Compare(_), sides) => {
                let [left, right] = &**sides;
                for (side, other) in [(left, right), (right, left)] {
                    let name = if let Term::Name(name) = &other.term { Some(name) } else { None };
                    self.name_reading(side, name);
                }
            }
            Term::Is(subject, name) => self.name_reading(subject, Some(name)),
            _ => self.name_reading(written, None),
        }
    }

    /// `like` is what it is compared with, if that is a name.
    fn name_reading(&mut self, written: &Expression, like: Option<&Name>) {
        let span = written.span;
        match self.readings.iter().position(|it| it.span == span) {
            Some(at) => {
                if let Reading::Number(value) = &self.readings[at].value
                    && let Some(names) = self.names_for(value, like)
                {
                    self.readings[at].value = Reading::Named(value.clone(), names);
                }
            }
            // To check a call again would be to give it more variables.
            None if written.has_call()
                || !matches!(written.term, Term::Name(_) | Term::Field(..) | Term::Index(_)) => {}
            None => {
                let readings = self.readings.len();
                let mentions = self.checker.known.tiles.mentions.clone();
                let typed = self.typed(written);
                self.checker.known.tiles.mentions = mentions;
                self.readings.truncate(readings);
                if let Ok(Typed::Actor(actor)) = typed
                    && !matches!(actor, crate::model::Actor::Nobody)
                {
                    self.readings.push(Spanned { value: Reading::Actor(actor), span });
                }
            }
        }
    }

    fn names_for(&self, value: &Value, like: Option<&Name>) -> Option<Vec<String>> {
        let (checker, like) = (&*self.checker, like.filter(|name| !self.is_variable(name)));
        let tiles = || tile_names(&checker.game);
        let rooms = || {
            ["no room".to_owned()]
                .into_iter()
                .chain(checker.game.rooms.iter().map(|it| it.name.clone()))
                .collect()
        };
        match (value, like) {
            (Value::Tile(_), _) => Some(tiles()),
            (Value::Read(slot), _) if slot.location == rt::present_room => Some(rooms()),
            (_, Some(name)) if Direction::NAMES.iter().any(|it| name.is(it.0)) => Some(headings()),
            (_, Some(name)) if checker.tile_set(name).is_some() => Some(tiles()),
            (_, Some(name)) if checker.known.rooms.get(name).is_some() => Some(rooms()),
            _ => None,
        }
    }
}

/// For each number.
fn tile_names(game: &Game) -> Vec<String> {
    let mut names: Vec<_> = game.tiles.iter().map(|tile| tile.name.clone()).collect();
    for (number, tile) in game.every_tile() {
        let first = &game.tiles[usize::from(number)].name;
        if tile.name != *first {
            names[usize::from(number)] = format!("{first}, or a tile that shares its number");
        }
    }
    names
}

fn headings() -> Vec<String> {
    let heading = |bits: u8| {
        let ways =
            Direction::NAMES.iter().filter(|it| it.1 as u8 & bits != 0).map(|it| it.0.to_owned());
        ways.reduce(|all, way| format!("{all} and {way}")).unwrap_or("0".to_owned())
    };
    (0..=Direction::EVERY).map(heading).collect()
}
