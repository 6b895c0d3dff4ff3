//! What can be seen to be amiss in a kind as a whole.

use zxkit_source::{Parsed, Spanned};

use crate::check::{Checker, fail_with_hint};
use crate::effects::{Effects, block_has};
use crate::model::{KindId, Role, State, Statement};

impl Checker<'_> {
    /// A statement with a mistake in it was left out, so these checks wait until there are none.
    pub(in crate::check) fn lint_kinds(&mut self) {
        if self.error_count() > 0 {
            return;
        }
        for (kind, info) in self.game.kinds.iter().zip(&self.known.kind_info) {
            self.known.reached_states.insert(info.state_names.all()[kind.first_state].span);
        }
        for id in 0..self.game.kinds.len() {
            self.lint_use(id);
            let outcomes = [self.refuse_stray_follower(id), self.refuse_endless_gotos(id)];
            outcomes.into_iter().for_each(|outcome| _ = self.report(outcome));
        }
        for (kind, nth) in std::mem::take(&mut self.known.numbered_actors) {
            let size: usize = self.game.family(kind).map(|id| self.game.kinds[id].most_alive).sum();
            let name = &self.game.kinds[kind].name;
            if nth.value > size {
                self.error(format!("there is room for only {size} of `{name}`"), nth.span);
            }
        }
    }

    fn lint_use(&mut self, id: KindId) {
        let info = &self.known.kind_info[id];
        let (name, states) = (info.name.clone(), info.state_names.all().to_vec());
        if self.game.family(id).next().is_none() {
            let how = if self.game.kinds[id].role == Role::Bullet {
                "fired"
            } else {
                "placed or spawned"
            };
            self.warn(format!("`{}` is never {how}", name.text), name.span);
        }
        for state in
            states.into_iter().filter(|_| self.unmet_need(id).is_none()).collect::<Vec<_>>()
        {
            if !self.known.reached_states.contains(&state.span) && state.span != name.span {
                let hint = format!("add `goto {}` somewhere", state.text);
                self.warn_with_hint("nothing leads to this state", state.span, hint);
            }
        }
    }

    fn refuse_stray_follower(&self, id: KindId) -> Parsed<()> {
        let kind_info = &self.known.kind_info;
        let Some(span) = kind_info[id].follows else { return Ok(()) };
        // One script may serve kinds that fly in formation and kinds that do not.
        if kind_info.iter().any(|info| info.follows == Some(span) && info.is_member) {
            return Ok(());
        }
        fail_with_hint("this actor is in no formation", span, "name it in a `row` of a `formation`")
    }

    fn refuse_endless_gotos(&self, id: KindId) -> Parsed<()> {
        let states = &self.game.kinds[id].states;
        let next: Vec<_> = states.iter().map(sure_successor).collect();
        let mut ends = next.iter().filter_map(|&first| {
            std::iter::successors(first, |it| next[it.value]).nth(states.len())
        });
        match ends.next() {
            Some(goto) => fail_with_hint(
                "these states go round for ever within one tick",
                goto.span,
                "leave out `now`",
            ),
            None => Ok(()),
        }
    }
}

/// The state to which this one always goes on in the tick that it is entered.
fn sure_successor(state: &State) -> Option<Spanned<usize>> {
    let stops = Effects::TAKES_TIME | Effects::CHANGES_STATE;
    let may_stop = |it: &Statement| it.effects().intersects(stops);
    if block_has(&state.entry, stops) || block_has(&state.watchers, stops) {
        return None;
    }
    match *state.body.iter().find(|it| it.value.any(&may_stop))? {
        Spanned { value: Statement::Goto { state, now: true }, span } => {
            Some(Spanned { value: state, span })
        }
        _ => None,
    }
}
