//! Which bank of a 128K each instruction and each label is in.
//!
//! Only a quarter of memory that the source pages has banks. Elsewhere, and under `disp`, the
//! source does not say what will be paged in.

use std::collections::BTreeMap;

use zxkit_formats::Address;

use super::expression::Term;
use super::program::{Item, ItemKind, Program};

/// Fills in [`Item::bank`].
pub fn place_items(items: &mut [Item]) {
    let mut banks = [None; 4];
    for item in items.iter() {
        if let ItemKind::Page { slot, .. } = item.kind {
            banks[usize::from(slot)] = Address::FIRST_BANKS[usize::from(slot)];
        }
    }
    for item in items {
        if let ItemKind::Page { slot, page } = item.kind {
            banks[usize::from(slot)] = Some(page);
        } else if let Ok(address) = u16::try_from(item.address) {
            item.bank = banks[Address::from(address).quarter()];
        }
    }
}

/// The symbols that have a bank. A constant such as `table+2` or `$-1` has that of the place that
/// it is counted from, if it is in the same quarter.
pub fn of_symbols(program: &Program, values: &BTreeMap<String, i32>) -> BTreeMap<String, Address> {
    let (symbols, mut banked) = (&program.symbols, BTreeMap::new());
    for item in program.items.iter().filter(|item| item.place().bank().is_some()) {
        if let ItemKind::Label(id) = item.kind {
            banked.insert(symbols.name(id).to_owned(), item.place());
        }
    }
    if !program.is_128k {
        return banked;
    }
    for item in &program.items {
        let ItemKind::Equate(id) = item.kind else { continue };
        let name = symbols.name(id);
        let Some(value) = values.get(name).and_then(|&it| u16::try_from(it).ok()) else { continue };
        let counted_from = |term: &Term| match *term {
            Term::Here(_) => Some(item.place()),
            Term::Symbol(id) => banked.get(symbols.name(symbols.resolve(id))).copied(),
            _ => None,
        };
        let in_bank = |term: &Term| {
            Some(counted_from(term)?.moved_to(value)).filter(|it| it.bank().is_some())
        };
        if let Some(address) = symbols.definition(id).and_then(|it| it.find_term(&in_bank)) {
            banked.insert(name.to_owned(), address);
        }
    }
    banked
}
