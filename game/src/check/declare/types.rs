//! The names of variables' types.

use zxkit_source::Parsed;

use crate::check::Checker;
use crate::check::script::Scope;
use crate::model::Type;
use crate::syntax::variable::TypeName;

impl Checker<'_> {
    pub(in crate::check) fn type_named(&self, written: Option<&TypeName>) -> Parsed<Type> {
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
        let kind = || self.known.kinds.resolve(name).map(|kind| Type::Actor(Some(kind)));
        let words = TYPES.iter().map(|it| it.0).chain(["digits"]).chain(self.known.kinds.texts());
        own.or_else(kind).ok_or_else(|| name.unknown("type", words))
    }
}

impl Scope<'_, '_> {
    /// A need that is not met could be any actor.
    pub(in crate::check) fn type_named(&self, written: Option<&TypeName>) -> Parsed<Type> {
        match written {
            Some(TypeName::Named(name)) if let Some(need) = self.need_called(name) => {
                Ok(Type::Actor(need.kind))
            }
            Some(TypeName::Named(name)) if let Some(kind) = self.kind_argument(name) => {
                Ok(Type::Actor(Some(kind)))
            }
            _ => self.checker.type_named(written),
        }
    }
}
