//! What follows a dot: the variables of an actor, and the coordinates of a place.

use zxkit_source::{Diagnostic, Name, Parsed, Span};

use super::sight::{invisible, last_seen};
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{fail, fail_with_hint};
use crate::model::{Actor, Axis, Condition, Direction, KindId, Place, Role, Slot, Type, Value};
use crate::runtime::{Symbol, rt};
use crate::syntax::expression::Expression;

/// What every actor has.
pub const FIELDS: [&str; 11] = [
    "x",
    "y",
    "speed",
    "heading",
    "frame",
    "ink",
    "fall",
    "standing",
    "climbing",
    "last_seen",
    "invisible",
];

/// The furthest places at which an actor is wholly in the play area.
const CORNERS: [&str; 2] = ["top_left", "bottom_right"];

impl Scope<'_, '_> {
    pub(super) fn field(&mut self, owner: &Expression, name: &Name) -> Parsed<Member> {
        if let Some(result) = self.label_in_group(owner, name) {
            return result;
        }
        let actor = match self.actor_or_room(owner)? {
            Typed::Actor(actor) => actor,
            Typed::Place(place) if let Some(axis) = axis(name) => {
                return Ok(Member::Fixed(Typed::Number(self.coordinate(place, axis))));
            }
            Typed::Place(_) => return fail("a place has only `x` and `y`", name.span),
            _ => return fail("this should be an actor or a place", owner.span),
        };
        let member = self.member_of(&actor, name).or_else(|| self.own_place(&actor, name).map(Ok));
        member.unwrap_or_else(|| match actor.kind() {
            Some(kind) => Err(self.no_member(kind, name)),
            None => Self::of_unknown_kind(owner.span),
        })
    }

    pub(super) fn of_unknown_kind<T>(span: Span) -> Parsed<T> {
        let hint = "declare the variable with a kind, as in `var target: Ghost`";
        fail_with_hint("this could be any kind of actor", span, hint)
    }

    fn no_member(&self, kind: KindId, name: &Name) -> Diagnostic {
        let mut known: Vec<_> =
            self.checker.known.kind_info[kind].members.keys().map(String::as_str).collect();
        known.sort_unstable();
        if self.kind(kind).role == Role::Actor {
            known.extend(FIELDS);
        }
        name.unknown(&format!("variable of `{}`", self.kind(kind).name), known)
    }

    /// A variable that a placement may set.
    pub(in crate::check) fn starting_slot(&mut self, kind: KindId, name: &Name) -> Parsed<Slot> {
        let me = Actor::Me(kind);
        let member = self.member_of(&me, name).or_else(|| self.own_place(&me, name).map(Ok));
        match member.ok_or_else(|| self.no_member(kind, name))?? {
            Member::Variable(slot) => Ok(slot),
            _ => fail("this cannot be set here", name.span),
        }
    }

    pub(super) fn member_of(&mut self, actor: &Actor, name: &Name) -> Option<Parsed<Member>> {
        let kind = actor.kind().filter(|_| !self.checker.program.is_library(name.span));
        if let Some(info) = kind.map(|kind| &self.checker.known.kind_info[kind])
            && let Some(member) = info.members.get(&name.key())
        {
            info.member_names.resolve(name);
            return Some(Ok(member.clone().owned_by(actor)));
        } else if let Some(field) = self.label_called(name, Some(actor)) {
            return Some(field);
        }
        let role = actor.kind().map(|kind| self.kind(kind).role);
        let field = |field: Symbol, of_type| Slot::global(field, of_type).of(actor.clone());
        let flag = |symbol| {
            let set = field(symbol, Type::BYTE).read().not_zero();
            Member::Fixed(Typed::Condition(set))
        };
        if let Some(axis) = axis(name).filter(|_| role != Some(Role::Script)) {
            let at = self.coordinate(Place::Actor(actor.clone()), axis);
            return Some(Ok(Member::Fixed(Typed::Number(at))));
        }
        Some(Ok(match (name.key().as_str(), role) {
            ("firer", Some(Role::Bullet)) => {
                Member::Fixed(Typed::read(field(rt::FIRER, Type::Actor(None))))
            }
            ("heading", None | Some(Role::Actor)) => {
                return Some(self.heading_of(actor, name.span).map(Member::Variable));
            }
            (_, None | Some(Role::Bullet | Role::Script)) => return None,
            ("standing", _) => flag(rt::STANDING),
            ("climbing", _) => flag(rt::CLIMBING),
            ("fall", _) => Member::Variable(field(rt::FALL, Type::Fraction)),
            ("last_seen", _) => Member::Variable(last_seen(actor.clone())),
            ("invisible", _) => {
                self.need(actor, |needs| needs.invisibility = true);
                Member::Variable(invisible(actor.clone()))
            }
            ("speed", _) => {
                self.need(actor, |needs| needs.speed = true);
                Member::Variable(field(rt::SPEED, Type::Fraction))
            }
            ("frame", _) => {
                self.need(actor, |needs| needs.frame = true);
                Member::Variable(field(rt::FRAME, Type::Byte(1, 255)))
            }
            ("ink", _) => {
                self.need(actor, |needs| needs.ink = true);
                Member::Variable(field(rt::INK, Type::BYTE))
            }
            _ => return None,
        }))
    }

