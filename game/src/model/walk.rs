//! Walking scripts: into their expressions, and on into the procedures that they call.

use std::collections::HashSet;

use zxkit_source::Spanned;

use super::{
    Actor, Aim, Block, Condition, Expectation, Game, Input, Kind, KindId, Location, Move, Place,
    Print, Printed, Reading, Routine, Shot, Slot, Statement, Stored, Term, Total, Value, Who,
};
use crate::test::TestStep;

/// An expression of any type, or a variable that is written.
#[derive(Clone, Copy)]
pub enum Operand<'m> {
    Value(&'m Value),
    Total(&'m Total),
    Condition(&'m Condition),
    Place(&'m Place),
    Actor(&'m Actor),
    Slot(&'m Slot),
}

fn values<'m>(values: impl IntoIterator<Item = &'m Value>) -> Vec<Operand<'m>> {
    values.into_iter().map(Operand::Value).collect()
}

impl<'m> Operand<'m> {
    /// It, and all that it is made of.
    pub fn whole(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|it| waiting.extend(it.parts())))
    }

    /// The statements that working it out runs.
    pub fn prelude(self) -> Option<&'m Block> {
        match self {
            Self::Value(Value::After(block, _)) | Self::Place(Place::Result(block, _)) => {
                Some(block)
            }
            _ => None,
        }
    }

    /// Might working out this part change something, or come out otherwise a second time?
    pub fn has_side_effects(self) -> bool {
        match self {
            Self::Value(Value::Random(_)) | Self::Condition(Condition::Sees(_)) => true,
            Self::Value(Value::Routine(routine)) | Self::Place(Place::Routine(routine)) => {
                !routine.effects.is_empty()
            }
            _ => self.prelude().is_some(),
        }
    }

    fn parts(self) -> Vec<Self> {
        match self {
            Self::Value(value) => value.parts(),
            Self::Total(Total(terms)) => terms.iter().flat_map(|(_, term)| term.parts()).collect(),
            Self::Condition(condition) => condition.parts(),
            Self::Place(place) => place.parts(),
            Self::Actor(Actor::Nth(_, nth)) => vec![Self::Value(nth)],
            Self::Actor(Actor::Read(slot)) => vec![Self::Slot(slot)],
            Self::Actor(Actor::Me(_) | Actor::Nearest(_) | Actor::First(_) | Actor::Nobody) => {
                vec![]
            }
            Self::Slot(Slot { owner, index, .. }) => {
                let index = index.iter().map(|(nth, _)| Self::Value(nth));
                owner.as_deref().map(Self::Actor).into_iter().chain(index).collect()
            }
        }
    }
}

impl Value {
    fn parts(&self) -> Vec<Operand<'_>> {
        match self {
            Self::Constant(_) | Self::Count(_) => vec![],
            Self::Read(slot) => vec![Operand::Slot(slot)],
            Self::Coordinate(place, ..) | Self::Attribute(place) | Self::Tile(place) => {
                vec![Operand::Place(place)]
            }
            Self::Arithmetic(_, sides) => values(&**sides),
            Self::Scale(operands) => values(&**operands),
            Self::Absolute(it) | Self::Sine(it) | Self::Random(it) | Self::After(_, it) => {
                vec![Operand::Value(it)]
            }
            Self::Distance(places, _) => places.iter().map(Operand::Place).collect(),
            Self::Routine(routine) => routine.parts(),
            Self::Truth(condition) => vec![Operand::Condition(condition)],
            Self::Clamped(total) => vec![Operand::Total(total)],
        }
    }
}

impl Term {
    fn parts(&self) -> Vec<Operand<'_>> {
        match self {
            Self::Constant(_) => vec![],
            Self::Digits(slot) => vec![Operand::Slot(slot)],
            Self::Value(value) => vec![Operand::Value(value)],
            Self::Brackets(inner) | Self::Absolute(inner) => vec![Operand::Total(inner)],
            Self::Scale(operands) => operands.iter().map(Operand::Total).collect(),
            Self::Mod(sides) | Self::Min(sides) | Self::Max(sides) => {
                sides.iter().map(Operand::Total).collect()
            }
        }
    }
}

