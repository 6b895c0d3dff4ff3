//! `steer`, and the statements that are spelt out with it.

use zxkit_source::Parsed;

use super::Scope;
use crate::check::{fail, fail_with_hint};
use crate::model::{
    Actor, Arithmetic, Axis, Comparison, Condition, Direction, KindId, Move, Place, Rounding, Slot,
    Statement, Stored, Type, Value,
};
use crate::runtime::rt;
use crate::syntax::expression::Expression;
use crate::syntax::statement::{Ground, Steering};

const MOST_WAYPOINTS: usize = 64;

/// The values of STEER_PHASE that scripts need. The runtime's `steer.asm` has them all.
#[derive(Clone, Copy)]
enum Phase {
    Afresh = 0,
    /// The fan has failed.
    Pressing = 2,
    /// It is there, or can get no nearer.
    Finished = 4,
}

impl Scope<'_, '_> {
    pub(super) fn steering(&mut self, me: KindId, written: &Steering) -> Parsed<()> {
        if self.kind(me).grid.is_some() {
            let hint = "use `route` or `chase`, or take away its `grid`";
            return fail_with_hint("an actor on a grid cannot steer freely", self.span, hint);
        }
        match written {
            Steering::To(target) => self.place(target).and_then(|target| self.steer(me, target)),
            Steering::Wander(ground) => self.wander(me, ground),
            Steering::Patrol(waypoints) => self.patrol(me, waypoints),
        }
    }

    /// One that falls cannot choose its way, so it walks.
    fn walks(&self, me: KindId) -> bool {
        self.kind(me).properties_in(self.context.state).gravity != 0
    }

    fn steer(&mut self, me: KindId, target: Place) -> Parsed<()> {
        let movement = if self.walks(me) { Move::Chase(target) } else { Move::Steer(target) };
        self.add(Statement::Move(movement))
    }

    /// Steers to a waypoint, and runs `next` when that has come to the phase `enough`.
    fn make_for(
        &mut self,
        me: KindId,
        waypoint: Place,
        enough: Phase,
        next: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        self.steer(me, waypoint.clone())?;
        if self.walks(me) {
            let [own, wanted] =
                [Place::Actor(Actor::Me(me)), waypoint].map(|it| self.coordinate(it, Axis::X));
            let is_stopped = self.bumped(Direction::Left as u8 | Direction::Right as u8)?;
            return self.only_if(own.equals(wanted).or(is_stopped), next);
        }
        let phase = Slot::global(rt::STEER_PHASE, Type::BYTE).of(Actor::Me(me));
        self.only_if(phase.read().compared(Comparison::GreaterOrEqual, enough as i32), |scope| {
            scope.set(&phase, Phase::Afresh as i32).and_then(|()| next(scope))
        })
    }

    fn patrol(&mut self, me: KindId, waypoints: &[Expression]) -> Parsed<()> {
        if let Some(extra) = waypoints.get(MOST_WAYPOINTS) {
            return fail(format!("a patrol has at most {MOST_WAYPOINTS} waypoints"), extra.span);
        }
        let last = waypoints.len() as i32 - 1;
        let leg = self.hidden("leg", Type::BYTE, true)?;
        let waypoint = self.hidden("waypoint", Type::Place, false)?;
        let own_place = Stored::Place(Place::Actor(Actor::Me(me)));
        // The place of an actor who is not alive is passed over.
        self.add(Statement::Assign(waypoint.clone(), own_place))?;
        for (index, written) in (0..).zip(waypoints) {
            self.only_if(leg.read().equals(index), |scope| {
                let place = scope.place(written)?;
                let store = Statement::Assign(waypoint.clone(), Stored::Place(place.clone()));
                match place {
                    Place::Actor(actor) => {
                        scope.only_if(Condition::Alive(actor), |it| it.add(store))
                    }
                    _ => scope.add(store),
                }
            })?;
        }
        self.make_for(me, Place::Read(waypoint), Phase::Finished, |scope| {
            scope.count(&leg, Arithmetic::Add)?;
            scope.only_if(leg.read().compared(Comparison::Greater, last), |it| it.set(&leg, 0))
        })
    }

    /// Picking a waypoint takes a tick. One that the fan cannot reach is given up.
    fn wander(&mut self, me: KindId, ground: &Ground) -> Parsed<()> {
        let waypoint = self.hidden("waypoint", Type::Place, true)?;
        let is_picked = self.hidden("picked", Type::BYTE, true)?;
        let mut is_good = is_picked.read().not_zero();
        if let Ground::Within { radius, centre } = ground {
            let places = [Place::Read(waypoint.clone()), self.place(centre)?];
            let distance = Value::Distance(places.into(), Rounding::Up);
            is_good = is_good.and(distance.compared(Comparison::LessOrEqual, self.value(radius)?));
        }
        let otherwise = self.apart(|scope| {
            let at = scope.bounds(me, ground)?.map(|[least, most]| {
                let choices =
                    most.with(Arithmetic::Subtract, least.clone()).with(Arithmetic::Add, 1);
                Value::Random(choices.into()).with(Arithmetic::Add, least)
            });
            scope
                .add(Statement::Assign(waypoint.clone(), Stored::Place(Place::Point(at.into()))))?;
            scope.set(&is_picked, 1)
        });
        let then = self.apart(|scope| {
            scope.make_for(me, Place::Read(waypoint), Phase::Pressing, |it| it.set(&is_picked, 0))
        });
        self.add(Statement::If { condition: is_good, then, otherwise })
    }

    /// The least and the most of a waypoint, on each axis.
    fn bounds(&mut self, me: KindId, ground: &Ground) -> Parsed<[[Value; 2]; 2]> {
        Ok(match ground {
            Ground::Anywhere => Axis::BOTH.map(|axis| {
                let limits = self.checker.game.settings.area.limits(self.kind(me).body, axis);
                [(*limits.start()).into(), (*limits.end()).into()]
            }),
            Ground::Between([one, other]) => {
                let ([x, y], [other_x, other_y]) = (self.on_screen(one)?, self.on_screen(other)?);
                [(x, other_x), (y, other_y)].map(|(one, other)| {
                    [Arithmetic::Min, Arithmetic::Max]
                        .map(|end| one.clone().with(end, other.clone()))
                })
            }
            Ground::Within { radius, centre } => {
                let reach = self.value(radius)?;
                if reach.constant().is_some_and(|reach| !(1..=255).contains(&reach)) {
                    return fail("this is from 1 to 255 pixels", radius.span);
                }
                self.on_screen(centre)?.map(|middle| {
                    [Arithmetic::Subtract, Arithmetic::Add]
                        .map(|by| middle.clone().with(by, reach.clone()))
                })
            }
        })
    }

    fn on_screen(&mut self, written: &Expression) -> Parsed<[Value; 2]> {
        self.place(written).and_then(|place| self.coordinates(place))
    }

    /// Has an actor note where it starts, unless it was given a `home`.
    pub(super) fn note_home(&mut self, id: KindId) -> Parsed<()> {
        let field = |of_type| Slot::global(rt::HOME, of_type).of(Actor::Me(id));
        let here = Stored::Place(Place::Actor(Actor::Me(id)));
        self.only_if(field(Type::Number).read().equals(0), |scope| {
            scope.add(Statement::Assign(field(Type::Place), here))
        })
    }
}
