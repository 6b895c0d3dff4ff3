//! Reads what gives a template its structure: blocks, other templates, transforms and timing.

use zxkit_source::{Cursor, Diagnostic, Parsed, Sort, Span, Spanned, Token};

use super::moves::{self, MOVES};
use super::{Definition, Ease, Pace, Parser, Statement, Timing, Transform};
use crate::{MAX_STEP, MAX_STEPS, Step};

const TRANSFORMS: &[(&str, Parser)] = &[
    ("mirror", |cursor| transformed(Transform::Mirror, cursor)),
    ("flip", |cursor| transformed(Transform::Flip, cursor)),
    ("reverse", |cursor| transformed(Transform::Reverse, cursor)),
    ("rotate", |cursor| transformed(Transform::Rotate(moves::rotation(cursor)?), cursor)),
    ("scale", |cursor| transformed(scale(cursor)?, cursor)),
];

const STRUCTURES: &[(&str, Parser)] =
    &[("play", |cursor| Ok(operand(cursor)?.value)), ("repeat", repeat)];

/// What a block may hold besides statements.
const BLOCK_WORDS: [&str; 4] = ["dx", "dy", "duration", "ease"];

/// What follows the word `template`.
pub fn definition(cursor: &mut Cursor) -> Parsed<Definition> {
    let name = cursor.declare(Sort::Template, "the template's name")?;
    if !cursor.eat(Token::Equal) && cursor.peek() != Token::OpenBrace {
        return Err(cursor.expected("`{` or `=`"));
    }
    let body = operand(cursor)?;
    Ok(Definition { name, body: with_timing(body, cursor)? })
}

/// A block, a template's name, or a transform of either.
fn operand(cursor: &mut Cursor) -> Parsed<Spanned<Statement>> {
    let start = cursor.span();
    if cursor.peek() == Token::OpenBrace {
        return block(cursor);
    }
    // With nothing after it, `flip` is the name of a template.
    let stands_alone = matches!(
        cursor.peek_at(1),
        Token::LineEnd | Token::Semicolon | Token::CloseBrace | Token::End
    );
    let value = match if stands_alone { None } else { cursor.eat_choice(TRANSFORMS) } {
        Some(parse) => cursor.nested(parse)?,
        None => Statement::Play(cursor.name("a template's name or `{`")?),
    };
    Ok(Spanned { value, span: cursor.since(start) })
}

fn transformed(transform: Transform, cursor: &mut Cursor) -> Parsed<Statement> {
    Ok(Statement::Transformed(transform, operand(cursor)?.into()))
}

fn scale(cursor: &mut Cursor) -> Parsed<Transform> {
    let factor = |cursor: &mut Cursor| Ok(cursor.number_in("a scale", -100.0..=100.0)?.value);
    let x = factor(cursor)?;
    Ok(Transform::Scale(x, if cursor.eat(Token::Comma) { factor(cursor)? } else { x }))
}

fn repeat(cursor: &mut Cursor) -> Parsed<Statement> {
    let times = cursor
        .whole_in("the number of repeats", 1..=MAX_STEPS as i32)
        .map_err(|error| error.hint(format!("a template can have at most {MAX_STEPS} steps")))?;
    cursor.eat_word("times");
    Ok(Statement::Repeat(times.value as u32, operand(cursor)?.into()))
}

enum Item {
    Statement(Spanned<Statement>),
    Axis(Axis),
    Timing,
}

/// A `dx` or a `dy`.
struct Axis {
    index: usize,
    values: Vec<i8>,
    span: Span,
}

fn block(cursor: &mut Cursor) -> Parsed<Spanned<Statement>> {
    let start = cursor.span();
    let (mut timing, mut is_valid) = (Timing::default(), true);
    let items =
        cursor.block(|cursor| item(cursor, &mut timing).inspect_err(|_| is_valid = false))?;
    let (mut statements, mut axes) = (Vec::new(), Vec::new());
    // A faulty `dx` has been reported, and would only make `dy` seem too long.
    for item in items.into_iter().filter(|_| is_valid) {
        match item {
            Item::Axis(axis) => axes.push(axis),
            Item::Timing => {}
            Item::Statement(statement) => {
                statements.extend(steps(&std::mem::take(&mut axes))?);
                statements.push(statement);
            }
        }
    }
    statements.extend(steps(&axes)?);
    let span = cursor.since(start);
    Ok(timed(Spanned { value: Statement::Block(statements), span }, timing, span))
}

