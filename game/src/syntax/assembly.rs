//! Reaching Z80 code from a script: blocks of it, calls of its routines, and its variables.

use zxkit_asm::isa::Register;
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Span, Token};

use super::expression::{Expression, expression};
use super::statement::World;
use super::variable::{TypeName, annotation};
use super::words::after;
use crate::effects::Effects;

/// `asm reveal(de = centre, hl = side) changes values`
pub struct RoutineCall {
    pub label: Name,
    pub inputs: Vec<Input>,
    /// What it says that it changes.
    pub effects: Option<Effects>,
}

pub struct Input {
    pub register: Register,
    /// Whether it is a place that stands for its cell.
    pub is_cell: bool,
    pub value: Expression,
}

/// `asm const outline.gap: number at outline_gap`
pub struct Label {
    /// What comes before a dot in its name.
    pub group: Option<Name>,
    pub name: Name,
    pub is_constant: bool,
    pub length: Option<usize>,
    pub of_type: Option<TypeName>,
    /// What the assembly calls it.
    pub label: Name,
}

const REGISTERS: [(&str, Register); 4] =
    [("a", Register::A), ("bc", Register::Bc), ("de", Register::De), ("hl", Register::Hl)];

const CHANGES: [(&str, Effects); 4] = [
    ("nothing", Effects::empty()),
    ("values", Effects::CHANGES_VALUES),
    ("scenery", Effects::DRAWS),
    ("actors", Effects::CHANGES_OTHER_ACTORS.union(Effects::CHANGES_VALUES)),
];

/// What follows `asm` in a script.
pub fn statement(cursor: &mut Cursor) -> Parsed<World> {
    if cursor.peek() == Token::Word && cursor.peek_at(1) == Token::OpenParen {
        return routine_call(cursor).map(World::Routine);
    } else if cursor.is_word_at(0, "var") || cursor.is_word_at(0, "const") {
        return Err(
            Diagnostic::error("this is declared outside any actor or room").at(cursor.span())
        );
    }
    let open = cursor.expect(Token::OpenBrace, "`{`")?;
    while !matches!(cursor.peek(), Token::CloseBrace | Token::End) {
        cursor.advance();
    }
    let unclosed = |_| Diagnostic::error("this `{` is never closed").at(open).hint("add a `}`");
    let close = cursor.expect(Token::CloseBrace, "").map_err(unclosed)?;
    Ok(World::Assembly(Span::new(open.file(), open.range().end..close.range().start)))
}

fn routine_call(cursor: &mut Cursor) -> Parsed<RoutineCall> {
    let (label, mut inputs) = (cursor.name("")?, Vec::<Input>::new());
    cursor.advance();
    if cursor.peek() != Token::CloseParen {
        cursor.list(|cursor| {
            let (span, register) = (cursor.span(), cursor.choice("a register", &REGISTERS)?);
            if inputs.iter().any(|it| it.register == register) {
                return Err(Diagnostic::error("this is set twice").at(span));
            }
            cursor.expect(Token::Equal, "`=`")?;
            let is_cell = matches!(cursor.peek_at(1), Token::Word | Token::OpenParen)
                && cursor.eat_word("cell");
            expression(cursor).map(|value| inputs.push(Input { register, is_cell, value }))
        })?;
    }
    cursor.expect(Token::CloseParen, "`)`")?;
    let effects = after(cursor, "changes", |cursor| {
        cursor.list(|it| it.choice("what it changes", &CHANGES)).map(Effects::from_iter)
    })?;
    Ok(RoutineCall { label, inputs, effects })
}

/// What follows `asm` among a game's declarations.
pub fn label(cursor: &mut Cursor) -> Parsed<Label> {
    let is_constant = cursor.choice("`var` or `const`", &[("var", false), ("const", true)])?;
    let group = (cursor.peek_at(1) == Token::Dot).then(|| cursor.name("a name")).transpose()?;
    cursor.eat(Token::Dot);
    let name =
        cursor.declare(if is_constant { Sort::Constant } else { Sort::Variable }, "a name")?;
    let mut length = None;
    if cursor.eat(Token::OpenBracket) {
        length = Some(cursor.whole_in("an array's length", 1..=4096)?.value as usize);
        cursor.expect(Token::CloseBracket, "`]`")?;
    }
    let of_type = annotation(cursor)?;
    let label = after(cursor, "at", |it| it.name("a label"))?.unwrap_or_else(|| name.clone());
    Ok(Label { group, name, is_constant, length, of_type, label })
}
