//! Procedures, and what phrases have in common with them.

use std::ops::RangeInclusive;

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Span, Spanned, Token};

use super::expression::{Expression, expression};
use super::statement::{Block, Statement, World, is_assignment, statement};
use super::variable::{TypeName, annotation, type_name};
use super::vocabulary::Vocabulary;
use super::words::after;

pub struct Procedure {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub gives: Option<TypeName>,
    pub is_phrase: bool,
    /// Whether only its own file can use it.
    pub is_private: bool,
    /// Whether it runs as its caller, though it is the game's.
    pub as_me: bool,
    pub needs: Vec<Need>,
    pub body: Block,
    pub extent: Span,
}

pub struct Parameter {
    pub name: Name,
    pub takes: Takes,
    /// Whether `ticks` may follow its argument.
    pub is_duration: bool,
    /// Whether its argument is worked out beforehand, as a procedure's is.
    pub is_once: bool,
    pub default: Option<Expression>,
    /// What to say of a constant that is out of its range.
    pub refusal: Option<String>,
}

#[derive(Clone)]
pub enum Takes {
    Value(Option<TypeName>),
    Range(RangeInclusive<i32>),
    Condition,
    Kind,
    Variable,
    Statements,
    /// What follows the word `spawn`, which it runs as it would a block.
    Spawn,
}

/// What must be so where a phrase is used.
pub enum Need {
    /// `needs actor to "move"`
    Actor(String),
    /// `needs game has fog else "there is no fog", "add some"`
    Condition { condition: Expression, message: Option<String>, hint: Option<String> },
}

impl Procedure {
    pub fn new(name: Name) -> Self {
        let (parameters, gives, is_phrase, is_private, as_me, needs, body) = Default::default();
        let extent = name.span;
        Self { name, parameters, gives, is_phrase, is_private, as_me, needs, body, extent }
    }

    /// Is its body nothing but a call of a Z80 routine?
    pub fn is_routine(&self) -> bool {
        matches!(self.body[..], [Spanned { value: Statement::World(World::Routine(_)), .. }])
    }

    /// Is each argument worked out where the body uses it, and not once beforehand?
    pub fn passes_by_name(&self) -> bool {
        self.is_phrase || self.is_routine()
    }

    pub fn takes_block(&self) -> bool {
        self.parameters.iter().any(Parameter::is_block)
    }

    pub fn has_block_called(&self, name: &Name) -> bool {
        self.parameters.iter().any(|it| it.is_block() && it.name.is(&name.text))
    }

    /// A routine's arguments go straight to their registers, unless that would show.
    fn store_what_is_not_named_once(&mut self) {
        let [Spanned { value: Statement::World(World::Routine(call)), .. }] = &self.body[..] else {
            return;
        };
        let names: Vec<_> = call.inputs.iter().flat_map(|it| it.value.names()).collect();
        for parameter in self.parameters.iter_mut().filter(|it| it.is_plain_value()) {
            parameter.is_once = names.iter().filter(|it| it.is(&parameter.name.text)).count() != 1;
        }
    }

    pub(super) fn read_body(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        cursor.block(|cursor| {
            if self.body.is_empty() && !is_assignment(cursor) && cursor.eat_word("needs") {
                return need(cursor).map(|it| self.needs.push(it));
            }
            statement(cursor).map(|it| self.body.push(it))
        })?;
        self.extent = cursor.since(self.name.span);
        Ok(())
    }
}

impl Parameter {
    pub fn is_block(&self) -> bool {
        matches!(self.takes, Takes::Statements | Takes::Spawn)
    }

    pub fn is_plain_value(&self) -> bool {
        matches!(self.takes, Takes::Value(_) | Takes::Range(_)) && !self.is_once
    }

    fn new(name: Name, takes: Takes) -> Self {
        Self { name, takes, is_duration: false, is_once: false, default: None, refusal: None }
    }
}

