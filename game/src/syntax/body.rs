//! What stands between the braces of an actor, a state, a room or the game.

use std::rc::Rc;

use zxkit_source::{Cursor, Name, Parsed, Sort, Spanned};

use super::expression::{Button, Expression, button, duration, expression};
use super::procedure::{Procedure, procedure};
use super::property::{PROPERTIES, Property};
use super::statement::{self, Block, Use, block};
use super::variable::{self, Variable};
use super::vocabulary::Vocabulary;
use super::words::{Parser, maybe_keyed};

#[derive(Default)]
pub struct Body {
    pub properties: Vec<Spanned<Property>>,
    /// Names for kinds, which an actor that is built on this one gives.
    pub needs: Vec<Name>,
    /// What its `with` gives to the actor that it is built on.
    pub given: Vec<(Name, Expression)>,
    pub variables: Vec<Variable>,
    pub procedures: Vec<Procedure>,
    pub states: Vec<(Name, Body)>,
    pub handlers: Vec<Handler>,
    pub statements: Block,
}

pub struct Handler {
    pub event: Spanned<Event>,
    pub body: Rc<Block>,
}

pub enum Event {
    Enter,
    EnterRoom,
    Spawn,
    Hit(Vec<Name>),
    Touch(Vec<Name>),
    Key(Button),
    /// One that a phrase declares. Its last argument is the handler's block.
    Phrase(Use),
    When(Expression),
    After(Expression),
    Every(Expression),
}

const EVENTS: &[(&str, Parser<Event>)] = &[
    ("on", on),
    ("when", |cursor| expression(cursor).map(Event::When)),
    ("after", |cursor| duration(cursor).map(Event::After)),
    ("every", |cursor| duration(cursor).map(Event::Every)),
];

const ON: &[(&str, Parser<Event>)] = &[
    ("enter", |cursor| Ok(if cursor.eat_word("room") { Event::EnterRoom } else { Event::Enter })),
    ("spawn", |_| Ok(Event::Spawn)),
    ("hit", |cursor| cursor.list(|it| it.name("an actor's or a bullet's name")).map(Event::Hit)),
    ("touch", |cursor| cursor.list(|it| it.name("a tile's name")).map(Event::Touch)),
    ("key", |cursor| button(cursor).map(Event::Key)),
];

pub fn is_event(word: &str) -> bool {
    ON.iter().any(|it| it.0 == word)
}

fn on(cursor: &mut Cursor) -> Parsed<Event> {
    let (vocabulary, span) = (Vocabulary::of(cursor), cursor.last_span());
    let of_phrases = vocabulary.second_words("on", span.file());
    if let Some(event) = cursor.eat_choice(ON) {
        event(cursor)
    } else if of_phrases.iter().any(|word| cursor.is_word_at(0, word)) {
        statement::phrases::phrase(cursor, Name { text: "on".to_owned(), span }).map(Event::Phrase)
    } else {
        Err(cursor.expected_one_of("an event", ON.iter().map(|it| it.0).chain(of_phrases)))
    }
}

const DECLARATIONS: [&str; 5] = ["var", "const", "needs", "procedure", "state"];

/// The keywords of what can stand only directly in a body.
pub fn keywords() -> impl Iterator<Item = &'static str> + Clone {
    let events = EVENTS.iter().map(|&(word, _)| word);
    PROPERTIES.iter().map(|&(word, _)| word).chain(events).chain(DECLARATIONS)
}

/// `own` reads any part that is particular to the owner, and says whether there was one.
/// `own_words` are the keywords of such parts.
pub fn body(
    cursor: &mut Cursor,
    own_words: &[&'static str],
    mut own: impl FnMut(&mut Cursor) -> Parsed<bool>,
) -> Parsed<Body> {
    let (mut body, mut parts) = (Body::default(), 0);
    cursor.block(|cursor| {
        let start = cursor.span();
        if !statement::is_assignment(cursor) && (own(cursor)? || body.declaration(cursor)?) {
            super::count_part(cursor, &mut parts, start);
            return Ok(());
        }
        let other_words = keywords().chain(own_words.iter().copied());
        statement::statement_or(cursor, other_words).map(|it| body.statements.push(it))
    })?;
    Ok(body)
}

impl Body {
    pub fn has_script(&self) -> bool {
        let Self { variables, procedures, states, handlers, statements, .. } = self;
        variables.len() + procedures.len() + states.len() + handlers.len() + statements.len() > 0
    }

    fn declaration(&mut self, cursor: &mut Cursor) -> Parsed<bool> {
        if let Some(property) = maybe_keyed(cursor, PROPERTIES)? {
            self.properties.push(property);
        } else if let Some(event) = maybe_keyed(cursor, EVENTS)? {
            self.handlers.push(Handler { event, body: block(cursor)?.into() });
        } else if cursor.eat_word("var") {
            self.variables.push(variable::variable(cursor)?);
        } else if cursor.eat_word("const") {
            self.variables.push(variable::constant(cursor)?);
        } else if cursor.eat_word("needs") {
            self.needs.extend(cursor.list(|it| it.declare(Sort::Parameter, "a name for a kind"))?);
        } else if cursor.eat_word("procedure") {
            self.procedures.push(procedure(cursor)?);
        } else if cursor.eat_word("state") {
            let name = cursor.declare(Sort::State, "the state's name")?;
            self.states.push((name, body(cursor, &[], |_| Ok(false))?));
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
