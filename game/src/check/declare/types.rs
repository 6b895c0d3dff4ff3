//! The names of variables' types.

use std::collections::HashMap;

use zxkit_source::{Name, Parsed, Span};

use crate::check::script::{Scope, Typed};
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Global, KindId, Life, Slot, Type};
use crate::syntax::expression::Expression;
use crate::syntax::variable::{TypeName, Variable};

impl Checker<'_> {
    pub(super) fn type_named(&self, written: Option<&TypeName>) -> Parsed<Type> {
        const TYPES: [(&str, Type); 5] = [
            ("byte", Type::BYTE),
            ("number", Type::Number),
            ("fraction", Type::Fraction),
            ("place", Type::Place),
            ("actor", Type::Actor(None)),
        ];
        let name = match written {
            None => return Ok(Type::BYTE),
            Some(TypeName::Digits(digits)) => return Ok(Type::Digits(*digits)),
            Some(TypeName::Named(name)) => name,
        };
        let own = TYPES.iter().find(|(word, _)| name.is(word)).map(|it| it.1);
        let kind = self.known.kinds.get(name).map(|kind| Type::Actor(Some(kind)));
        let words = TYPES.iter().map(|it| it.0).chain(["digits"]).chain(self.known.kinds.texts());
        own.or(kind).ok_or_else(|| name.unknown("type", words))
    }
}

impl Scope<'_, '_> {
    /// A need that is not met could be any actor.
    pub(in crate::check) fn type_named(&self, written: Option<&TypeName>) -> Parsed<Type> {
        match written {
            Some(TypeName::Named(name)) if let Some(need) = self.need_called(name) => {
                Ok(Type::Actor(need.kind))
            }
            _ => self.checker.type_named(written),
        }
    }
}