pub fn procedure(cursor: &mut Cursor) -> Parsed<Procedure> {
    let mut procedure = Procedure::new(cursor.declare(Sort::Procedure, "the procedure's name")?);
    if cursor.eat(Token::OpenParen) && !cursor.eat(Token::CloseParen) {
        procedure.parameters = cursor.list(plain_parameter)?;
        cursor.expect(Token::CloseParen, "`)`")?;
    }
    procedure.gives = annotation(cursor)?;
    procedure.as_me = after(cursor, "as", |cursor| cursor.expect_word("me"))?.is_some();
    procedure.read_body(cursor)?;
    procedure.store_what_is_not_named_once();
    let refusal = match procedure.parameters.iter().position(Parameter::is_block) {
        Some(index) if index + 1 < procedure.parameters.len() => "a block is the last parameter",
        Some(_) if procedure.gives.is_some() => "a procedure that takes a block gives no value",
        _ if !procedure.needs.is_empty() && !procedure.is_routine() => {
            "only a phrase, or a procedure that is one routine, can have `needs`"
        }
        _ => return Ok(procedure),
    };
    Err(Diagnostic::error(refusal).at(procedure.name.span))
}

fn plain_parameter(cursor: &mut Cursor) -> Parsed<Parameter> {
    const BLOCK: &str = "statements";
    let name = cursor.declare(Sort::Parameter, "a parameter's name")?;
    let takes = match annotation(cursor)? {
        Some(TypeName::Named(it)) if it.is(BLOCK) && !Vocabulary::of(cursor).has_actor(BLOCK) => {
            Takes::Statements
        }
        of_type => Takes::Value(of_type),
    };
    Ok(Parameter::new(name, takes))
}

/// `radius: 1 to 64 once = 8 else "too far"`, of which only the name is needed.
pub(super) fn phrase_parameter(cursor: &mut Cursor) -> Parsed<Parameter> {
    let name = cursor.declare(Sort::Parameter, "a parameter's name")?;
    let mut parameter = Parameter::new(name, Takes::Value(None));
    if cursor.eat(Token::Colon) {
        parameter.takes = takes(cursor)?;
        parameter.is_duration = cursor.eat_word("ticks");
    }
    let is_value = parameter.is_plain_value();
    parameter.is_once = is_value && cursor.eat_word("once");
    if is_value && cursor.eat(Token::Equal) {
        parameter.default = Some(expression(cursor)?);
    }
    parameter.refusal = after(cursor, "else", message)?;
    Ok(parameter)
}

fn takes(cursor: &mut Cursor) -> Parsed<Takes> {
    const WORDS: [(&str, &Takes); 5] = [
        ("condition", &Takes::Condition),
        ("kind", &Takes::Kind),
        ("variable", &Takes::Variable),
        ("statements", &Takes::Statements),
        ("spawn", &Takes::Spawn),
    ];
    let (least, most) = (i16::MIN.into(), i16::MAX.into());
    if let Some(takes) = cursor.eat_choice(&WORDS) {
        return Ok(takes.clone());
    } else if !cursor.at_number() {
        return type_name(cursor).map(|it| Takes::Value(Some(it)));
    }
    let first = cursor.whole_in("a range's start", least..=most)?.value;
    cursor.expect_word("to")?;
    Ok(Takes::Range(first..=cursor.whole_in("this range's end", first..=most)?.value))
}

fn need(cursor: &mut Cursor) -> Parsed<Need> {
    if cursor.is_word_at(1, "to") && cursor.eat_word("actor") {
        cursor.advance();
        return Ok(Need::Actor(cursor.text("what it does, in quotation marks")?.value));
    }
    let (condition, refusal) = (expression(cursor)?, after(cursor, "else", message)?);
    let hint = (refusal.is_some() && cursor.eat(Token::Comma)).then(|| message(cursor));
    Ok(Need::Condition { condition, message: refusal, hint: hint.transpose()? })
}

fn message(cursor: &mut Cursor) -> Parsed<String> {
    Ok(cursor.text("a message in quotation marks")?.value)
}
