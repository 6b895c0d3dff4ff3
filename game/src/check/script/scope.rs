//! What names mean where a statement stands, and what may be done there.

use std::rc::Rc;

use zxkit_source::{Name, Parsed, Span, Spanned};

use super::Typed;
use super::calls::{Inlining, Returns, Site, Snapshot};

use super::whens::When;
use crate::check::declare::Member;
use crate::check::{Checker, fail, fail_with_hint};
use crate::effects::Effects;
use crate::model::{
    Actor, Arithmetic, Block, Condition, Kind, KindId, Needs, Reading, Role, Slot, Statement,
    Stored, Value,
};
use crate::syntax::statement::{self as written, Flow, Goals, Statement as Written};

pub struct Scope<'c, 'p> {
    pub(in crate::check) checker: &'c mut Checker<'p>,
    pub(super) context: Context<'p>,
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
    /// The call that the present statement has waited for, and what that gave.
    pub(super) awaited: Option<(Span, Typed)>,
    pub(super) snapshots: Vec<Snapshot>,
    /// The slots that the inlined bodies under way have for their locals.
    pub(super) borrowed_locals: Vec<Slot>,
    /// How many parts of expressions have been checked, counting an argument's at each use.
    pub(super) terms: usize,
}

/// What a test has spawned in its earlier steps.
#[derive(Default)]
pub(super) enum TestSpawn {
    #[default]
    Nothing,
    Unread,
    KeptIn(Slot),
}

/// Somewhere that statements cannot take time.
#[derive(Clone, Copy, PartialEq, strum::Display)]
pub(super) enum Instant<'p> {
    /// A handler or the like, as messages call it.
    #[strum(to_string = "{0}")]
    In(&'static str),
    #[strum(to_string = "`tell`")]
    Tell,
    #[strum(to_string = "`for each`")]
    ForEach,
    /// A block that the library's phrase with this name has others run.
    #[strum(to_string = "`{0}`")]
    BlockOf(&'p str),
    #[strum(to_string = "a test's own step")]
    TestStep,
}

#[derive(Clone, Default)]
pub(super) struct Context<'p> {
    /// The kind whose script this is.
    pub me: Option<KindId>,
    /// The actors whose `for each` or `tell` this is in, the nearest last.
    pub outers: Vec<Slot>,
    /// How many `for each`es and `tell`s this is in.
    pub tells: usize,
    /// The phrase or the procedure whose text this is, if that is inlined.
    pub inlining: Option<Rc<Inlining<'p>>>,
    /// The index of the first local that this text can name. Those before are its caller's.
    pub first_local: usize,
    /// Whether it is in a given block, which its phrase may run more than once in a turn.
    pub is_given: bool,
    /// Whether it is in the condition of a `needs`.
    pub is_need: bool,
    pub other: Option<Slot>,
    pub state: Option<usize>,
    pub instant: Option<Instant<'p>>,
    /// Whether the state has a `play`, after which any move may have to wait for the next tick.
    pub plays: bool,
    /// Whether the statement's variables must outlast the turn, and so be the actor's own.
    pub locals_outlast_turn: bool,
    pub in_loop: bool,
    pub in_touch: bool,
    /// The `if`s that this is in, and whether each held.
    pub branches: Vec<(Site, bool)>,
    /// The `when` that this is in, if the same actor runs it.
    pub when: Option<When>,
    /// Whether the script has surely spawned something, with no other script run since.
    pub has_spawned: bool,
    /// In a goal, where it is noted that it has passed.
    pub passed: Option<Slot>,
    pub returns: Option<Returns>,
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
            awaited: None,
            snapshots: Vec::new(),
            borrowed_locals: Vec::new(),
            terms: 0,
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

    /// The statements that `make` adds, and what it gives.
    pub(super) fn gathering<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> (Block, T) {
        let made = std::mem::take(&mut self.made);
        let outcome = make(self);
        (std::mem::replace(&mut self.made, made), outcome)
    }

    /// Those of a statement and of all that the same actor runs for it.
    pub(super) fn effects_of(&self, statement: &Written) -> Effects {
        let inlining = self.context.inlining.as_deref();
        let effects = self.callees().effects(statement, inlining.map(|it| it.procedure));
        match inlining.filter(|_| effects.contains(Effects::RUNS_BLOCK)) {
            Some(inlining) => effects | inlining.block_effects,
            None => effects,
        }
    }

    /// Might a turn end in the midst of this? After a `play`, a move may wait for the next tick.
    pub(super) fn is_slow(&self, effects: Effects) -> bool {
        let plays = self.context.plays && self.context.instant.is_none();
        effects.contains(Effects::TAKES_TIME) || plays && effects.contains(Effects::MOVES)
    }

    pub(super) fn block(&mut self, written: &written::Block) -> Block {
        self.apart(|scope| scope.statements(written))
    }

    pub(super) fn statements(&mut self, written: &[Spanned<Written>]) -> Parsed<()> {
        let effects: Vec<_> = written.iter().map(|it| self.effects_of(&it.value)).collect();
        let jumps = |it: &Spanned<Written>| it.value.effects().contains(Effects::ALWAYS_JUMPS);
        let last_slow = effects.iter().rposition(|&it| self.is_slow(it));
        if let Some([_, dead]) = written.array_windows().find(|[it, _]| jumps(it)) {
            self.checker.warn_with_hint(
                "this never runs",
                dead.span,
                "put it before the statement above",
            );
        }
        for (index, statement) in written.iter().enumerate() {
            let of_library = self.context.inlining.as_ref().and_then(|it| it.authors_span);
            let (span, is_slow) =
                (of_library.unwrap_or(statement.span), self.is_slow(effects[index]));
            if !self.checker.takes_statement(span) {
                break;
            }
            self.span = span;
            self.context.locals_outlast_turn = match statement.value {
                Written::Flow(Flow::Local(_)) => last_slow.is_some_and(|last| index < last),
                _ => is_slow,
            };
            let lets_others_run = is_slow || effects[index].contains(Effects::RUNS_HANDLERS);
            self.context.has_spawned &= !lets_others_run;
            let outcome = self.nested(span, |scope| scope.statement(&statement.value));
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
        self.await_stored_call(written)?;
        match written {
            Written::Assign(target, value) => self.assignment(target, value),
            Written::Call(call, block) => self.call_statement(call, block.as_ref()),
            Written::Phrase(used) => self.phrase(used, None),
            Written::Flow(flow) => self.flow(flow),
            Written::Move(movement) => self.movement(movement),
            Written::Actors(statement) => self.actor_statement(statement),
            Written::Fighting(statement) => self.fighting(statement),
            Written::Goals(Goals::Decide { margin, goals }) => self.decide(margin.as_ref(), goals),
            Written::Goals(Goals::Pass) => self.pass(),
            Written::World(statement) => self.world_statement(statement),
        }
    }

    pub(super) fn add(&mut self, statement: Statement) -> Parsed<()> {
        if statement.takes_time() {
            self.refuse_waiting()?;
        }
        self.made.push(Spanned { value: statement, span: self.span });
        Ok(())
    }

    pub(super) fn refuse_waiting(&self) -> Parsed<()> {
        let Some(place) = self.context.instant else { return Ok(()) };
        let hint = match place {
            Instant::TestStep => "a test lets time pass with `run 50 ticks`",
            _ => "put it in a state, and `goto` that",
        };
        fail_with_hint(format!("this takes time, and {place} cannot"), self.span, hint)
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
