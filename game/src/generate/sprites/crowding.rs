//! Warns of rooms whose sprites alone take more time than there is.

use zxkit_source::Diagnostic;

use super::choice::{Budget, Choice};
use super::forms::{Form, SHIFTS};
use super::{FRAME_T_STATES, LINE_T_STATES, PLANNING_T_STATES, SpriteFrames};
use crate::model::{Placement, RoomId};

impl SpriteFrames<'_> {
    pub fn crowded_rooms(&self, budget: Budget) -> Vec<Diagnostic> {
        let choice = self.choose(budget);
        (0..self.game.rooms.len()).filter_map(|room| self.crowding(room, &choice)).collect()
    }

    fn crowding(&self, id: RoomId, choice: &Choice) -> Option<Diagnostic> {
        let (game, room) = (self.game, &self.game.rooms[id]);
        let sprites = room.placements.iter().filter_map(|it| self.quickest(it, id, choice));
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

        let rate_at = |frames: usize| (500.0 / frames as f64).round() / 10.0;
        let (count, name, rate) = (costs.len(), &room.name, rate_at(frames));
        let mut cures = vec!["have fewer or smaller sprites", "let still ones be `drawn in cells`"];
        // No rate gives the drawing more time between two visits of the beam.
        let slower = format!("say `rate {}`", rate_at(frames + 1));
        cures.extend((frames == 1 || frames < 4 && drawing <= between_visits).then_some(&*slower));
        let is_short_of_memory = forms.iter().any(|&form| form < Form::Compiled);
        cures.extend(is_short_of_memory.then_some("free some memory for quicker forms of them"));
        let warning = Diagnostic::warning(format!(
            "the {count} sprites of `{name}` cannot be drawn {rate} times a second: they take about \
             {needed} T-states, and there are {available}"
        ));
        Some(warning.at(room.span?).hint(cures.join(", or ")))
    }

    /// The time and the slowest form of an actor's cheapest sheet, unless it does not start as a sprite.
    fn quickest(&self, placed: &Placement, room: RoomId, choice: &Choice) -> Option<(usize, Form)> {
        let kind = &self.game.kinds[placed.kind];
        let properties = kind.states[kind.first_state].properties;
        let look =
            kind.looks.get(properties.look).filter(|_| !properties.in_cells)?.facings.concat();
        let sheets = self.demands[room].iter();
        let shown =
            sheets.filter(|it| self.sheets[*it.0].frames.iter().any(|it| look.contains(&it.0)));
        let costs = shown.filter_map(|(&sheet, demand)| {
            let (source, forms) = choice.forms(sheet, room);
            let shifts = (0..SHIFTS).filter(|&shift| demand[shift] > 0.0);
            let times = shifts.clone().map(|at| {
                self.costs(sheet, source).t_states(at, forms[at], choice.has_shift_tables)
            });
            let slowest = shifts.clone().map(|shift| forms[shift]).min()?;
            Some((times.sum::<usize>() / shifts.count(), slowest))
        });
        costs.min()
    }
}