impl Condition {
    fn parts(&self) -> Vec<Operand<'_>> {
        match self {
            Self::Not(inner) => vec![Operand::Condition(inner)],
            Self::And(sides) | Self::Or(sides) => sides.iter().map(Operand::Condition).collect(),
            Self::Compare(_, left, right) => values([left, right]),
            Self::CompareTotal(_, total) => vec![Operand::Total(total)],
            Self::HasBit(value, _) | Self::OneOf(value, _) => values([value]),
            Self::InState(actor, _) | Self::OfKind(actor, _) | Self::Alive(actor) => {
                vec![Operand::Actor(actor)]
            }
            Self::Same(actors) => actors.iter().map(Operand::Actor).collect(),
            Self::Known(_)
            | Self::KeyDown(_)
            | Self::AnyKeyDown
            | Self::NewKey
            | Self::TakesTurns => vec![],
            Self::Pixel(place) | Self::Way { target: place, .. } => vec![Operand::Place(place)],
            Self::Sees(test) => {
                vec![Operand::Place(&test.target), Operand::Value(&test.range)]
            }
            Self::Blocked(step) => values(&**step),
        }
    }
}

impl Place {
    fn parts(&self) -> Vec<Operand<'_>> {
        match self {
            Self::Actor(actor) => vec![Operand::Actor(actor)],
            Self::Point(parts) => values(&**parts),
            Self::Read(slot) => vec![Operand::Slot(slot)],
            Self::Result(_, slot) => vec![Operand::Slot(slot)],
            Self::Ahead(pixels, actor) => vec![Operand::Value(pixels), Operand::Actor(actor)],
            Self::Post => vec![],
            Self::Routine(routine) => routine.parts(),
        }
    }
}

impl Routine {
    fn parts(&self) -> Vec<Operand<'_>> {
        let inputs = self.inputs.iter().map(|(_, input)| match input {
            Input::Value(value) => Operand::Value(value),
            Input::Actor(actor) => Operand::Actor(actor),
            Input::Place(place) | Input::Cell(place) => Operand::Place(place),
        });
        inputs.collect()
    }
}

impl Move {
    fn parts(&self) -> Vec<Operand<'_>> {
        match self {
            Self::By(velocity) => values(velocity),
            Self::Steer(place) | Self::Chase(place) | Self::Avoid(place) => {
                vec![Operand::Place(place)]
            }
            Self::Route(route) => vec![Operand::Place(&route.target)],
            Self::Controls { .. }
            | Self::Mouse { .. }
            | Self::Straight(_)
            | Self::Ahead
            | Self::Zigzag { .. }
            | Self::KeepFormation
            | Self::Play(_) => vec![],
        }
    }
}

impl Shot {
    fn parts(&self) -> Vec<Operand<'_>> {
        let target = match &self.aim {
            Aim::At(place) => Some(Operand::Place(place)),
            Aim::Leading(actor) => Some(Operand::Actor(actor)),
            Aim::Straight(_) | Aim::Ahead => None,
        };
        values(&self.angles).into_iter().chain(target).chain([Operand::Place(&self.from)]).collect()
    }
}

impl Print {
    fn parts(&self) -> Vec<Operand<'_>> {
        let items = self.items.iter().filter_map(|item| match item {
            Printed::Number(value) | Printed::Gauge(value, _) => Some(Operand::Value(value)),
            Printed::Digits(total, _) => Some(Operand::Total(total)),
            Printed::Text(_) | Printed::Title(_) => None,
        });
        items.chain(values(&self.at)).collect()
    }
}

