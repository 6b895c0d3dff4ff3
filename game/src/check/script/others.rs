//! `for each` and `tell`: statements that other actors run.

use zxkit_source::{Name, Parsed};

use super::scope::Instant;
use super::{Scope, Typed};
use crate::check::fail;
use crate::effects::{Effects, block_has};
use crate::model::{Actor, Arithmetic, KindId, Statement, Stored, Type, Value, Who};
use crate::syntax::expression::Expression;
use crate::syntax::statement::Block;

impl Scope<'_, '_> {
    pub(super) fn for_each(&mut self, name: &Name, body: &Block) -> Parsed<()> {
        let kinds = self.possible_kinds(Some(self.find_kind(name)?));
        self.as_others(Who::Each, kinds, |scope| {
            (scope.context.instant, scope.context.in_loop) = (Some(Instant::ForEach), true);
            scope.statements(body)
        })
    }

    pub(super) fn tell(&mut self, who: &Expression, body: &Block) -> Parsed<()> {
        let Typed::Actor(actor) = self.actor_or_room(who)? else {
            return fail(
                "this should be an actor, the game, or a room that has a script",
                who.span,
            );
        };
        let kinds = self.kinds_of(&actor);
        self.as_others(Who::One(actor), kinds, |scope| scope.statements(body))
    }

    /// Counts down through the live ones from a random number.
    pub(super) fn tell_any(&mut self, name: &Name, body: &Block) -> Parsed<()> {
        let kind = self.find_kind(name)?;
        let ahead = self.hidden("ahead", Type::BYTE, false)?;
        self.set(&ahead, Value::Random(Value::Count(kind).into()).with(Arithmetic::Add, 1))?;
        let is_reached = ahead.read().equals(0);
        self.as_others(Who::Any, self.possible_kinds(Some(kind)), |scope| {
            scope.break_if(is_reached.clone())?;
            scope.count(&ahead, Arithmetic::Subtract)?;
            scope.only_if(is_reached.clone(), |scope| scope.statements(body))
        })
    }

    /// The running actor's variables stay in reach, and it becomes `other`.
    pub(super) fn as_others(
        &mut self,
        who: Who,
        kinds: Vec<KindId>,
        make: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let (own_locals, may_end_turn) = (self.locals.clone(), self.may_end_turn);
        let mut context = self.context.clone();
        (context.instant, context.in_loop, context.returns) = (Some(Instant::Tell), false, None);
        (context.passed, context.tells) = (None, context.tells + 1);
        if let Some(me) = context.me {
            let outer = self.scratch("outer", Type::Actor(Some(me)), false)?;
            self.add(Statement::Assign(outer.clone(), Stored::Actor(Actor::Me(me))))?;
            for (_, local) in &mut self.locals {
                *local = local.clone().owned_by(&Actor::Read(outer.clone()));
            }
            context.other = self.bodily_me().map(|_| outer.clone()).or(context.other);
            context.outers.push(outer);
        }
        let own_context = std::mem::replace(&mut self.context, context);
        let (told, outcome) = self.gathering(|scope| scope.as_each(who, kinds, make));
        (self.context, self.locals, self.may_end_turn) = (own_context, own_locals, may_end_turn);
        let snapshots = self.take_snapshots();
        self.made.extend(snapshots.into_iter().chain(told));
        outcome
    }

    /// Has each of `kinds` run its own copy of what `make` adds.
    pub(super) fn as_each(
        &mut self,
        who: Who,
        kinds: Vec<KindId>,
        mut make: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let mut bodies = Vec::new();
        for kind in kinds {
            if !self.checker.takes_statement(self.span) {
                break;
            }
            let body = self.apart(|scope| {
                (scope.context.me, scope.context.state, scope.context.when) =
                    (Some(kind), None, None);
                make(scope)
            });
            let moves = block_has(&body, Effects::MOVES);
            self.checker.game.kinds[kind].needs.told_to_move |= moves;
            bodies.push((kind, body));
        }
        self.add(Statement::As { who, bodies })
    }
}
