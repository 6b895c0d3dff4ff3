//! The states in which an actor comes `along` a path. Its first state's handlers hold in them,
//! but that state's `on enter` and its timers wait for the end of the path, and so does any handler
//! that uses what the `on enter` sets.

use zxkit_source::{Parsed, Span};

use super::Scope;
use super::watchers::Reach;
use crate::check::Checker;
use crate::check::declare::Member;
use crate::model::{Block, Flight, KindId, Location, Move, Slot, State, Statement, Type};
use crate::syntax::body::Event;

impl Checker<'_> {
    pub(super) fn add_arrivals(&mut self, id: KindId) {
        let Some(&(_, span)) = self.known.kind_info[id].arrivals.first() else { return };
        if self.unmet_need(id).is_some() || self.error_count() > 0 {
            return;
        }
        let mut scope = Scope::new(self, Some(id), span);
        let has_arrived = scope.keep_variables_on_arrival(id);
        for (flight, span) in scope.checker.known.kind_info[id].arrivals.clone() {
            scope.apart(|scope| scope.arrival_state(id, (flight, span), has_arrived.as_ref()));
        }
    }
}

impl Scope<'_, '_> {
    /// Gives the flag that stops the first state from giving its variables their values again.
    fn keep_variables_on_arrival(&mut self, id: KindId) -> Option<Slot> {
        let (_, statements @ 1..) = self.checker.known.kind_info[id].first_variables else {
            return None;
        };
        let (has_arrived, first) =
            (self.bookkeeping("arrived", Type::BYTE), self.kind(id).first_state);
        let then = self.checker.game.kinds[id].states[first].entry.drain(..statements).collect();
        let start = self.apart(|scope| {
            let condition = has_arrived.read().equals(0);
            scope.add(Statement::If { condition, then, otherwise: Vec::new() })?;
            scope.set(&has_arrived, 0)
        });
        self.checker.game.kinds[id].states[first].entry.splice(..0, start);
        Some(has_arrived)
    }

    fn arrival_state(
        &mut self,
        id: KindId,
        (flight, span): (Flight, Span),
        has_arrived: Option<&Slot>,
    ) -> Parsed<()> {
        let kind = &mut self.checker.game.kinds[id];
        let (state, first) = (kind.states.len(), kind.first_state);
        kind.states.push(State {
            name: "arriving".to_owned(),
            properties: kind.properties,
            ..State::default()
        });
        self.span = span;
        self.share_watchers(id, state);

        let info = &self.checker.known.kind_info[id];
        let (written, is_whole) = info.states[first];
        self.locals = info.first_variables.0.clone();
        let entry = self.apart(|scope| {
            for (variable, (_, member)) in written.variables.iter().zip(scope.locals.clone()) {
                if let Member::Variable(slot) = member {
                    scope.start_variable(slot, variable)?;
                }
            }
            Ok(())
        });
        let mut watchers = Vec::new();
        if !is_whole {
            self.contact_handlers(id, &[written], Some(state));
            self.sort_contact_handlers(id);
            self.context.state = Some(state);
            let handlers = written.handlers.iter();
            let untimed =
                handlers.filter(|it| !matches!(it.event.value, Event::After(_) | Event::Every(_)));
            watchers = self.watchers(&untimed.collect::<Vec<_>>(), Reach::OneState);
            self.drop_untimely(id, state, &mut watchers);
        }
        let body = self.apart(|scope| {
            scope.add(Statement::Move(Move::Play(flight)))?;
            has_arrived.into_iter().try_for_each(|flag| scope.set(flag, 1))?;
            scope.add(Statement::Goto { state: first, now: false })
        });
        let state = &mut self.checker.game.kinds[id].states[state];
        (state.entry, state.watchers, state.body) = (entry, watchers, body);
        Ok(())
    }

    /// Takes from a state of arriving those of the first state's handlers that it is not ready for.
    fn drop_untimely(&mut self, id: KindId, state: usize, watchers: &mut Block) {
        let (game, kind) = (&self.checker.game, self.kind(id));
        let first = &kind.states[kind.first_state];
        let set =
            game.reach(Some(id), [&first.entry]).into_iter().filter_map(|it| match it.statement {
                Statement::Assign(slot, _) if slot.owner.is_some() => Some(&slot.location),
                _ => None,
            });
        let is_own = |location: &&Location| {
            self.locals
                .iter()
                .any(|it| matches!(&it.1, Member::Variable(slot) if slot.location == **location))
        };
        let is_declared = |location: &&Location| game.variables.iter().any(|it| it.is_at(location));
        let unset: Vec<_> = set.filter(is_declared).filter(|it| !is_own(it)).collect();
        let is_ready = |block: &[_]| {
            let reached = game.reach_from(vec![(Some(id), block)]);
            !reached.iter().any(|it| unset.iter().any(|location| it.statement.uses(location)))
        };
        watchers.retain(|it| is_ready(std::slice::from_ref(it)));
        let stays = |of: Option<usize>, body: &Block| of != Some(state) || is_ready(body);
        let is_harmed = |of: Option<usize>| of != Some(state) || !first.properties.harmless;
        let hits: Vec<_> =
            kind.hits.iter().map(|it| is_harmed(it.state) && stays(it.state, &it.body)).collect();
        let touches: Vec<_> = kind.touches.iter().map(|it| stays(it.state, &it.body)).collect();
        let (kind, mut hits, mut touches) =
            (&mut self.checker.game.kinds[id], hits.into_iter(), touches.into_iter());
        kind.hits.retain(|_| hits.next() == Some(true));
        kind.touches.retain(|_| touches.next() == Some(true));
    }
}
