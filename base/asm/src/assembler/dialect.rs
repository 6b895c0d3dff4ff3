//! The two assemblers whose sources are read.

use std::str::FromStr;

use crate::UnknownName;

/// Whose rules to follow where assemblers disagree. It is parsed from its name, in either case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// Operators bind much as in C, and a colon may end a statement.
    #[default]
    Sjasmplus,
    /// Numbers have 16 bits and no sign, and sjasmplus's further directives are ordinary names.
    Pasmo,
}

impl Dialect {
    pub(super) const NAMES: [(&str, Self); 2] =
        [("sjasmplus", Self::Sjasmplus), ("pasmo", Self::Pasmo)];
}

impl FromStr for Dialect {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = Self::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|(_, dialect)| dialect).ok_or(UnknownName)
    }
}
