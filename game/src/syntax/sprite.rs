//! `sprite`: the frames of one look, facing one way.

use zxkit_formats::screen::Colour;
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Spanned, Token};

use super::sheet::{first_frame, spacing};
use super::words::{
    Parser, Rows, colour, few_ticks, file_name, keyed, pair, rows, span_of_numbers, spanned,
};
use crate::model::Direction;

pub const MAX_SPRITE_SIZE: usize = 64;

pub struct Sprite {
    pub name: Option<Name>,
    pub facing: Option<Direction>,
    pub source: Source,
    pub options: Vec<Spanned<SpriteOption>>,
}

pub enum Source {
    Rows(Vec<Spanned<Rows>>),
    File(Spanned<String>),
}

pub enum SpriteOption {
    Every(u8),
    Once,
    Moving,
    Outlined,
    Size([usize; 2]),
    From([usize; 2]),
    Spacing([usize; 2]),
    /// Spans of a file's frames, counted from 1.
    Frames(Vec<Spanned<[usize; 2]>>),
    Tag(Spanned<String>),
    Transparency(Transparency),
}

pub enum Transparency {
    Solid,
    Key(Colour),
    MaskBeside,
    MaskFile(Spanned<String>),
}

const OPTIONS: &[(&str, Parser<SpriteOption>)] = &[
    ("every", |cursor| few_ticks(cursor).map(SpriteOption::Every)),
    ("once", |_| Ok(SpriteOption::Once)),
    ("moving", |_| Ok(SpriteOption::Moving)),
    ("outlined", |_| Ok(SpriteOption::Outlined)),
    ("size", |cursor| {
        let most = MAX_SPRITE_SIZE as i32;
        let side = |it: &mut Cursor| Ok(it.whole_in("a sprite's size", 1..=most)?.value as usize);
        pair(cursor, side).map(SpriteOption::Size)
    }),
    ("from", |cursor| first_frame(cursor).map(SpriteOption::From)),
    ("spacing", |cursor| spacing(cursor).map(SpriteOption::Spacing)),
    ("frame", frames),
    ("frames", frames),
    ("tag", |cursor| cursor.text("a tag's name in quotation marks").map(SpriteOption::Tag)),
    ("solid", |_| Ok(SpriteOption::Transparency(Transparency::Solid))),
    ("key", |cursor| Ok(SpriteOption::Transparency(Transparency::Key(colour(cursor)?)))),
    ("mask", |cursor| {
        Ok(SpriteOption::Transparency(match cursor.eat_word("beside") {
            true => Transparency::MaskBeside,
            false => Transparency::MaskFile(cursor.text("`beside` or a file's name")?),
        }))
    }),
];

pub fn sprite(cursor: &mut Cursor) -> Parsed<Sprite> {
    let mut facing = cursor.eat_choice(&Direction::NAMES);
    let mut name = None;
    if facing.is_none() && at_name(cursor) {
        name = Some(cursor.declare(Sort::Sprite, "")?);
        facing = cursor.eat_choice(&Direction::NAMES);
    }
    if at_option(cursor) {
        return Err(Diagnostic::error("a sprite's options go after its art")
            .at(cursor.span())
            .hint("move this to after the rows or the file's name"));
    }
    let source = if cursor.peek() == Token::Text {
        Source::File(file_name(cursor)?)
    } else {
        let mut frames = vec![spanned(cursor, rows)?];
        while cursor.peek() == Token::OpenBrace {
            frames.push(spanned(cursor, rows)?);
        }
        Source::Rows(frames)
    };
    let mut options = Vec::new();
    // Another statement may follow a `}` on the same line.
    let is_file = matches!(source, Source::File(_));
    while !cursor.at_statement_end() && (is_file || at_option(cursor)) {
        options.push(keyed(cursor, "an option of a sprite", OPTIONS)?);
    }
    Ok(Sprite { name, facing, source, options })
}

/// An option's word is a name too, where a direction or the art follows it.
fn at_name(cursor: &Cursor) -> bool {
    let ends_name = matches!(cursor.peek_at(1), Token::Text | Token::OpenBrace)
        || Direction::NAMES.iter().any(|(word, _)| cursor.is_word_at(1, word));
    cursor.peek() == Token::Word && (ends_name || !at_option(cursor))
}

fn at_option(cursor: &Cursor) -> bool {
    // With no number after it, either of these may be a variable.
    let is_name = ["from", "spacing"].iter().any(|word| cursor.is_word_at(0, word))
        && cursor.peek_at(1) != Token::Number;
    !is_name && OPTIONS.iter().any(|(word, _)| cursor.is_word_at(0, word))
}

fn frames(cursor: &mut Cursor) -> Parsed<SpriteOption> {
    cursor.list(|cursor| span_of_numbers(cursor, "a frame's number", 1)).map(SpriteOption::Frames)
}
