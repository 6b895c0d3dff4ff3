//! The labels that come from the author's names. Each starts with a word that no routine of the
//! runtime has as its name, so no name that an author picks can collide with one.

use zxkit_patterns::Orientation;

use super::code::{Label, Number, Operator};
use crate::model::{Flight, Frame, Game, Kind, KindId, Path, Procedure, Room, Sound, Tune};

/// Where the first turn in a state starts.
pub fn state(kind: &Kind, state: usize) -> Label {
    label!("actor.{}.{}_{}", kind.name, kind.states[state].name, state + 1)
}

/// A kind's `on hit`, by its index among them.
pub fn on_hit(kind: &Kind, index: usize) -> Label {
    label!("hit.{}.{}", kind.name, index + 1)
}

pub fn on_touch(kind: &Kind, index: usize) -> Label {
    label!("touch.{}.{}", kind.name, index + 1)
}

/// One tick of all the bullets of a kind.
pub fn fly(kind: &Kind) -> Label {
    label!("fly.{}", kind.name)
}

pub fn kind(kind: &Kind) -> Label {
    label!("kind.{}", kind.name)
}

/// The table that says where a kind's shared pool ends: that of the next in its plot.
pub fn kind_after(game: &Game, id: KindId) -> Label {
    match game.sharers_after(id).first() {
        Some(&next) => kind(&game.kinds[next]),
        None => label!("end_of_pools.{}", game.kinds[id].name),
    }
}

/// The shared plot that starts with this kind.
pub fn plot(first: &Kind) -> Label {
    label!("plot.{}", first.name)
}

pub fn plot_bytes(first: &Kind) -> Label {
    label!("plot_size.{}", first.name)
}

/// A kind's first record. Those of the kinds that are built on it follow its own. A family in which
/// every pool is shared has none.
pub fn pool(kind: &Kind) -> Label {
    Label::Pool(format!("pool.{}", kind.name))
}

/// How far apart its records are.
pub fn stride(kind: &Kind) -> Label {
    label!("size.{}", kind.name)
}

pub fn record(kind: &Kind, index: usize) -> Number {
    match index {
        0 => pool(kind).into(),
        _ => pool(kind) + Operator::Times.of(index, stride(kind)),
    }
}

pub fn look(kind: &Kind, look: usize) -> Label {
    label!("look.{}.{}", kind.name, kind.looks[look].name)
}

pub fn frame(frame: &Frame) -> Label {
    Label::Global(frame.label.clone())
}

pub fn procedure(procedure: &Procedure) -> Label {
    Label::Global(procedure.label.clone())
}

pub fn path(path: &Path) -> Label {
    label!("template.{}", path.name)
}

pub fn sound(sound: &Sound) -> Label {
    label!("sound.{}", sound.name)
}

pub fn tune(tune: &Tune) -> Label {
    label!("tune.{}", tune.name)
}

pub fn room(room: &Room) -> Label {
    label!("room.{}", room.name)
}

/// Marks where a state carries on in each turn of a template's steps before `end`. The inspector
/// reads it back. `serial` tells apart the places that are otherwise alike.
pub fn leg(Flight { path, orientation }: Flight, end: usize, state: usize, serial: usize) -> Label {
    let image = Orientation::ALL.iter().take_while(|&&it| it != orientation).count();
    label!("playing.{path}_{image}_{end}_{state}_{serial}")
}

/// The flight, the end and the state of a [`leg`].
pub fn read_leg(label: &str) -> Option<(Flight, usize, usize)> {
    let mut numbers = label.strip_prefix("playing.")?.split('_').map(|it| it.parse().ok());
    let [path, image, end, state]: [Option<usize>; 4] = std::array::from_fn(|_| numbers.next()?);
    Some((Flight { path: path?, orientation: *Orientation::ALL.get(image?)? }, end?, state?))
}
