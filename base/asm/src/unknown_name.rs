//! The error of parsing a name.

use std::fmt;

/// A text does not name a dialect, mnemonic, register or condition, whichever it was parsed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownName;

impl UnknownName {
    pub(crate) fn new(_name: &str) -> Self {
        Self
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the assembler has no such name")
    }
}

impl std::error::Error for UnknownName {}
