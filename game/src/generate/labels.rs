//! The labels that come from the author's names. Each starts with a word that no routine of the
//! runtime has as its name, so no name that an author picks can collide with one.

use zxkit_patterns::Orientation;

use crate::model::{Flight, Kind, Path, Room, Sound, Tune};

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

/// Marks where a state carries on in each turn of a template's steps before `end`. The inspector
/// reads it back. `serial` tells apart the places that are otherwise alike.
pub fn leg(
    Flight { path, orientation }: Flight,
    end: usize,
    state: usize,
    serial: usize,
) -> String {
    let image = Orientation::ALL.iter().take_while(|&&it| it != orientation).count();
    format!("playing.{path}_{image}_{end}_{state}_{serial}")
}

/// The flight, the end and the state of a [`leg`].
pub fn read_leg(label: &str) -> Option<(Flight, usize, usize)> {
    let mut numbers = label.strip_prefix("playing.")?.split('_').map(|it| it.parse().ok());
    let [path, image, end, state]: [Option<usize>; 4] = std::array::from_fn(|_| numbers.next()?);
    Some((Flight { path: path?, orientation: *Orientation::ALL.get(image?)? }, end?, state?))
}
