//! Warns of rooms whose sprites alone take more time than there is.

use zxkit_source::Diagnostic;

use super::SpriteFrames;
use super::forms::Form;
use crate::model::{Game, Placement, Room};

/// Of the 48K, whose frame is the shorter.
const FRAME_T_STATES: usize = 69_888;
const LINE_T_STATES: usize = 224;
/// For each sprite: sorting it, planning it and its actor's turn, if that does nothing.
const PLANNING_T_STATES: usize = 850;

impl SpriteFrames<'_> {
    pub fn crowded_rooms(&self, game: &Game, budget: usize) -> Vec<Diagnostic> {
        let forms = self.choose(budget);
        game.rooms.iter().filter_map(|room| self.crowding(game, room, &forms)).collect()
    }

    fn crowding(&self, game: &Game, room: &Room, forms: &[Form]) -> Option<Diagnostic> {
        let sprites = room.placements.iter().filter_map(|it| self.quickest(game, it, forms));
        let (costs, forms): (Vec<_>, Vec<_>) = sprites.unzip();
        let (frames, drawing) =
            (usize::from(game.settings.frames_a_tick), costs.iter().sum::<usize>());
        // All drawing is between two visits of the beam, but it can follow that down the screen.
        let lines = || room.placements.iter().map(|it| it.at[1].clamp(0, 191) as usize);
        let between_visits = FRAME_T_STATES + (lines().max()? - lines().min()?) * LINE_T_STATES;
        let (needed, available) = [
            (drawing + costs.len() * PLANNING_T_STATES, frames * FRAME_T_STATES),
            (drawing, between_visits),
        ]
        .into_iter()
        .find(|(needed, available)| needed > available)?;

        let (count, name, rate) = (costs.len(), &room.name, 50 / frames);
        let mut cures = vec!["have fewer or smaller sprites", "let still ones be `drawn in cells`"];
        cures.extend((frames == 1).then_some("say `rate 25`"));
        let is_short_of_memory = forms.iter().any(|&form| form < Form::Compiled);
        cures.extend(is_short_of_memory.then_some("free some memory for quicker forms of them"));
        let warning = Diagnostic::warning(format!(
            "the {count} sprites of `{name}` cannot be drawn {rate} times a second: they take about \
             {needed} T-states, and there are {available}"
        ));
        Some(warning.at(room.span?).hint(cures.join(", or ")))
    }

    /// The time and the form of an actor's cheapest frame, unless it does not start as a sprite.
    fn quickest(&self, game: &Game, placed: &Placement, forms: &[Form]) -> Option<(usize, Form)> {
        let kind = &game.kinds[placed.kind];
        let properties = kind.states[kind.first_state].properties;
        let look = kind.looks.get(properties.look).filter(|_| !properties.in_cells)?;
        let cost = |frame| {
            let index = self.frames.binary_search(frame).ok()?;
            let (picture, form) = (&self.pictures[index], forms[index]);
            Some((picture.t_states(form) + picture.erasing_t_states(), form))
        };
        look.facings.iter().flatten().filter_map(cost).min()
    }
}
