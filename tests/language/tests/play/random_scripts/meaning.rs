//! What the manual says that a script does. An actor is a future, and a tick polls it once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::numbers::{Value, operate};
use super::tree::{Block, Expression, Home, KINDS, Procedure, Script, Slot, Statement, Variable};

/// Its kind, and which of them it is.
pub type Actor = (&'static str, i32);
type Variables = Rc<RefCell<HashMap<(String, Option<Actor>), Vec<i32>>>>;
type Coroutine<'s> = Pin<Box<dyn Future<Output = Infallible> + 's>>;

pub struct Evaluation<'s> {
    memory: Variables,
    coroutines: [Coroutine<'s>; 2],
}

impl<'s> Evaluation<'s> {
    pub fn new(script: &'s Script) -> Self {
        let first_values =
            owned(script).map(|(it, owner)| ((it.name.clone(), owner), it.first.clone()));
        let memory = Rc::new(RefCell::new(first_values.collect()));
        let coroutines = [1, 2].map(|nth| {
            let run = Run { memory: Rc::clone(&memory), actors: vec![("Runner", nth)] };
            Box::pin(run.state(&script.body)) as Coroutine
        });
        Self { memory, coroutines }
    }

    pub fn run_tick(&mut self) {
        self.coroutines.iter_mut().for_each(|runner| _ = poll(runner.as_mut()));
    }

    pub fn values(&self, script: &'s Script) -> Vec<(&'s Variable, Option<Actor>, Vec<i32>)> {
        let value = |it: &Variable, owner| self.memory.borrow()[&(it.name.clone(), owner)].clone();
        owned(script).map(|(it, owner)| (it, owner, value(it, owner))).collect()
    }
}

/// Each variable, once for each actor that has it.
fn owned(script: &Script) -> impl Iterator<Item = (&Variable, Option<Actor>)> {
    script.variables.iter().flat_map(|variable| match variable.home {
        Home::Kind(kind) => everyone(kind).map(|actor| (&**variable, Some(actor))).collect(),
        _ => vec![(&**variable, None)],
    })
}

fn everyone(kind: &'static str) -> impl Iterator<Item = Actor> {
    let (_, count) = KINDS.into_iter().find(|it| it.0 == kind).unwrap();
    (1..=count).map(move |nth| (kind, nth))
}

fn poll<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

async fn next_tick() {
    let mut is_first = true;
    std::future::poll_fn(|_| {
        if std::mem::take(&mut is_first) { Poll::Pending } else { Poll::Ready(()) }
    })
    .await
}

enum Exit {
    Break,
    Return(Value),
}

struct Run {
    memory: Variables,
    /// The runner, and then those that it has told.
    actors: Vec<Actor>,
}

impl Run {
    /// Has `access` work on a variable, which for nobody is a 0 that is thrown away.
    fn with<T>(&mut self, slot: &Slot, access: impl FnOnce(&mut i32) -> T) -> T {
        let Variable { name, home, .. } = &*slot.variable;
        let owner = match (*home, &slot.owner) {
            (Home::Game, _) => None,
            (Home::Block, _) => Some(self.actors[0]),
            (Home::Kind(kind), Some(nth)) => Some((kind, self.value(nth).whole())),
            (Home::Kind("Loner"), None) => Some(("Loner", 1)),
            (Home::Kind(kind), None) => self.actors.iter().copied().rfind(|it| it.0 == kind),
        };
        let index = slot.index.as_ref().map_or(1, |index| self.value(index).whole());
        match self.memory.borrow_mut().get_mut(&(name.clone(), owner)) {
            Some(values) => {
                let index = index.clamp(1, values.len() as i32);
                access(&mut values[index as usize - 1])
            }
            None => access(&mut 0),
        }
    }

    fn declare(&mut self, variable: &Variable, value: Value) {
        let key = (variable.name.clone(), Some(self.actors[0]));
        self.memory.borrow_mut().insert(key, vec![value.stored(variable.of_type)]);
    }

    fn value(&mut self, expression: &Expression) -> Value {
        match expression {
            Expression::Literal(of_type, number) => Value::literal(*of_type, *number),
            Expression::Thousandths(number) => Value::thousandths(*number),
            Expression::Read(slot) => Value::of(slot.variable.of_type, self.with(slot, |it| *it)),
            Expression::Prefix("not", inner) => operate("=", self.value(inner), Value::from(0)),
            Expression::Prefix(_, inner) => self.value(inner).negated(),
            Expression::Infix(operator, sides) => {
                operate(operator, self.value(&sides[0]), self.value(&sides[1]))
            }
            Expression::Function("abs", arguments) => self.value(&arguments[0]).absolute(),
            Expression::Function(name, arguments) => {
                operate(name, self.value(&arguments[0]), self.value(&arguments[1]))
            }
            Expression::Call(procedure, arguments) => self.call(procedure, arguments),
        }
    }

    fn call(&mut self, procedure: &Procedure, arguments: &[Expression]) -> Value {
        let values: Vec<_> = arguments.iter().map(|it| self.value(it)).collect();
        procedure.parameters.iter().zip(values).for_each(|(it, value)| self.declare(it, value));
        let result = match poll(std::pin::pin!(self.block(&procedure.body))) {
            Poll::Ready(Some(Exit::Return(value))) => value,
            _ => Value::from(0),
        };
        procedure.gives.map_or(result, |of_type| Value::of(of_type, result.stored(of_type)))
    }

    async fn state(mut self, body: &Block) -> Infallible {
        loop {
            self.block(body).await;
            next_tick().await;
        }
    }

    async fn block(&mut self, block: &Block) -> Option<Exit> {
        for statement in &block.0 {
            if let Some(exit) = Box::pin(self.statement(statement)).await {
                return Some(exit);
            }
        }
        None
    }

    /// Runs a loop's body for as long as `goes_on`, which is told how often it has run.
    async fn turns(
        &mut self,
        body: &Block,
        goes_on: impl Fn(&mut Self, i32) -> bool,
    ) -> Option<Exit> {
        let mut turn = 0;
        while goes_on(self, turn) {
            match self.block(body).await {
                Some(Exit::Break) => break,
                None => turn += 1,
                leaving => return leaving,
            }
        }
        None
    }

    async fn tell(&mut self, actor: Actor, body: &Block) -> Option<Exit> {
        self.actors.push(actor);
        let exit = self.block(body).await;
        self.actors.pop();
        exit
    }

    async fn statement(&mut self, statement: &Statement) -> Option<Exit> {
        match statement {
            Statement::Declare(variable, value) => {
                let value = self.value(value);
                self.declare(variable, value);
            }
            Statement::Assign(slot, value) => {
                let value = self.value(value).stored(slot.variable.of_type);
                self.with(slot, |it| *it = value);
            }
            Statement::If(condition, then, otherwise) => {
                let block = if self.value(condition).whole() != 0 { then } else { otherwise };
                return self.block(block).await;
            }
            Statement::While(condition, body) => {
                return self.turns(body, |run, _| run.value(condition).whole() != 0).await;
            }
            Statement::Repeat(times, body) => {
                let times = self.value(times).whole();
                return self.turns(body, |_, turn| turn < times).await;
            }
            Statement::For(counter, bounds, step, body) => {
                let [first, last] = bounds.each_ref().map(|it| self.value(it).whole());
                let goes_on = |run: &mut Self, turn: i32| {
                    run.declare(counter, Value::from(first + turn * step));
                    (last - (first + turn * step)) * step.signum() >= 0
                };
                return self.turns(body, goes_on).await;
            }
            Statement::ForEach(kind, body) => {
                for actor in everyone(kind) {
                    if self.tell(actor, body).await.is_some() {
                        break;
                    }
                }
            }
            Statement::Tell(kind, nth, body) => {
                let nth = self.value(nth).whole();
                if let Some(actor) = everyone(kind).find(|it| it.1 == nth) {
                    self.tell(actor, body).await;
                }
            }
            Statement::Break => return Some(Exit::Break),
            Statement::Call(procedure, arguments) => _ = self.call(procedure, arguments),
            Statement::Return(value) => {
                return Some(Exit::Return(
                    value.as_ref().map_or(Value::from(0), |it| self.value(it)),
                ));
            }
            Statement::Wait(ticks) => {
                for _ in 0..self.value(ticks).whole() {
                    next_tick().await;
                }
            }
        }
        None
    }
}
