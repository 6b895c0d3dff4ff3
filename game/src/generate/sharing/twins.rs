//! Finding the parts that are the same but for the names in them.
//!
//! Two parts are twins if they have the same shape, and the parts that they refer to are twins too.
//! States refer to each other in circles, so all of one shape are first taken for twins, and then
//! told apart until no more can be.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use zxkit_source::Span;

use crate::generate::Owner;
use crate::generate::code::{Code, Label, Line};
use crate::generate::parts::Part;
use crate::model::Game;

/// A variable that has a value only while one routine runs, or is being called.
#[derive(Clone, Copy)]
pub struct Temporary {
    /// The index of that routine's part.
    pub part: usize,
    /// Which of the part's it is, and its size.
    pub place: (usize, usize),
}

/// By their labels.
pub fn temporaries(game: &Game, parts: &[Part]) -> HashMap<String, Temporary> {
    let mut users: HashMap<&str, BTreeSet<usize>> = HashMap::new();
    let mut definers = HashMap::new();
    for (index, part) in parts.iter().enumerate() {
        part.code
            .labels_used()
            .for_each(|it| _ = users.entry(it.name()).or_default().insert(index));
        definers.extend(part.code.global_labels().map(|label| (label.name(), index)));
    }
    // A parameter is its procedure's, whoever else uses it.
    for procedure in &game.procedures {
        let part = BTreeSet::from_iter(definers.get(procedure.label.as_str()).copied());
        users.extend(procedure.passed.iter().map(|it| (it.location.label(), part.clone())));
    }
    let (mut found, mut counts) = (HashMap::new(), vec![0; parts.len()]);
    for global in game.globals.iter().filter(|it| it.is_temporary) {
        let users = users.get(global.label.as_str()).filter(|it| it.len() == 1);
        if let Some(&part) = users.and_then(BTreeSet::first) {
            let place = (counts[part], global.initial.len());
            found.insert(global.label.clone(), Temporary { part, place });
            counts[part] += 1;
        }
    }
    found
}

/// Each set of two or more twins, as indexes of `parts` in order. `stand_ins` has the labels that
/// are to be read as something else.
pub fn find(
    game: &Game,
    parts: &[Part],
    temporaries: &HashMap<String, Temporary>,
    stand_ins: &HashMap<&str, String>,
) -> Vec<Vec<usize>> {
    let meanings = meanings(game, parts, temporaries);
    let (mut shapes, mut references) = (Vec::new(), Vec::new());
    for (index, part) in parts.iter().enumerate() {
        let mut referred = Vec::new();
        shapes.push(match part.kinds.first() {
            Some(&kind) if game.relatives(kind).next().is_some() => {
                let lines = shape(game, &part.code, |label| {
                    let label = stand_ins.get(label).map_or(label, String::as_str);
                    let meaning = meanings.get(label);
                    referred.extend(meaning.and_then(|it| it.part));
                    Some(meaning.map_or(label, |it| &it.name).to_owned())
                });
                Ok((game.first_ancestor(kind), part.is_movable, lines))
            }
            _ => Err(index),
        });
        references.push(referred);
    }
    let mut classes = numbered(shapes);
    loop {
        let finer = numbered(references.iter().zip(&classes).map(|(referred, class)| {
            (class, referred.iter().map(|&it| classes[it]).collect::<Vec<_>>())
        }));
        if finer == classes {
            break;
        }
        classes = finer;
    }
    let mut sets: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    (0..).zip(classes).for_each(|(index, class)| sets.entry(class).or_default().push(index));
    sets.into_values().filter(|it| it.len() > 1).collect()
}

/// What a label stands for, in terms that are the same for each kind.
struct Meaning {
    name: String,
    /// The index of the part that it is in, or belongs to.
    part: Option<usize>,
}

