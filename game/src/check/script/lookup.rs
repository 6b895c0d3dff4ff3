//! What a name stands for, or an element of it.

use strum::VariantArray;
use zxkit_formats::screen::Colour;
use zxkit_source::{Name, Parsed, Spanned};

use super::fields::FIELDS;
use super::scope::TestSpawn;
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{already_meant, fail, fail_with_hint};
use crate::model::{Actor, Direction, KindId, Location, NO_INK, Slot, Type, Value};
use crate::runtime::rt;
use crate::syntax::expression::{Expression, Term};

/// The language's other values.
const WORDS: [&str; 11] = [
    "me", "other", "spawned", "nobody", "firer", "touched", "bumped", "room", "game", "true",
    "false",
];

impl Scope<'_, '_> {
    /// What a name, a field or an element stands for.
    pub(super) fn reference(&mut self, written: &Expression) -> Parsed<Member> {
        match &written.term {
            Term::Name(name) => self.named(name),
            Term::Field(owner, name) => self.field(owner, name),
            Term::Index(parts) => self.nested(written.span, |it| it.element(&parts[0], &parts[1])),
            _ => self.typed(written).map(Member::Fixed),
        }
    }

    pub(in crate::check) fn refuse_reserved(&self, name: &Name) -> Parsed<()> {
        // A phrase or a ready-made actor cannot know what the game calls its own.
        let is_shared = self.context.inlining.as_ref().is_some_and(|it| it.procedure.is_phrase)
            || crate::library::includes(self.checker.sources.path(name.span.file()));
        let is_kind = !is_shared && self.checker.known.kinds.get(name).is_some();
        if is_reserved(name) || is_kind || self.need_called(name).is_some() {
            return Err(already_meant(name));
        }
        Ok(())
    }

    /// Has the author declared a variable or a constant of this name that is in reach?
    pub(super) fn is_variable(&self, name: &Name) -> bool {
        let (key, known) = (name.key(), &self.checker.known);
        self.local_called(name).is_some()
            || self.is_argument(name)
            || self.owners().any(|kind| known.kind_info[kind].members.contains_key(&key))
            || known.globals.contains_key(&key)
    }

    fn named(&mut self, name: &Name) -> Parsed<Member> {
        let key = name.key();
        if let Some((declared, local)) = self.local_called(name) {
            self.checker.refer(name, declared);
            return Ok(local.clone());
        } else if let Some(argument) = self.argument_called(name) {
            return argument.map(Member::Fixed);
        } else if let Some(kind) = self.kind_argument(name) {
            return Ok(Member::Fixed(Typed::Actor(self.one_of(kind))));
        }
        let outers = self.context.outers.iter().rev().cloned().map(Actor::Read);
        for actor in self.context.me.map(Actor::Me).into_iter().chain(outers).collect::<Vec<_>>() {
            if let Some(member) = self.member_of(&actor, name) {
                return member;
            }
        }
        let sees_globals =
            self.need_called(name).is_none() && !self.checker.program.is_library(name.span);
        if sees_globals && let Some(member) = self.checker.global(name) {
            return member;
        } else if let Some(member) = self.label_called(name, None) {
            return member;
        }
        match self.word(name)? {
            Some(typed) => Ok(Member::Fixed(typed)),
            None if FIELDS.contains(&key.as_str()) => fail_with_hint(
                format!("there is no actor here whose `{key}` this could be"),
                name.span,
                match self.context.returns {
                    Some(_) => format!("write `Player.{key}`, or declare the procedure `as me`"),
                    None => format!("put an actor's name first, as in `Player.{key}`"),
                },
            ),
            None if let Some(me) = self.context.me
                && let Some(place) = self.own_place(&Actor::Me(me), name) =>
            {
                Ok(place)
            }
            None if let Some(procedure) = self.callees().find(name) => {
                let what = if procedure.is_phrase { "function" } else { "procedure" };
                let arguments = if procedure.parameters.is_empty() { "" } else { "..." };
                let hint = format!("write `{}({arguments})`", name.text);
                fail_with_hint(format!("this is a {what}"), name.span, hint)
            }
            None => Err(crate::habits::unknown(
                name,
                "value",
                self.known_names().iter().map(String::as_str),
            )),
        }
    }

    fn known_names(&self) -> Vec<String> {
        let known = &self.checker.known;
        let own = self.context.me.iter().flat_map(|&me| known.kind_info[me].members.keys());
        let parameters = self.context.inlining.iter().flat_map(|it| &it.procedure.parameters);
        let locals = self.locals[self.context.first_local..].iter().map(|it| &it.0);
        let locals = locals.chain(parameters.map(|it| &it.name)).map(|it| &it.text);
        let variables = locals.chain(own).chain(known.globals.keys());
        let others = known.kinds.texts().chain(known.rooms.texts()).chain(FIELDS).chain(WORDS);
        let constants =
            Colour::VARIANTS.iter().map(|&it| it.into()).chain(Direction::NAMES.map(|it| it.0));
        let all = variables.chain(known.tiles.sets.keys()).map(String::as_str).chain(others);
        let mut names: Vec<_> = all.chain(constants).map(str::to_owned).collect();
        names.sort();
        names
    }

    /// The actor that a kind's name stands for.
    fn one_of(&self, kind: KindId) -> Actor {
        if self.bodily_me().is_some() { Actor::Nearest(kind) } else { Actor::First(kind) }
    }

