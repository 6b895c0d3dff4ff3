//! What has to stay out of low memory for the sake of an author's assembly.
//!
//! In a game with banks, `unpack`, `start_tune` and the like take an address below $8000 for a far
//! one. So whatever the assembly could give them is kept above that.

use crate::model::{Game, Global, Life};
use crate::runtime::{self, SymbolKind};

/// No packed data, tune or sound fits in a word.
const MOST_HARMLESS_BYTES: usize = 2;

/// Could an address from the assembly be taken for a far one? Only by a routine of the runtime's.
pub fn may_be_mistaken(game: &Game) -> bool {
    let is_called = |name: &str| {
        game.in_assembly.has(name) || game.assembly_names.iter().any(|it| it.text == name)
    };
    let mut routines = runtime::symbols().iter().filter(|it| it.kind() == SymbolKind::Routine);
    game.settings.has_banks() && routines.any(|it| is_called(it.name()))
}

fn must_be_high(game: &Game, label: &str, bytes: usize) -> bool {
    bytes > MOST_HARMLESS_BYTES && game.in_assembly.has(label) && may_be_mistaken(game)
}

/// Is it kept apart from the game's other variables, which can then still go in low memory?
pub fn is_kept_high(game: &Game, global: &Global) -> bool {
    global.life == Life::Game && must_be_high(game, &global.label, global.initial.len())
}

/// An actor's variable cannot be kept apart from the records.
pub fn has_high_records(game: &Game) -> bool {
    let mut variables = game.kinds.iter().flat_map(|kind| &kind.variables);
    variables.any(|(slot, initial)| must_be_high(game, slot.location.label(), initial.len()))
}
