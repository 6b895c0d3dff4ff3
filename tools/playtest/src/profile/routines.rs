//! Divides the code that ran into routines.

use foldhash::{HashMap, HashSet};
use zxkit_formats::{Address, screen};
use zxkit_game::inspect::Scripts;

use super::step::{Effect, Step};

/// Code that is further than this from the last that ran is taken to be another routine.
const WIDEST_GAP: u16 = 256;

/// What a first run shows of a program. Each address has the bank that it ran in.
#[derive(Default)]
pub struct Coverage {
    has_run: HashSet<Address>,
    /// Those that were called, or that an interrupt went to.
    entries: HashSet<Address>,
}

#[derive(Default)]
pub struct Routines {
    names: Vec<String>,
    /// For each address that ran, an index into `names`.
    indexes: HashMap<Address, usize>,
}

impl Coverage {
    pub fn note(&mut self, step: &Step) {
        self.has_run.insert(step.pc);
        self.entries.extend(step.interrupted.map(|_| step.pc));
        self.entries.extend((step.effect == Effect::Call).then_some(step.next));
    }

    /// A routine starts at each label that ran and is not local. Where there are no labels, it
    /// starts at an address that was called.
    pub fn routines(&self, symbols: &[(&str, Address)], game: Option<&Scripts>) -> Routines {
        let labels = self.labels(symbols, game);
        let mut addresses = Vec::from_iter(self.has_run.iter().copied());
        addresses.sort_unstable_by_key(|it| (it.other_bank(), it.value));
        let goes_on = |last: &Address, next: &Address| {
            !labels.contains_key(next)
                && (game.is_some() || !self.entries.contains(next))
                && next.other_bank() == last.other_bank()
                && (game.is_some() || next.value - last.value <= WIDEST_GAP)
                && is_in_rom(*next) == is_in_rom(*last)
        };
        let (mut routines, mut known) = (Routines::default(), HashMap::default());
        for stretch in addresses.chunk_by(goes_on) {
            let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
            let name = labels.get(&first).cloned().unwrap_or_else(|| {
                let place = if is_in_rom(first) { "ROM " } else { "" };
                format!("{place}${:04X}-{last}", first.value)
            });
            let index = *known.entry(name).or_insert_with_key(|name| {
                routines.names.push(name.clone());
                routines.names.len() - 1
            });
            routines.indexes.extend(stretch.iter().map(|&address| (address, index)));
        }
        routines
    }

    /// The name of the routine at each address that ran and has a label.
    fn labels<'s>(
        &self,
        symbols: &[(&'s str, Address)],
        game: Option<&Scripts>,
    ) -> HashMap<Address, String> {
        let names: HashSet<_> = symbols.iter().map(|it| it.0).collect();
        let routine = |name: &'s str| match game {
            Some(game) => game.routine(name),
            None => {
                let outer = name.rsplit_once('.').map(|it| it.0).filter(|it| names.contains(it));
                outer.unwrap_or(name).to_owned()
            }
        };
        // A small number is more likely a constant than a place in the ROM.
        let is_code = |place: &Address| match place.value < screen::ADDRESS {
            true => game.is_none() && place.value > 0xFF && self.entries.contains(place),
            false => self.has_run.contains(place),
        };
        // A label such as `cell@43` belongs to one use of a macro, inside some routine.
        let is_in_a_macro =
            |name: &str| name.rsplit_once('@').is_some_and(|it| it.1.parse::<u32>().is_ok());
        let mut symbols: Vec<_> = symbols.iter().filter(|it| !is_in_a_macro(it.0)).collect();
        // Of several at one address the last wins: one that has a bank, is not local, and is not in
        // capitals.
        symbols.sort_by_cached_key(|(name, address)| {
            (address.bank().is_some(), routine(name) == *name, name.contains(char::is_lowercase))
        });
        let mut labels = HashMap::default();
        for &(name, address) in symbols {
            let banks = (0..Address::BANKS as u8).map(Some).chain([None]);
            let places = banks.map(|bank| Address::new(address.value, bank));
            for place in places.filter(|it| it.matches(address)).filter(is_code) {
                // A label with no bank may stand for different code in each.
                let name = match place.other_bank().filter(|_| address.bank().is_none()) {
                    Some(bank) => format!("{} in bank {bank}", routine(name)),
                    None => routine(name),
                };
                labels.insert(place, name);
            }
        }
        labels
    }
}

fn is_in_rom(address: Address) -> bool {
    address.bank().is_none()
}

impl Routines {
    /// An address that was called has not run if an interrupt came first and never returned.
    pub fn index(&self, address: Address) -> usize {
        self.indexes.get(&address).copied().unwrap_or(0)
    }

    pub fn name(&self, address: Address) -> &str {
        &self.names[self.index(address)]
    }
}
