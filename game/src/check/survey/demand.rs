//! How many of a kind the source asks to have alive at once, as far as that can be counted.
//!
//! Each script is counted for one pass through it. What a state or a timer goes on making, tick
//! after tick, depends on how the game is played.

use std::collections::{BTreeSet, HashMap};

use zxkit_formats::screen::WIDTH;

use crate::model::{
    self, Actor, Block, Comparison, Condition, Game, KindId, ONE, Role, Shot, State, Statement,
    Value, Who,
};
use crate::syntax::property::MOST_OF_A_KIND;

/// What some statements ask of one kind's pool.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    /// On top of those that are there.
    added: usize,
    /// In all, where the script first makes sure how many there are.
    ceiling: usize,
}

impl Demand {
    fn and(self, other: Self) -> Self {
        Self {
            added: self.added.saturating_add(other.added),
            ceiling: self.ceiling.max(other.ceiling),
        }
    }

    fn or(self, other: Self) -> Self {
        Self { added: self.added.max(other.added), ceiling: self.ceiling.max(other.ceiling) }
    }

    fn times(self, times: usize) -> Self {
        Self { added: self.added.saturating_mul(times), ..self }
    }

    /// The same, if no more than so many are alive beforehand.
    fn after(self, most: Option<usize>) -> Self {
        match most.filter(|_| self.added > 0) {
            Some(most) => {
                Self { added: 0, ceiling: self.ceiling.max(self.added.saturating_add(most)) }
            }
            None => self,
        }
    }
}

pub struct Census<'g> {
    pub game: &'g Game,
    pub made: &'g [BTreeSet<KindId>],

    /// For each kind, its `at most`.
    pub limits: Vec<Option<usize>>,
    pub counted: HashMap<KindId, Count>,
    /// By a procedure and a kind.
    pub calls: HashMap<(usize, KindId), Demand>,
}

#[derive(Clone, Copy)]
pub struct Count {
    pub most: usize,
    /// Scripts make it only where they have made sure that there will be no more than that.
    pub is_sure: bool,
}