    /// `home`, `probe`, `top_left` and `bottom_right`, which give way to any name of the author's.
    pub(super) fn own_place(&mut self, actor: &Actor, name: &Name) -> Option<Member> {
        let kind = actor.kind().filter(|&kind| self.kind(kind).role == Role::Actor)?;
        if let Some(end) = CORNERS.iter().position(|it| name.is(it)) {
            let (area, body) = (self.checker.game.settings.area, self.kind(kind).body);
            let at = Axis::BOTH
                .map(|axis| <[_; 2]>::from(area.limits(body, axis).into_inner())[end].into());
            return Some(Member::Fixed(Typed::Place(Place::Point(at.into()))));
        }
        let field = |field: Symbol| Slot::global(field, Type::Place).of(actor.clone());
        if name.is("home") {
            self.need(actor, |needs| needs.home = true);
            return Some(Member::Variable(field(rt::HOME)));
        }
        name.is("probe").then(|| Member::Fixed(Typed::read(field(rt::PROBE))))
    }

    pub(super) fn heading_of(&mut self, actor: &Actor, span: Span) -> Parsed<Slot> {
        if actor.kind().is_some_and(|kind| self.kind(kind).role != Role::Actor) {
            return fail("only an actor has a heading", span);
        }
        self.need(actor, |needs| needs.heading = true);
        Ok(Slot::global(rt::HEADING, Type::Byte(0, 15)).of(actor.clone()))
    }

    pub(super) fn bumped(&mut self, directions: u8) -> Parsed<Condition> {
        let me = Actor::Me(self.actor_me("bump")?);
        self.need(&me, |needs| needs.bumped = true);
        // The high half is what a jump or a fall has met. A walker must not turn for that.
        let is_upright = directions & !(Direction::Up as u8 | Direction::Down as u8) == 0;
        let bits = if is_upright { directions | directions << 4 } else { directions };
        Ok(Condition::HasBit(Slot::global(rt::BUMPED, Type::BYTE).of(me).read(), bits))
    }
}

impl Member {
    /// The same variable, if it is in the running actor's record, in that of `actor`.
    pub(super) fn owned_by(self, actor: &Actor) -> Self {
        match self {
            Self::Variable(slot) => Self::Variable(moved(slot, actor)),
            Self::Array { first, length, is_constant } => {
                Self::Array { first: moved(first, actor), length, is_constant }
            }
            Self::Fixed(Typed::Number(value)) => {
                Self::Fixed(Typed::Number(moved_value(value, actor)))
            }
            Self::Fixed(Typed::Place(Place::Point(at))) => {
                Self::Fixed(Typed::Place(Place::Point(at.map(|it| moved_value(it, actor)).into())))
            }
            Self::Fixed(Typed::Place(Place::Result(block, slot))) => {
                Self::Fixed(Typed::Place(Place::Result(block, moved(*slot, actor).into())))
            }
            fixed => fixed,
        }
    }
}

fn moved(slot: Slot, actor: &Actor) -> Slot {
    let owner = slot.owner.map(|owner| match *owner {
        Actor::Me(_) => actor.clone().into(),
        Actor::Read(slot) => Actor::Read(moved(slot, actor)).into(),
        other => other.into(),
    });
    let index = slot.index.map(|(nth, length)| (moved_value(*nth, actor).into(), length));
    Slot { owner, index, ..slot }
}

fn moved_value(value: Value, actor: &Actor) -> Value {
    if let Value::Read(slot) = value { Value::Read(moved(slot, actor)) } else { value }
}

fn axis(name: &Name) -> Option<Axis> {
    Axis::BOTH.into_iter().find(|axis| name.is(&axis.to_string()))
}