    /// A name that is no variable's.
    fn word(&mut self, name: &Name) -> Parsed<Option<Typed>> {
        let (known, game) = (&self.checker.known, &self.checker.game);
        if let Some(kind) = self.kind_called(name) {
            return Ok(Some(Typed::Actor(self.one_of(kind))));
        }
        let only =
            |what: &str| fail(format!("`{}` has a meaning only {what}", name.key()), name.span);
        let number = |number: i32| Typed::Number(number.into());
        Ok(Some(match (name.key().as_str(), self.context.me) {
            ("me", Some(me)) => Typed::Actor(Actor::Me(me)),
            ("me", None) => return only("in an actor"),
            ("other", _) => match &self.context.other {
                Some(other) => Typed::read(other.clone()),
                None => return only("in `on hit`, and in an actor's `for each` or `tell`"),
            },
            ("touched", _) if self.context.in_touch => {
                Typed::read(Slot::global(rt::touched_place, Type::Place))
            }
            ("touched", _) => return only("in `on touch`"),
            ("game", _) => match game.director {
                Some(director) => Typed::Actor(Actor::First(director)),
                None => return only("if the game's heading has states"),
            },
            ("spawned", _) => Typed::read(self.spawned()?),
            ("nobody", _) => Typed::Actor(Actor::Nobody),
            ("room", _) => Typed::read(Slot::global(rt::present_room, Type::BYTE)),
            ("bumped", _) => Typed::Condition(self.bumped(Direction::EVERY)?),
            ("true", _) => number(1),
            ("false", _) => number(0),
            ("none", _) => number(NO_INK.into()),
            _ => {
                let games = Some(name).filter(|it| !self.checker.program.is_library(it.span));
                let room = || known.rooms.resolve(games?).map(|room| room as i32 + 1);
                let tile = || known.tiles.number(games?).map(i32::from);
                let colour =
                    Colour::VARIANTS.iter().find(|&&it| name.is(it.into())).map(|&it| it as i32);
                let direction =
                    Direction::NAMES.iter().find(|it| name.is(it.0)).map(|it| it.1 as i32);
                return Ok(direction.or(colour).or_else(tile).or_else(room).map(number));
            }
        }))
    }

    /// The runtime notes only the latest spawn of all, which is not always this script's own.
    fn spawned(&mut self) -> Parsed<Slot> {
        let of_type = Type::Actor(None);
        match &self.test_spawn {
            _ if self.context.has_spawned => Ok(Slot::global(rt::spawned, of_type)),
            TestSpawn::Nothing => Ok(Slot::global(rt::earlier_spawn, of_type)),
            TestSpawn::KeptIn(slot) => Ok(slot.clone()),
            TestSpawn::Unread => {
                let slot = self.scratch("spawned", of_type, false)?;
                self.checker.note_referrer(&slot, 1, true);
                self.test_spawn = TestSpawn::KeptIn(slot.clone());
                Ok(slot)
            }
        }
    }

    /// Is it what `spawned` stands for?
    pub(super) fn is_spawned(&self, actor: &Actor) -> bool {
        let Actor::Read(Slot { location, .. }) = actor else { return false };
        matches!(location, Location::Runtime(rt::spawned | rt::earlier_spawn))
            || self.checker.known.copies_of_spawned.contains(location)
            || matches!(&self.test_spawn, TestSpawn::KeptIn(slot) if slot.location == *location)
    }

    /// An actor or, if a room with a script is named, that script.
    pub(super) fn actor_or_room(&mut self, written: &Expression) -> Parsed<Typed> {
        let Term::Name(name) = &written.term else { return self.typed(written) };
        let room = self.checker.known.rooms.get(name);
        let Some(script) = room.and_then(|room| self.checker.game.rooms[room].script) else {
            return self.typed(written);
        };
        let mentions = self.checker.known.tiles.mentions.clone();
        match self.typed(written)? {
            Typed::Number(Value::Constant(_)) => {
                // A tile of the same name is not meant.
                self.checker.known.tiles.mentions = mentions;
                Ok(Typed::Actor(Actor::First(script)))
            }
            typed => Ok(typed),
        }
    }

    fn element(&mut self, array: &Expression, index: &Expression) -> Parsed<Member> {
        if let Some(items) = self.list_called(array) {
            let (items, nth) = (items?, self.value(index)?);
            return self.pick(items, nth).map(Member::Fixed);
        }
        let (array_member, nth) = (self.reference(array)?, self.value(index)?);
        let (first, length, is_constant) = match array_member {
            Member::Array { first, length, is_constant } => (first, length, is_constant),
            Member::Fixed(Typed::Actor(Actor::Nearest(kind) | Actor::First(kind))) => {
                match nth.constant() {
                    Some(..1) => return fail("actors are counted from 1", index.span),
                    Some(nth) => {
                        let nth = Spanned { value: nth as usize, span: index.span };
                        self.checker.known.numbered_actors.push((kind, nth));
                    }
                    None => {}
                }
                return Ok(Member::Fixed(Typed::Actor(Actor::Nth(kind, nth.into()))));
            }
            _ => return fail("this is not an array", array.span),
        };
        if nth.constant().is_some_and(|nth| nth < 1 || nth > length as i32) {
            return fail(format!("this array's elements are from 1 to {length}"), index.span);
        }
        let slot = Slot { index: Some((nth.into(), length)), ..first };
        Ok(if is_constant { Member::Fixed(Typed::read(slot)) } else { Member::Variable(slot) })
    }
}

pub fn is_reserved(name: &Name) -> bool {
    FIELDS
        .iter()
        .chain(&WORDS)
        .chain(&["none", "not", "pressed", "sees", "bright"])
        .any(|word| name.is(word))
}
