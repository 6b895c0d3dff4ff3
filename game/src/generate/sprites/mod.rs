//! Sprites. Each shift of each frame takes the fastest of three forms that there is memory for. Those
//! that only some rooms show can be packed, and made ready on entering those.

mod choice;
mod compiled;
mod costs;
mod crowding;
mod demand;
mod forms;
mod in_cache;
mod margins;
mod on_tape;
mod pace;
mod reach;
mod shapes;
mod sheets;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use zxkit_art::Art;

use super::parts::Group;
use super::{Generator, PackedScenery};
use crate::generate::code::Label;
use crate::model::{Body, Game, Kind, RoomId};
use crate::runtime::{Symbol, rt};
use crate::syntax::sprite::MAX_SPRITE_SIZE;
pub use choice::Budget;
use choice::Choice;
use costs::{Costs, Source};
use demand::Demand;
use forms::UNSHIFTED;
pub use forms::{ForcedSprites, Form};
use pace::Pace;
use sheets::{Keeping, Sheet, SheetId};

/// Of the 48K, whose frame is the shortest.
const FRAME_T_STATES: usize = 69_888;
const LINE_T_STATES: usize = 224;
/// For each sprite: sorting it, planning it and its actor's turn, if that does nothing.
const PLANNING_T_STATES: usize = 850;

/// Every frame that the game can show, and what is known of it before its forms are chosen.
pub struct SpriteFrames<'g> {
    game: &'g Game,
    sheets: Vec<Sheet<'g>>,
    /// Of the sheets that only some rooms show.
    packed: BTreeMap<SheetId, Vec<u8>>,
    /// For each room.
    demands: Vec<BTreeMap<SheetId, Demand>>,
    needs_shift_tables: bool,
    /// For each sheet and [`Source`]. A large game has no use for most.
    costs: Vec<[OnceCell<Costs>; 2]>,
    pace: Pace,
}

impl<'g> SpriteFrames<'g> {
    pub fn new(game: &'g Game, scenery: &PackedScenery) -> Self {
        let sheets = sheets::all(game);
        let packed = sheets.iter().enumerate().filter(|(_, sheet)| !sheet.is_everywhere);
        Self {
            game,
            pace: Pace::of(game),
            packed: packed.map(|(id, sheet)| (id, scenery.get(&sheet.bytes()))).collect(),
            demands: demand::all(game, &sheets),
            needs_shift_tables: game.kinds_in_play().any(|id| game.is_hit_by_pixels(id)),
            costs: sheets.iter().map(|_| Default::default()).collect(),
            sheets,
        }
    }

    fn room(&self, choice: &Choice, room: RoomId) -> RoomSprites {
        let cached = choice.in_rooms[room].keys().map(|&sheet| &self.sheets[sheet]);
        let sprites: f64 = self.demands[room].values().flatten().sum();
        let planning = sprites * PLANNING_T_STATES as f64;
        RoomSprites {
            least_bytes: cached.map(|it| it.unshifted_bytes(self.header_bytes())).sum(),
            sprites: sprites.round() as usize,
            t_states: (self.t_states(choice, room) + planning) as usize,
        }
    }

    fn header_bytes(&self) -> usize {
        costs::HEADER_BYTES + self.pace.time_bytes()
    }

    fn costs(&self, sheet: SheetId, source: Source) -> &Costs {
        self.costs[sheet][source as usize].get_or_init(|| Costs::new(&self.sheets[sheet], source))
    }
}

/// What a choice of forms has come to.
#[derive(Default)]
pub struct SpriteForms {
    /// Whether more memory would be of no use.
    pub is_fastest: bool,
    /// Whether the budget was too small to keep an overloaded tick's sprites whole.
    pub is_unguarded: bool,
    /// Of the budget, but for the routines that the forms need.
    pub spent: usize,
    pub cache_bytes: usize,
    pub constants: Vec<(Symbol, usize)>,
    pub rooms: Vec<RoomSprites>,
}

/// What a room's sprites take.
pub struct RoomSprites {
    /// Of the cache, with no faster forms.
    pub least_bytes: usize,
    /// How many it has when its pools are full.
    pub sprites: usize,
    /// Roughly, to plan, erase and draw those in a tick.
    pub t_states: usize,
}

pub fn constants(game: &Game) -> [(Symbol, usize); 6] {
    let reach = margins::reach(game);
    [
        (rt::MOST_SPRITES, most_sprites(game)),
        (rt::HEAD_START, margins::head_start(game)),
        (rt::STAMP_COUNT, game.stamps()),
        (rt::WIDEST_STAMP, widest_stamp(game)),
        (rt::SPRITE_ABOVE, reach / 2),
        (rt::SPRITE_BELOW, reach.div_ceil(2)),
    ]
}

