//! `when`, `after`, `every`, `on key` and `on enter room`, spelt out as conditions and counters.

use zxkit_source::Parsed;

use super::Scope;
use super::expression::limited;
use super::scope::Instant;
use crate::check::fail;
use crate::effects::Effects;
use crate::model::{Arithmetic, Block, Comparison, Slot, Statement, Type, Value};
use crate::runtime::rt;
use crate::syntax::body::{Event, Handler};
use crate::syntax::expression::Expression;

const LONGEST_PERIOD: i32 = i16::MAX as i32;
/// What a handler's counter goes down to. That of an `after` is 0 once it has run.
const AFTER_IS_DUE: i32 = 1;
const EVERY_IS_DUE: i32 = 0;

/// Where a handler holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OneState,
    EveryState,
}

impl Scope<'_, '_> {
    /// Starts the counters of those of `handlers` that have one. For handlers outside the states
    /// it gives what counts them down in later turns, as a `goto` in one watcher skips the rest.
    /// A state's own are counted as they are watched, since a `goto` starts them afresh.
    pub(super) fn arm_watchers(&mut self, handlers: &[&Handler], reach: Reach) -> Block {
        let mut timers = Block::new();
        for handler in handlers {
            self.span = handler.event.span;
            let armed = self.arm(handler, reach, &mut timers);
            self.checker.report(armed);
        }
        timers
    }

    /// What is done for `handlers` at the start of each turn.
    pub(super) fn watchers(&mut self, handlers: &[&Handler], reach: Reach) -> Block {
        let mut holding = Vec::new();
        let watch = |handler: &&Handler| {
            self.apart(|scope| {
                (scope.span, scope.context.instant) =
                    (handler.event.span, Some(Instant::In("a handler")));
                scope.watch(handler, reach, &mut holding)
            })
        };
        handlers.iter().flat_map(watch).collect()
    }

    fn arm(&mut self, handler: &Handler, reach: Reach, timers: &mut Block) -> Parsed<()> {
        match &handler.event.value {
            Event::After(ticks) | Event::Every(ticks) if reach == Reach::OneState => {
                self.countdown(ticks).and_then(|(left, ticks)| self.set(&left, ticks))
            }
            event @ (Event::After(ticks) | Event::Every(ticks)) => {
                let due = if let Event::After(_) = event { AFTER_IS_DUE } else { EVERY_IS_DUE };
                let (left, ticks) = self.countdown(ticks)?;
                let is_running = left.read().compared(Comparison::Greater, due);
                timers.extend(
                    self.apart(|scope| scope.only_if(is_running, |scope| scope.count_down(&left))),
                );
                self.set(&left, ticks.with(Arithmetic::Subtract, 1 - due))
            }
            // Any count but the present one, so that the room that it starts in counts.
            Event::EnterRoom => {
                let seen = self.counter(Type::BYTE)?;
                self.set(&seen, Value::Truth(rooms_entered().equals(0).into()))
            }
            _ => Ok(()),
        }
    }

    fn watch(&mut self, handler: &Handler, reach: Reach, holding: &mut Vec<Slot>) -> Parsed<()> {
        let body = |scope: &mut Self| scope.statements(&handler.body);
        match &handler.event.value {
            Event::When(condition) => self.when(condition, &handler.body, holding),
            Event::After(ticks) if reach == Reach::OneState => {
                let ((left, _), then) = (self.countdown(ticks)?, self.apart(body));
                let leaves = then.last().is_some_and(|last| {
                    last.value.effects().contains(Effects::ALWAYS_JUMPS | Effects::CHANGES_STATE)
                });
                let count = |scope: &mut Self| {
                    scope.span = handler.event.span;
                    scope.count_down(&left)?;
                    let condition = left.read().not_zero().negated();
                    scope.add(Statement::If { condition, then, otherwise: Vec::new() })
                };
                if leaves { count(self) } else { self.only_if(left.read().not_zero(), count) }
            }
            Event::After(ticks) => {
                let (left, _) = self.countdown(ticks)?;
                self.only_if(left.read().equals(AFTER_IS_DUE), |scope| {
                    scope.set(&left, 0).and_then(|()| body(scope))
                })
            }
            Event::Every(ticks) => {
                let (left, ticks) = self.countdown(ticks)?;
                if reach == Reach::OneState {
                    self.count_down(&left)?;
                }
                self.only_if(left.read().equals(EVERY_IS_DUE), |scope| {
                    scope.set(&left, ticks).and_then(|()| body(scope))
                })
            }
            Event::Key(button) => self.on_key(*button, body),
            Event::EnterRoom => {
                let seen = self.counter(Type::BYTE)?;
                self.only_if(rooms_entered().compared(Comparison::NotEqual, seen.read()), |scope| {
                    scope.set(&seen, rooms_entered()).and_then(|()| body(scope))
                })
            }
            Event::Phrase(used) => self.phrase(used, Some(&handler.body)),
            Event::Enter | Event::Spawn | Event::Hit(_) | Event::Touch(_) => Ok(()),
        }
    }

    /// Takes 1 from a counter that is known not to be 0.
    fn count_down(&mut self, left: &Slot) -> Parsed<()> {
        let of_type = if left.of_type == Type::BYTE { Type::Byte(1, 255) } else { left.of_type };
        self.set(left, Slot { of_type, ..left.clone() }.read().with(Arithmetic::Subtract, 1))
    }

    /// The counter of the handler that is being checked, which all of a kind's states share.
    fn counter(&mut self, of_type: Type) -> Parsed<Slot> {
        let me = self.context.me.expect("only a kind has handlers");
        if let Some(slot) = self.checker.known.kind_info[me].counters.get(&self.span) {
            return Ok(slot.clone());
        }
        let slot = self.hidden("watch", of_type, true)?;
        self.checker.known.kind_info[me].counters.insert(self.span, slot.clone());
        Ok(slot)
    }

    /// Where the ticks that are left are kept, and how many there are to begin with.
    fn countdown(&mut self, written: &Expression) -> Parsed<(Slot, Value)> {
        let ticks = self.value(written)?;
        if ticks.constant().is_some_and(|ticks| ticks < 1) {
            return fail("this is at least 1 tick", written.span);
        }
        let ticks = limited(ticks, 1, LONGEST_PERIOD);
        Ok((self.counter(ticks.smallest_type())?, ticks))
    }
}

fn rooms_entered() -> Value {
    Slot::global(rt::rooms_entered, Type::BYTE).read()
}
