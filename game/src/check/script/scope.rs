//! What names mean where a statement stands, and what may be done there.

use zxkit_source::{Name, Parsed, Span, Spanned};

use super::test_steps::TEST_STEP;
use super::whens::When;
use crate::check::declare::{Home, Member};
use crate::check::{Checker, fail, fail_with_hint};
use crate::effects::Effects;
use crate::model::{
    Actor, Arithmetic, Block, Condition, Kind, KindId, Life, Needs, Reading, Role, Slot, Statement,
    Stored, Type, Value,
};
use crate::syntax::statement::{self as written, Flow, Statement as Written};

pub struct Scope<'c, 'p> {
    pub(in crate::check) checker: &'c mut Checker<'p>,
    pub(super) context: Context,
    pub(super) locals: Vec<(Name, Member)>,
    /// The statement that is being checked.
    pub(super) span: Span,
    /// What has been made of the block so far.
    pub(super) made: Block,
    pub(super) readings: Vec<Spanned<Reading>>,
    pub(super) may_end_turn: bool,
    pub(super) test_spawn: TestSpawn,
    /// The longest chain of procedures that has been called from here.
    pub(super) call_depth: usize,
}

/// What a test has spawned in its earlier steps.
#[derive(Default)]
pub(super) enum TestSpawn {
    #[default]
    Nothing,
    Unread,
    KeptIn(Slot),
}

#[derive(Clone, Default)]
pub(super) struct Context {
    /// The kind whose script this is.
    pub me: Option<KindId>,
    /// The actors whose `for each` or `tell` this is in, the nearest last.
    pub outers: Vec<Slot>,
    pub other: Option<Slot>,
    pub state: Option<usize>,
    /// The name of the place, if statements that take time cannot be in it.
    pub instant: Option<&'static str>,
    /// Whether the state has a `play`, after which any move may have to wait for the next tick.
    pub plays: bool,
    /// Whether the statement's variables must outlast the turn, and so be the actor's own.
    pub locals_outlast_turn: bool,
    pub in_loop: bool,
    pub in_touch: bool,
    /// The `if`s that this is in, and whether each held.
    pub branches: Vec<(Span, bool)>,
    /// The `when` that this is in, if the same actor runs it.
    pub when: Option<When>,
    /// Whether the script has surely spawned something, with no other script run since.
    pub has_spawned: bool,
    /// In a goal, where it is noted that it has passed.
    pub passed: Option<Slot>,
    /// In a procedure, where its result goes if it has one.
    pub returns: Option<Option<Slot>>,
}

impl<'c, 'p> Scope<'c, 'p> {
    pub(in crate::check) fn new(
        checker: &'c mut Checker<'p>,
        me: Option<KindId>,
        span: Span,
    ) -> Self {
        let context = Context { me, ..Context::default() };
        let (locals, made, readings, may_end_turn, test_spawn, call_depth) = Default::default();
        Self {
            checker,
            context,
            locals,
            span,
            made,
            readings,
            may_end_turn,
            test_spawn,
            call_depth,
        }
    }

    /// The statements that `make` adds, with its own locals and any changes to the context.
    pub(super) fn apart(&mut self, make: impl FnOnce(&mut Self) -> Parsed<()>) -> Block {
        let (made, span) = (std::mem::take(&mut self.made), self.span);
        let (context, locals) = (self.context.clone(), self.locals.len());
        let outcome = make(self);
        self.checker.report(outcome);
        (self.context, self.span) = (context, span);
        self.locals.truncate(locals);
        std::mem::replace(&mut self.made, made)
    }

    pub(super) fn block(&mut self, written: &written::Block) -> Block {
        self.apart(|scope| scope.statements(written))
    }

    pub(super) fn statements(&mut self, written: &[Spanned<Written>]) -> Parsed<()> {
        let plays = self.context.plays && self.context.instant.is_none();
        // After a `play`, a move may have to wait for the next tick.
        let slow = if plays { Effects::TAKES_TIME | Effects::MOVES } else { Effects::TAKES_TIME };
        let is_slow = |statement: &Spanned<Written>| statement.value.has(slow);
        let jumps = |it: &Spanned<Written>| it.value.effects().contains(Effects::ALWAYS_JUMPS);
        let last_slow = written.iter().rposition(is_slow);
        if let Some([_, dead]) = written.array_windows().find(|[it, _]| jumps(it)) {
            self.checker.warn_with_hint(
                "this never runs",
                dead.span,
                "put it before the statement above",
            );
        }
        for (index, statement) in written.iter().enumerate() {
            if !self.checker.takes_statement(statement.span) {
                break;
            }
            self.span = statement.span;
            self.context.locals_outlast_turn = match statement.value {
                Written::Flow(Flow::Local(_)) => last_slow.is_some_and(|last| index < last),
                _ => is_slow(statement),
            };
            let lets_others_run = statement.value.has(slow | Effects::RUNS_HANDLERS);
            self.context.has_spawned &= !lets_others_run;
            let outcome = self.nested(statement.span, |scope| scope.statement(&statement.value));
            self.context.has_spawned &= !lets_others_run;
            self.checker.report(outcome);
        }
        Ok(())
    }

    pub(super) fn nested<T>(
        &mut self,
        span: Span,
        check: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        self.checker.descend(span)?;
        let outcome = check(self);
        self.checker.known.depth -= 1;
        outcome
    }

