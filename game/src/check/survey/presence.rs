//! Which rooms each kind can be in.
//!
//! A room has memory and sprites only for these kinds, so none may be missed. The program that is
//! tested is the one on the tape, so what a test spawns counts too, in the rooms that it can be in.

use std::collections::BTreeSet;

use zxkit_source::Spanned;

use super::assembly::kinds_named;
use crate::model::{
    Block, Expectation, Game, KindId, Operand, Reached, Restart, RoomId, Statement,
};
use crate::test::TestStep;

type Rooms = BTreeSet<RoomId>;
type Steps = [Spanned<TestStep<Expectation, Block>>];

/// For each kind, the kinds that its scripts make.
pub fn made_by_each(game: &Game) -> Vec<BTreeSet<KindId>> {
    let made = |id| game.reach_of(id).iter().flat_map(|it| it.statement.makes()).collect();
    (0..game.kinds.len()).map(made).collect()
}

/// The kinds that the author's assembly can bring to any room, itself or by calling a procedure.
fn brought_by_assembly(game: &Game) -> BTreeSet<KindId> {
    let called = game.procedures.iter().filter(|it| game.in_assembly.has(&it.label));
    let reached = game.reach_from(called.map(|it| (it.me, &it.body[..])).collect());
    &kinds_named(game, "kind") | &Reach::of(game, &reached).brings
}

pub fn find_rooms(game: &mut Game) {
    // That is a mistake, which has been reported.
    if game.rooms.is_empty() {
        return;
    }
    let (mut survey, anywhere) = (Survey::new(game), brought_by_assembly(game));
    for (id, room) in game.rooms.iter().enumerate() {
        let mut kinds: Vec<_> = room.placements.iter().map(|it| it.kind).collect();
        kinds.extend(room.script.iter().chain(&anywhere));
        if !room.is_screen {
            kinds.extend(game.director.iter().chain(&survey.panel.brings));
        }
        kinds.into_iter().for_each(|kind| survey.add(kind, id));
    }
    let usual = survey.rooms.clone();
    // What a test spawns may lead it to further rooms.
    while std::mem::take(&mut survey.has_grown) {
        for test in &game.tests {
            let start = [test.room.unwrap_or(game.settings.first_room)].into();
            survey.follow(&test.steps, start);
        }
    }
    let rooms = survey.rooms.into_iter().zip(usual);
    game.kinds.iter_mut().zip(rooms).for_each(|(kind, it)| (kind.rooms, kind.usual_rooms) = it);
}

/// What some scripts can do to a room.
struct Reach {
    /// The kinds that they make, and the travellers that they show, as they can on a screen.
    brings: BTreeSet<KindId>,
    leads_to: Rooms,
}

impl Reach {
    fn of(game: &Game, reached: &[Reached]) -> Self {
        let (mut brings, mut leads_to) = (BTreeSet::new(), Rooms::new());
        for Reached { statement, me } in reached {
            brings.extend(statement.makes());
            match statement {
                Statement::Enter { room, .. } => _ = leads_to.insert(*room),
                Statement::Restart(Restart::Game) => _ = leads_to.insert(game.settings.first_room),
                Statement::Show(_) | Statement::SetVisible(true) => {
                    brings.extend(me.filter(|&id| is_carried(game, id)));
                }
                _ => {}
            }
        }
        Self { brings, leads_to }
    }
}

/// Is it a traveller that something gives the game?
fn is_carried(game: &Game, id: KindId) -> bool {
    let mut placed = game.rooms.iter().flat_map(|room| &room.placements);
    game.kinds[id].travels && (game.kinds[id].needs.spawned || placed.any(|it| it.kind == id))
}

struct Survey<'g> {
    game: &'g Game,
    of_kinds: Vec<Reach>,
    panel: Reach,
    /// Assembly may ask for any room, and the panel may ask for one outside a tick.
    may_go_anywhere: bool,
    /// For each kind.
    rooms: Vec<Rooms>,
    has_grown: bool,
}

