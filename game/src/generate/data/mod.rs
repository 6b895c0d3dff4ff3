//! What a game has besides its scripts and its sprites.

mod changes;
mod edges;
mod fills;
mod keys;
mod kinds;
mod large_tiles;
mod packing;
mod pictures;
mod plots;
mod rooms;
mod sounds;
mod text;
mod tiles;

pub use keys::Wiring;
pub use plots::room_set;
pub use sounds::BEEPER_SAMPLE_T_STATES;

use zxkit_patterns::Table;

use super::parts::Group;
use super::{Generator, labels, plain_addresses, record};
use crate::generate::code::{Label, Number};
use crate::model::{Game, Global, Kind, Life, Operand, Statement, Value};
use crate::runtime::{Symbol, rt};

/// The characters from a space up, in the ROM that is paged in when BASIC starts the game.
const ROM_FONT: Number = Number::Word(0x3D00);
pub use packing::{PackedScenery, Packing, packed_greedily};

/// What the runtime has to know of these tables before it is assembled.
pub fn constants(game: &Game) -> impl Iterator<Item = (Symbol, usize)> {
    let scenery = tiles::constants(game).into_iter().chain(changes::constants(game));
    scenery.chain(edges::constants(game)).chain(text::constants(game))
}

impl Generator<'_> {
    /// All that an author's statements become, and the tables of their kinds.
    pub(super) fn scripts(&mut self) {
        let game = self.game;
        for id in game.kinds_in_play() {
            self.kind_table(id);
            self.states(id);
        }
        self.list_of_kinds();
        self.shared_plots();
        self.stamps();
        self.entry_values();
        self.bullets_and_hits();
        self.list_rosters();
        self.part(Group::Scripts, "the panel", |it| {
            it.code.routine(rt::print_panel, "Prints what has changed on the panel.");
            it.context.is_panel = true;
            it.block(&game.panel.script);
            // It comes after the tick's own pruning, and a procedure in it may remove an actor.
            let reached = game.reach(None, [&game.panel.script]);
            match reached.iter().any(|it| matches!(it.statement, Statement::As { .. })) {
                true => z80!(it.code; Jp rt::prune_lists),
                false => z80!(it.code; Ret),
            }
        });
        self.presses();
        self.called_procedures();
    }

    pub(super) fn whole_game(&mut self, scenery: &PackedScenery) {
        let game = self.game;
        self.scripts();
        self.terrains();
        self.changes();
        self.edges();
        self.large_tiles();
        self.kept_rows();
        self.tiles();
        self.rooms(scenery);
        self.keys();
        self.variables();
        self.font();
        self.fills();
        self.sounds();
        for path in &game.paths {
            self.part(Group::Templates, &path.name, |it| {
                it.code.routine(labels::path(path), &format!("{} steps", path.steps.len()));
                it.code.bytes(Table::new(&path.steps).bytes());
            });
        }
        self.hooks();
    }

    fn presses(&mut self) {
        let game = self.game;
        if !game.presses.is_empty() {
            self.part(Group::Scripts, "keys", |it| {
                it.code
                    .routine(rt::note_presses, "Tells the actors of each key that has gone down.");
                it.statements(&game.presses);
                z80!(it.code; Ret);
            });
        }
    }

    fn variables(&mut self) {
        let game = self.game;
        let given = record::game_variables(game).filter(|it| !record::starts_as_zeros(it));
        let values: Vec<_> = given.flat_map(|it| it.initial.iter().copied()).collect();
        let mut copies = Vec::new();
        if !values.is_empty() {
            copies.push((label!("game.first_values"), Label::from(rt::game_state), &values));
        }
        let is_high = |it: &&Global| plain_addresses::is_kept_high(game, it);
        let high: Vec<_> = game.globals_with(Life::Game).filter(is_high).collect();
        for Global { label, initial, .. } in &high {
            copies.push((label!("first_values.{label}"), Label::Variable(label.clone()), initial));
        }
        for (label, _, values) in &copies {
            let (name, summary) = ("their first values", "They are copied for each new game.");
            self.table_to_copy(Group::Variables, name, label, summary, |code| code.bytes(values));
        }
        self.part(Group::Scripts, "game", |it| {
            it.code.routine(rt::set_up_game, "Finishes what `forget_game` starts.");
            copies.iter().for_each(|(label, to, values)| it.copy_table(label, to, values.len()));
            match game.director {
                Some(id) => z80!(it.code; Ld Hl, labels::kind(&game.kinds[id]); Jp rt::spawn),
                None => z80!(it.code; Ret),
            }
        });
        let lasting =
            game.globals_with(Life::Program).map(|it| (it, "It lasts from game to game."));
        let high = high.into_iter().map(|it| (it, "Assembly needs it above $8000."));
        for (global, summary) in lasting.chain(high) {
            let name = global.label.trim_start_matches("var.");
            self.table(Group::Variables, name, |code| {
                code.routine(Label::Variable(global.label.clone()), summary);
                game.aliases_of(global).for_each(|it| code.label(Label::Variable(it.to_owned())));
                code.bytes(&global.initial);
            });
        }
    }

    fn font(&mut self) {
        match &self.game.settings.font {
            Some(font) => self.table(Group::Pictures, "the font", |code| {
                code.routine(rt::font, "From a space up.");
                code.bytes(font);
            }),
            None => {
                self.part(Group::Pictures, "the font", |it| it.code.constant(rt::font, ROM_FONT))
            }
        }
    }

    /// Links the modules that no code calls, and that run only by their hooks.
    fn hooks(&mut self) {
        let game = self.game;
        let any =
            |test: fn(&Kind) -> bool| game.kinds.iter().any(|kind| kind.pool > 0 && test(kind));
        let everything = game.reach_of_all();
        let draws_numbers = everything
            .iter()
            .flat_map(|it| it.statement.operands())
            .any(|it| matches!(it, Operand::Value(Value::Random(_))));
        let hooks = [
            (rt::stir_on_title, game.settings.title_stirs_seed && draws_numbers),
            (rt::find_unheld_record, any(Kind::has_spares)),
            (rt::clear_referrers, any(|kind| !kind.referrers.is_empty())),
            (rt::reuse_record, game.reuses_records()),
            (rt::paged_bank, game.settings.has_banks()),
            (rt::is_paused, game.settings.pause_key.is_some()),
            (rt::refresh_veil, game.settings.fog.is_some()),
            (rt::ink_to_lay, game.has_ink()),
            (rt::refresh_stamps, any(Kind::is_ever_in_cells)),
            (rt::bring_travellers, game.has_travellers()),
            (rt::true_place, any(Kind::roams)),
            (rt::frames_before_facing, any(Kind::faces)),
            (rt::pixels_meet, (0..game.kinds.len()).any(|id| game.is_hit_by_pixels(id))),
        ];
        hooks.into_iter().for_each(|(routine, is_needed)| self.require(routine, is_needed));
    }
}
