//! A game of variables and one script, and its text.

use std::fmt::{Display, Formatter, Result};
use std::rc::Rc;

/// Each kind, and how many there are of it. Every `Runner` runs the script.
pub const KINDS: [(&str, i32); 3] = [("Runner", 2), ("Loner", 1), ("Crowd", 3)];

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Byte,
    Number,
    Fraction,
    Digits(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Game,
    Kind(&'static str),
    Block,
}

pub struct Variable {
    pub name: String,
    pub of_type: Type,
    pub home: Home,
    /// One value, or an array's. A fraction is in 64ths.
    pub first: Vec<i32>,
}

pub struct Slot {
    pub variable: Rc<Variable>,
    /// Which of its kind has it, if not the running actor or the only one.
    pub owner: Option<Box<Expression>>,
    pub index: Option<Box<Expression>>,
}

pub enum Expression {
    Literal(Type, i32),
    /// A fraction that 64ths may not hold.
    Thousandths(i32),
    Read(Slot),
    Prefix(&'static str, Box<Expression>),
    Infix(&'static str, Box<[Expression; 2]>),
    Function(&'static str, Vec<Expression>),
    Call(Rc<Procedure>, Vec<Expression>),
}

pub struct Block(pub Vec<Statement>);

pub enum Statement {
    Declare(Rc<Variable>, Expression),
    Assign(Slot, Expression),
    If(Expression, Block, Block),
    While(Expression, Block),
    Repeat(Expression, Block),
    For(Rc<Variable>, [Expression; 2], i32, Block),
    ForEach(&'static str, Block),
    Tell(&'static str, Expression, Block),
    Break,
    Call(Rc<Procedure>, Vec<Expression>),
    Return(Option<Expression>),
    Wait(Expression),
}

pub struct Procedure {
    pub name: String,
    /// Whether it is a `Runner`'s.
    pub is_own: bool,
    pub parameters: Vec<Rc<Variable>>,
    pub gives: Option<Type>,
    pub body: Block,
}

pub struct Script {
    pub variables: Vec<Rc<Variable>>,
    pub procedures: Vec<Rc<Procedure>>,
    pub body: Block,
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", ")
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Byte => write!(f, "byte"),
            Self::Number => write!(f, "number"),
            Self::Fraction => write!(f, "fraction"),
            Self::Digits(digits) => write!(f, "digits {digits}"),
        }
    }
}

impl Display for Variable {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}: {}", self.name, self.of_type)
    }
}

impl Display for Slot {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match (self.variable.home, &self.owner) {
            (Home::Kind(kind), Some(nth)) => write!(f, "{kind}[{nth}].")?,
            (Home::Kind("Loner"), None) => write!(f, "Loner.")?,
            _ => {}
        }
        write!(f, "{}", self.variable.name)?;
        self.index.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}

impl Display for Expression {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Literal(Type::Fraction, parts) => write!(f, "{:?}", f64::from(*parts) / 64.0),
            Self::Literal(_, number) => write!(f, "{number}"),
            Self::Thousandths(number) => write!(f, "{:?}", f64::from(*number) / 1000.0),
            Self::Read(slot) => write!(f, "{slot}"),
            Self::Prefix(operator, inner) => write!(f, "({operator} {inner})"),
            Self::Infix(operator, sides) => write!(f, "({} {operator} {})", sides[0], sides[1]),
            Self::Function(name, arguments) => write!(f, "{name}({})", list(arguments)),
            Self::Call(procedure, arguments) => {
                write!(f, "{}({})", procedure.name, list(arguments))
            }
        }
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let lines: String = self.0.iter().map(|statement| format!("\n{statement}")).collect();
        write!(f, "{{{}\n}}", lines.replace('\n', "\n  "))
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Declare(variable, value) => write!(f, "var {variable} = {value}"),
            Self::Assign(slot, value) => write!(f, "{slot} = {value}"),
            Self::If(condition, then, otherwise) => {
                write!(f, "if {condition} {then} else {otherwise}")
            }
            Self::While(condition, body) => write!(f, "while {condition} {body}"),
            Self::Repeat(times, body) => write!(f, "repeat {times} {body}"),
            Self::For(counter, [first, last], step, body) => {
                write!(f, "for {} = {first} to {last} step {step} {body}", counter.name)
            }
            Self::ForEach(kind, body) => write!(f, "for each {kind} {body}"),
            Self::Tell(kind, nth, body) => write!(f, "tell {kind}[{nth}] {body}"),
            Self::Break => write!(f, "break"),
            Self::Call(procedure, arguments) => {
                write!(f, "{}({})", procedure.name, list(arguments))
            }
            Self::Return(value) => write!(f, "return {}", list(value)),
            Self::Wait(ticks) => write!(f, "wait {ticks}"),
        }
    }
}

impl Display for Procedure {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let gives = self.gives.map_or(String::new(), |of_type| format!(": {of_type}"));
        writeln!(f, "procedure {}({}){gives} {}", self.name, list(&self.parameters), self.body)
    }
}

impl Script {
    fn declarations(&self, home: Home) -> String {
        let declaration = |it: &Rc<Variable>| {
            let values = it.first.iter().map(|&value| Expression::Literal(it.of_type, value));
            format!("var {it} = {}\n", list(values))
        };
        self.variables.iter().filter(|it| it.home == home).map(declaration).collect()
    }
}

impl Display for Script {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let procedures = |is_own| self.procedures.iter().filter(move |it| it.is_own == is_own);
        write!(f, "{}", self.declarations(Home::Game))?;
        procedures(false).try_for_each(|it| write!(f, "{it}"))?;
        for (kind, _) in KINDS {
            write!(f, "actor {kind} {{\n{}", self.declarations(Home::Kind(kind)))?;
            if kind == "Runner" {
                procedures(true).try_for_each(|it| write!(f, "{it}"))?;
                // In a block, so that its variables get their values when their lines are reached.
                writeln!(f, "if true {}", self.body)?;
            }
            writeln!(f, "}}")?;
        }
        let placements =
            KINDS.map(|(kind, count)| format!("{kind} at 9, 9; ").repeat(count as usize));
        writeln!(f, "room only {{ {}}}", placements.concat())
    }
}
