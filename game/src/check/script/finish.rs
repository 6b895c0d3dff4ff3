//! What is known of each kind only when every script has been seen.

use std::collections::BTreeSet;

use zxkit_source::Parsed;

use super::Scope;
use crate::check::{Checker, fail};
use crate::effects::{Effects, block_has};
use crate::model::{
    self, Actor, Comparison, Kind, KindId, NO_INK, ONE, Procedure, Properties, Room, Slot, State,
    Statement, Type,
};
use crate::runtime::{Symbol, rt};

impl Checker<'_> {
    pub(in crate::check) fn finish_kinds(&mut self) {
        (0..self.game.kinds.len()).for_each(|id| self.add_arrivals(id));
        (0..self.game.kinds.len()).for_each(|id| self.note_own_spawned(id));
        self.size_pools();
        for id in 0..self.game.kinds.len() {
            self.report(self.refuse_unmet_need(id));
            self.list_entry_values(id);
            self.settle_needs(id);
            let span = self.known.kind_info[id].name.span;
            Scope::new(self, Some(id), span).meet_needs(id);
            self.report(self.refuse_cells_on_pictures(id));
        }
        self.tell_of_presses();
    }

    fn note_own_spawned(&mut self, id: KindId) {
        self.game.kinds[id].needs.own_spawned =
            self.game.reach_of(id).iter().any(|it| it.statement.uses(&rt::earlier_spawn.into()));
    }

    /// Adds what its properties need to what its scripts do.
    fn settle_needs(&mut self, id: KindId) {
        let kind = &mut self.game.kinds[id];
        kind.needs.hands_over_in_circles = hands_over_in_circles(kind);
        let speeds =
            kind.each_properties().map(|it| it.speed + it.drift[0].abs().max(it.drift[1].abs()));
        kind.needs.top_speed = kind.needs.top_speed.max(speeds.max().unwrap_or(0) / ONE + 1);
        kind.needs.heading |= kind.grid.is_some()
            || kind.looks.iter().any(|look| look.facings.len() > 1 || look.only_when_moving);
        let has_ink = kind.each_properties().any(|properties| properties.ink != NO_INK);
        kind.needs.ink |= has_ink;
        // Outside a state's own script, only the record can tell which speed holds.
        kind.needs.speed |= kind.each_properties().any(|it| it.speed != kind.properties.speed)
            && (kind.needs.told_to_move || has_stateless_moves(kind, &self.game.procedures, id));
    }

    /// Those that a script or a `with` can have changed. A state's own come back with the state.
    fn list_entry_values(&mut self, id: KindId) {
        let kind = &mut self.game.kinds[id];
        if kind.travels && self.game.restarts_rooms {
            let fields = [
                (kind.needs.speed, Slot::global(rt::SPEED, Type::Fraction)),
                (kind.needs.ink, Slot::global(rt::INK, Type::BYTE)),
                (kind.needs.home, Slot::global(rt::HOME, Type::Place)),
            ];
            kind.entry_values = fields.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        }
    }

    /// Such an actor is rubbed out by painting its cells' tiles again.
    fn refuse_cells_on_pictures(&self, id: KindId) -> Parsed<()> {
        let (kind, info) = (&self.game.kinds[id], &self.known.kind_info[id]);
        let goes_anywhere = kind.needs.spawned || kind.travels || info.most_formed > 0;
        let may_hold = |room: &&Room| {
            goes_anywhere && !room.is_screen || room.placements.iter().any(|it| it.kind == id)
        };
        let mut rooms = self.game.rooms.iter().filter(may_hold);
        let Some(room) = rooms.find(|room| room.picture.is_some()) else { return Ok(()) };
        let what = match kind.each_properties().any(|properties| properties.in_cells) {
            true => "be `drawn in cells`",
            false if kind.links > 0 => "have `links`",
            false => return Ok(()),
        };
        let message = format!("`{}` is a picture, so this actor cannot {what} there", room.name);
        fail(message, info.name.span)
    }
}

