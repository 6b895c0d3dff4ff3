//! Doors behind exits. A wall there stops a traveller before the next room's scripts have run, so
//! what they would take away as it came in, and on what conditions, is read from their text.

use std::collections::BTreeSet;

use super::exits::{Edge, blockable_edges};
use crate::model::{
    ANY_NUMBER, Actor, Axis, Block, Comparison, Condition, Door, Game, KindId, Operand, Passage,
    Place, Quality, Statement, Value,
};
use crate::runtime::rt;

pub fn doors(game: &Game) -> Vec<Door> {
    let mut doors = Vec::new();
    for edge in blockable_edges(game) {
        for traveller in game.kinds_in_play().filter(|&id| game.kinds[id].travels) {
            let kind = &game.kinds[traveller];
            if let Some(passage) =
                kind.each_properties_in(None).find_map(|it| game.passage(kind, it))
            {
                Search {
                    game,
                    edge: &edge,
                    traveller,
                    passage,
                    called: BTreeSet::new(),
                    doors: &mut doors,
                }
                .scripts();
            }
        }
    }
    doors
}

struct Search<'s> {
    game: &'s Game,
    edge: &'s Edge<'s>,
    traveller: KindId,
    passage: Passage,
    called: BTreeSet<usize>,
    doors: &'s mut Vec<Door>,
}

/// What is known on one path through a script.
#[derive(Clone, Default)]
struct PathFacts<'s> {
    me: Option<KindId>,
    /// In an `on touch`, the tiles that it is for.
    touched: Option<&'s [u8]>,
    /// Whether it runs on entering the room, rather than on every tick. Only then is a condition
    /// that cannot be evaluated beforehand assumed to hold.
    is_entering: bool,
    conditions: Vec<Condition>,
    /// The cells that have been cleared on the way here.
    cleared: BTreeSet<usize>,
}

impl<'s> Search<'s> {
    fn scripts(&mut self) {
        let (game, traveller) = (self.game, &self.game.kinds[self.traveller]);
        let path =
            |me, is_entering| PathFacts { me: Some(me), is_entering, ..PathFacts::default() };
        if let Some(id) = game.rooms[self.edge.rooms[1]].script {
            let script = &game.kinds[id];
            let first = &script.states[script.first_state];
            self.follow(&[&script.on_spawn, &first.entry], path(id, true));
            self.follow(&[&first.shared_watchers, &first.watchers, &first.body], path(id, false));
        }
        for id in game.director.into_iter().chain([self.traveller]) {
            self.follow(&[&game.kinds[id].states[0].shared_watchers], path(id, false));
        }
        for handler in &traveller.touches {
            let is_taken = |tile: u8| {
                handler.of.contains(&tile) && game.tiles[usize::from(tile)].is(Quality::Collectable)
            };
            let in_state =
                handler.state.map(|it| Condition::InState(Actor::Me(self.traveller), it));
            let path = PathFacts {
                touched: Some(&handler.of),
                conditions: in_state.into_iter().collect(),
                cleared: self.walls().filter(|&(_, tile)| is_taken(tile)).map(|it| it.0).collect(),
                ..path(self.traveller, true)
            };
            self.add_doors(&path);
            self.follow(&[&handler.body], path);
        }
    }

    fn follow(&mut self, blocks: &[&'s Block], mut path: PathFacts<'s>) {
        let statements = || {
            let at_once = |block: &&'s Block| {
                block.iter().map(|it| &it.value).take_while(|it| !it.any(&Statement::takes_time))
            };
            blocks.iter().flat_map(at_once)
        };
        let before = path.cleared.len();
        for statement in statements() {
            let cleared =
                self.walls().filter(|&(cell, tile)| self.clears(statement, &path, cell, tile));
            path.cleared.extend(cleared.map(|it| it.0).collect::<Vec<_>>());
        }
        if path.cleared.len() > before {
            self.add_doors(&path);
        }
        for statement in statements() {
            self.follow_into(statement, &path);
        }
    }

    fn follow_into(&mut self, statement: &'s Statement, path: &PathFacts<'s>) {
        match statement {
            Statement::If { condition, then, otherwise } => {
                for (block, holds) in [(then, true), (otherwise, false)] {
                    let mut path = path.clone();
                    if self.assume(condition, holds, &mut path) {
                        self.follow(&[block], path);
                    }
                }
            }
            &Statement::Call(id) if self.called.insert(id) => {
                self.follow(&[&self.game.procedures[id].body], path.clone());
            }
            _ => statement.blocks().for_each(|(other, block)| {
                self.follow(&[block], PathFacts { me: other.or(path.me), ..path.clone() });
            }),
        }
    }

    /// Adds the parts of a condition that can be evaluated beforehand, and says whether the path
    /// goes on.
    fn assume(&self, condition: &Condition, holds: bool, path: &mut PathFacts) -> bool {
        let mut operands = Operand::Condition(condition).whole();
        match condition {
            Condition::Not(inner) => self.assume(inner, !holds, path),
            Condition::And(sides) | Condition::Or(sides)
                if holds == matches!(condition, Condition::And(_)) =>
            {
                sides.iter().all(|side| self.assume(side, holds, path))
            }
            Condition::Compare(_, Value::Read(slot), _) if slot.location == rt::rooms_entered => {
                path.is_entering = holds;
                holds
            }
            _ if operands.all(|it| self.is_known(it)) => {
                path.conditions.push(if holds {
                    condition.clone()
                } else {
                    condition.clone().negated()
                });
                true
            }
            _ => path.is_entering,
        }
    }

