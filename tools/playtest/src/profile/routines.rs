//! Divides the code that ran into routines.

use std::collections::{BTreeMap, HashMap, HashSet};

use zxkit_formats::screen;
use zxkit_game::inspect::Scripts;

use super::step::{Effect, Step};

/// Code that is further than this from the last that ran is taken to be another routine.
const WIDEST_GAP: u16 = 256;

/// What a first run shows of a program.
pub struct Survey {
    has_run: Vec<bool>,
    entries: HashSet<u16>,
}

pub struct Routines {
    names: Vec<String>,
    /// For each address that ran, an index into `names`.
    indexes: Vec<usize>,
}

impl Survey {
    pub fn new() -> Self {
        Self { has_run: vec![false; 0x1_0000], entries: HashSet::new() }
    }

    pub fn note(&mut self, step: &Step) {
        self.has_run[usize::from(step.pc)] = true;
        self.entries.extend(step.interrupted.map(|_| step.pc));
        self.entries.extend((step.effect == Effect::Call).then_some(step.after[0]));
    }

    /// A routine starts at each label that ran and is not local. Where there are no labels, it
    /// starts at an address that was called.
    pub fn routines(&self, symbols: &[(&str, u16)], game: Option<&Scripts>) -> Routines {
        let labels = self.labels(symbols, game);
        // The label, the first address and the last of each.
        let mut stretches: Vec<(Option<&str>, u16, u16)> = Vec::new();
        for address in (0..=u16::MAX).filter(|&it| self.has_run[usize::from(it)]) {
            let label = labels.get(&address).copied();
            match stretches.last_mut() {
                Some((_, _, last))
                    if label.is_none()
                        && (game.is_some() || !self.entries.contains(&address))
                        && (game.is_some() || address - *last <= WIDEST_GAP)
                        && (address < screen::ADDRESS) == (*last < screen::ADDRESS) =>
                {
                    *last = address;
                }
                _ => stretches.push((label, address, address)),
            }
        }
        let (mut names, mut indexes, mut known) = (Vec::new(), vec![0; 0x1_0000], HashMap::new());
        for (label, first, last) in stretches {
            let place = if first < screen::ADDRESS { "ROM " } else { "" };
            let name = label.map_or(format!("{place}${first:04X}-${last:04X}"), str::to_owned);
            let index = *known.entry(name).or_insert_with_key(|name| {
                names.push(name.clone());
                names.len() - 1
            });
            indexes[first.into()..=last.into()].fill(index);
        }
        Routines { names, indexes }
    }

    /// The name of the routine at each address that has a label.
    fn labels<'s>(
        &self,
        symbols: &[(&'s str, u16)],
        game: Option<&Scripts>,
    ) -> BTreeMap<u16, &'s str> {
        let names: HashSet<_> = symbols.iter().map(|it| it.0).collect();
        let routine = |name: &'s str| match game {
            Some(game) => game.routine(name),
            None => {
                name.rsplit_once('.').map(|it| it.0).filter(|it| names.contains(it)).unwrap_or(name)
            }
        };
        // A small number is more likely a constant than a place in the ROM.
        let is_code = |&&(_, address): &&(&str, u16)| match address < screen::ADDRESS {
            true => game.is_none() && address > 0xFF && self.entries.contains(&address),
            false => self.has_run[usize::from(address)],
        };
        // A label such as `cell@43` belongs to one use of a macro, inside some routine.
        let is_in_a_macro =
            |name: &str| name.rsplit_once('@').is_some_and(|it| it.1.parse::<u32>().is_ok());
        let mut labels: Vec<_> =
            symbols.iter().filter(is_code).filter(|it| !is_in_a_macro(it.0)).collect();
        // Of several at one address the last wins: one that is not local, and not in capitals.
        labels.sort_by_key(|(name, _)| (routine(name) == *name, name.contains(char::is_lowercase)));
        labels.into_iter().map(|&(name, address)| (address, routine(name))).collect()
    }
}

impl Routines {
    pub fn index(&self, address: u16) -> usize {
        self.indexes[usize::from(address)]
    }

    pub fn name(&self, address: u16) -> &str {
        &self.names[self.index(address)]
    }
}