/// In columns.
fn widest_stamp(game: &Game) -> usize {
    let stamped = game.kinds.iter().filter(|kind| kind.pool > 0 && kind.is_ever_in_cells());
    stamped.flat_map(Kind::frames).map(|it| game.frames[it].art.columns(7)).max().unwrap_or(0)
}

fn most_sprites(game: &Game) -> usize {
    game.most_records_of(Kind::is_ever_a_sprite)
}

/// The most stack that the plan of a tick's drawing takes, with room for its steps to run.
pub fn plan_bytes(game: &Game) -> usize {
    let [erasing, waiting, drawing, bands, running] = [6, 4, 6, 24, 40];
    most_sprites(game) * (erasing + waiting + drawing) + bands + running
}

impl Generator<'_> {
    pub(super) fn sprites(&mut self, frames: &SpriteFrames, budget: Budget) -> SpriteForms {
        let choice = frames.choose(budget);
        for (&sheet, forms) in &choice.on_tape {
            let times = frames.times(sheet, Source::Tape, forms, choice.has_shift_tables);
            self.sheet_on_tape(&frames.sheets[sheet], forms, &times);
        }
        self.sheets_in_cache(frames, &choice);
        let widest = self.unshifted_drawing(frames, &choice);

        let headers = in_cache::headers(frames, &choice).into_values().map(|it| it.end).max();
        let headers = headers.unwrap_or(0);
        let fullest = choice.in_rooms.iter().map(|sheets| frames.cached_bytes(sheets)).max();
        let cache_bytes = headers + fullest.unwrap_or(0);
        let mut constants = vec![
            (rt::WIDEST_UNSHIFTED, widest),
            (rt::HEADERS_BYTES, headers),
            (rt::SPRITE_CACHE_BYTES, cache_bytes),
            (rt::MASKED_FRAME, Keeping::Masked as usize),
            (rt::OUTLINED_FRAME, Keeping::Outlined as usize),
            (rt::MIRRORED_FRAME, Keeping::Mirrored as usize),
            (rt::FLIPPED_FRAME, Keeping::Flipped as usize),
        ];
        constants.extend(self.pace(frames, &choice, budget));
        let rooms = (0..frames.demands.len()).map(|room| frames.room(&choice, room)).collect();
        let (is_fastest, spent) = (choice.is_fastest(), choice.spent + frames.pace.bytes(budget));
        let is_unguarded = frames.pace.is_unguarded(budget);
        SpriteForms { is_fastest, is_unguarded, spent, cache_bytes, constants, rooms }
    }

    /// Writes what the frames need that are ever drawn unshifted, and gives the columns of the widest.
    fn unshifted_drawing(&mut self, frames: &SpriteFrames, choice: &Choice) -> usize {
        let has_gaps = |forms: &[Form; _]| forms.contains(&Form::Unshifted);
        let unshifted = choice
            .each()
            .filter(|&(id, forms)| frames.sheets[id].may_be_clipped() || has_gaps(forms));
        let art = unshifted.map(|(id, _)| frames.sheets[id].art[0]);
        let (mut widest, mut widest_box) = (0, 0);
        if let Some(art) = art.max_by_key(|art| art.width()) {
            (widest, widest_box) = (art.columns(0), art.columns(7));
            self.require(rt::plan_clipped, true);
            self.require(if choice.has_shift_tables { rt::lay_box } else { rt::lay_rotated }, true);
            self.box_erasers(widest_box);
        }
        let is_partial = choice.each().any(|(_, forms)| has_gaps(forms) && *forms != UNSHIFTED);
        self.require(rt::plan_missing_shift, is_partial);
        match widest_box.max(widest_stamp(self.game)) {
            columns @ 1.. if self.game.has_ink() => self.inkers(columns),
            _ => {}
        }
        widest
    }

    /// Stands for a body that has no sprite, in hits by pixels.
    pub(super) fn stencil(&mut self, body: Body) -> Label {
        let [width, height] =
            [body.width, body.height].map(|size| MAX_SPRITE_SIZE.min(size as usize));
        let label = label!("stencil.{width}_{height}");
        if self.is_new(&label) {
            let art = Art::from_rows(&vec!["#".repeat(width); height]).expect("a body has pixels");
            let times = vec![0; Pace::of(self.game).time_bytes()];
            self.table(Group::Sprites, "bodies that hit by pixels", |code| {
                code.routine(label!("{label}.pixels"), "A solid box.");
                code.bytes(&forms::unshifted(&art));
                code.words([label!("{label}.pixels")]);
                code.bytes(&[width as u8, height as u8]);
                code.bytes(&times);
                code.label(&label);
            });
        }
        label
    }
}
