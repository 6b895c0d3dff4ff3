//! Which `fire ... every` statements share their time to reload.
//!
//! Those that can only be alternatives are one gun, so that turning round does not reload it.
//! Those that a turn can come to together are several, and all fire.

use zxkit_source::Parsed;

use super::{Scope, Site};
use crate::check::fail;
use crate::model::{Arithmetic, Condition, KindId, Slot, Type};

/// The statements of one kind that share a timer.
pub struct Gun {
    bullet: KindId,
    timer: Slot,
    /// What that was when the turn began, if more than one statement can fire in a turn.
    at_start: Option<Slot>,
    triggers: Vec<Trigger>,
}

#[derive(Clone)]
struct Trigger {
    site: Site,
    /// What it sets the timer to, if that is always the same.
    ticks: Option<i32>,
    state: Option<usize>,
    branches: Vec<(Site, bool)>,
}

impl Trigger {
    fn excludes(&self, other: &Self) -> bool {
        self.state.zip(other.state).is_some_and(|(one, other)| one != other)
            || self
                .branches
                .iter()
                .any(|(site, held)| other.branches.contains(&(site.clone(), !held)))
    }

    /// Those that set a timer alike can share it and yet fire together.
    fn can_share_with(&self, other: &Self) -> bool {
        self.site == other.site
            || self.excludes(other)
            || self.ticks.is_some() && self.ticks == other.ticks
    }
}

impl Scope<'_, '_> {
    /// The timer of the present statement, and whether it is ready to fire.
    pub(super) fn gun(
        &mut self,
        bullet: KindId,
        ticks: Option<i32>,
        site: Site,
    ) -> Parsed<(Slot, Condition)> {
        let Some(me) = self.context.me.filter(|&me| !self.kind(me).is_bullet()) else {
            return fail("there is nobody here to reload", self.span);
        };
        let (state, branches) = (self.context.state, self.context.branches.clone());
        let trigger = Trigger { site, ticks, state, branches };
        let suits = |gun: &Gun| {
            gun.bullet == bullet && gun.triggers.iter().all(|it| it.can_share_with(&trigger))
        };
        let index = match self.checker.known.kind_info[me].guns.iter().position(suits) {
            Some(index) => index,
            None => self.add_gun(me, bullet),
        };
        let gun = &mut self.checker.known.kind_info[me].guns[index];
        let may_follow = self.context.in_loop
            || self.context.returns.is_some()
            || self.context.is_given
            || gun.triggers.iter().any(|it| it.site != trigger.site && !it.excludes(&trigger));
        gun.triggers.push(trigger);
        let timer = gun.timer.clone();
        let left = match ticks.filter(|_| may_follow) {
            Some(_) => self.timer_at_start(me, index),
            None => timer.clone(),
        };
        Ok((timer, left.read().equals(0)))
    }

    fn timer_at_start(&mut self, me: KindId, index: usize) -> Slot {
        let Gun { timer, at_start, .. } = &self.checker.known.kind_info[me].guns[index];
        if let Some(slot) = at_start {
            return slot.clone();
        }
        let (timer, at_start) = (timer.read(), self.bookkeeping("loaded", Type::BYTE));
        let noting = self.apart(|scope| scope.set(&at_start, timer));
        self.checker.game.kinds[me].timers.extend(noting);
        self.checker.known.kind_info[me].guns[index].at_start.insert(at_start).clone()
    }

    fn add_gun(&mut self, me: KindId, bullet: KindId) -> usize {
        let timer = self.bookkeeping("reload", Type::BYTE);
        let counting = self.apart(|scope| scope.count(&timer, Arithmetic::Subtract));
        self.checker.game.kinds[me].timers.extend(counting);
        let guns = &mut self.checker.known.kind_info[me].guns;
        guns.push(Gun { bullet, timer, at_start: None, triggers: Vec::new() });
        guns.len() - 1
    }
}
