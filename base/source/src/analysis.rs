//! What an editor needs to know of a text, with or without mistakes in it.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Diagnostic, Name, Span};

/// The mistakes, the definitions and the references in a file and in those that it uses.
#[derive(Debug, Default)]
pub struct Analysis {
    diagnostics: Vec<Diagnostic>,
    definitions: BTreeMap<Span, Definition>,
    references: BTreeSet<Reference>,
}

/// A thing that has a name. The span of that name identifies it.
#[derive(Clone, Debug)]
pub struct Definition {
    /// Where it is declared, and how it is spelt there.
    pub name: Name,
    /// What sort of thing it is.
    pub sort: Sort,
    /// Its statement, with any block. For a parameter or a local variable, only its name.
    pub extent: Span,
    /// The span of the name of the nearest definition that it is inside.
    pub parent: Option<Span>,
}

/// The sorts of thing that games and templates can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A game's heading, which is named by its title.
    Game,
    /// A kind of actor.
    Actor,
    /// A kind of bullet.
    Bullet,
    /// Of an actor, a room or the game.
    State,
    /// One of a `decide`'s choices.
    Goal,
    /// A room or a screen.
    Room,
    /// A Tiled map, which also stands for the rooms that are cut from it.
    World,
    /// A tile, or a name for some of a world's.
    Tile,
    /// One of an actor's looks.
    Sprite,
    /// A sound effect.
    Sound,
    /// A piece of music.
    Tune,
    /// A movement template.
    Template,
    /// A constant, or a table of them.
    Constant,
    /// A variable of the game's, an actor's, a room's or a state's.
    Variable,
    /// A variable of a block, or a loop's counter.
    Local,
    /// A procedure's parameter, or a kind that an actor `needs`.
    Parameter,
    /// With or without a result.
    Procedure,
    /// It is named by its first word.
    Phrase,
    /// It is named by a text.
    Test,
}

/// A use of a name, and what it means. One use can mean several things, as a script is checked for
/// each kind that runs it. A definition that overrides another is also a reference to that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    /// The name, where it is used.
    pub span: Span,
    /// The span of the definition's name.
    pub definition: Span,
}

impl Analysis {
    /// The errors of the first stage that had any, or else the warnings of all.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether the text would fail to build.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// In the order of the files and their text, so each comes after the one that it is inside.
    pub fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.values()
    }

    /// The one whose name is at `span`. Each parent, and each reference's definition, is one.
    pub fn definition(&self, span: Span) -> Option<&Definition> {
        self.definitions.get(&span)
    }

    /// In the order of the files and their text.
    pub fn references(&self) -> impl Iterator<Item = Reference> {
        self.references.iter().copied()
    }

    /// Adds all that one stage found wrong. After a stage with errors the later ones see only
    /// part of the text, so what they report may be false, and is dropped.
    pub fn report(&mut self, diagnostics: Vec<Diagnostic>) {
        if !self.has_errors() {
            self.diagnostics.extend(diagnostics);
        }
        if self.has_errors() {
            self.diagnostics.retain(Diagnostic::is_error);
        }
    }

    /// Adds a reference, unless it is known already, or is to itself or to no definition.
    pub fn refer(&mut self, reference: Reference) {
        if reference.span != reference.definition && self.definition(reference.definition).is_some()
        {
            self.references.insert(reference);
        }
    }

    /// What was `made` from the text and the warnings, or else the errors.
    pub fn into_result<T>(self, made: T) -> Result<(T, Vec<Diagnostic>), Vec<Diagnostic>> {
        if self.has_errors() { Err(self.diagnostics) } else { Ok((made, self.diagnostics)) }
    }

    pub(crate) fn define(&mut self, definitions: Vec<Definition>) {
        self.definitions.extend(definitions.into_iter().map(|it| (it.name.span, it)));
    }
}
