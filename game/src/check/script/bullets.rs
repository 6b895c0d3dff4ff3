//! `fire`.

use zxkit_source::Parsed;

use super::Scope;
use super::expression::limited;
use crate::check::{fail, fail_with_hint};
use crate::model::{
    Actor, Aim, Arithmetic, Comparison, Direction, KindId, Place, Shot, Slot, Statement, Type,
    Value,
};
use crate::syntax::statement::{self as written, Fire};

impl Scope<'_, '_> {
    pub(super) fn fire(&mut self, written: &Fire) -> Parsed<()> {
        let name = &written.bullet;
        let kind = self.checker.known.kinds.find(name)?;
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
        let shot =
            Statement::Fire(Shot { kind, from, aim, angles: (0..bullets).map(angle).collect() });
        let then = self.instant_block("`fire`", &written.then);
        let shoot = |scope: &mut Self| scope.add(shot).map(|()| scope.made.extend(then));
        let Some(ticks) = &written.reload else { return shoot(self) };

        let (reload, ticks_to_reload) = (self.reload(kind)?, self.value(ticks)?);
        if ticks_to_reload.constant().is_some_and(|ticks| !(1..=255).contains(&ticks)) {
            return fail("reloading takes from 1 to 255 ticks", ticks.span);
        }
        self.only_if(reload.read().compared(Comparison::Equal, 0), |scope| {
            scope.set(&reload, limited(ticks_to_reload, 0, 255)).and_then(|()| shoot(scope))
        })
    }

    fn reload(&mut self, bullet: KindId) -> Parsed<Slot> {
        let Some(me) = self.context.me.filter(|&me| !self.kind(me).is_bullet()) else {
            return fail("there is nobody here to reload", self.span);
        };
        if let Some(slot) = self.checker.known.drafts[me].reloads.get(&bullet) {
            return Ok(slot.clone());
        }
        let slot = self.hidden("reload", Type::BYTE, true)?;
        let timer = self.apart(|scope| scope.count(&slot, Arithmetic::Subtract));
        self.checker.game.kinds[me].timers.extend(timer);
        self.checker.known.drafts[me].reloads.insert(bullet, slot.clone());
        Ok(slot)
    }
}
