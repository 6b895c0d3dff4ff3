//! Statements that move an actor.

use zxkit_patterns::{Orientation, Step};
use zxkit_source::Parsed;

use super::Scope;
use super::expression::limited;
use crate::check::{fail, fail_with_hint};
use crate::model::{
    Actor, Axis, Comparison, Condition, Direction, Flight, KindId, Move, ONE, Path, Place, Slot,
    Statement, Type, Value,
};
use crate::syntax::property::TOP_SPEED;
use crate::syntax::statement::{self as written, Move as Written};

const MAX_CHOICES: usize = 64;
/// A step takes at least a byte.
const MOST_STEPS: usize = 48 * 1024;
const TICKS_A_SWING: u8 = 16;
const EVERY_DIRECTION: u8 = 0x0F;

/// The bits of the directions that are named, or of all if none is.
fn allowed(named: &[Direction]) -> u8 {
    named.iter().map(|&it| it as u8).reduce(|bits, bit| bits | bit).unwrap_or(EVERY_DIRECTION)
}

impl Scope<'_, '_> {
    pub(super) fn movement(&mut self, written: &Written) -> Parsed<()> {
        let me = self.actor_me("move")?;
        self.checker.game.kinds[me].needs.moves = true;
        let mut pace = |written| {
            let most = TOP_SPEED as i32 * ONE;
            Ok(limited(self.fraction(written)?, -most, most))
        };
        let movement = match written {
            Written::By([dx, dy]) => Move::By([pace(dx)?, pace(dy)?]),
            Written::Jump(speed) => {
                let speed = pace(speed)?;
                if self.kind(me).manners().all(|manner| manner.gravity == 0) {
                    return fail_with_hint(
                        "nothing would bring this actor down",
                        self.span,
                        "give it `gravity 0.25`",
                    );
                }
                return self.add(Statement::Jump(speed));
            }
            Written::Controls { player, directions } => {
                Move::Controls { player: *player, directions: allowed(directions) }
            }
            Written::Mouse(directions) => Move::Mouse { directions: allowed(directions) },
            Written::Straight(direction) => Move::Straight(*direction),
            Written::Ahead => self.heading_of(&Actor::Me(me), self.span).map(|_| Move::Ahead)?,
            Written::Zigzag(direction, ticks) => Move::Zigzag {
                direction: *direction,
                ticks_a_swing: ticks.unwrap_or(TICKS_A_SWING),
            },
            Written::Chase(target) => Move::Chase(self.place(target)?),
            Written::Avoid(target) => Move::Avoid(self.place(target)?),
            Written::Route(route) => Move::Route(self.route(route)?),
            Written::KeepFormation => {
                self.checker.known.drafts[me].follows = Some(self.span);
                Move::KeepFormation
            }
            Written::ReturnToFormation => {
                let arrived = self.same_place(Place::Actor(Actor::Me(me)), Place::Post)?;
                let leader = Slot::global("LEADER", Type::Number).of(Actor::Me(me));
                let arrived = arrived.or(leader.read().compared(Comparison::Equal, 0));
                self.checker.known.drafts[me].follows = Some(self.span);
                return self.repeat(|scope| {
                    scope.add(Statement::Move(Move::Chase(Place::Post)))?;
                    scope.break_if(arrived)?;
                    scope.add(Statement::Wait(1.into()))
                });
            }
            Written::Steering(steering) => return self.steering(me, steering),
            Written::Play(flights) => return self.play_one_of(me, flights),
        };
        self.add(Statement::Move(movement))
    }

    fn play_one_of(&mut self, me: KindId, flights: &[written::Flight]) -> Parsed<()> {
        if let Some(extra) = flights.get(MAX_CHOICES) {
            return fail(
                format!("a choice is among at most {MAX_CHOICES} templates"),
                extra.template.span,
            );
        } else if let [only] = flights {
            return self.play(me, only);
        }
        let total: i32 = flights.iter().map(|flight| i32::from(flight.weight)).sum();
        let pick =
            self.hidden("pick", if total <= 256 { Type::BYTE } else { Type::Number }, false)?;
        self.set(&pick, Value::Random(Box::new(total.into())))?;
        self.play_picked(me, flights, &pick, 0)
    }

    fn play_picked(
        &mut self,
        me: KindId,
        flights: &[written::Flight],
        pick: &Slot,
        passed: i32,
    ) -> Parsed<()> {
        let [first, others @ ..] = flights else { return Ok(()) };
        if others.is_empty() {
            return self.play(me, first);
        }
        let passed = passed + i32::from(first.weight);
        let then = self.apart(|scope| scope.play(me, first));
        let otherwise = self.apart(|scope| scope.play_picked(me, others, pick, passed));
        self.add(Statement::If {
            condition: pick.read().compared(Comparison::Less, passed),
            then,
            otherwise,
        })
    }

    fn play(&mut self, me: KindId, written: &written::Flight) -> Parsed<()> {
        let flight = self.flight(me, written)?;
        let play = |flight| move |scope: &mut Self| scope.add(Statement::Move(Move::Play(flight)));
        let Some(target) = &written.facing else { return play(flight)(self) };

        // A path faces the side on which it spends more of its time.
        let steps = flight.orientation.apply(&self.checker.game.paths[flight.path].steps);
        let xs = steps.iter().scan(0, |x, step| {
            *x += i64::from(step.dx);
            Some(*x)
        });
        let away = if xs.sum::<i64>() >= 0 { Comparison::Less } else { Comparison::Greater };
        let [target, own] = [self.place(target)?, Place::Actor(Actor::Me(me))]
            .map(|it| self.coordinate(it, Axis::X));
        let condition: Condition = target.compared(away, own);
        let orientation =
            Orientation { mirrored: !flight.orientation.mirrored, ..flight.orientation };
        let (then, otherwise) =
            (self.apart(play(Flight { orientation, ..flight })), self.apart(play(flight)));
        self.add(Statement::If { condition, then, otherwise })
    }

    pub(super) fn flight(&mut self, flier: KindId, written: &written::Flight) -> Parsed<Flight> {
        let template = self.checker.templates.find(&written.template)?;
        let steps = match &written.pace {
            Some(pace) => template.at(pace.value, pace.span)?,
            None => template.steps().to_vec(),
        };
        let (name, steps) = (template.name().to_owned(), written.orientation.apply(&steps));
        let longest =
            steps.iter().map(|step| step.dx.unsigned_abs().max(step.dy.unsigned_abs())).max();
        let needs = &mut self.checker.game.kinds[flier].needs;
        needs.top_speed = needs.top_speed.max(longest.unwrap_or(0).into());
        let flight = self.share_path(name, steps);
        if self.checker.game.paths.iter().map(|path| path.steps.len()).sum::<usize>() > MOST_STEPS {
            return fail(
                format!("this takes the templates that are played past {MOST_STEPS} steps"),
                written.template.span,
            );
        }
        Ok(flight)
    }

    /// Finds these steps among the mirror images of the game's paths, or adds them.
    fn share_path(&mut self, mut name: String, steps: Vec<Step>) -> Flight {
        let paths = &mut self.checker.game.paths;
        for orientation in Orientation::ALL {
            let image = orientation.apply(&steps);
            if let Some(path) = paths.iter().position(|path| path.steps == image) {
                return Flight { path, orientation };
            }
        }
        if paths.iter().any(|path| path.name == name) {
            name = format!("{name}.{}", paths.len() + 1);
        }
        paths.push(Path { name, steps });
        Flight { path: paths.len() - 1, orientation: Orientation::default() }
    }
}