    fn statement(&mut self, written: &Written) -> Parsed<()> {
        match written {
            Written::Assign(target, value) => self.assignment(target, value),
            Written::Call(call) => self.call_statement(call),
            Written::Flow(flow) => self.flow(flow),
            Written::Move(movement) => self.movement(movement),
            Written::Actors(statement) => self.actor_statement(statement),
            Written::Fighting(statement) => self.fighting(statement),
            Written::Strategy(statement) => self.strategy(statement),
            Written::World(statement) => self.world_statement(statement),
        }
    }

    pub(super) fn add(&mut self, statement: Statement) -> Parsed<()> {
        if let (true, Some(place)) = (statement.takes_time(), self.context.instant) {
            let message = format!("this takes time, and {place} cannot");
            let hint = match place {
                TEST_STEP => "a test lets time pass with `run 50 ticks`",
                _ => "put it in a state, and `goto` that",
            };
            return fail_with_hint(message, self.span, hint);
        }
        self.made.push(Spanned { value: statement, span: self.span });
        Ok(())
    }

    pub(super) fn set(&mut self, slot: &Slot, value: impl Into<Value>) -> Parsed<()> {
        self.add(Statement::Assign(slot.clone(), Stored::Value(value.into())))
    }

    pub(super) fn count(&mut self, slot: &Slot, by: Arithmetic) -> Parsed<()> {
        self.set(slot, slot.read().with(by, 1))
    }

    pub(super) fn only_if(
        &mut self,
        condition: Condition,
        make: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let then = self.apart(make);
        self.add(Statement::If { condition, then, otherwise: Vec::new() })
    }

    /// A variable of the compiler's own, which starts at 0. One that `lasts` from turn to turn
    /// is the actor's. No script can be run twice at once, so any other can be the game's.
    pub(super) fn hidden(&mut self, purpose: &str, of_type: Type, lasts: bool) -> Parsed<Slot> {
        let slot = self.scratch(purpose, of_type, lasts)?;
        self.checker.note_referrer(&slot, 1, self.context.instant == Some(TEST_STEP));
        Ok(slot)
    }

    /// One of the running actor's that no word of the author's asked for, and that therefore takes
    /// none of the room that it has for variables.
    pub(super) fn bookkeeping(&mut self, purpose: &str, of_type: Type) -> Slot {
        let me = self.context.me.expect("only a kind keeps books");
        let kind = &mut self.checker.game.kinds[me];
        let slot =
            Slot::global(format!("own.{}.{purpose}.{}", kind.name, kind.variables.len()), of_type);
        kind.variables.push((slot.clone(), vec![0; of_type.bytes()]));
        self.checker.known.kind_info[me].uncounted_bytes += of_type.bytes();
        slot.of(Actor::Me(me))
    }

    /// As [`Self::hidden`], but any actor in it is one whose record cannot be used again meanwhile.
    pub(super) fn scratch(&mut self, purpose: &str, of_type: Type, lasts: bool) -> Parsed<Slot> {
        let (game, owner) = (&self.checker.game, self.context.me.filter(|_| lasts));
        let label = match owner.map(|kind| &game.kinds[kind]) {
            Some(kind) => format!("own.{}.{purpose}.{}", kind.name, kind.variables.len()),
            None => format!("own.{purpose}.{}", game.globals.len()),
        };
        let home = owner.map_or(Home::Global(Life::Game), Home::Record);
        let initial = vec![0; of_type.bytes()];
        self.checker.allocate(Slot::global(label, of_type), initial, home, self.span)
    }

    /// The actor whose script this is, for something that only an actor can do.
    pub(super) fn actor_me(&self, what: &str) -> Parsed<KindId> {
        match self.context.me.map(|me| (me, self.checker.game.kinds[me].role)) {
            Some((me, Role::Actor)) => Ok(me),
            Some((_, Role::Bullet)) => fail(format!("a bullet cannot {what}"), self.span),
            _ => fail_with_hint(
                format!("only an actor can {what}"),
                self.span,
                "put it in an actor, or in `tell Name { ... }`",
            ),
        }
    }

    /// The actor or bullet whose script this is. The game and rooms have no place.
    pub(super) fn bodily_me(&self) -> Option<KindId> {
        self.context.me.filter(|&me| self.kind(me).role != Role::Script)
    }

    pub(super) fn kind(&self, id: KindId) -> &Kind {
        &self.checker.game.kinds[id]
    }

    /// Every kind that an actor of this kind, or of any kind, can be.
    pub(super) fn possible_kinds(&self, head: Option<KindId>) -> Vec<KindId> {
        let game = &self.checker.game;
        let may_be = |&id: &KindId| match head {
            Some(head) => game.is_a(id, head),
            None => game.kinds[id].role == Role::Actor,
        };
        (0..game.kinds.len())
            .filter(may_be)
            .filter(|&id| self.checker.unmet_need(id).is_none())
            .collect()
    }

    /// The kinds whose names are in reach, the nearest first.
    pub(in crate::check) fn owners(&self) -> impl Iterator<Item = KindId> {
        let outers =
            self.context.outers.iter().rev().filter_map(|it| Actor::Read(it.clone()).kind());
        self.context.me.into_iter().chain(outers)
    }

    pub(super) fn kinds_of(&self, actor: &Actor) -> Vec<KindId> {
        if let Actor::Me(me) = *actor { vec![me] } else { self.possible_kinds(actor.kind()) }
    }

    pub(super) fn need(&mut self, actor: &Actor, note: impl Fn(&mut Needs)) {
        self.kinds_of(actor)
            .into_iter()
            .for_each(|kind| note(&mut self.checker.game.kinds[kind].needs));
    }
}