impl Statement {
    /// Every expression that it works out itself, and each part of those.
    pub fn operands(&self) -> impl Iterator<Item = Operand<'_>> {
        let outermost = match self {
            Self::Assign(slot, stored) => vec![
                Operand::Slot(slot),
                match stored {
                    Stored::Value(value) => Operand::Value(value),
                    Stored::Total(total) => Operand::Total(total),
                    Stored::Place(place) => Operand::Place(place),
                    Stored::Actor(actor) => Operand::Actor(actor),
                },
            ],
            Self::If { condition, .. } => vec![Operand::Condition(condition)],
            Self::Wait(it) | Self::Jump(it) | Self::Blast(it) => values([it]),
            Self::As { who: Who::One(actor), .. } => vec![Operand::Actor(actor)],
            Self::Move(movement) => movement.parts(),
            Self::Place(at) | Self::Shift(at, _) => values(at.iter().flatten()),
            Self::Fire(shot) => shot.parts(),
            Self::SetTile(place, tile) => vec![Operand::Place(place), Operand::Value(tile)],
            Self::Change { at, .. } | Self::Enter { at, .. } => {
                at.iter().map(Operand::Place).collect()
            }
            Self::Print(print) => print.parts(),
            Self::Routine(routine) => routine.parts(),
            Self::Loop { .. }
            | Self::Inlined { .. }
            | Self::Exit(_)
            | Self::Break
            | Self::Call(_)
            | Self::Return
            | Self::Goto { .. }
            | Self::As { .. }
            | Self::Among { .. }
            | Self::AwaitMove
            | Self::Spawn { .. }
            | Self::SpawnAll(_)
            | Self::Remove
            | Self::LeaveTrail
            | Self::Show(_)
            | Self::SetVisible(_)
            | Self::Restart(_)
            | Self::Menu { .. }
            | Self::Sound(_)
            | Self::Tune(_)
            | Self::Silence
            | Self::Assembly(_) => vec![],
        };
        outermost.into_iter().flat_map(Operand::whole)
    }

    /// The blocks that its expressions run, such as the calls of procedures.
    pub fn preludes(&self) -> impl Iterator<Item = &Block> {
        self.operands().filter_map(Operand::prelude)
    }

    /// Does it read or write the variable that has this label?
    pub fn uses(&self, location: &Location) -> bool {
        self.operands().any(|it| matches!(it, Operand::Slot(slot) if slot.location == *location))
    }

    /// The blocks in it, each with the kind that runs it if that is another actor.
    pub fn blocks(&self) -> impl Iterator<Item = (Option<KindId>, &Block)> {
        self.preludes().map(|block| (None, block)).chain(self.inner_blocks())
    }

    /// The same, but for those in its expressions.
    pub fn inner_blocks(&self) -> Vec<(Option<KindId>, &Block)> {
        match self {
            Self::If { then, otherwise, .. } => vec![(None, then), (None, otherwise)],
            Self::Loop { body, .. } | Self::Among { body, .. } | Self::Inlined { body, .. } => {
                vec![(None, body)]
            }
            Self::Fire(shot) => vec![(None, &shot.then)],
            Self::As { bodies, .. } => bodies.iter().map(|(kind, it)| (Some(*kind), it)).collect(),
            Self::Assign(..)
            | Self::Break
            | Self::Call(_)
            | Self::Return
            | Self::Exit(_)
            | Self::Goto { .. }
            | Self::Wait(_)
            | Self::Move(_)
            | Self::AwaitMove
            | Self::Jump(_)
            | Self::Place(_)
            | Self::Shift(..)
            | Self::Spawn { .. }
            | Self::SpawnAll(_)
            | Self::Remove
            | Self::Blast(_)
            | Self::LeaveTrail
            | Self::Show(_)
            | Self::SetVisible(_)
            | Self::SetTile(..)
            | Self::Change { .. }
            | Self::Print(_)
            | Self::Enter { .. }
            | Self::Restart(_)
            | Self::Menu { .. }
            | Self::Sound(_)
            | Self::Tune(_)
            | Self::Silence
            | Self::Assembly(_)
            | Self::Routine(_) => vec![],
        }
    }

    /// The kind of each actor or bullet that it makes itself.
    pub fn makes(&self) -> Vec<KindId> {
        match self {
            Self::Spawn { kind, .. } => vec![*kind],
            Self::SpawnAll(placements) => placements.iter().map(|it| it.kind).collect(),
            Self::Fire(shot) => vec![shot.kind; shot.angles.len()],
            _ => vec![],
        }
    }
}

impl Kind {
    /// What its turns run, in any state.
    pub fn turn_blocks(&self) -> impl Iterator<Item = &Block> {
        let states = self.states.iter().flat_map(|state| state.blocks());
        [&self.on_spawn, &self.timers].into_iter().chain(states)
    }

