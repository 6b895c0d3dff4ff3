//! The names that authors give to things, and the errors about them.

use crate::{Diagnostic, Span};

/// A name as the author spelt it.
#[derive(Clone, Debug)]
pub struct Name {
    /// In the author's own letter case, for messages.
    pub text: String,
    /// Where a message about it points.
    pub span: Span,
}

impl Name {
    /// The form in which names are compared: letter case does not matter.
    pub fn key(&self) -> String {
        self.text.to_ascii_lowercase()
    }

    /// Whether it is `text`, in any letter case.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// The error for a name that is no `kind` of thing in `known`.
    pub fn unknown<'a>(&self, kind: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        Diagnostic::error(format!("no {kind} is called `{}`", self.text))
            .at(self.span)
            .suggest(&self.text, known)
    }

    /// The error for a name that `first` already gave to a `kind` of thing.
    pub fn taken(&self, kind: &str, first: Span) -> Diagnostic {
        Diagnostic::error(format!("there are two {kind}s called `{}`", self.text))
            .at(self.span)
            .hint("give this one another name")
            .related(first, "the first")
    }
}
