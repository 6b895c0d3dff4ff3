//! Statements that make, show and remove actors.

use zxkit_source::{Name, Parsed};

use super::Scope;
use crate::check::declare::MAX_STATES;
use crate::check::{fail, fail_with_hint};
use crate::model::{Actor, Axis, KindId, Place, Slot, Statement, Stored, Type, Who};
use crate::runtime::rt;
use crate::syntax::statement::{self as written, Actors, Spawn};

impl Scope<'_, '_> {
    pub(super) fn actor_statement(&mut self, written: &Actors) -> Parsed<()> {
        match written {
            Actors::Spawn(spawn) => self.spawn(spawn),
            Actors::Formation(formation) => {
                let placements = self.checker.formation(formation)?;
                for (kind, info) in self.checker.known.kind_info.iter_mut().enumerate() {
                    let count = placements.iter().filter(|it| it.kind == kind).count();
                    info.most_formed = info.most_formed.max(count);
                }
                self.add(Statement::SpawnAll(placements))
            }
            Actors::Place { actor, at } => self.place_actor(actor.as_ref(), at),
            Actors::Remove(None) => self.remove(),
            Actors::Remove(Some(who)) => {
                let (actor, may_end_turn) = (self.actor(who)?, self.may_end_turn);
                let outcome =
                    self.as_each(Who::One(actor.clone()), self.kinds_of(&actor), Self::remove);
                self.may_end_turn = may_end_turn;
                outcome
            }
            Actors::Fire(fire) => self.fire(fire),
            Actors::Show(Some(name)) => self.show(name),
            Actors::Show(None) => self.set_visible(true),
            Actors::Hide => self.set_visible(false),
        }
    }

    fn remove(&mut self) -> Parsed<()> {
        if self.bodily_me().is_none() {
            return fail_with_hint("there is no actor here to remove", self.span, "name one");
        }
        self.may_end_turn = true;
        self.add(Statement::Remove)
    }

    fn spawn(&mut self, written: &Spawn) -> Parsed<()> {
        let kind = self.actor_kind(&written.kind)?;
        self.checker.game.kinds[kind].needs.spawned = true;
        let (at, span) = match (&written.at, self.bodily_me()) {
            (Some(at), _) => (self.position(at)?, at.span),
            (None, Some(me)) => {
                (Axis::BOTH.map(|it| self.coordinate(Place::Actor(Actor::Me(me)), it)), self.span)
            }
            (None, None) => {
                return fail_with_hint("this does not say where", self.span, "add `at x, y`");
            }
        };
        let at = self.settled(at.map(Some), &[kind], span)?;
        let state = written.along.as_ref().map(|flight| self.arrival(kind, flight)).transpose()?;
        self.add(Statement::Spawn { kind, state })?;
        self.context.has_spawned = true;
        let latest = Slot::global(rt::spawned, Type::Actor(Some(kind)));
        let spawned = Actor::Read(latest.clone());
        self.as_each(Who::One(spawned.clone()), vec![kind], |scope| {
            scope.add(Statement::Place(at.clone()))
        })?;
        if !written.values.iter().any(|(_, value)| self.may_call(value)) {
            return self.give_values(kind, &spawned, written);
        }
        // A procedure may spawn something else.
        let newcomer = self.hidden("newcomer", Type::Actor(Some(kind)), false)?;
        self.add(Statement::Assign(newcomer.clone(), Stored::Actor(spawned)))?;
        self.give_values(kind, &Actor::Read(newcomer.clone()), written)?;
        self.add(Statement::Assign(latest, Stored::Actor(Actor::Read(newcomer))))
    }

    fn give_values(&mut self, kind: KindId, actor: &Actor, written: &Spawn) -> Parsed<()> {
        written.values.iter().try_for_each(|(name, value)| {
            let slot = self.starting_slot(kind, name)?.of(actor.clone());
            self.assign(slot, value)
        })
    }

    /// The state in which a kind comes along a path.
    fn arrival(&mut self, kind: KindId, written: &written::Flight) -> Parsed<usize> {
        if let Some(target) = &written.facing {
            return fail_with_hint(
                "a path to come along cannot face anything",
                target.span,
                "use `mirrored`",
            );
        }
        let flight = self.flight(kind, written)?;
        let info = &mut self.checker.known.kind_info[kind];
        let index =
            info.arrivals.iter().position(|it| it.0 == flight).unwrap_or(info.arrivals.len());
        if info.states.len() + index >= MAX_STATES {
            return fail(
                format!("an actor can have at most {MAX_STATES} states and such paths"),
                self.span,
            );
        } else if index == info.arrivals.len() {
            info.arrivals.push((flight, self.span));
        }
        Ok(info.states.len() + index)
    }

    fn show(&mut self, name: &Name) -> Parsed<()> {
        let me = self.actor_me("be shown")?;
        self.checker.known.kind_info[me].look_names.resolve(name);
        let looks = &self.kind(me).looks;
        let look = looks.iter().position(|look| name.is(&look.name));
        let look =
            look.ok_or_else(|| name.unknown("sprite", looks.iter().map(|it| it.name.as_str())))?;
        self.add(Statement::Show(look))
    }

    fn set_visible(&mut self, visible: bool) -> Parsed<()> {
        if self.kind(self.actor_me("be shown or hidden")?).looks.is_empty() {
            return fail("this actor has no sprite", self.span);
        }
        self.add(Statement::SetVisible(visible))
    }
}