    /// Its `on hit`s and its `on touch`es.
    pub fn contact_blocks(&self) -> impl Iterator<Item = &Block> {
        self.hits.iter().map(|it| &it.body).chain(self.touches.iter().map(|it| &it.body))
    }
}

/// A statement that a script can reach.
#[derive(Clone, Copy)]
pub struct Reached<'m> {
    pub statement: &'m Statement,
    /// The kind that runs it. A test has none, and neither has a procedure of the game's.
    pub me: Option<KindId>,
}

impl Game {
    /// Every statement that running `blocks` as `me` can reach. A procedure's are there once.
    pub fn reach<'m>(
        &'m self,
        me: Option<KindId>,
        blocks: impl IntoIterator<Item = &'m Block>,
    ) -> Vec<Reached<'m>> {
        self.reach_from(blocks.into_iter().map(|block| (me, &block[..])).collect())
    }

    /// The same for runs of statements, each with the kind that runs it.
    pub fn reach_from<'m>(
        &'m self,
        mut waiting: Vec<(Option<KindId>, &'m [Spanned<Statement>])>,
    ) -> Vec<Reached<'m>> {
        let (mut reached, mut called) = (Vec::new(), HashSet::new());
        while let Some((me, block)) = waiting.pop() {
            for statement in block.iter().map(|it| &it.value) {
                reached.push(Reached { statement, me });
                waiting.extend(statement.blocks().map(|(other, block)| (other.or(me), &block[..])));
                if let &Statement::Call(id) = statement
                    && called.insert(id)
                {
                    waiting.push((self.procedures[id].me, &self.procedures[id].body));
                }
            }
        }
        reached
    }

    /// The same for all of a kind's scripts.
    pub fn reach_of(&self, id: KindId) -> Vec<Reached<'_>> {
        self.reach(Some(id), self.kinds[id].turn_blocks().chain(self.kinds[id].contact_blocks()))
    }

    fn expectations(&self) -> impl Iterator<Item = &Expectation> {
        let steps = self.tests.iter().flat_map(|test| &test.steps);
        steps.filter_map(|step| match &step.value {
            TestStep::RunUntil(it, _)
            | TestStep::HoldWhile(_, it)
            | TestStep::Expect(it)
            | TestStep::ExpectAlways(it) => Some(it),
            _ => None,
        })
    }

    /// Every part of the tests' conditions.
    pub fn expected(&self) -> impl Iterator<Item = Operand<'_>> {
        self.expectations().flat_map(|it| Operand::Condition(&it.condition).whole())
    }

    /// Every part of what tests show of a condition that fails.
    pub fn shown_by_tests(&self) -> impl Iterator<Item = Operand<'_>> {
        let readings = self.expectations().flat_map(|it| &it.readings);
        let outermost = readings.map(|reading| match &reading.value {
            Reading::Number(it) | Reading::Fraction(it) | Reading::Named(it, _) => {
                Operand::Value(it)
            }
            Reading::Total(total) => Operand::Total(total),
            Reading::State(actor) | Reading::Actor(actor) => Operand::Actor(actor),
        });
        outermost.flat_map(Operand::whole)
    }

    /// Their actions, and what their conditions run.
    pub fn blocks_of_tests(&self) -> impl Iterator<Item = &Block> {
        let steps = self.tests.iter().flat_map(|test| &test.steps);
        let actions = steps.filter_map(|step| match &step.value {
            TestStep::Act(block) => Some(block),
            _ => None,
        });
        actions.chain(self.expected().filter_map(Operand::prelude))
    }

    /// What can be reached in the whole game, with its panel and its tests.
    pub fn reach_of_all(&self) -> Vec<Reached<'_>> {
        let of_kinds = self.kinds.iter().enumerate().flat_map(|(id, kind)| {
            kind.turn_blocks().chain(kind.contact_blocks()).map(move |block| (Some(id), &block[..]))
        });
        let others =
            self.blocks_of_tests().chain([&self.panel.script]).map(|block| (None, &block[..]));
        self.reach_from(others.chain(of_kinds).collect())
    }
}
