//! One part of a program, as assembly text.

use std::collections::BTreeSet;

use crate::generate::Owner;
use crate::generate::code::{Code, Label};
use crate::generate::parts::{Group, Part};
use crate::model::{Game, KindId};
use crate::runtime::{Name, Symbol};

pub struct PartText {
    pub group: Group,
    pub name: String,
    pub is_movable: bool,
    /// It has no instructions, and so could be in contended memory at some cost in time.
    pub is_data: bool,
    /// It goes in a bank, and this is to be its far address.
    pub far_label: Option<Label>,
    /// The index of the one that it is in.
    pub overlay: Option<usize>,
    /// The size of all but the macros' calls, which a movable part has none of.
    pub known_bytes: usize,
    pub text: String,
    pub labels: Vec<Label>,
    /// The generator's labels that it names.
    pub labels_used: BTreeSet<Label>,
    pub needs: BTreeSet<Name>,
    /// By where their code starts in the text.
    pub owners: Vec<(usize, Owner)>,
    /// The author wrote it.
    pub is_foreign: bool,
    pub only_for: Option<Symbol>,
    /// Those whose scripts it was written for.
    pub kinds: Vec<KindId>,
}

impl PartText {
    pub fn new(part: Part, optimises: bool) -> Self {
        let Part { group, name, code, is_movable, far_label, only_for, kinds } = part;
        let code = if optimises { code.improved() } else { code };
        assert!(!is_movable || code.has_known_size(), "`{name}` is placed without being measured");
        let labels_used = code.labels_used().filter(|it| matches!(it, Label::Global(_)));
        let (text, owners) = code.text_and_owners();
        Self {
            group,
            name,
            is_movable,
            is_data: code.is_data(),
            far_label,
            overlay: None,
            known_bytes: code.known_bytes(),
            text,
            labels: code.labels(),
            labels_used: labels_used.cloned().collect(),
            needs: code.needs(),
            owners,
            is_foreign: false,
            only_for,
            kinds,
        }
    }

    /// All the assembly that an author has written.
    pub fn foreign(text: String) -> Self {
        let empty = Part::new(Group::Scripts, "assembly", Code::default());
        Self { text, is_foreign: true, is_data: false, ..Self::new(empty, false) }
    }

    /// The full name of each of its labels, and of each constant that marks a place in it.
    pub fn places(&self) -> impl Iterator<Item = String> {
        let labels = self.labels.iter().scan("", |routine, label| {
            if label.is_local() {
                return Some(format!("{routine}{label}"));
            }
            *routine = label.name();
            Some(label.to_string())
        });
        let marks = self.text.lines().filter_map(|line| line.strip_suffix(" equ $"));
        labels.chain(marks.map(str::to_owned))
    }

    /// Does the author's assembly have one of its labels?
    pub fn is_named_by_assembly(&self, game: &Game) -> bool {
        self.labels.iter().any(|it| !it.is_local() && game.in_assembly.has(it.name()))
    }

    /// Does it have to be in fast memory all the time?
    pub fn is_resident_code(&self) -> bool {
        !self.is_movable && self.overlay.is_none()
    }
}
