//! The labels that come from the author's names. Each starts with a word that no routine of the
//! runtime has as its name, so no name that an author picks can collide with one.

use crate::model::{Kind, Path, Room, Sound, Tune};

/// Where the first turn in a state starts.
pub fn state(kind: &Kind, state: usize) -> String {
    format!("actor.{}.{}_{}", kind.name, kind.states[state].name, state + 1)
}

pub fn kind(kind: &Kind) -> String {
    format!("kind.{}", kind.name)
}

/// A kind's first record. Those of the kinds that are built on it follow its own.
pub fn pool(kind: &Kind) -> String {
    format!("pool.{}", kind.name)
}

/// How far apart its records are.
pub fn stride(kind: &Kind) -> String {
    format!("size.{}", kind.name)
}

pub fn record(kind: &Kind, index: usize) -> String {
    match index {
        0 => pool(kind),
        _ => format!("{}+{index}*{}", pool(kind), stride(kind)),
    }
}

pub fn look(kind: &Kind, look: usize) -> String {
    format!("look.{}.{}", kind.name, kind.looks[look].name)
}

pub fn path(path: &Path) -> String {
    format!("template.{}", path.name)
}

pub fn sound(sound: &Sound) -> String {
    format!("sound.{}", sound.name)
}

pub fn tune(tune: &Tune) -> String {
    format!("tune.{}", tune.name)
}

pub fn room(room: &Room) -> String {
    format!("room.{}", room.name)
}
