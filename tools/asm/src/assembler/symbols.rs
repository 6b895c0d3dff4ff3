//! Labels and constants: their scopes, and the values of expressions that use them.

use std::cell::Cell;
use std::collections::HashMap;

use zxkit_source::{Diagnostic, Parsed, Span};

use super::expression::{Expression, Term};

/// How deep an evaluation may go, through operators and constants defined by other constants.
const MAX_DEPTH: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolId(usize);

struct Symbol {
    name: String,
    definition: Option<(Span, Expression)>,
    value: Cell<Option<i32>>,
}

#[derive(Default)]
pub struct Symbols {
    symbols: Vec<Symbol>,
    by_name: HashMap<String, SymbolId>,
    /// Names that `=` can set again. A use takes the value that they have at that point.
    variables: HashMap<String, i32>,
    /// The label that `.local` names belong to.
    scope: String,
}

impl Symbols {
    pub fn name(&self, id: SymbolId) -> &str {
        &self.symbols[id.0].name
    }

    pub fn definition(&self, id: SymbolId) -> Option<&Expression> {
        self.symbols[id.0].definition.as_ref().map(|(_, expression)| expression)
    }

    pub fn is_defined(&self, name: &str) -> bool {
        let name = self.full_name(name, 0);
        self.variables.contains_key(&name)
            || self.by_name.get(&name).is_some_and(|&id| self.definition(id).is_some())
    }

    pub fn refer_to(&mut self, name: &str, expansion: u32) -> Term {
        let name = self.full_name(name, expansion);
        match self.variables.get(&name) {
            Some(&value) => Term::Number(value),
            None => Term::Symbol(self.intern(name)),
        }
    }

    /// Lets the `.local` names that follow belong to `label`.
    pub fn open_scope(&mut self, label: &str, expansion: u32) {
        if !label.starts_with('.') && expansion == 0 {
            label.clone_into(&mut self.scope);
        }
    }

    pub fn define(
        &mut self,
        name: &str,
        expansion: u32,
        span: Span,
        value: Expression,
    ) -> Parsed<SymbolId> {
        let name = self.full_name(name, expansion);
        self.refuse_second_definition(&name, span)?;
        if self.variables.contains_key(&name) {
            return Err(Diagnostic::error(format!("`{name}` is already set with `=`")).at(span));
        }
        let id = self.intern(name);
        // Settled now if it can be, so that a long chain of constants never evaluates deeply.
        let known = self.walk(&value, 0).ok();
        self.symbols[id.0].value.set(known);
        self.symbols[id.0].definition = Some((span, value));
        Ok(id)
    }

    pub fn set_variable(
        &mut self,
        name: &str,
        expansion: u32,
        span: Span,
        value: i32,
    ) -> Parsed<()> {
        let name = self.full_name(name, expansion);
        self.refuse_second_definition(&name, span)?;
        self.variables.insert(name, value);
        Ok(())
    }

    /// The value of `expression` once the whole program has been read.
    pub fn evaluate(&self, expression: &Expression) -> Parsed<i32> {
        self.walk(expression, 0).map_err(|stuck| {
            stuck.explain(|id, span| {
                let (name, error) = (self.name(id), |text| Diagnostic::error(text).at(span));
                if self.variables.contains_key(name) {
                    return error(format!("`{name}` is used before `=` sets it"));
                }
                let defined = self.symbols.iter().filter(|symbol| symbol.definition.is_some());
                error(format!("no label or constant is called `{name}`"))
                    .suggest(name, defined.map(|symbol| symbol.name.as_str()))
            })
        })
    }

    /// The value of `expression` from what has been read so far.
    pub fn evaluate_now(&self, expression: &Expression) -> Parsed<i32> {
        self.walk(expression, 0).map_err(|stuck| {
            stuck.explain(|id, span| {
                Diagnostic::error(format!("`{}` has no value yet", self.name(id)))
                    .at(span)
                    .hint("define it above this line")
            })
        })
    }

    pub fn value(&self, id: SymbolId) -> Parsed<i32> {
        self.evaluate(self.definition(id).expect("only defined symbols become items"))
    }

    fn walk(&self, expression: &Expression, depth: usize) -> Result<i32, Stuck> {
        let span = expression.span;
        if depth > MAX_DEPTH {
            return Err(Stuck::Fault(
                "this is defined by itself, or through too many others",
                span,
            ));
        }
        match &expression.term {
            Term::Number(value) | Term::Here(value) => Ok(*value),
            Term::Unary(operator, operand) => Ok(operator.apply(self.walk(operand, depth + 1)?)),
            Term::Binary(operator, operands) => {
                let left = self.walk(&operands[0], depth + 1)?;
                let right = self.walk(&operands[1], depth + 1)?;
                operator.apply(left, right).map_err(|why| Stuck::Fault(why, span))
            }
            Term::Symbol(id) => {
                let cache = &self.symbols[id.0].value;
                if let Some(value) = cache.get() {
                    return Ok(value);
                }
                let definition = self.definition(*id).ok_or(Stuck::Undefined(*id, span))?;
                self.walk(definition, depth + 1).inspect(|&value| cache.set(Some(value)))
            }
        }
    }

    fn refuse_second_definition(&self, name: &str, span: Span) -> Parsed<()> {
        match self.by_name.get(name).and_then(|id| self.symbols[id.0].definition.as_ref()) {
            None => Ok(()),
            Some(&(first, _)) => {
                let error = Diagnostic::error(format!("`{name}` is defined twice")).at(span);
                Err(if first == span {
                    error.hint("start it with `.` to make it private to each repeat")
                } else {
                    error.related(first, "first defined here")
                })
            }
        }
    }

    fn full_name(&self, name: &str, expansion: u32) -> String {
        let scope = if name.starts_with('.') && expansion == 0 { &self.scope } else { "" };
        match expansion {
            0 => format!("{scope}{name}"),
            _ => format!("{}@{expansion}", name.trim_start_matches('.')),
        }
    }

    fn intern(&mut self, name: String) -> SymbolId {
        *self.by_name.entry(name).or_insert_with_key(|name| {
            self.symbols.push(Symbol { name: name.clone(), definition: None, value: None.into() });
            SymbolId(self.symbols.len() - 1)
        })
    }
}

/// Why an expression has no value.
enum Stuck {
    Undefined(SymbolId, Span),
    Fault(&'static str, Span),
}

impl Stuck {
    fn explain(self, undefined: impl FnOnce(SymbolId, Span) -> Diagnostic) -> Diagnostic {
        match self {
            Self::Undefined(id, span) => undefined(id, span),
            Self::Fault(why, span) => Diagnostic::error(why).at(span),
        }
    }
}
