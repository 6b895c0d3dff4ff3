//! What a game needs so that an overloaded tick never shows a sprite missing.

use std::collections::{BTreeMap, BTreeSet};

use zxkit_art::Art;

use super::choice::{Budget, Choice, SHIFT_TABLES_BYTES};
use super::costs::{self, Source};
use super::demand::Demand;
use super::forms::{Form, Forms, SHIFTS};
use super::shapes::{FrameShape, Inking};
use super::sheets::SheetId;
use super::{FRAME_T_STATES, LINE_T_STATES, PLANNING_T_STATES, SpriteFrames, margins};
use crate::generate::Generator;
use crate::model::{Axis, Game, Kind, Room, RoomId, Statement};
use crate::runtime::{Symbol, rt};

const TOP_BORDER_LINES: usize = 64;
/// The finest unit of a frame's times.
const QUARTER_LINE_T_STATES: usize = LINE_T_STATES / 4;
/// With the sound that it plays.
const INTERRUPT_T_STATES: usize = 2000;
const CELL_T_STATES: usize = 400;
const DOT_T_STATES: usize = 220;
const SCREEN_CELLS: usize = 768;
/// What a tick's text and single tiles usually come to.
const FEW_CELLS: usize = 12;
/// About what the runtime has for each kind of care, and for each cell that it saves.
const TIMING_BYTES: usize = 600;
const COMPOSING_BYTES: usize = 600;
const CELL_MAPS_BYTES: usize = 400;
const CELL_BYTES: usize = 9;
/// One time may stand for all frames if no room's take less than this share of it, on average.
const NEARLY_ALL: f64 = 0.95;

/// From the least that a game can need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Care {
    /// However late it starts, its drawing is over before the beam is back at the play area.
    None,
    /// Drawing that starts late may have to wait for the next frame.
    Timing,
    /// The drawing may not fit between two visits of the beam at all.
    Composing,
}

/// It goes by the worst that any room can come to, with all its frames in their slowest form.
pub struct Pace {
    care: Care,
    /// The actors that some room places need composing by themselves, if they have no faster forms.
    is_crowded: bool,
    /// How often the finest unit is doubled, so that a byte holds the slowest frame's time. One that
    /// takes longer than a byte of whole lines never fits between two visits of the beam.
    time_shift: usize,
    /// By sprites and dots.
    most_covered_cells: usize,
}

impl Pace {
    pub fn of(game: &Game) -> Self {
        let slowest = of_kinds(game, slowest_t_states, DOT_T_STATES);
        let cells = |_: &_, art: &Art| art.columns(7) * (art.height() + 7).div_ceil(8);
        let (cells, ones) = (of_kinds(game, cells, 1), of_kinds(game, |_, _| 1, 0));
        let (rooms, changes) = (0..game.rooms.len(), Changes::of(game));

        let top = *game.settings.area.pixels(Axis::Y).start() as usize;
        let in_border = (TOP_BORDER_LINES + top) * LINE_T_STATES;
        let between_visits = FRAME_T_STATES - margins::reach(game) * LINE_T_STATES;
        let care = |room| {
            let scenery = changes.cells(game, room) * CELL_T_STATES;
            let drawing = in_room(game, room, &slowest) + scenery + INTERRUPT_T_STATES;
            match in_room(game, room, &ones) {
                0 => Care::None,
                sprites if drawing + sprites * PLANNING_T_STATES <= in_border => Care::None,
                _ if drawing <= between_visits => Care::Timing,
                _ => Care::Composing,
            }
        };
        let holds = |shift: &usize| {
            slowest.iter().all(|&time| time <= (255 * QUARTER_LINE_T_STATES) << shift)
        };
        let covered = rooms.clone().map(|room| in_room(game, room, &cells)).max();
        let placed = |room: &Room| room.placements.iter().map(|it| slowest[it.kind]).sum::<usize>();
        Self {
            is_crowded: game.rooms.iter().any(|room| placed(room) > between_visits),
            care: rooms.map(care).max().unwrap_or(Care::None),
            time_shift: (0..2).find(holds).unwrap_or(2),
            most_covered_cells: covered.unwrap_or(0).min(SCREEN_CELLS),
        }
    }

