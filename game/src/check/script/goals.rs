//! `decide`, spelt out as a loop that takes the highest of the priorities that are left.

use zxkit_source::{Name, Parsed, Spanned};

use super::Scope;
use super::expression::limited;
use super::scope::Instant;
use crate::check::{fail, fail_with_hint};
use crate::model::{
    self, Actor, Arithmetic, Block, Comparison, Condition, KindId, Slot, Statement, Stored, Type,
    Value,
};
use crate::runtime::rt;
use crate::syntax::body::Body;
use crate::syntax::expression::Expression;
use crate::syntax::statement::{Goal, gather_goals};

const USUAL_MARGIN: i32 = 10;
/// Of a priority and of a margin, so that their sum is a number.
const HIGHEST: i32 = 16_000;
/// A goal's number is a byte, and 0 is none.
const MOST_GOALS: usize = 255;

/// What a `decide` keeps. Goals are known by their numbers.
struct Choice {
    /// The last that did not pass.
    acted: Slot,
    /// That, or the one being visited. It is what `is` looks at.
    present: Slot,
    /// What `acted` was before this visit.
    before: Slot,
    passed: Slot,
}

impl<'p> Scope<'_, 'p> {
    pub(super) fn decide(&mut self, margin: Option<&Expression>, goals: &[Goal]) -> Parsed<()> {
        let me = self.decider()?;
        if goals.is_empty() {
            let hint = "add `goal NAME priority 1 { ... }`";
            return fail_with_hint("there is nothing to decide between", self.span, hint);
        }
        self.checker.names("goal", goals.iter().map(|goal| &goal.name));
        let margin = margin.map_or(Ok(USUAL_MARGIN.into()), |it| self.weight(it, "a margin"))?;
        let lasts = self.context.locals_outlast_turn;
        let choice = Choice {
            acted: self.hidden("acted", Type::BYTE, true)?,
            present: present_goal(Actor::Me(me)),
            before: self.hidden("before", Type::BYTE, lasts)?,
            passed: self.hidden("passed", Type::BYTE, false)?,
        };
        let mut ranks = Vec::new();
        for goal in goals {
            let number = self.goal_of(me, &goal.name)?;
            let rank = self.hidden("priority", Type::Number, lasts)?;
            let priority = self.weight(&goal.priority, "a priority")?;
            self.set(&rank, priority)?;
            let is_favoured = is(&choice.acted, number).and(is(&rank, 0).negated());
            let raised = rank.read().with(Arithmetic::Add, margin.clone());
            self.only_if(is_favoured, |scope| scope.set(&rank, raised))?;
            ranks.push((number, rank));
        }
        self.set(&choice.before, choice.acted.read())?;
        self.repeat(|scope| {
            let best = scope.highest(&ranks)?;
            for (goal, (number, rank)) in goals.iter().zip(&ranks) {
                scope.only_if(is(&best, *number), |scope| {
                    scope.set(rank, 0)?;
                    scope.visit(goal, *number, &choice)?;
                    scope.break_if(is(&choice.passed, 0))?;
                    scope.set(&best, 0)
                })?;
            }
            scope.set(&choice.acted, choice.before.read())?;
            scope.set(&choice.present, choice.before.read())?;
            scope.break_if(is(&choice.passed, 0))?;
            scope.set(&choice.passed, 0)
        })
    }

    pub(super) fn pass(&mut self) -> Parsed<()> {
        let Some(passed) = self.context.passed.clone() else {
            let hint = "a goal cannot pass from within a procedure or a phrase";
            return match self.context.returns {
                Some(_) => fail_with_hint("there is no goal here to pass", self.span, hint),
                None => fail("there is no goal here to pass", self.span),
            };
        };
        self.set(&passed, 1).and_then(|()| self.add(Statement::Break))
    }

    /// `Boss is attack`, if that is one of its goals.
    pub(super) fn has_goal(&mut self, actor: &Actor, name: &Name) -> Option<Condition> {
        let goals = self.goals_of(actor).into_iter().filter(|it| name.is(&it.text));
        let known = goals.inspect(|goal| self.checker.refer(name, goal)).count() > 0;
        known.then(|| is(&present_goal(actor.clone()), self.goal_number(name)))
    }

    pub(super) fn goals_of(&self, actor: &Actor) -> Vec<&'p Name> {
        let kinds = self.kinds_of(actor).into_iter().filter(|_| actor.kind().is_some());
        let mut names = Vec::new();
        for body in kinds.flat_map(|kind| &self.checker.known.kind_info[kind].lineage) {
            gather_from(body, &mut names);
        }
        let own = &self.checker.program.own;
        for procedure in
            own.procedures.iter().chain(&own.phrases).filter(|_| actor.kind().is_some())
        {
            gather_goals(&procedure.body, &mut names);
        }
        names
    }

    fn decider(&self) -> Parsed<KindId> {
        let is_own = !matches!(self.context.instant, Some(Instant::Tell | Instant::ForEach));
        match self.context.me.filter(|&me| is_own && !self.kind(me).is_bullet()) {
            Some(me) => Ok(me),
            None => {
                fail("goals belong in an actor's, a room's or the game's own script", self.span)
            }
        }
    }

    fn weight(&mut self, written: &Expression, what: &str) -> Parsed<Value> {
        let value = self.value(written)?;
        if value.constant().is_some_and(|it| !(0..=HIGHEST).contains(&it)) {
            return fail(format!("{what} is from 0 to {HIGHEST}"), written.span);
        }
        Ok(limited(value, 0, HIGHEST))
    }

    /// The numbers are the whole game's, so that they agree between kinds that are alike.
    fn goal_number(&mut self, name: &Name) -> i32 {
        self.checker.known.goals.include(name) as i32 + 1
    }

    fn goal_of(&mut self, kind: KindId, name: &Name) -> Parsed<i32> {
        let known = &self.checker.known;
        if known.kind_info[kind].state_names.get(name).is_some() || known.kinds.get(name).is_some()
        {
            let message = format!("`is {}` would have two meanings", name.text);
            return fail_with_hint(message, name.span, "give the goal a name of its own");
        }
        match self.goal_number(name) {
            number if number as usize <= MOST_GOALS => Ok(number),
            _ => fail(format!("a game can have at most {MOST_GOALS} goals"), name.span),
        }
    }

    /// The first goal of those with the highest priority, or 0 if none is above 0.
    fn highest(&mut self, ranks: &[(i32, Slot)]) -> Parsed<Slot> {
        let best = self.hidden("best", Type::BYTE, false)?;
        let top = self.hidden("top", Type::Number, false)?;
        self.set(&best, 0).and_then(|()| self.set(&top, 0))?;
        for (number, rank) in ranks {
            self.only_if(rank.read().compared(Comparison::Greater, top.read()), |scope| {
                scope.set(&top, rank.read()).and_then(|()| scope.set(&best, *number))
            })?;
        }
        Ok(best)
    }

    /// The goal is taken to act until it passes, as its body may leave by a `goto`.
    fn visit(&mut self, goal: &Goal, number: i32, choice: &Choice) -> Parsed<()> {
        self.set(&choice.acted, number).and_then(|()| self.set(&choice.present, number))?;
        let mut body = self.apart(|scope| {
            (scope.context.in_loop, scope.context.passed) = (false, Some(choice.passed.clone()));
            scope.statements(&goal.body)?;
            scope.span = goal.name.span;
            scope.add(Statement::Break)
        });
        leave_loops(&mut body, &choice.passed);
        self.add(Statement::Loop { body, passes: None })
    }
}

