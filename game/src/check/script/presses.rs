//! `on key`. A key is looked at once, when a tick begins, and each actor that has a handler for it
//! is told that it has gone down. The news then waits for a handler, through any change of state.

use zxkit_source::{Parsed, Span};

use super::Scope;
use super::expression::pressed;
use crate::check::Checker;
use crate::model::{Actor, Comparison, Condition, KindId, Slot, Statement, Type, Who};
use crate::runtime::rt;
use crate::syntax::body::Event;
use crate::syntax::expression::Button;

impl Checker<'_> {
    /// A kind's handlers for a button, in the order in which a turn in this state comes to them.
    fn key_handlers(&self, id: KindId, state: usize, button: Button) -> Vec<Span> {
        let states = &self.known.kind_info[id].states;
        // The states after the written ones are those of arriving.
        let (body, is_whole) =
            *states.get(state).unwrap_or(&states[self.game.kinds[id].first_state]);
        let handlers =
            self.shared_handlers(id).into_iter().chain(body.handlers.iter().filter(|_| !is_whole));
        let events = handlers.map(|handler| &handler.event);
        events
            .filter(|it| matches!(it.value, Event::Key(key) if key == button))
            .map(|it| it.span)
            .collect()
    }

    pub(super) fn tell_of_presses(&mut self) {
        let mut listeners = Vec::<(Button, Vec<(KindId, Slot)>)>::new();
        for id in self.game.kinds_in_play() {
            for (button, due) in self.known.kind_info[id].presses.clone() {
                match listeners.iter_mut().find(|it| it.0 == button) {
                    Some((_, kinds)) => kinds.push((id, due)),
                    None => listeners.push((button, vec![(id, due)])),
                }
            }
        }
        for (button, kinds) in listeners {
            let span = self.key_span(kinds[0].0, button);
            let script =
                Scope::new(self, None, span).apart(|scope| scope.watch_button(button, &kinds));
            self.game.presses.extend(script);
        }
    }

    fn key_span(&self, id: KindId, button: Button) -> Span {
        let mut handlers =
            (0..self.game.kinds[id].states.len()).flat_map(|it| self.key_handlers(id, it, button));
        handlers.next().unwrap_or(self.known.kind_info[id].name.span)
    }
}

impl Scope<'_, '_> {
    /// A variable of the actor's says which of its handlers for the button is due, from 1. One that
    /// leaves by a `goto` has used the press up.
    pub(super) fn on_key(
        &mut self,
        button: Button,
        body: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let (me, state) = self.context.me.zip(self.context.state).expect("a turn is in a state");
        let presses = &self.checker.known.kind_info[me].presses;
        let due =
            presses.iter().find(|it| it.0 == button).map(|it| it.1.clone()).unwrap_or_else(|| {
                let due = self.bookkeeping("press", Type::BYTE);
                self.checker.known.kind_info[me].presses.push((button, due.clone()));
                due
            });
        let (handlers, span) = (self.checker.key_handlers(me, state, button), self.span);
        let number = handlers.iter().take_while(|&&it| it != span).count() as i32 + 1;
        self.only_if(due.read().equals(number), |scope| {
            scope.set(&due, 0).and_then(|()| body(scope))?;
            scope.span = span;
            if number < handlers.len() as i32 { scope.set(&due, number + 1) } else { Ok(()) }
        })
    }

    fn watch_button(&mut self, button: Button, kinds: &[(KindId, Slot)]) -> Parsed<()> {
        let counts = Slot::global(rt::presses_are_ignored, Type::BYTE).read().equals(0);
        let tell = |scope: &mut Self| {
            kinds.iter().try_for_each(|(id, due)| {
                scope.as_each(Who::Each, vec![*id], |scope| scope.hear(*id, button, due))
            })
        };
        if button == Button::Any {
            return self.only_if(Condition::NewKey.and(counts), tell);
        }
        let was_up = self.hidden("key", Type::BYTE, false)?;
        let then = self.apart(|scope| {
            scope.only_if(was_up.read().not_zero().and(counts), tell)?;
            scope.set(&was_up, 0)
        });
        let otherwise = self.apart(|scope| scope.set(&was_up, 1));
        self.add(Statement::If { condition: pressed(button), then, otherwise })
    }

    /// Only a state with a handler hears of a press, and one with none that is due forgets it.
    fn hear(&mut self, id: KindId, button: Button, due: &Slot) -> Parsed<()> {
        let states = 0..self.kind(id).states.len();
        let counts: Vec<_> =
            states.map(|it| self.checker.key_handlers(id, it, button).len()).collect();
        let most = counts.iter().max();
        for (state, &count) in counts.iter().enumerate().filter(|&(_, count)| Some(count) < most) {
            let is_stale = due.read().compared(Comparison::Greater, count as i32);
            let forget = self.apart(|scope| scope.only_if(is_stale, |scope| scope.set(due, 0)));
            self.checker.game.kinds[id].states[state].entry.splice(..0, forget);
        }
        let deaf = (0..counts.len()).filter(|&state| counts[state] == 0);
        let listens = deaf.map(|state| Condition::InState(Actor::Me(id), state).negated());
        let rests = self.checker.game.outlives_rooms(id);
        match listens.chain(rests.then_some(Condition::TakesTurns)).reduce(Condition::and) {
            Some(listens) => self.only_if(listens, |scope| scope.set(due, 1)),
            None => self.set(due, 1),
        }
    }
}
