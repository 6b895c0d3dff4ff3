//! Tests.

use zxkit_formats::Key;
use zxkit_source::{Cursor, Parsed, Spanned, Token};

use super::expression::{Expression, expression};
use super::{Parser, keyed, ticks};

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
    Place { actor: Expression, x: Expression, y: Expression },
    Expect(Expression),
    ExpectAlways(Expression),
    ExpectSmooth,
}

const STEPS: &[(&str, Parser<Step>)] = &[
    ("run", run),
    ("hold", |cursor| cursor.list(key).map(Step::Hold)),
    ("release", release),
    ("place", place),
    ("expect", expect),
];

pub fn test(cursor: &mut Cursor) -> Parsed<Test> {
    let name = cursor.text("the test's name in quotation marks")?;
    Ok(Test { name, steps: cursor.block(|cursor| keyed(cursor, "a step of a test", STEPS))? })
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

fn key(cursor: &mut Cursor) -> Parsed<Key> {
    let key = match cursor.peek() {
        Token::Number => Key::named(&cursor.whole_in("a digit's key", 0..=9)?.value.to_string()),
        _ => Key::names().find(|name| cursor.eat_word(name)).and_then(Key::named),
    };
    let named_keys = Key::names().filter(|name| name.len() > 1);
    key.ok_or_else(|| cursor.expected_one_of("a letter, a digit or a key's name", named_keys))
}

fn place(cursor: &mut Cursor) -> Parsed<Step> {
    let actor = expression(cursor)?;
    cursor.expect_word("at")?;
    let x = expression(cursor)?;
    cursor.expect(Token::Comma, "`,`")?;
    Ok(Step::Place { actor, x, y: expression(cursor)? })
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
