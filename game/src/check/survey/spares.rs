//! Which kinds need spare records.
//!
//! A script can go on after its own actor, its `other` or its teller has been removed. That
//! actor's record is then held: were a newcomer given it, the rest of the script would be about
//! the newcomer. So a kind has a spare for each of its records that can be held when one is made.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Block, Game, Handler, KindId, Statement};

/// What running some statements can do.
#[derive(Clone, Default)]
struct Effects {
    /// The kinds that it makes, and how many of each it can be running as by then.
    makes: BTreeMap<KindId, usize>,
    /// The kinds that it removes in a block that they are told to run, and so outlasts.
    removes: BTreeSet<KindId>,
    removes_itself: bool,
}

impl Effects {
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

    /// As they are to a script that has had an actor of this kind run them.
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
    procedures: Vec<Effects>,
    /// Of every `on hit`, since a `blast` may run any.
    blast: Effects,
}

pub fn spares(game: &Game) -> Vec<usize> {
    let mut survey = Survey { game, procedures: Vec::new(), blast: Effects::default() };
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
    for Effects { makes, removes, .. } in scripts {
        for (kind, held) in makes.into_iter().filter(|(kind, _)| removes.contains(kind)) {
            spares[kind] = spares[kind].max(held);
        }
    }
    spares
}

impl Survey<'_> {
    /// For each kind that a handler is for. The other party's handler may have run first.
    fn of_hits(&self, id: KindId, handler: &Handler<KindId>) -> Vec<Effects> {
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

    fn of_blocks<'b>(&self, blocks: impl IntoIterator<Item = &'b Block>) -> Effects {
        let mut effects = Effects::default();
        blocks.into_iter().flatten().for_each(|it| effects.add(self.of_statement(&it.value)));
        effects
    }

    fn of_statement(&self, statement: &Statement) -> Effects {
        let mut effects = match statement {
            Statement::Remove => Effects { removes_itself: true, ..Effects::default() },
            Statement::Call(id) => self.procedures[*id].clone(),
            Statement::Blast(_) => self.blast.clone(),
            _ => Effects {
                makes: statement.makes().into_iter().map(|it| (it, 0)).collect(),
                ..Effects::default()
            },
        };
        for (other, block) in statement.blocks() {
            let inner = self.of_blocks([block]);
            effects.add(other.into_iter().fold(inner, Effects::run_by));
        }
        effects
    }
}
