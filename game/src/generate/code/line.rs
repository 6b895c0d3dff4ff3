//! One line of generated code.

use std::fmt;

use zxkit_asm::isa::{Instruction, Register};

use super::{Label, Number};
use crate::generate::Owner;
use crate::runtime::{Macro, Name, Symbol};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Directive {
    Bytes(Vec<Number>),
    Words(Vec<Number>),
    Space(Number),
    Macro(Name, Vec<MacroArgument>),
    /// It links a symbol, and makes no text.
    Require(Symbol),
}

/// One argument of a macro call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// The same line, with another in place of each label that it defines or uses.
    pub fn renamed(&self, rename: &mut dyn FnMut(&Label) -> Label) -> Self {
        match self {
            Self::Label(label) => Self::Label(rename(label)),
            Self::Instruction(it) => Self::Instruction(it.map(|number| number.renamed(rename))),
            Self::Directive(it, bytes) => Self::Directive(it.renamed(rename), *bytes),
            Self::Remark(_) | Self::Owner(_) => self.clone(),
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
    fn renamed(&self, rename: &mut dyn FnMut(&Label) -> Label) -> Self {
        let mut number = |it: &Number| it.renamed(rename);
        match self {
            Self::Bytes(bytes) => Self::Bytes(bytes.iter().map(number).collect()),
            Self::Words(words) => Self::Words(words.iter().map(number).collect()),
            Self::Space(bytes) => Self::Space(number(bytes)),
            Self::Macro(name, arguments) => {
                let arguments = arguments.iter().map(|argument| match argument {
                    MacroArgument::Number(it) => MacroArgument::Number(number(it)),
                    other => other.clone(),
                });
                Self::Macro(*name, arguments.collect())
            }
            Self::Require(_) => self.clone(),
        }
    }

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
