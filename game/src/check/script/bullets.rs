//! `fire`.

use zxkit_source::Parsed;

use super::Scope;
use super::expression::limited;
use crate::check::{fail, fail_with_hint};
use crate::model::{Actor, Aim, Arithmetic, Direction, Place, Role, Shot, Statement, Type, Value};
use crate::syntax::expression::Expression;
use crate::syntax::statement::{self as written, Fire};

/// Looking for a clear line is too costly to repeat on every tick.
const TICKS_BETWEEN_TRIES: i32 = 4;

impl Scope<'_, '_> {
    pub(super) fn fire(&mut self, written: &Fire) -> Parsed<()> {
        let name = &written.bullet;
        let kind = self.find_kind(name)?;
        if !self.kind(kind).is_bullet() {
            return fail_with_hint(
                format!("`{}` is not a bullet", name.text),
                name.span,
                "use `spawn`",
            );
        }
        self.checker.game.kinds[kind].needs.spawned = true;
        let from = match (&written.from, self.bodily_me()) {
            (Some(from), _) => self.place(from)?,
            (None, Some(me)) => Place::Actor(Actor::Me(me)),
            (None, None) => {
                return fail_with_hint(
                    "this does not say where from",
                    self.span,
                    "add `from x, y`",
                );
            }
        };
        let mut turn: Value = 0.into();
        let aim = match &written.aim {
            written::Aim::At(target) => Aim::At(self.place(target)?),
            written::Aim::Leading(target) => Aim::Leading(self.actor_to_lead(target)?),
            written::Aim::Straight(direction) => Aim::Straight(*direction),
            written::Aim::Angle(degrees) => {
                let (degrees, slot) =
                    (self.value(degrees)?, self.hidden("angle", Type::Number, false)?);
                turn = self.set(&slot, degrees).map(|()| slot.read())?;
                Aim::Straight(Direction::Up)
            }
            written::Aim::Ahead => {
                self.heading_of(&Actor::Me(self.actor_me("fire ahead")?), self.span)?;
                Aim::Ahead
            }
        };
        let [bullets, apart] = written.spread.unwrap_or([1, 0]);
        let angle =
            |index| turn.clone().with(Arithmetic::Add, (2 * index + 1 - bullets) * apart / 2);
        let (angles, then) =
            ((0..bullets).map(angle).collect(), self.instant_block("`fire`", &written.then));
        let only_if_clear = written.only_if_clear;
        if only_if_clear && !matches!(aim, Aim::At(_) | Aim::Leading(_)) {
            let hint = "aim it with `at` or `leading`";
            return fail_with_hint(
                "this shot has no end for the line to be clear to",
                self.span,
                hint,
            );
        }
        let mut shot = Shot { kind, from, aim, angles, only_if_clear, reload: None, then };
        let needs = &mut self.checker.game.kinds[kind].needs;
        let step = shot.direction().map_or([1, 1], |it| it.step());
        needs.flies_on = [0, 1].map(|axis| needs.flies_on[axis] || step[axis] != 0);
        needs.is_aimed |= shot.direction().is_none();
        let Some(ticks) = &written.reload else { return self.add(Statement::Fire(shot)) };

        let ticks_to_reload = self.value(ticks)?;
        if ticks_to_reload.constant().is_some_and(|ticks| !(1..=255).contains(&ticks)) {
            return fail("reloading takes from 1 to 255 ticks", ticks.span);
        }
        let mut wait = limited(ticks_to_reload, 0, 255);
        shot.reload = Some(*wait.range().start() as usize).filter(|&ticks| ticks > 0);
        let (reload, is_ready) = self.gun(
            kind,
            wait.constant().filter(|_| !only_if_clear),
            self.site(written.bullet.span),
        )?;
        if only_if_clear {
            let until_retry = wait.constant().unwrap_or(255).min(TICKS_BETWEEN_TRIES);
            let after_shot = std::mem::replace(&mut wait, until_retry.into());
            shot.then.splice(..0, self.apart(|scope| scope.set(&reload, after_shot)));
        }
        self.only_if(is_ready, |scope| {
            scope.set(&reload, wait).and_then(|()| scope.add(Statement::Fire(shot)))
        })
    }

    fn actor_to_lead(&mut self, written: &Expression) -> Parsed<Actor> {
        let actor = self.actor(written)?;
        let Some(kind) = actor.kind() else { return Self::of_unknown_kind(written.span) };
        if self.kind(kind).role != Role::Actor {
            return fail("only an actor can be led", written.span);
        }
        self.need(&actor, |needs| needs.trail = true);
        Ok(actor)
    }
}
