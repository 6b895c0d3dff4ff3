//! The procedures, phrases and labels that a script can name, and which of them a name means.

use zxkit_source::{Name, Span};

use super::Program;
use super::assembly::Label;
use super::procedure::Procedure;

/// Those of the game as a whole, or of the library.
#[derive(Default)]
pub struct Callables {
    /// Each that is called by its name, with the phrases that give a value.
    pub procedures: Vec<Procedure>,
    /// Those that are statements or events, in the order of their text.
    pub phrases: Vec<Procedure>,
    pub labels: Vec<Label>,
}

impl Callables {
    pub(super) fn add_phrase(&mut self, phrase: Procedure) {
        if phrase.gives.is_some() { &mut self.procedures } else { &mut self.phrases }.push(phrase);
    }
}

impl Program {
    /// Is this text in one of the library's files of phrases? No name of the game's reaches there.
    pub fn is_library(&self, span: Span) -> bool {
        self.library_files.contains(&span.file())
    }

    /// Those in reach of some text, the game's first.
    fn callables_at(&self, span: Span) -> impl Iterator<Item = &Callables> {
        (!self.is_library(span)).then_some(&self.own).into_iter().chain([&self.library])
    }

    /// Of the library's, only phrases can be used outside their own file.
    pub fn procedures_at(&self, span: Span) -> impl Iterator<Item = &Procedure> {
        self.callables_at(span).flat_map(|it| &it.procedures).filter(move |it| {
            let is_public = !it.is_private && (it.is_phrase || !self.is_library(it.name.span));
            is_public || it.name.span.file() == span.file()
        })
    }

    pub fn phrases_at(&self, span: Span) -> impl Iterator<Item = &Procedure> {
        let all = self.callables_at(span).flat_map(|it| &it.phrases);
        all.filter(move |it| !it.is_private || it.name.span.file() == span.file())
    }

    /// Of the library's, only those in a group can be used outside their own file.
    pub fn labels_at(&self, span: Span) -> impl Iterator<Item = &Label> {
        self.callables_at(span).flat_map(|it| &it.labels).filter(move |it| {
            it.group.is_some()
                || !self.is_library(it.name.span)
                || it.name.span.file() == span.file()
        })
    }

    /// The label with this name that is in no group.
    pub fn label_called(&self, name: &Name) -> Option<&Label> {
        self.labels_at(name.span).find(|it| it.group.is_none() && it.name.is(&name.text))
    }

    /// The one whose name is declared here. There is none if its body has a mistake.
    pub fn phrase_at(&self, declaration: Span) -> Option<&Procedure> {
        let mut all = self.own.phrases.iter().chain(&self.library.phrases);
        all.find(|it| it.name.span == declaration)
    }
}
