//! Rooms: their scenery and the actors placed in them.

use zxkit_source::{Cursor, Name, Parsed, Spanned, Token};

use super::{Parser, Rows, keyed, rows};

pub struct Room {
    pub name: Name,
    pub parts: Vec<Spanned<Part>>,
}

pub enum Part {
    Map(Rows),
    Fill(Name),
    Placement { kind: Name, at: Spanned<[i32; 2]> },
}

const PARTS: &[(&str, Parser<Part>)] = &[
    ("map", |cursor| rows(cursor).map(Part::Map)),
    ("fill", |cursor| cursor.name("a tile's name").map(Part::Fill)),
];

pub fn room(cursor: &mut Cursor) -> Parsed<Room> {
    Ok(Room { name: cursor.name("the room's name")?, parts: cursor.block(part)? })
}

fn part(cursor: &mut Cursor) -> Parsed<Spanned<Part>> {
    if !cursor.is_word_at(1, "at") && cursor.peek_at(1) != Token::Number {
        return keyed(cursor, "a part of a room, or an actor and `at`", PARTS);
    }
    let kind = cursor.name("an actor's name")?;
    let start = kind.span;
    cursor.expect_word("at")?;
    let value = Part::Placement { kind, at: position(cursor)? };
    Ok(Spanned { value, span: cursor.since(start) })
}

fn position(cursor: &mut Cursor) -> Parsed<Spanned<[i32; 2]>> {
    let x = cursor.whole_in("x", 0..=255)?;
    cursor.expect(Token::Comma, "`,`")?;
    let y = cursor.whole_in("y", 0..=191)?;
    Ok(Spanned { value: [x.value, y.value], span: x.span.to(y.span) })
}