impl<'g> Survey<'g> {
    fn new(game: &'g Game) -> Self {
        let kinds = 0..game.kinds.len();
        let is_assembly = |it: &Reached| matches!(it.statement, Statement::Assembly(_));
        let panel = Reach::of(game, &game.reach(None, [&game.panel.script]));
        Self {
            game,
            of_kinds: kinds.map(|id| Reach::of(game, &game.reach_of(id))).collect(),
            may_go_anywhere: !panel.leads_to.is_empty()
                || !game.assembly_names.is_empty()
                || game.reach_of_all().iter().any(is_assembly),
            panel,
            rooms: vec![Rooms::new(); game.kinds.len()],
            has_grown: true,
        }
    }

    fn add(&mut self, kind: KindId, room: RoomId) {
        let (game, mut waiting) = (self.game, vec![(kind, room)]);
        while let Some((kind, room)) = waiting.pop() {
            let is_first = self.rooms[kind].is_empty();
            if !self.rooms[kind].insert(room) {
                continue;
            }
            self.has_grown = true;
            waiting.extend(self.of_kinds[kind].brings.iter().map(|&other| (other, room)));
            if is_first && game.kinds[kind].travels {
                let rooms = (0..game.rooms.len()).filter(|&id| !game.rooms[id].is_screen);
                waiting.extend(rooms.map(|room| (kind, room)));
            }
        }
    }

    fn add_all(&mut self, kinds: &BTreeSet<KindId>, rooms: &Rooms) {
        for &kind in kinds {
            rooms.iter().for_each(|&room| self.add(kind, room));
        }
    }

    fn every_room(&self) -> Rooms {
        (0..self.game.rooms.len()).collect()
    }

    /// Takes a test's steps from any of some rooms, and gives those in which they can end.
    fn follow(&mut self, mut steps: &Steps, mut rooms: Rooms) -> Rooms {
        while let Some(step) = steps.split_off_first() {
            rooms = match &step.value {
                TestStep::Act(action) => self.act(action, rooms),
                TestStep::Run(period) => self.run(period.count(), rooms),
                TestStep::RunUntil(check, period) => {
                    self.check(check);
                    self.run(period.count(), rooms)
                }
                TestStep::Expect(check)
                | TestStep::ExpectAlways(check)
                | TestStep::HoldWhile(_, check) => {
                    self.check(check);
                    rooms
                }
                &TestStep::Repeat { steps: count, .. } => {
                    self.repeat(steps.split_off(..count).unwrap_or_default(), rooms)
                }
                _ => rooms,
            };
        }
        rooms
    }

    fn repeat(&mut self, body: &Steps, mut starts: Rooms) -> Rooms {
        loop {
            let ends = self.follow(body, starts.clone());
            if ends.is_subset(&starts) {
                return ends;
            }
            starts.extend(ends);
        }
    }

    /// A room that an action asks for is entered before the next step.
    fn act(&mut self, action: &Block, rooms: Rooms) -> Rooms {
        let reached = self.game.reach(None, [action]);
        let Reach { brings, leads_to } = Reach::of(self.game, &reached);
        self.add_all(&brings, &rooms);
        let only_enters =
            matches!(&reached[..], [it] if matches!(it.statement, Statement::Enter { .. }));
        match only_enters {
            true => leads_to,
            false if self.may_go_anywhere => self.every_room(),
            false => &rooms | &leads_to,
        }
    }

    /// A condition may call a procedure that spawns, at any later time.
    fn check(&mut self, check: &Expectation) {
        let preludes = Operand::Condition(&check.condition).whole().filter_map(Operand::prelude);
        let made = self.game.reach(None, preludes).into_iter().flat_map(|it| it.statement.makes());
        let made: BTreeSet<_> = made.collect();
        if !made.is_empty() {
            self.add_all(&made, &self.every_room());
        }
    }

    /// A tick leads to one more room at most.
    fn run(&self, ticks: u32, mut rooms: Rooms) -> Rooms {
        if self.may_go_anywhere {
            return self.every_room();
        }
        let mut latest = rooms.clone();
        for _ in 0..ticks {
            latest = &self.next_to(&latest) - &rooms;
            if latest.is_empty() {
                break;
            }
            rooms.extend(&latest);
        }
        rooms
    }

    fn next_to(&self, rooms: &Rooms) -> Rooms {
        let exits = rooms.iter().flat_map(|&id| self.game.rooms[id].exits);
        let present = self.of_kinds.iter().zip(&self.rooms).filter(|it| !it.1.is_disjoint(rooms));
        exits.flatten().chain(present.flat_map(|it| &it.0.leads_to).copied()).collect()
    }
}
