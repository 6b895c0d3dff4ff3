//! Which kinds need spare records.
//!
//! A script can go on after an actor that it uses has been removed: its own, its `other`, or the
//! one whose block it is running. That actor's record is then held, since a new actor that was
//! given it would be mistaken for the old. So a kind has a spare for each of its records that can
//! be held when one is made.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Block, Game, Handler, KindId, Statement};

/// The actors that running some statements can make and remove.
#[derive(Clone, Default)]
struct PoolChanges {
    /// The kinds that it makes, and how many of each it can be running as by then.
    makes: BTreeMap<KindId, usize>,
    /// The kinds that it removes in a block that it runs as them. The script goes on after that.
    removes: BTreeSet<KindId>,
    removes_itself: bool,
}

impl PoolChanges {
    fn add(&mut self, other: Self) {
        for (kind, held) in other.makes {
            let most = self.makes.entry(kind).or_default();
            *most = held.max(*most);
        }
        self.removes.extend(other.removes);
        self.removes_itself |= other.removes_itself;
    }

    fn holding(mut self, kind: KindId) -> Self {
        self.makes.entry(kind).and_modify(|held| *held += 1);
        self
    }

    /// The same changes, seen from a script that runs the statements as an actor of this kind.
    fn run_by(mut self, kind: KindId) -> Self {
        if std::mem::take(&mut self.removes_itself) {
            self.removes.insert(kind);
        }
        self.holding(kind)
    }
}

struct Survey<'g> {
    game: &'g Game,
    /// A procedure comes after all that it calls.
    procedures: Vec<PoolChanges>,
    /// Of every `on hit`, since a `blast` may run any.
    blast: PoolChanges,
}

pub fn spares(game: &Game) -> Vec<usize> {
    let mut survey = Survey { game, procedures: Vec::new(), blast: PoolChanges::default() };
    for procedure in &game.procedures {
        survey.procedures.push(survey.of_blocks([&procedure.body]));
    }
    let mut scripts = Vec::new();
    for (id, kind) in game.kinds.iter().enumerate() {
        let hits = survey.of_blocks(kind.hits.iter().map(|it| &it.body));
        survey.blast.add(hits.run_by(id));
        scripts.extend(kind.hits.iter().flat_map(|handler| survey.of_hits(id, handler)));
    }
    for (id, kind) in game.kinds.iter().enumerate() {
        let touches = kind.touches.iter().map(|it| &it.body);
        scripts.push(survey.of_blocks(kind.turn_blocks().chain(touches)).holding(id));
    }
    let actions = game.reach_of_all().into_iter().filter(|it| it.me.is_none());
    scripts.extend(actions.map(|it| survey.of_statement(it.statement)));

    let mut spares = vec![0; game.kinds.len()];
    for PoolChanges { makes, removes, .. } in scripts {
        for (kind, held) in makes.into_iter().filter(|(kind, _)| removes.contains(kind)) {
            spares[kind] = spares[kind].max(held);
        }
    }
    spares
}

impl Survey<'_> {
    /// For each kind that a handler is for. The other party's handler may have run first.
    fn of_hits(&self, id: KindId, handler: &Handler<KindId>) -> Vec<PoolChanges> {
        let (game, own) = (self.game, self.of_blocks([&handler.body]));
        let others =
            (0..game.kinds.len()).filter(|&it| !own.makes.is_empty() && game.is_a(it, handler.of));
        let with = |other: KindId| {
            let answers = game.kinds[other].hits.iter().filter(|it| game.is_a(id, it.of));
            let answer = self.of_blocks(answers.map(|it| &it.body)).run_by(other);
            let mut effects = own.clone().holding(id).holding(other);
            effects.removes.extend(answer.removes);
            effects
        };
        others.map(with).collect()
    }

    fn of_blocks<'b>(&self, blocks: impl IntoIterator<Item = &'b Block>) -> PoolChanges {
        let mut effects = PoolChanges::default();
        blocks.into_iter().flatten().for_each(|it| effects.add(self.of_statement(&it.value)));
        effects
    }

    fn of_statement(&self, statement: &Statement) -> PoolChanges {
        let mut effects = match statement {
            Statement::Remove => PoolChanges { removes_itself: true, ..PoolChanges::default() },
            Statement::Call(id) => self.procedures[*id].clone(),
            Statement::Blast(_) => self.blast.clone(),
            _ => PoolChanges {
                makes: statement.makes().into_iter().map(|it| (it, 0)).collect(),
                ..PoolChanges::default()
            },
        };
        for (other, block) in statement.blocks() {
            let inner = self.of_blocks([block]);
            effects.add(other.into_iter().fold(inner, PoolChanges::run_by));
        }
        effects
    }
}
