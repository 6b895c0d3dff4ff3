//! Tests.

use zxkit_formats::Key;
use zxkit_source::{Cursor, Parsed, Spanned};

use super::expression::{Expression, expression};
use super::statement::{Statement, is_assignment, statement_or};
use super::words::{Parser, key, maybe_keyed, ticks};

/// About five and a half hours of play.
const MOST_TICKS: i32 = 1_000_000;

pub struct Test {
    pub name: Spanned<String>,
    pub steps: Vec<Spanned<Step>>,
}

pub enum Step {
    Run(u32),
    RunUntil(Expression, u32),
    Hold(Vec<Key>),
    Release(Vec<Key>),
    /// Any statement that takes no time.
    Act(Box<Spanned<Statement>>),
    Expect(Expression),
    ExpectAlways(Expression),
    ExpectSmooth,
}

const STEPS: &[(&str, Parser<Step>)] = &[
    ("run", run),
    ("hold", |cursor| cursor.list(key).map(Step::Hold)),
    ("release", release),
    ("expect", expect),
];

pub fn test(cursor: &mut Cursor) -> Parsed<Test> {
    let name = cursor.text("the test's name in quotation marks")?;
    Ok(Test { name, steps: cursor.block(step)? })
}

fn step(cursor: &mut Cursor) -> Parsed<Spanned<Step>> {
    if !is_assignment(cursor)
        && let Some(step) = maybe_keyed(cursor, STEPS)?
    {
        return Ok(step);
    }
    let statement = statement_or(cursor, STEPS.iter().map(|it| it.0))?;
    Ok(Spanned { span: statement.span, value: Step::Act(statement.into()) })
}

fn run(cursor: &mut Cursor) -> Parsed<Step> {
    if !cursor.eat_word("until") {
        return tick_count(cursor).map(Step::Run);
    }
    let condition = expression(cursor)?;
    cursor.expect_word("within")?;
    Ok(Step::RunUntil(condition, tick_count(cursor)?))
}

fn tick_count(cursor: &mut Cursor) -> Parsed<u32> {
    let count = cursor.whole_in("a number of ticks", 1..=MOST_TICKS)?;
    ticks(cursor);
    Ok(count.value as u32)
}

fn release(cursor: &mut Cursor) -> Parsed<Step> {
    if cursor.at_statement_end() {
        return Ok(Step::Release(Key::names().filter_map(Key::named).collect()));
    }
    cursor.list(key).map(Step::Release)
}

fn expect(cursor: &mut Cursor) -> Parsed<Step> {
    if cursor.eat_word("smooth") {
        Ok(Step::ExpectSmooth)
    } else if cursor.eat_word("always") {
        expression(cursor).map(Step::ExpectAlways)
    } else {
        expression(cursor).map(Step::Expect)
    }
}