/// A `pass` breaks out of one loop. This has each loop round that follow it.
fn leave_loops(block: &mut Block, passed: &Slot) {
    let is_pass = |statement: &Statement| match statement {
        Statement::Assign(slot, Stored::Value(_)) => slot.location == passed.location,
        _ => false,
    };
    for mut statement in std::mem::take(block) {
        let (span, mut may_pass) = (statement.span, false);
        match &mut statement.value {
            Statement::If { then, otherwise, .. } => {
                [then, otherwise].into_iter().for_each(|branch| leave_loops(branch, passed));
            }
            Statement::Inlined { body, .. } => leave_loops(body, passed),
            Statement::Loop { body, .. } => {
                may_pass = model::any(body, &is_pass);
                leave_loops(body, passed);
            }
            _ => {}
        }
        block.push(statement);
        if may_pass {
            let then = vec![Spanned { value: Statement::Break, span }];
            let value = Statement::If { condition: is(passed, 1), then, otherwise: Vec::new() };
            block.push(Spanned { value, span });
        }
    }
}

fn gather_from<'p>(body: &'p Body, names: &mut Vec<&'p Name>) {
    let handlers = body.handlers.iter().map(|it| &*it.body);
    let blocks = handlers.chain(body.procedures.iter().map(|it| &it.body));
    blocks.chain([&body.statements]).for_each(|block| gather_goals(block, names));
    body.states.iter().for_each(|(_, state)| gather_from(state, names));
}

fn present_goal(actor: Actor) -> Slot {
    Slot::global(rt::PRESENT_GOAL, Type::BYTE).of(actor)
}

fn is(slot: &Slot, number: i32) -> Condition {
    slot.read().equals(number)
}
