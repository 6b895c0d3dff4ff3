//! One line of generated code.

use std::fmt;

use zxkit_asm::isa::{Instruction, Register};

use super::{Label, Number};
use crate::generate::Owner;
use crate::runtime::{Macro, Name, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Label(Label),
    Instruction(Instruction<Number>),
    /// A comment or an `equ`, which makes no bytes.
    Remark(String),
    /// With its size, if that is known.
    Directive(Directive, Option<usize>),
    /// The owner of the code that follows. It makes no text.
    Owner(Owner),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Directive {
    Bytes(Vec<Number>),
    Words(Vec<Number>),
    Space(Number),
    Macro(Name, Vec<MacroArgument>),
    /// It links a symbol, and makes no text.
    Require(Symbol),
}

/// One argument of a macro call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MacroArgument {
    Number(Number),
    Register(Register),
    Macro(Name),
}

impl Line {
    pub fn bytes(&self) -> Option<usize> {
        match self {
            Self::Instruction(instruction) => instruction.cost().map(|cost| cost.bytes.into()),
            Self::Directive(_, bytes) => *bytes,
            Self::Label(_) | Self::Remark(_) | Self::Owner(_) => Some(0),
        }
    }

    /// The labels in its operands.
    pub fn labels_used(&self) -> Vec<&Label> {
        match self {
            Self::Instruction(instruction) => {
                instruction.values().flat_map(Number::labels).collect()
            }
            Self::Directive(Directive::Bytes(numbers) | Directive::Words(numbers), _) => {
                numbers.iter().flat_map(Number::labels).collect()
            }
            Self::Directive(Directive::Space(bytes), _) => bytes.labels(),
            Self::Directive(Directive::Macro(_, arguments), _) => {
                let labels = arguments.iter().map(|argument| match argument {
                    MacroArgument::Number(number) => number.labels(),
                    MacroArgument::Register(_) | MacroArgument::Macro(_) => Vec::new(),
                });
                labels.flatten().collect()
            }
            Self::Directive(Directive::Require(_), _) => Vec::new(),
            Self::Label(_) | Self::Remark(_) | Self::Owner(_) => Vec::new(),
        }
    }

    /// What it needs of the runtime.
    pub fn needs(&self) -> Vec<Name> {
        let symbols = self.labels_used().into_iter().filter_map(|label| match label {
            Label::Runtime(symbol) => Some(Name::from(*symbol)),
            _ => None,
        });
        let mut needs: Vec<_> = symbols.collect();
        match self {
            Self::Directive(Directive::Require(symbol), _) => needs.push((*symbol).into()),
            Self::Directive(Directive::Macro(name, arguments), _) => {
                needs.push(*name);
                needs.extend(arguments.iter().filter_map(|argument| match argument {
                    MacroArgument::Macro(name) => Some(name),
                    _ => None,
                }));
            }
            _ => {}
        }
        needs
    }
}

impl Directive {
    pub fn text(&self) -> Option<String> {
        Some(match self {
            Self::Bytes(bytes) => format!("db {}", joined(bytes, ",")),
            Self::Words(words) => format!("dw {}", joined(words, ",")),
            Self::Space(bytes) => format!("ds {bytes}"),
            Self::Macro(name, arguments) if arguments.is_empty() => name.to_string(),
            Self::Macro(name, arguments) => format!("{name} {}", joined(arguments, ",")),
            Self::Require(_) => return None,
        })
    }
}

pub fn joined(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl fmt::Display for MacroArgument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Register(register) => register.fmt(f),
            Self::Macro(name) => name.fmt(f),
        }
    }
}

/// The arguments of a macro that takes `N`.
pub type Arguments<'a, const N: usize> = &'a [&'a dyn ToArgument; N];

pub trait ToArgument {
    fn to_argument(&self) -> MacroArgument;
}

impl<T: Clone + Into<Number>> ToArgument for T {
    fn to_argument(&self) -> MacroArgument {
        MacroArgument::Number(self.clone().into())
    }
}

impl ToArgument for Register {
    fn to_argument(&self) -> MacroArgument {
        MacroArgument::Register(*self)
    }
}

impl<const N: usize> ToArgument for Macro<N> {
    fn to_argument(&self) -> MacroArgument {
        MacroArgument::Macro((*self).into())
    }
}

/// The arguments as they end a label.
pub fn suffix<const N: usize>(arguments: Arguments<N>) -> String {
    joined(&arguments.map(ToArgument::to_argument), "_")
}
