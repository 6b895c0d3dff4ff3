//! The pools, the turns and the order of drawing have who they should, and no more.

use std::collections::BTreeSet;

use zxkit_game::labels;

use super::{Verdict, require};
use crate::random_games::machine::{Machine, Record};

/// Each kind that gives an `at most`, from the game's text.
pub fn limits(text: &str) -> Vec<(&str, usize)> {
    let (mut kind, mut limits) = ("", Vec::new());
    for line in text.lines() {
        if let Some(rest) = line.strip_prefix("actor ").or(line.strip_prefix("bullet ")) {
            kind = rest.split(' ').next().unwrap();
        } else if let Some(most) = line.trim().strip_prefix("at most ") {
            limits.retain(|&(other, _)| other != kind);
            limits.push((kind, most.parse().unwrap()));
        }
    }
    limits
}

pub fn check_pools(machine: &Machine, limits: &[(&str, usize)]) -> Verdict {
    limits.iter().try_for_each(|&(kind, most)| {
        let alive = machine.live_records().filter(|it| it.slot.kind == kind).count();
        require(alive <= most, || format!("{alive} of `{kind}` are alive, of at most {most}"))
    })
}

pub fn check_turns(machine: &Machine) -> Verdict {
    let (spectrum, next) = (&machine.spectrum, machine.symbol(labels::NEXT));
    let (mut listed, mut last) = (BTreeSet::new(), machine.symbol(labels::first_actor) - next);
    // The game's and the rooms' scripts take turns too.
    let mut scripts = 0;
    while let record @ 0x100.. = spectrum.peek_word(last + next) {
        require(listed.insert(record), || "the turns go round in a circle".to_owned())?;
        let is_actor = machine.record_at(record).is_some_and(|it| !it.is_bullet);
        scripts += usize::from(!is_actor);
        let belongs =
            (is_actor || scripts <= 2 && machine.is_script(record)) && spectrum.peek(record) != 0;
        require(belongs, || format!("the turns have ${record:04X}, which is no live actor"))?;
        last = record;
    }
    require(last == machine.word(labels::last_actor), || {
        "the turns have lost their end".to_owned()
    })?;

    let is_on_a_screen = spectrum.peek(machine.word(labels::room_data)) != 0;
    let rests = |it: &Record| {
        let traits =
            machine.symbol(&format!("kind.{}", it.slot.kind)) + machine.symbol(labels::KIND_TRAITS);
        is_on_a_screen && spectrum.peek(traits) >> machine.symbol(labels::TRAVELS) & 1 != 0
    };
    machine.live_records().try_for_each(|it| {
        let is_right = it.is_bullet || listed.contains(&it.address) || rests(it);
        require(is_right, || format!("`{}` is alive, but has no turn", it.name))
    })
}

pub fn check_draw_order(machine: &Machine) -> Verdict {
    let (start, end) = (machine.symbol(labels::draw_order), machine.word(labels::draw_order_end));
    let room = start..=start + 2 * machine.symbol(labels::MOST_SPRITES);
    require(room.contains(&end), || "the order of drawing has outgrown its room".to_owned())?;
    let mut listed = BTreeSet::new();
    (start..end).step_by(2).try_for_each(|entry| {
        let record = machine.spectrum.peek_word(entry).wrapping_sub(machine.symbol(labels::Y));
        let is_alive = machine.record_at(record).is_some_and(|it| machine.is_alive(it));
        require(is_alive && listed.insert(record), || {
            format!(
                "the order of drawing has ${record:04X}, which is no live actor or is there twice"
            )
        })
    })
}
