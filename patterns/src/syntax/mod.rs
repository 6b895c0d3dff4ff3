//! The template language as it is written.

mod block;
mod moves;

use kurbo::{BezPath, Vec2};
use zxkit_source::{Name, Spanned};

use crate::Step;
pub use block::definition;

/// A `template` statement.
pub struct Definition {
    pub name: Name,
    pub body: Spanned<Statement>,
}

/// Offsets and bare angles are as the author wrote them, so `y up` has yet to be applied.
pub enum Statement {
    Speed(f64),
    Heading(Angle),
    Turn(Angle),
    Steps(Vec<Step>),
    Wait(u32),
    Forward(f64),
    Line(Vec<Waypoint>),
    Curve(Vec<Waypoint>),
    /// With equal radii, part of a circle.
    Spiral {
        turn: Angle,
        radii: [f64; 2],
    },
    Wave {
        length: f64,
        swing: f64,
        cycles: f64,
    },
    SvgPath(BezPath),
    SvgFile {
        file: Spanned<String>,
        path: Option<Spanned<String>>,
    },
    Play(Name),
    Block(Vec<Spanned<Statement>>),
    Repeat(u32, Box<Spanned<Statement>>),
    Timed(Timing, Box<Spanned<Statement>>),
    Transformed(Transform, Box<Spanned<Statement>>),
}

impl Statement {
    /// The templates that this plays.
    pub fn plays(&self) -> Vec<&Name> {
        match self {
            Self::Play(name) => vec![name],
            Self::Block(statements) => statements.iter().flat_map(|it| it.value.plays()).collect(),
            Self::Repeat(_, inner) | Self::Timed(_, inner) | Self::Transformed(_, inner) => {
                inner.value.plays()
            }
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Waypoint {
    /// From the point before.
    Offset(Vec2),
    /// Where the template began.
    Home,
}

/// In degrees.
#[derive(Clone, Copy)]
pub enum Angle {
    /// As seen on the screen.
    Clockwise(f64),
    /// From the x axis towards the y axis, whichever way that points.
    Bare(f64),
}

#[derive(Clone, Copy)]
pub enum Transform {
    Mirror,
    Flip,
    Reverse,
    Rotate(Angle),
    Scale(f64, f64),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Timing {
    pub pace: Option<Pace>,
    pub ease: Option<Ease>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Ticks(u32),
    TimesAsFast(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ease {
    In,
    Out,
    InOut,
}

/// The nearest that a template can be called, which for a valid name is itself.
pub fn valid_name(name: &str) -> String {
    let name = deunicode::deunicode(name);
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
    if starts_well { name } else { format!("path{name}") }
}

/// Reads what follows a keyword.
type Parser = fn(&mut zxkit_source::Cursor) -> zxkit_source::Parsed<Statement>;