    /// Is it the same at the edge as it will be in the next room?
    fn is_known(&self, operand: Operand) -> bool {
        use {Condition::*, Value::*};
        match operand {
            Operand::Value(it) => {
                matches!(it, Constant(_) | Read(_) | Arithmetic(..) | Absolute(_) | Truth(_))
            }
            Operand::Condition(it) => matches!(
                it,
                Not(_)
                    | And(_)
                    | Or(_)
                    | Compare(..)
                    | CompareTotal(..)
                    | HasBit(..)
                    | OneOf(..)
                    | InState(..)
            ),
            Operand::Slot(slot) => {
                slot.location == rt::present_room
                    || self.game.variables.iter().any(|it| it.is_at(&slot.location))
            }
            Operand::Actor(&Actor::Me(id)) => id == self.traveller,
            Operand::Actor(&Actor::First(id)) => self.game.kinds[id].travels,
            Operand::Actor(_) | Operand::Place(_) => false,
            Operand::Total(_) => true,
        }
    }

    fn clears(&self, statement: &Statement, path: &PathFacts, cell: usize, tile: u8) -> bool {
        let is_open = |tile: u8| !self.edge.stops(self.passage, tile);
        let is_touched = path.touched.map(|tiles| tiles.contains(&tile));
        match statement {
            Statement::Change { pairs, at } => {
                pairs.iter().any(|&[from, to]| from == tile && is_open(to))
                    && is_touched.unwrap_or_else(|| {
                        at.as_ref().and_then(|at| is_at(at, cell)) != Some(false)
                    })
            }
            Statement::SetTile(place, new) => {
                new.range().any(|it| is_open(it as u8))
                    && is_touched.unwrap_or_else(|| is_at(place, cell) == Some(true))
            }
            // No wall matters to one that is put elsewhere.
            Statement::Place(at) => {
                path.me == Some(self.traveller)
                    && is_touched.is_none()
                    && at[self.edge.axes()[1] as usize].is_some()
            }
            _ => false,
        }
    }

    /// The cells behind the exit that stop the traveller at first, with their tiles.
    fn walls(&self) -> impl Iterator<Item = (usize, u8)> {
        (0..self.edge.length()).flat_map(|along| self.walls_at(along))
    }

    fn walls_at(&self, along: usize) -> impl Iterator<Item = (usize, u8)> {
        let beyond = &self.game.rooms[self.edge.rooms[1]];
        let cells =
            self.edge.cells(self.passage.body, along, true).map(|cell| (cell, beyond.cells[cell]));
        cells.filter(|&(_, tile)| self.edge.stops(self.passage, tile))
    }

    /// One for each gap that the cleared cells make or widen.
    fn add_doors(&mut self, path: &PathFacts) {
        let (edge, body, [axis, _]) = (self.edge, self.passage.body, self.edge.axes());
        let lines: Vec<_> = (0..edge.length()).collect();
        let is_shut =
            |&along: &usize| self.walls_at(along).any(|(cell, _)| !path.cleared.contains(&cell));
        let gaps = lines
            .split(is_shut)
            .filter(|gap| gap.iter().any(|&it| self.walls_at(it).next().is_some()));
        let start = *self.game.settings.area.pixels(axis).start();
        let centre = Value::Coordinate(Place::Actor(Actor::Me(self.traveller)), axis, ANY_NUMBER);
        let door = |gap: &[usize]| {
            let (first, end) = (gap[0], gap[gap.len() - 1] + 1);
            let limits = [
                (first > 0, Comparison::GreaterOrEqual, 8 * first as i32 + body.before(axis)),
                (end < lines.len(), Comparison::Less, 8 * end as i32 - body.after(axis)),
            ];
            let fits = limits
                .into_iter()
                .filter(|it| it.0)
                .map(|(_, how, limit)| centre.clone().compared(how, start + limit));
            let conditions = fits.chain(path.conditions.iter().cloned()).collect();
            Door { traveller: self.traveller, rooms: edge.rooms, side: edge.side, conditions }
        };
        let doors: Vec<_> = gaps.map(door).collect();
        self.doors.extend(doors);
    }
}

/// Can a place be in a cell? That is known only if one of its coordinates is fixed.
fn is_at(place: &Place, cell: usize) -> Option<bool> {
    let Place::Point(at) = place else { return None };
    let lines = [cell % 32, cell / 32];
    let reaches = |axis: Axis| {
        let range = at[axis as usize].range();
        (range.start() / 8..=range.end() / 8).contains(&(lines[axis as usize] as i32))
    };
    at.iter().any(|it| it.constant().is_some()).then(|| Axis::BOTH.into_iter().all(reaches))
}