fn item(cursor: &mut Cursor, timing: &mut Timing) -> Parsed<Item> {
    let start = cursor.span();
    if let Some(index) = cursor.eat_choice(&[("dx", 0), ("dy", 1)]) {
        let mut values = Vec::new();
        while values.is_empty() || cursor.at_number() {
            values.push(cursor.whole_in("a step", -MAX_STEP..=MAX_STEP)?.value as i8);
            cursor.eat(Token::Comma);
        }
        return Ok(Item::Axis(Axis { index, values, span: start }));
    }
    if read_timing(cursor, "duration", timing)? {
        return Ok(Item::Timing);
    }
    let Some(parse) = [MOVES, STRUCTURES, TRANSFORMS].iter().find_map(|it| cursor.eat_choice(it))
    else {
        return Err(unknown_statement(cursor));
    };
    let statement = Spanned { value: cursor.nested(parse)?, span: cursor.since(start) };
    with_timing(statement, cursor).map(Item::Statement)
}

fn unknown_statement(cursor: &mut Cursor) -> Diagnostic {
    let error = cursor.expected("a move");
    if cursor.at_number() {
        return error.hint("to continue a list, end the line before with a comma");
    }
    let Ok(word) = cursor.name("a move") else { return error };
    let words = [MOVES, STRUCTURES, TRANSFORMS].into_iter().flatten().map(|&(word, _)| word);
    error
        .hint(format!("to include a template, write `play {}`", word.text))
        .suggest(&word.text, words.chain(BLOCK_WORDS))
}

/// Pairs up a run of `dx` and `dy` statements.
fn steps(axes: &[Axis]) -> Parsed<Option<Spanned<Statement>>> {
    let (Some(first), Some(last)) = (axes.first(), axes.last()) else { return Ok(None) };
    let [dx, dy] = [0, 1].map(|index| {
        let lists = axes.iter().filter(|axis| axis.index == index);
        lists.flat_map(|axis| axis.values.iter().copied()).collect::<Vec<_>>()
    });
    if dx.len() != dy.len() {
        let numbers = if dx.len() == 1 { "number" } else { "numbers" };
        let message = format!("`dx` has {} {numbers}, but `dy` has {}", dx.len(), dy.len());
        return Err(Diagnostic::error(message).at(last.span).hint("each step needs one of each"));
    }
    let steps = dx.into_iter().zip(dy).map(|(dx, dy)| Step { dx, dy });
    Ok(Some(Spanned { value: Statement::Steps(steps.collect()), span: first.span }))
}

/// Adds any `over`, `at` and `ease` that follow a statement.
fn with_timing(statement: Spanned<Statement>, cursor: &mut Cursor) -> Parsed<Spanned<Statement>> {
    let takes_time = !matches!(
        statement.value,
        Statement::Speed(_) | Statement::Heading(_) | Statement::Turn(_)
    );
    let mut timing = Timing::default();
    while takes_time && read_timing(cursor, "over", &mut timing)? {}
    let span = cursor.since(statement.span);
    Ok(timed(statement, timing, span))
}

fn timed(statement: Spanned<Statement>, timing: Timing, span: Span) -> Spanned<Statement> {
    if timing == Timing::default() {
        return statement;
    }
    Spanned { value: Statement::Timed(timing, statement.into()), span }
}

/// Reads one part of a timing, if one is next.
fn read_timing(cursor: &mut Cursor, duration_word: &str, timing: &mut Timing) -> Parsed<bool> {
    let start = cursor.span();
    let (what, was_set) = if cursor.eat_word(duration_word) {
        ("duration", timing.pace.replace(Pace::Ticks(moves::ticks(cursor)?)).is_some())
    } else if cursor.eat_word("at") {
        let factor = cursor.number_in("the factor after `at`", 0.01..=100.0)?.value;
        ("duration", timing.pace.replace(Pace::TimesAsFast(factor)).is_some())
    } else if cursor.eat_word("ease") {
        ("easing", timing.ease.replace(ease(cursor)?).is_some())
    } else {
        return Ok(false);
    };
    if was_set {
        return Err(Diagnostic::error(format!("the {what} is set twice")).at(cursor.since(start)));
    }
    Ok(true)
}

fn ease(cursor: &mut Cursor) -> Parsed<Ease> {
    let ease = cursor.choice("`in` or `out`", &[("in", Ease::In), ("out", Ease::Out)])?;
    if ease == Ease::In && (cursor.eat_word("and") || cursor.is_word_at(0, "out")) {
        return cursor.expect_word("out").map(|()| Ease::InOut);
    }
    Ok(ease)
}