    /// The most care that it needs and that `budget` has room for, and about the fast memory for that.
    fn affordable(&self, budget: Budget) -> (Care, usize) {
        let saved = CELL_MAPS_BYTES + CELL_BYTES * self.most_covered_cells;
        let is_idle = saved + SHIFT_TABLES_BYTES <= budget.idle_low_bytes;
        let composing = TIMING_BYTES + COMPOSING_BYTES + if is_idle { 0 } else { saved };
        // Against a remote chance, most of the memory is better spent on faster forms.
        let share = if self.is_crowded { 1 } else { 3 };
        match self.care {
            Care::Composing if share * composing <= budget.bytes => (Care::Composing, composing),
            Care::Composing | Care::Timing if TIMING_BYTES <= budget.bytes => {
                (Care::Timing, TIMING_BYTES)
            }
            _ => (Care::None, 0),
        }
    }

    /// What it takes of the memory that is free, before any goes to faster forms.
    pub fn bytes(&self, budget: Budget) -> usize {
        self.affordable(budget).1
    }

    /// Whether it goes without care that it is likely to need.
    pub fn is_unguarded(&self, budget: Budget) -> bool {
        let likely = if self.is_crowded { self.care } else { self.care.min(Care::Timing) };
        self.affordable(budget).0 < likely
    }

    /// In each frame's header.
    pub fn time_bytes(&self) -> usize {
        if self.care == Care::None { 0 } else { 2 }
    }
}

impl SpriteFrames<'_> {
    /// The times in the headers of a sheet's frames: unshifted, and in the faster of these forms.
    pub(super) fn times(
        &self,
        sheet: SheetId,
        source: Source,
        forms: &Forms,
        has_shift_tables: bool,
    ) -> Vec<u8> {
        let costs = self.costs(sheet, source);
        let is_reached = |&shift: &usize| {
            self.sheets[sheet].rooms.iter().any(|&room| self.demands[room][&sheet][shift] > 0.0)
        };
        let faster = (0..SHIFTS).filter(is_reached).filter(|&it| forms[it] != Form::Unshifted);
        let faster = faster.map(|shift| costs.of(shift, forms[shift]).t_states);
        let unshifted = (0..SHIFTS).filter(is_reached);
        let unshifted =
            unshifted.map(|shift| costs.t_states(shift, Form::Unshifted, has_shift_tables));
        let unit = QUARTER_LINE_T_STATES << self.pace.time_shift;
        let times = [of_a_crowd(unshifted.collect()), of_a_crowd(faster.collect())];
        // At 50 Hz the steps keep the clock more exactly, and more of a pass is contended.
        let fortieths = if self.game.settings.frames_a_tick == 1 { 41 } else { 40 };
        let bytes = times.map(|time| u8::try_from(time * fortieths / 40 / unit).unwrap_or(u8::MAX));
        bytes[..self.pace.time_bytes()].to_vec()
    }

    /// The time that can stand for every frame in its faster forms, if there is one.
    fn usual_time(&self, choice: &Choice) -> Option<u8> {
        let of_room = |(room, demands): (_, &BTreeMap<SheetId, Demand>)| {
            let each = demands.iter().filter_map(|(&sheet, demand)| {
                let (source, forms) = choice.forms(sheet, room);
                let time = self.times(sheet, source, forms, true).pop().filter(|&it| it > 0)?;
                Some((time, demand.iter().sum::<f64>()))
            });
            each.collect()
        };
        let rooms: Vec<Vec<_>> = self.demands.iter().enumerate().map(of_room).collect();
        let most = rooms.iter().flatten().map(|it| it.0).max()?;
        let is_usual = |room: &Vec<(u8, f64)>| {
            let beyond =
                |&(time, uses): &(u8, f64)| (f64::from(time) - NEARLY_ALL * f64::from(most)) * uses;
            room.iter().map(beyond).sum::<f64>() >= 0.0
        };
        rooms.iter().all(is_usual).then_some(most)
    }
}

