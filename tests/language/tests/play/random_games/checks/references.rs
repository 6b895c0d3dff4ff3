//! No reference means another actor than it did.
//!
//! A reference is the address of a record, so none may be left when that record is used again.
//! Those in registers, on the stack and in locals are out of sight, so the scripts test them.

use zxkit_game::labels;

use super::{Verdict, require};
use crate::random_games::machine::{Machine, Record};

/// The grammar's variables that hold actors.
const GLOBALS: [&str; 6] = ["who", "foe", "foes", "shot", "shooter", "near"];
const OWN: [&str; 8] = [
    "A.mate",
    "B.mate",
    "Nest.egg",
    "Extra.target",
    "Bat.buddy",
    "Eel.buddy",
    "Owl.buddy",
    "Lamp.seen",
];

struct Reference {
    name: String,
    address: u16,
    /// The record that it is in.
    owner: Option<u16>,
}

pub struct References(Vec<Reference>);

impl References {
    pub fn new(machine: &Machine) -> Self {
        let (inspector, mut all) = (machine.build.inspector(), Vec::new());
        let owner =
            |at| machine.records.iter().filter(|it| it.address <= at).max_by_key(|it| it.address);
        for name in GLOBALS.into_iter().chain(OWN) {
            for address in inspector
                .present_bytes_of(name, |at| machine.spectrum.peek(at))
                .into_iter()
                .step_by(2)
            {
                let owner = owner(address).filter(|_| OWN.contains(&name)).map(|it| it.address);
                all.push(Reference { name: name.to_owned(), address, owner });
            }
        }
        let firer = |it: &Record| Reference {
            name: format!("{}.firer", it.name),
            address: it.address + machine.symbol(labels::FIRER),
            owner: Some(it.address),
        };
        all.extend(machine.records.iter().filter(|it| it.is_bullet).map(firer));
        Self(all)
    }

    /// Those that a script can read. A removed actor's can be, through a reference to it.
    fn in_reach(&self, machine: &Machine, newcomer: u16) -> Vec<&Reference> {
        let peek = |it: &Reference| machine.spectrum.peek_word(it.address);
        let (mut found, mut hidden): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|it| it.owner.is_none_or(|at| machine.spectrum.peek(at) != 0));
        let mut done = 0;
        while let Some(target) = found.get(done).map(|it| peek(it)) {
            found
                .extend(hidden.extract_if(.., |it| it.owner == Some(target) && target != newcomer));
            done += 1;
        }
        found
    }

    /// How many mean a record now.
    pub fn to(&self, machine: &Machine, record: u16) -> usize {
        self.0.iter().filter(|it| machine.spectrum.peek_word(it.address) == record).count()
    }

    /// When pools move, no reference may be left pointing into the middle of another's record.
    pub fn check_targets(&self, machine: &Machine) -> Verdict {
        self.in_reach(machine, 0).into_iter().try_for_each(|it| {
            let target = machine.spectrum.peek_word(it.address);
            let is_record =
                target == 0 || machine.record_at(target).is_some() || machine.is_script(target);
            require(is_record, || format!("`{}` has ${target:04X}, which is no record", it.name))
        })
    }

    /// Call it just before a record is filled in for a new actor.
    pub fn check_birth(&self, machine: &Machine, record: u16) -> Verdict {
        let is_stale = |it: &&Reference| machine.spectrum.peek_word(it.address) == record;
        match self
            .in_reach(machine, record)
            .into_iter()
            .find(is_stale)
            .zip(machine.record_at(record))
        {
            Some((stale, new)) => {
                let owner = stale.owner.and_then(|it| machine.record_at(it));
                let removed =
                    owner.filter(|it| !machine.is_alive(it)).map_or("", |_| "a removed actor's ");
                Err(format!("{removed}`{}` has come to mean the new `{}`", stale.name, new.name))
            }
            None => Ok(()),
        }
    }
}

pub fn check_scripts(machine: &Machine) -> Verdict {
    let number = machine.byte("var.mistaken");
    require(number == 0, || format!("a script took one actor for another: `mistaken = {number}`"))
}