impl Census<'_> {
    pub fn count(&mut self, id: KindId) -> Count {
        if let Some(&count) = self.counted.get(&id) {
            return count;
        }
        let game = self.game;
        let placed = |room| placed_in(game, room, id);
        // This stands while it is being counted, as it may make more of itself.
        let most = (0..game.rooms.len()).map(placed).max().unwrap_or(0);
        self.counted.insert(id, Count { most, is_sure: false });

        let mut rooms = vec![Demand::default(); game.rooms.len()];
        for maker in (0..game.kinds.len()).filter(|&it| self.made[it].contains(&id)) {
            let each = self.of_kind(maker, id);
            for &room in &game.kinds[maker].usual_rooms {
                rooms[room] = rooms[room].and(each.times(self.population(maker, room)));
            }
        }
        let is_sure = rooms.iter().all(|it| it.added == 0) && rooms.iter().any(|it| it.ceiling > 0);
        let in_room =
            |(room, it): (usize, &Demand)| it.added.saturating_add(placed(room)).max(it.ceiling);
        let count =
            Count { most: rooms.iter().enumerate().map(in_room).max().unwrap_or(0), is_sure };
        self.counted.insert(id, count);
        count
    }

    fn population(&mut self, id: KindId, room: usize) -> usize {
        let kind = &self.game.kinds[id];
        match kind.role {
            Role::Script => 1,
            _ if kind.travels || self.made.iter().any(|it| it.contains(&id)) => self.most(id),
            _ => placed_in(self.game, room, id),
        }
    }

    fn most(&mut self, id: KindId) -> usize {
        self.count(id).most.min(self.limits[id].unwrap_or(MOST_OF_A_KIND as usize))
    }

    /// What one actor asks for. Its actors outlast a state that does not wait for them to go, but
    /// its bullets soon leave.
    fn of_kind(&mut self, maker: KindId, id: KindId) -> Demand {
        let kind = &self.game.kinds[maker];
        let (mut lasting, mut passing) = (Demand::default(), Demand::default());
        for state in &kind.states {
            let demand = self.of_blocks([&state.entry, &state.watchers, &state.body], id);
            match self.game.kinds[id].is_bullet() || self.clears(state, id) {
                true => passing = passing.or(demand),
                false => lasting = lasting.and(demand),
            }
        }
        let shared = kind.states.first().map(|state| &state.shared_watchers);
        let handlers = shared.into_iter().chain([&kind.on_spawn]).chain(kind.contact_blocks());
        self.of_blocks(handlers, id).and(lasting).and(passing)
    }

    /// Does it wait until none of a kind are left?
    fn clears(&self, state: &State, id: KindId) -> bool {
        let is_goto = |it: &Statement| matches!(it, Statement::Goto { .. });
        state.blocks().into_iter().flatten().any(|statement| match &statement.value {
            Statement::If { condition, then, .. } => {
                self.most_if(condition, true, id) == Some(0) && model::any(then, &is_goto)
            }
            other => self.waits_for_none(other, id),
        })
    }

    fn waits_for_none(&self, statement: &Statement, id: KindId) -> bool {
        let Statement::Loop { body, .. } = statement else { return false };
        matches!(body.first().map(|it| &it.value), Some(Statement::If { condition, then, .. })
            if leaves(then) && self.most_if(condition, true, id) == Some(0))
    }

    fn of_blocks<'b>(&mut self, blocks: impl IntoIterator<Item = &'b Block>, id: KindId) -> Demand {
        blocks.into_iter().fold(Demand::default(), |sum, block| sum.and(self.of_block(block, id)))
    }

    fn of_block(&mut self, block: &Block, id: KindId) -> Demand {
        let (mut earlier, mut present) = (Demand::default(), Demand::default());
        // How many can be alive at the start of `present`, if the script has made sure.
        let mut known = None;
        for statement in block {
            present = present.and(self.of_statement(&statement.value, id));
            let most = match &statement.value {
                Statement::If { condition, then, .. } if leaves(then) => {
                    self.most_if(condition, false, id)
                }
                other => self.waits_for_none(other, id).then_some(0),
            };
            if most.is_some() {
                earlier = earlier.or(std::mem::take(&mut present).after(known));
                known = most;
            }
        }
        earlier.or(present.after(known))
    }

    fn of_statement(&mut self, value: &Statement, id: KindId) -> Demand {
        let made =
            Demand { added: value.makes().into_iter().filter(|&it| it == id).count(), ceiling: 0 };
        let own = match value {
            Statement::If { condition, then, otherwise } => {
                let [then, otherwise] = [(then, true), (otherwise, false)].map(|(block, holds)| {
                    self.of_block(block, id).after(self.most_if(condition, holds, id))
                });
                then.or(otherwise)
            }
            Statement::Loop { body, passes } => self.of_block(body, id).times(passes.unwrap_or(1)),
            Statement::As { who, bodies } => {
                bodies.iter().fold(made, |all, (kind, body)| match (who, self.of_block(body, id)) {
                    (Who::Each, each) if each.added > 0 => all.and(each.times(self.most(*kind))),
                    (_, one) => all.or(one),
                })
            }
            Statement::Among { body, .. } | Statement::Inlined { body, .. } => {
                self.of_block(body, id)
            }
            Statement::Fire(shot) => {
                made.and(self.of_block(&shot.then, id)).times(self.volleys(shot, id))
            }
            &Statement::Call(procedure) => self.of_call(procedure, id),
            _ => made,
        };
        own.and(self.of_blocks(value.preludes(), id))
    }

    fn of_call(&mut self, procedure: usize, id: KindId) -> Demand {
        if let Some(&demand) = self.calls.get(&(procedure, id)) {
            return demand;
        }
        let demand = self.of_block(&self.game.procedures[procedure].body, id);
        self.calls.insert((procedure, id), demand);
        demand
    }

    /// How many times a gun can fire before its first bullet is sure to have gone.
    fn volleys(&self, shot: &Shot, id: KindId) -> usize {
        let bullet = &self.game.kinds[id];
        let across = (WIDTH * ONE as usize).checked_div(bullet.properties.speed as usize);
        let ticks = across.into_iter().chain(bullet.lasts.map(usize::from)).min();
        let reload = shot.reload.filter(|_| shot.kind == id);
        ticks.zip(reload).map_or(1, |(ticks, reload)| ticks / reload + 1)
    }

    /// The most of a kind that can be alive if whether the condition holds is `holds`.
    fn most_if(&self, condition: &Condition, holds: bool, id: KindId) -> Option<usize> {
        let bound = |comparison, head, limit: &Value| {
            let most = match (comparison, holds) {
                (Comparison::Less, true) | (Comparison::GreaterOrEqual, false) => {
                    limit.range().end() - 1
                }
                (Comparison::LessOrEqual | Comparison::Equal, true)
                | (Comparison::Greater | Comparison::NotEqual, false) => *limit.range().end(),
                _ => return None,
            };
            (self.game.is_a(id, head) && most <= MOST_OF_A_KIND).then_some(most.max(0) as usize)
        };
        match condition {
            Condition::Not(inner) => self.most_if(inner, !holds, id),
            Condition::And(sides) | Condition::Or(sides)
                if holds == matches!(condition, Condition::And(_)) =>
            {
                sides.iter().filter_map(|side| self.most_if(side, holds, id)).min()
            }
            Condition::Compare(comparison, Value::Count(head), limit) => {
                bound(*comparison, *head, limit)
            }
            Condition::Compare(comparison, limit, Value::Count(head)) => {
                bound(comparison.reversed(), *head, limit)
            }
            Condition::Alive(Actor::First(head) | Actor::Nearest(head)) => {
                bound(Comparison::NotEqual, *head, &0.into())
            }
            _ => None,
        }
    }
}

fn leaves(block: &Block) -> bool {
    let last = block.last().map(|it| &it.value);
    matches!(
        last,
        Some(Statement::Break | Statement::Return | Statement::Exit(_) | Statement::Goto { .. })
    )
}

/// A traveller that any room places can be in this one too.
fn placed_in(game: &Game, room: usize, id: KindId) -> usize {
    let rooms = if game.kinds[id].travels { &game.rooms[..] } else { &game.rooms[room..=room] };
    rooms
        .iter()
        .map(|room| room.placements.iter().filter(|it| it.kind == id).count())
        .max()
        .unwrap_or(0)
}