fn meanings<'a>(
    game: &'a Game,
    parts: &'a [Part],
    temporaries: &'a HashMap<String, Temporary>,
) -> HashMap<&'a str, Meaning> {
    let mut meanings = variable_meanings(game);
    let mut add = |label: &'a str, name, part| _ = meanings.insert(label, Meaning { name, part });
    for (index, part) in parts.iter().enumerate().filter(|(_, it)| !it.kinds.is_empty()) {
        for (place, label) in part.code.global_labels().enumerate() {
            // The profiler names a routine by its first word.
            let family = label.name().split('.').next().unwrap_or_default();
            add(label.name(), format!("{family} {place}"), Some(index));
        }
    }
    for (label, Temporary { part, place }) in temporaries {
        add(label, format!("temporary {place:?}"), Some(*part));
    }
    meanings
}

fn variable_meanings(game: &Game) -> HashMap<&str, Meaning> {
    let mut meanings = HashMap::new();
    let mut add = |label, name| _ = meanings.insert(label, Meaning { name, part: None });
    for kind in &game.kinds {
        let mut offset = 0;
        for (slot, initial) in &kind.variables {
            add(slot.location.label(), format!("offset {offset}"));
            offset += initial.len();
        }
    }
    for global in &game.globals {
        global.same_as.iter().for_each(|first| add(global.label.as_str(), first.clone()));
    }
    meanings
}

/// Gives the pieces of one routine shapes, which are equal if either can stand for the other.
pub struct PieceShaper<'g> {
    game: &'g Game,
    variables: HashMap<&'g str, Meaning>,
    temporaries: HashMap<&'g str, usize>,
}

impl<'g> PieceShaper<'g> {
    pub fn new(game: &'g Game) -> Self {
        let temporaries = game.globals.iter().filter(|it| it.is_temporary);
        let mut temporaries: HashMap<_, _> =
            temporaries.map(|it| (it.label.as_str(), it.initial.len())).collect();
        for passed in game.procedures.iter().flat_map(|it| &it.passed) {
            temporaries.remove(passed.location.label());
        }
        Self { game, variables: variable_meanings(game), temporaries }
    }

    pub fn shape(&self, piece: &Code) -> Vec<Line> {
        let (defined, mut private) = (piece.labels(), HashMap::new());
        shape(self.game, piece, |label| {
            let bytes = self.temporaries.get(label);
            if bytes.is_some() || defined.iter().any(|it| it.name() == label) {
                let next = private.len();
                let number = private.entry(label.to_owned()).or_insert(next);
                return Some(format!("private {number} {bytes:?}"));
            }
            let routine = self.game.shared_routines.get(label).map(|it| &it.original);
            routine.or(self.variables.get(label).map(|it| &it.name)).cloned()
        })
    }
}

/// The lines that matter, with the name that `rename` gives in place of any label.
fn shape(game: &Game, code: &Code, mut rename: impl FnMut(&str) -> Option<String>) -> Vec<Line> {
    let mut rename = |it: &Label| Label::Global(rename(it.name()).unwrap_or(it.to_string()));
    let lines = code.lines().iter().filter_map(|line| match line {
        Line::Remark(_) => None,
        // Lines and states must match, or a profile would charge the wrong ones.
        Line::Owner(owner) => {
            let line = owner.line.filter(|&line| !is_a_declaration(game, line));
            Some(Line::Owner(Owner { kind: None, line, ..*owner }))
        }
        _ => Some(line.renamed(&mut rename)),
    });
    lines.collect()
}

pub fn is_a_declaration(game: &Game, line: Span) -> bool {
    game.kinds.iter().any(|kind| kind.span == line)
}

/// Numbers things so that equal ones have the same number, in the order of their first appearance.
fn numbered<T: Eq + Hash>(things: impl IntoIterator<Item = T>) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let number = |thing| {
        let next = numbers.len();
        *numbers.entry(thing).or_insert(next)
    };
    things.into_iter().map(number).collect()
}