/// Is any state left once those are struck out that hand over to none that is left?
fn hands_over_in_circles(kind: &Kind) -> bool {
    let mut left: BTreeSet<_> = (0..kind.states.len()).collect();
    let leads_on = |state: usize, left: &BTreeSet<usize>| {
        let leads = |it: &Statement| matches!(it, Statement::Goto { state, now: true } if left.contains(state));
        kind.states[state].blocks().into_iter().any(|block| model::any(block, &leads))
    };
    while let Some(&end) = left.iter().find(|&&state| !leads_on(state, &left)) {
        left.remove(&end);
    }
    !left.is_empty()
}

fn has_stateless_moves(kind: &Kind, procedures: &[Procedure], id: KindId) -> bool {
    let handlers =
        kind.hits.iter().map(|it| &it.body).chain(kind.touches.iter().map(|it| &it.body));
    let procedures = procedures.iter().filter(|it| it.me == Some(id)).map(|it| &it.body);
    handlers.chain(procedures).chain([&kind.on_spawn]).any(|it| block_has(it, Effects::MOVES))
}

impl Scope<'_, '_> {
    /// Adds the statements that keep up the fields that a kind needs.
    fn meet_needs(&mut self, id: KindId) {
        let needs = self.kind(id).needs;
        if needs.home {
            let noting = self.apart(|scope| scope.note_home(id));
            self.checker.game.kinds[id].on_spawn.splice(..0, noting);
        }
        // `restart room` takes a traveller back to before it had noted its home.
        if needs.home && !self.kind(id).entry_values.is_empty() {
            let (noting, first) =
                (self.apart(|scope| scope.note_home(id)), self.kind(id).first_state);
            self.checker.game.kinds[id].states[first].entry.splice(..0, noting);
        }
        if needs.speed {
            self.apart(|scope| scope.follow_states(id, rt::SPEED, Type::Fraction, |it| it.speed));
        }
        if needs.ink {
            self.apart(|scope| scope.follow_states(id, rt::INK, Type::BYTE, |it| it.ink.into()));
        }
        let timers = self.apart(|scope| {
            if needs.invisibility {
                scope.count_invisibility_down(id)?;
            }
            if needs.trail { scope.add(Statement::LeaveTrail) } else { Ok(()) }
        });
        self.checker.game.kinds[id].timers.extend(timers);
    }

    /// Has a field take a state's own value for as long as that lasts, and then the actor's again.
    fn follow_states(
        &mut self,
        id: KindId,
        field: Symbol,
        of_type: Type,
        of: fn(&Properties) -> i32,
    ) -> Parsed<()> {
        let kind = self.kind(id);
        let own = |state: &State| {
            Some(of(&state.properties)).filter(|&value| value != of(&kind.properties))
        };
        let values: Vec<_> = kind.states.iter().map(own).collect();
        if values.iter().all(Option::is_none) {
            return Ok(());
        }
        let field = Slot::global(field, of_type).of(Actor::Me(id));
        // If every state has its own, the actor's is never wanted again.
        let loan = match values.contains(&None) {
            true => {
                Some((self.hidden("usual", of_type, true)?, self.hidden("lent", Type::BYTE, true)?))
            }
            false => None,
        };
        let entry_values = &mut self.checker.game.kinds[id].entry_values;
        if entry_values.iter().any(|it| it.location == field.location) {
            entry_values.extend(loan.clone().into_iter().flat_map(<[Slot; 2]>::from));
        }
        for (state, value) in values.into_iter().enumerate() {
            let lent = i32::from(value.is_some());
            let mut entry = self.apart(|scope| {
                if let Some((usual, is_lent)) = &loan {
                    scope.only_if(
                        is_lent.read().compared(Comparison::NotEqual, lent),
                        |scope| {
                            let [to, from] =
                                if value.is_some() { [usual, &field] } else { [&field, usual] };
                            scope.set(to, from.read()).and_then(|()| scope.set(is_lent, lent))
                        },
                    )?;
                }
                value.map_or(Ok(()), |value| scope.set(&field, value))
            });
            let state = &mut self.checker.game.kinds[id].states[state];
            entry.append(&mut state.entry);
            state.entry = entry;
        }
        Ok(())
    }
}
