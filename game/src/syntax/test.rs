//! Tests. Those of a game and those of a plain program differ only in their [`Dialect`].

use std::ops::RangeInclusive;

use zxkit_formats::{Address, Key};
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Span, Spanned, Token};

use super::expression::{Expression, expression, position};
use super::statement::{Flow, Statement, is_assignment, statement_or};
use super::words::{after, file_name, key, pair, span_of_numbers, spanned, ticks};
use crate::test::{Budget, Period, TestStep};

/// About five and a half hours of play.
const LONGEST_RUN: i32 = 1_000_000;
pub const REPEATS: RangeInclusive<i32> = 1..=i16::MAX as i32;
const LARGEST_BUDGET: i32 = 100_000_000;

pub struct Test {
    pub name: Spanned<String>,
    pub seeds: Option<RangeInclusive<u16>>,
    pub room: Option<Name>,
    pub steps: Vec<Spanned<Step>>,
}

pub type Step = StepOf<OfGame>;
pub type StepOf<D> = TestStep<<D as Dialect>::Condition, <D as Dialect>::Action>;

pub trait Dialect {
    type Condition;
    type Action;

    fn condition(&self, cursor: &mut Cursor) -> Parsed<Self::Condition>;

    /// Whatever starts with none of the `keywords`.
    fn action(&self, cursor: &mut Cursor, keywords: &[&'static str]) -> Parsed<Self::Action>;

    /// The unit that follows the number.
    fn period(&self, cursor: &mut Cursor, count: u32) -> Parsed<Period>;

    /// What follows the `in` of a budget.
    fn routine(&self, cursor: &mut Cursor) -> Parsed<Address>;
}

pub struct OfGame;

pub enum Action {
    Statement(Box<Spanned<Statement>>),
    Guide(Box<Guide>),
    /// A `repeat` that holds more than statements.
    Repeat(Expression, Vec<Spanned<Step>>),
}

/// `guide You to 8, 8 to Door within 100 ticks`
pub struct Guide {
    pub actor: Expression,
    pub places: Vec<Expression>,
    /// It cuts the journey short, and must have come true by its end.
    pub until: Option<Expression>,
    /// For each place.
    pub within: Period,
}

impl Dialect for OfGame {
    type Condition = Expression;
    type Action = Action;

    fn condition(&self, cursor: &mut Cursor) -> Parsed<Expression> {
        expression(cursor)
    }

    fn action(&self, cursor: &mut Cursor, keywords: &[&'static str]) -> Parsed<Self::Action> {
        let start = cursor.span();
        if !is_assignment(cursor) && cursor.eat_word("guide") {
            return guide(cursor).map(|it| Action::Guide(it.into()));
        } else if !is_assignment(cursor) && cursor.eat_word("repeat") {
            return repeat(cursor, start);
        } else if let Some(words) = eat_start_in(cursor) {
            let error = Diagnostic::error("`start in` must be a test's first step").at(words);
            return Err(error.hint("later on, use `enter`"));
        }
        let keywords = keywords.iter().copied().chain(["guide"]);
        statement_or(cursor, keywords).map(|it| Action::Statement(it.into()))
    }

    fn period(&self, cursor: &mut Cursor, count: u32) -> Parsed<Period> {
        if cursor.is_word_at(0, "frames") || cursor.is_word_at(0, "frame") {
            let error = Diagnostic::error("a game's test counts ticks").at(cursor.span());
            return Err(error.hint("write `ticks`"));
        }
        ticks(cursor);
        Ok(Period::Ticks(count))
    }

    fn routine(&self, cursor: &mut Cursor) -> Parsed<Address> {
        let error = Diagnostic::error("a game's budget is for a whole tick").at(cursor.span());
        Err(error.hint("`zxkit profile` shows what each part takes"))
    }
}

pub fn test(cursor: &mut Cursor) -> Parsed<Test> {
    let name = name(cursor)?;
    cursor.define(Sort::Test, Name { text: name.value.clone(), span: name.span });
    let seeds = after(cursor, "with", |cursor| {
        cursor.choice("`seeds`", &[("seeds", ()), ("seed", ())])?;
        let [first, last] = span_of_numbers(cursor, "a seed", 0)?.value;
        Ok(first as u16..=last as u16)
    })?;
    let (mut room, mut steps) = (None, Vec::new());
    cursor.block(|cursor| {
        if room.is_some() || !steps.is_empty() || eat_start_in(cursor).is_none() {
            return step(cursor, &OfGame).map(|step| steps.push(step));
        }
        cursor.name("a room's name").map(|name| room = Some(name))
    })?;
    Ok(Test { name, seeds, room, steps })
}

fn eat_start_in(cursor: &mut Cursor) -> Option<Span> {
    let is_next = cursor.is_word_at(0, "start") && cursor.is_word_at(1, "in");
    is_next.then(|| cursor.advance().to(cursor.advance()))
}

pub fn name(cursor: &mut Cursor) -> Parsed<Spanned<String>> {
    cursor.text("the test's name in quotation marks")
}

pub fn step<D: Dialect>(cursor: &mut Cursor, dialect: &D) -> Parsed<Spanned<StepOf<D>>> {
    type Parser<D> = fn(&mut Cursor, &D) -> Parsed<StepOf<D>>;
    let steps: [(_, Parser<D>); _] = [
        ("run", run),
        ("hold", hold),
        ("release", |cursor, _| released(cursor).map(TestStep::Release)),
        ("mouse", |cursor, _| mouse(cursor)),
        ("expect", expect),
    ];
    spanned(cursor, |cursor| {
        if !is_assignment(cursor)
            && let Some(parse) = cursor.eat_choice(&steps)
        {
            return parse(cursor, dialect);
        }
        dialect.action(cursor, &steps.map(|it| it.0)).map(TestStep::Act)
    })
}

/// A test that could never fail is a mistake.
pub fn can_fail<C, A>(name: &Spanned<String>, steps: &[Spanned<TestStep<C, A>>]) -> Parsed<()> {
    use TestStep::*;
    let runs = |step: &TestStep<C, A>| matches!(step, Run(_) | RunUntil(..));
    let checks = |step| watches(step) || matches!(step, Expect(_) | ExpectScreen(_) | RunUntil(..));
    let mut after_last_run = steps.iter().rev().take_while(|step| !runs(&step.value));
    if let Some(idle) = after_last_run.find(|step| watches(&step.value)) {
        let error = Diagnostic::error("this watches later ticks, but none are run");
        return Err(error.at(idle.span).hint("put it before a `run`"));
    } else if !steps.iter().any(|step| checks(&step.value)) {
        let error = Diagnostic::error("this test checks nothing");
        return Err(error.at(name.span).hint("add an `expect`"));
    }
    Ok(())
}

/// The steps of a `repeat`, with the one that starts it.
pub fn repeated<C, A>(
    times: Spanned<u16>,
    mut steps: Vec<Spanned<TestStep<C, A>>>,
) -> Parsed<Vec<Spanned<TestStep<C, A>>>> {
    let is_for_once = |step| watches(step) || matches!(step, &TestStep::ExpectScreen(_));
    if let Some(step) = steps.iter().find(|step| is_for_once(&step.value)) {
        let error = Diagnostic::error("this step cannot be repeated").at(step.span);
        return Err(error.hint("move it out of the `repeat`"));
    }
    let value = TestStep::Repeat { times: times.value, steps: steps.len() };
    steps.insert(0, Spanned { value, span: times.span });
    Ok(steps)
}

fn watches<C, A>(step: &TestStep<C, A>) -> bool {
    matches!(step, TestStep::ExpectAlways(_) | TestStep::ExpectSmooth | TestStep::ExpectAtMost(_))
}

/// With only statements in it, it is a script's loop, which can `break` and count to a variable.
fn repeat(cursor: &mut Cursor, start: Span) -> Parsed<Action> {
    let Spanned { value: (times, steps), span } = spanned(cursor, |cursor| {
        Ok((expression(cursor)?, cursor.block(|cursor| step(cursor, &OfGame))?))
    })?;
    if !steps.iter().all(|step| matches!(step.value, TestStep::Act(Action::Statement(_)))) {
        return Ok(Action::Repeat(times, steps));
    }
    let body = steps.into_iter().filter_map(|step| match step.value {
        TestStep::Act(Action::Statement(statement)) => Some(*statement),
        _ => None,
    });
    let value = Flow::Repeat(times, body.collect()).into();
    Ok(Action::Statement(Spanned { value, span: start.to(span) }.into()))
}

fn run<D: Dialect>(cursor: &mut Cursor, dialect: &D) -> Parsed<StepOf<D>> {
    let condition = after(cursor, "until", |cursor| {
        let condition = dialect.condition(cursor)?;
        cursor.expect_word("within").map(|()| condition)
    })?;
    let period = length(cursor, dialect)?;
    Ok(condition.map_or(TestStep::Run(period), |it| TestStep::RunUntil(it, period)))
}

fn length(cursor: &mut Cursor, dialect: &impl Dialect) -> Parsed<Period> {
    let count = cursor.whole_in("the length of a run", 1..=LONGEST_RUN)?;
    dialect.period(cursor, count.value as u32)
}

fn guide(cursor: &mut Cursor) -> Parsed<Guide> {
    let actor = expression(cursor)?;
    cursor.expect_word("to")?;
    let mut places = vec![position(cursor)?];
    while cursor.eat_word("to") {
        places.push(position(cursor)?);
    }
    let until = after(cursor, "until", expression)?;
    cursor.expect_word("within")?;
    Ok(Guide { actor, places, until, within: length(cursor, &OfGame)? })
}

fn hold<D: Dialect>(cursor: &mut Cursor, dialect: &D) -> Parsed<StepOf<D>> {
    let keys = cursor.list(key)?;
    Ok(match after(cursor, "while", |cursor| dialect.condition(cursor))? {
        Some(condition) => TestStep::HoldWhile(keys, condition),
        None => TestStep::Hold(keys),
    })
}

fn released(cursor: &mut Cursor) -> Parsed<Vec<Key>> {
    if cursor.at_statement_end() {
        return Ok(Key::names().filter_map(Key::named).collect());
    }
    cursor.list(key)
}

fn mouse<C, A>(cursor: &mut Cursor) -> Parsed<TestStep<C, A>> {
    let by = pair(cursor, |cursor| Ok(cursor.whole_in("a move of the mouse", -128..=127)?.value))?;
    let mut held = [false; 2];
    while cursor.eat(Token::Comma) {
        held[cursor.choice("`left` or `right`", &[("left", 0), ("right", 1)])?] = true;
    }
    Ok(TestStep::Mouse { by, left: held[0], right: held[1] })
}

fn expect<D: Dialect>(cursor: &mut Cursor, dialect: &D) -> Parsed<StepOf<D>> {
    if cursor.eat_word("smooth") {
        Ok(TestStep::ExpectSmooth)
    } else if cursor.eat_word("always") {
        dialect.condition(cursor).map(TestStep::ExpectAlways)
    } else if cursor.peek_at(1) == Token::Text && cursor.eat_word("screen") {
        picture(cursor).map(TestStep::ExpectScreen)
    } else if cursor.is_word_at(1, "most") && cursor.eat_word("at") {
        cursor.advance();
        budget(cursor, dialect).map(TestStep::ExpectAtMost)
    } else {
        dialect.condition(cursor).map(TestStep::Expect)
    }
}

fn picture(cursor: &mut Cursor) -> Parsed<Spanned<String>> {
    let file = file_name(cursor)?;
    if !file.value.to_lowercase().ends_with(".png") {
        return Err(Diagnostic::error("this name must end in `.png`").at(file.span));
    }
    Ok(file)
}

fn budget(cursor: &mut Cursor, dialect: &impl Dialect) -> Parsed<Budget> {
    let t_states = cursor.whole_in("a number of T-states", 1..=LARGEST_BUDGET)?.value as u64;
    if !(cursor.eat_word("T") && cursor.eat(Token::Minus) && cursor.eat_word("states")) {
        return Err(cursor.expected("`T-states`"));
    }
    Ok(Budget { t_states, routine: after(cursor, "in", |cursor| dialect.routine(cursor))? })
}
