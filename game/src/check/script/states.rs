//! A kind's states, and what it does on coming to life and on entering each.

use zxkit_source::{Parsed, Span, Spanned};

use super::Scope;
use super::scope::Instant;
use super::watchers::Reach;
use crate::check::Checker;
use crate::effects::Effects;
use crate::model::{Block, KindId};
use crate::syntax::body::{Body, Event, Handler};
use crate::syntax::statement::{self as written};

const MISPLACED: &str = "this belongs outside the state";

impl<'p> Checker<'p> {
    pub(in crate::check) fn define_kind(&mut self, kind: KindId) {
        if self.unmet_need(kind).is_some() {
            return;
        }
        let info = &self.known.kind_info[kind];
        let (states, span) = (info.states.clone(), info.name.span);
        let mut scope = Scope::new(self, Some(kind), span);
        scope.contact_handlers(kind, &scope.checker.known.kind_info[kind].lineage.clone(), None);
        if scope.kind(kind).is_bullet() {
            scope.sort_contact_handlers(kind);
            return self.refuse_bullet_script(kind);
        }
        scope.check_sights(kind);
        let handlers = scope.checker.shared_handlers(kind);
        scope.checker.game.kinds[kind].on_spawn = scope.apart(|scope| {
            let timers = scope.arm_watchers(&handlers, Reach::EveryState);
            scope.checker.game.kinds[kind].timers.extend(timers);
            let is_birth = |it: &Event| matches!(it, Event::Spawn | Event::Enter);
            scope.checker.game.kinds[kind].needs.has_on_spawn =
                handlers.iter().any(|it| is_birth(&it.event.value));
            scope.run_handlers(&handlers, "`on spawn`", is_birth);
            Ok(())
        });
        for (state, (body, is_whole)) in states.into_iter().enumerate() {
            scope.apart(|scope| scope.state(kind, state, body, is_whole));
        }
        scope.sort_contact_handlers(kind);
    }

    /// The handlers that stand outside every state.
    pub(super) fn shared_handlers(&self, kind: KindId) -> Vec<&'p Handler> {
        self.known.kind_info[kind].lineage.iter().flat_map(|body| &body.handlers).collect()
    }

    fn refuse_bullet_script(&mut self, kind: KindId) {
        for body in self.known.kind_info[kind].lineage.clone() {
            let events = body.handlers.iter().map(|handler| &handler.event);
            let events = events.filter(|it| !matches!(it.value, Event::Hit(_) | Event::Touch(_)));
            let states = body.states.iter().map(|(name, _)| name.span);
            let spans = body.statements.iter().map(|it| it.span).chain(states);
            if let Some(span) = spans.chain(events.map(|it| it.span)).min() {
                self.error(
                    "a bullet only flies: its only scripts are `on hit` and `on touch`",
                    span,
                );
            }
        }
    }
}

impl Scope<'_, '_> {
    fn state(&mut self, kind: KindId, state: usize, written: &Body, is_whole: bool) -> Parsed<()> {
        self.share_watchers(kind, state);
        if !is_whole {
            misplaced(written).for_each(|span| self.checker.error(MISPLACED, span));
            for variable in &written.variables {
                self.span = variable.name.span;
                let declared = self.local(variable, true);
                self.checker.report(declared);
            }
            if state == self.kind(kind).first_state {
                self.checker.known.kind_info[kind].first_variables =
                    (self.locals.clone(), self.made.len());
            }
            self.contact_handlers(kind, &[written], Some(state));
            self.context.state = Some(state);
            let handlers: Vec<_> = written.handlers.iter().collect();
            self.run_handlers(&handlers, "`on enter`", |it| matches!(it, Event::Enter));
            self.arm_watchers(&handlers, Reach::OneState);
            let watchers = self.watchers(&handlers, Reach::OneState);
            self.checker.game.kinds[kind].states[state].watchers = watchers;
        }
        let plays = |it: &Spanned<_>| self.effects_of(&it.value).contains(Effects::PLAYS);
        self.context.plays = written.statements.iter().any(plays);
        self.context.state = Some(state);
        let (entry, body) = (std::mem::take(&mut self.made), self.block(&written.statements));
        let state = &mut self.checker.game.kinds[kind].states[state];
        (state.entry, state.body) = (entry, body);
        Ok(())
    }

    /// Each state has its own copy, as a move in one goes at that state's speed.
    pub(super) fn share_watchers(&mut self, kind: KindId, state: usize) {
        let outside = self.context.state.replace(state);
        let watchers = self.watchers(&self.checker.shared_handlers(kind), Reach::EveryState);
        self.context.state = outside;
        self.checker.game.kinds[kind].states[state].shared_watchers = watchers;
    }

    fn run_handlers(
        &mut self,
        handlers: &[&Handler],
        place: &'static str,
        pick: fn(&Event) -> bool,
    ) {
        for handler in handlers.iter().filter(|handler| pick(&handler.event.value)) {
            let block = self.instant_block(place, &handler.body);
            self.made.extend(block);
        }
    }

    pub(super) fn instant_block(&mut self, place: &'static str, written: &written::Block) -> Block {
        self.apart(|scope| {
            scope.context.instant = Some(Instant::In(place));
            scope.statements(written)
        })
    }
}

/// The parts of a state that only its owner can have.
fn misplaced(state: &Body) -> impl Iterator<Item = Span> {
    let names =
        state.states.iter().map(|it| &it.0).chain(state.procedures.iter().map(|it| &it.name));
    let events = state.handlers.iter().map(|handler| &handler.event);
    let events = events.filter(|it| matches!(it.value, Event::Spawn | Event::EnterRoom));
    names.chain(&state.needs).map(|name| name.span).chain(events.map(|event| event.span))
}
