//! Which references a script may look through when their actors were left in an earlier room.
//!
//! No room is left within a turn. So a reference is fresh for the rest of a turn once it has been
//! set, or has been found to be alive.

use std::collections::BTreeSet;

use crate::effects::Effects;
use crate::model::{
    Actor, Block, Condition, Game, KindId, Location, Operand, Place, Slot, Statement, Stored, Value,
};

/// Where a reference is kept. The variables of a whole family count as one place, since each kind
/// has its own labels for those that it inherits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Global(Location),
    /// By its first ancestor, if that is known.
    Family(Option<KindId>),
}

impl Holder {
    pub fn of_kind(game: &Game, owner: KindId) -> Self {
        Self::Family(Some(game.first_ancestor(owner)))
    }

    fn of(game: &Game, slot: &Slot) -> Self {
        match slot.owner.as_deref().map(Actor::kind) {
            None => Self::Global(slot.location.clone()),
            Some(Some(owner)) => Self::of_kind(game, owner),
            Some(None) => Self::Family(None),
        }
    }
}

/// A use of a reference that can tell an actor that has gone from nobody.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Read {
    pub holder: Holder,
    /// The family for which it can, if not for all.
    pub head: Option<KindId>,
    is_fresh: bool,
}

struct Copy {
    from: Holder,
    to: Holder,
    is_fresh: bool,
}

/// The variables, of the game's or of the running actor's, whose references are fresh.
type Fresh<'m> = BTreeSet<&'m Location>;

struct Survey<'m> {
    game: &'m Game,
    reads: BTreeSet<Read>,
    copies: Vec<Copy>,
}

pub fn stale_reads(game: &Game) -> Vec<Read> {
    let mut survey = Survey { game, reads: BTreeSet::new(), copies: Vec::new() };
    let scripts = game.kinds.iter().flat_map(|it| it.turn_blocks().chain(it.contact_blocks()));
    let others = game.procedures.iter().map(|it| &it.body).chain(game.blocks_of_tests());
    for block in scripts.chain(others).chain([&game.panel.script]) {
        survey.block(block, Fresh::new());
    }
    survey.note(game.expected().chain(game.shown_by_tests()).flat_map(looked_into), &Fresh::new());

    // To read a copy is to read what it was copied from.
    let Survey { mut reads, copies, .. } = survey;
    let mut waiting: Vec<_> = reads.iter().cloned().collect();
    while let Some(Read { holder, head, .. }) = waiting.pop() {
        let sources = copies.iter().filter(|it| it.to == holder);
        let further =
            sources.map(|it| Read { holder: it.from.clone(), head, is_fresh: it.is_fresh });
        waiting.extend(further.filter(|it| reads.insert(it.clone())));
    }
    reads.into_iter().filter(|it| !it.is_fresh).collect()
}

impl<'m> Survey<'m> {
    fn block(&mut self, block: &'m Block, mut fresh: Fresh<'m>) {
        for statement in block.iter().map(|it| &it.value) {
            let takes_time = statement.any(&may_take_time);
            if takes_time && !matches!(statement, Statement::If { .. }) {
                fresh.clear();
            }
            self.statement(statement, &mut fresh);
            if takes_time {
                fresh.clear();
            }
        }
    }

    fn statement(&mut self, statement: &'m Statement, fresh: &mut Fresh<'m>) {
        statement.preludes().for_each(|block| self.block(block, Fresh::new()));
        let looks = statement.operands().flat_map(looked_into);
        if let Statement::If { condition, then, otherwise } = statement {
            let [if_so, if_not] = [true, false].map(|holds| &*fresh | &alive_if(condition, holds));
            // Where one part settles the outcome, the others make no difference.
            self.note(looks, &(&if_so | &if_not));
            self.block(then, if_so);
            self.block(otherwise, if_not.clone());
            if then.last().is_some_and(|it| it.value.effects().contains(Effects::ALWAYS_JUMPS)) {
                *fresh = if_not;
            }
            return;
        }
        self.note(looks, fresh);
        match statement {
            Statement::Assign(to, Stored::Actor(actor)) => {
                if let Actor::Read(from) = actor {
                    let is_fresh = is_among(from, fresh);
                    let [from, to] = [from, to].map(|it| Holder::of(self.game, it));
                    self.copies.push(Copy { from, to, is_fresh });
                }
                fresh.extend(plain(to));
            }
            Statement::Among { candidate, body, .. } => {
                self.block(body, fresh.iter().copied().chain(plain(candidate)).collect())
            }
            Statement::Routine(routine) => self.note(routine.actors().map(whole), fresh),
            _ => {
                for (other, block) in statement.inner_blocks() {
                    self.block(block, if other.is_some() { Fresh::new() } else { fresh.clone() });
                }
            }
        }
    }

    fn note(&mut self, looks: impl Iterator<Item = Look<'m>>, fresh: &Fresh) {
        for (actor, head) in looks {
            if let Actor::Read(slot) = actor {
                let (holder, is_fresh) = (Holder::of(self.game, slot), is_among(slot, fresh));
                self.reads.insert(Read { holder, head, is_fresh });
            }
        }
    }
}

/// Any move has to wait if a template has had this tick's.
fn may_take_time(statement: &Statement) -> bool {
    statement.effects().intersects(Effects::TAKES_TIME | Effects::MOVES)
        || matches!(statement, Statement::AwaitMove)
}

/// Its location, if that is enough to say which variable it is.
fn plain(slot: &Slot) -> Option<&Location> {
    let is_plain =
        matches!(slot.owner.as_deref(), None | Some(Actor::Me(_))) && slot.index.is_none();
    is_plain.then_some(&slot.location)
}

fn is_among(slot: &Slot, fresh: &Fresh) -> bool {
    plain(slot).is_some_and(|it| fresh.contains(it))
}

/// The variables whose actors are alive if whether a condition holds is `holds`.
fn alive_if(condition: &Condition, holds: bool) -> Fresh<'_> {
    match (condition, holds) {
        (Condition::Alive(Actor::Read(slot)), true) => plain(slot).into_iter().collect(),
        (Condition::Not(inner), _) => alive_if(inner, !holds),
        (Condition::And(sides), true) | (Condition::Or(sides), false) => {
            sides.iter().flat_map(|side| alive_if(side, holds)).collect()
        }
        _ => Fresh::new(),
    }
}

/// An actor whose record is looked at with no asking if it is alive, and the family for which that
/// makes a difference.
type Look<'m> = (&'m Actor, Option<KindId>);

fn whole(actor: &Actor) -> Look<'_> {
    (actor, actor.kind())
}

fn looked_into(operand: Operand<'_>) -> Vec<Look<'_>> {
    match operand {
        Operand::Slot(slot) => slot.owner.as_deref().map(whole).into_iter().collect(),
        Operand::Value(Value::Coordinate(Place::Actor(actor), ..))
        | Operand::Place(Place::Ahead(_, actor)) => vec![whole(actor)],
        Operand::Condition(Condition::OfKind(actor, head)) => vec![(actor, Some(*head))],
        Operand::Value(Value::Routine(routine)) | Operand::Place(Place::Routine(routine)) => {
            routine.actors().map(whole).collect()
        }
        _ => Vec::new(),
    }
}