/// What each of a crowd takes in its worst tick, given what one takes at each shift. They are seldom
/// all at the slowest.
fn of_a_crowd(times: Vec<usize>) -> usize {
    let slowest = times.iter().max();
    slowest.map_or(0, |slowest| (slowest + times.iter().sum::<usize>() / times.len()) / 2)
}

impl Generator<'_> {
    /// Links as much care as the game needs and has room for, and gives the runtime's constants.
    pub(super) fn pace(
        &mut self,
        frames: &SpriteFrames,
        choice: &Choice,
        budget: Budget,
    ) -> [(Symbol, usize); 4] {
        let (pace, (care, _)) = (&frames.pace, frames.pace.affordable(budget));
        self.require(rt::keep_pace, care >= Care::Timing);
        self.require(rt::compose_tick, care == Care::Composing);
        if care > Care::None {
            self.margins();
        }
        [
            (rt::TIME_BYTES, pace.time_bytes()),
            (rt::TIME_SHIFT, pace.time_shift),
            (rt::USUAL_TIME, frames.usual_time(choice).map_or(0, usize::from)),
            (rt::MOST_COVERED_CELLS, pace.most_covered_cells),
        ]
    }
}

/// What can change the scenery.
struct Changes {
    /// The tiles that can all change at once.
    tiles: BTreeSet<u8>,
    /// The cells that a tick can change in other ways.
    other_cells: usize,
}

impl Changes {
    fn of(game: &Game) -> Self {
        let (mut tiles, mut other_cells) = (BTreeSet::new(), 0);
        for reached in game.reach_of_all() {
            match reached.statement {
                Statement::Change { pairs, at: None } => tiles.extend(pairs.iter().flatten()),
                Statement::Change { .. } | Statement::SetTile(..) | Statement::Print(_) => {
                    other_cells = FEW_CELLS
                }
                _ => {}
            }
        }
        // Stamps and fog each change a few boxes of cells for each frame of a tick.
        let boxes = 2 * (usize::from(game.settings.frames_a_tick) + 1);
        let spreading = usize::from(game.stamps() > 0) + usize::from(game.settings.fog.is_some());
        Self { tiles, other_cells: other_cells + spreading * boxes * FEW_CELLS }
    }

    fn cells(&self, game: &Game, room: RoomId) -> usize {
        let changing = game.rooms[room].cells.iter().filter(|it| self.tiles.contains(it));
        changing.count() + self.other_cells
    }
}

fn slowest_t_states(kind: &Kind, art: &Art) -> usize {
    let inking = if kind.needs.ink { Inking::Always } else { Inking::Never };
    costs::rotated_t_states(&FrameShape::new(&[art], true, inking), SHIFTS - 1)
}

/// For each kind, the most that one of its sprites' frames comes to, or so much if it is a dot.
fn of_kinds(game: &Game, of_art: impl Fn(&Kind, &Art) -> usize, of_dot: usize) -> Vec<usize> {
    let of_kind = |kind: &Kind| match kind.is_dot() {
        true => of_dot,
        false => sprite_art(game, kind).map(|art| of_art(kind, art)).max().unwrap_or(0),
    };
    game.kinds.iter().map(of_kind).collect()
}

/// The sum of such amounts over all the actors that a room can have.
fn in_room(game: &Game, room: RoomId, amounts: &[usize]) -> usize {
    let kinds = game.kinds.iter().zip(amounts).filter(|(kind, _)| kind.rooms.contains(&room));
    kinds.map(|(kind, amount)| kind.pool * amount).sum()
}

/// What a kind can show as a sprite, and not as a stamp.
pub(super) fn sprite_art<'g>(game: &'g Game, kind: &'g Kind) -> impl Iterator<Item = &'g Art> {
    let is_sprite = kind.pool > 0 && kind.is_ever_a_sprite();
    kind.frames().filter(move |_| is_sprite).map(|frame| &game.frames[frame].art)
}
