//! The labels that come from the author's names. Each starts with a word that no routine of the
//! runtime has as its name, so no name that an author picks can collide with one.

use crate::model::{Kind, Path};

pub fn state(kind: &Kind, state: usize) -> String {
    format!("actor.{}.{}", kind.name, kind.states[state].name)
}

pub fn record(kind: &Kind, index: usize) -> String {
    format!("record.{}.{}", kind.name, index + 1)
}

pub fn sprite(kind: &Kind) -> String {
    format!("sprite.{}", kind.name)
}

pub fn path(path: &Path) -> String {
    format!("template.{}", path.name)
}
